import pygame
import pytest

from crab_agents.seating import seat_agent
from crab_env.play.profile.best_times import BestTimes
from crab_env.play.tutorial import STEPS
from crab_env.play.watching import Watching
from crab_env.play.win_card import WinCard
from crab_env.render.panels import words
from crab_env.render.panels.hud import SheetPage
from crab_env.sim import Goal, Scenario, new_game


@pytest.mark.parametrize("press", ["click", "tab_to"])
def test_the_tutorial_is_finished_by_pressing_whatever_glows(play, press):
    player = play(new_game(1))
    tutorial, seen = player.screen.tutorial, []
    player.key("3")
    while tutorial.step is not None:
        assert player.game.clock.minutes < 20
        seen += [tutorial.step] * (tutorial.step not in seen)
        player.consult()
        player.frame(0)
        player.top.gui.invalidate()
        glowing = [key for key in player.top.gui.beacons if player.top.gui.spot(key)]
        if glowing:
            getattr(player, press)(glowing[0])
        player.wait(0.25 if glowing else 2)
    assert seen == list(STEPS)
    assert player.top.gui.spot("skip tutorial") is None


def test_an_unfinished_tutorial_is_picked_up_again_and_a_skipped_one_is_not(play):
    player = play(new_game(1))
    player.click("hire:smelter")
    player.quit()
    player = play()
    assert player.screen.tutorial.step is STEPS[1]
    player.click("skip tutorial")
    player.quit()
    assert play().screen.tutorial.step is None


@pytest.fixture(scope="module")
def nearly_won():
    session = seat_agent("advisor", 0, None)
    while session.game.bank.earned < 5800:
        session.advance(60)
    return session.game


def win(player):
    player.wait_until(lambda: isinstance(player.top, WinCard))
    return player.game


def test_a_win_sets_the_best_time_and_leads_to_a_new_site_with_its_perk(play, nearly_won):
    player = play(nearly_won.clone())
    won = win(player)
    assert BestTimes.load()[0].ticks == {"free play": won.won_at}
    player.click("copy")
    assert (
        f"site 1 (seed 0): Crab Tycoon in {words.duration(won.won_at)}" in pygame.scrap.get_text()
    )
    player.click("new_site", "perk:crab", "sail:0")
    assert (player.game.site, len(player.game.crew.crabs)) == (2, 10)
    assert player.game.career.earned == won.bank.earned
    player.wait(1)
    second_site = player.game.state_hash()
    player.quit()
    assert play().game.state_hash() == second_site


def test_a_slower_win_leaves_the_best_time_and_its_card_shows_once(play, nearly_won):
    BestTimes.enter("free play", 3600)
    player = play(nearly_won.clone())
    win(player)
    assert player.top.best == 3600
    player.key("return")
    player.wait(5)
    assert player.top is player.screen
    player.open_page(SheetPage.CAREER)
    player.click("new_site", "perk:decorations", "sail:0")
    assert player.game.site == 2


def test_every_card_fits_the_smallest_window(play, nearly_won):
    player = play(nearly_won.clone(), size=(960, 540))
    win(player)
    for way in ([], ["new_site"], ["close", "close", "help"], ["new game"], ["close", "shelf"]):
        player.click(*way)
        (card,) = player.top.gui.current_panes()
        assert player.app.surface.get_rect().contains(card.rect)
        assert card.pen.cut_short == []
        assert all(card.rect.contains(spot.visible) for spot in card.pen.spots if spot.visible)


def test_a_scenario_of_ones_own_sets_no_best_time(play):
    player = play(new_game(0, Scenario(goal=Goal("earned", 10))))
    win(player)
    assert BestTimes.load()[0].ticks == {}


def test_a_scenarios_clock_stops_the_game(play):
    player = play(new_game(0, Scenario(minutes=0.1)))
    player.wait(8)
    player.click("hire:smelter")
    assert (player.game.clock.ticks, player.game.inputs()) == (360, [])
    assert player.hud.warning == "Time is up"


def test_a_watched_agent_plays_the_game_it_plays_unwatched(play, home):
    player = play(new_game(0))
    session, unwatched = (seat_agent("advisor", 2, None) for _ in range(2))
    player.app.replace(Watching(player.launcher, session))
    saved = (home / "saves" / "game.json").read_bytes()
    player.click("retire:scout")
    player.key("3", "o")
    player.wait(12)
    unwatched.advance(session.game.clock.ticks)
    assert len(session.game.inputs()) > 2
    assert session.game.state_hash() == unwatched.game.state_hash()
    assert (home / "saves" / "game.json").read_bytes() == saved
