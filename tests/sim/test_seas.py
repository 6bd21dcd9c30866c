"""Conditions, drawn seas, and the timesheet."""

from itertools import combinations

import pytest

from crab_env.scenarios.loading import load_scenario
from crab_env.sim import COMPILED, Scenario, new_game
from crab_env.sim.clock import TICKS_PER_MINUTE
from crab_env.sim.conditions import CONDITIONS
from crab_env.sim.seas import HELD_OUT
from crab_env.sim.timesheet import LOSSES, STATES
from crab_env.sim.versions import RULES_0, RULES_1
from tests.sim.random_play import play_track_at_random

compiled_only = pytest.mark.skipif(not COMPILED, reason="too slow uncompiled")
NAMES = [condition.name for condition in CONDITIONS]
BIG_CREW = {"scout": 2, "drill": 5, "hauler": 4, "crusher": 2, "smelter": 2, "energy": 3}
ONE_HAULER = {"scout": 2, "drill": 3, "hauler": 1, "crusher": 1, "smelter": 2, "energy": 1}
DEEP = {"upgrades": {"dunes": 2, "kelp": 1}}
# What each condition moves: a figure, which way, and what the game needs in order to show it.
EFFECTS = {
    "hard_rock": ("holes", -1, {}),
    "cool_lava": ("ingots_smelted", -1, {}),
    "tough_nodules": ("bars_pressed", -1, {}),
    "murky_water": ("flags_planted", -1, {}),
    "heavy_sand": ("nodules_stacked", -1, {"crew": ONE_HAULER}),
    "barren_front": ("strikes", -1, {}),
    "rich_kelp": ("fine_sold", 1, {"upgrades": {"kelp": 1}}),
    "treasure_coast": ("chests", 1, DEEP),
    "fine_craze": ("from_sales", -1, {}),
    "brittle_bits": ("bits_broken", 1, {}),
    "sharp_coral": ("legs_lost", 1, {}),
    "cold_water": ("holes", -1, {}),
    "weak_engine": ("charges_given", -1, {"upgrades": {"den": 2}, "crew": BIG_CREW}),
    "long_nights": ("holes", -1, {}),
    "gritty_water": ("holes", -1, {}),
    "storm_season": ("storms", 1, {}),
    "octopus_colony": ("nodules_stolen", 1, {}),
    "eel_nest": ("eel_dropped", 1, {}),
    "quake_belt": ("quakes", 1, {}),
    "busy_shipping": ("orders", 1, {}),
    "wild_market": ("headlines", 1, {}),
}


def game_of(seed=0, rules=RULES_1, **scenario):
    return new_game(seed, load_scenario(scenario), rules=rules)


def seas_of(seas):
    return [game_of(seed, seas=seas).sea.conditions for seed in range(300)]


def held_out_pairs(conditions):
    return [pair for pair in HELD_OUT if set(pair) <= set(conditions)]


def test_known_seas_have_every_pair_but_those_held_out():
    seas = [game_of(seed, seas="known").sea.conditions for seed in range(1500)]
    met = {frozenset(pair) for sea in seas for pair in combinations(sea, 2)}
    assert {frozenset(pair) for pair in combinations(NAMES, 2)} - met == set(
        map(frozenset, HELD_OUT)
    )


def test_every_unseen_sea_has_a_pair_that_was_held_out():
    pairs = [held_out_pairs(sea) for sea in seas_of("unseen")]
    assert all(pairs)
    assert {pair for some in pairs for pair in some} == set(HELD_OUT)


@pytest.mark.parametrize(
    ("seas", "span"), [("known", (0.5, 1)), ("unseen", (0.5, 1)), ("extreme", (1, 2))]
)
def test_a_sea_has_three_to_five_conditions_of_its_sets_strengths(seas, span):
    drawn = seas_of(seas)
    strengths = [strength for sea in drawn for strength in sea.values()]
    assert ({len(sea) for sea in drawn}, min(strengths), max(strengths)) == ({3, 4, 5}, *span)


def test_the_seed_draws_the_start_but_what_a_scenario_states_stands():
    games = [game_of(seed, seas="known") for seed in range(20)]
    assert len({tuple(game.layout.plots) for game in games}) > 15
    assert len({(game.bank.credits, *game.crew.counts()) for game in games}) > 15
    stated = game_of(3, seas="known", credits=7)
    assert (stated.bank.credits, stated.sea.conditions) == (7, games[3].sea.conditions)
    assert game_of(3, seas="known", conditions={}).sea.conditions == {}


def test_conditions_of_no_strength_are_the_home_sea():
    home, calm = game_of(), game_of(conditions=dict.fromkeys(NAMES, 0))
    for game in home, calm:
        game.advance(TICKS_PER_MINUTE)
    assert home.state_hash() == calm.state_hash()


