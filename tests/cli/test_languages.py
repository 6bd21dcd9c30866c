"""The first start's list of languages, and `--language`."""

import shutil
from pathlib import Path

import pygame
import pytest

from crab_env.kit import i18n
from crab_env.kit.window.app import App
from crab_env.kit.window.languages import LanguageList
from crab_env.play.profile.settings import Settings

RELEASED_HOME = Path(__file__).parent.parent / "released" / "0.1.0" / "home"


@pytest.fixture
def start(crab, monkeypatch):
    """Runs a command and presses keys. Gives, before and after each, the language and whether
    the list is up."""
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    system = [{"language": "pt", "country": "BR"}, {"language": "de", "country": "CH"}]
    monkeypatch.setattr(pygame.system, "get_pref_locales", lambda: system)

    def start(command, *keys):
        seen = []

        def run(app):
            app.draw = lambda: None
            for key in (pygame.K_LSHIFT, *keys):
                kinds = pygame.KEYDOWN, pygame.KEYUP
                app.frame(0, [pygame.Event(kind, key=key, mod=0, unicode="") for kind in kinds])
                seen.append((i18n.language(), isinstance(app.screens[-1], LanguageList)))
            app.window.destroy()

        monkeypatch.setattr(App, "run", run)
        with i18n.speaking("en"):
            assert crab(*command.split())[0] == 0
        return seen

    return start


@pytest.mark.parametrize("command", ["play", "routing play", "play --daily"])
def test_only_a_first_start_offers_the_list_which_follows_the_cursor(start, command):
    seen = start(command, pygame.K_DOWN, pygame.K_RETURN)
    assert seen == [("de", True), ("it", True), ("it", False)]
    assert start("play") == [("it", False)]


def test_escape_keeps_the_systems_language(start):
    assert start("play", pygame.K_DOWN, pygame.K_ESCAPE)[-1] == ("de", False)
    assert start("play") == [("de", False)]


def test_a_released_players_folder_is_not_a_first_start(start, tmp_path):
    shutil.copytree(RELEASED_HOME, tmp_path / "home", ignore=shutil.ignore_patterns("settings.*"))
    assert start("play") == [("en", False)]


def test_the_option_answers_a_first_start_and_later_holds_for_one_run(start):
    assert start("play --language IT") == [("it", False)]
    assert start("routing play --language de", pygame.K_F11) == [("de", False)] * 2
    assert (Settings.load()[0].language, Settings.load()[0].full_screen) == ("it", True)


def test_an_unknown_language_is_refused_in_one_line(crab):
    status, output = crab("shot", "--language", "klingon")
    assert (status, output.err.count("\n")) == (2, 1)
    assert "--language: unknown name 'klingon'; choose from en, fr" in output.err
