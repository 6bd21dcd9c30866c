"""Cards over whatever is beneath them, which stop it to say or ask something."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

import pygame

from crab_env.kit.i18n import _
from crab_env.kit.ui.widgets import (
    Box,
    Button,
    Card,
    Column,
    Command,
    Fixed,
    Grow,
    Gui,
    Nav,
    Pane,
    Paragraph,
    Row,
    Scroll,
    Text,
    Widget,
    spring,
    theme,
)
from crab_env.kit.ui.widgets.theme import (
    DEEP,
    SMALL,
    STRONG,
    TITLE,
    WASH,
    Tone,
)
from crab_env.kit.window.app import App
from crab_env.kit.window.screen import Screen

DIALOG_MARGIN = 18  # units
VEIL_ALPHA = 150
BIG: dict[str, Any] = {"tall": 34, "size": 13.5}  # a button at the foot of a card


class Dialog(Screen):
    """Subclasses say what is on the card. Escape closes it."""

    opaque = False
    wide: float = 480
    tallest: float | None = None  # units
    first_focus = ""  # the key of the button that Enter presses when it opens

    def __init__(self, app: App) -> None:
        super().__init__(app, Gui([Pane(self._card, self._room, "center", every=1.0)]))
        self.app = app
        self._veil = pygame.Surface((0, 0))
        self.gui.focus = self.first_focus or None
        self.said: dict[str, str] = {}  # by a button's key, its label since it was pressed

    def content(self) -> Widget:
        raise NotImplementedError

    def close(self) -> None:
        self.app.pop()

    def perform(self, command: Command) -> None:
        if command is Nav.BACK:
            self.close()
        else:
            super().perform(command)

    def draw(self, surface: pygame.Surface) -> None:
        if self._veil.size != surface.size:
            self._veil = pygame.Surface(surface.size, pygame.SRCALPHA)
            self._veil.fill((*DEEP, VEIL_ALPHA))
        surface.blit(self._veil)
        super().draw(surface)

    def _card(self) -> Widget:
        return Fixed(Card(self.content(), pad=(26, 22), radius=16), self.wide)

    def _room(self) -> pygame.Rect:
        margin = round(2 * DIALOG_MARGIN * self.gui.scale)
        room = self.app.surface.get_rect().inflate(-margin, -margin)
        if self.tallest is None:
            return room
        return room.inflate(0, min(0, round(self.tallest * self.gui.scale) - room.height))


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


def as_sentence(reason: str) -> str:
    """An error's cause is written to follow a colon, and here it stands alone."""
    opened = reason[:1].upper() + reason[1:]
    return (
        opened if opened.endswith(tuple(".?!。？！")) else _("{sentence}.").format(sentence=opened)
    )


def explain(app: App, title: str, reason: str) -> None:
    """Say why something was not done."""
    app.push(Question(app, title, as_sentence(reason), [Option("close", _("Back"))]))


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
            Paragraph(self.title, TITLE),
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
