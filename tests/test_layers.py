"""The import contracts catch what they should, and the manual gives the same layers."""

import os
import re
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

ROOT = Path(__file__).parents[1]
FORBIDDEN = {
    "crab_env/__init__.py": "crab_env.play.launcher",
    "crab_env/env.py": "crab_agents.protocol",
    "crab_env/episode.py": "crab_env.wrappers.text",
    "crab_env/kit/checks.py": "crab_env.sim.clock",
    "crab_env/replays/codes.py": "crab_env.render.palette",
    "crab_env/play/session.py": "crab_env.routing.series",
    "crab_env/routing/match.py": "crab_env.sim.game",
    "crab_env/routing/sim/luck.py": "crab_env.kit.checks",
    "crab_env/routing/sim/tides.py": "crab_env.routing.levels.arenas",
    "crab_env/sim/maths.py": "crab_env.kit.errors",
    "crab_env/vector/batch.py": "crab_training.worlds",
    "agents/crab_agents/simple.py": "crab_training.jobs",
    "training/crab_training/worlds.py": "crab_env.cli.bench",
}
STRAYS = ["crab_env/stray.py", "crab_env/kit/stray.py", "agents/crab_agents/stray.py"]


def dotted(path):
    name = path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
    return re.sub(r"^(agents|training)\.", "", name)


def test_a_forbidden_import_or_a_module_in_no_layer_fails_the_check(tmp_path):
    for source in ROOT.glob("[cat]*/**/*.py"):
        path = source.relative_to(ROOT)
        if path.parts[0] in ("crab_env", "agents", "training"):
            (tmp_path / path).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(source, tmp_path / path)
    shutil.copy(ROOT / "pyproject.toml", tmp_path)
    for path, module in FORBIDDEN.items():
        with (tmp_path / path).open("a") as file:
            file.write(f"\nimport {module}\n")
    for path in STRAYS:
        (tmp_path / path).touch()
    check = "from importlinter.cli import lint_imports_command; lint_imports_command()"
    result = subprocess.run(
        [sys.executable, "-c", check],
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": f"agents{os.pathsep}training", "COLUMNS": "200"},
        capture_output=True,
        encoding="utf-8",
    )
    assert result.returncode == 1
    for path, module in FORBIDDEN.items():
        assert f"{dotted(path)} -> {module}" in result.stdout
    for path in STRAYS:
        assert f"- {dotted(path)}" in result.stdout


def test_the_manuals_layers_are_those_that_are_checked():
    settings = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    contracts = settings["tool"]["importlinter"]["contracts"]
    (checked,) = (c["layers"] for c in contracts if c.get("containers") == ["crab_env"])
    page = (ROOT / "docs" / "architecture.md").read_text(encoding="utf-8")
    table = page.partition("## Layers")[2].partition("\n## ")[0]
    rows = re.findall(r"^\| (`.*?) \|", table, re.MULTILINE)
    assert [" | ".join(re.findall(r"`(\w+)`", row)) for row in rows] == checked
