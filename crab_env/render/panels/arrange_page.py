"""The Build tab's arrange mode: the plots and the post, as a list to go with the field's tiles."""

from collections.abc import Sequence

from crab_env.kit.i18n import _
from crab_env.kit.ui.widgets import (
    Box,
    Column,
    Fixed,
    Grow,
    Icon,
    Paragraph,
    Row,
    Text,
    Widget,
    heading,
    theme,
)
from crab_env.kit.ui.widgets.theme import BODY, CREAM, SMALL, STRONG
from crab_env.render.panels import pictures, words
from crab_env.render.panels.hud import Hud
from crab_env.sim.line import power
from crab_env.sim.upgrades import ANNEX


def nearest_pin(x: float) -> int:
    return min(range(power.PINS), key=lambda pin: abs(power.pin_x(pin) - x))


def arrange(hud: Hud) -> Widget:
    layout = hud.game.layout
    how = _(
        "Click a building or the post on the field, then its new place, or use the arrows. "
        "Moving is free, and shorter walks make a faster line."
    )
    annex = [heading(_("Annex")), *_plots(hud, layout.annex_plots)]
    return Column(
        Paragraph(how, SMALL),
        heading(_("Plots"), _("from the field to the lava")),
        *_plots(hud, layout.plots),
        *(annex if hud.game.level(ANNEX) else []),
        heading(_("Post"), _("pinned") if hud.game.post.pinned else _("follows the crew")),
        _post(hud),
        gap=3,
    )


def _plots(hud: Hud, plots: Sequence[str]) -> list[Widget]:
    rows: list[Widget] = []
    for plot, building in enumerate(plots):
        number = Fixed(Text(str(plot + 1), SMALL, "center"), 14)
        if not building:
            rows.append(Box(Row(number, Text(_("Spare"), SMALL)), pad=(4, 6)))
            continue
        left, right = max(0, plot - 1), min(len(plots) - 1, plot + 1)
        verbs = f"move:{building}:{left}", f"move:{building}:{right}"
        rows.append(_movable(hud, building, number, *verbs))
    return rows


def _post(hud: Hud) -> Widget:
    pin = nearest_pin(hud.game.post.home)
    left, right = max(0, pin - 1), min(power.PINS - 1, pin + 1)
    tip = _("Let the energy bots drag it to wherever the crew is.")
    free = hud.verb_button("post:free", _("Free it"), tip=tip, tone=theme.QUIET, tall=26)
    return _movable(hud, "post", None, f"post:{left}", f"post:{right}", free)


def _movable(
    hud: Hud, name: str, number: Widget | None, left: str, right: str, extra: Widget | None = None
) -> Widget:
    title, _use = words.BUILDINGS[name]
    held = hud.held == name
    look = {"tone": theme.QUIET, "wide": 32, "tall": 26, "size": 10}
    row = Row(
        number,
        Icon(pictures.BUILDINGS[name], 26),
        Grow(Text(_(title), STRONG if held else BODY)),
        extra,
        hud.verb_button(left, "◀", f"{name}:left", **look),
        hud.verb_button(right, "▶", f"{name}:right", **look),
        gap=4,
    )
    return Box(row, CREAM if held else None, pad=(4, 1))
