"""The small note beside whatever is pointed at or has the focus."""

from functools import lru_cache

import pygame

from crab_env.kit.ui.widgets.labels import Paragraph
from crab_env.kit.ui.widgets.layout import Card, Column
from crab_env.kit.ui.widgets.pane import sketch
from crab_env.kit.ui.widgets.pen import Pen
from crab_env.kit.ui.widgets.theme import ALARM, BODY, CREAM, STRONG

WIDEST = 270  # units
CLEARANCE = 7  # units


@lru_cache(maxsize=8)
def _note(tip: str, refusal: str, scale: float) -> tuple[Pen, pygame.Rect]:
    words = Column(
        Paragraph(refusal, STRONG.inked(ALARM)) if refusal else None,
        Paragraph(tip, BODY) if tip else None,
        gap=3,
    )
    pen = Pen(scale)
    room = pygame.Rect(0, 0, pen.px(WIDEST), pen.px(4 * WIDEST))
    return pen, sketch(Card(words, CREAM, (10, 7), 8), pen, room, "topleft")


def draw_tooltip(
    surface: pygame.Surface, about: pygame.Rect, tip: str, refusal: str, scale: float, beside: bool
) -> None:
    """Draw it to the right of `about` if `beside` and there is room, else under or over it."""
    pen, note = _note(tip, refusal, scale)
    clear = about.inflate(2 * pen.px(CLEARANCE), 2 * pen.px(CLEARANCE))
    screen = surface.get_rect().inflate(-pen.px(CLEARANCE), -pen.px(CLEARANCE))
    places = [note.move_to(midtop=clear.midbottom), note.move_to(midbottom=clear.midtop)]
    if beside:
        places.insert(0, note.move_to(midleft=clear.midright))
    places = [place.clamp(screen) for place in places]
    place = next((each for each in places if not each.colliderect(about)), places[0])
    surface.blit(pen.sheet, pen.area.move(place.topleft))
