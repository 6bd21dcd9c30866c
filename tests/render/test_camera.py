import pygame
import pytest

from crab_env.render.camera import Camera
from crab_env.sim.ground import TRACK

VIEWS = [
    pygame.Rect(0, 48, 960, 492),
    pygame.Rect(400, 56, 880, 664),
    pygame.Rect(0, 0, 3840, 2160),
]


@pytest.mark.parametrize("viewport", VIEWS)
@pytest.mark.parametrize("fit", [False, True])
@pytest.mark.parametrize("place", [(0, 0), (300, 0.5), (874, 0.8), (1000, 1)])
def test_the_pixel_of_a_place_leads_back_to_it(viewport, fit, place):
    camera = Camera(viewport, fit=fit)
    assert camera.place(camera.point(*place)) == pytest.approx(place, abs=1e-9)


@pytest.mark.parametrize("viewport", VIEWS)
def test_a_fitted_camera_shows_the_whole_track_and_cannot_scroll(viewport):
    camera = Camera(viewport, fit=True)
    camera.scroll_by(500)
    assert camera.screen_x(0) == viewport.left
    assert camera.screen_x(TRACK) == pytest.approx(viewport.right)


def test_the_big_field_scrolls_until_its_left_end_clears_the_panel():
    camera = Camera(pygame.Rect(0, 0, 1280, 660), inset=400)
    camera.scroll_share = 0
    assert camera.screen_x(0) == 400
    camera.scroll_by(1e6)
    assert camera.screen_x(TRACK) == pytest.approx(1280, abs=1)
    assert camera.scroll_share == 1


def test_things_are_smaller_and_higher_further_back():
    camera = Camera(VIEWS[0])
    assert camera.scale(0.1) < camera.scale(0.9)
    assert camera.surface_y < camera.screen_y(0.1) < camera.screen_y(0.9) < VIEWS[0].bottom


@pytest.mark.parametrize("hidden", [(0, 0, 0, 0), (16, 72, 344, 500)])
def test_the_exposed_parts_cover_all_that_is_not_hidden_once(hidden):
    camera = Camera(pygame.Rect(0, 56, 1280, 664))
    camera.hidden = pygame.Rect(hidden)
    parts = camera.exposed()
    assert sum(part.w * part.h for part in parts) == 1280 * 664 - hidden[2] * hidden[3]
    for part in parts:
        assert camera.viewport.contains(part)
        assert part.collideobjectsall([*parts, camera.hidden]) == [part]


def test_a_place_under_the_panel_is_revealed_and_one_in_view_is_left_alone():
    camera = Camera(pygame.Rect(0, 0, 1280, 660), inset=370)
    opening = camera.scroll
    camera.reveal(600, 800)
    assert camera.scroll == opening
    covered, _ = camera.place((200, 600))
    camera.reveal(covered, covered)
    assert 370 < camera.screen_x(covered) < 1280
