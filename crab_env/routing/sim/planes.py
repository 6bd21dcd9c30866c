"""What a seat sees, as planes of figures from 0 to 1, mirrored to put its castle top left."""

from __future__ import annotations

from typing import Any, Final

from mypy_extensions import i64

from crab_env.routing.sim import forecast, signposts
from crab_env.routing.sim.crabs import LURE_COOLDOWN, LURE_TICKS, first_castle
from crab_env.routing.sim.forecast import Forecast
from crab_env.routing.sim.pieces import KINDS, TILE, Creature
from crab_env.routing.sim.state import CRAB_MANIA, FAST, GULL_MANIA, NOWHERE, SLOW, State
from crab_env.routing.sim.terrain import CASTLE, POOL, TURNS_LEFT, TURNS_RIGHT
from crab_env.routing.sim.tick import MANIA_PERIOD
from crab_env.routing.sim.tides import TIDE_TICKS

# What a figure of 1 stands for.
MOST_SCORE: Final = 2048
MOST_ON_A_TILE: Final = 4  # creatures
MOST_POINTS_DUE: Final = 128
MOST_GULLS_DUE: Final = 8
MOST_POSTS: Final = 8
LONGEST_WAIT: Final = 64  # ticks, of the cursor
LONGEST_SPAWN: Final = 256  # ticks
LONGEST_ROUND: Final = 9000


def _by_heading(name: str) -> list[str]:
    return [f"{name}_{heading}" for heading in ("up", "right", "down", "left")]


def _forecast_names(of: str) -> list[str]:
    due = [f"{of}_{name}" for name in ("soon", "due", "due_home", "due_rival")]
    return due + _by_heading(f"{of}_home_if") + _by_heading(f"{of}_rival_if")


BOARD_PLANES: Final = [
    *["sand", "rock", "kelp", "pool", *_by_heading("wall"), *_by_heading("spawner")],
    *["spawner_wait", "turnstile_left", "turnstile_right"],
    *["own_castle", "ally_castle", "rival_castle", "castle_score", "lure"],
    *[*_by_heading("post"), "own_post", "ally_post", "rival_post", "post_life", "post_worn"],
    *[*_by_heading("crabs"), "crabs_right_handed", "crab_progress"],
    *[f"crabs_{kind}" for kind in KINDS],
    *[*_by_heading("gulls"), "gulls_right_handed", "gull_progress", "gulls_flying"],
    "cursor_wait",
]
# Each is the same on every tile.
ROUND_PLANES: Final = [
    *["time_left", "team_score", "rival_score", "posts_spare"],
    *["lure_cooldown", "crab_mania", "gull_mania", "fast", "slow"],
]
FORECAST_PLANES: Final = _forecast_names("crabs") + _forecast_names("gulls")

WALL: Final = BOARD_PLANES.index("wall_up")
SPAWNER: Final = BOARD_PLANES.index("spawner_up")
SPAWNER_WAIT: Final = BOARD_PLANES.index("spawner_wait")
TURNSTILE: Final = BOARD_PLANES.index("turnstile_left")
CASTLE_OWNER: Final = BOARD_PLANES.index("own_castle")
CASTLE_SCORE: Final = BOARD_PLANES.index("castle_score")
LURE: Final = BOARD_PLANES.index("lure")
POST: Final = BOARD_PLANES.index("post_up")
POST_OWNER: Final = BOARD_PLANES.index("own_post")
POST_LIFE: Final = BOARD_PLANES.index("post_life")
POST_WORN: Final = BOARD_PLANES.index("post_worn")
CRABS: Final = BOARD_PLANES.index("crabs_up")
CRAB_KIND: Final = BOARD_PLANES.index("crabs_common")
GULLS: Final = BOARD_PLANES.index("gulls_up")
GULLS_FLYING: Final = BOARD_PLANES.index("gulls_flying")
CURSOR_WAIT: Final = BOARD_PLANES.index("cursor_wait")
FORECAST: Final = len(BOARD_PLANES) + len(ROUND_PLANES)


