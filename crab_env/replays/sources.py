"""Replays as people name them: by a file, a folder or a share code."""

from __future__ import annotations

import os
from pathlib import Path

from crab_env.kit.errors import BadInputError
from crab_env.kit.storage.files import user_path
from crab_env.kit.storage.share_codes import is_code, names_code
from crab_env.replays.library import holds_replay, open_replay, replay_files
from crab_env.replays.replay import Replay
from crab_env.replays.verifying import verify


def names_replay(name: str) -> bool:
    """Whether what was given for AGENT is a replay's file or code."""
    if name.lower().endswith(".json"):  # so does an expert's playbook
        return holds_replay(user_path(name))
    return name.lower().endswith(".txt") or names_code(name)


def replay_names(sources: list[str]) -> list[str]:
    """Files and codes, with each folder's replays in its place."""
    names: list[str] = []
    for source in sources:
        is_folder = os.path.isdir(source)  # noqa: PTH112 (a code is too long a name for Path)
        names += sorted(map(str, replay_files(Path(source)))) if is_folder else [source]
    return names


def open_verified(sources: list[str]) -> list[Replay]:
    """Raises `BadInputError` unless every one is what it claims."""
    names = replay_names(sources)
    if not names:
        raise BadInputError(f"{sources[0]}: there are no replays in it")
    replays = [open_replay(name) for name in names]
    for name, replay in zip(names, replays, strict=True):
        if divergence := verify(replay).divergence:
            raise BadInputError(f"{'this code' if is_code(name) else name} diverges: {divergence}")
    return replays
