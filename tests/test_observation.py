import numpy as np
import pytest

from crab_agents import load_agent
from crab_env import OBSERVATION_NAMES, VERB_NAMES, read_observation
from crab_env.sim.roles import ROLES
from crab_training.speed.workloads import THIRTY
from tests.envs import make, random_steps


def advisor_game(seed):
    env, advisor = make(), load_agent("advisor")
    (observation, _), over = env.reset(seed=seed), False
    while not over:
        action = advisor.act(observation, env.unwrapped.action_masks())
        observation, _, won, late, _ = env.step(action)
        over = won or late
        yield observation


def random_game(seed, **keywords):
    return (step[0] for step in random_steps(make(endless=True, **keywords), seed))


@pytest.fixture(scope="module")
def seen():
    """A row for each step of some whole games: sensible, poor and aimless, and rich and aimless."""
    games = [advisor_game(0), advisor_game(1), random_game(0)]
    games += [random_game(seed, scenario={"credits": 10**6}) for seed in range(3)]
    games += [random_game(0, scenario=THIRTY, step_seconds=10, max_minutes=60)]
    return np.array([observation for game in games for observation in game])


def test_every_figure_and_verb_has_a_name_of_its_own():
    env = make()
    game = env.unwrapped
    assert game.observation_names == OBSERVATION_NAMES
    assert game.verb_names == VERB_NAMES
    assert env.observation_space.shape == (len(set(OBSERVATION_NAMES)),)
    assert env.action_space.n == len(set(VERB_NAMES))
    assert VERB_NAMES[0] == "wait"


def test_whole_games_stay_within_the_bounds(seen):
    assert seen.dtype == np.float32
    assert ((seen >= 0) & (seen <= 1)).all()


def test_no_figure_is_constant(seen):
    spreads = np.ptp(seen, axis=0)
    assert [name for name, by in zip(OBSERVATION_NAMES, spreads, strict=True) if not by] == []


def test_no_figure_repeats_another(seen):
    alike = {}
    for name, column in zip(OBSERVATION_NAMES, seen.T, strict=True):
        alike.setdefault(column.tobytes(), []).append(name)
    assert [names for names in alike.values() if len(names) > 1] == []


def test_whole_numbers_read_back_exactly():
    env = make(scenario={"credits": 2000}, max_minutes=10)
    for observation, *_ in random_steps(env):
        figures, game = read_observation(observation), env.unwrapped.game
        assert figures["credits"] == min(2500, game.bank.credits)
        assert figures["earned"] == game.bank.earned
        assert [figures[f"crew:{role.name}"] for role in ROLES] == list(map(game.crew.count, ROLES))


def test_the_time_left_counts_down_to_the_envs_own_limit():
    left = [
        read_observation(o)["minutes_left"] for o in random_game(0, max_minutes=3, step_seconds=60)
    ]
    assert left == [2, 1, 0]
