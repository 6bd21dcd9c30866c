from dataclasses import astuple

import pytest

from crab_env.replays.recording import Recording
from crab_env.sim import new_game, new_site, perks
from crab_env.sim.money.bank import earn
from tests.sim.staging import calm, do, run, sell


def won_game(seed=0):
    game = calm(seed=seed, crew={"drill": 2, "smelter": 1}, upgrades={"den": 2})
    do(game, "research:power", "research:sonar", "equip:big_cells", "insure")
    do(game, "shift:custom", "custom:length:up", "night_scouts:off")
    sell(game, 2)
    earn(game, 6000)
    game.den.decorations += ["sand_castle"] * 7
    for crab, (stars, jobs) in zip(game.crew.crabs, [(1, 90), (2, 50), (2, 60)], strict=True):
        crab.stars, crab.jobs = stars, jobs
    return game


def test_a_new_game_starts_as_the_rules_say():
    game = new_game(0)
    assert (game.bank.credits, game.riser.reserve, game.riser.fine_reserve) == (120, 2, 0)
    assert (len(game.field.nodules), game.engine.charges) == (6, 6)
    assert (game.post.x, game.post.depth, game.post.pinned) == (792, 0.86, False)
    assert game.workday.shift.name == "all_hands"


def test_there_is_no_moving_before_crab_tycoon_or_with_what_was_never_earned():
    assert perks(calm()) == []
    for game, perk in [(calm(), "crab"), (won_game(), "technology:hydraulics")]:
        with pytest.raises(ValueError, match=perk):
            new_site(game, perk)


def test_a_new_site_keeps_the_workday_and_starts_the_rest_over_on_fresh_dunes():
    game = won_game()
    run(game, 1)
    site = new_site(game, "technology:power")
    assert [technology.name for technology in site.technologies] == ["power"]
    workday = site.workday
    assert (workday.shift.name, workday.custom.length, workday.night_scouts) == ("custom", 9, False)
    figures = site.stats()
    assert [figures[name] for name in ("site", "credits", "crew")] == [2, 120, 9]
    for name in ("earned", "upgrades", "worker_upgrades", "decorations", "pets", "achievements"):
        assert figures[name] == 0
    assert site.field.nodules[0].x != new_game(game.seed).field.nodules[0].x
    run(site, 1)
    assert [achievement.name for achievement in site.achievements.won] == ["fresh_sand"]


def test_all_the_decorations_can_come_along_however_many():
    assert new_site(won_game(), "decorations").den.decorations == ["sand_castle"] * 7


def test_the_best_crab_by_stars_then_jobs_joins_the_starting_crew():
    game = won_game()
    best = game.crew.crabs[2]
    *starters, veteran = new_site(game, "crab").crew.crabs
    assert len(starters) == 9
    for trait in ("name", "role", "stars", "jobs", "mood"):
        assert getattr(veteran, trait) == getattr(best, trait)


def test_the_career_adds_up_every_site_and_only_the_latest_perk_applies():
    first = won_game()
    second = new_site(first, "technology:sonar")
    run(second, 1)
    earn(second, 7000)
    third = new_site(second, "crab")
    totals = (3, first.bank.earned + 7000, 2, first.clock.seconds + 1, ("technology:sonar", "crab"))
    assert astuple(third.career)[:5] == totals
    assert third.technologies == []


@pytest.mark.parametrize("perk", ["technology:sonar", "decorations", "crab"])
def test_a_later_site_replays_from_its_recording(perk):
    site = new_site(won_game(), perk)
    run(site, 5)
    assert Recording.of(site).play().state_hash() == site.state_hash()


def test_the_veteran_shares_its_name_with_nobody():
    for seed in range(40):
        game = new_game(seed)
        earn(game, 6000)
        assert len({crab.name for crab in new_site(game, "crab").crew.crabs}) == 10
