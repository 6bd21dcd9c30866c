from PIL import Image

from tools import capture


def test_the_readmes_film_is_animated_and_under_three_megabytes():
    with Image.open(capture.FILM) as film:
        assert film.size == capture.CROP.size
        assert film.n_frames == (capture.END - capture.START) * capture.RATE
    assert capture.FILM.stat().st_size < 3_000_000
