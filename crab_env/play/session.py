"""Crabminer as a match: a game for each contestant, side by side on one clock."""

from collections.abc import Callable
from dataclasses import dataclass

from crab_env.kit.match import Agent, Contestant, Local, Match, RealTime, Recorded, Source
from crab_env.replays.recording import MOST_TICKS, Recording, advance_noting
from crab_env.sim import Game
from crab_env.sim.clock import TICKS_PER_MINUTE, TICKS_PER_SECOND
from crab_env.sim.verbs import WAIT


@dataclass
class Lane:
    """One contestant's game, which stands still from the tick `limit`."""

    game: Game
    limit: int
    minute_hashes: list[str] | None = None  # noted as it goes, if its replay will be wanted

    @property
    def over(self) -> bool:
        return self.game.clock.ticks >= self.limit


class Lanes(list[Lane]):
    """The `Simulation` of a match, with a lane for each seat. An input is a verb's name."""

    @property
    def ticks(self) -> int:
        return max(lane.game.clock.ticks for lane in self)

    @property
    def over(self) -> bool:
        return all(lane.over for lane in self)

    def take(self, seat: int, verb: str) -> bool:
        lane = self[seat]
        return lane.game.clock.ticks == self.ticks and lane.game.do(verb) is None

    def advance(self, ticks: int) -> None:
        stop = self.ticks + ticks
        for lane in self:
            left = min(stop, lane.limit) - lane.game.clock.ticks
            advance_noting(lane.game, left, lane.minute_hashes)


class Session:
    """A match as its first seat sees it. With no `source`, the person at the window plays."""

    bites = False  # whether the food web may reach into the game

    def __init__(self, game: Game, player: str = "", source: Source[str] | None = None) -> None:
        minutes = game.scenario.minutes
        self.lane = Lane(game, MOST_TICKS if minutes is None else round(minutes * TICKS_PER_MINUTE))
        self.player = player  # who plays, if not that person
        self.clock = RealTime(TICKS_PER_SECOND)
        self._lanes = Lanes([self.lane])
        self._person = Local[str]()
        self.match = Match(self._lanes, [Contestant(player, source or self._person)], self.clock)

    @property
    def game(self) -> Game:
        return self.lane.game

    @property
    def limit(self) -> int:
        return self.lane.limit

    @limit.setter
    def limit(self, ticks: int) -> None:
        self.lane.limit = ticks

    @property
    def over(self) -> bool:
        return self._lanes.over

    def add_rival(self, name: str, recording: Recording) -> Game:
        """Seat a recorded game, brought up to this one. Returns it, to be watched as it goes."""
        rival = recording.start()
        recording.play_on(rival, min(recording.ticks, self.game.clock.ticks))
        self._lanes.append(Lane(rival, min(recording.ticks, self.limit)))
        coming = Recorded(recording.inputs[len(rival.inputs()) :])
        self.match.contestants.append(Contestant(name, coming))
        return rival

    def act(self, name: str) -> None:
        """Take the person's verb at once, paused or not."""
        if not self.player:
            self._person.give(name)
            self.match.take_inputs()

    def update(self, dt: float) -> None:
        """Let real seconds pass, at the clock's speed."""
        self.match.update(dt)

    def run(self, seconds: float) -> None:
        """Let game seconds pass, paused or not."""
        self.advance(self.clock.ticks_in(seconds))

    def advance(self, ticks: int) -> None:
        self.match.advance(ticks)


class AgentSession(Session):
    """A game in which `choose` names a verb every `step_ticks`, as it would in the env.

    While it gives None the agent is still thinking, and the game waits.
    """

    def __init__(
        self, game: Game, player: str, choose: Callable[[], str | None], step_ticks: int
    ) -> None:
        super().__init__(game, player, Agent(self._verbs, step_ticks))
        self.choose = choose
        self.step_ticks = step_ticks

    def _verbs(self) -> list[str] | None:
        if (verb := self.choose()) is None:
            return None
        return [] if verb == WAIT.name else [verb]
