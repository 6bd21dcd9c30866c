"""`crab speed` measures what it says. How fast this machine is, is no test's business."""

import json
import math
import sys
from importlib.util import find_spec

import pytest

from crab_env import CrabminerEnv, cli
from crab_env.cli import speed
from crab_env.sim import COMPILED, new_game
from crab_training.speed import stepping, workloads
from crab_training.speed.figures import Effort, Figure, FrameFigures, RoutingFrameFigures
from crab_training.speed.frames import measure_frames, measure_routing_frames
from crab_training.speed.parts import PARTS

TINY = Effort(repeats=1, minutes=1, steps=2, games=2, long_minutes=(1, 2), frames=2)


@pytest.fixture
def crab_speed(monkeypatch, capsys):
    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["crab", "speed", "--quick", *map(str, arguments)])
        with pytest.raises(SystemExit) as ending:
            cli.main()
        return ending.value.code or 0, *capsys.readouterr()

    monkeypatch.setattr(speed, "QUICK", TINY)
    return run


@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
def test_every_figure_is_printed_and_written(crab_speed, tmp_path, monkeypatch):
    frames = FrameFigures(0.5, 8.0, 17.0, 15.0, 20.0, 0.01, None)  # the window has its own test
    monkeypatch.setattr("crab_training.speed.frames.measure_frames", lambda _: frames)
    mania = RoutingFrameFigures(0.5, 4.0, 8.0, 180)
    monkeypatch.setattr("crab_training.speed.frames.measure_routing_frames", lambda _: mania)
    if find_spec("sb3_contrib"):
        monkeypatch.setattr("crab_training.speed.learner.ROLLOUT", 2048)
    status, printed, _ = crab_speed("--json", tmp_path / "speed.json")
    report = json.loads((tmp_path / "speed.json").read_text())
    rows = {row["name"]: row for row in report["figures"]}
    assert (status, report["version"], report["machine"]["compiled"]) == (0, 1, COMPILED)
    assert len(rows) == len(report["figures"])
    for row in rows.values():
        assert row["label"] in printed
        assert row["missing"] in printed if row["value"] is None else math.isfinite(row["value"])
    verdicts = [rows[name]["met"] for name in ("first_frame", "frame_720p_p99", "window_memory")]
    assert verdicts == [True, False, None]
    assert (rows["env_to_learner"]["value"] is None) == (find_spec("sb3_contrib") is None)


def test_only_the_parts_named_are_measured(crab_speed):
    _, printed, _ = crab_speed("Clone")
    assert "a clone" in printed
    assert "a tick" not in printed


def test_without_the_train_extra_the_learners_rows_say_so(crab_speed, monkeypatch):
    monkeypatch.setattr(stepping, "find_spec", lambda _: None)
    status, printed, _ = crab_speed("learner")
    assert (status, printed.count("needs the train extra")) == (0, 2)


def test_an_unknown_part_is_refused_before_any_work(crab_speed):
    message = "crab: part: unknown name 'tik'; did you mean 'tick'?\n"
    assert crab_speed("clone", "tik") == (2, "", message)


def test_a_file_that_cannot_be_written_is_refused_before_any_work(crab_speed, tmp_path):
    status, printed, message = crab_speed("clone", "--json", tmp_path)
    assert (status, printed) == (2, "")
    assert str(tmp_path) in message


@pytest.mark.parametrize(
    ("figure", "words"),
    [
        (Figure("", "a", 0.7012, "µs", at_most=0.7), "a 0.70 µs at most 0.7 µs missed"),
        (Figure("", "b", 72.34, "×", at_least=25), "b 72.3 × at least 25 × met"),
        (Figure("", "c", 12345.6, "/s"), "c 12,300 /s"),
        (Figure("", "d", None, "×", at_least=2, missing="needs x"), "d - at least 2 × needs x"),
    ],
)
def test_a_figure_is_shown_beside_its_target(crab_speed, monkeypatch, figure, words):
    monkeypatch.setitem(PARTS, "clone", [lambda _: [figure]])
    assert crab_speed("clone")[1].splitlines()[-1].split() == words.split()


def test_the_frame_figures_are_measured():
    seen = measure_frames(4)
    assert 0 < seen.median_ms_720p <= seen.p99_ms_720p
    assert 0 < seen.median_ms_1080p <= seen.p99_ms_1080p


def test_the_routing_frames_are_those_of_a_crowd():
    seen = measure_routing_frames(60)
    assert 0 < seen.median_ms <= seen.p99_ms
    assert seen.crabs >= 12  # two waves from each of six spawners


def test_the_crews_are_the_size_that_the_labels_say():
    crews = workloads.NINE, workloads.EIGHTEEN, workloads.THIRTY, workloads.THIRTY_SIX
    assert [new_game(0, crew).stats()["crew"] for crew in crews] == [9, 18, 30, 36]


def test_the_advisors_verbs_played_back_win_its_game_on_the_last_step():
    env = CrabminerEnv()
    env.reset(seed=0)
    endings = [env.step(verb)[2] for verb in workloads.advisor_verbs(0)]
    assert endings.index(True) == len(endings) - 1
