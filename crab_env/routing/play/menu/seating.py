"""Setting up versus: who sits where, the map and the dials."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any, Final

from crab_env.kit.i18n import N_, NP_, _, pgettext
from crab_env.kit.ui.colours import WHITE, lighter
from crab_env.kit.ui.widgets import (
    Box,
    Button,
    Column,
    Command,
    Fixed,
    Grow,
    Hot,
    Paragraph,
    Row,
    Tall,
    Text,
    TextBuffer,
    TextField,
    Widget,
    choices,
    heading,
    spring,
    stepper,
    theme,
)
from crab_env.kit.ui.widgets.theme import LABEL, SMALL
from crab_env.kit.window.devices import Device, Plug
from crab_env.kit.window.dialogs import Dialog, big_button
from crab_env.routing.levels import arenas
from crab_env.routing.levels.level import Level
from crab_env.routing.play.beach_screen import KEYS
from crab_env.routing.play.commands import MenuCommand
from crab_env.routing.play.menu.tabs import HEADING
from crab_env.routing.play.navigator import Navigator
from crab_env.routing.play.profile.setup import (
    BOTS,
    LONGEST_NAME,
    USUAL_BOT,
    Seat,
    Setup,
    sitter_of,
)
from crab_env.routing.play.profile.sitting import OWN_MAP, Sitting
from crab_env.routing.render import words
from crab_env.routing.render.pictures import seat_badge, thumbnail
from crab_env.routing.series import BEST_OF, teams_of
from crab_env.routing.sim.terrain import SEATS

BOT_NAMES: Final = dict(
    zip(BOTS, [N_("Easy bot"), N_("Normal bot"), N_("Fierce bot")], strict=True)
)
TEAMS: Final = {"solo": N_("No teams"), "pairs": N_("Pairs"), "trios": N_("Trios")}
#: For a gamepad, which cannot type.
NICKNAMES: Final = (
    *(
        NP_("a player's name", "Nipper"),
        NP_("a player's name", "Bubbles"),
        NP_("a player's name", "Scuttle"),
        NP_("a player's name", "Pebble"),
        NP_("a player's name", "Captain"),
        NP_("a player's name", "Limpet"),
    ),
    *(
        NP_("a player's name", "Splash"),
        NP_("a player's name", "Winkle"),
        NP_("a player's name", "Biscuit"),
        N_("Shrimp"),
        NP_("a player's name", "Noodle"),
        NP_("a player's name", "Skipper"),
    ),
)
PREVIEW: Final = 340, 200  # units


def _teamings(seats: int) -> list[str]:
    return [name for name in TEAMS if name == "solo" or len(teams_of(seats, name)) < seats]


def dial_labels(seats: int) -> dict[str, tuple[str, dict[Any, str]]]:
    """By dial, its title and a label for each of its settings."""
    gulls = pgettext("gulls", "Few"), pgettext("gulls", "Some"), pgettext("gulls", "Many")
    series = {n: _("Best of {count}").format(count=n) if n > 1 else _("One round") for n in BEST_OF}
    return {
        "round": (_("Length"), {ticks: words.clock(ticks) for ticks in arenas.ROUNDS}),
        "gull_period": (_("Gulls"), dict(zip(arenas.GULL_PERIODS, gulls, strict=True))),
        "best_of": (_("Series"), series),
        "teams": (_("Teams"), {name: _(TEAMS[name]) for name in _teamings(seats)}),
    }


class Seating(Dialog):
    """`opener` is the device that asked for it."""

    wide = 920
    first_focus = "start"

    def __init__(
        self, navigator: Navigator, setup: Setup, own_maps: Sequence[Level], opener: Device
    ) -> None:
        super().__init__(navigator.app)
        self.navigator, self.setup, self.own_maps = navigator, setup, own_maps
        names = [*(seat.name for seat in setup.seats), *[""] * SEATS][:SEATS]
        self._names = [TextBuffer(name, LONGEST_NAME) for name in names]
        self._nickname = 0
        if opener.kind == "gamepad" and sitter_of(opener) not in setup.sitters:
            setup.seats[0].sitter = sitter_of(opener)
        self._seat_pads(self._pads())

    def _pads(self) -> list[Device]:
        return [device for device in self.app.devices.connected if device.kind == "gamepad"]

    def plug(self, change: Plug) -> None:
        super().plug(change)
        self._seat_pads([change.device] if change.connected else [])

    def _seat_pads(self, pads: Sequence[Device]) -> None:
        """These take seats, and those that have gone leave theirs."""
        setup, connected = self.setup, self.app.devices.connected
        for pad in pads:
            if not setup.seat_pad(pad, connected) and len(setup.seats) < SEATS:
                setup.seats.append(Seat(sitter_of(pad)))
        for number in setup.without_pad(connected):
            keys = sitter_of(KEYS[1])
            setup.seats[number].sitter = USUAL_BOT if number or keys in setup.sitters else keys
        self._set_count(len(setup.seats))

    def _set_count(self, count: int) -> None:
        setup = self.setup
        setup.seats = [*setup.seats, *(Seat() for _ in range(count))][:count]
        if setup.map not in self._maps():
            setup.map = next(iter(self._maps()))
        if setup.teams not in _teamings(len(setup.seats)):
            setup.teams = "solo"

    def _maps(self) -> dict[str, str | Level]:
        """Those with room for everyone."""
        maps: dict[str, str | Level] = {name: name for name in arenas.MAPS}
        maps |= {OWN_MAP + level.name: level for level in self.own_maps}
        return {k: each for k, each in maps.items() if arenas.has_room(each, len(self.setup.seats))}

    def perform(self, command: Command) -> None:
        if command is MenuCommand.MENU:
            self._start()
        else:
            super().perform(command)

    def _start(self) -> None:
        self._take_names()
        self.navigator.play(Sitting.versus(self.setup, self.own_maps))

    def _take_names(self) -> None:
        for seat, typed in zip(self.setup.seats, self._names, strict=False):
            seat.name = typed.text.strip()

    def leave(self) -> None:
        super().leave()
        self._take_names()
        self.setup.save()

    def content(self) -> Widget:
        count = len(self.setup.seats)
        counts = {number: str(number) for number in range(2, SEATS + 1)}
        hint = _("Plug in a gamepad, and it takes a seat. The first person also has the mouse.")
        seats = Column(
            heading(_("Seats")),
            choices("seats", counts, count, self._set_count),
            Column(*map(self._seat, range(count)), *map(self._empty, range(count, SEATS)), gap=4),
            Paragraph(hint, SMALL),
            gap=6,
        )
        head = Row(
            Grow(Text(_("Versus"), HEADING)),
            big_button("close", _("Back"), self.close),
            big_button("start", _("Start the round"), self._start, theme.GREEN),
        )
        body = Row(Grow(Tall(seats, 400)), Fixed(Tall(self._dials(), 400), PREVIEW[0]), gap=22)
        return Column(head, body, gap=10)

    def _seat(self, number: int) -> Widget:
        setup, look = self.setup, self.navigator.settings.look
        sitters = {sitter_of(KEYS[n]): _("Keys {number}").format(number=n) for n in KEYS}
        sitters |= {
            sitter_of(p): _("Gamepad {number}").format(number=p.number) for p in self._pads()
        }
        # Stepping past a device that has a seat would unseat it.
        others = set(setup.sitters) - {setup.sitters[number]}
        free = {sitter: label for sitter, label in sitters.items() if sitter not in others}
        labels = free | {name: _(label) for name, label in BOT_NAMES.items()}
        teams = teams_of(len(setup.seats), setup.teams)
        team = next(place for place, seats in enumerate(teams) if number in seats)
        letter = Box(Text("ABC"[team], LABEL), WHITE, (7, 2)) if len(teams[0]) > 1 else None
        roll = partial(self._roll, number)
        row = Row(
            seat_badge(number, look, 28),
            letter,
            Grow(TextField(f"name:{number}", self._names[number], words.seat_name((), number))),
            Button(f"roll:{number}", "🎲", roll, theme.QUIET, _("Try another name"), wide=32),
            stepper(
                f"sitter:{number}",
                labels,
                setup.sitters[number],
                partial(setattr, setup.seats[number], "sitter"),
                124,
            ),
            gap=6,
        )
        return Box(row, lighter(look.seat(number), 0.85), (8, 7), 10)

    def _empty(self, number: int) -> Widget:
        label = Text(_("Add a seat") if number == len(self.setup.seats) else "", LABEL, "center")
        row = Box(Tall(label, 28), lighter(theme.WASH, 0.4), (8, 7), 10)
        return Hot(
            row, f"add:{number}", press=partial(self._set_count, number + 1), focusable=False
        )

    def _roll(self, number: int) -> None:
        self._names[number] = TextBuffer(
            _(NICKNAMES[self._nickname % len(NICKNAMES)]), LONGEST_NAME
        )
        self._nickname += 1

    def _dials(self) -> Widget:
        setup, maps = self.setup, self._maps()
        names = {
            key: words.map_name(each) if isinstance(each, str) else each.name
            for key, each in maps.items()
        }
        preview = arenas.arena(maps[setup.map], len(setup.seats))
        choose = stepper("map", names, setup.map, partial(setattr, setup, "map"), PREVIEW[0] - 64)
        return Column(
            heading(_("Beach")),
            Row(spring(), choose, spring(), gap=0),
            thumbnail(preview, self.navigator.settings.look, *PREVIEW),
            *(self._dial(name, *dial) for name, dial in dial_labels(len(setup.seats)).items()),
            gap=6,
        )

    def _dial(self, name: str, title: str, labels: Mapping[Any, str]) -> Widget:
        strip = choices(name, labels, getattr(self.setup, name), partial(setattr, self.setup, name))
        return Row(Fixed(Text(title, LABEL), 64), Grow(strip))
