import copy
import os
import pickle
import warnings

import gymnasium as gym
import numpy as np
import pytest
from gymnasium.error import InvalidAction, ResetNeeded
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import api_test, parallel_api_test, parallel_seed_test
from pettingzoo.utils import parallel_to_aec

from crab_env import BadInputError
from crab_env.routing import Board, Level, Round, arena, bot, parallel_env, solve
from crab_env.routing.levels.generator import graded_puzzle
from crab_env.routing.players import play
from crab_env.routing.sim.layout import PostRule
from tests.envs import any_allowed, assert_same, random_steps, run_python
from tests.routing.levels import EXAMPLE

VERSUS, PUZZLE = "crab_env:CrabRouting-v0", "crab_env:CrabRoutingPuzzle-v0"
SHORT = {VERSUS: {"round_ticks": 600, "opponents": "fierce"}, PUZZLE: {}}
both = pytest.mark.parametrize("name", SHORT)


def make(name, **keywords):
    return gym.make(name, **SHORT[name] | keywords).unwrapped


def under_way(name, steps=3, **keywords):
    env = make(name, **keywords)
    env.reset(seed=4)
    for step in range(steps):
        env.step(np.flatnonzero(env.action_masks())[1 + step])
    return env


@both
def test_it_passes_gymnasiums_checker_in_every_render_mode(name, monkeypatch):
    monkeypatch.setitem(os.environ, "SDL_VIDEODRIVER", "dummy")
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        keywords = {"step_ticks": 2} if name == VERSUS else {"levels": Level.parse(EXAMPLE)}
        check_env(make(name, render_size=(960, 540), **keywords))


@both
def test_it_passes_stable_baselines_checker(name):
    checker = pytest.importorskip("stable_baselines3.common.env_checker")
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        warnings.filterwarnings("ignore", ".*(image|minimal resolution)")  # as of any 3D Box
        checker.check_env(make(name))


@pytest.mark.parametrize(
    "keywords", [{}, {"seats": 4, "teams": "pairs", "bots": {2: "easy"}}, {"seats": 6}]
)
def test_it_passes_pettingzoos_tests(keywords):
    def new():
        return parallel_env(round_ticks=120, **keywords)

    with warnings.catch_warnings():
        warnings.simplefilter("error")
        parallel_api_test(new())
        parallel_seed_test(new, 12)
        api_test(parallel_to_aec(new()), 12)


def test_stepping_loads_neither_pygame_nor_torch_and_crabminer_none_of_this():
    loaded = run_python(f"""
        import sys, gymnasium
        gymnasium.make("crab_env:Crabminer-v0").reset()
        print("crab_env.routing" in sys.modules)
        for name in {list(SHORT)}:
            env = gymnasium.make(name, render_mode="ansi")
            env.reset(), env.step(0), env.render()
        print([name for name in ("pygame", "torch", "pettingzoo") if name in sys.modules])
    """)
    assert loaded.split() == ["False", "[]"]


@pytest.mark.parametrize(
    ("name", "keywords"),
    [
        (VERSUS, {"round_ticks": 3600, "gull_period": 100}),
        (VERSUS, {"seats": 6, "teams": "trios", "map": "ocean", "reward": "win"}),
        (VERSUS, {"forecast": False, "reward": "score"}),
        (PUZZLE, {"difficulty": 6, "forecast": True, "reward": "banked"}),
    ],
)
def test_every_step_gives_plain_values_within_bounds_and_fresh_arrays(name, keywords):
    env, last = make(name, **keywords), []
    for observation, reward, terminated, truncated, info in random_steps(env):
        assert observation in env.observation_space
        assert len(observation) == len(env.plane_names)
        assert [type(reward), type(terminated), type(truncated)] == [float, bool, bool]
        assert {type(value) for value in info.values()} <= {np.ndarray, bool, int}
        assert not info["refused"]
        mask = info["action_mask"]
        assert (mask.dtype, env.action_masks().dtype) == (np.int8, np.bool_)
        assert not any(np.shares_memory(new, old) for new in (observation, mask) for old in last)
        last = [observation, mask]
    assert env.replay().verify().board.state_hash() == env.state_hash()


@both
def test_the_mask_says_which_actions_are_refused_and_those_change_nothing(name):
    env = under_way(name, 2, **{"map": "small"} if name == VERSUS else {})
    mask = env.action_masks()
    assert 1 < mask.sum() < len(mask) / 2
    for action, allowed in enumerate(mask):
        assert env.view.action(env.board, env.view.move(env.board, action)) == action
        if action % 3 == 1:
            assert env.clone().step(action)[-1]["refused"] == (not allowed)
    refused, hash_before = env.clone(), env.state_hash()
    refused.step(np.argmin(mask))
    env.step(0)
    assert refused.state_hash() == (env.state_hash() if name == VERSUS else hash_before)


