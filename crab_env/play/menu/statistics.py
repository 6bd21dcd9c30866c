"""The menu's lifetime statistics and achievements."""

from crab_env.kit.i18n import N_, _, number
from crab_env.kit.ui.widgets import Box, Column, Hot, Text, Widget, figure_tile, grid, heading
from crab_env.kit.ui.widgets.theme import CREAM, LABEL, SMALL, STRONG, TITLE, WASH
from crab_env.play.menu.page import MenuPage, TabbedDialog
from crab_env.play.modes.challenge import challenge_kind
from crab_env.play.profile.best_times import BestTimes
from crab_env.play.profile.statistics import Lifetime
from crab_env.play.worlds import EXPEDITION, HOME_SEA, STRANGE_SEA, kind_of
from crab_env.render.panels import words
from crab_env.scenarios import challenges
from crab_env.scenarios.rules import PLAYERS_RULES
from crab_env.sim.achievements import ACHIEVEMENTS, Achievement
from crab_env.sim.clock import TICKS_PER_SECOND
from crab_env.sim.versions import RULES_0

COUNTS = {
    "games": N_("games"),
    "wins": N_("goals reached"),
    "expeditions": N_("expeditions"),
    "races_won": N_("races won"),
    "ingots_sold": N_("ingots sold"),
    "hires": N_("crabs hired"),
    "orders_filled": N_("orders filled"),
    "pearls": N_("pearls"),
    "shoos": N_("pests shooed"),
}
BEST_OF = {
    kind_of(HOME_SEA): N_("The home sea"),
    kind_of(STRANGE_SEA): N_("A strange sea"),
    kind_of(EXPEDITION): N_("An expedition"),
    kind_of(HOME_SEA, site=2): N_("Later sites"),
}
FIGURES_ACROSS, ACHIEVEMENTS_ACROSS = 6, 5


class StatisticsPage(MenuPage):
    title = N_("Statistics")

    def __init__(self, menu: TabbedDialog) -> None:
        super().__init__(menu)
        self._life = Lifetime.load()[0]
        self._best = BestTimes.load()[0]
        stages = challenges.built_in().values()
        self._medals = [
            stage.medal(self._best.under_any_rules(challenge_kind(stage))) for stage in stages
        ]

    def content(self) -> Widget:
        won = [each for each in ACHIEVEMENTS if each.name in self._life.achievements]
        figures = [figure_tile(figure, name) for name, figure in self._figures()]
        badges = [_badge(each, each in won) for each in ACHIEVEMENTS]
        return Column(
            heading(_("All your games")),
            grid(figures, FIGURES_ACROSS),
            heading(_("Best times")),
            grid(self._best_times(), len(BEST_OF)),
            heading(_("Achievements"), f"{len(won)} / {len(ACHIEVEMENTS)}"),
            grid(badges, ACHIEVEMENTS_ACROSS),
            gap=6,
        )

    def _best_times(self) -> list[Widget]:
        cells: list[Widget] = []
        for kind, title in BEST_OF.items():
            now, old = (self._best.ticks.get(rules.key(kind)) for rules in (PLAYERS_RULES, RULES_0))
            then = _("old rules: {time}").format(time=words.duration(old)) if old else ""
            lines = Column(
                Text(words.duration(now) if now else "–", TITLE, "center"),
                Text(_(title), SMALL, "center"),
                Text(then, LABEL, "center"),
                gap=-2,
            )
            cells.append(Box(lines, WASH, (2, 4)))
        return cells

    def _figures(self) -> list[tuple[str, str]]:
        totals = self._life.totals
        medals = sum(medal is not None for medal in self._medals)
        return [
            (_("crab time"), words.duration(totals.get("seconds", 0) * TICKS_PER_SECOND)),
            (_("earned"), words.money(totals.get("earned", 0))),
            (_("medals"), f"{medals} / {len(self._medals)}"),
            *((_(label), number(totals.get(name, 0))) for name, label in COUNTS.items()),
        ]


def _badge(achievement: Achievement, won: bool) -> Widget:
    title = _(achievement.title)
    name = Text(f"🏅 {title}", LABEL.inked(STRONG.colour)) if won else Text(title, SMALL)
    badge = Box(name, CREAM if won else WASH, pad=(9, 7))
    return Hot(badge, f"achievement:{achievement.name}", _(achievement.description))
