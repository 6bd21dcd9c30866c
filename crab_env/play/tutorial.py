"""Six steps in a card over the field. Each moves on by itself once it is done."""

from collections.abc import Callable
from dataclasses import dataclass

from crab_env.kit.i18n import N_, _
from crab_env.kit.ui.colours import ACCENT
from crab_env.kit.ui.widgets import (
    Button,
    Card,
    Column,
    Fixed,
    Grow,
    Paragraph,
    Row,
    Text,
    Widget,
    theme,
)
from crab_env.kit.ui.widgets.theme import LABEL, TITLE, Style
from crab_env.play.profile.saves import Progress
from crab_env.render.frame import GUIDE_WIDTH
from crab_env.sim import Game, den
from crab_env.sim.ledger import Estimate
from crab_env.sim.roles import SMELTER
from crab_env.sim.upgrades import CLAIM
from crab_env.sim.workday import ALL_HANDS

CLOSING_SECONDS = 12.0
GROWN_CREW = 11
# The page and the tab that lead to each kind of verb's button.
WAY_TO = {
    "hire": ("page:hiring", "tab:crew"),
    "shift": ("page:workday", "tab:crew"),
    "build": ("page:upgrades", "tab:build"),
}


@dataclass(frozen=True)
class Step:
    title: str
    words: str
    verb: Callable[[Game], str]  # whose button to light up
    done: Callable[[Game], bool]


def _advised(game: Game) -> str:
    if len(game.crew.crabs) >= den.room(game):
        return "build:den"
    return f"hire:{(game.crew.first_gap or Estimate(game).bottleneck.role).name}"


STEPS = (
    Step(
        N_("Hire a second smelter"),
        N_(
            "Your crabs dig up nodules, press them into bars and melt those into ingots to sell. "
            "The slowest stage sets the pace, and that is smelting."
        ),
        lambda game: "hire:smelter",
        lambda game: game.crew.count(SMELTER) >= 2,
    ),
    Step(
        N_("Follow the advisor"),
        N_(
            "It names the stage to feed next. Grow the crew to eleven: save up for a bigger den "
            "in the Build tab, then hire. While you wait, try 4× speed, and drag the sand to "
            "visit the diggers, off to the left."
        ),
        _advised,
        lambda game: len(game.crew.crabs) >= GROWN_CREW,
    ),
    Step(
        N_("Overclock"),
        N_("Every sale banks a little overclock. Press the bolt at the top, and watch them go."),
        lambda game: "overclock",
        lambda game: game.tally.overclock_seconds > 0,
    ),
    Step(
        N_("Try A and B shifts"),
        N_(
            "Crabs that never rest wear out, and crawl at night. Give them shifts on the Crew "
            "tab's Workday page, then hire for any gap that the advisor finds."
        ),
        lambda game: "shift:a_and_b",
        lambda game: game.next_workday.shift is not ALL_HANDS,
    ),
    Step(
        N_("Claim the middle dune"),
        N_("The roped-off dunes hold bigger, richer deposits. Buy the claim in the Build tab."),
        lambda game: "build:dunes",
        lambda game: game.level(CLAIM) > 0,
    ),
    Step(
        N_("The sea floor is yours"),
        N_(
            "Feed the slowest stage, keep every job covered, and let the crew sleep and dance. "
            "Earn $6,000 to be Crab Tycoon. How soon can you do it?"
        ),
        lambda game: "wait",
        lambda game: False,
    ),
)


class Tutorial:
    """Its place is kept in `progress`, which is saved with the game."""

    def __init__(self, game: Game, progress: Progress) -> None:
        self.game = game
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
        if step is None or not step.done(self.game):
            return False
        self.progress.tutorial_step = STEPS.index(step) + 1
        return True

    def beacons(self) -> tuple[str, ...]:
        """The step's button, then the ways to it, once it can be pressed."""
        verb = self.step.verb(self.game) if self.step else "wait"
        if verb == "wait" or self.game.refusal(verb):
            return ()
        return verb, *WAY_TO.get(verb.partition(":")[0], ())

    def card(self) -> Widget | None:
        step = self.step
        if step is None:
            return None
        number = STEPS.index(step) + 1
        count = _("Step {number} of {steps}").format(number=number, steps=len(STEPS))
        close = _("Close") if step is STEPS[-1] else _("Skip")
        contents = Column(
            Row(
                Text(count.upper(), LABEL.inked(ACCENT)),
                Grow(Text("●" * number + "○" * (len(STEPS) - number), Style(8, ACCENT))),
                Button("skip tutorial", close, self.skip, theme.QUIET, tall=22, size=11.5),
            ),
            Text(_(step.title), TITLE),
            Paragraph(_(step.words)),
            gap=1,
        )
        return Fixed(Card(contents, pad=(14, 10)), GUIDE_WIDTH)
