"""Which key asks for which action."""

from collections.abc import Mapping, Sequence

import pygame

from crab_env.render.widgets import Action

#: Keys by their SDL names. The first is the one that tooltips mention.
Bindings = Mapping[Action, Sequence[str]]

DEFAULT_KEYS: Bindings = {
    Action.NEXT: ("tab",),
    Action.UP: ("up",),
    Action.DOWN: ("down",),
    Action.LEFT: ("left",),
    Action.RIGHT: ("right",),
    Action.PAGE_UP: ("page up",),
    Action.PAGE_DOWN: ("page down",),
    Action.ACCEPT: ("return", "enter"),
    Action.BACK: ("escape",),
    Action.PAUSE: ("space",),
    Action.SPEED_1: ("1", "[1]"),
    Action.SPEED_2: ("2", "[2]"),
    Action.SPEED_3: ("3", "4", "[3]", "[4]"),
    Action.OVERCLOCK: ("o",),
    Action.SHOO: ("s",),
    Action.TRADER: ("t",),
    Action.CONTRACT: ("c",),
    Action.ARRANGE: ("m",),
    Action.BIG_FIELD: ("b",),
    Action.SOUND: ("n",),
    Action.PREVIOUS_TAB: ("[",),
    Action.NEXT_TAB: ("]",),
    Action.SCROLL_LEFT: ("a",),
    Action.SCROLL_RIGHT: ("d",),
    Action.HELP: ("?", "f1"),
}
SHORTCUT_MODIFIERS = pygame.KMOD_LCTRL | pygame.KMOD_LALT | pygame.KMOD_GUI  # the desktop's own


def action_for(event: pygame.Event, bindings: Bindings) -> Action | None:
    """What a key press asks for. The character typed counts too, so `?` works on any layout."""
    typed = getattr(event, "unicode", "").lower()
    modifiers = getattr(event, "mod", 0)
    if modifiers & SHORTCUT_MODIFIERS and not modifiers & pygame.KMOD_RALT:  # AltGr types [ and ]
        return None
    for name in (typed, pygame.key.name(event.key)):
        action = next((action for action, keys in bindings.items() if name in keys), None)
        if action is Action.NEXT and modifiers & pygame.KMOD_SHIFT:
            return Action.PREVIOUS
        if action is not None:
            return action
    return None


def key_labels(bindings: Bindings) -> dict[Action, str]:
    """Each action's first key, as it is written on screen."""
    return {action: keys[0].title() for action, keys in bindings.items() if keys}
