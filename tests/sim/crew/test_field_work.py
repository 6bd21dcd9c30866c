"""Scouts, drills and haulers."""

import pytest

from crab_env.sim.crew.crab import Task
from crab_env.sim.events import Happening
from tests.sim.staging import (
    about,
    break_part,
    calm,
    chance,
    fill,
    hire,
    lay,
    loiterer,
    plant,
    refresh,
    run,
    run_to,
    summon,
    time_at,
    until,
    watch,
)


def repeat(game, crab, task, times, flag=None):
    """Have a crab finish the same scan or hole over and over. Returns what it left on the sand."""
    flags, nodules = [], []
    for _ in range(times):
        refresh(game)
        crab.flag, crab.backup = flag, False
        crab.begin_work(task, 0.0)
        game.advance(1)
        flags += [planted for planted in game.field.flags if planted is not flag]
        nodules += game.field.nodules
        game.field.flags[:] = [flag] if flag else []
        game.field.nodules.clear()
    return flags or nodules


@pytest.mark.parametrize(
    ("gear", "start", "seconds"),
    [
        ([], 0, 3.4),
        (["wide_sonar"], 0, 3.4 * 0.65),
        (["night_eyes"], 0, 3.4),
        (["night_eyes"], 110, 3.4 * 0.7),
    ],
)
def test_a_scan_takes_its_time(gear, start, seconds):
    game = calm(worker_upgrades=gear)
    run_to(game, start)
    assert time_at(game, hire(game, "scout"), Task.SCANNING) == about(seconds)


@pytest.mark.parametrize(
    ("scanner", "gear", "finds"),
    [(0, [], 0.5), (1, [], 0.62), (2, [], 0.74), (0, ["moon_flags"], 0.7)],
)
def test_a_scan_finds_a_deposit_by_chance(scanner, gear, finds):
    game = calm(upgrades={"scanner": scanner}, worker_upgrades=gear)
    run_to(game, 106)
    flags = repeat(game, hire(game, "scout"), Task.SCANNING, 2000)
    assert len(flags) / 2000 == chance(finds, 2000)


@pytest.mark.parametrize(
    ("at", "scenario", "richer", "bigger"),
    [
        ((300, 0.8), {}, 0, 0),
        ((300, 0.5), {}, 0.08, 1),
        ((300, 0.2), {}, 0.15, 2),
        ((100, 0.8), {}, 0.1, 1),
        ((300, 0.8), {"upgrades": {"scanner": 1}}, 0.07, 0),
        ((300, 0.8), {"upgrades": {"scanner": 2}}, 0.13, 0),
        ((300, 0.8), {"worker_upgrades": ["deep_sonar"]}, 0.08, 1),
    ],
)
def test_deposits_are_richer_and_bigger_on_better_ground(at, scenario, richer, bigger):
    game = calm(**scenario)
    flags = repeat(game, hire(game, "scout", at), Task.SCANNING, 800)
    richness = [flag.richness for flag in flags]
    assert min(richness) == pytest.approx(0.45 + richer, abs=0.008)
    assert max(richness) == pytest.approx(min(0.97, 0.85 + richer), abs=0.008)
    assert {flag.size - bigger for flag in flags} == {2, 3, 4}
    chests = sum(flag.chest for flag in flags) / len(flags)
    assert chests == chance(0.06 if at[1] < 0.34 else 0, len(flags))


@pytest.mark.parametrize(("gear", "standing"), [([], 8), (["flag_bundle"], 14)])
def test_a_scout_stops_when_its_flags_are_all_standing(gear, standing):
    game = calm(worker_upgrades=gear)
    for _ in range(standing - 1):
        plant(game, 300)
    scout = hire(game, "scout")
    until(game, lambda: scout.settled)
    assert len(game.field.flags) == standing


def test_two_scouts_at_a_time_strip_the_wreck_into_plain_bars():
    game = calm(upgrades={"dunes": 2})
    wreck = summon(game, "wreck")
    plates = wreck.plates
    scouts = [hire(game, "scout") for _ in range(3)]
    run(game, 0.1)
    assert [scout.task for scout in scouts] == [Task.TO_WRECK, Task.TO_WRECK, Task.TO_SPOT]
    assert time_at(game, scouts[0], Task.STRIPPING) == about(5)
    until(game, lambda: wreck.plates == 0, 400)
    assert until(game, lambda: not wreck.on) == pytest.approx(60, abs=1)
    until(game, lambda: game.bar_stack.count == plates)
    assert (6 <= plates <= 10, game.bar_stack.fine, game.tally.wrecks_stripped) == (True, 0, 1)


def test_a_drill_weighs_distance_against_richness_but_a_chest_comes_first():
    game = calm()
    poor, rich = plant(game, 310, richness=0.4), plant(game, 380, richness=0.9)
    chest = plant(game, 500, 0.1)
    chest.chest = True
    drills = [hire(game, "drill", (300, 0.8)) for _ in range(4)]
    run(game, 0.1)
    assert [drill.flag for drill in drills] == [chest, rich, poor, None]


