"""What the native vector env has beyond the sync one: workers, copies and forks."""

import copy
import gc
import multiprocessing
import os
import pickle
import signal
import sys
import threading
import time
from contextlib import closing, suppress
from pathlib import Path

import gymnasium as gym
import numpy as np
import pytest
from gymnasium.error import ClosedEnvironmentError, InvalidAction, ResetNeeded
from gymnasium.vector import AutoresetMode
from gymnasium.wrappers import vector as vector_wrappers

from crab_env import VERB_NAMES, BadInputError
from crab_env.kit.processes import start_python, usable_cores
from crab_env.vector import CrabminerVectorEnv, WorkerDiedError
from crab_env.vector.worker import Worker
from tests.envs import ENV_ID, SHORT, assert_same, run_python

GAMES = 5
WAITS = np.zeros(GAMES, int)
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="forks, and reads /proc")


def native(workers=1, **keywords):
    return closing(gym.make_vec(ENV_ID, GAMES, workers=workers, **SHORT | keywords))


def sync(mode=AutoresetMode.NEXT_STEP):
    return gym.make_vec(ENV_ID, GAMES, "sync", {"autoreset_mode": mode}, **SHORT)


def worker_ids(envs):
    return [worker.process.pid for worker in envs._pool.workers]


def is_running(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().split()[2] != "Z"
    except OSError:
        return False


def test_make_vec_gives_the_native_env_on_every_core():
    with closing(gym.make_vec(ENV_ID, num_envs=2)) as envs:
        assert isinstance(envs, CrabminerVectorEnv)
        assert envs.workers == min(2, usable_cores())
        assert envs.metadata["autoreset_mode"] is AutoresetMode.NEXT_STEP


def test_one_worker_starts_no_process():
    with native(workers=1) as envs:
        assert worker_ids(envs) == []


@pytest.mark.parametrize("workers", [1, 2])
@pytest.mark.parametrize("mode", AutoresetMode)
def test_it_equals_the_sync_env_step_for_step(mode, workers):
    theirs, dice = sync(mode), np.random.default_rng(0)
    with native(workers, autoreset_mode=mode) as ours:
        assert ours.observation_space == theirs.observation_space
        assert ours.action_space == theirs.action_space
        kept = [(ours.reset(seed=3), theirs.reset(seed=3))]
        wins = timeouts = 0
        for _ in range(30):
            actions = dice.integers(len(VERB_NAMES), size=GAMES)
            kept.append((ours.step(actions), theirs.step(actions)))
            assert_same(ours.action_masks(), np.stack(theirs.call("action_masks")))
            _, _, terminated, truncated, _ = kept[-1][0]
            wins, timeouts = wins + terminated.sum(), timeouts + truncated.sum()
            ended = terminated | truncated
            if mode is AutoresetMode.DISABLED and ended.any():
                kept.append([envs.reset(options={"reset_mask": ended}) for envs in (ours, theirs)])
        kept.append((ours.reset(), theirs.reset()))
        assert ours.call("state_hash") == theirs.call("state_hash")
    assert wins > 0
    assert timeouts > 0
    for pair in kept:  # compared last, so that a reused buffer would show
        assert_same(*pair)


def test_each_game_can_be_given_its_own_seed():
    seeds = [9, 9, 4, 2**40, 0]
    with native() as envs:
        envs.reset(seed=np.array(seeds))
        assert [game.seed for game in envs.get_attr("game")] == seeds


def test_an_ended_game_must_be_reset_when_autoreset_is_off():
    with native(autoreset_mode="Disabled", max_minutes=0.1) as envs:
        envs.reset(seed=0)
        envs.step(WAITS)
        with pytest.raises(ResetNeeded, match="game 0 has ended"):
            envs.step(WAITS)


@pytest.mark.parametrize(
    "actions", [[0] * 4, [0, 0, 0, 0, -1], [0, 0, 0, 0, len(VERB_NAMES)], [0.5] * 5, ["wait"] * 5]
)
def test_a_bad_batch_of_actions_moves_no_game(actions):
    with native() as envs:
        envs.reset(seed=0)
        before = envs.call("state_hash")
        with pytest.raises(InvalidAction):
            envs.step(actions)
        assert envs.call("state_hash") == before


@pytest.mark.parametrize(
    "keywords",
    [{"num_envs": 0}, {"num_envs": 10**9}, {"workers": 0}],
    ids=str,
)
def test_a_wrong_keyword_is_named(keywords):
    with pytest.raises(BadInputError, match=next(iter(keywords))):
        gym.make_vec(ENV_ID, **keywords)


def test_calls_reach_the_workers_and_their_errors_come_back():
    with native(2, render_mode="ansi") as envs:
        envs.reset(seed=0)
        envs.set_attr("tag", list("abcde"))
        assert envs.get_attr("tag") == tuple("abcde")
        assert all("credits" in page for page in envs.render())
        with pytest.raises(BadInputError, match="did you mean 'wait'"):
            envs.call_some([GAMES - 1], "refusal", "wiat")
        assert envs.call("refusal", "wait") == (None,) * GAMES


@pytest.mark.parametrize(
    ("workers", "duplicate"), [(1, copy.deepcopy), (2, lambda x: pickle.loads(pickle.dumps(x)))]
)
def test_a_copy_plays_on_identically(workers, duplicate):
    with native(workers) as envs:
        envs.reset(seed=0)
        for _ in range(4):
            envs.step(WAITS)
        with closing(duplicate(envs)) as twin:
            for _ in range(10):
                assert_same(envs.step(WAITS), twin.step(WAITS))


def test_gymnasiums_vector_wrappers_work_with_it():
    with native() as envs:
        ours, theirs = (
            vector_wrappers.NormalizeObservation(vector_wrappers.RecordEpisodeStatistics(inner))
            for inner in (envs, sync())
        )
        assert_same(ours.reset(seed=0), theirs.reset(seed=0))
        for _ in range(10):
            assert_same(ours.step(WAITS)[:4], theirs.step(WAITS)[:4])
        assert len(ours.env.return_queue) >= GAMES
        assert ours.env.return_queue == theirs.env.return_queue


@linux_only
def test_a_dead_worker_is_reported_not_waited_for():
    with native(2) as envs:
        envs.reset(seed=0)
        os.kill(worker_ids(envs)[0], signal.SIGKILL)
        for _ in range(2):
            with pytest.raises(WorkerDiedError, match=r"games 2 to 4 has died .*Killed"):
                envs.step(WAITS)


@linux_only
def test_a_signal_that_cuts_a_long_message_does_not_muddle_later_ones():
    def ctrl_c(*_):
        raise KeyboardInterrupt

    load = bytes(2_000_000)
    with native(2) as envs:
        before = signal.signal(signal.SIGALRM, ctrl_c)
        try:
            for milliseconds in range(1, 40, 2):
                with suppress(KeyboardInterrupt):
                    signal.setitimer(signal.ITIMER_REAL, milliseconds / 1000)
                    while True:
                        envs.set_attr("load", load)
                        envs.get_attr("load")
                envs.set_attr("tag", milliseconds)
                assert envs.get_attr("tag") == (milliseconds,) * GAMES
        finally:
            signal.signal(signal.SIGALRM, before)


def test_an_answer_or_error_that_cannot_be_pickled_costs_only_its_call():
    class FussyError(Exception):
        def __init__(self, first, second):
            super().__init__(first + second)

    def fail():
        raise FussyError("no ", "claws")

    with native(2) as envs:
        envs.set_attr("fail", lambda: fail())
        envs.set_attr("lock", lambda: threading.Lock())
        with pytest.raises(RuntimeError, match="FussyError: no claws"):
            envs.call_some([GAMES - 1], "fail")
        with pytest.raises(TypeError, match="cannot pickle"):
            envs.call("lock")
        assert envs.get_attr("has_reset") == (False,) * GAMES


def held():
    """This process's open files and shared mappings."""
    gc.collect()
    maps = Path("/proc/self/maps").read_text()
    return len(list(Path("/proc/self/fd").iterdir())), maps.count(" rw-s ")


@linux_only
def test_closing_closes_every_game_and_releases_workers_pipes_and_memory(tmp_path):
    before = held()
    with native(2) as envs:
        kept = envs.reset(seed=0), envs.step(WAITS)
        (pid,) = worker_ids(envs)
        envs.set_attr("close", [(tmp_path / str(number)).touch for number in range(GAMES)])
    assert (held(), is_running(pid), len(list(tmp_path.iterdir()))) == (before, False, GAMES)
    assert kept[1][0].shape == envs.observation_space.shape


@linux_only
def test_an_interrupted_start_leaves_no_worker(monkeypatch):
    def ctrl_c(self):
        started.append(self.process.pid)
        raise KeyboardInterrupt

    started = []
    monkeypatch.setattr(Worker, "receive", ctrl_c)
    with pytest.raises(KeyboardInterrupt) as caught:  # its traceback holds on to the pool
        native(2)
    assert caught.traceback
    assert not is_running(*started)


@linux_only
def test_closing_does_not_wait_for_ever_for_a_worker(monkeypatch):
    monkeypatch.setattr("crab_env.vector.worker.PATIENCE", 0.05)
    with native(2) as envs:
        (pid,) = worker_ids(envs)
        os.kill(pid, signal.SIGSTOP)
    assert not is_running(pid)
    with pytest.raises(ClosedEnvironmentError, match="games 2 to 4"):
        envs.reset()


@linux_only
def test_a_forgotten_vector_env_takes_its_workers_with_it():
    envs = gym.make_vec(ENV_ID, 2, workers=2)
    (worker,) = worker_ids(envs)
    assert is_running(worker)
    del envs
    gc.collect()
    assert not is_running(worker)


@linux_only
@pytest.mark.parametrize("ending", ["SIGINT", "SIGKILL"])
def test_no_worker_outlives_its_owner(ending, tmp_path, monkeypatch, capfd):
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    code = (
        "import signal, gymnasium\n"
        "signal.signal(signal.SIGINT, signal.default_int_handler)\n"
        f"envs = gymnasium.make_vec({ENV_ID!r}, 2, workers=2)\n"
        "envs.reset()\n"
        "print(envs._pool.workers[0].process.pid, flush=True)\n"
        "while True: envs.step([0, 0])"
    )
    with start_python(code, start_new_session=True) as owner:
        worker = int(owner.stdout.readline())
        os.killpg(owner.pid, signal.Signals[ending])
    give_up = time.monotonic() + 60
    while is_running(worker) and time.monotonic() < give_up:
        time.sleep(0.02)
    assert not is_running(worker)
    assert list(tmp_path.iterdir()) == []
    assert "in serve" not in capfd.readouterr().err


@linux_only
@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
def test_a_forked_process_plays_its_own_games_and_leaves_ours_alone():
    def in_the_child():
        theirs = sync()
        assert_same(envs.reset(seed=7), theirs.reset(seed=7))
        assert_same(envs.step(WAITS), theirs.step(WAITS))
        envs.close()

    theirs = sync()
    with native(2) as envs:
        assert_same(envs.reset(seed=0), theirs.reset(seed=0))
        child = multiprocessing.get_context("fork").Process(target=in_the_child, daemon=True)
        child.start()
        child.join(120)
        assert child.exitcode == 0
        assert_same(envs.step(WAITS), theirs.step(WAITS))


@linux_only
def test_the_default_is_one_worker_in_a_container_with_one_cpus_time(tmp_path):
    (tmp_path / "cpu.max").write_text("100000 100000\n")
    workers = run_python(f"""
        import builtins, os, gymnasium
        def redirected(function):
            swap = {{"/sys/fs/cgroup/cpu.max": {str(tmp_path / "cpu.max")!r}}}
            return lambda path, *args, **more: function(swap.get(path, path), *args, **more)
        builtins.open, os.stat = redirected(open), redirected(os.stat)
        os.cpu_count, os.sched_getaffinity = lambda: 4, lambda _: set(range(4))
        print(gymnasium.make_vec({ENV_ID!r}, 8).workers)
    """)
    assert workers == "1"
