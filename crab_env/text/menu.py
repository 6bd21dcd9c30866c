"""The verbs that are allowed, with their prices, and why another is not."""

from __future__ import annotations

import string
from collections.abc import Iterable
from itertools import groupby

from crab_env.sim import Game
from crab_env.sim.verbs import TOO_DEAR


def menu(game: Game, allowed: Iterable[str]) -> str:
    """A line for each family of verbs. Those that differ only in a number share an entry."""
    lines = []
    for _, family in groupby(allowed, lambda name: name.split(":")[0]):
        entries = []
        for stem, names in groupby(family, lambda name: name.rstrip(string.digits)):
            numbers = ",".join(name.removeprefix(stem) for name in names)
            entries.append(f"{stem}N (N = {numbers})" if numbers else _priced(game, stem))
        lines.append("  " + ", ".join(entries))
    return "\n".join(lines)


def _priced(game: Game, name: str) -> str:
    cost = game.rules.input(name).cost(game)
    return f"{name} ({cost if cost > 0 else f'refunds {-cost}'})" if cost else name


def refusal(game: Game, name: str) -> str | None:
    verb = game.rules.input(name)
    reason = verb.refusal(game)
    if reason == TOO_DEAR:
        return f"{reason} It costs {verb.cost(game):,}, and you have {game.bank.credits:,}."
    return reason
