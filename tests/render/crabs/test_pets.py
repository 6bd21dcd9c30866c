import random

import pytest

from crab_env.render.crabs.pet_art import PET_ART
from crab_env.render.crabs.pets import FOLLOWS_UP_TO, VISITS_FROM, YARD, Pastime, Pets, Pool

DEN = 560.0
DRY, FULL = Pool(458, 0.93, 22, 0.0), Pool(458, 0.93, 22, 1.0)


def all_four():
    pets = Pets(random.Random(3))
    pets.keep(PET_ART, DEN)
    return pets


def live(pets, seconds, night=False, pool=DRY, walkers=(), idlers=()):
    for _ in range(round(seconds * 10)):
        pets.update(0.1, DEN, night, pool, walkers, idlers)


def test_pets_wander_but_stay_by_the_den():
    pets, places = all_four(), set()
    for _ in range(60):
        live(pets, 2)
        places |= {round(pet.x) for pet in pets.all}
    assert len(places) > 30
    assert all(abs(x - DEN) <= YARD + 10 for x in places)


def test_at_night_they_sleep_in_a_row_by_the_porch():
    pets = all_four()
    live(pets, 20, night=True, pool=FULL)
    assert all(pet.pastime is Pastime.SLEEPING and not pet.moving for pet in pets.all)
    assert len({round(pet.x) for pet in pets.all if abs(pet.x - DEN) < 30}) == 4


def test_near_high_water_they_go_for_a_paddle():
    pets = all_four()
    live(pets, 30, pool=FULL)
    assert all(FULL.wets(pet.x, pet.depth) for pet in pets.all)


def test_only_the_baby_octopus_follows_a_crab_and_not_far():
    pets, farthest = all_four(), {}
    for step in range(100):
        live(pets, 0.1, walkers=[(DEN + 4 * step, 0.85)])
        for pet in pets.all:
            farthest[pet.kind] = max(farthest.get(pet.kind, 0), pet.x - DEN)
    assert YARD + 10 < farthest.pop("baby_octopus") < FOLLOWS_UP_TO + 10
    assert max(farthest.values()) <= YARD


def test_a_pet_comes_over_to_a_crab_that_is_standing_about():
    pets, (x, depth) = all_four(), (DEN + 35, 0.92)
    live(pets, 0.1, idlers=[(x, depth)])
    visitor = pets.all[0]
    while visitor.moving:
        live(pets, 0.1, idlers=[(x, depth)])
    assert visitor.x == pytest.approx(x - VISITS_FROM, abs=3)
    assert visitor.depth == pytest.approx(depth, abs=0.02)


def test_a_pet_holds_still_to_be_petted():
    pets = all_four()
    live(pets, 1)
    slug = pets.all[0]
    slug.be_petted()
    before = slug.x
    live(pets, 2)
    assert (slug.x, slug.pastime) == (before, Pastime.PETTED)
