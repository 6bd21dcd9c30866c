"""A round's actions, played again by a `Match`."""

from crab_env.kit.match import Contestant, Match, RealTime, Recorded
from crab_env.routing.match import Input, Round
from crab_env.routing.replays import Replay
from crab_env.routing.sim.state import TICKS_PER_SECOND
from crab_env.routing.sim.terrain import SEATS

SPEEDS = (1, 2, 3, 4)


def real_time() -> RealTime:
    return RealTime(TICKS_PER_SECOND, speeds=SPEEDS)


def playback(replay: Replay) -> tuple[Round, Match[Input]]:
    """At its first tick. The match waits for ever at the replay's last."""
    played = Round(replay.board())
    names = [*replay.players, *[""] * SEATS]
    contestants = []
    for seat in range(SEATS):
        moves = [(t, (x, y, verb)) for t, whose, x, y, verb in replay.actions if whose == seat]
        contestants.append(Contestant[Input](names[seat], Recorded(moves, replay.ticks)))
    return played, Match(played, contestants, real_time())
