"""A race: the player and a rival on the same world, tick for tick."""

import pygame

from crab_env.kit.i18n import _, pgettext
from crab_env.kit.ui.widgets import Button, Row, Widget, theme
from crab_env.kit.window.dialogs import Dialog
from crab_env.play.commands import GameCommand
from crab_env.play.modes.comparison import Comparison, curves, lead_words, splits
from crab_env.play.modes.contest import Contest
from crab_env.play.modes.daily_dig import daily_kind
from crab_env.play.navigator import Navigator
from crab_env.play.profile.recorded_session import ReplayDraft
from crab_env.play.profile.statistics import Lifetime
from crab_env.play.rivals import VerifiedGame, level_of, player_name
from crab_env.render.panels import words
from crab_env.render.panels.porthole import Porthole
from crab_env.scenarios import daily
from crab_env.sim import Game


class Race(Contest):
    """`rival` has been played to its end already; `ghost` is its game at the player's moment."""

    def __init__(
        self,
        navigator: Navigator,
        rival: VerifiedGame,
        game: Game | None = None,
        draft: ReplayDraft | None = None,
    ) -> None:
        self.rival = rival
        self.name = player_name(rival.replay)
        super().__init__(navigator, game or rival.replay.recording.start(), draft or ReplayDraft())
        self.ghost = self.session.add_rival(self.name, rival.replay.recording)
        self.porthole = Porthole(self.hud, self.ghost, self.name)
        self.frame.aside = self.porthole.card
        self.commands[GameCommand.GLANCE] = self.porthole.toggle

    @property
    def beaten(self) -> bool:
        """Whether the player has won the race."""
        mine, theirs = self.game.won_at, self.rival.game.won_at
        return mine is not None and (theirs is None or mine < theirs)

    def update(self, dt: float) -> None:
        racing = self.ghost.won_at is None
        super().update(dt)
        self.porthole.update(dt)
        if racing and self.ghost.won_at is not None and not self.beaten:
            time = words.duration(self.ghost.won_at)
            title = _("{rival} finished in {time}").format(rival=self.name, time=time)
            self.notify("🏁", title, _("Play on to see how close you come."))

    def draw(self, surface: pygame.Surface) -> None:
        super().draw(surface)
        self.porthole.draw(surface)

    def is_still(self) -> bool:
        return super().is_still() and self.porthole.view.settled

    def card(self) -> Widget:
        small = {"tone": theme.QUIET, "tall": 22, "size": 11.5}
        tip = _("Look at your rival's field")
        glance = self.hud.command_button(GameCommand.GLANCE, _("👀 Glance"), tip, **small)
        tip = _("Both build orders so far")
        compare = Button(
            "compare", _("Compare"), self.show_result, theme.QUIET, tip, tall=22, size=11.5
        )
        return self.titled_card(
            pgettext("a contest", "Race"),
            Row(glance, compare, gap=4),
            lead_words(self.game, self.ghost, self.name),
            curves(self.game, self.ghost, tall=74),
            splits(self.game, self.rival.game),
        )

    def again(self, game: Game, draft: ReplayDraft) -> Contest:
        return Race(self.navigator, self.rival, game, draft)

    def record_win(self, ticks: int) -> None:
        if day := daily.day_of(self.game):
            self.enter_best(daily_kind(day), ticks)
        if self.beaten:
            levels = {f"beat {agent}": 1} if (agent := level_of(self.rival.replay)) else {}
            Lifetime.add({"races_won": 1, **levels})

    def result(self) -> Dialog:
        return Comparison(self, self.rival, self.ghost, self.beaten)
