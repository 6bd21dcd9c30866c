"""The drawn icon of each thing that the panels name."""

from typing import Final

from crab_env.render import inks
from crab_env.render.field.art import (
    buildings,
    ground,
    icons,
    landmarks,
    metal,
    ornaments,
    plants,
    works,
)

#: By the name of an upgrade or a technology.
PURCHASES: Final = {
    "den": buildings.den(1),
    "dunes": icons.island(True),
    "bits": icons.drill_bit(),
    "scanner": icons.scanner(),
    "engine": works.engine(0, 0),
    "riser": buildings.collector(1),
    "yard": icons.ore_pile(),
    "lamp": works.lamp(1),
    "kelp": icons.kelp(),
    "conveyor": icons.conveyor(),
    "pad": works.pad(1),
    "rim": works.second_rim(),
    "annex": buildings.crushing_yard(0),
    "sonar": icons.sonar(),
    "metallurgy": icons.crucible(),
    "hydraulics": icons.piston(),
    "power": icons.battery(),
    "engineering": icons.gears(),
}
BUILDINGS: Final = {
    "den": buildings.den(0),
    "workshop": buildings.workshop(),
    "ore_pile": icons.ore_pile(),
    "crushing_yard": buildings.crushing_yard(0),
    "bar_stack": icons.bar_stack(),
    "stockpile": metal.stockpile(),
    "collector": buildings.collector(0),
    "annex_pile": icons.ore_pile(),
    "annex_yard": buildings.crushing_yard(0),
    "post": works.post(True, False),
}
GOODS: Final = {
    "bits": icons.drill_bit(),
    "legs": ground.dropped_leg(inks.STEEL, inks.DARK_STEEL),
    "map": icons.chart(),
    "cells": icons.battery(),
    "gear": icons.gears(),
    "shell": plants.scallop(inks.PINK),
    "pet": plants.sea_star(inks.CORAL),
    "cake": ornaments.ORNAMENTS["cake_stand"],
}
VISITORS: Final = {
    "trader": landmarks.trade_route(),
    "eel": landmarks.eel_nest(),
    "octopus": landmarks.octopus_colony(),
}
DECORATIONS: Final = ornaments.ORNAMENTS["sand_castle"]
TREASURE: Final = ground.chest()
TROPHY: Final = ornaments.ORNAMENTS["trophy"]
