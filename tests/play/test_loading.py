"""Whatever takes long to load leaves the window answering."""

import threading

import pygame
import pytest

from crab_env.kit.incremental import Computation
from crab_env.kit.storage import files
from crab_env.kit.window import progress
from crab_env.kit.window.progress import ProgressDialog
from crab_env.play.free_play import FreePlay
from crab_env.play.profile.recorded_session import OWN_DAILY
from crab_env.play.profile.saves import Progress, Save
from crab_env.replays import Replay, verify
from crab_env.replays.recording import Recording
from crab_env.replays.verifying import verifying
from crab_env.sim import new_game
from crab_env.sim.clock import TICKS_PER_MINUTE


@pytest.fixture
def play(play, monkeypatch):
    """Each frame does the least work that it can."""
    monkeypatch.setattr(progress, "AT_ONCE", 0)
    monkeypatch.setattr(progress, "SLICE", 0)
    return play


@pytest.fixture
def saved(play, home):
    """A game in progress, whose save lacks its replay's minute hashes."""
    game = new_game(3)
    game.advance(TICKS_PER_MINUTE + 5)
    player = play(new_game(1))
    player.saves.write(game, Progress(None))
    player.saves.close()
    player.app.screens.clear()
    player.saves = None
    return game


@pytest.fixture
def slow_disk(monkeypatch):
    """Reading a file of these folders takes until the event is set."""
    ready, read = threading.Event(), files.read_bytes

    def slowly(path, *most):
        if path.parent.name in ("shelf", "replays", "challenges") and "home" in path.parts:
            assert ready.wait(20), "the window is waiting for the disk"
        return read(path, *most)

    monkeypatch.setattr(files, "read_bytes", slowly)
    yield ready
    ready.set()


def test_a_save_is_played_a_little_each_frame_behind_a_card(play, saved, monkeypatch):
    monkeypatch.setattr(Recording, "play", None)  # all at once
    player, shares = play(drawing=True), set()
    assert "Loading your game" in player.words
    player.app.draw = lambda: None
    while isinstance(player.top, ProgressDialog):
        shares.add(player.top.computation.share)
        player.frame(0)
    assert len(shares) > 50
    assert player.game.state_hash() == saved.state_hash()
    assert verify(player.screen.recorded.replay()).divergence is None


@pytest.mark.parametrize(
    "event", [{"kind": pygame.QUIT}, {"kind": pygame.KEYDOWN, "key": pygame.K_ESCAPE}]
)
def test_leaving_while_a_save_loads_keeps_it_whole(play, saved, home, event):
    before = (home / "saves" / "game.json").read_bytes()
    player = play()
    player.post(**event)
    assert player.app.screens == []
    assert (home / "saves" / "game.json").read_bytes() == before


def test_the_shelf_and_a_game_from_it_load_behind_cards(play, saved, slow_disk, home):
    player = play(new_game(8))
    player.click("help", "shelf")
    assert "Looking along the shelf" in player.words
    slow_disk.set()
    player.settle()
    player.click("shelf:0")
    assert "Loading that game" in player.words
    player.key("escape")
    assert (type(player.screen), player.game.seed) == (FreePlay, 8)
    [kept] = (home / "saves" / "shelf").iterdir()
    assert Save.read(kept).state_hash == saved.state_hash()


@pytest.mark.parametrize("page", ["replays", "daily", "challenges"])
def test_the_menu_answers_while_a_page_reads_its_files(play, slow_disk, home, page):
    for name in (f"replays/{OWN_DAILY}1.json", "challenges/mine.toml"):
        files.write_atomically(home / name, b"{}")
    player = play(new_game(1))
    player.launcher.daily_runs = lambda day, rules: {}
    player.key("f10")
    player.click(f"menu:{page}")
    assert "Reading your files" in player.words
    player.click("menu:settings")
    assert "Full screen" in player.words


def test_the_replays_are_listed_once_they_are_read(play, slow_disk, home):
    Replay.of(Recording(seed=41, ticks=60)).write(home / "replays" / "one.json")
    player = play(new_game(1))
    player.key("f10")
    player.click("menu:replays")
    slow_disk.set()
    player.wait_until(lambda: "Seed 41" in player.words)


def test_thousands_of_inputs_at_one_tick_are_taken_a_few_at_a_time():
    inputs = [(TICKS_PER_MINUTE, f"reserve:{1 - n % 2}") for n in range(5000)]
    replay = Replay.of(Recording(seed=1, inputs=inputs, ticks=TICKS_PER_MINUTE + 1))
    checking, stops = Computation(verifying(replay)), 0
    while not checking.done:
        checking.work(0)
        stops += checking.share > 0.999
    assert stops >= 10
    assert checking.result.divergence is None
