"""Which key asks for which action."""

from collections.abc import Mapping, Sequence

import pygame

from crab_env.kit.i18n import N_
from crab_env.kit.ui.widgets import Action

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
    Action.HINT: ("h",),
    Action.GLANCE: ("g",),
    Action.SEEK_BACK: (",",),
    Action.SEEK_ON: (".",),
    Action.FULL_SCREEN: ("f11",),
    Action.HELP: ("?", "f1"),
    Action.MENU: ("f10",),
}
#: The actions whose keys a player may change.
MEANINGS = {
    Action.SPEED_1: N_("Slow"),
    Action.SPEED_2: N_("Faster"),
    Action.SPEED_3: N_("Fastest"),
    Action.PAUSE: N_("Pause"),
    Action.OVERCLOCK: N_("Overclock"),
    Action.SHOO: N_("Shoo"),
    Action.TRADER: N_("Trader"),
    Action.CONTRACT: N_("Accept a contract"),
    Action.ARRANGE: N_("Move buildings"),
    Action.PREVIOUS_TAB: N_("Previous tab"),
    Action.NEXT_TAB: N_("Next tab"),
    Action.HINT: N_("Hint"),
    Action.SCROLL_LEFT: N_("Scroll left"),
    Action.SCROLL_RIGHT: N_("Scroll right"),
    Action.BIG_FIELD: N_("Big field"),
    Action.SEEK_BACK: N_("Replay: back a minute"),
    Action.SEEK_ON: N_("Replay: on a minute"),
    Action.GLANCE: N_("Race: glance"),
    Action.SOUND: N_("Sound"),
    Action.FULL_SCREEN: N_("Full screen"),
    Action.HELP: N_("How to play"),
    Action.MENU: N_("Menu"),
}
# Whatever else is changed, these still lead back to the settings.
FIXED_KEYS = {
    key for action, keys in DEFAULT_KEYS.items() if action not in MEANINGS for key in keys
}
SHORTCUT_MODIFIERS = pygame.KMOD_LCTRL | pygame.KMOD_LALT | pygame.KMOD_GUI  # the desktop's own


def action_for(event: pygame.Event, bindings: Bindings) -> Action | None:
    """What a key press asks for. The character typed counts too, so `?` works on any layout."""
    typed = getattr(event, "unicode", "").lower()
    modifiers = getattr(event, "mod", 0)
    if modifiers & SHORTCUT_MODIFIERS and not modifiers & pygame.KMOD_RALT:  # AltGr types [ and ]
        return None
    for name in (typed, pygame.key.name(event.key)):
        action = owner_of(name, bindings)
        if action is Action.NEXT and modifiers & pygame.KMOD_SHIFT:
            return Action.PREVIOUS
        if action is not None:
            return action
    return None


def owner_of(key: str, bindings: Bindings) -> Action | None:
    return next((action for action, keys in bindings.items() if key in keys), None)


def bindings_with(changes: Bindings) -> Bindings:
    """The usual keys with a player's changes. Raises `ValueError` if those conflict."""
    changed = {action: [key.strip().lower() for key in keys] for action, keys in changes.items()}
    taken = [key for keys in changed.values() for key in keys]
    if not MEANINGS.keys() >= changed.keys() or FIXED_KEYS.intersection(taken):
        raise ValueError("the keys for getting around the controls cannot be changed")
    if len(set(taken)) < len(taken) or "" in taken:
        raise ValueError("a key is empty, or is given to two actions")
    return {
        action: changed.get(action, [key for key in keys if key not in taken])
        for action, keys in DEFAULT_KEYS.items()
    }


def rebound(bindings: Bindings, action: Action, key: str) -> dict[Action, list[str]]:
    """The changes that give an action a key. Whatever had that key gets the action's old one."""
    owner = owner_of(key, bindings)
    if owner is None or owner is action:
        return {action: [key]}
    kept = [other for other in bindings[owner] if other != key]
    return {action: [key], owner: [*kept, *bindings[action][:1]]}


def key_labels(bindings: Bindings) -> dict[Action, str]:
    """Each action's first key, as it is written on screen."""
    return {action: keys[0].title() for action, keys in bindings.items() if keys}
