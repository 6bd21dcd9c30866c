"""Nothing is clipped or overlaps, on any page at any size, with everything showing at once."""

import re
from itertools import combinations

import pygame
import pytest

from crab_env.diagnosis import Reason, Tip
from crab_env.kit.ui.widgets import Pen
from crab_env.kit.ui.widgets.theme import scale_for
from crab_env.play.profile.saves import Progress
from crab_env.play.tutorial import Tutorial
from crab_env.render.frame import Frame
from crab_env.render.panels import news, words
from crab_env.render.panels.coach_box import coach_box
from crab_env.render.panels.hud import SheetPage
from crab_env.sim import Career, new_game
from crab_env.sim.events import Event, Happening
from crab_env.sim.goods import GOODS
from crab_env.sim.sea.trader import Visit
from crab_training.speed.workloads import late_game

SIZES = [(960, 540), (1024, 768), (1280, 720), (1366, 768), (960, 1400), (2560, 600), (3840, 2160)]


@pytest.fixture(scope="module")
def crowded():
    game = late_game(minutes=1)
    now = game.clock.seconds
    for visitor in (game.order, game.contract, game.trader, game.octopus, game.eel, game.news):
        visitor.begin(now)
    game.order.size, game.order.sent, game.order.racing, game.contract.size = 40, 38, True, 999
    game.trader.visit, game.trader.offers, game.trader.closes_at = Visit.OPEN, GOODS[-4:], now + 60
    game.news.headline = "boom"
    game.bank.credits, game.bank.earned, game.bank.rank_ticks = 999_999, 2400, [0] * 4
    game.site, game.career = 12, Career(12, perks=("decorations",) * 11)
    game.riser.reserve, game.clock.day = 12, 123
    game.do("shift:two_eights")
    return game


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("big_field", [True, False])
def test_every_page_fits(crowded, size, big_field):
    frame = Frame(crowded)
    hud, window = frame.hud, pygame.Rect((0, 0), size)
    hud.big_field, hud.clock.paused, hud.selected = big_field, True, crowded.crew.crabs[-1]
    frame.guide = Tutorial(hud, Progress(1)).card
    frame.fit(size)
    for page in SheetPage if big_field else [SheetPage.UPGRADES]:
        hud.turn_to(page)
        frame.settle()
        panes = [pane for pane in frame.gui.current_panes() if pane.rect]
        for pane in panes:
            assert window.contains(pane.rect)
            assert pane.pen.cut_short == []
            assert all(pane.rect.contains(s.visible) for s in pane.pen.spots if s.visible)
        for one, other in combinations(panes, 2):
            assert not one.rect.colliderect(other.rect)
        for one, other in combinations([spot for spot in frame.gui.spots() if spot.visible], 2):
            assert not one.visible.colliderect(other.visible), (one.key, other.key)


@pytest.mark.parametrize(
    ("credits", "shown"),
    [(10**6, "$1.00M"), (88_888_888, "$88.8M"), (10**9 - 1, "$999M"), (10**9, "$1.00B")],
)
def test_a_fortune_fits_the_top_bar_of_the_smallest_window(crowded, credits, shown):
    game = crowded.clone()
    game.bank.credits = credits
    frame = Frame(game)
    frame.fit(SIZES[0])
    assert words.short_money(credits) == shown
    assert [
        cut for pane in frame.gui.current_panes() if pane.rect for cut in pane.pen.cut_short
    ] == []


@pytest.mark.parametrize("size", SIZES)
def test_the_hire_buttons_stay_put_whatever_the_coach_says(size):
    game = new_game(0)
    hud, pen, heights = Frame(game).hud, Pen(scale_for(size)), set()
    for reason in Reason:
        hud.counsel.tip = Tip(reason, "hire:maintenance", ("build:den",), 0.25, 75.0)
        heights.add(coach_box(hud).height(pen, pen.px(332)))
    assert len(heights) == 1


def test_every_toast_has_its_blanks_filled():
    names = {kind: next(iter(titles)) for kind, titles in news.TITLES.items()}
    for kind in news.NEWS:
        event = Event(kind, 0)
        event.amount, event.name = 3, names.get(kind, "sea_slug")
        notice = news.notice_of(event)
        assert notice.title
        assert not re.search("[{_]", notice.title + notice.detail)
    assert news.notice_of(Event(Happening.SALE, 0)) is None
