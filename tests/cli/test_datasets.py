import json
import subprocess
import sys

import gymnasium as gym
import numpy as np
import pytest

from crab_env.replays import Replay
from crab_env.replays.recording import Recording
from crab_env.wrappers import RecordReplays
from crab_training.worlds import TRAINING

minari = pytest.importorskip("minari", reason="needs the offline extra")

ALONE = """
import json, sys
sys.modules["crab_env"] = None
import minari
dataset = minari.load_dataset("crabminer/sprint/mixed-v0")
print(json.dumps([(bool(game.terminations[-1]), game.rewards.sum()) for game in dataset]))
"""


@pytest.fixture(autouse=True)
def root(tmp_path, monkeypatch):
    monkeypatch.setenv("MINARI_DATASETS_PATH", str(tmp_path / "minari"))


@pytest.mark.parametrize(
    ("env_id", "scenario"),
    [
        ("Crabminer-v0", {"goal": {"earned": 30}}),
        ("CrabminerExpedition-v1", {"goal": {"earned": 1}, "minutes": 4}),
        ("CrabminerAchievements-v1", {"minutes": 4}),
    ],
)
def test_an_agents_replay_exports_as_exactly_what_the_env_gave_it(crab, env_id, scenario):
    env = RecordReplays(gym.make(f"crab_env:{env_id}", scenario=scenario), "games")
    observation, info = env.reset(seed=5)
    steps, actions, dice = [(observation, 0, False, False, info)], [], np.random.default_rng(0)
    kept = np.array([not verb.startswith(("retire", "shift")) for verb in env.unwrapped.verb_names])
    while not any(steps[-1][2:4]):
        actions.append(dice.choice(np.flatnonzero(steps[-1][4]["action_mask"] & kept)))
        steps.append(env.step(actions[-1]))
    assert crab("replay", "export", "games", "--minari", "mine/game-v0")[0] == 0
    dataset = minari.load_dataset("mine/game-v0")
    (game,) = dataset
    observations, rewards, terminations, truncations, infos = zip(*steps, strict=True)
    assert np.array_equal(game.observations, observations)
    assert game.actions.tolist() == actions
    assert game.rewards.tolist() == list(rewards[1:])
    assert game.terminations.tolist() == list(terminations[1:])
    assert game.truncations.tolist() == list(truncations[1:])
    assert np.array_equal(game.infos["action_mask"], [info["action_mask"] for info in infos])
    assert np.array_equal(dataset.recover_environment().reset(seed=5)[0], observation)


def test_a_persons_game_keeps_every_verb_and_ends_at_its_win(crab, tmp_path):
    inputs = [(7, "hire:smelter"), (7, "insure"), (50, "move:ore_pile:0")]
    played = Recording(seed=1, scenario={"goal": {"earned": 30}}, inputs=inputs, ticks=20_000)
    replay = Replay.of(played)
    replay.write(tmp_path / "game.json")
    status, said = crab("replay", "export", "game.json", "--minari", "a-v0", "--out", "sets")
    assert status == 0, said
    (game,) = minari.MinariDataset(tmp_path / "sets" / "a-v0" / "data")
    assert (game.infos["seconds"][:4] * 60).round().tolist() == [7, 7, 50, 120]
    assert game.terminations[-1]
    assert game.rewards.sum() == pytest.approx(40 - replay.won_at / 3600)
    assert [path.name for path in (tmp_path / "sets").iterdir()] == ["a-v0"]
    for name, complaint in ("a-v0", "there is one already"), ("../a", "no dataset's name"):
        status, printed = crab("replay", "export", "game.json", "--minari", name, "--out", "sets")
        assert (status, complaint in printed.err) == (2, True)


def test_a_standard_set_loads_in_a_fresh_process_with_minari_alone(crab):
    assert crab("datasets", "mixed", "--games", "3", "--jobs", "1")[0] == 0
    printed = subprocess.run([sys.executable, "-c", ALONE], capture_output=True, check=True).stdout
    (expert_won, expert), (advisor_won, advisor), (random_won, random) = json.loads(printed)
    assert (expert_won, advisor_won, random_won) == (True, True, False)
    assert expert > advisor > random
    worlds = minari.load_dataset("crabminer/sprint/mixed-v0").storage.get_episode_metadata(range(3))
    assert [world["seed"] for world in worlds] == list(TRAINING[:3])
