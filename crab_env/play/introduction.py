"""The card behind the ? button: what the game is, its keys, and where else to go."""

from collections.abc import Sequence
from functools import partial

from crab_env.kit.i18n import N_, _
from crab_env.kit.ui.colours import ACCENT
from crab_env.kit.ui.widgets import (
    Beside,
    Box,
    Button,
    Column,
    Command,
    Fixed,
    Grow,
    Nav,
    Paragraph,
    Picture,
    Row,
    Scroll,
    Text,
    Widget,
    heading,
    spring,
)
from crab_env.kit.ui.widgets.theme import BODY, FAINT, HERO, LABEL, SMALL, STRONG, WASH
from crab_env.kit.window.dialogs import Dialog
from crab_env.kit.window.keymap import WindowCommand
from crab_env.play.commands import GameCommand
from crab_env.play.navigator import Navigator
from crab_env.render.crabs import role_portrait

LINE = {
    "scout": (N_("Scouts"), N_("flag deposits")),
    "drill": (N_("Drills"), N_("dig nodules")),
    "hauler": (N_("Haulers"), N_("pile them up")),
    "crusher": (N_("Crushers"), N_("press bars")),
    "smelter": (N_("Smelters"), N_("make ingots")),
}
KEYS: dict[tuple[Command, ...], str] = {
    (GameCommand.PAUSE,): N_("Pause"),
    (GameCommand.SPEED_1, GameCommand.SPEED_2, GameCommand.SPEED_3): N_("Speed"),
    (GameCommand.PREVIOUS_TAB, GameCommand.NEXT_TAB): N_("Tabs"),
    (GameCommand.SCROLL_LEFT, GameCommand.SCROLL_RIGHT): N_("Scroll the field"),
    (GameCommand.COACH,): N_("Do as the coach says"),
    (GameCommand.OVERCLOCK,): N_("Overclock"),
    (GameCommand.SHOO,): N_("Shoo"),
    (GameCommand.TRADER,): N_("Trader"),
    (GameCommand.CONTRACT,): N_("Accept a contract"),
    (GameCommand.ARRANGE,): N_("Move buildings"),
    (GameCommand.ZOOM_IN, GameCommand.ZOOM_OUT): N_("Zoom"),
    (GameCommand.SEA,): N_("About this sea"),
    (GameCommand.HIRE_SCOUT, GameCommand.HIRE_MAINTENANCE): N_("Hire, first to last"),
    (GameCommand.BIG_FIELD,): N_("Dock the panel"),
    (GameCommand.SOUND,): N_("Sound"),
    (Nav.NEXT, Nav.ACCEPT): N_("Choose, press"),
    (GameCommand.HINT,): N_("Hint"),
    (WindowCommand.FULL_SCREEN,): N_("Full screen"),
    (Nav.BACK,): N_("Back, or the menu"),
}
KEY_ROWS = 7


class Introduction(Dialog):
    wide = 700
    first_focus = "close"

    def __init__(self, navigator: Navigator, ways_out: Sequence[Button] = ()) -> None:
        super().__init__(navigator.app)
        self._style = navigator.settings.style
        self._ways_out = ways_out

    def perform(self, command: Command) -> None:
        super().perform(Nav.BACK if command is GameCommand.HELP else command)

    def content(self) -> Widget:
        goal = _("Run a crew of robot crabs on the sea floor. Earn $6,000 to be Crab Tycoon.")
        rules = _(
            "The riser sells the ingots, and the slowest stage sets the pace: the Ledger names "
            "it. Energy, repair and maintenance bots keep everyone going, and naps keep them quick "
            "at night. When in doubt, press the coach's gold button. Your time is your score."
        )
        body = Column(
            Column(Text(_("Crabminer"), HERO.inked(ACCENT)), Paragraph(goal, STRONG), gap=0),
            Box(self._line(), WASH, radius=12),
            Paragraph(rules),
            heading(_("Keys")),
            self._keys(),
            gap=10,
        )
        close = Button("close", _("Back to the game"), self.close, tall=34, size=13.5)
        return Column(Scroll(body, "introduction"), Row(*self._ways_out, spring(), close), gap=16)

    def _line(self) -> Widget:
        stages: list[Widget] = []
        for role, (name, job) in LINE.items():
            picture = Picture(partial(role_portrait, role, style=self._style), 68, 68)
            words = Text(_(name), STRONG, "center"), Paragraph(_(job), SMALL, "center")
            stages += [Grow(Column(picture, *words, gap=0)), Text("→", STRONG.inked(FAINT))]
        return Row(*stages[:-1], gap=0)

    def _keys(self) -> Widget:
        labels = self.app.keymap.key_labels
        rows = [
            Row(
                Fixed(
                    Row(spring(), *(_cap(labels.get(each, "–")) for each in commands), gap=3), 106
                ),
                Grow(Paragraph(_(meaning), SMALL)),
                gap=7,
            )
            for commands, meaning in KEYS.items()
        ]
        columns = (rows[i : i + KEY_ROWS] for i in range(0, len(rows), KEY_ROWS))
        return Beside(*(Grow(Column(*column, gap=4)) for column in columns), gap=0)


def _cap(key: str) -> Widget:
    return Box(Text(key, LABEL.inked(BODY.colour)), WASH, pad=(7, 2), radius=5)
