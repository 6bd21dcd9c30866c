"""What the panels read, and the two ways they ask for things: a verb or a command, by name."""

from collections.abc import Callable, Container, Mapping
from dataclasses import dataclass, field
from enum import StrEnum, auto
from functools import partial
from typing import Any

import pygame

from crab_env.diagnosis import Reason
from crab_env.kit.i18n import _
from crab_env.kit.match import RealTime
from crab_env.kit.ui.widgets import Button, theme
from crab_env.render.camera import Camera
from crab_env.render.crabs import CrabStyle
from crab_env.render.field import FieldView
from crab_env.render.panels.counsel import Counsel, aim_of
from crab_env.render.panels.words import money
from crab_env.sim import Game
from crab_env.sim.crew.crab import Crab
from crab_env.sim.line.layout import PLOTS
from crab_env.sim.verbs import TOO_DEAR

# How much a near view is magnified, after the whole field.
ZOOMS = (0.0, 1.0, 1.45)


class Tab(StrEnum):
    CREW = auto()
    BUILD = auto()
    TECH = auto()
    LEDGER = auto()
    VIEW = auto()


class SheetPage(StrEnum):
    HIRING = auto()
    WORKDAY = auto()
    ROSTER = auto()
    UPGRADES = auto()
    ARRANGE = auto()
    DEALS = auto()
    TECH = auto()
    LINE = auto()
    MONEY = auto()
    RECORDS = auto()
    CAREER = auto()
    SEA = auto()
    VIEW = auto()


PAGES = {
    Tab.CREW: (SheetPage.HIRING, SheetPage.WORKDAY, SheetPage.ROSTER),
    Tab.BUILD: (SheetPage.UPGRADES, SheetPage.ARRANGE, SheetPage.DEALS),
    Tab.TECH: (SheetPage.TECH,),
    Tab.LEDGER: (
        SheetPage.LINE,
        SheetPage.MONEY,
        SheetPage.RECORDS,
        SheetPage.CAREER,
        SheetPage.SEA,
    ),
    Tab.VIEW: (SheetPage.VIEW,),
}


def tab_of(page: SheetPage) -> Tab:
    return next(tab for tab, pages in PAGES.items() if page in pages)


def _ignore(request: object) -> None:
    """With nobody at the controls, a request goes nowhere."""


@dataclass
class Hud:
    game: Game
    view: FieldView
    clock: RealTime  # of whoever runs the game
    counsel: Counsel
    camera: Camera = field(default_factory=lambda: Camera(pygame.Rect(0, 0, 1, 1)))

    page: SheetPage = SheetPage.HIRING
    big_field: bool = True  # whether the sheet floats over the field, or stands beside it
    zoom: int = 0  # a place in `ZOOMS`
    style: CrabStyle = field(default_factory=CrabStyle)
    selected: Crab | None = None
    held: str | None = None  # the building, or "post", picked up in arrange mode
    pondered: str = ""  # the move under the pointer or the focus, in arrange mode

    sound_on: bool = False
    sound_failed: bool = False
    best_ticks: int | None = None  # the quickest win of this kind of game
    best_is_old: bool = False  # set under earlier rules, with none yet under this game's
    hints: bool = False  # whether one can be asked for
    debriefs: bool = False  # whether the game is over, and its debrief can be asked for
    warning: str = ""  # stays in sight for as long as it is set

    player: str = ""  # who is playing, if not the person at the window
    keys: Mapping[str, str] = field(default_factory=dict)
    unavailable: Container[str] = ()  # whose buttons are greyed out
    act: Callable[[str], object] = _ignore
    perform: Callable[[str], object] = _ignore

    @property
    def tab(self) -> Tab:
        return tab_of(self.page)

    @property
    def arranging(self) -> bool:
        return self.page is SheetPage.ARRANGE

    def turn_to(self, page: SheetPage) -> None:
        self.page, self.held = page, None
        if self.arranging:
            self.camera.reveal(PLOTS[0], PLOTS[-1])

    def open_tab(self, tab: Tab) -> None:
        self.turn_to(PAGES[tab][0])

    def select(self, crab: Crab | None) -> None:
        """Open a crab's card, and bring the crab into view."""
        self.selected = crab
        if crab is not None:
            self.camera.reveal(crab.x, crab.x)

    def cost(self, verb: str) -> int:
        return self.game.rules.input(verb).cost(self.game)

    def refusal(self, verb: str) -> str:
        """Why the person at the window cannot take a verb now, or nothing if they can."""
        if self.player:
            return _("{player} is playing.").format(player=self.player)
        if short := self.shortfall(verb):
            return _("Not enough credits: {short} to go.").format(short=money(short))
        return _(self.game.refusal(verb) or "")

    def shortfall(self, verb: str) -> int:
        """The credits that a verb lacks, if nothing else stands in its way."""
        short = self.cost(verb) - self.game.bank.credits
        return short if short > 0 and self.game.refusal(verb) is TOO_DEAR else 0

    def is_needed(self, *verbs: str) -> bool:
        """Whether the coach advises one of these, or is saving up for it."""
        return aim_of(self.counsel.tip) in verbs

    def follow_coach(self) -> None:
        """The second click of a double click finds the tip out of date, and does nothing."""
        tip = self.counsel.tip
        if tip.verb != "wait" and self.counsel.is_current(self.game):
            for verb in tip.verb, *(tip.then if tip.reason is Reason.SET_UP_NAPS else ()):
                self.act(verb)

    def verb_button(self, verb: str, label: str, key: str = "", **look: Any) -> Button:
        """A button that takes a verb. Its key is the verb, unless it is given another.

        It is gold when it is the coach's verb, and at no other time.
        """
        saving_up = self.shortfall(verb) > 0
        if verb == self.counsel.tip.verb:
            look |= {"tone": theme.GOLD}
        return Button(
            key or verb,
            label,
            partial(self.act, verb),
            refusal=self.refusal(verb),
            progress=self.game.bank.credits / self.cost(verb) if saving_up else 0.0,
            **look,
        )

    def buy_button(self, verb: str, **look: Any) -> Button:
        return self.verb_button(verb, money(self.cost(verb)), **{"wide": 66, **look})

    def command_button(self, command: str, label: str, tip: str = "", **look: Any) -> Button:
        press = partial(self.perform, command)
        if command in self.unavailable:
            look |= {"refusal": _("That works in crab play and crab watch.")}
        return Button(command, label, press, tip=self.with_key(tip, command), **look)

    def with_key(self, words: str, command: str) -> str:
        """The words, followed by the key that does the same."""
        return f"{words} ({self.keys[command]})" if words and command in self.keys else words
