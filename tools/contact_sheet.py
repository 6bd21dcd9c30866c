"""Photograph the first eight known seas for the manual: `python -m tools.contact_sheet`."""

from pathlib import Path

import pygame

from crab_agents.seating import seat_at
from crab_env.kit.ui import text
from crab_env.kit.ui.colours import INK, PAPER
from crab_env.kit.window.pictures import encode
from crab_env.play.worlds import STRANGE_SEA
from crab_env.render.camera import Camera
from crab_env.render.field import FieldView
from crab_env.render.panels.sea_card import conditions_of
from crab_env.scenarios.rules import PLAYERS_RULES
from crab_env.sim import new_game
from crab_env.sim.clock import TICKS_PER_DAY, TICKS_PER_HOUR

SHEET = Path(__file__).resolve().parent.parent / "docs" / "images" / "seas.webp"
WIDE, TALL, CAPTION, GAP = 560, 250, 22, 6  # pixels
ACROSS, DOWN = 2, 4
MOMENT = TICKS_PER_DAY + 4 * TICKS_PER_HOUR  # the second morning


def main() -> None:
    sheet = pygame.Surface((ACROSS * (WIDE + GAP) - GAP, DOWN * (TALL + CAPTION)), depth=32)
    sheet.fill(PAPER)
    for seed in range(ACROSS * DOWN):
        game, view = new_game(seed, STRANGE_SEA, rules=PLAYERS_RULES), FieldView(seed)
        seat_at("advisor", game).advance(MOMENT)
        row, column = divmod(seed, ACROSS)
        rect = pygame.Rect(column * (WIDE + GAP), row * (TALL + CAPTION), WIDE, TALL)
        view.captioned = False
        view.update(game, [], 0.0)
        view.draw(sheet, Camera(rect, fit=True))
        titles = ", ".join(each.title for each, _strength in conditions_of(game.sea.conditions))
        text.draw(sheet, f"Seed {seed}: {titles}", rect.move(4, 2).bottomleft, 12, INK)
    SHEET.write_bytes(encode(sheet, "WEBP"))


if __name__ == "__main__":
    main()
