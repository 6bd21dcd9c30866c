import pytest

from crab_agents import load_agent
from crab_env import BadInputError
from crab_env.wrappers import AchievementReward, EarningsReward, LogReward, TimeReward
from tests.envs import make, random_steps


def rewards_and_info(env):
    steps = list(random_steps(env))
    assert {type(step[1]) for step in steps} == {float}
    return [step[1] for step in steps], steps[-1][4]


def test_the_time_reward_sums_to_minus_the_moment_of_the_win():
    env = TimeReward(make(scenario={"goal": {"ingots_sold": 1}}, step_seconds=30))
    rewards, info = rewards_and_info(env)
    assert info["is_success"]
    assert rewards[:-1] == pytest.approx([-0.5] * (len(rewards) - 1))
    assert sum(rewards) == pytest.approx(-info["minutes"])


def test_the_earnings_reward_sums_to_what_was_earned_episode_after_episode():
    env = EarningsReward(make(step_seconds=30, max_minutes=5), scale=0.5)
    for _ in range(2):
        rewards, _ = rewards_and_info(env)
        assert min(rewards) >= 0
        assert sum(rewards) == env.unwrapped.stats()["earned"] / 2 > 0


def test_each_achievement_pays_once():
    env = AchievementReward(make(step_seconds=60, max_minutes=30))
    rewards, _ = rewards_and_info(env)
    assert sum(rewards) == env.unwrapped.stats()["achievements"] > 0


def test_a_scale_must_be_a_number():
    with pytest.raises(BadInputError, match="scale"):
        TimeReward(make(), float("nan"))


@pytest.mark.parametrize("sites", [1, 2])
def test_under_the_log_reward_a_wins_return_depends_on_its_time_alone(sites):
    scenario = {"goal": {"earned": 60}, "sites": sites}
    env, advisor = LogReward(make(track="expedition", scenario=scenario)), load_agent("advisor")
    (observation, info), rewards = env.reset(seed=0), []
    while not info["is_success"]:
        verb = advisor.act(observation, env.unwrapped.action_masks())
        observation, reward, _, truncated, info = env.step(verb)
        rewards.append(reward)
        assert not truncated
    assert sum(rewards) == pytest.approx(10 * sites - info["minutes"])
    assert min(rewards) == pytest.approx(-2 / 60), "sailing takes nothing back"
