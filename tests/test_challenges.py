from datetime import date

import gymnasium as gym
import pytest

from crab_env.kit.errors import BadInputError
from crab_env.replays import Replay, codes, verify
from crab_env.scenarios import challenges
from crab_env.scenarios.challenges import BUILT_IN, Medal, built_in, load_challenge, proof_file
from crab_env.scenarios.daily import daily_seed
from crab_env.scenarios.loading import CHALLENGES, load_scenario
from crab_env.scenarios.rules import PLAYERS_RULES
from crab_training.games import play


def test_all_eight_are_listed():
    assert sorted(BUILT_IN) == sorted(path.stem for path in CHALLENGES.glob("*.toml"))
    assert len(BUILT_IN) == 8


@pytest.mark.parametrize("name", BUILT_IN)
def test_its_proof_wins_gold(name):
    challenge, proof = built_in()[name], Replay.read(proof_file(name))
    verdict = verify(proof)
    assert verdict.divergence is None, "if the rules changed: python -m tools.make_replays"
    assert (verdict.game.seed, verdict.game.scenario) == (challenge.seed, challenge.scenario)
    assert verdict.game.rules is challenge.start().rules is PLAYERS_RULES
    assert challenge.medal(verdict.game.won_at) is Medal.GOLD


@pytest.mark.parametrize("name", BUILT_IN)
def test_doing_nothing_does_not_win_it(name):
    assert not play("idle", built_in()[name].seed, name, "sprint").outcome.won


def test_a_challenge_is_an_env_by_its_name_and_ends_on_its_clock():
    env = gym.make("crab_env:Crabminer-v0", scenario="Rush Order", step_seconds=60)
    env.reset(seed=1)
    steps = [env.step(0) for _ in range(4)]
    assert [truncated for *_, truncated, _info in steps] == [False, False, False, True]
    assert steps[-1][-1]["minutes"] == built_in()["rush_order"].scenario.minutes


def test_a_file_of_ones_own_comes_before_a_challenge_of_the_same_name(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "no_cover").write_text("credits = 7")
    assert load_scenario("no_cover").credits == 7


def test_medals_go_by_time():
    challenge = load_challenge({"minutes": 3, "challenge": {"gold": 1, "silver": 2}})
    times = [3600, 3601, 7201, 10800, 10801, None]
    assert list(map(challenge.medal, times)) == ["gold", "silver", "bronze", "bronze", None, None]


@pytest.mark.parametrize(
    ("table", "rules"),
    [({}, 0), ({"challenge": {"rules": 1}}, 1), ({"conditions": {"hard_rock": 1}}, 1)],
)
def test_a_challenge_keeps_the_rules_that_it_was_written_for_even_as_a_code(table, rules):
    challenge = load_challenge(table)
    assert challenge.start().rules.version == rules
    assert codes.decode(codes.encode(challenge)) == challenge


def test_a_challenge_cannot_ask_for_a_sea_that_its_rules_lack():
    with pytest.raises(BadInputError, match="conditions: rules 0 have one site"):
        load_challenge({"conditions": {"hard_rock": 1}, "challenge": {"rules": 0}})


def test_a_players_own_files_are_found_and_a_bad_one_is_explained(tmp_path, monkeypatch):
    monkeypatch.setenv("CRAB_HOME", str(tmp_path))
    challenges.own_folder().mkdir()
    (challenges.own_folder() / "pearl_hunt.toml").write_text("goal = {pearls = 1}\nminutes = 10")
    (challenges.own_folder() / "typo.toml").write_text("[challenge]\nlessen = 'x'")
    (found,), (trouble,) = challenges.own()
    assert (found.title, found.gold, found.silver) == ("Pearl hunt", 7, 8.5)
    assert trouble == "typo.toml: challenge: unknown name 'lessen'; did you mean 'lesson'?"


def test_the_daily_world_is_its_date():
    assert daily_seed(date(2027, 1, 31)) == 20270131
