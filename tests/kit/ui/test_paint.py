import pygame
import pytest

from crab_env.kit.ui.colours import BLACK, WHITE, mix
from crab_env.kit.ui.paint import Canvas, SpriteCache
from crab_env.render.palette import INGOT


def dot(at=(0, 0), radius=4):
    canvas = Canvas(-20, -20, 20, 20, scale=2)
    canvas.circle(at, radius, INGOT)
    return canvas.sprite()


def test_a_shape_is_solid_inside_and_has_no_dark_fringe():
    page = pygame.Surface((80, 80))
    page.fill(INGOT)
    dot().draw(page, (40, 40))
    assert dot().surface.get_at((40, 40)) == (*INGOT, 255)
    assert abs(pygame.surfarray.array3d(page).astype(int) - INGOT).max() <= 3


@pytest.mark.parametrize(
    ("change", "lands"),
    [
        (lambda sprite: sprite.trimmed(), (70, 50)),
        (lambda sprite: sprite.trimmed().mirrored(), (30, 50)),
        (lambda sprite: sprite.trimmed().turned(90), (50, 70)),
        (lambda sprite: sprite.trimmed().turned(90, rough=True), (50, 70)),
    ],
)
def test_a_sprite_is_trimmed_mirrored_and_turned_about_its_anchor(change, lands):
    page = pygame.Surface((100, 100), pygame.SRCALPHA)
    change(dot(at=(10, 0))).draw(page, (50, 50))
    assert page.get_bounding_rect(128).center == pytest.approx(lands, abs=1)


def test_a_translucent_shape_lets_the_one_under_it_show():
    canvas = Canvas(0, 0, 10, 10)
    canvas.box((0, 0, 10, 10), WHITE)
    with canvas.translucent(0.5):
        canvas.box((0, 0, 10, 10), BLACK)
    assert canvas.sprite().surface.get_at((5, 5))[:3] == pytest.approx(
        mix(WHITE, BLACK, 0.5), abs=2
    )


def test_a_full_cache_forgets_the_sprite_unused_for_longest():
    cache = SpriteCache(limit=2 * 80 * 80 * 4)
    for key in ("a", "b", "a", "c"):
        cache.get(key, dot)
    assert [key in cache for key in "abc"] == [True, False, True]
