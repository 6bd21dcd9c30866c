"""The Build tab's arrange mode: the plots and the post, as a list to go with the field's tiles."""

from collections.abc import Sequence
from dataclasses import replace

from crab_env.kit.i18n import _, percent, pgettext
from crab_env.kit.ui.colours import GOOD
from crab_env.kit.ui.widgets import (
    Box,
    Column,
    Fixed,
    Grow,
    Icon,
    Paragraph,
    Row,
    Tall,
    Text,
    Widget,
    heading,
    theme,
)
from crab_env.kit.ui.widgets.theme import ALARM, BODY, CREAM, SMALL, STRONG, WASH
from crab_env.render.panels import pictures, words
from crab_env.render.panels.coach_box import preview_text
from crab_env.render.panels.hud import Hud
from crab_env.render.panels.verb_words import verb_title
from crab_env.sim import Game
from crab_env.sim.line import power
from crab_env.sim.upgrades import ANNEX


def nearest_pin(x: float) -> int:
    return min(range(power.PINS), key=lambda pin: abs(power.pin_x(pin) - x))


def arrange(hud: Hud) -> Widget:
    layout = hud.game.layout
    annex = [heading(_("Annex")), *_plots(hud, layout.annex_plots)]
    return Column(
        Tall(_pondered(hud), 48),
        heading(_("Plots"), _("from the field to the lava")),
        *_plots(hud, layout.plots),
        *(annex if hud.game.level(ANNEX) else []),
        heading(_("Refuel post"), _("pinned") if hud.game.post.pinned else _("follows the crew")),
        _post(hud),
        gap=3,
    )


def _pondered(hud: Hud) -> Widget:
    if hud.pondered:
        move = Column(
            Text(verb_title(hud.pondered), STRONG), preview_text(hud, hud.pondered), gap=0
        )
        return Box(move, WASH, pad=(8, 6))
    how = _(
        "Moving is free, and short walks are quick. "
        "Use the arrows, or drag a building on the field."
    )
    return Paragraph(how, SMALL)


def arrow_verbs(game: Game) -> dict[str, str]:
    """The verb of each arrow, by its key."""
    verbs = {}
    pin, layout = nearest_pin(game.post.home), game.layout
    for way, step in (("left", -1), ("right", 1)):
        verbs[f"post:{way}"] = f"post:{min(max(0, pin + step), power.PINS - 1)}"
        for plots in (layout.plots, layout.annex_plots):
            for plot, name in enumerate(plots):
                verbs[f"{name}:{way}"] = f"move:{name}:{min(max(0, plot + step), len(plots) - 1)}"
    return verbs


def pondered_move(hud: Hud, key: str | None) -> str:
    """The move that a click on the field would make, or the control with this key."""
    hover, verb = hud.view.hover, arrow_verbs(hud.game).get(key or "", "")
    if hud.held and hover and hover.kind in ("plot", "pin"):
        verb = f"post:{hover.number}" if hover.kind == "pin" else f"move:{hud.held}:{hover.number}"
    elif key == "coach" and hud.counsel.tip.verb.startswith(("move:", "post:")):
        verb = hud.counsel.tip.verb
    return verb if verb and hud.game.refusal(verb) is None else ""


def _plots(hud: Hud, plots: Sequence[str]) -> list[Widget]:
    rows: list[Widget] = []
    for plot, building in enumerate(plots):
        number = Fixed(Text(str(plot + 1), SMALL, "center"), 14)
        if not building:
            rows.append(
                Box(Row(number, Text(pgettext("an empty plot", "Spare"), SMALL)), pad=(4, 6))
            )
            continue
        rows.append(_movable(hud, building, number))
    return rows


def _post(hud: Hud) -> Widget:
    tip = _("Let the energy bots drag it to wherever the crew is.")
    free = hud.verb_button("post:free", _("Free it"), tip=tip, tone=theme.QUIET, tall=26)
    return _movable(hud, "post", None, free)


def _arrow(hud: Hud, key: str, label: str) -> Widget:
    """It bears the share of the income that its move would gain or lose, if that is anything."""
    verb = arrow_verbs(hud.game)[key]
    preview = None if hud.game.refusal(verb) else hud.counsel.preview(verb)
    change, tone = "", theme.QUIET
    if preview and not preview.slight:
        change = percent(preview.share, signed=True)
        tone = replace(tone, ink=GOOD if preview.share > 0 else ALARM)
    label = label.format(change=change).strip()
    return hud.verb_button(verb, label, key, tone=tone, wide=54, tall=26, size=10.5)


def _movable(hud: Hud, name: str, number: Widget | None, extra: Widget | None = None) -> Widget:
    title, _use = words.BUILDINGS[name]
    held = hud.held == name
    row = Row(
        number,
        Icon(pictures.BUILDINGS[name], 26),
        Grow(Text(_(title), STRONG if held else BODY)),
        extra,
        _arrow(hud, f"{name}:left", "◀ {change}"),
        _arrow(hud, f"{name}:right", "{change} ▶"),
        gap=4,
    )
    return Box(row, CREAM if held else None, pad=(4, 1))
