"""The menu, the settings and the gamepad."""

import json
from itertools import combinations

import pygame
import pytest

from crab_env.kit.ui.widgets import Nav
from crab_env.kit.window.gamepads import AXES, BUTTONS
from crab_env.play.commands import KEYMAP, GameCommand
from crab_env.play.menu import Menu
from crab_env.play.menu.card import PAGES
from crab_env.play.profile.settings import Settings
from crab_env.replays.library import library, write_new
from crab_env.scenarios import challenges
from tests.play.driver import rich_game
from tests.replays.games import short_win


def push(player, *commands):
    """Press and let go of whatever a gamepad has for each command."""
    for command in commands:
        control = KEYMAP.bindings[command].pad
        if button := next(([b] for b, each in BUTTONS.items() if each is control), None):
            player.post(pygame.CONTROLLERBUTTONDOWN, instance_id=0, button=button[0])
            player.post(pygame.CONTROLLERBUTTONUP, instance_id=0, button=button[0])
        else:
            axis, way = next(way for way, each in AXES.items() if each is control)
            player.post(pygame.CONTROLLERAXISMOTION, instance_id=0, axis=axis, value=way * 32000)
            player.post(pygame.CONTROLLERAXISMOTION, instance_id=0, axis=axis, value=0)


def pad_to(player, key):
    for _ in range(100):
        if player.top.gui.focus == key:
            return push(player, Nav.ACCEPT)
        push(player, Nav.NEXT)
    raise AssertionError(f"the trigger never reaches {key}")


def assert_fits(player):
    gui, window = player.top.gui, player.app.surface.get_rect()
    gui.invalidate()
    panes = [pane for pane in gui.current_panes() if pane.rect]
    for pane in panes:
        assert window.contains(pane.rect)
        assert pane.pen.cut_short == []
    for one, other in combinations(panes, 2):
        assert not one.rect.colliderect(other.rect)
    for one, other in combinations([spot for spot in gui.spots() if spot.visible], 2):
        assert not one.visible.colliderect(other.visible), (one.key, other.key)


@pytest.mark.parametrize("size", [(960, 540), (1920, 1080)])
def test_every_page_and_every_kind_of_game_fits(play, size):
    write_new(short_win(), library())
    player = play(rich_game(), size=size)
    for page in PAGES:
        player.key("]" if isinstance(player.top, Menu) else "escape")
        assert player.top.name == page
        assert_fits(player)
    player.menu("daily", "dig")
    assert_fits(player)
    player.menu("replays", "watch:0")
    assert_fits(player)
    player.click("race", "glance")
    assert_fits(player)
    player.follow("expert")
    player.wait_for_card()
    assert_fits(player)
    for challenge in challenges.built_in().values():
        player.launcher.challenge(challenge)
        assert_fits(player)
    player.screen.show_result()
    assert_fits(player)


def test_the_menu_stops_the_game_and_quits_it(play):
    player = play()
    player.click("menu")
    player.wait(1)
    assert player.game.clock.ticks == 0
    player.click("close")
    player.wait(1)
    assert player.game.clock.ticks == 60
    player.menu("play", "quit")
    assert player.app.screens == []


def test_settings_take_effect_at_once_and_are_kept(play):
    player = play()
    scale = player.screen.gui.scale
    player.menu("settings", "reduced_motion", "safe_colours", "sound", "volume")
    player.click("ui_scale:1.15", "close")
    for _ in range(2):
        view = player.hud.view
        assert (view.reduced_motion, view.crew.style.safe_colours) == (True, True)
        assert (player.app.sound.on, player.app.sound.volume) == (True, 0.5)
        assert player.screen.gui.scale == pytest.approx(1.15 * scale)
        player.quit()
        player = play()


def test_full_screen_comes_and_goes_by_its_switch_and_its_key(play, monkeypatch):
    asked = []
    monkeypatch.setattr(
        "crab_env.kit.window.app.set_full_screen", lambda window, on: asked.append(on)
    )
    player = play()
    player.menu("settings", "full_screen")
    player.quit()
    play().key("f11")
    assert asked == [True, True, False]


