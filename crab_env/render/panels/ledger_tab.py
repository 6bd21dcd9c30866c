"""The Ledger's figures: what each stage really did, who covers it, and where the money went."""

from dataclasses import dataclass
from itertools import pairwise

import pygame

from crab_env.diagnosis import Ledger, Reading
from crab_env.diagnosis.ledger import STAFFED, Upkeep
from crab_env.kit.i18n import N_, _, decimal, number, percent
from crab_env.kit.ui.colours import ACCENT, GOOD, INK, PAPER, WARNING, Colour, mix
from crab_env.kit.ui.widgets import (
    Box,
    Chart,
    Column,
    Fixed,
    Grow,
    Heading,
    Hot,
    Line,
    Meter,
    Paragraph,
    Pen,
    Row,
    Series,
    Table,
    Text,
    Widget,
    fact,
    heading,
    rule,
)
from crab_env.kit.ui.widgets.theme import (
    ALARM,
    AMBER,
    BLUSH,
    BODY,
    LABEL,
    MINT,
    RULE,
    SMALL,
    STRONG,
    Style,
)
from crab_env.render.crabs import role_colour
from crab_env.render.panels import coach_words, words
from crab_env.render.panels.crew_tab import dot
from crab_env.render.panels.hud import Hud
from crab_env.sim import Game, timesheet
from crab_env.sim.clock import TICKS_PER_MINUTE
from crab_env.sim.ledger import STAGES
from crab_env.sim.roles import ROLES
from crab_env.sim.workday import Period

WORTH_NAMING = 0.02  # of the income, that relieving a bottleneck must add
LOSSES_SHOWN = 3  # under a stage; its note has them all
STAGE_TITLES = {
    **{stage.name: stage.title for stage in STAGES},
    "engine": N_("The engine"),
    "rest": N_("Lack of rest"),
}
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
    ledger = hud.counsel.ledger
    widest = max(1.0, *(stage.possible for stage in ledger.stages))
    return Column(
        _bottleneck(ledger),
        heading(_("The last minute"), _("ingots: made / possible")),
        Column(*(_stage(hud, stage, widest) for stage in ledger.stages), gap=0),
        heading(_("Upkeep"), _("time spent busy")),
        Column(*(_upkeep(hud, upkeep) for upkeep in ledger.upkeep), gap=0),
        heading(_("Coverage"), _("crabs on duty")),
        _coverage(hud),
        gap=3,
    )


def _bottleneck(ledger: Ledger) -> Widget:
    if ledger.gain < WORTH_NAMING:
        return Box(
            Paragraph(_("The line is in balance: no one thing holds it back.")), MINT, (8, 4)
        )
    name = _(STAGE_TITLES[ledger.bottleneck])
    title = Text(_("Bottleneck: {stage}").format(stage=name), STRONG.inked(ALARM))
    gain = Text(_("{share:+.0%} income").format(share=ledger.gain), LABEL.inked(GOOD))
    relief = Paragraph(_(coach_words.RELIEFS[ledger.bottleneck]), SMALL)
    return Box(Column(Row(Grow(title), gain), relief, gap=-1), BLUSH, pad=(8, 4))


class _Losses(Text):
    """As many as fit the line, the largest first."""

    def __init__(self, losses: list[str]) -> None:
        super().__init__("", Style(11, SMALL.colour), "midright")
        self._lines = [" · ".join(losses[:count]) for count in range(len(losses), 0, -1)]

    def draw(self, pen: Pen, rect: pygame.Rect) -> None:
        for line in self._lines:
            self.words = line
            if self.width(pen) <= rect.width:
                break
        super().draw(pen, rect)


def _stage(hud: Hud, stage: Reading, widest: float) -> Widget:
    colour = _colour(hud, stage.name)
    told = [each for each in stage.lost if each.ingots >= 0.5]
    losses = [f"{coach_words.cause_name(each.cause)} −{round(each.ingots)}" for each in told]
    trouble = sum(each.ingots for each in stage.lost if each.cause in timesheet.LOSSES)
    bar = _Bar(stage.did / widest, trouble / widest, stage.possible / widest, colour)
    figure = f"{round(stage.did)} / {round(stage.possible)}"
    if stage.name == "hauler" and not hud.game.crew.count(STAFFED[stage.name]):
        losses = [_("No haulers: idle crabs do the carrying")]
    rest = _Losses(losses[:LOSSES_SHOWN])
    row = _row(hud, stage.name, bar, figure, rest)
    return Hot(row, f"stage:{stage.name}", "\n".join(losses), focusable=False)


def _upkeep(hud: Hud, upkeep: Upkeep) -> Widget:
    meter = Meter(upkeep.busy, _colour(hud, upkeep.name), tall=9)
    cost = None
    if upkeep.lost >= 0.01:
        lost = _("falling behind costs {share:.0%} of the pace").format(share=upkeep.lost)
        cost = Text(lost, Style(11, ALARM), "midright")
    return _row(hud, upkeep.name, meter, percent(upkeep.busy), cost)


def _colour(hud: Hud, stage: str) -> Colour:
    return role_colour(STAFFED[stage].name, hud.style) if stage in STAFFED else ACCENT


def _row(hud: Hud, stage: str, bar: Widget, figure: str, note: Widget | None) -> Widget:
    ledger = hud.counsel.ledger
    named = stage == ledger.bottleneck and ledger.gain >= WORTH_NAMING
    style = STRONG.inked(ALARM) if named else BODY
    row = Row(
        Fixed(Text("▶ " * named + _(STAGE_TITLES[stage]), style), 108),
        Grow(bar),
        Fixed(Text(figure, style, "midright"), 68),
        gap=4,
    )
    return Box(Column(row, note, gap=-3), BLUSH if named else None, pad=(6, 1), radius=6)


@dataclass
class _Bar(Widget):
    """What a stage did, then in red what the crew's troubles took, on a track of what it could."""

    did: float
    trouble: float
    possible: float
    colour: Colour

    def measure(self, pen: Pen, width: int) -> int:
        return pen.px(9)

    def draw(self, pen: Pen, rect: pygame.Rect) -> None:
        for share, colour in (
            (self.possible, RULE),
            (self.did + self.trouble, mix(WARNING, PAPER, 0.45)),
            (self.did, self.colour),
        ):
            if share > 0:
                width = max(rect.height, round(rect.width * min(1.0, share)))
                pen.box(rect.move_to(width=width), colour, 9)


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
        return Line([Text(name, SMALL), *cells])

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
        chart(_("Price"), decimal(game.market.price), history.price, ACCENT),
        chart(_("Crew"), str(len(game.crew.crabs)), history.crew, INK),
        _accounts(game),
    )


def _pace(game: Game) -> list[float]:
    """Sales over the minute before each sample."""
    sold, every = game.history.ingots_sold, game.history.every
    back = max(1, TICKS_PER_MINUTE // every)
    minutes = back * every / TICKS_PER_MINUTE
    # The count starts again at each site of an expedition.
    sales = [max(0, now - before) for before, now in pairwise([*sold[:1], *sold])]
    return [sum(sales[max(0, i + 1 - back) : i + 1]) / minutes for i in range(len(sales))]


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
        *(fact(_(name), number(getattr(game.tally, key))) for key, name in COUNTS.items()),
        fact(_("Booms less gluts"), words.money(game.tally.news_credits)),
        gap=3,
    )
