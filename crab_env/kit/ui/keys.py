"""What a key is called, on any layout.

A key goes by the character on it. One with a letter of another alphabet, or a dead key, goes by
what a US keyboard has in its place, so that shortcuts hold when a player switches layouts.
"""

import string
import unicodedata

import pygame

from crab_env.kit.i18n import NP_, _

US_PLACES = {
    **dict(enumerate(string.ascii_lowercase + "1234567890", pygame.KSCAN_A)),
    **dict(enumerate("-=[]\\#;'`,./", pygame.KSCAN_MINUS)),
}
LATIN_ENDS = "\u0370"  # Greek begins
NO_CHARACTER = 1 << 30  # SDL sets this bit in the code of a key that has none
MODIFIERS = (*range(pygame.K_LCTRL, pygame.K_RGUI + 1), pygame.K_MODE, pygame.K_CAPSLOCK)
ALT = pygame.KMOD_ALT | pygame.KMOD_MODE  # Option and AltGr too
#: The keys that go by a word. Any other goes by what is printed on it.
WORDS = {
    "space": NP_("key", "Space"),
    "return": NP_("key", "Return"),
    "enter": NP_("key", "Enter"),
    "escape": NP_("key", "Escape"),
    "tab": NP_("key", "Tab"),
    "backspace": NP_("key", "Backspace"),
    "delete": NP_("key", "Delete"),
    "insert": NP_("key", "Insert"),
    "home": NP_("key", "Home"),
    "end": NP_("key", "End"),
    "page up": NP_("key", "Page Up"),
    "page down": NP_("key", "Page Down"),
    "up": NP_("key", "Up"),
    "down": NP_("key", "Down"),
    "left": NP_("key", "Left"),
    "right": NP_("key", "Right"),
}


def name(event: pygame.Event) -> str:
    """The name to bind a key by. Empty for a modifier."""
    if event.key in MODIFIERS:
        return ""
    own, place = _own_name(event), _place(event)
    if place and (not own or (len(own) == 1 and own >= LATIN_ENDS)):
        own = place
    return _typed_with_alt(event) or own


def names(event: pygame.Event) -> list[str]:
    """What a press may stand for, the likeliest first. Nothing, in the desktop's own shortcuts."""
    held = getattr(event, "mod", 0)
    if held & (ALT | pygame.KMOD_CTRL | pygame.KMOD_GUI):
        found = [_typed_with_alt(event)]
    else:
        found = [_typed(event), _own_name(event), _place(event)]
    return [each for each in found if each]


def shortcut(event: pygame.Event) -> str:
    """The key's name if Ctrl or Cmd is held. Windows reports AltGr, which types, as Ctrl+Alt."""
    held = getattr(event, "mod", 0) if event.type == pygame.KEYDOWN else 0
    return name(event) if held & (pygame.KMOD_CTRL | pygame.KMOD_GUI) and not held & ALT else ""


def label(key: str) -> str:
    """A key's name as it is written on screen."""
    if key in WORDS:
        return _(WORDS[key])
    return key if len(key.title()) > len(key) else key.title()  # ß is not Ss


def is_spelling(draft: str) -> bool:
    """Whether an input method is making words of the keys, and not just holding an accent."""
    return any(unicodedata.category(each) in ("Ll", "Lo") for each in draft)


def _own_name(event: pygame.Event) -> str:
    key: int = event.key
    if key in (0, NO_CHARACTER):
        scancode = getattr(event, "scancode", 0)
        return "" if not scancode or scancode in US_PLACES else f"key {scancode}"
    return (pygame.key.name(key) or pygame.key.name(key, use_compat=False)).lower().strip()


def _typed(event: pygame.Event) -> str:
    typed: str = getattr(event, "unicode", "")
    return typed.lower().strip() if typed.isprintable() else ""


def _typed_with_alt(event: pygame.Event) -> str:
    """The character that AltGr or Option has put on a key, such as a German keyboard's `[`."""
    held, typed = getattr(event, "mod", 0), _typed(event)
    made = held & ALT and not held & pygame.KMOD_GUI and typed != _own_name(event)
    return typed if made else ""


def _place(event: pygame.Event) -> str:
    """The US key in this place, unless this layout has only moved the same letters about."""
    own, place = _own_name(event), US_PLACES.get(getattr(event, "scancode", 0), "")
    moved = own and own.isascii() and (own.isalpha() or place.isalpha())
    return "" if moved else place
