"""Crabminer-v0 is the release's, bit for bit."""

import csv

import gymnasium as gym
import numpy as np
import pytest

from crab_env import OBSERVATION_NAMES, VERB_NAMES
from tests.released.samples import RELEASE, expected, narrowed

EPISODES, NAMES = expected("traces"), expected("names")
VERBS, OBSERVATIONS = NAMES["verbs"], NAMES["observations"]
FLAGS = ("terminated", "truncated", "refused", "is_success")


def read_trace(name):
    """Each step's verb, and every field as it stood after it."""
    fields = {f"mask of {verb}": False for verb in VERBS}
    flagged = expected("trace-flags")[name]
    with (RELEASE / "traces" / f"{name}.tsv").open(encoding="utf-8", newline="") as file:
        for row in csv.DictReader(file, delimiter="\t"):
            fields |= {key: np.float32(row[key]) for key in OBSERVATIONS if row[key]}
            fields |= {f"mask of {each[1:]}": each[0] == "+" for each in row["mask"].split()}
            fields |= {flag: int(row["step"]) in steps for flag, steps in flagged.items()}
            fields |= {"reward": float(row["reward"]), "state hash": row["state_hash"]}
            yield row["verb"], fields.copy()


def fields_of(observation, reward, terminated, truncated, info):
    assert observation.dtype == np.float32
    flags = terminated, truncated, info["refused"], info["is_success"]
    return {
        **dict(zip(OBSERVATIONS, observation, strict=True)),
        **{f"mask of {verb}": on for verb, on in zip(VERBS, info["action_mask"], strict=True)},
        **dict(zip(FLAGS, flags, strict=True)),
        "reward": reward,
    }


def assert_same_step(step, verb, now, then):
    differences = [f"{key} is {now[key]}, was {then[key]}" for key in now if now[key] != then[key]]
    assert not differences, f"step {step} ({verb}): {'; '.join(differences)}"


def test_the_verbs_and_observations_are_in_the_same_order():
    env = gym.make("crab_env:Crabminer-v0").unwrapped
    assert env.verb_names == VERB_NAMES == VERBS
    assert env.observation_names == OBSERVATION_NAMES == OBSERVATIONS
    assert env.action_space == gym.spaces.Discrete(len(VERBS))
    assert env.observation_space == gym.spaces.Box(0, 1, (len(OBSERVATIONS),), np.float32)


def test_the_traces_take_every_verb():
    steps = (step for name in EPISODES for step in read_trace(name))
    assert {verb for verb, fields in steps if not fields["refused"]} == {"reset", *VERBS}


@pytest.mark.parametrize("name", EPISODES)
def test_the_env_follows_the_trace(name):
    episode = EPISODES[name]
    env = gym.make("crab_env:Crabminer-v0", **episode["keywords"])
    observation, info = env.reset(seed=episode["seed"])
    result = observation, 0.0, False, False, info
    for step, (verb, then) in enumerate(read_trace(name)):
        if step:
            result = env.step(VERBS.index(verb))
        now = fields_of(*result) | {"state hash": env.unwrapped.state_hash()}
        assert_same_step(step, verb, now, then)
    assert result[-1]["minutes"] == episode["minutes"]
    assert narrowed(env.unwrapped.stats(), episode["stats"]) == episode["stats"]


def test_the_vector_env_follows_the_trace():
    episode = EPISODES["default-expert"]
    envs = gym.make_vec("crab_env:Crabminer-v0", 1, **episode["keywords"])
    try:
        envs.reset(seed=episode["seed"])
        for step, (verb, then) in list(enumerate(read_trace("default-expert")))[1:]:
            *arrays, info = envs.step(np.array([VERBS.index(verb)]))
            own = {key: values[0] for key, values in info.items()}
            assert_same_step(step, verb, fields_of(*(each[0] for each in arrays), own), then)
    finally:
        envs.close()


def test_forks_and_unseeded_resets_draw_the_same_luck():
    env, then = gym.make("crab_env:Crabminer-v0", step_seconds=60).unwrapped, expected("luck")
    env.reset(seed=4)
    for minute, state in enumerate(then["forks"]):
        twin = env.fork(minute)
        for _ in range(5):
            twin.step(0)
        assert twin.state_hash() == state, f"the fork at minute {minute}"
        env.step(0)
    for seed in then["drawn_seeds"]:
        env.reset()
        assert env.game.seed == seed