def mirrors(state: State, seat: i64) -> tuple[bool, bool]:
    """Whether a seat's view swaps left with right, and top with bottom. A puzzle's never does."""
    castle = first_castle(state, seat)
    if castle == NOWHERE or state.level.kind == "puzzle":
        return False, False
    return castle % state.width * 2 >= state.width, castle // state.width * 2 >= state.height


def round_figures(state: State, seat: i64, teams: list[int]) -> list[float]:
    """For `ROUND_PLANES`. A team has a bit a seat."""
    ours: i64 = 0
    theirs: i64 = 0
    for team in teams:
        score: i64 = 0
        for member in range(state.seats):
            if team >> member & 1:
                score += state.scores[member]
        if team >> seat & 1:
            ours = score
        elif score > theirs:
            theirs = score
    end = state.deadline if state.deadline < state.length else state.length
    return [
        _share(end - state.ticks, LONGEST_ROUND),
        _share(ours, MOST_SCORE),
        _share(theirs, MOST_SCORE),
        _share(state.cap - signposts.count(state, seat), MOST_POSTS),
        _share(state.cooldown, LURE_COOLDOWN),
        _share(state.mania_ticks if state.mania == CRAB_MANIA else 0, TIDE_TICKS),
        _share(state.mania_ticks if state.mania == GULL_MANIA else 0, TIDE_TICKS),
        _share(state.tempo_ticks if state.tempo == FAST else 0, TIDE_TICKS),
        _share(state.tempo_ticks if state.tempo == SLOW else 0, TIDE_TICKS),
    ]


def _share(amount: i64, most: i64) -> float:
    return 1.0 if amount >= most else float(amount) / float(most)


