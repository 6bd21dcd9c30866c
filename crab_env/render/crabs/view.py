"""Draws the crew on the field, within a fixed amount of pose work a frame."""

import random
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Final

import pygame

from crab_env.kit.ui import text
from crab_env.kit.ui.artwork import Artwork
from crab_env.kit.ui.colours import ACCENT, INK, PAPER, WHITE
from crab_env.kit.ui.paint import Canvas, Point, Sprite, oval
from crab_env.render.camera import Camera
from crab_env.render.crabs.actor import Actor
from crab_env.render.crabs.confetti import Confetti
from crab_env.render.crabs.habits import look_of
from crab_env.render.crabs.look import CrabStyle
from crab_env.render.crabs.names import name_of
from crab_env.render.crabs.pets import Pool
from crab_env.render.crabs.pose import Pose
from crab_env.render.crabs.rig import FIELD_UNITS, Rig
from crab_env.render.crabs.spacing import Spacing
from crab_env.render.crabs.troubles import troubles_of
from crab_env.render.crabs.troupe import Troupe
from crab_env.render.talk import Talk
from crab_env.sim import Game
from crab_env.sim.crew.crab import Crab, Ride
from crab_env.sim.events import Event, Happening

RIDER_HEIGHT: Final = 20.0  # field units from the sand to the back of the turtle or the manta
VENT_TOP: Final = 0.9  # of the way to the surface
AIRBORNE: Final = 2.0  # in the drawing order, where the sand runs from 0 to 1
HAIR: Final = 0.0001  # a step in that order
SHADOW_BEHIND: Final = 0.02
SIZES: Final = 20  # steps from nothing to a crab at the front edge
BODY: Final = (-48, -96, 96, 100)  # rig units around the feet, for a click
SHOULDER: Final = (42, -76)  # rig units from the feet
POSES: Final = 9  # a frame, at most
POSE_WORK: Final = 4.0  # a frame, at most, in `Rig.work`
HURRIED_POSES: Final = 1
LONG_FRAME: Final = 0.1  # seconds; after one, every crab is posed anew whatever the cost
ACHIEVEMENT_CONFETTI: Final = 0.8  # seconds

Layer = tuple[float, pygame.Surface, tuple[int, int]]  # order, premultiplied picture, corner


@dataclass
class Shown:
    """A crab as it was last posed, and where it was last drawn."""

    pose: Pose
    picture: Sprite
    shadow: Sprite
    scale: float  # pixels a rig unit
    badge: Artwork | None
    feet: Point = (0.0, 0.0)

    @property
    def rect(self) -> pygame.Rect:
        left, top, width, height = (length * self.scale for length in BODY)
        return pygame.Rect(self.feet[0] + left, self.feet[1] + top, width, height)


