"""One sixtieth of a second: every system of the game, in order."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from crab_env.sim import achievements, den, ledger, timesheet
from crab_env.sim.clock import (
    DAWN,
    TICKS_PER_BEAT,
    TICKS_PER_HOUR,
    TICKS_PER_SECOND,
)
from crab_env.sim.crew import dancing, mornings, roster, turns, vitals
from crab_env.sim.events import Happening
from crab_env.sim.line import conveyor, power
from crab_env.sim.money import contracts, insurance, market, orders, overclock, riser
from crab_env.sim.sea import (
    chimney,
    eel,
    manta,
    octopus,
    plankton,
    quake,
    storm,
    surge,
    tide,
    trader,
    turtle,
    wreck,
)

if TYPE_CHECKING:
    from crab_env.sim.game import Game

QUARTER_SECOND: Final = 15  # ticks; every version settles vitals at a multiple of it


def tick(game: Game) -> None:
    clock = game.clock
    clock.ticks += 1
    clock.seconds = float(clock.ticks) / TICKS_PER_SECOND
    if clock.site_ticks % TICKS_PER_HOUR == 0:
        _each_hour(game)
    if game.overclock.on:
        overclock.run_down(game)
    turns.run(game)
    # The first test is only for speed: it divides by a constant.
    if clock.ticks % QUARTER_SECOND == 0 and clock.ticks % game.rules.vitals_ticks == 0:
        dancing.spread_cheer(game)
        vitals.run(game)
    if game.conveyor.nodules:
        conveyor.run(game)
    _move_visitors(game)
    if clock.ticks % TICKS_PER_BEAT == 0:
        _each_beat(game)
    riser.run(game)
    if clock.ticks % TICKS_PER_SECOND == 0:
        _each_second(game)


def _move_visitors(game: Game) -> None:
    if game.octopus.on:
        octopus.swim(game)
    if game.eel.on:
        eel.snap(game)
    if game.trader.on:
        trader.walk(game)
    if game.turtle.on:
        turtle.swim(game)
    if game.manta.on:
        manta.swim(game)


def _each_beat(game: Game) -> None:
    tide.run(game)
    plankton.drift(game)
    turtle.wake(game)
    manta.wake(game)
    power.run_engine(game)
    orders.run(game)


def _each_second(game: Game) -> None:
    octopus.wake(game)
    eel.wake(game)
    trader.wake(game)
    chimney.run(game)
    quake.run(game)
    wreck.run(game)
    storm.run(game)
    surge.run(game)
    contracts.run(game)
    market.spread_news(game)
    market.move_price(game)
    roster.graduate_apprentices(game)
    den.craft(game)
    if game.clock.ticks % game.rules.achievements_ticks == 0:
        achievements.award(game)
    ledger.keep_history(game)
    timesheet.run(game)


def _each_hour(game: Game) -> None:
    clock = game.clock
    clock.strike_hour()
    if clock.changes_shift and not game.workday.matches(game.next_workday):
        roster.begin_next_workday(game)
        game.tell(Happening.NEW_WORKDAY)
    roster.call_roll(game)
    if clock.hour == DAWN:
        mornings.dawn(game)
        insurance.renew(game)
    elif clock.hour == clock.nightfall:
        game.tell(Happening.NIGHTFALL)
        if clock.festival_eve:
            trader.hold_night_market(game, until=clock.next_dawn)
