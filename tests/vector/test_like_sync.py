"""The same calls on the native vector env and on Gymnasium's sync one."""

import dataclasses
import inspect
import itertools
import sys
from contextlib import closing
from functools import partial

import gymnasium as gym
import numpy as np
import pytest
from gymnasium.vector import AutoresetMode, SyncVectorEnv
from packaging.version import Version

from crab_env import VERB_NAMES, CrabminerEnv
from crab_env.vector import CrabminerVectorEnv
from tests.envs import ENV_ID, SHORT, assert_same

GAMES = 3
WAITS = np.zeros(GAMES, int)
SYNCS_OWN = ("autoreset_mode", "copy", "observation_mode")
FIGURES = len(CrabminerEnv().observation_names)
WIDE = gym.spaces.Box(-9, 9, (GAMES, FIGURES)), gym.spaces.Box(-9, 9, (FIGURES,))
ATTRIBUTES = [
    *("num_envs", "metadata", "render_mode", "closed", *SYNCS_OWN),
    *("action_space", "single_action_space", "observation_space", "single_observation_space"),
]


def native(workers, **keywords):
    return gym.make_vec(ENV_ID, GAMES, workers=workers, **SHORT | keywords)


def sync(**keywords):
    own = {name: keywords.pop(name) for name in SYNCS_OWN if name in keywords}
    return gym.make_vec(ENV_ID, GAMES, "sync", own, **SHORT | keywords)


def play(envs):
    """Past the end of each game. Results are compared last, so a reused buffer would show."""
    dice, results = np.random.default_rng(0), []
    for _ in range(9):
        results.append(envs.step(dice.integers(len(VERB_NAMES), size=GAMES)))
        ended = results[-1][2] | results[-1][3]
        if envs.autoreset_mode is AutoresetMode.DISABLED and ended.any():
            results.append(envs.reset(options={"reset_mask": ended}))
    return results


def step_on_and_on(envs, action):
    ended = np.zeros(GAMES, bool)
    for _ in range(8):
        step = envs.step(np.where(ended, action, 0))
        ended = step[2] | step[3]
    return step


def leave(_=None):
    sys.exit(3)


def reset_with_mask(mask):
    return lambda envs: envs.reset(options={"reset_mask": mask})


