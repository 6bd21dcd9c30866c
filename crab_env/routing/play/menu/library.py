"""The library of replays."""

import datetime
from functools import partial
from pathlib import Path
from typing import Final

import pygame

from crab_env.kit.errors import BadInputError, one_line
from crab_env.kit.i18n import N_, _, date_and_time, translated
from crab_env.kit.storage.share_codes import MOST_CHARACTERS
from crab_env.kit.ui import keys
from crab_env.kit.ui.widgets import (
    Button,
    Column,
    Row,
    TextBuffer,
    TextField,
    Widget,
    entry,
    spring,
    stepper,
    theme,
)
from crab_env.kit.window.sharing import code_button
from crab_env.routing import replays
from crab_env.routing.levels.level import Level
from crab_env.routing.play.menu.tabs import MenuCard
from crab_env.routing.play.navigator import Navigator
from crab_env.routing.play.profile import library
from crab_env.routing.render import words
from crab_env.routing.render.pictures import thumbnail
from crab_env.routing.replays import Replay
from crab_env.routing.series import team_scores, teams_of

AT_A_TIME: Final = 6
THUMBNAIL: Final = 84, 54  # units


class LibraryCard(MenuCard):
    title = N_("Replays")

    def __init__(self, navigator: Navigator) -> None:
        super().__init__(navigator)
        self._paths = library.newest_first(replays.library())
        self._code = TextBuffer(limit=MOST_CHARACTERS)
        self._show(0)

    def _show(self, page: int) -> None:
        self._page = page
        self._shown = [(path, _read(path)) for path in self._paths[page * AT_A_TIME :][:AT_A_TIME]]

    def intercept(self, event: pygame.Event) -> bool:
        if pasting := keys.shortcut(event) == "v":
            self.navigator.paste()
        return pasting

    def page(self) -> Widget:
        count = -(-len(self._paths) // AT_A_TIME)
        pages = {page: f"{page + 1} / {count}" for page in range(count)}
        typed = _("Or type one, and press Enter")
        head = Row(
            Button("paste", _("📋 Paste a code"), self.navigator.paste, theme.QUIET),
            TextField("code", self._code, typed, self.navigator.open_code, wide=260),
            spring(),
            stepper("page", pages, self._page, self._show) if count > 1 else None,
        )
        rows = [
            entry("⚠", one_line(path.name), read) if isinstance(read, str) else self._row(n, *read)
            for n, (path, read) in enumerate(self._shown)
        ]
        empty = entry("📜", _("No replays yet"), _("Every round you finish is kept here."))
        return Column(head, *(rows or [empty]), gap=4)

    def _row(self, number: int, replay: Replay, level: Level, when: str) -> Widget:
        teams = teams_of(len(replay.scores), replay.teams)
        if level.kind == "puzzle":
            result = _("Solved") if replay.outcome == "won" else _("Not solved")
        elif replay.ticks == level.round:
            result = words.verdict(replay.scores, teams, replay.players)
        else:
            result = _("Put down after {time}").format(time=words.clock(replay.ticks))
        totals = sorted(team_scores(replay.scores, teams), reverse=True)
        facts = [words.map_name(level.name), " – ".join(map(str, totals)), when]
        return entry(
            thumbnail(level, self.settings.look, *THUMBNAIL),
            result,
            " · ".join(facts),
            code_button(self, replay.code, f"share:{number}", self.navigator.shared),
            Button(f"watch:{number}", _("Watch"), partial(self.navigator.watch, replay)),
        )


def _read(path: Path) -> tuple[Replay, Level, str] | str:
    """With its level and when it was kept, or else what is wrong with it."""
    try:
        replay = Replay.read(path)
        board, kept = replay.board(), datetime.datetime.fromtimestamp(path.stat().st_mtime)
        if len(replay.scores) != board.seats:
            raise BadInputError(N_("its scores do not fit its seats"))
        return replay, Level.parse(replay.level), date_and_time(kept)
    except (BadInputError, OSError) as error:
        return one_line(translated(error, without=path))
