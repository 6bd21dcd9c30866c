import io
import subprocess
import sys

import pytest
from rich.console import Console

from crab_env.render.terminal import HOLD_SECONDS, LINE_SECONDS, MOODS, CrabProgress

SHELL = "█████"


class Terminal(io.StringIO):
    def isatty(self):
        return True


class AsciiTerminal(Terminal):
    encoding = "ascii"


def screens(file, *steps, term="xterm", width=80, **options):
    """What is printed after each step, a (seconds, announcement) pair."""
    now = [0.0]
    console = Console(file=file, width=width, _environ={"TERM": term}, **options)
    printed = []
    with CrabProgress(
        mood="training", console=console, auto_refresh=False, get_time=lambda: now[0]
    ) as progress:
        progress.add_task("Training", total=10)
        for now[0], announcement in steps:
            if announcement:
                progress.announce("record", announcement)
            start = file.tell()
            progress.refresh()
            printed.append(file.getvalue()[start:])
    return printed


def test_on_a_terminal_the_crab_paces_above_the_bars():
    first, later = screens(Terminal(), (0, ""), (1, ""))
    assert first.index(SHELL) < first.index("Training")
    assert first.split("\n")[1].index(SHELL) != later.split("\n")[1].index(SHELL)


@pytest.mark.parametrize(
    ("file", "options"),
    [
        (io.StringIO(), {}),
        (io.StringIO(), {"force_terminal": True}),
        (Terminal(), {"term": "dumb"}),
        (Terminal(), {"width": 30}),
        (AsciiTerminal(), {}),
    ],
    ids=["pipe", "log with forced colour", "dumb", "narrow", "ascii"],
)
def test_there_is_no_crab_where_it_would_be_litter(file, options):
    screens(file, (0, ""), (1, "New best"), **options)
    assert "Training" in file.getvalue()
    assert SHELL not in file.getvalue()
    assert "New best" not in file.getvalue()


def test_the_caption_keeps_the_line_before():
    (screen,) = screens(Terminal(), (LINE_SECONDS + 1, ""))
    first, second = MOODS["training"].lines[:2]
    assert screen.index(first) < screen.index(second)


def test_an_announcement_is_held_for_a_while_and_stays_text():
    name = "[red]agent[/red]"
    shown, held, gone = screens(Terminal(), (1, name), (HOLD_SECONDS, ""), (HOLD_SECONDS + 2, ""))
    assert [name in screen for screen in (shown, held, gone)] == [True, True, False]


def test_the_terminal_crab_does_not_load_pygame():
    code = "import sys, crab_env.render.terminal; sys.exit('pygame' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
