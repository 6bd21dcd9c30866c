"""The folder of replays that the game keeps, and folders of them anywhere else."""

import re
from contextlib import suppress
from pathlib import Path

import msgspec

from crab_env.kit import checks
from crab_env.kit.errors import BadInputError
from crab_env.kit.storage import files
from crab_env.kit.storage.share_codes import is_code, names_code
from crab_env.replays import codes
from crab_env.replays.replay import MOST_BYTES, Replay

LONGEST_STEM = 60  # characters of a player's name in a file's


def library() -> Path:
    return files.home() / "replays"


def replay_files(folder: Path) -> list[Path]:
    """Newest first."""
    ages = {}
    for path in sorted(folder.glob("*.[jJ][sS][oO][nN]")):
        with suppress(OSError):  # a link to nowhere, or a file that has just gone
            ages[path] = -path.stat().st_mtime_ns
    return sorted(ages, key=ages.__getitem__)


def write_new(replay: Replay, folder: Path) -> Path:
    """Add it to a folder, named for its player and world. No other game is overwritten."""
    path = folder / file_name(replay)
    replay.write(path)
    return path


def file_name(replay: Replay) -> str:
    player = re.sub(r"[^\w]+", "-", replay.player).strip("-")[-LONGEST_STEM:] or "shared"
    return f"{player}-seed-{replay.recording.seed}-{replay.seal[:8]}.json"


def file_contents(replay: Replay) -> bytes:
    return msgspec.json.encode(replay) + b"\n"


def holds_replay(path: Path) -> bool:
    """Whether a file is meant as a replay, sound or not, or has a game's code in it."""
    text = files.read_text(path, MOST_BYTES)
    if is_code(text):
        return isinstance(codes.decode(text), Replay)
    return "recording" in map(checks.spelling, files.parse_table(text, path))


def open_replay(file_or_code: str) -> Replay:
    """What a person gave on the command line: a code, a replay's file, or a file with a code."""
    if names_code(file_or_code):
        return replay_in(file_or_code)
    path = files.user_path(file_or_code)
    text = files.read_text(path, MOST_BYTES)
    return replay_in(text) if is_code(text) else Replay.read(path)


def replay_in(code: str) -> Replay:
    shared = codes.decode(code)
    if not isinstance(shared, Replay):
        raise BadInputError("this code holds a scenario, not a game; give it to --scenario")
    return shared
