"""A board as a beach at low tide."""

import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Final, NamedTuple

import pygame

from crab_env.kit.ui.colours import BRASS, WARNING, WHITE, darker, lighter
from crab_env.kit.ui.paint import Point, Sprite
from crab_env.routing.render.art import badges, building, creatures, ground
from crab_env.routing.render.effects import Effects, lettering
from crab_env.routing.render.grid import Grid
from crab_env.routing.render.palette import CASTLE_SAND, CREAM, SEA, USUAL, WET_SAND, WOOD, Look
from crab_env.routing.render.sand import paint_sand
from crab_env.routing.render.sea import Sea
from crab_env.routing.sim import Board, terrain
from crab_env.routing.sim.events import Event
from crab_env.routing.sim.pieces import GOLDEN, SPARKLING, TILE, VALUES, Creature
from crab_env.routing.sim.signposts import LIFETIME
from crab_env.routing.sim.state import SURGE, TICKS_PER_SECOND, UNTIMED

TURN_RATE: Final = 900  # degrees a second
TURN_STEP: Final = 30  # degrees between pictures of a creature
STRIDE: Final = 22  # progress from one picture of a walk to the next
FENCED_CASTLE: Final = 0.8  # of its usual size, or it would hide which sides are open
BOUNCE: Final = 0.28  # seconds
TOTTERING: Final = 45  # a post's last ticks
REDDENING: Final = 30  # ticks
CLIMB_RATE: Final = 4  # a gull reaches its full height in a quarter of a second
GLIDE_RATE: Final = 28  # a cursor closes this share of the way to its tile in a second


class Cursor(NamedTuple):
    seat: int
    x: int
    y: int
    heading: int | None = None  # of the post that a click would plant, which is shown faintly


