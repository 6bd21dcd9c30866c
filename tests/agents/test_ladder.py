"""The rivals that a player races."""

from itertools import pairwise
from statistics import mean

import pytest

from crab_agents.ladder import LADDER, PURCHASES
from crab_agents.seating import seat_at
from crab_env.play.rivals import LEVELS
from crab_env.sim import new_game
from crab_env.sim.clock import TICKS_PER_MINUTE, TICKS_PER_SECOND
from crab_env.sim.versions import RULES_1


@pytest.fixture(scope="module")
def games():
    def played(rival, seed):
        session = seat_at(rival, new_game(seed, rules=RULES_1))
        while session.game.won_at is None and not session.over:
            session.advance(TICKS_PER_MINUTE)
        return session.game

    return {rival: [played(rival, seed) for seed in (1, 2)] for rival in LEVELS}


def test_each_rival_is_quicker_than_the_last(games):
    times = [mean(game.won_at for game in each) for each in games.values()]
    assert times == sorted(times, reverse=True)


def test_each_rival_keeps_its_pace_and_its_blind_spots(games):
    for rival, rung in zip(LEVELS, LADDER.values(), strict=True):
        inputs = games[rival][0].inputs()
        bought = [tick for tick, verb in inputs if verb.startswith(PURCHASES)]
        assert min(b - a for a, b in pairwise(bought)) >= rung.seconds * TICKS_PER_SECOND
        assert not [verb for _tick, verb in inputs if verb.startswith(rung.never)]
