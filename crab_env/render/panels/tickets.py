"""What hangs under the top bar while it lasts: an order, a contract, a visitor, a warning."""

from functools import partial

from crab_env.kit.i18n import _
from crab_env.kit.ui.artwork import Artwork
from crab_env.kit.ui.colours import WHITE, Colour
from crab_env.kit.ui.text import Weight
from crab_env.kit.ui.widgets import (
    Card,
    Column,
    Fixed,
    Flow,
    Grow,
    Hot,
    Icon,
    Meter,
    Row,
    Text,
    Widget,
    theme,
)
from crab_env.kit.ui.widgets.theme import ALARM, AQUA, CORAL, DEEP, DEEP_WASH, MIST, Style
from crab_env.render.field.art import icons, ships
from crab_env.render.palette import INGOT
from crab_env.render.panels import pictures, words
from crab_env.render.panels.hud import Hud
from crab_env.render.panels.sea_card import conditions_of, emblems
from crab_env.sim import Game
from crab_env.sim.money import contracts, orders

NAME = Style(12.5, WHITE, Weight.BOLD)
TIME = Style(12, MIST)
TALL = 36  # units


def tickets(hud: Hud) -> Widget | None:
    game = hud.game
    shown = Flow(
        _notice(f"⚠ {hud.warning}", ALARM) if hud.warning else None,
        _sea(hud) if game.sea.conditions else None,
        _sail_on(hud) if game.expedition.offers and not hud.player else None,
        _debrief(hud) if hud.debriefs else None,
        _order(game) if game.order.on else None,
        _contract(game) if game.contract.accepted else None,
        _offer(hud) if game.contract.on_offer else None,
        _trader(hud) if game.trader.open else None,
        _shoo(hud, "octopus", _("Shoo the octopus")) if game.octopus.can_be_shooed else None,
        _shoo(hud, "eel", _("Shoo the eel")) if game.eel.on else None,
        _notice(_("Paused"), DEEP) if hud.clock.paused else None,
        gap=6,
    )
    return shown if shown.children else None


def _notice(message: str, fill: Colour) -> Widget:
    return Card(Text(message, NAME), fill, pad=(12, 9.5), radius=8)


def _sea(hud: Hud) -> Widget:
    conditions = hud.game.sea.conditions
    tip = "\n".join(_(condition.title) for condition, _strength in conditions_of(conditions))
    card = Card(emblems(conditions, 30), pad=(6, 3), radius=8)
    return Hot(card, "sea", tip, partial(hud.perform, "sea"))


def _sail_on(hud: Hud) -> Widget:
    tip = _("This site is done. Choose a perk and the next sea.")
    return hud.command_button(
        "new_site", _("Sail on"), tip, icon=ships.barge(), tone=theme.GOLD, tall=TALL
    )


def _debrief(hud: Hud) -> Widget:
    tip = _("Where the minutes went, and what to try next")
    return hud.command_button("debrief", _("Debrief"), tip, icon=icons.chart(), tall=TALL)


def _progress(key: str, icon: Artwork, tip: str, title: str, time: str, *meters: Widget) -> Widget:
    lines = Column(Row(Grow(Text(title, NAME)), Text(time, TIME)), *meters, gap=2)
    ticket = Row(Icon(icon, 24), Grow(lines), gap=6)
    return Hot(Card(ticket, DEEP, pad=(8, 6), radius=8), key, tip)


def _order(game: Game) -> Widget:
    order = game.order
    title = _("Order {sent}/{size}").format(sent=order.sent, size=order.size)
    tip = _(
        "Each ingot pays {premium:.0%} more while the ship waits. "
        "Fill the order for {bonus} and a star. Reputation: {stars}"
    ).format(
        premium=order.premium,
        bonus=words.money(orders.bonus(game)),
        stars=words.stars(order.reputation, orders.MOST_STARS),
    )
    meters = [Meter(order.sent / order.size, INGOT, DEEP_WASH, 4)]
    if order.racing:
        rival = order.rival_sent(game.clock.seconds)
        title = _("Order {sent}/{size}  Rival {rival}").format(
            sent=order.sent, size=order.size, rival=rival
        )
        meters.append(Meter(rival / order.size, CORAL, DEEP_WASH, 4))
    ticket = _progress(
        "order", ships.barge(), tip, title, words.countdown(game, order.ends_at), *meters
    )
    return Fixed(ticket, 246 if order.racing else 180)


def _contract(game: Game) -> Widget:
    contract = game.contract
    ticket = _progress(
        "contract",
        icons.scroll(),
        _("Fill it in time for {bonus}.").format(bonus=words.money(contracts.bonus(game))),
        _("Contract {sent}/{size}").format(sent=contract.sent, size=contract.size),
        words.countdown(game, contract.ends_at),
        Meter(contract.sent / contract.size, AQUA, DEEP_WASH, 4),
    )
    return Fixed(ticket, 210)


def _offer(hud: Hud) -> Widget:
    game = hud.game
    label = _("Accept contract · {time}").format(time=words.countdown(game, game.contract.ends_at))
    tip = hud.with_key(words.contract_terms(game), "contract")
    return hud.verb_button(
        "contract:accept", label, "offer", icon=icons.scroll(), tip=tip, tall=TALL
    )


def _trader(hud: Hud) -> Widget:
    trader = hud.game.trader
    label = _("Night market · {time}") if trader.night_market else _("Trader · {time}")
    return hud.command_button(
        "trader",
        label.format(time=words.countdown(hud.game, trader.closes_at)),
        _("See what is on offer"),
        icon=pictures.VISITORS["trader"],
        tall=TALL,
    )


def _shoo(hud: Hud, pest: str, label: str) -> Widget:
    tip = hud.with_key(_("Or click it"), "shoo")
    return hud.verb_button(
        f"shoo:{pest}", label, icon=pictures.VISITORS[pest], tip=tip, tone=theme.RED, tall=TALL
    )
