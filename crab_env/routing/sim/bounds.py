"""What the search can rule out without running it."""

from __future__ import annotations

from mypy_extensions import i64

from crab_env.routing.sim.pieces import GOLDEN, MOLTING, SPARKLING, Crab
from crab_env.routing.sim.state import BANK_ALL, BANK_GOLDEN, BANK_SOME, State
from crab_env.routing.sim.terrain import (
    TURNS_LEFT,
    TURNS_RIGHT,
    step_x,
    step_y,
    wall_turn,
    wrapped,
)
from crab_env.routing.sim.walking import tile_of


def _has_gulls(state: State) -> bool:
    return bool(state.gulls) or state.gull_period > 0 or _has_tides(state)


def _has_tides(state: State) -> bool:
    sparkles = bool(state.terrain.spawners) or any(c.kind == SPARKLING for c in state.crabs)
    return state.tides_on and sparkles


def twin_headings(state: State) -> list[int]:
    """By tile, a bit for each heading that faces a wall and turns everyone as another does."""
    gulls = _has_gulls(state)
    twins: list[int] = []
    for crab_ways, gull_ways in zip(state.terrain.crab_ways, state.terrain.gull_ways, strict=True):
        seen: list[list[int]] = []
        bits: i64 = 0
        for _, heading in sorted([(~crab_ways >> each & 1, each) for each in range(4)]):
            ways = [crab_ways, gull_ways] if gulls else [crab_ways]
            turns = [int(wall_turn(each, heading, hand)) for each in ways for hand in range(2)]
            if turns in seen:
                bits |= 1 << heading
            seen.append(turns)
        twins.append(bits)
    return twins


def is_hopeless(state: State) -> bool:
    """Whether the crabs that the goal needs are missing, or walled off from every castle."""
    if state.terrain.spawners or _has_tides(state) or (state.raids_on and _has_gulls(state)):
        return False
    connected = _connected_to_castles(state)
    free: list[Crab] = [crab for crab in state.crabs if tile_of(state, crab) in connected]
    if state.goal == BANK_ALL:
        return len(free) < len(state.crabs)
    if state.goal == BANK_SOME:
        return len(free) < state.goal_crabs
    return state.goal == BANK_GOLDEN and not any(crab.kind == GOLDEN for crab in free)


def _connected_to_castles(state: State) -> set[int]:
    frontier = state.terrain.castles.copy()
    connected = set(frontier)
    while frontier:
        tile: i64 = frontier.pop()
        for heading in range(i64(4)):
            x = wrapped(tile % state.width + step_x(heading), state.width)
            y = wrapped(tile // state.width + step_y(heading), state.height)
            beyond: int = y * state.width + x
            if state.terrain.crab_ways[tile] >> heading & 1 and beyond not in connected:
                connected.add(beyond)
                frontier.append(beyond)
    return connected


def walk_apart(state: State) -> bool:
    """Whether every crab must be banked, and nothing but the posts on its own way can change it."""
    return not (
        state.goal != BANK_ALL
        or state.terrain.spawners
        or _has_gulls(state)
        or TURNS_RIGHT in state.tiles
        or TURNS_LEFT in state.tiles
        or any(crab.kind == MOLTING for crab in state.crabs)
    )


class Needs:
    """For each crab that a run left loose, the posts that would turn it. It needs one of them."""

    def __init__(self, stranded: list[set[int]]) -> None:
        self._stranded = sorted(stranded, key=len)

    def exceed(self, spare: i64, post: int) -> bool:
        """Whether, with this post added, over `spare` crabs each need a further one to itself."""
        apart: list[set[int]] = []
        for helps in self._stranded:
            if post not in helps and all(helps.isdisjoint(other) for other in apart):
                apart.append(helps)
                if len(apart) > spare:
                    return True
        return False
