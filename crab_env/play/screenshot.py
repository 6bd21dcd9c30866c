"""A picture of a game as the window would show it. It needs no display."""

from __future__ import annotations

import io
import re
from pathlib import Path

import pygame
from PIL import Image

from crab_env.kit import checks
from crab_env.kit.errors import BadInputError, quoted
from crab_env.kit.window.display import LARGEST_SIZE, SMALLEST_SIZE
from crab_env.play.session import Session
from crab_env.render.frame import Frame
from crab_env.render.panels.hud import PAGES, SheetPage
from crab_env.sim.clock import TICKS_PER_MINUTE, TICKS_PER_SECOND

FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP")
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
    frame.draw(surface)
    return surface


def parse_size(size: str) -> tuple[int, int]:
    sides = re.fullmatch(r"\s*(\d{1,9})\s*[xX×]\s*(\d{1,9})\s*", size)
    if sides is None:
        raise BadInputError(f"--size: expected WxH, such as 1280x720, not {quoted(size)}")
    return (
        checks.whole(int(sides[1]), SMALLEST_SIZE[0], LARGEST_SIZE[0], "the width in --size"),
        checks.whole(int(sides[2]), SMALLEST_SIZE[1], LARGEST_SIZE[1], "the height in --size"),
    )


def format_for(path: Path) -> str:
    """Pillow's name for it. A name that promises no kind of picture gets a PNG."""
    suffix = path.suffix.lower()
    kind = Image.registered_extensions().get(suffix, "SVG" if suffix == ".svg" else "PNG")
    if kind not in FORMATS:
        raise BadInputError(f"{path}: a picture can be a {', '.join(FORMATS)}, but not a {kind}")
    return kind


def encode(picture: pygame.Surface, kind: str) -> bytes:
    file = io.BytesIO()
    image = Image.frombytes("RGB", picture.size, pygame.image.tobytes(picture, "RGB"))
    image.save(file, kind, **({"quality": 90} if kind in ("JPEG", "WEBP") else {}))
    return file.getvalue()
