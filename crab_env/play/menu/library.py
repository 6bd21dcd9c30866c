"""The menu's library of replays."""

from functools import partial
from pathlib import Path

from crab_env.kit import i18n
from crab_env.kit.errors import BadInputError, one_line
from crab_env.kit.i18n import N_, _, pgettext, translated
from crab_env.kit.incremental import Incremental, each_in_thread, in_thread
from crab_env.kit.storage.share_codes import MOST_CHARACTERS
from crab_env.kit.ui.widgets import (
    Button,
    Column,
    Hot,
    Row,
    Text,
    TextBuffer,
    TextField,
    Widget,
    entry,
    spring,
    theme,
)
from crab_env.kit.ui.widgets.theme import SMALL
from crab_env.play.menu.page import MenuPage, TabbedDialog
from crab_env.play.profile.recorded_session import OWN
from crab_env.play.rivals import player_name
from crab_env.play.sharing import share_button
from crab_env.render.field.art import icons
from crab_env.render.panels import pictures, words
from crab_env.replays import Replay
from crab_env.replays.library import library, replay_files
from crab_env.replays.recording import Recording
from crab_env.scenarios import challenges, daily
from crab_env.scenarios.loading import load_scenario

AT_A_TIME = 7


class LibraryPage(MenuPage):
    title = N_("Replays")

    def __init__(self, menu: TabbedDialog) -> None:
        super().__init__(menu)
        self._paths: list[Path] = []
        self._challenges = challenges.built_in().values()
        self._code = TextBuffer(limit=MOST_CHARACTERS)
        self.read(self._listing())

    def _listing(self) -> Incremental[None]:
        self._paths = yield from in_thread(partial(replay_files, library()))
        yield from self._reading(0)

    def _turn_to(self, first: int) -> None:
        self.read(self._reading(first))

    def _reading(self, first: int) -> Incremental[None]:
        self._shown = yield from each_in_thread(self._read, self._paths[first : first + AT_A_TIME])
        self._first = first

    def _read(self, path: Path) -> tuple[Path, Replay | None, str]:
        """A file's replay and what kind of game it is, or else what is wrong with it."""
        try:
            replay = Replay.read(path)
        except BadInputError as error:
            return path, None, one_line(translated(error, without=path))
        return path, replay, self._kind(replay.recording)

    def content(self) -> Widget:
        rows = [
            self._row(number, path, replay, about)
            if replay
            else entry("⚠", one_line(path.name), about)
            for number, (path, replay, about) in enumerate(self._shown)
        ]
        empty = entry(icons.scroll(), _("No replays yet"), _("Every game you play is kept here."))
        return Column(self._head(), *(rows or [empty]), gap=4)

    def _head(self) -> Widget:
        first, count = self._first, len(self._paths)
        paste = Button("paste", _("📋 Paste a code"), self.navigator.paste, theme.QUIET)
        code = TextField(
            "code",
            self._code,
            _("Or type one, and press Enter"),
            self.navigator.open_code,
            wide=240,
        )
        where = Hot(
            Text(_("Newest first"), SMALL), "folder", one_line(str(library())), focusable=False
        )
        if count <= AT_A_TIME:
            return Row(paste, code, spring(), where)
        place = _("{first} to {last} of {count}").format(
            first=first + 1, last=first + len(self._shown), count=count
        )

        def turn(key: str, label: str, to: int) -> Widget:
            refusal = "" if 0 <= to < count else _("There are no more.")
            return Button(key, label, partial(self._turn_to, to), theme.QUIET, refusal=refusal)

        newer = turn("newer", _("Newer"), first - AT_A_TIME)
        return Row(
            paste,
            code,
            spring(),
            Text(place, SMALL),
            newer,
            turn("older", _("Older"), first + AT_A_TIME),
        )

    def _row(self, number: int, path: Path, replay: Replay, kind: str) -> Widget:
        played = replay.recording
        who = _("by you") if path.name.startswith(OWN) else _("by a friend")
        result = _("{earned} earned in {time}").format(
            earned=words.money(replay.earned), time=words.duration(played.ticks)
        )
        if replay.won_at is not None:
            result = _("Won in {time}").format(time=words.duration(replay.won_at))
        facts = [
            kind,
            _("by {player}").format(player=player_name(replay)) if replay.player else who,
            *([_("assisted")] if replay.assisted else []),
        ]
        return entry(
            icons.drill_bit() if replay.won_at is None else pictures.TROPHY,
            result,
            " · ".join(facts),
            share_button(self.menu, lambda: replay, f"share:{number}"),
            Button(
                f"race:{number}",
                pgettext("verb", "Race"),
                partial(self.navigator.race_replay, replay),
                theme.QUIET,
            ),
            Button(f"watch:{number}", _("Watch"), partial(self.navigator.watch_replay, replay)),
        )

    def _kind(self, played: Recording) -> str:
        world = played.seed, load_scenario(played.scenario)
        for challenge in self._challenges:
            if world == (challenge.seed, challenge.scenario):
                return _(challenge.title)
        if day := daily.day_of(played.start()):
            return _("Daily dig, {date}").format(date=i18n.date(day))
        kind = _("Scenario, seed {seed}") if played.scenario else _("Seed {seed}")
        if world[1].seas:
            kind = (
                _("Expedition, seed {seed}")
                if world[1].sites > 1
                else _("Strange sea, seed {seed}")
            )
        if played.career.site > 1:
            kind = _("Site {site}, seed {seed}")
        return kind.format(site=played.career.site, seed=played.seed)
