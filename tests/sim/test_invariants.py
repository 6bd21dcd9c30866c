"""Random play breaks no invariant, and the invariants do notice a broken game."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from crab_env.scenarios.loading import load_scenario
from crab_env.sim import COMPILED, VERBS, new_game
from crab_env.sim.crew.crab import Task
from tests.sim import invariants
from tests.sim.random_play import play_at_random
from tests.sim.staging import calm, hire, run

SEEDED = settings(derandomize=True, database=None, deadline=None)
STAFFING = [v for v in VERBS if v.name.startswith(("hire", "apprentice", "retire"))]
ANY_VERBS = st.lists(st.sampled_from(STAFFING) | st.sampled_from(VERBS), max_size=80)


@settings(SEEDED, max_examples=10 if COMPILED else 2)
@given(seed=st.integers(0, 2**64 - 1))
def test_random_play_breaks_no_invariant(seed):
    assert play_at_random(seed, minutes=10).clock.minutes >= 10


@settings(SEEDED, max_examples=40)
@given(verbs=ANY_VERBS, pause=st.integers(0, 30))
def test_any_run_of_verbs_breaks_no_invariant(verbs, pause):
    game = new_game(0, load_scenario({"credits": 5000}))
    for verb in verbs:
        game.take(verb)
        game.advance(pause)
        invariants.check(game)


@settings(SEEDED, max_examples=100)
@given(verbs=ANY_VERBS, graduations=st.sets(st.integers(0, 80)))
def test_no_run_of_verbs_makes_money_from_nothing(verbs, graduations):
    game = calm(credits=2000)
    for number, verb in enumerate(verbs):
        game.take(verb)
        if number in graduations:
            for crab in game.crew.crabs:
                crab.apprentice = False
    while game.crew.crabs:
        game.do(f"retire:{game.crew.crabs[0].role.name}")
    assert game.bank.credits <= 2000
    assert game.bank.earned == 0


@pytest.mark.parametrize(
    ("damage", "noticed"),
    [
        (lambda game: game.ore_pile.add(False), "nodules"),
        (lambda game: game.stockpile.add(False), "metal from nothing"),
        (lambda game: setattr(game.bank, "credits", 121), "credits"),
        (lambda game: setattr(game.bar_stack, "fine", 1), "a pile"),
        (lambda game: setattr(game.field.nodules[0], "hauler", game.crew.crabs[0]), "hauler"),
        (lambda game: setattr(game.crew.crabs[0], "held", 1), "held"),
        (lambda game: setattr(game.post, "plugged", 1), "sockets"),
        (lambda game: setattr(game.crew.crabs[0], "battery", 0.1), "list"),
        (lambda game: setattr(game.crew.crabs[0], "x", float("nan")), "^x"),
    ],
)
def test_the_invariants_notice_damage(damage, noticed):
    game = new_game(0)
    invariants.check(game)
    damage(game)
    with pytest.raises(AssertionError, match=noticed):
        invariants.check(game)


def test_the_watch_notices_a_jam():
    game, jams = calm(), invariants.JamWatch()
    hire(game, "scout").begin_work(Task.SCANNING, 1e6)
    jams.check(game)
    run(game, 1000)
    with pytest.raises(AssertionError, match="a scout is jammed at SCANNING"):
        jams.check(game)
