"""Cards that stop the game to say or ask something."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from crab_env.kit.i18n import _
from crab_env.kit.ui.colours import ACCENT, GOOD
from crab_env.kit.ui.widgets import (
    Box,
    Button,
    Column,
    Grow,
    Paragraph,
    Picture,
    Row,
    Scroll,
    Text,
    Widget,
    spring,
    theme,
)
from crab_env.kit.ui.widgets.theme import BODY, CREAM, HERO, SMALL, STRONG, TITLE, WASH, Style, Tone
from crab_env.play.app import App
from crab_env.play.screen import Dialog
from crab_env.play.sharing import copy_code
from crab_env.render.crabs import portrait
from crab_env.render.panels import words
from crab_env.replays.codes import Shared
from crab_env.sim import Game
from crab_env.sim.roles import ROLES

BIG: dict[str, Any] = {"tall": 34, "size": 13.5}  # a button at the foot of a card
PODIUM = 5  # crabs on the win card, each the oldest of its role


@dataclass(frozen=True)
class Option:
    """Something to choose on a card. Choosing it closes the card first."""

    key: str
    label: str
    choose: Callable[[], object] = lambda: None
    detail: str = ""


def big_button(
    key: str, label: str, press: Callable[[], object], tone: Tone = theme.QUIET
) -> Button:
    return Button(key, label, press, tone, **BIG)


def share_button(
    dialog: Dialog, shared: Callable[[], Shared], key: str = "share", **look: Any
) -> Button:
    """Copies a share code, and then says how that went."""

    def copy() -> None:
        trouble = copy_code(shared())
        dialog.said = {} if trouble else {key: _("✓ Copied")}
        if trouble:
            explain(dialog.app, _("There is no code"), trouble)

    label = dialog.said.get(key, _("Copy code"))
    return Button(key, label, copy, theme.QUIET, **{"wide": 92, **look})


def explain(app: App, title: str, reason: str) -> None:
    """Say why something was not done."""
    sentence = reason[:1].upper() + reason[1:].rstrip(".") + "."
    app.push(Question(app, title, sentence, [Option("close", _("Back"))]))


class Question(Dialog):
    """The first answer is the safe one: Enter gives it at first, and Escape does nothing more.

    `options` are listed in the card, one to a row, and `answers` along its foot.
    """

    def __init__(
        self,
        app: App,
        title: str,
        message: str,
        answers: Sequence[Option],
        options: Sequence[Option] = (),
    ) -> None:
        self.first_focus = answers[0].key
        super().__init__(app)
        self.title, self.message, self.answers, self.options = title, message, answers, options

    def content(self) -> Widget:
        buttons = [
            self._button(answer, theme.QUIET if number else theme.PRIMARY)
            for number, answer in enumerate(self.answers)
        ]
        body = Column(Paragraph(self.message), *map(self._row, self.options), gap=6)
        return Column(
            Text(self.title, TITLE),
            Scroll(body, "question"),
            Row(spring(), *reversed(buttons)),
            gap=12,
        )

    def _row(self, option: Option) -> Widget:
        about = Column(Text(option.label, STRONG), Paragraph(option.detail, SMALL), gap=0)
        button = Button(option.key, _("Choose"), partial(self._choose, option))
        return Box(Row(Grow(about), button), WASH, pad=(12, 6))

    def _button(self, answer: Option, tone: Tone) -> Button:
        return big_button(answer.key, answer.label, partial(self._choose, answer), tone)

    def _choose(self, option: Option) -> None:
        self.close()
        option.choose()


class WinCard(Dialog):
    """`best` is the quickest win of this kind of game, this one included, if it counts."""

    wide = 560
    first_focus = "close"

    def __init__(
        self,
        app: App,
        game: Game,
        best: int | None,
        copy_summary: Callable[[], bool],
        ways_on: Sequence[Button] = (),
        replay: Callable[[], Shared] | None = None,
    ) -> None:
        super().__init__(app)
        self.game, self.best, self._ways_on = game, best, ways_on
        self._replay = replay
        self._copy_summary, self._copied = copy_summary, False

    def content(self) -> Widget:
        game, ticks = self.game, self.game.won_at or 0
        title = _("Crab Tycoon!") if game.bank.tycoon else _("Goal reached!")
        oldest = [game.crew.of(role)[0] for role in ROLES if game.crew.count(role)]
        style = self.app.settings.style
        podium = [
            Column(
                Picture(partial(portrait, crab, style=style), 80, 72),
                Text(crab.name, SMALL, "center"),
                gap=0,
            )
            for crab in oldest[:PODIUM]
        ]
        time = Column(
            Text(words.duration(ticks), Style(44, weight=HERO.weight), "center"),
            self._verdict(ticks),
            gap=-6,
        )
        figures = {
            _("earned"): words.money(game.bank.earned),
            _("ingots sold"): f"{game.tally.ingots_sold:,}",
            _("crabs"): str(len(game.crew.crabs)),
            _("achievements"): str(len(game.achievements.won)),
        }
        copy = big_button("copy", _("✓ Copied") if self._copied else _("Copy summary"), self._copy)
        shares = [share_button(self, self._replay, **BIG)] if self._replay else []
        close = big_button("close", _("Carry on"), self.close, theme.PRIMARY)
        return Column(
            Text(f"🏆 {title}", HERO.inked(ACCENT), "center"),
            Row(spring(), *podium, spring(), gap=6),
            Box(time, CREAM, radius=12),
            Row(*(Grow(_figure(name, figure)) for name, figure in figures.items())),
            Row(*map(Grow, (copy, *shares, *self._ways_on, close))),
            gap=14,
        )

    def _verdict(self, ticks: int) -> Widget | None:
        if self.best is None:
            return None
        if ticks <= self.best:
            return Text(_("Your best time!"), STRONG.inked(GOOD), "center")
        return Text(_("Your best is {time}").format(time=words.duration(self.best)), BODY, "center")

    def _copy(self) -> None:
        self._copied = self._copy_summary()


def _figure(name: str, figure: str) -> Widget:
    return Column(Text(figure, TITLE, "center"), Text(name, SMALL, "center"), gap=-2)
