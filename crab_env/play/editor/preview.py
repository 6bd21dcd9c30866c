"""The draft's start, on the field: its first moments with nobody at the controls, over and over."""

from dataclasses import replace
from typing import Final

import pygame

from crab_env.kit.match import RealTime
from crab_env.play.editor.proving import same_start
from crab_env.render.camera import Camera
from crab_env.render.crabs import CrabStyle
from crab_env.render.field import FieldView
from crab_env.render.panels.counsel import Counsel
from crab_env.render.panels.hud import Hud
from crab_env.scenarios.challenges import Challenge
from crab_env.sim import Game
from crab_env.sim.clock import TICKS_PER_SECOND

SECONDS: Final = 60  # before it starts again, which is well before dusk


class Preview:
    def __init__(self, challenge: Challenge) -> None:
        self._shown = challenge
        game = challenge.start()
        self.hud = Hud(game, FieldView(), RealTime(TICKS_PER_SECOND), Counsel(game))
        self.hud.view.captioned = False

    def show(self, challenge: Challenge) -> None:
        """A change of goal or clock leaves it running."""
        same_goal = replace(challenge.scenario, goal=self._shown.scenario.goal)
        if not same_start(replace(challenge, scenario=same_goal), self._shown):
            self._shown = challenge
            self._start(challenge.start())

    def _start(self, game: Game) -> None:
        if game.sea.conditions == self.hud.game.sea.conditions:
            game.sea = self.hud.game.sea  # whose scenery is painted already
        self.hud.game = game

    def fit(self, room: pygame.Rect, inset: int) -> None:
        """`inset` is the width that a panel hides at its left."""
        camera = self.hud.camera
        if (camera.viewport, camera.framing.inset) != (room, inset):
            self.hud.camera = Camera(room, fit=True, inset=inset)

    def update(self, dt: float, style: CrabStyle) -> None:
        hud, dt = self.hud, 0.0 if style.reduced_motion else dt
        if hud.game.clock.seconds > SECONDS:
            self._start(self._shown.start())
        hud.style = hud.view.crew.style = style
        hud.view.reduced_motion = style.reduced_motion
        hud.game.advance(hud.clock.ticks_due(dt))
        hud.view.update(hud.game, hud.game.listen(), dt)

    def draw(self, surface: pygame.Surface) -> None:
        self.hud.view.draw(surface, self.hud.camera)
