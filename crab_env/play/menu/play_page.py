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
    Row,
    Text,
    Widget,
    entry,
    heading,
    theme,
)
from crab_env.kit.ui.widgets.theme import CREAM, SMALL, TITLE, Tone
from crab_env.play.free_play import FreePlay, random_game
from crab_env.play.introduction import Introduction
from crab_env.play.lan.side import CrabminerSide
from crab_env.play.menu.page import MenuPage, mascot
from crab_env.play.modes.challenge import ChallengeGame
from crab_env.play.modes.contest import Contest
from crab_env.play.sharing import share_button
from crab_env.render.panels import words
from crab_env.sim import Scenario

WIDE = 120  # units, of every button here
TILES = {
    "daily": ("drill", N_("Daily dig"), N_("One world for everyone")),
    "race": ("hauler", N_("Race"), N_("Against an agent")),
    "challenges": ("repair", N_("Challenges"), N_("Eight short stages")),
}


class PlayPage(MenuPage):
    title = N_("Play")

    def content(self) -> Widget:
        playing = self.app.screens[0]
        games = self._this_game(playing) if isinstance(playing, FreePlay) else self._saved_game()
        paste = _button("paste", _("Paste"), self.navigator.paste)
        return Column(
            heading(_("Free play")),
            *games,
            entry(
                "🎓",
                _("How to play"),
                _("The line, the goal and the keys."),
                _button("help", _("Read"), lambda: self.app.push(Introduction(self.navigator))),
            ),
            heading(_("Against the clock")),
            Row(*(Grow(self._tile(page, *tile)) for page, tile in TILES.items()), gap=6),
            entry(
                "👥",
                _("Play together"),
                _("Race up to five others on your network."),
                _button("lan", _("Host or join"), self._open_lan),
            ),
            heading(_("Share codes")),
            *(self._codes(playing) if isinstance(playing, FreePlay | Contest) else ()),
            entry(
                "📋",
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
            earned=words.money(game.bank.earned),
            time=words.duration(game.clock.ticks),
        )
        carry_on = _button("continue", _("Continue"), self.menu.close, theme.PRIMARY)
        shelf = _button("shelf", _("Earlier games"), playing.show_shelf)
        return [
            entry("🦀", _("Your game"), about, shelf, carry_on),
            self._new_game(playing.confirm_new_game),
        ]

    def _saved_game(self) -> list[Widget]:
        back = _button("continue", _("Go back"), self.navigator.free_play, theme.PRIMARY)
        return [
            entry("🦀", _("Your saved game"), _("It is waiting where you left it."), back),
            self._new_game(lambda: self.navigator.free_play(random_game())),
        ]

    def _new_game(self, start: Callable[[], object]) -> Widget:
        about = _("A new world. The game you had saved goes on the shelf.")
        return entry("✨", _("New game"), about, _button("new game", _("Start"), start))

    def _codes(self, playing: FreePlay | Contest) -> list[Widget]:
        about = _("Everything you have done so far, for a friend to watch, race or take over.")
        game = share_button(self.menu, playing.recorded.replay, wide=WIDE)
        rows = [entry("📜", _("This game"), about, game)]
        if playing.game.scenario != Scenario():
            stage = (
                playing.challenge if isinstance(playing, ChallengeGame) else playing.game.scenario
            )
            about = _("How it starts and what it asks for, for a friend to try.")
            button = share_button(self.menu, lambda: stage, "share scenario", wide=WIDE)
            rows.append(entry("🗺", _("This scenario"), about, button))
        return rows


def _button(key: str, label: str, press: Callable[[], object], tone: Tone = theme.QUIET) -> Button:
    return Button(key, label, press, tone, wide=WIDE)
