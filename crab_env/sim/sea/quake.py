"""An earthquake slides a stretch of one dune, burying what lay there and baring a rich patch."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from crab_env.sim.events import Happening
from crab_env.sim.ground import FRONT_DUNE, dune_at
from crab_env.sim.line import field
from crab_env.sim.luck import Timetable
from crab_env.sim.maths import clamp, rounded
from crab_env.sim.money import insurance
from crab_env.sim.purposes import SLIDES

if TYPE_CHECKING:
    from crab_env.sim.game import Game

BAND: Final = 60.0  # either side of the centre
FLAGS_BARED: Final = 3


class Quake(Timetable):
    def __init__(self) -> None:
        super().__init__(first=540.0, pause=(600.0, 900.0), lasts=6.0)
        self.dune = FRONT_DUNE
        self.x = 0.0  # the band's centre

    def covers(self, x: float, depth: float) -> bool:
        return abs(x - self.x) <= BAND and dune_at(depth) is self.dune


def run(game: Game) -> None:
    quake = game.quake
    if quake.begins(game.clock.seconds):
        quake.dune = field.claimed_dune(game, quake.luck)
        quake.x = quake.luck.between(80.0, 480.0)
        game.tell_at(Happening.QUAKE, quake.x, quake.dune.middle)
    elif quake.ends(game.clock.seconds):
        _slide(game)
        _bare_flags(game)


def _slide(game: Game) -> None:
    quake = game.quake
    buried = [n for n in game.field.nodules if n.free and quake.covers(n.x, n.depth)]
    for nodule in buried:
        game.field.take(nodule)
    game.tally.quakes += 1
    game.tally.nodules_buried += len(buried)
    game.tell_at(Happening.SLIDE, quake.x, quake.dune.middle, len(buried))
    insurance.claim(game, insurance.FOR_A_NODULE * len(buried))
    for flag in field.unworked_flags(game):
        if quake.covers(flag.x, flag.depth):
            field.bury_flag(game, flag)


def _bare_flags(game: Game) -> None:
    luck = game.luck[SLIDES]
    x, depth = field.random_spot(game, luck)
    dune = dune_at(depth)
    for _ in range(rounded(FLAGS_BARED * game.sea.bared_flags)):
        flag_depth = clamp(luck.around(depth, 0.05), dune.back, dune.front)
        field.plant_gift_flag(game, luck.around(x, 22.0), flag_depth, luck.between(0.8, 0.95))
