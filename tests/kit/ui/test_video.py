import shutil
import subprocess

import pytest

from crab_env.kit.ui.video import encode


@pytest.mark.skipif(not shutil.which("ffprobe"), reason="needs ffmpeg")
def test_an_mp4_is_tagged_bt709_and_keeps_its_colours_when_read_so(tmp_path):
    colour, film = (230, 60, 30), tmp_path / "film.mp4"
    film.write_bytes(encode([bytes(colour) * 65 * 33] * 2, (65, 33), ".mp4"))
    tags = "-show_entries stream=color_space,color_primaries,color_transfer -of csv=p=0"
    found = subprocess.check_output(["ffprobe", "-v", "error", *tags.split(), film], text=True)
    assert found.strip() == "bt709,bt709,bt709"
    as_rgb = "-vf scale=in_color_matrix=bt709 -f rawvideo -pix_fmt rgb24 -"
    pixels = subprocess.check_output(["ffmpeg", "-v", "error", "-i", film, *as_rgb.split()])
    assert list(pixels[:3]) == pytest.approx(colour, abs=4)
