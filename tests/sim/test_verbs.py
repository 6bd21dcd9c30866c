import random

import pytest

from crab_env.sim import VERBS, new_game
from tests.sim.random_play import random_scenario
from tests.sim.staging import calm, do, run

UPGRADES = {
    "den": [120, 300, 650, 1200, 2000],
    "dunes": [200, 550],
    "bits": [150, 380],
    "scanner": [140, 360],
    "engine": [140, 420],
    "riser": [100, 300],
    "yard": [90, 240],
    "lamp": [220, 520],
    "kelp": [350],
    "conveyor": [300],
    "pad": [180, 420],
    "rim": [280],
    "annex": [500],
}
RESEARCH = {
    ("sonar", 150): {
        "night_eyes": 80,
        "night_battery": 90,
        "flag_bundle": 110,
        "moon_flags": 120,
        "wide_sonar": 120,
        "deep_sonar": 200,
    },
    ("metallurgy", 250): {
        "diamond_tips": 180,
        "twin_augers": 220,
        "heatproof_tongs": 200,
        "twin_tongs": 260,
    },
    ("hydraulics", 250): {
        "big_hopper": 150,
        "spring_legs": 150,
        "hydraulic_claws": 200,
        "shock_pads": 120,
    },
    ("power", 300): {"big_cells": 160, "fast_plug": 140},
    ("engineering", 300): {
        "repair_forge": 180,
        "maintenance_forge": 180,
        "quick_hands": 120,
        "tough_joints": 220,
    },
}


def buy(game, verb, cost):
    """It takes the whole price and not a credit more."""
    game.bank.credits = cost - 1
    assert game.do(verb) == "Not enough credits."
    game.bank.credits = cost
    do(game, verb)
    assert game.bank.credits == 0
    game.bank.credits = 10_000


def test_every_upgrade_costs_its_price_at_each_level():
    game = calm()
    assert game.refusal("build:annex") == "Claim the middle dune first."
    for name, costs in UPGRADES.items():
        for cost in costs:
            buy(game, f"build:{name}", cost)
    assert not [v.name for v in VERBS if v.name.startswith("build:") and not v.refusal(game)]


def test_each_technology_unlocks_its_worker_upgrades_and_all_cost_4450():
    game = calm()
    for (technology, cost), gear in RESEARCH.items():
        assert all(game.refusal(f"equip:{name}") for name in gear)
        buy(game, f"research:{technology}", cost)
        for name, price in gear.items():
            buy(game, f"equip:{name}", price)
    assert game.stats()["on_research"] == 4450
    assert all(v.refusal(game) for v in VERBS if v.name.startswith(("research:", "equip:")))


@pytest.mark.parametrize(("pin", "x"), [(0, 332), (7, 612), (12, 812)])
def test_the_post_is_pinned_at_steps_of_40_and_can_be_freed(pin, x):
    game = calm()
    do(game, f"post:{pin}")
    assert (game.post.x, game.post.pinned) == (x, True)
    do(game, "post:free")
    assert (game.post.x, game.post.pinned) == (x, False)


@pytest.mark.parametrize("seed", range(2))
def test_an_allowed_verb_changes_the_game_and_a_refused_one_only_gives_a_reason(seed):
    game = new_game(seed, random_scenario(random.Random(seed)))
    run(game, 20)
    for verb in VERBS[1:]:
        allowed, cost = verb.refusal(game) is None, verb.cost(game)
        credits, before = game.bank.credits, game.state_hash()
        reason = game.take(verb)
        if allowed:
            assert (reason, game.bank.credits) == (None, credits - cost), verb.name
            assert game.state_hash() != before, verb.name
        else:
            assert reason.endswith("."), verb.name
            assert game.state_hash() == before, verb.name


def test_only_what_was_done_is_recorded():
    game = calm(credits=30)
    run(game, 1)
    for verb in ("wait", "hire:smelter", "hire:scout"):
        game.do(verb)
    assert game.inputs() == [(60, "hire:scout")]
