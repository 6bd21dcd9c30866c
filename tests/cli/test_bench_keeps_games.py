import contextlib
import errno
import json
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest
from filelock import FileLock

from crab_agents import apart
from crab_agents.playbook import shipped_playbook
from crab_agents.protocol import agent_seed
from crab_env.kit.processes import start_python
from crab_env.kit.storage import drafts
from crab_env.replays import Replay, verify
from crab_training.benchmark import Benchmark
from crab_training.games import play

posix = pytest.mark.skipif(sys.platform == "win32", reason="sends POSIX signals")

AGENTS = f"""
import asyncio, os, re, signal, time
from pathlib import Path
class Sound:
    steps = 0
    def reset(self, context):
        self.doomed = context.seed == {agent_seed(1)}
    def act(self, observation, mask):
        self.steps += 1
        if self.doomed and self.steps == 3:
            self.misbehave()
        return int(mask[1:].argmax()) + 1 if self.steps == 1 else 0
    def misbehave(self): pass
class Raises(Sound):
    def misbehave(self): raise KeyError
class Hangs(Sound):
    def misbehave(self):
        from filelock import FileLock
        with FileLock("alive"):
            Path("hanging").touch()
            re.match("(a*)*b", "a" * 99)  # never lets go of the GIL
class Exits(Sound):
    def misbehave(self): os._exit(0)
class Crashes(Sound):
    def misbehave(self): os.kill(os.getpid(), signal.SIGSEGV)
class Cancelled(Sound):
    def misbehave(self): raise asyncio.CancelledError
class Interrupts(Sound):
    def misbehave(self): raise KeyboardInterrupt
class LeavesAChild(Sound):
    def misbehave(self):
        if not os.fork():
            time.sleep(600)
        os._exit(0)
class KilledOnce(Sound):
    def misbehave(self):
        if not Path("killed").exists():
            Path("killed").touch()
            os.kill(os.getpid(), signal.SIGKILL)
class Prints(Sound):
    def misbehave(self):
        print("chatter")
        os.write(1, b"chatter")
"""
USUAL = ["bench", "--scenario", "short.json", "--seeds", "3", "--json", "out.json"]


@pytest.fixture(autouse=True)
def _files(crab):
    Path("short.json").write_text('{"minutes": 0.5}')
    Path("mine.py").write_text(AGENTS)


def episodes():
    return json.loads(Path("out.json").read_text())["episodes"]


@posix
@pytest.mark.parametrize("jobs", ["1", "2"])
def test_an_agent_that_dies_loses_only_that_game(crab, jobs):
    causes = {"Exits": "status 0", "Crashes": "SIGSEGV", "Cancelled": "CancelledError"}
    status, _ = crab(*USUAL, *(f"mine.py:{name}" for name in causes), "--jobs", jobs)
    assert status == 0
    assert [bool(game["error"]) for game in episodes()] == [False, True, False] * 3
    for game, cause in zip(episodes()[1::3], causes.values(), strict=True):
        assert cause in game["error"]


@posix
@pytest.mark.parametrize(
    ("name", "cause"),
    [("Hangs", "no answer in 1 s"), ("Interrupts", "KeyboardInterrupt"), ("LeavesAChild", "ended")],
)
def test_a_lost_process_leaves_its_game_as_far_as_it_got(monkeypatch, name, cause):
    monkeypatch.setattr(apart, "THINK_SECONDS", 1)
    lost, raised = play(f"mine.py:{name}", 1), play("mine.py:Raises", 1)
    assert cause in lost.outcome.error
    assert lost.recording == raised.recording
    assert verify(Replay.of(lost.recording)).game.inputs()


@posix
def test_a_game_whose_process_is_killed_is_played_again():
    assert play("mine.py:KilledOnce", 1, "short.json").outcome.error is None
    assert Path("killed").exists()


