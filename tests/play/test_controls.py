import pygame
import pytest

from crab_env.kit.ui.widgets import Nav
from crab_env.play.commands import KEYMAP, GameCommand
from crab_env.play.introduction import Introduction
from crab_env.render.crabs import Marks
from crab_env.render.panels.hud import Hud, SheetPage, Tab
from crab_env.replays.recording import Recording
from crab_env.sim import new_game
from tests.play.driver import rich_game


def advance_until(game, condition):
    while not condition():
        game.advance(60)


def test_space_pauses_and_the_number_keys_set_the_speed(play):
    player = play(new_game(0))
    ticks = []
    for key in ("1", "2", "3", "space", "space"):
        before = player.game.clock.ticks
        player.key(key)
        player.wait(1)
        ticks.append(player.game.clock.ticks - before)
    assert ticks == [60, 120, 240, 0, 240]


def test_the_brackets_go_round_the_tabs(play):
    player = play(new_game(0))
    seen = []
    for key in "]]]]][":
        player.key(key)
        seen.append(player.hud.tab)
    assert seen == [Tab.BUILD, Tab.TECH, Tab.LEDGER, Tab.VIEW, Tab.CREW, Tab.VIEW]


def test_the_letter_keys_shoo_overclock_trade_and_sign(play):
    player = play(rich_game())
    game = player.game
    for key, is_time in (
        ("s", lambda: game.octopus.on),
        ("o", lambda: game.overclock.seconds > 2),
        ("s", lambda: game.eel.on and not game.octopus.on),
        ("c", lambda: game.contract.on_offer),
    ):
        advance_until(game, is_time)
        player.key(key)
    names = [name for _, name in game.inputs()]
    assert names == ["shoo:octopus", "overclock", "shoo:eel", "contract:accept"]
    advance_until(game, lambda: game.trader.open)
    player.key("t")
    assert player.top.gui.focus == f"trade:{game.trader.offers[0].name}"


def test_a_key_that_cannot_be_used_says_why(play):
    player = play(new_game(0))
    player.key("s")
    assert player.toasts == ["There is no octopus to shoo."]


def test_a_button_too_dear_says_how_much_is_missing(play):
    player = play(new_game(0))
    player.open_page(SheetPage.UPGRADES)
    assert player.spot("build:dunes").refusal == "Not enough credits: $80 to go."


def test_a_click_counts_if_the_credits_came_in_since_the_button_was_drawn(play):
    player = play(new_game(0))
    player.open_page(SheetPage.UPGRADES)
    button = player.spot("build:dunes").rect
    player.game.bank.credits = 200
    player.click_at(button.center)
    assert player.game.inputs() == [(0, "build:dunes")]


@pytest.mark.parametrize("page", SheetPage)
def test_tab_reaches_everything_that_a_click_does(play, page):
    player = play(rich_game(shift="custom"))
    player.hud.turn_to(page)
    player.hud.selected = player.game.crew.crabs[0]
    player.top.gui.invalidate()
    pressable = {spot.key for spot in player.top.gui.spots() if spot.press or spot.nudge}
    reached = set()
    while player.key("tab") or player.top.gui.focus not in reached:
        spot = player.spot(player.top.gui.focus)
        assert spot.visible == spot.rect
        reached.add(spot.key)
    assert pressable <= reached


def test_m_arranges_and_the_keyboard_alone_moves_a_building(play):
    player = play(new_game(0))
    player.key("m")
    player.tab_to("stockpile:right")
    player.key("m")
    assert player.game.layout.plots[-1] == "stockpile"
    assert player.hud.page is SheetPage.HIRING


def test_a_building_or_the_post_can_be_dragged_to_its_place(play):
    player = play(new_game(0))
    player.key("m")
    den = player.field_spot("building", "den")
    player.drag(den, (den[0] + round(43 * player.hud.camera.zoom), den[1]))
    player.click_at(player.field_spot("post"))
    player.click_at(player.field_spot("pin", number=3))
    assert [name for _, name in player.game.inputs()] == ["move:den:1", "post:3"]


def test_clicking_the_octopus_or_the_eel_shoos_it_and_the_trader_opens_its_deals(play):
    player = play(rich_game())
    game = player.game
    for kind, is_here in (
        ("octopus", lambda: game.octopus.on and game.octopus.x > 400),
        ("trader", lambda: game.trader.open),
        ("eel", lambda: game.eel.on),
    ):
        advance_until(game, is_here)
        player.click_at(player.field_spot(kind))
    assert [name for _, name in game.inputs()] == ["shoo:octopus", "shoo:eel"]
    assert player.hud.page is SheetPage.DEALS


