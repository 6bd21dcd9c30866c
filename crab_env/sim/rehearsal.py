"""A few dozen games of ordinary play, from which GCC learns which branches are the usual ones.

`setup.py` runs this between its two compilations, with only the simulation to import. What is
played here decides how fast the compiled rules run, and never what they do.
"""

from __future__ import annotations

from collections.abc import Iterator
from random import Random

from crab_env.sim import Game, Scenario, den, new_game, readout
from crab_env.sim.clock import TICKS_PER_MINUTE, TICKS_PER_SECOND
from crab_env.sim.ledger import Estimate
from crab_env.sim.rules import Rules
from crab_env.sim.versions import RULES_0, RULES_1

GAMES = 36
TICKS = 20 * TICKS_PER_MINUTE
STEP = 2 * TICKS_PER_SECOND
STARTS = [(RULES_0, None), (RULES_1, None), (RULES_1, "known")]  # with the set of seas
SHIFTS = ["all_hands", "a_and_b", "relief", "a_and_b"]
PURCHASES = ("build:", "research:", "equip:", "trade:", "contract:accept")


def rehearse(seed: int) -> Game:
    rules, seas = STARTS[seed % len(STARTS)]
    game = new_game(seed, Scenario(shift=SHIFTS[seed % len(SHIFTS)], seas=seas), rules=rules)
    shown = readout.Readout(rules, list(readout.scales(game)))
    dice = Random(seed)
    while game.clock.ticks < TICKS:
        shown.show_figures(game, TICKS)
        shown.show_verbs(game)
        for wish in _wishes(game, rules, dice):
            if game.do(wish) is None:
                break
        game.advance(STEP)
        if game.clock.ticks % TICKS_PER_MINUTE == 0:
            game.fork(seed).state_hash()
    return game


def _wishes(game: Game, rules: Rules, dice: Random) -> Iterator[str]:
    """It mends the gap or the bottleneck, and spends the rest on whatever catches its eye."""
    gap, bottleneck = game.crew.first_gap, Estimate(game).bottleneck
    if bottleneck.name == "riser":
        yield "build:riser"
    yield f"hire:{(gap or bottleneck.role).name}"
    if len(game.crew.crabs) >= den.room(game):
        yield "build:den"
    if game.overclock.seconds > 20:
        yield "overclock"
    if dice.random() < game.bank.credits / 1000:
        yield dice.choice([name for name in rules.verb_names if name.startswith(PURCHASES)])


def main() -> None:
    for seed in range(GAMES):
        rehearse(seed)
