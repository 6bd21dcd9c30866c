"""Frames of RGB as an animation or a video."""

import io
import shutil
import subprocess
import tempfile
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from PIL import Image

from crab_env.kit.errors import BadInputError

Size = tuple[int, int]


@dataclass(frozen=True)
class Medium:
    rate: int  # frames a second
    width: int  # pixels, unless another is asked for
    most_width: int
    most_seconds: int  # an animation is held in memory until it is written


MEDIA = {
    ".gif": Medium(10, 640, 1280, 60),
    ".webp": Medium(10, 960, 1280, 60),
    ".mp4": Medium(30, 1280, 3840, 3600),
}
LEAST_WIDTH = 160
# What players expect: even sides, and BT.709 colours that are tagged as such.
MP4_FILTERS = (
    "crop=trunc(iw/2)*2:trunc(ih/2)*2",
    "scale=out_color_matrix=bt709:out_range=tv",
    "format=yuv420p",
    "setparams=colorspace=bt709:color_primaries=bt709:color_trc=bt709:range=tv",
)


def encode(pictures: Iterable[bytes], size: Size, suffix: str) -> bytes:
    """The contents of a file of one of the `MEDIA`."""
    rate = MEDIA[suffix].rate
    if suffix == ".mp4":
        return _video(pictures, size, rate)
    images = (Image.frombytes("RGB", size, picture) for picture in pictures)
    if suffix == ".gif":  # Pillow's usual way to choose a palette is far slower
        images = (image.quantize(method=Image.Quantize.FASTOCTREE) for image in images)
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
    with tempfile.TemporaryDirectory() as folder:
        video = Path(folder, "film.mp4")
        command = [
            ffmpeg,
            "-loglevel",
            "error",
            *source.split(),
            "-vf",
            ",".join(MP4_FILTERS),
            str(video),
        ]
        process = subprocess.Popen(command, stdin=subprocess.PIPE)
        assert process.stdin is not None
        with suppress(BrokenPipeError), process:
            process.stdin.writelines(pictures)
        if process.wait():
            raise BadInputError(f"ffmpeg failed, with status {process.returncode}")
        return video.read_bytes()
