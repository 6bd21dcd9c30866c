"""What the card at the end of every kind of game shares: the gist of its debrief."""

from crab_env.kit.i18n import _
from crab_env.kit.ui.widgets import Box, Button, Column, Grow, Row, Tall, Text, Widget, theme
from crab_env.kit.ui.widgets.theme import SMALL, STRONG, WASH
from crab_env.kit.window.app import App
from crab_env.kit.window.dialogs import Dialog
from crab_env.play.debrief.card import DebriefCard, going_over, par_words
from crab_env.play.debrief.debriefer import Debriefer
from crab_env.play.debrief.losses import loss_minutes, loss_picture, loss_title
from crab_env.play.debrief.stretches import gap_words
from crab_env.render.crabs import CrabStyle

SLICE = 0.008  # seconds of work a frame
REDRAW = 0.2  # seconds between two moves of the meter


class ResultCard(Dialog):
    """It has no debriefer while the game is not over."""

    def __init__(self, app: App, debriefer: Debriefer | None, style: CrabStyle) -> None:
        super().__init__(app)
        self.debriefer, self.style = debriefer, style

    def update(self, dt: float) -> None:
        super().update(dt)
        if self.debriefer and not self.debriefer.done:
            self.debriefer.work(SLICE)
            if self.debriefer.done or self.gui.panes[0].age >= REDRAW:
                self.gui.invalidate()

    def is_still(self) -> bool:
        return self.debriefer is None or self.debriefer.done

    def gist(self) -> Widget | None:
        """Par and the largest loss, with the way to the rest."""
        if (debriefer := self.debriefer) is None:
            return None
        picture, lines = None, going_over(debriefer)
        if debrief := debriefer.debrief:
            _way, mine, par = debrief.splits[-1]
            lesson = _("No mistake stands out")
            for loss in debrief.losses[:1]:
                picture = loss_picture(loss, self.style, 34)
                lesson = f"{loss_title(loss)} · {loss_minutes(loss)}"
            gap = gap_words(mine, par, STRONG) if mine and par else None
            lines = Column(Row(Text(par_words(debrief), STRONG), gap), Text(lesson, SMALL), gap=0)
        card = DebriefCard(self.app, debriefer, self.style)
        button = Button("debrief", _("Debrief"), lambda: self.app.push(card), theme.GREEN, tall=32)
        return Box(Row(picture, Grow(Tall(lines, 34)), button, gap=10), WASH, (12, 6), 12)
