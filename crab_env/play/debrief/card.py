"""The debrief's own card."""

from functools import partial

from crab_env.diagnosis import Debrief, Loss, Split
from crab_env.kit.i18n import _
from crab_env.kit.ui.colours import ACCENT
from crab_env.kit.ui.widgets import (
    Beside,
    Box,
    Button,
    Column,
    Grow,
    Meter,
    Paragraph,
    Row,
    Scroll,
    Tall,
    Text,
    Widget,
    heading,
    theme,
)
from crab_env.kit.ui.widgets.theme import ALARM, CREAM, HERO, LABEL, MINT, SMALL, STRONG, TITLE
from crab_env.kit.window.app import App
from crab_env.kit.window.dialogs import Dialog, big_button
from crab_env.play.debrief.debriefer import Debriefer
from crab_env.play.debrief.losses import loss_cure, loss_minutes, loss_picture, loss_title
from crab_env.play.debrief.stretches import (
    MINE,
    THEIRS,
    gap_words,
    side_by_side,
    stretches,
    time_words,
)
from crab_env.render.crabs import CrabStyle
from crab_env.render.panels import words
from crab_env.sim import Goal
from crab_env.sim.money.bank import RANKS

SLICE = 0.03  # seconds of work a frame, while there is only a meter to show


class DebriefCard(Dialog):
    wide = 900
    first_focus = "close"

    def __init__(self, app: App, debriefer: Debriefer, style: CrabStyle) -> None:
        super().__init__(app)
        self.debriefer, self._style = debriefer, style

    def update(self, dt: float) -> None:
        super().update(dt)
        if not self.debriefer.done:
            self.debriefer.work(SLICE)
            self.gui.invalidate()

    def is_still(self) -> bool:
        return self.debriefer.done

    def content(self) -> Widget:
        debrief = self.debriefer.debrief
        note = _("Par is the coach's game on the same world. The minutes lost are estimates.")
        return Column(
            Row(Grow(Text(_("Debrief"), HERO.inked(ACCENT))), debrief and _against_par(debrief)),
            Scroll(self._body(debrief), "debrief") if debrief else going_over(self.debriefer),
            Row(
                Grow(Paragraph(note, SMALL)),
                big_button("close", _("Back"), self.close, theme.PRIMARY),
            ),
            gap=8,
        )

    def _body(self, debrief: Debrief) -> Widget:
        losses = [Grow(self._loss(place, loss)) for place, loss in enumerate(debrief.losses)]
        splits = debrief.splits
        return Column(
            heading(_("Where the minutes went")),
            Beside(*losses) if losses else self._clean(splits),
            heading(_("Splits and build orders"), _("this game on the left, par on the right")),
            *side_by_side(
                [self._split_title(place, split) for place, split in enumerate(splits)],
                stretches(debrief.purchases, [split.tick for split in splits]),
                stretches(debrief.par_purchases, [split.par for split in splits]),
            ),
            gap=4,
        )

    def _loss(self, place: int, loss: Loss) -> Widget:
        title = Column(
            Paragraph(loss_title(loss), STRONG), Text(loss_minutes(loss), LABEL.inked(ALARM)), gap=0
        )
        lines = Column(
            Row(loss_picture(loss, self._style, 38), Grow(title)),
            Tall(Paragraph(loss_cure(loss), SMALL), 33),
            self._again(place, loss.tick),
            gap=4,
        )
        return Box(lines, CREAM, radius=10)

    def _clean(self, splits: list[Split]) -> Widget:
        praise = Paragraph(_("The coach finds no mistake that stands out. Well dug!"))
        return Box(Row(Grow(praise), self._again(0, weakest_start(splits))), MINT)

    def _again(self, place: int, tick: int) -> Widget | None:
        if self.debriefer.retry is None:
            return None
        return Button(
            f"retry:{place}",
            _("Try again from {time}").format(time=words.duration(tick)),
            partial(self.debriefer.try_again, self.app, tick),
            theme.QUIET if place else theme.GREEN,
            _("Play on from just before it began to tell. It is practice, and sets no best time."),
        )

    def _split_title(self, place: int, split: Split) -> str:
        game = self.debriefer.game
        if game.expedition.sites > 1:
            return _("Site {site}").format(site=place + 1)
        if game.goal == Goal():
            return _(RANKS[place + 1].title)
        return _("{share:.0%} of the goal").format(share=split.way)


def weakest_start(splits: list[Split]) -> int:
    """The tick that began the stretch which went worst beside par, or which was never finished."""
    began, gap, lost = 0, 0, {}
    for _way, mine, par in splits:
        if mine is None:
            return began
        behind = gap if par is None else mine - par
        lost[began] = behind - gap
        began, gap = mine, behind
    return max(lost, key=lost.__getitem__)


def going_over(debriefer: Debriefer) -> Widget:
    waiting = Text(_("The coach is going over the game…"), SMALL)
    return Column(waiting, Meter(debriefer.share), gap=4)


def par_words(debrief: Debrief) -> str:
    par = debrief.splits[-1].par
    # Translators: par as in golf, the time that a good player is expected to take.
    return _("No par") if par is None else _("Par {time}").format(time=time_words(par))


def _against_par(debrief: Debrief) -> Widget:
    _way, mine, par = debrief.splits[-1]
    return Row(
        Text(time_words(mine) if mine else _("Not finished"), TITLE.inked(MINE)),
        gap_words(mine, par, TITLE) if mine and par else None,
        Text(par_words(debrief), TITLE.inked(THEIRS)),
        gap=18,
    )
