"""`crab shot`: a picture of a game, with no display."""

from __future__ import annotations

import io
import re
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from crab_env.cli.windowed import AGENT_HELP, ScenarioOption, seat_agent
from crab_env.kit import checks
from crab_env.kit.errors import BadInputError, quoted
from crab_env.kit.storage import files

if TYPE_CHECKING:
    import pygame

    from crab_env.play.session import Session

LEAD_IN = 3.0  # seconds watched before the picture, so that the crabs are talking and moving
LEAD_IN_STEP = 0.1  # seconds
TAB_HELP = "crew, build, tech, ledger or view, or a page of one, such as workday or money."


def shot(
    out: Annotated[Path, typer.Option(help="The PNG file to write.")] = Path("crabminer.png"),
    seed: Annotated[int, typer.Option(help="The world to play.")] = 0,
    agent: Annotated[str, typer.Option(help=AGENT_HELP)] = "advisor",
    minute: Annotated[float, typer.Option(help="How far into the game.")] = 0.5,
    size: Annotated[str, typer.Option(help="WxH, from 960x540 to 7680x4320.")] = "1280x720",
    tab: Annotated[str, typer.Option(help=TAB_HELP)] = "crew",
    whole: Annotated[bool, typer.Option("--whole", help="Show all of the field, small.")] = False,
    scenario: ScenarioOption = None,
    atlas: Annotated[bool, typer.Option("--atlas", help="Draw every animation instead.")] = False,
) -> None:
    """Save a picture of an agent's game.

    Example: crab shot --minute 18 --tab ledger --out late.png
    """
    from crab_env.render.crabs.atlas import draw_atlas
    from crab_env.scenarios.loading import MOST_MINUTES

    if atlas:
        picture, count = draw_atlas()
        _write(picture, out)
        typer.echo(f"{count} animations")
        return
    minute = checks.number(minute, 0, MOST_MINUTES, "--minute")
    pixels = _parse_size(size)
    session = seat_agent(agent, seed, scenario, minute)
    _write(photograph(session, minute, pixels, tab, whole), out)


def photograph(
    session: Session, minute: float, size: tuple[int, int], tab: str, whole: bool
) -> pygame.Surface:
    import pygame

    from crab_env.render.frame import Frame
    from crab_env.render.panels.hud import PAGES, Page
    from crab_env.sim.clock import TICKS_PER_MINUTE, TICKS_PER_SECOND

    pages = {tab.value: pages[0] for tab, pages in PAGES.items()} | {p.value: p for p in Page}
    page = pages[checks.name(tab, pages, "--tab")]
    session.limit = round(minute * TICKS_PER_MINUTE)
    session.advance(max(0, session.limit - round(LEAD_IN * TICKS_PER_SECOND)))
    frame, surface = Frame(session.game), pygame.Surface(size, depth=32)
    frame.hud.page, frame.hud.big_field = page, not whole
    frame.fit(size)
    frame.update(0.0)
    while not session.over:
        session.run(LEAD_IN_STEP)
        frame.update(LEAD_IN_STEP)
    frame.draw(surface)
    return surface


def _parse_size(size: str) -> tuple[int, int]:
    from crab_env.kit.window.display import LARGEST_SIZE, SMALLEST_SIZE

    sides = re.fullmatch(r"\s*(\d{1,9})\s*[xX×]\s*(\d{1,9})\s*", size)
    if sides is None:
        raise BadInputError(f"--size: expected WxH, such as 1280x720, not {quoted(size)}")
    return (
        checks.whole(int(sides[1]), SMALLEST_SIZE[0], LARGEST_SIZE[0], "the width in --size"),
        checks.whole(int(sides[2]), SMALLEST_SIZE[1], LARGEST_SIZE[1], "the height in --size"),
    )


def _write(picture: pygame.Surface, out: Path) -> None:
    import pygame

    png = io.BytesIO()
    pygame.image.save(picture, png, "png")
    try:
        files.write_atomically(out, png.getvalue())
    except OSError as error:
        raise BadInputError(f"{out}: {error.strerror}") from None
    typer.echo(f"Wrote {out}")
