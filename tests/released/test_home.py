"""A player's folder from the release opens whole in today's window."""

import json
from datetime import date

import pytest

from crab_env.replays import Replay, verify
from crab_env.scenarios import daily
from tests.released.samples import RELEASE, assert_same_game, expected, narrowed, read_json

SAVES, REPLAYS = expected("saves"), expected("replays")
SHELF = sorted((name for name in SAVES if "shelf" in name), reverse=True)  # as it is listed
LIBRARY = sorted(REPLAYS, reverse=True)
LIBRARY_PAGE = 7


@pytest.fixture(autouse=True)
def nothing_is_set_aside(home):
    yield
    assert list(home.rglob("*set-aside*")) == []


def trail_of(save):
    return read_json(RELEASE / "home" / save)["progress"]["trail"]


def test_the_game_carries_on_where_it_stopped(play):
    player = play()
    assert player.top is player.screen
    assert_same_game(player.game, SAVES["saves/game.json"])
    assert player.spot("skip tutorial")


def test_the_save_before_it_is_sound_too(play, home):
    (home / "saves/game.json").unlink()
    assert_same_game(play().game, SAVES["saves/previous.json"])


def test_a_save_with_no_trail_for_its_replay_loads(play, home):
    path = home / "saves/game.json"
    save = read_json(path)
    del save["progress"]["trail"]
    path.write_text(json.dumps(save))
    assert_same_game(play().game, SAVES["saves/game.json"])


def test_a_save_whose_hash_is_wrong_is_still_found_out(play, home):
    path = home / "saves/game.json"
    path.write_text(json.dumps(read_json(path) | {"state_hash": "0" * 32}))
    player = play()
    assert "damaged" in player.words
    (kept,) = home.rglob("*set-aside*")
    kept.unlink()


@pytest.mark.parametrize(("place", "save"), list(enumerate(SHELF)))
def test_a_game_comes_off_the_shelf_and_its_replay_carries_on(play, home, place, save):
    player = play()
    player.menu("play", "shelf", f"shelf:{place}")
    game, trail = player.game, trail_of(save)
    assert_same_game(game, SAVES[save])
    player.wait(1)
    player.quit()
    replay = Replay.read(home / "replays" / f"{trail['name']}.json")
    verdict = verify(replay)
    assert (verdict.divergence, replay.assisted) == (None, trail["assisted"])
    assert verdict.game.clock.ticks == SAVES[save]["ticks"] + 60
    assert verdict.game.state_hash() == game.state_hash()


def test_playing_on_and_starting_again_loses_nothing(play, home):
    player = play()
    player.follow("advisor", 9.5)
    state = player.game.state_hash()
    played = player.game.clock.ticks // 60 - SAVES["saves/game.json"]["ticks"] // 60
    player.menu("settings", "reduced_motion", "reduced_motion")
    player.quit()
    assert play().game.state_hash() == state
    for name in ("settings.json", "best-times.json"):
        then = read_json(RELEASE / "home" / name)
        del then["version"]
        assert narrowed(read_json(home / name), then) == then
    now, then = (read_json(folder / "statistics.json") for folder in (home, RELEASE / "home"))
    assert now["totals"]["seconds"] == then["totals"]["seconds"] + played
    assert now["totals"]["games"] == then["totals"]["games"]
    assert set(now["achievements"]) >= set(then["achievements"])


@pytest.mark.parametrize("name", REPLAYS)
def test_a_replay_verifies_by_the_command(crab, name):
    status, said = crab("replay", "verify", f"home/{name}")
    assert status == 0, said
    assert REPLAYS[name]["state_hash"] in said.out


def test_every_replay_can_be_watched_from_the_library(play):
    player = play()
    for number, name in enumerate(LIBRARY):
        page, row = divmod(number, LIBRARY_PAGE)
        player.menu("replays", *["older"] * page, f"watch:{row}")
        assert_same_game(player.screen.run.game, REPLAYS[name])


def test_the_settings_and_the_changed_keys_hold(play):
    player = play()
    view = player.hud.view
    player.frame()
    assert (view.reduced_motion, view.crew.style.safe_colours) == (True, True)
    assert (view.crew.style.marks, player.hud.big_field) == ("letters", False)
    assert (player.app.sound.volume, player.app.settings.ui_scale) == (0.5, 1.15)
    player.key("space")
    assert not player.hud.clock.paused
    player.key("p")
    assert player.hud.clock.paused
    player.key("o")
    assert "Take a hint?" in player.words


def test_the_statistics_and_the_best_free_play_are_shown(play):
    player = play()
    player.menu("statistics")
    for shown in ("8:59", "$36,775", "1,411", "1 / 8", "🏅 Crab Tycoon", "🏅 Magic"):
        assert shown in player.words
    player.menu("race")
    assert "🏆 × 1" in player.words


def test_a_later_site_has_its_best_time(play):
    player = play()
    place = next(n for n, save in enumerate(SHELF) if SAVES[save]["stats"]["site"] > 1)
    player.menu("play", "shelf", f"shelf:{place}")
    assert player.hud.best_ticks == 29985


@pytest.mark.parametrize(("name", "ticks"), [("lopsided_crew", 12122), ("own 0", 4337)])
def test_a_challenge_keeps_its_best_time(play, name, ticks):
    player = play()
    player.menu("challenges")
    assert "Café crabs" in player.words
    player.click(f"challenge:{name}")
    assert player.hud.best_ticks == ticks


def test_yesterdays_dig_keeps_its_time_and_todays_carries_on(play, monkeypatch):
    monkeypatch.setattr(daily, "today", lambda: date(2026, 12, 25))
    player = play()
    player.menu("daily")
    assert "8:37" in player.words
    player.menu("daily", "carry on")
    (unfinished,) = (then for then in REPLAYS.values() if then["seed"] == 20261225)
    assert_same_game(player.game, unfinished)
