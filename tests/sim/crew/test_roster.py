from collections import Counter

import pytest

from crab_env.sim import new_game
from crab_env.sim.crew.crab import Task
from crab_env.sim.crew.record import credit_job
from tests.sim.staging import break_part, calm, do, fill, hire, lay, run, until

# Base price, and jobs to a first star.
ROLES = {
    "scout": (30, 15),
    "drill": (35, 40),
    "hauler": (25, 20),
    "crusher": (40, 25),
    "smelter": (40, 20),
    "energy": (35, 35),
    "repair": (35, 7),
    "maintenance": (35, 2),
}


def gain(game, verb):
    before = game.bank.credits
    do(game, verb)
    return game.bank.credits - before


def test_a_new_game_has_nine_crabs_with_names_of_their_own():
    crabs = new_game(0).crew.crabs
    assert Counter(crab.role.name for crab in crabs) == {
        "scout": 1,
        "drill": 2,
        "hauler": 2,
        "crusher": 1,
        "smelter": 1,
        "energy": 1,
        "repair": 1,
    }
    assert len({crab.name for crab in crabs}) == 9
    assert {(crab.battery, crab.mood, crab.wear) for crab in crabs} == {(1, 0.6, 0)}


@pytest.mark.parametrize("role", ROLES)
def test_the_first_of_a_role_costs_its_base_price(role):
    assert gain(calm(), f"hire:{role}") == -ROLES[role][0]


def test_each_further_crab_costs_15_percent_more_and_halves_round_up():
    game = calm()
    assert [-gain(game, "hire:scout") for _ in range(4)] == [30, 35, 39, 44]


@pytest.mark.parametrize(("level", "room"), list(enumerate([10, 14, 18, 24, 30, 36])))
def test_the_den_limits_the_crew(level, room):
    game = calm(crew={"hauler": room - 1}, upgrades={"den": level})
    do(game, "hire:scout")
    assert game.refusal("hire:scout") == game.refusal("apprentice:scout") == "The den is full."


def test_an_apprentice_costs_half_and_graduates_after_a_day():
    game = calm()
    assert gain(game, "apprentice:drill") == -18
    crab = game.crew.crabs[0]
    name = crab.name
    assert until(game, lambda: not crab.apprentice, 200) == pytest.approx(180)
    assert (crab.name, game.stats()["graduates"]) == (name, 1)
    assert crab.jobs > 0


def test_retiring_takes_the_newest_and_refunds_half_of_hiring_it_back():
    game = calm(crew={"smelter": 3})
    oldest = game.crew.crabs[:2]
    assert gain(game, "retire:smelter") == 26
    assert game.crew.crabs == oldest
    assert game.bank.earned == 0


def test_an_apprentice_refunds_a_quarter():
    game = calm()
    do(game, "apprentice:smelter")
    assert gain(game, "retire:smelter") == 10


@pytest.mark.parametrize("role", ROLES)
def test_a_graduate_never_refunds_more_than_it_cost(role):
    game = calm()
    paid = [-gain(game, f"apprentice:{role}") for _ in range(6)]
    for crab in game.crew.crabs:
        crab.apprentice = False
    assert [gain(game, f"retire:{role}") for _ in paid] == paid[::-1]


def test_a_retiring_fixer_puts_its_metal_back_and_frees_its_patient():
    game = calm()
    drill, fixer = hire(game, "drill"), hire(game, "repair")
    break_part(game, drill)
    fill(game.stockpile, plain=1)
    until(game, lambda: fixer.task is Task.TO_FORGE)
    assert (game.stockpile.count, drill.repairer) == (0, fixer)
    do(game, "retire:repair")
    assert (game.stockpile.count, drill.repairer) == (1, None)


def test_a_retiring_hauler_leaves_its_load_and_its_claim_on_the_sand():
    game = calm()
    lay(game, 300, count=3)
    hauler = hire(game, "hauler", at=(300, 0.8))
    run(game, 0.9)
    assert hauler.nodules.count == 1
    do(game, "retire:hauler")
    assert [nodule.free for nodule in game.field.nodules] == [True] * 3


@pytest.mark.parametrize("role", ROLES)
def test_stars_come_at_one_three_and_six_times_the_roles_count(role):
    game = calm()
    crab = hire(game, role)
    first = ROLES[role][1]
    stars = []
    for _ in range(first * 12):
        credit_job(game, crab)
        stars.append(crab.stars)
    assert [stars.index(star) + 1 for star in (1, 2, 3)] == [first, 3 * first, 6 * first]
    assert stars[-1] == 3
