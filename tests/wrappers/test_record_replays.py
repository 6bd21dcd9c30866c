from pathlib import Path

import gymnasium as gym

from crab_env import VERB_NAMES
from crab_env.replays import Replay, verify
from crab_env.wrappers.record_replays import RecordReplays


def test_each_episode_becomes_one_replay_even_if_it_is_cut_short(tmp_path):
    env = RecordReplays(gym.make("crab_env:Crabminer-v0", max_minutes=0.1), tmp_path, "mine")
    env.reset(seed=0)
    for _ in range(3):
        *_, truncated, info = env.step(VERB_NAMES.index("hire:smelter"))
    assert truncated
    replay = Replay.read(Path(info["replay"]))
    assert (replay.player, replay.recording.inputs) == ("mine", [(0, "hire:smelter")])
    hashes = [env.unwrapped.state_hash()]
    for _ in range(2):
        env.reset()
        env.reset()
        env.step(0)
        hashes.append(env.unwrapped.state_hash())
    env.close()
    verdicts = [verify(Replay.read(path)) for path in tmp_path.iterdir()]
    assert sorted(verdict.game.state_hash() for verdict in verdicts) == sorted(hashes)
    assert not any(verdict.divergence for verdict in verdicts)
