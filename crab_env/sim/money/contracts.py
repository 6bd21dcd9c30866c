"""Contracts: so many ingots within three days, if the player accepts."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from crab_env.sim import den
from crab_env.sim.events import Happening
from crab_env.sim.luck import Timetable
from crab_env.sim.maths import rounded
from crab_env.sim.money.bank import earn

if TYPE_CHECKING:
    from crab_env.sim.game import Game

OFFER_SECONDS: Final = 90.0
TERM_MINUTES: Final = 9
PACE_MINUTES: Final = 5
SHARE_OF_PACE: Final = 0.8
SMALLEST: Final = 25  # ingots
LARGEST: Final = 999
PAY: Final = 5  # credits an ingot


class Contract(Timetable):
    def __init__(self) -> None:
        super().__init__(first=480.0, pause=(540.0, 840.0), lasts=OFFER_SECONDS)
        self.accepted = False
        self.size = 0
        self.sent = 0

    @property
    def on_offer(self) -> bool:
        return self.on and not self.accepted

    def accept(self, now: float) -> None:
        self.accepted = True
        self.began_at = now
        self.ends_at = now + TERM_MINUTES * 60.0

    def end(self, now: float) -> None:
        super().end(now)
        self.accepted = False


def pace(game: Game) -> float:
    """Ingots a minute, over the last five."""
    return game.riser.sales(game.clock.ticks, PACE_MINUTES) / PACE_MINUTES


def bonus(game: Game) -> int:
    return game.order.with_reputation(game.contract.size * PAY)


def run(game: Game) -> None:
    contract = game.contract
    now = game.clock.seconds
    accepted = contract.accepted
    if contract.begins(now):
        size = rounded(max(pace(game), 3.0) * TERM_MINUTES * SHARE_OF_PACE)
        contract.size = max(SMALLEST, min(LARGEST, size))
        contract.sent = 0
        game.tally.contracts += 1
        game.tell(Happening.CONTRACT_OFFERED, amount=contract.size)
    elif contract.ends(now):
        if accepted:
            game.order.lose_star()
            game.tally.contracts_failed += 1
        game.tell(Happening.CONTRACT_FAILED if accepted else Happening.CONTRACT_LAPSED)


def count_ingot(game: Game) -> None:
    contract = game.contract
    if not contract.accepted:
        return
    contract.sent += 1
    if contract.sent < contract.size:
        return
    credits = bonus(game)
    contract.end(game.clock.seconds)
    game.tally.contracts_filled += 1
    game.tally.from_contracts += credits
    game.tell(Happening.CONTRACT_FILLED, amount=credits)
    den.award_contract_prize(game)
    earn(game, credits)
