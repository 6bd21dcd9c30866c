"""The diagnosis of the game on screen, worked out a little each frame so that none is delayed."""

import math

from crab_env.diagnosis import Ledger, Preview, Reason, Tip, advise, advising, preview, read_ledger
from crab_env.kit.incremental import Computation, Incremental
from crab_env.sim import Game

SLICE = 0.001  # seconds of work a frame
EVERY = 1.0  # real seconds between two looks at a game in which nothing has been done
SOON = 0.2


def aim_of(tip: Tip) -> str:
    """The verb that a tip is about: its own, or the one that it is saving up for."""
    return tip.then[0] if tip.reason is Reason.SAVE else tip.verb


class Counsel:
    """The latest tip, ledger and previews. They are of one moment, so they agree."""

    def __init__(self, game: Game) -> None:
        self.tip: Tip = advise(game)
        self.ledger: Ledger = read_ledger(game)
        self.changed = False  # since whoever shows it last cleared this
        self._previews: dict[str, Preview] = {}
        self._wanted: dict[str, None] = {}  # verbs, in the order asked for
        self._work: Computation[None] | None = None
        self._game, self._age = game, 0.0
        self._looked_at = self._advised_at = _moment(game)

    def preview(self, verb: str) -> Preview | None:
        """None for the few frames that a first one takes."""
        self._wanted[verb] = None
        return self._previews.get(verb)

    def is_current(self, game: Game) -> bool:
        """Whether the tip knows of every verb that has been taken."""
        return game is self._game and len(game.log) == self._advised_at[1]

    def is_busy(self, game: Game) -> bool:
        return self._work is not None or self._due(game)

    def update(self, dt: float) -> None:
        self._age += dt

    def work(self, game: Game, seconds: float = SLICE) -> None:
        if self._work is None and self._due(game):
            self._work = Computation(self._looking(game))
        if self._work is not None:
            self._work.work(seconds)
            if self._work.done:
                self._work = None

    def settle(self, game: Game) -> None:
        """Bring it right up to date now, for a still picture."""
        self._work, self._age = None, EVERY
        self.work(game, math.inf)

    def _due(self, game: Game) -> bool:
        if not (self.is_current(game) and self._previews.keys() >= self._wanted.keys()):
            return True
        # Either what it saves for can now be had, or what it advises no longer can.
        overtaken = (self.tip.reason is Reason.SAVE) == (game.refusal(aim_of(self.tip)) is None)
        return self._age >= (SOON if overtaken else EVERY) and _moment(game) != self._looked_at

    def _looking(self, game: Game) -> Incremental[None]:
        twin, moment = game.clone(), _moment(game)
        verbs = list(self._wanted or self._previews)  # no page may have been drawn since the last
        self._looked_at, self._age, self._wanted = moment, 0.0, {}
        yield 0.0
        tip = yield from advising(twin)
        was_current = self.is_current(game)
        self.changed |= not was_current or tip[:2] != self.tip[:2]
        self.tip, self._game, self._advised_at = tip, game, moment
        yield 0.0
        self.ledger = read_ledger(twin)
        previews = {}
        for verb in verbs:
            yield 0.0
            if len(game.log) != moment[1]:  # the next tip is more pressing
                self._wanted |= dict.fromkeys(verbs)
                return
            previews[verb] = preview(twin, verb)
        self.changed |= not was_current or not self._previews.keys() >= previews.keys()
        self._previews = previews


def _moment(game: Game) -> tuple[int, int]:
    return game.clock.ticks, len(game.log)
