import os
import runpy
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

from crab_env.sim import rehearsal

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


@pytest.mark.skipif(sys.platform != "linux" or not shutil.which("gcc"), reason="needs GCC")
@pytest.mark.parametrize("rehearses", [True, False])
def test_gcc_builds_by_a_rehearsals_profile_or_else_without_one(rehearses, tmp_path):
    sim = tmp_path / "crab_env" / "sim"
    sim.mkdir(parents=True)
    shutil.copy(ROOT / "setup.py", tmp_path)
    shutil.copy(ROOT / "crab_env" / "sim" / "build.py", sim)
    (sim.parent / "__init__.py").write_text("import what_an_isolated_build_lacks")
    (sim / "__init__.py").touch()
    (sim / "game.py").write_text("def twice(number: int) -> int:\n    return 2 * number")
    (sim / "rehearsal.py").write_text(
        f"from crab_env.sim.game import twice\ndef main() -> None: 1 / twice({int(rehearses)})"
    )
    chosen = {"CC": "gcc", "CRAB_COMPILE_ONLY": "crab_env/sim"}
    chosen |= {"CRAB_NO_COMPILE": "", "CRAB_NO_PROFILE": ""}
    command = [sys.executable, "setup.py", "build_ext", "--inplace"]
    done = subprocess.run(
        command, cwd=tmp_path, env=os.environ | chosen, capture_output=True, text=True, check=True
    )
    last_link = [line for line in done.stdout.splitlines() if "__mypyc" in line and " -o " in line]
    assert ("-fprofile-use" in last_link[-1]) == rehearses
    assert ("compiling without a profile" in done.stderr) != rehearses
    (library,) = sim.glob("native*.so")
    assert b".gcda" not in library.read_bytes()  # the counting build would write such files


@pytest.mark.parametrize("seed", range(len(rehearsal.STARTS)))
def test_the_rehearsal_plays_a_growing_town(seed):
    game = rehearsal.rehearse(seed)
    assert {name.partition(":")[0] for _, name in game.inputs()} >= {"hire", "build", "research"}
    assert game.bank.earned > 1000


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
