"""The campaign: puzzles in chapters, which teach one idea at a time, and timed challenges.

Each stage is a level's file in `stages/`, with its hint in a comment on the first line. They are
played in the order of their numbers. Progress is kept under the rest of a file's name.
"""

from __future__ import annotations

from functools import cache
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from crab_env.kit.i18n import N_
from crab_env.routing.levels.level import Level
from crab_env.routing.levels.solving import GaveUpError, most_posts, solve, wins

FOLDER = Path(__file__).parent / "stages"
HINT = "# hint: "


class Stage(NamedTuple):
    """The level's name and the hint are English: pass them through `_` to show them."""

    number: int  # from 1
    key: str
    level: Level
    hint: str

    @property
    def file_name(self) -> str:
        return f"{self.number:02}-{self.key}.txt"

    def text(self) -> str:
        return f"{HINT}{self.hint}\n{self.level.text()}"


class Chapter(NamedTuple):
    title: str
    about: str
    stages: tuple[Stage, ...]


# A title, what it is about, and how many stages it has.
_CHAPTERS = (
    (N_("First Steps"), N_("A crab walks straight on until something turns it."), 8),
    (N_("Good Company"), N_("Several crabs, and not enough signposts to go round."), 8),
    (N_("Over the Edge"), N_("With no fence, a crab leaves one side and enters the other."), 8),
    (N_("Turnstile Town"), N_("One goes left, the next goes right."), 8),
    (N_("Gull Rock"), N_("Somebody is hungry."), 9),
    (N_("Kelp and Puddles"), N_("Kelp stops gulls, and pools slow everyone down."), 8),
    (N_("Odd Cousins"), N_("Quick crabs, slow crabs and very special crabs."), 9),
    (N_("The Long Shore"), N_("Three signposts, and every one has work to do."), 8),
    (N_("Spring Tide"), N_("The beach gets bigger, and a fourth signpost washes up."), 8),
    (N_("King Tide"), N_("Four signposts, and all that you have learned."), 8),
    (N_("Against the Clock"), N_("You have 30 seconds, and signposts fall after 10."), 8),
)


@cache
def stages() -> tuple[Stage, ...]:
    """The puzzles, then the challenges."""
    return tuple(map(_read, sorted(FOLDER.glob("*.txt"))))


def _read(path: Path) -> Stage:
    number, _, key = path.stem.partition("-")
    text = path.read_text("utf-8")
    return Stage(int(number), key, Level.parse(text), text.splitlines()[0].removeprefix(HINT))


@cache
def chapters() -> tuple[Chapter, ...]:
    """The last one holds the challenges."""
    rest = iter(stages())
    return tuple(Chapter(title, about, tuple(islice(rest, n))) for title, about, n in _CHAPTERS)


def challenges() -> tuple[Stage, ...]:
    return chapters()[-1].stages


def is_lesson(stage: Stage) -> bool:
    """Whether it teaches something: it has one post, or what no earlier stage has."""
    met = {idea for earlier in stages()[: stage.number - 1] for idea in ideas(earlier.level)}
    return stage.level.posts == 1 or not ideas(stage.level) <= met


def ideas(level: Level) -> set[object]:
    """What a player must know of. A goal goes with what it is about."""
    present = {
        "wrap": level.wrap,
        "gull": level.gulls,
        "burrow": level.spawners,
        "survive": level.goal == "survive",
        "posts fall": level.post_rule.at_cap == "evict",
    }
    return {
        *"".join(level.rows).upper(),
        *(crab.kind for crab in level.crabs),
        *(name for name, there in present.items() if there),
        level.posts,
    }


def messages() -> list[str]:
    """The words to translate that are in the stages' files."""
    return [words for stage in stages() for words in (stage.level.name, stage.hint)]


def flaw(level: Level) -> str:
    """Empty once it is proved that the level's solution wins, and that no fewer posts can."""
    if not wins(level, level.solution):
        return "its solution does not win"
    try:
        fewer = solve(level.replace(posts=most_posts(level) - 1))
    except GaveUpError as error:
        return str(error)
    return "" if fewer is None else f"it can be won with {len(fewer)} of its {level.posts} posts"
