"""The bots `easy`, `normal` and `fierce`: pure functions of the board, which draw none of its luck.

A bot posts on the tile ahead of one creature, and never removes. Its distances ignore walls.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final

from mypy_extensions import i64

from crab_env.routing.sim import signposts
from crab_env.routing.sim.crabs import first_castle
from crab_env.routing.sim.luck import WORD
from crab_env.routing.sim.pieces import GIANT, GOLDEN, MOLTING, VALUES, Creature
from crab_env.routing.sim.state import NOWHERE, State
from crab_env.routing.sim.terrain import (
    HEADINGS,
    KELP,
    POOL,
    SAND,
    TURNS_LEFT,
    TURNS_RIGHT,
    magnitude,
    step_x,
    step_y,
    toward,
    wall_turn,
)

JACKPOT_RADIUS: Final = 14
JACKPOTS: Final = [GIANT, MOLTING, GOLDEN]  # the best last
ATTACK_RADIUS: Final = 6  # round the rival's castle
ATTACK_REACH: Final = 5  # from the cursor
NO_PLAN: Final = -1  # a plan is a tile times 4, plus a heading
FAR: Final = 1 << 10  # further than any two tiles are apart


class Skill:
    def __init__(
        self, window: i64, ticks_per_tile: i64, defend: i64, recruit: i64, slips: i64
    ) -> None:
        self.window = window  # it thinks once in each of this many ticks
        self.ticks_per_tile = ticks_per_tile  # of its cursor
        self.defend = defend  # radii round its castle
        self.recruit = recruit
        self.slips = slips  # one post in this many is turned a quarter by mistake; 0 for none


EASY: Final = Skill(40, 4, 2, 4, 4)
NORMAL: Final = Skill(20, 3, 4, 7, 8)
FIERCE: Final = Skill(12, 2, 6, 10, 0)
SKILLS: Final = {"easy": EASY, "normal": NORMAL, "fierce": FIERCE}


class Bot:
    """`seed` sets when it thinks and slips. It never sends a gull at its `team`."""

    def __init__(self, name: str, seat: int, seed: int = 0, team: Sequence[int] = ()) -> None:
        if name not in SKILLS:
            raise ValueError(f"a bot is easy, normal or fierce, not {name!r}")
        self.name = name
        self.seat: i64 = seat
        self.team = list(team)
        self._skill: Skill = SKILLS[name]
        self._seed: i64 = (seed ^ seed >> 32) & WORD

    def __reduce__(self) -> tuple[object, ...]:
        return Bot, (self.name, self.seat, self._seed, self.team)

    def next_turn(self, tick: i64) -> i64:
        """The first tick from this one on at which it thinks. Fixed slots would favour a seat."""
        window = self._skill.window
        number = tick // window
        turn = number * window + self._hash(number * 2) % window
        return turn if turn >= tick else self.next_turn((number + 1) * window)

    def choose(self, board: State) -> tuple[int, int, str] | None:
        """Its post for the board as it stands. One beyond its cursor's reach loses the turn."""
        skill = self._skill
        castle = first_castle(board, self.seat)
        plan = NO_PLAN if castle == NOWHERE else self._plan(board, castle)
        if plan == NO_PLAN:
            return None
        x = (plan >> 2) % board.width
        y = (plan >> 2) // board.width
        if signposts.cursor_wait(board, self.seat, x, y, skill.ticks_per_tile):
            return None
        heading = plan & 3
        if skill.slips and self.dice(board.ticks) % skill.slips == 0:
            # Right as its own corner sees it: always clockwise would suit two corners better.
            east = castle % board.width * 2 >= board.width
            south = castle // board.width * 2 >= board.height
            heading = (heading + (1 if east == south else 3)) & 3
        return x, y, HEADINGS[heading]

    def dice(self, tick: i64) -> i64:
        """32 bits of its own luck for this tick."""
        return self._hash(tick * 2 + 1)

    def _hash(self, number: i64) -> i64:
        return _mixed(_mixed(self._seed + self.seat * 0x9E3779B9) + number)

    def _plan(self, board: State, castle: i64) -> i64:
        fierce = self._skill is FIERCE
        plan = self._defend(board, castle)
        if plan == NO_PLAN and fierce:
            plan = self._recruit(board, castle, True)
        if plan == NO_PLAN:
            plan = self._recruit(board, castle, False)
        if plan == NO_PLAN and fierce:
            plan = self._attack(board)
        return plan

    def _defend(self, board: State, castle: i64) -> i64:
        threat: Creature | None = None
        nearest = self._skill.defend + 1
        for gull in board.gulls:
            away = _distance(board, gull.x, gull.y, castle)
            closing = _distance(board, gull.x + gull.dx, gull.y + gull.dy, castle) < away
            if not gull.flying and away < nearest and closing:
                threat = gull
                nearest = away
        if threat is None:
            return NO_PLAN
        heading = threat.heading ^ 2
        if self._skill is FIERCE:
            heading = _at_kelp(board, threat, castle)
        return self._ahead_of(board, threat, heading)

    def _recruit(self, board: State, castle: i64, jackpot: bool) -> i64:
        radius = JACKPOT_RADIUS if jackpot else self._skill.recruit
        chosen: Creature | None = None
        best: i64 = 0
        for crab in board.crabs:
            away = _distance(board, crab.x, crab.y, castle)
            if away > radius or crab.heading == _toward(board, crab.x, crab.y, castle):
                continue
            worth: i64 = 1 if self._skill is EASY else VALUES[crab.kind]
            if jackpot:
                worth = JACKPOTS.index(crab.kind) + 1 if crab.kind in JACKPOTS else 0
            if worth * FAR - away > best:
                chosen = crab
                best = worth * FAR - away
        return NO_PLAN if chosen is None else self._steer(board, chosen, castle, POOL)

    def _attack(self, board: State) -> i64:
        castle = self._leaders_castle(board)
        if castle == NOWHERE:
            return NO_PLAN
        cursor: i64 = board.cursors[self.seat]
        chosen: Creature | None = None
        nearest: i64 = ATTACK_RADIUS + 1
        for gull in board.gulls:
            away = _distance(board, gull.x, gull.y, castle)
            astray = not gull.flying and gull.heading != _toward(board, gull.x, gull.y, castle)
            reach = _distance(board, gull.x + gull.dx, gull.y + gull.dy, cursor)
            if astray and away < nearest and (cursor == NOWHERE or reach <= ATTACK_REACH):
                chosen = gull
                nearest = away
        return NO_PLAN if chosen is None else self._steer(board, chosen, castle, KELP)

    def _leaders_castle(self, board: State) -> i64:
        """Of the rival with the highest score. Ties are hashed, so that no seat is picked on."""
        castle: i64 = NOWHERE
        best: i64 = -1
        for seat in range(board.seats):
            tile = first_castle(board, seat)
            if seat != self.seat and seat not in self.team and tile != NOWHERE:
                score: i64 = board.scores[seat]
                rank = score * FAR + self._hash(board.ticks * 8 + seat) % FAR
                if rank > best:
                    castle = tile
                    best = rank
        return castle

    def _steer(self, board: State, creature: Creature, castle: i64, shunned: i64) -> i64:
        """Point it at a castle. Fierce takes the other axis round `shunned` and turnstiles."""
        x = creature.x + creature.dx
        y = creature.y + creature.dy
        heading = _toward(board, x, y, castle)
        if self._skill is FIERCE and _is_bad(_beyond(board, x, y, heading), shunned):
            dx = 0 if heading & 1 else castle % board.width - x
            dy = castle // board.width - y if heading & 1 else 0
            if (dx or dy) and not _is_bad(_beyond(board, x, y, toward(dx, dy)), shunned):
                heading = toward(dx, dy)
        return self._ahead_of(board, creature, heading)

    def _ahead_of(self, board: State, creature: Creature, heading: i64) -> i64:
        x = creature.x + creature.dx
        y = creature.y + creature.dy
        if not board.terrain.holds(x, y) or board.tiles[y * board.width + x] != SAND:
            return NO_PLAN
        if self._skill is FIERCE and _is_turnstile(_beyond(board, x, y, heading)):
            return NO_PLAN
        place = signposts.find(board, x, y)
        if place >= 0:
            post = board.posts[place]
            if post.seat != self.seat or post.heading == heading:
                return NO_PLAN
        return (y * board.width + x) * 4 + heading


