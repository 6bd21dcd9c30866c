"""Crabminer's commands, with their usual keys and gamepad controls."""

from enum import auto

from crab_env.kit.i18n import N_
from crab_env.kit.ui.widgets import Command
from crab_env.kit.window.gamepads import Pad
from crab_env.kit.window.keymap import NAVIGATION, WINDOW, Binding, Keymap


class GameCommand(Command):
    """The panels' buttons ask for these by their values."""

    # Time.
    PAUSE = auto()
    SPEED_1 = auto()
    SPEED_2 = auto()
    SPEED_3 = auto()
    SEEK_BACK = auto()
    SEEK_ON = auto()
    # The game.
    COACH = auto()
    DEBRIEF = auto()
    OVERCLOCK = auto()
    SHOO = auto()
    TRADER = auto()
    CONTRACT = auto()
    ARRANGE = auto()
    NEW_SITE = auto()
    COPY_SUMMARY = auto()
    HINT = auto()
    GLANCE = auto()
    HIRE_SCOUT = auto()
    HIRE_DRILL = auto()
    HIRE_HAULER = auto()
    HIRE_CRUSHER = auto()
    HIRE_SMELTER = auto()
    HIRE_ENERGY = auto()
    HIRE_REPAIR = auto()
    HIRE_MAINTENANCE = auto()
    # The view.
    SEA = auto()
    ZOOM_IN = auto()
    ZOOM_OUT = auto()
    BIG_FIELD = auto()
    SOUND = auto()
    PREVIOUS_TAB = auto()
    NEXT_TAB = auto()
    SCROLL_LEFT = auto()
    SCROLL_RIGHT = auto()
    HELP = auto()
    MENU = auto()


KEYMAP = Keymap(
    {
        **NAVIGATION,
        GameCommand.SPEED_1: Binding(("1", "[1]"), N_("Slow")),
        GameCommand.SPEED_2: Binding(("2", "[2]"), N_("Faster")),
        GameCommand.SPEED_3: Binding(("3", "4", "[3]", "[4]"), N_("Fastest")),
        GameCommand.PAUSE: Binding(("space",), N_("Pause"), Pad.BACK),
        GameCommand.COACH: Binding(("e",), N_("Do as the coach says")),
        GameCommand.OVERCLOCK: Binding(("o",), N_("Overclock"), Pad.Y),
        GameCommand.SHOO: Binding(("s",), N_("Shoo"), Pad.X),
        GameCommand.TRADER: Binding(("t",), N_("Trader")),
        GameCommand.CONTRACT: Binding(("c",), N_("Accept a contract")),
        GameCommand.ARRANGE: Binding(("m",), N_("Move buildings")),
        GameCommand.PREVIOUS_TAB: Binding(("[",), N_("Previous tab"), Pad.LEFT_SHOULDER),
        GameCommand.NEXT_TAB: Binding(("]",), N_("Next tab"), Pad.RIGHT_SHOULDER),
        GameCommand.HINT: Binding(("h",), N_("Hint"), Pad.LEFT_STICK_PRESS),
        GameCommand.SCROLL_LEFT: Binding(("a",), N_("Scroll left"), Pad.RIGHT_STICK_LEFT),
        GameCommand.SCROLL_RIGHT: Binding(("d",), N_("Scroll right"), Pad.RIGHT_STICK_RIGHT),
        GameCommand.ZOOM_IN: Binding(("z", "[+]"), N_("Zoom in")),
        GameCommand.ZOOM_OUT: Binding(("x", "[-]"), N_("Zoom out")),
        GameCommand.SEA: Binding(("i",), N_("About this sea")),
        GameCommand.BIG_FIELD: Binding(("b",), N_("Dock the panel")),
        GameCommand.SEEK_BACK: Binding((",",), N_("Replay: back a minute")),
        GameCommand.SEEK_ON: Binding((".",), N_("Replay: on a minute")),
        GameCommand.GLANCE: Binding(("g",), N_("Race: glance"), Pad.RIGHT_STICK_PRESS),
        GameCommand.HIRE_SCOUT: Binding(("f2",), N_("Hire a scout")),
        GameCommand.HIRE_DRILL: Binding(("f3",), N_("Hire a drill")),
        GameCommand.HIRE_HAULER: Binding(("f4",), N_("Hire a hauler")),
        GameCommand.HIRE_CRUSHER: Binding(("f5",), N_("Hire a crusher")),
        GameCommand.HIRE_SMELTER: Binding(("f6",), N_("Hire a smelter")),
        GameCommand.HIRE_ENERGY: Binding(("f7",), N_("Hire an energy bot")),
        GameCommand.HIRE_REPAIR: Binding(("f8",), N_("Hire a repair bot")),
        GameCommand.HIRE_MAINTENANCE: Binding(("f9",), N_("Hire a maintenance bot")),
        GameCommand.SOUND: Binding(("n",), N_("Sound")),
        **WINDOW,
        GameCommand.HELP: Binding(("?", "f1"), N_("How to play")),
        GameCommand.MENU: Binding(("f10",), N_("Menu"), Pad.START),
    }
)
