"""The menu's first page: the saved game, a new one, and share codes."""

from collections.abc import Callable
from functools import partial

from crab_env.kit.i18n import N_, _
from crab_env.kit.lobby.entrance import Entrance
from crab_env.kit.ui.widgets import (
    Box,
    Button,
    Column,
    Grow,
    Hot,
    Icon,
    Paragraph,
    Row,
    Tall,
    Text,
    Widget,
    entry,
    heading,
    theme,
)
from crab_env.kit.ui.widgets.theme import CREAM, LABEL, MINT, SMALL, TITLE, Tone
from crab_env.play.free_play import FreePlay
from crab_env.play.introduction import Introduction
from crab_env.play.lan.side import CrabminerSide
from crab_env.play.menu.page import MenuPage, TabbedDialog, mascot
from crab_env.play.modes.challenge import ChallengeGame
from crab_env.play.modes.contest import Contest
from crab_env.play.profile.best_times import BestTimes
from crab_env.play.sharing import share_button
from crab_env.play.worlds import EXPEDITION, HOME_SEA, STRANGE_SEA, kind_of, random_game
from crab_env.render.field.art import icons, landmarks, ships
from crab_env.render.panels import words
from crab_env.scenarios.rules import PLAYERS_RULES
from crab_env.sim import Scenario

WIDE = 120  # units, of every button here
# By its button's key: a new game's start, picture, name and description.
NEW_GAMES = {
    "new game": (HOME_SEA, landmarks.home_sea(), N_("The home sea"), N_("Calm water. Start here.")),
    "strange sea": (
        STRANGE_SEA,
        landmarks.eel_nest(),
        N_("A strange sea"),
        N_("Look first, and change your plan."),
    ),
    "expedition": (
        EXPEDITION,
        ships.barge(),
        N_("An expedition"),
        N_("Five seas in a row, on one clock."),
    ),
}
TILES = {
    "daily": ("drill", N_("Daily dig"), N_("One sea for everyone")),
    "race": ("hauler", N_("Race"), N_("Against an agent")),
    "challenges": ("repair", N_("Challenges"), N_("Eight short stages")),
}


class PlayPage(MenuPage):
    title = N_("Play")

    def __init__(self, menu: TabbedDialog) -> None:
        super().__init__(menu)
        self._best = BestTimes.load()[0]

    def content(self) -> Widget:
        playing = self.app.screens[0]
        games = self._this_game(playing) if isinstance(playing, FreePlay) else self._saved_game()
        paste = _button("paste", _("Paste"), self.navigator.paste)
        return Column(
            heading(_("Free play")),
            *games,
            entry(
                icons.compass(),
                _("How to play"),
                _("The line, the goal and the keys."),
                _button("help", _("Read"), lambda: self.app.push(Introduction(self.navigator))),
            ),
            heading(_("Against the clock")),
            Row(*(Grow(self._tile(page, *tile)) for page, tile in TILES.items()), gap=6),
            entry(
                mascot(self.settings, "scout"),
                _("Play together"),
                _("Race up to five others on your network."),
                _button("lan", _("Host or join"), self._open_lan),
            ),
            heading(_("Share codes")),
            *(self._codes(playing) if isinstance(playing, FreePlay | Contest) else ()),
            entry(
                icons.bottle(),
                _("Open a code"),
                _("Copy a friend's game, challenge or scenario, then paste it here (Ctrl+V)."),
                paste,
            ),
            gap=6,
        )

    def _open_lan(self) -> None:
        self.app.push(Entrance(CrabminerSide(self.navigator)))

    def _tile(self, page: str, role: str, title: str, about: str) -> Widget:
        lines = Column(Text(_(title), TITLE), Text(_(about), SMALL), gap=-2)
        tile = Box(Row(mascot(self.settings, role, 60), Grow(lines)), CREAM, radius=10)
        return Hot(tile, f"tile:{page}", press=partial(self.menu.turn_to, page))

    def _this_game(self, playing: FreePlay) -> list[Widget]:
        game = playing.game
        about = _("{rank}, {earned} earned in {time}. It saves itself.").format(
            rank=_(game.bank.rank.title),
            earned=words.money(game.expedition.earned + game.bank.earned),
            time=words.duration(game.clock.ticks),
        )
        carry_on = _button("continue", _("Continue"), self.menu.close, theme.PRIMARY)
        shelf = _button("shelf", _("Earlier games"), playing.show_shelf)
        return [
            entry(mascot(self.settings, "hauler"), _("Your game"), about, shelf, carry_on),
            self._new_game(playing.confirm_new_game),
        ]

    def _saved_game(self) -> list[Widget]:
        back = _button("continue", _("Go back"), self.navigator.free_play, theme.PRIMARY)
        return [
            entry(
                mascot(self.settings, "hauler"),
                _("Your saved game"),
                _("It is waiting where you left it."),
                back,
            ),
            self._new_game(lambda start: self.navigator.free_play(random_game(start))),
        ]

    def _new_game(self, start: Callable[[Scenario], object]) -> Widget:
        tiles = []
        for key, (scenario, picture, title, about) in NEW_GAMES.items():
            best, old = self._best.latest(kind_of(scenario), PLAYERS_RULES)
            record = _("Best under the old rules: {time}") if old else _("Your best: {time}")
            lines = Column(
                Text(_(title), TITLE),
                Paragraph(_(about), SMALL),
                Paragraph(record.format(time=words.duration(best)), LABEL) if best else None,
                gap=-1,
            )
            tile = Box(Tall(Row(Icon(picture, 48), Grow(lines)), 60), MINT, (8, 6), radius=10)
            tip = _("Start a new game. The one you had saved goes on the shelf.")
            tiles.append(Grow(Hot(tile, key, tip, partial(start, scenario))))
        return Column(heading(_("New game")), Row(*tiles, gap=6), gap=6)

    def _codes(self, playing: FreePlay | Contest) -> list[Widget]:
        about = _("Everything you have done so far, for a friend to watch, race or take over.")
        game = share_button(self.menu, playing.recorded.replay, wide=WIDE)
        rows = [entry(icons.scroll(), _("This game"), about, game)]
        if not kind_of(playing.game.scenario):
            stage = (
                playing.challenge if isinstance(playing, ChallengeGame) else playing.game.scenario
            )
            about = _("How it starts and what it asks for, for a friend to try.")
            button = share_button(self.menu, lambda: stage, "share scenario", wide=WIDE)
            rows.append(entry(icons.chart(), _("This scenario"), about, button))
        return rows


def _button(key: str, label: str, press: Callable[[], object], tone: Tone = theme.QUIET) -> Button:
    return Button(key, label, press, tone, wide=WIDE)
