"""What the screen tells a player, as numbers from 0 to 1. It says nothing about the future.

The functions below are the one list of figures: they give their values at every step, and their
names and scales once.
"""

from __future__ import annotations

from array import array
from typing import Final

from mypy_extensions import i64

from crab_env.sim import den
from crab_env.sim.clock import TICKS_PER_DAY, TICKS_PER_MINUTE
from crab_env.sim.crew.crab import Task
from crab_env.sim.crew.mornings import ENOUGH_REST
from crab_env.sim.game import Game
from crab_env.sim.goods import GOODS
from crab_env.sim.ledger import LINE, OVERHEADS, STAGES, Estimate
from crab_env.sim.line import power
from crab_env.sim.line.layout import ANNEX_PLOTS, PLOT_GAP, PLOTS
from crab_env.sim.line.piles import BAR_ROOM, ORE_ROOM, STOCKPILE_ROOM, Pile
from crab_env.sim.maths import clamp
from crab_env.sim.money import contracts, orders, overclock, riser
from crab_env.sim.money.bank import TYCOON_EARNINGS
from crab_env.sim.research import TECHNOLOGIES, WORKER_UPGRADES
from crab_env.sim.roles import REPAIR, ROLES
from crab_env.sim.sites import new_game
from crab_env.sim.upgrades import UPGRADES
from crab_env.sim.verbs import VERBS
from crab_env.sim.workday import SHIFTS

MOST_FIGURES: Final = 1000  # room for the first look, which counts them
FICKLE_VERBS: Final = [verb for verb in VERBS if not verb.steady]


class _Watch:
    def __init__(self) -> None:
        self.game: Game | None = None
        self.logged = 0

    def sees_a_verb(self, game: Game) -> bool:
        """Whether this is another game than last time, or a verb has been taken in it since."""
        logged = len(game.log)
        seen = game is self.game and logged == self.logged
        self.game, self.logged = game, logged
        return not seen


class Screen:
    """A game's figures as float32s, and a byte for each verb: 1 if it is allowed.

    Most of them are the same from one step to the next, and writing to a buffer is slow, so a
    screen remembers what it shows and writes only the changes.
    """

    def __init__(self, describing: bool = False) -> None:
        size = MOST_FIGURES if describing else len(SCALES)
        self.figures = array("f", bytes(4 * size))
        self.allowed = bytearray(len(VERBS))
        self.describing = describing
        self.scales: dict[str, float] = {}
        self._shown = [0.0] * size
        self._was_allowed = [False] * len(VERBS)
        self._next: i64 = 0
        self._figures_watch = _Watch()
        self._verbs_watch = _Watch()

    def show_figures(self, game: Game, limit: int) -> None:
        """For a game that ends at tick `limit`, in the order of `SCALES`."""
        self._next = 0
        _look(game, limit, self)
        if self._figures_watch.sees_a_verb(game):
            _look_at_choices(game, self)

    def show_verbs(self, game: Game) -> None:
        for verb in VERBS if self._verbs_watch.sees_a_verb(game) else FICKLE_VERBS:
            allowed = verb.refusal(game) is None
            if allowed != self._was_allowed[verb.index]:
                self.allowed[verb.index] = self._was_allowed[verb.index] = allowed

    def figure(self, name: str, value: float, scale: float, of: str = "") -> None:
        """Show the next figure, divided by its scale and kept within 0 and 1."""
        if value != self._shown[self._next]:
            self._shown[self._next] = value
            self.figures[self._next] = clamp(value / scale, 0.0, 1.0)
        self._next += 1
        if self.describing:
            self.scales[f"{name}:{of}" if of else name] = float(scale)

    def flag(self, name: str, value: bool, of: str = "") -> None:
        self.figure(name, 1.0 if value else 0.0, 1.0, of)


def _look(game: Game, limit: int, out: Screen) -> None:
    _clock(game, limit, out)
    _money(game, out)
    _crew(game, out)
    _ledger(game, out)
    _line(game, out)
    _surface(game, out)
    _sea(game, out)


def _look_at_choices(game: Game, out: Screen) -> None:
    """The figures that only a verb can change."""
    _workday(game, out)
    _purchases(game, out)
    _plots(game, out)


def _clock(game: Game, limit: int, out: Screen) -> None:
    clock = game.clock
    out.figure("minutes", clock.minutes, 40)
    out.figure("minutes_left", float(limit - clock.ticks) / TICKS_PER_MINUTE, 40)
    out.figure("hours_since_dawn", float(clock.ticks % TICKS_PER_DAY) * 24 / TICKS_PER_DAY, 24)
    out.flag("night", clock.night)
    out.flag("odd_day", clock.day % 2 == 1)
    out.flag("festival", clock.festival)


def _money(game: Game, out: Screen) -> None:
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


def _crew(game: Game, out: Screen) -> None:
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


def _workday(game: Game, out: Screen) -> None:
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


def _ledger(game: Game, out: Screen) -> None:
    estimate = Estimate(game)
    out.figure("mean_wear", estimate.mean_wear, 600)
    for index, stage in enumerate(LINE):
        out.figure("capacity", estimate.capacities[index], 120, stage.name)
    for index, stage in enumerate(OVERHEADS):
        out.figure("cover", estimate.covers[index], 4, stage.name)
    for stage in STAGES:
        out.flag("bottleneck", estimate.bottleneck is stage, stage.name)


def _purchases(game: Game, out: Screen) -> None:
    for upgrade in UPGRADES:
        out.figure("level", game.level(upgrade), len(upgrade.costs), upgrade.name)
    for technology in TECHNOLOGIES:
        out.flag("researched", game.knows(technology), technology.name)
    for gear in WORKER_UPGRADES:
        out.flag("equipped", game.has(gear), gear.name)


def _plots(game: Game, out: Screen) -> None:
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


def _line(game: Game, out: Screen) -> None:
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


def _pile(name: str, pile: Pile, room: int, out: Screen) -> None:
    out.figure("pile", float(pile.count), room, name)
    out.figure("fine", float(pile.fine), room, name)


def _plot(x: float, first: float) -> float:
    return (x - first) / PLOT_GAP


def _surface(game: Game, out: Screen) -> None:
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


def _sea(game: Game, out: Screen) -> None:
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


def _scales() -> dict[str, float]:
    screen = Screen(describing=True)
    screen.show_figures(new_game(0), 0)
    return screen.scales


SCALES: Final[dict[str, float]] = _scales()  # by name, in order
