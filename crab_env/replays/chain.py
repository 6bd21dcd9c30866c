"""Checkpoints: hashes that chain a game's inputs into its states, a minute at a time."""

import hashlib
from bisect import bisect_left

import msgspec

from crab_env.replays.recording import Recording
from crab_env.scenarios.loading import load_scenario, scenario_table
from crab_env.sim import Career, Game
from crab_env.sim.clock import TICKS_PER_MINUTE

CHECKPOINT_TICKS = TICKS_PER_MINUTE
# A checkpoint only says where a replay went wrong, so it can be short. The seal says whether.
CHECKPOINT_DIGITS = 4
SEAL_DIGITS = 20


def checkpoint_ticks(recording: Recording) -> range:
    """Every whole minute before the end. Each is taken before the inputs at its tick."""
    return range(CHECKPOINT_TICKS, recording.ticks, CHECKPOINT_TICKS)


class Chain:
    """Each link hashes the link before it, the inputs since then and the state they led to."""

    def __init__(self, recording: Recording, player: str, assisted: bool) -> None:
        self._inputs = recording.inputs
        self._linked = 0  # inputs
        self._tick = 0
        self._link = ""
        # Both go through their readers, so that 3 and 3.0 hash alike.
        scenario = scenario_table(load_scenario(recording.scenario))
        career = msgspec.convert(msgspec.to_builtins(recording.career), Career)
        self._add(recording.rules, recording.seed, scenario, career, player, assisted)

    def checkpoint(self, state_hash: str) -> str:
        """The next minute's checkpoint."""
        self._tick += CHECKPOINT_TICKS
        first = self._linked
        self._linked = bisect_left(self._inputs, (self._tick, ""))
        return self._add(self._inputs[first : self._linked], state_hash)[:CHECKPOINT_DIGITS]

    def seal(self, game: Game) -> str:
        """The last link, for the game at its end."""
        return self._add(self._inputs[self._linked :], game.state_hash())[:SEAL_DIGITS]

    def _add(self, *things: object) -> str:
        spelt = msgspec.json.encode([self._link, *things], order="sorted")
        self._link = hashlib.sha256(spelt).hexdigest()
        return self._link


def advance_noting(game: Game, ticks: int, minute_hashes: list[str]) -> None:
    """Advance a game, noting its state at each whole minute: its replay then costs nothing."""
    while ticks > 0:
        run = min(ticks, CHECKPOINT_TICKS - game.clock.ticks % CHECKPOINT_TICKS)
        game.advance(run)
        ticks -= run
        if game.clock.ticks % CHECKPOINT_TICKS == 0:
            minute_hashes.append(game.state_hash())
