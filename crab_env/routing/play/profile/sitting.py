"""A series, a single round or a daily arena in progress, which can be put down and picked up.

Each has a file of its own, so neither a new one nor a second window replaces another.
"""

import datetime
import secrets
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Final, Self

import msgspec

from crab_env.kit.errors import BadInputError, one_line
from crab_env.kit.i18n import N_, _, phrase, translated
from crab_env.kit.storage import files, versioned
from crab_env.kit.storage.home_file import LONGEST_CAUSE
from crab_env.routing.levels import arenas
from crab_env.routing.levels.level import Level
from crab_env.routing.play.profile.library import newest_first
from crab_env.routing.play.profile.setup import USUAL_BOT, Seat, Setup
from crab_env.routing.replays import MOST_BYTES, MOST_TICKS, Replay
from crab_env.routing.series import Series

VERSION: Final = 1
OWN_MAP: Final = "own:"


def folder() -> Path:
    return files.home() / "routing" / "rounds"


def is_playable(level: Level) -> bool:
    """Whether a round on it is one of versus, and short enough to keep."""
    timed = level.round is not None and level.round <= MOST_TICKS
    return level.kind == "arena" and timed and len(level.owners) > 1


class Sitting(msgspec.Struct, forbid_unknown_fields=True, kw_only=True):
    version: int = VERSION
    name: Annotated[str, msgspec.Meta(pattern=r"^[0-9a-f]{12}\Z")] = msgspec.field(
        default_factory=lambda: secrets.token_hex(6)
    )
    setup: Setup
    levels: list[str]  # the text of each round that there may be
    day: datetime.date | None = None  # of a daily arena
    scores: list[list[int]] = msgspec.field(default_factory=list)  # of the rounds before this one
    replay: Replay | None = None  # this round so far

    def __post_init__(self) -> None:
        seats = len(self.setup.seats)
        fits = all(len(scores) == seats for scores in self.scores)
        if not fits or len(self.levels) != self.setup.best_of or self.series().over:
            raise BadInputError(N_("its rounds do not fit its series"))
        for level in map(
            Level.parse, [*self.levels, *([self.replay.level] if self.replay else [])]
        ):
            if not is_playable(level) or level.owners[-1] != seats - 1:
                raise BadInputError(N_("its map does not fit its seats"))

    @classmethod
    def versus(cls, setup: Setup, own_maps: Sequence[Level] = (), seed: int | None = None) -> Self:
        own = {OWN_MAP + level.name: level for level in own_maps}
        series = Series(
            len(setup.seats),
            setup.best_of,
            seed=secrets.randbits(32) if seed is None else seed,
            first_map=own.get(setup.map, setup.map),
            own_maps=own_maps,
            round=setup.round,
            gull_period=setup.gull_period,
        )
        levels = []
        while not series.over:  # which draws put off to the last round
            levels.append(series.level().text())
            series.record([0] * series.seats)
        return cls(setup=setup, levels=levels)

    @classmethod
    def daily(cls, day: datetime.date) -> Self:
        seats = [Seat("keyboard 1"), Seat("fierce"), Seat("fierce"), Seat("fierce")]
        return cls(setup=Setup(seats=seats), levels=[arenas.daily(day).text()], day=day)

    @classmethod
    def carrying_on(cls, replay: Replay) -> Self:
        """Someone's unfinished round, with the player in the first seat and bots in the rest."""
        board = replay.board()
        names = [*replay.players, *[""] * board.seats][: board.seats]
        seats = [Seat(USUAL_BOT, name) for name in names]
        seats[0].sitter = "keyboard 1"
        setup = Setup(seats=seats, map=OWN_MAP + board.level.name, teams=replay.teams)
        return cls(setup=setup, levels=[replay.level], replay=replay)

    def level(self) -> Level:
        return Level.parse(self.levels[len(self.scores)])

    def series(self) -> Series:
        """The standing before this round."""
        series = Series(len(self.setup.seats), self.setup.best_of, self.setup.teams)
        for scores in self.scores:
            series.record(scores)
        return series

    def save(self) -> None:
        """Raises `OSError`."""
        files.write_atomically(self.path, msgspec.json.encode(self))

    def discard(self) -> None:
        """Raises `OSError`."""
        self.path.unlink(missing_ok=True)

    @property
    def path(self) -> Path:
        return folder() / f"{self.name}.json"


def put_down(most: int) -> tuple[list[Sitting], list[str]]:
    """The latest, and a notice for each file that cannot be read."""
    sittings: list[Sitting] = []
    notices = []
    for path in newest_first(folder()):
        if len(sittings) == most:
            break
        try:
            sitting = versioned.read(path, Sitting, VERSION, MOST_BYTES)
            if path.stem != sitting.name:
                raise BadInputError(phrase("it should be called {name}.json", name=sitting.name))
            sittings.append(sitting)
        except BadInputError as error:
            notices.append(set_aside(path, error))
    return sittings, notices


def set_aside(path: Path, error: BadInputError) -> str:
    """Keep a damaged file out of the menu, and give a notice. A newer game's is left for it."""
    if not isinstance(error, versioned.NewerVersionError):
        with suppress(OSError):
            path.rename(path.with_suffix(".set-aside"))
    cause = one_line(translated(error, without=path))[:LONGEST_CAUSE]
    return _("A round that was put down cannot be picked up: {cause}").format(cause=cause)
