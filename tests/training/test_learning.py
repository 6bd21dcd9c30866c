import runpy
import sys
from pathlib import Path

import numpy as np
import pytest

pytest.importorskip("sb3_contrib", reason="needs the train extra")

import torch
from stable_baselines3.common.logger import Logger

from crab_agents import starting_logits
from crab_agents.network import Network
from crab_env import VERB_NAMES, CrabminerEnv
from crab_env.kit.storage.files import read_table
from crab_env.observation import read_observation
from crab_env.wrappers import LogReward
from crab_training.learning import imitation, lessons
from crab_training.learning.policy import CrabPolicy
from crab_training.learning.ppo import Learner
from crab_training.learning.rollouts import Group
from crab_training.learning.settings import TrainingSettings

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
    return lessons.gather(settings.imitate, settings, np.random.default_rng(0))


def test_the_starting_odds_favour_no_role_and_no_upgrade():
    odds = dict(zip(VERB_NAMES, starting_logits(VERB_NAMES), strict=True))
    for family in ("hire:", "build:", "equip:", "research:", "move:", "shift:"):
        assert len({odds[name] for name in odds if name.startswith(family)}) == 1
    assert odds["wait"] > odds["hire:drill"] > odds["retire:drill"]


def test_an_imitator_takes_its_teachers_verbs_and_its_numpy_copy_agrees(demonstrations, settings):
    policy = new_policy(demonstrations)
    imitation.imitate(policy, [demonstrations], settings)
    observations, masks, verbs = demonstrations
    chosen = policy.to_network(greedy=True).choose(observations, masks, np.random.default_rng(0))
    assert (chosen == verbs)[verbs != 0].mean() > 0.9
    own, _, _ = policy(torch.from_numpy(observations), True, masks)
    assert np.array_equal(own, chosen)


def test_in_a_later_round_the_student_plays_and_the_teacher_only_says(demonstrations, settings):
    waits = np.eye(len(VERB_NAMES), dtype=np.float32)[0]
    blind = np.zeros((demonstrations.observations.shape[1], len(waits)), np.float32)
    student = Network([(blind, waits)], greedy=True)
    later = lessons.gather("advisor", settings, np.random.default_rng(0), student)

    def crews(shown):
        return {read_observation(each)["crew"] for each in shown.observations}

    assert crews(later) == {9} != crews(demonstrations)
    assert later.verbs.any()


def test_the_numpy_copy_draws_allowed_verbs_at_the_policys_odds_and_has_its_critic(demonstrations):
    policy, (observations, masks, _) = new_policy(demonstrations), demonstrations
    network = policy.to_network(greedy=False)
    verbs, log_odds = network.draw(observations, masks, np.random.default_rng(0))
    assert masks[np.arange(len(verbs)), verbs].all()
    stock = policy.get_distribution(torch.from_numpy(observations), masks)
    waits = stock.distribution.probs[:, 0].mean().item()
    assert (verbs == 0).mean() == pytest.approx(waits, abs=0.05)
    assert np.allclose(log_odds, stock.log_prob(torch.from_numpy(verbs)).detach(), atol=1e-4)
    values, own, _ = policy.evaluate_actions(*map(torch.from_numpy, (observations, verbs, masks)))
    assert np.allclose(own.detach(), log_odds, atol=1e-4)
    assert np.allclose(values.detach()[:, 0], network.values(observations), atol=1e-4)


def test_a_rollout_is_what_the_wrapped_env_gives_and_its_returns_stop_at_each_ending():
    scenario = {"goal": {"earned": 1}, "minutes": 0.8}  # so some are won, and some cut short
    given = {"envs": 8, "rollout": 60, "gae_lambda": 1, "discount": 1, "scenario": scenario}
    settings = TrainingSettings.of(given)
    learner = Learner(settings, lambda: 0.0)
    learner.set_logger(Logger(None, []))
    network = learner.policy.to_network(greedy=False)
    rollout = Group(settings.env_keywords * 8, 7).play(network, 60)
    learner.learn_from(rollout)
    returns, endings = learner.rollout_buffer.whole.returns.reshape(8, 60), set()
    for game, verbs in enumerate(rollout.verbs):
        env, rewards, over = LogReward(CrabminerEnv(scenario)), [], False
        observation, _ = env.reset(seed=7 + game)
        while not over:
            assert (rollout.observations[game, len(rewards)] == observation).all()
            observation, reward, won, cut_short, _ = env.step(verbs[len(rewards)])
            rewards.append(reward)
            over = won or cut_short
        endings.add(won)
        beyond = network.values(observation) if cut_short else 0
        assert returns[game, 0] == pytest.approx(sum(rewards) + beyond, abs=1e-3)
    assert endings == {True, False}


