"""A person's game, recorded as it goes: its replay, and its part in the lifetime figures."""

import secrets
import time
from collections import Counter
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import msgspec

from crab_env.play.profile.statistics import Lifetime
from crab_env.play.session import Session
from crab_env.replays import Replay
from crab_env.replays.library import library
from crab_env.replays.recording import Recording
from crab_env.sim import Game
from crab_env.sim.clock import TICKS_PER_MINUTE, TICKS_PER_SECOND
from crab_env.sim.verbs import Sail

OWN = "played-"  # how the files of games played here begin
OWN_DAILY = f"{OWN}daily-"
SHORTEST = 5 * TICKS_PER_SECOND  # a game left sooner, with nothing done, is not worth a replay
COUNTED = ("earned", "ingots_sold", "hires", "pearls", "orders_filled", "shoos")

_WRITER = ThreadPoolExecutor(1)  # a slow disk must not cost a frame


def new_name(start: str = OWN) -> str:
    return f"{start}{time.strftime('%Y%m%d-%H%M%S')}-{secrets.token_hex(2)}"


class ReplayDraft(msgspec.Struct, forbid_unknown_fields=True):
    """What a game's replay needs besides the game. A save holds it, so the replay carries on."""

    name: Annotated[str, msgspec.Meta(pattern=r"^[\w-]{1,80}\Z")] = msgspec.field(
        default_factory=new_name
    )
    minute_hashes: list[str] = []
    assisted: bool = False


class RecordedSession(Session):
    """A person's game. It is counted from where it stands, so nothing is ever counted twice."""

    is_kept = True  # a playtest is not

    def __init__(self, game: Game, draft: ReplayDraft) -> None:
        super().__init__(game)
        self.draft = draft
        if len(draft.minute_hashes) != game.clock.ticks // TICKS_PER_MINUTE:
            draft.minute_hashes = []
            Recording.of(game).play(draft.minute_hashes)  # now, rather than at every save
        self.lane.minute_hashes = draft.minute_hashes
        self._counted = _figures(game)
        self._achievements_before = len(game.achievements.won)
        self._flushed = game.clock.ticks, len(game.log), draft.assisted
        self._writing: Future[None] | None = None

    def act(self, name: str) -> None:
        """Sailing starts the game's figures over, so the site that is left is counted first."""
        sailing = isinstance(self.game.rules.input(name), Sail)
        if sailing:
            self.flush()
        super().act(name)
        if sailing:
            self._counted = _figures(self.game)
            self._achievements_before = len(self.game.achievements.won)

    def replay(self) -> Replay:
        return Replay.of_noted(self.game, self.draft.minute_hashes, assisted=self.draft.assisted)

    def flush(self) -> None:
        """Start writing, in the background, if anything has happened since the last time."""
        game, figures = self.game, _figures(self.game)
        now = game.clock.ticks, len(game.log), self.draft.assisted
        if now == self._flushed or not (figures["games"] and self.is_kept):
            return
        gained, self._counted, self._flushed = figures - self._counted, figures, now
        won = [each.name for each in game.achievements.won[self._achievements_before :]]
        path = library() / f"{self.draft.name}.json"
        self._writing = _WRITER.submit(_write, self.replay(), path, gained, won)

    def finish(self) -> None:
        """Flush, and wait until it is on disk."""
        self.flush()
        if self._writing is not None:
            self._writing.result()


def _figures(game: Game) -> Counter[str]:
    stats = game.stats()
    figures = Counter({name: int(stats[name]) for name in COUNTED})
    figures["seconds"] = game.clock.ticks // TICKS_PER_SECOND
    figures["games"] = int(game.clock.ticks >= SHORTEST or bool(game.log))
    figures["wins"] = int(game.won_at is not None)
    figures["expeditions"] = int(game.won_at is not None and game.expedition.sites > 1)
    return figures


def _write(replay: Replay, path: Path, gained: Counter[str], achievements: list[str]) -> None:
    with suppress(OSError):  # the saves' warning already says that the disk cannot be written
        replay.write(path)
    Lifetime.add(gained, achievements)
