"""Playing a replay again to see whether it is what it claims to be."""

from dataclasses import dataclass

from crab_env.kit.errors import BadInputError
from crab_env.kit.i18n import N_, phrase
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
        return Verdict(
            game,
            hashes,
            phrase("at {time}, {cause}", time=exact_time(game.clock.ticks), cause=refusal),
        )
    if len(replay.checkpoints) != len(minutes) or chain.seal(game.state_hash()) != replay.seal:
        return Verdict(game, hashes, _mismatch(len(minutes) * TICKS_PER_MINUTE, recording.ticks))
    return Verdict(game, hashes, _false_claim(replay, game))


def exact_time(ticks: int) -> str:
    """Game time as 21:07.35, which tells any two ticks apart."""
    minutes, seconds = divmod(ticks / TICKS_PER_SECOND, 60)
    return f"{minutes:.0f}:{seconds:05.2f}"


def _mismatch(since: int, tick: int) -> str:
    words = N_(
        "between {start} and {end} (ticks {since} to {tick}), "
        "the game stops matching its checkpoints"
    )
    return phrase(words, start=exact_time(since), end=exact_time(tick), since=since, tick=tick)


def _false_claim(replay: Replay, game: Game) -> str | None:
    if replay.won_at != game.won_at:
        claim, truth = _win(replay.won_at), _win(game.won_at)
        return phrase(
            "at the end, it claims {claim}, and its inputs give {truth}", claim=claim, truth=truth
        )
    if replay.earned != game.bank.earned:
        words = N_("at the end, it claims {claim:,} earned, not the true {truth:,}")
        return phrase(words, claim=replay.earned, truth=game.bank.earned)
    return None


def _win(tick: int | None) -> str:
    return phrase("no win") if tick is None else phrase("a win at {time}", time=exact_time(tick))
