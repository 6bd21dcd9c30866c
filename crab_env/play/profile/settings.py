"""The player's preferences, best times and lifetime figures, each in a small file of its own."""

from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Annotated, ClassVar, Self

import msgspec

from crab_env.kit.errors import BadInputError, one_line
from crab_env.kit.i18n import _
from crab_env.kit.storage import files, versioned
from crab_env.kit.ui.widgets import Action
from crab_env.play.keys import bindings_with
from crab_env.render.crabs import CrabStyle, Marks

VERSION = 1
LONGEST_CAUSE = 120  # characters


class HomeFile(msgspec.Struct, forbid_unknown_fields=True, kw_only=True):
    """Losing one of these must never stop the game, so trouble is reported and not raised."""

    file_name: ClassVar[str]
    version: int = VERSION

    @classmethod
    def path(cls) -> Path:
        return files.home() / cls.file_name

    @classmethod
    def load(cls) -> tuple[Self, str]:
        """What the file holds, or the defaults with a notice if it had to be set aside."""
        try:
            return (versioned.read(cls.path(), cls, VERSION) if cls.path().exists() else cls()), ""
        except (BadInputError, OSError) as error:
            cause = one_line(str(error).removeprefix(f"{cls.path()}: "))[:LONGEST_CAUSE]
            notice = _("{file} could not be read, and was set aside: {cause}")
            return cls(), notice.format(file=cls.file_name, cause=cause) if cls._make_way() else ""

    @classmethod
    def _make_way(cls) -> bool:
        try:
            versioned.set_aside(cls.path())
        except OSError:
            return False
        return True

    def save(self) -> bool:
        try:
            files.write_atomically(self.path(), msgspec.json.format(msgspec.json.encode(self)))
        except OSError:
            return False
        return True


class Settings(HomeFile, kw_only=True):
    file_name = "settings.json"

    big_field: bool = True
    marks: Marks = Marks.SHAPES
    talk_in_words: bool = False
    safe_colours: bool = False
    reduced_motion: bool = False
    sound: bool = False
    ui_scale: Annotated[float, msgspec.Meta(ge=0.5, le=2)] = 1.0
    volume: Annotated[float, msgspec.Meta(ge=0, le=1)] = 0.7
    full_screen: bool = False
    keys: dict[Action, list[str]] = {}  # only those that the player has changed

    def __post_init__(self) -> None:
        bindings_with(self.keys)

    @property
    def style(self) -> CrabStyle:
        return CrabStyle(self.marks, self.safe_colours, self.reduced_motion, self.talk_in_words)


class BestTimes(HomeFile, kw_only=True):
    file_name = "best-times.json"

    ticks: dict[str, Annotated[int, msgspec.Meta(ge=1, le=2**31)]] = {}  # by kind of game

    @classmethod
    def enter(cls, kind: str, ticks: int) -> int:
        """Note a win, and return the best time of its kind, which may now be this one."""
        best, _notice = cls.load()
        if ticks < best.ticks.get(kind, ticks + 1):
            best.ticks[kind] = ticks
            best.save()
        return best.ticks[kind]


class Lifetime(HomeFile, kw_only=True):
    file_name = "statistics.json"

    totals: dict[str, Annotated[int, msgspec.Meta(ge=0, le=2**53)]] = {}
    achievements: list[str] = []

    @classmethod
    def add(cls, gained: Mapping[str, int], achievements: Sequence[str] = ()) -> None:
        life, _notice = cls.load()
        life.totals = dict(Counter(life.totals) + Counter(gained))
        life.achievements = sorted({*life.achievements, *achievements})
        life.save()
