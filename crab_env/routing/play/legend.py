"""A reminder of the controls, for the corner of the screen."""

from collections.abc import Collection, Sequence
from typing import Final

from crab_env.kit.i18n import _, pgettext
from crab_env.kit.ui.colours import WHITE
from crab_env.kit.ui.keys import label
from crab_env.kit.ui.widgets import Box, Card, Column, Fixed, Grow, Paragraph, Row, Text, Widget
from crab_env.kit.ui.widgets.theme import DEEP, DEEP_WASH, LABEL, MIST, SMALL
from crab_env.kit.window.devices import MOUSE, Device
from crab_env.kit.window.keymap import Keymap
from crab_env.routing.play.beach_screen import KEYS
from crab_env.routing.play.commands import KEY_SETS
from crab_env.routing.render.frame import SIDE
from crab_env.routing.render.palette import Look
from crab_env.routing.render.pictures import seat_badge

ARROWS: Final = {"up": "↑", "left": "←", "down": "↓", "right": "→"}


def legend(
    seats: Sequence[tuple[int, Collection[Device]]],
    keymap: Keymap,
    look: Look,
    more: Sequence[tuple[str, str]] = (),
) -> Widget | None:
    """For each seat, the controls of the devices that move its cursor. One stands for all pads."""
    with_keys = [pair for pair in seats if set(KEYS.values()) & set(pair[1])]
    with_pads = [pair for pair in seats if pair not in with_keys]
    rows = [
        Row(seat_badge(seat, look, 18), Grow(_controls(devices, keymap, len(seats) == 1)), gap=7)
        for seat, devices in [*with_keys, *with_pads[:1]]
    ]
    if more:
        rows.append(
            Row(Fixed(Widget(), 18), Grow(Column(*(_line(n, [k]) for n, k in more), gap=3)), gap=7)
        )
    return Fixed(Card(Column(*rows, gap=8), DEEP, (9, 8)), SIDE) if rows else None


def _controls(devices: Collection[Device], keymap: Keymap, alone: bool) -> Widget:
    firsts = {command: each.keys[0] for command, each in keymap.bindings.items() if each.keys}
    labels = {command: ARROWS.get(key) or label(key) for command, key in firsts.items()}
    sets = [
        [labels.get(command, "") for command in KEY_SETS[number]]
        for number, device in KEYS.items()
        if device in devices
    ]
    if not sets:
        pull = _line(_("Pull up"), ["LB"]) if alone else None
        return Column(
            _line(pgettext("the cursor", "Move"), [_("D-pad")]),
            _line(pgettext("a signpost", "Point"), [*"YXAB"]),
            pull,
            gap=3,
        )
    # With both sets, one hand moves and the other points.
    first, last = sets[0], sets[-1]
    return Column(
        _line(pgettext("the cursor", "Move"), first[:4]),
        _line(pgettext("a signpost", "Point"), last[4:8] if any(last[4:8]) else first[8:9]),
        _line(_("Pull up"), first[9:]) if alone else None,
        Paragraph(_("Or click, and drag to aim."), SMALL.inked(MIST))
        if alone and MOUSE in devices
        else None,
        gap=3,
    )


def key_cap(key: str) -> Widget:
    return Box(Text(key, LABEL.inked(WHITE)), DEEP_WASH, (5, 1), 4)


def _line(name: str, keys: Sequence[str]) -> Widget:
    caps = [key_cap(key) for key in keys if key]
    return Row(Grow(Text(name, SMALL.inked(MIST))), *caps, gap=2)
