"""The release's playbook, weights, run folder and arrays work, and give the same results."""

import csv
from importlib.util import find_spec
from pathlib import Path

import numpy as np
import pytest

from tests.released.samples import RELEASE, narrowed, read_json

needs_training = pytest.mark.skipif(not find_spec("sb3_contrib"), reason="needs the train extra")


def rows(path):
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def test_the_benchmark_gives_the_same_results(crab):
    then = read_json(RELEASE / "benchmark.json")
    agents = dict.fromkeys(game["agent"] for game in then["episodes"])
    options = "--seeds 2 --jobs 1 --json now.json --csv now.csv"
    status, said = crab("bench", *agents, *options.split())
    assert status == 0, said
    assert narrowed(read_json(Path("now.json")), then) == then
    table = rows(RELEASE / "benchmark.csv")
    assert narrowed(rows(Path("now.csv")), table) == table


def test_a_game_exports_as_the_same_arrays(crab):
    assert crab("replay", "export", "codes/bitten-game.txt", "--out", "now.npz")[0] == 0
    with np.load("now.npz") as now, np.load("imitation.npz") as then:
        for name in set(then) - {"version"}:
            np.testing.assert_array_equal(now[name], then[name], name, strict=True)


@needs_training
def test_the_arrays_can_be_imitated(crab):
    options = "--config train.toml --out new --steps 64 --imitate imitation.npz"
    status, said = crab("train", *options.split())
    assert status == 0, said
    assert "imitation.npz" in read_json(Path("new/run.json"))["origin"]


@needs_training
def test_the_run_resumes_from_its_own_weights_settings_and_history(crab):
    import torch

    def weights(folder):
        return torch.load(folder / "checkpoint.pt", weights_only=True)["policy"]

    # With steps too small to matter, the weights that come out are those that were read in.
    options = "--out run --resume --steps 192 --set learning_rate=1e-8"
    status, said = crab("train", *options.split())
    assert status == 0, said
    now, then = Path("run"), RELEASE / "run"
    torch.testing.assert_close(weights(now), weights(then), rtol=0, atol=1e-6)
    *earlier, latest = rows(now / "progress.csv")
    history = rows(then / "progress.csv")
    assert (narrowed(earlier, history), latest["steps"]) == (history, "192")
    settings = read_json(then / "run.json")["settings"] | {"steps": 192, "learning_rate": 1e-8}
    assert narrowed(read_json(now / "run.json")["settings"], settings) == settings
