"""A round as everyone but its referee has it: the host's log, played again as it comes."""

from pathlib import Path
from typing import Any

import msgspec

from crab_env.kit.incremental import STRIDE
from crab_env.kit.match import Contestant, Match, Recorded, Unpaced
from crab_env.kit.net.game import LanGame
from crab_env.kit.net.messages import Desync, Start, Status, Ticks
from crab_env.kit.storage.outputs import write_output

REPORT_VERSION = 1


class Follower:
    def __init__(self, game: LanGame, start: Start) -> None:
        if start.seat is not None and start.seat >= len(start.names):
            raise ValueError("there is no such seat")
        self.game, self.start = game, start
        self.world = game.begin(start)
        # Until the host says how things stand, the seat may be a bot's.
        self.status = Status(held=[] if start.seat is None else [start.seat])
        self.known = 0  # the tick that the host has got to
        self.ended = False
        self.helped: set[int] = set()
        self.desyncs: list[Desync] = []  # anyone's
        self.diverged = False  # whether this copy is one of them
        self.kept: list[Path] = []
        self._log: list[tuple[int, int, Any]] = []
        self._sources = [Recorded[Any]([], 0) for _name in start.names]
        self.match = Match(self.world, list(map(Contestant, start.names, self._sources)), Unpaced())

    @property
    def seat(self) -> int | None:
        return self.start.seat

    @property
    def behind(self) -> bool:
        return self.world.ticks < self.known and not self.world.over

    def extend(self, news: Ticks) -> None:
        """Raises `ValueError` for what no honest host sends."""
        inputs = [(tick, seat, self.world.read(sent)) for tick, seat, sent in news.inputs]
        seats = len(self._sources)
        if news.until < self.known or any(
            seat >= seats or not self.known <= tick <= news.until for tick, seat, _given in inputs
        ):
            raise ValueError("the log is out of order")
        self._log += inputs
        self.known = news.until
        for seat, source in enumerate(self._sources):
            source.extend([(t, given) for t, whose, given in inputs if whose == seat], news.until)

    def stride(self, stop: int) -> None:
        """Play a little of what is known, and not past the tick `stop`."""
        self.match.advance(min(STRIDE, stop - self.world.ticks))

    def keep(self, folder: Path) -> None:
        """Write the replay and any report of a desync. Raises `BadInputError`."""
        world = self.world
        if self.diverged:  # so the replay is made from the host's log, and not from this copy
            again = Follower(self.game, self.start)
            again.extend(Ticks(self.known, self._log))
            again.match.advance(self.known)
            world = again.world
        files = world.replays(self.helped) if self.known else {}
        if self.desyncs:
            report = {"version": REPORT_VERSION, "start": self.start, "desyncs": self.desyncs}
            name = f"desync-{self.game.name}-{self.start.seed}-round-{self.start.round}.txt"
            files[name] = msgspec.json.format(msgspec.json.encode(report)) + b"\n"
        for name, contents in files.items():
            write_output(folder / name, contents)
        self.kept = [folder / name for name in files]
