"""One seed is one world, whoever plays it, and a fork of it gives nothing away."""

import math

import pytest

from crab_env.sim import new_game
from crab_env.sim.events import Happening
from crab_env.sim.maths import sine
from crab_env.sim.money.bank import earn
from tests.sim.staging import TIMETABLES, calm, do, run, run_to, summon, until

WEATHER = (Happening.STORM, Happening.SURGE, Happening.NEWS, Happening.QUAKE, Happening.CHIMNEY)


def world(seed, *verbs):
    """The prices and weather that a player meets in 16 minutes, with these verbs tried in turn."""
    game = calm(*TIMETABLES, "tide", seed=seed)
    prices = []
    for second in range(16 * 60):
        game.do(verbs[second % len(verbs)])
        run(game, 1)
        prices.append(game.market.price)
    return prices, [(e.kind, e.tick, e.x, e.name) for e in game.listen() if e.kind in WEATHER]


def test_two_players_on_one_seed_meet_the_same_prices_and_storms():
    meddler = ["hire:hauler", "build:dunes", "shoo:eel", "shoo:octopus", "retire:hauler"]
    prices, weather = world(1, "wait")
    assert world(1, *meddler, "contract:decline") == (prices, weather)
    assert [kind for kind, *_ in weather].count(Happening.STORM) == 2
    other_prices, other_weather = world(2, "wait")
    assert other_prices != prices
    assert other_weather != weather


def test_the_games_own_sine_is_a_sine():
    turns = [n / 97 for n in range(400)]
    assert [sine(t) for t in turns] == pytest.approx(
        [math.sin(math.tau * t) for t in turns], abs=1e-9
    )


def test_a_fork_keeps_the_present_and_leaves_the_game_alone():
    game = new_game(0)
    run(game, 30)
    before = game.state_hash()
    forks = [game.fork(seed) for seed in (1, 1, 2)]
    assert [fork.stats() for fork in forks] == [game.stats()] * 3
    for fork in forks:
        run(fork, 10)
    assert forks[0].state_hash() == forks[1].state_hash()
    assert forks[0].market.price != forks[2].market.price
    assert game.state_hash() == before


def test_a_fork_redraws_when_the_next_storm_is_due_among_the_times_still_possible():
    game = calm("storm")
    run_to(game, 100)
    assert game.fork(1).storm.due == 300
    run_to(game, 341)
    dues = [game.fork(seed).storm.due for seed in range(100)]
    assert (min(dues), max(dues)) == pytest.approx((340 + 360, 340 + 540), abs=10)
    run_to(game, game.storm.due - 10)
    assert game.fork(1).storm.due == game.storm.due


def test_a_fork_redraws_the_rivals_pace_to_fit_the_count_on_show():
    game = calm()
    earn(game, 1000)
    order = summon(game, "order")
    run(game, 30)
    now = game.clock.seconds
    rivals = [game.fork(seed).order for seed in range(20)]
    assert {rival.rival_sent(now) for rival in rivals} == {order.rival_sent(now)}
    assert len({rival.rival_seconds for rival in rivals}) == 20


def test_a_clone_plays_on_identically_and_independently():
    game = new_game(3)
    run(game, 60)
    twin, rich = game.clone(), game.clone()
    do(rich, "hire:smelter")
    for each in (rich, game, twin):
        run(each, 30)
    assert twin.state_hash() == game.state_hash() != rich.state_hash()
    assert twin.inputs() == []


def test_a_fork_redraws_the_traders_goods_until_its_shop_opens():
    def stalls():
        return {tuple(game.fork(seed).trader.offers) for seed in range(10)}

    game = calm()
    trader = summon(game, "trader")
    assert len(stalls()) > 1
    until(game, lambda: trader.open)
    assert stalls() == {tuple(trader.offers)}
