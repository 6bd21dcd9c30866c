"""The solver: the fewest posts that win a puzzle."""

from __future__ import annotations

from collections.abc import Sequence

from crab_env.kit import checks
from crab_env.kit.errors import BadInputError
from crab_env.kit.incremental import Incremental, finish
from crab_env.routing.levels.level import Level
from crab_env.routing.sim import COMPILED, Board
from crab_env.routing.sim.layout import Placement
from crab_env.routing.sim.search import Search

# Work is counted in moves simulated, so that every machine gives up on the same levels.
BUDGET = 500_000_000
STRIDE = 30_000 if COMPILED else 1_000  # between yields: a millisecond or two


class GaveUpError(BadInputError):
    """The budget ran out. There is no way with fewer than `at_least` posts; there may be one."""

    def __init__(self, at_least: int) -> None:
        super().__init__(at_least)
        self.at_least = at_least

    def __str__(self) -> str:
        return f"the solver gave up; any solution has {self.at_least} or more posts"


def solve(level: Level, budget: int = BUDGET) -> list[Placement] | None:
    """The fewest posts that win, or None if there is no way. Raises `GaveUpError`."""
    return finish(solving(level, budget))


def solving(level: Level, budget: int = BUDGET) -> Incremental[list[Placement] | None]:
    """The same, a little at a time. It yields the share of the budget spent; drop it to cancel."""
    budget = checks.whole(budget, 1, 10**18, "budget")
    search = Search(_puzzle(level), most_posts(level))
    while True:
        search.work(min(STRIDE, budget - search.spent))
        if search.done:
            return search.solution
        if search.spent >= budget:
            raise GaveUpError(search.posts)
        yield search.spent / budget


def most_posts(level: Level) -> int:
    """That a solution may have."""
    return min(level.posts, level.post_rule.cap)


def wins(level: Level, posts: Sequence[Placement]) -> bool:
    """Whether these may all be placed before the run, and win it."""
    board = _puzzle(level)
    placed = all(board.place(0, *post) for post in posts)
    return placed and len(board.posts) <= most_posts(level) and board.play_out() == "won"


def _puzzle(level: Level) -> Board:
    if level.kind != "puzzle":
        raise BadInputError("this level is an arena, which has no goal; give it `kind: puzzle`")
    return Board(level)
