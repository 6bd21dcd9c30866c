"""One crab on screen: the loop it is in, the reaction playing over it, and where it is shown."""

from typing import Final, NamedTuple

from crab_env.kit.ui.paint import Point
from crab_env.render.crabs.body import STRIDE_STEPS
from crab_env.render.crabs.habits import face_of, held_by
from crab_env.render.crabs.pose import Pose
from crab_env.render.crabs.repertoire import STRIDE_SECONDS, Move
from crab_env.render.crabs.triggers import SMALL
from crab_env.sim.crew.crab import Activity, Crab, Task

BLINK_EVERY: Final = 3.7  # seconds
BLINK: Final = 0.12
REST: Final = 2.5  # seconds between one reaction and the next small one
GLIMPSE: Final = 0.9  # seconds of a small reaction before work takes over again


class Reaction(NamedTuple):
    move: Move
    began: float
    ends: float
    urgency: int = SMALL
    on_the_right: bool = False  # the partner's part in a move for two, or else the move mirrored
    idle: bool = False  # a pastime, dropped as soon as there is something to do

    def pose(self, now: float) -> Pose:
        seconds = now - self.began
        return self.move.partner_pose(seconds) if self.on_the_right else self.move.pose(seconds)


class Actor:
    def __init__(self, crab: Crab, phase: float) -> None:
        self.crab = crab
        self.phase = phase  # seconds added to its loops, so that a crew does not move as one
        self.wading = False
        self.reaction: Reaction | None = None
        self.next_up = ""  # a trigger for when the reaction ends
        self.dance: Reaction | None = None
        self.states: set[str] | None = None
        self.rested_at = 0.0  # when it is next ready for a small reaction
        self.thinks_at = 0.0
        self.shift: Point = (0.0, 0.0)  # from its true place, to be seen beside its neighbours
        self.lingers_at: Point | None = None

    @property
    def place(self) -> Point:
        return self.crab.x + self.shift[0], min(1.0, self.crab.depth + self.shift[1])

    @property
    def walking(self) -> bool:
        return self.crab.activity is Activity.WALKING and self.lingers_at is None

    def is_free_for(self, urgency: int, now: float) -> bool:
        if self.reaction:
            return urgency > self.reaction.urgency
        return urgency > SMALL or (now >= self.rested_at and not self.dance)

    def react(self, reaction: Reaction) -> None:
        self.reaction, self.next_up, self.lingers_at = reaction, "", None

    def end_reaction_if_due(self, now: float) -> None:
        reaction, crab = self.reaction, self.crab
        if reaction is None:
            return
        at_work = crab.activity is Activity.WORKING and now > reaction.began + GLIMPSE
        called_away = crab.active if reaction.idle else at_work and reaction.urgency == SMALL
        if now >= reaction.ends or called_away or crab.airborne:
            self.reaction, self.lingers_at = None, None
            self.rested_at = now + (REST / 4 if reaction.idle else REST)

    def pose(self, now: float, loop: Move) -> Pose:
        playing = self.reaction or self.dance
        if playing is None:
            return self._everyday_pose(loop, now + self.phase)
        pose = playing.pose(now)
        if self.walking and not pose.hop:
            step = int(now / STRIDE_SECONDS * STRIDE_STEPS) % STRIDE_STEPS
            pose = pose._replace(legs=f"step{step}")
        held = held_by(self.crab)
        return pose._replace(prop=held) if held else pose

    def _everyday_pose(self, loop: Move, clock: float) -> Pose:
        crab = self.crab
        pose = loop.pose(clock)
        eyes, mouth = face_of(crab)
        if pose.eyes != "open":
            eyes = pose.eyes
        elif clock % BLINK_EVERY < BLINK:
            eyes = "shut"
        mouth = mouth if pose.mouth == "smile" else pose.mouth
        pose = pose._replace(eyes=eyes, mouth=mouth, prop=pose.prop or held_by(crab))
        if not self._faces_left(loop):
            return pose
        # What is held stays in the right claw, so a carrier only looks the other way.
        carrying = pose.prop and loop.family == "getting_about"
        return pose._replace(gaze=-pose.gaze, tilt=-pose.tilt) if carrying else pose.mirrored()

    def _faces_left(self, loop: Move) -> bool:
        crab = self.crab
        if crab.task is Task.FITTING and crab.client:
            return crab.client.x < crab.x
        return crab.facing < 0 and loop.family != "working"
