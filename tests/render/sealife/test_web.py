from itertools import pairwise

import pytest

from crab_env.render.sealife import SPECIES, FoodWeb, Sightings
from crab_env.render.sealife.species import SEABED

STEP = 0.25


def live(web, seconds, seen=None):
    """The time of each bite, and the bite."""
    steps = range(round(seconds / STEP))
    return [(web.time, bite) for _ in steps for bite in web.update(STEP, seen or Sightings())]


@pytest.fixture(scope="module")
def hour():
    """A web an hour old, and the counts that each species had along the way."""
    web = FoodWeb(seed=1)
    counts = {name: set() for name in SPECIES}
    while web.time < 3600:
        assert web.update(STEP, Sightings()) == []
        for name, creatures in web.kinds.items():
            counts[name].add(len(creatures))
    return web, counts


@pytest.mark.parametrize("name", SPECIES)
def test_over_an_hour_no_species_dies_out_or_passes_one_and_a_half_times_its_count(hour, name):
    _, counts = hour
    assert min(counts[name]) > 0
    assert max(counts[name]) <= 1.5 * SPECIES[name].count


def test_every_hunter_eats_everything_on_its_menu_and_nothing_else_but_bait(hour):
    menu = {(hunter.name, prey) for hunter in SPECIES.values() for prey in hunter.eats}
    bait = {(fish.name, "jellyfish") for fish in SPECIES.values() if fish.hooked is not None}
    assert menu <= set(hour[0].report().meals) <= menu | bait


def test_the_lab_report_adds_up(hour):
    web, _ = hour
    report = web.report()
    assert report.counts == {name: len(creatures) for name, creatures in web.kinds.items()}
    assert 0 <= report.casts - report.bites <= 1
    assert 0 <= report.bites - report.catches - report.escapes <= 1
    assert 0 < report.catches < report.escapes
    assert all(line[0].isupper() and line.endswith(".") for line in report.observations)


def test_the_last_of_a_kind_is_replaced_the_moment_it_is_landed():
    web = FoodWeb()
    (shark,) = web.kinds["shark"]
    while not shark.held:
        web.fisherman.bitten_by(shark)
    live(web, STEP)
    assert not shark.alive
    assert len(web.kinds["shark"]) == 1


def test_a_minnow_is_never_hooked():
    web = FoodWeb()
    for _ in range(200):
        web.fisherman.bitten_by(web.kinds["minnow"][0])
    assert web.report().escapes == 200


def test_the_eaten_are_born_again_at_their_nursery():
    web = FoodWeb(seed=2)
    newborn = []
    while len(newborn) < 30:
        live(web, STEP)
        newborn += [(c.species, c.x) for kind in web.kinds.values() for c in kind if c.age == 0]
    assert all(species.nursery[0] <= x <= species.nursery[1] for species, x in newborn)


def test_prey_flee_a_hunter_that_comes_close():
    web = FoodWeb()
    lobster, crawler = web.kinds["lobster"][0], web.kinds["crawler"][0]
    lobster.x, lobster.y, lobster.hungry_at, lobster.prey = 400, 110, 0, crawler
    lobster.chase_ends = 10
    crawler.x, crawler.y = 415, 110
    live(web, 1)
    assert crawler.haste > 1
    assert crawler.x > 415


def test_a_shark_scares_the_octopus_at_most_once_in_ninety_seconds():
    bites = live(FoodWeb(), 600, Sightings(octopus=(450, SEABED + 120)))
    assert len(bites) > 1
    assert {bite for _, bite in bites} == {"bite:shark"}
    assert all(later - sooner >= 90 for (sooner, _), (later, _) in pairwise(bites))


def test_a_gull_now_and_then_robs_a_crab_on_the_back_dune():
    web = FoodWeb()
    bites = [bite for _, bite in live(web, 400, Sightings(carrier=(300, SEABED + 15)))]
    assert 2 <= len(bites) <= 5
    assert set(bites) == {"bite:gull"}


def test_a_fed_gull_rests_on_a_ship_and_leaves_when_the_ship_does():
    web = FoodWeb()
    gull = web.kinds["gull"][0]
    gull.hungry_at = 100
    live(web, 50, Sightings(perches=((800, -9),)))
    assert gull.perched
    live(web, 5)
    assert gull.distance((800, -9)) > 5


def test_a_wide_screen_has_a_second_shark():
    web = FoodWeb()
    web.wide = True
    live(web, 13)
    assert len(web.kinds["shark"]) == 2
    web.wide = False
    live(web, 1)
    assert len(web.kinds["shark"]) == 1
