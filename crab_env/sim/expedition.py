"""An expedition: dig sites in a row, in one game and on one clock.

At a site's goal the player chooses a perk, and then one of two seas. Until then the site works on
and the clock runs. Sailing starts everything over at dawn, but for the workday and the perks.
"""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING, Final

from crab_env.sim import setting_up
from crab_env.sim.crew.crab import Crab
from crab_env.sim.events import Happening
from crab_env.sim.luck import Luck
from crab_env.sim.parts import Part, attributes
from crab_env.sim.research import TECHNOLOGIES
from crab_env.sim.scenario import Goal, Scenario
from crab_env.sim.seas import draw_sea

if TYPE_CHECKING:
    from crab_env.sim.game import Game

MOST_SITES: Final = 5
OFFERS: Final = 2
PERKS: Final = [f"technology:{tech.name}" for tech in TECHNOLOGIES] + ["decorations", "crab"]

# What the second site and each after it may ask for. The first site's goal is the scenario's.
GOALS: Final = [
    {"earned": 3000, "fine_sold": 25, "orders_filled": 3},
    {"earned": 4500, "fine_sold": 50, "orders_filled": 4, "contracts_filled": 1},
    {"earned": 7000, "fine_sold": 100, "chests": 1, "annex_nodules": 200},
    {"earned": 12000, "fine_sold": 200, "chests": 2, "annex_nodules": 450},
]
GOAL_STATS: Final = [
    "earned", "fine_sold", "orders_filled", "contracts_filled", "chests", "annex_nodules"
]  # fmt: skip

# The attributes of a game that outlast a site.
_KEPT: Final = [
    "career", "clock", "events", "expedition", "history", "key", "log", "rules", "scenario", "seed",
    "site", "timesheet",
]  # fmt: skip


class Expedition(Part):
    def __init__(self) -> None:
        self.sites = 1
        self.offers: list[Scenario] = []  # the next site's seas, once this one's goal is reached
        self.perk = ""  # chosen for the next site
        self.perks: list[str] = []  # one for each move so far
        self.sailed_at: list[int] = []  # ticks
        self.earned = 0  # at the earlier sites
        self.decorations: list[str] = []
        self.veterans: list[str] = []  # by name; each comes along for as long as it is in the crew

    @property
    def at_last_site(self) -> bool:
        return len(self.perks) + 1 >= self.sites


def draw_offers(game: Game) -> None:
    """Two seas, with different goals. They follow from the world alone, not from the play."""
    luck = Luck()
    luck.sow(f"{game.key}/goals")
    goals = list(GOALS[len(game.expedition.perks)].items())
    game.expedition.offers = []
    for number in range(OFFERS):
        stat, threshold = goals.pop(luck.index(len(goals)))
        sea = draw_sea(f"{game.key}/offer {number}", game.scenario.seas or "known")
        game.expedition.offers.append(replace(sea, goal=Goal(stat, threshold)))


def newcomer(game: Game) -> Crab | None:
    """The crab that the perk would bring: the best that is not coming along anyway."""
    veterans = game.expedition.veterans
    return setting_up.best_of([crab for crab in game.crew.crabs if crab.name not in veterans])


def perk_refusal(game: Game, perk: str) -> str | None:
    expedition = game.expedition
    if not expedition.offers:
        return "There is no next site to choose for."
    if expedition.perk:
        return "The perk is chosen already."
    if perk == "crab":
        return "There is no crab to bring." if newcomer(game) is None else None
    if perk == "decorations":
        return None
    if perk in expedition.perks:
        return "It comes along already."
    known = [f"technology:{technology.name}" for technology in game.technologies]
    return None if perk in known else "Research it first."


def choose_perk(game: Game, perk: str) -> None:
    expedition = game.expedition
    expedition.perk = perk
    crab = newcomer(game)
    if perk == "decorations":
        expedition.decorations = game.den.decorations.copy()
    elif perk == "crab" and crab is not None:
        expedition.veterans.append(crab.name)


def sail(game: Game, offer: int) -> None:
    expedition = game.expedition
    start = setting_up.with_same_workday(game, expedition.offers[offer])
    veterans = [setting_up.veteran_of(c) for c in game.crew.crabs if c.name in expedition.veterans]
    expedition.veterans = [veteran.name for veteran in veterans]
    expedition.perks.append(expedition.perk)
    expedition.sailed_at.append(game.clock.ticks)
    expedition.earned += game.bank.earned
    expedition.perk = ""
    expedition.offers = []

    _clear_site(game)
    setting_up.lay_out(game, f"{game.key}/{game.site}", start)
    game.den.decorations = expedition.decorations.copy()
    game.technologies = [t for t in TECHNOLOGIES if f"technology:{t.name}" in expedition.perks]
    for veteran in veterans:
        setting_up.take_on_veteran(game, veteran)
    setting_up.take_on_crew(game, start)
    setting_up.begin_work(game)
    game.tell(Happening.NEW_SITE, amount=game.site)


def _clear_site(game: Game) -> None:
    blank = type(game)()
    blank.crew.joined = game.crew.joined  # so that no two crabs of a game share an id
    blank.bank.rank_ticks = [game.clock.ticks]
    for name in attributes(game):
        if name not in _KEPT:
            setattr(game, name, getattr(blank, name))
    game.clock.restart_day()
    game.site += 1
