import csv
import errno
import json
import os
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path
from unittest.mock import Mock

import pytest

pytest.importorskip("sb3_contrib", reason="needs the train extra")

import torch
from tensorboard.backend.event_processing.event_accumulator import EventAccumulator

from crab_agents import load_agent
from crab_env import CrabminerEnv
from crab_env.kit.storage import drafts, files
from crab_env.kit.workers import ProcessDiedError
from crab_training import run_folder
from crab_training.learning import folder
from crab_training.learning.rollouts import Players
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
    board = EventAccumulator(str(run / "tensorboard")).Reload()
    assert [point.step for point in board.Scalars("validation/minutes")] == [64, 128]
    assert {"train/value_loss", "train/approx_kl"} <= set(board.Tags()["scalars"])
    status, said = crab("bench", "run", "--seeds", "1", "--jobs", "1")
    assert (status, "run" in said.out) == (0, True)


def test_a_run_says_whom_it_imitated(crab, small, tmp_path):
    _, said = crab(*small, "--steps", "64", "--imitate", "advisor")
    assert "from imitation of advisor" in said.out
    assert json.loads((tmp_path / "run/run.json").read_text())["origin"].endswith("advisor")


def test_the_same_seed_and_steps_give_the_same_weights_on_any_number_of_workers(crab, small):
    def weights(out, *options):
        crab(*small, "--set", "envs=40", "--steps", "1920", "--out", out, *options)
        return folder.load(Path(out)).policy["action_net.weight"].tolist()

    assert weights("a") == weights("b", "--set", "workers=2") != weights("c", "--seed", "1")


@pytest.mark.parametrize(
    "start",
    [
        ["--imitate", "advisor", "--set", "imitation_rounds=2"],
        ["--track", "sprint", "--set", "routines=21"],
    ],
    ids=["two rounds of imitation", "a routine"],
)
def test_a_run_starts_off_alike_on_any_number_of_workers(crab, small, start):
    def weights(out, *options):
        crab(*small, *start, "--set", "imitation_games=17", "--steps", "1", "--out", out, *options)
        return folder.load(Path(out)).policy["action_net.weight"].tolist()

    assert weights("a") == weights("b", "--set", "workers=2")


@pytest.mark.parametrize(("track", "width"), [("classic", 128), ("seas", 256)])
def test_a_run_from_weights_begins_as_their_very_policy(crab, small, track, width):
    start = "--track", track, "--set", "weights=learned", "--set", f"width={width}"
    _, said = crab(*small, *start, "--steps", "1", "--set", "learning_rate=0")
    assert "from the weights of learned" in said.out
    theirs, own = (load_agent(name, track).network for name in ("learned", "run"))
    observation, _ = CrabminerEnv(track=track).reset(seed=0)
    assert own.scores(observation) == pytest.approx(theirs.scores(observation), abs=1e-3)
    if theirs.critic:
        assert own.values(observation) == pytest.approx(theirs.values(observation), abs=1e-3)


def test_several_seeds_start_from_one_runs_weights_if_those_are_of_their_rules(crab, small):
    crab(*small, "--steps", "64")
    start = *small, "--steps", "1", "--set", "weights=run", "--out", "next"
    assert "give its --track" in crab(*start, "--track", "seas")[1].err
    assert crab(*start, "--seeds", "2", "--jobs", "1")[0] == 0
    first, later = (load_agent(name).network.layers[-1][0] for name in ("run", "next/seed-1"))
    assert (first == later).all()


def test_a_run_with_soap_learns_otherwise_and_keeps_its_axes_when_resumed(crab, small):
    crab(*small, "--steps", "128", "--out", "adam")
    crab(*small, "--steps", "128", "--set", "optimiser=soap")
    adam, soap = (folder.load(Path(out)) for out in ("adam", "run"))
    assert not adam.policy["action_net.weight"].equal(soap.policy["action_net.weight"])
    assert crab("train", "--out", "run", "--resume", "--steps", "192")[0] == 0
    before, after = (each.optimiser["state"][0] for each in (soap, folder.load(Path("run"))))
    assert before["Q"][0].equal(after["Q"][0])
    assert not before["exp_avg"].equal(after["exp_avg"])


def test_the_critic_may_be_wider_than_the_actor(crab, small, tmp_path):
    crab(*small, "--steps", "64", "--set", "critic_width=24")
    network = load_agent(str(tmp_path / "run")).network
    assert [len(layers[0][1]) for layers in (network.layers, network.critic)] == [8, 24]


@pytest.mark.skipif(not torch.cuda.is_available(), reason="needs a GPU")
def test_a_run_goes_between_the_gpu_and_the_processor(crab, small, tmp_path):
    crab(*small, "--steps", "64", "--imitate", "advisor", "--set", "device=cuda")
    crab(*small, "--resume", "--steps", "128", "--set", "device=cpu")
    crab(*small, "--resume", "--steps", "192", "--set", "device=cuda")
    assert steps_logged(tmp_path / "run") == [0, 64, 128, 192]


