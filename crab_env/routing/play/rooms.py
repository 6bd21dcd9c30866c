"""A window cut into a bar, a side and a beach, as a round has it."""

import pygame

from crab_env.kit.ui.widgets import Pane
from crab_env.routing.render.frame import BAR, GAP, SIDE


class Rooms:
    def __init__(self) -> None:
        self.size, self.scale = (0, 0), 1.0

    def _px(self, units: float) -> int:
        return round(units * self.scale)

    def bar(self) -> pygame.Rect:
        return pygame.Rect(0, 0, self.size[0], self._px(BAR))

    def side(self) -> pygame.Rect:
        gap, top = self._px(GAP), self._px(BAR + GAP)
        return pygame.Rect(gap, top, self._px(SIDE), self.size[1] - top - gap)

    def beach(self) -> pygame.Rect:
        left, top = self.side().right, self.bar().bottom
        return pygame.Rect(left, top, self.size[0] - left, self.size[1] - top)

    def above(self, pane: Pane) -> pygame.Rect:
        """What is left of the side by a pane at its foot."""
        pane.refresh(self.scale)
        side = self.side()
        return side.move_to(height=side.height - pane.rect.height - self._px(GAP))

    def foot(self) -> pygame.Rect:
        return self.beach().inflate(-self._px(2 * GAP), -self._px(GAP))

    def notice(self) -> pygame.Rect:
        """For a line over the beach."""
        return self.beach().inflate(-self._px(8 * GAP), -self._px(2 * GAP))
