import gymnasium as gym
import numpy as np
import pytest
from gymnasium.error import InvalidAction

from crab_env import BadInputError
from crab_env.wrappers import MaskInObservation, VerbSubset
from tests.envs import ENV_ID, SHORT, make, random_steps


def test_the_verbs_keep_their_order_after_wait():
    env = VerbSubset(make(), ["overclock", "shoo:*", "Hire:Smelter", "shoo:eel"])
    assert env.verb_names == ["wait", "hire:smelter", "overclock", "shoo:octopus", "shoo:eel"]
    assert env.action_space.n == 5


def test_a_subset_of_a_subset_takes_the_verb_it_names():
    env = VerbSubset(VerbSubset(make(), ["hire:*", "retire:*"]), "*:drill")
    env.reset(seed=0)
    env.step(env.verb_names.index("retire:drill"))
    assert env.unwrapped.game.inputs() == [(0, "retire:drill")]


def test_the_masks_are_cut_to_match():
    env = VerbSubset(make(max_minutes=3), ["hire:*", "build:*", "retire:scout"])
    for *_, info in random_steps(env):
        allowed = [env.unwrapped.refusal(verb) is None for verb in env.verb_names]
        assert env.action_masks().tolist() == info["action_mask"].tolist() == allowed
        assert not info["refused"]


@pytest.mark.parametrize("action", [-1, 2])
def test_an_action_beyond_the_subset_raises(action):
    env = VerbSubset(make(), ["insure"])
    env.reset(seed=0)
    with pytest.raises(InvalidAction, match="from 0 to 1"):
        env.step(action)


@pytest.mark.parametrize(
    ("verb", "message"),
    [("hire:smeltr", "did you mean 'hire:smelter'"), ("fire:*", "none matches"), (3, "a name")],
)
def test_a_verb_that_does_not_exist_is_an_error(verb, message):
    with pytest.raises(BadInputError, match=message):
        VerbSubset(make(), [verb])


def test_verbs_can_be_excluded_but_never_wait():
    env = VerbSubset(make(), ["wait", "shoo:*", "insure"], exclude=["*:eel", "wait"])
    assert env.verb_names == ["wait", "shoo:octopus", "insure"]
    assert VerbSubset(make(), exclude="retire:*").action_space.n == 192 - 8
    with pytest.raises(BadInputError, match="exclude: none matches"):
        VerbSubset(make(), exclude="fire:*")


@pytest.mark.parametrize("mode", ["NextStep", "SameStep"])
def test_on_the_native_vector_env_it_steps_as_a_vector_of_subsets_does(mode):
    def subset(env):
        return VerbSubset(env, exclude=["retire:*", "move:*"])

    native = gym.make_vec(ENV_ID, 3, workers=1, autoreset_mode=mode, **SHORT)
    native = subset(gym.wrappers.vector.RecordEpisodeStatistics(native))
    plain = gym.make_vec(ENV_ID, 3, "sync", {"autoreset_mode": mode}, [subset], **SHORT)
    assert native.action_space == plain.action_space
    ours, theirs = native.reset(seed=0), plain.reset(seed=0)
    plain.action_space.seed(0)
    endings = 0
    for _ in range(40):
        assert np.array_equal(ours[0], theirs[0])
        assert np.array_equal(ours[-1]["action_mask"], theirs[-1]["action_mask"])
        assert np.array_equal(native.action_masks(), theirs[-1]["action_mask"])
        if "final_info" in theirs[-1]:
            masks = [step[-1]["final_info"]["action_mask"] for step in (ours, theirs)]
            assert np.array_equal(*masks)
        actions = plain.action_space.sample(tuple(theirs[-1]["action_mask"]))
        ours, theirs = native.step(actions), plain.step(actions)
        endings += ours[3].sum()
    assert endings
    with pytest.raises(InvalidAction, match="not -1"):
        native.step([0, -1, 0])


@pytest.mark.parametrize(
    ("style", "keys"), [("tianshou", ("obs", "mask")), ("RLlib", ("observations", "action_mask"))]
)
def test_the_mask_goes_into_the_observation_under_a_librarys_keys(style, keys):
    env = MaskInObservation(VerbSubset(make(**SHORT), "hire:*"), style)
    for observation, *_, info in random_steps(env):
        assert observation in env.observation_space
        assert np.array_equal(observation[keys[0]], env.unwrapped.observe())
        assert np.array_equal(observation[keys[1]], info["action_mask"])
