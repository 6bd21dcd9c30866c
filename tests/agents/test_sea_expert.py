"""The expert under rules 1, and the shopping list."""

import json

import numpy as np
import pytest
from msgspec.structs import replace

from crab_agents import load_agent
from crab_agents.books import FOLDER, read_book, shipped_book
from crab_agents.protocol import Seat
from crab_agents.sea_expert import SeaExpert
from crab_agents.sea_playbook import Cue
from crab_env import BadInputError, CrabminerEnv
from crab_env.sim import COMPILED
from crab_training.worlds import VALIDATION
from tests.agents.games import verbs

whole_games = pytest.mark.skipif(not COMPILED, reason="whole games are slow uncompiled")


def on_track(agent, track, seed=VALIDATION[0], **scenario):
    env = CrabminerEnv(scenario, track=track)
    env.reset(seed=seed)
    seat = Seat(load_agent(agent, track) if isinstance(agent, str) else agent, env)
    seat.play()
    return seat


def bought(seat):
    return [verb for verb in verbs(seat) if verb.startswith(("build", "research", "equip"))]


@whole_games
def test_the_expert_averages_under_11_minutes_on_the_sprint():
    seats = [on_track("expert", "sprint", seed) for seed in VALIDATION[:10]]
    assert np.mean([seat.env.episode.minutes for seat in seats]) < 11
    assert not any(seat.refused for seat in seats)


@whole_games
def test_the_expert_wins_an_expedition_and_takes_technologies_along():
    env = on_track("expert", "expedition").env
    assert env.episode.won
    assert any(perk.startswith("technology:") for perk in env.game.expedition.perks)


@whole_games
def test_the_shopping_list_sails_on_and_starts_its_list_again():
    seat = on_track("shopping_list", "expedition", goal={"earned": 100}, conditions={}, minutes=15)
    assert "move:" in " ".join(verbs(seat)).partition("sail:0")[2]


@whole_games
@pytest.mark.parametrize(
    "goal",
    [{"fine_sold": 50}, {"orders_filled": 3}, {"contracts_filled": 1}, {"annex_nodules": 200}],
)
def test_the_expert_pursues_an_expeditions_goal(goal):
    assert on_track("expert", "seas", conditions={}, goal=goal, minutes=16).env.episode.won


@whole_games
def test_the_edition_for_achievements_wins_more_of_them():
    agents = "expert", load_agent("expert", "sprint")
    mine, other = (on_track(agent, "achievements").env.stats()["achievements"] for agent in agents)
    assert mine >= 29 > other


@pytest.mark.parametrize(
    ("condition", "remedy"),
    [("cool_lava", "build:rim"), ("barren_front", "build:dunes"), ("cold_water", "build:pad")],
)
def test_a_condition_brings_its_remedy_forward(condition, remedy):
    start = {"credits": 1300, "minutes": 1}
    there = bought(on_track("expert", "seas", conditions={condition: 1}, **start))
    at_home = bought(on_track("expert", "seas", conditions={}, **start))
    assert remedy not in at_home[: there.index(remedy) + 1]


def test_the_expert_buys_the_most_worth_for_its_price_and_nothing_worth_less_than_it():
    worth = {"rim": [300.0], "kelp": [300.0], "twin_tongs": [2000.0], "deep_sonar": [9000.0]}
    book = replace(shipped_book("expert", "sprint"), worth=worth, cues={})
    start = {"credits": 9000, "minutes": 1, "conditions": {"sonar_blackout": 1}}
    plan = ["research:metallurgy", "equip:twin_tongs", "build:rim"]
    assert bought(on_track(SeaExpert(book), "sprint", **start)) == plan
    keen = replace(book, cues={"condition:sonar_blackout": Cue({"kelp": 10.0})})
    assert bought(on_track(SeaExpert(keen), "sprint", **start)) == ["build:kelp", *plan]


@pytest.mark.parametrize("agent", ["expert", "shopping_list"])
def test_the_crew_naps_by_night_and_is_fresh_in_the_morning(agent):
    env = on_track(agent, "sprint", minutes=3.2).env
    assert env.game.workday.shift.name == "all_hands"
    assert env.stats()["fresh_mornings"] >= 5


def test_the_shopping_list_plays_the_same_when_it_is_shown_nothing():
    blindfolded = load_agent("shopping_list", "seas")
    act = blindfolded.act
    blindfolded.act = lambda observation, mask: act(None, mask)
    seats = [on_track(agent, "seas", minutes=5) for agent in (blindfolded, "shopping_list")]
    assert verbs(seats[0]) == verbs(seats[1])
    assert bought(seats[0])


@pytest.mark.parametrize("path", sorted(FOLDER.iterdir()), ids=lambda path: path.stem)
def test_a_shipped_playbook_is_as_it_would_be_written(path):
    assert read_book(path).to_json().decode() == path.read_text("utf-8")


def test_a_playbook_is_refused_on_a_track_of_other_rules():
    with pytest.raises(BadInputError, match="for rules 1, unlike the classic track"):
        load_agent(str(FOLDER / "expert-seas.json"))


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"agent": "exprt"}, "did you mean 'expert'"),
        ({"night": {"start": 24}}, "start"),
        ({"worth": {"den": [100]}}, "expected 5 figures"),
        ({"worth": {"rim": [0]}}, "worth"),
        ({"cues": {"condition:hard_rok": {"factors": {}}}}, "did you mean 'condition:hard_rock'"),
        ({"cues": {"flags": {"factors": {"scoot": 2}}}}, "did you mean 'scout'"),
    ],
)
def test_a_wrong_playbook_is_refused_with_the_cause(tmp_path, change, cause):
    path = tmp_path / "book.json"
    path.write_text(json.dumps(json.loads((FOLDER / "expert-seas.json").read_text()) | change))
    with pytest.raises(BadInputError, match=f"not a playbook.*{cause}"):
        read_book(path)
