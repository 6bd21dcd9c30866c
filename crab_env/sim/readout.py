"""The buffers that a game's observation and action mask are written into."""

from __future__ import annotations

from array import array
from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

from crab_env.sim.maths import clamp

if TYPE_CHECKING:
    from crab_env.sim.game import Game
    from crab_env.sim.rules import Rules

MOST_FIGURES: Final = 1000  # room for the first look, which counts them


class _Watch:
    def __init__(self) -> None:
        self.game: Game | None = None
        self.logged = 0

    def sees_a_verb(self, game: Game) -> bool:
        """Whether this is another game than last time, or a verb has been taken in it since."""
        logged = len(game.log)
        seen = game is self.game and logged == self.logged
        self.game, self.logged = game, logged
        return not seen


class Readout:
    """The figures of games under one version of the rules, and a byte for each verb: 1 if allowed.

    Most of them are the same from one step to the next, and writing to a buffer is slow, so a
    readout remembers what it shows and writes only the changes.
    """

    def __init__(self, rules: Rules, size: int) -> None:
        self.rules = rules
        self.figures = array("f", bytes(4 * size))
        self.allowed = bytearray(len(rules.verbs))
        self.limit = 0  # the tick at which the game that is being shown ends
        self.describing = False
        self.scales: dict[str, float] = {}
        self._shown = [0.0] * size
        self._every_verb = list(range(len(rules.verbs)))
        self._fickle_verbs = [n for n, verb in enumerate(rules.verbs) if not verb.steady]
        self._was_allowed = [False] * len(rules.verbs)
        self._next: i64 = 0
        self._figures_watch = _Watch()
        self._verbs_watch = _Watch()

    def show_figures(self, game: Game, limit: int) -> None:
        self._next = 0
        self.limit = limit
        for show in self.rules.figures:
            show(game, self)
        if self._figures_watch.sees_a_verb(game):
            for show in self.rules.choices:
                show(game, self)

    def show_verbs(self, game: Game) -> None:
        verbs = self.rules.verbs
        changed = self._verbs_watch.sees_a_verb(game)
        for number in self._every_verb if changed else self._fickle_verbs:
            allowed = verbs[number].refusal(game) is None
            if allowed != self._was_allowed[number]:
                self.allowed[number] = self._was_allowed[number] = allowed

    def figure(self, name: str, value: float, scale: float, of: str = "") -> None:
        """Show the next figure, divided by its scale and kept within 0 and 1."""
        if value != self._shown[self._next]:
            self._shown[self._next] = value
            self.figures[self._next] = clamp(value / scale, 0.0, 1.0)
        self._next += 1
        if self.describing:
            self.scales[f"{name}:{of}" if of else name] = float(scale)

    def flag(self, name: str, value: bool, of: str = "") -> None:
        self.figure(name, 1.0 if value else 0.0, 1.0, of)


def scales(game: Game) -> dict[str, float]:
    """The scale of each figure under a game's rules, by name, in order."""
    readout = Readout(game.rules, MOST_FIGURES)
    readout.describing = True
    readout.show_figures(game, 0)
    return readout.scales