# An older sync env keeps `env_fns` as a spent generator, and does not count its actions.
SINCE_1_4 = [
    lambda envs: (len(envs.env_fns), str(envs.env_fns[-1]())),
    lambda envs: envs.step([0, 0]),
    lambda envs: envs.step([0] * 4),
]
CALLS = [
    lambda envs: [repr(getattr(envs, name)) for name in ATTRIBUTES],
    lambda envs: (envs.unwrapped is envs, envs.spec.id, len(envs.envs)),
    lambda envs: envs.step(WAITS),
    lambda envs: envs.render(),
    lambda envs: envs.get_attr("has_reset"),
    lambda envs: envs.reset(seed=42),
    lambda envs: (envs.np_random_seed, [dice.bit_generator.state for dice in envs.np_random]),
    lambda envs: setattr(envs, "np_random", np.random.default_rng(0)),
    play,
    lambda envs: envs.render(),
    lambda envs: envs.reset(),
    lambda envs: envs.reset(seed=[5, None, 2**40], options={}),
    lambda envs: envs.reset(seed=8, options={"reset_mask": np.array([True, False, True])}),
    lambda envs: envs.step([0, 1, 2]),
    lambda envs: envs.step(iter((0, 1, 2))),
    lambda envs: envs.reset(seed=4),
    lambda envs: envs.step(WAITS)[0] is envs.step(WAITS.astype(np.uint8))[0],
    lambda envs: [dataclasses.asdict(spec) for spec in envs.get_attr("spec")],
    lambda envs: envs.call("refusal", verb="shoo:eel"),
    lambda envs: envs.set_attr("tag", list("abc")),
    lambda envs: envs.get_attr("tag"),
    lambda envs: envs.set_attr("double", lambda number: 2 * number),
    lambda envs: envs.call("double", 4),
    lambda envs: envs.set_attr("last_error", KeyError("a value, not raised")),
    lambda envs: repr(envs.get_attr("last_error")),
    lambda envs: envs.set_attr("leave", [int, int, leave]),
    lambda envs: envs.call("leave"),
    lambda envs: [(str(env), env.unwrapped.game.seed, env.tag) for env in envs.envs],
    lambda envs: setattr(envs.envs[-1].unwrapped, "claws", 2),
    lambda envs: envs.call("has_wrapper_attr", "claws"),
    lambda envs: envs.envs[-1].reset(seed=3),
    lambda envs: [env.action_space is envs.envs[0].action_space for env in envs.envs],
    lambda envs: envs.call("state_hash"),
    lambda envs: envs.get_attr("nothing"),
    lambda envs: envs.call("refusal", "wiat"),
    lambda envs: envs.call("stats", "too many"),
    lambda envs: envs.set_attr("tag", [1, 2]),
    lambda envs: envs.set_attr("game", None),
    lambda envs: envs.reset(seed=[1, 2]),
    lambda envs: envs.reset(seed=1.5),
    lambda envs: envs.reset(seed=-9),
    lambda envs: envs.reset(seed=["a", "b", "c"]),
    reset_with_mask(np.ones(2, bool)),
    reset_with_mask(np.ones(GAMES, int)),
    reset_with_mask(None),
    lambda envs: envs.reset(seed=1, options={"scenario": {"credits": 777}}),
    lambda envs: envs.reset(seed=1, options={"no such option": 1}),
    lambda envs: envs.step(0),
    *(SINCE_1_4 if Version(gym.__version__) >= Version("1.4") else []),
    lambda envs: envs.step([-1, 0, 0]),
    lambda envs: envs.step([0.5] * GAMES),
    lambda envs: envs.step(np.zeros((GAMES, 2), int)),
    lambda envs: envs.reset(seed=0),
    lambda envs: step_on_and_on(envs, -1),  # the action that follows an end is used or not
    lambda envs: envs.reset(seed=0),
    lambda envs: envs.close(terminate=True),
    lambda envs: (envs.closed, envs.close()),
    lambda envs: (envs.np_random_seed, envs.get_attr("tag"), envs.call("state_hash")),
    play,
]


def outcome(call, *args, **keywords):
    try:
        return call(*args, **keywords)
    except (Exception, SystemExit) as error:
        return error


def assert_same_outcome(ours, theirs):
    if not isinstance(theirs, BaseException):
        assert_same(ours, theirs)
    elif type(theirs) is AssertionError:  # how older Gymnasiums refuse an argument
        assert isinstance(ours, AssertionError | TypeError | ValueError)
    else:
        assert isinstance(ours, type(theirs))


@pytest.mark.parametrize(
    ("workers", "keywords"),
    [
        (1, {}),
        (2, {"render_mode": "ansi_list", "max_episode_steps": 4}),
        (2, {"autoreset_mode": "SameStep", "max_episode_steps": 6, "copy": False}),
        (2, {"autoreset_mode": AutoresetMode.DISABLED, "observation_mode": "different"}),
        (1, {"render_mode": "ansi", "observation_mode": WIDE, "disable_env_checker": True}),
        (1, {"max_episode_steps": -1, "endless": True}),
    ],
    ids=lambda value: str(value)[:50],
)
@pytest.mark.filterwarnings("ignore::UserWarning")
def test_every_call_has_the_outcome_that_it_has_on_the_sync_env(workers, keywords):
    with closing(native(workers, **keywords)) as ours:
        theirs = sync(**keywords)
        pairs = [(outcome(call, ours), outcome(call, theirs)) for call in CALLS]
    for call, pair in zip(CALLS, pairs, strict=True):
        try:
            assert_same_outcome(*pair)
        except AssertionError as error:
            error.add_note(inspect.getsource(call))
            raise
    assert not isinstance(pairs[CALLS.index(play)][0], Exception)


@pytest.mark.parametrize(
    "keywords",
    [
        {"claws": 2},
        {"step_seconds": 0},
        {"max_episode_steps": 0},
        {"autoreset_mode": "sometimes"},
        {"observation_mode": "similar"},
        {"observation_mode": (gym.spaces.Discrete(2),) * 2},
    ],
    ids=str,
)
def test_a_wrong_keyword_is_the_sync_envs_error(keywords):
    theirs = outcome(sync, **keywords)
    assert isinstance(theirs, Exception)
    assert_same_outcome(outcome(native, 1, **keywords), theirs)


