"""The buildings on their plots: piles that show what they hold, and the den with its garden."""

import math
from collections.abc import Callable, Iterator, Sequence
from typing import Final, NamedTuple

import pygame

from crab_env.kit.ui.artwork import Artwork
from crab_env.kit.ui.colours import INK, PAPER, WARNING, WHITE, rgb
from crab_env.kit.ui.paint import Point
from crab_env.render import inks
from crab_env.render.batch import ON_THE_GROUND
from crab_env.render.camera import Camera
from crab_env.render.field.art import buildings, ground, metal, ornaments, plants
from crab_env.render.field.scene import Scene
from crab_env.sim import Game, upgrades
from crab_env.sim.crew.crab import Task
from crab_env.sim.den import CAKE_STAND, LANTERNS
from crab_env.sim.line import layout
from crab_env.sim.line.piles import Pile

# Buildings stand just behind the crabs that work at them.
PLOT_DEPTH: Final = layout.LINE_DEPTH - 0.04
ANNEX_DEPTH: Final = layout.ANNEX_DEPTH - 0.025
ANNEX_SIZE: Final = 0.84
HALF_WIDTH: Final = 21.0  # units
HEIGHT: Final = 42.0  # units, about
WINDOW_LIGHT: Final = rgb("b08a48")
SPARES: Final = (
    buildings.spare_bit(),
    ground.dropped_leg(inks.STEEL, inks.DARK_STEEL),
    plants.scallop(inks.PINK),
)
SPARES_SHOWN: Final = 4
GARDEN_ROW: Final = (-10, 10, -24, 24)  # units from the den's door, leaving a path to it


class Plot(NamedTuple):
    row: str  # "line" or "annex"
    number: int
    x: float
    depth: float
    building: str  # empty on the annex's spare plot

    def scale(self, camera: Camera) -> float:
        """Pixels to a unit. It follows the track's, so that neighbours never overlap."""
        return camera.zoom * (min(ANNEX_SIZE, camera.squeeze * 1.15) if self.row == "annex" else 1)

    def pixel(self, camera: Camera, offset: Point = (0, 0)) -> Point:
        (x, y), scale = camera.point(self.x, self.depth), self.scale(camera)
        return round(x) + offset[0] * scale, round(y) + offset[1] * scale

    def rect(self, camera: Camera) -> pygame.Rect:
        size = 2 * HALF_WIDTH * self.scale(camera), (HEIGHT + 5) * self.scale(camera)
        return pygame.Rect(self.pixel(camera, (-HALF_WIDTH, -HEIGHT)), size)


def plots(game: Game) -> Iterator[Plot]:
    for number, building in enumerate(game.layout.plots):
        yield Plot("line", number, layout.PLOTS[number], PLOT_DEPTH, building)
    for number, building in enumerate(game.layout.annex_plots * game.level(upgrades.ANNEX)):
        yield Plot("annex", number, layout.ANNEX_PLOTS[number], ANNEX_DEPTH, building)


def draw_plots(scene: Scene, held: str | None) -> None:
    """`held` is the building that the player has picked up."""
    for plot in plots(scene.game):
        if scene.camera.sees(plot.x, 50):
            lift = 7 + scene.batch.wave(1.4) if plot.building == held else 0
            _Site(scene, plot, lift).draw()


