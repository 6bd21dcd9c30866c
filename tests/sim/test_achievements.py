import pytest

from crab_env.sim.achievements import ACHIEVEMENTS
from crab_env.sim.money.bank import earn
from crab_env.sim.research import TECHNOLOGIES
from tests.sim.staging import break_part, calm, do, hire, refresh, run, run_to

# What must be counted, and how many times.
COUNTED = {
    "pearls": 1,
    "chests": 1,
    "turtle_rides": 10,
    "manta_rides": 5,
    "festivals": 1,
    "shoos": 10,
    "orders_filled": 5,
    "races_won": 3,
    "quakes": 1,
    "graduates": 5,
    "contracts_filled": 1,
    "chimney_rides": 10,
    "lamp_seconds": 600,
    "kelp_flags": 20,
    "nodules_conveyed": 200,
    "pad_charge": 10,
    "from_insurance": 100,
    "shark_rescues": 3,
    "fine_sold": 50,
    "annex_nodules": 200,
    "night_market_trades": 1,
    "wrecks_stripped": 1,
}


def won(game):
    run(game, 1)
    return [achievement.name for achievement in game.achievements.won]


def test_there_are_34_each_with_a_name_of_its_own():
    assert len({achievement.name for achievement in ACHIEVEMENTS}) == len(ACHIEVEMENTS) == 34


@pytest.mark.parametrize(
    ("figure", "threshold"), [*COUNTED.items(), ("ingots_sold", 100), ("ingots_sold", 1000)]
)
def test_an_achievement_is_won_once_at_its_threshold_and_pays_nothing(figure, threshold):
    game = calm(credits=0)
    setattr(game.tally, figure, threshold - 1)
    before = len(won(game))
    setattr(game.tally, figure, threshold)
    assert len(won(game)) == len(won(game)) == before + 1
    assert (game.achievements.won_at[-1], game.bank.credits) == (120, 0)


@pytest.mark.parametrize(
    ("name", "count", "reach"),
    [
        ("five_stars", 5, lambda game, n: setattr(game.order, "reputation", n)),
        ("old_hand", 3, lambda game, n: setattr(hire(game, "hauler"), "stars", n)),
        ("big_crew", 20, lambda game, n: do(game, *["hire:hauler"] * n)),
        ("know_it_all", 5, lambda game, n: game.technologies.extend(TECHNOLOGIES[:n])),
        ("menagerie", 4, lambda game, n: game.den.pets.extend(["starfish"] * n)),
        ("full_house", 14, lambda game, n: game.den.decorations.extend(["trophy"] * n)),
        ("crab_tycoon", 6000, earn),
    ],
)
def test_some_achievements_are_read_off_the_game_as_it_stands(name, count, reach):
    for n in (count - 1, count):
        game = calm(upgrades={"den": 5})
        reach(game, n)
        assert (name in won(game)) == (n == count)


@pytest.mark.parametrize(("crabs", "happy", "wins"), [(10, 8, True), (10, 7, False), (7, 7, False)])
def test_a_happy_crew_is_eight_or_more_with_four_in_five_happy(crabs, happy, wins):
    game = calm(crew={"hauler": crabs})
    for crab in game.crew.crabs[:happy]:
        crab.mood = 0.9
    assert ("happy_crew" in won(game)) == wins


@pytest.mark.parametrize(
    ("worked", "breakdown", "wins"), [(35, False, True), (35, True, False), (25, False, False)]
)
def test_a_quiet_night_is_a_minutes_work_with_no_breakdown(worked, breakdown, wins):
    game = calm(worker_upgrades=["tough_joints"])
    run_to(game, 180 - worked)
    scouts = [hire(game, "scout") for _ in range(2)]
    if breakdown:
        break_part(game, scouts[0])
    for _ in range(worked):
        game.field.flags.clear()
        refresh(game)
        run(game, 1)
    assert ("quiet_night" in won(game)) == wins
