"""Thirty-four marks along the way. They pay nothing."""

from __future__ import annotations

import sys
from typing import TYPE_CHECKING, Final

from crab_env.sim.events import Happening
from crab_env.sim.money.bank import TYCOON_EARNINGS
from crab_env.sim.parts import Entry, Part
from crab_env.sim.stats import STATS
from crab_env.sim.tally import Tally

if TYPE_CHECKING:
    from crab_env.sim.game import Game


class Achievement(Entry):
    """Won when one of the game's figures reaches a threshold."""

    def __init__(self, title: str, stat: str, threshold: int, description: str) -> None:
        name = title.lower().replace("'", "").replace(" ", "_")
        super().__init__("achievement", name, title)
        self.stat = sys.intern(stat)
        self.read = STATS[stat]
        self.threshold = threshold
        self.description = description
        self._is_counter = hasattr(Tally(), stat)

    def is_met(self, game: Game) -> bool:
        # Each is asked every second, and a counter is quicker to fetch than `read` is to call.
        figure = getattr(game.tally, self.stat) if self._is_counter else self.read(game)
        if isinstance(figure, int):
            return figure >= self.threshold
        return float(figure) >= self.threshold


ACHIEVEMENTS: Final = [
    Achievement("First pearl", "pearls", 1, "Find a pearl."),
    Achievement("Treasure hunter", "chests", 1, "Open a sunken chest."),
    Achievement("A hundred up", "ingots_sold", 100, "Sell a hundred ingots."),
    Achievement("A thousand up", "ingots_sold", 1000, "Sell a thousand ingots."),
    Achievement("Turtle taxi", "turtle_rides", 10, "Take ten turtle rides."),
    Achievement("Magic carpet", "manta_rides", 5, "Have five crabs swept along by the manta."),
    Achievement("Full house", "den_decorated", 1, "Fill the den with decorations."),
    Achievement("Five stars", "reputation", 5, "Earn five stars with the ships."),
    Achievement("Quiet night", "quiet_nights", 1, "Work a night with no breakdown."),
    Achievement("Old hand", "most_stars", 3, "Raise a three-star crab."),
    Achievement("Big crew", "crew", 20, "Run a crew of twenty."),
    Achievement("Know it all", "technologies", 5, "Research every technology."),
    Achievement("Party time", "festivals", 1, "See a festival."),
    Achievement("Scarecrab", "shoos", 10, "Shoo the octopus or the eel ten times."),
    Achievement("Shipshape", "orders_filled", 5, "Fill five orders."),
    Achievement("Lobster beater", "races_won", 3, "Win three races against the lobsters."),
    Achievement("Menagerie", "pets", 4, "Keep all four pets."),
    Achievement("Happy crew", "happy_crew", 1, "Have four in five of eight or more crabs happy."),
    Achievement("Shaken", "quakes", 1, "Live through an earthquake."),
    Achievement("Teacher", "graduates", 5, "See five apprentices graduate."),
    Achievement("Signed and sealed", "contracts_filled", 1, "Fill a contract."),
    Achievement("Hot shortcut", "chimney_rides", 10, "Ride a chimney ten times."),
    Achievement("Lamplighter", "lamp_seconds", 600, "Work ten minutes of nights under the lamp."),
    Achievement("Forester", "kelp_flags", 20, "Flag twenty deposits in the kelp forest."),
    Achievement("Belt and braces", "nodules_conveyed", 200, "Send 200 nodules by conveyor."),
    Achievement("Trickle charge", "pad_charge", 10, "Draw ten batteries' worth from the pad."),
    Achievement("Fresh sand", "site", 2, "Open a second dig site."),
    Achievement("Covered", "from_insurance", 100, "Claim a hundred credits from the insurer."),
    Achievement("Nature's way", "shark_rescues", 3, "Be rescued by the shark three times."),
    Achievement("Fine work", "fine_sold", 50, "Sell fifty fine ingots."),
    Achievement("Branch office", "annex_nodules", 200, "Stack 200 nodules on the annex pile."),
    Achievement("Night owl", "night_market_trades", 1, "Make a swap at the night market."),
    Achievement("Salvager", "wrecks_stripped", 1, "Strip a wreck bare."),
    Achievement("Crab Tycoon", "earned", TYCOON_EARNINGS, "Reach Crab Tycoon."),
]


class Achievements(Part):
    def __init__(self) -> None:
        self.left: list[Achievement] = []
        self.won: list[Achievement] = []
        self.won_at: list[int] = []  # ticks


def award(game: Game) -> None:
    achievements = game.achievements
    for achievement in [a for a in achievements.left if a.is_met(game)]:
        achievements.left.remove(achievement)
        achievements.won.append(achievement)
        achievements.won_at.append(game.clock.ticks)
        game.tell(Happening.ACHIEVEMENT, name=achievement.name)
