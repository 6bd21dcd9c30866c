"""The search for a puzzle's fewest posts.

A post changes nothing until a creature comes to it and leaves another way than it would have. So a
run lists those *chances* in time order, and each is tried on a clone taken just before its tick.
Below a chance the earlier ones are ruled out, so each set of posts is met once, and no run repeats
the ticks that it shares with its parent.
"""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from crab_env.routing.sim.board import Board
from crab_env.routing.sim.bounds import Needs, is_hopeless, twin_headings, walk_apart
from crab_env.routing.sim.coasting import coast
from crab_env.routing.sim.pieces import Post
from crab_env.routing.sim.signposts import LIFETIME
from crab_env.routing.sim.state import UNDECIDED, WON
from crab_env.routing.sim.terrain import HEADINGS
from crab_env.routing.sim.tick import run_tick

EVERY_HEADING: Final = 0b1111


class Chance:
    """A post, and the first tick in which it would matter."""

    def __init__(self, tick: i64, tile: i64, heading: i64) -> None:
        self.tick = tick
        self.tile = tile
        self.heading = heading


class Branch:
    """A board with some posts, and the chances of one more."""

    def __init__(self, board: Board, chances: list[Chance], needs: Needs) -> None:
        self.board = board  # moves on in time as they are tried
        self.chances = chances
        self.needs = needs
        self.tried: i64 = 0
        self.was_ruled_out: i64 = 0  # on the tile of the chance being tried


class Search:
    """Iterative deepening, a little at a time. Once it is `done`, `solution` is None for no way."""

    def __init__(self, board: Board, most_posts: i64) -> None:
        self.done = is_hopeless(board)
        self.solution: list[tuple[int, int, str]] | None = None
        self.spent: i64 = 0  # moves simulated, which is a clock that every machine shares
        self.runs: i64 = 0
        self.posts: i64 = -1  # in the sets being tried. There is no way with fewer
        self._start = board
        self._most_posts = most_posts
        self._apart = walk_apart(board)
        self._ruled_out = twin_headings(board)  # by tile, a bit a heading
        self._path: list[Branch] = []
        self._wants_more = True  # whether one more post would open any set that is not yet tried

    def work(self, moves: i64) -> None:
        stop = self.spent + moves
        while not self.done and self.spent < stop:
            if self._path:
                self._try_next(self._path[-1])
            elif self.posts < self._most_posts and self._wants_more:
                self.posts += 1
                self._wants_more = False
                self._visit(self._clone(self._start))
            else:
                self.done = True

    def _try_next(self, branch: Branch) -> None:
        ruled_out = self._ruled_out
        if branch.tried:
            last = branch.chances[branch.tried - 1]
            ruled_out[last.tile] = branch.was_ruled_out | 1 << last.heading
        if branch.tried == len(branch.chances):
            for each in branch.chances:
                ruled_out[each.tile] &= ~(1 << each.heading)
            self._path.pop()
            return
        chance = branch.chances[branch.tried]
        branch.tried += 1
        branch.was_ruled_out = ruled_out[chance.tile]
        if branch.needs.exceed(self.posts - len(self._path), chance.tile * 4 + chance.heading):
            self._wants_more = True
            return
        ruled_out[chance.tile] = EVERY_HEADING
        while branch.board.ticks < chance.tick:
            self._tick(branch.board)
        board = self._clone(branch.board)
        width = board.width
        board.posts.append(Post(0, chance.tile % width, chance.tile // width, chance.heading))
        self._visit(board)

    def _visit(self, board: Board) -> None:
        self.runs += 1
        if len(self._path) < self.posts:
            self._path.append(self._branch(board))
            return
        self._wants_more = True
        while board.verdict == UNDECIDED:
            self._tick(board)
        if board.verdict == WON:
            chosen = [branch.chances[branch.tried - 1] for branch in self._path]
            self.solution = [
                (each.tile % board.width, each.tile // board.width, HEADINGS[each.heading])
                for each in chosen
            ]
            self.done = True

    def _branch(self, board: Board) -> Branch:
        """Run a clone with no more posts, and see what it crosses."""
        ruled_out = self._ruled_out
        listed = ruled_out.copy()
        chances: list[Chance] = []
        helps: dict[int, list[int]] = {}  # by crab: the chances that would turn it
        crossings: list[int] = []
        probe = self._clone(board)
        probe.crossings = crossings
        while probe.verdict == UNDECIDED:
            tick = probe.ticks
            if probe.evicts and tick >= LIFETIME:
                probe.crossings = None
            self._tick(probe)
            for place in range(0, len(crossings), 3):
                tile: i64 = crossings[place]
                mattering: i64 = crossings[place + 1] & ~ruled_out[tile]
                for heading in range(i64(4)):
                    if not mattering >> heading & 1:
                        continue
                    if not listed[tile] >> heading & 1:
                        listed[tile] |= 1 << heading
                        chances.append(Chance(tick, tile, heading))
                    if self._apart:
                        helps.setdefault(crossings[place + 2], []).append(tile * 4 + heading)
            crossings.clear()
        stranded = [set(helps.get(crab.id, [])) for crab in probe.crabs] if self._apart else []
        return Branch(board, chances, Needs(stranded))

    def _tick(self, board: Board) -> None:
        self.spent += (1 + len(board.crabs)) * (1 + len(board.gulls)) + len(board.terrain.spawners)
        run_tick(board)
        if board.verdict == UNDECIDED:
            coast(board)

    def _clone(self, board: Board) -> Board:
        self.spent += 20 + (len(board.tiles) >> 2)
        return board.clone()
