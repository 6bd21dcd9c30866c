"""Watching agents or a replay, at one to four times the speed."""

from functools import partial
from typing import Final

import pygame

from crab_env.kit.i18n import _
from crab_env.kit.match import Match, RealTime
from crab_env.kit.ui.widgets import (
    Button,
    Card,
    Column,
    Command,
    Fixed,
    Paragraph,
    Row,
    Slider,
    Widget,
    theme,
)
from crab_env.routing.match import Input, Round
from crab_env.routing.play.commands import MenuCommand
from crab_env.routing.play.navigator import Navigator
from crab_env.routing.play.playback import SPEEDS, playback, real_time
from crab_env.routing.play.round_screen import RoundScreen
from crab_env.routing.render import words
from crab_env.routing.render.frame import SIDE
from crab_env.routing.replays import Replay
from crab_env.routing.series import Teams, teams_of

STEPS: Final[dict[Command, int]] = {MenuCommand.PREVIOUS_TAB: -1, MenuCommand.NEXT_TAB: 1}


class Watching(RoundScreen):
    def __init__(
        self, navigator: Navigator, played: Round, match: Match[Input], teams: Teams = ()
    ) -> None:
        super().__init__(navigator, played, match, (), teams)
        self.clock: RealTime = real_time()
        match.clock = self.clock

    def controls(self) -> Widget:
        clock = self.clock

        def button(key: str, label: str, press: partial[None], lit: bool) -> Widget:
            return Button(key, label, press, theme.DARK_CHOSEN if lit else theme.DARK, wide=36)

        speeds = [
            button(f"speed:{n}", f"{n}×", partial(self._run_at, n), n == clock.speed)
            for n in SPEEDS
        ]
        pause = button("pause", "II", partial(self.perform, MenuCommand.PAUSE), clock.paused)
        return Row(pause, *speeds, Button("menu", _("Back"), self.open_menu, theme.DARK), gap=4)

    def _run_at(self, speed: int) -> None:
        self.clock.speed, self.clock.paused = speed, False

    def perform(self, command: Command) -> None:
        if command is MenuCommand.PAUSE:
            self.clock.paused = not self.clock.paused
        elif command in STEPS:
            self._run_at(min(max(SPEEDS[0], self.clock.speed + STEPS[command]), SPEEDS[-1]))
        else:
            super().perform(command)
        self.gui.invalidate()

    def intercept(self, event: pygame.Event) -> bool:
        if event.type == pygame.KEYDOWN and (speed := event.key - pygame.K_0) in SPEEDS:
            self._run_at(speed)
            self.gui.invalidate()
        return False


class ReplayScreen(Watching):
    def __init__(self, navigator: Navigator, replay: Replay) -> None:
        played, match = playback(replay)
        super().__init__(navigator, played, match, teams_of(played.board.seats, replay.teams))
        self.replay = replay
        self.frame.subtitle = lambda: _("Replay")

    def footer(self) -> Widget:
        ticks, length = self.played.ticks, self.replay.ticks
        place = _("{time} of {length}").format(time=words.clock(ticks), length=words.clock(length))
        slider = Slider("seek", ticks / max(1, length), self._seek)
        return Fixed(Card(Column(Paragraph(place, theme.STRONG, "center"), slider, gap=2)), SIDE)

    def has_ended(self) -> bool:
        return self.played.ticks == self.replay.ticks

    def _seek(self, share: float) -> None:
        self.played, self.match = playback(self.replay)
        self.match.clock = self.clock
        self.match.advance(round(share * self.replay.ticks))
        self.frame.show(self.played.board)
        self.frame.call = ""

    def finish(self) -> None:
        super().finish()
        with self.navigator.lifetime() as life:
            life.add({"replays": 1})
