"""A replay: a recording, who played it, what they claim, and a hash chain to hold them to it."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import msgspec

from crab_env.kit import checks
from crab_env.kit.errors import BadInputError, one_line
from crab_env.kit.i18n import at
from crab_env.kit.storage import files, versioned
from crab_env.kit.storage.hash_chain import Link, Seal
from crab_env.replays.chain import link_ticks, start_chain
from crab_env.replays.recording import MOST_TICKS, Recording
from crab_env.sim import Game

VERSION = 1
MOST_BYTES = 16 << 20  # over half a million inputs
LONGEST_PLAYER = 200  # characters


class Replay(msgspec.Struct, frozen=True, forbid_unknown_fields=True, kw_only=True):
    """One that was read from a file or a code is only a claim until it has been verified."""

    version: int = VERSION
    player: Annotated[str, msgspec.Meta(max_length=LONGEST_PLAYER)] = ""  # empty for a person
    assisted: bool = False  # by a hint, or by taking over a replay
    won_at: Annotated[int, msgspec.Meta(ge=0, le=MOST_TICKS)] | None  # a tick
    earned: Annotated[int, msgspec.Meta(ge=0, le=2**53)]
    checkpoints: list[Link]  # one for each of `link_ticks`
    seal: Seal
    recording: Recording

    @classmethod
    def of(cls, recording: Recording, player: str = "", assisted: bool = False) -> Replay:
        """Plays the recording again, to take its hashes."""
        minute_hashes: list[str] = []
        return cls.of_noted(recording.play(minute_hashes), minute_hashes, player, assisted)

    @classmethod
    def of_noted(
        cls, game: Game, minute_hashes: Sequence[str], player: str = "", assisted: bool = False
    ) -> Replay:
        """From a game that `advance_noting` ran. If hashes are missing it is played again."""
        recording, player = Recording.of(game), one_line(player)[-LONGEST_PLAYER:]
        minutes = link_ticks(recording)
        if len(minute_hashes) < len(minutes):
            return cls.of(recording, player, assisted)
        chain = start_chain(recording, player, assisted)
        return cls(
            player=player,
            assisted=assisted,
            won_at=game.won_at,
            earned=game.bank.earned,
            checkpoints=list(map(chain.link, minutes, minute_hashes)),
            seal=chain.seal(game.state_hash()),
            recording=recording,
        )

    @classmethod
    def read(cls, path: Path) -> Replay:
        """Raises `BadInputError` unless the file holds a replay that can be started."""
        replay = versioned.read(path, cls, VERSION, MOST_BYTES)
        inputs = replay.recording.inputs
        spellings = {name: checks.spelling(name) for name in {name for _, name in inputs}}
        inputs[:] = [(tick, spellings[name]) for tick, name in inputs]
        try:
            replay.recording.start()
        except BadInputError as error:
            raise BadInputError(at(path, error)) from None
        return replay

    def write(self, path: Path) -> None:
        """Raises `OSError`."""
        files.write_atomically(path, msgspec.json.encode(self) + b"\n")
