"""The maps of versus. All but the castles is laid in mirrored groups, so the corners are equal."""

from __future__ import annotations

import datetime
from typing import NamedTuple

from crab_env.kit import checks
from crab_env.kit.errors import BadInputError, quoted
from crab_env.kit.i18n import N_, phrase
from crab_env.routing.levels.checking import LARGEST_SEED
from crab_env.routing.levels.level import Level
from crab_env.routing.sim import Board
from crab_env.routing.sim.layout import VERSUS_CAP, Placement, PostRule, Spawner
from crab_env.routing.sim.luck import seeded
from crab_env.routing.sim.terrain import SEATS

ROUNDS = (3600, 5400, 9000)  # ticks: the choices on offer
GULL_PERIODS = (340, 240, 150)
ROUND = 5400
GULL_PERIOD = 240
VERSUS = PostRule("evict", VERSUS_CAP)

CORNERS = 4
WIDE = 16  # tiles: the least that has room for the two edge seats
LARGE = 240  # tiles: from this area up, an arena has all six spawners
TRIES = 8  # to find sand for the pools, and for the kelp
DAILY_SEED = 0xDA110000


class Map(NamedTuple):
    width: int
    height: int
    wrap: bool = False


# In the order that a series plays them. All but the first are generated.
MAPS = {
    "lagoon": Map(12, 9),
    "small": Map(9, 7),
    "middle": Map(12, 9),
    "large": Map(16, 11),
    "huge": Map(20, 13),
    "ocean": Map(16, 11, wrap=True),
}

LAGOON = Level.parse("""
name: lagoon
posts: 3
spawner: 4,0 D 92
spawner: 7,0 D 92
spawner: 4,8 U 92
spawner: 7,8 U 92
events: on
map:
+-+-+-+-+-+-+-+-+-+-+-+-+
|. . . . . . . . . . . .|
+ + + + + + + + + + + + +
|. 0 . . . . . . . . 2 .|
+ + + + + + + + + + + + +
|. . . K . . . . K . . .|
+ + + + + + + + + + + + +
|. . . . . ~ ~ . . . . .|
+ +-+ + + + + + + + +-+ +
|# . . . . ~ ~ . . . . #|
+ +-+ + + + + + + + +-+ +
|. . . . . ~ ~ . . . . .|
+ + + + + + + + + + + + +
|. . . K . . . . K . . .|
+ + + + + + + + + + + + +
|. 3 . . . . . . . . 1 .|
+ + + + + + + + + + + + +
|. . . . . . . . . . . .|
+-+-+-+-+-+-+-+-+-+-+-+-+
""")


def arena(
    map: str | Level = "middle",
    seats: int = 2,
    seed: int = 0,
    round: int = ROUND,
    gull_period: int = GULL_PERIOD,
) -> Level:
    """A round of versus on one of `MAPS`, or on a player's own, which keeps its seed and events."""
    seats = checks.whole(seats, 2, SEATS, "seats")
    seed = checks.whole(seed, 0, LARGEST_SEED, "seed")
    if isinstance(map, str):
        map = checks.name(map, MAPS, "map")
    if not has_room(map, seats):
        name = map if isinstance(map, str) else map.name
        words = N_("the map {name} has no castles for {seats} seats")
        raise BadInputError(phrase(words, name=quoted(name), seats=seats))
    if not isinstance(map, str):
        level = map
    elif map == "lagoon":
        level = LAGOON.replace(seed=seed)
    else:
        level = _Builder(MAPS[map], seats, seed).level(map)
    absent = str.maketrans(dict.fromkeys("012345"[seats:], "."))
    rows = tuple(row.translate(absent) for row in level.rows)
    return level.replace(rows=rows, kind="arena", rule=VERSUS, round=round, gull_period=gull_period)


def open_map(map: object, seats: int = 2) -> str | Level:
    """A map's name, a level or a level file. None is the usual map for this many seats."""
    usual = "middle" if seats <= CORNERS else "large"
    return usual if map is None else Level.named(map, MAPS, "map")


