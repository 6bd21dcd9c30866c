"""A pose: everything about a crab that an animation can move.

Lengths are rig units, about a hundred from claw to claw, with the feet at (0, 0) and y pointing
down. Angles are degrees. Left and right are the viewer's.
"""

from typing import NamedTuple


class Pose(NamedTuple):
    x: float = 0.0  # a step to the right
    hop: float = 0.0  # height off the sand
    tilt: float = 0.0  # clockwise lean of the whole body
    spin: float = 0.0  # turn on the spot; at 180 it shows its back
    squash: float = 0.0  # 0.1 is a tenth shorter and wider; below 0 it stretches
    crouch: float = 0.0  # how far the shell sinks toward the feet
    left: float = 35.0  # an arm points out at 0, up at 90 and across the chest at 180
    right: float = 35.0
    left_reach: float = 1.0  # an arm's length, against its length at rest
    right_reach: float = 1.0
    pinch: float = 0.5  # claws shut at 0, wide open at 1
    gaze: float = 0.0  # eyes left at -1, right at 1
    peer: float = 0.0  # eyes down at -1, up at 1
    stalks: float = 0.0  # eye stalks drawn in at -1, craned at 1
    eyes: str = "open"
    mouth: str = "smile"
    legs: str = "stand"
    prop: str = ""  # what the right claw holds
    effect: str = ""  # what floats about the crab

    def mirrored(self) -> "Pose":
        """The same pose toward the other side. Gear and props stay in the claw that has them."""
        return self._replace(
            x=-self.x,
            tilt=-self.tilt,
            left=self.right,
            right=self.left,
            left_reach=self.right_reach,
            right_reach=self.left_reach,
            gaze=-self.gaze,
            legs=_OTHER_SIDE.get(self.legs, self.legs),
        )


_OTHER_SIDE = {
    f"{stance}_{side}": f"{stance}_{other}"
    for stance in ("kick", "tap", "lift")
    for side, other in (("left", "right"), ("right", "left"))
}
