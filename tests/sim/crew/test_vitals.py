import pytest

from crab_env.sim.crew import vitals
from crab_env.sim.crew.crab import Task
from crab_env.sim.roles import ROLES
from tests.sim.staging import (
    about,
    calm,
    do,
    drain,
    fill,
    hire,
    lame,
    lay,
    loiterer,
    refresh,
    run,
    run_to,
    summon,
    until,
    walking_speed,
)

NIGHT = 106  # seconds into a game


def walker(game, at=(200, 0.8)):
    """A crab with a long, level walk ahead of it."""
    lay(game, at[0] + 450, at[1])
    return hire(game, "hauler", at)


def overclock(game):
    for _ in range(20):
        game.overclock.credit_sale(20)
    do(game, "overclock")


def test_each_role_has_its_own_speed():
    assert [role.speed for role in ROLES] == [78, 56, 68, 45, 52, 95, 60, 64]


@pytest.mark.parametrize(
    ("state", "factor"),
    [
        ({}, 1),
        ({"stars": 3}, 1.15),
        ({"battery": 0.19}, 0.35),
        ({"wear": 340.0}, 0.9),
        ({"wear": 2000.0}, 0.8),
        ({"apprentice": True}, 0.5),
        ({"mood": 0.2}, 0.95),
        ({"fresh_until": 90.0}, 1.25),
        ({"limping": True}, 0.55),
        ({"stars": 1, "apprentice": True, "fresh_until": 90.0}, 1.05 * 0.5 * 1.25),
    ],
)
def test_pace_is_the_product_of_how_a_crab_is(state, factor):
    game = calm()
    crab = walker(game)
    for name, value in state.items():
        setattr(crab, name, value)
    assert walking_speed(game, crab) == pytest.approx(68 * factor, rel=0.002)


@pytest.mark.parametrize(
    ("at", "factor"), [((200, 0.66), 0.5), ((200, 0.34), 0.5), ((40, 0.8), 0.7)]
)
def test_lips_and_kelp_slow_a_walk(at, factor):
    game = calm()
    assert walking_speed(game, walker(game, at)) == pytest.approx(68 * factor)


@pytest.mark.parametrize(("event", "factor"), [("storm", 0.85), ("quake", 0.6)])
def test_storms_and_quakes_slow_a_walk(event, factor):
    game = calm()
    summon(game, event)
    assert walking_speed(game, walker(game)) == pytest.approx(68 * factor)


def test_spring_legs_speed_haulers_only():
    game = calm(worker_upgrades=["spring_legs"])
    assert walking_speed(game, walker(game)) == pytest.approx(68 * 1.3)
    assert walking_speed(game, hire(game, "crusher", (200, 0.78))) == pytest.approx(45)


def test_a_trip_lasts_as_long_as_its_longer_axis():
    game = calm()
    lay(game, 336, 0.97)
    crab = hire(game, "hauler", (200, 0.72))
    assert until(game, lambda: crab.task is Task.PICKING) == about(2)


def test_work_drains_the_battery_and_adds_wear():
    game = calm()
    crab = walker(game)
    run(game, 5)
    assert (1 - crab.battery, crab.wear) == pytest.approx((0.11, 5), rel=0.02)


def test_overclock_is_half_again_as_fast_for_more_power_and_twice_the_wear():
    game = calm()
    crab = walker(game)
    overclock(game)
    assert walking_speed(game, crab) == pytest.approx(102)
    run_to(game, 4)
    assert (1 - crab.battery, crab.wear) == pytest.approx((4 * 0.022 * 1.6, 8), rel=0.02)


def test_shock_pads_halve_a_crushers_wear():
    game = calm(worker_upgrades=["shock_pads"])
    fill(game.ore_pile, 2)
    crab = hire(game, "crusher")
    run(game, 4)
    assert crab.wear == pytest.approx(2, abs=0.1)