@both
@pytest.mark.parametrize("action", [-1, 10**6, 1.0, "1", None])
def test_an_action_outside_the_space_raises(name, action):
    env = make(name)
    with pytest.raises(ResetNeeded):
        env.step(0)
    env.reset()
    with pytest.raises(InvalidAction):
        env.step(action)


@pytest.mark.parametrize(
    ("name", "keyword", "value"),
    [
        *[(VERSUS, *each) for each in {"seats": 7, "map": "midle", "teams": "pairs"}.items()],
        *[(VERSUS, *each) for each in {"seat": 2, "step_ticks": 0, "reward": "fun"}.items()],
        *[(VERSUS, "opponents", each) for each in ("hard", ["easy", "easy"], object())],
        *[(PUZZLE, *each) for each in {"difficulty": 11, "levels": "tset", "forecast": 1}.items()],
        (PUZZLE, "levels", arena()),
        (PUZZLE, "render_mode", "svg"),
    ],
)
def test_a_wrong_keyword_is_named(name, keyword, value):
    with warnings.catch_warnings(action="ignore"), pytest.raises(BadInputError, match=keyword):
        make(name, **{keyword: value})


@both
def test_a_seed_fixes_the_episodes_after_it_too(name):
    def three(seed):
        env = make(name)
        return [env.reset(seed=seed)[0].tobytes(), *(env.reset()[0].tobytes() for _ in range(2))]

    assert three(1) == three(1)
    assert len({*three(1), *three(2)}) == 6


@both
@pytest.mark.parametrize(
    "how", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env)), lambda env: env.clone()]
)
def test_a_copy_is_independent_and_plays_on_identically(name, how):
    env = under_way(name, 1, render_mode="ansi")
    twin, before = how(env), env.state_hash()
    steps = [twin.step(0) for _ in range(20)]
    assert env.state_hash() == before != twin.state_hash()
    assert_same(steps, [env.step(0) for _ in range(20)])


def test_a_fork_looks_the_same_now_and_its_seed_fixes_its_future():
    def future(env):
        return [env.step(0) and env.board.frame() for _ in range(40)]

    env = under_way(VERSUS, 5)
    assert_same(env.fork(1).observe(), env.observe())
    assert future(env.fork(1)) == future(env.fork(1)) != future(env.fork(2))
    assert future(env.fork(1).fork(2)) == future(env.fork(2))
    assert 4 not in (env.fork(1).board.seed, env.fork(1).board.level.seed)


@both
def test_a_vector_env_steps_it_and_refuses_what_it_cannot_set(name):
    envs = gym.make_vec(name, 2, **SHORT[name])
    envs.reset(seed=0)
    for _ in range(3):
        observations, *_, infos = envs.step(np.zeros(2, int))
    assert observations in envs.observation_space
    assert infos["action_mask"].shape == (2, envs.single_action_space.n)
    with pytest.raises(AttributeError, match="reward is fixed"):
        envs.set_attr("reward", "win")


# Versus.


@pytest.mark.parametrize("step_ticks", [1, 7, 300])
def test_the_length_of_a_step_does_not_change_the_round(step_ticks):
    env = make(VERSUS, step_ticks=step_ticks, seat=0, forecast=False)
    env.reset(seed=3)
    while not env.step(0)[2]:
        pass
    board = Board(arena(seed=3, round=600), paced=True)
    play(Round(board), [bot("fierce", board, 1)])
    assert env.state_hash() == board.state_hash()


@pytest.mark.parametrize("reward", ["lead", "score", "win"])
def test_a_rounds_rewards_add_up_to_its_result_for_each_team(reward):
    env = parallel_env(4, {0: "fierce", 3: "easy"}, teams="pairs", reward=reward, round_ticks=900)
    env.reset(seed=1)
    returns = np.zeros(2)
    while env.agents:
        _, rewards, terminated, _, infos = env.step({})
        returns += [rewards["seat_1"], rewards["seat_2"]]
    ours, theirs = sum(env.board.scores[:2]), sum(env.board.scores[2:])
    assert 0 < ours != theirs > 0
    lead, win = ours - theirs, 100 * np.sign(ours - theirs)
    expected = {"lead": [lead, -lead], "score": [ours, theirs], "win": [win, -win]}
    assert 100 * returns == pytest.approx(expected[reward])
    assert terminated == {"seat_1": True, "seat_2": True}
    assert [info["is_success"] for info in infos.values()] == [lead > 0, lead < 0]


