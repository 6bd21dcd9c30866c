import pygame
import pytest

from crab_env.kit.ui.artwork import art
from crab_env.render import batch as staging
from crab_env.render.batch import SpriteBatch
from crab_env.render.camera import Camera

RED, BLUE, BLACK = (255, 0, 0), (0, 0, 255), (0, 0, 0)


@art(-10, -10, 10, 10)
def square(canvas, colour):
    canvas.box((-10, -10, 20, 20), colour)


@art(-40, -40, 40, 40, animated=True)
def blinker(canvas, name, frame):
    canvas.box((-40, -40, 80, 80), (RED, BLUE)[frame])


@pytest.fixture
def batch():
    return SpriteBatch(Camera(pygame.Rect(0, 0, 1000, 500), fit=True))


def drawn(batch):
    surface = pygame.Surface(batch.camera.viewport.size, depth=32)
    batch.flush(surface)
    batch.begin(batch.camera, batch.time + 0.1)
    return lambda x, y: surface.get_at((round(x), round(y)))[:3]


def test_the_nearer_thing_covers_the_farther_whichever_came_first(batch):
    batch.stand(square(RED), 500, 0.51)
    batch.stand(square(BLUE), 500, 0.50)
    assert drawn(batch)(*batch.camera.point(500, 0.505)) == RED


def test_a_sunk_picture_loses_its_foot_and_stays_on_the_ground(batch):
    batch.put(square(RED), (100, 100), 1, sunk=0.5)
    colour = drawn(batch)
    assert [colour(100, y) for y in (95, 105, 115)] == [BLACK, RED, BLACK]


def test_an_animation_waits_a_draw_for_its_new_frame_when_much_has_been_painted(batch):
    seen = []
    for frame in (0, 1, 1):
        batch.put(blinker("first", frame), (100, 100), 1)
        batch.put(blinker("second", frame), (300, 100), 1)
        colour = drawn(batch)
        seen.append((colour(100, 100), colour(300, 100)))
    assert seen == [(RED, RED), (BLUE, RED), (BLUE, BLUE)]


def test_painted_pictures_never_take_more_than_their_allowance(batch, monkeypatch):
    monkeypatch.setattr(staging, "CACHE_BYTES", 10_000)
    for shade in range(50):
        batch.put(square((shade, 0, 0)), (100, 100), 1)
        assert 0 < batch.bytes <= 10_000
