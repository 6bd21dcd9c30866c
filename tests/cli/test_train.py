import csv
import json
import os
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

pytest.importorskip("sb3_contrib", reason="needs the train extra")

from crab_agents import load_agent
from crab_training.learning import folder
from tests.released.samples import RELEASE

SMALL = """
envs = 4
rollout = 16
width = 8
validation_worlds = 2
workers = 1
imitation_games = 2
imitation_epochs = 1
checkpoint_seconds = 0
scenario = { minutes = 0.5 }
"""


@pytest.fixture
def small(tmp_path):
    (tmp_path / "small.toml").write_text(SMALL)
    return "train", "--config", str(tmp_path / "small.toml"), "--out", str(tmp_path / "run")


def steps_logged(run):
    with (run / "progress.csv").open() as file:
        return [int(row["steps"]) for row in csv.DictReader(file)]


def test_a_run_leaves_its_logs_and_is_at_once_an_agent(crab, small, tmp_path):
    status, said = crab(*small, "--steps", "128")
    run = tmp_path / "run"
    assert status == 0
    assert "from scratch" in said.out
    assert "advisor" in said.out
    assert steps_logged(run) == [0, 64, 128]
    assert (run / "curve.png").read_bytes().startswith(b"\x89PNG")
    assert any((run / "tensorboard").iterdir())
    status, said = crab("bench", "run", "--seeds", "1", "--jobs", "1")
    assert (status, "run" in said.out) == (0, True)


def test_a_run_says_whom_it_imitated(crab, small, tmp_path):
    _, said = crab(*small, "--steps", "64", "--imitate", "advisor")
    assert "from imitation of advisor" in said.out
    assert json.loads((tmp_path / "run/run.json").read_text())["origin"].endswith("advisor")


def test_the_same_seed_and_steps_give_the_same_weights_on_any_number_of_workers(crab, small):
    def weights(out, *options):
        crab(*small, "--steps", "64", "--out", out, *options)
        return folder.load(Path(out)).policy["action_net.weight"].tolist()

    assert weights("a") == weights("b", "--set", "workers=2") != weights("c", "--seed", "1")


def test_each_of_several_seeds_learns_what_it_would_alone(crab, small):
    def weights(out):
        return folder.load(Path(out)).policy["action_net.weight"].tolist()

    status, said = crab(*small, "--steps", "64", "--seeds", "2", "--jobs", "1")
    assert (status, said.out.count("Tycoon in")) == (0, 2)
    crab(*small, "--steps", "64", "--seed", "1", "--out", "alone")
    assert weights("run/seed-0") != weights("run/seed-1") == weights("alone")


def test_several_seeds_carry_on_together_and_a_new_one_joins_them(crab, small, tmp_path):
    crab(*small, "--steps", "64", "--seeds", "1")
    assert "--resume" in crab(*small, "--steps", "64", "--seeds", "1")[1].err
    crab("train", "--out", "run", "--resume", "--steps", "128", "--seeds", "2", "--jobs", "1")
    assert [steps_logged(tmp_path / f"run/seed-{n}") for n in (0, 1)] == [[0, 64, 128]] * 2
    assert folder.load(tmp_path / "run/seed-1").log.settings.width == 8


def test_a_run_is_never_overwritten_and_carries_on_only_when_asked(crab, small, tmp_path):
    crab(*small, "--steps", "64")
    before = (tmp_path / "run/checkpoint.pt").read_bytes()
    status, said = crab(*small, "--steps", "64")
    assert (status, "--resume" in said.err) == (2, True)
    status, said = crab(*small, "--resume", "--set", "width=16")
    assert (status, "width cannot change" in said.err) == (2, True)
    assert (tmp_path / "run/checkpoint.pt").read_bytes() == before
    assert crab("train", "--out", "run", "--resume", "--steps", "192")[0] == 0
    assert steps_logged(tmp_path / "run") == [0, 64, 128, 192]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--set", "widht=8"], "did you mean 'width'"),
        (["--set", "discount=2"], "discount: expected a number from 0 to 1"),
        (["--set", "envs"], "NAME=VALUE"),
        (["--minutes", "nan"], "minutes: expected a number"),
        (["--steps", "0"], "above 0"),
        (["--steps", "9", "--minutes", "1"], "not both"),
        (["--imitate", "advsor"], "did you mean 'advisor'"),
        (["--imitate", "missing.npz"], "missing.npz"),
        (["--resume"], "no run to resume"),
        (["--seeds", "2", "--resume"], "no run to resume"),
        (["--seeds", "0"], "--seeds: expected"),
        (["--seeds", "2", "--seed", str(2**32 - 1)], "seed: expected"),
        (["--ray", "auto"], "--seeds"),
    ],
)
def test_wrong_options_are_refused_before_anything_is_written(crab, tmp_path, options, cause):
    status, said = crab("train", "--out", "run", *options)
    assert status == 2
    assert cause in said.err
    assert not (tmp_path / "run").exists()


def test_without_the_train_extra_it_says_what_to_install(crab, monkeypatch):
    monkeypatch.setattr("crab_env.cli.train.find_spec", lambda name: None)
    status, said = crab("train", "--out", "run")
    assert (status, ".[train]" in said.err) == (2, True)


def test_a_cut_checkpoint_is_refused_and_left_alone(crab, tmp_path):
    shutil.copytree(RELEASE / "run", tmp_path / "old")
    cut = (RELEASE / "run/checkpoint.pt").read_bytes()[:5000]
    (tmp_path / "old/checkpoint.pt").write_bytes(cut)
    status, said = crab("train", "--out", "old", "--resume")
    assert (status, "not a whole checkpoint" in said.err) == (2, True)
    assert (tmp_path / "old/checkpoint.pt").read_bytes() == cut


@pytest.mark.parametrize(("stop", "status"), [(signal.SIGKILL, -9), (signal.SIGINT, 130)])
def test_a_run_that_is_stopped_keeps_its_last_checkpoint(small, tmp_path, stop, status):
    run = tmp_path / "run"
    start = "import signal; signal.signal(2, signal.default_int_handler);"
    command = [sys.executable, "-c", start + "from crab_env.cli import main; main()", *small]
    paths = {"PYTHONPATH": os.pathsep.join(sys.path)}
    with subprocess.Popen(command, env=os.environ | paths, stdout=subprocess.DEVNULL) as process:
        while not (run / "progress.csv").exists() or len(steps_logged(run)) < 2:
            assert process.poll() is None
            time.sleep(0.05)
        process.send_signal(stop)
    assert process.returncode == status
    assert folder.load(run).log.evaluations[-1].steps >= 64
    assert hasattr(load_agent(str(run)), "act")
