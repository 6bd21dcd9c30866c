"""The events are those that SDL gives under `setxkbmap`, on Windows and on a Mac."""

import pygame
import pytest
from pygame import KMOD_CAPS, KMOD_LALT, KMOD_LCTRL, KMOD_LGUI, KMOD_LSHIFT, KMOD_RALT, KMOD_RCTRL

from crab_env.kit.ui.keys import US_PLACES
from crab_env.play.commands import KEYMAP, GameCommand
from crab_env.play.profile.settings import Settings
from crab_env.replays import codes
from crab_env.sim import Scenario

PLACES = {key: scancode for scancode, key in US_PLACES.items()}
US = "qwertyuiop[]asdfghjkl;'zxcvbnm,./1234"
LAYOUTS = {  # a space is a dead key
    "ru": "йцукенгшщзхъфывапролджэячсмитьбю.1234",
    "gr": ";ςερτυθιοπ[]ασδφγηξκλ 'ζχψωβνμ,./1234",
    "il": "/'קראטוןםפ][שדגכעיחלךף,זסבהנמצתץ.1234",
    "fr": "azertyuiop $qsdfghjklmùwxcvbn,;:!&é\"'",
    "de": "qwertzuiopü+asdfghjklöäyxcvbnm,.-1234",
    "dvorak": "',.pyfgcrl/=aoeuidhtns-;qjkxbmwvz1234",
}


def down(place, character, mod=0, typed=None):
    key = ord(character) if character != " " else 1 << 30
    typed = character.strip() if typed is None else typed
    return pygame.Event(pygame.KEYDOWN, key=key, scancode=PLACES[place], mod=mod, unicode=typed)


def tap(player, event):
    player.post(pygame.KEYDOWN, **event.dict)
    player.post(pygame.KEYUP, **event.dict)


@pytest.fixture(autouse=True)
def video():
    pygame.display.init()


@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_shortcut_is_one_plain_key_on_any_layout(layout):
    reached = {KEYMAP.for_key(down(*key)) for key in zip(US, LAYOUTS[layout], strict=True)}
    assert reached == {KEYMAP.for_key(down(key, key)) for key in US}


@pytest.mark.parametrize(
    ("event", "command"),
    [
        (down("q", "a"), GameCommand.SCROLL_LEFT),  # French: the letter counts, and not its place
        (down("a", "q"), None),
        (down("s", "ы", KMOD_CAPS, "Ы"), GameCommand.SHOO),
        (down("-", "ß", KMOD_LSHIFT, "?"), GameCommand.HELP),
        (down("8", "8", KMOD_RALT, "["), GameCommand.PREVIOUS_TAB),  # AltGr
        (down("8", "8", KMOD_RALT | KMOD_LCTRL, "["), GameCommand.PREVIOUS_TAB),  # on Windows
        (down("5", "5", KMOD_LALT, "["), GameCommand.PREVIOUS_TAB),  # a Mac's left Option
        (down("o", "o", KMOD_RALT, "ø"), None),
        *((down("c", "c", mod), None) for mod in (KMOD_LALT, KMOD_RALT, KMOD_LGUI)),
        *((down("c", c, mod, "\x03"), None) for mod in (KMOD_LCTRL, KMOD_RCTRL) for c in "cс"),
    ],
)
def test_a_modifier_counts_only_for_what_it_types(event, command):
    assert KEYMAP.for_key(event) is command


@pytest.mark.parametrize(
    ("event", "label"),
    [
        (down("j", "о"), "J"),
        (down(";", "ж"), ";"),
        (down("[", "ü"), "Ü"),
        (down("-", "ß"), "ß"),
        (down("`", "²"), "²"),
        (down("=", " "), "="),
        (down("e", "e", KMOD_RALT, "€"), "€"),
        (pygame.Event(pygame.KEYDOWN, key=0x4000006B, scancode=107, mod=0, unicode=""), "F16"),
        (pygame.Event(pygame.KEYDOWN, key=0, scancode=135, mod=0, unicode=""), "Key 135"),
    ],
)
def test_any_key_can_be_bound_and_is_kept(play, event, label):
    player = play()
    player.menu("controls", "key:pause")
    tap(player, event)
    player.key("escape")
    tap(player, event)
    assert player.hud.clock.paused
    assert Settings.load()[0].keymap().key_labels["pause"] == label


def test_a_russian_letter_in_the_place_of_a_shortcut_is_in_use(play):
    player = play()
    player.menu("controls", "key:pause")
    tap(player, down("s", "ы"))
    assert "S is in use" in player.words


@pytest.mark.parametrize("mod", [KMOD_LCTRL, KMOD_RCTRL, KMOD_LGUI])
@pytest.mark.parametrize("in_field", [False, True])
def test_a_code_is_pasted_on_a_russian_layout(play, clipboard, mod, in_field):
    player, clipboard.text = play(), codes.encode(Scenario(credits=777))
    player.menu("replays", *(["code"] if in_field else []))
    tap(player, down("v", "м", mod))
    if in_field:
        player.key("return")
    player.settle()
    assert player.game.scenario.credits == 777


def test_a_key_is_let_go_even_if_the_layout_changes_while_it_is_down(play):
    player = play()
    player.post(pygame.KEYDOWN, **down("d", "d").dict)
    assert player.app.devices.held() == [GameCommand.SCROLL_RIGHT]
    player.post(pygame.KEYUP, **down("d", "в").dict)
    assert player.app.devices.held() == []


@pytest.mark.parametrize(("draft", "stopped"), [("お", [1]), ("ni", [1]), ("ˆ", []), ("", [])])
def test_an_input_method_is_kept_from_eating_the_shortcuts(play, monkeypatch, draft, stopped):
    player, stops = play(), []
    monkeypatch.setattr(pygame.key, "stop_text_input", lambda: stops.append(1))
    player.post(pygame.TEXTEDITING, text=draft, start=0, length=0)
    assert stops == stopped
