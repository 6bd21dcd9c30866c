"""Sleep, dancing, mornings and festivals."""

import pytest

from crab_env.sim.crew.crab import Task
from tests.sim.staging import calm, do, fill, hire, run, run_to, sell, until

FESTIVAL = 27 * 60  # seconds into a game


def test_a_crab_finishes_its_job_before_it_sleeps_and_wakes_for_its_shift():
    game = calm()
    fill(game.ore_pile, 4)
    crusher = hire(game, "crusher")
    until(game, lambda: crusher.task is Task.PRESSING)
    do(game, "shift:eight_hour")
    until(game, lambda: crusher.asleep)
    assert game.bar_stack.count == 1
    until(game, lambda: not crusher.asleep)
    assert game.clock.time_of_day == pytest.approx(8, abs=0.01)


@pytest.mark.parametrize(
    ("x", "depth", "mood", "dance"),
    [
        (41, 0.11, 0.6, True),
        (43, 0, 0.6, False),
        (0, 0.13, 0.6, False),
        (62, 0, 0.9, True),
        (64, 0, 0.9, False),
    ],
)
def test_settled_neighbours_dance_and_happy_ones_from_further(x, depth, mood, dance):
    game = calm()
    one, other = hire(game, "hauler", (300, 0.8)), hire(game, "hauler", (300 + x, 0.8 + depth))
    one.mood = mood
    run(game, 0.2)
    assert one.dance_partner is None
    run(game, 0.3)
    assert (one.dance_partner is other) == dance


def test_a_dance_takes_wear_off_the_crabs_around_it():
    game = calm()
    *_, near, far = (hire(game, "hauler", (x, 0.8)) for x in (300, 305, 355, 200))
    run(game, 1)
    near.wear = far.wear = 100.0
    run(game, 10)
    assert (near.wear, far.wear) == pytest.approx((80, 90))


@pytest.mark.parametrize(("danced", "fresh"), [(19, False), (21, True)])
def test_twenty_seconds_of_rest_earn_a_fresh_morning(danced, fresh):
    game = calm()
    run_to(game, 180 - danced)
    crab, _ = (hire(game, "hauler", (300, 0.8)) for _ in range(2))
    run_to(game, 181)
    assert crab.pace == (1.25 if fresh else 1)
    run_to(game, 271)
    assert crab.pace == 1


def test_decorations_make_mornings_longer_and_brisker_and_dances_more_restful():
    game = calm()
    game.den.decorations += ["sand_castle"] * 4
    run_to(game, 150)
    crab, _ = (hire(game, "hauler", (300, 0.8)) for _ in range(2))
    run_to(game, 181)
    assert (crab.pace, crab.fresh_until) == pytest.approx((1.29, 180 + 102))
    crab.battery = 0.6
    run(game, 10)
    assert crab.battery == pytest.approx(0.6 + 10 * 0.012 * 1.2)


def test_on_the_tenth_day_every_crab_is_fresh_the_den_gets_lanterns_and_flow_pays_double():
    game = calm()
    game.den.decorations += ["sand_castle"] * 4
    run_to(game, FESTIVAL - 1)
    crab = hire(game, "hauler")
    assert not game.clock.festival
    run_to(game, FESTIVAL + 1)
    assert crab.fresh_until > FESTIVAL
    assert game.den.decorations[4:] == ["festival_lanterns"]
    last = sell(game, 21)[-1]
    assert last == pytest.approx(1.8 * game.market.price, abs=0.8)
    run_to(game, FESTIVAL + 180)
    assert not game.clock.festival
