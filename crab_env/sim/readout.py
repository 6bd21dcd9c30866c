"""The buffers that a game's observation and action mask are written into."""

from __future__ import annotations

from array import array
from collections.abc import Callable
from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

from crab_env.sim.maths import clamp

if TYPE_CHECKING:
    from crab_env.sim.game import Game
    from crab_env.sim.rules import Rules

MOST_FIGURES: Final = 1000  # room for the first look, which counts them


class Section:
    """A run of figures. With a `revision`, it is shown again only when that number has changed."""

    def __init__(
        self, show: Callable[[Game, Readout], None], revision: Callable[[Game], int] | None = None
    ) -> None:
        self.show = show
        self.revision = revision


class Readout:
    """The figures of games under one version of the rules, and a byte for each verb: 1 if allowed.

    Most of them are the same from one step to the next, and writing to a buffer is slow, so a
    readout remembers what it shows and writes only the changes.
    """

    def __init__(self, rules: Rules, names: list[str] | None = None) -> None:
        """With no names it finds them out, in `scales`, as it shows a game."""
        size = MOST_FIGURES if names is None else len(names)
        self.rules = rules
        self.figures = array("f", bytes(4 * size))
        self.allowed = bytearray(len(rules.verbs))
        self.limit = 0  # the tick at which the game that is being shown ends
        self.describing = names is None
        self.scales: dict[str, float] = {}
        self._shown = [0.0] * size
        self._every_verb = list(range(len(rules.verbs)))
        self._fickle_verbs = [n for n, verb in enumerate(rules.verbs) if not verb.steady]
        self._was_allowed = [False] * len(rules.verbs)
        self._next: i64 = 0
        self._open_ended = [is_open_ended(rules, name) for name in names or [""] * size]
        # What it showed last.
        self._figures_of: Game | None = None
        self._revisions = [0] * len(rules.observation)
        self._ends = [0] * len(rules.observation)
        self._verbs_of: Game | None = None
        self._logged = 0

    def show_figures(self, game: Game, limit: int) -> None:
        self._next = 0
        self.limit = limit
        same_game, self._figures_of = game is self._figures_of, game
        for number, section in enumerate(self.rules.observation):
            revision_of = section.revision
            if revision_of is None:
                section.show(game, self)
                continue
            revision = revision_of(game)
            if same_game and revision == self._revisions[number]:
                self._next = self._ends[number]
            else:
                section.show(game, self)
                self._revisions[number], self._ends[number] = revision, self._next

    def show_verbs(self, game: Game) -> None:
        verbs = self.rules.verbs
        logged = len(game.log)
        changed = game is not self._verbs_of or logged != self._logged
        self._verbs_of, self._logged = game, logged
        for number in self._every_verb if changed else self._fickle_verbs:
            allowed = verbs[number].refusal(game) is None
            if allowed != self._was_allowed[number]:
                self.allowed[number] = self._was_allowed[number] = allowed

    def figure(self, name: str, value: float, scale: float, of: str = "") -> None:
        """Show the next figure, divided by its scale and kept within 0 and 1."""
        if value != self._shown[self._next]:
            self._shown[self._next] = value
            if value > 0.0 and self._open_ended[self._next]:
                scale += value
            self.figures[self._next] = clamp(value / scale, 0.0, 1.0)
        self._next += 1
        if self.describing:
            self.scales[f"{name}:{of}" if of else name] = float(scale)

    def flag(self, name: str, value: bool, of: str = "") -> None:
        self.figure(name, 1.0 if value else 0.0, 1.0, of)


def is_open_ended(rules: Rules, name: str) -> bool:
    return name.partition(":")[0] in rules.open_ended


def scales(game: Game) -> dict[str, float]:
    """The scale of each figure under a game's rules, by name, in order."""
    readout = Readout(game.rules)
    readout.show_figures(game, 0)
    return readout.scales
