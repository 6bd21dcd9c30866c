import pytest

from crab_env.sim.money.bank import earn
from tests.sim.staging import calm, do, fill, run, sell, summon, until


def idlers(**scenario):
    """Ten crabs with nothing to do, who make a decoration every 30 seconds."""
    return calm(crew={"hauler": 10}, **scenario)


def test_five_idle_crab_minutes_make_a_decoration():
    game = idlers()
    assert until(game, lambda: game.den.decorations) == pytest.approx(31, abs=1)


@pytest.mark.parametrize(("level", "room"), [(0, 4), (1, 6)])
def test_the_den_holds_four_decorations_and_two_more_a_level(level, room):
    game = idlers(upgrades={"den": level})
    run(game, 30 * room + 35)
    assert len(game.den.decorations) == room


def outlast(game, name):
    event = summon(game, name)
    until(game, lambda: not event.on)
    game.field.nodules.clear()


def shoo(game):
    fill(game.ore_pile, 1)
    summon(game, "octopus")
    do(game, "shoo:octopus")


@pytest.mark.parametrize(
    ("moment", "piece"),
    [
        (lambda game: earn(game, 150), "trophy"),
        (shoo, "ink_painting"),
        (lambda game: outlast(game, "storm"), "driftwood_sculpture"),
        (lambda game: outlast(game, "surge"), "lava_lamp"),
        (lambda game: sell(game, summon(game, "order").size), "ship_in_a_bottle"),
    ],
)
def test_the_latest_big_moment_themes_the_next_piece_only(moment, piece):
    game = calm()
    earn(game, 0 if piece == "trophy" else 1000)
    moment(game)
    do(game, *["hire:hauler"] * 10)
    until(game, lambda: len(game.den.decorations) == 2)
    assert [made == piece for made in game.den.decorations] == [True, False]


@pytest.mark.parametrize(
    ("earned", "pets"), [(399, []), (400, ["sea_slug"]), (2500, ["sea_slug", "baby_octopus"])]
)
def test_pets_move_in_with_rank(earned, pets):
    game = calm()
    earn(game, earned)
    assert game.den.pets == pets
