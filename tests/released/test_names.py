"""A program written against the release still runs."""

import gymnasium as gym

from crab_env.recording import Recording
from crab_env.replays import Replay, verify
from tests.released.samples import ADVISORS_WIN, RELEASE


def lines(path):
    return set(path.read_text("utf-8").splitlines())


def test_no_promise_has_left_the_list_of_public_names():
    today = lines(RELEASE.parents[1] / "public_names.txt")
    assert sorted(lines(RELEASE / "public_names.txt") - today) == []


def test_a_recording_of_an_env_makes_the_replay_that_the_release_made():
    then = Replay.read(ADVISORS_WIN)
    env = gym.make("crab_env:Crabminer-v0")
    env.reset(seed=0)
    game = env.unwrapped.game
    for tick, verb in then.recording.inputs:
        game.advance(tick - game.clock.ticks)
        game.do(verb)
    game.advance(then.recording.ticks - game.clock.ticks)
    now = Replay.of(Recording.of(game), player="advisor")
    assert (now.checkpoints, now.seal, now.won_at) == (then.checkpoints, then.seal, then.won_at)
    assert verify(now).divergence is None


def test_a_recording_can_be_written_out_by_hand():
    recording = Recording(seed=7, inputs=[(0, "hire:smelter")], ticks=1500)
    assert verify(Replay.of(recording)).game.state_hash() == "648d0a1be0b00e447d80567d7763ddeb"
