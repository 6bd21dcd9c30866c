"""Energy, repair and maintenance bots."""

import pytest

from crab_env.sim.crew.crab import Task
from tests.sim.staging import (
    about,
    break_part,
    calm,
    do,
    drain,
    fill,
    hire,
    lame,
    lay,
    loiterer,
    run,
    run_to,
    time_at,
    until,
    walking_speed,
)


def test_an_energy_bot_serves_the_lowest_battery_under_60_percent_first():
    game = calm()
    low, lowest, fine = (loiterer(game, "hauler", (x, 0.8)) for x in (750, 600, 450))
    drain(game, low, 0.5)
    drain(game, lowest, 0.3)
    fine.battery = 0.61
    bot = hire(game, "energy")
    until(game, lambda: bot.jobs == 1)
    assert (low.battery, lowest.battery, bot.charges) == (0.5, 1, 3)
    run(game, 15)
    assert (low.battery, fine.battery) == (1, 0.61)


@pytest.mark.parametrize(
    ("gear", "worn", "speed", "seconds"),
    [([], False, 95, 0.8), (["fast_plug"], False, 95, 0.4), ([], True, 95 * 0.45, 1.6)],
)
def test_a_worn_bot_is_slow_to_come_and_slow_to_charge(gear, worn, speed, seconds):
    game = calm(worker_upgrades=gear)
    drain(game, hire(game, "hauler", (600, 0.9)), 0.3)
    bot = hire(game, "energy", (400, 0.9))
    if worn:
        break_part(game, bot)
    assert walking_speed(game, bot) == pytest.approx(speed)
    assert time_at(game, bot, Task.CHARGING) == about(seconds)


def test_a_client_stands_still_while_it_is_charged():
    game = calm()
    lay(game, 700)
    hauler, bot = hire(game, "hauler", (300, 0.8)), hire(game, "energy", (250, 0.8))
    drain(game, hauler, 0.5)
    until(game, lambda: bot.task is Task.CHARGING)
    x = hauler.x
    run(game, 0.7)
    assert hauler.x == pytest.approx(x, abs=1.2)
    run(game, 0.5)
    assert hauler.x > x + 20


@pytest.mark.parametrize(
    ("gear", "charges", "each"), [([], 4, 0.35), (["big_cells"], 6, 0.35), (["fast_plug"], 4, 0.21)]
)
def test_the_post_passes_one_charge_at_a_time_whatever_the_pace(gear, charges, each):
    game = calm(worker_upgrades=gear)
    bot = hire(game, "energy", verb="apprentice")
    bot.charges = 0
    assert time_at(game, bot, Task.REFUELLING) == pytest.approx(
        charges * each, abs=charges / 60 + 0.01
    )
    assert bot.charges == charges
    assert game.engine.charges == pytest.approx(
        6 - charges + game.clock.seconds * 32 / 60, abs=0.06
    )


def test_the_post_has_two_sockets():
    game = calm()
    bots = [hire(game, "energy") for _ in range(3)]
    for bot in bots:
        bot.charges = 0
    run(game, 1)
    assert [bot.task for bot in bots] == [Task.REFUELLING, Task.REFUELLING, Task.TO_POST]


@pytest.mark.parametrize(("verbs", "x"), [(["post:12", "post:free"], 400), (["post:12"], 812)])
def test_a_free_post_is_dragged_to_the_crew_25_seconds_after_its_last_move(verbs, x):
    game = calm()
    do(game, *verbs)
    loiterer(game, "hauler", (300, 0.8))
    loiterer(game, "hauler", (500, 0.8))
    hire(game, "energy")
    run_to(game, 24)
    assert game.post.mover is None
    run_to(game, 40)
    assert game.post.home == x


def test_a_pinned_post_that_has_slipped_is_dragged_home():
    game = calm()
    do(game, "post:5")
    game.post.x += 41
    hire(game, "energy")
    run(game, 10)
    assert game.post.x == 532


def patient_and_fixer(game, role):
    patient = loiterer(game, "hauler", (500, 0.8))
    (break_part if role == "repair" else lame)(game, patient)
    return patient, hire(game, role)


@pytest.mark.parametrize(("role", "pile"), [("repair", "stockpile"), ("maintenance", "bar_stack")])
def test_a_fixer_forges_plain_metal_into_a_part_and_fits_it(role, pile):
    game = calm()
    do(game, "fine_reserve:2")
    patient, fixer = patient_and_fixer(game, role)
    run(game, 8)
    assert fixer.task is Task.TO_METAL
    pile = getattr(game, pile)
    fill(pile, plain=1, fine=1)
    steps = [Task.TAKING_METAL, Task.FORGING, Task.FITTING]
    assert [time_at(game, fixer, step) for step in steps] == about([0.4, 1.4, 2.4])
    assert (patient.broken, patient.limping, fixer.jobs) == (False, False, 1)
    assert (pile.count, pile.fine) == (1, 1)


@pytest.mark.parametrize(
    ("role", "scenario", "x"),
    [
        ("repair", {}, 868),
        ("repair", {"upgrades": {"rim": 1}}, 842),
        ("repair", {"worker_upgrades": ["repair_forge"]}, 765),
        ("repair", {"worker_upgrades": ["maintenance_forge"]}, 868),
        ("maintenance", {"worker_upgrades": ["maintenance_forge"]}, 746),
    ],
)
def test_a_fixer_forges_at_the_nearest_heat_it_has(role, scenario, x):
    game = calm(**scenario)
    fill(game.stockpile, 1)
    fill(game.bar_stack, 1)
    _, fixer = patient_and_fixer(game, role)
    until(game, lambda: fixer.task is Task.FORGING)
    assert fixer.x == pytest.approx(x, abs=0.5)


@pytest.mark.parametrize(("role", "seconds"), [("repair", 1.44), ("maintenance", 2.4)])
def test_a_spare_needs_no_metal_and_quick_hands_are_for_repairs(role, seconds):
    game = calm(worker_upgrades=["quick_hands"])
    game.stores.spare_bits = game.stores.spare_legs = 1
    _, fixer = patient_and_fixer(game, role)
    assert time_at(game, fixer, Task.FITTING) == about(seconds)
    assert game.stores.spare_bits + game.stores.spare_legs == 1


def test_a_maintenance_bot_fits_its_own_leg():
    game = calm()
    fill(game.bar_stack, 1)
    bot = hire(game, "maintenance")
    lame(game, bot)
    until(game, lambda: not bot.limping)
    assert bot.x == pytest.approx(868, abs=2)


def test_a_fixer_waiting_for_metal_takes_a_spare_as_soon_as_there_is_one():
    game = calm()
    patient, fixer = patient_and_fixer(game, "maintenance")
    run(game, 8)
    assert fixer.task is Task.TO_METAL
    game.stores.spare_legs = 2
    until(game, lambda: not patient.limping)
    assert game.stores.spare_legs == 1


def test_a_bot_moving_the_post_can_be_helped_until_the_player_pins_it():
    game = calm()
    do(game, "post:0")
    game.post.x += 50
    bot, helper = hire(game, "energy", (500, 0.9)), hire(game, "hauler", (505, 0.9))
    until(game, lambda: helper.task is Task.HELPING)
    assert game.post.mover is bot
    do(game, "post:3")
    assert (game.post.mover, bot.helper) == (None, None)
