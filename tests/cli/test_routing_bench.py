import csv
import json
from pathlib import Path

import pytest

from crab_env.routing import Board, Replay, Round, arena, bot
from crab_env.routing.players import play
from crab_training.routing.benchmark import Duels

AGENTS = """
import os, random
import numpy as np

class Waits:
    forecast = False
    def act(self, observation, mask):
        return 0

class Rolls(Waits):
    def reset(self, context):
        self.fork = context.fork
    def act(self, observation, mask):
        self.fork()
        return random.randrange(len(mask))

class Dies(Waits):
    def act(self, observation, mask):
        os._exit(3)

class Raises(Waits):
    def act(self, observation, mask):
        return 1 / 0

class Strays(Waits):
    def act(self, observation, mask):
        return len(mask)
"""


@pytest.fixture
def bench(crab, tmp_path):
    (tmp_path / "=mine.py").write_text(AGENTS)

    def run(words, *more):
        status, said = crab(
            "routing", "bench", "--jobs=1", "--json=out.json", *words.split(), *more
        )
        written = json.loads(Path("out.json").read_text()) if Path("out.json").exists() else None
        return status, said, written

    return run


def test_each_seed_is_played_from_both_seats_as_the_board_plays_it(bench):
    status, said, written = bench("normal --against easy --seeds 3 --first-seed 5 --replays kept")
    episodes = written["episodes"]
    assert status == 0
    assert [(each["agent"], each["seed"], each["seat"]) for each in episodes] == [
        ("normal", seed, seat) for seed in (5, 6, 7) for seat in (0, 1)
    ]
    for each in episodes:
        board, seat = Board(arena(seed=each["seed"]), paced=True), each["seat"]
        play(Round(board), [bot("normal", board, seat), bot("easy", board, 1 - seat)])
        ours, theirs = board.scores[seat], board.scores[1 - seat]
        assert (each["score"], each["against_score"], each["won"]) == (ours, theirs, ours > theirs)
    share = sum(each["won"] for each in episodes) / 6
    assert written["standings"][0]["win_rate"]["value"] == pytest.approx(share)
    assert f"{share:.1%}" in said.out
    replays = [Replay.read(path) for path in Path("kept").iterdir()]
    assert sorted(sum(replay.verify().board.scores) for replay in replays) == sorted(
        each["score"] + each["against_score"] for each in episodes
    )


def test_a_round_robin_rates_the_ladder_in_order_whatever_finishes_first():
    def backwards(work, items):
        return map(work, reversed(items))

    duels = Duels(["easy", "fierce", "normal"], range(6), "idle", round_robin=True)
    results = duels.run()
    assert len(results.standings) == 6
    assert [rating.agent for rating in results.ratings] == ["fierce", "normal", "easy", "idle"]
    assert duels.run(backwards).to_json() == results.to_json()


def test_a_users_agent_plays_the_same_twice_and_its_habits_are_shown(bench):
    first = bench("=mine.py:Rolls --against idle --seeds 1 --map small --markdown --csv out.csv")
    _, said, written = first
    assert "Rolls (forks)" in said.out
    assert "were masked" in said.out
    assert next(csv.DictReader(Path("out.csv").read_text().splitlines()))["agent"].startswith("'=")
    assert bench("=mine.py:Rolls --against idle --seeds 1 --map small")[2] == written


@pytest.mark.parametrize(
    ("name", "cause"), [("Dies", "status 3"), ("Raises", "ZeroDivision"), ("Strays", "0 to 540")]
)
def test_whoever_fails_forfeits_from_either_seat(bench, name, cause):
    status, said, written = bench(f"=mine.py:Waits --against =mine.py:{name} --seeds 1")
    assert status == 1
    for each in written["episodes"]:
        assert (each["won"], each["forfeited_by"]) == (True, f"=mine.py:{name}")
        assert cause in each["error"]
    assert f"{name} forfeited 2 games" in said.out


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("feirce", "did you mean 'fierce'"),
        ("easy --against =mine.py", "say which agent"),
        ("=mine.py:Nobody", "it has Waits"),
        ("easy --seeds 0", "--seeds"),
        ("easy --map moon", "map: unknown name"),
        ("=mine.py:Waits --csv =mine.py", "=mine.py"),
    ],
)
def test_a_slip_is_refused_before_any_duel(bench, words, cause):
    status, said, written = bench(words)
    assert (status, written) == (2, None)
    assert cause in said.err
    assert Path("=mine.py").read_text() == AGENTS


def test_duels_that_finished_are_kept_when_the_run_is_stopped(bench, monkeypatch):
    def three_then_stop(on, work, items, keep):
        for item in items[:3]:
            keep(work(item))
        raise KeyboardInterrupt

    monkeypatch.setattr("crab_training.routing.benchmark.as_finished", three_then_stop)
    status, said, written = bench("easy --seeds 4")
    assert (status, len(written["episodes"]), written["unplayed"]) == (130, 3, 5)
    assert "5 duels unplayed" in said.out
