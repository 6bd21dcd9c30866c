"""The vent, the chimney, the turtle and the manta."""

import pytest

from crab_env.sim.crew.crab import Ride
from tests.sim.staging import about, calm, do, hire, lame, lay, run, summon, until


def bound_for(game, start, goal, depth=0.8):
    lay(game, goal, depth)
    return hire(game, "hauler", (start, depth))


@pytest.mark.parametrize(
    ("start", "goal", "rides"), [(870, 300, 1), (870, 690, 0), (770, 500, 0), (755, 30, 0)]
)
def test_a_crab_on_the_lava_side_rides_the_vent_when_that_is_quicker(start, goal, rides):
    game = calm()
    crab = bound_for(game, start, goal)
    until(game, lambda: crab.nodules.count == 1)
    assert game.tally.vent_rides == crab.rides == rides


@pytest.mark.parametrize(("surge", "rise"), [(False, 1.8), (True, 1.8 / 1.7)])
def test_a_ride_is_a_rise_and_a_glide_that_costs_no_power(surge, rise):
    game = calm()
    if surge:
        summon(game, "surge")
    crab = bound_for(game, 880, 318)
    until(game, lambda: crab.ride is Ride.VENT)
    assert until(game, lambda: crab.ride is Ride.GLIDE) == about(rise)
    assert until(game, lambda: crab.ride is None) == about(600 / 200)
    assert (crab.x, crab.battery) == pytest.approx((318, 1), abs=0.001)


@pytest.mark.parametrize(("trip", "rides"), [(-400, 1), (210, 1), (-110, 0)])
def test_the_chimney_serves_long_trips_either_way(trip, rides):
    game = calm()
    chimney = summon(game, "chimney")
    assert chimney.x in (600, 690, 780)
    crab = bound_for(game, chimney.x, chimney.x + trip, 0.72)
    until(game, lambda: crab.nodules.count == 1)
    assert game.tally.chimney_rides == rides


def test_the_turtle_takes_a_limping_crab_first_and_sets_it_down_at_its_goal():
    game = calm()
    sound, limping = bound_for(game, 20, 700), bound_for(game, 20, 720)
    lame(game, limping)
    run(game, 0.1)
    turtle = summon(game, "turtle")
    assert turtle.x == pytest.approx(-60, abs=2)
    until(game, lambda: turtle.rider is not None)
    assert (turtle.rider, sound.ride) == (limping, None)
    until(game, lambda: limping.ride is None)
    assert limping.x == pytest.approx(720)


def test_the_turtle_comes_from_behind_the_traffic():
    game = calm()
    bound_for(game, 700, 100)
    run(game, 0.1)
    assert summon(game, "turtle").x == pytest.approx(1060, abs=2)


@pytest.mark.parametrize(("dunes", "depth"), [(0, 0.835), (1, 0.5), (2, 0.18)])
def test_the_manta_carries_walkers_140_along_the_deepest_dune(dunes, depth):
    game = calm(upgrades={"dunes": dunes})
    manta = summon(game, "manta")
    assert manta.depth == pytest.approx(depth)
    until(game, lambda: abs(manta.x - 500) < 2)
    crabs = [bound_for(game, 500, 500 + 300 * manta.heading, depth) for _ in range(2)]
    until(game, lambda: len(manta.riders) == 2)
    x = crabs[0].x
    until(game, lambda: not manta.riders)
    assert abs(crabs[0].x - x) == pytest.approx(140, abs=2.5)


def test_a_crab_can_retire_in_mid_ride():
    game = calm()
    bound_for(game, 20, 700)
    turtle = summon(game, "turtle")
    until(game, lambda: turtle.rider is not None)
    do(game, "retire:hauler")
    assert turtle.rider is None
    until(game, lambda: not turtle.on)
