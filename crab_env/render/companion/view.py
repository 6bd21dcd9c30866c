"""The companion in the window: a crab on a small stage, and a two-line caption."""

import math
import random
from collections.abc import Sequence
from functools import lru_cache
from typing import Final

import pygame

from crab_env.kit.i18n import _
from crab_env.kit.ui import text
from crab_env.kit.ui.colours import INK, PAPER, WHITE, Colour, mix, rgb
from crab_env.kit.ui.paint import Canvas, Point, Sprite
from crab_env.render.companion import scenery
from crab_env.render.companion.director import BEAT, Director
from crab_env.render.companion.moods import GESTURES, MOODS, Beat
from crab_env.render.companion.reading import mood_of, results_in
from crab_env.render.crabs.body import grip
from crab_env.render.crabs.look import CrabStyle, Look, Marks
from crab_env.render.crabs.pose import Pose
from crab_env.render.crabs.repertoire import MOVES
from crab_env.render.crabs.rig import Rig
from crab_env.render.palette import Shell
from crab_env.sim import Game
from crab_env.sim.events import Event

SHELL: Final = Shell(rgb("f2769b"), rgb("86284a"))  # a colour that no role has
READ_EVERY: Final = 0.5  # game seconds
GLIMPSE: Final = 1.0  # seconds of one gesture before another may replace it
SCUTTLE_SPEED: Final = 330.0  # rig units a second, at least
LONGEST_SCUTTLE: Final = 1.1  # seconds
STAGE_SHAPE: Final = 1.95  # its width against its height, when there is a caption beside it
CAPTION_ROOM: Final = 4.5  # a strip less wide than this, against its height, is all stage
TEXT_SHARE: Final = 0.21  # of the strip's height
CRAB_SPOT: Final = 0.4  # of the stage's width
PROP_SIZE: Final = 34.0  # rig units
EMOTE_SIZE: Final = 38.0
DIM: Final = mix(INK, PAPER, 0.38)

CaptionLine = tuple[str, Colour, text.Weight]


class Companion:
    """The coach's body. It runs on real time, so it keeps its own pace at any game speed."""

    def __init__(self, seed: int = 0) -> None:
        self.style = CrabStyle()
        self._rng = random.Random(seed)
        self.bottleneck = ""  # as the Ledger has measured it
        self._director: Director | None = None
        self._gesture: Beat | None = None
        self._gesture_began = 0.0
        self._reading = ""  # the mood that fitted the game when it was last read
        self._read_at = 0.0
        self._clock = 0.0
        self._x = 0.0
        self._speed = SCUTTLE_SPEED

    @property
    def mood(self) -> str:
        return self._director.mood if self._director else "dozing"

    @property
    def meaning(self) -> str:
        """What its mood means, in plain words."""
        return _(MOODS[self.mood].meaning)

    @property
    def caption(self) -> str:
        """The newest line."""
        return self._director.caption[1] if self._director else ""

    def update(self, game: Game, events: Sequence[Event], dt: float, paused: bool = False) -> None:
        """Let `dt` real seconds pass, paused or not."""
        if self._director is None or abs(game.clock.seconds - self._read_at) >= READ_EVERY:
            self._reading, self._read_at = mood_of(game, self.bottleneck), game.clock.seconds
        wanted = "dozing" if paused else self._reading
        if self._director is None:
            self._director = Director(self._rng, wanted)
            self._x = self._station()
        for result in results_in(events):
            self._director.announce(result)
        self._director.update(wanted, dt)
        self._clock += dt
        away = self._station() - self._x
        self._speed = max(self._speed if away else SCUTTLE_SPEED, abs(away) / LONGEST_SCUTTLE)
        if self.style.reduced_motion or abs(away) <= self._speed * dt:
            self._x = self._station()
        else:
            self._x += math.copysign(self._speed * dt, away)

    def act_out(self, verb: str, line: str = "") -> None:
        """Mime a verb that an agent has just taken, and caption it with `line` if there is one."""
        gesture = GESTURES.get(verb.partition(":")[0])
        if gesture and not (self._gesture and self._clock - self._gesture_began < GLIMPSE):
            self._gesture, self._gesture_began = gesture, self._clock
            if line and self._director:
                self._director.say(line)

    def draw(self, surface: pygame.Surface, rect: pygame.Rect) -> None:
        """On paper in `rect`: the stage and the caption, or the stage alone if it is narrow."""
        if self._director is None or rect.height < 16:
            return
        self._director.follow_language()
        boards, room = stage_and_caption(rect)
        margin = boards.x - rect.x
        clip = surface.get_clip()
        surface.set_clip(boards.clip(clip))
        self._draw_stage(surface, boards, self._director)
        surface.set_clip(clip)
        _corners(boards.size, 2 * margin).draw(surface, boards.topleft)
        if room:
            _draw_caption(surface, room, *self._director.caption)

    def _station(self) -> float:
        return scenery.STATIONS[MOODS[self.mood].station]

    def _draw_stage(self, surface: pygame.Surface, boards: pygame.Rect, director: Director) -> None:
        scale = boards.height / scenery.HEIGHT
        feet = boards.left + boards.width * CRAB_SPOT, boards.bottom - scenery.FLOOR * scale
        backdrop = scenery.backdrop(boards.height)
        surface.blit(backdrop.surface, (feet[0] - backdrop.anchor[0] - self._x * scale, boards.top))
        pose, emote = self._acting(director)
        pose = pose.calmed() if self.style.reduced_motion else pose._replace(hop=pose.hop / 2)
        look = Look("advisor", SHELL, Marks.OFF)
        Rig(scale).draw(surface, feet, look, pose, self._clock)
        # The prop goes down on the sand whenever the claws are wanted for something else.
        busy = emote or pose.prop or pose.legs == "splay"
        x, y = (-76.0, -10.0) if busy else grip(pose.right, pose.right_reach)
        spot = (x, y) if busy else (x + pose.x, y + pose.crouch - pose.hop - 6)
        _draw_emoji(surface, MOODS[self.mood].prop, feet, spot, PROP_SIZE, scale)
        if emote:
            bob = 0.0 if self.style.reduced_motion else 3 * math.sin(5 * self._clock)
            _draw_emoji(surface, emote, feet, (-62, -98 + bob), EMOTE_SIZE, scale)

    def _acting(self, director: Director) -> tuple[Pose, str]:
        """Its pose just now, and the emote over its head if it is playing a beat."""
        if away := self._station() - self._x:
            pose = MOVES["dashing"].pose(self._clock)
            return pose if away > 0 else pose.mirrored(), ""
        miming = self._clock - self._gesture_began
        playing = (self._gesture, miming) if self._gesture and miming < BEAT else director.beat()
        if playing:
            beat, seconds = playing
            return beat.move.pose(seconds), beat.emote
        return director.take.work.pose(director.scene_seconds), ""


