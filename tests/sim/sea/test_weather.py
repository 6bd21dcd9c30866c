"""Tides, storms, quakes and plankton."""

import math
from collections import Counter

import pytest

from crab_env.sim.events import Happening
from tests.sim.staging import calm, do, hire, lay, plant, run, run_to, summon, until, watch


def tide_at(tick):
    return math.sin(math.tau * tick / 60 / 240)


def test_high_water_washes_up_one_or_two_nodules_every_twelve_seconds():
    waves = Counter(event.tick for event in watch(calm("tide"), 480, Happening.NODULE_WASHED))
    assert all(tide_at(tick) > 0.75 for tick in waves)
    assert (len(waves), set(waves.values())) == (10, {1, 2})


def test_low_water_buries_flags_that_nobody_is_working():
    game = calm("tide")
    for _ in range(20):
        plant(game, 300)
    buried = watch(game, 4 * 240, Happening.FLAG_BURIED)
    assert all(tide_at(event.tick) < -0.75 for event in buried)
    assert 0 < len(buried) == 20 - len(game.field.flags) < 12


@pytest.mark.parametrize(("cause", "limit"), [("tide", 28), ("storm", 32)])
def test_the_sea_stops_washing_when_the_sand_is_covered(cause, limit):
    game = calm(cause)
    lay(game, 300, count=limit - 2)
    run(game, 345)
    assert len(game.field.nodules) == limit


def test_the_tide_pushes_the_post_near_high_water_and_harder_in_a_storm():
    game = calm()
    do(game, "post:5")
    run_to(game, 13)
    assert game.post.x == 532
    for second, push in [(58, 3), (61, 9)]:
        run_to(game, second)
        x = game.post.x
        run(game, 1)
        assert game.post.x - x == pytest.approx(push, rel=0.02)
        game.storm.put_off(60.0)


def test_a_storm_gives_warning_and_stirs_up_two_or_three_nodules_a_wave():
    game = calm("storm")
    [warning] = watch(game, 299, Happening.STORM_WARNING)
    assert warning.tick == 280 * 60
    for _ in range(8):
        plant(game, 300)
    waves = Counter(event.tick for event in watch(game, 50, Happening.NODULE_WASHED))
    assert (len(waves), set(waves.values())) == (10, {2, 3})
    assert 1 <= game.tally.flags_buried <= 5


def test_a_quake_buries_what_is_free_in_its_band_and_bares_three_rich_flags():
    game = calm()
    quake = summon(game, "quake")
    run(game, 5.5)
    for offset in (0, 59, -59, 61):
        lay(game, quake.x + offset)
    lay(game, quake.x, depth=0.5)
    worked, unworked = plant(game, quake.x, richness=0.7), plant(game, quake.x)
    hire(game, "drill", (quake.x, 0.8))
    hire(game, "hauler", (quake.x, 0.97))
    run(game, 0.6)
    assert (game.tally.nodules_buried, len(game.field.nodules)) == (2, 3)
    kept, *bared = game.field.flags
    assert (kept, unworked in bared) == (worked, False)
    assert [(0.8 <= flag.richness <= 0.95, flag.size) for flag in bared] == [(True, 3)] * 3
    assert max(flag.x for flag in bared) - min(flag.x for flag in bared) <= 44


def test_plankton_creeps_right_and_wraps_round_the_track():
    game = calm("plankton")
    run(game, 240)
    assert [patch.x for patch in game.plankton.patches] == pytest.approx([630, 960, 290], abs=0.01)


def test_ships_and_storms_feed_a_bloom_that_ebbs():
    game = calm("plankton")
    assert game.plankton.radius == 30
    summon(game, "order")
    assert game.plankton.radius == pytest.approx(38, abs=0.01)
    storm = summon(game, "storm")
    until(game, lambda: not storm.on)
    assert game.plankton.radius == 60
    run(game, 50)
    assert game.plankton.bloom == pytest.approx(0.25 + 0.75 * math.exp(-0.3), abs=0.001)
