"""The search that tunes a scripted player's playbook, on training worlds only.

It is an evolution strategy with mirrored trials. A round nudges the playbook at random, plays the
nudge and its opposite on the same new world, does that a few dozen times, and moves toward the
nudges that won. One game says little, but the noise averages out over the rounds.

Near the best playbook that noise is most of each move, so the point wanders round it. A fine search
takes shorter strides, and its guess is the mean of the points that it has passed. It first tries
other hours for the night, which are whole numbers that a nudge cannot move.
"""

from __future__ import annotations

import dataclasses
import math
from collections.abc import Iterator
from functools import partial

import msgspec
import numpy as np

from crab_agents.books import AnyBook, player_of
from crab_agents.protocol import Seat, env_at
from crab_agents.sea_playbook import Book
from crab_env.episode import EpisodeConfig
from crab_env.sim.clock import TICKS_PER_MINUTE
from crab_env.sim.sites import first_site
from crab_env.sim.workday import CUSTOM_LIMITS, Hours
from crab_training.jobs import Workers
from crab_training.search_space import Space
from crab_training.worlds import TRAINING

PAIRS = 20  # of mirrored trials in a round
GAMES_PER_ROUND = 2 * PAIRS
STRIDES = 1.0, 0.2  # how far the first and the last round move the point
FINE_STRIDES = 0.3, 0.15
NIGHT_WORLDS, MOST_NIGHT_CHANGES = 200, 6
GIVE_UP_AT = {"classic": 15 / 40, "achievements": 1.0}  # of the time limit
USUALLY_GIVE_UP_AT = 0.5
SHORTFALL = 2 / 3  # of the time that it was given, added for the whole way that a game had left

CLASSIC = EpisodeConfig.of()


@dataclasses.dataclass(frozen=True)
class Round:
    playbook: AnyBook  # the best guess so far
    minutes: float  # the mean of its trials, which the nudges make worse than the guess itself


def tune(
    start: AnyBook,
    rounds: int,
    seed: int = 0,
    on: Workers = map,
    config: EpisodeConfig = CLASSIC,
    fine: bool = False,
) -> Iterator[Round]:
    """The same start, rounds and seed give the same playbook, however many workers play."""
    dice = np.random.default_rng(seed)
    if fine:
        start = _with_best_night(start, dice, on, config)
    space = Space(start)
    point = mean = space.origin
    first, last = FINE_STRIDES if fine else STRIDES
    for played, stride in enumerate(np.geomspace(first, last, rounds), start=1):
        nudges = dice.standard_normal((PAIRS, len(point)))
        worlds = dice.integers(TRAINING.start, TRAINING.stop, PAIRS).tolist()
        nudges *= [_in_play(space.cues, config, world) for world in worlds]
        trials = [
            (space.playbook(point + way * nudge), world)
            for nudge, world in zip(nudges, worlds, strict=True)
            for way in (1, -1)
        ]
        minutes = np.reshape(list(on(partial(trial_minutes, config), trials)), (PAIRS, 2))
        gains = minutes[:, 1] - minutes[:, 0]
        if config.scenario.seas:
            gains /= minutes.sum(axis=1)  # a slow sea counts no more than a quick one
        # Ranks rather than sizes, so that one ruinous trial does not steer the round.
        weights = np.sign(gains) * (np.abs(gains).argsort().argsort() + 1.0)
        weights /= np.sqrt(np.mean(weights**2)) or 1.0
        point = space.clip(point + stride * weights @ nudges / PAIRS)
        mean = mean + (point - mean) * 2 / (played + 1)  # a point counts by its round's number
        yield Round(space.playbook(mean if fine else point), float(minutes.mean()))


def _with_best_night(
    book: AnyBook, dice: np.random.Generator, on: Workers, config: EpisodeConfig
) -> AnyBook:
    """Changes it by an hour at a time, for as long as that gains more than luck would."""
    for _ in range(MOST_NIGHT_CHANGES):
        if not (others := list(_other_nights(book))):
            break
        worlds = dice.integers(TRAINING.start, TRAINING.stop, NIGHT_WORLDS).tolist()
        trials = [(each, world) for each in (book, *others) for world in worlds]
        times = np.log(list(on(partial(trial_minutes, config), trials))).reshape(-1, NIGHT_WORLDS)
        gains = times[0] - times[1:]
        sure = gains.mean(axis=1) - 2 * gains.std(axis=1) / math.sqrt(NIGHT_WORLDS)
        if sure.max() <= 0:
            break
        book = others[sure.argmax()]
    return book


def _other_nights(book: AnyBook) -> Iterator[AnyBook]:
    if not isinstance(book, Book):  # under rules 0 the expert has naps instead
        return
    for setting in ("start", "length", "rest"):
        low, high = CUSTOM_LIMITS[setting]
        now = book.night.get(setting, getattr(Hours(), setting))
        for hours in (now - 1, now + 1):
            if low <= hours <= high:
                yield msgspec.structs.replace(book, night=book.night | {setting: hours})


def _in_play(cues: list[str], config: EpisodeConfig, world: int) -> list[bool]:
    """A cue for another sea or goal can do nothing in this world, so its nudge would be noise."""
    site = first_site(world, config.scenario)
    present = {f"goal:{site.goal.stat}", *(f"condition:{name}" for name in site.conditions or ())}
    return [
        site.sites > 1 or cue in present or not cue.startswith(("condition:", "goal:"))
        for cue in cues
    ]


def trial_minutes(config: EpisodeConfig, trial: tuple[AnyBook, int]) -> float:
    """A hopeless game is given up early, and charged for the way that it had left."""
    playbook, world = trial
    track = config.track.name
    limit = math.ceil(config.limit * GIVE_UP_AT.get(track, USUALLY_GIVE_UP_AT))
    env = env_at(dataclasses.replace(config, limit=limit), world)
    Seat(player_of(playbook, track), env).play()
    return env.episode.minutes + SHORTFALL * limit / TICKS_PER_MINUTE * (1 - env.game.way_made())
