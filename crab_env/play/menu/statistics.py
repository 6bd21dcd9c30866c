"""The menu's lifetime statistics and achievements."""

from crab_env.kit.i18n import N_, _
from crab_env.kit.ui.widgets import Box, Column, Hot, Text, Widget, figure_tile, grid, heading
from crab_env.kit.ui.widgets.theme import CREAM, LABEL, SMALL, STRONG, WASH
from crab_env.play.menu.page import MenuPage, TabbedDialog
from crab_env.play.modes.challenge import challenge_kind
from crab_env.play.profile.best_times import BestTimes
from crab_env.play.profile.statistics import Lifetime
from crab_env.render.panels import words
from crab_env.scenarios import challenges
from crab_env.scenarios.rules import PLAYERS_RULES
from crab_env.sim.achievements import ACHIEVEMENTS, Achievement
from crab_env.sim.clock import TICKS_PER_SECOND

COUNTS = {
    "games": N_("games"),
    "wins": N_("goals reached"),
    "races_won": N_("races won"),
    "ingots_sold": N_("ingots sold"),
    "hires": N_("crabs hired"),
    "orders_filled": N_("orders filled"),
    "pearls": N_("pearls"),
    "shoos": N_("pests shooed"),
}
FIGURES_ACROSS, ACHIEVEMENTS_ACROSS = 6, 5


class StatisticsPage(MenuPage):
    title = N_("Statistics")

    def __init__(self, menu: TabbedDialog) -> None:
        super().__init__(menu)
        self._life = Lifetime.load()[0]
        self._best = BestTimes.load()[0].ticks
        stages = challenges.built_in().values()
        self._medals = [stage.medal(self._best.get(challenge_kind(stage))) for stage in stages]

    def content(self) -> Widget:
        won = [each for each in ACHIEVEMENTS if each.name in self._life.achievements]
        figures = [figure_tile(figure, name) for name, figure in self._figures().items()]
        badges = [_badge(each, each in won) for each in ACHIEVEMENTS]
        return Column(
            heading(_("All your games")),
            grid(figures, FIGURES_ACROSS),
            heading(_("Achievements"), f"{len(won)} / {len(ACHIEVEMENTS)}"),
            grid(badges, ACHIEVEMENTS_ACROSS),
            gap=6,
        )

    def _figures(self) -> dict[str, str]:
        totals, best = self._life.totals, self._best.get(PLAYERS_RULES.key("free play"))
        medals = sum(medal is not None for medal in self._medals)
        return {
            _("best free play"): words.duration(best) if best else "–",
            _("crab time"): words.duration(totals.get("seconds", 0) * TICKS_PER_SECOND),
            _("earned"): words.money(totals.get("earned", 0)),
            _("medals"): f"{medals} / {len(self._medals)}",
            **{_(label): f"{totals.get(name, 0):,}" for name, label in COUNTS.items()},
        }


def _badge(achievement: Achievement, won: bool) -> Widget:
    title = _(achievement.title)
    name = Text(f"🏅 {title}", LABEL.inked(STRONG.colour)) if won else Text(title, SMALL)
    badge = Box(name, CREAM if won else WASH, pad=(9, 7))
    return Hot(badge, f"achievement:{achievement.name}", _(achievement.description))
