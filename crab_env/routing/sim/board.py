"""A board in play: what a player, a bot or a view can do with it."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from operator import index
from typing import Any, Final, SupportsIndex

from mypy_extensions import i64

from crab_env.routing.sim import signposts
from crab_env.routing.sim.crabs import TIERS, add_crab, first_castle
from crab_env.routing.sim.events import Event
from crab_env.routing.sim.gulls import add_gull, redraw_timer
from crab_env.routing.sim.layout import Layout
from crab_env.routing.sim.luck import seeded
from crab_env.routing.sim.pieces import KINDS, Creature, Post
from crab_env.routing.sim.rules import RULES, RULES_VERSION, Rules, state_hash
from crab_env.routing.sim.signposts import CURSOR_TICKS_PER_TILE, VERBS
from crab_env.routing.sim.state import NOWHERE, UNDECIDED, WON, State
from crab_env.routing.sim.terrain import GLYPHS, HANDS, HEADINGS, SEATS, Terrain
from crab_env.routing.sim.tick import run_tick
from crab_env.routing.sim.tides import set_paces

VERB_NUMBERS: Final = {verb: number for number, verb in enumerate(VERBS)}


class Board(State):
    """A level in play. `paced` holds every seat to a cursor's speed, as a round of versus does."""

    def __init__(
        self,
        level: Layout,
        seed: SupportsIndex | None = None,
        paced: bool = False,
        rules: int = RULES_VERSION,
        _source: Board | None = None,
    ) -> None:
        if rules not in RULES:
            raise ValueError(f"there are no rules {rules} of Crab Routing")
        self.rules: Rules = RULES[rules]
        self.seed: int = level.seed if seed is None else index(seed)
        super().__init__(level, paced, _source)
        if _source is None:
            self._populate()

    def _populate(self) -> None:
        self.luck = seeded(self.seed)
        level = self.level
        terrain = self.terrain
        if level.wrap and (level.crabs or level.gulls):
            self.terrain = Terrain(level, False)  # they take their first turn at a closed border
        for x, y, heading, hand, kind in level.crabs:
            add_crab(self, x, y, HEADINGS.index(heading), HANDS.index(hand), KINDS.index(kind))
        for x, y, heading in level.gulls:
            add_gull(self, x, y, HEADINGS.index(heading))
        self.terrain = terrain
        set_paces(self)

    # Playing.

    def place(self, seat: SupportsIndex, x: SupportsIndex, y: SupportsIndex, verb: str) -> bool:
        """Act with no time passing, as before a puzzle's run. Says whether it was allowed."""
        return signposts.act(self, _seat(seat), _coordinate(x), _coordinate(y), _verb(verb))

    def tick(self, actions: Iterable[Sequence[Any]] | None = None) -> None:
        """Run one tick. An action is (seat, x, y, verb), at most one a seat; the verb is a
        heading, or "X" to remove. One that the rules do not allow changes nothing."""
        if actions is not None:
            self._act_in_turn(actions)
        if self.ticks < self.length:
            run_tick(self)

    def _act_in_turn(self, actions: Iterable[Sequence[Any]]) -> None:
        seats = self.seats
        first = (self.ticks ^ self.ticks >> 3) % seats
        turns: list[tuple[int, int, int, int, int]] = []
        acting: i64 = 0  # a bit a seat
        for who, x, y, verb in actions:
            seat = _seat(who)
            if acting >> seat & 1:
                raise ValueError(f"seat {seat} has two actions in one tick")
            acting |= 1 << seat
            turn = (seat - first) % seats if seat < seats else seat
            turns.append((turn, seat, _coordinate(x), _coordinate(y), _verb(verb)))
        turns.sort()
        for action in turns:
            signposts.act(self, action[1], action[2], action[3], action[4])

    def advance(self, ticks: SupportsIndex) -> None:
        """Run this many ticks with no actions, or to the round's end."""
        count = index(ticks)
        if count < 0:
            raise ValueError(f"a board cannot advance by {count} ticks")
        end: i64 = min(int(self.ticks) + count, int(self.length))
        while self.ticks < end:
            run_tick(self)

    def play_out(self) -> str | None:
        """Run a puzzle until it is decided, and give its outcome."""
        while self.level.kind == "puzzle" and self.verdict == UNDECIDED:
            run_tick(self)
        return self.outcome

    # Asking.

    @property
    def outcome(self) -> str | None:
        """A puzzle's "won" or "lost", which stays as first decided. An arena has none."""
        if self.verdict == UNDECIDED:
            return None
        return "won" if self.verdict == WON else "lost"

    @property
    def over(self) -> bool:
        return self.verdict != UNDECIDED or self.ticks >= self.length

    def allows(self, seat: SupportsIndex, x: SupportsIndex, y: SupportsIndex, verb: str) -> bool:
        return signposts.allows(self, _seat(seat), _coordinate(x), _coordinate(y), _verb(verb))

    def placeable(self, seat: SupportsIndex) -> bytes:
        """A byte a tile, in reading order: 1 where this seat may place a post now."""
        who = _seat(seat)
        mask: list[int] = []
        for y in range(self.height):
            for x in range(self.width):
                mask.append(1 if signposts.allows(self, who, x, y, 0) else 0)
        return bytes(mask)

    def cursor(self, seat: i64) -> tuple[int, int] | None:
        """Where a seat last acted."""
        return self._coordinates(self.cursors[seat])

    def cursor_wait(
        self, seat: i64, x: i64, y: i64, ticks_per_tile: i64 = CURSOR_TICKS_PER_TILE
    ) -> i64:
        """Ticks until a seat's cursor can be on this tile."""
        return signposts.cursor_wait(self, seat, x, y, ticks_per_tile)

    def post_at(self, x: i64, y: i64) -> Post | None:
        place = signposts.find(self, x, y)
        return self.posts[place] if place >= 0 else None

    def glyph(self, x: i64, y: i64) -> str:
        """A tile as it is now, as in a level's map, but with S for a spawner."""
        if not self.terrain.holds(x, y):
            raise IndexError(f"{x},{y} is off the board")
        return GLYPHS[self.tiles[y * self.width + x]]

    def castle(self, seat: i64) -> tuple[int, int] | None:
        """A seat's first castle in reading order."""
        return self._coordinates(first_castle(self, seat))

    def tier(self, seat: i64) -> int:
        """How grand a seat's castle looks, from 0 to 3."""
        return sum([self.scores[seat] >= score for score in TIERS]) - 1

    def _coordinates(self, tile: i64) -> tuple[int, int] | None:
        return None if tile == NOWHERE else (tile % self.width, tile // self.width)

    def frame(self) -> dict[str, Any]:
        """What can be seen, as data that JSON can hold."""
        posts = sorted([(p.y, p.x, p.heading, p.seat, int(p.worn)) for p in self.posts])
        return {
            "tick": self.ticks,
            "crabs": [_row(crab) for crab in self.crabs],
            "gulls": [[*_row(gull), 1 if gull.flying else 0] for gull in self.gulls],
            "posts": [[x, y, HEADINGS[to], seat, worn] for y, x, to, seat, worn in posts],
            "scores": self.scores.copy(),
        }

    def stats(self) -> dict[str, Any]:
        """Counts since the start. `banked` and `score` are by seat."""
        return {
            "spawned": self.spawned,
            "banked": self.banked[: self.seats],
            "score": self.scores[: self.seats],
            "eaten": self.eaten,
            "gulls": self.gulls_seen,
            "raids": self.raids,
            "lures": self.lures,
            "events": self.tides,
        }

    def state_hash(self) -> str:
        return state_hash(self, self.rules.hashed)

    def listen(self) -> list[Event]:
        """The list that events are added to from now on. Its reader empties it."""
        if self.listener is None:
            self.listener = []
        return self.listener

    # Copying.

    def clone(self) -> Board:
        """An exact copy, with the same luck to come and no listener."""
        return Board(self.level, self.seed, self.paced, self.rules.version, self)

    def fork(self, seed: SupportsIndex) -> Board:
        """A copy that looks the same, with all that cannot be seen drawn again from `seed`."""
        board = self.clone()
        board.seed = index(seed)
        board.luck = seeded(board.seed)
        for gull in board.gulls:
            redraw_timer(board, gull)
        return board

    def __copy__(self) -> Board:
        return self.clone()

    def __deepcopy__(self, memo: object) -> Board:
        return self.clone()

    def __reduce__(self) -> tuple[object, ...]:
        play = {name: getattr(self, name) for name in self.rules.hashed["Board"]}
        return Board, (self.level, self.seed, self.paced, self.rules.version), play


def _row(creature: Creature) -> list[object]:
    return [creature.id, creature.x, creature.y, HEADINGS[creature.heading], creature.progress]


def _seat(seat: SupportsIndex) -> i64:
    number = index(seat)
    if not 0 <= number < SEATS:
        raise ValueError(f"a seat is from 0 to {SEATS - 1}, not {number}")
    return number


def _coordinate(place: SupportsIndex) -> i64:
    """However far off the board it is, it fits a machine word."""
    number = index(place)
    return number if 0 <= number < 1 << 16 else -1


def _verb(verb: object) -> i64:
    if not isinstance(verb, str) or verb not in VERB_NUMBERS:
        raise ValueError(f"an action is U, R, D, L or X, not {verb!r}")
    return VERB_NUMBERS[verb]
