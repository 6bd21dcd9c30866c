"""Rounds of versus, through the real loop."""

import datetime

import pygame
import pytest

from crab_env.routing import Replay, arena, replays
from crab_env.routing.levels import arenas
from crab_env.routing.play.menu.home import Home
from crab_env.routing.play.profile import library
from crab_env.routing.play.versus.cards import Pause
from crab_env.routing.replays import level_code
from crab_env.routing.series import leader, team_scores
from tests.play.driver import FRAME


def posts(player, *seats):
    frame = player.board.frame()
    return sorted((seat, x, y, way) for x, y, way, seat, _ in frame["posts"] if seat in seats)


def kept():
    return [Replay.read(path) for path in library.newest_first(replays.library())]


def pixel(player, x, y):
    return tuple(map(round, player.top.beach.grid.centre(x, y)))


@pytest.fixture(autouse=True)
def one_beach(monkeypatch):
    monkeypatch.setattr("secrets.randbits", lambda _: 3)


def test_six_seats_are_played_by_two_sets_of_keys_two_gamepads_and_two_bots(play):
    player = play()
    player.click("versus", "sitter:1:down", "name:1")
    player.post(pygame.TEXTINPUT, text="Zoë")
    player.pad(1, "back")
    player.pad(2, "back")
    player.click("seats:6", "map:up", "round:3600", "start")
    assert (player.board.width, player.board.height) == (21, 13)
    player.wait_until(lambda: player.board.ticks)
    player.key("d", "f", "j", "right")
    player.pad(1, "down", "y")
    player.pad(2, "up", "a")
    player.wait(0.25)
    planted = [(0, 2, 1, "L"), (1, 18, 11, "R"), (2, 19, 2, "U"), (3, 1, 10, "D")]
    assert posts(player, 0, 1, 2, 3) == planted
    player.key("u")
    player.pad(1, "r")
    player.pad(2, "l")
    player.wait(0.25)
    assert posts(player, 0, 1, 2, 3) == [(0, 2, 1, "L"), (2, 19, 2, "R")]
    player.finish_round()
    (replay,) = kept()
    assert replay.verify().board.state_hash() == player.board.state_hash()
    assert {action[1] for action in replay.actions} == set(range(6))
    assert "Zoë" in player.words
    assert {"Wet Feet", "Beach Party"} <= set(player.toasts)
    assert (player.figures["posts"], player.figures["points"]) == (5, sum(replay.scores[:4]))


def test_a_round_that_is_quit_is_picked_up_exactly_and_ends_as_it_would_have(play):
    def start():
        player = play()
        player.start_round("seats:4")
        player.key("d", "left")
        player.wait(13)
        return player

    player = start()
    moment = player.board.state_hash()
    player.quit()
    player = play()
    assert player.top.gui.focus == "continue"
    player.key("return")
    assert player.board.state_hash() == moment
    player.finish_round()
    ending = player.board.state_hash()
    player.click("home")
    assert player.top.gui.spot("continue") is None
    player.quit()
    player = start()
    player.finish_round()
    assert player.board.state_hash() == ending


def test_a_new_round_leaves_one_that_was_put_down_and_giving_up_asks_first(play):
    player, moments = play(), []
    for seats in (2, 3):
        player.start_round(f"seats:{seats}")
        moments.append(player.board.state_hash())
        player.key("escape")
        player.click("home")
    player.click("continue", "game:1")
    assert player.board.state_hash() == moments[0]
    player.key("escape")
    player.click("give up")
    player.key("return")
    assert isinstance(player.top, Pause)
    player.click("give up", "yes", "continue")
    assert player.board.state_hash() == moments[1]


def test_a_series_in_pairs_keeps_its_standing_between_runs_and_changes_map(play):
    player = play()
    player.start_round("seats:4", "teams:pairs", "best_of:3", "round:3600", "gull_period:150")
    maps, winners = [], []
    while True:
        assert (player.board.length, player.board.gull_period) == (3600, 150)
        player.finish_round()
        maps.append(player.board.level.name)
        winners.append(leader(team_scores(player.board.scores, [(0, 1), (2, 3)])))
        assert player.top.series.wins == [winners.count(0), winners.count(1)]
        if player.top.gui.spot("again"):
            break
        player.quit()
        player = play()
        player.click("continue")
    assert maps in (["lagoon", "small"], ["lagoon", "small", "middle"])
    assert "The series goes to" in player.words
    assert player.figures["rounds"] == len(maps)
    assert {replay.teams for replay in kept()} == {"pairs"}


def test_the_mouse_plants_as_it_is_dragged_or_to_the_nearest_side_and_pulls_up(play):
    player = play()
    player.start_round()
    player.drag(pixel(player, 2, 1), pixel(player, 0, 1.2))
    player.click_at(pixel(player, 3, 1.4))
    player.wait(0.25)
    assert posts(player, 0) == [(0, 2, 1, "L"), (0, 3, 1, "D")]
    player.post(pygame.MOUSEBUTTONDOWN, pos=pixel(player, 3, 1), button=3)
    player.click_at(pixel(player, -1, 4))
    player.wait(0.25)
    assert posts(player, 0) == [(0, 2, 1, "L")]


def test_a_bumped_mouse_leaves_the_cursor_to_the_keys_and_a_moved_one_takes_it(play):
    player = play()
    player.start_round()
    player.key("d")
    (cursor,) = player.top.cursors
    for x, expected in [(8, 2), (8.2, 2), (9, 9)]:
        player.point(pixel(player, x, 1))
        assert cursor.x == expected