def _draw_emoji(
    surface: pygame.Surface, glyph: str, feet: Point, spot: Point, size: float, scale: float
) -> None:
    picture = text.emoji(glyph, round(size * scale))
    centre = feet[0] + spot[0] * scale, feet[1] + spot[1] * scale
    surface.blit(picture, picture.get_rect(center=centre))


def stage_and_caption(strip: pygame.Rect) -> tuple[pygame.Rect, pygame.Rect | None]:
    margin = max(2, strip.height // 16)
    if strip.width < CAPTION_ROOM * strip.height:
        return strip.inflate(-2 * margin, -2 * margin), None
    stage = strip.move_to(width=round(STAGE_SHAPE * strip.height)).inflate(-2 * margin, -2 * margin)
    left = stage.right + 3 * margin
    return stage, strip.move_to(left=left, width=strip.right - left - 2 * margin)


def caption_size(room: pygame.Rect) -> int:
    return max(10, round(room.height * TEXT_SHARE))


def caption_rows(before: str, newest: str, size: int, room: int) -> list[CaptionLine]:
    """The dim line, cut to one row, over the bright one, which may take two."""
    first = text.wrap(newest, size, room, text.Weight.BOLD)[0]
    bright = [first, text.fit(newest.removeprefix(first).lstrip(), size, room, text.Weight.BOLD)]
    rows = [(text.fit(before, size, room), DIM, text.Weight.REGULAR)]
    rows += [(line, INK, text.Weight.BOLD) for line in bright]
    return [row for row in rows if row[0]]


def _draw_caption(surface: pygame.Surface, room: pygame.Rect, before: str, newest: str) -> None:
    size = caption_size(room)
    rows, pitch = caption_rows(before, newest, size, room.width), text.line_height(size)
    for index, (line, colour, weight) in enumerate(rows):
        at = room.left, room.centery + (index - (len(rows) - 1) / 2) * pitch
        text.draw(surface, line, at, size, colour, weight, "midleft")


@lru_cache(maxsize=2)
def _corners(size: tuple[int, int], radius: int) -> Sprite:
    """Paper that rounds off the corners of the stage."""
    hole = Canvas(0, 0, *size, supersample=2)
    hole.box((0, 0, *size), WHITE, radius=radius)
    mask = pygame.Surface(size, pygame.SRCALPHA)
    mask.fill(WHITE)
    mask.blit(hole.sprite().surface, special_flags=pygame.BLEND_RGBA_SUB)
    mask.fill(PAPER, special_flags=pygame.BLEND_RGB_MULT)
    return Sprite(mask, (0, 0))
