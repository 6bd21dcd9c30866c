"""Sitting down at a game, and the keys that save a trip to the panel."""

from datetime import date

from crab_env.play.menu import Menu
from crab_env.scenarios import daily
from crab_env.sim.roles import ROLES
from tests.play.driver import rich_game


def test_the_clock_waits_for_the_first_move(play):
    player = play()
    player.launcher.arrive(rich_game())
    player.wait(2)
    assert player.game.clock.ticks == 0
    player.click("hire:smelter")
    player.wait(1)
    player.click("retire:smelter")
    player.wait(1)
    assert player.game.clock.ticks == 120


def test_after_leaving_a_daily_dig_the_game_opens_on_it(play, monkeypatch):
    monkeypatch.setattr(daily, "today", lambda: date(2027, 1, 31))
    player = play()
    player.launcher.daily_runs = lambda day, rules: {}
    player.launcher.daily(daily.today())
    player.click("start")
    player.wait(6)
    del player.launcher.daily_runs
    player.app.quit()
    player.launcher.arrive()
    assert isinstance(player.top, Menu)
    assert "Carry on from 0:06" in player.words


def test_each_role_has_a_key_that_hires_it(play):
    player = play(rich_game(upgrades={"den": 3}))
    player.key(*(f"f{number}" for number in range(2, 10)))
    assert [verb for _tick, verb in player.game.inputs()] == [f"hire:{r.name}" for r in ROLES]


def test_a_tab_remembers_where_the_focus_was(play):
    player = play(rich_game())
    player.top.gui.focus_on("hire:drill")
    player.key("]", "[")
    assert player.top.gui.focus == "hire:drill"


def test_only_sizes_that_the_window_has_room_for_are_offered(play):
    player = play()
    player.menu("settings")
    assert "115%" in player.words
    assert "150%" not in player.words
