"""The card of the crab that was clicked, and the notes on whatever else is pointed at."""

from functools import partial

from crab_env.kit.i18n import _
from crab_env.kit.ui.colours import GOOD, WARNING, Colour
from crab_env.kit.ui.widgets import (
    Button,
    Card,
    Column,
    Fixed,
    Grow,
    Icon,
    Meter,
    Paragraph,
    Row,
    Text,
    Widget,
    fact,
    rule,
    theme,
)
from crab_env.kit.ui.widgets.theme import ALARM, AMBER, SMALL, STRONG, TITLE
from crab_env.render.crabs.names import name_of
from crab_env.render.crabs.troubles import troubles_of
from crab_env.render.palette import INGOT
from crab_env.render.panels import words
from crab_env.render.panels.crew_tab import dot, face
from crab_env.render.panels.hud import Hud
from crab_env.sim import Game
from crab_env.sim.conditions import CONDITIONS
from crab_env.sim.crew.crab import Crab
from crab_env.sim.crew.record import STARS_AT
from crab_env.sim.line.piles import Pile
from crab_env.sim.roles import ENERGY

WIDTH = 300  # units
WORN_OUT = 540.0  # seconds of wear, past which it gets no worse
TIRING = 240.0  # seconds of wear, before which it costs nothing


def crab_card(hud: Hud) -> Widget | None:
    crab = hud.selected
    if crab is None:
        return None
    close = Button("close card", "×", partial(hud.select, None), theme.QUIET, wide=26, tall=26)
    stars = Text(words.stars(crab.stars, len(STARS_AT)), STRONG.inked(AMBER))
    who = Column(
        Text(name_of(crab), TITLE),
        Row(dot(hud, crab.role), Text(_(crab.role.title), SMALL), stars, gap=5),
        gap=0,
    )
    contents = Column(
        Row(face(hud, crab, 54), Grow(who), close),
        Row(Grow(Text(words.doing(crab), STRONG)), Text(words.mood(crab))),
        *_gauges(crab),
        rule(),
        _record(crab),
        Paragraph(_("An apprentice, at half pace for its first day."), SMALL)
        if crab.apprentice
        else None,
        *_troubles(crab),
        gap=4,
    )
    return Fixed(Card(contents, pad=(14, 10)), WIDTH)


def _gauges(crab: Crab) -> list[Widget]:
    def gauge(name: str, share: float, colour: Colour) -> Widget:
        return Row(Fixed(Text(name, SMALL), 62), Grow(Meter(share, colour)))

    gauges = [
        gauge(_("Battery"), crab.battery, WARNING if crab.flat else GOOD),
        gauge(_("Wear"), crab.wear / WORN_OUT, WARNING if crab.wear > TIRING else theme.FAINT),
    ]
    if crab.stars < len(STARS_AT):
        gauges.append(
            gauge(_("Next star"), crab.jobs / (STARS_AT[crab.stars] * crab.role.star), INGOT)
        )
    return gauges[1:] if crab.role is ENERGY else gauges


def _record(crab: Crab) -> Widget:
    left = {_("Jobs"): crab.jobs, _("Backup trips"): crab.backup_trips, _("Rides"): crab.rides}
    right = {_("Pearls"): crab.pearls, _("Chests"): crab.chests, _("Legs lost"): crab.legs_lost}
    left[_("Dances")] = crab.dances
    right[_("Pace, %")] = round(100 * crab.pace)
    halves = (
        Column(*(fact(name, str(n)) for name, n in half.items()), gap=0) for half in (left, right)
    )
    return Row(*map(Grow, halves), gap=20)


def _troubles(crab: Crab) -> list[Widget]:
    return [
        Row(Icon(trouble.badge, 18), Grow(Paragraph(_(trouble.words), SMALL.inked(ALARM))), gap=5)
        for trouble in troubles_of(crab)
    ]


def sight_note(name: str) -> str:
    for condition in CONDITIONS:
        if condition.name == name:
            return f"{_(condition.title)}\n{_(condition.sentence)}"
    return _("Glowing plankton. A tired crab keeps its pace in their light.")


def building_note(game: Game, building: str) -> str:
    title, use = words.BUILDINGS[building]
    title, pile = _(title), getattr(game, building, None)
    if isinstance(pile, Pile):
        title = _("{name}: {count} of {room}, {fine} fine").format(
            name=title, count=pile.count, room=pile.room, fine=pile.fine
        )
    return f"{title}\n{_(use)}"
