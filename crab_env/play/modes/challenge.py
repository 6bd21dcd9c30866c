"""A challenge: one goal, a clock, and a medal at the end."""

import hashlib
from functools import partial
from itertools import pairwise

import msgspec

from crab_env.kit.i18n import N_, _, number
from crab_env.kit.ui.colours import ACCENT
from crab_env.kit.ui.widgets import (
    Box,
    Column,
    Grow,
    Icon,
    Meter,
    Paragraph,
    Row,
    Text,
    Widget,
    spring,
    theme,
)
from crab_env.kit.ui.widgets.theme import CREAM, HERO, SMALL, STRONG, WASH
from crab_env.kit.window.dialogs import Dialog, big_button
from crab_env.play.debrief import ResultCard
from crab_env.play.modes.contest import Contest
from crab_env.play.navigator import Navigator
from crab_env.play.profile.recorded_session import ReplayDraft
from crab_env.render import inks
from crab_env.render.field.art import icons, ships
from crab_env.render.palette import INGOT
from crab_env.render.panels import words
from crab_env.render.panels.words import goal_words
from crab_env.scenarios.challenges import Challenge, Medal, built_in
from crab_env.scenarios.loading import scenario_table
from crab_env.sim import Game
from crab_env.sim.stats import STATS

MEDALS = {
    Medal.GOLD: (icons.medal(INGOT), N_("Gold!")),
    Medal.SILVER: (icons.medal(inks.PALE_STEEL), N_("Silver!")),
    Medal.BRONZE: (icons.medal(inks.COPPER), N_("Bronze!")),
}
LESSON_SECONDS = 45  # of the game; after that the card makes way for the sea


def challenge_kind(challenge: Challenge) -> str:
    """Its kind among the best times. A challenge that has been changed starts afresh."""
    stage = msgspec.json.encode(
        [challenge.seed, scenario_table(challenge.scenario)], order="sorted"
    )
    return f"challenge {hashlib.sha256(stage).hexdigest()[:12]}"


def medal_times(challenge: Challenge) -> Widget:
    times = (
        Row(Icon(MEDALS[medal][0], 16), Text(words.duration(ticks), SMALL), gap=2)
        for medal, ticks in challenge.medal_ticks.items()
    )
    return Row(*times, gap=10)


class ChallengeGame(Contest):
    def __init__(
        self,
        navigator: Navigator,
        challenge: Challenge,
        game: Game | None = None,
        draft: ReplayDraft | None = None,
    ) -> None:
        super().__init__(navigator, game or challenge.start(), draft or ReplayDraft())
        self.challenge = challenge
        self.show_best(challenge_kind(challenge))

    def card(self) -> Widget:
        game, challenge, goal = self.game, self.challenge, self.game.goal
        figure = min(goal.threshold, STATS[goal.stat](game))
        left = words.duration(self.session.limit - (game.won_at or game.clock.ticks))
        teaching = challenge.lesson and (
            self.session.clock.paused or game.clock.seconds < LESSON_SECONDS
        )
        return self.titled_card(
            _(challenge.title),
            Text(_("{time} left").format(time=left), SMALL),
            Row(Grow(Text(goal_words(goal), STRONG)), Text(number(int(figure)), STRONG)),
            Meter(figure / goal.threshold if goal.threshold else 1, INGOT),
            medal_times(challenge),
            Paragraph(_(challenge.lesson)) if teaching else None,
        )

    def again(self, game: Game, draft: ReplayDraft) -> Contest:
        return ChallengeGame(self.navigator, self.challenge, game, draft)

    def record_win(self, ticks: int) -> None:
        self.enter_best(challenge_kind(self.challenge), ticks)

    def result(self) -> Dialog:
        return MedalCard(self)


class MedalCard(ResultCard):
    wide = 560
    first_focus = "onward"

    def __init__(self, played: ChallengeGame) -> None:
        super().__init__(played.app, played.debriefer(), played.hud.style)
        self.played = played
        self.medal = played.challenge.medal(played.game.won_at)
        pairs = pairwise(built_in().values())
        self._next = next((after for stage, after in pairs if stage == played.challenge), None)

    def content(self) -> Widget:
        challenge = self.played.challenge
        icon, title = MEDALS[self.medal] if self.medal else (ships.moon(), N_("Time is up"))
        return Column(
            Icon(icon, 80),
            Column(
                Text(_(title), HERO.inked(ACCENT), "center"),
                Text(_(challenge.title), SMALL, "center"),
                gap=-2,
            ),
            self._score(),
            self.gist(),
            Row(*map(Grow, self.ways_on())),
            gap=12,
        )

    def _score(self) -> Widget:
        game, challenge, best = self.played.game, self.played.challenge, self.played.hud.best_ticks
        if game.won_at is None:
            goal, missed = game.scenario.goal, goal_words(game.scenario.goal)
            if figure := int(STATS[goal.stat](game)):
                missed = _("{goal}: you reached {figure:,}").format(goal=missed, figure=figure)
            return Box(Column(Text(missed, STRONG), Paragraph(_(challenge.lesson)), gap=2), WASH)
        remark = _("Your best time!")
        if self.played.practice:
            remark = _("Practice: it sets no best time.")
        elif best is not None and best < game.won_at:
            remark = _("Your best is {time}").format(time=words.duration(best))
        lines = Column(
            Text(words.duration(game.won_at), HERO, "center"),
            Text(remark, STRONG, "center"),
            Row(spring(), medal_times(challenge), spring()),
            gap=2,
        )
        return Box(lines, CREAM, radius=12)

    def ways_on(self) -> list[Widget]:
        navigator, challenge = self.played.navigator, self.played.challenge
        again = _("Try again"), partial(navigator.challenge, challenge)
        menu = big_button("menu", _("All challenges"), partial(navigator.open_menu, "challenges"))
        if self.medal is None or self._next is None:
            return [menu, big_button("onward", *again, theme.PRIMARY)]
        onward = partial(navigator.challenge, self._next)
        return [
            menu,
            big_button("again", *again),
            big_button("onward", _("Next challenge"), onward, theme.PRIMARY),
        ]
