"""A sea for a card: a picture of it, its conditions, and an expedition's route."""

from functools import lru_cache

import pygame

from crab_env.kit.i18n import _, ngettext, pgettext
from crab_env.kit.ui.colours import ACCENT, GOOD
from crab_env.kit.ui.widgets import (
    Box,
    Column,
    Grow,
    Icon,
    Meter,
    Paragraph,
    Pen,
    Row,
    Text,
    Widget,
)
from crab_env.kit.ui.widgets.pen import plate
from crab_env.kit.ui.widgets.theme import ALARM, AMBER, CREAM, LABEL, SMALL, STRONG
from crab_env.render.camera import Camera
from crab_env.render.field import FieldView
from crab_env.render.field.art import icons, landmarks, ships
from crab_env.render.field.seascape import SIGNS
from crab_env.render.panels import words
from crab_env.sim import Game, Scenario, new_game
from crab_env.sim.clock import TICKS_PER_HOUR
from crab_env.sim.conditions import CONDITIONS, Condition
from crab_env.sim.versions import RULES_1

MORNING = 2 * TICKS_PER_HOUR  # when the picture is taken


def conditions_of(strengths: dict[str, float] | None) -> list[tuple[Condition, float]]:
    """The strongest first."""
    found = [(each, (strengths or {}).get(each.name, 0.0)) for each in CONDITIONS]
    return sorted((pair for pair in found if pair[1]), key=lambda pair: -pair[1])


def condition_rows(strengths: dict[str, float] | None, size: float = 38) -> Widget:
    rows = [
        Row(
            Icon(SIGNS[condition.name].landmark, size),
            Grow(
                Column(
                    Row(Grow(Text(_(condition.title), STRONG)), _strength(strength)),
                    Paragraph(_(condition.sentence), SMALL),
                    gap=-1,
                )
            ),
        )
        for condition, strength in conditions_of(strengths)
    ]
    calm = Paragraph(_("Calm water and ordinary sand. Nothing here is out of the usual."), SMALL)
    return Column(*rows or [Row(Icon(landmarks.home_sea(), size), Grow(calm))], gap=5)


def _strength(strength: float) -> Widget:
    if strength > 1:
        return Text(pgettext("a condition's strength", "extreme"), LABEL.inked(ALARM))
    if strength >= 0.8:
        return Text(pgettext("a condition's strength", "strong"), LABEL.inked(AMBER))
    return Text(pgettext("a condition's strength", "mild"), LABEL)


def emblems(strengths: dict[str, float], size: float, most: int = 5) -> Widget:
    shown = conditions_of(strengths)[:most]
    return Row(*(Icon(SIGNS[each.name].landmark, size) for each, _strength in shown), gap=2)


def start_words(sea: Scenario) -> str:
    """What a drawn sea starts with."""
    if sea.crew is None or sea.credits is None:
        return ""
    crabs = sum(sea.crew.values())
    return ngettext(
        "You land with {count} crab and {money}.", "You land with {count} crabs and {money}.", crabs
    ).format(count=crabs, money=words.money(sea.credits))


class Postcard(Widget):
    """A sea on its first morning, as wide as there is room for and `shape` times as tall."""

    def __init__(self, sea: Scenario, shape: float = 0.4) -> None:
        self._shape = shape
        self._sea = tuple((sea.conditions or {}).items()), sea.layout

    def measure(self, pen: Pen, width: int) -> int:
        return round(width * self._shape)

    def draw(self, pen: Pen, rect: pygame.Rect) -> None:
        if pen.shows(rect):
            pen.blit(_photograph(*self._sea, rect.size), rect)


@lru_cache(maxsize=6)
def _photograph(
    conditions: tuple[tuple[str, float], ...], layout: tuple[str, ...] | None, size: tuple[int, int]
) -> pygame.Surface:
    game = new_game(0, Scenario(layout=layout, conditions=dict(conditions)), rules=RULES_1)
    game.advance(MORNING)
    view, picture = FieldView(), pygame.Surface(size, depth=32)
    view.captioned = False
    view.update(game, [], 0.0)
    view.draw(picture, Camera(picture.get_rect(), fit=True))
    card = pygame.Surface(size, pygame.SRCALPHA)
    card.blit(picture)
    card.blit(plate(size, size[1] // 16, (255,) * 4), special_flags=pygame.BLEND_RGBA_MIN)
    return card


def route(game: Game) -> Widget:
    """An expedition's sites in a row, with the time that each took."""
    trip, stops = game.expedition, list[Widget]()
    ends = [*trip.sailed_at, game.won_at or game.clock.ticks]
    for place in range(trip.sites):
        here, name = place == len(trip.sailed_at), _("Site {site}").format(site=place + 1)
        time = "–"
        if place < len(ends):
            time = words.duration(ends[place] - (ends[place - 1] if place else 0))
        picture = ships.barge() if here else icons.island(place < len(ends))
        stop = Column(
            Icon(picture, 34),
            Text(name, LABEL.inked(ACCENT) if here else LABEL, "center"),
            Text(time, SMALL, "center"),
            gap=-2,
        )
        leg = Meter(place <= len(trip.sailed_at), GOOD, tall=3)
        stops += [Grow(leg), Grow(Box(stop, CREAM if here else None, pad=(0, 3)), 4)]
    return Row(*stops[1:], gap=2)
