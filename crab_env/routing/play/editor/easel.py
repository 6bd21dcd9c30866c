"""The editor's cursor, and the strokes that it paints on a draft."""

from collections.abc import Callable
from dataclasses import replace

from crab_env.kit.errors import BadInputError
from crab_env.kit.i18n import translated
from crab_env.kit.ui.paint import Point
from crab_env.routing.play.cursor import heading_of
from crab_env.routing.play.editor.draft import Draft
from crab_env.routing.play.editor.painting import Brush, fence_at, painted
from crab_env.routing.sim.terrain import step_x


class Easel:
    """A stroke lasts while its button is held, and is undone as one."""

    def __init__(self, draft: Draft, complain: Callable[[str], object]) -> None:
        self.draft, self._complain = draft, complain
        self.brush = Brush()
        self.x = self.y = 1
        self.painting = False
        self._using = self.brush  # for this stroke
        self._fences_down = self._marked = False

    def keep_on_board(self) -> None:
        level = self.draft.level
        self.x, self.y = min(max(0, self.x), level.width - 1), min(max(0, self.y), level.height - 1)

    def begin(self, erasing: bool = False) -> None:
        """A stroke that starts on a fence takes fences down."""
        level, brush = self.draft.level, self.brush
        fence = fence_at(level, self.x, self.y, brush.heading)
        self._fences_down = brush.tool == "fence" and fence in level.walls
        self._using = replace(brush, tool="eraser") if erasing and not self._fences_down else brush
        self.painting, self._marked = True, False
        self._dab()

    def step(self, dx: int, dy: int) -> None:
        before = self.x, self.y
        self.x, self.y = self.x + dx, self.y + dy
        self.keep_on_board()
        if self.painting and (self.x, self.y) != before:
            self._dab()

    def point(self, place: Point) -> None:
        """Where the mouse is, in tiles. It aims the brush at the nearest side."""
        x, y = round(place[0]), round(place[1])
        if not self.painting:
            self.x, self.y = x, y
            self.keep_on_board()
            self.brush.heading = heading_of(place[0] - self.x, place[1] - self.y)
            return
        if self._using.tool == "fence":  # which runs straight, however the hand wanders
            x, y = (self.x, y) if step_x(self.brush.heading) else (x, self.y)
        # A quick mouse skips tiles, and the stroke must not.
        for _ in range(abs(x - self.x) + abs(y - self.y)):
            dx, dy = x - self.x, y - self.y
            across = abs(dx) >= abs(dy)
            self.step(across * ((dx > 0) - (dx < 0)), (not across) * ((dy > 0) - (dy < 0)))

    def _dab(self) -> None:
        try:
            level = painted(self.draft.level, self._using, self.x, self.y, self._fences_down)
        except BadInputError as error:
            self._complain(translated(error))
        else:
            self._marked |= self.draft.change(level, self._marked)
