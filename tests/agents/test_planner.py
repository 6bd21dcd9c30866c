import numpy as np
import pytest

from crab_agents.detours import SHORT_WALKS, Detour, Route, usual_detours
from crab_agents.expert import Expert
from crab_agents.planner import FOR_MONEY, Belief, Planner
from crab_env import VERB_NAMES
from tests.agents.games import played, verbs


def test_a_route_without_detours_is_its_policy():
    assert verbs(played(Route(Expert()), minutes=2)) == verbs(played(Expert(), minutes=2))


def test_a_detour_takes_its_verbs_in_turn():
    swap = Detour(("retire:hauler", "hire:maintenance"))
    assert verbs(played(Route(Expert(), [swap]), minutes=0.2))[:2] == list(swap.verbs)


def test_the_policy_spends_nothing_while_a_detour_saves_up():
    seat = played(Route(Expert(), [Detour(("build:kelp",))]), minutes=0.5)
    assert seat.env.game.bank.credits >= 120


def test_a_detour_is_offered_only_for_what_is_allowed():
    mask = np.isin(VERB_NAMES, ["wait", "build:den", "retire:drill", *SHORT_WALKS[1:]])
    assert list(usual_detours(mask)) == [Detour(SHORT_WALKS[1:]), Detour(("build:den",))]


def test_the_belief_tells_a_good_detour_from_a_bad_one_whatever_each_futures_luck():
    dice, belief = np.random.default_rng(0), Belief(3, FOR_MONEY)
    for luck in dice.uniform(1, 10, 100):
        taken = dice.integers(0, 2, (8, 3)).astype(float)
        belief.learn(taken, luck * (1 + taken @ [0.1, -0.1, 0] + dice.normal(0, 0.05, 8)))
    assert belief.effects == pytest.approx([0.1, -0.1, 0], abs=0.02)


def test_the_planner_pursues_a_scenarios_own_goal():
    scenario = {"goal": {"technologies": 2}, "credits": 600, "minutes": 1}
    assert not played(Expert(), **scenario).env.episode.won
    assert played(Planner(Expert()), **scenario).env.episode.won


def test_the_planner_looks_ahead_on_forks_and_repeats_itself():
    first, second = (played(Planner(), goal={"earned": 60}) for _ in range(2))
    assert first.forks > 2
    assert first.env.state_hash() == second.env.state_hash()
