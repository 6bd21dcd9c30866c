import pytest

from crab_env import BadInputError
from crab_env.scenarios.tracks import TRACKS
from crab_env.sim.conditions import CONDITIONS
from crab_env.text.game import TextGame


def seconds(game):
    return game.episode.game.clock.seconds


@pytest.mark.parametrize("track", TRACKS)
def test_the_rules_are_told_once_and_name_every_kind_of_verb(track):
    game = TextGame.new(0, track)
    assert game.page().startswith(game.rules)
    verbs = game.episode.config.rules.verb_names
    kinds = {verb.split(":")[0] for verb in verbs}
    untold = {kind for kind in kinds if kind not in game.rules}
    assert untold == (set() if track in ("classic", "expedition") else {"perk", "sail"})
    assert len(game.play("wait")) < 700


def test_each_verb_takes_a_step_and_a_turn_ends_with_a_wait():
    game = TextGame.new(0)
    page = game.play("hire:smelter, build:den, move:ore_pile:0, hire:smeltr")
    assert game.episode.game.inputs() == [(0, "hire:smelter"), (120, "move:ore_pile:0")]
    assert (seconds(game), game.refused) == (14, 2)
    assert "Done: hire:smelter, move:ore_pile:0\n" in page
    assert "Refused build:den. Not enough credits. It costs 120, and you have 74." in page
    assert "Did you mean hire:smelter" in page


@pytest.mark.parametrize("answer", ["", "You can buy:\n\n- Rises: 140", "hire:smeltr, hire:dril"])
def test_an_answer_that_is_not_understood_is_shown_the_form_once(answer):
    game = TextGame.new(0)
    assert game.play(answer).count("Answer with orders") == 1
    assert "Answer with orders" not in game.play("build:annex")


def test_waits_end_when_they_should():
    game = TextGame.new(0)
    game.play("wait 30")
    assert seconds(game) == 30
    game.play("wait 4 until night")
    assert seconds(game) == 34
    assert "night fell" in game.play("wait until night")
    assert seconds(game) == 106
    assert "a ship ordered\n" in game.play("wait 40, wait")
    assert 150 <= seconds(game) <= 152
    assert "Done: build:lamp" in game.play("wait until build:lamp, build:lamp")
    assert game.episode.game.bank.credits < 60


def test_time_passes_in_every_turn_and_a_turn_is_bounded():
    game = TextGame.new(0)
    game.play("wait 0")
    assert seconds(game) == 2
    assert "so 10 were cut" in game.play("insure, insure:off, wait 2 x38")
    assert "And 25 more were refused" in game.play("build:annex x29")


def test_the_page_tells_of_night_tiredness_batteries_and_their_cost():
    page = TextGame.new(0).play("wait 170")
    for fact in ("night 04:00", "batteries", "tired", "bottleneck", "sold: darkness"):
        assert fact in page


def test_a_seas_conditions_are_explained_once_and_named_on_every_page():
    game = TextGame.new(0, "seas")
    here = [each for each in CONDITIONS if each.name in game.episode.game.sea.conditions]
    first, second = game.page(), game.play("wait")
    assert here
    for each in here:
        assert (each.sentence in first, each.sentence in second) == (True, False)
        assert each.name in second


def test_a_new_site_is_explained_with_its_prices():
    scenario = {"goal": {"earned": 1}, "conditions": {"salvage_sale": 1}}
    game = TextGame.new(0, "expedition", scenario=scenario)
    assert "build:rim 56 " in game.rules
    assert "sail:1 is to" in game.play("wait 180")
    assert seconds(game) < 120
    page = game.play("perk:decorations, sail:0")
    assert "This sea has" in page
    assert "build:rim 280 " in page


def test_look_lists_every_allowed_verb():
    assert "hire:smelter (46)" in TextGame.new(0).play("look")


def test_a_game_ends_in_the_middle_of_a_turn():
    game = TextGame.new(0, scenario={"goal": {"crew": 10}})
    assert "You reached the goal" in game.play("hire:drill, retire:drill")
    assert game.episode.game.inputs() == [(0, "hire:drill")]
    with pytest.raises(BadInputError, match="over"):
        game.play("wait")
