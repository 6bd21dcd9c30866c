"""Obeying the gold button."""

import pytest

from crab_env import CrabminerEnv
from crab_env.diagnosis import Reason, advise
from crab_env.diagnosis.debrief import coached
from crab_env.diagnosis.finish import minutes_at
from crab_env.diagnosis.line import Line
from crab_env.kit.incremental import finish
from crab_env.replays.recording import Recording
from crab_env.scenarios.challenges import built_in
from crab_env.scenarios.rules import rules_of
from crab_env.sim import Goal, Scenario
from crab_env.sim.sites import new_game
from crab_training.benchmark import Benchmark
from crab_training.worlds import VALIDATION


def start(track="sprint", **scenario):
    env = CrabminerEnv(track=track, scenario=scenario)
    env.reset(seed=1)
    return env.game


@pytest.mark.parametrize("track", ["sprint", "seas"])
def test_the_coach_keeps_near_the_expert_and_plays_par(track):
    results = Benchmark(["coach"], VALIDATION[:3], baseline="expert", track=track).run()
    (coach,) = results.standings
    assert (coach.win_rate, coach.refused) == (1, 0)
    assert coach.mean.value < 1.4 * results.baseline.mean.value  # three worlds say no more
    played = results.plotted["coach"][0].recording
    assert Recording.of(finish(coached(played.start())).game).inputs == played.inputs


@pytest.mark.parametrize("name", built_in())
def test_it_wins_each_challenge_in_time(name):
    challenge = built_in()[name]
    game = new_game(challenge.seed, challenge.scenario, rules=rules_of(challenge.rules))
    finish(coached(game))
    assert game.won_at / 3600 <= challenge.scenario.minutes


def test_it_staffs_a_full_den_that_has_only_scouts():
    game = start(crew={"scout": 10}, credits=300, goal={"earned": 200})
    finish(coached(game))
    assert game.won_at / 3600 < 8


def test_it_buys_nothing_on_the_home_straight():
    game = start(credits=5000, goal={"earned": 10})
    for _ in range(10):
        tip = advise(game)
        assert not tip.verb.startswith(("build", "research", "equip", "hire"))
        game.do(tip.verb)
    assert advise(game).reason is Reason.FINISH


def test_it_sails_for_the_kinder_sea_and_the_nearer_goal():
    line = Line.of(start())
    kind = minutes_at(Scenario(goal=Goal("earned", 3000)), line)
    assert kind < minutes_at(Scenario(goal=Goal("earned", 12000)), line)
    assert kind < minutes_at(Scenario(goal=Goal("earned", 3000), conditions={"hard_rock": 1}), line)


def test_it_finishes_an_expedition():
    game = start("expedition", sites=2, goal={"earned": 100})
    review = finish(coached(game))
    assert game.won_at == review.splits[-1] > review.splits[0]
    assert sum(review.income.values()) == game.expedition.earned + game.bank.earned
