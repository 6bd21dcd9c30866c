"""A joined game in the window. It goes on whatever screen is on top, and brings up each round."""

import time
from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Protocol

from crab_env.kit.errors import BadInputError
from crab_env.kit.i18n import _, translated
from crab_env.kit.net import messages as m
from crab_env.kit.net.client import Client
from crab_env.kit.net.follower import Follower
from crab_env.kit.net.game import LanGame
from crab_env.kit.net.hosting import Hosting
from crab_env.kit.net.reasons import in_words
from crab_env.kit.ui.widgets import Widget
from crab_env.kit.window.app import App
from crab_env.kit.window.dialogs import Option, Question, explain
from crab_env.kit.window.screen import Screen

CHAT_SECONDS = 8.0  # that a line stays over a round


@dataclass(frozen=True)
class Dial:
    """One thing that the host may choose. Each choice has a label, and the setup that it makes."""

    key: str
    title: str
    choices: Sequence[tuple[str, m.Setup]]
    chosen: int


@dataclass(frozen=True)
class Bot:
    """An agent that the host may seat."""

    agent: str
    name: str
    about: str


class Side(Protocol):
    """What a game supplies to the lobby."""

    app: App

    @property
    def game(self) -> LanGame: ...

    def usual_setup(self) -> m.Setup: ...

    def bots(self) -> list[Bot]: ...

    def dials(self, setup: m.Setup, seats: int, /) -> list[Dial]: ...

    def preview(self, lobby: m.Lobby, seats: int, /) -> Widget: ...

    def badge(self, seat: int, lobby: m.Lobby, seats: int, /) -> Widget:
        """What marks a seat in the round, and how it stands in a series."""

    def round_screen(self, party: "Party", round: Follower, /) -> Screen: ...

    def go_home(self) -> None:
        """Leave every screen for the game's own first one."""


class Party:
    """A `Service`. It ends when none of its screens is left."""

    def __init__(
        self,
        side: Side,
        client: Client,
        hosting: Hosting | None,
        lobby_screen: Callable[["Party"], Screen],
    ) -> None:
        self.side, self.app, self.client, self.hosting = side, side.app, client, hosting
        self._lobby_screen = lobby_screen
        self._lobby: Screen | None = None
        self._round: Follower | None = None
        self._round_screen: Screen | None = None
        self._heard: deque[tuple[float, m.Said]] = deque(maxlen=2)
        self._status = m.Status()
        client.on_news = self._hear
        self.app.services.append(self)
        self.open_lobby()

    @property
    def has_round(self) -> bool:
        return self._round_screen is not None

    def open_lobby(self) -> None:
        if self._lobby not in self.app.screens:
            self._lobby = self._lobby_screen(self)
            self.app.push(self._lobby)

    def as_host(self, action: Callable[..., object], *arguments: object) -> None:
        """Call a method of `Room`, or say why not."""
        try:
            if self.hosting is not None:
                self.hosting.do(action, *arguments)
        except BadInputError as error:
            explain(self.app, _("That cannot be done"), translated(error))

    def fresh_chat(self) -> list[m.Said]:
        return [said for at, said in self._heard if time.monotonic() - at < CHAT_SECONDS]

    def leave(self) -> None:
        screens = self.app.screens
        if self._round_screen is not None or screens[0] is self._lobby:
            self.side.go_home()
        while self._lobby in screens:
            self.app.pop()

    # What the loop calls.

    @property
    def busy(self) -> bool:
        return self.client.playing

    def update(self, dt: float) -> None:
        client, screens = self.client, self.app.screens
        if self._lobby not in screens and self._round_screen not in screens:
            self.app.services.remove(self)
            self.close()
        elif client.ended is None:
            client.update()
            if client.round is not self._round and client.round is not None:
                self._round = client.round
                self._round_screen = self.side.round_screen(self, client.round)
                self.app.replace(self._round_screen)
            if client.ended is not None:
                self._say_why(client.ended)

    def close(self) -> None:
        self.client.close()
        hosting, self.hosting = self.hosting, None
        if hosting is not None:
            hosting.close()

    def _say_why(self, reason: m.Reason) -> None:
        """A round stays on screen, to be looked at."""
        words = translated(in_words(reason))
        try:
            self.close()
        except BadInputError as error:  # a bot's fault, which stopped the room
            words = translated(error)
        answers = [Option("close", _("Look around")), Option("leave", _("Leave"), self.leave)]
        if self._round_screen is None:
            self.leave()
            answers = [Option("close", _("Back"))]
        self.app.push(Question(self.app, _("The game has ended"), words, answers))

    def _hear(self, message: m.FromHost) -> None:
        if isinstance(message, m.Ticks) or message == self._status:
            return
        if isinstance(message, m.Status):
            self._status = message
        elif isinstance(message, m.Start):
            self._heard.clear()
        elif isinstance(message, m.Said):
            self._heard.append((time.monotonic(), message))
        for screen in self.app.screens:
            screen.gui.invalidate()
