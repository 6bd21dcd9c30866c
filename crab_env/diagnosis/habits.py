"""The coach's advice that costs nothing: rest, overclock, the reserves and visitors."""

from __future__ import annotations

from collections.abc import Iterator

from crab_env.diagnosis.line import Line
from crab_env.diagnosis.model import forecast
from crab_env.diagnosis.rota import NAP_HOURS, SECONDS_AN_HOUR, is_day_half
from crab_env.diagnosis.tip import Reason, Tip
from crab_env.sim import Game
from crab_env.sim.clock import DAWN, EVENING, TICKS_PER_HOUR
from crab_env.sim.crew.crab import Task
from crab_env.sim.money import contracts
from crab_env.sim.money.orders import Order
from crab_env.sim.money.riser import MOST_RESERVE
from crab_env.sim.roles import REPAIR
from crab_env.sim.workday import ALL_HANDS, CUSTOM

LAST_PUSH = 35.0  # seconds from the goal, in which sleep cannot pay
WEARY, WORN_OUT = 220.0, 400.0  # the crew's mean wear: for a short day, and for no overclock
WORTH_SPENDING = 3.0  # seconds of overclock
CHARGED = 0.4  # the crew's mean battery
FIRST_SHIP = Order().due  # seconds; it comes at the same time in every world
BEFORE_THE_SHIP = 50.0
FAIR_PRICE = 12.0
TIME_TO_SELL = 150.0  # seconds from the goal, in which the price may not come back
BEFORE_A_RUSH = 100.0  # when the goal is the first ship's order
GOODS = ("gear", "shell", "map", "bits")  # those that are always worth their metal


def rest(game: Game, left: float) -> Iterator[Tip]:
    """All hands by day, and naps at night."""
    notice = game.rules.workday_needs_notice and game.clock.site_ticks >= TICKS_PER_HOUR
    wait = (EVENING - game.clock.time_of_day) % (EVENING - DAWN) * SECONDS_AN_HOUR * notice
    if game.goal.stat == "happy_seconds" and game.won_at is None:
        yield Tip(Reason.HAPPY_HOURS, "shift:eight_hour")
    elif left < wait + LAST_PUSH:
        yield Tip(Reason.LAST_PUSH, "shift:all_hands", seconds=left)
    elif is_day_half(game) == notice:  # what is set now is for the night
        if not nap_settings(game):
            yield Tip(Reason.NAPS_TONIGHT, "shift:custom")
    elif _mean_wear(game) > WEARY and (notice or game.workday.shift is CUSTOM):
        yield Tip(Reason.SHORT_DAY, "shift:eight_hour")
    elif notice or game.workday.shift is CUSTOM or game.clock.hour == DAWN:
        yield Tip(Reason.ALL_HANDS_BY_DAY, "shift:all_hands")
    if _mean_wear(game) > WEARY:  # it can wait for a spare moment no longer
        yield from set_up_naps(game, left)


def _mean_wear(game: Game) -> float:
    return sum(crab.wear for crab in game.crew.crabs) / max(1, len(game.crew.crabs))


def set_up_naps(game: Game, left: float) -> Iterator[Tip]:
    verbs = nap_settings(game)
    if verbs and left > 3 * LAST_PUSH and game.goal.stat != "happy_seconds":
        if game.next_workday.shift is CUSTOM:  # or the crew would keep half-set hours
            verbs.insert(0, f"shift:{ALL_HANDS.name}")
        yield Tip(Reason.SET_UP_NAPS, verbs[0], tuple(verbs[1:]))


def nap_settings(game: Game) -> list[str]:
    """The verbs that would turn the custom workday into naps."""
    workday = game.next_workday
    verbs = ["night_scouts:off"] if workday.night_scouts else []
    for setting, wanted in NAP_HOURS.items():
        steps = wanted - getattr(workday.custom, setting)
        verbs += [f"custom:{setting}:{'up' if steps > 0 else 'down'}"] * abs(steps)
    return verbs


def overclock(game: Game, left: float) -> Iterator[Tip]:
    crabs, banked = game.crew.crabs, game.overclock.seconds
    if 2 * sum(not crab.on_duty for crab in crabs) > len(crabs):
        yield Tip(Reason.SAVE_OVERCLOCK, "overclock:off")
    elif banked >= min(WORTH_SPENDING, left) and game.goal.stat != "happy_seconds":
        charged = sum(crab.battery for crab in crabs) >= CHARGED * len(crabs)
        if (charged and _mean_wear(game) <= WORN_OUT) or left < LAST_PUSH:
            yield Tip(Reason.OVERCLOCK, "overclock")


def reserves(game: Game, left: float) -> Iterator[Tip]:
    riser, stock = game.riser, game.stockpile
    if reason := reason_to_hold(game, left):
        yield Tip(reason, f"reserve:{MOST_RESERVE}")
        if game.tally.fine_sold:
            yield Tip(reason, f"fine_reserve:{MOST_RESERVE}")
        return
    waiting = any(crab.task is Task.TO_METAL and not crab.active for crab in game.crew.of(REPAIR))
    if waiting and not riser.reserve and not stock.count:
        yield Tip(Reason.KEEP_FOR_REPAIR, "reserve:1")
    # One ingot is left alone for as long as something is broken.
    if stock.plain and riser.reserve > min(1, len(game.crew.broken)):
        yield Tip(Reason.SELL_RESERVE, f"reserve:{min(1, len(game.crew.broken))}")
    if stock.fine and riser.fine_reserve:
        yield Tip(Reason.SELL_RESERVE, "fine_reserve:0")


def reason_to_hold(game: Game, left: float) -> Reason | None:
    if game.order.on or game.won_at is not None:
        return None
    until_first = FIRST_SHIP - game.clock.site_ticks / 60
    if game.goal.stat == "orders_filled":
        return Reason.HOLD_FOR_SHIP if until_first <= BEFORE_A_RUSH else None
    if game.goal.stat != "earned":
        return None
    if 0 < until_first <= BEFORE_THE_SHIP:
        return Reason.HOLD_FOR_SHIP
    cheap = game.market.price < FAIR_PRICE and left > TIME_TO_SELL
    return Reason.HOLD_FOR_PRICE if cheap else None


def visitors(game: Game, line: Line, left: float) -> Iterator[Tip]:
    yield Tip(Reason.SHOO, "shoo:eel")
    yield Tip(Reason.SHOO, "shoo:octopus")
    if game.contract.on_offer:
        needs = game.contract.size / max(1.0, forecast(line).ingots) * 60
        if needs < min(left, contracts.TERM_MINUTES * 60) or game.goal.stat == "contracts_filled":
            yield Tip(Reason.CONTRACT, "contract:accept")
    if game.trader.open and left > LAST_PUSH:
        yield from (Tip(Reason.TRADE, f"trade:{good}") for good in GOODS)
