import os
import shutil

import pytest

from tests.cli.conftest import crab
from tests.play.conftest import clipboard, home, play
from tests.released.samples import RELEASE

__all__ = ["clipboard", "crab", "home", "play"]


@pytest.fixture(autouse=True)
def released(request, home, tmp_path, monkeypatch):
    """A copy of the release's files is the working folder, and its player's folder the home.

    It is the module's `RELEASE`, or else the first.
    """
    shutil.copytree(getattr(request.module, "RELEASE", RELEASE), tmp_path, dirs_exist_ok=True)
    monkeypatch.chdir(tmp_path)
    # Git keeps no times, and the library lists by them. The names have the time in them.
    for age, path in enumerate(sorted((home / "replays").iterdir())):
        os.utime(path, (age, age))
