import json

import pytest

from crab_env import BadInputError
from crab_training.benchmark import Benchmark
from crab_training.benchmark.verifying import play_again
from tools import leaderboard


def test_the_manuals_tables_are_those_of_the_kept_files():
    (tables,) = leaderboard.TABLES.findall(leaderboard.PAGE.read_text("utf-8"))
    assert "| expert |" in tables
    assert tables == leaderboard.text(), "run python -m tools.leaderboard"


def test_each_agents_first_kept_game_is_true():
    for claims in leaderboard.entries().values():
        for game in claims.games:
            if game["seed"] == claims.first_seed:
                assert play_again(claims.config(), game)[1] == []


def test_entries_are_verified_and_share_a_table(tmp_path, monkeypatch):
    monkeypatch.setattr(leaderboard, "usable_cores", lambda: 1)

    def add(name, agent, change=lambda _: None, **keywords):
        benchmark = Benchmark({name: agent}, range(1), baseline="expert", **keywords)
        table = json.loads(benchmark.run().to_json())
        change(table)
        (tmp_path / f"{name}.json").write_text(json.dumps(table))
        return leaderboard.add(tmp_path / f"{name}.json", tmp_path)

    assert add("slow", "advisor") == tmp_path / "classic" / "slow.json.xz"
    leaderboard.check("it", leaderboard.ResultFile.read(add("quick", "learned")))
    (board,) = leaderboard.boards(tmp_path)
    assert [row.agent for row in board.standings] == ["quick", "slow"]
    with pytest.raises(BadInputError, match="claims minutes"):
        add("false", "expert", lambda table: table["episodes"][0].update(minutes=7.0))
    with pytest.raises(BadInputError, match="no --scenario"):
        add("easy", "expert", scenario={"goal": {"earned": 10}})
