"""What the daily dig, races and challenges share: no bites, no hints, a replay and an ending."""

from crab_env.kit.i18n import _
from crab_env.kit.ui.colours import ACCENT
from crab_env.kit.ui.widgets import (
    Button,
    Card,
    Column,
    Fixed,
    Grow,
    Paragraph,
    Row,
    Scroll,
    Text,
    Widget,
    theme,
)
from crab_env.kit.ui.widgets.theme import LABEL, SMALL
from crab_env.kit.window.dialogs import Dialog
from crab_env.play.commands import GameCommand
from crab_env.play.free_play import WIN_CARD_DELAY
from crab_env.play.game_screen import GameScreen
from crab_env.play.navigator import Navigator
from crab_env.play.profile.recorded_session import RecordedSession, ReplayDraft
from crab_env.render.panels.sea_card import condition_rows
from crab_env.sim import Game

FLUSH_EVERY = 10.0  # real seconds
CARD_WIDTH = 330  # units


class Contest(GameScreen):
    """It starts paused, since the clock is the score. The saved game is left alone."""

    def __init__(self, navigator: Navigator, game: Game, draft: ReplayDraft) -> None:
        self.recorded = RecordedSession(game, draft)
        super().__init__(navigator, self.recorded)
        self.frame.guide = self.card
        self.session.clock.paused, self.gui.focus = True, "start"
        self._started = False
        self.commands[GameCommand.HINT] = lambda: self.notify("💡", _("Hints are for free play"))
        self._unflushed_for = 0.0
        self._ended_for: float | None = None  # real seconds
        self._result_shown = False

    @property
    def practice(self) -> bool:
        """Whether it was wound back to be tried again."""
        return self.recorded.draft.assisted

    def again(self, game: Game, draft: ReplayDraft) -> "Contest":
        """The same contest, from any moment of it."""
        raise NotImplementedError

    def retry(self, game: Game, minute_hashes: list[str]) -> None:
        self.app.replace(self.again(game, ReplayDraft(minute_hashes=minute_hashes, assisted=True)))

    def card(self) -> Widget:
        """What stays in sight during the game."""
        raise NotImplementedError

    def record_win(self, ticks: int) -> None:
        """Called once, at the moment of the win, unless the game is practice."""
        raise NotImplementedError

    def result(self) -> Dialog:
        raise NotImplementedError

    def show_result(self) -> None:
        self._result_shown = self._ended_for is not None
        self.app.push(self.result())

    def update(self, dt: float) -> None:
        if not (self._started or self.session.clock.paused):
            self._start()
        super().update(dt)
        self._unflushed_for += dt
        if self._unflushed_for >= FLUSH_EVERY:
            self._unflushed_for = 0.0
            self.recorded.flush()
        won_at = self.game.won_at
        if self._ended_for is not None:
            self._ended_for += dt
            if not self._result_shown and (self._ended_for >= WIN_CARD_DELAY or won_at is None):
                self.show_result()
        elif won_at is not None or self.session.over:
            self._ended_for = 0.0
            self.recorded.finish()
            if won_at is not None and not self.practice:
                self.record_win(won_at)

    def warning(self) -> str:
        return super().warning() if self.game.won_at is None else ""

    def cover(self) -> None:
        super().cover()
        self.recorded.finish()

    def leave(self) -> None:
        super().leave()
        self.recorded.finish()

    def titled_card(self, title: str, corner: Widget | None, *lines: Widget | None) -> Widget:
        sea = start = None
        if not self._started:
            conditions = self.game.sea.conditions
            sea = Scroll(condition_rows(conditions, 30), "conditions") if conditions else None
            start = Button("start", _("▶ Start the clock"), self._start, theme.GREEN)
        head = Row(Grow(Text(title, LABEL.inked(ACCENT))), corner, gap=4)
        practice = Paragraph(_("Practice: it sets no best time."), SMALL) if self.practice else None
        return Fixed(
            Card(Column(head, *lines, practice, sea, start, gap=5), pad=(12, 9)), CARD_WIDTH
        )

    def _start(self) -> None:
        self._started, self.session.clock.paused = True, False
        if self.gui.focus == "start":
            self.gui.focus = None
        self.gui.invalidate()
