"""A puzzle in hand: its posts, and a run with them. This knows no screen."""

from collections.abc import Iterable

from crab_env.kit.i18n import _, ngettext
from crab_env.routing.levels.level import Level
from crab_env.routing.levels.solving import most_posts
from crab_env.routing.match import Input, Round
from crab_env.routing.play.puzzles.trails import Trails
from crab_env.routing.sim import Board
from crab_env.routing.sim.layout import Placement
from crab_env.routing.sim.terrain import HEADINGS


class Attempt:
    def __init__(self, level: Level, posts: Iterable[Placement] = ()) -> None:
        self.level = level
        self.setup = Board(level)  # which never runs
        self.run: Round | None = None
        self.trails = Trails(self.setup)
        for post in posts:
            if post[2] in list(HEADINGS) and self.setup.terrain.holds(*post[:2]):
                self.act(post)

    @property
    def board(self) -> Board:
        return self.run.board if self.run else self.setup

    @property
    def posts(self) -> list[Placement]:
        return [(post.x, post.y, HEADINGS[post.heading]) for post in self.setup.posts]

    @property
    def spare(self) -> int:
        return most_posts(self.level) - len(self.setup.posts)

    def act(self, move: Input) -> str:
        """Plant a post or pull one up. Says why not, if that is worth saying."""
        x, y, verb = move
        if verb != "X" and not self.setup.post_at(x, y):
            if self.setup.glyph(x, y) != ".":
                return _("A signpost stands only on bare sand.")
            if not self.spare:
                return _("There are no signposts left. Pull one up to move it.")
        if self.setup.place(0, x, y, verb):
            self.trails = Trails(self.setup)
        return ""

    def start(self) -> None:
        self.run = Round(self.setup.clone())

    @property
    def outcome(self) -> str | None:
        """A run that can only end in the crabs going round until time is up is lost at once."""
        hopeless_at = self.trails.hopeless_at
        circling = hopeless_at is not None and self.board.ticks >= hopeless_at
        return self.board.outcome or ("lost" if circling else None)

    def setback(self) -> str:
        """Why the run was lost."""
        if self.board.outcome is None:
            return _("Someone is going round in circles. Try again!")
        if self.board.eaten and self.level.goal in ("all", "survive"):
            return _("Oh no, a gull got a crab! Try again.")
        return _("Time is up. Try again!")


def goal_of(level: Level) -> str:
    if level.goal == "bank":
        count = level.goal_crabs
        goal = ngettext("Bring {count} crab home.", "Bring {count} crabs home.", count)
        return goal.format(count=count)
    if level.goal == "survive":
        return _("Let no crab be eaten until time is up.")
    if level.goal == "golden":
        return _("Bring the golden crab home.")
    return _("Bring every crab home.")
