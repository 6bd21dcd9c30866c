"""The editor's smaller panels: the solver's word on the level, and a reminder of the controls."""

from collections.abc import Callable

from crab_env.kit.i18n import _
from crab_env.kit.ui.widgets import (
    Box,
    Button,
    Card,
    Column,
    Fixed,
    Flow,
    Meter,
    Nav,
    Paragraph,
    Row,
    Text,
    Widget,
    theme,
)
from crab_env.routing.play.editor.checking import Verdict
from crab_env.routing.play.editor.commands import KEYMAP, EditorCommand
from crab_env.routing.play.legend import key_cap
from crab_env.routing.render.frame import SIDE


def verdict_card(
    verdict: Verdict | None, share: float | None, check: Callable[[], object]
) -> Widget:
    """`share` is how much of its budget the solver has used, while it is at work."""
    if share is not None:
        body = Column(
            Paragraph(_("Looking for a way to win…"), theme.STRONG),
            Meter(share),
            Button("check", _("Stop looking"), check, theme.QUIET),
        )
    elif verdict:
        mark = "✓" if verdict.sound else "✗"
        said = Paragraph(f"{mark} {verdict.words}", theme.STRONG)
        body = Column(Box(said, theme.MINT if verdict.sound else theme.BLUSH))
    else:
        tip = _("The solver looks for the fewest signposts that win.")
        body = Column(Button("check", _("Check this level"), check, theme.GREEN, tip, tall=32))
    return Fixed(Card(body, pad=(10, 10)), SIDE)


def reminder(device: str, on_board: bool) -> Widget:
    """Of the controls on this kind of device."""
    keys = KEYMAP.key_labels
    tools = f"{keys[EditorCommand.PREVIOUS_TOOL]} {keys[EditorCommand.NEXT_TOOL]}"
    other_side = _("Buttons") if on_board else _("Beach")
    lines = [
        (_("Paint"), _("Left button"), keys[Nav.ACCEPT], "A"),
        (_("Erase"), _("Right button"), keys[EditorCommand.ERASE], "X"),
        (_("Turn"), "", keys[EditorCommand.TURN], "Y"),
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
