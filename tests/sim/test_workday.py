import pytest

from crab_env.sim.roles import HAULER, REPAIR, SCOUT
from tests.sim.staging import calm, do, hire, run, run_to

DAY = set(range(24))
NIGHT = {20, 21, 22, 23, 0, 1, 2, 3, 4, 5}


def hours(start, end):
    return {hour % 24 for hour in range(start, end)}


def duty(game, role=HAULER, k=0, day=1):
    return {hour for hour in DAY if game.workday.on_duty(role, k, hour, day)}


def gaps(game):
    found = game.workday.gaps(game.crew.counts())
    return [(gap.period.name or gap.period.start, gap.role.name) for gap in found]


@pytest.mark.parametrize(
    ("seconds", "day", "hour", "night"),
    [(0, 1, 6, False), (104.9, 1, 19, False), (105, 1, 20, True), (179.9, 1, 5, True)],
)
def test_a_day_is_three_minutes_from_dawn(seconds, day, hour, night):
    game = calm()
    run_to(game, seconds)
    assert (game.clock.day, game.clock.hour, game.clock.night) == (day, hour, night)
    run(game, 180)
    assert (game.clock.day, game.clock.hour, game.clock.night) == (day + 1, hour, night)


@pytest.mark.parametrize(
    ("shift", "by_crab"),
    [
        ("all_hands", [DAY] * 4),
        ("a_and_b", [DAY, hours(6, 18)] * 2),
        ("relief", [hours(14, 30), hours(22, 38), hours(6, 22), hours(14, 30)]),
        ("eight_hour", [hours(8, 16)] * 4),
        ("two_eights", [hours(5, 13) | hours(16, 24)] * 4),
    ],
)
def test_each_workday_has_its_hours(shift, by_crab):
    assert [duty(calm(shift=shift), k=k) for k in range(4)] == by_crab


def test_a_and_b_swap_night_by_night_and_fixers_work_on():
    game = calm(shift="a_and_b")
    assert [duty(game, k=k, day=2) for k in (0, 1)] == [hours(6, 18), DAY]
    assert duty(game, REPAIR, day=2) == DAY


@pytest.mark.parametrize(
    ("workday", "k", "expected"),
    [
        ({"start": 22, "length": 5}, 0, hours(22, 27)),
        ({"start": 1, "length": 4, "groups": 3}, 2, hours(17, 21)),
        ({"start": 1, "length": 4, "groups": 2}, 3, hours(13, 17)),
        ({"start": 0, "length": 3, "shifts": 2, "rest": 8}, 0, hours(0, 3) | hours(11, 14)),
        ({"start": 0, "length": 11, "shifts": 2, "rest": 8}, 0, hours(0, 11) | hours(13, 24)),
    ],
)
def test_a_custom_workday_staggers_its_groups_and_cuts_the_rest_to_fit(workday, k, expected):
    assert duty(calm(workday=workday), k=k) == expected


@pytest.mark.parametrize(
    ("setting", "low", "high"),
    [("start", 0, 23), ("length", 2, 12), ("shifts", 1, 2), ("rest", 0, 8), ("groups", 1, 3)],
)
def test_custom_settings_stop_at_their_limits(setting, low, high):
    game = calm(shift="custom")
    for way, limit in (("up", high), ("down", low)):
        for _ in range(30):
            game.do(f"custom:{setting}:{way}")
        assert getattr(game.workday.custom, setting) == limit


@pytest.mark.parametrize("shift", ["eight_hour", "two_eights", "custom"])
def test_scouts_take_the_night_unless_that_is_switched_off(shift):
    game = calm(shift=shift)
    scout = hire(game, "scout")
    assert duty(game, SCOUT) == NIGHT
    run_to(game, 30)
    assert scout.asleep
    do(game, "night_scouts:off")
    run(game, 0.1)
    assert (duty(game, SCOUT), scout.asleep) == (duty(game, HAULER), False)


@pytest.mark.parametrize(
    ("shift", "expected"),
    [
        ("all_hands", []),
        ("eight_hour", []),
        ("a_and_b", [("even nights", "scout"), ("even nights", "smelter")]),
        ("relief", [("shift 1", "scout"), ("shift 1", "smelter"), ("shift 1", "repair")]),
    ],
)
def test_a_role_with_one_crab_leaves_a_gap_while_it_sleeps(shift, expected):
    assert (
        gaps(calm(shift=shift, crew={"scout": 1, "drill": 2, "smelter": 1, "repair": 1}))
        == expected
    )


def test_hiring_into_a_gap_closes_it():
    game = calm(workday={"start": 6, "length": 12, "groups": 2}, crew={"drill": 2, "smelter": 1})
    assert gaps(game)[0] == (18, "smelter")
    do(game, "hire:smelter")
    assert (gaps(game), game.crew.first_gap) == ([], None)
