"""Film the README's animation: `python -m tools.capture`. Needs Pillow, and no display.

It shows the scripted advisor's crew at the end of a festival rave, and then back at work.
"""

from collections.abc import Iterator
from pathlib import Path

import pygame
from PIL import Image

from crab_agents.seating import seat_agent
from crab_env.render.camera import Camera
from crab_env.render.field import FieldView
from crab_env.sim.clock import FESTIVAL_EVERY, TICKS_PER_DAY, TICKS_PER_SECOND

FILM = Path(__file__).resolve().parent.parent / "docs" / "images" / "crabminer.webp"
MOST_BYTES = 3_000_000
AGENT = "advisor"
SEED = 4
FIELD = pygame.Rect(0, 0, 900, 620)
CROP = pygame.Rect(0, 190, 900, 430)  # the sand, and a little of the sea above it
CENTRE_X = 705  # from the den to the lava
RATE = 12  # frames a second
QUALITY = 55
FESTIVAL_DAWN = (FESTIVAL_EVERY - 1) * TICKS_PER_DAY
START, END = 17, 24  # seconds after that dawn


def frames() -> Iterator[Image.Image]:
    session = seat_agent(AGENT, SEED, None)
    session.advance(FESTIVAL_DAWN - 1)
    game, view, camera = session.game, FieldView(SEED), Camera(FIELD)
    camera.look_at(CENTRE_X)
    field = pygame.Surface(FIELD.size, depth=32)
    game.listen()
    for tick in range(END * TICKS_PER_SECOND):
        session.advance(1)
        view.update(game, game.listen(), 1 / TICKS_PER_SECOND)
        if tick < START * TICKS_PER_SECOND:
            continue
        view.draw(field, camera)  # every tick, as in the window, or poses would lag
        if tick % (TICKS_PER_SECOND // RATE) == 0:
            pixels = pygame.image.tobytes(field.subsurface(CROP), "RGB")
            yield Image.frombytes("RGB", CROP.size, pixels)


def main() -> None:
    first, *rest = frames()
    FILM.parent.mkdir(parents=True, exist_ok=True)
    first.save(FILM, save_all=True, append_images=rest, duration=1000 // RATE, quality=QUALITY)
    size = FILM.stat().st_size
    print(f"Wrote {FILM.name}: {1 + len(rest)} frames, {size:,} bytes")
    if size > MOST_BYTES:
        raise SystemExit(f"That is over {MOST_BYTES:,} bytes: lower QUALITY")


if __name__ == "__main__":
    main()