class Beach:
    """Call `fit`, `update` and `draw` each frame. It only reads the board."""

    def __init__(self, board: Board, look: Look = USUAL) -> None:
        self.look = look
        self.cursors: Sequence[Cursor] = ()
        self.planned: Sequence[Cursor] = ()  # posts that are on their way, shown faintly too
        self.tags: Mapping[int, str] = {}  # by seat, words that stand by its castle
        self.markings: Callable[[pygame.Surface], object] = lambda surface: None  # on the sand
        self.crowned: Sequence[int] = ()  # seats
        self.grid = Grid(0, 0, 1, board.width, board.height)
        self._seconds = 0.0
        self._fitted: tuple[tuple[int, int], pygame.Rect] | None = None
        self._scenery: Sea | None = None
        self._glides: dict[int, Point] = {}  # by seat, where its cursor is drawn
        self.board = board
        self.show(board)

    def show(self, board: Board) -> None:
        """Turn to another board, such as a puzzle that is set up again."""
        if board.level != self.board.level:
            self._scenery = None
        self.board = board
        self.effects = Effects()
        self._seen_tick, self._into_tick = board.ticks, 0.0
        self._angles: dict[tuple[bool, int], float] = {}  # by whether it is a gull, and its id
        self._heights: dict[int, float] = {}  # by gull, from 0 to 1
        self._bounces: dict[tuple[int, int], float] = {}  # by tile, the seconds left
        self._tiers = [board.tier(seat) for seat in range(terrain.SEATS)]
        places = [
            (number % board.width, number // board.width) for number in range(len(board.tiles))
        ]
        self._features: list[tuple[int, tuple[int, int]]] = [
            (number, place)
            for number, place in enumerate(places)
            if board.tiles[number] not in (terrain.SAND, terrain.ROCK, terrain.SPAWNER)
        ]
        if self._fitted:
            self.fit(*self._fitted)

    def fit(self, size: tuple[int, int], room: pygame.Rect) -> None:
        """The sea fills a window of `size`, and the board lies in the middle of `room`."""
        if self._fitted != (size, room):
            self._fitted, self._scenery = (size, room.copy()), None
        self.grid = Grid.within(room, self.board.width, self.board.height)

    def update(self, dt: float, events: Iterable[Event] = (), speed: float = 1) -> None:
        """`speed` is how fast the board is running: 0 while it stands still."""
        board = self.board
        self._seconds += dt
        moved_on, self._seen_tick = board.ticks != self._seen_tick, board.ticks
        gone = 0 if board.over else dt * speed * TICKS_PER_SECOND
        self._into_tick = 0.0 if moved_on else min(1.0, self._into_tick + gone)
        self._bounces = {at: left - dt for at, left in self._bounces.items() if left > dt}
        self.effects.update(dt)
        for event in events:
            self._mark(event)
        self._grow_castles()
        self._turn(TURN_RATE * dt * max(1, speed))
        climb = CLIMB_RATE * dt * max(1, speed)
        self._heights = {
            gull.id: _towards(self._heights.get(gull.id, gull.flying), gull.flying, climb)
            for gull in board.gulls
        }
        share = 1 if self.look.reduced_motion else min(1, GLIDE_RATE * dt)
        for seat, x, y, _ in self.cursors:
            from_x, from_y = self._glides.get(seat, (x, y))
            self._glides[seat] = from_x + (x - from_x) * share, from_y + (y - from_y) * share

    def _turn(self, most: float) -> None:
        angles = {}
        for is_gull, flock in ((False, self.board.crabs), (True, self.board.gulls)):
            for creature in flock:
                wanted = 90 * int(creature.heading)
                off = (self._angles.get((is_gull, creature.id), wanted) - wanted + 180) % 360 - 180
                angles[is_gull, creature.id] = wanted + _towards(off, 0, most)
        self._angles = angles

    def _mark(self, event: Event) -> None:
        """With reduced motion only the figures are shown, and they stay where they are."""
        at, effects, still = (event.x, event.y), self.effects, self.look.reduced_motion
        if event.kind == "banked":
            points, colour = VALUES[event.value], darker(self.look.seat(event.seat), 0.1)
            effects.figure(
                f"+{points}", at, colour, 0.4 if points < 10 else 0.62, 0.7 * (not still)
            )
        elif event.kind == "raid" and event.value:
            effects.figure(f"−{event.value}", at, darker(WARNING, 0.3), 0.7, -0.8 * (not still))
        if still:
            return
        if event.kind in ("banked", "placed", "turnstile", "raid", "worn"):
            self._bounces[at] = BOUNCE
        match event.kind:
            case "banked" if event.value in (GOLDEN, SPARKLING):
                effects.burst("star", creatures.SHELLS[event.value].colour, at, 10, 1.5)
            case "eaten":
                effects.burst("puff", WHITE, at, 6, 0.45)
                effects.burst("star", creatures.SHELLS[event.value].colour, at, 3)
            case "raid":
                effects.burst("puff", CASTLE_SAND, at, 10, 1.1)
                effects.burst("feather", WHITE, at, 5, 1.3)
            case "gull" | "took_off" | "scared" | "left":
                effects.burst("feather", WHITE, at, 4)
            case "placed" | "landed" | "removed" | "evicted" | "expired" | "swept":
                effects.burst("puff", CREAM if event.kind == "placed" else WET_SAND, at, 5, 0.5)
            case "worn" | "broken":
                effects.burst("feather", WOOD, at, 4)
            case "monopolised" if home := self.board.castle(event.seat):
                effects.send(creatures.crab(event.value, 0), at, home, 0.9)

    def _grow_castles(self) -> None:
        for seat, before in enumerate(self._tiers):
            self._tiers[seat] = tier = self.board.tier(seat)
            if tier > before and not self.look.reduced_motion and (home := self.board.castle(seat)):
                self.effects.burst("star", BRASS, home, 8, 1.1)

    def draw(self, surface: pygame.Surface) -> None:
        board, grid = self.board, self.grid
        if self._scenery is None:
            size, room = self._fitted or (surface.size, surface.get_rect())
            self._scenery = Sea(paint_sand(board, grid, size), grid, room)
        seconds = 0.0 if self.look.reduced_motion else self._seconds
        risen = 0 if board.length == UNTIMED else int(board.ticks) / max(1, int(board.length))
        red = min(1, max(0, int(SURGE - board.length + board.ticks) / REDDENING))
        self._scenery.draw(surface, risen, red, seconds * (2 if red else 1))
        self._draw_ground(surface, seconds)
        self.markings(surface)
        self._draw_posts(surface, seconds)
        self._draw_walkers(surface)
        self._draw_castles(surface, seconds)
        for seat, x, y, _ in self.cursors:
            cursor = grid.sprite(badges.cursor(seat, self.look.seat(seat)))
            cursor.draw(surface, grid.centre(*self._glides.get(seat, (x, y))))
        self._draw_fliers(surface)
        self.effects.draw(surface, grid)
        for seat, words in self.tags.items():
            if home := board.castle(seat):
                tag = lettering(words, max(16, round(0.4 * grid.tile)), self.look.seat(seat))
                tag.draw(surface, grid.centre(home[0], home[1] + 0.8))

    def _bounce(self, at: tuple[int, int]) -> float:
        """How much bigger than usual what stands on a tile is, in a few steps."""
        return 1 + round(3 * math.sin(math.pi * self._bounces.get(at, 0) / BOUNCE)) * 0.05

    def _draw_ground(self, surface: pygame.Surface, seconds: float) -> None:
        grid, tiles = self.grid, self.board.tiles
        for number, (x, y) in self._features:
            kind, at = tiles[number], grid.centre(x, y)
            if kind == terrain.POOL:
                for side in (-1, 1):
                    drift = side * (0.08 + 0.05 * math.sin(1.5 * seconds + number))
                    ripple = grid.sprite(ground.ripple(lighter(SEA[1], 0.4)), zoom=0.8)
                    ripple.draw(surface, grid.centre(x + drift, y + 0.15 * side))
            elif kind == terrain.KELP:
                grid.sprite(ground.kelp(int(5 * seconds + number) % ground.SWAYS)).draw(surface, at)
            elif kind < terrain.CASTLE:
                left = kind == terrain.TURNS_LEFT
                spin = int(6 * seconds) % 12 * (-15 if left else 15)
                grid.sprite(ground.turnstile(), 0, left, self._bounce((x, y))).draw(surface, at)
                grid.sprite(ground.pinwheel(), spin, left).draw(surface, at)
        if self.board.lure and (home := self.board.castle(self.board.lure_seat)):
            colour = self.look.seat(self.board.lure_seat)
            for ring in range(3):
                out = 1 - (0.7 * seconds + ring / 3) % 1
                radius, thick = (0.6 + 1.6 * out) * grid.tile, (0.09 - 0.07 * out) * grid.tile
                pygame.draw.aacircle(surface, colour, grid.centre(*home), radius, math.ceil(thick))

    def _draw_posts(self, surface: pygame.Surface, seconds: float) -> None:
        board, grid, colour = self.board, self.grid, self.look.seat
        for post in board.posts:
            ticks, at = board.ticks - post.placed, (int(post.x), int(post.y))
            age = (
                min(building.AGES - 1, ticks * building.AGES // LIFETIME) if board.evicts else None
            )
            falling = board.evicts and ticks > LIFETIME - TOTTERING
            tilt = 7 * round(math.sin(22 * seconds)) if falling else 0
            picture = building.signpost(post.seat, colour(post.seat), post.heading, post.worn, age)
            grid.sprite(picture, tilt, zoom=self._bounce(at)).draw(surface, grid.centre(*at))
        for seat, x, y, heading in (*self.cursors, *self.planned):
            if heading is not None:
                ghost = grid.sprite(building.signpost(seat, colour(seat), heading, False, None))
                ghost.draw(surface, grid.centre(x, y), 0.6)

    def _draw_walkers(self, surface: pygame.Surface) -> None:
        board, grid = self.board, self.grid
        for crab in board.crabs:
            picture = creatures.crab(crab.kind, _step(crab))
            sprite = grid.sprite(picture, self._angle(False, crab), mirrored=crab.hand == 0)
            self._draw_at(surface, sprite, *self._place(crab))
        for gull in board.gulls:
            if not self._heights.get(gull.id, gull.flying):
                sprite = grid.sprite(creatures.walking_gull(_step(gull)), self._angle(True, gull))
                self._draw_at(surface, sprite, *self._place(gull))

    def _draw_fliers(self, surface: pygame.Surface) -> None:
        for gull in self.board.gulls:
            if height := self._heights.get(gull.id, gull.flying):
                (x, y), angle = self._place(gull), self._angle(True, gull)
                picture = creatures.flying_gull(_step(gull))
                sprite = self.grid.sprite(picture, angle, zoom=1 + round(2 * height) / 10)
                shadow = self.grid.sprite(creatures.gull_shadow(), angle)
                self._draw_at(surface, shadow, x + 0.12 * height, y + 0.2 * height)
                self._draw_at(surface, sprite, x, y - 0.3 * height)

    def _draw_castles(self, surface: pygame.Surface, seconds: float) -> None:
        grid, tiles = self.grid, self.board.tiles
        for number in self.board.terrain.castles:
            seat, (y, x) = tiles[number] - terrain.CASTLE, divmod(number, grid.width)
            flutter, tier = int(6 * seconds + seat) % building.FLUTTERS, self._tiers[seat]
            picture = building.castle(seat, self.look.seat(seat), tier, flutter)
            sides = [(x, y, "R"), (x, y, "D"), (x - 1, y, "R"), (x, y - 1, "D")]
            size = 1 if self.board.level.walls.isdisjoint(sides) else FENCED_CASTLE
            grid.sprite(picture, zoom=size * self._bounce((x, y))).draw(surface, grid.centre(x, y))
            if seat in self.crowned:
                above = y - 0.45 - 0.1 * tier + 0.03 * math.sin(3 * seconds)
                grid.sprite(badges.crown(), -20, zoom=0.45).draw(
                    surface, grid.centre(x - 0.3, above)
                )

    def _angle(self, is_gull: bool, creature: Creature) -> int:
        angle = self._angles.get((is_gull, creature.id), 90 * creature.heading)
        return round(angle / TURN_STEP) * TURN_STEP % 360

    def _place(self, creature: Creature) -> Point:
        """Frames come faster than ticks, so it is drawn part of the way to its next place."""
        past = min(TILE, int(creature.progress) + int(creature.pace) * self._into_tick) / TILE
        return int(creature.x) + int(creature.dx) * past, int(creature.y) + int(creature.dy) * past

    def _draw_at(self, surface: pygame.Surface, sprite: Sprite, x: float, y: float) -> None:
        """What crosses an open border fades out on one side as it fades in on the other."""
        grid = self.grid
        off = max(-x, -y, x - grid.width + 1, y - grid.height + 1)
        if off <= 0 or not self.board.terrain.wrap:
            sprite.draw(surface, grid.centre(x, y))
            return
        over_x = grid.width * ((x < 0) - (x > grid.width - 1))
        over_y = grid.height * ((y < 0) - (y > grid.height - 1))
        sprite.draw(surface, grid.centre(x, y), 2 - 2 * off)
        sprite.draw(surface, grid.centre(x + over_x, y + over_y), 2 * off - 0.3)


def _step(creature: Creature) -> int:
    return (creature.progress // STRIDE + creature.id) % creatures.STEPS


def _towards(value: float, goal: float, most: float) -> float:
    return goal if abs(goal - value) <= most else value + math.copysign(most, goal - value)
