import os
import subprocess
import sys

import pygame
import pytest

from crab_env.kit.window.app import App
from crab_env.replays import codes
from crab_env.scenarios.daily import daily_seed, today
from tests.replays.games import short_win


def test_a_shot_is_a_picture_of_the_size_asked_for(crab, tmp_path):
    status, _ = crab("shot", "--size", "1000X600", "--tab", "Ledger", "--out", "my shots/é.png")
    picture = pygame.image.load(tmp_path / "my shots" / "é.png")
    assert (status, picture.size) == (0, (1000, 600))
    assert len({tuple(picture.get_at((x, 500))) for x in range(1000)}) > 50


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("shot --size 10x10", "--size"),
        ("shot --size big", "--size"),
        ("shot --minute nan", "--minute"),
        ("shot --tab legder", "ledger"),
        ("shot --seed -1", "--seed"),
        ("watch adviser", "advisor"),
        ("play --scenario missing.toml", "missing.toml"),
        ("play --seed -1", "--seed"),
        ("play --daily --seed 1", "--daily"),
        ("play --daily --track seas", "--track"),
        ("play --track sea", "seas"),
        ("play --track sprint --seas unseen", "home sea"),
        ("play --race adviser", "advisor"),
        ("watch CRAB-AQAA", "cut short"),
    ],
)
def test_wrong_input_gets_one_line_and_changes_nothing(crab, tmp_path, arguments, cause):
    status, output = crab(*arguments.split())
    assert status == 2
    assert cause in output.err
    assert output.err.count("\n") == 1
    assert list(tmp_path.iterdir()) == []


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere there is always a display")
def test_with_no_display_play_says_so_in_one_line(tmp_path):
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER", "XDG_RUNTIME_DIR")
    env = {name: value for name, value in os.environ.items() if name not in hidden}
    command = [sys.executable, "-c", "from crab_env.cli import main; main()", "play"]
    env["CRAB_HOME"] = str(tmp_path)
    ended = subprocess.run(command, env=env, capture_output=True, text=True, timeout=60)
    assert (ended.returncode, ended.stdout) == (2, "")
    assert ended.stderr.count("\n") == 1
    assert "no display" in ended.stderr


@pytest.mark.parametrize(
    ("arguments", "screen", "seed"),
    [
        ("play --daily", "DailyDig", daily_seed(today())),
        ("play --race expert --seed 4", "Race", 4),
        ("play --race game.json", "Race", 3),
        ("play --challenge no-cover", "ChallengeGame", 1),
        ("watch game.json", "ReplayPlayer", 3),
        ("watch CODE", "ReplayPlayer", 3),
    ],
)
def test_each_way_in_opens_its_game_and_leaves_the_saves_alone(
    crab, tmp_path, monkeypatch, arguments, screen, seed
):
    opened = []
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setattr(App, "run", lambda app: opened.extend(app.screens))
    short_win().write(tmp_path / "game.json")
    assert (
        crab(*arguments.replace("CODE", codes.encode(short_win())).split(), "--language=en")[0] == 0
    )
    assert [(type(each).__name__, each.game.seed) for each in opened] == [(screen, seed)]
    assert not (tmp_path / "home" / "saves").exists()


def test_the_game_opens_with_a_notice_when_its_settings_are_damaged(crab, tmp_path, monkeypatch):
    notices = []
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setattr(App, "run", lambda app: notices.extend(app.screens[0].frame.toasts.notices))
    (tmp_path / "home").mkdir()
    (tmp_path / "home" / "settings.json").write_text("{")
    assert crab("play", "--new")[0] == 0
    assert "settings.json could not be read, and was set aside" in notices[-1].title


@pytest.mark.parametrize(
    ("options", "rules", "seas", "sites"),
    [
        ("--new", 1, None, 1),
        ("--track classic", 0, None, 1),
        ("--seas unseen", 1, "unseen", 1),
        ("--track expedition --seas extreme", 1, "extreme", 5),
    ],
)
def test_play_starts_a_game_on_a_track(crab, monkeypatch, options, rules, seas, sites):
    games = []
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setattr(App, "run", lambda app: games.append(app.screens[0].game))
    assert crab("play", *options.split())[0] == 0
    (game,) = games
    assert (game.rules.version, game.scenario.seas, game.scenario.sites) == (rules, seas, sites)
    assert game.scenario.minutes is None