def test_a_key_can_be_changed_and_the_old_one_stops_working(play):
    player = play()
    player.menu("controls", "key:pause")
    player.key("left shift", "p")
    player.quit()
    player = play()
    player.key("space")
    assert not player.hud.clock.paused
    player.key("p")
    assert player.hud.clock.paused
    assert player.spot("pause").tip.endswith("(P)")
    player.menu("controls", "reset keys")
    assert player.app.keymap == KEYMAP


def test_a_key_in_use_is_caught_and_swapped_only_if_the_player_says(play):
    player = play()
    player.menu("controls", "key:pause")
    player.key("tab")
    assert "Tab is kept for getting around" in player.words
    player.key("s")
    assert "Shoo" in player.words
    player.click("close")
    assert player.app.settings.keys == {}
    player.click("key:pause")
    player.key("s")
    player.click("swap")
    assert Settings.load()[0].keys == {GameCommand.PAUSE: ["s"], GameCommand.SHOO: ["space"]}


def test_every_key_but_those_for_getting_around_can_be_changed():
    fixed = {"next", "up", "down", "left", "right", "page_up", "page_down", "accept", "back"}
    assert KEYMAP.bindings.keys() - KEYMAP.titles.keys() == fixed | {"previous"}


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        ({"keys": {"pause": ["x"], "shoo": ["X"]}}, "two actions"),
        ({"keys": {"pause": ["escape"]}}, "getting around"),
        ({"volume": float("nan")}, "volume"),
        ({"volum": 1}, "did you mean 'volume'"),
        ({"version": 2}, "newer"),
    ],
)
def test_damaged_settings_are_set_aside_with_the_cause(home, damage, cause):
    home.mkdir()
    text = json.dumps({"version": 1} | damage)
    Settings.path().write_text(text)
    settings, notice = Settings.load()
    assert settings == Settings()
    assert cause in notice
    assert [path.read_text() for path in home.glob("settings.set-aside*")] == [text]


def test_settings_as_a_person_types_them_are_understood(home):
    home.mkdir()
    typed = {"Version": 1.0, "UI-Scale": 1.3, "marks": "Letters", "keys": {"Big Field": ["O"]}}
    Settings.path().write_text(json.dumps(typed), "utf-16")
    settings, notice = Settings.load()
    assert (notice, settings.ui_scale, settings.marks) == ("", 1.3, "letters")
    assert list(settings.keys) == [GameCommand.BIG_FIELD]


def test_a_gamepad_alone_plays_changes_settings_and_starts_a_challenge(play):
    player = play(rich_game())
    pad_to(player, "hire:smelter")
    push(player, GameCommand.NEXT_TAB)
    pad_to(player, "build:den")
    assert [verb for _, verb in player.game.inputs()] == ["hire:smelter", "build:den"]
    push(player, GameCommand.MENU, GameCommand.PREVIOUS_TAB, GameCommand.PREVIOUS_TAB)
    pad_to(player, "volume")
    push(player, Nav.LEFT)
    assert player.app.sound.volume == 0.6
    pad_to(player, "menu:challenges")
    pad_to(player, "challenge:lopsided_crew")
    push(player, Nav.ACCEPT)
    player.wait(1)
    assert (player.screen.challenge.title, player.game.clock.ticks) == ("A lopsided crew", 60)


def test_a_held_stick_scrolls_until_its_pad_is_unplugged_and_a_trembling_one_presses_once(play):
    player = play()
    player.key("z")
    start = player.hud.camera.scroll
    player.post(
        pygame.CONTROLLERAXISMOTION, instance_id=0, axis=pygame.CONTROLLER_AXIS_RIGHTX, value=-30000
    )
    player.wait(0.25)
    player.post(pygame.CONTROLLERDEVICEREMOVED, instance_id=0)
    scrolled = player.hud.camera.scroll
    player.wait(0.25)
    assert player.hud.camera.scroll == scrolled < start
    for value in (20000, 18000, 20000, 18000, 20000):
        player.post(
            pygame.CONTROLLERAXISMOTION,
            instance_id=0,
            axis=pygame.CONTROLLER_AXIS_LEFTY,
            value=value,
        )
    assert player.top.gui.focus == "coach"
