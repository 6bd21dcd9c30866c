"""Gulls: how they arrive, walk, fly, eat and raid."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from crab_env.routing.sim import signposts
from crab_env.routing.sim.crabs import add_crab
from crab_env.routing.sim.pieces import COMMON, TILE, Gull
from crab_env.routing.sim.state import State
from crab_env.routing.sim.terrain import (
    CASTLE,
    DOWN,
    KELP,
    LEFT,
    RIGHT,
    ROCK,
    SAND,
    TURNS_RIGHT,
    UP,
    magnitude,
    toward,
    wall_turn,
)
from crab_env.routing.sim.walking import (
    at_tempo,
    note_crossing,
    set_pace,
    step,
    through_turnstile,
    tile_of,
)

WALKING_SPEED: Final = 8
FLYING_SPEED: Final = 16
SHORTEST_WALK: Final = 150  # ticks
LONGEST_WALK: Final = 360
SHORTEST_FLIGHT: Final = 2  # tiles
LONGEST_FLIGHT: Final = 4
BITE: Final = 48  # a Manhattan distance, at 256 to a tile
EDGE_CAP: Final = 6  # with this many gulls about, none comes in from the edge
MOST_SPILLED: Final = 8


def add_gull(state: State, x: i64, y: i64, heading: i64) -> None:
    gull = Gull()
    gull.id = state.gulls_seen
    gull.x = x
    gull.y = y
    gull.hand = state.luck.roll(2)
    _start_walking(state, gull)
    _turn(state, gull, heading)
    state.gulls_seen += 1
    state.gulls.append(gull)
    state.tell_of("gull", gull, -1, -1)


def edge_period(state: State) -> i64:
    period = state.gull_period
    return period >> 1 if period > 1 and state.in_surge() else period


def let_in_edge_gull(state: State) -> None:
    if not state.gull_period or len(state.gulls) >= EDGE_CAP or state.ticks % edge_period(state):
        return
    width = state.width
    height = state.height
    side = height - 2  # tiles, without the corners
    thin = width == 1 or height == 1
    spot = state.luck.roll(width * height if thin else 2 * width + 2 * side)
    if spot < width:
        _enter(state, spot, 0, DOWN)
    elif spot < 2 * width:
        _enter(state, spot - width, height - 1, UP)
    elif spot < 2 * width + side:
        _enter(state, 0, spot - 2 * width + 1, RIGHT)
    else:
        _enter(state, width - 1, spot - 2 * width - side + 1, LEFT)


def _enter(state: State, x: i64, y: i64, heading: i64) -> None:
    if _admits(state.tiles[y * state.width + x]):
        add_gull(state, x, y, heading)


def _admits(ground: i64) -> bool:
    return ground != ROCK and ground != KELP


def pace_gull(state: State, gull: Gull) -> None:
    if gull.flying:
        gull.pace = at_tempo(state, FLYING_SPEED)
    else:
        set_pace(state, gull, state.terrain.gull_ways[tile_of(state, gull)], WALKING_SPEED)


def move_gulls(state: State) -> None:
    gulls = state.gulls
    place: i64 = 0
    while place < len(gulls):
        gull = gulls[place]
        if not gull.flying:
            if gull.timer:
                gull.timer -= 1
            else:
                _take_off(state, gull)
        gull.progress += gull.pace
        if gull.progress >= TILE and (
            _fly_on(state, gull) if gull.flying else _arrive(state, gull)
        ):
            gulls.pop(place)
            _raid(state, gull)
        else:
            place += 1


def _arrive(state: State, gull: Gull) -> bool:
    """Says whether it has come to a castle."""
    step(state, gull)
    tile = tile_of(state, gull)
    ground: i64 = state.tiles[tile]
    heading = gull.heading
    if ground >= CASTLE:
        return True
    if ground >= TURNS_RIGHT:
        heading = through_turnstile(state, gull)
    elif ground == SAND:
        place = signposts.find(state, gull.x, gull.y)
        if place >= 0:
            heading = state.posts[place].heading
            signposts.wear(state, place)
        else:
            note_crossing(state, gull, state.terrain.gull_ways[tile], True)
    _turn(state, gull, heading)
    return False


def _turn(state: State, gull: Gull, heading: i64) -> None:
    gull.face(wall_turn(state.terrain.gull_ways[tile_of(state, gull)], heading, gull.hand))
    pace_gull(state, gull)


def _start_walking(state: State, gull: Gull) -> None:
    gull.flying = False
    gull.drawn = state.luck.between(SHORTEST_WALK, LONGEST_WALK)
    gull.timer = gull.drawn


def _take_off(state: State, gull: Gull) -> None:
    gull.flying = True
    gull.drawn = state.luck.between(SHORTEST_FLIGHT, LONGEST_FLIGHT)
    gull.timer = gull.drawn
    pace_gull(state, gull)
    state.tell_of("took_off", gull, -1, -1)


def _fly_on(state: State, gull: Gull) -> bool:
    """Says whether it has landed on a castle."""
    if _faces_the_edge(state, gull):
        gull.face(gull.heading ^ 2)
        if _faces_the_edge(state, gull):
            gull.progress -= TILE
            _start_walking(state, gull)
            pace_gull(state, gull)
            state.tell_of("landed", gull, -1, -1)
            return False
    step(state, gull)
    gull.timer -= 1
    if gull.timer:
        return False
    ground: i64 = state.tiles[tile_of(state, gull)]
    if not _admits(ground):
        gull.timer = 1
        gull.drawn += 1
        return False
    _start_walking(state, gull)
    _turn(state, gull, gull.heading)
    state.tell_of("landed", gull, -1, -1)
    return ground >= CASTLE


def _faces_the_edge(state: State, gull: Gull) -> bool:
    return not state.terrain.wrap and not state.terrain.holds(gull.x + gull.dx, gull.y + gull.dy)


def redraw_timer(state: State, gull: Gull) -> None:
    """Draw again when it will take off or land, given only that it has not yet."""
    spent = gull.drawn - gull.timer
    if gull.flying:
        least = max(spent + 1, SHORTEST_FLIGHT)
        gull.drawn = state.luck.between(least, max(least, LONGEST_FLIGHT))
    else:
        gull.drawn = state.luck.between(max(spent, SHORTEST_WALK), LONGEST_WALK)
    gull.timer = gull.drawn - spent


def _raid(state: State, gull: Gull) -> None:
    seat: i64 = state.tiles[tile_of(state, gull)] - CASTLE
    if not state.raids_on:
        state.tell_of("left", gull, seat, -1)
        return
    score: i64 = state.scores[seat]
    loss = score - (score >> 1)
    state.scores[seat] = score - loss
    state.raids += 1
    state.tell_of("raid", gull, seat, loss)
    for dx, dy in state.terrain.ring(gull.x, gull.y)[: min(loss, MOST_SPILLED)]:
        hand = state.luck.roll(2)
        crab = add_crab(state, gull.x + dx, gull.y + dy, toward(dx, dy), hand, COMMON)
        state.tell_of("spilled", crab, -1, COMMON)


def eat(state: State) -> None:
    crabs = state.crabs
    for gull in state.gulls:
        if gull.flying:
            continue
        x = gull.fine_x()
        y = gull.fine_y()
        place: i64 = 0
        while place < len(crabs):
            crab = crabs[place]
            if magnitude(crab.fine_x() - x) + magnitude(crab.fine_y() - y) <= BITE:
                crabs.pop(place)
                state.eaten += 1
                state.tell_of("eaten", crab, -1, crab.kind)
            else:
                place += 1