def test_each_corner_sees_the_same_board_and_means_its_own_tile():
    env = parallel_env(4, gull_period=0)
    observations, _ = env.reset(seed=7)
    for _ in range(2):
        first, *others = observations.values()
        assert all((first == other).all() for other in others)
        # Up, two tiles across from the corner. No crab has come yet to make the corners differ.
        observations, *_ = env.step(dict.fromkeys(env.agents, 1 + 2))
        crabs = [n for n, name in enumerate(env.plane_names) if name.startswith("crab")]
        for observation in observations.values():
            observation[crabs] = 0
    assert env.board.frame()["posts"] == [
        [2, 0, "U", 0, 0],
        [9, 0, "U", 2, 0],
        [2, 8, "D", 3, 0],
        [9, 8, "D", 1, 0],
    ]
    planes = dict(zip(env.plane_names, observations["seat_1"], strict=True))
    assert np.argwhere(planes["own_castle"]).tolist() == [[1, 1]]
    assert np.argwhere(planes["own_post"] * planes["post_up"]).tolist() == [[0, 2]]


def test_an_observation_shows_nothing_hidden():
    env, generator = under_way(VERSUS, round_ticks=1800), np.random.default_rng(0)
    while not env.step(any_allowed(env.action_masks(), generator))[2]:
        assert_same(env.view.observe(env.board.fork(env.board.ticks)), env.observe())


def test_an_agent_is_held_to_the_cursors_speed():
    env = make(VERSUS, seat=0, step_ticks=1, opponents="idle", map="lagoon")
    env.reset(seed=0)
    env.step(env.view.action(env.board, (0, 0, "R")))
    far = env.view.action(env.board, (11, 8, "L"))
    while env.step(far)[-1]["refused"]:
        pass
    assert env.round.actions[-1] == (8 + 2 * 18, 0, 11, 8, "L")


def test_an_agent_can_be_an_opponent_for_one_episode():
    class Corner:
        def reset(self, context):
            self.context = context

        def act(self, observation, mask):
            return 1

    env, agent = make(VERSUS, seat=0, opponents="idle"), Corner()
    env.reset(seed=1, options={"opponents": agent})
    env.step(0)
    assert env.board.frame()["posts"] == [[11, 8, "D", 1, 0]]
    assert agent.context.fork().frame() == env.board.frame()
    env.reset()
    env.step(0)
    assert not env.board.posts


def test_a_players_own_map_gets_new_luck_each_round(tmp_path):
    (tmp_path / "mine.txt").write_text(arena("small", 4).text())
    env, hashes = parallel_env(3, map=tmp_path / "mine.txt"), set()
    for _ in range(2):
        env.reset()
        hashes.add(env.state_hash())
    assert (len(hashes), env.state().shape[1:]) == (2, (7, 9))
    with pytest.raises(BadInputError, match="not 'seat_3'"):
        env.step({"seat_3": 0})


def test_ansi_draws_the_board_and_lists_what_is_on_it():
    env = make(PUZZLE, levels=Level.parse(EXAMPLE), render_mode="ansi")
    env.reset()
    env.step(env.view.action(env.board, (2, 0, "D")))
    lines = env.render().splitlines()
    assert lines[0] == "Tick 0 of 1800. Goal: all. Posts placed: 1 of 2."
    assert lines[2] == "|c . v .|"
    assert lines[-3:] == ["Posts: 2,0 D seat 0.", "Crabs: 0,0 R hand L common.", "Gulls: none."]


# Puzzles.


@pytest.mark.parametrize("levels", ["train", "test"])
@pytest.mark.parametrize("difficulty", [1, 3, 5])
def test_a_puzzle_is_won_by_the_solvers_posts_and_lost_without(difficulty, levels):
    env = make(PUZZLE, difficulty=difficulty, levels=levels)
    env.reset(seed=0)
    assert env.clone().step(0)[1:4] == (0.0, True, False)
    for post in solve(env.board.level):
        assert env.step(env.view.action(env.board, post))[1:4] == (0.0, False, False)
    _, reward, terminated, _, info = env.step(0)
    assert (reward, terminated, info["is_success"]) == (1.0, True, True)
    assert env.step(0)[1] == 0.0


def test_the_test_set_is_numbered_and_training_never_draws_from_it():
    test, train = make(PUZZLE, levels="test"), make(PUZZLE)
    for seed, number in (998, 998), (None, 999), (None, 0):
        test.reset(seed=seed)
        train.reset(seed=seed)
        assert test.board.level == graded_puzzle(number, 3)
        assert int(train.board.level.name.split()[1]) >= 2**32


def test_a_puzzle_allows_only_its_posts_and_steps():
    env = make(PUZZLE, levels=Level.parse(EXAMPLE).replace(rule=PostRule("reject", 9)), max_steps=3)
    env.reset()
    steps = [env.step(action) for action in (1, 2, 3)]
    assert [(step[3], step[4]["refused"]) for step in steps] == [(False, False)] * 2 + [
        (True, True)
    ]
    with pytest.raises(BadInputError, match="this env's are 4 by 2"):
        env.reset(options={"level": graded_puzzle(0, 1)})
