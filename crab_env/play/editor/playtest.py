"""Trying a draft out, and watching a proof. Neither counts towards best times or statistics."""

from collections.abc import Callable
from functools import partial

from crab_env.kit.i18n import _
from crab_env.kit.ui.widgets import Button, Widget, theme
from crab_env.kit.window.app import App
from crab_env.kit.window.dialogs import Dialog, Option, Question, big_button
from crab_env.play.commands import GameCommand
from crab_env.play.modes.challenge import ChallengeGame, MedalCard
from crab_env.play.modes.replay_player import ReplayPlayer
from crab_env.play.navigator import Navigator
from crab_env.play.profile.recorded_session import ReplayDraft
from crab_env.play.rivals import VerifiedGame
from crab_env.replays import Replay
from crab_env.scenarios.challenges import Challenge
from crab_env.sim import Game


class Playtest(ChallengeGame):
    """It lies on top of the editor. A win proves the challenge, so `won` is given its replay."""

    def __init__(
        self,
        navigator: Navigator,
        challenge: Challenge,
        won: Callable[[Replay], object],
        game: Game | None = None,
        draft: ReplayDraft | None = None,
    ) -> None:
        super().__init__(navigator, challenge, game, draft)
        self._won, self.recorded.is_kept = won, False
        self.frame.aside = partial(_way_back, self.app)
        self.commands[GameCommand.MENU] = self._ask

    def record_win(self, ticks: int) -> None:
        self._won(self.recorded.replay())

    def result(self) -> Dialog:
        return PlaytestCard(self)

    def retry(self, game: Game, minute_hashes: list[str]) -> None:
        self.start_again(game, ReplayDraft(minute_hashes=minute_hashes, assisted=True))

    def start_again(self, game: Game | None = None, draft: ReplayDraft | None = None) -> None:
        self.end()
        self.app.push(Playtest(self.navigator, self.challenge, self._won, game, draft))

    def end(self) -> None:
        """With any cards on top of it."""
        while self in self.app.screens:
            self.app.pop()

    def _ask(self) -> None:
        answers = [
            Option("close", _("Keep playing")),
            Option("again", _("Try again"), self.start_again),
            Option("editor", _("Back to the editor"), self.app.pop),
        ]
        message = _("Nothing here counts towards your best times or statistics.")
        self.app.push(Question(self.app, _("Playtest"), message, answers))


class PlaytestCard(MedalCard):
    played: Playtest

    def ways_on(self) -> list[Widget]:
        return [
            big_button("again", _("Try again"), self.played.start_again),
            big_button("onward", _("Back to the editor"), self.played.end, theme.PRIMARY),
        ]


class ProofPlayer(ReplayPlayer):
    def __init__(self, navigator: Navigator, run: VerifiedGame) -> None:
        super().__init__(navigator, run)
        self.frame.aside = partial(_way_back, self.app)
        self.commands[GameCommand.MENU] = self.app.pop


def _way_back(app: App) -> Widget:
    return Button("editor", _("Back to the editor"), app.pop, theme.DARK, tall=32)
