"""Two games side by side: their earnings, their splits at each rank, and their build orders."""

from functools import partial

from crab_env.kit.i18n import N_, _
from crab_env.kit.ui.colours import ACCENT, GOOD, Colour
from crab_env.kit.ui.widgets import (
    Box,
    Chart,
    Column,
    Grow,
    Hot,
    Row,
    Scroll,
    Series,
    Text,
    Widget,
    heading,
    spring,
    theme,
)
from crab_env.kit.ui.widgets.theme import HERO, LABEL, SMALL, STRONG, WASH, Style
from crab_env.kit.window.dialogs import BIG, big_button
from crab_env.play.debrief import ResultCard
from crab_env.play.debrief.stretches import (
    MINE,
    THEIRS,
    Stretch,
    gap_words,
    side_by_side,
    stretches,
    time_words,
)
from crab_env.play.modes.contest import Contest
from crab_env.play.rivals import VerifiedGame, player_name
from crab_env.play.sharing import share_button
from crab_env.render.panels import words
from crab_env.sim import Game
from crab_env.sim.clock import TICKS_PER_MINUTE
from crab_env.sim.money.bank import RANKS

# The ranks in a word each, where five must fit across a card.
SHORT_RANKS = {
    "pebble_boss": N_("Boss"),
    "nodule_baron": N_("Baron"),
    "ingot_magnate": N_("Magnate"),
    "lava_lord": N_("Lord"),
    "crab_tycoon": N_("Tycoon"),
}


def earnings(game: Game, colour: Colour) -> Series:
    history = game.history
    minutes = (len(history.earned) - 1) * history.every / TICKS_PER_MINUTE
    return Series(history.earned, minutes, colour)


def curves(game: Game, rival: Game, tall: float) -> Widget:
    return Chart([earnings(game, MINE), earnings(rival, THEIRS)], tall)


def lead_words(game: Game, rival: Game, name: str) -> Widget:
    """Both earnings, which is also the key to the curves."""
    mine = _("● You {earned}").format(earned=words.money(game.bank.earned))
    theirs = f"■ {name} {words.money(rival.bank.earned)}"
    return Row(Text(mine, STRONG.inked(MINE)), Grow(Text(theirs, STRONG.inked(THEIRS), "midright")))


def splits(game: Game, rival: Game) -> Widget:
    """The rival's time at each rank, until the player gets there; then the gap between them."""
    cells: list[Widget] = []
    for rank in RANKS[1:]:
        mine, theirs = _reached(game, rank.index), _reached(rival, rank.index)
        figure = Text(time_words(theirs), LABEL.inked(THEIRS), "center")
        if mine is not None:
            alone = Text(time_words(mine), LABEL.inked(GOOD), "center")
            figure = alone if theirs is None else gap_words(mine, theirs)
        name = Text(_(SHORT_RANKS[rank.name]), Style(10.5, SMALL.colour), "center")
        tip = _("{rank}: you {mine}, your rival {theirs}").format(
            rank=_(rank.title), mine=time_words(mine), theirs=time_words(theirs)
        )
        cell = Box(Column(name, figure, gap=-2), WASH, pad=(0, 2), radius=6)
        cells.append(Grow(Hot(cell, f"split:{rank.name}", tip, focusable=False)))
    return Row(*cells, gap=3)


def build_order(game: Game) -> list[Stretch]:
    """What was bought or changed on the way to each rank."""
    return stretches(game.inputs(), [_reached(game, rank.index) for rank in RANKS[1:]])


def _reached(game: Game, rank: int) -> int | None:
    ticks = game.bank.rank_ticks
    return ticks[rank] if rank < len(ticks) else None


class Comparison(ResultCard):
    """Before either has finished it shows only as much of the rival as has been played."""

    wide = 780
    first_focus = "close"

    def __init__(self, race: Contest, rival: VerifiedGame, ghost: Game, beaten: bool) -> None:
        super().__init__(race.app, race.debriefer(), race.hud.style)
        self.race, self._run, self._beaten = race, rival, beaten
        self._over = race.ended
        self._rival = rival.game if self._over else ghost

    def content(self) -> Widget:
        race, game = self.race, self.race.game
        title, remark = self._verdict()
        body = Column(
            lead_words(game, self._rival, player_name(self._run.replay)),
            curves(game, self._rival, tall=120),
            heading(_("Build orders"), _("you on the left")),
            *build_orders(game, self._rival),
            gap=6,
        )
        buttons = Row(
            big_button("rematch", _("Race again"), partial(race.navigator.race, self._run)),
            big_button("watch", _("Watch your rival"), partial(race.navigator.watch, self._run)),
            share_button(self, race.recorded.replay, wide=104, **BIG),
            spring(),
            big_button("close", _("Carry on"), self.close, theme.PRIMARY),
        )
        head = Row(Grow(Text(title, HERO.inked(ACCENT))), Text(remark, STRONG))
        return Column(head, self.gist(), Scroll(body, "comparison"), buttons, gap=10)

    def _verdict(self) -> tuple[str, str]:
        mine, theirs = self.race.game.won_at, self._rival.won_at
        times = _("{mine} against {theirs}").format(
            mine=time_words(mine), theirs=time_words(theirs)
        )
        if self._beaten:
            return _("🏆 You win!"), times if theirs else time_words(mine)
        if theirs is None:
            return _("No winner") if self._over else _("The race so far"), ""
        if mine == theirs:
            return _("A dead heat"), times
        return _("🏁 Your rival wins"), times if mine else time_words(theirs)


def build_orders(
    game: Game, rival: Game, inks: tuple[Colour, Colour] = (MINE, THEIRS)
) -> list[Widget]:
    """A row for each rank, with the rival on the right."""
    titles = [_(rank.title) for rank in RANKS[1:]]
    return side_by_side(titles, build_order(game), build_order(rival), inks)
