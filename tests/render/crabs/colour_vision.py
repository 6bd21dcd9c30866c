"""How far apart the role colours are to someone with a colour-vision deficiency.

The simulation is Machado, Oliveira and Fernandes's (2009) at full severity, applied to linear
sRGB. Differences are distances in CIELAB under D65.
"""

from collections.abc import Mapping
from itertools import combinations
from typing import Final

import numpy as np
from numpy.typing import NDArray

from crab_env.kit.ui.colours import Colour
from crab_env.render.palette import Shell

READS_AT_A_GLANCE: Final = 20.0  # the least difference that does, at a crab's size

VISIONS: Final = {
    "typical": ((1.0, 0.0, 0.0), (0.0, 1.0, 0.0), (0.0, 0.0, 1.0)),
    "protanopia": (
        (0.152286, 1.052583, -0.204868),
        (0.114503, 0.786281, 0.099216),
        (-0.003882, -0.048116, 1.051998),
    ),
    "deuteranopia": (
        (0.367322, 0.860646, -0.227968),
        (0.280085, 0.672501, 0.047413),
        (-0.011820, 0.042940, 0.968881),
    ),
    "tritanopia": (
        (1.255528, -0.076749, -0.178779),
        (-0.078411, 0.930809, 0.147602),
        (0.004733, 0.691367, 0.303900),
    ),
}
_TO_XYZ: Final = np.array(
    [[0.4124, 0.3576, 0.1805], [0.2126, 0.7152, 0.0722], [0.0193, 0.1192, 0.9505]]
)


def seen_as(colour: Colour, vision: str) -> NDArray[np.float64]:
    """The colour's L*, a* and b* as that vision sees it."""
    encoded = np.array(colour) / 255
    linear = np.where(encoded > 0.04045, ((encoded + 0.055) / 1.055) ** 2.4, encoded / 12.92)
    seen = np.clip(np.array(VISIONS[vision]) @ linear, 0, 1)
    relative = _TO_XYZ @ seen / _TO_XYZ.sum(axis=1)
    x, y, z = np.where(relative > 0.008856, np.cbrt(relative), 7.787 * relative + 16 / 116)
    return np.array([116 * y - 16, 500 * (x - y), 200 * (y - z)])


def close_pairs(shells: Mapping[str, Shell], vision: str) -> dict[tuple[str, str], float]:
    """The pairs of roles too alike to tell at a glance, with their differences."""
    seen = {role: seen_as(shell.body, vision) for role, shell in shells.items()}
    gaps = {(a, b): float(np.linalg.norm(seen[a] - seen[b])) for a, b in combinations(seen, 2)}
    return {pair: gap for pair, gap in gaps.items() if gap < READS_AT_A_GLANCE}