class _Site:
    def __init__(self, scene: Scene, plot: Plot, lift: float) -> None:
        self._scene, self._plot = scene, plot
        self._scale = plot.scale(scene.camera)
        self._origin = plot.pixel(scene.camera, (0, -lift))

    def draw(self) -> None:
        game = self._scene.game
        match self._plot.building:
            case "den":
                self._den()
            case "workshop":
                self._workshop()
            case "ore_pile":
                self._ore(game.ore_pile)
            case "annex_pile":
                self._ore(game.annex_pile)
            case "crushing_yard" | "annex_yard":
                self._yard()
            case "bar_stack":
                level = game.level(upgrades.YARD)
                self._put(metal.bar_rack(level))
                self._heap(game.bar_stack, metal.BAR_PLACES, metal.bar)
                self._count(game.bar_stack, 37 + 3.5 * level)
            case "stockpile":
                self._stockpile()
            case "collector":
                self._put(buildings.collector(game.level(upgrades.RISER)))
            case _:
                self._put(buildings.spare_plot())
                return
        self._scene.batch.shine(self._pixel((0, -14)), 36, WINDOW_LIGHT)

    def _pixel(self, offset: Point) -> Point:
        return self._origin[0] + offset[0] * self._scale, self._origin[1] + offset[1] * self._scale

    def _put(self, picture: Artwork, offset: Point = (0, 0)) -> None:
        self._scene.batch.put(picture, self._pixel(offset), self._scale, self._plot.depth)

    def _lay(self, piece: Artwork, places: Sequence[Point], size: float = 1.0) -> None:
        (left, top), scale = self._origin, self._scale
        pixels = [(left + x * scale, top + y * scale) for x, y in places]
        self._scene.batch.scatter(piece, pixels, scale * size, self._plot.depth)

    def _heap(self, pile: Pile, places: Sequence[Point], piece: Callable[[bool], Artwork]) -> None:
        """The fine pieces go on top."""
        self._lay(piece(False), places[: pile.plain])
        self._lay(piece(True), places[pile.plain : pile.count])

    def _count(self, pile: Pile, height: float) -> None:
        paper, ink = (WARNING, WHITE) if pile.full else (PAPER, INK)
        self._scene.tag(f"{pile.count}/{pile.room}", self._pixel((0, -height)), paper, ink)

    def _ore(self, pile: Pile) -> None:
        level = self._scene.game.level(upgrades.YARD)
        self._put(metal.ore_bin(level))
        self._heap(pile, metal.HEAP, metal.nodule)
        self._count(pile, 28 + 5.5 * level)

    def _workshop(self) -> None:
        """What has been bought from the trader leans against it."""
        stores = self._scene.game.stores
        self._put(buildings.workshop())
        kept = stores.spare_bits, stores.spare_legs, stores.lucky_shells
        for piece, count, x in zip(SPARES, kept, (-15.0, 15.0, 8.0), strict=True):
            self._lay(piece, [(x, 3 - 3 * layer) for layer in range(min(count, SPARES_SHOWN))])

    def _yard(self) -> None:
        at_annex = self._plot.row == "annex"
        pressing = any(
            crab.task is Task.PRESSING and crab.presses_at_annex == at_annex
            for crab in self._scene.game.crew.crabs
        )
        frame = self._scene.batch.frame(buildings.PRESS_FRAMES, 0.8) if pressing else 0
        self._put(buildings.crushing_yard(frame))

    def _stockpile(self) -> None:
        pile = self._scene.game.stockpile
        self._put(metal.stockpile())
        self._lay(metal.ingot(False), metal.INGOT_PLACES[: pile.plain], metal.SHELVED_INGOT)
        self._lay(metal.ingot(True), metal.FINE_INGOT_PLACES[: pile.fine], metal.SHELVED_INGOT)
        self._count(pile, 45)

    def _den(self) -> None:
        game, batch = self._scene.game, self._scene.batch
        level = game.level(upgrades.DEN)
        self._put(buildings.den(level))
        if game.clock.festival:
            top = buildings.flagpole_top(level)
            batch.put(ornaments.bunting(top), self._origin, self._scale, self._plot.depth + 0.001)
        if LANTERNS in game.den.decorations:
            self._put(ornaments.lanterns())
            batch.shine(
                self._pixel((0, -16)),
                34,
                inks.CORAL,
                flat=0.6,
                bloom=0.25 * self._scene.weather.night,
            )
        if CAKE_STAND in game.den.decorations:
            self._put(ornaments.ORNAMENTS[CAKE_STAND], (13, 4))
        garden = [piece for piece in game.den.decorations if piece not in (LANTERNS, CAKE_STAND)]
        rows = math.ceil(len(garden) / len(GARDEN_ROW))
        if rows:
            batch.put(ornaments.garden_bed(rows), self._origin, self._scale, ON_THE_GROUND)
        for index, piece in enumerate(garden):
            row, place = divmod(index, len(GARDEN_ROW))
            at = self._pixel((GARDEN_ROW[place], 21 + row * ornaments.GARDEN_PACE))
            order = self._scene.camera.place(at)[1]
            batch.put(ornaments.ORNAMENTS[piece], at, self._scale, order)
