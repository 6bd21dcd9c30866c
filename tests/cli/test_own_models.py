"""Agents in memory, policies that act on a batch, SB3 models and the examples that learn."""

import json
import runpy
import sys
from pathlib import Path

import gymnasium as gym
import numpy as np
import pytest

from crab_agents import load_agent
from crab_env import BadInputError
from crab_env.wrappers import MaskInObservation
from crab_training.benchmark import Benchmark
from crab_training.jobs import workers

EXAMPLES = Path(__file__).parents[2] / "training" / "examples"
SHORT = {"goal": {"earned": 100}, "minutes": 2}


def games_of(results, agent):
    return [played.recording for played in results.plotted[agent]]


def test_agents_in_memory_play_as_named_ones_do_in_any_process():
    advisor = load_agent("advisor")

    class Batch:
        def act_batch(self, observations, masks):
            assert len(observations) == 3
            return np.array(list(map(advisor.act, observations, masks)))

    agents = {"named": "advisor", "made": advisor, "factory": lambda: advisor, "batch": Batch}
    benchmark = Benchmark(agents, range(3), {"goal": {"earned": 30}}, track="seas")
    here = benchmark.run()
    assert [game.error for game in here.episodes] == [None] * 12
    assert len({recording.ticks for recording in games_of(here, "advisor")}) > 1
    assert all(games_of(here, name) == games_of(here, "advisor") for name in agents)
    with workers(2) as pool:
        assert benchmark.run(pool).to_json() == here.to_json()


def test_a_batch_of_the_wrong_shape_forfeits_and_masked_verbs_are_counted():
    class Short:
        def act_batch(self, observations, masks):
            return [0]

    class Stubborn:
        step_seconds = 60

        def act_batch(self, observations, masks):
            return masks.argmin(axis=1)

    short, _, stubborn, _ = Benchmark({"a": Short, "b": Stubborn}, range(2), SHORT).run().episodes
    assert short.error == "act_batch gave the shape (1,), not (2,)"
    assert (stubborn.refused, stubborn.step_seconds) == (2, 60)


@pytest.mark.parametrize(
    ("agents", "cause"), [({"mine": object()}, "mine has no act"), ([object()], "name an agent")]
)
def test_what_is_no_agent_is_refused(agents, cause):
    with pytest.raises(BadInputError, match=cause):
        Benchmark(agents, range(1))


@pytest.fixture
def sb3():
    return pytest.importorskip("sb3_contrib", reason="needs the train extra")


def make_env():
    return gym.make("crab_env:Crabminer-v1", scenario=SHORT)


def test_a_zip_plays_as_its_model_does_with_its_statistics(crab, sb3):
    from stable_baselines3.common.vec_env import DummyVecEnv, VecNormalize

    envs = VecNormalize(DummyVecEnv([make_env]))
    model = sb3.MaskablePPO("MlpPolicy", envs, n_steps=32, batch_size=32, n_epochs=1, seed=0)
    model.learn(32).save("rl_model_32_steps.zip")
    model.policy.action_net.weight.data *= 300  # so that what it sees matters
    model.save("rl_model_32_steps.zip")
    with pytest.raises(BadInputError, match="learned under VecNormalize"):
        load_agent("rl_model_32_steps.zip", "sprint")
    envs.save("rl_model_vecnormalize_32_steps.pkl")
    with pytest.raises(BadInputError, match=r"201 actions.*classic track has 192"):
        load_agent("rl_model_32_steps.zip")

    agents = {"memory": model, "raw": load_agent("rl_model_32_steps.zip:none", "sprint")}
    results = Benchmark(agents, range(2), SHORT, track="sprint").run()
    assert games_of(results, "memory") != games_of(results, "raw")
    Path("short.json").write_text(json.dumps(SHORT))
    options = (
        "--track sprint --scenario short.json --seeds 1 --first-seed 1 --jobs 1 --json out.json"
    )
    assert crab("bench", "rl_model_32_steps.zip", *options.split())[0] == 0
    (game,) = json.loads(Path("out.json").read_text())["episodes"]
    assert (game["moves"], game["refused"]) == (results.evidence["memory", 1].moves, 0)


@pytest.mark.parametrize("algorithm", ["A2C", "DQN", "RecurrentPPO", "QRDQN", "ARS", "dict"])
def test_every_kind_of_sb3_model_plays(sb3, tmp_path, algorithm):
    import stable_baselines3

    if algorithm == "dict":
        model = sb3.MaskablePPO("MultiInputPolicy", MaskInObservation(make_env()))
    else:
        kind = getattr(sb3, algorithm, None) or getattr(stable_baselines3, algorithm)
        keywords = {"buffer_size": 10} if "DQN" in algorithm else {}
        model = kind("MlpLstmPolicy" if "Rec" in algorithm else "MlpPolicy", make_env(), **keywords)
    model.save(tmp_path / "model.zip")
    agents = {"memory": model, "file": load_agent(str(tmp_path / "model.zip"), "sprint")}
    results = Benchmark(agents, range(1), {"minutes": 0.3}, "file", track="sprint").run()
    assert [game.error for game in results.episodes] == [None, None]
    assert games_of(results, "memory") == games_of(results, "file")


@pytest.mark.usefixtures("sb3")
def test_a_zip_that_is_no_model_is_refused(tmp_path):
    (tmp_path / "photos.zip").write_text("no")
    with pytest.raises(BadInputError, match="cannot be loaded as an SB3 model"):
        load_agent(str(tmp_path / "photos.zip"))


def test_without_the_train_extra_a_zip_says_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "sb3_contrib", None)
    with pytest.raises(BadInputError, match=r'pip install ".\[train\]"'):
        load_agent("model.zip")


def run_example(monkeypatch, name, arguments):
    monkeypatch.setattr(sys, "argv", [name, *arguments.split()])
    return runpy.run_path(str(EXAMPLES / name))


@pytest.mark.usefixtures("sb3")
def test_the_masked_ppo_learns_and_goes_on_the_benchmark(monkeypatch, capsys):
    names = run_example(
        monkeypatch, "masked_ppo.py", "--steps 256 --envs 4 --rollout 32 --worlds 1"
    )
    assert names["agent"].actor[-1].bias.abs().max() > 0
    printed = capsys.readouterr().out
    assert ("\nppo " in printed, "masked" in printed, "forfeit" in printed) == (True, False, False)


@pytest.mark.usefixtures("sb3")
def test_cloning_the_experts_dataset_beats_the_advisor(crab, monkeypatch, tmp_path):
    pytest.importorskip("minari", reason="needs the offline extra")
    monkeypatch.setenv("MINARI_DATASETS_PATH", str(tmp_path))
    assert crab("datasets", "expert", "--games", "50", "--jobs", "1")[0] == 0
    arguments = "crabminer/sprint/expert-v0 --worlds 8"
    (clone,) = run_example(monkeypatch, "clone_behaviour.py", arguments)["results"].standings
    assert clone.difference.interval[1] < 0
