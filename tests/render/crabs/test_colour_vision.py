from itertools import combinations

import pygame
import pytest

from crab_env.kit.ui.colours import WHITE
from crab_env.kit.ui.paint import Canvas
from crab_env.render.crabs.look import Marks
from crab_env.render.crabs.marks import draw_mark
from crab_env.render.palette import ROLE_COLOURS, SAFE_ROLE_COLOURS
from tests.render.crabs.colour_vision import VISIONS, close_pairs, seen_as

SCALE_AT_720P = 0.47  # pixels a rig unit, on the front dune


def mark_mask(role, marks):
    canvas = Canvas(-10, -10, 10, 10, SCALE_AT_720P)
    draw_mark(canvas, role, ROLE_COLOURS[role], marks)
    return pygame.mask.from_surface(canvas.sprite().surface)


def test_known_colours_have_their_published_lab_values():
    assert seen_as(WHITE, "typical") == pytest.approx([100, 0, 0], abs=0.01)
    assert seen_as((255, 0, 0), "typical") == pytest.approx([53.24, 80.09, 67.20], abs=0.1)


def test_with_typical_vision_every_role_colour_reads_at_a_glance():
    assert close_pairs(ROLE_COLOURS, "typical") == {}


@pytest.mark.parametrize("vision", ["protanopia", "deuteranopia"])
def test_hauler_and_maintenance_bot_look_almost_the_same_without_red_or_green(vision):
    assert close_pairs(ROLE_COLOURS, vision)["hauler", "maintenance"] == pytest.approx(6.5, abs=0.3)


@pytest.mark.parametrize("marks", [Marks.SHAPES, Marks.LETTERS])
def test_marks_tell_the_close_pairs_apart_at_a_crabs_size(marks):
    close = {pair for vision in VISIONS for pair in close_pairs(ROLE_COLOURS, vision)}
    assert len(close) == 5
    for pair in close:
        first, second = (mark_mask(role, marks) for role in pair)
        shared = first.overlap_area(second, (0, 0))
        assert shared / (first.count() + second.count() - shared) < 0.7, pair


@pytest.mark.parametrize("marks", [Marks.SHAPES, Marks.LETTERS])
def test_no_two_roles_share_a_mark(marks):
    for pair in combinations(ROLE_COLOURS, 2):
        first, second = (mark_mask(role, marks) for role in pair)
        assert first.overlap_area(second, (0, 0)) < max(first.count(), second.count()), pair


@pytest.mark.parametrize("vision", VISIONS)
def test_the_safe_colours_all_read_at_a_glance(vision):
    assert SAFE_ROLE_COLOURS.keys() == ROLE_COLOURS.keys()
    assert close_pairs(SAFE_ROLE_COLOURS, vision) == {}
