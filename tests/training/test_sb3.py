from contextlib import closing

import numpy as np
import pytest

from crab_env import VERB_NAMES
from tests.envs import SHORT, assert_same, make

pytest.importorskip("sb3_contrib", reason="needs the train extra")

import torch
from gymnasium.wrappers import TimeLimit
from sb3_contrib import MaskablePPO
from sb3_contrib.common.maskable.evaluation import evaluate_policy
from sb3_contrib.common.maskable.utils import get_action_masks, is_masking_supported
from stable_baselines3.common.env_checker import check_env
from stable_baselines3.common.vec_env import DummyVecEnv, VecMonitor, VecNormalize

from crab_training.sb3 import CrabVecEnv


@pytest.mark.filterwarnings("error", "ignore:.*Crabminer-v0 is out of date")
@pytest.mark.parametrize("render_mode", [None, "rgb_array"])
def test_the_env_passes_sb3s_checker(render_mode):
    check_env(make(render_mode=render_mode), skip_render_check=False)


def test_stock_maskable_ppo_learns_with_no_glue():
    env = make(max_minutes=5)
    model = MaskablePPO("MlpPolicy", env, n_steps=1024, batch_size=512, n_epochs=2, seed=0)
    before = torch.nn.utils.parameters_to_vector(model.policy.parameters()).clone()
    refusals = []

    def note(scope, _):
        refusals.append(scope["infos"][0]["refused"])
        return True

    model.learn(2048, callback=note)
    after = torch.nn.utils.parameters_to_vector(model.policy.parameters())
    assert refusals == [False] * 2048
    assert after.isfinite().all()
    assert not after.equal(before)
    assert len(model.ep_success_buffer) == 2048 // 150


@pytest.mark.parametrize("workers", [1, 2])
def test_the_adapter_equals_dummy_vec_env_across_episode_ends(workers):
    theirs, dice = DummyVecEnv([lambda: make(**SHORT)] * 5), np.random.default_rng(0)
    with closing(CrabVecEnv(5, workers, **SHORT)) as ours:
        assert ours.seed(3) == theirs.seed(3)
        kept = [(ours.reset(), theirs.reset())]
        for _ in range(30):
            actions = dice.integers(len(VERB_NAMES), size=5)
            kept.append((ours.step(actions), theirs.step(actions)))
            assert_same(get_action_masks(ours), get_action_masks(theirs))
            assert_same(ours.reset_infos, theirs.reset_infos)
        assert_same(ours.reset(), theirs.reset())
    for pair in kept:
        assert_same(*pair)
    ends = [info for step, _ in kept[1:] for info in step[3] if "terminal_observation" in info]
    endings = {(info["is_success"], info["TimeLimit.truncated"]) for info in ends}
    assert endings == {(True, False), (False, True)}


def test_the_adapter_hands_on_options_and_a_step_limit_as_dummy_vec_env_does():
    keywords = SHORT | {"max_episode_steps": 5}
    both = CrabVecEnv(2, 1, **keywords), DummyVecEnv([lambda: make(**keywords)] * 2)
    for envs in both:
        envs.seed(3)
        envs.set_options([{"scenario": {"credits": 777}}, {}])
    assert_same(*(envs.reset() for envs in both))
    for _ in range(11):
        assert_same(*(envs.step(np.zeros(2, int)) for envs in both))
    assert both[0].env_is_wrapped(TimeLimit) == [True, True]


def test_the_adapter_answers_for_its_envs():
    envs = CrabVecEnv(3, workers=1)
    assert is_masking_supported(envs)
    assert not envs.has_attr("claws")
    envs.reset()
    envs.set_attr("claws", 2, indices=[0, -1])
    assert envs.get_attr("claws", indices=[2, 0]) == [2, 2]
    with pytest.raises(AttributeError):
        envs.get_attr("claws", indices=1)
    assert envs.env_method("refusal", "shoo:eel", indices=1) == ["The eel is in its crack."]
    assert_same(envs.env_method("action_masks", indices=1), [envs.action_masks()[1]])


def test_a_model_trains_and_is_evaluated_through_sb3s_own_wrappers():
    envs = VecNormalize(VecMonitor(CrabVecEnv(4, workers=1, **SHORT)))
    model = MaskablePPO("MlpPolicy", envs, n_steps=16, n_epochs=1, seed=0).learn(64)
    _, lengths = evaluate_policy(model, envs, 4, return_episode_rewards=True)
    assert len(model.ep_success_buffer) >= 8
    assert len(lengths) == 4
    assert max(lengths) <= 6
