"""Everything on the field but the crabs, as a player sees it."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from crab_env.sim import Game
from crab_env.sim.crew.rides import CHIMNEY_DEPTH
from crab_env.sim.line.layout import ANNEX_BUILDINGS, ANNEX_DEPTH, BUILDINGS, LINE_DEPTH
from crab_env.sim.line.piles import Pile
from crab_env.sim.sea import eel, trader
from crab_env.sim.upgrades import ANNEX

VISITORS = ["octopus", "eel", "trader", "turtle", "manta", "wreck", "chimney"]
KINDS = [*BUILDINGS, *ANNEX_BUILDINGS, "post", *VISITORS, "flag", "chest", "nodule"]


class Thing(NamedTuple):
    kind: str
    x: float
    depth: float
    fine: bool = False
    claimed: bool = False  # a crab is on its way to it, or at work on it
    fill: float = 0.0  # of a pile, from 0 to 1
    richness: float = 0.0  # of a flag


def things(game: Game) -> Iterator[Thing]:
    """In the order of `KINDS`, but for chests, which lie among the flags."""
    yield from _buildings(game)
    yield Thing("post", game.post.x, game.post.depth, claimed=game.post.mover is not None)
    yield from _visitors(game)
    for flag in game.field.flags:
        kind = "chest" if flag.chest else "flag"
        yield Thing(kind, flag.x, flag.depth, flag.fine, flag.drill is not None, 0.0, flag.richness)
    for nodule in game.field.nodules:
        yield Thing("nodule", nodule.x, nodule.depth, nodule.fine, nodule.hauler is not None)


def _buildings(game: Game) -> Iterator[Thing]:
    for name in BUILDINGS + (ANNEX_BUILDINGS if game.level(ANNEX) else []):
        depth = ANNEX_DEPTH if name in ANNEX_BUILDINGS else LINE_DEPTH
        pile = getattr(game, name, None)
        fill = int(pile.count) / int(pile.room) if isinstance(pile, Pile) else 0.0
        yield Thing(name, getattr(game.layout, name), depth, fill=fill)


def _visitors(game: Game) -> Iterator[Thing]:
    places = {
        "octopus": (game.octopus.x, game.octopus.depth),
        "eel": (eel.X, eel.DEPTH),
        "trader": (game.trader.x, trader.DEPTH),
        "turtle": (game.turtle.x, game.turtle.depth),
        "manta": (game.manta.x, game.manta.depth),
        "wreck": (game.wreck.x, game.wreck.depth),
        "chimney": (game.chimney.x, CHIMNEY_DEPTH),
    }
    return (Thing(kind, *place) for kind, place in places.items() if getattr(game, kind).on)
