"""Eight steps in a card over the field. It never advises anything but what the coach does."""

from collections.abc import Callable
from dataclasses import dataclass

from crab_env.kit.i18n import N_, _
from crab_env.kit.ui.colours import ACCENT
from crab_env.kit.ui.widgets import (
    Box,
    Button,
    Card,
    Column,
    Fixed,
    Grow,
    Paragraph,
    Row,
    Text,
    Widget,
    spring,
    theme,
)
from crab_env.kit.ui.widgets.theme import LABEL, TITLE, Style
from crab_env.play.profile.saves import Progress
from crab_env.render.frame import GUIDE_WIDTH
from crab_env.render.panels.hud import Hud, SheetPage, tab_of
from crab_env.sim import Game

CLOSING_SECONDS = 12.0
GROWN_CREW = 11
NEXT = "tutorial:next"


@dataclass(frozen=True)
class Step:
    """With no `done`, it is there to be read: its button appears once its page is open."""

    title: str
    words: str
    done: Callable[[Game], bool] | None = None
    page: SheetPage | None = None


STEPS = (
    Step(
        N_("Meet the coach"),
        N_(
            "Your crabs dig up nodules, press them into bars and melt those into ingots to sell. "
            "The coach gives one tip at a time, and says why. Press the gold button."
        ),
        lambda game: bool(game.log),
    ),
    Step(
        N_("Grow the crew to eleven"),
        N_(
            "The slowest job sets the pace. Under each job is what one more crab would earn, and "
            "how soon it is repaid. While you save up, try 4× speed."
        ),
        lambda game: len(game.crew.crabs) >= GROWN_CREW,
    ),
    Step(
        N_("Read the Ledger"),
        N_(
            "The Ledger tab shows what each stage made, what it could have made, and where the "
            "rest went. One line of it stays in sight, under the coach."
        ),
        page=SheetPage.LINE,
    ),
    Step(
        N_("Shorten the walks"),
        N_(
            "In the Build tab, Arrange moves buildings for free. Point at an arrow to see which "
            "walks it would change."
        ),
        page=SheetPage.ARRANGE,
    ),
    Step(
        N_("Let them nap"),
        N_(
            "Tired crabs crawl in the dark, but sleeping crabs make nothing. Short naps at night "
            "are best, and all hands by day. The coach tells you when to change the Workday, in "
            "the Crew tab."
        ),
        page=SheetPage.WORKDAY,
    ),
    Step(
        N_("Research some gear"),
        N_("Each technology in the Tech tab unlocks gear, which fits every crab of one job."),
        page=SheetPage.TECH,
    ),
    Step(
        N_("Keep the ingots flowing"),
        N_(
            "In the top bar, Flow is a bonus for steady sales. Reserve keeps ingots back for "
            "repairs and trades. Fine does the same for fine ingots, which fetch half as much "
            "again. Sales also bank overclock: the bolt spends it on speed."
        ),
    ),
    Step(
        N_("The sea floor is yours"),
        N_("Earn $6,000 to be Crab Tycoon. The coach is good, but you can be better. How soon?"),
    ),
)


class Tutorial:
    """Its place is kept in `progress`, which is saved with the game."""

    def __init__(self, hud: Hud, progress: Progress) -> None:
        self.hud = hud
        self.progress = progress
        self._closing_for = 0.0

    @property
    def step(self) -> Step | None:
        number = self.progress.tutorial_step
        return STEPS[number] if number is not None and number < len(STEPS) else None

    def skip(self) -> None:
        self.progress.tutorial_step = None

    def update(self, dt: float) -> bool:
        """True if a step has just been done."""
        step = self.step
        if step is STEPS[-1]:
            self._closing_for += dt
            if self._closing_for >= CLOSING_SECONDS:
                self.skip()
        if step is None or step.done is None or not step.done(self.hud.game):
            return False
        self._move_on()
        return True

    def _move_on(self) -> None:
        self.progress.tutorial_step = (self.progress.tutorial_step or 0) + 1

    def _is_read(self, step: Step) -> bool:
        return step.done is None and step is not STEPS[-1] and step.page in (None, self.hud.page)

    def beacons(self) -> tuple[str, ...]:
        """The control to press next, then the ways to it."""
        step = self.step
        if step is None or self._is_read(step):
            return (NEXT,) if step else ()
        if step.page:
            return f"page:{step.page}", f"tab:{tab_of(step.page)}"
        return ("coach",) if step.done and self.hud.counsel.tip.verb != "wait" else ()

    def card(self) -> Widget | None:
        step = self.step
        if step is None:
            return None
        number = STEPS.index(step) + 1
        count = _("Step {number} of {steps}").format(number=number, steps=len(STEPS))
        close = _("Close") if step is STEPS[-1] else _("Skip")
        onward = Button(NEXT, _("Got it"), self._move_on, tall=24)
        contents = Column(
            Row(
                Text(count, LABEL.inked(ACCENT)),
                Grow(Text("●" * number + "○" * (len(STEPS) - number), Style(8, ACCENT))),
                Button("skip tutorial", close, self.skip, theme.QUIET, tall=22, size=11.5),
            ),
            Paragraph(_(step.title), TITLE),
            Paragraph(_(step.words)),
            Box(Row(onward, spring()), pad=(0, 3))
            if self._is_read(step)
            else None,  # far from Skip
            gap=2,
        )
        return Fixed(Card(contents, pad=(14, 10)), GUIDE_WIDTH)
