"""The agents that the window is handed: as rivals, as times to beat and for hints."""

from collections.abc import Callable
from dataclasses import dataclass

from crab_env.kit.errors import BadInputError, one_line
from crab_env.kit.i18n import N_, _, pgettext, phrase
from crab_env.kit.incremental import STRIDE, Incremental
from crab_env.play.session import AgentSession
from crab_env.replays import Replay
from crab_env.replays.verifying import verifying
from crab_env.sim import Game

#: Seats the named agent at a game, at any moment of it. Raises `BadInputError`.
Seating = Callable[[str, Game], AgentSession]


def nobody(agent: str, game: Game) -> AgentSession:
    raise BadInputError(_("this window was handed no agents"))


@dataclass(frozen=True)
class Level:
    about: str
    role: str  # of the crab that stands for it
    formerly: str = ""  # the agent that held its place in 0.1.0, against which wins still count


#: The ladder, from the slowest. Each is an agent's name, as well as a crab's.
LEVELS = {
    "Shuffles": Level(N_("Hires and hires, and never lets anyone sleep."), "hauler", "all_hands"),
    "Hermit": Level(N_("Builds well, but distrusts research, overclock and naps."), "crusher"),
    "Fiddler": Level(N_("Loves a gadget, and forgets that crabs need rest."), "energy", "advisor"),
    "Nipper": Level(N_("Knows every trick, but mulls over each purchase."), "drill"),
    "Kingclaw": Level(N_("The champion: a neural network in a shell."), "scout", "learned"),
}
RIVAL_NAME = "a rival crab's name"
HINTER = "learned"
LONGEST_NAME = 24  # characters


@dataclass(frozen=True)
class VerifiedGame:
    """A replay that is known to be true, and its game at the end."""

    replay: Replay
    game: Game
    minute_hashes: list[str]


def rival_name(agent: str) -> str:
    """As it is shown, for one of the `LEVELS`."""
    return pgettext(RIVAL_NAME, agent)


def level_of(replay: Replay) -> str | None:
    """Which of the `LEVELS` played it, if any."""
    return agent if (agent := replay.player.capitalize()) in LEVELS else None


def player_name(replay: Replay) -> str:
    """Short enough for a card. An agent from a file goes by the end of its name."""
    if agent := level_of(replay):
        return rival_name(agent)
    return one_line(replay.player)[-LONGEST_NAME:] or _("the replay")


def playing(seating: Seating, agent: str, game: Game) -> Incremental[VerifiedGame]:
    """An agent's whole game, from its first tick."""
    session, hashes = seating(agent, game), list[str]()
    session.lane.minute_hashes = hashes
    while game.won_at is None and not session.over:
        session.advance(STRIDE)
        yield max(game.clock.ticks / session.limit, game.way_made() ** 0.5)  # it speeds up
    return VerifiedGame(Replay.of_noted(game, hashes, session.player), game, hashes)


def checking(replay: Replay) -> Incremental[VerifiedGame]:
    """Raises `BadInputError` for a replay that is not what it claims."""
    verdict = yield from verifying(replay)
    if verdict.divergence:
        raise BadInputError(phrase("it fails verification: {cause}", cause=verdict.divergence))
    return VerifiedGame(replay, verdict.game, verdict.minute_hashes)
