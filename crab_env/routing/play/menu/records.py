"""The achievements and the lifetime statistics."""

from collections.abc import Mapping
from typing import ClassVar, Final

from crab_env.kit.i18n import N_, _, number
from crab_env.kit.ui.colours import BRASS
from crab_env.kit.ui.widgets import (
    Box,
    Column,
    Fixed,
    Grow,
    Hot,
    Meter,
    Paragraph,
    Row,
    Tall,
    Text,
    Widget,
    figure_tile,
    grid,
    heading,
)
from crab_env.kit.ui.widgets.theme import CREAM, FAINT, MUTED, SMALL, STRONG, WASH, Style
from crab_env.routing.play.menu.tabs import MenuCard
from crab_env.routing.play.navigator import Navigator
from crab_env.routing.play.profile.achievements import ACHIEVEMENTS, Achievement, earned
from crab_env.routing.render import words
from crab_env.routing.sim.state import TICKS_PER_SECOND

VERSUS: Final = {
    "rounds": N_("rounds"),
    "wins": N_("rounds won"),
    "series_wins": N_("series won"),
    "best_score": N_("best score"),
    "points": N_("points"),
    "crabs": N_("crabs brought home"),
    "giants": N_("giant crabs"),
    "goldens": N_("golden crabs"),
    "posts": N_("signposts planted"),
    "raids": N_("raids by gulls"),
    "lures": N_("lures"),
    "tides": N_("tide events"),
    "comebacks": N_("comebacks"),
    "days": N_("daily arenas"),
}
ALONE: Final = {
    "puzzles": N_("puzzles solved"),
    "challenges": N_("challenges won"),
    "levels_saved": N_("levels saved"),
    "codes": N_("codes copied"),
    "replays": N_("replays watched"),
}
ACROSS: Final = 5
UNWON: Final = Style(24, FAINT)


class RecordsCard(MenuCard):
    wide = 900
    title = N_("Trophies")
    tabs: ClassVar[Mapping[str, str]] = {"badges": N_("Achievements"), "figures": N_("Statistics")}

    def __init__(self, navigator: Navigator) -> None:
        super().__init__(navigator)
        with navigator.lifetime() as self.life:
            self.figures = self.life.figures

    def page(self) -> Widget:
        if self.tab == "badges":
            count = f"{len(earned(self.figures))} / {len(ACHIEVEMENTS)}"
            badges = grid([*map(self._badge, ACHIEVEMENTS)], 3)
            return Column(heading(_("Achievements"), count), badges, gap=4)
        time = words.clock(self.figures.get("seconds", 0) * TICKS_PER_SECOND)
        days = sorted(self.life.daily.items(), reverse=True)[:ACROSS]
        return Column(
            heading(_("Versus")),
            grid([*self._tiles(VERSUS), figure_tile(time, _("time played"))], ACROSS),
            heading(_("On your own")),
            grid(self._tiles(ALONE), ACROSS),
            heading(_("Best scores in the daily arena")) if days else None,
            grid([figure_tile(number(score), words.day_name(day)) for day, score in days], ACROSS),
            gap=6,
        )

    def _tiles(self, names: Mapping[str, str]) -> list[Widget]:
        return [figure_tile(number(self.figures.get(n, 0)), _(name)) for n, name in names.items()]

    def _badge(self, each: Achievement) -> Widget:
        reached = min(each.goal, self.figures.get(each.figure, 0))
        won = reached == each.goal
        picture = Text(each.icon, Style(24), "center") if won else Text("☆", UNWON, "center")
        count = (
            Text(f"{number(reached)} / {number(each.goal)}", SMALL)
            if 0 < reached < each.goal
            else None
        )
        lines = Column(
            Row(Grow(Text(_(each.title), STRONG if won else STRONG.inked(MUTED))), count),
            Tall(Paragraph(_(each.description), SMALL), 31),
            Meter(reached / each.goal, BRASS, tall=4),
            gap=0,
        )
        badge = Box(Row(Fixed(picture, 34), Grow(lines), gap=6), CREAM if won else WASH, (8, 7))
        return Hot(badge, f"achievement:{each.figure}:{each.goal}")
