"""Games to record."""

import random
from functools import cache

from crab_env.replays import Replay
from crab_env.replays.recording import Recording
from crab_env.sim import VERBS, Goal, Scenario, new_game
from crab_training.games import play


@cache
def short_win():
    """The advisor, a little over three minutes to a small goal."""
    scenario = Scenario(credits=500, goal=Goal("earned", 400))
    return Replay.of(play("advisor", 3, scenario).recording, "advisor")


def fidgety_game(seed, inputs, mean_gap=200):
    """Any allowed verbs at any moments, some at the same tick."""
    dice, game = random.Random(seed), new_game(seed, Scenario(credits=5000))
    for _ in range(inputs):
        game.advance(dice.choice([0, 1, 1, 1]) * int(dice.expovariate(1 / mean_gap)))
        game.take(dice.choice([verb for verb in VERBS[1:] if verb.refusal(game) is None]))
    return game


def replay_of(game):
    return Replay.of(Recording.of(game))
