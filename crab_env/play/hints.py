"""The hint key: what the learned agent would do in the player's place."""

from crab_env.kit.i18n import _
from crab_env.kit.ui.toasts import Notice
from crab_env.play.rivals import HINTER, Seating
from crab_env.render.panels.words import verb_title
from crab_env.sim import Game
from crab_env.sim.clock import TICKS_PER_SECOND
from crab_env.sim.verbs import WAIT

LOOK_AHEAD = 20  # seconds; told only to wait, a player would not know what for


def hint(seating: Seating, game: Game) -> Notice:
    """The agent is asked about a copy, whose future luck is not the game's."""
    session = seating(HINTER, game.fork(game.clock.ticks))
    verb = session.choose() or WAIT.name
    if verb != WAIT.name:
        return Notice("💡", verb_title(verb), _("The learned agent's next move."))
    for _second in range(LOOK_AHEAD):
        session.advance(TICKS_PER_SECOND)
        for _tick, coming in session.game.inputs()[len(game.inputs()) :][:1]:
            detail = _("Then: {verb}").format(verb=verb_title(coming))
            return Notice("💡", _("The learned agent would wait a moment"), detail)
    return Notice("💡", _("The learned agent would wait"), _("It has nothing to do for now."))
