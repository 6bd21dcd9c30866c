"""What a player and a researcher do, on Windows. Where Linux can do the same, the two must agree.

The file's name keeps it out of the usual tests. Pictures of the window are left in `.venv/wine`.
"""

import json
import os
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import numpy as np
import pytest
from PIL import Image, ImageGrab

from crab_env.play.profile.saves import Save
from tools.wine import machine
from tools.wine.machine import CRAB, FOLDER, ROOT, windows_path

PATIENCE = 240  # seconds
SHORT_GAME = "minutes = 2\n"
AGENTS = """
import os

class Waits:
    def reset(self, *arguments): pass
    def act(self, *arguments): return 0

class Exits(Waits):
    def act(self, *arguments): os._exit(0)
"""


@pytest.fixture(scope="module", autouse=True)
def wine():
    with machine.running():
        yield


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    """Its name is one that Windows-1252 cannot spell."""
    (tmp_path / "Żółw 蟹").mkdir()
    monkeypatch.chdir(tmp_path / "Żółw 蟹")
    Path("short.toml").write_text(SHORT_GAME)


def start(*arguments):
    settings = machine.environment() | {"CRAB_HOME": windows_path(Path("home").absolute())}
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    return subprocess.Popen(machine.python(*arguments), env=settings, **pipes)


def windows(*arguments, status=0):
    process = start(*arguments)
    out, err = (each.decode(errors="replace") for each in process.communicate(timeout=PATIENCE))
    assert process.returncode == status, err
    assert "Traceback" not in err
    return (err if status == 2 else out).replace("\r\n", "\n")


def linux(*arguments):
    settings = os.environ | {"PYGAME_HIDE_SUPPORT_PROMPT": "1"}
    return subprocess.check_output([sys.executable, *arguments], env=settings, text=True)


def until(condition):
    deadline = time.monotonic() + PATIENCE
    while not (found := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.5)
    return found


def xdotool(*arguments):
    return subprocess.run(["xdotool", *arguments], capture_output=True, text=True).stdout.strip()


def is_a_scene(picture):
    return len(picture.convert("RGB").getcolors(1 << 24)) > 5000


@contextmanager
def window(*arguments):
    """Run a command until its game is on screen, and afterwards close the window."""
    process = start(*CRAB, *arguments)
    until(lambda: process.poll() is not None or is_a_scene(ImageGrab.grab()))
    assert process.poll() is None, process.communicate()[1]
    xdotool("search", "--onlyvisible", "--name", "Crabminer", "windowfocus", "--sync")
    time.sleep(1)
    yield
    ImageGrab.grab().save(FOLDER / f"{arguments[0]}.png")
    xdotool("key", "alt+F4")
    assert (process.communicate(timeout=PATIENCE)[1], process.returncode) == (b"", 0)


def test_the_env_draws_and_the_vector_env_works_with_linuxs_hashes():
    script = ROOT / "tools" / "try_install.py"
    said = windows(windows_path(script))
    print(said)
    assert said == linux(script)
    assert not list(machine.PREFIX.glob("drive_c/users/*/**/Temp/*"))


def test_a_game_played_in_the_window_has_the_same_state_hash_on_linux():
    file = Path("home/saves/game.json")
    with window("play", "--seed", "7", "--language", "en"):
        xdotool("key", "3")
        until(lambda: Save.read(file).recording.ticks > 600)
    save = Save.read(file)
    print(f"tick {save.recording.ticks}: {save.state_hash}")
    assert save.recording.play().state_hash() == save.state_hash
    with window("play"):
        xdotool("key", "Return")  # on the title screen
        # Its clock waits for the player, once it has been loaded.
        until(lambda: xdotool("key", "3") or Save.read(file).recording.ticks > save.recording.ticks)
    assert Save.read(file).recording.seed == 7


def test_an_agent_can_be_watched():
    with window("watch", "expert"):
        before = np.asarray(ImageGrab.grab())
        time.sleep(5)
        assert (before != np.asarray(ImageGrab.grab())).mean() > 0.01


