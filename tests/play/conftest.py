from types import SimpleNamespace

import pygame
import pytest

from tests.play.driver import Driver


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("CRAB_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    return tmp_path / "home"


@pytest.fixture(autouse=True)
def clipboard(monkeypatch):
    """Tests leave the desktop's clipboard alone."""
    board = SimpleNamespace(text="")
    monkeypatch.setattr(pygame.scrap, "put_text", lambda text: setattr(board, "text", text))
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: board.text)
    return board


@pytest.fixture
def play(monkeypatch):
    yield from opener(Driver, monkeypatch)


def opener(kind, monkeypatch):
    """Opens windows, and closes them after the test. However slow the machine, no card waits."""
    monkeypatch.setattr("crab_env.kit.window.progress.AT_ONCE", 600)
    drivers = []

    def start(*arguments, **keywords):
        drivers.append(kind(*arguments, **keywords))
        return drivers[-1]

    yield start
    for driver in drivers:
        driver.quit()
