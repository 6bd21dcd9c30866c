"""One frame in the making: its batch, and the cables and tags that go with it."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, Final

import pygame

from crab_env.kit.ui import text
from crab_env.kit.ui.colours import INK, PAPER, Colour, darker
from crab_env.kit.ui.paint import Canvas, Point, Sprite
from crab_env.render.batch import SpriteBatch
from crab_env.render.camera import Camera
from crab_env.render.field.seascape import Seascape, seascape_of
from crab_env.render.field.weather import Weather
from crab_env.sim import Game
from crab_env.sim.ground import DEPTH_SCALE

GOLDEN: Final = 0.618034  # its multiples spread evenly without ever lining up
TAG_TEXT: Final = 5.4  # units
LONGEST_HOLD: Final = 0.03  # seconds: at lower frame rates, holding a frame would show
LONGEST_HURRIED_HOLD: Final = 0.04  # seconds: one frame more, at 60 a second
SMALLEST_TEXT: Final = 9  # pixels


Tag = tuple[Sprite, Point, float]
Cable = tuple[Sequence[Point], Colour, float]  # its pixels, colour and thickness in units


@dataclass
class Scene:
    surface: pygame.Surface
    camera: Camera
    batch: SpriteBatch
    game: Game
    weather: Weather
    waterline: float  # the pixel row of the sea's surface, waves aside
    captioned: bool
    #: Drawn last, so that they can be read in the dark: each with its pixel and opacity.
    tags: list[Tag] = field(default_factory=list)
    cables: list[Cable] = field(default_factory=list)

    @property
    def seascape(self) -> Seascape:
        return seascape_of(self.game.sea)

    def label(
        self, words: str, paper: Colour = PAPER, ink: Colour = INK, size: float = 1
    ) -> Sprite:
        return _label(
            words, max(SMALLEST_TEXT, round(TAG_TEXT * size * self.camera.unit)), paper, ink
        )

    def tag(self, words: str, at: Point, paper: Colour = PAPER, ink: Colour = INK) -> None:
        """Hang a paper tag centred on a pixel."""
        self.tags.append((self.label(words, paper, ink), at, 1.0))

    def patch(self, x: float, depth: float, reach: float) -> tuple[Point, float, float]:
        """The middle of a round patch of sand, and the pixels from there across it and down."""
        camera = self.camera
        left, right = camera.screen_x(x - reach), camera.screen_x(x + reach)
        back, front = (camera.screen_y(depth + side * reach / DEPTH_SCALE) for side in (-1, 1))
        across, down = (right - left) / 2, min((front - back) / 2, 0.6 * reach * camera.zoom)
        return (left + across, camera.screen_y(depth)), across, down

    def light_ground(self, x: float, depth: float, reach: float, colour: Colour) -> None:
        """Light the sand that the game counts as within `reach` of a place."""
        at, across, down = self.patch(x, depth, reach)
        # A light fades to nothing at its edge, so it must be wider than the ground it lights.
        radius = round(1.4 * across / self.camera.zoom / 5) * 5  # each size has to be painted
        self.batch.shine(at, radius, colour, flat=round(down / across, 1))

    def cable(self, pixels: Sequence[Point], colour: Colour, thickness: float) -> None:
        """Run a smooth line `thickness` units wide, behind everything on the batch."""
        self.cables.append((pixels, colour, thickness))

    def flush(self) -> None:
        for pixels, colour, thickness in self.cables:
            width = max(1, round(thickness * self.camera.unit))
            if width > 1:
                pygame.draw.lines(self.surface, colour, False, pixels, width)
            for shift, ink in ((-width / 2 + 0.5, colour), (width / 2, darker(colour, 0.35))):
                pygame.draw.aalines(self.surface, ink, False, [(x, y + shift) for x, y in pixels])
        self.cables.clear()
        self.batch.flush(self.surface)


class Twos:
    """Says on which frames a slow-moving thing is worked out anew, and on which it is held.

    Animators call this shooting on twos. At 60 frames a second, slow things look no different.
    """

    def __init__(self, turn: int) -> None:
        self._turn = turn  # 0 for even draws, 1 for odd
        self._time = 0.0
        self._view: Hashable = None

    def due(self, batch: SpriteBatch) -> bool:
        camera = batch.camera
        view = camera.framing, camera.viewport.topleft, camera.scroll
        hold = batch.hurried or batch.draws % 2 != self._turn
        longest = LONGEST_HURRIED_HOLD if batch.hurried else LONGEST_HOLD
        if hold and view == self._view and 0 < batch.time - self._time < longest:
            return False
        self._time, self._view = batch.time, view
        return True


class OnTwos:
    """A part of the scene that is worked out on every other frame and held for the next."""

    def __init__(self, draw: Callable[[Scene], None], turn: int) -> None:
        self._draw, self._twos = draw, Twos(turn)
        self._held: list[list[Any]] = []

    def draw(self, scene: Scene) -> None:
        batch = scene.batch
        lists: list[list[Any]] = [batch.queue, batch.lights, scene.tags, scene.cables]
        if self._twos.due(batch):
            starts = [len(entries) for entries in lists]
            self._draw(scene)
            self._held = [entries[start:] for entries, start in zip(lists, starts, strict=True)]
        else:
            for entries, held in zip(lists, self._held, strict=True):
                entries.extend(held)


@lru_cache(maxsize=256)
def _label(words: str, size: int, paper: Colour, ink: Colour) -> Sprite:
    line = text.render(words, size, ink, text.Weight.BOLD)
    width, height = line.width + size * 0.9, size * 1.35
    canvas = Canvas(-width / 2 - 2, -height / 2 - 2, width / 2 + 2, height / 2 + 2)
    canvas.box(
        (-width / 2, -height / 2, width, height), paper, darker(paper, 0.3), 0.8, size * 0.45
    )
    sprite = canvas.sprite()
    corner = line.get_rect(center=(round(sprite.anchor[0]), round(sprite.anchor[1])))
    sprite.surface.blit(
        line.copy().premul_alpha(), corner, special_flags=pygame.BLEND_PREMULTIPLIED
    )
    return sprite
