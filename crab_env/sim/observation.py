"""What the screen tells a player, as numbers from 0 to 1. It says nothing about the future.

Each function is a section of the observation, and a version of the rules lists its sections. They
give their values at every step, and their names and scales once.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from crab_env.sim import den
from crab_env.sim.clock import TICKS_PER_DAY, TICKS_PER_MINUTE
from crab_env.sim.crew.crab import Task
from crab_env.sim.crew.mornings import ENOUGH_REST
from crab_env.sim.goods import GOODS
from crab_env.sim.ledger import LINE, OVERHEADS, STAGES, Estimate
from crab_env.sim.line import power
from crab_env.sim.line.layout import ANNEX_PLOTS, PLOT_GAP, PLOTS
from crab_env.sim.line.piles import BAR_ROOM, ORE_ROOM, STOCKPILE_ROOM, Pile
from crab_env.sim.money import contracts, orders, overclock, riser
from crab_env.sim.money.bank import TYCOON_EARNINGS
from crab_env.sim.readout import Readout
from crab_env.sim.research import TECHNOLOGIES, WORKER_UPGRADES
from crab_env.sim.roles import REPAIR, ROLES
from crab_env.sim.workday import SHIFTS

if TYPE_CHECKING:
    from crab_env.sim.game import Game


def verbs_taken(game: Game) -> int:
    """The revision of a section that only a verb can change."""
    return len(game.log)


def show_clock(game: Game, out: Readout) -> None:
    clock = game.clock
    out.figure("minutes", clock.minutes, 40)
    out.figure("minutes_left", float(out.limit - clock.ticks) / TICKS_PER_MINUTE, 40)
    out.figure("hours_since_dawn", float(clock.site_ticks % TICKS_PER_DAY) * 24 / TICKS_PER_DAY, 24)
    out.flag("night", clock.night)
    out.flag("odd_day", clock.day % 2 == 1)
    out.flag("festival", clock.festival)


def show_money(game: Game, out: Readout) -> None:
    out.figure("credits", game.bank.credits, 2500)
    out.figure("pocket_credits", game.bank.credits, 400)  # the same, at the scale of most prices
    out.figure("earned", game.bank.earned, TYCOON_EARNINGS)
    out.figure("rank", game.bank.rank.index, 5)
    out.figure("income", riser.income(game), 2500)
    out.figure("sales", game.riser.sales(game.clock.ticks, 1), 60)
    out.figure("price", game.market.price, 26)
    out.flag("price_rising", game.market.price > game.market.previous_price)
    out.figure("streak", riser.streak(game), riser.LONGEST_STREAK)
    out.figure("overclock_seconds", game.overclock.seconds, overclock.MOST_SECONDS)
    out.flag("overclock", game.overclock.on)
    out.figure("reserve", float(game.riser.reserve), riser.MOST_RESERVE)
    out.figure("fine_reserve", float(game.riser.fine_reserve), riser.MOST_RESERVE)
    out.flag("insured", game.bank.insured)


def show_crew(game: Game, out: Readout) -> None:
    crabs = game.crew.crabs
    out.figure("crew", len(crabs), den.ROOM[-1] + 1)  # a veteran may come on top
    out.figure("den_room", den.room(game) - len(crabs), den.ROOM[-1])
    out.flag("den_full", len(crabs) >= den.room(game))
    for role in ROLES:
        out.figure("crew", game.crew.count(role), den.ROOM[-1], role.name)
    for role in ROLES:
        apprentices = stuck = 0.0
        for crab in game.crew.of(role):
            apprentices += 1.0 if crab.apprentice else 0.0
            stuck += 1.0 if crab.backup or crab.partner is not None or crab.settled else 0.0
        out.figure("apprentices", apprentices, 8, role.name)
        out.figure("stuck", stuck, 8, role.name)

    battery = mood = asleep = tired = fresh = rested = flat = 0.0
    for crab in crabs:
        battery += crab.battery
        mood += crab.mood
        asleep += 1.0 if crab.asleep else 0.0
        tired += 1.0 if crab.tired else 0.0
        fresh += 1.0 if crab.fresh_until > game.clock.seconds else 0.0
        rested += min(1.0, crab.rest_today / ENOUGH_REST)
        flat += 1.0 if crab.flat else 0.0
    share = 1.0 / max(1, len(crabs))
    out.figure("mean_battery", battery * share, 1)
    out.figure("mean_mood", mood * share, 1)
    out.figure("mean_rest", rested * share, 1)
    out.figure("share_asleep", asleep * share, 1)
    out.figure("share_tired", tired * share, 1)
    out.figure("share_fresh", fresh * share, 1)
    out.figure("share_flat", flat * share, 1)
    out.figure("broken", len(game.crew.broken), 8)
    out.figure("limping", len(game.crew.limping), 8)
    fetching = False
    for crab in game.crew.of(REPAIR):
        fetching = fetching or crab.task is Task.TO_METAL
    out.flag("repair_needs_ingot", fetching)
    out.figure("decorations", len(game.den.decorations), 20)


def show_workday(game: Game, out: Readout) -> None:
    workday = game.workday
    for shift in SHIFTS:
        out.flag("shift", workday.shift is shift, shift.name)
    out.figure("custom", workday.custom.start, 23, "start")
    out.figure("custom", workday.custom.length, 12, "length")
    out.figure("custom", workday.custom.shifts, 2, "shifts")
    out.figure("custom", workday.custom.rest, 8, "rest")
    out.figure("custom", workday.custom.groups, 3, "groups")
    out.flag("night_scouts", workday.night_scouts)
    for role in ROLES:
        out.flag("gap", game.crew.first_gap is role, role.name)


def show_ledger(game: Game, out: Readout) -> None:
    estimate = Estimate(game)
    out.figure("mean_wear", estimate.mean_wear, 600)
    for index, stage in enumerate(LINE):
        out.figure("capacity", estimate.capacities[index], 120, stage.name)
    for index, stage in enumerate(OVERHEADS):
        out.figure("cover", estimate.covers[index], 4, stage.name)
    for stage in STAGES:
        out.flag("bottleneck", estimate.bottleneck is stage, stage.name)


def show_purchases(game: Game, out: Readout) -> None:
    for upgrade in game.rules.upgrades:
        out.figure("level", game.level(upgrade), len(upgrade.costs), upgrade.name)
    for technology in TECHNOLOGIES:
        out.flag("researched", game.knows(technology), technology.name)
    for gear in WORKER_UPGRADES:
        out.flag("equipped", game.has(gear), gear.name)


def show_plots(game: Game, out: Readout) -> None:
    layout = game.layout
    out.figure("plot", _plot(layout.den, PLOTS[0]), 6, "den")
    out.figure("plot", _plot(layout.workshop, PLOTS[0]), 6, "workshop")
    out.figure("plot", _plot(layout.ore_pile, PLOTS[0]), 6, "ore_pile")
    out.figure("plot", _plot(layout.crushing_yard, PLOTS[0]), 6, "crushing_yard")
    out.figure("plot", _plot(layout.bar_stack, PLOTS[0]), 6, "bar_stack")
    out.figure("plot", _plot(layout.stockpile, PLOTS[0]), 6, "stockpile")
    out.figure("plot", _plot(layout.collector, PLOTS[0]), 6, "collector")
    out.figure("plot", _plot(layout.annex_pile, ANNEX_PLOTS[0]), 2, "annex_pile")
    out.figure("plot", _plot(layout.annex_yard, ANNEX_PLOTS[0]), 2, "annex_yard")


def show_line(game: Game, out: Readout) -> None:
    out.figure("post", (game.post.x - power.LEFTMOST) / power.PIN_SPACING, power.PINS - 1)
    out.flag("post_pinned", game.post.pinned)
    out.figure("engine_charges", game.engine.charges, power.ENGINE_STORE)
    out.figure("flags", len(game.field.flags), 24)
    out.figure("nodules", len(game.field.nodules), 40)
    out.figure("conveyor", len(game.conveyor.nodules), 14)
    _pile("ore_pile", game.ore_pile, ORE_ROOM[-1], out)
    _pile("annex_pile", game.annex_pile, ORE_ROOM[-1], out)
    _pile("bar_stack", game.bar_stack, BAR_ROOM[-1], out)
    _pile("stockpile", game.stockpile, STOCKPILE_ROOM, out)
    out.figure("spare_bits", game.stores.spare_bits, 8)
    out.figure("spare_legs", game.stores.spare_legs, 8)
    out.figure("lucky_shells", game.stores.lucky_shells, 4)


def _pile(name: str, pile: Pile, room: int, out: Readout) -> None:
    out.figure("pile", float(pile.count), room, name)
    out.figure("fine", float(pile.fine), room, name)


def _plot(x: float, first: float) -> float:
    return (x - first) / PLOT_GAP


def show_surface(game: Game, out: Readout) -> None:
    now = game.clock.seconds
    order, contract = game.order, game.contract
    out.figure("reputation", order.reputation, orders.MOST_STARS)
    out.figure("order_seconds", order.seconds_left(now), orders.DEADLINE)
    out.figure("order_left", order.size - order.sent if order.on else 0, orders.LARGEST)
    rival_left = order.size - order.rival_sent(now) if order.on and order.racing else 0
    out.figure("rival_left", rival_left, orders.LARGEST)
    out.flag("contract_on_offer", contract.on_offer)
    out.figure("contract_seconds", contract.seconds_left(now), contracts.TERM_MINUTES * 60)
    out.figure("contract_left", contract.size - contract.sent if contract.on else 0, 500)
    out.flag("news", game.news.headline == "boom", "boom")
    out.flag("news", game.news.headline == "glut", "glut")
    out.figure("news_seconds", game.news.seconds_left(now), game.news.lasts)


def show_sea(game: Game, out: Readout) -> None:
    out.figure("tide", game.tide.level + 1.0, 2)
    out.flag("tide_rising", game.tide.rising)
    out.flag("storm_warning", game.storm.warned)
    out.flag("storm", game.storm.on)
    out.flag("surge", game.surge.on)
    out.flag("quake", game.quake.on)
    out.flag("chimney", game.chimney.on)
    out.flag("octopus", game.octopus.can_be_shooed)
    out.flag("eel", game.eel.on)
    out.figure("wreck_plates", game.wreck.plates, 10)
    out.flag("trader", game.trader.open)
    for good in GOODS:
        out.flag("offer", game.trader.open and good in game.trader.offers, good.name)
