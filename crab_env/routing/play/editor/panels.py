"""The editor's smaller panels: the solver's word on the level, and a reminder of the controls."""

from collections.abc import Callable

from crab_env.kit.editing.screen import EditorCommand
from crab_env.kit.editing.verdicts import finding, searching
from crab_env.kit.i18n import _
from crab_env.kit.ui.widgets import (
    Button,
    Card,
    Fixed,
    Flow,
    Nav,
    Row,
    Text,
    Widget,
    theme,
)
from crab_env.routing.play.editor.checking import Verdict
from crab_env.routing.play.editor.commands import KEYMAP, BrushCommand
from crab_env.routing.play.legend import key_cap
from crab_env.routing.render.frame import SIDE


def verdict_card(
    verdict: Verdict | None, share: float | None, check: Callable[[], object]
) -> Widget:
    """`share` is how much of its budget the solver has used, while it is at work."""
    if share is not None:
        body = searching(_("Looking for a way to win…"), share, check)
    elif verdict:
        body = finding(verdict.sound, verdict.words)
    else:
        tip = _("The solver looks for the fewest signposts that win.")
        body = Button("check", _("Check this level"), check, theme.GREEN, tip, tall=32)
    return Fixed(Card(body, pad=(10, 10)), SIDE)


def reminder(device: str, on_board: bool) -> Widget:
    """Of the controls on this kind of device."""
    keys = KEYMAP.key_labels
    tools = f"{keys[EditorCommand.PREVIOUS_TOOL]} {keys[EditorCommand.NEXT_TOOL]}"
    other_side = _("Buttons") if on_board else _("Beach")
    lines = [
        (_("Paint"), _("Left button"), keys[Nav.ACCEPT], "A"),
        (_("Erase"), _("Right button"), keys[BrushCommand.ERASE], "X"),
        (_("Turn"), "", keys[BrushCommand.TURN], "Y"),
        (_("Tool"), _("Wheel"), tools, "LB RB"),
        (_("Undo"), keys[EditorCommand.UNDO], keys[EditorCommand.UNDO], "LT"),
        (other_side, "", keys[Nav.BACK], "B"),
    ]
    column = 1 + ["mouse", "keyboard", "gamepad"].index(device)
    pairs = [
        Row(key_cap(line[column]), Text(line[0], theme.SMALL.inked(theme.MIST)), gap=4)
        for line in lines
        if line[column]
    ]
    return Card(Flow(*pairs, gap=12), theme.DEEP, (10, 5), 9)