def board(
    map: str | Level, seats: int, seed: int, round: int = ROUND, gull_period: int = GULL_PERIOD
) -> Board:
    """A round for agents. Its luck is from `seed` on any map, and its forks do not carry that."""
    return Board(arena(map, seats, seed, round, gull_period).replace(seed=0), seed, paced=True)


def has_room(map: str | Level, seats: int) -> bool:
    if isinstance(map, str):
        return seats <= CORNERS or MAPS[map].width >= WIDE
    return set(range(seats)) <= set(map.owners)


def today() -> datetime.date:
    return datetime.datetime.now(datetime.UTC).date()


def daily(day: datetime.date | None = None) -> Level:
    """Everyone's arena for a day, by default today in UTC. Seats 1 to 3 are for fierce bots."""
    day = day or today()
    days = (day - datetime.date(1970, 1, 1)).days
    return arena("middle", CORNERS, DAILY_SEED ^ days).replace(name=f"daily {day}")


class _Builder:
    def __init__(self, shape: Map, seats: int, seed: int) -> None:
        self.width = shape.width | 1 if seats > CORNERS else shape.width  # for a centre column
        self.height = shape.height
        self.wrap = shape.wrap
        self.seats = seats
        self.seed = seed
        self.luck = seeded(seed)
        self.tiles: dict[tuple[int, int], str] = {}  # what is not sand

    def level(self, name: str) -> Level:
        w, h, between = self.width, self.height, self.luck.between
        castles = [(1, 1), (w - 2, h - 2), (w - 2, 1), (1, h - 2), (w // 2, 1), (w // 2, h - 2)]
        self.tiles.update({tile: str(seat) for seat, tile in enumerate(castles[: self.seats])})
        spawners = self._spawners()
        self._lay("#", between(3, w - 4), between(2, h - 3))
        walls = frozenset(wall for _ in range(between(1, 2)) for wall in self._walls())
        for glyph in "~K":
            any(self._lay(glyph, between(2, w - 3), between(2, h - 3)) for _ in range(TRIES))
        self._lay("T", (w - 1) // 2 - 1, (h - 1) // 2 - 1)
        rows = tuple("".join(self.tiles.get((x, y), ".") for x in range(w)) for y in range(h))
        return Level(
            name,
            VERSUS_CAP,
            rows,
            walls,
            seed=self.seed,
            spawners=spawners,
            wrap=self.wrap,
            events=True,
        )

    def _spawners(self) -> tuple[Spawner, ...]:
        """All have one period: even 44 against 48 tilts a duel."""
        w, h = self.width, self.height
        sides = [(0, h // 2, "R"), (w - 1, h // 2, "L")]
        columns = (w // 4, w - 1 - w // 4)
        ends = [(x, y, heading) for y, heading in [(0, "D"), (h - 1, "U")] for x in columns]
        chosen = sides + ends if w * h >= LARGE else (sides, ends)[self.luck.roll(2)]
        period = self.luck.between(34, 59) * len(chosen) // 2
        return tuple(Spawner(x, y, heading, period) for x, y, heading in chosen)

    def _lay(self, glyph: str, x: int, y: int) -> bool:
        """A tile and its images, if all are on sand. One mirror reverses a turnstile."""
        mirrored = "t" if glyph == "T" else glyph
        far_x, far_y = self.width - 1 - x, self.height - 1 - y
        group = {(far_x, y): mirrored, (x, far_y): mirrored, (far_x, far_y): glyph, (x, y): glyph}
        if self.tiles.keys() & group:
            return False
        self.tiles.update(group)
        return True

    def _walls(self) -> list[Placement]:
        w, h = self.width, self.height
        x, y = self.luck.between(1, w - 3), self.luck.between(1, h - 3)
        side = "DR"[self.luck.roll(2)]
        far_x, far_y = w - 1 - x - (side == "R"), h - 1 - y - (side == "D")
        return [(across, down, side) for across in (x, far_x) for down in (y, far_y)]
