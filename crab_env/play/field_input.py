"""The pointer on the field: dragging it along, clicking what lives on it, moving buildings."""

import pygame

from crab_env.kit.i18n import N_, _
from crab_env.kit.ui.widgets.gui import TOOLTIP_DELAY
from crab_env.kit.ui.widgets.tooltip import draw_tooltip
from crab_env.play.commands import GameCommand
from crab_env.render.crabs.troubles import troubles_of
from crab_env.render.field import Target
from crab_env.render.panels.crab_card import building_note, sight_note
from crab_env.render.panels.hud import Hud
from crab_env.sim.crew.crab import Crab

DRAG_START = 6  # pixels; less is a click
VISITORS = {
    "octopus": N_("An octopus, after your nodules. Click to shoo it."),
    "eel": N_("A moray eel. It makes haulers drop their loads. Click to shoo it."),
    "trader": N_("The trader. Click to see its goods."),
}


class FieldInput:
    def __init__(self, hud: Hud) -> None:
        self.hud = hud
        self._pressed_at: tuple[int, int] | None = None
        self._grip: int | None = None  # the pointer's x, while it drags the field
        self._dwell = 0.0

    def press(self, at: tuple[int, int]) -> bool:
        """True if that did something, and False if it only took hold of the field."""
        self._pressed_at = at
        target = self.hud.view.hit(at, self.hud.camera)
        if target is not None and self._use(target):
            return True
        self._grip = at[0]
        return False

    def point(self, at: tuple[int, int]) -> None:
        if self._grip is not None:
            self.hud.camera.scroll_by(self._grip - at[0])
            self._grip = at[0]

    def release(self, at: tuple[int, int]) -> None:
        hud, start = self.hud, self._pressed_at
        dragged = start is not None and pygame.Vector2(at).distance_to(start) > DRAG_START
        if self._grip is not None and not dragged:
            hud.selected = hud.held = None
        elif (
            self._grip is None and dragged and hud.held and (target := hud.view.hit(at, hud.camera))
        ):
            self._use(target)
        self.let_go()

    def let_go(self) -> None:
        self._pressed_at = self._grip = None

    def hover(self, at: tuple[int, int] | None, dt: float) -> None:
        """Things move under a still pointer, so this is called every frame."""
        view = self.hud.view
        target = view.hit(at, self.hud.camera) if at and self._grip is None else None
        self._dwell = self._dwell + dt if target == view.hover else 0.0
        view.hover = target
        view.crew.hovered = self._crab(target) if target else None

    def draw_note(self, surface: pygame.Surface, scale: float) -> None:
        view = self.hud.view
        if view.hover is None or self._dwell < TOOLTIP_DELAY or self.hud.arranging:
            return
        note, rect = self._note(view.hover), view.target_rect(view.hover, self.hud.camera)
        if note and rect:
            draw_tooltip(surface, rect, note, "", scale, beside=False)

    def _use(self, target: Target) -> bool:
        hud = self.hud
        match target.kind:
            case "crab":
                hud.selected = self._crab(target)
            case "octopus" | "eel":
                hud.act(f"shoo:{target.kind}")
            case "trader":
                hud.perform(GameCommand.TRADER)
            case "building" | "post" if hud.arranging:
                hud.held = hud.view.held = target.name or "post"
            case "plot" | "pin" if hud.held:
                verb = "post" if hud.held == "post" else f"move:{hud.held}"
                hud.act(f"{verb}:{target.number}")
                hud.held = hud.view.held = None
            case _:
                return False
        return True

    def _crab(self, target: Target) -> Crab | None:
        crabs = self.hud.game.crew.crabs if target.kind == "crab" else []
        return next((crab for crab in crabs if crab.id == target.number), None)

    def _note(self, target: Target) -> str:
        if target.kind in ("building", "post"):
            return building_note(self.hud.game, target.name or "post")
        if crab := self._crab(target):
            return "\n".join(_(trouble.words) for trouble in troubles_of(crab))
        if target.kind == "sight":
            return sight_note(target.name)
        return _(VISITORS[target.kind]) if target.kind in VISITORS else ""
