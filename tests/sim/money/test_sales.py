"""The price, the news, the riser, flow, overclock and ranks."""

import math
from collections import Counter

import pytest

from crab_env.sim.events import Happening
from crab_env.sim.money.bank import earn
from tests.sim.staging import about, calm, chance, do, fill, run, sell, summon, until, watch


def test_the_price_is_two_waves_and_a_bounded_walk():
    game = calm()
    drift = 0
    for t in range(1, 600):
        run(game, 1)
        waves = 0.18 * math.sin(math.tau * t / 150) + 0.07 * math.sin(math.tau * t / 43 + 1.3)
        before, drift = drift, game.market.price / 12 - 1 - waves
        assert abs(drift) <= 0.15 + 1e-8
        assert abs(drift - 0.97 * before) <= 0.035 + 1e-8
    assert abs(drift) > 1e-4


def test_booms_gluts_and_rumours_are_equally_likely_and_move_the_price():
    headlines = Counter()
    for seed in range(90):
        game, quiet = calm(seed=seed), calm(seed=seed)
        headline = summon(game, "news").headline
        run(quiet, 1)
        factor = {"boom": 1.4, "glut": 0.65, "rumour": 1}[headline]
        assert game.market.price == pytest.approx(factor * quiet.market.price)
        headlines[headline] += 1 / 90
    assert list(headlines.values()) == [chance(1 / 3, 90)] * 3


@pytest.mark.parametrize(
    ("level", "storm", "seconds"), [(0, False, 3), (1, False, 1.8), (2, False, 1), (0, True, 6)]
)
def test_the_riser_sends_an_ingot_at_each_interval(level, storm, seconds):
    game = calm(upgrades={"riser": level})
    if storm:
        summon(game, "storm")
    fill(game.stockpile, 4)
    first, second = watch(game, 20, Happening.SALE)
    assert second.tick - first.tick == round(seconds * 60)


def test_each_grade_is_sold_down_to_its_own_reserve_fine_first():
    game = calm()
    do(game, "reserve:3", "fine_reserve:1")
    fill(game.stockpile, plain=5, fine=3)
    assert [sale.name for sale in watch(game, 30, Happening.SALE)] == ["fine"] * 2 + ["plain"] * 2


@pytest.mark.parametrize(("fine", "grade"), [(False, 1), (True, 1.5)])
def test_flow_adds_2_percent_a_sale_up_to_40(fine, grade):
    game = calm()
    run(game, 0.5)
    for streak in [*range(21), 20, 20]:
        assert sell(game, fine=fine) == [int(game.market.price * (1 + 0.02 * streak) * grade + 0.5)]


@pytest.mark.parametrize(("pause", "streak"), [(5.9, 3), (6.1, 0)])
def test_a_pause_of_over_six_seconds_ends_the_flow(pause, streak):
    game = calm()
    sell(game, 3)
    run(game, pause)
    sell(game)
    assert game.riser.streak == streak


def test_sales_bank_overclock_which_runs_down_and_can_be_stopped():
    game = calm()
    sell(game)
    assert game.refusal("overclock")
    sell(game, 2)
    assert game.overclock.seconds == pytest.approx(0.6 + 0.66 + 0.72)
    sell(game, 30)
    assert game.overclock.seconds == 30
    do(game, "overclock")
    run(game, 10)
    do(game, "overclock:off")
    run(game, 10)
    do(game, "overclock")
    assert until(game, lambda: not game.overclock.on) == about(20)


def test_each_rank_pays_a_tenth_of_its_threshold_to_the_bank_only():
    game = calm(credits=0)
    assert game.bank.rank.title == "Sand Scraper"
    for title, threshold in [
        ("Pebble Boss", 150),
        ("Nodule Baron", 400),
        ("Ingot Magnate", 1000),
        ("Lava Lord", 2500),
        ("Crab Tycoon", 6000),
    ]:
        earn(game, threshold - 1 - game.bank.earned)
        assert game.bank.rank.title != title
        credits = game.bank.credits
        earn(game, 1)
        assert (game.bank.rank.title, game.bank.earned) == (title, threshold)
        assert game.bank.credits == credits + 1 + threshold // 10


def test_the_game_is_won_on_the_tick_of_the_winning_sale_and_play_goes_on():
    game = calm()
    earn(game, 5999)
    run(game, 1.25)
    sell(game)
    tick = game.clock.ticks
    sell(game)
    assert game.won_at == tick
