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
    left: float = 40.0  # an arm points out at 0, up at 90 and across the chest at 180
    right: float = 40.0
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

    def calmed(self) -> "Pose":
        """For reduced motion: the face, claws and legs, with the body at rest."""
        return self._replace(x=0.0, hop=0.0, tilt=0.0, spin=0.0, squash=0.0)

    def distance(self, other: "Pose") -> float:
        """How unlike two poses look: about 1 for each plain difference, such as another mouth."""
        total = 0.0
        for name, mine, theirs in zip(self._fields, self, other, strict=True):
            if isinstance(mine, int | float) and isinstance(theirs, int | float):
                total += min(2.0, abs(change(name, mine, theirs)) / _PLAIN_DIFFERENCE[name])
            else:
                total += mine != theirs
        return total


def change(field: str, start: float, end: float) -> float:
    """How far a field moves between two poses. Angles go the short way round."""
    return (end - start + 180) % 360 - 180 if field in _ANGLES else end - start


_ANGLES = frozenset({"tilt", "spin", "left", "right"})
_PLAIN_DIFFERENCE = {
    **dict.fromkeys(("x", "hop", "tilt", "crouch"), 10.0),
    **dict.fromkeys(("left", "right"), 40.0),
    **dict.fromkeys(("left_reach", "right_reach", "pinch", "gaze", "peer", "stalks"), 1.0),
    "spin": 180.0,
    "squash": 0.15,
}
_OTHER_SIDE = {
    f"{stance}_{side}": f"{stance}_{other}"
    for stance in ("kick", "tap", "lift")
    for side, other in (("left", "right"), ("right", "left"))
}
