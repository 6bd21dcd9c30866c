"""Credits, lifetime earnings and the ranks they bring."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from crab_env.sim import den
from crab_env.sim.events import Happening
from crab_env.sim.parts import Entry, Part

if TYPE_CHECKING:
    from crab_env.sim.game import Game

STARTING_CREDITS: Final = 120


class Rank(Entry):
    def __init__(self, name: str, earnings: int, pet: str = "") -> None:
        super().__init__("rank", name, name.replace("_", " ").title())
        self.earnings = earnings
        self.bonus = earnings // 10  # goes to the bank, and not toward the next rank
        self.pet = pet  # which moves in


INGOT_MAGNATE_EARNINGS: Final = 1000
TYCOON_EARNINGS: Final = 6000
RANKS: Final = [
    Rank("sand_scraper", 0),
    Rank("pebble_boss", 150),
    Rank("nodule_baron", 400, pet="sea_slug"),
    Rank("ingot_magnate", INGOT_MAGNATE_EARNINGS),
    Rank("lava_lord", 2500, pet="baby_octopus"),
    Rank("crab_tycoon", TYCOON_EARNINGS),
]


class Bank(Part):
    def __init__(self) -> None:
        self.credits = STARTING_CREDITS
        self.earned = 0
        self.rank_ticks = [0]  # when each rank so far was reached
        self.insured = False

    @property
    def rank(self) -> Rank:
        return RANKS[len(self.rank_ticks) - 1]

    @property
    def next_rank(self) -> Rank | None:
        return RANKS[len(self.rank_ticks)] if len(self.rank_ticks) < len(RANKS) else None

    @property
    def tycoon(self) -> bool:
        return self.earned >= TYCOON_EARNINGS


def earn(game: Game, credits: int) -> None:
    """Pay in money that counts toward rank."""
    bank = game.bank
    bank.credits += credits
    bank.earned += credits
    rank = bank.next_rank
    while rank is not None and bank.earned >= rank.earnings:
        bank.rank_ticks.append(game.clock.ticks)
        bank.credits += rank.bonus
        game.tally.from_ranks += rank.bonus
        game.den.inspiration = den.AFTER_RANK
        game.tell(Happening.RANK, amount=rank.bonus, name=rank.name)
        if rank.pet:
            den.adopt(game, rank.pet)
        rank = bank.next_rank