def test_clicking_a_crab_opens_its_card_until_it_retires(play):
    player = play(new_game(0), drawing=True)
    smelter = next(crab for crab in player.game.crew.crabs if crab.role.name == "smelter")
    player.click_at(player.field_spot("crab", number=smelter.id))
    assert player.hud.selected is smelter
    assert player.spot("close card")
    player.click("retire:smelter")
    assert player.hud.selected is None


def test_the_field_scrolls_by_drag_wheel_keys_minimap_and_slider(play):
    player = play(new_game(0))
    camera = player.hud.camera

    def hold_left():
        player.post(pygame.KEYDOWN, key=pygame.K_LEFT)
        player.wait(0.25)
        player.post(pygame.KEYUP, key=pygame.K_LEFT)

    def slide():
        player.open_page(SheetPage.VIEW)
        player.click_at(player.spot("scroll").rect.midleft)

    for scroll_left in (
        lambda: player.drag((800, 300), (900, 300)),
        lambda: player.post(pygame.MOUSEWHEEL, x=0, y=1),
        hold_left,
        lambda: player.click_at(player.spot("minimap").rect.midleft),
        slide,
    ):
        camera.scroll_share = 0.8
        scroll_left()
        assert camera.scroll_share < 0.77


def test_the_layout_the_marks_and_the_sound_are_kept_between_runs(play):
    player = play(new_game(0))
    player.key("b", "n")
    player.open_page(SheetPage.VIEW)
    player.click("marks:letters")
    player.quit()
    hud = play().hud
    assert (hud.camera.framing.fit, hud.style.marks, hud.sound_on) == (True, Marks.LETTERS, True)


def test_with_no_audio_device_the_sound_button_says_so(play, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "no such driver")
    player = play(new_game(0))
    player.key("n")
    assert not player.hud.sound_on
    assert "No audio device" in player.spot("sound").tip


def test_the_introduction_stops_the_game_until_it_is_closed(play):
    player = play(new_game(0))
    player.click("help")
    assert isinstance(player.top, Introduction)
    player.wait(1)
    assert player.game.clock.ticks == 0
    player.key("escape")
    player.wait(1)
    assert player.game.clock.ticks == 60


@pytest.mark.parametrize(
    ("key", "typed", "mod", "action"),
    [
        (pygame.K_SLASH, "?", pygame.KMOD_SHIFT, GameCommand.HELP),
        (pygame.K_8, "[", pygame.KMOD_RALT | pygame.KMOD_LCTRL, GameCommand.PREVIOUS_TAB),
        (pygame.K_o, "O", pygame.KMOD_CAPS, GameCommand.OVERCLOCK),
        (pygame.K_TAB, "\t", pygame.KMOD_SHIFT, Nav.PREVIOUS),
        (pygame.K_c, "\x03", pygame.KMOD_LCTRL, None),
    ],
)
def test_keys_work_on_any_layout_and_leave_the_desktops_shortcuts_alone(key, typed, mod, action):
    pygame.display.init()
    event = pygame.Event(pygame.KEYDOWN, key=key, unicode=typed, mod=mod)
    assert KEYMAP.for_key(event) is action


@pytest.mark.parametrize(("key", "speed"), [("1", 1), ("2", 2), ("3", 4)])
def test_a_game_drawn_at_any_speed_has_the_hash_of_one_never_drawn(play, key, speed):
    player = play(new_game(3), drawing=True, size=(960, 540))
    player.key(key)
    player.wait(4 / speed)
    player.click("hire:smelter")
    player.wait(4 / speed)
    unseen = Recording(seed=3, inputs=[(240, "hire:smelter")], ticks=480).play()
    assert player.game.state_hash() == unseen.state_hash()


def test_every_key_that_a_panel_mentions_is_a_commands(play, monkeypatch):
    named = set()
    monkeypatch.setattr(Hud, "with_key", lambda hud, words, name: named.add(name) or words)
    player = play(rich_game())
    game = player.game
    for ready in (lambda: game.contract.on_offer, lambda: game.octopus.can_be_shooed):
        advance_until(game, ready)
        player.open_page(SheetPage.CAREER)
        assert player.words
    assert {"contract", "shoo", "overclock", "speed_3", "new_site"} <= named <= set(GameCommand)


def test_on_a_hidpi_screen_controls_are_as_large_and_clicks_land_on_them(play, monkeypatch):
    usual = play(new_game(1)).spot("pause").rect
    pixels = pygame.Surface((2560, 1440))

    class Retina(pygame.Window):
        def get_surface(self):
            super().get_surface()  # or there is nothing to flip
            return pixels

    monkeypatch.setattr(pygame, "Window", Retina)
    player = play(new_game(1))
    player.key("escape")  # the card that says that another window is open
    assert player.spot("pause").rect.width == 2 * usual.width
    player.click_at(usual.center)
    assert player.hud.clock.paused
