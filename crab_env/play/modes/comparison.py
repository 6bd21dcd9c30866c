"""Two games side by side: their earnings, their splits at each rank, and their build orders."""

from bisect import bisect_right
from collections import Counter
from functools import partial

from crab_env.kit.i18n import _
from crab_env.kit.ui.colours import ACCENT, GOOD, Colour, rgb
from crab_env.kit.ui.widgets import (
    Box,
    Chart,
    Column,
    Fixed,
    Grow,
    Hot,
    Paragraph,
    Row,
    Scroll,
    Series,
    Text,
    Widget,
    heading,
    spring,
    theme,
)
from crab_env.kit.ui.widgets.theme import ALARM, HERO, LABEL, SMALL, STRONG, WASH, Style
from crab_env.kit.window.dialogs import BIG, Dialog, big_button
from crab_env.play.modes.contest import Contest
from crab_env.play.rivals import VerifiedGame, player_name
from crab_env.play.sharing import share_button
from crab_env.render.panels import words
from crab_env.sim import Game
from crab_env.sim.clock import TICKS_PER_MINUTE, TICKS_PER_SECOND
from crab_env.sim.money.bank import RANKS
from crab_env.sim.verbs import Build, Equip, Hire, Research, Retire, SetShift, Verb

MINE, THEIRS = ACCENT, rgb("c85f00")  # blue and orange read apart with any colour vision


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


def gap_words(mine: int, theirs: int) -> Text:
    ahead = mine < theirs
    seconds = abs(mine // TICKS_PER_SECOND - theirs // TICKS_PER_SECOND)  # as the two are shown
    if not seconds:
        return Text(_("level"), LABEL, "center")
    gap = ("−" if ahead else "+") + words.duration(seconds * TICKS_PER_SECOND)
    return Text(gap, LABEL.inked(GOOD if ahead else ALARM), "center")


def splits(game: Game, rival: Game) -> Widget:
    """The rival's time at each rank, until the player gets there; then the gap between them."""
    cells: list[Widget] = []
    for rank in RANKS[1:]:
        mine, theirs = _reached(game, rank.index), _reached(rival, rank.index)
        figure = Text(_time(theirs), LABEL.inked(THEIRS), "center")
        if mine is not None:
            alone = Text(_time(mine), LABEL.inked(GOOD), "center")
            figure = alone if theirs is None else gap_words(mine, theirs)
        name = Text(_(rank.title).split()[-1], Style(10.5, SMALL.colour), "center")
        tip = _("{rank}: you {mine}, your rival {theirs}").format(
            rank=_(rank.title), mine=_time(mine), theirs=_time(theirs)
        )
        cell = Box(Column(name, figure, gap=-2), WASH, pad=(0, 2), radius=6)
        cells.append(Grow(Hot(cell, f"split:{rank.name}", tip, focusable=False)))
    return Row(*cells, gap=3)


def build_order(game: Game) -> list[Counter[str]]:
    """What was bought or changed on the way to each rank, in the order it first came."""
    stages: list[Counter[str]] = [Counter() for _rank in RANKS]
    for tick, name in game.inputs():
        if bought := _bought(game.rules.input(name)):
            stages[bisect_right(game.bank.rank_ticks, tick) - 1][bought] += 1
    return stages[:-1]


def _bought(verb: Verb) -> str:
    match verb:
        case Hire(apprentice=True):
            return _("{role} apprentice").format(role=_(verb.role.title))
        case Hire():
            return _(verb.role.title)
        case Retire():
            return _("{role} retired").format(role=_(verb.role.title))
        case Build() | Research() | Equip() | SetShift():
            return _(verb.title).partition(": ")[2]
    return ""


def _reached(game: Game, rank: int) -> int | None:
    ticks = game.bank.rank_ticks
    return ticks[rank] if rank < len(ticks) else None


def _time(ticks: int | None) -> str:
    return "–" if ticks is None else words.duration(ticks)


class Comparison(Dialog):
    """Before either has finished it shows only as much of the rival as has been played."""

    wide = 780
    first_focus = "close"

    def __init__(self, race: Contest, rival: VerifiedGame, ghost: Game, beaten: bool) -> None:
        super().__init__(race.app)
        self.race, self._run, self._beaten = race, rival, beaten
        self._over = race.game.won_at is not None or race.session.over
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
        return Column(head, Scroll(body, "comparison"), buttons, gap=10)

    def _verdict(self) -> tuple[str, str]:
        mine, theirs = self.race.game.won_at, self._rival.won_at
        times = _("{mine} against {theirs}").format(mine=_time(mine), theirs=_time(theirs))
        if self._beaten:
            return _("🏆 You win!"), times if theirs else _time(mine)
        if theirs is None:
            return _("No winner") if self._over else _("The race so far"), ""
        if mine == theirs:
            return _("A dead heat"), times
        return _("🏁 Your rival wins"), times if mine else _time(theirs)


def build_orders(
    game: Game, rival: Game, inks: tuple[Colour, Colour] = (MINE, THEIRS)
) -> list[Widget]:
    """A row for each rank, with the rival on the right."""
    stages: list[Widget] = []
    for rank, *orders in zip(RANKS[1:], build_order(game), build_order(rival), strict=True):
        mine, theirs = _reached(game, rank.index), _reached(rival, rank.index)
        if not (any(orders) or mine or theirs):
            continue
        times = Row(
            Text(_time(mine), LABEL.inked(inks[0])),
            Grow(gap_words(mine, theirs)) if mine and theirs else spring(),
            Text(_time(theirs), LABEL.inked(inks[1])),
        )
        middle = Column(Text(_(rank.title), STRONG, "center"), times, gap=0)
        left, right = (Grow(Paragraph(_listed(order), Style(12))) for order in orders)
        stages.append(Box(Row(left, Fixed(middle, 128), right, gap=18), WASH, pad=(12, 5)))
    return stages


def _listed(order: Counter[str]) -> str:
    names = (name if count == 1 else f"{name} ×{count}" for name, count in order.items())
    return ", ".join(names) or "–"
