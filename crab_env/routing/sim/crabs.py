"""Crabs: how they appear, walk and are banked, and the lure."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from crab_env.routing.sim import signposts
from crab_env.routing.sim.pieces import GOLDEN, MOLTING, SPARKLING, SPEEDS, TILE, VALUES, Crab
from crab_env.routing.sim.state import NOWHERE, State
from crab_env.routing.sim.terrain import CASTLE, SAND, TURNS_RIGHT, toward, wall_turn
from crab_env.routing.sim.walking import note_crossing, set_pace, step, through_turnstile, tile_of

KIND_ODDS: Final = [70, 85, 93, 96, 98, 100]  # by kind: a roll of 100 below this gives it
LURE_TICKS: Final = 300
LURE_COOLDOWN: Final = 600
TIERS: Final = [0, 10, 25, 50]  # the scores at which a castle looks grander


def add_crab(state: State, x: i64, y: i64, heading: i64, hand: i64, kind: i64) -> Crab:
    crab = Crab()
    crab.id = state.spawned
    crab.x = x
    crab.y = y
    crab.hand = hand
    crab.kind = kind
    _turn(state, crab, heading)
    state.spawned += 1
    state.crabs.append(crab)
    return crab


def spawn_crab(state: State, x: i64, y: i64, heading: i64) -> None:
    hand = state.luck.roll(2)
    roll = state.luck.roll(100)
    kind: i64 = 0
    while roll >= KIND_ODDS[kind]:
        kind += 1
    state.tell_of("spawned", add_crab(state, x, y, heading, hand, kind), -1, kind)


def pace_crab(state: State, crab: Crab) -> None:
    set_pace(state, crab, state.terrain.crab_ways[tile_of(state, crab)], SPEEDS[crab.kind])


def move_crabs(state: State) -> list[int] | None:
    """Gives the seats that banked a sparkling crab, if any did."""
    bankers: list[int] | None = None
    crabs = state.crabs
    place: i64 = 0
    while place < len(crabs):
        crab = crabs[place]
        crab.progress += crab.pace
        if crab.progress >= TILE:
            seat = _arrive(state, crab)
            if seat >= 0:
                crabs.pop(place)
                if crab.kind == SPARKLING and state.tides_on:
                    bankers = [seat] if bankers is None else [*bankers, seat]
                continue
        place += 1
    return bankers


def _arrive(state: State, crab: Crab) -> i64:
    """Gives the seat that banked it, or -1."""
    step(state, crab)
    tile = tile_of(state, crab)
    ground: i64 = state.tiles[tile]
    heading = crab.heading
    if ground >= CASTLE:
        seat = ground - CASTLE
        bank(state, crab, seat, "banked")
        if crab.kind == MOLTING:
            _start_lure(state, seat)
        return seat
    if ground >= TURNS_RIGHT:
        heading = through_turnstile(state, crab)
    elif state.lure:
        castle = first_castle(state, state.lure_seat)
        heading = toward(castle % state.width - crab.x, castle // state.width - crab.y)
    elif ground == SAND:
        place = signposts.find(state, crab.x, crab.y)
        if place >= 0:
            heading = state.posts[place].heading
        else:
            note_crossing(state, crab, state.terrain.crab_ways[tile], False)
    _turn(state, crab, heading)
    return -1


def _turn(state: State, crab: Crab, heading: i64) -> None:
    crab.face(wall_turn(state.terrain.crab_ways[tile_of(state, crab)], heading, crab.hand))
    pace_crab(state, crab)


def bank(state: State, crab: Crab, seat: i64, how: str) -> None:
    state.scores[seat] += VALUES[crab.kind]
    state.banked[seat] += 1
    if crab.kind == GOLDEN:
        state.goldens += 1
    state.tell_of(how, crab, seat, crab.kind)


def first_castle(state: State, seat: i64) -> i64:
    """The tile of a seat's first castle in reading order."""
    for tile in state.terrain.castles:
        if state.tiles[tile] == CASTLE + seat:
            return tile
    return NOWHERE


def _start_lure(state: State, seat: i64) -> None:
    if state.lure or state.cooldown:
        return
    state.lure = LURE_TICKS
    state.lure_seat = seat
    state.lures += 1
    castle = first_castle(state, seat)
    state.tell("lure", castle % state.width, castle // state.width, seat, -1, -1)
