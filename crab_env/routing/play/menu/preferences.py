"""The settings. Each takes effect, and is saved, as it is changed."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import ClassVar, Final

from crab_env.kit.i18n import N_, _, ngettext, percent, translated
from crab_env.kit.ui.toasts import Notice
from crab_env.kit.ui.widgets import (
    Button,
    Column,
    Command,
    Grow,
    Heading,
    Line,
    Paragraph,
    Row,
    Table,
    Widget,
    entry,
    heading,
    stepper,
    theme,
)
from crab_env.kit.ui.widgets.theme import SMALL
from crab_env.kit.window.devices import DEAD_ZONE
from crab_env.kit.window.dialogs import Option, Question, explain
from crab_env.kit.window.key_prompt import KeyPrompt
from crab_env.kit.window.preferences import Preferences
from crab_env.routing.play.commands import KEY_SETS, ONE_HAND, BeachCommand
from crab_env.routing.play.menu.tabs import MenuCard
from crab_env.routing.play.navigator import Navigator
from crab_env.routing.play.profile.lifetime import reset_progress
from crab_env.routing.render.pictures import seat_badge
from crab_env.routing.sim.terrain import SEATS

#: By setting, what is on offer.
STEPS: Final[dict[str, tuple[float, ...]]] = {
    "cursor_delay": (0.12, 0.16, 0.2, 0.24, 0.28, 0.35, 0.45, 0.6),
    "cursor_repeat": (0.04, 0.05, 0.07, 0.09, 0.12, 0.16, 0.25),
    "puzzle_speed": (1, 2, 3, 4),
    "dead_zone": (0.2, 0.3, 0.4, 0.5, DEAD_ZONE, 0.7, 0.8),
    "replays_kept": (5, 10, 20, 50, 100, 200, 500),
}
#: In the order of a set of keys, then for the puzzles' commands.
PAD: Final = (
    *[N_("D-pad or left stick")] * 4,
    *(N_("Y, or right stick"), N_("X, or right stick")),
    *(N_("A, or right stick"), N_("B, or right stick")),
    *(N_("Right shoulder"), N_("Left shoulder")),
    *(N_("Right trigger"), N_("Left trigger"), N_("Back button")),
)
PUZZLE_COMMANDS: Final = (BeachCommand.RUN, BeachCommand.CLEAR, BeachCommand.HINT)


class SettingsCard(MenuCard):
    title = N_("Settings")
    tabs: ClassVar[Mapping[str, str]] = {
        "game": N_("Game"),
        "keys": N_("Keys"),
        "display": N_("Sight and sound"),
    }

    def __init__(self, navigator: Navigator) -> None:
        super().__init__(navigator)
        self._rows = Preferences(self.app, "plink")

    def page(self) -> Widget:
        rows = {"game": self._game, "keys": self._keys, "display": self._display}[self.tab]()
        return Column(*rows, gap=5)

    def _display(self) -> list[Widget]:
        rows, look = self._rows, self.settings.look
        seats = Row(*(seat_badge(seat, look, 26) for seat in range(SEATS)), gap=2)
        about = _("Colours that are easier to tell apart.")
        return [
            *rows.display(),
            *rows.comfort(_("Colour-vision-safe seats"), about, seats),
            *rows.sound(_("Made on the spot: knocks, gulls and waves.")),
            entry(
                "🎶", _("Music"), _("It hurries when the tide is nearly in."), rows.switch("music")
            ),
        ]

    def _game(self) -> list[Widget]:
        def seconds(value: float) -> str:
            return _("{value:.2f} s").format(value=value)

        pads = len(self.app.devices.gamepads.plugged)
        plugged = ngettext("{count} plugged in", "{count} plugged in", pads).format(count=pads)
        reset = Button("reset", _("Reset…"), self._ask_to_reset, theme.RED)
        rows = {
            "delay": _("How long a held key waits before the cursor runs on."),
            "repeat": _("The time to each further tile. Less is faster."),
            "rumble": _("When you are raided, or catch a golden crab."),
            "zone": _("How far a stick must tilt before it counts."),
            "kept": _("Older ones of your own go when you next finish a round."),
            "reset": _("Puzzles, achievements, statistics and daily scores."),
        }
        return [
            heading(_("Cursor")),
            entry("⏳", _("Delay"), rows["delay"], self._stepper("cursor_delay", seconds)),
            entry("💨", _("Repeat"), rows["repeat"], self._stepper("cursor_repeat", seconds)),
            heading(_("Gamepads"), plugged),
            entry("🎮", _("Rumble"), rows["rumble"], self._rows.switch("rumble")),
            entry("🕹", _("Dead zone"), rows["zone"], self._stepper("dead_zone", percent)),
            heading(_("Your games")),
            entry("💡", _("Puzzle speed"), "", self._stepper("puzzle_speed", "{}×".format)),
            entry("📜", _("Replays to keep"), rows["kept"], self._stepper("replays_kept", str)),
            entry("🌊", _("Reset progress"), rows["reset"], reset),
            *self._rows.updates(),
        ]

    def _stepper(self, name: str, label: Callable[[float], str]) -> Widget:
        now = getattr(self.settings, name)  # which may have been written into the file
        labels = {value: label(value) for value in sorted({*STEPS[name], now})}
        return stepper(name, labels, now, partial(self._rows.set, name))

    def _ask_to_reset(self) -> None:
        message = _(
            "Solved puzzles, achievements, statistics and daily scores are forgotten for good. "
            "Your own levels, replays and settings stay, as does all of Crabminer."
        )
        answers = [Option("close", _("Keep it all")), Option("yes", _("Reset"), self._reset)]
        self.app.push(Question(self.app, _("Reset your progress?"), message, answers))

    def _reset(self) -> None:
        try:
            reset_progress()
        except OSError as error:
            explain(self.app, _("That did not work"), translated(error))
        else:
            self.navigator.toasts.show(Notice("🌊", _("Your progress has been reset.")))

    def _keys(self) -> list[Widget]:
        keymap, keys = self.settings.beach_keymap(), self.settings.beach_keys
        labels = keymap.key_labels

        def key(command: Command) -> Widget:
            def ask() -> None:
                self.app.push(KeyPrompt(self.app, keymap, command, self._rebind))

            return Button(f"key:{command}", labels.get(command, "–"), ask, theme.DARK, tall=24)

        def preset(name: str, label: str, chosen: Mapping[str, list[str]], tip: str = "") -> Widget:
            press = partial(self._rows.set, "beach_keys", dict(chosen))
            refusal = _("These are the keys already.") if keys == chosen else ""
            return Button(name, label, press, theme.QUIET, tip, refusal)

        commands = [*zip(*KEY_SETS.values(), strict=True), *((each,) for each in PUZZLE_COMMANDS)]
        lines = [
            Line([_(keymap.titles[row[0]]), key(row[0]), key(row[1]) if row[1:] else "", _(pad)])
            for row, pad in zip(commands, PAD, strict=True)
        ]
        columns = [
            Heading(""),
            Heading(_("Keys {number}").format(number=1), 110, "center"),
            Heading(_("Keys {number}").format(number=2), 110, "center"),
            Heading(_("Gamepad"), 220, "center"),
        ]
        one_hand = _("Each set lies under one hand, and one key plants a post and turns it.")
        foot = Row(
            Grow(Paragraph(_("Press a key to change it. Alone, you have both sets."), SMALL)),
            preset("one hand", _("One hand"), ONE_HAND, one_hand),
            preset("usual keys", _("Usual keys"), {}),
        )
        return [foot, Table(columns, lines, 30)]

    def _rebind(self, changes: dict[str, list[str]]) -> None:
        self._rows.set("beach_keys", self.settings.beach_keys | changes)
