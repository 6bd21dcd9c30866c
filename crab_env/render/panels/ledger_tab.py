"""The Ledger's figures: what each stage can do, who covers it, and where the money went."""

from crab_env.kit.i18n import N_, _
from crab_env.kit.ui.colours import ACCENT, GOOD, INK, WARNING, Colour
from crab_env.kit.ui.widgets import (
    Box,
    Chart,
    Column,
    Fixed,
    Grow,
    Heading,
    Line,
    Meter,
    Paragraph,
    Row,
    Series,
    Table,
    Text,
    Widget,
    fact,
    heading,
    rule,
)
from crab_env.kit.ui.widgets.theme import ALARM, AMBER, BLUSH, BODY, SMALL, STRONG
from crab_env.render.crabs import role_colour
from crab_env.render.panels import words
from crab_env.render.panels.advisor import bottleneck_advice
from crab_env.render.panels.crew_tab import dot
from crab_env.render.panels.hud import Hud
from crab_env.sim import Game
from crab_env.sim.advice import Advice
from crab_env.sim.clock import TICKS_PER_MINUTE
from crab_env.sim.ledger import LINE, OVERHEADS, Stage
from crab_env.sim.roles import ROLES
from crab_env.sim.workday import Period

AMPLE_COVER = 2.0  # fills the meter
INCOME = {
    "from_sales": N_("Ingots"),
    "from_orders": N_("Order bonuses"),
    "from_contracts": N_("Contracts"),
    "from_pearls": N_("Pearls"),
    "from_chests": N_("Sunken chests"),
    "from_insurance": N_("Insurance payouts"),
}
OTHER_INCOME = {"from_ranks": N_("Rank bonuses"), "from_refunds": N_("Refunds")}
SPENDING = {
    "on_crew": N_("Hiring"),
    "on_upgrades": N_("Upgrades"),
    "on_research": N_("Research and gear"),
    "on_insurance": N_("Insurance premiums"),
}
COUNTS = {
    "ingots_sold": N_("Ingots sold"),
    "fine_sold": N_("Of those, fine"),
    "orders": N_("Orders posted"),
    "orders_filled": N_("Orders filled"),
    "orders_lost": N_("Orders lost to the lobsters"),
    "contracts_filled": N_("Contracts filled"),
    "headlines": N_("Headlines"),
    "bits_broken": N_("Bits snapped"),
    "cells_worn": N_("Cells worn out"),
    "legs_lost": N_("Legs lost"),
    "nodules_stolen": N_("Nodules the octopus took"),
}


def line(hud: Hud) -> Widget:
    game, advice = hud.game, Advice(hud.game)
    estimate = advice.estimate
    widest = max(estimate.capacities)
    stages = [
        _stage(hud, stage, rate / widest, f"{rate:.1f}", stage is estimate.bottleneck)
        for stage, rate in zip(LINE, estimate.capacities, strict=True)
    ]
    overheads = [
        _stage(hud, stage, cover / AMPLE_COVER, _percent(cover), stage is estimate.bottleneck)
        for stage, cover in zip(OVERHEADS, estimate.covers, strict=True)
    ]
    sold = game.riser.sales(game.clock.ticks, 1)
    return Column(
        heading(_("Capacity"), _("ingots a minute")),
        Column(*stages, gap=0),
        Box(fact(_("Sold in the last minute"), str(sold), STRONG), pad=(6, 0)),
        heading(_("Upkeep"), _("100% is enough")),
        Column(*overheads, gap=0),
        Paragraph(bottleneck_advice(game, advice), SMALL),
        heading(_("Coverage"), _("crabs on duty")),
        _coverage(hud),
        gap=5,
    )


def _percent(cover: float) -> str:
    return f"{cover:.0%}" if cover < 10 else "999%+"


def _stage(hud: Hud, stage: Stage, share: float, figure: str, bottleneck: bool) -> Widget:
    colour = ACCENT if stage.name == "riser" else role_colour(stage.role.name, hud.style)
    style = STRONG.inked(ALARM) if bottleneck else BODY
    row = Row(
        Fixed(Text(("▶ " if bottleneck else "") + _(stage.title), style), 106),
        Grow(Meter(share, WARNING if bottleneck else colour, tall=9)),
        Fixed(Text(figure, style, "midright"), 50),
        gap=4,
    )
    return Box(row, BLUSH if bottleneck else None, pad=(6, 2), radius=6)


def _coverage(hud: Hud) -> Widget:
    plan, crew = hud.game.workday, hud.game.crew
    gaps = {(words.period_name(gap.period), gap.role) for gap in plan.gaps(crew.counts())}

    def counts(period: Period) -> Line:
        name = words.period_name(period)
        cells = [
            Text(
                str(plan.coverage(role, crew.count(role), period)),
                STRONG.inked(ALARM) if (name, role) in gaps else BODY,
                "center",
            )
            for role in ROLES
        ]
        return Line([Text(name.capitalize(), SMALL), *cells])

    columns = [Heading(""), *(Heading("", 24) for role in ROLES)]
    marks = Line(["", *(dot(hud, role, 17) for role in ROLES)])
    return Table(columns, [marks, *map(counts, plan.periods())])


def money(hud: Hud) -> Widget:
    game, history = hud.game, hud.game.history
    minutes = (len(history.earned) - 1) * history.every / TICKS_PER_MINUTE

    def chart(title: str, now: str, values: list[float], colour: Colour) -> Widget:
        return Column(heading(title, now), Chart([Series(values, minutes, colour)], 84), gap=2)

    sold = game.riser.sales(game.clock.ticks, 1)
    return Column(
        chart(_("Lifetime earnings"), words.money(game.bank.earned), history.earned, GOOD),
        chart(_("Ingots a minute"), str(sold), _pace(game), AMBER),
        chart(_("Price"), f"{game.market.price:.1f}", history.price, ACCENT),
        chart(_("Crew"), str(len(game.crew.crabs)), history.crew, INK),
        _accounts(game),
    )


def _pace(game: Game) -> list[float]:
    """Sales over the minute before each sample."""
    sold, every = game.history.ingots_sold, game.history.every
    back = max(1, TICKS_PER_MINUTE // every)
    minutes = back * every / TICKS_PER_MINUTE
    return [(total - sold[max(0, i - back)]) / minutes for i, total in enumerate(sold)]


def _accounts(game: Game) -> Widget:
    def sums(names: dict[str, str], sign: int = 1) -> list[Widget]:
        return [fact(_(n), words.money(sign * getattr(game.tally, k))) for k, n in names.items()]

    return Column(
        heading(_("Accounts")),
        *sums(INCOME),
        rule(),
        fact(_("Lifetime earnings"), words.money(game.bank.earned), STRONG),
        *sums(OTHER_INCOME),
        *sums(SPENDING, -1),
        rule(),
        fact(_("In the bank"), words.money(game.bank.credits), STRONG),
        heading(_("Tally")),
        *(fact(_(name), f"{getattr(game.tally, key):,}") for key, name in COUNTS.items()),
        fact(_("Booms less gluts"), words.money(game.tally.news_credits)),
        gap=3,
    )
