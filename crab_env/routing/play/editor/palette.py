"""The tools, and the choices that each has."""

from functools import partial
from typing import Final

import pygame

from crab_env.kit.i18n import N_, _, pgettext
from crab_env.kit.ui.artwork import Artwork, art
from crab_env.kit.ui.colours import BRASS, WHITE, darker, rgb
from crab_env.kit.ui.paint import Canvas
from crab_env.kit.ui.widgets import (
    Box,
    Column,
    Grow,
    Hot,
    Paragraph,
    Row,
    Text,
    Widget,
    choices,
    stepper,
    theme,
)
from crab_env.routing.levels.level import Level
from crab_env.routing.play.editor.painting import TOOLS, Brush, Dab, Tool, dabs, fence_at
from crab_env.routing.render.art import building, creatures, ground
from crab_env.routing.render.beach import Beach
from crab_env.routing.render.palette import Look
from crab_env.routing.render.pictures import icon, seat_badge
from crab_env.routing.render.words import CRABS
from crab_env.routing.sim.pieces import KINDS
from crab_env.routing.sim.state import TICKS_PER_SECOND
from crab_env.routing.sim.terrain import SEATS, step_x, step_y

#: A name, and what it does.
ABOUT: Final[dict[Tool, tuple[str, str]]] = {
    "fence": (N_("Fence"), N_("Stands between two tiles. Drag to build a long one.")),
    "rock": (N_("Rock"), N_("Nobody gets through.")),
    "castle": (N_("Castle"), N_("Where the crabs are going.")),
    "crab": (N_("Crab"), N_("At a fence it turns towards its big claw.")),
    "gull": (N_("Gull"), N_("Eats crabs, and follows signposts.")),
    "burrow": (N_("Burrow"), N_("New crabs keep coming out.")),
    "pool": (N_("Pool"), N_("Slows everyone down.")),
    "kelp": (N_("Kelp"), N_("Crabs get through, and gulls do not.")),
    "turnstile": (N_("Turnstile"), N_("Turns one visitor left and the next right.")),
    "eraser": (N_("Eraser"), N_("Clears a tile, and then its fences.")),
}
TOOLS_ACROSS: Final = 5
PERIODS: Final = (30, 45, 60, 90, 120, 180)  # ticks


@art(-50, -50, 50, 50)
def _emblem(canvas: Canvas, tool: Tool) -> None:
    """For the tools whose work is more than one picture, or none."""
    if tool == "fence":
        ground.rail(True).onto(canvas, size=0.75)
        for x in (-36, 36):
            ground.stake().onto(canvas, (x, 0), 1.1)
    elif tool == "pool":
        for layer in range(3):
            ground.pool(layer, False, False, False).onto(canvas, size=0.9)
    else:
        pink = rgb("ff9db0")
        with canvas.placed(degrees=-35):
            canvas.box((-36, -18, 72, 36), pink, darker(pink, 0.5), 3, 8)
            canvas.box((2, -18, 34, 36), WHITE, radius=8)


def _picture(tool: Tool, brush: Brush, look: Look, seat: int, heading: int = 1) -> Artwork:
    pictures = {
        "rock": ground.rock(0),
        "castle": building.castle(seat, look.seat(seat), 0, 0),
        "crab": creatures.crab(KINDS.index(brush.kind), 0),
        "gull": creatures.walking_gull(0),
        "burrow": ground.burrow(heading),
        "kelp": ground.kelp(0),
        "turnstile": ground.turnstile(),
    }
    return pictures.get(tool) or _emblem(tool)


def draw_ghosts(surface: pygame.Surface, beach: Beach, brush: Brush, x: int, y: int) -> None:
    """What the brush would paint here, faintly."""
    level = beach.board.level
    for dab in dabs(level, brush, x, y):
        if brush.tool != "fence" or fence_at(level, *dab[:3]):
            _draw_ghost(surface, beach, brush, dab)


def _draw_ghost(surface: pygame.Surface, beach: Beach, brush: Brush, dab: Dab) -> None:
    tool, (x, y, heading, hand, seat) = brush.tool, dab
    picture, out = _picture(tool, brush, beach.look, seat, heading), 0.5 * (tool == "fence")
    degrees = 90 * heading * (tool in ("fence", "crab", "gull"))
    sprite = beach.grid.sprite(picture, degrees, hand == "L" and tool in ("crab", "turnstile"))
    at = beach.grid.centre(x + out * int(step_x(heading)), y + out * int(step_y(heading)))
    sprite.draw(surface, at, 0.6)


def palette(brush: Brush, level: Level, look: Look) -> Widget:
    def chooser(name: str) -> "partial[None]":
        return partial(setattr, brush, name)

    def cell(name: str, value: object, picture: Widget, tip: str) -> Widget:
        fill = BRASS if getattr(brush, name) == value else theme.WASH
        choose = partial(chooser(name), value)
        return Grow(Hot(Box(picture, fill, (0, 3)), f"{name}:{value}", tip, choose))

    seat = brush.seat * (level.kind == "arena")
    tools = [
        cell("tool", tool, icon(_picture(tool, brush, look, seat), 34), _(ABOUT[tool][0]))
        for tool in TOOLS
    ]
    options: list[Widget] = []
    if brush.tool == "crab":
        kinds = [
            cell("kind", kind, icon(creatures.crab(number, 0), 26, 1.2), _(CRABS[number][0]))
            for number, kind in enumerate(KINDS)
        ]
        options.append(Row(*kinds, gap=3))
    if brush.tool in ("crab", "turnstile"):
        hands = {"L": pgettext("way to turn", "Left"), "R": pgettext("way to turn", "Right")}
        label = _("Big claw") if brush.tool == "crab" else _("First turn")
        options.append(Row(Text(label), Grow(choices("hand", hands, brush.hand, chooser("hand")))))
    if brush.tool == "castle" and level.kind == "arena":
        tip = _("Player {number}")
        seats = [
            cell("seat", n, seat_badge(n, look), tip.format(number=n + 1)) for n in range(SEATS)
        ]
        options.append(Row(*seats, gap=3))
    if brush.tool == "burrow":
        periods = {t: _("{seconds:g} s").format(seconds=t / TICKS_PER_SECOND) for t in PERIODS}
        every = stepper("period", periods, brush.period, chooser("period"), 40)
        options.append(Row(Grow(Paragraph(_("A crab every"))), every))
    name, about = ABOUT[brush.tool]
    mirrors = {0: _("Off"), 1: "← →", 2: "← → ↑ ↓"}
    return Column(
        Row(*tools[:TOOLS_ACROSS], gap=3),
        Row(*tools[TOOLS_ACROSS:], gap=3),
        Row(
            Text(_("Mirror")), Grow(choices("mirrors", mirrors, brush.mirrors, chooser("mirrors")))
        ),
        Column(Text(_(name), theme.STRONG), Paragraph(_(about), theme.SMALL), gap=0),
        *options,
        gap=5,
    )
