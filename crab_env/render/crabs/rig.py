"""Puts a crab together: cached parts, laid out by a pose, then turned and shrunk as one.

Drawing a whole crab from shapes takes over a millisecond. Its parts change far less often than
its pose does, so each is drawn once at twice the size, and a new pose costs a few blits.
"""

import math
from collections.abc import Callable, Hashable
from functools import partial
from typing import Final

import pygame

from crab_env.kit.ui.colours import INK
from crab_env.kit.ui.paint import Canvas, Point, Sprite, SpriteCache
from crab_env.render.crabs import body, face
from crab_env.render.crabs.effects import EFFECT_BOUNDS, EFFECTS
from crab_env.render.crabs.gear import GEAR, draw_gear
from crab_env.render.crabs.look import Look
from crab_env.render.crabs.pose import Pose
from crab_env.render.crabs.props import PROPS

FIELD_UNITS: Final = 0.22  # the size of a rig unit on the field
OVERSIZE: Final = 2.0  # parts, against the crab they make
SHARP_SCALE: Final = 1.6  # pixels a rig unit, beyond which parts need no oversize to look smooth
EFFECT_FRAMES: Final = 16
EFFECT_SECONDS: Final = 1.3
ACROSS: Final = 100.0  # degrees from which an arm is in front of the face
THINNEST: Final = 0.55  # of its width, for a spinning crab seen edge on
# Against putting a crab together:
PART_WORK: Final = 2.5  # drawing a part
ARM_WORK: Final = 0.6  # turning an arm
SHADOW_OPACITY: Final = 0.2
PAIR_GAP: Final = 116.0  # rig units between two crabs whose claws just touch

Bounds = tuple[float, float, float, float]
Placed = tuple[Sprite, Point]

# The room each part needs: left, top, right, bottom.
_GEAR: Final = (-40, -140, 40, -38)
_EYES: Final = (-36, -92, 36, -46)
_SHELL: Final = (-40, -60, 40, -5)
_MOUTH: Final = (-13, -37, 13, -18)
_GAUGE: Final = (-15, -20, 15, -10)
_ARM: Final = (-7, -22, 74, 22)
_PROP: Final = (-22, -30, 22, 18)
_LEGS: Final = (-70, -44, 70, 12)

_parts = SpriteCache(24_000_000)
_crabs = SpriteCache(24_000_000)


