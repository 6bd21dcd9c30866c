"""The field, the plots, the conveyor and the engine."""

import pytest

from crab_env.sim.crew.crab import Task
from crab_env.sim.line.field import random_spot
from tests.sim.staging import about, calm, chance, do, fill, hire, lay, run, summon, until

DUNES = [(0.70, 0.97), (0.38, 0.62), (0.06, 0.30)]


def spots(**upgrades):
    game = calm(upgrades=upgrades)
    return [random_spot(game, game.field.luck) for _ in range(1500)]


@pytest.mark.parametrize("level", [0, 1, 2])
def test_random_spots_lie_evenly_on_the_claimed_dunes(level):
    depths = [depth for _, depth in spots(dunes=level)]
    counts = [sum(back <= d <= front for d in depths) for back, front in DUNES[: level + 1]]
    assert sum(counts) == 1500
    assert [count / 1500 for count in counts] == [chance(1 / (level + 1), 1500)] * (level + 1)


@pytest.mark.parametrize(("kelp", "left"), [(0, 140), (1, 30)])
def test_the_kelp_forest_widens_the_field(kelp, left):
    xs = [x for x, _ in spots(kelp=kelp)]
    assert (min(xs), max(xs)) == pytest.approx((left, 530), abs=2)


@pytest.mark.parametrize("annex", [0, 1])
def test_scouts_leave_the_annexs_ground_alone(annex):
    inside = [270 <= x <= 416 and 0.43 <= d <= 0.57 for x, d in spots(dunes=1, annex=annex)]
    assert any(inside) != annex


def test_a_moved_building_swaps_plots_and_the_crabs_follow():
    game = calm()
    do(game, "move:ore_pile:0")
    assert (game.layout.ore_pile, game.layout.den, game.layout.pad) == (560, 646, 624.5)
    lay(game, 400)
    hauler = hire(game, "hauler")
    until(game, lambda: hauler.task is Task.STACKING)
    assert hauler.x == pytest.approx(536, abs=0.5)


def test_the_annexs_two_buildings_move_along_its_three_plots():
    game = calm(upgrades={"dunes": 1})
    assert game.refusal("move:annex_pile:2")
    do(game, "build:annex", "move:annex_pile:2", "move:annex_yard:2")
    assert (game.layout.annex_pile, game.layout.annex_yard) == (343, 386)


def test_the_conveyor_takes_a_haulers_load_at_the_fields_edge():
    game = calm(upgrades={"conveyor": 1})
    lay(game, 400, fine=True)
    hauler = hire(game, "hauler")
    until(game, lambda: game.conveyor.nodules)
    assert hauler.x == pytest.approx(534, abs=0.5)
    assert until(game, lambda: game.ore_pile.fine == 1) == about(90 / 60)


def test_fourteen_nodules_queue_on_the_belt_behind_a_full_pile():
    game = calm(upgrades={"conveyor": 1})
    do(game, "move:ore_pile:4")
    fill(game.ore_pile, 15)
    lay(game, 530, count=20)
    hire(game, "hauler")
    run(game, 60)
    assert [nodule.x for nodule in game.conveyor.nodules] == pytest.approx(range(722, 630, -7))


@pytest.mark.parametrize(
    ("level", "event", "rate"),
    [(0, None, 32), (1, None, 56), (2, None, 90), (0, "surge", 64), (0, "chimney", 48)],
)
def test_the_engine_makes_charges_and_stores_twelve(level, event, rate):
    game = calm(upgrades={"engine": level})
    if event:
        summon(game, event)
    game.engine.charges = 0.0
    run(game, 6)
    assert game.engine.charges == pytest.approx(rate / 10)
    run(game, 30)
    assert game.engine.charges == 12
