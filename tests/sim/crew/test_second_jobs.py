"""Loitering, lending a claw and the backup job."""

import pytest

from crab_env.sim.crew.crab import Task
from tests.sim.staging import (
    about,
    calm,
    chance,
    fill,
    hire,
    lay,
    plant,
    run,
    time_at,
    until,
    walking_speed,
)


def test_three_in_ten_stuck_crabs_loiter_for_eight_seconds():
    waits = []
    for seed in range(8):
        game = calm(seed=seed, crew={"hauler": 36}, upgrades={"den": 5})
        game.advance(1)
        waits += [round(crab.loiters_until) for crab in game.crew.crabs]
    assert set(waits) == {0, 8}
    assert waits.count(8) / len(waits) == chance(0.3, len(waits))


def test_a_helper_speeds_one_pressing_by_30_percent():
    game = calm()
    fill(game.ore_pile, 2)
    crusher, helper = hire(game, "crusher"), hire(game, "hauler", (685, 0.78))
    assert time_at(game, crusher, Task.PRESSING) == about(4.5 / 1.3)
    assert (helper.partner, game.tally.helps) == (None, 1)


def test_a_crab_helps_the_first_role_on_its_list_however_far_and_one_helper_each():
    game = calm()
    fill(game.ore_pile, 2)
    plant(game, 200)
    crusher, drill = hire(game, "crusher"), hire(game, "drill", (200, 0.8))
    until(game, lambda: drill.task is Task.DRILLING)
    helpers = [hire(game, "hauler", (600, 0.8)) for _ in range(3)]
    run(game, 0.1)
    assert [helper.partner for helper in helpers] == [drill, crusher, None]
    assert walking_speed(game, helpers[0]) == pytest.approx(68 * 1.2)


def test_a_helper_lets_go_when_its_own_work_is_ready():
    game = calm()
    fill(game.ore_pile, 2)
    hire(game, "crusher")
    helper = hire(game, "hauler", (685, 0.78))
    until(game, lambda: helper.task is Task.HELPING)
    lay(game, 300)
    assert until(game, lambda: helper.task is Task.TO_NODULE) < 0.15


def test_a_haulers_helper_carries_a_load_of_its_own():
    game = calm()
    lay(game, 500, count=7)
    hauler, helper = hire(game, "hauler", (500, 0.8)), hire(game, "maintenance", (495, 0.8))
    until(game, lambda: hauler.task is Task.TO_PILE)
    assert (hauler.nodules.count, helper.nodules.count) == (3, 3)
    until(game, lambda: game.ore_pile.count == 7)
    assert helper.jobs == 0


def test_the_backup_job_goes_at_a_crabs_own_speed_with_no_help_from_stars():
    game = calm()
    lay(game, 200, 0.88)
    fixer = hire(game, "repair")
    fixer.stars = 3
    assert walking_speed(game, fixer) == pytest.approx(60)
    until(game, lambda: game.ore_pile.count == 1)
    assert (fixer.jobs, fixer.backup_trips, fixer.depth) == (0, 1, pytest.approx(0.87, abs=0.005))


@pytest.mark.parametrize(("piled", "left_on_sand"), [(0, 0), (15, 1)])
def test_a_loaded_crab_delivers_or_sets_down_when_its_own_work_is_ready(piled, left_on_sand):
    game = calm()
    lay(game, 500)
    fill(game.ore_pile, piled)
    smelter = hire(game, "smelter")
    until(game, lambda: smelter.nodules.count == 1)
    fill(game.bar_stack, 1)
    until(game, lambda: smelter.task is Task.TAKING_BAR)
    assert game.ore_pile.count == piled + 1 - left_on_sand
    assert [520 <= nodule.x <= 540 for nodule in game.field.nodules] == [True] * left_on_sand


def test_an_empty_crab_quits_the_backup_job_at_once():
    game = calm()
    lay(game, 200)
    smelter = hire(game, "smelter")
    until(game, lambda: smelter.task is Task.TO_NODULE)
    fill(game.bar_stack, 1)
    assert until(game, lambda: not smelter.backup) < 0.15
    assert game.field.nodules[0].free
