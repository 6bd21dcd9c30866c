import pytest

from tests.play.conftest import clipboard, home, opener
from tests.routing.play.driver import Driver

__all__ = ["clipboard", "home"]


@pytest.fixture
def play(monkeypatch):
    yield from opener(Driver, monkeypatch)
