"""What is kept of a benchmark's game."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from itertools import repeat
from typing import NamedTuple

import msgspec

from crab_env.episode import Episode, EpisodeConfig
from crab_env.kit.errors import BadInputError, quoted
from crab_env.replays.recording import Recording
from crab_env.sim.clock import TICKS_PER_MINUTE, TICKS_PER_SECOND
from crab_env.sim.money.bank import RANKS


class Outcome(msgspec.Struct, frozen=True, kw_only=True):
    """One agent's game on one world."""

    agent: str
    seed: int
    won: bool
    minutes: float  # the moment of the win; a loss counts as the time limit
    earned: int
    rank_minutes: dict[str, float]  # for the ranks it reached
    achievements: list[str]
    step_seconds: int
    forked: bool
    refused: int  # verbs that were not allowed; in the text game, or not understood
    error: str | None  # what the agent did to forfeit the game
    way_made: float = 0.0  # to the goal, from 0 to 1
    site_minutes: list[float] = []  # when each of an expedition's sites was left, or the last won
    turns: int = 0  # of the text game
    characters: int = 0  # of its pages and answers
    stats: dict[str, float] = {}  # the game's `stats()` at its end


class Exchange(msgspec.Struct, frozen=True):
    """A turn of the text game."""

    page: str
    answer: str


class Evidence(msgspec.Struct, frozen=True, omit_defaults=True):
    """What a result file holds of a game beside its outcome."""

    moves: str  # as `moves_of` writes them
    transcript: list[Exchange] = []


class Played(msgspec.Struct, frozen=True):
    """An outcome, with the bulkier things that replays and plots are made from."""

    outcome: Outcome
    recording: Recording
    earnings: list[tuple[float, float]]  # minute, and credits earned by then
    evidence: Evidence


class Conduct(NamedTuple):
    """What an agent did that its game does not show."""

    forked: bool = False
    refused: int = 0
    transcript: Sequence[tuple[str, str]] = ()  # each page, and its answer


def scored(name: str, episode: Episode, conduct: Conduct, error: str | None) -> Played:
    game, config = episode.game, episode.config
    earned = game.expedition.earned + game.bank.earned
    one_site = game.expedition.sites == 1
    finished = [*game.expedition.sailed_at, *filter(None, [game.won_at])]
    outcome = Outcome(
        agent=name,
        seed=game.seed,
        won=episode.won,
        minutes=episode.minutes if episode.won else config.limit / TICKS_PER_MINUTE,
        earned=earned,
        rank_minutes={
            rank.name: tick / TICKS_PER_MINUTE
            for rank, tick in zip(RANKS[1:], game.bank.rank_ticks[1:], strict=False)
            if one_site
        },
        achievements=[achievement.name for achievement in game.achievements.won],
        step_seconds=config.step_ticks // TICKS_PER_SECOND,
        forked=conduct.forked,
        refused=conduct.refused,
        error=None if episode.terminated or episode.truncated else error,
        way_made=game.way_made(),
        site_minutes=[] if one_site else [tick / TICKS_PER_MINUTE for tick in finished],
        turns=len(conduct.transcript),
        characters=sum(len(page) + len(answer) for page, answer in conduct.transcript),
        stats=game.stats(),
    )
    apart = game.history.every / TICKS_PER_MINUTE
    earnings = [(number * apart, so_far) for number, so_far in enumerate(game.history.earned)]
    recording = Recording.of(game)
    transcript = [Exchange(page, answer) for page, answer in conduct.transcript]
    evidence = Evidence(moves_of(recording, config), transcript)
    return Played(outcome, recording, [*earnings, (game.clock.minutes, game.bank.earned)], evidence)


def moves_of(recording: Recording, config: EpisodeConfig) -> str:
    """A game's steps in short: each verb's number, and +N for N waits in a row."""
    words, due = [], 0
    for tick, name in [*recording.inputs, (recording.ticks, "")]:
        step = -(-tick // config.step_ticks)
        words += [f"+{step - due}"] if step > due else []
        words += [str(config.rules.input_numbers[name])] if name else []
        due = step + 1
    return " ".join(words)


def verbs_in(moves: str, config: EpisodeConfig) -> Iterator[int]:
    for word in moves.split():
        if re.fullmatch(r"\+[0-9]{1,9}", word):
            yield from repeat(0, int(word))
        elif re.fullmatch("[0-9]{1,3}", word) and int(word) < len(config.rules.verbs):
            yield int(word)
        else:
            raise BadInputError(f"{quoted(word)} is not a move")
