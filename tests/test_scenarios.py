import json
import random
import tomllib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from crab_env import BadInputError
from crab_env.scenarios.loading import load_scenario, scenario_table
from crab_env.sim import Goal, Scenario, new_game
from tests.sim import invariants
from tests.sim.random_play import random_scenario

TOML = """\
credits = 500
shift = "Relief"
worker_upgrades = ["twin tongs"]
technologies = ["sonar"]
layout = ["ore_pile", "crushing_yard", "bar_stack", "den", "workshop", "collector", "stockpile"]
minutes = 12.5
goal = { ingots_sold = 50 }

[crew]
drill = 9
smelter = 3

[upgrades]
den = 1
yard = 2
"""


def test_a_mapping_a_toml_file_and_a_json_file_set_up_the_same_game(tmp_path):
    table = tomllib.loads(TOML)
    (tmp_path / "a.toml").write_text(TOML)
    (tmp_path / "a.json").write_text(json.dumps(table))
    scenario = load_scenario(table)
    assert scenario == load_scenario(tmp_path / "a.toml") == load_scenario(str(tmp_path / "a.json"))
    assert (scenario.goal, scenario.minutes) == (Goal("ingots_sold", 50), 12.5)
    game = new_game(0, scenario)
    assert game.crew.counts() == [0, 9, 0, 0, 3, 0, 0, 0]
    assert (game.bank.credits, game.workday.shift.name, game.ore_pile.room) == (500, "relief", 36)
    assert [technology.name for technology in game.technologies] == ["sonar", "metallurgy"]
    assert (game.layout.ore_pile, game.layout.stockpile) == (560, 818)


def test_every_key_is_optional():
    assert load_scenario({}) == load_scenario(None) == Scenario()


def test_a_workday_alone_means_the_custom_shift():
    assert load_scenario({"workday": {"length": 10}}).shift == "custom"


@pytest.mark.parametrize(
    "goal",
    [
        {"pearls": 2},
        {"stat": "pearls", "threshold": 2},
        {"name": "pearls", "threshold": 2},
        ["pearls", 2],
    ],
)
def test_a_goal_may_be_written_in_several_ways(goal):
    assert load_scenario({"goal": goal}).goal == Goal("pearls", 2)


@pytest.mark.parametrize(
    ("table", "message"),
    [
        ({"crews": {}}, "scenario: unknown name 'crews'; did you mean 'crew'"),
        ({"crew": {"smelters": 1}}, "crew: .*did you mean 'smelter'"),
        ({"crew": {"drill": -1}}, "crew.drill: expected a whole number from 0 to 36, not -1"),
        ({"crew": ["drill"]}, "crew: expected names and values"),
        ({"crew": {"drill": 15}}, "crew: 15 crabs do not fit a den for 10; set upgrades.den to 2"),
        ({"crew": {"drill": 30, "scout": 7}}, "crew: 37 crabs .* the biggest holds 36"),
        ({"credits": 1.5}, "credits: expected a whole number"),
        ({"shift": "a_and_c"}, "shift: .*did you mean 'a_and_b'"),
        ({"workday": {"length": 13}}, "workday.length: .* from 2 to 12"),
        ({"upgrades": {"kelp": 2}}, "upgrades.kelp: .* from 0 to 1"),
        ({"upgrades": {"annex": 1}}, "upgrades.annex: it needs the middle dune"),
        ({"technologies": "sonar"}, "technologies: expected a list"),
        ({"layout": ["den", "den"]}, "layout: 'den' is given twice"),
        ({"layout": ["den"]}, "layout: .* add workshop, ore_pile"),
        ({"goal": {"earnt": 5}}, "goal: .*did you mean 'earned'"),
        ({"goal": 500}, "goal: expected one figure and its threshold"),
        ({"minutes": 0}, "minutes: expected a number"),
        (7, "scenario: expected names and values, not 7"),
        ("~nobody-by-this-name/a.toml", "No such file"),
    ],
)
def test_a_wrong_scenario_names_its_field_and_the_fix(table, message):
    with pytest.raises(BadInputError, match=message):
        load_scenario(table)


def test_an_error_in_a_file_names_the_file_too(tmp_path):
    (tmp_path / "a.toml").write_text("[crew]\ndril = 2")
    with pytest.raises(BadInputError, match=r"a\.toml: crew: .*'drill'"):
        load_scenario(tmp_path / "a.toml")


def test_a_scenario_survives_being_written_out():
    for seed in range(30):
        scenario = random_scenario(random.Random(seed))
        assert load_scenario(json.loads(json.dumps(scenario_table(scenario)))) == scenario


def plays_or_is_refused_in_one_line(source):
    try:
        game = new_game(0, load_scenario(source))
    except BadInputError as error:
        return str(error).isprintable() and len(str(error)) < 600
    game.advance(30)
    invariants.check(game)
    return True


KEYS = st.sampled_from([*tomllib.loads(TOML), "workday", "night_scouts", "challenge"])
WORDS = st.sampled_from(["drill", "den", "start", "sonar", "relief", "earned", "stat", "threshold"])
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers(-1, 12) | st.floats() | st.binary() | WORDS,
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(WORDS | st.none(), inner, max_size=3)
    ),
    max_leaves=4,
)


@settings(derandomize=True, database=None, deadline=None, max_examples=100)
@given(st.dictionaries(KEYS, VALUES, min_size=1, max_size=2))
def test_any_mapping_plays_or_is_refused_in_one_line(table):
    assert plays_or_is_refused_in_one_line(table)


def test_any_damaged_file_plays_or_is_refused_in_one_line(tmp_path):
    dice = random.Random(0)
    for _ in range(400):
        data = bytearray(dice.choice([TOML, json.dumps(tomllib.loads(TOML), indent=1)]).encode())
        at = dice.randrange(len(data))
        data[at : at + dice.choice([0, 1, 5, 1000])] = dice.randbytes(dice.randrange(3))
        (tmp_path / "damaged").write_bytes(data)
        assert plays_or_is_refused_in_one_line(tmp_path / "damaged"), data
