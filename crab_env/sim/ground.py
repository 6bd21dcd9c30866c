"""The sea floor: distances, dunes and fixed landmarks.

A place is (x, depth). x runs from 0 to 1,000, and depth from 0 at the back to 1 at the front.
"""

from typing import Final

from crab_env.sim.parts import Entry

TRACK: Final = 1000.0
DEPTH_SCALE: Final = 300.0  # units of x that the whole depth is worth
FIELD_LEFT: Final = 20.0
FIELD_RIGHT: Final = 540.0
KELP_EDGE: Final = 130.0  # the forest lies to the left of this
LIP_REACH: Final = 0.035  # in depth, either side of 1/3 and 2/3

ENGINE_X: Final = 852.0
SECOND_RIM_X: Final = 846.0
RIM_X: Final = 874.0
LAVA_X: Final = 888.0
VENT_ENTRANCE: Final = [880.0, 0.80]
VENT_X: Final = 918.0
LAMP_X: Final = 548.0
LAMP_DEPTH: Final = 0.74


class Dune(Entry):
    def __init__(
        self, name: str, spots: tuple[float, float], richness: float, size: int, pearl: int
    ) -> None:
        super().__init__("dune", name, f"{name.title()} dune")
        self.back, self.front = spots  # the depths between which deposits lie
        self.middle = (self.back + self.front) / 2.0
        self.richness = richness  # added to a flag's
        self.size = size  # added to a flag's
        self.pearl = pearl  # credits


FRONT_DUNE: Final = Dune("front", (0.70, 0.97), richness=0.0, size=0, pearl=60)
MIDDLE_DUNE: Final = Dune("middle", (0.38, 0.62), richness=0.08, size=1, pearl=90)
BACK_DUNE: Final = Dune("back", (0.06, 0.30), richness=0.15, size=2, pearl=130)
DUNES: Final = [FRONT_DUNE, MIDDLE_DUNE, BACK_DUNE]


def dune_at(depth: float) -> Dune:
    return FRONT_DUNE if depth >= 0.66 else MIDDLE_DUNE if depth >= 0.34 else BACK_DUNE


def on_lip(depth: float) -> bool:
    return abs(depth - 2 / 3) < LIP_REACH or abs(depth - 1 / 3) < LIP_REACH


def to_next_lip_edge(depth: float, forward: bool) -> float:
    """How far in depth a crab can go before it steps onto a lip, or off one."""
    ahead = depth if forward else 1.0 - depth  # the lips lie alike from either end
    lip = 1 / 3 if ahead < 1 / 3 + LIP_REACH else 2 / 3 if ahead < 2 / 3 + LIP_REACH else 2.0
    return lip - LIP_REACH - ahead if ahead < lip - LIP_REACH else lip + LIP_REACH - ahead


def distance(x: float, depth: float, other_x: float, other_depth: float) -> float:
    return abs(x - other_x) + DEPTH_SCALE * abs(depth - other_depth)
