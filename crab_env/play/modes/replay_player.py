"""Watching a replay, with seeking, and taking it over at any moment."""

from functools import partial

from crab_env.kit.i18n import _
from crab_env.kit.incremental import Computation, Incremental
from crab_env.kit.match import Recorded
from crab_env.kit.ui.widgets import (
    Button,
    Card,
    Column,
    Fixed,
    Grow,
    Row,
    Slider,
    Text,
    Widget,
    theme,
)
from crab_env.kit.ui.widgets.theme import SMALL
from crab_env.kit.window.dialogs import Option, Question
from crab_env.kit.window.sharing import copy_code
from crab_env.play.commands import GameCommand
from crab_env.play.game_screen import GameScreen
from crab_env.play.navigator import Navigator
from crab_env.play.rivals import VerifiedGame, player_name
from crab_env.play.session import Session
from crab_env.render.panels import words
from crab_env.render.panels.verb_log import verb_log
from crab_env.replays import codes
from crab_env.replays.recording import Recording
from crab_env.sim import Game
from crab_env.sim.clock import TICKS_PER_MINUTE

SKIP = TICKS_PER_MINUTE
SEEK_SLICE = 0.02  # seconds of work a frame
MOST_BOOKMARKS = 100
CONTROLS_WIDTH = 348  # units


class ReplaySession(Session):
    """It keeps a copy of the game every so often, to seek from."""

    def __init__(self, recording: Recording, player: str) -> None:
        super().__init__(recording.start(), player, Recorded(recording.inputs))
        self.recording, self.limit = recording, recording.ticks
        self._apart = max(TICKS_PER_MINUTE // 2, recording.ticks // MOST_BOOKMARKS)
        self._bookmarks = [self.game.clone()]

    def update(self, dt: float) -> None:
        super().update(dt)
        if self.over:
            self.match.take_inputs()  # those that came after the last tick
        self._bookmark(self.game)

    def seeking(self, tick: int) -> Incremental[Game]:
        """A new game at that tick. The one on screen is left as it is."""
        game = next(mark for mark in reversed(self._bookmarks) if mark.clock.ticks <= tick).clone()
        for share in self.recording.replaying(game, tick):
            self._bookmark(game)
            yield share
        return game

    def go_to(self, game: Game) -> None:
        """Carry on from a game that `seeking` gave."""
        self.lane.game = game
        self.match.contestants[0].source = Recorded(self.recording.inputs[len(game.inputs()) :])

    def _bookmark(self, game: Game) -> None:
        if game.clock.ticks >= self._bookmarks[-1].clock.ticks + self._apart:
            self._bookmarks.append(game.clone())


class ReplayPlayer(GameScreen):
    def __init__(self, navigator: Navigator, run: VerifiedGame) -> None:
        self.run = run
        self.reel = ReplaySession(run.replay.recording, player_name(run.replay))
        super().__init__(navigator, self.reel)
        self.session.clock.speeds, self.session.clock.speed = (1, 4, 16), 4
        self.frame.guide = lambda: verb_log(self.hud)
        self.frame.footer = self._controls
        self.commands[GameCommand.SEEK_BACK] = lambda: self.seek(self.place - SKIP)
        self.commands[GameCommand.SEEK_ON] = lambda: self.seek(self.place + SKIP)
        self._seek: tuple[int, Computation[Game]] | None = None

    @property
    def place(self) -> int:
        """The tick on screen, or the one that is being sought."""
        return self._seek[0] if self._seek else self.game.clock.ticks

    def seek(self, tick: int) -> None:
        tick = min(max(0, tick), self.reel.limit)
        self._seek = tick, Computation(self.reel.seeking(tick))

    def update(self, dt: float) -> None:
        if self._seek is not None:
            computation = self._seek[1]
            computation.work(SEEK_SLICE)
            if computation.result is not None:
                self.reel.go_to(computation.result)
                self.game = self.hud.game = computation.result
                self._seek = None
                self.frame.toasts.clear()
                self.gui.invalidate()
        super().update(dt)

    @property
    def ended(self) -> bool:
        return self.session.over and self._seek is None

    def warning(self) -> str:
        return ""

    def is_still(self) -> bool:
        return self._seek is None and super().is_still()

    def _controls(self) -> Widget:
        length, won_at = self.reel.limit, self.run.game.won_at
        ending = words.duration(length) if won_at is None else f"🏆 {words.duration(won_at)}"
        slider = Slider(
            "seek", self.place / max(1, length), lambda share: self.seek(round(share * length))
        )
        now = "…" if self._seek else words.duration(self.place)
        skip = partial(self.hud.command_button, tone=theme.QUIET, wide=30)
        race = partial(self.navigator.race, self.run)
        rows = Column(
            Row(Fixed(Text(now, SMALL, "midright"), 36), Grow(slider), Text(ending, SMALL), gap=4),
            Row(
                skip(GameCommand.SEEK_BACK, "◀", _("Back a minute")),
                skip(GameCommand.SEEK_ON, "▶", _("On a minute")),
                Grow(Button("take over", _("Take over"), self._offer_take_over)),
                Button("race", _("Race it"), race, theme.QUIET, _("Play this world against it")),
                Button("share", _("Share"), self._share, theme.QUIET, _("Copy its share code")),
                gap=4,
            ),
            gap=4,
        )
        return Fixed(Card(rows, pad=(10, 8)), CONTROLS_WIDTH)

    def _share(self) -> None:
        trouble = copy_code(lambda: codes.encode(self.run.replay))
        self.notify("📋", trouble or _("Share code copied"))

    def _offer_take_over(self) -> None:
        game = self.game.clone()
        hashes = self.run.minute_hashes[: game.clock.ticks // TICKS_PER_MINUTE]
        title = _("Take over at {time}?").format(time=words.duration(game.clock.ticks))
        message = _(
            "It becomes your game in progress, and sets no best time. "
            "The game you had saved goes on the shelf, under Earlier games."
        )
        answers = [
            Option("close", _("Keep watching")),
            Option("start", _("Take over"), partial(self.navigator.take_over, game, hashes)),
        ]
        self.app.push(Question(self.app, title, message, answers))