def test_a_click_far_away_waits_for_the_rules_cursor_and_is_not_lost(play):
    player = play()
    player.start_round()
    player.click_at(pixel(player, 0, 0.4))
    player.click_at(pixel(player, 0.4, 8))
    player.wait(1)
    first, second = (action for action in player.top.played.actions if action[1] == 0)
    assert (second[0] - first[0], second[2:]) == (8 + 2 * 7, (0, 8, "R"))


@pytest.mark.parametrize(("clicks", "tiles"), [((), 4), (("cursor_repeat:down",) * 3, 7)])
def test_two_held_keys_each_run_their_own_cursor_at_the_chosen_pace(play, clicks, tiles):
    player = play()
    player.click("settings", *clicks, "close")
    player.start_round("sitter:1:down")
    for key in (pygame.K_d, pygame.K_j):
        player.post(pygame.KEYDOWN, key=key, mod=0, unicode="")
    player.wait(0.5, FRAME)
    assert [cursor.x for cursor in player.top.cursors] == [1 + tiles, 10 - tiles]


def test_with_one_hand_a_key_plants_a_post_the_way_the_cursor_went_and_then_turns_it(play):
    player = play()
    player.click("settings", "tab:keys", "one hand", "close")
    player.start_round("sitter:1:down")
    player.key("d", "e", "left", ".")
    player.wait(0.25)
    player.key(".")
    player.wait(0.25)
    assert posts(player, 0, 1) == [(0, 2, 1, "R"), (1, 9, 7, "U")]


def test_a_gamepad_takes_a_bots_seat_and_a_bot_stands_in_while_it_is_pulled_out(play):
    player = play()
    player.start_round()
    versus = player.top

    def acts():
        before = len(versus.match.inputs_of(1))
        player.wait(20)
        return len(versus.match.inputs_of(1)) > before

    player.pad(1, "back")
    assert not acts()
    player.unplug(1)
    assert isinstance(player.top, Pause)
    player.key("escape")
    assert acts()
    player.pad(2, "back")
    assert not acts()


def test_a_gamepad_alone_starts_a_round_in_the_first_seat_and_is_shaken_by_raids(play, monkeypatch):
    player, shaken = play(), []
    monkeypatch.setattr(player.app.devices, "rumble", lambda device, *_: shaken.append(device.kind))
    player.top.gui.focus_on("versus")
    player.pad(1, "a", "start")
    assert player.top.setup.sitters == ["gamepad 1", "easy"]
    player.board.tell("raid", 10, 7, 1, 0, 3)
    player.frame()
    assert shaken == []
    player.board.tell("raid", 1, 1, 0, 0, 3)
    player.frame()
    assert shaken.count("gamepad") == 1


def test_the_daily_arena_is_the_days_and_keeps_the_best_score(play, monkeypatch):
    day = datetime.date(2030, 1, 2)
    monkeypatch.setattr(arenas, "today", lambda: day)
    player = play()
    player.click("daily")
    player.pad(1, "back")
    assert player.board.level == arenas.daily(day)
    assert player.top.setup.sitters[1:] == ["fierce"] * 3
    player.finish_round()
    score = player.board.scores[0]
    assert f"Your best for the day: {score}!" in player.words
    with player.launcher.lifetime() as life:
        life.daily[str(day)] = 999
    player.click("again")
    player.finish_round()
    assert "still 999" in player.words
    player.key("escape")
    assert "Your best today: 999." in player.words


def test_a_round_travels_as_a_code_and_is_played_on_elsewhere(play, monkeypatch, tmp_path):
    player = play()
    player.start_round("seats:4", "teams:pairs")
    player.wait(5)
    player.key("escape")
    player.click("share")
    moment = player.board.state_hash()
    player.quit()
    monkeypatch.setenv("CRAB_HOME", str(tmp_path / "friend"))
    player = play()
    player.key("v", mod=pygame.KMOD_CTRL)
    player.click("play on")
    assert (player.board.state_hash(), player.top.series.teams) == (moment, ((0, 1), (2, 3)))


def test_a_pasted_arena_is_offered_as_a_map_and_a_bad_code_changes_nothing(play, clipboard):
    player, level = play(), arena("small", 2, 5).replace(name="Nan's beach")
    clipboard.text = level_code(level)[:-3]
    player.key("v", mod=pygame.KMOD_CTRL)
    assert "cut short" in player.words
    player.key("escape")
    assert isinstance(player.top, Home)
    clipboard.text = level_code(level)
    player.key("v", mod=pygame.KMOD_CTRL)
    player.click("start")
    assert player.board.level == level


def test_a_replay_runs_at_each_speed_seeks_and_ends_as_the_round_did(play):
    player = play()
    player.start_round("round:3600")
    player.finish_round()
    ending = player.board.state_hash()
    player.click("home", "replays", "watch:0")
    for speed in (1, 2, 3, 4):
        before = player.board.ticks
        player.click(f"speed:{speed}")
        player.wait(1)
        assert player.board.ticks - before == 30 * speed
    player.key("space")
    player.click("seek")
    player.wait(1)
    assert player.board.ticks == pytest.approx(1800, abs=20)
    player.key("space")
    player.wait(18)
    assert player.board.state_hash() == ending
    assert player.figures["replays"] == 1
