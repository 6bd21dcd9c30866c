"""The player's replays: their own rounds, of which the latest are kept, and those of friends."""

from contextlib import suppress
from pathlib import Path
from typing import Final

from crab_env.routing.replays import Replay, library

OWN: Final = "own-"


def newest_first(place: Path) -> list[Path]:
    dated = []
    for path in place.glob("*.json"):
        with suppress(OSError):  # another window has just removed it
            dated.append((path.stat().st_mtime_ns, path))
    return [path for _, path in sorted(dated, reverse=True)]


def keep_own(replay: Replay, most: int) -> None:
    """The oldest beyond `most` go. Keeping one twice leaves one file. Raises `OSError`."""
    replay.write(library() / f"{OWN}{replay.seal}.json")
    for path in [path for path in newest_first(library()) if path.name.startswith(OWN)][most:]:
        path.unlink(missing_ok=True)


def keep_shared(replay: Replay) -> None:
    """Raises `OSError`."""
    if not (library() / f"{OWN}{replay.seal}.json").exists():
        replay.write(library() / f"shared-{replay.seal}.json")
