import re
from contextlib import closing

import gymnasium as gym
import numpy as np
import pytest
from gymnasium.error import InvalidAction

from crab_env import VERB_NAMES
from crab_env.wrappers import TextInterface, VerbSubset
from tests.envs import ENV_ID, make


def started(**keywords):
    env = TextInterface(make(**keywords))
    env.reset(seed=0)
    return env


def offered(page):
    """The verbs on a page's menu, read as a model would."""
    menu = page.partition("Allowed:")[2]
    verbs = []
    for name, numbers in re.findall(r"([\w:]+)(?: \((?:N = ([\d,]+)|[^)]*)\))?", menu):
        verbs += [name[:-1] + n for n in numbers.split(",")] if numbers else [name]
    return verbs


def test_a_whole_game_can_be_played_from_the_menu_alone():
    env = TextInterface(make(scenario={"credits": 9000}, step_seconds=5, max_minutes=20))
    (page, info), dice, over = env.reset(seed=0), np.random.default_rng(0), False
    while not over:
        assert page in env.observation_space
        assert offered(page) == list(np.compress(info["action_mask"], VERB_NAMES))
        verb = str(dice.choice(offered(page)))
        page, _, _, over, info = env.step(verb)
        assert (info["refused"], info["reply"]) == (False, f"Done: {verb}.")
    assert page.endswith("Time is up.\n")


def test_every_verb_is_understood_by_its_own_name():
    env = started(step_seconds=1)
    for verb in VERB_NAMES:
        assert re.match(f"(Done:|You waited, because) {verb}[. ]", env.step(verb)[4]["reply"])


@pytest.mark.parametrize("answer", ["Hire smelter.", "`hire:smelter`\n", ' "HIRE-SMELTER" '])
def test_case_quotes_and_separators_do_not_matter(answer):
    env = started()
    env.step(answer)
    assert env.unwrapped.game.inputs() == [(0, "hire:smelter")]


@pytest.mark.parametrize(
    ("answer", "help_given"),
    [
        ("hier:drill", "Did you mean hire:drill"),
        ("I shall hire:drill now", "Did you mean hire:drill?"),
        ("shoo", "Did you mean shoo:octopus or shoo:eel?"),
        ("shoo:eel", "The eel is in its crack."),
        ("research:sonar", "It costs 150, and you have 120."),
        ("bite:gull", "is not a verb"),
        ("", "Answer with one name"),
        ("crabe é 🦀 \x1b[2J", "is not a verb"),
        pytest.param("x" * 10**6, "is not a verb", id="a million letters"),
    ],
)
def test_a_wrong_answer_is_a_wait_with_a_helpful_reply(answer, help_given):
    env = started()
    page, *_, info = env.step(answer)
    assert info["refused"]
    assert help_given in info["reply"]
    assert page.startswith(info["reply"])
    assert page in env.observation_space
    assert (env.unwrapped.game.inputs(), env.unwrapped.game.clock.seconds) == ([], 2)


def test_an_action_must_be_text():
    with pytest.raises(InvalidAction, match="a verb's name"):
        started().step(3)


def test_the_goal_is_stated_and_its_reaching_announced():
    env = TextInterface(make(scenario={"goal": {"crew": 10}, "minutes": 7}))
    goal = "get 'crew' to 10 as soon as you can, within 7 minutes"
    assert goal in env.reset(seed=0)[0]
    assert goal in env.instructions
    page, _, terminated, *_ = env.step("hire:drill")
    assert terminated
    assert "You reached the goal" in page


def test_over_a_subset_it_speaks_only_of_those_verbs():
    env = TextInterface(VerbSubset(make(), ["build:den"]))
    assert offered(env.reset(seed=0)[0]) == ["wait", "build:den"]
    assert "hire:" not in env.instructions
    assert env.step("hire:drill")[4]["refused"]
    env.step("build:den")
    assert env.unwrapped.game.inputs() == [(120, "build:den")]


def test_an_async_vector_env_gives_the_pages_that_a_sync_one_does():
    found = []
    for mode in ("sync", "async"):
        with closing(gym.make_vec(ENV_ID, 2, mode, wrappers=[TextInterface])) as envs:
            found.append([envs.reset(seed=0)[0], envs.step(("hire smelter", "wait"))[0]])
    assert found[0] == found[1]
    assert found[1][1][0].startswith("Done: hire:smelter.")
