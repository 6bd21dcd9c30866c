"""The tide events, one of which each banked sparkling crab spins."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from crab_env.routing.sim import signposts
from crab_env.routing.sim.crabs import bank, pace_crab
from crab_env.routing.sim.gulls import add_gull, pace_gull
from crab_env.routing.sim.state import CRAB_MANIA, FAST, GULL_MANIA, SLOW, State
from crab_env.routing.sim.terrain import CASTLE, toward

TIDES: Final = [
    "crab_mania",
    "gull_mania",
    "monopoly",
    "gull_attack",
    "speed_up",
    "slow_down",
    "fresh_sand",
    "castle_swap",
]
IN_SURGE: Final = [0, 0, 2, 4, 4, 5, 6, 7]  # what each becomes: the surge has gulls enough
TIDE_TICKS: Final = 300  # of a mania or a tempo


def spin(state: State, banker: i64) -> None:
    number = state.luck.roll(len(TIDES))
    if state.in_surge():
        number = IN_SURGE[number]
    state.tides += 1
    state.tell("tide", -1, -1, banker, -1, number)
    tide = TIDES[number]
    if tide == "crab_mania":
        for gull in state.gulls:
            state.tell_of("scared", gull, -1, -1)
        state.gulls.clear()
        state.mania = CRAB_MANIA
        state.mania_ticks = TIDE_TICKS
    elif tide == "gull_mania":
        state.mania = GULL_MANIA
        state.mania_ticks = TIDE_TICKS
    elif tide == "monopoly":
        for _ in range(len(state.crabs) // 2):
            bank(state, state.crabs.pop(0), banker, "monopolised")
    elif tide == "gull_attack":
        _attack(state, banker)
    elif tide == "speed_up":
        set_tempo(state, FAST, TIDE_TICKS)
    elif tide == "slow_down":
        set_tempo(state, SLOW, TIDE_TICKS)
    elif tide == "fresh_sand":
        while state.posts:
            signposts.take_down(state, 0, "swept")
        state.crossings = None  # no post of a puzzle's can matter after this
    else:
        _swap_castles(state)


def set_tempo(state: State, tempo: i64, ticks: i64) -> None:
    state.tempo = tempo
    state.tempo_ticks = ticks
    set_paces(state)


def set_paces(state: State) -> None:
    for crab in state.crabs:
        pace_crab(state, crab)
    for gull in state.gulls:
        pace_gull(state, gull)


def _attack(state: State, banker: i64) -> None:
    for tile in state.terrain.castles:
        if state.tiles[tile] == CASTLE + banker:
            continue
        x = tile % state.width
        y = tile // state.width
        for dx, dy in state.terrain.ring(x, y)[:1]:
            if dx == 0 or dy == 0:
                add_gull(state, x + dx, y + dy, toward(-dx, -dy))


def _swap_castles(state: State) -> None:
    castles = state.terrain.castles
    owners = list(dict.fromkeys([state.tiles[tile] for tile in castles]))
    for tile in castles:
        state.tiles[tile] = owners[(owners.index(state.tiles[tile]) + 1) % len(owners)]
