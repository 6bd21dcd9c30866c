"""The daily dig: today's world, against the agents' times and the player's own best."""

from __future__ import annotations

from datetime import date
from functools import partial
from typing import TYPE_CHECKING

from crab_env.kit.i18n import _
from crab_env.kit.incremental import Computation
from crab_env.kit.ui.colours import GOOD
from crab_env.kit.ui.widgets import Column, Grow, Row, Text, Widget
from crab_env.kit.ui.widgets.theme import FAINT, SMALL, STRONG
from crab_env.play.dialogs import WinCard, big_button
from crab_env.play.modes.contest import Contest
from crab_env.play.profile.best_times import BestTimes
from crab_env.play.profile.keeping import Trail
from crab_env.play.rivals import VerifiedGame
from crab_env.play.screen import Dialog
from crab_env.render.panels import words
from crab_env.sim import Game

if TYPE_CHECKING:
    from crab_env.play.lobby import Lobby


def daily_kind(day: date) -> str:
    """Its key among the best times."""
    return f"daily {day.isoformat()}"


def time_to_beat(task: Computation[VerifiedGame]) -> str:
    if task.result is None:
        return "–" if task.done else "…"
    won_at = task.result.game.won_at
    return _("no win") if won_at is None else words.duration(won_at)


class DailyDig(Contest):
    def __init__(self, lobby: Lobby, day: date, game: Game, trail: Trail) -> None:
        super().__init__(lobby, game, trail)
        self.day = day
        self.hud.best_ticks = BestTimes.load()[0].ticks.get(daily_kind(day))
        self._runs = lobby.daily_runs(day)

    def card(self) -> Widget:
        title = _("Daily dig · {date}").format(date=self.day.isoformat())
        return self.titled_card(title, Text(_("times to beat"), SMALL), self._times())

    def record_win(self, ticks: int) -> None:
        self.hud.best_ticks = BestTimes.enter(daily_kind(self.day), ticks)

    def result(self) -> Dialog:
        menu = big_button("menu", _("Today's times"), partial(self.lobby.open_menu, "daily"))
        best = self.hud.best_ticks
        return WinCard(self.app, self.game, best, self.copy_summary, [menu], self.kept.replay)

    def _times(self) -> Widget:
        times = [
            self._time(agent, time_to_beat(task), task.result.game.won_at if task.result else None)
            for agent, task in reversed(self._runs.items())
        ]
        if best := self.hud.best_ticks:
            times.append(self._time(_("your best"), words.duration(best), best))
        return Row(*map(Grow, times), gap=0)

    def _time(self, whose: str, shown: str, ticks: int | None) -> Widget:
        """It goes grey when the clock passes it, and gets a tick when it has been beaten."""
        mine, style = self.game.won_at, STRONG
        if ticks is not None and ticks < (mine or self.game.clock.ticks):
            style = STRONG.inked(FAINT)
        elif ticks is not None and mine is not None and mine < ticks:
            shown, style = f"{shown} ✓", STRONG.inked(GOOD)
        return Column(Text(shown, style), Text(whose, SMALL), gap=-2)
