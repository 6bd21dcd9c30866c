"""Everything that a board knows."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from crab_env.routing.sim.events import Event
from crab_env.routing.sim.layout import Layout
from crab_env.routing.sim.luck import Luck
from crab_env.routing.sim.pieces import Crab, Creature, Gull, Post
from crab_env.routing.sim.terrain import CASTLE, SEATS, Terrain

TICKS_PER_SECOND: Final = 30
SURGE: Final = 900  # the last ticks of a timed round
PUZZLE_TICKS: Final = 1800
UNTIMED: Final = 1 << 60

GOALS: Final = ["all", "bank", "survive", "golden"]
NO_GOAL: Final = -1  # an arena's
BANK_ALL: Final = 0
BANK_SOME: Final = 1
SURVIVE: Final = 2
BANK_GOLDEN: Final = 3

UNDECIDED: Final = 0
WON: Final = 1
LOST: Final = 2

CALM: Final = 0  # neither a mania nor a tempo
CRAB_MANIA: Final = 1
GULL_MANIA: Final = 2
FAST: Final = 1
SLOW: Final = 2

NOWHERE: Final = -1


class State:
    """A board with nothing on it yet, or with `source`, a copy of that one."""

    def __init__(self, level: Layout, paced: bool, source: State | None) -> None:
        # What the level fixes.
        self.level = level
        self.paced = paced  # whether an action must be within its seat's cursor's reach
        terrain = Terrain(level, level.wrap) if source is None else source.terrain
        self.terrain: Terrain = terrain
        self.width: i64 = terrain.width
        self.height: i64 = terrain.height
        self.seats: i64 = 1  # the highest that owns a castle, plus 1
        self.cap: i64 = 0
        self.evicts = False
        self.raids_on = False
        self.tides_on = False
        self.crab_cap: i64 = 0
        self.gull_period: i64 = 0
        self.length: i64 = UNTIMED
        self.deadline: i64 = UNTIMED  # when a puzzle's time is up
        self.goal: i64 = NO_GOAL
        self.goal_crabs: i64 = 0

        # What changes.
        self.ticks: i64 = 0
        self.luck = Luck()
        self.tiles: list[int] = (terrain.first_tiles if source is None else source.tiles).copy()
        self.crabs: list[Crab] = []  # oldest first, as are the gulls and the posts
        self.gulls: list[Gull] = []
        self.posts: list[Post] = []
        self.scores: list[int] = [0] * SEATS
        self.cursors: list[int] = [NOWHERE] * SEATS  # the tile of each seat's last action
        self.cursor_ticks: list[int] = [0] * SEATS  # and its tick
        self.lure: i64 = 0  # ticks left
        self.lure_seat: i64 = 0
        self.cooldown: i64 = 0
        self.mania: i64 = CALM
        self.mania_ticks: i64 = 0
        self.tempo: i64 = CALM
        self.tempo_ticks: i64 = 0
        self.verdict: i64 = UNDECIDED

        # Counts since the start. The first two also number the next creature.
        self.spawned: i64 = 0
        self.gulls_seen: i64 = 0
        self.banked: list[int] = [0] * SEATS
        self.goldens: i64 = 0
        self.eaten: i64 = 0
        self.raids: i64 = 0
        self.lures: i64 = 0
        self.tides: i64 = 0

        self.listener: list[Event] | None = None
        self.crossings: list[int] | None = None  # the solver's: see `walking.note_crossing`

        if source is None:
            _read_level(self, level)
        else:
            _copy_settings(self, source)
            _copy_play(self, source)

    def in_surge(self) -> bool:
        return self.length - self.ticks <= SURGE

    def tell(self, kind: str, x: i64, y: i64, seat: i64, number: i64, value: i64) -> None:
        if self.listener is not None:
            self.listener.append(Event(kind, self.ticks, x, y, seat, number, value))

    def tell_of(self, kind: str, creature: Creature, seat: i64, value: i64) -> None:
        self.tell(kind, creature.x, creature.y, seat, creature.id, value)


def _read_level(state: State, level: Layout) -> None:
    state.seats = max(1, max(state.tiles) - CASTLE + 1)
    rule = level.post_rule
    state.cap = rule.cap
    state.evicts = rule.at_cap == "evict"
    state.raids_on = level.raids
    state.tides_on = level.events
    state.crab_cap = max(8, len(state.tiles) // 3)
    state.gull_period = level.gull_period
    if level.round is not None:
        state.length = level.round
    if level.kind == "puzzle":
        state.deadline = min(state.length, PUZZLE_TICKS)
        state.goal = GOALS.index(level.goal)
        state.goal_crabs = level.goal_crabs
    state.scores = list(level.scores)


def _copy_settings(state: State, source: State) -> None:
    state.seats = source.seats
    state.cap = source.cap
    state.evicts = source.evicts
    state.raids_on = source.raids_on
    state.tides_on = source.tides_on
    state.crab_cap = source.crab_cap
    state.gull_period = source.gull_period
    state.length = source.length
    state.deadline = source.deadline
    state.goal = source.goal
    state.goal_crabs = source.goal_crabs


def _copy_play(state: State, source: State) -> None:
    state.ticks = source.ticks
    state.luck.high = source.luck.high
    state.luck.low = source.luck.low
    state.crabs = [crab.clone() for crab in source.crabs]
    state.gulls = [gull.clone() for gull in source.gulls]
    state.posts = source.posts.copy()
    state.scores = source.scores.copy()
    state.cursors = source.cursors.copy()
    state.cursor_ticks = source.cursor_ticks.copy()
    state.lure = source.lure
    state.lure_seat = source.lure_seat
    state.cooldown = source.cooldown
    state.mania = source.mania
    state.mania_ticks = source.mania_ticks
    state.tempo = source.tempo
    state.tempo_ticks = source.tempo_ticks
    state.verdict = source.verdict
    state.spawned = source.spawned
    state.gulls_seen = source.gulls_seen
    state.banked = source.banked.copy()
    state.goldens = source.goldens
    state.eaten = source.eaten
    state.raids = source.raids
    state.lures = source.lures
    state.tides = source.tides
