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
from crab_env.render.palette import INGOT
from crab_env.render.panels import words
from crab_env.render.panels.crew_tab import dot, face
from crab_env.render.panels.hud import Hud
from crab_env.sim import Game
from crab_env.sim.crew.crab import Crab
from crab_env.sim.crew.record import STARS_AT
from crab_env.sim.line.piles import Pile
from crab_env.sim.roles import DRILL, ENERGY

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
        Text(crab.name, TITLE),
        Row(dot(hud, crab.role), Text(_(crab.role.title), SMALL), stars, gap=5),
        gap=0,
    )
    troubles = _troubles(crab)
    contents = Column(
        Row(face(hud, crab, 54), Grow(who), close),
        Row(Grow(Text(words.doing(crab), STRONG)), Text(" ".join(words.mood(crab)))),
        *_gauges(crab),
        rule(),
        _record(crab),
        Paragraph(" · ".join(troubles), SMALL.inked(ALARM)) if troubles else None,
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


def _troubles(crab: Crab) -> list[str]:
    troubles = {
        _("Apprentice"): crab.apprentice,
        _("Limping"): crab.limping,
        _("Broken bit") if crab.role is DRILL else _("Worn cell"): crab.broken,
        _("Flat battery"): crab.flat,
        _("Tired in the dark"): crab.tired and not crab.lit,
    }
    return [trouble for trouble, has in troubles.items() if has]


def building_note(game: Game, building: str) -> str:
    title, use = words.BUILDINGS[building]
    pile = getattr(game, building, None)
    if isinstance(pile, Pile):
        title = _("{name}: {count} of {room}, {fine} fine").format(
            name=_(title), count=pile.count, room=pile.room, fine=pile.fine
        )
    return f"{_(title)}\n{_(use)}"
