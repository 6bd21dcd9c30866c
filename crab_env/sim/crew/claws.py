"""Letting go: of a partner's claw, of a load, and of the working day."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from crab_env.sim.crew.crab import Crab, Task
from crab_env.sim.events import Happening
from crab_env.sim.line.field import drop_nodule
from crab_env.sim.purposes import SCATTERING

if TYPE_CHECKING:
    from crab_env.sim.game import Game

SCATTER_X: Final = 12.0
SCATTER_DEPTH: Final = 0.04


def let_go(game: Game, helper: Crab) -> None:
    """Stop helping. A helper with a load delivers it as on the backup job."""
    partner = helper.partner
    if partner is None:
        return
    if helper.task is Task.HELPING:
        game.tell(Happening.HELP_ENDED, helper, other=partner)
    partner.helper = helper.partner = None
    helper.finish()
    helper.backup = helper.nodules.count > 0


def drop_helper(game: Game, crab: Crab) -> None:
    helper = crab.helper
    if helper is not None:
        let_go(game, helper)


def finish_errand(game: Game, crab: Crab) -> None:
    """End a hole, a pressing, a repair or an energy errand, and with it any help."""
    crab.release_flag()
    crab.release_client()
    drop_helper(game, crab)
    crab.finish()


def scatter_load(game: Game, crab: Crab) -> None:
    luck = game.luck[SCATTERING]
    while crab.nodules.count > 0:
        x = luck.around(crab.x, SCATTER_X)
        depth = luck.around(crab.depth, SCATTER_DEPTH)
        drop_nodule(game, x, depth, crab.nodules.take_fine_first())


def goes_to_sleep(game: Game, crab: Crab) -> bool:
    """Fall asleep on the spot if off duty. Each rule has one point at which it asks this."""
    if crab.on_duty:
        return False
    drop_helper(game, crab)
    crab.begin(Task.SLEEPING)
    game.tell(Happening.FELL_ASLEEP, crab)
    return True
