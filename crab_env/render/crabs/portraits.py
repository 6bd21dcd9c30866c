"""Small pictures for the panels, each anchored at its centre and `size` pixels across."""

from functools import lru_cache
from typing import Final

from crab_env.kit.ui.paint import Canvas, Sprite
from crab_env.render.crabs.habits import face_of, look_of
from crab_env.render.crabs.look import FULL_GAUGE, CrabStyle, Look
from crab_env.render.crabs.marks import draw_mark
from crab_env.render.crabs.pose import Pose
from crab_env.render.crabs.rig import Rig
from crab_env.sim.crew.crab import Crab

SPAN: Final = 128.0  # rig units across a portrait
MIDDLE: Final = 48.0  # rig units above the feet
# How the claws and stalks go with a mouth.
_BEARINGS: Final = {
    "smile": Pose(left=55, right=55),
    "grin": Pose(left=55, right=70, right_reach=1.5, stalks=0.5),
    "laugh": Pose(left=70, right=70, left_reach=1.5, right_reach=1.5, tilt=6),
    "frown": Pose(left=-60, right=-60, left_reach=0.75, right_reach=0.75, pinch=0),
    "oh": Pose(left=-50, right=-50, stalks=-1, crouch=8, legs="splay"),
}
_DROOPING: Final = Pose(left=-50, right=-50, stalks=-0.5, crouch=4)


def portrait(crab: Crab, size: int, style: CrabStyle, cheering: bool = False) -> Sprite:
    """A crab in the mood of the moment, or else with its troubles forgotten."""
    if cheering:
        look = Look.of_role(crab.role.name, style)._replace(stars=crab.stars)
        return _portrait(look, "happy", "laugh", size)
    # Loads and charges change by the second, and would keep a whole table being redrawn.
    look = look_of(crab, style)._replace(nodules=0, fine_nodules=0, cells=4)
    return _portrait(look._replace(gauge=1 if crab.flat else FULL_GAUGE), *face_of(crab), size)


def role_portrait(role: str, size: int, style: CrabStyle) -> Sprite:
    return _portrait(Look.of_role(role, style), "open", "smile", size)


@lru_cache(maxsize=64)
def role_dot(role: str, size: int, style: CrabStyle) -> Sprite:
    """A dot of the role's colour, with its shell mark."""
    shell = style.shell(role)
    canvas = Canvas(-13, -13, 13, 13, size / 26)
    canvas.circle((0, 0), 11.5, shell.body, shell.outline, 1.2)
    with canvas.placed(scale=(0.9, 0.9)):
        draw_mark(canvas, role, shell, style.marks)
    return canvas.sprite()


@lru_cache(maxsize=256)
def _portrait(look: Look, eyes: str, mouth: str, size: int) -> Sprite:
    pose, scale = _BEARINGS.get(mouth, _DROOPING)._replace(eyes=eyes, mouth=mouth), size / SPAN
    picture, (x, y) = Rig(scale).crab(look, pose)
    return Sprite(picture, (x, y - MIDDLE * scale))
