"""The title screen, the menus and the settings."""

import json

import pygame
import pytest

from crab_env.kit.ui.widgets import focus
from crab_env.routing import replays
from crab_env.routing.play.profile import library
from crab_env.routing.play.profile.achievements import ACHIEVEMENTS
from crab_env.routing.play.sound import EFFECTS
from crab_env.routing.sim.state import SURGE
from tests.routing.play.test_versus import posts
from tests.tours.routing import tour


@pytest.mark.parametrize("size", [(960, 540), (1024, 1400), (3840, 2160)])
def test_everything_fits_every_screen(play, size):
    player = play(title=True, size=size)
    for name in tour(player):
        for pane in player.top.gui.current_panes():
            assert pane.pen.cut_short == [], name
            assert all(pane.rect.contains(s.visible) for s in pane.pen.spots if s.visible), name


def test_the_d_pad_alone_reaches_every_control(play):
    player = play(title=True)
    for name in tour(player):
        gui = player.top.gui
        gui.invalidate()
        stops = [spot for spot in gui.spots() if spot.focusable]
        reached = [stops[0]]
        for spot in reached:
            ways = [way for way in focus.DIRECTIONS.values() if way[1] or not spot.nudge]
            beyond = (focus.towards(stops, spot, way) for way in ways)
            reached += [each for each in beyond if each and each not in reached]
        # Left and right work a stepper from either of its buttons.
        assert {s.key.removesuffix(":up").removesuffix(":down") for s in stops} == {
            s.key.removesuffix(":up").removesuffix(":down") for s in reached
        }, name


def test_a_gamepad_goes_from_the_title_to_a_setting_and_back(play):
    player = play(title=True)
    player.pad(1, "right", "a")
    player.top.gui.focus_on("settings")
    player.pad(1, "a", "r", "l", "down", "right", "b", "b")
    assert player.app.window.title == "crab-env"
    player.pad(1, "a")
    assert player.launcher.settings.cursor_delay == 0.35


def test_the_title_leads_to_each_game_and_they_share_what_is_common(play, home):
    player = play(title=True)
    player.key("return")
    player.wait(3)
    ticks = player.game.clock.ticks
    player.menu("settings", "safe_colours", "title")
    player.click("routing", "settings", "tab:display", "reduced_motion", "close")
    assert player.top.beach.look == (True, True)
    player.click("title", "crabminer")
    assert (player.app.window.title, player.game.clock.ticks) == ("Crabminer", ticks)
    assert json.loads((home / "settings.json").read_text())["reduced_motion"]


def test_a_changed_key_is_kept_and_swapping_two_seats_keys_asks_first(play):
    player = play()
    player.click("settings", "tab:keys", "key:right_1")
    player.key("j")
    assert "is in use" in player.words
    player.click("swap")
    player.quit()
    player = play()
    player.start_round("sitter:1:down")
    player.key("j", "t", "d", "down")
    player.wait(0.25)
    assert [post[2:] for post in posts(player, 0, 1)] == [(1, "U"), (7, "D")]


def test_the_dead_zone_decides_what_tilt_counts(play):
    player = play()

    def tilt():
        before = player.top.gui.focus
        for value in (12_000, 0):
            player.post(pygame.CONTROLLERAXISMOTION, instance_id=1, axis=1, value=value)
        return player.top.gui.focus != before

    assert not tilt()
    player.click("settings", *["dead_zone:down"] * 3, "close")
    assert tilt()


def test_only_so_many_replays_are_kept_and_a_reset_asks_and_leaves_them(play):
    player = play()
    player.launcher.settings.replays_kept = 2
    player.start_round("round:3600")
    for _ in range(3):
        player.finish_round()
        player.click("again")
    player.key("escape")
    player.click("settings", "reset")
    player.key("return")
    assert player.figures["rounds"] == 3
    player.click("reset", "yes")
    assert player.figures == {}
    assert len(library.newest_first(replays.library())) == 2


def test_there_are_32_achievements_and_each_is_announced_once(play):
    player = play()
    assert len({each.title for each in ACHIEVEMENTS}) == 32
    for expected in (["Top of the Dune"], []):
        with player.launcher.lifetime() as life:
            life.add({"wins": 1})
        assert player.toasts == expected
        player.wait(6)


def test_the_music_hurries_in_the_surge_and_stops_for_a_pause(play, monkeypatch):
    player, tunes = play(), []
    player.click("sound")
    assert pygame.mixer.Channel(0).get_busy()
    player.start_round()
    monkeypatch.setattr(player.app.sound, "loop", tunes.append)
    player.frame()
    player.top.match.advance(player.board.length - SURGE)
    player.frame()
    player.key("escape")
    assert tunes[:3] == ["calypso", "hurried_calypso", None]
    assert len(EFFECTS["hurried_calypso"]()) < 0.75 * len(EFFECTS["calypso"]())
