"""The cards over a round: its pause, and its result."""

from collections.abc import Callable
from functools import partial
from typing import Final

from crab_env.kit import i18n
from crab_env.kit.i18n import _
from crab_env.kit.ui.colours import ACCENT, BRASS, lighter
from crab_env.kit.ui.widgets import (
    Box,
    Column,
    Command,
    Fixed,
    Nav,
    Paragraph,
    Row,
    Tall,
    Text,
    Widget,
    grid,
    spring,
    theme,
)
from crab_env.kit.ui.widgets.theme import BODY, HERO, SMALL, STRONG, TITLE
from crab_env.kit.window.dialogs import BIG, Dialog, Option, Question, big_button
from crab_env.kit.window.sharing import code_button
from crab_env.routing.play.commands import MenuCommand
from crab_env.routing.play.navigator import Navigator
from crab_env.routing.render import words
from crab_env.routing.render.art import badges, building
from crab_env.routing.render.pictures import icon
from crab_env.routing.replays import Replay
from crab_env.routing.series import Series, leader, team_scores
from crab_env.routing.sim.crabs import TIERS

# Units.
PODIUM: Final = 56  # that the first place stands above nothing
PLACE: Final = 104  # across, for each seat


class Pause(Dialog):
    wide = 400
    first_focus = "close"

    def __init__(
        self, navigator: Navigator, replay: Callable[[], Replay], give_up: Callable[[], None]
    ) -> None:
        super().__init__(navigator.app)
        self.navigator, self._replay, self._give_up = navigator, replay, give_up

    def perform(self, command: Command) -> None:
        super().perform(Nav.BACK if command is MenuCommand.MENU else command)

    def content(self) -> Widget:
        navigator = self.navigator
        others = [
            big_button("help", _("How to play"), navigator.open_help),
            big_button("settings", _("Settings"), navigator.open_settings),
            code_button(self, lambda: self._replay().code(), copied=navigator.shared, **BIG),
            big_button("give up", _("Give up"), self._ask),
        ]
        later = _("The round is saved, and the main menu leads back to this very moment.")
        return Column(
            Text(_("Paused"), HERO.inked(ACCENT), "center"),
            big_button("close", _("Continue"), self.close, theme.PRIMARY),
            grid(others, 2, gap=8),
            big_button("home", _("Put it down for later"), navigator.home),
            Paragraph(later, SMALL, "center"),
        )

    def _ask(self) -> None:
        answers = [Option("close", _("Keep playing")), Option("yes", _("Give up"), self._give_up)]
        message = _("It will not be kept, and you cannot come back to it.")
        self.app.push(Question(self.app, _("Give up this game?"), message, answers))


class Result(Dialog):
    """`series` has counted the round. `onward` is the main button, and Escape leads home."""

    def __init__(
        self, navigator: Navigator, replay: Replay, series: Series, onward: Option, note: str = ""
    ) -> None:
        self.first_focus, self.wide = onward.key, max(560, (PLACE + 6) * series.seats + 52)
        super().__init__(navigator.app)
        self.navigator, self.replay, self.series = navigator, replay, series
        self.onward, self.note = onward, note

    def close(self) -> None:
        self.navigator.home()

    def content(self) -> Widget:
        replay, series, navigator = self.replay, self.series, self.navigator
        totals = team_scores(replay.scores, series.teams)
        order = sorted(range(len(totals)), key=lambda team: -totals[team])
        podium = Row(spring(), *(self._place(team, totals) for team in order), spring(), gap=6)
        buttons = Row(
            self.way_out(),
            spring(),
            code_button(self, replay.code, copied=navigator.shared, wide=104, **BIG),
            big_button("watch", _("Watch"), partial(navigator.watch, replay)),
            big_button(self.onward.key, self.onward.label, self.onward.choose, theme.PRIMARY),
        )
        verdict = words.verdict(replay.scores, series.teams, replay.players)
        note = self.note or self._standing()
        return Column(
            Paragraph(verdict, HERO.inked(ACCENT), "center"),
            Paragraph(note, STRONG.inked(theme.AMBER), "center") if note else None,
            podium,
            buttons,
            gap=14,
        )

    def way_out(self) -> Widget:
        return big_button("home", _("Main menu"), self.close)

    def _standing(self) -> str:
        series = self.series
        if series.best_of == 1:
            return ""
        if not series.over:
            played = _("That was round {number}, best of {rounds}.")
            return played.format(number=len(series.results), rounds=series.best_of)
        if series.winner is None:
            return _("The series is a draw.")
        names = words.team_name(self.replay.players, series.teams[series.winner])
        return _("The series goes to {names}!").format(names=names)

    def _place(self, team: int, totals: list[int]) -> Widget:
        """Its castles, on a step as high as its score."""
        seats, look = self.series.teams[team], self.navigator.settings.look
        first, height = team == leader(totals), PODIUM * totals[team] / max(1, *totals)
        castles = []
        for seat in seats:
            tier = sum(self.replay.scores[seat] >= score for score in TIERS) - 1
            castles.append(icon(building.castle(seat, look.seat(seat), tier, 0), PLACE - 12))
        wins = self.series.wins[team] if self.series.best_of > 1 else 0
        step = Column(
            Text(i18n.number(totals[team]), HERO if first else TITLE, "center"),
            Text(words.team_name(self.replay.players, seats), BODY, "center"),
            Text("★" * wins, STRONG.inked(theme.AMBER), "center") if wins else None,
            gap=-2,
        )
        fill = lighter(BRASS, 0.45) if first else lighter(look.seat(seats[0]), 0.82)
        column = Column(
            Tall(Widget(), PODIUM - height),
            icon(badges.crown(), 34) if first else Tall(Widget(), 34),
            Row(spring(), *castles, spring(), gap=0),
            Box(Tall(step, 86 + height), fill, (4, 6), 10),
            gap=0,
        )
        return Fixed(column, PLACE * len(seats))
