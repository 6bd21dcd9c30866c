import base64
import csv
import json
import re
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest

from crab_agents import load_agent
from crab_env.replays import Replay
from crab_env.sim import build
from tests.agents.games import played

SHORT = {"goal": {"earned": 150}, "minutes": 3}
AGENTS = r"""
import random
class Moody:
    def reset(self, context):
        self.sulks = context.seed % 2
    def act(self, observation, mask):
        if self.sulks:
            raise RuntimeError("<script>\x1b[31m[bold]no")
        return 0
class Babbler:
    def act(self, observation, mask):
        return "hire"
class Quitter:
    def act(self, observation, mask):
        raise SystemExit(3)
class Gambler:
    step_seconds = 5
    def reset(self, context):
        context.fork()
    def act(self, observation, mask):
        return random.randrange(len(mask))
"""


@pytest.fixture
def bench(crab):
    Path("short.json").write_text(json.dumps(SHORT))
    Path("mine.py").write_text(AGENTS)

    def run(*arguments, expect=0):
        usual = "--scenario", "short.json", "--seeds", "4", "--jobs", "1", "--json", "out.json"
        status, output = crab("bench", *usual, *arguments)
        assert status == expect, output.err
        return json.loads(Path("out.json").read_text()), output

    return run


def test_the_json_holds_the_named_agents_games_on_the_asked_worlds(bench):
    results, output = bench("expert", "--first-seed", "7")
    games = results["episodes"]
    assert [(game["agent"], game["seed"]) for game in games] == [
        ("expert", s) for s in range(7, 11)
    ]
    env = played(load_agent("expert"), 8, **SHORT).env
    assert (games[1]["minutes"], games[1]["earned"]) == (env.episode.minutes, env.game.bank.earned)
    assert games[1]["rank_minutes"] == {"pebble_boss": env.episode.minutes}
    mean = sum(game["minutes"] for game in games) / 4
    assert results["standings"][0]["mean"]["value"] == pytest.approx(mean)
    assert re.search(rf"expert +100% +{mean:.2f} \[", output.out)


def test_one_world_works_without_intervals(bench):
    results, output = bench("advisor", "--seeds", "1")
    assert results["standings"][0]["mean"]["interval"] is None
    assert "[" not in output.out


def test_the_number_of_jobs_changes_nothing_even_for_an_agent_with_unseeded_dice(bench):
    alone, output = bench("mine.py:Gambler", "random")
    assert bench("mine.py:Gambler", "random", "--jobs", "2")[0] == alone
    assert (alone["episodes"][0]["step_seconds"], alone["episodes"][0]["forked"]) == (5, True)
    assert (alone["episodes"][-1]["step_seconds"], alone["episodes"][-1]["forked"]) == (2, False)
    assert "5 s, forks" in output.out
    assert "were masked" in output.out


def test_a_failing_agent_loses_that_game_with_the_cause_and_the_rest_are_kept(bench):
    results, output = bench(
        "mine.py:Moody", "mine.py:Babbler", "mine.py:Quitter", "expert", expect=1
    )
    forfeits = {row["agent"]: row["forfeits"] for row in results["standings"]}
    assert 0 < forfeits.pop("mine.py:Moody") < 4
    assert forfeits == {"expert": 0, "mine.py:Babbler": 4, "mine.py:Quitter": 4}
    assert {(g["won"], g["minutes"]) for g in results["episodes"] if g["error"]} == {(False, 3)}
    assert r"RuntimeError: <script>\x1b[31m[bold]no (mine.py, line 8)" in output.out
    assert "not 'hire'" in output.out


def test_names_and_errors_stay_text_in_a_report_that_needs_no_network(bench):
    name = "=<b>$x_$|.py"
    Path(name).write_text(AGENTS)
    options = "--report", "report.html", "--csv", "games.csv", "--markdown"
    _, output = bench(f"{name}:Moody", "expert", *options)

    page = Path("report.html").read_text("utf-8")
    assert "=&lt;b&gt;$x_$|.py" in page
    assert not re.search("<b>|<script|http", page)
    plots = [base64.b64decode(data) for data in re.findall(r'base64,([^"]+)', page)]
    texts = [set(ElementTree.fromstring(plot).itertext()) for plot in plots]
    earnings, spread, income, *others = texts
    assert f"{name}:Moody" in earnings & spread & income
    assert any({"scanner", "den"} & words for words in others)

    rows = list(csv.DictReader(Path("games.csv").read_text().splitlines()))
    assert [row["agent"] for row in rows] == [f"'{name}:Moody"] * 4 + ["expert"] * 4
    assert r"| =\<b>$x\_$\|.py:Moody |" in output.out


def test_replays_are_one_file_a_game_of_the_named_agents(bench):
    results, _ = bench("expert", "--seeds", "2", "--replays", "games")
    replays = [Replay.read(path) for path in sorted(Path("games").iterdir())]
    assert [replay.earned for replay in replays] == [g["earned"] for g in results["episodes"]]


def test_an_uncompiled_simulation_is_pointed_out_in_one_line(bench, monkeypatch):
    monkeypatch.setattr(build, "COMPILED", False)
    build.warn_if_slow.cache_clear()
    _, output = bench("advisor", "--seeds", "1")
    assert re.fullmatch("crab: the simulation is not compiled.*\n", output.err)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("exprt", "did you mean 'expert'"),
        ("idle --against nobody", "nobody"),
        ("idle --seeds 0", "--seeds"),
        ("idle --seeds 10001", "10,000"),
        ("idle --first-seed -1", "--first-seed"),
        ("idle --jobs 0", "--jobs"),
        ("idle --json .", "not a file"),
        ("idle --csv mine.py/games.csv", "not a folder"),
        ("idle --replays mine.py", "not a folder"),
        ("idle --json same --csv same", "already uses"),
        ("idle --scenario short.json --json short.json", "already uses"),
        ("mine.py:Moody --report mine.py", "already uses"),
    ],
)
@pytest.mark.usefixtures("bench")
def test_wrong_input_gets_one_line_before_any_game(crab, arguments, cause):
    status, output = crab("bench", *arguments.split())
    assert (status, output.out, output.err.count("\n")) == (2, "", 1)
    assert cause in output.err


@pytest.mark.parametrize("command", ["--help", "bench advisor --seeds 1"])
def test_a_command_that_neither_draws_nor_trains_loads_nothing_heavy(command):
    code = (
        "import sys; from crab_env.cli import app;"
        f"app({command!r}.split(), standalone_mode=False);"
        "sys.exit(bool({'matplotlib', 'scipy', 'torch', 'pygame'} & set(sys.modules)))"
    )
    paths = f"import sys; sys.path[:] = {sys.path!r};"
    subprocess.run([sys.executable, "-c", paths + code], check=True, capture_output=True)
