import copy
import pickle

import numpy as np
import pytest
from gymnasium.error import InvalidAction, ResetNeeded
from gymnasium.utils.env_checker import check_env

from crab_agents import load_agent
from crab_env import VERB_NAMES, BadInputError, CrabminerEnv
from crab_env.episode import GOAL_REWARD
from tests.envs import any_allowed, assert_same, make, random_steps, run_python

SOON = {"goal": {"earned": 300}}
COPIES = {
    "pickle": lambda env: pickle.loads(pickle.dumps(env)),
    "deepcopy": copy.deepcopy,
    "clone": lambda env: env.unwrapped.clone(),
}


def mid_game(seed=0, steps=100, **keywords):
    env, advisor = make(**keywords), load_agent("advisor")
    observation, _ = env.reset(seed=seed)
    for _ in range(steps):
        observation, *_ = env.step(advisor.act(observation, env.unwrapped.action_masks()))
    return env


def wait(env, steps):
    return [env.step(0) for _ in range(steps)]


def wait_to_the_end(env):
    steps = [env.step(0)]
    while not any(steps[-1][2:4]):
        steps.append(env.step(0))
    return steps


@pytest.mark.filterwarnings("error", "ignore:.*v0 is out of date")
def test_it_passes_gymnasiums_checker_in_every_render_mode(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    check_env(make().unwrapped)


def test_importing_and_stepping_load_neither_pygame_nor_torch():
    loaded = run_python("""
        import sys, gymnasium
        from crab_env.wrappers import PixelObservation
        env = PixelObservation(gymnasium.make("crab_env:Crabminer-v0", render_mode="rgb_array"))
        envs = gymnasium.make_vec("crab_env:Crabminer-v0")
        env.reset(), env.step(1), env.close(), envs.reset(), envs.step([1])
        print(sorted({"babel", "pygame", "torch", "numpy"} & set(sys.modules)))
    """)
    assert loaded == "['numpy']"


def test_rendering_never_opens_the_mixer():
    assert (
        run_python("""
        import gymnasium
        env = gymnasium.make("crab_env:Crabminer-v0", render_mode="rgb_array")
        env.reset(), env.step(0), env.render()
        import pygame
        print(pygame.mixer.get_init())
    """).split()[-1]
        == "None"
    )


# Steps.


def test_every_step_gives_plain_values_of_one_type_and_fresh_arrays():
    env = make(max_minutes=2)
    first, opening = env.reset(seed=0)
    steps = list(random_steps(env))
    types = {"action_mask": np.ndarray, "refused": bool, "is_success": bool, "minutes": float}
    for _, *scalars, _ in steps:
        assert [type(value) for value in scalars] == [float, bool, bool]
    for info in [opening, *(step[4] for step in steps)]:
        assert {key: type(value) for key, value in info.items()} == types
        assert info["action_mask"].dtype == np.int8
    arrays = [first, *(step[0] for step in steps), *(step[4]["action_mask"] for step in steps)]
    assert len({array.ctypes.data for array in arrays}) == len(arrays)
    assert all(array.flags.writeable for array in arrays)


def test_the_mask_says_which_verbs_are_refused():
    env = make(max_minutes=10, step_seconds=10, scenario={"credits": 3000})
    game = env.unwrapped
    for *_, info in random_steps(env):
        mask = game.action_masks()
        assert mask.dtype == bool
        assert mask[0]
        assert mask.tolist() == [game.refusal(verb) is None for verb in game.verb_names]
        assert mask[env.action_space.sample(info["action_mask"])]
        assert (mask == info["action_mask"]).all()


def test_a_refused_verb_is_a_wait_and_is_flagged():
    env, waiter = mid_game(steps=0), mid_game(steps=0)
    refused, waited = env.step(VERB_NAMES.index("shoo:eel")), waiter.step(0)
    assert (refused[4]["refused"], waited[4]["refused"]) == (True, False)
    assert_same(refused[:4], waited[:4])
    assert env.unwrapped.state_hash() == waiter.unwrapped.state_hash()


@pytest.mark.parametrize("action", [1, np.int64(1), np.uint8(1), np.array(1)], ids=repr)
def test_an_action_may_be_any_integer(action):
    env = mid_game(steps=0)
    env.step(action)
    assert env.unwrapped.game.inputs() == [(0, VERB_NAMES[1])]


@pytest.mark.parametrize("action", [-1, len(VERB_NAMES), 1.5, np.nan, "wait", None, [1, 2]])
def test_an_action_outside_the_space_raises(action):
    env = mid_game(steps=0).unwrapped
    with pytest.raises(InvalidAction, match="a whole number from 0 to"):
        env.step(action)
    assert env.stats()["minutes"] == 0


def test_there_is_no_game_before_a_reset():
    with pytest.raises(ResetNeeded):
        CrabminerEnv().step(0)


@pytest.mark.parametrize(
    ("keyword", "value"),
    [
        *[("step_seconds", value) for value in (0, 61, 1.5, "2", True)],
        *[("max_minutes", value) for value in (0, -1, np.nan, np.inf, "40")],
        ("endless", "no"),
        ("render_mode", "video"),
        ("scenario", {"crow": {}}),
    ],
)
def test_a_wrong_keyword_is_named(keyword, value):
    with pytest.raises(BadInputError, match=keyword):
        CrabminerEnv(**{keyword: value})


def test_the_length_of_a_step_does_not_change_the_game():
    hashes = set()
    for seconds in (1, 2, 7, 60):
        env = mid_game(steps=0, step_seconds=seconds, max_minutes=2)
        wait_to_the_end(env)
        hashes.add(env.unwrapped.state_hash())
    assert len(hashes) == 1


# Seeds.


def test_a_seed_fixes_the_episodes_after_it_too():
    def three_episodes(env, seed):
        hashes = []
        for episode in range(3):
            env.reset(seed=None if episode else seed)
            wait(env, 5)
            hashes.append(env.unwrapped.state_hash())
        return hashes

    env = make()
    first = three_episodes(env, 5)
    assert three_episodes(env, 5) == three_episodes(make(), 5) == first
    assert len({*first, *three_episodes(env, 6)}) == 6


# Endings and rewards.


def test_the_time_limit_is_the_envs_own_and_exact():
    env = CrabminerEnv(max_minutes=0.5, step_seconds=7)
    env.reset(seed=0)
    steps = wait_to_the_end(env)
    _, _, terminated, truncated, info = steps[-1]
    assert (len(steps), terminated, truncated) == (5, False, True)
    assert (info["is_success"], info["minutes"]) == (False, 0.5)


@pytest.mark.parametrize(
    ("keywords", "minutes"),
    [
        ({}, 40),
        ({"scenario": {"minutes": 3}}, 3),
        ({"scenario": {"minutes": 3}, "max_minutes": 5}, 5),
    ],
)
def test_the_limit_is_the_keywords_or_the_scenarios_or_forty_minutes(keywords, minutes):
    assert CrabminerEnv(**keywords).config.limit == minutes * 3600


def test_a_win_is_timed_to_the_tick_whatever_the_step():
    game = mid_game(steps=0, scenario=SOON).unwrapped.game
    while game.bank.earned < 300:
        game.advance(1)
    for seconds in (1, 60):
        last = wait_to_the_end(mid_game(steps=0, scenario=SOON, step_seconds=seconds))[-1]
        assert last[2:4] == (True, False)
        assert (last[4]["is_success"], last[4]["minutes"]) == (True, game.clock.ticks / 3600)


def test_an_endless_game_plays_on_past_its_goal():
    won = wait_to_the_end(mid_game(steps=0, scenario=SOON))[-1][4]
    env = mid_game(steps=0, scenario=SOON, endless=True, max_minutes=12)
    _, _, terminated, truncated, info = wait_to_the_end(env)[-1]
    assert (terminated, truncated, info["is_success"]) == (False, True, True)
    assert info["minutes"] == won["minutes"] < env.unwrapped.stats()["minutes"] == 12


@pytest.mark.parametrize("goal", [{"credits": 100}, {"credits": 120}, {"crew": 9}, {"earned": 0}])
@pytest.mark.parametrize("verb", ["wait", "hire:scout"])
def test_a_goal_that_is_met_at_the_start_is_won_at_once_or_pays_for_time_alone(goal, verb):
    env, endless = (mid_game(steps=0, scenario={"goal": goal}, endless=e) for e in (False, True))
    action = VERB_NAMES.index(verb)
    assert env.step(action)[1:3] == (pytest.approx(GOAL_REWARD - 1 / 3600), True)
    assert [endless.step(action)[1] for _ in range(3)] == pytest.approx([-2 / 60] * 3)


def test_spending_costs_a_bounded_reward_when_a_goal_of_credits_is_all_but_met():
    env = mid_game(steps=0, scenario={"goal": {"credits": 120.001}})
    assert env.step(VERB_NAMES.index("hire:scout"))[1] == pytest.approx(-1000 - 2 / 60)


@pytest.mark.parametrize("agent", ["idle", "advisor", "relief"])
@pytest.mark.parametrize("seconds", [2, 45])
def test_a_won_episodes_return_depends_only_on_its_time(agent, seconds):
    env, player = make(scenario=SOON, step_seconds=seconds), load_agent(agent)
    (observation, info), rewards = env.reset(seed=1), []
    while not info["is_success"]:
        action = player.act(observation, env.unwrapped.action_masks())
        observation, reward, _, truncated, info = env.step(action)
        rewards.append(reward)
        assert not truncated
    assert sum(rewards) == pytest.approx(GOAL_REWARD - info["minutes"])
    assert sum(reward > 0 for reward in rewards[:-1]) >= 3, "the reward is dense"


def test_running_out_of_time_pays_less_than_winning_at_the_last_moment():
    minutes = wait_to_the_end(mid_game(steps=0, scenario=SOON))[-1][4]["minutes"]
    won, lost = (
        wait_to_the_end(mid_game(steps=0, scenario=SOON, max_minutes=limit))
        for limit in (minutes, minutes - 1 / 3600)
    )
    assert (won[-1][2:4], lost[-1][2:4]) == ((True, False), (False, True))
    assert sum(step[1] for step in lost) < sum(step[1] for step in won)


# Copies.


@pytest.mark.parametrize("how", COPIES)
def test_a_copy_mid_game_is_independent_and_plays_on_identically(how):
    env, dice = mid_game(), np.random.default_rng(0)
    twin, before = COPIES[how](env), env.unwrapped.state_hash()
    actions, steps = [], []
    for _ in range(60):
        actions.append(any_allowed(twin.unwrapped.action_masks(), dice))
        steps.append(twin.step(actions[-1]))
    assert env.unwrapped.state_hash() == before
    assert_same([env.step(action) for action in actions], steps)
    assert env.unwrapped.game.inputs() == twin.unwrapped.game.inputs()


@pytest.mark.parametrize("how", ["pickle", "deepcopy"])
def test_a_copy_goes_on_to_the_same_next_world(how):
    env = mid_game(steps=1)
    twin = COPIES[how](env)
    env.reset(), twin.reset()
    assert env.unwrapped.game.seed == twin.unwrapped.game.seed


def test_rendering_changes_neither_a_game_nor_its_copies():
    env, unseen = mid_game(render_mode="rgb_array"), mid_game()
    for _ in range(2):
        assert env.render().shape == (720, 1280, 3)
        env.step(0), unseen.step(0)
    future = wait(unseen, 20)
    for twin in [*(duplicate(env) for duplicate in COPIES.values()), env]:
        assert_same(wait(twin, 20), future)
        assert twin.unwrapped.state_hash() == unseen.unwrapped.state_hash()


def test_a_fork_looks_the_same_now_and_leaves_the_game_alone():
    env = mid_game(steps=0).unwrapped
    for step in range(60):
        wait(env, 5)
        before, fork = env.state_hash(), env.fork(step)
        assert_same(fork.observe(), env.observe())
        assert_same(fork.action_masks(), env.action_masks())
        fork.step(0)
        assert env.state_hash() == before


def test_a_forks_seed_fixes_its_future():
    env = mid_game().unwrapped
    futures = [env.fork(1), env.fork(1), env.fork(2), env.clone()]
    for future in futures:
        wait(future, 30)
    one, again, two, real = (future.state_hash() for future in futures)
    assert one == again
    assert len({one, two, real}) == 3


@pytest.mark.parametrize(
    "event", ["storm", "surge", "octopus", "eel", "trader", "order", "news", "turtle", "manta"]
)
def test_a_fork_does_not_know_when_the_sea_will_next_stir(event):
    def next_start(game):
        while not getattr(game, event).on:
            game.advance(10)
        return game.clock.ticks

    env = mid_game(steps=0).unwrapped
    next_start(env.game)  # a first visit may come at a set time
    while getattr(env.game, event).on:
        env.game.advance(10)
    real = next_start(env.clone().game)
    guesses = [next_start(env.fork(seed).game) for seed in range(6)]
    assert len(set(guesses)) >= 4
    assert guesses.count(real) <= 1


def test_two_games_that_differ_only_in_their_luck_fork_alike():
    env = mid_game(steps=0, endless=True).unwrapped
    for _ in range(150):
        wait(env, 7)
        assert env.fork(1).state_hash() == env.fork(2).fork(1).state_hash()


def test_a_fork_does_not_carry_the_worlds_seed():
    world = 987_654_321
    fork = mid_game(seed=world, steps=5).unwrapped.fork(1)
    assert world not in (fork.game.seed, fork.np_random_seed)
    assert world.to_bytes(4, "little") not in pickle.dumps(fork)
