"""A round on screen, whoever is playing it: people here or elsewhere, bots, or a recording."""

from collections.abc import Sequence
from typing import Final

import pygame

from crab_env.kit.i18n import _
from crab_env.kit.match import Match, RealTime
from crab_env.kit.ui.widgets import Button, Command, Nav, Widget, theme
from crab_env.kit.window.devices import Device
from crab_env.kit.window.keymap import Keymap
from crab_env.routing.match import Input, Round
from crab_env.routing.play.beach_screen import BeachScreen
from crab_env.routing.play.commands import BeachCommand, MenuCommand
from crab_env.routing.play.cursor import Person
from crab_env.routing.play.legend import legend
from crab_env.routing.play.navigator import Navigator
from crab_env.routing.play.sound import play_cues
from crab_env.routing.render import words
from crab_env.routing.render.beach import Cursor
from crab_env.routing.render.frame import RoundFrame
from crab_env.routing.series import Teams
from crab_env.routing.sim.events import Event
from crab_env.routing.sim.pieces import GOLDEN
from crab_env.routing.sim.terrain import HEADINGS

LINGER: Final = 1.4  # seconds that the last tick stays in view


class RoundScreen(BeachScreen):
    """`people` are the seats that are played here; with none, it is a spectator's screen.

    A subclass says what `open_menu` and `finish` do, and may `run` the match another way.
    """

    def __init__(
        self,
        navigator: Navigator,
        played: Round,
        match: Match[Input],
        people: Sequence[Person] = (),
        teams: Teams = (),
    ) -> None:
        names = [contestant.name for contestant in match.contestants]
        self.frame = RoundFrame(played.board, names, teams, navigator.settings.look)
        super().__init__(navigator, self.frame.beach, self.frame.gui)
        self.played, self.match, self.people = played, match, list(people)
        self.frame.controls, self.frame.footer = self.controls, self.footer
        self._since_over = 0.0
        self._surging = played.board.in_surge()

    def open_menu(self) -> None:
        """Escape, Start or the button. By default it leads back to the screen beneath."""
        if self.app.screens[0] is self:
            self.navigator.home()
        else:
            self.app.pop()

    def finish(self) -> None:
        """Called once, a moment after the round is over. By default it names the winner."""
        board, frame = self.played.board, self.frame
        if board.over and board.outcome is None:
            frame.call = words.verdict(board.scores, frame.teams, frame.names)

    def run(self, dt: float) -> float:
        """Let time pass in the match, and say how fast it is running: 0 if it stands still."""
        self.match.update(dt)
        clock = self.match.clock
        speed = clock.speed * (not clock.paused) if isinstance(clock, RealTime) else 1
        return 0 if self.match.awaited else speed

    def has_ended(self) -> bool:
        return self.played.over

    def count_down(self, count: int) -> None:
        """Call out the start, with each castle named meanwhile, and the end."""
        frame = self.frame
        call = _("Time!") if self.played.over else str(count or "")
        if call != frame.call:
            self.app.sound.play("beep" if count else "whistle")
        frame.call = call
        seats = range(len(frame.names)) if count else ()
        self.beach.tags = {seat: words.seat_name(frame.names, seat) for seat in seats}

    def controls(self) -> Widget:
        return Button("menu", _("Menu"), self.open_menu, theme.DARK)

    def footer(self) -> Widget | None:
        seats = [(cursor.seat, self._devices_of(cursor.seat)) for cursor in self.cursors]
        return legend(seats, self.keymap, self.settings.look)

    def _devices_of(self, seat: int) -> list[Device]:
        pairs = ((device, self.cursor_of(device)) for device in self.devices())
        return [device for device, cursor in pairs if cursor and cursor.seat == seat]

    @property
    def keymap(self) -> Keymap:
        return super().keymap if self.people else self.app.keymap

    def perform(self, command: Command) -> None:
        if command in (BeachCommand.MENU, MenuCommand.MENU, Nav.BACK):
            self.open_menu()
        else:
            super().perform(command)

    def fit(self, size: tuple[int, int], scale: float) -> None:
        self.frame.fit(size, scale)

    def draw(self, surface: pygame.Surface) -> None:
        self.frame.draw(surface)

    def update(self, dt: float) -> None:
        self.cursors = [person.cursor for person in self.people]
        self.update_cursors(dt)
        self.beach.planned = [
            Cursor(person.seat, x, y, HEADINGS.index(verb))
            for person in self.people
            for x, y, verb in person.waiting
            if verb in HEADINGS
        ]
        speed = self.run(dt)
        self._hear(self.frame.update(dt, speed), running=bool(speed or self.match.awaited))
        before = self._since_over
        self._since_over = before + dt if self.has_ended() else 0
        if before <= LINGER < self._since_over:
            self.finish()

    def _hear(self, events: list[Event], running: bool) -> None:
        board, sound = self.played.board, self.app.sound
        play_cues(sound, events, [person.seat for person in self.people] or range(board.seats))
        if board.in_surge() and not self._surging:
            sound.play("wave")
        self._surging = board.in_surge()
        tune = "hurried_calypso" if self._surging else "calypso"
        sound.loop(tune if running and self.settings.music and not self.has_ended() else None)
        for event in events if self.settings.rumble else ():
            if event.kind == "raid" or (event.kind, event.value) == ("banked", GOLDEN):
                for device in self._devices_of(event.seat):
                    self.app.devices.rumble(device, 0.9 if event.kind == "raid" else 0.35, 0.3)

    def cover(self) -> None:
        super().cover()
        self.app.sound.loop(None)

    def leave(self) -> None:
        super().leave()
        self.app.sound.loop(None)
