"""Crushers and smelters."""

import pytest

from crab_env.sim.crew.crab import Task
from tests.sim.staging import about, calm, do, fill, hire, loiterer, run, summon, time_at, until


@pytest.mark.parametrize(("gear", "seconds"), [([], 4.5), (["hydraulic_claws"], 4.5 * 0.65)])
def test_a_crusher_presses_two_nodules_into_a_bar(gear, seconds):
    game = calm(worker_upgrades=gear)
    fill(game.ore_pile, 3)
    assert time_at(game, hire(game, "crusher"), Task.PRESSING) == about(seconds)
    run(game, 10)
    assert (game.ore_pile.count, game.bar_stack.count) == (1, 1)


@pytest.mark.parametrize(
    ("plain", "fine", "fine_bars", "fine_left"), [(1, 2, 1, 0), (2, 1, 0, 1), (1, 1, 0, 0)]
)
def test_only_two_fine_nodules_make_a_fine_bar(plain, fine, fine_bars, fine_left):
    game = calm(crew={"crusher": 1})
    fill(game.ore_pile, plain, fine)
    until(game, lambda: game.bar_stack.count == 1)
    assert (game.bar_stack.fine, game.ore_pile.fine) == (fine_bars, fine_left)


@pytest.mark.parametrize(("yard", "room"), list(enumerate([10, 16, 24])))
def test_a_crusher_holds_its_bar_while_the_stack_is_full(yard, room):
    game = calm(upgrades={"yard": yard})
    fill(game.ore_pile, 6)
    fill(game.bar_stack, room - 1)
    crusher = hire(game, "crusher")
    run(game, 15)
    assert (game.bar_stack.count, crusher.task) == (room, Task.HOLDING_BAR)


def test_every_other_crusher_goes_up_to_a_new_annex_and_then_they_follow_the_ore():
    game = calm(upgrades={"dunes": 1})
    crushers = [loiterer(game, "crusher") for _ in range(3)]
    do(game, "build:annex")
    fill(game.ore_pile)
    run(game, 1)
    assert [crab.presses_at_annex for crab in crushers] == [False, True, False]
    fill(game.annex_pile, 6)
    until(game, lambda: crushers[0].presses_at_annex)
    assert game.clock.seconds == pytest.approx(4, abs=0.3)
    until(game, lambda: game.annex_pile.count == 0)
    until(game, lambda: game.bar_stack.count == 3)


@pytest.mark.parametrize(
    ("gear", "surge", "seconds"),
    [([], False, 3), (["heatproof_tongs"], False, 1.8), ([], True, 1.5)],
)
def test_a_smelter_smelts_at_the_rim(gear, surge, seconds):
    game = calm(worker_upgrades=gear)
    if surge:
        summon(game, "surge")
    fill(game.bar_stack, 1)
    smelter = hire(game, "smelter")
    assert time_at(game, smelter, Task.SMELTING) == about(seconds)
    assert smelter.x == pytest.approx(874, abs=1.5)
    until(game, lambda: game.stockpile.count == 1)
    assert smelter.x == pytest.approx(783, abs=1.5)


@pytest.mark.parametrize(("gear", "bars"), [([], 1), (["twin_tongs"], 2)])
def test_a_smelter_takes_fine_bars_first(gear, bars):
    game = calm(worker_upgrades=gear)
    fill(game.bar_stack, plain=3, fine=1)
    hire(game, "smelter")
    until(game, lambda: game.stockpile.count > 0 or game.tally.ingots_sold > 0)
    assert game.tally.ingots_smelted == bars
    assert game.tally.fine_sold + game.stockpile.fine == 1


def test_smelters_share_the_two_rims():
    game = calm(upgrades={"rim": 1})
    fill(game.bar_stack, 2)
    smelters = [hire(game, "smelter") for _ in range(2)]
    until(game, lambda: all(smelter.task is Task.SMELTING for smelter in smelters))
    assert sorted(smelter.x for smelter in smelters) == pytest.approx([832, 874], abs=0.5)


def test_a_lone_smelter_takes_the_two_rims_in_turn():
    game = calm(upgrades={"rim": 1})
    fill(game.bar_stack, 3)
    smelter = hire(game, "smelter")
    rims = []
    for _ in range(3):
        time_at(game, smelter, Task.SMELTING)
        rims.append(smelter.x < 850)
    assert rims[0] == rims[2] != rims[1]


def test_an_off_duty_smelter_stays_awake_at_an_empty_stack():
    game = calm()
    smelter = hire(game, "smelter")
    run(game, 2)
    do(game, "shift:eight_hour")
    run(game, 5)
    assert (smelter.on_duty, smelter.asleep) == (False, False)