def test_prints_and_changes_of_folder_touch_nothing_else(crab):
    Path("far/away").mkdir(parents=True)
    Path("far/rover.py").write_text(
        f"{AGENTS}\nprint('chatter')\nos.chdir('far')\n"
        "def make():\n    os.chdir('away')\n    return Prints()"
    )
    status, said = crab(*USUAL, "far/rover.py:make", "--jobs", "1", "--markdown")
    assert (status, [game["error"] for game in episodes()]) == (0, [None] * 3)
    assert "chatter" not in said.out


def test_an_agent_that_dies_as_it_loads_is_refused(crab):
    Path("brief.py").write_text("import os; os._exit(0)")
    status, said = crab(*USUAL, "brief.py:Agent")
    assert (status, said.err) == (2, "crab: brief.py:Agent: its process ended, with status 0\n")


def test_a_baseline_that_forfeits_every_game_gives_status_1(crab):
    status, said = crab(
        *USUAL, "idle", "--against", "mine.py:Raises", "--first-seed=1", "--seeds=1"
    )
    assert (status, len(episodes())) == (1, 1)
    assert "mine.py:Raises" in said.err


@posix
@pytest.mark.parametrize(("jobs", "stop"), [("1", "SIGINT"), ("2", "SIGTERM")])
def test_a_stopped_run_keeps_its_finished_games_and_leaves_no_agent_running(jobs, stop):
    arguments = [*USUAL, "mine.py:Hangs", "idle", "--jobs", jobs, "--replays", "games"]
    arguments += ["--csv", "out.csv", *(["--report", "out.html"] if jobs == "1" else [])]
    code = (
        "import signal, sys; signal.signal(signal.SIGINT, signal.default_int_handler);"
        f"from crab_env.cli import main; sys.argv[1:] = {arguments}; main()"
    )
    finished = 1 if jobs == "1" else 5  # another worker plays on past the game that hangs
    with start_python(code, stderr=subprocess.PIPE) as run:
        while not Path("hanging").exists() or len(list(Path().glob("games/*.json"))) < finished:
            assert run.poll() is None, run.stderr.read()
            time.sleep(0.05)
        run.send_signal(getattr(signal, stop))
        out, err = run.communicate()
    assert (run.returncode, len(episodes())) == (130, finished), err
    assert b"Stopped early" in out
    assert b"nan" not in out
    assert len(Path("out.csv").read_text().splitlines()) == finished + 1
    with FileLock("alive", timeout=20) as freed:
        assert freed.is_locked


def test_an_output_that_fails_is_kept_elsewhere_and_stops_no_other(crab, monkeypatch):
    def replace(path, data, real=drafts.replace):
        if path.parent.name == "full":
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
        real(path, data)

    monkeypatch.setattr(drafts, "replace", replace)
    outputs = "--json full/out.json --replays full --csv out.csv --jobs 1"
    status, said = crab(*USUAL, "idle", *outputs.split())
    assert status == 2
    assert "No space left" in said.err
    assert "idle" in said.out
    assert len(Path("out.csv").read_text().splitlines()) == 4
    rescued = list(Path("home/rescued").iterdir())
    assert len(rescued) == 4
    assert all(path.name in said.err for path in rescued)


def test_workers_in_another_folder_find_an_agent_by_its_relative_path():
    def elsewhere(work, items):
        with contextlib.chdir(Path.cwd().parent):
            return [work(item) for item in items]

    Path("book.json").write_bytes(shipped_playbook().to_json())
    results = Benchmark(["mine.py:Sound", "book.json"], range(1), "short.json").run(elsewhere)
    assert [(game.agent, game.error) for game in results.episodes] == [
        ("mine.py:Sound", None),
        ("book.json", None),
    ]


@pytest.mark.parametrize("command", ["shot --minute 0.2", "replay solve short.json"])
def test_an_agent_that_exits_takes_no_other_command_with_it(crab, command):
    status, said = crab(*command.split(), "--seed", "1", "--agent", "mine.py:Exits")
    assert (status != 0, "its process ended" in said.out + said.err) == (True, True)
