import numpy as np
import pytest

from crab_agents import load_agent
from crab_agents.detours import Detour
from crab_agents.foresight import CARRY_ON, Foresight, best, detours
from crab_agents.protocol import Seat
from crab_env import BadInputError, CrabminerEnv


def sprint(**scenario):
    env = CrabminerEnv(scenario, track="sprint")
    env.reset(seed=0)
    return env


def noisy(effects, tries):
    dice = np.random.default_rng(0)

    def compare(tried, futures):
        tries.append((len(tried), futures))
        return dice.normal([[effects[detour]] for detour in tried], 0.2, (len(tried), futures))

    return compare


def test_halving_spends_most_futures_on_the_best_and_finds_it():
    effects = {Detour((f"post:{n}",)): 0.4 * (n == 5) for n in range(12)}
    tries = []
    assert best(list(effects), noisy(effects, tries), 48) == Detour(("post:5",))
    assert tries == [(12, 3), (6, 6), (3, 12), (2, 16)]


def test_it_carries_on_if_every_detour_loses():
    effects = {Detour((f"post:{n}",)): -0.3 for n in range(4)}
    assert best(list(effects), noisy(effects, []), 48) == CARRY_ON


def test_detours_meet_the_same_luck_and_a_ruinous_one_scores_less():
    env = sprint()
    ruin = Detour(("retire:drill", "retire:drill", "retire:smelter"), ("hire:", "apprentice:"))
    futures = [env.fork(1), env.fork(2)]
    once, again, ruined = Foresight().scores([CARRY_ON, CARRY_ON, ruin], futures)
    assert once == pytest.approx(again)
    assert once[0] != pytest.approx(once[1])
    assert (ruined < once).all()


def test_only_what_can_soon_be_paid_for_is_tried():
    def purchases(credits):
        tried = detours(sprint(credits=credits).game)
        return [detour for detour in tried if "build:" in " ".join(detour.verbs)]

    assert purchases(1000)
    assert not purchases(0)


def test_it_looks_ahead_on_forks_and_repeats_itself():
    first, second = (Seat(Foresight(rollouts=4), sprint(minutes=1.2)) for _ in range(2))
    first.play()
    second.play()
    assert first.forks > 4
    assert first.env.state_hash() == second.env.state_hash()


def test_it_has_no_edition_for_rules_0():
    with pytest.raises(BadInputError, match="it plays sprint, seas, expedition"):
        load_agent("foresight")