def test_a_gpu_that_is_not_there_is_named(crab, small, monkeypatch):
    monkeypatch.setattr(torch.cuda, "is_available", lambda: False)
    status, said = crab(*small, "--set", "device=cuda")
    assert (status, "no CUDA GPU" in said.err) == (2, True)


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
        (["--set", "envs=1", "--set", "rollout=3", "--set", "batch=2"], "batch of one"),
        (["--ray", "auto"], "--seeds"),
        (["--set", "device=gpu"], "cuda"),
        (["--set", "optimiser=sgd"], "adam or soap"),
        (["--set", "weights=3"], "weights: expected"),
        (["--set", "weights=missing.npz"], "missing.npz"),
        (["--set", "weights=expert"], "give --imitate"),
        (["--set", "weights=learned", "--imitate", "expert"], "give no other"),
        (["--set", "weights=learned", "--track", "seas"], "has layers of [256, 256]"),
        (["--set", "routines=9"], "under rules 1"),
        (["--set", "routines=9", "--track", "seas", "--imitate", "expert"], "from scratch"),
        (["--set", "imitation_rounds=2", "--imitate", "games.npz"], "cannot be asked again"),
    ],
)
def test_wrong_options_are_refused_before_anything_is_written(crab, tmp_path, options, cause):
    status, said = crab("train", "--out", "run", *options)
    assert status == 2
    assert cause in said.err
    assert not (tmp_path / "run").exists()


def test_without_the_train_extra_it_says_what_to_install(crab, monkeypatch):
    monkeypatch.setattr("crab_env.kit.extras.find_spec", lambda name: None)
    status, said = crab("train", "--out", "run")
    assert (status, ".[train]" in said.err) == (2, True)


@pytest.mark.parametrize("damage", ["cut", "zeroed", "0xFF", "NaN"])
def test_a_damaged_checkpoint_is_refused_and_left_alone(crab, damage):
    shutil.copytree(RELEASE / "run", "old")
    path = Path("old/checkpoint.pt")
    data, state = bytearray(path.read_bytes()), torch.load(path, weights_only=True)
    weights = state["policy"]["action_net.weight"]
    at = data.index(weights.numpy().tobytes())
    data[at : at + 64] = (b"\0" if damage == "zeroed" else b"\xff") * 64
    path.write_bytes(data[:5000] if damage == "cut" else data)
    if damage == "NaN":
        weights[0, 0] = float("nan")
        torch.save(state, path)
    before = {file: file.read_bytes() for file in Path("old").glob("*.*")}
    status, said = crab("train", "--out", "old", "--resume", "--steps", "192")
    assert (status, "not a whole checkpoint" in said.err) == (2, True)
    assert {file: file.read_bytes() for file in Path("old").glob("*.*")} == before


def test_the_checkpoint_before_a_damaged_one_is_offered_and_works(crab, small, tmp_path):
    crab(*small, "--steps", "128")
    Path("run/checkpoint.pt").write_bytes(b"damaged")
    assert "previous.pt" in crab(*small, "--resume", "--steps", "192")[1].err
    Path("run/checkpoint.pt").rename("away.pt")
    assert folder.load(Path("run")).log.evaluations[-1].steps == 64
    assert crab(*small, "--resume", "--steps", "192")[0] == 0
    assert steps_logged(tmp_path / "run") == [0, 64, 128, 192]


def test_a_checkpoint_damaged_during_a_run_is_set_aside(tmp_path):
    for number in range(2):
        run_folder.write_checkpoint(tmp_path, {"number": number})
    (tmp_path / "checkpoint.pt").write_bytes(b"damaged")
    run_folder.write_checkpoint(tmp_path, {"number": 2})
    assert [path.read_bytes() for path in tmp_path.glob("damaged-*")] == [b"damaged"]
    assert torch.load(tmp_path / "previous.pt") == {"number": 0}


@pytest.mark.parametrize("options", ["", "--resume", "--seeds 2"])
def test_a_second_run_on_one_folder_is_refused(crab, small, options):
    with run_folder.claim(Path("run")):
        status, said = crab(*small, *options.split())
    assert (status, "another run" in said.err) == (2, True)


def failing_for(monkeypatch, name, number):
    def replace(path, data, real=drafts.replace):
        if path.name == name:
            raise OSError(number, os.strerror(number))
        real(path, data)

    monkeypatch.setattr(drafts, "replace", replace)
    monkeypatch.setattr(files, "RETRY_SECONDS", ())


def test_training_goes_on_while_a_spreadsheet_holds_its_table(crab, small, monkeypatch, caplog):
    with monkeypatch.context() as patch:
        failing_for(patch, "progress.csv", errno.EACCES)
        assert crab(*small, "--steps", "64")[0] == 0
    assert "progress.csv is out of date" in caplog.text
    crab(*small, "--resume")
    assert steps_logged(Path("run")) == [0, 64]


def test_a_full_disk_is_one_line_and_the_checkpoint_is_kept_elsewhere(crab, small, monkeypatch):
    failing_for(monkeypatch, "checkpoint.pt", errno.ENOSPC)
    status, said = crab(*small, "--steps", "64")
    (rescued,) = Path("home/rescued").iterdir()
    assert (status, rescued.name in said.err) == (2, True)


@pytest.mark.parametrize("fault", [ProcessDiedError("a worker has gone"), MemoryError("no room")])
def test_a_failure_of_the_machine_is_one_line(crab, small, monkeypatch, fault):
    monkeypatch.setattr(Players, "finish", Mock(side_effect=fault))
    status, said = crab(*small, "--steps", "64")
    assert (status, str(fault) in said.err) == (2, True)


def test_a_teacher_that_fails_is_named_and_leaves_no_folder(crab, small):
    Path("t.py").write_text("class T:\n    def act(self, observation, mask): raise KeyError(7)")
    status, said = crab(*small, "--imitate", "t.py:T")
    assert (status, "t.py:T failed: KeyError: 7" in said.err) == (2, True)
    assert not Path("run").exists()


def test_a_rollout_that_cannot_fit_in_memory_is_refused(crab, monkeypatch):
    monkeypatch.setattr("crab_training.ppo.settings.usable_memory", lambda: 16 << 30)
    status, said = crab("train", "--out", "run", "--set", "envs=4096", "--set", "rollout=4096")
    assert (status, "GiB" in said.err) == (2, True)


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
