"""Each verb of the action space is taken from the window, by clicks."""

import pytest

from crab_env.render.panels.hud import SheetPage
from crab_env.sim import VERBS
from crab_env.sim.goods import GOODS
from crab_env.sim.sea.trader import Visit
from tests.play.driver import rich_game


def named(*kinds):
    return [verb.name for verb in VERBS if verb.name.partition(":")[0] in kinds]


def crew(player):
    for hire in named("hire", "apprentice"):
        player.click(hire, f"retire:{hire.partition(':')[2]}")


def workday(player):
    player.open_page(SheetPage.WORKDAY)
    player.click("shift:relief", *named("shift"), *named("custom"), "night_scouts", "night_scouts")
    player.click("custom:shifts:down", "custom:groups:down")


def shops(player):
    player.open_page(SheetPage.UPGRADES)
    player.click(*named("build"))
    player.open_page(SheetPage.TECH)
    player.click(*named("research"), *named("equip"))


def plots(player):
    player.game.do("build:dunes")
    player.game.do("build:annex")
    player.open_page(SheetPage.ARRANGE)
    while left := [verb for verb in named("move") if verb not in taken(player)]:
        verb = next((verb for verb in left if not player.game.refusal(verb)), None)
        if verb is None:  # those that are left lead to where their buildings stand
            building = left[0].split(":")[1]
            player.click(
                f"{building}:{'left' if player.game.layout.plot_of(building) else 'right'}"
            )
            continue
        _, building, plot = verb.split(":")
        player.click_at(player.field_spot("building", building))
        row = "annex" if building.startswith("annex") else "line"
        player.click_at(player.field_spot("plot", row, int(plot)))
        assert verb in taken(player)


def post(player):
    player.open_page(SheetPage.ARRANGE)
    player.click(*["post:left"] * 12, *["post:right"] * 12, "post:free")


def reserves(player):
    for grade in ("reserve", "fine_reserve"):
        player.click(*[f"{grade}:up"] * 12, *[f"{grade}:down"] * 12)


def deals(player):
    game = player.game
    player.open_page(SheetPage.DEALS)
    game.trader.begin(game.clock.seconds)
    game.trader.visit, game.trader.offers = Visit.OPEN, list(GOODS)
    game.bar_stack.count = game.stockpile.count = 10
    player.click(*named("trade"), "insure", "insure")
    for answer in ("decline", "accept"):
        game.contract.begin(game.clock.seconds)
        game.contract.size = 25
        player.click(f"contract:{answer}")


def visitors(player):
    game = player.game
    for pest, is_out in (("octopus", lambda: game.octopus.on), ("eel", lambda: game.eel.on)):
        while not is_out():
            game.advance(60)
        player.click(f"shoo:{pest}")
    player.click("overclock", "overclock")


WAYS = {
    crew: named("hire", "apprentice", "retire"),
    workday: named("shift", "custom", "night_scouts"),
    shops: named("build", "research", "equip"),
    plots: named("move"),
    post: named("post"),
    reserves: named("reserve", "fine_reserve"),
    deals: named("trade", "contract", "insure"),
    visitors: named("shoo", "overclock"),
}


def taken(player):
    return {name for _, name in player.game.inputs()}


def test_the_ways_below_cover_the_whole_action_space():
    assert sorted(["wait", *(v for verbs in WAYS.values() for v in verbs)]) == sorted(
        verb.name for verb in VERBS
    )


@pytest.mark.parametrize("way", WAYS, ids=lambda way: way.__name__)
def test_a_player_with_a_mouse_can_take_every_verb(play, way):
    player = play(rich_game())
    way(player)
    assert set(WAYS[way]) - taken(player) == set()
