"""A recorded game as the frames of a film. It needs no display."""

from collections.abc import Iterator, Sequence

import pygame

from crab_env.kit.ui.video import Size
from crab_env.kit.window.display import SMALLEST_SIZE
from crab_env.render.frame import Frame
from crab_env.render.panels.verb_log import verb_log
from crab_env.replays.recording import Recording


def frames(
    recording: Recording, player: str, ticks: Sequence[int], size: Size, rate: int
) -> Iterator[bytes]:
    """The window at each of these ticks, as RGB."""
    game = recording.start()
    recording.play_on(game, ticks[0])
    frame, surface = Frame(game), pygame.Surface(max(size, SMALLEST_SIZE), depth=32)
    frame.hud.player = player
    frame.guide = lambda: verb_log(frame.hud)
    frame.fit(surface.size)
    for tick in ticks:
        recording.play_on(game, tick)
        frame.update(1 / rate)
        frame.settle()
        frame.draw(surface)
        yield pygame.image.tobytes(pygame.transform.smoothscale(surface, size), "RGB")
