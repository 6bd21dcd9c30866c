"""Five dig sites in one game."""

import pickle

import pytest

from crab_env.recording import Recording
from crab_env.replays import Replay, codes, verify
from crab_env.scenarios.loading import load_scenario
from crab_env.sim import Goal, new_game, new_site
from crab_env.sim.expedition import GOALS
from crab_env.sim.money.bank import earn
from crab_env.sim.sites import next_seas
from crab_env.sim.versions import RULES_1
from crab_env.sim.workday import RELIEF


def expedition(seed=0, **scenario):
    start = {"sites": 5, "seas": "known", "conditions": {}, "goal": {"minutes": 0.01}}
    return new_game(seed, load_scenario(start | scenario), rules=RULES_1)


def finish_site(game):
    game.goal = Goal("minutes", 0)
    game.advance(40)


def sail(game, perk, offer=0):
    finish_site(game)
    assert (game.do(f"perk:{perk}"), game.do(f"sail:{offer}")) == (None, None)


def test_the_choices_open_at_the_goal_and_the_perk_comes_first():
    game = expedition()
    assert None not in (game.refusal("perk:crab"), game.refusal("sail:0"))
    game.advance(40)
    assert (game.won_at, game.way_made()) == (None, 0.2)
    assert game.refusal("sail:0") == "Choose a perk first."
    assert game.refusal("perk:technology:power") == "Research it first."
    assert game.do("perk:crab") is None
    assert game.refusal("perk:decorations") == "The perk is chosen already."


def test_sailing_starts_the_chosen_sea_at_dawn_with_the_same_workday_and_clock():
    game = expedition(credits=1000)
    game.advance(2000)
    assert (game.do("build:den"), game.do("shift:relief")) == (None, None)
    offer = game.expedition.offers[1]
    sail(game, "decorations", 1)
    assert (game.site, game.sea.conditions, game.goal) == (2, offer.conditions, offer.goal)
    assert (game.bank.credits, game.bank.earned, sum(game.levels)) == (offer.credits, 0, 0)
    assert (game.clock.ticks, game.clock.time_of_day, game.workday.shift) == (2040, 6, RELIEF)
    assert min(game.storm.due, game.octopus.due) > game.clock.seconds
    game.advance(450)
    assert game.clock.time_of_day == 7


def test_perks_add_up_and_the_fifth_goal_wins():
    game = expedition(technologies=["power"])
    sail(game, "technology:power")
    names = []
    for _ in range(2):
        star = game.crew.crabs[-1]
        star.stars = 2
        names.append(star.name)
        sail(game, "crab")
    game.den.decorations = ["trophy"]
    sail(game, "decorations")
    assert [technology.name for technology in game.technologies] == ["power"]
    assert sorted(crab.name for crab in game.crew.crabs if crab.stars == 2) == sorted(names)
    assert (game.den.decorations, game.site, game.won_at) == (["trophy"], 5, None)
    assert game.goal.threshold == GOALS[3][game.goal.stat]
    finish_site(game)
    assert (game.won_at, game.way_made(), game.expedition.offers) == (161, 1, [])


def test_the_offers_follow_from_the_world_and_a_fork_does_not_know_them():
    game, slow = expedition(), expedition()
    fork = game.fork(0)
    slow.do("hire:scout")
    for each in game, slow, fork:
        each.advance(40)
    assert game.expedition.offers == slow.expedition.offers != fork.expedition.offers
    assert game.fork(1).expedition.offers == game.expedition.offers
    assert len({offer.goal.stat for offer in game.expedition.offers}) == 2


def test_an_expedition_is_one_replay_and_its_copies_play_on_alike():
    game = expedition()
    game.advance(100)
    game.do("perk:crab")
    twins = [game.clone(), pickle.loads(pickle.dumps(game))]
    for each in game, *twins:
        assert each.do("sail:1") is None
        each.advance(3700)
    assert {twin.state_hash() for twin in twins} == {game.state_hash()}
    verdict = verify(codes.decode(codes.encode(Replay.of(Recording.of(game)))))
    assert (verdict.divergence, verdict.game.site) == (None, 2)


@pytest.mark.parametrize("sea", [0, 1])
def test_free_plays_new_dig_site_is_a_new_sea(sea):
    game = new_game(0, rules=RULES_1)
    earn(game, 6000)
    site = new_site(game, "crab", sea)
    assert site.sea.conditions == next_seas(game)[sea].conditions != {}
    assert Recording.of(site).play().state_hash() == site.state_hash()