@pytest.mark.parametrize(
    ("gear", "broken", "seconds", "drain"),
    [([], False, 2.8, 0.022), (["diamond_tips"], False, 2.1, 0.022), ([], True, 4.48, 0.066)],
)
def test_a_hole_takes_longer_and_more_power_with_a_broken_bit(gear, broken, seconds, drain):
    game = calm(worker_upgrades=gear)
    drill = hire(game, "drill")
    if broken:
        break_part(game, drill)
    until(game, lambda: drill.task is Task.DRILLING)
    battery = drill.battery
    assert time_at(game, drill, Task.DRILLING) == about(seconds)
    assert (battery - drill.battery) / seconds == pytest.approx(drain, rel=0.12)


@pytest.mark.parametrize(
    ("richness", "gear", "second"), [(None, [], 0.2), (0.7, [], 0.2), (0.85, ["twin_augers"], 0.45)]
)
def test_a_hole_strikes_by_richness_and_may_leave_a_second_nodule(richness, gear, second):
    game = calm(worker_upgrades=gear)
    flag = plant(game, 300, richness=richness, size=5000) if richness else None
    nodules = repeat(game, hire(game, "drill"), Task.DRILLING, 2000, flag)
    strikes = game.tally.strikes
    assert strikes / 2000 == chance(richness or 0.25, 2000)
    assert len(nodules) / strikes - 1 == chance(second, strikes)
    assert {nodule.fine for nodule in nodules} == {richness == 0.85}
    assert flag is None or flag.size == 5000 - strikes


@pytest.mark.parametrize(("level", "breaks"), [(0, 0.045), (1, 0.025), (2, 0.012)])
def test_hardened_bits_break_less(level, breaks):
    game = calm(upgrades={"bits": level})
    repeat(game, hire(game, "drill"), Task.DRILLING, 6000)
    assert game.tally.bits_broken / 6000 == chance(breaks, 6000)


@pytest.mark.parametrize(
    ("richness", "depth", "pearls", "worth"),
    [(0.74, 0.8, 0, 0), (0.75, 0.8, 0.04, 60), (0.9, 0.5, 0.04, 90), (0.9, 0.2, 0.04, 130)],
)
def test_rich_strikes_turn_up_pearls_worth_more_on_deeper_dunes(richness, depth, pearls, worth):
    game = calm()
    repeat(game, hire(game, "drill"), Task.DRILLING, 2000, plant(game, 300, depth, richness, 5000))
    assert game.tally.pearls / game.tally.strikes == chance(pearls, game.tally.strikes)
    assert game.bank.earned == worth * game.tally.pearls


def test_the_first_hole_opens_a_chest_whatever_the_bit():
    game = calm()
    chest = plant(game, 300, 0.2, richness=0.3)
    chest.chest = True
    drill = hire(game, "drill", (300, 0.2))
    break_part(game, drill)
    [opened] = watch(game, 6, Happening.CHEST_OPENED)
    assert 150 <= opened.amount == game.bank.earned <= 250
    assert opened.name in ("bits", "legs", "map", "cells", "gear", "shell")
    assert chest not in game.field.flags


@pytest.mark.parametrize(("nodules", "drills"), [(23, True), (24, False)])
def test_drills_stop_when_the_sand_is_littered(nodules, drills):
    game = calm()
    lay(game, 200, count=nodules)
    drill = loiterer(game, "drill")
    run(game, 0.2)
    assert (drill.task is Task.TO_HOLE) == drills


@pytest.mark.parametrize(("gear", "load"), [([], 3), (["big_hopper"], 5)])
def test_a_hauler_fills_its_hopper_then_queues_at_the_pile(gear, load):
    game = calm(worker_upgrades=gear)
    lay(game, 500, count=8)
    hauler = hire(game, "hauler", (490, 0.8))
    assert time_at(game, hauler, Task.PICKING) == about(0.6)
    until(game, lambda: hauler.task is Task.STACKING)
    assert (hauler.nodules.count, hauler.x) == (load, pytest.approx(622, abs=0.5))
    assert time_at(game, hauler, Task.STACKING) == pytest.approx(0.3 * load, abs=0.03 * load)
    assert game.ore_pile.count == hauler.jobs == load


@pytest.mark.parametrize(("yard", "room"), list(enumerate([15, 24, 36])))
def test_a_hauler_stacks_fine_first_and_waits_at_a_full_pile(yard, room):
    game = calm(upgrades={"yard": yard})
    fill(game.ore_pile, room - 1)
    lay(game, 500)
    lay(game, 510, fine=True)
    hauler = hire(game, "hauler", (490, 0.8))
    run(game, 10)
    assert (game.ore_pile.count, game.ore_pile.fine, hauler.nodules.count) == (room, 1, 1)


@pytest.mark.parametrize(("at", "annex"), [((300, 0.2), 1), ((520, 0.9), 0)])
def test_a_hauler_takes_its_load_to_the_nearer_pile(at, annex):
    game = calm(upgrades={"dunes": 2, "annex": 1})
    lay(game, *at)
    hire(game, "hauler", at)
    run(game, 10)
    assert (game.annex_pile.count, game.ore_pile.count) == (annex, 1 - annex)
