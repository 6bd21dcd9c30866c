"""`crab watch`: someone else plays, and a card lists each verb as it is taken."""

from crab_env.play.game_screen import GameScreen
from crab_env.play.navigator import Navigator
from crab_env.play.session import Session
from crab_env.play.win_card import WinCard
from crab_env.render.panels.verb_log import verb_log


class Watching(GameScreen):
    """Nothing is saved, and the game's own buttons only show what could be done."""

    def __init__(self, navigator: Navigator, session: Session) -> None:
        super().__init__(navigator, session)
        self.session.clock.speeds, self.session.clock.speed = (1, 4, 16), 4
        self.frame.guide = lambda: verb_log(self.hud)
        self._win_seen = False

    def update(self, dt: float) -> None:
        super().update(dt)
        if self.ended and not self._win_seen:
            self._win_seen = True
            card = WinCard(self.navigator, self.debriefer(), self.game, None, self.copy_summary)
            self.app.push(card)
