import runpy
import sys
from contextlib import closing
from pathlib import Path

import numpy as np
import pytest

pytest.importorskip("sb3_contrib", reason="needs the train extra")

import torch

from crab_env import VERB_NAMES, CrabminerEnv
from crab_env.kit.storage.files import read_table
from crab_training.learning import imitation
from crab_training.learning.odds import starting_scores
from crab_training.learning.policy import CrabPolicy
from crab_training.learning.reward import WHOLE_WAY, LogProgress
from crab_training.learning.settings import NAMES, TrainingSettings
from crab_training.sb3 import CrabVecEnv

ROOT = Path(__file__).parents[2]


def new_policy(demonstrations):
    torch.manual_seed(0)
    env = CrabminerEnv()
    policy = CrabPolicy(env.observation_space, env.action_space, lambda _: 0.0, width=32)
    policy.features_extractor.fit(demonstrations.observations)
    return policy


@pytest.fixture(scope="module")
def settings():
    given = {"imitate": "advisor", "imitation_games": 12, "imitation_epochs": 150}
    return TrainingSettings.of({**given, "scenario": {"minutes": 2}})


@pytest.fixture(scope="module")
def demonstrations(settings):
    return imitation.gather(settings.imitate, settings, np.random.default_rng(0))


def test_the_starting_odds_favour_no_role_and_no_upgrade():
    odds = dict(zip(VERB_NAMES, starting_scores(), strict=True))
    for family in ("hire:", "build:", "equip:", "research:", "move:", "shift:"):
        assert len({odds[name] for name in odds if name.startswith(family)}) == 1
    assert odds["wait"] > odds["hire:drill"] > odds["retire:drill"]


def test_an_imitator_takes_its_teachers_verbs_and_its_numpy_copy_agrees(demonstrations, settings):
    policy = new_policy(demonstrations)
    imitation.imitate(policy, demonstrations, settings)
    observations, masks, verbs = demonstrations
    chosen = policy.to_network(greedy=True).choose(observations, masks, np.random.default_rng(0))
    assert (chosen == verbs)[verbs != 0].mean() > 0.9
    own, _, _ = policy(torch.from_numpy(observations), True, masks)
    assert np.array_equal(own, chosen)


def test_the_policy_draws_only_allowed_verbs_and_knows_their_odds(demonstrations):
    policy = new_policy(demonstrations)
    observations, masks = (
        torch.from_numpy(demonstrations.observations),
        torch.from_numpy(demonstrations.masks),
    )
    verbs, _, log_odds = policy(observations, False, demonstrations.masks)
    assert masks[torch.arange(len(verbs)), verbs].all()
    assert len(set(verbs.tolist())) > 10
    stock = policy.get_distribution(observations, demonstrations.masks).log_prob(verbs)
    assert torch.allclose(log_odds, stock, atol=1e-5)
    assert torch.allclose(policy.evaluate_actions(observations, verbs, masks)[1], log_odds)


def test_under_the_training_reward_a_wins_return_depends_on_its_time_alone():
    games = CrabVecEnv(1, 1, scenario={"goal": {"earned": 60}})
    games.seed(0)
    with closing(LogProgress(games, 2 / 60)) as envs:
        envs.reset()
        for _ in range(2):
            total, done = 0.0, False
            while not done:
                _, (reward,), (done,), (info,) = envs.step(np.array([0]))
                total += reward
            assert total == pytest.approx(WHOLE_WAY - info["minutes"], abs=1e-3)


@pytest.mark.parametrize("path", sorted((ROOT / "training/configs").glob("*.toml")), ids=str)
def test_each_config_is_valid(path):
    assert TrainingSettings.of(read_table(path)) != TrainingSettings.of({})


def test_the_manual_lists_every_setting():
    manual = (ROOT / "docs/training.md").read_text()
    assert [name for name in NAMES if f"`{name}`" not in manual] == []


def test_the_plain_sb3_example_plays_a_game(monkeypatch, capsys):
    monkeypatch.setattr(sys, "argv", ["plain_sb3.py", "1"])
    scope = runpy.run_path(str(ROOT / "training/examples/plain_sb3.py"))
    assert scope["envs"].get_attr("np_random_seed") == [scope["TRAINING"].start]
    assert "in 10 minutes" in capsys.readouterr().out
