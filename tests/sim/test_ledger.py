"""The Ledger's estimate and history, and the advice that follows from them."""

import pytest

from crab_env.sim import new_game
from crab_env.sim.advice import Advice, Hint, Topic
from crab_env.sim.crew.crab import Task
from crab_env.sim.ledger import Estimate
from crab_env.sim.money.bank import earn
from crab_env.sim.research import WORKER_UPGRADES
from tests.sim.staging import break_part, calm, do, fill, hire, run, run_to, sell, summon, until

ONE_EACH = {
    "scout": 1,
    "drill": 1,
    "hauler": 1,
    "crusher": 1,
    "smelter": 1,
    "energy": 1,
    "repair": 1,
    "maintenance": 1,
}


def test_the_starting_crew_is_short_of_a_smelter():
    estimate = Estimate(new_game(0))
    assert estimate.capacities == pytest.approx([8.8, 15, 10.6, 13, 8, 20])
    assert estimate.covers == pytest.approx([6.5 / 8, 3 / 1.2, 0])
    assert estimate.bottleneck.name == "smelter"


def test_upgrades_multiply_the_capacities():
    game = calm(
        crew=ONE_EACH,
        upgrades={"dunes": 2, "scanner": 2, "conveyor": 1, "annex": 1, "rim": 1, "riser": 2},
        worker_upgrades=[gear.name for gear in WORKER_UPGRADES],
    )
    scout = 13 * 0.74 / 0.5 * 1.13 * 1.35 * 1.2
    hauler = 5.3 * 1.4 * 1.25 * 1.3 * 1.15
    expected = [scout, 7.5 * 1.2 * 1.2, hauler, 13 * 1.5, 8 * 1.25 * 1.6 * 1.1, 60]
    assert Estimate(game).capacities == pytest.approx(expected)


@pytest.mark.parametrize(
    ("shift", "share"),
    [("all_hands", 1), ("a_and_b", 0.75), ("relief", 2 / 3), ("eight_hour", 1 / 3)],
)
def test_strength_counts_apprentices_hours_and_stars(shift, share):
    game = calm(shift=shift)
    hire(game, "drill").stars = 2
    hire(game, "drill", verb="apprentice")
    assert Estimate(game).capacities[1] == pytest.approx(1.5 * share * 1.05 * 0.6)


def test_covers_fall_with_strain_and_power_is_capped_by_the_engine():
    game = calm(crew={**ONE_EACH, "energy": 3})
    for crab in game.crew.crabs:
        crab.wear = 390.0
    expected = [32 / 2.6 / 7, 3 / ((0.45 + 0.9) * 1.5), 2.5 / (10 * 0.018 * 1.5)]
    assert Estimate(game).covers == pytest.approx(expected)


@pytest.mark.parametrize(
    ("without", "seconds", "bottleneck"),
    [
        (["energy", "repair", "maintenance"], 0, "power"),
        (["repair", "maintenance"], 0, "repair"),
        (["maintenance"], 59, "hauler"),
        (["maintenance"], 61, "maintenance"),
        (["crusher", "smelter"], 0, "crusher"),
    ],
)
def test_overheads_come_before_the_slowest_stage(without, seconds, bottleneck):
    game = calm(crew={role: 1 for role in ONE_EACH if role not in without})
    run(game, seconds)
    assert Estimate(game).bottleneck.name == bottleneck


def test_the_history_thins_out_and_stays_evenly_spaced():
    game = calm()
    for _ in range(250):
        earn(game, 5)
        run(game, 5)
    history = game.history
    assert len(history.earned) < 250
    assert history.earned == list(range(0, 1251, history.every // 60))


@pytest.mark.parametrize(
    ("event", "topic"),
    [
        ("octopus", Topic.OCTOPUS),
        ("order", Topic.ORDER),
        ("contract", Topic.CONTRACT_A_STRETCH),
        ("quake", Topic.QUAKE),
        ("storm", Topic.STORM),
        ("surge", Topic.SURGE),
    ],
)
def test_the_advisor_speaks_of_what_is_happening(event, topic):
    game = calm()
    fill(game.ore_pile, 1)
    assert Advice(game).topic is Topic.BOTTLENECK
    summon(game, event)
    assert Advice(game).topic is topic


def test_the_advisor_tells_a_boom_from_a_glut_and_ignores_a_rumour():
    games = [calm(seed=seed) for seed in range(20)]
    said = {(summon(game, "news").headline, Advice(game).topic) for game in games}
    assert said == {("boom", Topic.BOOM), ("glut", Topic.GLUT), ("rumour", Topic.BOTTLENECK)}


def test_the_advisor_weighs_a_contract_and_warns_a_minute_in_if_the_line_is_behind():
    game = calm()
    sell(game, 50)
    summon(game, "contract")
    assert Advice(game).topic is Topic.CONTRACT_WORTH_TAKING
    do(game, "contract:accept")
    assert until(game, lambda: Advice(game).topic is Topic.CONTRACT_BEHIND) == pytest.approx(
        60, abs=0.1
    )


def test_the_advisor_names_the_first_gap():
    advice = Advice(calm(crew={"drill": 2, "smelter": 1}, shift="relief"))
    assert (advice.topic, advice.gap.role.name) == (Topic.GAP, "smelter")


def test_the_advisor_sees_drills_run_dry_behind_night_scouts():
    game = calm(crew={"scout": 1, "drill": 1}, shift="eight_hour")
    run_to(game, 30)
    assert Advice(game).topic is Topic.NO_FLAGS_BY_DAY


def test_the_advisor_sees_a_repair_bot_waiting_for_metal():
    game = calm()
    break_part(game, hire(game, "drill"))
    fixer = hire(game, "repair")
    until(game, lambda: fixer.task is Task.TO_METAL)
    assert Advice(game).topic is Topic.REPAIR_NEEDS_METAL


def test_the_advisor_hints_at_a_full_den():
    game = new_game(0)
    assert Advice(game).hint is None
    do(game, "hire:smelter")
    assert Advice(game).hint is Hint.DEN_FULL