class Rig:
    """Makes pictures of crabs at up to `scale` pixels a rig unit."""

    def __init__(self, scale: float) -> None:
        self.scale = scale
        self.work = 0.0  # done so far, where putting one crab together is 1
        self._part_scale = max(scale, min(scale * OVERSIZE, SHARP_SCALE))

    def crab(self, look: Look, pose: Pose, size: float = 1.0) -> Sprite:
        """A crab anchored at its feet. The pose's step, hop and effect are left to the caller."""
        pose = pose._replace(x=0.0, hop=0.0, effect="")
        return _crabs.get((look, pose, size, self.scale), partial(self._posed, look, pose, size))

    def _posed(self, look: Look, pose: Pose, size: float) -> Sprite:
        self.work += 1
        facing = math.cos(math.radians(pose.spin))
        sheet, anchor = self._assemble(self._layers(look, pose, front=facing >= 0))
        if abs(pose.tilt) >= 1:
            sheet, anchor = self._tilted(sheet, anchor, pose.tilt)
        if facing < 0:
            sheet, anchor = Sprite(sheet, anchor).mirrored()
        shrink = size * self.scale / self._part_scale
        width = max(1, round(sheet.width * shrink * (1 + pose.squash) * max(abs(facing), THINNEST)))
        height = max(1, round(sheet.height * shrink * (1 - pose.squash)))
        anchor = anchor[0] * width / sheet.width, anchor[1] * height / sheet.height
        return Sprite(pygame.transform.smoothscale(sheet, (width, height)), anchor)

    def effect(self, name: str, seconds: float) -> Sprite:
        """A moment of an effect, anchored at the crab's feet."""
        t = int(seconds / EFFECT_SECONDS * EFFECT_FRAMES) % EFFECT_FRAMES / EFFECT_FRAMES
        return self._painted(
            (name, t), EFFECT_BOUNDS, self.scale, lambda canvas: EFFECTS[name](canvas, t)
        )

    def shadow(self, size: float = 1.0) -> Sprite:
        return self._painted("shadow", (-46, -12, 50, 8), self.scale * size, _draw_shadow)

    def draw(
        self, surface: pygame.Surface, feet: Point, look: Look, pose: Pose, seconds: float = 0.0
    ) -> None:
        """One whole crab: its shadow, itself and its effect."""
        x, y = feet[0] + pose.x * self.scale, feet[1] - pose.hop * self.scale
        self.shadow().draw(surface, (x, feet[1]))
        self.crab(look, pose).draw(surface, (x, y))
        if pose.effect:
            self.effect(pose.effect, seconds).draw(surface, (x, y))

    def _layers(self, look: Look, pose: Pose, front: bool) -> list[Placed]:
        """The parts from back to front, each with its offset in rig units."""
        shell, gear = look.shell, GEAR[look.role]
        # Each part is told only what changes it, so that it is drawn as seldom as can be.
        worn = self._part(_GEAR, draw_gear, look._replace(stars=0, gauge=0, limping=False))
        eyes = pose.eyes if front else ""
        shift = face.eye_shift(pose.gaze, pose.stalks)
        fixed = [] if gear.is_hat else [worn]
        fixed.append(self._part(_EYES, face.draw_stalks, shell, shift))
        fixed.append(self._part(_SHELL, body.draw_shell, shell, front))
        if front:
            fixed += [
                self._part(_SHELL, body.draw_badges, look.role, shell, look.marks, look.stars),
                self._part(_GAUGE, body.draw_gauge, look.gauge),
                self._part(_MOUTH, face.draw_mouth, shell, pose.mouth),
            ]
        beside, across = self._arms(look, pose)
        layers = [*((part, (0.0, 0.0)) for part in fixed), *beside]
        layers.append(
            (self._part(_EYES, face.draw_eyes, shell, eyes, (pose.gaze, pose.peer)), shift)
        )
        layers += [(worn, shift), *across] if gear.is_hat else across
        if prop := pose.prop or gear.keeps:
            layers.append((self._part(_PROP, PROPS[prop]), body.grip(pose.right, pose.right_reach)))
        legs = self._part(_LEGS, body.draw_legs, shell, pose.legs, pose.crouch, look.limping)
        return [(legs, (0, 0)), *((part, (x, y + pose.crouch)) for part, (x, y) in layers)]

    def _arms(self, look: Look, pose: Pose) -> tuple[list[Placed], list[Placed]]:
        """The arms that pass behind the eyes, and those that reach across the face."""
        gear = GEAR[look.role]
        right = "snapped bit" if look.broken and gear.right == "bit" else gear.right
        arms = (-1, gear.left, pose.left, pose.left_reach), (1, right, pose.right, pose.right_reach)
        layers: tuple[list[Placed], list[Placed]] = [], []
        for side, tool, angle, reach in arms:
            straight = self._part(_ARM, body.draw_arm, look.shell, tool, reach, pose.pinch)
            self.work += 0 if (straight, side, angle) in _parts else ARM_WORK
            arm = _parts.get((straight, side, angle), partial(_raised, straight, side, angle))
            layers[angle % 360 >= ACROSS].append((arm, (side * body.SHOULDER[0], body.SHOULDER[1])))
        return layers

    def _part(self, bounds: Bounds, draw: Callable[..., None], *details: Hashable) -> Sprite:
        return self._painted((draw, details), bounds, self._part_scale, lambda c: draw(c, *details))

    def _painted(
        self, key: Hashable, bounds: Bounds, scale: float, draw: Callable[[Canvas], None]
    ) -> Sprite:
        def make() -> Sprite:
            self.work += PART_WORK
            canvas = Canvas(*bounds, scale, supersample=2)
            draw(canvas)
            return canvas.sprite().trimmed()

        return _parts.get((key, scale), make)

    def _assemble(self, layers: list[Placed]) -> Sprite:
        scale = self._part_scale
        rects = [part.rect((x * scale, y * scale)) for part, (x, y) in layers]
        whole = rects[0].unionall(rects).inflate(4, 4)
        sheet = pygame.Surface(whole.size, pygame.SRCALPHA)
        corners = ((rect.x - whole.x, rect.y - whole.y) for rect in rects)
        surfaces = (part.surface for part, _ in layers)
        sheet.fblits(zip(surfaces, corners, strict=True), pygame.BLEND_PREMULTIPLIED)
        return Sprite(sheet, (-whole.x, -whole.y))

    def _tilted(self, sheet: pygame.Surface, feet: Point, tilt: float) -> Sprite:
        rise = body.CENTRE[1] * self._part_scale
        # Shrinking smooths a rough turn, which is four times as quick as a smooth one.
        rough = self._part_scale > 1.4 * self.scale
        sheet, (x, y) = Sprite(sheet, (feet[0], feet[1] + rise)).turned(tilt, rough=rough)
        return Sprite(sheet, (x, y - rise))


def _draw_shadow(canvas: Canvas) -> None:
    with canvas.translucent(SHADOW_OPACITY):
        canvas.ellipse((2, -2), 46, 9, INK)


def _raised(arm: Sprite, side: int, angle: float) -> Sprite:
    turned = arm.turned(-angle).trimmed()
    return turned if side > 0 else turned.mirrored()
