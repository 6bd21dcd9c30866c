"""A round that a host runs. Moves go to the host, and show when its log brings them back."""

from functools import partial
from typing import Final

import pygame

from crab_env.kit.i18n import _
from crab_env.kit.lobby import notices
from crab_env.kit.lobby.party import Party
from crab_env.kit.net.follower import Follower
from crab_env.kit.ui.widgets import Button, Widget, theme
from crab_env.kit.window.dialogs import Option, big_button
from crab_env.routing.lan import Versus
from crab_env.routing.play.cursor import Person
from crab_env.routing.play.navigator import Navigator
from crab_env.routing.play.round_screen import RoundScreen
from crab_env.routing.play.versus.cards import Result
from crab_env.routing.play.versus.tally import count_round
from crab_env.routing.render import words

ROUND_TRIP: Final = 2  # ticks that a move is expected to take
STALE: Final = 90  # ticks; after a leap of this much, what happened is no longer news


class LanRound(RoundScreen):
    def __init__(self, navigator: Navigator, party: Party, round: Follower, played: Versus) -> None:
        self.party, self.round, self.versus = party, round, played
        people = [] if round.seat is None else [Person(round.seat, played.board, ROUND_TRIP)]
        series = played.before
        super().__init__(navigator, played, round.match, people, series.teams)
        self.frame.wins, self.frame.subtitle = (
            series.wins,
            partial(words.series_round, len(series.results) + 1, series.best_of),
        )
        self.gui.panes.append(notices.pane(party, round, self._under_beach))
        self._ticks = 0
        self._announced = False  # whether its end has been

    def _under_beach(self) -> pygame.Rect:
        grid = self.beach.grid.rect
        return grid.move_to(height=self.app.surface.height - grid.top - round(4 * self.gui.scale))

    def controls(self) -> Widget:
        return Button("menu", _("💬 Lobby"), self.open_menu, theme.DARK)

    def open_menu(self) -> None:
        self.party.open_lobby()

    def run(self, dt: float) -> float:
        client, round, board = self.party.client, self.round, self.played.board
        status = round.status
        if not self._announced:
            self.count_down(0 if round.ended else status.countdown)
        for person in self.people if not status.countdown else ():
            for move in person.poll(board.ticks).inputs:
                client.give(move)
        if board.ticks - self._ticks > STALE:
            board.listen().clear()
        self._ticks = board.ticks
        if round.ended and not board.over and not self._announced:
            self._announced, self.frame.call = True, ""
            self.open_menu()
        still = round.ended or status.countdown or status.awaited or client.host_is_silent
        return 0 if still else status.speed or 1

    def finish(self) -> None:
        round, series = self.round, self.versus.after()
        replay = self.versus.replay(round.helped)
        own = [person.seat for person in self.people if person.seat not in round.helped]
        count_round(self.navigator, replay, own, f"lan-{replay.seal}")
        first = series.results[-1]
        won = first is not None and round.seat in series.teams[first]
        self.app.sound.play("won" if won or not self.people else "lost")
        self.frame.wins, self.frame.call = series.wins, ""
        self._announced = True
        self.gui.invalidate()
        onward = Option("lobby", _("To the lobby"), self._to_lobby)
        self.app.push(_Result(self.navigator, replay, series, onward))

    def _to_lobby(self) -> None:
        self.app.pop()
        self.open_menu()


class _Result(Result):
    """Going home would leave the game, so that is done from the lobby."""

    def close(self) -> None:
        self.app.pop()

    def way_out(self) -> Widget:
        return big_button("close", _("Look around"), self.close)
