"""The match itself: a tick runs only when every contestant's inputs for it are known."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic, Protocol, TypeVar

from crab_env.kit.match.clocks import Clock
from crab_env.kit.match.sources import FOREVER, Input, Source, Turn

Input_contra = TypeVar("Input_contra", contravariant=True)


class Simulation(Protocol[Input_contra]):
    """What a game's adapter gives a match. The seats may share a world, or have one each."""

    @property
    def ticks(self) -> int: ...

    @property
    def over(self) -> bool: ...

    def take(self, seat: int, given: Input_contra, /) -> bool:
        """Take a seat's input, and say whether the rules allowed it."""

    def advance(self, ticks: int, /) -> None:
        """Run that many ticks, or as far as the end."""


@dataclass
class Contestant(Generic[Input]):
    """Give one another `source` at any moment, and that takes over the seat."""

    name: str
    source: Source[Input]


class Match(Generic[Input]):
    """A contestant's seat is their place in `contestants`."""

    def __init__(
        self, simulation: Simulation[Input], contestants: Sequence[Contestant[Input]], clock: Clock
    ) -> None:
        self.simulation = simulation
        self.contestants = list(contestants)
        self.clock = clock
        self.log: list[tuple[int, int, Input]] = []  # the tick, seat and input of all that counted
        self.awaited: list[int] = []  # the seats that held up the last tick that was tried
        self._turns: dict[int, Turn[Input]] = {}  # by seat, held until all are in

    def update(self, seconds: float) -> None:
        """Let real seconds pass."""
        self.advance(self.clock.ticks_due(seconds))

    def advance(self, ticks: int) -> None:
        """Run that many ticks whatever the clock says, unless it ends or someone is awaited."""
        simulation = self.simulation
        stop = simulation.ticks + ticks
        while simulation.ticks < stop and not simulation.over:
            quiet_until = self.take_inputs()
            if self.awaited:
                break
            simulation.advance(min(stop, quiet_until) - simulation.ticks)

    def take_inputs(self) -> int:
        """Take this tick's inputs, and let no time pass. Returns the tick that may be run to.

        All choose before any input is taken, and seats go in order, so it makes no difference
        whose arrived first.
        """
        tick, seats = self.simulation.ticks, range(len(self.contestants))
        for seat in seats:
            if seat not in self._turns and (turn := self.contestants[seat].source.poll(tick)):
                self._turns[seat] = turn
        self.awaited = [seat for seat in seats if seat not in self._turns]
        if self.awaited:
            return tick
        turns, self._turns = self._turns, {}
        for seat in seats:
            for given in turns[seat].inputs:
                if self.simulation.take(seat, given):
                    self.log.append((tick, seat, given))
        return min((turn.quiet_until for turn in turns.values()), default=FOREVER)

    def inputs_of(self, seat: int) -> list[tuple[int, Input]]:
        """A seat's part of the log, as `Recorded` takes it."""
        return [(tick, given) for tick, whose, given in self.log if whose == seat]
