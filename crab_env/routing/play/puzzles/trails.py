"""Footprints: where everyone will walk, with the posts as they stand."""

from typing import Final, Literal

import pygame

from crab_env.kit.incremental import Computation, Incremental
from crab_env.kit.ui.artwork import art
from crab_env.kit.ui.colours import GOOD, WARNING, WHITE, darker, rgb
from crab_env.kit.ui.paint import Canvas
from crab_env.routing.render.grid import Grid
from crab_env.routing.render.palette import CREAM
from crab_env.routing.sim import Board
from crab_env.routing.sim.terrain import step_x, step_y

STRIDE: Final = 4  # ticks between looks: nothing crosses a tile in so few
SLICE: Final = 0.003  # seconds of work a frame
CIRCLING: Final = 45  # ticks that crabs are watched going round, once nothing new will come of it
PRINTS: Final = 3  # a tile
LANE: Final = 0.13  # tiles to the right of the middle, so that a way there and back shows as two

Step = tuple[int, int, int]  # a tile, and the heading that it is left by
Walker = Literal["gull", "astray", "home"]


class Trails:
    """Plays a copy of the board out, a little at each `update`. Most take one frame."""

    def __init__(self, board: Board) -> None:
        self.steps: dict[Step, Walker] = {}
        self.meals: list[tuple[int, int]] = []  # where a crab that matters is eaten
        self.hopeless_at: int | None = None  # the tick after which the crabs only go round
        self._work = Computation(self._follow(board.clone()))
        self.update()

    def update(self) -> None:
        self._work.work(SLICE)

    def _follow(self, board: Board) -> Incremental[None]:
        level, events = board.level, board.listen()
        crabs: dict[int, set[Step]] = {}
        # Where a gull lands is luck, so it is followed only until it first takes off.
        gulls: dict[int, set[Step]] = {gull.id: set() for gull in board.gulls}
        flown: set[int] = set()
        followed = {crab.id for crab in board.crabs}
        firsts: dict[tuple[int, int, int], int] = {}  # from each burrow, a crab of each hand
        last_news = 0
        while not board.over:
            for crab in board.crabs:
                if crab.id not in crabs:
                    crabs[crab.id] = set()
                    followed.add(firsts.setdefault((crab.x, crab.y, crab.hand), crab.id))
                if (step := (crab.x, crab.y, crab.heading)) not in crabs[crab.id]:
                    crabs[crab.id].add(step)
                    last_news = board.ticks
            for gull in board.gulls:
                if gull.flying:
                    flown.add(gull.id)
                if gull.id in gulls and gull.id not in flown:
                    gulls[gull.id].add((gull.x, gull.y, gull.heading))
            for _ in range(STRIDE):
                if not board.over:
                    board.tick()
            yield 0.0
        home = {event.id for event in events if event.kind == "banked"}
        self.meals = [(e.x, e.y) for e in events if e.kind == "eaten" and e.id in followed]
        self.steps = {step: "gull" for steps in gulls.values() for step in steps}
        for crab_id in sorted(followed & crabs.keys(), key=home.__contains__):
            self.steps.update(
                dict.fromkeys(crabs[crab_id], "home" if crab_id in home else "astray")
            )
        if board.outcome == "lost" and not board.eaten and level.goal in ("all", "golden"):
            self.hopeless_at = last_news + CIRCLING

    def draw(self, surface: pygame.Surface, grid: Grid, drift: float) -> None:
        """`drift` moves the prints along their way, by a tile for each 1."""
        for (x, y, heading), walker in self.steps.items():
            dx, dy = int(step_x(heading)), int(step_y(heading))
            sprite = grid.sprite(footprint(walker), 90 * heading)
            lane = 2 * LANE if walker == "gull" else LANE
            for number in range(PRINTS):
                along = (number / PRINTS + drift) % 1
                across = (x + dx * along - dy * lane + 0.5) % grid.width - 0.5
                down = (y + dy * along + dx * lane + 0.5) % grid.height - 0.5
                sprite.draw(surface, grid.centre(across, down))
        for x, y in self.meals:
            grid.sprite(cross()).draw(surface, grid.centre(x, y))


@art(-12, -12, 12, 12)
def footprint(canvas: Canvas, walker: Walker) -> None:
    """Each differs in shape as well as colour."""
    if walker == "home":
        canvas.line([(-6, 3), (0, -4), (6, 3)], GOOD, 4.2, WHITE, 1.4)
    elif walker == "astray":
        canvas.polygon([(-5.5, 4), (0, -5.5), (5.5, 4)], rgb("c2622d"), CREAM, 1)
    else:
        canvas.circle((0, 0), 3.4, WHITE, rgb("4d6375"), 1.8)


@art(-28, -28, 28, 28)
def cross(canvas: Canvas) -> None:
    canvas.circle((0, 0), 22, WARNING, darker(WARNING, 0.4), 2.5)
    for side in (-9, 9):
        canvas.line([(side, -9), (-side, 9)], WHITE, 6)
