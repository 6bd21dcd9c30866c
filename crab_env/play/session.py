"""A game as the window runs it: real seconds go in, and whole ticks come out."""

from collections.abc import Callable

from crab_env.replays.recording import MOST_TICKS
from crab_env.sim import Game
from crab_env.sim.clock import TICKS_PER_MINUTE, TICKS_PER_SECOND


class Session:
    """A game that the person at the window plays."""

    player = ""  # who plays, if not that person
    bites = False  # whether the food web may reach into the game

    def __init__(self, game: Game) -> None:
        self.game = game
        minutes = game.scenario.minutes
        self.limit = MOST_TICKS if minutes is None else round(minutes * TICKS_PER_MINUTE)
        self._owed = 0.0  # a fraction of a tick

    @property
    def over(self) -> bool:
        return self.game.clock.ticks >= self.limit

    def act(self, name: str) -> None:
        if not self.player:
            self.game.do(name)

    def run(self, seconds: float) -> None:
        """Let game seconds pass."""
        ticks, self._owed = divmod(self._owed + seconds * TICKS_PER_SECOND, 1)
        self.advance(max(0, min(int(ticks), self.limit - self.game.clock.ticks)))

    def advance(self, ticks: int) -> None:
        self.game.advance(ticks)


class AgentSession(Session):
    """A game in which `choose` names a verb every `step_ticks`, as it would in the env.

    While it gives None the agent is still thinking, and the game waits.
    """

    def __init__(
        self, game: Game, player: str, choose: Callable[[], str | None], step_ticks: int
    ) -> None:
        super().__init__(game)
        self.player = player
        self.choose = choose
        self.step_ticks = step_ticks

    def advance(self, ticks: int) -> None:
        while ticks > 0:
            into_step = self.game.clock.ticks % self.step_ticks
            if into_step == 0:
                if (verb := self.choose()) is None:
                    return
                self.game.do(verb)
            run = min(ticks, self.step_ticks - into_step)
            self.game.advance(run)
            ticks -= run
