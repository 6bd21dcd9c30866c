"""The daily dig: today's world, against the agents' times and the player's own best."""

from datetime import date
from functools import partial
from pathlib import Path

from crab_env.kit import i18n
from crab_env.kit.errors import BadInputError
from crab_env.kit.i18n import _
from crab_env.kit.incremental import Computation
from crab_env.kit.ui.colours import GOOD
from crab_env.kit.ui.widgets import Column, Text, Widget, grid
from crab_env.kit.ui.widgets.theme import FAINT, SMALL, STRONG
from crab_env.kit.window.dialogs import Dialog, big_button
from crab_env.play.modes.contest import Contest
from crab_env.play.navigator import Navigator
from crab_env.play.profile.recorded_session import OWN_DAILY, ReplayDraft
from crab_env.play.rivals import VerifiedGame, rival_name
from crab_env.play.win_card import WinCard
from crab_env.render.panels import words
from crab_env.replays import Replay
from crab_env.scenarios import daily
from crab_env.sim import Game


def daily_kind(day: date) -> str:
    """Its kind among the best times."""
    return f"daily {day.isoformat()}"


def unfinished_dig(path: Path, day: date) -> Replay | None:
    """The replay in a file, if it is the player's own attempt at a day's dig, left unfinished."""
    if not path.name.startswith(OWN_DAILY):
        return None
    try:
        replay = Replay.read(path)
    except BadInputError:
        return None
    return replay if not replay.won_at and daily.day_of(replay.recording.start()) == day else None


def time_to_beat(computation: Computation[VerifiedGame]) -> str:
    if computation.result is None:
        return "–" if computation.done else "…"
    won_at = computation.result.game.won_at
    return _("no win") if won_at is None else words.duration(won_at)


class DailyDig(Contest):
    def __init__(self, navigator: Navigator, day: date, game: Game, draft: ReplayDraft) -> None:
        super().__init__(navigator, game, draft)
        self.day = day
        self.show_best(daily_kind(day))
        self._runs = navigator.daily_runs(day, game.rules)

    def card(self) -> Widget:
        title = _("Daily dig · {date}").format(date=i18n.date(self.day))
        return self.titled_card(title, Text(_("times to beat"), SMALL), self._times())

    def again(self, game: Game, draft: ReplayDraft) -> Contest:
        return DailyDig(self.navigator, self.day, game, draft)

    def record_win(self, ticks: int) -> None:
        self.enter_best(daily_kind(self.day), ticks)

    def result(self) -> Dialog:
        menu = big_button("menu", _("Today's times"), partial(self.navigator.open_menu, "daily"))
        best = None if self.practice else self.hud.best_ticks
        return WinCard(
            self.navigator,
            self.debriefer(),
            self.game,
            best,
            self.copy_summary,
            [menu],
            self.recorded.replay,
        )

    def _times(self) -> Widget:
        times = [
            self._time(
                rival_name(agent),
                time_to_beat(computation),
                computation.result.game.won_at if computation.result else None,
            )
            for agent, computation in reversed(self._runs.items())
        ]
        if (best := self.hud.best_ticks) and not self.hud.best_is_old:
            times.append(self._time(_("your best"), words.duration(best), best))
        return grid(times, 3, gap=2)

    def _time(self, whose: str, shown: str, ticks: int | None) -> Widget:
        """It goes grey when the clock passes it, and gets a tick when it has been beaten."""
        mine, style = self.game.won_at, STRONG
        if ticks is not None and ticks < (mine or self.game.clock.ticks):
            style = STRONG.inked(FAINT)
        elif ticks is not None and mine is not None and mine < ticks:
            shown, style = f"{shown} ✓", STRONG.inked(GOOD)
        return Column(Text(shown, style), Text(whose, SMALL), gap=-2)