class CrewView:
    def __init__(self, seed: int = 0) -> None:
        self.style = CrabStyle()
        self.selected: Crab | None = None
        self.hovered: Crab | None = None
        rng = random.Random(seed)
        self.troupe = Troupe(rng)
        self.confetti = Confetti(rng)
        self._spacing = Spacing()
        self._greeted: Crab | None = None
        self._shown: dict[int, Shown] = {}
        self._posed_for = 0.0, self.style
        self._drawn_at = 0.0

    @property
    def talk(self) -> Talk:
        return self.troupe.talk

    def update(
        self,
        game: Game,
        events: Sequence[Event],
        dt: float,
        whale_x: float | None = None,
        pool: tuple[float, float, float, float] | None = None,
    ) -> None:
        """Let `dt` real seconds pass. `pool` is the tide pool's x, depth, radius and water."""
        troupe = self.troupe
        troupe.update(game, events, dt, whale_x, Pool(*pool) if pool else None)
        self._spacing.update(game, troupe.actors, dt)
        picked = self.selected
        if picked and picked is not self._greeted and picked.id in troupe.actors:
            troupe.cue(troupe.actors[picked.id], "selected")
        self._greeted = self.selected
        if troupe.raving:
            self.confetti.throw(dt)
        elif any(event.kind is Happening.ACHIEVEMENT for event in events):
            self.confetti.throw(ACHIEVEMENT_CONFETTI)
        self.confetti.update(dt)

    def sprites(self, camera: Camera, hurried: bool = False) -> list[Layer]:
        """The crabs and pets in view, with their shadows, for the field to sort by depth.

        In a `hurried` frame, nearly all new poses wait.
        """
        self._spacing.camera = camera
        rig = Rig(round(camera.unit * FIELD_UNITS, 2))
        self._pose_some(rig, camera, HURRIED_POSES if hurried else POSES)
        layers: list[Layer] = []
        for number, shown in self._shown.items():
            layers += self._crab_layers(self.troupe.actors[number], shown, rig, camera)
        for pet in self.troupe.pets.all:
            at = camera.point(pet.x, pet.depth)
            pictures = pet.sprites(rig, _size_at(pet.depth, camera))
            layers += [_layer(pet.depth + n * HAIR, each, at) for n, each in enumerate(pictures)]
        return layers

    def draw_overlay(
        self, surface: pygame.Surface, camera: Camera, tags: Sequence[pygame.Rect] = ()
    ) -> None:
        """What the night does not dim: confetti, badges, names, and talk that covers no tag."""
        if not self.style.reduced_motion:
            self.confetti.draw(surface, camera)
        badges = self._draw_badges(surface, camera)
        for crab in (self.selected, self.hovered):
            if crab and (shown := self._shown.get(crab.id)):
                _draw_name(surface, name_of(crab), shown.rect.midbottom, camera)
        self.talk.words, self.talk.still = self.style.words, self.style.reduced_motion
        heads = {n: self._shown[n].rect.midtop for n in self.talk.bubbles if n in self._shown}
        self.talk.draw(surface, heads, camera, [*tags, *badges])

    def _draw_badges(self, surface: pygame.Surface, camera: Camera) -> list[pygame.Rect]:
        """Over each crab's shoulder, its gravest trouble."""
        badges = []
        for shown in self._shown.values():
            if shown.badge is not None:
                sprite, (x, y) = _painted(shown.badge, 0.85 * camera.unit), shown.feet
                at = x + SHOULDER[0] * shown.scale, y + SHOULDER[1] * shown.scale
                badges.append((sprite.surface, sprite.rect(at)))
        surface.fblits(badges, pygame.BLEND_PREMULTIPLIED)
        return [rect for _picture, rect in badges]

    def crab_at(self, pixel: Point, camera: Camera) -> Crab | None:
        """The crab drawn under a pixel: of several, the one whose middle is nearest."""
        under = {n: s.rect for n, s in self._shown.items() if s.rect.collidepoint(pixel)}
        under = {number: rect for number, rect in under.items() if number in self.troupe.actors}
        if not under or not camera.viewport.collidepoint(pixel):
            return None
        nearest = min(under, key=lambda n: pygame.Vector2(under[n].center).distance_to(pixel))
        return self.troupe.actors[nearest].crab

    def rect_of(self, crab: Crab) -> pygame.Rect | None:
        """Where it was last drawn, if it was in view."""
        return self._shown[crab.id].rect if crab.id in self._shown else None

    def _pose_some(self, rig: Rig, camera: Camera, most: int) -> None:
        """Give new poses to the crabs that have waited longest, until the frame's work is done."""
        actors, now = self.troupe.actors, self.troupe.now
        in_view = {n for n, a in actors.items() if camera.sees(a.crab.x + a.shift[0], margin=24)}
        before = self._shown if self._posed_for == (rig.scale, self.style) else {}
        self._posed_for = rig.scale, self.style
        self._shown = {n: shown for n, shown in before.items() if n in in_view}
        can_wait, self._drawn_at = now - self._drawn_at < LONG_FRAME, now
        queue = [*sorted(in_view - self._shown.keys()), *self._shown]
        for number in queue:
            last = self._shown.get(number)
            if last is not None and camera.hidden.contains(last.rect):
                continue
            if last is not None and can_wait and (most <= 0 or rig.work >= POSE_WORK):
                break
            most -= 1
            self._shown.pop(number, None)  # to the back of the queue
            self._shown[number] = self._posed(actors[number], rig, camera)

    def _posed(self, actor: Actor, rig: Rig, camera: Camera) -> Shown:
        pose, size = self.troupe.pose_of(actor), _size_at(actor.place[1], camera)
        pose = pose.calmed() if self.style.reduced_motion else pose
        picture = rig.crab(look_of(actor.crab, self.style), pose, size)
        troubles = [] if actor.crab.asleep else troubles_of(actor.crab)
        badge = troubles[0].badge if troubles else None
        return Shown(pose, picture, rig.shadow(size), rig.scale * size, badge)

    def _crab_layers(self, actor: Actor, shown: Shown, rig: Rig, camera: Camera) -> list[Layer]:
        crab, pose, (x, depth) = actor.crab, shown.pose, actor.place
        shown.feet = sand = camera.screen_x(x) + pose.x * shown.scale, camera.screen_y(depth)
        order = depth
        if crab.ride in (Ride.TURTLE, Ride.MANTA):
            shown.feet, order = camera.point(x, depth, RIDER_HEIGHT), AIRBORNE + depth
        elif crab.height:
            shown.feet, order = camera.afloat(x, depth, crab.height * VENT_TOP), AIRBORNE + depth
        order += crab.id % 100 * HAIR / 100  # so that two in a row never swap places
        at = shown.feet[0], shown.feet[1] - pose.hop * shown.scale
        layers = [
            _layer(depth - SHADOW_BEHIND, shown.shadow, sand),
            _layer(order, shown.picture, at),
        ]
        if crab is self.selected or crab is self.hovered:
            layers.append(_layer(order - HAIR, _ring(shown.scale), shown.feet))
        if pose.effect:
            effect = rig.effect(pose.effect, self.troupe.now + actor.phase)
            layers.append(_layer(order + HAIR, effect, at))
        return layers


_painted = lru_cache(maxsize=32)(Artwork.painted)


def _size_at(depth: float, camera: Camera) -> float:
    return round(camera.scale(depth) / camera.unit * SIZES) / SIZES


def _layer(order: float, sprite: Sprite, at: Point) -> Layer:
    return order, sprite.surface, (round(at[0] - sprite.anchor[0]), round(at[1] - sprite.anchor[1]))


def _draw_name(surface: pygame.Surface, name: str, at: Point, camera: Camera) -> None:
    size = max(11, round(5.5 * camera.unit))
    label = text.render(name, size, PAPER, text.Weight.BOLD)
    box = label.get_rect(midtop=(at[0], at[1] + size / 2)).inflate(size, 2).clamp(camera.viewport)
    pygame.draw.rect(surface, INK, box, border_radius=size // 2)
    surface.blit(label, label.get_rect(center=box.center))


@lru_cache(maxsize=16)
def _ring(scale: float) -> Sprite:
    canvas = Canvas(-68, -24, 68, 20, scale)
    canvas.line(oval((0, -2), 60, 15), WHITE, 4, ACCENT, 2)
    return canvas.sprite()