@pytest.mark.parametrize(
    ("shift", "crabs", "charge", "recovery"),
    [("all_hands", 1, 0, 1), ("all_hands", 2, 0.012, 3), ("eight_hour", 1, 0.03, 4)],
    ids=["idle", "dancing", "asleep"],
)
def test_rest_restores_a_crab(shift, crabs, charge, recovery):
    game = calm(shift=shift)
    crab, *_ = [hire(game, "hauler", (300, 0.8)) for _ in range(crabs)]
    run(game, 1)
    crab.battery, crab.wear = 0.6, 100.0
    run(game, 10)
    assert (crab.battery, crab.wear) == pytest.approx((0.6 + 10 * charge, 100 - 10 * recovery))


@pytest.mark.parametrize(("wear", "strain"), [(0, 1), (240, 1), (390, 1.5), (540, 2), (900, 2)])
def test_strain_doubles_breakdowns_at_most(wear, strain):
    assert vitals.strain(wear) == pytest.approx(strain)


@pytest.mark.parametrize(("level", "rate"), [(0, 0), (1, 0.008), (2, 0.016)])
def test_the_pad_charges_crabs_within_40(level, rate):
    game = calm(upgrades={"pad": level})
    near, far = hire(game, "hauler", (667.5 - 39, 0.86)), hire(game, "hauler", (667.5 + 41, 0.86))
    near.battery = far.battery = 0.7
    run(game, 10)
    assert (near.battery, far.battery) == pytest.approx((0.7 + 10 * rate, 0.7))


@pytest.mark.parametrize(
    ("lamp", "x", "rested_ago", "factor"),
    [(0, 440, 31, 0.5), (0, 440, 20, 1), (1, 440, 31, 1), (1, 340, 31, 0.5), (2, 340, 31, 1)],
)
def test_the_dark_halves_a_tired_crabs_pace_outside_the_lamps_light(lamp, x, rested_ago, factor):
    game = calm(upgrades={"lamp": lamp})
    run_to(game, NIGHT)
    crab = walker(game, (x, 0.74))
    crab.rested_at -= rested_ago
    assert walking_speed(game, crab) == pytest.approx(68 * factor)


def test_plankton_lights_a_tired_crab():
    game = calm("plankton")
    run_to(game, NIGHT)
    patch = game.plankton.patches[0]
    crab = hire(game, "hauler", (patch.x, patch.depth))
    crab.rested_at = 0.0
    run(game, 0.5)
    assert (crab.tired, crab.lit, crab.pace) == (True, True, 1)


@pytest.mark.parametrize(
    ("role", "shift", "pace"),
    [("scout", "all_hands", 1), ("repair", "all_hands", 0.5), ("repair", "a_and_b", 1.3)],
)
def test_scouts_and_the_night_fixers_do_not_mind_the_dark(role, shift, pace):
    game = calm(shift=shift)
    run_to(game, NIGHT)
    crab = hire(game, role)
    crab.rested_at = 0.0
    run(game, 1)
    assert crab.pace == pytest.approx(pace)


def test_a_night_battery_saves_a_scouts_power_at_night():
    game = calm(worker_upgrades=["night_battery"])
    scout = hire(game, "scout")
    run(game, 5)
    assert scout.battery < 0.9
    run_to(game, NIGHT)
    game.field.flags.clear()
    refresh(game)
    run(game, 5)
    assert (scout.battery, scout.wear > 4) == (1, True)


def test_mood_drifts_back_to_the_middle_and_troubles_drag_it_down():
    game = calm()
    well, flat, limping = (loiterer(game, "hauler", (x, 0.8)) for x in (100, 300, 500))
    drain(game, flat, 0.1)
    lame(game, limping)
    run(game, 1)
    drifts = [crab.mood - 0.6 for crab in (well, flat, limping)]
    assert drifts == pytest.approx([-0.0012, -0.0052, -0.0042], rel=0.01)


@pytest.mark.parametrize(("gear", "risk"), [([], 0.0006), (["tough_joints"], 0.0003)])
def test_legs_are_lost_at_work_by_strain(gear, risk):
    game = calm(crew={"hauler": 36}, upgrades={"den": 5}, worker_upgrades=gear)
    rounds, seconds = 500, 20.0
    for _ in range(rounds):
        refresh(game)
        for crab in game.crew.crabs:
            crab.wear, crab.toiled = 600.0, seconds
        vitals.run(game)
    assert game.tally.legs_lost == pytest.approx(36 * rounds * seconds * risk, rel=0.3)
