"""What a window would show, as a file or an array. Neither needs a display."""

import io
import re
from collections.abc import Callable
from pathlib import Path

import numpy as np
import pygame
from numpy.typing import NDArray
from PIL import Image

from crab_env.kit import checks
from crab_env.kit.errors import BadInputError, quoted
from crab_env.kit.window.display import LARGEST_SIZE, SMALLEST_SIZE

FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP")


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


def rgb_array(size: tuple[int, int], draw: Callable[[pygame.Surface], None]) -> NDArray[np.uint8]:
    """Rows of pixels. A picture too small for the panels is drawn larger, and shrunk."""
    width, height = size
    times = max(1, SMALLEST_SIZE[0] / width, SMALLEST_SIZE[1] / height)
    larger = min(round(width * times), LARGEST_SIZE[0]), min(round(height * times), LARGEST_SIZE[1])
    surface = pygame.Surface(larger, depth=32)
    draw(surface)
    if surface.size != size:
        surface = pygame.transform.smoothscale(surface, size)
    pixels = np.frombuffer(pygame.image.tobytes(surface, "RGB"), np.uint8)
    return pixels.reshape(height, width, 3).copy()
