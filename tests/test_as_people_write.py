"""Codes, challenges, playbooks and configs, as people really save and send them."""

import json

import pytest

from crab_agents.playbook import read_playbook, shipped_playbook
from crab_env import BadInputError
from crab_env.replays import codes
from crab_env.replays.library import holds_replay, open_replay
from crab_env.scenarios.challenges import load_challenge
from crab_env.scenarios.loading import load_scenario
from crab_training.learning.config_file import read_config
from crab_training.learning.settings import TrainingSettings
from tests.released.samples import ADVISORS_WIN

CHALLENGE = load_challenge("rush_order")


@pytest.mark.parametrize("quotes", ["“”", "‘’", "„“", "«»", "「」", "<>", '""'])
def test_a_code_in_quotes_reads_as_the_code(quotes):
    assert load_challenge(f"{quotes[0]}{codes.encode(CHALLENGE)}{quotes[1]}") == CHALLENGE


@pytest.mark.parametrize("name", ["code.txt", "code.toml", "code.json"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
def test_a_file_with_a_code_in_it_stands_for_the_code(tmp_path, name, encoding):
    path, game = tmp_path / name, open_replay(str(ADVISORS_WIN))
    path.write_text(f"“{codes.encode(CHALLENGE)}”\r\n", encoding)
    assert (load_challenge(path), load_scenario(path)) == (CHALLENGE, CHALLENGE.scenario)
    assert not holds_replay(path)
    path.write_text(f"“{codes.encode(game)}”\r\n", encoding)
    assert holds_replay(path)
    assert open_replay(str(path)).seal == game.seal


@pytest.mark.parametrize(
    ("times", "cause"),
    [
        ({"gold": 9}, "gold: 9 minutes is slower than the clock, at 5"),
        ({"silver": 6, "gold": 1}, "silver: 6 minutes is slower than the clock"),
        ({"silver": 2, "gold": 3}, "gold: 3 minutes is slower than silver, at 2"),
    ],
)
def test_medals_out_of_order_are_refused(times, cause):
    with pytest.raises(BadInputError, match=cause):
        load_challenge({"minutes": 5, "challenge": times})


@pytest.mark.parametrize("times", [{"gold": 4.9}, {"silver": 1}])
def test_a_medals_time_that_is_filled_in_keeps_them_in_order(times):
    challenge = load_challenge({"minutes": 5, "challenge": times})
    assert challenge.gold <= challenge.silver <= 5


def test_separate_accents_and_full_width_letters_read_as_the_usual_ones():
    typed = load_challenge({"shift": "ｒｅｌｉｅｆ", "challenge": {"title": "Cafe\u0301"}})
    assert (typed.scenario.shift, typed.title) == ("relief", "Caf\u00e9")


def playbook_file(tmp_path, **changes):
    path = tmp_path / "book.json"
    path.write_text(json.dumps(json.loads(shipped_playbook().to_json()) | changes))
    return path


def test_a_playbooks_version_may_be_written_as_a_decimal(tmp_path):
    assert read_playbook(playbook_file(tmp_path, version=1.0)) == shipped_playbook()


@pytest.mark.parametrize("change", [{"\ud83e": 1}, {"trades": ["\ud83e"]}, {"crew": {"\udd80": 1}}])
def test_half_a_character_in_a_playbook_is_refused(tmp_path, change):
    with pytest.raises(BadInputError, match="only half a character"):
        read_playbook(playbook_file(tmp_path, **change))


def test_a_configs_paths_are_looked_for_beside_it_and_then_from_here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    folder = tmp_path / "configs"
    folder.mkdir()
    (folder / "run.toml").write_text('Scenario = "sea.toml"\nimitate = "mine.py:Agent"')
    (folder / "mine.py").touch()
    for place, credits in ((tmp_path, 1), (folder, 2)):
        (place / "sea.toml").write_text(f"credits = {credits}")
        settings = TrainingSettings.of(read_config(folder / "run.toml"))
        assert settings.scenario == {"credits": credits}
    assert settings.imitate == f"{folder / 'mine.py'}:Agent"
