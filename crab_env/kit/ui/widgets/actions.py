"""What a player can ask for, whatever the key, button or stick that asks it."""

from enum import StrEnum, auto


class Action(StrEnum):
    # Getting around the controls.
    NEXT = auto()
    PREVIOUS = auto()
    UP = auto()
    DOWN = auto()
    LEFT = auto()
    RIGHT = auto()
    PAGE_UP = auto()
    PAGE_DOWN = auto()
    ACCEPT = auto()
    BACK = auto()
    # Time.
    PAUSE = auto()
    SPEED_1 = auto()
    SPEED_2 = auto()
    SPEED_3 = auto()
    SEEK_BACK = auto()
    SEEK_ON = auto()
    # The game.
    OVERCLOCK = auto()
    SHOO = auto()
    TRADER = auto()
    CONTRACT = auto()
    ARRANGE = auto()
    NEW_SITE = auto()
    COPY_SUMMARY = auto()
    HINT = auto()
    GLANCE = auto()
    # The view.
    BIG_FIELD = auto()
    SOUND = auto()
    PREVIOUS_TAB = auto()
    NEXT_TAB = auto()
    SCROLL_LEFT = auto()
    SCROLL_RIGHT = auto()
    FULL_SCREEN = auto()
    HELP = auto()
    MENU = auto()
