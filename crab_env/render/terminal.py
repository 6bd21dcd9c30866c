"""The companion in block characters, to keep a long command company. It needs no pygame.

    with CrabProgress(mood="training") as progress:  # a rich Progress in every other way
        ...
        progress.announce("record", "New best: 16.2 minutes")

In a pipe or a log there is no crab.
"""

from collections.abc import Iterable
from typing import Any, Final, NamedTuple

from rich.console import Console, RenderableType
from rich.progress import Progress, ProgressColumn
from rich.table import Table
from rich.text import Text

from crab_env.render.palette import ROLE_COLOURS

FRAME_SECONDS: Final = 0.3
LINE_SECONDS: Final = 14.0
HOLD_SECONDS: Final = 5.0  # an announcement stays this long
STAGE_COLUMNS: Final = 19
NARROWEST: Final = 50  # columns; a narrower terminal has room for the bars only

_COLOUR: Final = "#" + bytes(ROLE_COLOURS["hauler"].body).hex()
_UP: Final = ("▙▟ {0}   {0} ▙▟", "▝▄▟█████▙▄▘")
_DOWN: Final = ("   {0}   {0}   ", "▛▜▟█████▙▛▜")
_WAVING: Final = ("   {0}   {0} ▙▟", "▛▜▟█████▙▄▘")
_LEGS: Final = (" ▗▘▞▀▀▀▚▝▖ ", "  ▞▐▀▀▀▌▚  ")
_PACING: Final = (0, 1, 2, 3, 4, 5, 6, 6, 6, 6, 5, 4, 3, 2, 1, 0, 0, 0)  # columns from the left


class Mood(NamedTuple):
    eye: str
    claws: tuple[tuple[str, str], ...]
    lines: tuple[str, ...] = ()


MOODS: Final = {
    "training": Mood(
        "●",
        (_DOWN, _DOWN, _WAVING, _DOWN),
        (
            "Learning the ropes. There are three dunes of them.",
            "Gradient descent suits a bottom dweller.",
            "Progress is sideways, mostly.",
            "Trying everything once. Even the eight-hour day.",
            "Every mistake is a nodule of wisdom.",
            "Somewhere in there is a Crab Tycoon.",
        ),
    ),
    "benchmarking": Mood(
        "●",
        (_DOWN, _UP),
        (
            "Same seas for everyone. Fair is fair.",
            "Stopwatch in one claw, clipboard in the other.",
            "No peeking at the tides.",
            "Counting ingots. Please do not talk.",
            "May the best crew win.",
            "The octopus has been briefed.",
        ),
    ),
    "record": Mood("^", (_UP, _WAVING, _UP, _DOWN)),
    "setback": Mood("×", (_DOWN,)),
}


class CrabProgress(Progress):
    """Progress bars with the companion pacing above them, on a terminal only."""

    def __init__(self, *columns: str | ProgressColumn, mood: str, **options: Any) -> None:
        self._mood = MOODS[mood]
        self._announcement: tuple[Mood, str, float] | None = None
        self._began: float | None = None
        super().__init__(*columns, **options)

    def announce(self, mood: str, line: str) -> None:
        """Show a result for a few seconds."""
        self._announcement = MOODS[mood], line, self.get_time()

    def get_renderables(self) -> Iterable[RenderableType]:
        # Rich asks for these while it is still being set up, and once more as it stops.
        if hasattr(self, "live") and self.live.is_started and _has_room_for_a_crab(self.console):
            yield self._scene(self.get_time())
        yield from super().get_renderables()

    def _scene(self, now: float) -> Table:
        self._began = now if self._began is None else self._began
        mood, seconds = self._mood, now - self._began
        turn = int(seconds / LINE_SECONDS)
        newest = mood.lines[turn % len(mood.lines)]
        before = mood.lines[(turn - 1) % len(mood.lines)] if turn else ""
        if self._announcement and now - self._announcement[2] < HOLD_SECONDS:
            before, (mood, newest, _) = newest, self._announcement
        caption = Text.assemble("\n", (before, "dim"), "\n", (newest, "bold"))
        scene = Table.grid()
        scene.add_column(width=STAGE_COLUMNS, no_wrap=True)
        scene.add_column(no_wrap=True, max_width=self.console.width - STAGE_COLUMNS)
        scene.add_row(Text(_crab(mood, int(seconds / FRAME_SECONDS)), _COLOUR), caption)
        return scene


def _crab(mood: Mood, frame: int) -> str:
    eye = "─" if frame % 13 == 12 else mood.eye  # a blink
    indent = _PACING[frame % len(_PACING)]
    rows = *mood.claws[frame % len(mood.claws)], _LEGS[indent % 2]
    return "\n".join(" " * indent + row.format(eye) for row in rows)


def _has_room_for_a_crab(console: Console) -> bool:
    # FORCE_COLOR makes rich call a log a terminal, so ask the file as well.
    live = console.is_terminal and not console.is_dumb_terminal and console.file.isatty()
    return live and console.encoding.startswith("utf") and console.width >= NARROWEST