def _at_kelp(board: State, gull: Creature, castle: i64) -> i64:
    """A heading into kelp that keeps the gull as far off with either hand, or else back."""
    x = gull.x + gull.dx
    y = gull.y + gull.dy
    back = _distance(board, gull.x, gull.y, castle)
    for heading in range(i64(4)):
        if board.terrain.holds(x, y) and _beyond(board, x, y, heading) == KELP:
            ways: i64 = board.terrain.gull_ways[y * board.width + x]
            left = wall_turn(ways, heading, 0)
            right = wall_turn(ways, heading, 1)
            if (
                _distance(board, x + step_x(left), y + step_y(left), castle) >= back
                and _distance(board, x + step_x(right), y + step_y(right), castle) >= back
            ):
                return heading
    return gull.heading ^ 2


def _beyond(board: State, x: i64, y: i64, heading: i64) -> i64:
    """The ground next to a tile. Off the board, nothing is in the way."""
    x += step_x(heading)
    y += step_y(heading)
    return board.tiles[y * board.width + x] if board.terrain.holds(x, y) else SAND


def _is_turnstile(ground: i64) -> bool:
    return TURNS_RIGHT <= ground <= TURNS_LEFT


def _is_bad(ground: i64, shunned: i64) -> bool:
    return ground == shunned or _is_turnstile(ground)


def _distance(board: State, x: i64, y: i64, tile: i64) -> i64:
    return magnitude(tile % board.width - x) + magnitude(tile // board.width - y)


def _toward(board: State, x: i64, y: i64, tile: i64) -> i64:
    return toward(tile % board.width - x, tile // board.width - y)


def _mixed(number: i64) -> i64:
    """A 32-bit hash, whose products stay within 63 bits."""
    number &= WORD
    number = (number ^ number >> 16) * 0x45D9F3B & WORD
    number = (number ^ number >> 16) * 0x45D9F3B & WORD
    return number ^ number >> 16
