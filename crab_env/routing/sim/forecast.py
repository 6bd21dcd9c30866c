"""Where the walkers are going, as a player traces it by eye. It reads nothing that is hidden.

It follows walls, posts, turnstiles as they stand, and the lure. It knows nothing of take-offs,
of what gulls will eat, or of anyone's next post. Each tile further ahead counts for less.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final

from mypy_extensions import i64

from crab_env.routing.sim.crabs import first_castle
from crab_env.routing.sim.gulls import WALKING_SPEED
from crab_env.routing.sim.pieces import COMMON, SPEEDS, TILE, VALUES, Creature
from crab_env.routing.sim.signposts import LIFETIME
from crab_env.routing.sim.state import CALM, GULL_MANIA, State
from crab_env.routing.sim.terrain import (
    CASTLE,
    SAND,
    TURNS_RIGHT,
    step_x,
    step_y,
    toward,
    wall_turn,
    wrapped,
)
from crab_env.routing.sim.walking import at_tempo

ONE: Final = 1024  # the weight of a point, or of a gull, on the next tile
CRAB_FADE: Final = 58  # 64ths of its weight that are left after each tile
GULL_FADE: Final = 52  # less, since it may take off
NOTED_TILES: Final = 8  # of each path are noted as due
FOLLOWED_TILES: Final = 12  # beyond those are followed to a castle
SOON_TICKS: Final = 256
# A spawner stands for the crabs that it is about to add, as if all set out after a delay.
SPAWNER_POINT_TICKS: Final = 450  # over its period: the points of its next few crabs
SPAWNER_DELAY: Final = 30
MANIA_WEIGHT: Final = 2

# A tile's figures.
SOON: Final = 0  # SOON_TICKS less the ticks until the first arrival
DUE: Final = 1  # the weight that will arrive
DUE_HOME: Final = 2  # and of that, what goes on to a castle of the team
DUE_RIVAL: Final = 3
HOME_IF: Final = 4  # plus a heading: what would, with such a post here
RIVAL_IF: Final = 8
FIGURES: Final = 12


def seat_bits(team: Sequence[int]) -> int:
    return sum([1 << seat for seat in team])


class Forecast:
    """Of the crabs or of the gulls, for a team that has a bit a seat. `by_tile` fills `figures`."""

    def __init__(self, state: State, team: i64, gulls: bool, by_tile: bool = True) -> None:
        self.home: i64 = 0  # the weight that is bound for the team's castles
        self.rival: i64 = 0
        self.figures: dict[int, list[int]] = {}  # by sand tile, where anything is due

        self._state = state
        self._team = team
        self._by_tile = by_tile
        self._fade: i64 = GULL_FADE if gulls else CRAB_FADE
        self._ways = state.terrain.gull_ways if gulls else state.terrain.crab_ways
        self._lure_ends: i64 = 0 if gulls else state.lure
        self._right_handed: dict[int, int] = {}  # by tile: that part of what is due
        self._posts = [-1] * len(state.tiles)  # places in `state.posts`
        for place in range(i64(len(state.posts))):
            post = state.posts[place]
            self._posts[post.y * state.width + post.x] = place

        if gulls:
            for gull in state.gulls:
                if not gull.flying:
                    self._note_creature(gull, WALKING_SPEED, ONE)
        else:
            for crab in state.crabs:
                self._note_creature(crab, SPEEDS[crab.kind], VALUES[crab.kind] * ONE)
        if gulls == (state.mania == GULL_MANIA):
            self._note_spawners(gulls)

    def try_posts(self) -> None:
        """Fill in what each post would do."""
        for tile, figures in self.figures.items():
            right: i64 = self._right_handed.get(tile, 0)
            due: i64 = figures[DUE]
            x: i64 = tile % self._state.width
            y: i64 = tile // self._state.width
            for hand in range(i64(2)):
                weight = right if hand else due - right
                for heading in range(i64(4 if weight else 0)):
                    turned = wall_turn(self._ways[tile], heading, hand)
                    fate = self._follow(x, y, turned, hand, weight, tile)
                    if fate:
                        figure = (HOME_IF if fate > 0 else RIVAL_IF) + heading
                        figures[figure] += fate if fate > 0 else -fate

    def add_gains(self, gains: dict[int, int], home: i64, rival: i64) -> None:
        """What each post would gain, by its tile times 4 plus its heading, at these worths."""
        self.try_posts()
        for tile, figures in self.figures.items():
            as_it_is = home * i64(figures[DUE_HOME]) + rival * i64(figures[DUE_RIVAL])
            for heading in range(i64(4)):
                gain = home * i64(figures[HOME_IF + heading]) - as_it_is
                gain += rival * i64(figures[RIVAL_IF + heading])
                if gain:
                    post = tile * 4 + heading
                    gains[post] = gains.get(post, 0) + gain

    def _note_creature(self, creature: Creature, speed: i64, weight: i64) -> None:
        if creature.pace:
            ticks = (TILE - creature.progress) // creature.pace
            self._note(
                creature.x, creature.y, creature.heading, creature.hand, ticks, speed, weight
            )

    def _note_spawners(self, gulls: bool) -> None:
        state = self._state
        speed: i64 = WALKING_SPEED if gulls else SPEEDS[COMMON]
        for spawner in state.terrain.spawners:
            weight = ONE if gulls else ONE * SPAWNER_POINT_TICKS // (2 * spawner.period)
            if state.mania != CALM:
                weight *= MANIA_WEIGHT
            ways: i64 = self._ways[spawner.y * state.width + spawner.x]
            for hand in range(i64(2 if ways else 0)):
                heading = wall_turn(ways, spawner.heading, hand)
                self._note(spawner.x, spawner.y, heading, hand, SPAWNER_DELAY, speed, weight)

    def _note(
        self, x: i64, y: i64, heading: i64, hand: i64, ticks: i64, speed: i64, weight: i64
    ) -> None:
        """A walker that will reach its next tile in `ticks`."""
        state = self._state
        tile_ticks = TILE // at_tempo(state, speed)
        crossed: list[int] = []
        fate: i64 = 0
        for walked in range(i64(NOTED_TILES)):
            x = wrapped(x + step_x(heading), state.width)
            y = wrapped(y + step_y(heading), state.height)
            tile = y * state.width + x
            ground: i64 = state.tiles[tile]
            if ground >= CASTLE:
                fate = self._signed(ground, weight)
                break
            lured = ticks < self._lure_ends
            if self._by_tile and ground == SAND and not lured and tile not in crossed:
                crossed.append(tile)
                self._arrive(tile, hand, ticks, weight)
            if lured and ground < TURNS_RIGHT:
                castle = first_castle(state, state.lure_seat)
                heading = toward(castle % state.width - x, castle // state.width - y)
            else:
                heading = self._steered(tile, ground, heading, ticks)
            heading = wall_turn(self._ways[tile], heading, hand)
            if walked == NOTED_TILES - 1:
                fate = self._follow(x, y, heading, hand, weight, -1)
            ticks += tile_ticks
            weight = weight * self._fade >> 6
        if fate:
            size = fate if fate > 0 else -fate
            if fate > 0:
                self.home += size
            else:
                self.rival += size
            for each in crossed:
                self.figures[each][DUE_HOME if fate > 0 else DUE_RIVAL] += size

    def _arrive(self, tile: i64, hand: i64, ticks: i64, weight: i64) -> None:
        figures = self.figures.get(tile)
        if figures is None:
            figures = [0] * FIGURES
            self.figures[tile] = figures
        if SOON_TICKS - ticks > figures[SOON]:
            figures[SOON] = SOON_TICKS - ticks
        figures[DUE] += weight
        if hand:
            self._right_handed[tile] = self._right_handed.get(tile, 0) + weight

    def _follow(self, x: i64, y: i64, heading: i64, hand: i64, weight: i64, origin: i64) -> i64:
        """The weight that reaches a castle from this tile: above 0 for the team's, else below.

        A path that comes back to `origin`, where the post is being tried, goes round for ever.
        """
        state = self._state
        for _ in range(i64(FOLLOWED_TILES)):
            x = wrapped(x + step_x(heading), state.width)
            y = wrapped(y + step_y(heading), state.height)
            tile = y * state.width + x
            ground: i64 = state.tiles[tile]
            weight = weight * self._fade >> 6
            if ground >= CASTLE:
                return self._signed(ground, weight)
            if tile == origin:
                break
            heading = wall_turn(self._ways[tile], self._steered(tile, ground, heading, 0), hand)
        return 0

    def _steered(self, tile: i64, ground: i64, heading: i64, ticks: i64) -> i64:
        """By a turnstile, or by a post that will still stand in `ticks`."""
        if ground >= TURNS_RIGHT:
            return (heading + (1 if ground == TURNS_RIGHT else 3)) & 3
        place: i64 = self._posts[tile]
        if place >= 0:
            state = self._state
            post = state.posts[place]
            if not state.evicts or state.ticks + ticks - post.placed < LIFETIME:
                return post.heading
        return heading

    def _signed(self, castle: i64, weight: i64) -> i64:
        return weight if self._team >> (castle - CASTLE) & 1 else -weight
