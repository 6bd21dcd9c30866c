import runpy
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
NOT_DATA = {".py", ".pyc", ".so", ".pyd", ".sha256"}


@pytest.mark.parametrize("package", ["crab_env", "agents/crab_agents", "training/crab_training"])
def test_every_data_file_goes_into_the_wheel(package):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())
    patterns = project["tool"]["setuptools"]["package-data"]["*"]
    folder = ROOT / package
    packed = {path for pattern in patterns for path in folder.glob(pattern)}
    files = {path for path in folder.rglob("[!.]*") if path.is_file()}
    assert {path for path in files if path.suffix not in NOT_DATA} == packed


def test_a_type_error_from_mypyc_leaves_the_simulation_uncompiled(monkeypatch, capsys):
    def refuse(*_, **__):
        sys.exit(1)  # as mypycify does, once it has printed the errors

    given = {}
    monkeypatch.chdir(ROOT)
    for name in ("CRAB_NO_COMPILE", "CRAB_COMPILE_ONLY"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr("mypyc.build.mypycify", refuse)
    monkeypatch.setattr("setuptools.setup", given.update)
    runpy.run_path("setup.py")
    assert given["ext_modules"] == []
    assert "crab_env/sim will run uncompiled" in capsys.readouterr().err


@pytest.mark.skipif(not shutil.which("make"), reason="needs make")
def test_make_refuses_an_old_python_before_it_makes_anything(tmp_path):
    project, old = tmp_path / "project", tmp_path / "old"
    for folder in (project, old):
        folder.mkdir()
    for name in ("Makefile", "pyproject.toml", "constraints.txt"):
        shutil.copy(ROOT / name, project)
    (old / "sitecustomize.py").write_text("import sys; sys.version_info = (3, 10, 12)")
    command = ["make", "play", f"PYTHON=PYTHONPATH={old} {sys.executable}"]
    done = subprocess.run(command, cwd=project, capture_output=True, text=True)
    assert (done.returncode, "needs Python 3.11" in done.stderr) == (2, True)
    assert not (project / ".venv").exists()


def test_the_wheels_test_draws_and_starts_a_worker(capsys):
    runpy.run_path(str(ROOT / "tools" / "try_install.py"), run_name="__main__")
    assert [line.split(":")[0] for line in capsys.readouterr().out.splitlines()] == [
        "classic state hash",
        "seas state hash",
        "vector env",
    ]