@compiled_only
@pytest.mark.parametrize("name", EFFECTS)
def test_a_condition_moves_the_figure_that_it_is_about(name):
    figure, way, needs = EFFECTS[name]
    totals = []
    for conditions in {}, {name: 1}:
        games = [game_of(seed, conditions=conditions, **needs) for seed in range(4)]
        for game in games:
            game.advance(10 * TICKS_PER_MINUTE)
        totals.append(sum(game.stats()[figure] for game in games))
    assert way * (totals[1] - totals[0]) > 0.1 * totals[0]


@compiled_only
@pytest.mark.parametrize(
    ("name", "remedy", "figure"),
    [
        ("cold_water", {"upgrades": {"pad": 1}}, "holes"),
        ("weak_engine", {"worker_upgrades": ["fast_plug"]}, "holes"),
        ("brittle_bits", {"worker_upgrades": ["quick_hands"]}, "repairs"),
        ("salvage_sale", {"upgrades": {"yard": 1}}, "bars_pressed"),
    ],
)
def test_a_remedy_does_more_for_its_condition_than_at_home(name, remedy, figure):
    def made(**scenario):
        games = [game_of(seed, **scenario) for seed in range(6)]
        for game in games:
            game.advance(6 * TICKS_PER_MINUTE)
        return sum(game.stats()[figure] for game in games)

    at_home, there = (made(conditions=c, **remedy) / made(conditions=c) for c in ({}, {name: 1}))
    assert there > max(1, at_home) + 0.05


@pytest.mark.parametrize(
    ("conditions", "verb", "price"),
    [
        ({"cramped_den": 1}, "build:den", 720),
        ({"cramped_den": 0.5}, "build:den", 420),
        ({"cramped_den": 1}, "research:power", 120),
        ({"salvage_sale": 1}, "build:conveyor", 60),
        ({"labour_shortage": 1}, "hire:crusher", 368),
        ({"labour_shortage": 1}, "apprentice:crusher", 23),
        ({"sonar_blackout": 0.25}, "research:sonar", 263),
    ],
)
def test_the_shop_charges_the_seas_price(conditions, verb, price):
    game = game_of(conditions=conditions, credits=price)
    assert game.do(verb) is None
    assert game.bank.credits == 0


def test_what_is_closed_cannot_be_bought():
    game = game_of(conditions={"sonar_blackout": 0.5}, credits=9999)
    assert game.do("research:sonar") == "It is closed in this sea."


def test_the_trader_calls_early_on_a_trade_route():
    game = game_of(conditions={"trade_route": 1})
    game.advance(TICKS_PER_MINUTE)
    assert game.trader.open


def test_rules_0_have_no_seas():
    with pytest.raises(ValueError, match="only the home sea"):
        new_game(0, Scenario(conditions={"hard_rock": 1}))


@compiled_only
@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(
    ("track", "seas"),
    [("sprint", None), ("seas", "unseen"), ("seas", "extreme"), ("expedition", "extreme")],
)
def test_the_invariants_hold_under_random_play(track, seas, seed):
    game = play_track_at_random(seed, 8, track, seas)
    assert game.site > 1 or track != "expedition"


@pytest.mark.parametrize("rules", [RULES_0, RULES_1], ids=repr)
def test_the_timesheet_accounts_for_every_second_of_every_crab(rules):
    game = game_of(rules=rules)
    game.advance(125 * 60)
    sheet = game.timesheet.figures()
    for span, seconds in ("last_minute", 60), ("whole_game", 125):
        totals = [sum(role[state] for state in STATES) for role in sheet[span].values()]
        assert totals == [seconds * count for count in game.crew.counts()]


@pytest.mark.parametrize(
    ("scenario", "role", "state"),
    [
        ({"crew": {"smelter": 1, "hauler": 4}}, "smelter", "starved"),
        ({"crew": {"repair": 1, "hauler": 4}}, "repair", "idle"),
        ({"crew": {"scout": 1}, "shift": "eight_hour"}, "scout", "asleep"),
        ({"crew": {"drill": 3, "hauler": 2, "energy": 2}}, "hauler", "blocked"),
    ],
)
def test_the_timesheet_shows_what_holds_a_role_up(scenario, role, state):
    game = game_of(**scenario)
    game.advance(100 * 60)
    row = game.timesheet.figures()["last_minute"][role]
    assert max(STATES, key=row.get) == state


def test_the_timesheet_charges_lost_pace_to_its_cause():
    game = game_of(crew={"scout": 1})
    game.crew.crabs[0].battery = 0.1
    game.advance(20 * 60)
    row = game.timesheet.figures()["whole_game"]["scout"]
    assert [row[loss] for loss in LOSSES] == pytest.approx([0, 0, 0.65 * 20, 0, 0], abs=0.7)
