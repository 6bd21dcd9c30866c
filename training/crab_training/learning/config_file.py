"""A training run's settings, from a file."""

from __future__ import annotations

import os
from pathlib import Path
from typing import Any

from crab_agents.agent_files import path_of
from crab_agents.registry import BUILT_IN
from crab_env.kit import checks
from crab_env.kit.storage.files import read_table
from crab_training.learning.settings import TrainingSettings


def read_config(path: Path) -> dict[str, Any]:
    """A file that it names is looked for beside it, and failing that from the working folder."""
    table = checks.table(read_table(path), TrainingSettings.names(), "settings")
    for setting in ("scenario", "imitate", "weights"):
        name = table.get(setting)
        if not isinstance(name, str) or name in BUILT_IN or name.startswith("~"):
            continue
        if name and os.path.lexists(path.parent / path_of(name)):
            table[setting] = str(path.parent / name)
    return table
