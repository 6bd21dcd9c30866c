"""The crabs as they are seen.

`rig` builds a crab from a `look` and a `pose`. `repertoire` holds the animations and `triggers`
what chooses them. `troupe` follows a game and gives each `actor` its cues, and `view` draws them.
"""

from crab_env.render.crabs.look import CrabStyle, Marks, role_colour
from crab_env.render.crabs.portraits import portrait, role_dot, role_portrait
from crab_env.render.crabs.view import RIDER_HEIGHT, CrewView

__all__ = [
    "RIDER_HEIGHT",
    "CrabStyle",
    "CrewView",
    "Marks",
    "portrait",
    "role_colour",
    "role_dot",
    "role_portrait",
]
