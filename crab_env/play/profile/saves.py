"""The game in progress on disk. Nothing here ever destroys one.

In the saves folder, `game.json` is the game in progress and `previous.json` the good save before
it. A game that makes way for a new one moves to `shelf/`. One window at a time holds the lock.
"""

import os
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Annotated

import msgspec
from filelock import FileLock, Timeout

from crab_env.kit.errors import BadInputError
from crab_env.kit.i18n import N_, _, phrase, translated
from crab_env.kit.incremental import Incremental, finish, in_thread
from crab_env.kit.storage import files, versioned
from crab_env.play.profile.recorded_session import ReplayDraft
from crab_env.replays.recording import Recording
from crab_env.sim import Game
from crab_env.sim.clock import TICKS_PER_MINUTE

VERSION = 1
MOST_BYTES = 16 << 20  # over half a million inputs


class Progress(msgspec.Struct, forbid_unknown_fields=True):
    """What a save keeps that is not the game."""

    tutorial_step: Annotated[int, msgspec.Meta(ge=0)] | None = 0  # None once it is over
    win_seen: bool = False
    draft: ReplayDraft = msgspec.field(name="trail", default_factory=ReplayDraft)


class Save(msgspec.Struct, forbid_unknown_fields=True, kw_only=True):
    version: int = VERSION
    recording: Recording
    state_hash: str
    earned: Annotated[int, msgspec.Meta(ge=0, le=2**53)]  # to list it by, without playing it
    progress: Progress

    @classmethod
    def of(cls, game: Game, progress: Progress) -> "Save":
        return cls(
            recording=Recording.of(game),
            state_hash=game.state_hash(),
            earned=game.expedition.earned + game.bank.earned,
            progress=progress,
        )

    @classmethod
    def read(cls, path: Path) -> "Save":
        return versioned.read(path, cls, VERSION, MOST_BYTES)

    def playing(self) -> Incremental[Game]:
        """It fills in the minute hashes of the replay's draft, if any are missing."""
        played, draft = self.recording, self.progress.draft
        whole = len(draft.minute_hashes) == played.ticks // TICKS_PER_MINUTE
        hashes = None if whole else list[str]()
        game = yield from in_thread(played.start)
        yield from played.replaying(game, played.ticks, hashes)
        if game.state_hash() != self.state_hash:
            raise BadInputError(N_("playing it again does not lead to the state that was saved"))
        if hashes is not None:
            draft.minute_hashes = hashes
        return game

    def play(self) -> Game:
        return finish(self.playing())


@dataclass
class Loaded:
    """`trouble` says, for the player, what had to be set aside on the way."""

    game: Game | None = None
    progress: Progress | None = None
    trouble: str = ""


class Saves:
    """`trouble` is empty while saving works, and otherwise says why it does not."""

    def __init__(self, folder: Path | None = None) -> None:
        self.folder = folder or files.home() / "saves"
        self.current = self.folder / "game.json"
        self.previous = self.folder / "previous.json"
        self.shelf = self.folder / "shelf"
        self.trouble = ""
        self.in_use = False  # by another window
        self._hands_off = False  # `current` holds something that must not be overwritten
        self._last_good: bytes | None = None
        self._lock = FileLock(self.folder / "lock", thread_local=False)
        self._writer = ThreadPoolExecutor(1)  # a slow disk must not cost a frame
        self._writing: Future[None] | None = None
        try:
            self._take_lock()
        except Timeout:
            self.in_use = True
            self._keep_off(phrase("another window has the game in progress"))
        except OSError as error:
            self._warn(error)

    @property
    def warning(self) -> str:
        """The `trouble`, for the window."""
        return translated(self.trouble)

    def loading(self) -> Incremental[Loaded]:
        """The game in progress, or failing that the good save before it."""
        loaded = Loaded()
        for path in (self.current, self.previous):
            if self.in_use or not os.path.lexists(path):
                continue
            try:
                save = yield from in_thread(partial(Save.read, path))
                loaded.game = yield from save.playing()
                loaded.progress = save.progress
            except BadInputError as error:
                trouble = self._set_aside(path, error)
                loaded.trouble = loaded.trouble or trouble
            else:
                self._last_good = msgspec.json.encode(save)
                break
        return loaded

    def write(self, game: Game, progress: Progress) -> None:
        """Start saving, in the background."""
        if not self._hands_off:
            data = msgspec.json.encode(Save.of(game, progress))
            self._writing = self._writer.submit(self._write, data)

    def finish(self) -> None:
        """Wait until what was started is on disk."""
        if self._writing is not None:
            self._writing.result()

    def close(self) -> None:
        self._writer.shutdown()
        self._lock.release()

    def shelve(self) -> bool:
        """Move the game in progress to the shelf, and say whether there was one."""
        self.finish()
        path = next((p for p in (self.current, self.previous) if os.path.lexists(p)), None)
        if self._hands_off or path is None:
            return False
        try:
            self.shelf.mkdir(exist_ok=True)
            path.rename(versioned.unused_path(self.shelf, "game"))
            self.previous.unlink(missing_ok=True)
        except OSError:
            self._keep_off(phrase("the game in progress could not be moved out of the way"))
            return False
        self._last_good = None
        return True

    def shelved(self, most: int) -> Incremental[list[tuple[Path, Save]]]:
        """The latest games on the shelf that can be read, newest first."""
        found: list[tuple[Path, Save]] = []
        for path in [] if self._hands_off else sorted(self.shelf.glob("*.json"), reverse=True):
            with suppress(BadInputError):
                save = yield from in_thread(partial(Save.read, path), len(found) / most)
                found.append((path, save))
            if len(found) == most:
                break
        return found

    def unshelve(self, path: Path) -> None:
        """Take a game off the shelf, provided it is now safely saved as the one in progress."""
        self.finish()
        if not self.trouble:
            with suppress(OSError):
                path.unlink()

    def _take_lock(self) -> None:
        if not self._lock.is_locked:
            self.folder.mkdir(parents=True, exist_ok=True)
            self._lock.acquire(blocking=False)

    def _write(self, data: bytes) -> None:
        try:
            self._take_lock()
            if self._last_good is not None and self._last_good != data:
                files.write_atomically(self.previous, self._last_good)
            files.write_atomically(self.current, data)
        except Timeout:
            self._keep_off(phrase("another window has the game in progress"))
        except OSError as error:
            self._warn(error)
        else:
            self._last_good, self.trouble = data, ""

    def _set_aside(self, path: Path, error: BadInputError) -> str:
        newer = isinstance(error, versioned.NewerVersionError)
        cause = translated(error, without=path)
        trouble = (
            _("The saved game is from a newer version of Crabminer.")
            if newer
            else _("The saved game is damaged: {cause}.").format(cause=cause.rstrip(".")[:200])
        )
        try:
            kept = versioned.set_aside(path)
        except OSError:
            kept = path
            self._keep_off(phrase("a save that cannot be loaded is in the way"))
        return trouble + "\n\n" + _("It is kept, untouched, as\n{path}").format(path=kept)

    def _keep_off(self, reason: str) -> None:
        self._hands_off = True
        self._warn(reason)

    def _warn(self, reason: str | OSError) -> None:
        self.trouble = phrase("Not saving: {reason}", reason=reason)
