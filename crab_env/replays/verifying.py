"""Playing a replay again to see whether it is what it claims to be."""

from dataclasses import dataclass

from crab_env.kit.errors import BadInputError
from crab_env.kit.incremental import Incremental, finish, in_thread
from crab_env.replays.chain import link_ticks, start_chain
from crab_env.replays.replay import Replay
from crab_env.sim import Game
from crab_env.sim.clock import TICKS_PER_MINUTE, TICKS_PER_SECOND


@dataclass(frozen=True)
class Verdict:
    """`game` has been played to the replay's end, or as far as the first thing that is wrong."""

    game: Game
    minute_hashes: list[str]
    divergence: str | None  # where it goes wrong and how, or None if it is true


def verify(replay: Replay) -> Verdict:
    return finish(verifying(replay))


def verifying(replay: Replay) -> Incremental[Verdict]:
    recording = replay.recording
    game = yield from in_thread(recording.start)
    noted, hashes = list[str](), list[str]()
    chain = start_chain(recording, replay.player, replay.assisted)
    minutes, claimed = link_ticks(recording), iter(replay.checkpoints)
    try:
        for share in recording.replaying(game, recording.ticks, noted):
            if (tick := game.clock.ticks) in minutes and len(hashes) < len(noted):
                hashes.append(noted[-1])
                if chain.link(tick, noted[-1]) != next(claimed, None):
                    return Verdict(game, hashes, _mismatch(tick - TICKS_PER_MINUTE, tick))
            yield share
    except BadInputError as refusal:
        return Verdict(game, hashes, f"at {exact_time(game.clock.ticks)}, {refusal}")
    if len(replay.checkpoints) != len(minutes) or chain.seal(game.state_hash()) != replay.seal:
        return Verdict(game, hashes, _mismatch(len(minutes) * TICKS_PER_MINUTE, recording.ticks))
    return Verdict(game, hashes, _false_claim(replay, game))


def exact_time(ticks: int) -> str:
    """Game time as 21:07.35, which tells any two ticks apart."""
    minutes, seconds = divmod(ticks / TICKS_PER_SECOND, 60)
    return f"{minutes:.0f}:{seconds:05.2f}"


def _mismatch(since: int, tick: int) -> str:
    return (
        f"between {exact_time(since)} and {exact_time(tick)} (ticks {since} to {tick}), "
        "the game stops matching its checkpoints"
    )


def _false_claim(replay: Replay, game: Game) -> str | None:
    if replay.won_at != game.won_at:
        claim, truth = _win(replay.won_at), _win(game.won_at)
        return f"at the end, it claims {claim}, and its inputs give {truth}"
    if replay.earned != game.bank.earned:
        return f"at the end, it claims {replay.earned:,} earned, not the true {game.bank.earned:,}"
    return None


def _win(tick: int | None) -> str:
    return "no win" if tick is None else f"a win at {exact_time(tick)}"
