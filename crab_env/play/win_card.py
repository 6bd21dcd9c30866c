"""The card for a goal that has been reached, or a clock that has run out."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import starmap

from crab_env.kit.i18n import _, number
from crab_env.kit.ui.colours import ACCENT, GOOD
from crab_env.kit.ui.widgets import (
    Box,
    Button,
    Column,
    Grow,
    Icon,
    Picture,
    Row,
    Text,
    Widget,
    spring,
    theme,
)
from crab_env.kit.ui.widgets.theme import BODY, CREAM, HERO, SMALL, STRONG, TITLE, Style
from crab_env.kit.window.dialogs import BIG, big_button
from crab_env.play.debrief import Debriefer, ResultCard
from crab_env.play.navigator import Navigator
from crab_env.play.sharing import share_button
from crab_env.render.crabs import portrait
from crab_env.render.crabs.names import name_of
from crab_env.render.field.art import ships
from crab_env.render.panels import pictures, words
from crab_env.render.panels.sea_card import route
from crab_env.replays.codes import Shared
from crab_env.sim import Game
from crab_env.sim.roles import ROLES

PODIUM = 5  # crabs on the win card, each the oldest of its role


class WinCard(ResultCard):
    """`best` is the quickest win of this kind of game, this one included, if it counts."""

    wide = 620
    first_focus = "close"

    def __init__(
        self,
        navigator: Navigator,
        debriefer: Debriefer | None,
        game: Game,
        best: int | None,
        copy_summary: Callable[[], bool],
        ways_on: Sequence[Button] = (),
        replay: Callable[[], Shared] | None = None,
    ) -> None:
        super().__init__(navigator.app, debriefer, navigator.settings.style)
        self.game, self.best, self._ways_on = game, best, ways_on
        self._replay = replay
        self._copy_summary, self._copied = copy_summary, False

    def content(self) -> Widget:
        game, ticks = self.game, self.game.won_at or self.game.clock.ticks
        title = _("Crab Tycoon!") if game.bank.tycoon else _("Goal reached!")
        if on_expedition := game.expedition.sites > 1:
            title = _("Expedition complete!")
        oldest = [game.crew.of(role)[0] for role in ROLES if game.crew.count(role)]
        won = game.won_at is not None
        if not won:
            title = _("Time is up")
        podium = [
            Column(
                Picture(partial(portrait, crab, style=self.style, cheering=won), 80, 72),
                Text(name_of(crab), SMALL, "center"),
                gap=0,
            )
            for crab in oldest[:PODIUM]
        ]
        time = Column(
            Text(words.duration(ticks), Style(44, weight=HERO.weight), "center"),
            self._verdict(ticks) if won else Text(_way_made(game), STRONG, "center"),
            gap=-6,
        )
        figures = {
            _("earned"): words.money(game.bank.earned),
            _("ingots sold"): number(game.tally.ingots_sold),
            _("crabs"): str(len(game.crew.crabs)),
            _("achievements"): str(len(game.achievements.won)),
        }
        copy = big_button("copy", _("✓ Copied") if self._copied else _("Copy summary"), self._copy)
        shares = [share_button(self, self._replay, **BIG)] if self._replay else []
        close = big_button("close", _("Carry on"), self.close, theme.PRIMARY)
        emblem = Icon(pictures.TROPHY if won else ships.moon(), 40)
        return Column(
            Row(spring(), emblem, Text(title, HERO.inked(ACCENT)), spring()),
            Row(spring(), *podium, spring(), gap=6),
            Box(time, CREAM, radius=12),
            route(game) if on_expedition else Row(*map(Grow, starmap(_figure, figures.items()))),
            self.gist(),
            Row(*map(Grow, (copy, *shares, *self._ways_on, close))),
            gap=12,
        )

    def _verdict(self, ticks: int) -> Widget | None:
        if self.best is None:
            return None
        if ticks <= self.best:
            return Text(_("Your best time!"), STRONG.inked(GOOD), "center")
        return Text(_("Your best is {time}").format(time=words.duration(self.best)), BODY, "center")

    def _copy(self) -> None:
        self._copied = self._copy_summary()


def _way_made(game: Game) -> str:
    return _("{share:.0%} of the goal").format(share=game.way_made())


def _figure(name: str, figure: str) -> Widget:
    return Column(Text(figure, TITLE, "center"), Text(name, SMALL, "center"), gap=-2)
