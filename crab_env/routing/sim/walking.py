"""What crabs and walking gulls have in common."""

from __future__ import annotations

from mypy_extensions import i64

from crab_env.routing.sim.pieces import TILE, Creature
from crab_env.routing.sim.state import FAST, SLOW, State
from crab_env.routing.sim.terrain import POOL, TURNS_LEFT, TURNS_RIGHT, wall_turn, wrapped


def tile_of(state: State, creature: Creature) -> i64:
    return creature.y * state.width + creature.x


def at_tempo(state: State, speed: i64) -> i64:
    if state.tempo == FAST:
        return speed * 2
    return speed >> 1 if state.tempo == SLOW else speed


def set_pace(state: State, creature: Creature, ways: i64, speed: i64) -> None:
    if not ways >> creature.heading & 1:
        creature.pace = 0
    elif state.tiles[tile_of(state, creature)] == POOL:
        creature.pace = at_tempo(state, speed) >> 1
    else:
        creature.pace = at_tempo(state, speed)


def step(state: State, creature: Creature) -> None:
    """On to the next tile."""
    creature.progress -= TILE
    creature.x = wrapped(creature.x + creature.dx, state.width)
    creature.y = wrapped(creature.y + creature.dy, state.height)


def through_turnstile(state: State, creature: Creature) -> i64:
    """Flip the turnstile that it stands on, and give the heading that it leaves with."""
    tile = tile_of(state, creature)
    turns_right = state.tiles[tile] == TURNS_RIGHT
    state.tiles[tile] = TURNS_LEFT if turns_right else TURNS_RIGHT
    state.tell("turnstile", creature.x, creature.y, -1, -1, -1)
    return (creature.heading + (1 if turns_right else 3)) & 3


def note_crossing(state: State, creature: Creature, ways: i64, wears: bool) -> None:
    """For the solver: which posts would have mattered, on the bare sand that it has come to.

    A crossing is three numbers: the tile, a bit for each such heading, and the crab's number or -1.
    """
    crossings = state.crossings
    if crossings is None:
        return
    unsigned = wall_turn(ways, creature.heading, creature.hand)
    mattering: i64 = 0
    for heading in range(i64(4)):
        if wears or wall_turn(ways, heading, creature.hand) != unsigned:
            mattering |= 1 << heading
    crossings.append(tile_of(state, creature))
    crossings.append(mattering)
    crossings.append(-1 if wears else creature.id)