class Painter:
    """Writes into `cells`, which is all the planes end to end, as floats."""

    def __init__(self, state: State, seat: i64, team: i64, cells: Any) -> None:
        self._state = state
        self._seat = seat
        self._team = team
        self._cells = cells
        self._area = state.width * state.height
        self._across, self._down = mirrors(state, seat)
        self._swaps_hands: i64 = 1 if self._across != self._down else 0

    def terrain(self) -> None:
        """What never changes."""
        state = self._state
        for tile in range(self._area):
            cell = self._tile_cell(tile)
            ground: i64 = state.tiles[tile]
            if ground <= POOL:  # the first planes are in the order of the tiles' numbers
                self._put(ground, cell, 1.0)
            for heading in range(i64(4)):
                if not state.terrain.crab_ways[tile] >> heading & 1:
                    self._put(WALL + self._heading(heading), cell, 1.0)
        for spawner in state.terrain.spawners:
            cell = self._cell(spawner.x, spawner.y)
            self._put(SPAWNER + self._heading(spawner.heading), cell, 1.0)

    def play(self) -> None:
        """The rest of `BOARD_PLANES`."""
        self._tiles()
        self._posts()
        for crab in self._state.crabs:
            self._count(CRAB_KIND + crab.kind, self._creature(CRABS, crab))
        for gull in self._state.gulls:
            cell = self._creature(GULLS, gull)
            if gull.flying:
                self._count(GULLS_FLYING, cell)

    def forecasts(self) -> None:
        self._forecast(False, FORECAST, MOST_POINTS_DUE * forecast.ONE)
        self._forecast(True, FORECAST + forecast.FIGURES, MOST_GULLS_DUE * forecast.ONE)

    def _tiles(self) -> None:
        state = self._state
        for y in range(state.height):
            for x in range(state.width):
                ground: i64 = state.tiles[y * state.width + x]
                if TURNS_RIGHT <= ground <= TURNS_LEFT:
                    right: i64 = 1 if ground == TURNS_RIGHT else 0
                    self._put(TURNSTILE + (right ^ self._swaps_hands), self._cell(x, y), 1.0)
                elif ground >= CASTLE:
                    owner = ground - CASTLE
                    cell = self._cell(x, y)
                    self._put(CASTLE_OWNER + self._side(owner), cell, 1.0)
                    self._put(CASTLE_SCORE, cell, _share(state.scores[owner], MOST_SCORE))
                if state.paced:
                    fastest = signposts.CURSOR_TICKS_PER_TILE
                    wait = signposts.cursor_wait(state, self._seat, x, y, fastest)
                    if wait:
                        self._put(CURSOR_WAIT, self._cell(x, y), _share(wait, LONGEST_WAIT))
        if state.lure:
            cell = self._tile_cell(first_castle(state, state.lure_seat))
            self._put(LURE, cell, _share(state.lure, LURE_TICKS))
        for spawner in state.terrain.spawners:
            wait = -state.ticks % (MANIA_PERIOD if state.mania else spawner.period)
            self._put(SPAWNER_WAIT, self._cell(spawner.x, spawner.y), _share(wait, LONGEST_SPAWN))

    def _posts(self) -> None:
        state = self._state
        for post in state.posts:
            cell = self._cell(post.x, post.y)
            age = state.ticks - post.placed if state.evicts else 0
            self._put(POST + self._heading(post.heading), cell, 1.0)
            self._put(POST_OWNER + self._side(post.seat), cell, 1.0)
            self._put(POST_LIFE, cell, _share(signposts.LIFETIME - age, signposts.LIFETIME))
            if post.worn:
                self._put(POST_WORN, cell, 1.0)

    def _creature(self, first_plane: i64, creature: Creature) -> i64:
        """Count it by heading and by hand, and show the foremost's progress. Gives its cell."""
        cell = self._cell(creature.x, creature.y)
        self._count(first_plane + self._heading(creature.heading), cell)
        if creature.hand ^ self._swaps_hands:
            self._count(first_plane + 4, cell)
        progress = _share(creature.progress, TILE)
        if progress > self._get(first_plane + 5, cell):
            self._put(first_plane + 5, cell, progress)
        return cell

    def _forecast(self, gulls: bool, first_plane: i64, most: i64) -> None:
        traced = Forecast(self._state, self._team, gulls)
        traced.try_posts()
        for tile, figures in traced.figures.items():
            cell = self._tile_cell(tile)
            for figure in range(i64(forecast.FIGURES)):
                amount: i64 = figures[figure]
                if amount:
                    plane = figure
                    if figure >= forecast.HOME_IF:
                        plane = (figure & ~3) + self._heading(figure & 3)
                    scale = forecast.SOON_TICKS if figure == forecast.SOON else most
                    self._put(first_plane + plane, cell, _share(amount, scale))

    def _side(self, seat: i64) -> i64:
        """0 for its own, 1 for an ally's and 2 for a rival's."""
        if seat == self._seat:
            return 0
        return 1 if self._team >> seat & 1 else 2

    def _heading(self, heading: i64) -> i64:
        return heading ^ 2 if (self._across if heading & 1 else self._down) else heading

    def _cell(self, x: i64, y: i64) -> i64:
        width = self._state.width
        if self._across:
            x = width - 1 - x
        if self._down:
            y = self._state.height - 1 - y
        return y * width + x

    def _tile_cell(self, tile: i64) -> i64:
        return self._cell(tile % self._state.width, tile // self._state.width)

    def _get(self, plane: i64, cell: i64) -> float:
        figure: float = self._cells[plane * self._area + cell]
        return figure

    def _put(self, plane: i64, cell: i64, figure: float) -> None:
        self._cells[plane * self._area + cell] = figure

    def _count(self, plane: i64, cell: i64) -> None:
        figure = self._get(plane, cell)
        if figure < 1.0:
            self._put(plane, cell, figure + 1.0 / MOST_ON_A_TILE)
