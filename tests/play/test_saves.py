import errno
import json
from pathlib import Path

import pytest

from crab_env.kit.incremental import finish
from crab_env.kit.storage import files
from crab_env.kit.window.dialogs import Question
from crab_env.play.profile.saves import Save
from crab_env.play.profile.settings import Settings
from crab_env.sim import new_game


@pytest.fixture
def saved(play, home):
    """A game saved at 10 s, 20 s, and on quitting at 25 s."""
    player = play(new_game(7))
    player.click("hire:smelter")
    player.wait(25)
    game = player.game
    player.quit()
    return game, home / "saves" / "game.json"


def test_starting_again_carries_on_with_the_same_state(play, saved):
    game, _ = saved
    player = play()
    assert player.game.state_hash() == game.state_hash()
    player.wait(5)
    game.advance(300)
    assert player.game.state_hash() == game.state_hash()


def test_the_game_saves_itself_every_ten_seconds(play, home):
    player = play(new_game(7))
    player.wait(12)
    player.saves.finish()
    assert Save.read(home / "saves" / "game.json").play().clock.ticks == 600


def edited(**changes):
    return lambda text: json.dumps(json.loads(text) | changes)


DAMAGE = {
    "cut short": lambda text: text[: len(text) // 2],
    "empty": lambda text: "",
    "zeroed": lambda text: "\0" * len(text),
    "a list": lambda text: "[]",
    "nested": lambda text: '{"a":' * 100_000,
    "another hash": edited(state_hash="0" * 32),
    "another verb": lambda text: text.replace("hire:smelter", "build:annex"),
    "endless": lambda text: text.replace('"ticks":1500', '"ticks":1' + "0" * 30),
    "no version": edited(version=None),
    "newer": edited(version=2, novelty=1),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_save_that_cannot_be_used_is_set_aside_and_the_one_before_offered(play, saved, damage):
    _, path = saved
    bad = DAMAGE[damage](path.read_text())
    path.write_text(bad)
    player = play()
    assert isinstance(player.top, Question)
    assert ("newer version" in player.top.message) == (damage == "newer")
    player.key("return")
    assert (player.game.seed, player.game.clock.ticks) == (7, 1200)
    player.quit()
    assert [kept.read_text() for kept in path.parent.glob("*set-aside*")] == [bad]


def test_with_both_saves_damaged_a_new_game_starts_and_both_are_kept(play, saved):
    folder = saved[1].parent
    for name in ("game.json", "previous.json"):
        (folder / name).write_text(name)
    player = play()
    assert isinstance(player.top, Question)
    assert player.game.clock.ticks == 0
    player.quit()
    assert {p.read_text() for p in folder.glob("*set-aside*")} == {"game.json", "previous.json"}


def test_a_damaged_save_that_cannot_be_moved_is_not_overwritten(play, saved, monkeypatch):
    _, path = saved
    path.write_text("damaged")
    monkeypatch.setattr(Path, "rename", fail_with(errno.EACCES))
    player = play()
    player.key("return")
    player.wait(11)
    assert "Not saving" in player.hud.warning
    player.quit()
    assert path.read_text() == "damaged"


def fail_with(code):
    def fail(*arguments):
        raise OSError(code, errno.errorcode[code])

    return fail


def test_a_full_disk_gives_a_warning_until_there_is_room_again(play, saved, monkeypatch):
    _, path = saved
    before, player = path.read_bytes(), play()
    with monkeypatch.context() as disk:
        disk.setattr(files.os, "fsync", fail_with(errno.ENOSPC))
        player.wait(10)
        player.saves.finish()
        player.wait(1)
    assert player.hud.warning == "Not saving: ENOSPC"
    assert path.read_bytes() == before
    player.wait(9)
    player.saves.finish()
    player.wait(1)
    assert player.hud.warning == ""
    assert Save.read(path).play().clock.ticks == 1500 + 1200


def test_the_game_goes_on_where_no_folder_can_be_made(play, home):
    home.write_text("a file is in the way")
    player = play()
    player.key("b")
    player.wait(11)
    assert "Not saving" in player.hud.warning
    assert player.game.clock.ticks == 660


def test_a_game_that_makes_way_for_a_seed_can_be_taken_back_from_the_shelf(play, saved):
    game, _ = saved
    player = play(new_game(8))
    assert player.toasts == ["Your last game is on the shelf"]
    player.click("help", "shelf", "shelf:0")
    assert player.game.state_hash() == game.state_hash()
    assert [save.recording.seed for _, save in finish(player.saves.shelved(9))] == [8]


def test_a_new_game_from_the_introduction_asks_first_and_shelves_the_old_one(play, saved):
    game, _ = saved
    player = play()
    player.click("help", "new game")
    player.key("return")
    assert player.game.state_hash() == game.state_hash()
    player.click("new game", "start")
    assert player.game.clock.ticks == 0
    assert [save.state_hash for _, save in finish(player.saves.shelved(9))] == [game.state_hash()]


@pytest.mark.parametrize("fresh", [None, 9])
def test_a_second_window_says_so_and_touches_nothing(play, saved, fresh):
    folder = saved[1].parent
    play()
    before = {path: path.read_bytes() for path in folder.rglob("*.json")}
    second = play(fresh and new_game(fresh))
    assert second.top.title == "Already running"
    second.key("return")
    second.wait(11)
    second.click("help", "new game", "start")
    second.quit()
    assert {path: path.read_bytes() for path in folder.rglob("*.json")} == before


@pytest.mark.parametrize(
    "text", ["{", '{"version": 1, "ui_scale": NaN}', '{"version": 1, "snd": 1}']
)
def test_damaged_settings_are_set_aside_with_a_notice(home, text):
    home.mkdir()
    (home / "settings.json").write_text(text)
    settings, notice = Settings.load()
    assert settings == Settings()
    assert "set aside" in notice
    assert [path.read_text() for path in home.iterdir()] == [text]