def test_an_older_policys_verbs_are_weighted_and_do_not_use_up_the_step():
    settings = TrainingSettings.of({"envs": 8, "rollout": 16})
    learner = Learner(settings, lambda: 0.0)
    learner.set_logger(Logger(None, []))
    rollout = Group(settings.env_keywords * 8, 7).play(learner.policy.to_network(greedy=False), 16)
    learner.learn_from(rollout)
    fresh = learner.rollout_buffer.whole.advantages.numpy()
    learner.learn_from(rollout._replace(log_odds=rollout.log_odds + np.log(2, dtype=np.float32)))
    assert learner.rollout_buffer.whole.advantages.numpy() == pytest.approx(fresh / 2)
    assert learner.logger.name_to_value["train/clip_fraction"] == 0


def test_the_critic_can_learn_faster_than_the_actor():
    given = {"envs": 8, "rollout": 16, "epochs": 1, "critic_haste": 10}
    learner = Learner(TrainingSettings.of(given), lambda: 0.001)
    learner.set_logger(Logger(None, []))
    before = learner.policy.to_network(greedy=False)
    learner.learn_from(Group([{}] * 8, 7).play(before, 16))
    after = learner.policy.to_network(greedy=False)
    # Adam's first step is as long as its rate.
    assert np.abs(after.layers[-1][0] - before.layers[-1][0]).max() == pytest.approx(0.001, 0.05)
    assert np.abs(after.critic[-1][0] - before.critic[-1][0]).max() == pytest.approx(0.01, 0.05)


@pytest.mark.parametrize(("divergence", "revives"), [("reverse", False), ("forward", True)])
def test_only_the_forward_divergence_pulls_on_a_verb_that_has_died_out(divergence, revives):
    policy = Learner(TrainingSettings.of({"divergence": divergence}), lambda: 0.0).policy
    env, verb = CrabminerEnv(), VERB_NAMES.index("hire:drill")
    observation, _ = env.reset(seed=0)
    policy.action_net.bias.data[verb] = -30
    step = observation[None], np.zeros(1, np.int64), env.action_masks()[None]
    *_, closeness = policy.evaluate_actions(*map(torch.from_numpy, step))
    closeness.sum().backward()
    assert (policy.action_net.bias.grad[verb] > 0.001) == revives


def test_only_tracks_of_one_version_of_the_rules_mix():
    settings = TrainingSettings.of({"track": "seas", "mix": ["Sprint", "seas"]})
    assert [each["track"] for each in settings.env_keywords] == ["seas", "sprint", "seas"]
    with pytest.raises(ValueError, match="sprint and classic play by different rules"):
        TrainingSettings.of({"mix": ["sprint"]})


@pytest.mark.parametrize("path", sorted((ROOT / "training/configs").glob("*.toml")), ids=str)
def test_each_config_is_valid(path):
    assert TrainingSettings.of(read_table(path)) != TrainingSettings.of({})


def test_the_manual_lists_every_setting():
    manual = (ROOT / "docs/training.md").read_text()
    assert [name for name in TrainingSettings.names() if f"`{name}`" not in manual] == []


def test_the_plain_sb3_example_plays_a_game(monkeypatch, capsys):
    monkeypatch.setattr(sys, "argv", ["plain_sb3.py", "1"])
    scope = runpy.run_path(str(ROOT / "training/examples/plain_sb3.py"))
    assert scope["envs"].get_attr("np_random_seed") == [scope["TRAINING"].start]
    assert "in 10 minutes" in capsys.readouterr().out
