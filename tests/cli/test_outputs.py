import os
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image

from crab_env.kit.processes import start_python
from crab_env.kit.storage import drafts, files
from crab_env.kit.storage.outputs import guard
from tests.replays.games import short_win

COMMANDS = [
    "bench idle --json",
    "bench idle --csv",
    "bench idle --report",
    "speed --json",
    "tune --out",
    "shot --out",
    "replay solve stage.json --out",
    "replay export games --out",
]


@pytest.fixture(autouse=True)
def _files(crab):
    Path("stage.json").write_text('{"minutes": 0.1}')
    Path("mine.py").write_text("from crab_agents.simple import Idle")
    Path("mine.json" if sys.platform == "win32" else "C:mine.json").write_text("{}")
    Path("run").mkdir()
    Path("run/policy.npz").write_text("weights")
    short_win().write(Path("games/game.json"))
    os.link("stage.json", "link.json")


def refusal(crab, command):
    before = {path: path.is_file() and path.read_bytes() for path in Path().rglob("[!.]*")}
    status, said = crab(*command.split())
    assert (status, said.out, said.err.count("\n")) == (2, "", 1)
    assert {path: path.is_file() and path.read_bytes() for path in Path().rglob("[!.]*")} == before
    return said.err


@pytest.mark.parametrize(
    "command",
    [
        "replay solve stage.json --out stage.json",
        "replay solve stage.json --out link.json",
        "replay solve stage.json --agent mine.py:Idle --out mine.py",
        "replay export games/game.json --out games/../games/game.json",
        "replay export games --out games/game.json",
        "shot --scenario stage.json --out stage.json",
        "shot --agent mine.py:Idle --out mine.py",
        "bench run --json run/policy.npz",
        "bench C:mine.json --json C:mine.json",
        "bench idle --against mine.py:Idle --csv mine.py",
    ],
)
def test_no_command_writes_over_its_input(crab, command):
    assert "already uses" in refusal(crab, command)


@pytest.mark.parametrize("command", COMMANDS)
def test_an_output_that_cannot_be_had_is_refused_before_the_work(crab, command):
    assert "not a folder" in refusal(crab, f"{command} mine.py/out.json")
    assert "out.json" in refusal(crab, f"{command} new/{'x' * 300}out.json")
    with guard([Path("out.json")]):
        assert "another run" in refusal(crab, f"{command} out.json")


@pytest.mark.skipif(sys.platform == "win32" or os.geteuid() == 0, reason="needs permissions")
def test_a_read_only_file_or_folder_is_refused(crab):
    Path("stage.json").chmod(0o444)
    assert "Permission" in refusal(crab, "bench idle --json stage.json")
    Path("run").chmod(0o555)
    assert "Permission" in refusal(crab, "bench idle --replays run")


def test_a_picture_is_of_the_kind_that_its_name_says(crab):
    assert "PDF" in refusal(crab, "shot --out x.pdf")
    crab("shot", "--minute", "0", "--out", "x.JPG")
    with Image.open("x.JPG") as picture:
        assert picture.format == "JPEG"


def test_what_a_kill_left_is_cleared_away_but_not_a_live_runs_lock():
    Path("run/.writing-old").mkdir()
    Path("run/.writing-old/checkpoint.pt").touch()
    Path("run/.writing-0123").touch()
    with guard([Path("run/first.json")]):
        drafts.clear_leftovers(Path("run"))
        assert [path.suffix for path in Path("run").glob(".*")] == [".lock"]
    assert not list(Path("run").glob(".*"))
    Path("run/.writing-0123").touch()
    files.write_atomically(Path("run/save.json"), b"")
    assert not list(Path("run").glob(".*"))


def test_a_write_waits_for_another_program_to_let_go(monkeypatch):
    refusals = [PermissionError(), PermissionError()]

    def replace(draft, path):
        if refusals:
            raise refusals.pop()
        os.replace(draft, path)  # noqa: PTH105

    monkeypatch.setattr(Path, "replace", replace)
    files.write_atomically(Path("run/policy.npz"), b"new")
    assert [path.read_bytes() for path in Path("run").iterdir()] == [b"new"]


def start_crab(*arguments, first=""):
    code = f"import os, sys; sys.argv[1:] = {arguments!a}; {first}\n"
    code += "from crab_env.cli import main; main()"
    return start_python(code, stderr=subprocess.PIPE)


def test_redirected_output_is_utf8_whatever_the_code_page(monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")
    with start_crab("replay", "export", "games", "--out", "Żółw/game.json") as run:
        assert "Żółw" in run.communicate()[0].decode()


def test_a_reader_that_leaves_does_not_stop_the_work():
    with start_crab("speed", "tick", "--quick", "--json", "speed.json") as run:
        run.stdout.close()
        assert (run.wait(), Path("speed.json").exists()) == (0, True), run.stderr.read()


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
def test_output_lost_to_a_full_disk_is_an_error():
    full = "os.dup2(os.open('/dev/full', os.O_WRONLY), 1)"
    with start_crab("replay", "list", "games", first=full) as run:
        assert run.communicate()[1] == b"crab: standard output: No space left on device\n"
    assert run.returncode == 2
