import pytest
from gymnasium.error import InvalidAction

from crab_env import BadInputError
from crab_env.wrappers import VerbSubset
from tests.envs import make, random_steps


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
