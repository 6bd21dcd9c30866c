import pytest

from crab_env.sim.luck import Timetable
from tests.sim.staging import calm, fill, run, run_to, until

# The first time, the pause after each, and how long each lasts if that is set.
TIMETABLES = {
    "octopus": (90, (100, 200), None),
    "order": (150, (180, 300), 100),
    "turtle": (180, (150, 270), None),
    "surge": (200, (300, 480), 30),
    "trader": (240, (240, 360), 13.5 + 60 + 13.5),
    "storm": (300, (360, 540), 40),
    "chimney": (300, (360, 600), 360),
    "eel": (330, (180, 300), 60),
    "manta": (400, (240, 420), 1160 / 70),
    "news": (420, (300, 540), 60),
    "wreck": (420, (540, 840), None),
    "contract": (480, (540, 840), 90),
    "quake": (540, (600, 900), 6),
}


@pytest.mark.parametrize("name", TIMETABLES)
def test_each_event_first_comes_at_its_set_time_and_lasts_its_while(name):
    first, _, lasts = TIMETABLES[name]
    game = calm(name, upgrades={"dunes": 2})
    fill(game.ore_pile, 2)
    event = getattr(game, name)
    run_to(game, first - 0.5)
    assert until(game, lambda: event.on) == pytest.approx(0.5)
    if lasts:
        assert until(game, lambda: not event.on, 400) == pytest.approx(lasts, abs=0.11)


@pytest.mark.parametrize("name", TIMETABLES)
def test_each_pause_is_drawn_from_its_range_and_counted_from_the_end(name):
    event = getattr(calm(name), name)
    pauses = []
    for _ in range(500):
        event.end(1000.0)
        pauses.append(event.due - 1000)
    assert (min(pauses), max(pauses)) == pytest.approx(TIMETABLES[name][1], abs=4)


def test_the_table_above_has_every_timetable():
    game = calm()
    found = {name for name in dir(game) if isinstance(getattr(game, name), Timetable)}
    assert found == set(TIMETABLES)


def test_the_wreck_waits_for_the_back_dune():
    game = calm("wreck", upgrades={"dunes": 1})
    run_to(game, 500)
    assert not game.wreck.on
    game.do("build:dunes")
    run(game, 1)
    assert game.wreck.on
    assert (170 <= game.wreck.x <= 480, 0.11 <= game.wreck.depth <= 0.25) == (True, True)
