"""The octopus, the eel, the shark and the gull."""

import pytest

from crab_env.sim.crew.crab import Task
from crab_env.sim.events import Happening
from crab_env.sim.sea.octopus import Raid
from tests.sim.staging import about, calm, do, fill, hire, lay, run, run_to, summon, until, watch


def test_the_octopus_takes_two_plain_nodules_from_an_unguarded_pile():
    game = calm()
    fill(game.ore_pile, plain=2, fine=1)
    octopus = summon(game, "octopus")
    assert until(game, lambda: octopus.raid is Raid.GRABBING) == about(294 / 45)
    assert until(game, lambda: octopus.raid is Raid.LEAVING) == about(1.5)
    assert until(game, lambda: not octopus.on) == about(294 / 72)
    assert (game.tally.nodules_stolen, game.ore_pile.count, game.ore_pile.fine) == (2, 1, 1)


def test_with_an_empty_pile_the_octopus_takes_the_rightmost_nodule():
    game = calm()
    for x in (200, 500, 300):
        lay(game, x)
    octopus = summon(game, "octopus")
    until(game, lambda: not octopus.on)
    assert [nodule.x for nodule in game.field.nodules] == [200, 300]


def test_with_nothing_to_take_the_octopus_tries_again_in_twenty_seconds():
    game = calm("octopus")
    run_to(game, 91)
    lay(game, 500)
    assert until(game, lambda: game.octopus.on) == about(19)


@pytest.mark.parametrize(
    ("x", "shift", "stolen"), [(667, "all_hands", 0), (669, "all_hands", 2), (640, "eight_hour", 2)]
)
def test_an_awake_crab_within_28_scares_the_octopus(x, shift, stolen):
    game = calm(shift=shift)
    fill(game.ore_pile, 5)
    hire(game, "hauler", (x, 0.8))
    octopus = summon(game, "octopus")
    until(game, lambda: not octopus.on)
    assert game.tally.nodules_stolen == stolen


@pytest.mark.parametrize(
    ("scare", "shoos", "rescues"), [("shoo:octopus", 1, 0), ("bite:shark", 0, 1)]
)
def test_a_scared_octopus_drops_its_loot(scare, shoos, rescues):
    game = calm()
    assert game.refusal(scare)
    fill(game.ore_pile, 1, fine=1)
    octopus = summon(game, "octopus")
    until(game, lambda: octopus.loot.count == 2)
    do(game, scare)
    assert game.refusal(scare)
    until(game, lambda: not octopus.on)
    assert sorted(nodule.fine for nodule in game.field.nodules) == [False, True]
    tally = game.tally
    assert (tally.nodules_stolen, tally.shoos, tally.shark_rescues) == (0, shoos, rescues)


def test_the_eel_makes_a_carrier_drop_its_load_and_guards_it_until_shooed():
    game = calm()
    summon(game, "eel")
    lay(game, 300, 0.78, count=3)
    hauler = hire(game, "hauler", (300, 0.78))
    [bite] = watch(game, 10, Happening.EEL_BITE)
    assert bite.amount == 3
    assert abs(bite.x - 400) + 300 * abs(bite.depth - 0.84) == pytest.approx(34, abs=1.2)
    lay(game, 400, 0.84)
    run(game, 30)
    assert hauler.task is Task.DECIDING
    assert game.field.nodules
    do(game, "shoo:eel")
    until(game, lambda: game.ore_pile.count == 4)


def test_the_eel_bites_once_in_four_seconds():
    game = calm()
    summon(game, "eel")
    run(game, 1)
    for _ in range(2):
        fill(hire(game, "hauler", (350, 0.84)).nodules, 3)
    assert len(watch(game, 3, Happening.EEL_BITE)) == 1


@pytest.mark.parametrize(("depth", "left"), [(0.1, 2), (0.5, 3)])
def test_a_gull_takes_one_nodule_from_a_carrier_on_the_back_dune(depth, left):
    game = calm()
    hauler = hire(game, "hauler", (300, depth))
    assert game.refusal("bite:gull")
    fill(hauler.nodules, 3)
    game.do("bite:gull")
    assert (hauler.nodules.count, game.tally.gull_thefts) == (left, 3 - left)


def test_the_octopus_takes_only_what_it_has_reached():
    game = calm()
    lay(game, 200)
    octopus = summon(game, "octopus")
    until(game, lambda: octopus.raid is Raid.GRABBING)
    fill(game.ore_pile, 2)
    until(game, lambda: octopus.loot.count)
    assert octopus.x == pytest.approx(640)
