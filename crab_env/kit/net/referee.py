"""A round on the host: it runs the clock, waits for players, and gives idle seats to a bot."""

import math
from collections import deque
from collections.abc import Iterator, Mapping
from typing import Any

from crab_env.kit.match import FOREVER, Contestant, Match, RealTime, Source, Turn, Unpaced
from crab_env.kit.net import limits
from crab_env.kit.net.game import LanGame, World
from crab_env.kit.net.messages import DroppedError, Play, Reason, Start, Status, Ticks

COUNTDOWN = 3.0  # seconds
FORGIVEN = 0.1  # seconds of patience that come back with each second of play
PROBATION = 0.5  # seconds of patience that a player needs, to be given their seat back
NEAR = 4  # game seconds behind, at which an agent has caught up
INPUTS_A_MESSAGE = 1000
UNPACED = Unpaced(120)


class Remote:
    """A seat's player, as a source. Each input is taken at the first tick after it arrives."""

    def __init__(self, world: World, seat: int, patience: float) -> None:
        self._world, self._seat = world, seat
        self.waiting: deque[Any] = deque()
        self.until = 0  # the tick at which they must be heard from again
        self.lead = 0  # ticks that the round may run past that
        self.patience = patience  # seconds for which they may yet hold the others up
        self.awaited_for = 0.0

    def poll(self, tick: int) -> Turn[Any] | None:
        if tick >= self.until + self.lead:
            return None
        waiting = self.waiting
        ready = waiting and (not self.lead or self._world.ready(self._seat, waiting[0]))
        inputs = [waiting.popleft()] if ready else []
        return Turn(inputs, tick + 1 if waiting else self.until + self.lead)


class Referee:
    """At speed 0 it waits for every step of every agent, and for nothing else."""

    def __init__(
        self, game: LanGame, start: Start, bots: Mapping[int, str], speed: int, think: float
    ) -> None:
        self.game, self.start = game, start
        self.world = world = game.begin(start)
        self.clock = RealTime(game.ticks_per_second, speed)
        self.helped: set[int] = set()
        self.hashes: dict[int, str] = {}  # by tick
        self._think = think
        self._most_patience = max(limits.PATIENCE_SECONDS, 2 * think)
        # Twice as much at first, since an agent has itself to set up.
        self._remotes = {
            seat: Remote(world, seat, 2 * self._most_patience)
            for seat in range(len(start.names))
            if seat not in bots
        }
        sources: dict[int, Source[Any]] = {s: world.player(bot, s) for s, bot in bots.items()}
        sources |= self._remotes
        contestants = [Contestant(name, sources[seat]) for seat, name in enumerate(start.names)]
        self.match = Match(world, contestants, self.clock if speed else UNPACED)
        self._countdown = COUNTDOWN if speed else 0.0
        self._hashed_at = 0

    def receive(self, play: Play) -> None:
        remote = self._remotes[play.seat]
        inputs = [self.world.read(sent) for sent in play.inputs]
        behind = self.world.ticks - play.tick
        if behind < 0:
            raise DroppedError(Reason.MALFORMED)
        if self._is_held(play.seat):
            near = remote.lead or NEAR * self.game.ticks_per_second
            if behind > near or remote.patience < PROBATION:
                return
            self.match.contestants[play.seat].source = remote
        remote.until = FOREVER if self.world.done(play.seat) else play.until
        remote.waiting += inputs
        if len(remote.waiting) > limits.MOST_INPUTS_WAITING:
            raise DroppedError(Reason.FLOODING)

    def hold(self, seat: int) -> None:
        """A bot plays this seat until its player has caught up."""
        if self.world.done(seat):
            self._remotes[seat].until = FOREVER
        elif not self._is_held(seat):
            self._remotes[seat].waiting.clear()
            self.match.contestants[seat].source = self.world.player(self.game.stand_in, seat)
            self.helped.add(seat)

    def _is_held(self, seat: int) -> bool:
        return self.match.contestants[seat].source is not self._remotes[seat]

    def update(self, seconds: float) -> list[Ticks]:
        """Let real seconds pass. Returns what everyone must be told."""
        self._countdown = max(0.0, self._countdown - seconds)
        if self._countdown or self.clock.paused:
            return []
        match, world, clock = self.match, self.world, self.clock
        for seat, remote in self._remotes.items():
            remote.lead = round(limits.LEAD_SECONDS * clock.ticks_per_second * clock.speed)
            self._wait_for(seat, seconds if seat in match.awaited else 0.0)
        before, logged = world.ticks, len(match.log)
        match.update(seconds)
        if world.ticks == before:
            return []
        self._forgive((world.ticks - before) / clock.ticks_per_second)
        news = list(self.log(logged))
        if world.ticks - self._hashed_at >= self.game.hash_ticks:
            news[-1].hash = self.hash()
        return news

    def _wait_for(self, seat: int, seconds: float) -> None:
        remote = self._remotes[seat]
        remote.awaited_for = remote.awaited_for + seconds if seconds else 0.0
        remote.patience -= seconds
        if seconds and remote.patience <= 0:
            remote.patience = 0.0
            self.hold(seat)

    def _forgive(self, game_seconds: float) -> None:
        """Patience comes back slowly, so many short delays cost a seat as one long one does."""
        speed = self.clock.speed
        earned = FORGIVEN * game_seconds / speed if speed else max(self._think, game_seconds)
        for remote in self._remotes.values():
            remote.patience = min(self._most_patience, remote.patience + earned)
            remote.awaited_for = 0.0

    def hash(self) -> str:
        self._hashed_at = self.world.ticks
        self.hashes[self._hashed_at] = self.world.state_hash()
        return self.hashes[self._hashed_at]

    def log(self, first: int = 0) -> Iterator[Ticks]:
        """From an input on, up to the present tick."""
        log = self.match.log
        while first + INPUTS_A_MESSAGE < len(log):
            following = first + INPUTS_A_MESSAGE
            yield Ticks(log[following][0], log[first:following])
            first = following
        yield Ticks(self.world.ticks, log[first:])

    def status(self) -> Status:
        remotes = self._remotes.items()
        return Status(
            self.clock.speed,
            self.clock.paused,
            math.ceil(self._countdown),
            [seat for seat, remote in remotes if remote.awaited_for >= limits.STALL_SECONDS],
            [seat for seat in self._remotes if self._is_held(seat)],
        )
