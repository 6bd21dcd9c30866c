import re
import tomllib
from dataclasses import fields
from importlib.util import find_spec
from inspect import signature

import pytest

from crab_env import CrabminerEnv, wrappers
from crab_env.scenarios.challenges import Challenge
from crab_env.scenarios.fields import FIELDS
from crab_env.sim import Scenario
from tools import env_tables

PAGE = (env_tables.DOCS / "env.md").read_text(encoding="utf-8")


def blocks(language):
    return re.findall(rf"```{language}\n(.*?)```", PAGE, re.DOTALL)


@pytest.mark.parametrize("path", env_tables.PAGES, ids=lambda path: path.name)
def test_the_generated_pages_are_up_to_date(path):
    written = path.read_text(encoding="utf-8")
    assert written == env_tables.PAGES[path](), "run `python -m tools.env_tables`"


def test_the_meanings_are_of_just_the_figures_there_are():
    assert env_tables.MEANINGS.keys() == env_tables.observation_families().keys()


def test_the_table_of_fields_has_all_of_a_scenario_and_a_challenge():
    notes = {field.name for field in fields(Challenge)} - {"scenario"}
    assert {key for key, field in FIELDS.items() if field.is_note} == notes
    assert FIELDS.keys() - notes == {field.name for field in fields(Scenario)}


def test_the_pages_code_runs():
    scope = {}
    for code in blocks("python"):
        if "sb3_contrib" not in code or find_spec("sb3_contrib"):
            exec(code, scope)
    assert len(scope["earned"]) == 64
    assert "Allowed:" in scope["page"]


def test_the_pages_scenario_plays():
    (scenario,) = blocks("toml")
    env = CrabminerEnv(tomllib.loads(scenario))
    env.reset(seed=0)
    assert (env.stats()["crew"], env.stats()["credits"]) == (14, 500)


def test_the_page_has_a_row_for_every_keyword_and_wrapper():
    names = [
        *signature(CrabminerEnv).parameters,
        *CrabminerEnv().reset()[1],
        *wrappers.__all__,
    ]
    assert [name for name in names if not re.search(rf"^\| `{name}\b", PAGE, re.MULTILINE)] == []