@pytest.mark.parametrize("make", [sync, partial(native, 1), partial(native, 2)])
def test_setting_a_keyword_works_or_raises(make):
    keywords = inspect.signature(CrabminerEnv).parameters.keys()
    with closing(make()) as envs:
        envs.set_attr("scenario", {"credits": 777})
        envs.reset(seed=0)
        assert [stats["credits"] for stats in envs.call("stats")] == [777] * GAMES
        for name in keywords - {"scenario", "render_mode", "render_size"}:
            with pytest.raises(AttributeError, match=f"{name} is fixed"):
                envs.set_attr(name, 1)


def test_it_has_every_public_name_and_keyword_of_the_sync_env():
    assert {name for name in set(dir(sync())) - set(dir(native(1))) if name[0] != "_"} == set()
    theirs, ours = (inspect.signature(kind) for kind in (SyncVectorEnv, CrabminerVectorEnv))
    assert theirs.parameters.keys() - ours.parameters.keys() == {"env_fns"}


@pytest.mark.parametrize("mode", ["NextStep", "SameStep"])
def test_info_of_any_kind_is_batched_as_the_sync_env_does(monkeypatch, mode):
    def step(self, action, usual=CrabminerEnv.step):
        *results, info = usual(self, action)
        more = {"sea": "calm", "tally": {"ticks": self.game.clock.ticks}}
        return *results, info | (more if self.game.seed % 2 else {})

    monkeypatch.setattr(CrabminerEnv, "step", step)
    ours, theirs = native(1, autoreset_mode=mode), sync(autoreset_mode=mode)
    assert_same(ours.reset(seed=0), theirs.reset(seed=0))
    assert_same(play(ours), play(theirs))


@pytest.mark.parametrize("mask", [[True, False, False], np.zeros(GAMES, bool)], ids=str)
def test_a_mask_that_only_the_release_took_still_works_and_warns(mask):
    envs = native(1)
    envs.reset(seed=0)
    with pytest.warns(UserWarning, match="reset_mask"):
        envs.reset(seed=10, options={"reset_mask": mask})
    assert envs.np_random_seed == (10 if mask[0] else 0, 1, 2)


def interrupted(call, line):
    """Raise Ctrl-C's error at that line of those the vector env runs. False if it ran fewer."""
    lines = itertools.count()

    def trace(frame, event, _):
        if event == "line" and next(lines) == line:
            raise KeyboardInterrupt
        return trace if frame.f_globals["__name__"].startswith("crab_env.vector") else None

    before = sys.gettrace()
    sys.settrace(trace)
    try:
        call()
    except KeyboardInterrupt:
        return True
    finally:
        sys.settrace(before)
    return False


def test_it_carries_on_after_an_interrupt_at_any_line_of_any_call():
    quick = {"step_seconds": 1}
    theirs = sync(**quick)
    expected = theirs.reset(seed=1), theirs.step(WAITS), theirs.call("state_hash")
    with closing(native(2, **quick)) as envs:
        envs.reset(seed=0)
        for call in (
            lambda: envs.step([1, 2, 3]),
            lambda: envs.reset(seed=2),
            lambda: envs.set_attr("load", bytes(100_000)),  # more than a pipe holds
            lambda: envs.get_attr("load"),
        ):
            line = 0
            while interrupted(call, line):
                assert_same(envs.action_masks(), np.stack(envs.call("action_masks")))
                found = envs.reset(seed=1), envs.step(WAITS), envs.call("state_hash")
                assert_same(found, expected)
                line += 1
            assert line > 30


def test_closing_again_finishes_a_close_that_was_interrupted():
    envs = native(2)
    envs.reset(seed=7)
    (worker,) = envs._pool.workers
    line = 0
    while interrupted(envs.close, line):
        line += 1
    assert line > 20
    assert (envs.closed, worker.process.poll() is None) == (True, False)
    assert envs.np_random_seed == (7, 8, 9)
