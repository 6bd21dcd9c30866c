import pytest

from crab_env.sim.goods import GOODS
from tests.sim.staging import calm, do, fill, hire, plant, run, run_to, summon, until

# In bars and ingots.
PRICES = {
    "bits": (1, 0),
    "legs": (1, 0),
    "map": (0, 2),
    "cells": (0, 1),
    "gear": (3, 0),
    "shell": (4, 0),
    "pet": (0, 2),
    "cake": (0, 1),
}
FESTIVAL_EVE = 8 * 180 + 105  # nightfall, in seconds


def open_shop(**scenario):
    """With everything on offer, and four bars and four ingots to pay with."""
    game = calm(**scenario)
    trader = summon(game, "trader")
    until(game, lambda: trader.open)
    trader.offers = list(GOODS)
    do(game, "reserve:12", "fine_reserve:12")
    fill(game.bar_stack, plain=3, fine=1)
    fill(game.stockpile, plain=3, fine=1)
    return game


def test_the_trader_brings_three_different_goods_and_never_the_cake():
    stalls = [{g.name for g in summon(calm(seed=seed), "trader").offers} for seed in range(40)]
    assert {len(stall) for stall in stalls} == {3}
    assert set().union(*stalls) == set(PRICES) - {"cake"}


@pytest.mark.parametrize("good", PRICES)
def test_each_good_sells_once_for_plain_metal_first(good):
    game = open_shop()
    do(game, f"trade:{good}")
    bars, ingots = PRICES[good]
    assert (game.bar_stack.count, game.stockpile.count) == (4 - bars, 4 - ingots)
    assert (game.bar_stack.fine, game.stockpile.fine) == (bars < 4, 1)
    assert game.refusal(f"trade:{good}") == "That is not on offer."


def test_the_trader_gives_no_credit_and_keeps_its_hours():
    game = open_shop()
    fill(game.bar_stack, 2)
    fill(game.stockpile, 1)
    assert "bars" in game.refusal("trade:gear")
    assert "ingots" in game.refusal("trade:map")
    assert until(game, lambda: game.refusal("trade:bits")) == pytest.approx(60, abs=0.05)


def test_spares_come_in_twos():
    game = open_shop()
    do(game, "trade:bits", "trade:legs")
    assert (game.stores.spare_bits, game.stores.spare_legs) == (2, 2)


def test_a_map_plants_three_fine_flags():
    game = open_shop()
    do(game, "trade:map")
    assert [(0.85 <= f.richness <= 0.95, f.size) for f in game.field.flags] == [(True, 3)] * 3


def test_cells_fill_the_engine_and_every_bot():
    game = open_shop()
    bot = hire(game, "energy")
    bot.charges, game.engine.charges = 1, 0.0
    do(game, "trade:cells")
    assert (bot.charges, game.engine.charges) == (4, 12)


def test_the_gold_gear_is_a_morning_at_once():
    game = open_shop()
    crab = hire(game, "hauler")
    do(game, "trade:gear")
    run(game, 0.5)
    assert crab.pace == 1.25


@pytest.mark.parametrize(("richness", "shells_left"), [(0.74, 1), (0.75, 0)])
def test_a_lucky_shell_is_a_pearl_on_the_next_rich_strike(richness, shells_left):
    game = open_shop()
    do(game, "trade:shell")
    plant(game, 300, richness=richness)
    hire(game, "drill")
    until(game, lambda: game.tally.strikes == 1)
    assert (game.stores.lucky_shells, game.tally.pearls) == (shells_left, 1 - shells_left)


def test_the_trader_sells_a_starfish_then_a_sea_snail_then_no_more_pets():
    game = open_shop()
    do(game, "trade:pet")
    game.trader.offers = list(GOODS)
    do(game, "trade:pet")
    assert game.den.pets == ["starfish", "sea_snail"]
    for _ in range(20):
        game.trader.end(game.clock.seconds)
        assert "pet" not in [good.name for good in summon(game, "trader").offers]


@pytest.mark.parametrize(
    "set_out_before", [None, 5, 30, 80], ids=["away", "coming", "open", "leaving"]
)
def test_the_night_market_runs_until_the_festivals_dawn_and_sells_cake(set_out_before):
    game = calm()
    if set_out_before:
        game.trader.put_off(FESTIVAL_EVE - set_out_before)
    run_to(game, FESTIVAL_EVE + 14)
    assert len(game.trader.offers) == 4
    crab = hire(game, "hauler")
    fill(game.stockpile, 1)
    do(game, "trade:cake")
    assert (crab.mood, game.den.decorations) == (pytest.approx(0.8), ["cake_stand"])
    assert game.tally.night_market_trades == 1
    until(game, lambda: not game.trader.open)
    assert game.clock.seconds == 9 * 180
