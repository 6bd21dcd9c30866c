"""A recorded game as an animation or a video. It needs no display."""

import io
import shutil
import subprocess
import tempfile
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import pygame
from PIL import Image

from crab_env.errors import BadInputError
from crab_env.recording import Recording
from crab_env.render.frame import Frame
from crab_env.render.panels.verb_log import verb_log

Size = tuple[int, int]


@dataclass(frozen=True)
class Medium:
    rate: int  # frames a second
    most_seconds: int  # an animation is held in memory until it is written


MEDIA = {".gif": Medium(10, 60), ".webp": Medium(10, 60), ".mp4": Medium(30, 3600)}
MOST_ANIMATION_PIXELS = 1280 * 720


def frames(
    recording: Recording, player: str, ticks: Sequence[int], size: Size, rate: int
) -> Iterator[bytes]:
    """The window at each of these ticks, as RGB."""
    game = recording.start()
    recording.play_on(game, ticks[0])
    frame, surface = Frame(game), pygame.Surface(size, depth=32)
    frame.hud.player = player
    frame.guide = lambda: verb_log(frame.hud)
    frame.fit(size)
    for tick in ticks:
        recording.play_on(game, tick)
        frame.update(1 / rate)
        frame.desk.spoil()
        frame.draw(surface)
        yield pygame.image.tobytes(surface, "RGB")


def develop(pictures: Iterable[bytes], size: Size, suffix: str) -> bytes:
    """The contents of a file of one of the `MEDIA`."""
    rate = MEDIA[suffix].rate
    if suffix == ".mp4":
        return _video(pictures, size, rate)
    if size[0] * size[1] > MOST_ANIMATION_PIXELS:
        raise BadInputError(f"a {suffix} can be 1280x720 at most; an .mp4 can be bigger")
    images = (Image.frombytes("RGB", size, picture) for picture in pictures)
    file = io.BytesIO()
    next(images).save(
        file, suffix[1:], save_all=True, append_images=images, duration=1000 // rate, loop=0
    )
    return file.getvalue()


def _video(pictures: Iterable[bytes], size: Size, rate: int) -> bytes:
    ffmpeg = shutil.which("ffmpeg")
    if ffmpeg is None:
        raise BadInputError("an .mp4 needs ffmpeg on the PATH; a .gif or a .webp does not")
    source = f"-f rawvideo -pixel_format rgb24 -video_size {size[0]}x{size[1]} -r {rate} -i -"
    even_sides = "-vf crop=trunc(iw/2)*2:trunc(ih/2)*2 -pix_fmt yuv420p"  # as players expect
    with tempfile.TemporaryDirectory() as folder:
        video = Path(folder, "film.mp4")
        command = [ffmpeg, "-loglevel", "error", *source.split(), *even_sides.split(), str(video)]
        process = subprocess.Popen(command, stdin=subprocess.PIPE)
        assert process.stdin is not None
        with suppress(BrokenPipeError), process:
            process.stdin.writelines(pictures)
        if process.wait():
            raise BadInputError(f"ffmpeg failed, with status {process.returncode}")
        return video.read_bytes()
