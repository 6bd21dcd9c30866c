"""The Build tab's deals: the trader, the contract and the insurance."""

from crab_env.kit.i18n import _, ngettext, pgettext
from crab_env.kit.ui.widgets import (
    Column,
    Grow,
    Icon,
    Meter,
    Paragraph,
    Row,
    Text,
    Widget,
    fact,
    heading,
    theme,
)
from crab_env.kit.ui.widgets.theme import SMALL, STRONG
from crab_env.render.field.art import metal
from crab_env.render.panels import pictures, words
from crab_env.render.panels.hud import Hud
from crab_env.render.panels.shop import ICON, item
from crab_env.sim.goods import Good
from crab_env.sim.money import contracts, insurance, orders


def deals(hud: Hud) -> Widget:
    return Column(_trader(hud), _contract(hud), _insurance(hud), gap=14)


def _trader(hud: Hud) -> Widget:
    game, trader = hud.game, hud.game.trader
    if not trader.open:
        away = _("A hermit crab calls every few minutes, and swaps goods for bars and ingots.")
        return Column(
            heading(_("Trader"), pgettext("the trader is", "away")), Paragraph(away, SMALL), gap=4
        )
    title = _("Night market") if trader.night_market else _("Trader")
    stock = _("Your bars: {bars}. Your ingots: {ingots}.").format(
        bars=game.bar_stack.count, ingots=game.stockpile.count
    )
    return Column(
        heading(title, words.countdown(game, trader.closes_at)),
        *(_offer(hud, good) for good in trader.offers),
        Text(stock if trader.offers else _("Sold out."), SMALL),
        gap=6,
    )


def _offer(hud: Hud, good: Good) -> Widget:
    price = str(good.bars or good.ingots)
    tip = (
        _("Paid in bars, off the stack.") if good.bars else _("Paid in ingots, off the stockpile.")
    )
    button = hud.verb_button(
        f"trade:{good.name}",
        price,
        icon=metal.bar(False) if good.bars else metal.ingot(False),
        tip=tip,
        wide=66,
    )
    return item(
        Icon(pictures.GOODS[good.name], ICON), Text(_(good.title), STRONG), _(good.effect), button
    )


def _contract(hud: Hud) -> Widget:
    game, contract = hud.game, hud.game.contract
    reputation = fact(_("Reputation"), words.stars(game.order.reputation, orders.MOST_STARS))
    if not contract.on:
        idle = _("Now and then the surface offers a bonus for many ingots within three days.")
        return Column(
            heading(_("Contract"), pgettext("no contract", "none")),
            Paragraph(idle, SMALL),
            reputation,
            gap=4,
        )
    count = round(contracts.pace(game) * contracts.TERM_MINUTES)
    pace = ngettext("{count} ingot", "{count} ingots", count).format(count=count)
    answers = Row(
        Grow(hud.verb_button("contract:accept", _("Accept"))),
        Grow(hud.verb_button("contract:decline", _("Decline"), tone=theme.QUIET)),
    )
    return Column(
        heading(_("Contract"), words.countdown(game, contract.ends_at)),
        Paragraph(words.contract_terms(game)),
        fact(_("Sent"), f"{contract.sent} / {contract.size}")
        if contract.accepted
        else fact(_("Three days at this pace"), pace),
        Meter(contract.sent / contract.size) if contract.accepted else answers,
        reputation,
        gap=5,
    )


def _insurance(hud: Hud) -> Widget:
    game, insured = hud.game, hud.game.bank.insured
    terms = _(
        "{premium} now and at each dawn. It pays {nodule} for a stolen or buried nodule, "
        "and {flag} for a buried flag."
    ).format(
        premium=words.money(insurance.PREMIUM),
        nodule=words.money(insurance.FOR_A_NODULE),
        flag=words.money(insurance.FOR_A_FLAG),
    )
    switch = hud.verb_button(
        "insure:off" if insured else "insure",
        pgettext("the insurance", "Cancel") if insured else _("Insure"),
        "insure",
        tone=theme.QUIET if insured else theme.PRIMARY,
        wide=66,
    )
    paid = f"{words.money(game.tally.on_insurance)} / {words.money(game.tally.from_insurance)}"
    return Column(
        heading(_("Insurance"), _("insured") if insured else _("not insured")),
        Row(Grow(Paragraph(terms, SMALL)), switch),
        fact(_("Premiums / payouts"), paid),
        gap=4,
    )
