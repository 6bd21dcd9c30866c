import json

import pytest
from msgspec.structs import replace

from crab_agents import load_agent
from crab_agents.expert import Expert
from crab_agents.playbook import SHIPPED, read_playbook, shipped_playbook
from crab_env import BadInputError
from crab_training.worlds import VALIDATION
from tests.agents.games import played, verbs


def test_the_expert_averages_under_10_8_minutes():
    minutes = [played(Expert(), seed).env.episode.minutes for seed in VALIDATION[:12]]
    assert sum(minutes) / len(minutes) < 10.8


def test_the_expert_puts_the_ore_by_the_field_and_the_bars_by_the_lava():
    layout = played(Expert(), minutes=0.5).env.game.layout
    assert layout.plots[:2] == ["ore_pile", "crushing_yard"]
    assert set(layout.plots[-2:]) == {"bar_stack", "stockpile"}


def test_the_crew_naps_in_the_night_and_is_up_again_by_morning():
    seat = played(Expert(), minutes=3.2)
    assert "shift:eight_hour" in verbs(seat)
    assert seat.env.game.workday.shift.name == "all_hands"
    assert seat.env.stats()["fresh_mornings"] > 0


def test_the_expert_follows_its_build_order_and_buys_what_each_thing_needs_first():
    book = replace(
        shipped_playbook(), build_order=["equip:twin_tongs", "build:annex", "build:dunes"]
    )
    taken = verbs(played(Expert(book), credits=9000, minutes=1))
    bought = [verb for verb in taken if verb.startswith(("build", "research", "equip"))]
    assert bought == ["research:metallurgy", "equip:twin_tongs", "build:dunes", "build:annex"]


def test_the_expert_staffs_a_line_that_has_only_haulers():
    assert played(Expert(), crew={"hauler": 10}, credits=400, minutes=3).env.game.bank.earned > 0


def test_a_playbook_saved_on_windows_is_an_agent(tmp_path):
    path = tmp_path / "my book.JSON"
    path.write_text(SHIPPED.read_text().replace("build:den", "Build:Den"), "utf-16", newline="\r\n")
    assert load_agent(str(path)).book == shipped_playbook()


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"version": 2}, "version"),
        ({"post": float("nan")}, "post"),
        ({"swap_at": 99}, "swap_at"),
        ({"napps": {}}, "napps"),
        ({"build_order": ["build:dens"]}, "did you mean 'build:den'"),
        ({"layout": ["den"]}, "all seven buildings"),
        ({"trades": ["soup"]}, "soup"),
    ],
)
def test_a_wrong_playbook_is_refused_with_the_cause(tmp_path, change, cause):
    path = tmp_path / "book.json"
    path.write_text(json.dumps(json.loads(SHIPPED.read_text()) | change))
    with pytest.raises(BadInputError, match=f"not a playbook.*{cause}"):
        read_playbook(path)
