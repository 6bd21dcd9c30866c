import sys

import pytest

from crab_env.cli import main


@pytest.fixture
def crab(monkeypatch, capsys, tmp_path):
    monkeypatch.setenv("CRAB_HOME", str(tmp_path / "home"))
    monkeypatch.chdir(tmp_path)

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["crab", *arguments])
        with pytest.raises(SystemExit) as stop:
            main()
        return stop.value.code or 0, capsys.readouterr()

    return run
