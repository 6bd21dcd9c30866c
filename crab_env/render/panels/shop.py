"""Things bought with credits: the Build tab's upgrades, and the Tech tab."""

from collections.abc import Sequence

from crab_env.kit.i18n import N_, _, pgettext
from crab_env.kit.ui.colours import ACCENT, GOOD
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
)
from crab_env.kit.ui.widgets.theme import ALARM, LABEL, SMALL, STRONG, WASH, Style
from crab_env.render.panels import pictures
from crab_env.render.panels.coach_box import preview_text
from crab_env.render.panels.crew_tab import dot, needed_tag
from crab_env.render.panels.hud import Hud
from crab_env.sim import den
from crab_env.sim.clock import TICKS_PER_MINUTE
from crab_env.sim.line.piles import ORE_ROOM
from crab_env.sim.line.power import ENGINE_RATE
from crab_env.sim.money.riser import INTERVAL_TICKS
from crab_env.sim.research import TECHNOLOGIES, WORKER_UPGRADES, Technology, WorkerUpgrade
from crab_env.sim.upgrades import ENGINE, YARD, Upgrade

# Where the next level can be put in figures: the words, and the figure at each level.
STEPS: dict[str, tuple[str, Sequence[float]]] = {
    "den": (N_("Room for crabs: {next}, not {now}."), den.ROOM),
    "engine": (N_("Charges a minute: {next}, not {now}."), ENGINE_RATE),
    "yard": (N_("Room for nodules: {next}, not {now}."), ORE_ROOM),
    "riser": (
        N_("Ingots sold a minute: {next}, not {now}."),
        [TICKS_PER_MINUTE // ticks for ticks in INTERVAL_TICKS],
    ),
}
ICON = 30  # units


def item(
    icon: Widget, title: Widget, effect: str, button: Widget, outlook: Widget | None = None
) -> Widget:
    """One thing on sale."""
    offer = Row(Grow(Column(title, Paragraph(effect, SMALL), gap=-1)), button)
    return Row(icon, Grow(Column(offer, outlook, gap=-1)))


def _owned(words: str) -> Widget:
    return Fixed(Text(f"✓ {words}", LABEL.inked(GOOD), "center"), 66)


def _price_tag(price: int, usual: int) -> Widget | None:
    """How this sea's price stands to the home sea's."""
    if price < usual:
        return Text(_("{share:.0%} off").format(share=1 - price / usual), LABEL.inked(GOOD))
    return Text(pgettext("a price", "dear"), LABEL.inked(ALARM)) if price > usual else None


def upgrades(hud: Hud) -> Widget:
    return Column(*(_upgrade(hud, each) for each in hud.game.rules.upgrades), gap=7)


def _outlook(hud: Hud, verb: str) -> Widget:
    return Row(Grow(preview_text(hud, verb)), needed_tag(hud, verb), gap=4)


def _upgrade(hud: Hud, upgrade: Upgrade) -> Widget:
    level, levels = hud.game.level(upgrade), len(upgrade.costs)
    effect = _(upgrade.effect)
    if upgrade.name in STEPS and level < levels:
        message, figures = STEPS[upgrade.name]
        factor = hud.game.sea.engine_rate if upgrade is ENGINE else 1
        now, then = (round(figure * factor) for figure in figures[level : level + 2])
        if upgrade is YARD:
            now = int(hud.game.ore_pile.room)  # a sea may have shrunk it
        effect = _(message).format(now=now, next=then)
    pips = Text("●" * level + "○" * (levels - level), Style(8, ACCENT)) if levels > 1 else None
    button = hud.buy_button(f"build:{upgrade.name}")
    price = hud.cost(f"build:{upgrade.name}")
    tag = _price_tag(price, upgrade.costs[level]) if level < levels else None
    return item(
        Icon(pictures.PURCHASES[upgrade.name], ICON),
        Row(Text(_(upgrade.title), STRONG), pips, tag, gap=6),
        effect,
        button if level < levels else _owned(_("Built")),
        _outlook(hud, f"build:{upgrade.name}") if level < levels else None,
    )


def tech(hud: Hud) -> Widget:
    return Column(*(_technology(hud, technology) for technology in TECHNOLOGIES), gap=12)


def _technology(hud: Hud, technology: Technology) -> Widget:
    button = hud.buy_button(f"research:{technology.name}", tip=_("Unlocks the gear below."))
    tag = _price_tag(hud.cost(f"research:{technology.name}"), technology.cost)
    ends = [tag, button]
    outlook: Widget | None = _outlook(hud, f"research:{technology.name}")
    if hud.game.knows(technology):
        ends, outlook = [Box(_owned(_("Known")), pad=(0, 6))], None
    elif technology.name in hud.game.sea.closed:
        ends, outlook = [Box(Text(_("Closed in this sea"), LABEL.inked(ALARM)), pad=(4, 6))], None
    name = Row(Grow(Text(_(technology.title), Style(15, weight=STRONG.weight))), *ends)
    title = Row(Icon(pictures.PURCHASES[technology.name], 28), Grow(Column(name, outlook, gap=0)))
    gear = (_gear(hud, each) for each in WORKER_UPGRADES if each.needs is technology)
    return Column(Box(title, WASH, (6, 4)), Box(Column(*gear, gap=5), pad=(6, 0)), gap=5)


def _gear(hud: Hud, gear: WorkerUpgrade) -> Widget:
    style = STRONG if hud.game.knows(gear.needs) else STRONG.inked(SMALL.colour)
    tip = _("{role}: fits them all, now and to come.").format(role=_(gear.role.title))
    return item(
        dot(hud, gear.role, 20),
        Text(_(gear.title), style),
        _(gear.effect),
        _owned(_("Fitted"))
        if hud.game.has(gear)
        else hud.buy_button(f"equip:{gear.name}", tip=tip),
        None if hud.game.has(gear) else _outlook(hud, f"equip:{gear.name}"),
    )
