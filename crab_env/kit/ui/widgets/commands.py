"""What a player can ask for, whatever the key, button or stick that asks it."""

from enum import StrEnum, auto


class Command(StrEnum):
    """A game declares its own in a subclass. Changed keys are stored under a command's value."""


class Nav(Command):
    """Getting around the controls."""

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
