import io
import json
import shutil
import sys

import numpy as np
import pytest
from PIL import Image

from crab_env.replays import Replay, codes
from crab_env.replays.verifying import exact_time
from tests.replays.games import short_win


@pytest.fixture(autouse=True)
def game(tmp_path):
    short_win().write(tmp_path / "game.json")
    return tmp_path / "game.json"


def test_a_file_and_its_code_verify_alike_however_the_code_is_given(crab, tmp_path, monkeypatch):
    status, by_file = crab("replay", "verify", "game.json")
    assert status == 0
    assert f"won in {exact_time(short_win().won_at)}" in by_file.out
    code = crab("replay", "share", "game.json")[1].out
    (tmp_path / "code.txt").write_text(code, "utf-16")
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(code.encode())))
    for source in ([code], [code[:70], code[70:]], ["code.txt"], ["-"]):
        assert crab("replay", "verify", *source) == (0, by_file)


def test_a_false_time_exits_with_1_and_gives_the_true_one(crab, game):
    game.write_text(json.dumps(json.loads(game.read_text()) | {"won_at": 600}))
    status, output = crab("replay", "verify", "game.json")
    assert status == 1
    assert "0:10.00" in output.out
    assert exact_time(short_win().won_at) in output.out
    assert crab("replay", "export", "game.json", "-o", "x.npz")[0] == 2


def test_a_list_goes_on_past_a_damaged_file(crab, tmp_path):
    (tmp_path / "torn.json").write_text("{")
    status, output = crab("replay", "list", ".")
    assert status == 0
    assert "game.json: advisor on seed 3, won in" in output.out
    assert "torn.json" in output.out
    assert "no replays" in crab("replay", "list")[1].out


def test_a_benchmarks_replays_verify_and_export_as_one_set_of_arrays(crab, tmp_path):
    crab("bench", "advisor", "idle", "--seeds", "2", "--scenario", "rush_order", "--replays", "r")
    paths = list((tmp_path / "r").iterdir())
    assert [crab("replay", "verify", str(path))[0] for path in paths] == [0] * 4
    assert crab("replay", "export", "r", "--out", "demos.npz")[0] == 0
    assert set(np.load(tmp_path / "demos.npz")["games"]) == {0, 1, 2, 3}


def test_a_code_exports_as_its_file(crab, tmp_path):
    crab("replay", "export", codes.encode(short_win()), "--out", "again.json")
    assert Replay.read(tmp_path / "again.json") == short_win()


def test_a_gif_shows_the_stretch_asked_for(crab, tmp_path):
    options = "--start 1 --end 1.5 --speed 100 --width 320"
    assert crab("replay", "export", "game.json", "-o", "a.gif", *options.split())[0] == 0
    with Image.open(tmp_path / "a.gif") as film:
        assert (film.size, film.n_frames) == ((320, 180), 4)


@pytest.mark.skipif(shutil.which("ffmpeg") is None, reason="a video needs ffmpeg")
def test_a_video_is_made_where_there_is_ffmpeg(crab, tmp_path):
    options = "--speed 2000 --width 333"
    assert crab("replay", "export", "game.json", "-o", "a.mp4", *options.split())[0] == 0
    assert (tmp_path / "a.mp4").read_bytes()[4:8] == b"ftyp"


def test_solve_writes_a_proof_or_exits_with_1(crab, tmp_path):
    (tmp_path / "hire.toml").write_text("goal = {ingots_sold = 3}\nminutes = 2")
    (tmp_path / "hard.toml").write_text("minutes = 0.1")
    assert crab("replay", "solve", "hire.toml", "--out", "proof.json")[0] == 0
    assert "planner on seed 0, won in" in crab("replay", "verify", "proof.json")[1].out
    assert crab("replay", "solve", "hard.toml", "--out", "none.json")[0] == 1
    assert "expert" in crab("replay", "solve", "hard.toml")[1].out
    assert not (tmp_path / "none.json").exists()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("verify missing.json", "missing.json"),
        ("verify CRAB-AQAA", "cut short"),
        ("verify game.json game.json", "one replay"),
        ("list nowhere", "no such folder"),
        ("export game.json -o a.avi", ".mp4"),
        ("export game.json -o a.gif --start nan", "--start"),
        ("export game.json -o a.gif --speed 1", "raise --speed"),
        ("export game.json -o a.gif --width 9999", "--width"),
        ("export game.json -o a.mp4", "ffmpeg"),
        ("export game.json -o game.json/a.npz", "a.npz"),
        ("solve missing.toml", "missing.toml"),
    ],
)
def test_wrong_input_gets_one_line_and_changes_nothing(crab, game, monkeypatch, arguments, cause):
    monkeypatch.setenv("PATH", "")
    status, output = crab("replay", *arguments.split())
    assert (status, output.err.count("\n")) == (2, 1)
    assert cause in output.err
    assert list(game.parent.iterdir()) == [game]
