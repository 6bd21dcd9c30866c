"""Strange seas and expeditions, from the menu to the last site."""

from dataclasses import replace
from unittest import mock

import pygame
import pytest

from crab_env.play.profile.best_times import BestTimes
from crab_env.play.profile.statistics import Lifetime
from crab_env.play.voyage import SeaCard, Voyage
from crab_env.play.win_card import WinCard
from crab_env.play.worlds import EXPEDITION, HOME_SEA, STRANGE_SEA
from crab_env.render.panels import ledger_tab, words
from crab_env.render.panels.hud import SheetPage
from crab_env.replays import Replay, verify
from crab_env.replays.library import library, replay_files
from crab_env.sim import Goal, Scenario, new_game
from crab_env.sim.conditions import CONDITIONS
from crab_env.sim.sites import next_seas
from crab_env.sim.versions import RULES_1


def game_of(**scenario):
    return new_game(3, Scenario(**scenario), rules=RULES_1)


def at_the_first_goal(play, **window):
    short = replace(EXPEDITION, goal=Goal("ingots_sold", 1), technologies=("sonar", "power"))
    player = play(new_game(3, short, rules=RULES_1), **window)
    player.click("close")
    while not player.game.expedition.offers:
        player.screen.session.run(1)
    player.frame()
    return player


@pytest.mark.parametrize(
    ("tile", "scenario"),
    [("new game", HOME_SEA), ("strange sea", STRANGE_SEA), ("expedition", EXPEDITION)],
)
def test_the_menu_starts_each_kind_of_game_under_rules_1(play, tile, scenario):
    player = play(new_game(1))
    player.menu("play", tile, "start")
    assert (player.game.rules, player.game.scenario) == (RULES_1, scenario)
    assert isinstance(player.top, SeaCard) == (scenario is not HOME_SEA)
    for condition in CONDITIONS:
        assert (condition.title in player.words) == (condition.name in player.game.sea.conditions)


def test_an_expedition_sails_to_the_sea_that_was_chosen_and_resumes_there(play):
    player = at_the_first_goal(play, drawing=True)
    offer = player.game.expedition.offers[1]
    assert words.goal_words(offer.goal) in player.words
    player.click("sail:1")
    assert isinstance(player.top, Voyage), "not without a perk"
    player.click("perk:technology:power", "sail:1")
    game = player.game
    assert (game.site, game.sea.conditions, game.goal) == (2, offer.conditions, offer.goal)
    assert [technology.name for technology in game.technologies] == ["power"]
    for page in SheetPage:
        player.hud.turn_to(page)
        assert "Site 2/5" in player.words
    player.wait(1, dt=0.5)
    assert (game.clock.site_ticks, "The clock is waiting for you" in player.toasts) == (0, True)
    player.hud.turn_to(SheetPage.HIRING)
    player.consult()
    assert "Nothing measured yet" in player.words
    player.key("space")
    player.wait(1, dt=0.5)
    state = game.state_hash()
    player.quit()
    assert play().game.state_hash() == state
    (path,) = replay_files(library())
    assert verify(Replay.read(path)).divergence is None
    assert Lifetime.load()[0].totals["ingots_sold"] == 1


def test_the_chart_of_sales_stays_above_its_axis_at_a_new_site(play):
    player = play(new_game(3, EXPEDITION, rules=RULES_1))
    player.click("close")
    player.follow("expert", 2)
    player.game.goal = Goal("earned", 0)
    player.wait_for_card()
    player.click("perk:decorations", "sail:0")
    player.follow("expert", 3)
    with mock.patch.object(ledger_tab, "Series", wraps=ledger_tab.Series) as series:
        ledger_tab.money(player.hud)
    sales = series.call_args_list[1].args[0]
    assert min(sales) == 0 < max(sales)


def test_the_choice_can_wait_and_is_offered_again_after_quitting(play):
    player = at_the_first_goal(play)
    player.click("close")
    player.wait(1)
    player.click("new_site")
    assert isinstance(player.top, Voyage)
    player.quit()
    assert isinstance(play().top, Voyage)


def test_the_choice_fits_the_smallest_window(play):
    player = at_the_first_goal(play, size=(960, 540))
    (card,) = player.top.gui.current_panes()
    assert card.pen.cut_short == []
    assert all(player.spot(f"sail:{n}").visible == player.spot(f"sail:{n}").rect for n in (0, 1))


def test_finishing_an_expedition_sets_a_best_time_of_its_own(play):
    player = play(new_game(3, EXPEDITION, rules=RULES_1))
    player.click("close")
    game = player.game
    for _site in range(5):
        game.goal = Goal("earned", 0)
        player.wait_for_card()
        if game.won_at is None:
            player.click("perk:decorations", "sail:0")
            player.key("space")
    assert isinstance(player.top, WinCard)
    assert "Expedition complete!" in player.words
    assert BestTimes.load()[0].ticks == {"expedition, known, rules 1": game.won_at}


def test_a_new_dig_site_is_one_of_two_new_seas(play):
    game = game_of()
    game.bank.earned, offers = 6000, next_seas(game)
    player = play(game)
    player.open_page(SheetPage.CAREER)
    player.click("new_site", "perk:crab", "sail:1")
    assert (player.game.site, player.game.sea.conditions) == (2, offers[1].conditions)
    player.wait(1)
    assert player.game.clock.ticks == 0


def test_the_workday_page_edits_the_one_that_is_pending(play):
    game = game_of()
    game.advance(600)
    player = play(game)
    player.open_page(SheetPage.WORKDAY)
    player.click("shift:custom", "custom:start:up")
    assert (game.workday.shift.name, game.next_workday.custom.start) == ("all_hands", 9)
    for shown in ("Begins at 18:00. Until then: All hands.", "09:00", "New workday at 18:00"):
        assert shown in player.words


def test_the_shop_shows_the_seas_prices_and_what_is_closed(play):
    player = play(game_of(conditions={"salvage_sale": 1, "sonar_blackout": 1}))
    player.click("close")
    player.open_page(SheetPage.UPGRADES)
    assert "80% off" in player.words
    assert "dear" in player.words
    player.open_page(SheetPage.TECH)
    assert "Closed in this sea" in player.words
    assert player.top.gui.spot("research:sonar") is None


def test_an_old_best_time_is_in_view_but_is_not_the_one_to_beat(play):
    BestTimes.enter("free play", 9 * 3600)
    player = play()
    player.open_page(SheetPage.CAREER)
    assert "Best under the old rules 9:00" in player.words
    player.screen.enter_best("free play", 12 * 3600)
    player.menu("statistics")
    assert "12:00 The home sea old rules: 9:00" in player.words


def test_the_wheel_the_keys_and_the_stick_zoom(play):
    player = play()
    camera = player.hud.camera
    assert camera.span == pytest.approx((0, 1000), abs=1)
    at = tuple(map(round, camera.point(600, 0.95)))
    player.point(at)
    player.post(pygame.MOUSEWHEEL, x=0, y=1)
    assert player.hud.camera.zoom > camera.zoom
    assert player.hud.camera.place(at)[0] == pytest.approx(600, abs=1)
    player.key("z", "z")
    assert player.hud.zoom == 2
    axis = pygame.CONTROLLER_AXIS_RIGHTY
    player.post(pygame.CONTROLLERAXISMOTION, instance_id=0, axis=axis, value=30000)
    player.wait(1)
    assert player.hud.zoom == 1
    player.key("x")
    assert player.hud.camera.framing == camera.framing
