"""A seed and a list of verbs fix a game: compiled or not, in any process, pickled or watched."""

import copy
import os
import pickle
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import crab_agents
import crab_env
from crab_agents.protocol import Seat
from crab_env.sim import COMPILED

# The advisor's whole game on seed 0. Change it only with a rule, and raise RULES_VERSION with it.
PINNED_HASH = "ec059245312675dd6d90b88af23c4c33"

PLAY = """
import pickle, sys
import crab_agents, crab_env.sim
from crab_agents.protocol import Seat

env = pickle.load(sys.stdin.buffer)
Seat(crab_agents.load_agent("advisor"), env).play()
print(crab_env.sim.COMPILED, env.state_hash())
"""
PACKAGES = [Path(package.__file__).parent for package in (crab_env, crab_agents)]


def advisor_at(minutes, listening=False):
    env = crab_env.CrabminerEnv()
    env.reset(seed=0)
    seat = Seat(crab_agents.load_agent("advisor"), env)
    while env.game.clock.minutes < minutes and not env.episode.terminated:
        if listening:
            env.game.listen()
        env.step(seat.choose())
    return env


def finish_elsewhere(code, folders, cwd, env=None):
    paths = os.pathsep.join(map(str, folders))
    result = subprocess.run(
        [sys.executable, "-c", code],
        input=pickle.dumps(env),
        capture_output=True,
        cwd=cwd,
        env={**os.environ, "PYTHONPATH": paths, "PYTHONHASHSEED": "123"},
    )
    assert result.returncode == 0, result.stderr.decode()
    return result.stdout.decode().split()


@pytest.mark.parametrize("listening", [False, True], ids=["unwatched", "watched"])
def test_the_advisors_whole_game_ends_on_the_pinned_hash(listening):
    env = advisor_at(40, listening)
    assert env.episode.won
    assert env.state_hash() == PINNED_HASH


def test_a_game_pickled_halfway_ends_the_same_in_another_process(tmp_path):
    folders = [package.parent for package in PACKAGES]
    assert finish_elsewhere(PLAY, folders, tmp_path, advisor_at(10)) == [str(COMPILED), PINNED_HASH]


@pytest.mark.skipif(not COMPILED, reason="the tests above have just run the plain source")
def test_the_plain_source_ends_the_same_as_the_compiled_build(tmp_path):
    built = shutil.ignore_patterns("*.so", "*.pyd", "__pycache__", "render")
    for package in PACKAGES:
        shutil.copytree(package, tmp_path / package.name, ignore=built)
    code = PLAY.replace(
        "pickle.load(sys.stdin.buffer)", "crab_env.CrabminerEnv(); env.reset(seed=0)"
    )
    assert finish_elsewhere(code, [tmp_path], tmp_path) == ["False", PINNED_HASH]


def test_a_game_that_is_being_watched_can_be_copied():
    game = advisor_at(0.5, listening=True).game
    assert game.events
    for twin in (copy.deepcopy(game), pickle.loads(pickle.dumps(game))):
        assert (twin.state_hash(), twin.events) == (game.state_hash(), None)


EVERY_TRACK = """
from tests.sim.random_play import play_track_at_random as play
cases = ("sprint", None), ("seas", "extreme"), ("expedition", "unseen"), ("achievements", None)
hashes = [play(seed, 4, *case).state_hash() for seed, case in enumerate(cases)]
"""


@pytest.mark.skipif(not COMPILED, reason="there is no build to compare with")
def test_the_plain_source_plays_every_track_as_the_compiled_build_does(tmp_path):
    built = shutil.ignore_patterns("*.so", "*.pyd", "__pycache__", "render")
    shutil.copytree(PACKAGES[0], tmp_path / "crab_env", ignore=built)
    code = f"{EVERY_TRACK}import crab_env.sim; print(crab_env.sim.COMPILED, *hashes)"
    here = {}
    exec(EVERY_TRACK, here)
    folders = [tmp_path, Path(__file__).parents[2]]
    assert finish_elsewhere(code, folders, tmp_path) == ["False", *here["hashes"]]
