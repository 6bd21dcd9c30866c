"""A person's games as replays: kept, watched, taken over and shared."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pygame
import pytest
from msgspec.structs import replace

import crab_env
from crab_env.kit.incremental import finish
from crab_env.kit.window import progress
from crab_env.play.free_play import FreePlay
from crab_env.play.modes.challenge import ChallengeGame
from crab_env.play.modes.replay_player import ReplayPlayer
from crab_env.play.profile.best_times import BestTimes
from crab_env.play.profile.statistics import Lifetime
from crab_env.replays import Replay, codes, verify
from crab_env.replays.library import library, replay_files, write_new
from crab_env.replays.recording import Recording
from crab_env.sim import COMPILED, new_game
from tests.play.driver import rich_game
from tests.released.samples import ADVISORS_WIN
from tests.replays.games import fidgety_game, replay_of, short_win


def kept():
    return [Replay.read(path) for path in replay_files(library())]


def verified_by(package_folder, path):
    """What `crab replay verify` prints, in a process of its own."""
    code = "from crab_env import cli, sim; print(sim.COMPILED); cli.main()"
    ended = subprocess.run(
        [sys.executable, "-c", code, "replay", "verify", path],
        env={**os.environ, "PYTHONPATH": os.pathsep.join([str(package_folder), *sys.path])},
        cwd=package_folder,
        capture_output=True,
        text=True,
    )
    assert ended.returncode == 0, ended.stdout + ended.stderr
    return ended.stdout.split()


def test_a_game_with_a_quit_and_a_bite_verifies_to_the_same_hash_compiled_or_not(play, tmp_path):
    player = play(rich_game(upgrades={"dunes": 2}))
    player.click("hire:smelter")
    player.key("3")
    player.wait(17)
    player.quit()
    player = play()
    player.key("2")
    player.wait_until(lambda: any(name.startswith("bite:") for _, name in player.game.inputs()))
    player.click("retire:drill")
    state = player.game.state_hash()
    player.quit()

    (path,) = replay_files(library())
    package = Path(crab_env.__file__).parent
    plain = shutil.ignore_patterns("*.so", "*.pyd", "__pycache__", "fonts")
    shutil.copytree(package, tmp_path / "crab_env", ignore=plain)
    for folder, compiled in ((package.parent, COMPILED), (tmp_path, False)):
        printed = verified_by(folder, path)
        assert (printed[0], printed[-1]) == (str(compiled), state)


def test_a_game_resumed_and_shelved_is_one_replay_and_is_counted_once(play):
    player = play(new_game(1))
    player.click("hire:smelter")
    player.follow("idle", 1.5)
    player.quit()
    player = play()
    player.follow("idle", 2.5)
    game = player.game
    player.menu("play", "new game", "start")
    player.menu("play", "shelf", "shelf:0")
    player.menu("statistics")
    (replay,) = kept()
    assert verify(replay).game.state_hash() == game.state_hash()
    assert verify(replay).divergence is None
    totals = Lifetime.load()[0].totals
    assert (totals["games"], totals["seconds"], totals["earned"]) == (1, 150, game.bank.earned)
    assert "2:30" in player.words


def test_a_save_without_its_minutes_hashes_still_makes_a_true_replay(play):
    game = new_game(1)
    game.advance(4000)
    player = play(game)
    player.follow("idle", 3)
    player.quit()
    assert verify(*kept()).divergence is None


def test_seeking_anywhere_gives_the_game_as_it_was_then(play):
    replay = replay_of(fidgety_game(1, 80))
    write_new(replay, library())
    player = play()
    player.menu("replays", "watch:0")
    player.key("space")
    track = player.spot("seek").rect
    for share in (0.9, 0.2, 0.55, 0.0, 0.99):
        player.click_at((track.x + round(share * track.width), track.centery))
        player.wait_until(lambda: player.game.clock.ticks == player.screen.place)
        truth = replay.recording.start()
        replay.recording.play_on(truth, player.game.clock.ticks)
        assert truth.clock.ticks / replay.recording.ticks == pytest.approx(share, abs=0.01)
        assert player.game.state_hash() == truth.state_hash()
    player.key(",", ",", ".")
    player.wait_until(lambda: player.game.clock.ticks == truth.clock.ticks - 3600)
    player.key("3")
    player.wait(1)
    assert player.game.clock.ticks == truth.clock.ticks - 3600 + 16 * 60
    player.wait(4)
    assert player.game.state_hash() == replay.recording.play().state_hash()


def test_a_replay_taken_over_is_ones_own_game_and_sets_no_best_time(play):
    player = play(rich_game())
    player.launcher.watch_replay(Replay.read(ADVISORS_WIN))
    player.settle()
    player.key("space")
    player.screen.seek(player.screen.run.game.won_at - 3600)
    player.wait_until(lambda: player.game.clock.ticks > 0)
    state = player.game.state_hash()
    player.click("take over", "start")
    assert isinstance(player.screen, FreePlay)
    assert player.game.state_hash() == state
    assert len(finish(player.saves.shelved(9))) == 1
    player.follow("advisor")
    player.wait_for_card()
    assert BestTimes.load()[0].ticks == {}
    (replay,) = kept()
    assert (replay.assisted, replay.player, verify(replay).divergence) == (True, "", None)


def test_a_games_code_goes_through_the_clipboard_to_a_friends_library(play, clipboard, home):
    player = play(new_game(2))
    player.follow("advisor", 2)
    state = player.game.state_hash()
    player.menu("play", "share")
    assert "Copied" in player.words
    player.quit()
    shutil.rmtree(home)
    friend = play()
    friend.key("f10")
    friend.key("v", mod=pygame.KMOD_LCTRL)
    friend.settle()
    assert isinstance(friend.screen, ReplayPlayer)
    assert friend.screen.run.game.state_hash() == state
    assert kept() == [codes.decode(clipboard.text)]


def test_a_challenges_code_and_a_scenarios_start_them(play):
    player = play(rich_game())
    player.menu("play", "share scenario")
    player.menu("challenges", "challenge:no_cover")
    challenge = player.screen.challenge
    player.menu("play", "paste")
    assert (type(player.screen), player.game.bank.credits) == (FreePlay, 1_000_000)
    player.launcher.challenge(challenge)
    player.menu("play", "share scenario", "continue")
    player.menu("play", "paste")
    assert (type(player.screen), player.screen.challenge) == (ChallengeGame, challenge)


@pytest.mark.parametrize(
    ("spoil", "reason"),
    [
        (lambda code: "", "no text"),
        (lambda code: "hello", "not a share code"),
        (lambda code: code[:-9], "cut short"),
        (lambda code: code[:40] + code[40:].swapcase(), "mistyped"),
        (lambda code: code * 2000, "over the limit"),
        (lambda code: codes.encode(replace(short_win(), won_at=60)), "fails verification"),
    ],
)
def test_a_bad_code_is_refused_with_the_reason_and_changes_nothing(play, clipboard, spoil, reason):
    player = play()
    game, clipboard.text = player.game, spoil(codes.encode(short_win()))
    player.menu("replays", "paste")
    assert reason in player.words
    assert player.game is game
    assert kept() == []


def test_a_code_can_be_pasted_into_the_librarys_field_mended_and_opened(play, clipboard):
    player, code = play(), codes.encode(short_win())
    clipboard.text = code[:-1]
    player.menu("replays", "code")
    player.key("v", mod=pygame.KMOD_CTRL)
    player.key("]", "return")
    assert "cannot be used" in player.words
    player.key("escape")
    player.post(pygame.TEXTINPUT, text=code[-1])
    player.key("return")
    player.settle()
    assert isinstance(player.screen, ReplayPlayer)
    assert pygame.key.get_repeat() == (0, 0)


def test_the_library_turns_its_pages_and_names_a_damaged_file(play):
    for seed in range(8):
        write_new(Replay.of(Recording(seed=seed), "bot"), library())
    (library() / "torn.json").write_text("{")
    player = play()
    player.menu("replays")
    first = player.words
    player.click("older")
    assert "8 to 9 of 9" in player.words
    for name in ("torn.json", *(f"Seed {seed} " for seed in range(8))):
        assert (first + player.words).count(name) == 1


def test_slow_work_shows_a_card_that_can_be_cancelled(play, monkeypatch):
    monkeypatch.setattr(progress, "AT_ONCE", 0)
    monkeypatch.setattr(progress, "SLICE", 0)
    player = play()
    player.launcher.watch_replay(short_win())
    player.wait(1)
    assert 0 < player.top.computation.share < 1
    player.key("escape")
    assert isinstance(player.top, FreePlay)
    player.launcher.watch_replay(short_win())
    player.settle()
    assert isinstance(player.top, ReplayPlayer)