def test_shot_draws_what_it_draws_on_linux():
    shot = *CRAB, "shot", "--minute", "0.5", "--out"
    assert "Żółw 蟹" in windows(*shot, windows_path(Path("windows.png").absolute()))
    linux(*shot, "linux.png")
    one, other = (np.asarray(Image.open(f"{name}.png"), float) for name in ("windows", "linux"))
    assert np.abs(one - other).mean() < 2  # of 255: the two set letters a little differently


@pytest.mark.parametrize("jobs", ["2", "64"])
def test_bench_in_several_processes_gives_linuxs_results(jobs):
    Path("mine.py").write_text(AGENTS)
    agents = "expert", "learned", "mine.py:Waits"
    bench = *CRAB, "bench", *agents, "--scenario", "short.toml", "--seeds", "2"
    windows(*bench, "--jobs", jobs, "--json", "windows.json", "--replays", "windows")
    linux(*bench, "--jobs", "1", "--json", "linux.json", "--replays", "linux")
    replays = [
        {path.name: path.read_bytes() for path in Path(name).glob("*.json")}
        for name in ("windows", "linux")
    ]
    assert len(replays[0]) == len(json.loads(Path("windows.json").read_bytes())["episodes"]) == 6
    assert replays[0] == replays[1]


def test_an_agent_that_exits_forfeits():
    Path("mine.py").write_text(AGENTS)
    agent = windows_path(Path("mine.py").absolute()) + ":Exits"
    assert "forfeit" in windows(*CRAB, "bench", agent, "--seeds", "2", "--jobs", "2", status=1)


def test_the_replay_commands_work_on_a_game_won_on_linux():
    linux(*CRAB, "bench", "expert", "--seeds", "1", "--replays", "games")
    [game] = map(str, Path("games").glob("*.json"))
    replay = *CRAB, "replay"
    assert "expert" in windows(*replay, "list", "games")
    code = windows(*replay, "share", game).strip()
    assert windows(*replay, "verify", code) == linux(*replay, "verify", code)
    windows(*replay, "export", game, "--out", "film.gif", "--end", "0.05", "--speed", "4")
    assert Image.open("film.gif").n_frames > 1
    Path("easy.toml").write_text("minutes = 3\ngoal = { ingots_sold = 2 }\n")
    windows(*replay, "solve", "easy.toml", "--agent", "advisor", "--out", "proof.json")
    linux(*replay, "verify", "proof.json")


def test_crab_routing_makes_and_solves_linuxs_puzzle():
    routing = *CRAB, "routing"
    level = windows(*routing, "puzzle", "--difficulty", "2")
    assert level == linux(*routing, "puzzle", "--difficulty", "2")
    Path("level.txt").write_text(level, "utf-16", newline="\r\n")  # as PowerShell's > saves it
    assert windows(*routing, "solve", "level.txt") == linux(*routing, "solve", "level.txt")


def test_an_input_named_with_its_drive_is_not_written_over():
    playbook = ROOT / "agents" / "crab_agents" / "expert.json"
    Path("mine.json").write_bytes(playbook.read_bytes())
    mine = windows_path(Path("mine.json").absolute())
    assert "already uses" in windows(*CRAB, "bench", mine, "--json", mine, "--seeds", "1", status=2)
    assert Path("mine.json").read_bytes() == playbook.read_bytes()


def test_a_file_that_is_open_for_a_moment_is_still_replaced():
    Path("held.csv").write_text("old")
    hold_and_write = (
        "import pathlib, threading; from crab_env.kit.storage.files import write_atomically;"
        "threading.Timer(0.3, open('held.csv').close).start();"
        "write_atomically(pathlib.Path('held.csv'), b'new')"
    )
    windows("-c", hold_and_write)
    assert Path("held.csv").read_text() == "new"


def test_a_dead_pipe_ends_a_command_quietly():
    process = start(*CRAB, "bench", "idle", "--seeds", "1", "--scenario", "short.toml")
    process.stdout.close()
    assert b"Error" not in process.stderr.read()
    process.wait(PATIENCE)
