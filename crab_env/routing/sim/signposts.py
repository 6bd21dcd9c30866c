"""Placing, removing and wearing out signposts, and how fast a seat's cursor travels."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from crab_env.routing.sim.pieces import Post
from crab_env.routing.sim.state import NOWHERE, State
from crab_env.routing.sim.terrain import SAND, magnitude

VERBS: Final = "URDLX"  # a heading places a post, and X removes one
REMOVE: Final = 4
LIFETIME: Final = 300  # ticks, where posts are evicted

# A cursor moves as under a held key: a tile at once, a pause, then a tile at each repeat.
CURSOR_PAUSE: Final = 8  # ticks
CURSOR_TICKS_PER_TILE: Final = 2  # nobody's is faster


def find(state: State, x: i64, y: i64) -> i64:
    """The place in `state.posts` of the post on this tile, or -1."""
    posts = state.posts
    for place in range(i64(len(posts))):
        post = posts[place]
        if post.x == x and post.y == y:
            return place
    return -1


def count(state: State, seat: i64) -> i64:
    standing: i64 = 0
    for post in state.posts:
        if post.seat == seat:
            standing += 1
    return standing


def cursor_wait(state: State, seat: i64, x: i64, y: i64, ticks_per_tile: i64) -> i64:
    """Ticks until a seat's cursor can have come here from its last action."""
    tile: i64 = state.cursors[seat]
    if tile == NOWHERE:
        return 0
    distance = magnitude(x - tile % state.width) + magnitude(y - tile // state.width)
    if distance <= 1:
        return 0
    left_at: i64 = state.cursor_ticks[seat]
    wait = left_at + CURSOR_PAUSE + (distance - 1) * ticks_per_tile - state.ticks
    return wait if wait > 0 else 0


def allows(state: State, seat: i64, x: i64, y: i64, verb: i64) -> bool:
    if state.ticks >= state.length or not state.terrain.holds(x, y):
        return False
    if state.paced and cursor_wait(state, seat, x, y, CURSOR_TICKS_PER_TILE):
        return False
    place = find(state, x, y)
    if place >= 0:
        return state.posts[place].seat == seat
    if verb == REMOVE or state.tiles[y * state.width + x] != SAND:
        return False
    return state.evicts or count(state, seat) < state.cap


def act(state: State, seat: i64, x: i64, y: i64, verb: i64) -> bool:
    """Say whether it was allowed. If not, nothing changes."""
    if not allows(state, seat, x, y, verb):
        return False
    state.cursors[seat] = y * state.width + x
    state.cursor_ticks[seat] = state.ticks
    place = find(state, x, y)
    if verb == REMOVE:
        take_down(state, place, "removed")
        return True
    if place >= 0:
        state.posts.pop(place)
    elif count(state, seat) >= state.cap:
        oldest: i64 = 0
        while state.posts[oldest].seat != seat:
            oldest += 1
        take_down(state, oldest, "evicted")
    state.posts.append(Post(seat, x, y, verb, state.ticks, False))
    state.tell("placed", x, y, seat, -1, verb)
    return True


def take_down(state: State, place: i64, why: str) -> None:
    post = state.posts.pop(place)
    state.tell(why, post.x, post.y, post.seat, -1, post.heading)


def expire(state: State) -> None:
    while state.evicts and state.posts and state.ticks - state.posts[0].placed >= LIFETIME:
        take_down(state, 0, "expired")


def wear(state: State, place: i64) -> None:
    post = state.posts[place]
    if post.worn:
        take_down(state, place, "broken")
    else:
        state.posts[place] = Post(post.seat, post.x, post.y, post.heading, post.placed, True)
        state.tell("worn", post.x, post.y, post.seat, -1, post.heading)
