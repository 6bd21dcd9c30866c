"""Where rules 1 differ from rules 0."""

import pytest

from crab_env.scenarios.loading import load_scenario
from crab_env.sim import COMPILED, new_game
from crab_env.sim.clock import TICKS_PER_HOUR, TICKS_PER_MINUTE
from crab_env.sim.crew.crab import Ride
from crab_env.sim.money import insurance
from crab_env.sim.purposes import SCANS, STRIKES
from crab_env.sim.roles import CRUSHER, HAULER
from crab_env.sim.sea.octopus import Raid
from crab_env.sim.versions import RULES_0, RULES_1
from crab_env.sim.workday import ALL_HANDS, EIGHT_HOUR, RELIEF

ANNEX = {"dunes": 1, "annex": 1}


def game_of(rules=RULES_1, seed=0, **scenario):
    return new_game(seed, load_scenario(scenario), rules=rules)


def test_a_new_workday_waits_for_six_oclock_and_can_be_changed_until_then():
    game = game_of()
    game.advance(TICKS_PER_HOUR)
    assert game.do("shift:eight_hour") is None
    assert game.do("shift:eight_hour") == "That is the workday already."
    assert game.do("shift:relief") is game.do("night_scouts:off") is None
    game.advance(11 * TICKS_PER_HOUR - 1)
    assert (game.clock.hour, game.workday.shift, game.workday.night_scouts) == (17, ALL_HANDS, True)
    game.advance(1)
    assert (game.clock.hour, game.workday.shift, game.workday.night_scouts) == (18, RELIEF, False)
    game.do("custom:start:up")
    game.advance(12 * TICKS_PER_HOUR - 1)
    assert game.workday.custom.start == 8
    game.advance(1)
    assert (game.clock.hour, game.workday.custom.start) == (6, 9)


@pytest.mark.parametrize(("rules", "ticks"), [(RULES_1, TICKS_PER_HOUR - 1), (RULES_0, 5000)])
def test_a_workday_begins_at_once_in_a_sites_first_hour_and_always_under_rules_0(rules, ticks):
    game = game_of(rules)
    game.advance(ticks)
    game.do("shift:eight_hour")
    assert game.workday.shift is game.clone().workday.shift is EIGHT_HOUR


@pytest.mark.parametrize(("rules", "swapped"), [(RULES_0, True), (RULES_1, False)])
def test_a_spent_crab_cannot_be_swapped_at_once_for_a_fresh_one(rules, swapped):
    game = game_of(rules, credits=1000)
    game.do("retire:smelter")
    assert game.refusal("hire:drill") is None
    game.advance(29 * 60)
    assert [game.refusal(f"{how}:smelter") is None for how in ("hire", "apprentice")] == [
        swapped
    ] * 2
    game.advance(60)
    assert game.do("hire:smelter") is None


def test_flipping_the_workday_between_its_hours_changes_nothing():
    steady, flipping = game_of(), game_of()
    for game in steady, flipping:
        game.advance(13 * TICKS_PER_HOUR)
    for _ in range(18):
        for verb in "shift:eight_hour", "shift:all_hands":
            assert flipping.do(verb) is None
            flipping.advance(120)
            steady.advance(120)
    assert flipping.state_hash() == steady.state_hash()


@pytest.mark.parametrize(("rules", "earned"), [(RULES_0, 8), (RULES_1, 0)])
def test_a_payout_is_no_longer_a_way_to_buy_earnings(rules, earned):
    game = game_of(rules)
    game.do("insure")
    insurance.claim(game, 8)
    assert (game.bank.credits, game.bank.earned) == (120 - 30 + 8, earned)


@pytest.mark.parametrize(("rules", "shared"), [(RULES_0, True), (RULES_1, False)])
def test_holes_take_no_luck_from_scans(rules, shared):
    game = game_of(rules)
    twin = game.clone()
    twin.luck[STRIKES].draw()
    assert (game.luck[SCANS].draw() != twin.luck[SCANS].draw()) == shared


@pytest.mark.parametrize(("rules", "raid"), [(RULES_0, Raid.FLEEING), (RULES_1, Raid.GRABBING)])
def test_a_crab_on_its_way_to_a_ride_does_not_scare_the_octopus(rules, raid):
    game = game_of(rules, crew={"scout": 1})
    (crab,), octopus = game.crew.crabs, game.octopus
    crab.ride, crab.next_turn = Ride.TO_VENT, 100
    octopus.begin(0.0)
    octopus.raid, octopus.grabs_at, octopus.x, octopus.depth = Raid.GRABBING, 9, crab.x, crab.depth
    game.advance(1)
    assert octopus.raid is raid


@pytest.mark.parametrize(("rules", "to_annex"), [(RULES_0, True), (RULES_1, False)])
def test_depth_counts_when_choosing_between_two_piles(rules, to_annex):
    game = game_of(rules, crew={"hauler": 1}, upgrades=ANNEX)
    (crab,) = game.crew.of(HAULER)
    crab.x, crab.depth, crab.nodules.count = 430.0, 0.8, 3
    game.advance(1)
    assert crab.hauls_to_annex == to_annex


@pytest.mark.parametrize(("rules", "moved"), [(RULES_0, False), (RULES_1, True)])
def test_a_loaded_crusher_does_not_wait_for_good_at_the_other_yards_full_pile(rules, moved):
    game = game_of(rules, crew={"crusher": 1}, upgrades=ANNEX)
    (crab,) = game.crew.of(CRUSHER)
    game.annex_pile.count = game.annex_pile.room
    game.octopus.put_off(1e9)
    crab.x, crab.depth, crab.backup, crab.nodules.count = 280.0, 0.5, True, 3
    game.advance(2 * TICKS_PER_MINUTE)
    assert (game.tally.bars_pressed > 0) == moved


@pytest.mark.parametrize(("rules", "sound"), [(RULES_0, False), (RULES_1, True)])
def test_a_crushers_wait_for_ore_never_runs_backward(rules, sound):
    game = game_of(rules, crew={"crusher": 1})
    game.field.nodules.clear()
    game.ore_pile.count = 2
    game.advance(400)
    assert game.tally.bars_pressed == 1
    assert (game.crew.crabs[0].waited_for_ore >= 0) == sound


@pytest.mark.skipif(not COMPILED, reason="too slow uncompiled")
def test_a_line_that_waits_on_its_crusher_no_longer_runs_fast():
    crew = {"scout": 2, "drill": 3, "hauler": 2, "crusher": 1, "smelter": 2, "energy": 2}
    layout = ["ore_pile", "crushing_yard", "den", "workshop", "collector", "stockpile", "bar_stack"]
    bars = {RULES_0: 0, RULES_1: 0}
    for rules in bars:
        for seed in range(8):
            game = game_of(
                rules, seed, crew=crew | {"repair": 1}, upgrades={"den": 1}, layout=layout
            )
            game.advance(10 * TICKS_PER_MINUTE)
            bars[rules] += game.tally.bars_pressed
    assert bars[RULES_1] < 0.98 * bars[RULES_0]
