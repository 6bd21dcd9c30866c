"""A picture of a game as the window would show it. It needs no display."""

from __future__ import annotations

import pygame

from crab_env.kit import checks
from crab_env.play.session import Session
from crab_env.render.frame import Frame
from crab_env.render.panels.hud import PAGES, SheetPage
from crab_env.sim.clock import TICKS_PER_MINUTE, TICKS_PER_SECOND

LEAD_IN = 3.0  # seconds watched before the picture, so that the crabs are talking and moving
LEAD_IN_STEP = 0.1  # seconds


def photograph(
    session: Session, minute: float, size: tuple[int, int], tab: str, whole: bool
) -> pygame.Surface:
    pages = {tab.value: pages[0] for tab, pages in PAGES.items()} | {p.value: p for p in SheetPage}
    page = pages[checks.name(tab, pages, "--tab")]
    session.limit = round(minute * TICKS_PER_MINUTE)
    session.advance(max(0, session.limit - round(LEAD_IN * TICKS_PER_SECOND)))
    frame, surface = Frame(session.game), pygame.Surface(size, depth=32)
    frame.hud.page, frame.hud.big_field = page, not whole
    frame.fit(size)
    frame.update(0.0)
    while not session.over:
        session.run(LEAD_IN_STEP)
        frame.update(LEAD_IN_STEP)
    frame.settle()
    frame.draw(surface)
    return surface
