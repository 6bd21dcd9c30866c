import os
import shutil
import subprocess
import sys
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path

import pytest

import crab_env

# An editable install of the project is hidden from it, so that it finds only the test's own.
SCRIPT = """
import sys
sys.meta_path[:] = [finder for finder in sys.meta_path if "editable" not in repr(finder).lower()]
sys.path[:] = [entry for entry in sys.path if entry != {project!r}]
import gymnasium
gymnasium.make_vec("crab_env:Crabminer-v0", 2, workers=2).close()
"""


@pytest.mark.parametrize(
    ("built", "warnings"), [(f"game{EXTENSION_SUFFIXES[0]}", 1), ("game.py", 0)]
)
def test_a_clone_warns_once_if_it_hides_a_compiled_install(tmp_path, built, warnings):
    package = Path(crab_env.__file__).parent
    unwanted = shutil.ignore_patterns("*.so", "*.pyd", "play", "render", "routing")
    shutil.copytree(package, tmp_path / "clone/crab_env", ignore=unwanted)
    (tmp_path / "site/crab_env/sim").mkdir(parents=True)
    (tmp_path / "site/crab_env/__init__.py").touch()
    (tmp_path / "site/crab_env/sim" / built).touch()
    said = subprocess.run(
        [sys.executable, "-c", SCRIPT.format(project=str(package.parent))],
        cwd=tmp_path / "clone",
        env=os.environ | {"PYTHONPATH": str(tmp_path / "site")},
        capture_output=True,
        text=True,
        check=True,
    ).stderr
    assert said.count("is not compiled") == warnings
