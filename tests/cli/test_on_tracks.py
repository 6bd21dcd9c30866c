"""`--track` and `--seas`, in each command that takes them."""

import json
from pathlib import Path

import pytest

from crab_agents import load_agent
from crab_agents.protocol import Seat
from crab_env import CrabminerEnv

NOSY = """
class Nosy:
    def reset(self, context):
        assert (context.track, context.verb_names[-1]) == ("seas", "sail:1")
    def act(self, observation, mask):
        return 0
"""


@pytest.fixture
def bench(crab):
    def run(*arguments, **scenario):
        Path("short.json").write_text(json.dumps(scenario))
        usual = "--scenario", "short.json", "--seeds", "2", "--jobs", "1", "--json", "out.json"
        status, output = crab("bench", *usual, *arguments)
        assert status == 0, output.err
        return json.loads(Path("out.json").read_text()), output.out

    return run


def test_a_benchmark_plays_the_games_of_the_tracks_env(bench):
    Path("mine.py").write_text(NOSY)
    options = "--track", "seas", "--seas", "unseen"
    results, text = bench("advisor", "mine.py:Nosy", *options, minutes=3)
    env = CrabminerEnv({"minutes": 3}, track="seas", seas="unseen")
    env.reset(seed=1)
    Seat(load_agent("advisor", "seas"), env).play()
    assert (results["track"], results["rules"]) == ("seas", 1)
    assert results["episodes"][1]["earned"] == env.game.bank.earned
    assert [game["error"] for game in results["episodes"]] == [None] * 4
    assert "of the seas track, unseen seas" in text


def test_an_expeditions_losers_are_ranked_by_the_way_made(bench):
    results, text = bench(
        "idle", "advisor", "--track", "expedition", goal={"earned": 40}, conditions={}, minutes=4
    )
    advisor, idle = results["standings"]
    assert (advisor["agent"], advisor["mean"]["value"]) == ("advisor", idle["mean"]["value"])
    assert advisor["way_made"] > idle["way_made"] > 0
    assert (len(advisor["sites"]), idle["sites"]) == (1, [])
    assert "Way made" in text


def test_achievements_get_crafters_score(bench):
    results, text = bench("advisor", "--track", "achievements", minutes=8)
    row = results["standings"][0]
    product = 1.0
    for share in row["achievements"].values():
        product *= 1 + 100 * share
    assert 0 < row["score"]["value"] == pytest.approx(product ** (1 / 32) - 1)
    assert f"{row['score']['value']:.2f} [" in text


@pytest.mark.parametrize("command", [["bench", "idle"], ["watch", "idle"], ["shot"]])
@pytest.mark.parametrize(
    ("options", "complaint"),
    [
        (["--track", "sprnt"], "did you mean 'sprint'"),
        (["--seas", "unseen"], "the classic track is played on the home sea"),
    ],
)
def test_a_wrong_track_or_seas_is_named(crab, command, options, complaint):
    status, output = crab(*command, *options)
    assert status == 2
    assert complaint in output.err
