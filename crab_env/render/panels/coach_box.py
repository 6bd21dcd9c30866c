"""The head of the sheet: the coach's one tip with its gold button, and one line of the Ledger."""

from functools import partial

from crab_env.diagnosis import Reason, Tip
from crab_env.diagnosis.previews import SLIGHT
from crab_env.kit.i18n import _
from crab_env.kit.ui.colours import ACCENT, GOOD
from crab_env.kit.ui.widgets import (
    Box,
    Button,
    Column,
    Grow,
    Hot,
    Icon,
    Paragraph,
    Pen,
    Picture,
    Row,
    Text,
    Widget,
    theme,
)
from crab_env.kit.ui.widgets.theme import (
    ALARM,
    BLUSH,
    BODY,
    CREAM,
    LABEL,
    SMALL,
    STRONG,
    WASH,
    Style,
)
from crab_env.render.crabs import role_portrait
from crab_env.render.field.art import icons
from crab_env.render.panels import coach_words, pictures, words
from crab_env.render.panels.counsel import aim_of
from crab_env.render.panels.hud import Hud, SheetPage
from crab_env.sim.clock import TICKS_PER_MINUTE

OUTLOOK = Style(11.5, SMALL.colour)
PICTURE = 30  # units
COLLAPSE = 0.5  # of what is possible; selling less is shown in red
WARM_UP = 2 * TICKS_PER_MINUTE  # in which the first ingots are still on their way
PICTURES = {
    "build": pictures.PURCHASES,
    "research": pictures.PURCHASES,
    "move": pictures.BUILDINGS,
    "trade": pictures.GOODS,
    "shoo": pictures.VISITORS,
}
EMBLEMS = {
    "shift": pictures.BUILDINGS["den"],
    "custom": pictures.BUILDINGS["den"],
    "night_scouts": pictures.BUILDINGS["den"],
    "post": pictures.BUILDINGS["post"],
    "reserve": pictures.BUILDINGS["stockpile"],
    "fine_reserve": pictures.BUILDINGS["stockpile"],
    "overclock": icons.bolt(),
    "contract": icons.scroll(),
    "equip": icons.gears(),
}


class _Lines(Paragraph):
    """It takes two lines at least, so that the buttons under it stay put."""

    def measure(self, pen: Pen, width: int) -> int:
        return max(2 * pen.line_height(self.style), super().measure(pen, width))


def verb_picture(hud: Hud, verb: str, size: float = PICTURE) -> Widget:
    kind, name, *_rest = *verb.split(":"), ""
    if kind in ("hire", "apprentice", "retire"):
        return Picture(partial(role_portrait, name, style=hud.style), size, size)
    return Icon(PICTURES.get(kind, {}).get(name) or EMBLEMS.get(kind, icons.compass()), size)


def coach_box(hud: Hud) -> Widget:
    tip = hud.counsel.tip
    who = Row(Text(_("The coach"), LABEL.inked(ACCENT)), Grow(Text(_gain(tip), LABEL.inked(GOOD))))
    title = Column(who, Text(coach_words.tip_title(tip), STRONG), gap=-2)
    head = Row(verb_picture(hud, aim_of(tip)), Grow(title), _gold_button(hud), gap=6)
    reason = _Lines(coach_words.tip_reason(tip), SMALL.inked(BODY.colour))
    return Box(Column(head, reason, gap=1), WASH if tip.verb == "wait" else CREAM, pad=(8, 4))


def _gain(tip: Tip) -> str:
    return _("{share:+.0%} income").format(share=tip.share) if tip.share >= SLIGHT else ""


def _gold_button(hud: Hud) -> Widget | None:
    """While the coach saves up, it fills as the credits come in."""
    verb = aim_of(hud.counsel.tip)
    if verb == "wait":
        return None
    price, saving = hud.cost(verb), hud.counsel.tip.reason is Reason.SAVE
    return Button(
        "coach",
        words.money(price) if price > 0 else _("Do it"),
        hud.follow_coach,
        theme.GOLD,
        hud.with_key(_("Do as the coach says"), "coach"),
        hud.refusal(verb) or (_("The coach is saving up.") if saving else ""),
        progress=hud.game.bank.credits / price if price > 0 else 0.0,
        wide=66 if price > 0 else 0,
    )


def ledger_line(hud: Hud) -> Widget:
    ledger, clock = hud.counsel.ledger, hud.game.clock
    if clock.site_began and clock.site_ticks < TICKS_PER_MINUTE:  # it was another site's minute
        ledger = ledger._replace(possible=0.0)
    collapsed = ledger.sold < COLLAPSE * ledger.possible and clock.site_ticks > WARM_UP
    line = Paragraph(coach_words.ledger_line(ledger), LABEL.inked(ALARM) if collapsed else LABEL)
    note = _("Ingots in the last minute, and where the rest went. Click for the Ledger.")
    box = Box(line, BLUSH if collapsed else None, pad=(8, 1), radius=6)
    return Hot(box, "ledger line", note, partial(hud.turn_to, SheetPage.LINE))


def preview_text(hud: Hud, verb: str) -> Widget:
    """A verb's likely gain and payback. Its room is kept while that is worked out."""
    preview = hud.counsel.preview(verb)
    if preview is None:
        return Text("", OUTLOOK)
    tip = hud.counsel.tip
    if hud.is_needed(verb) and tip.share >= SLIGHT and preview.share < SLIGHT:
        # It pays only with the rest of the coach's plan, whose figure this is.
        return Text(_gain(tip), OUTLOOK.inked(GOOD))
    dull = coach_words.is_slight(preview) or coach_words.is_slow(preview)
    colour = SMALL.colour if dull else GOOD if preview.gain > 0 else ALARM
    return Text(coach_words.preview_words(preview), OUTLOOK.inked(colour))
