"""A policy against the octopus and the shifting sand."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from crab_env.sim.events import Happening
from crab_env.sim.money.bank import earn

if TYPE_CHECKING:
    from crab_env.sim.game import Game

PREMIUM: Final = 30  # credits, at once and at every dawn
FOR_A_NODULE: Final = 6
FOR_A_FLAG: Final = 8


def take_out(game: Game) -> None:
    game.bank.insured = True
    renew(game)


def renew(game: Game) -> None:
    bank = game.bank
    if not bank.insured:
        return
    if bank.credits >= PREMIUM:
        bank.credits -= PREMIUM
        game.tally.on_insurance += PREMIUM
        game.tell(Happening.PREMIUM, amount=PREMIUM)
    else:
        bank.insured = False
        game.tell(Happening.POLICY_LAPSED)


def claim(game: Game, credits: int) -> None:
    if game.bank.insured and credits > 0:
        game.tally.from_insurance += credits
        game.tell(Happening.PAYOUT, amount=credits)
        if game.rules.payouts_are_earnings:
            earn(game, credits)
        else:
            game.bank.credits += credits
