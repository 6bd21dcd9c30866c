"""The beach, by its pixels."""

from itertools import combinations

import numpy as np
import pygame
import pytest

from crab_env.routing import Board, Level, Round, arena
from crab_env.routing.players import bot, play
from crab_env.routing.render import words
from crab_env.routing.render.art import badges, building
from crab_env.routing.render.beach import Beach
from crab_env.routing.render.frame import RoundFrame
from crab_env.routing.render.grid import sized
from crab_env.routing.render.palette import SAFE_SEATS, USUAL, Look
from crab_env.routing.render.viewer import Viewer
from crab_env.routing.sim.pieces import KINDS
from crab_env.routing.sim.state import SURGE
from crab_env.routing.sim.terrain import HEADINGS, step_x, step_y
from tests.render.crabs.colour_vision import READS_AT_A_GLANCE, VISIONS, seen_as

SIZE = 480, 360


def picture(board, look=USUAL, seconds=0):
    beach, surface = Beach(board, look), pygame.Surface(SIZE, depth=32)
    beach.fit(SIZE, surface.get_rect())
    beach.update(seconds, speed=0)
    beach.draw(surface)
    return pygame.surfarray.array3d(surface).astype(int), beach.grid


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("heading", HEADINGS)
def test_a_crab_turns_to_the_side_that_its_big_claw_is_drawn_on(kind, heading):
    way = HEADINGS.index(heading)
    rows = [["."] * 5 for _ in range(5)]
    rows[2 + 2 * step_y(way)][2 + 2 * step_x(way)] = "#"
    empty = Level("claws", 0, tuple(map("".join, rows)))
    boards = {
        hand: Board(Level.parse(f"crab: 2,2 {heading} {hand} {kind}\n{empty.text()}"))
        for hand in "LR"
    }
    sand = picture(Board(empty))[0]
    middles = {}
    for hand, board in boards.items():
        middles[hand] = np.argwhere((picture(board)[0] != sand).any(axis=2)).mean(axis=0)
    crab = boards["R"].crabs[0]
    while crab.heading == way:
        boards["R"].tick()
    assert (middles["R"] - middles["L"]) @ (crab.dx, crab.dy) > 0


def test_the_sea_closes_in_and_turns_red_for_the_last_30_seconds():
    board, water = Board(arena("small")), []
    for tick in (0, 2700, board.length - SURGE, board.length - SURGE + 30):
        board.advance(tick - board.ticks)
        red, green, blue = picture(board)[0].transpose(2, 0, 1)
        water.append(((blue > red + 40).mean(), (red > green + 80).mean()))
    blues, reds = zip(*water, strict=True)
    assert blues[0] + 0.05 < blues[1] < blues[2] - 0.05
    assert max(*reds[:3], blues[3]) < 0.03
    assert reds[3] > 0.15


def test_a_sea_that_is_painted_over_several_frames_catches_up():
    board, surface = Board(arena("small")), pygame.Surface(SIZE, depth=32)
    beach = Beach(board)
    beach.draw(surface)
    beach.fit(SIZE, surface.get_rect())
    beach.draw(surface)
    beach.update(0.5, speed=0)
    for _ in range(10):
        beach.draw(surface)
    assert (pygame.surfarray.array3d(surface) == picture(board, seconds=0.5)[0]).all()


@pytest.mark.parametrize("reduced", [False, True])
def test_with_reduced_motion_a_beach_at_rest_is_still(reduced):
    board, look = Board(arena("middle", 4)), Look(reduced_motion=reduced)
    assert (picture(board, look)[0] == picture(board, look, 0.7)[0]).all() == reduced


@pytest.mark.parametrize("vision", VISIONS)
def test_the_safe_seats_all_read_at_a_glance(vision):
    for one, other in combinations(SAFE_SEATS, 2):
        assert np.linalg.norm(seen_as(one, vision) - seen_as(other, vision)) >= READS_AT_A_GLANCE


def test_in_one_colour_seats_tiers_and_a_posts_states_still_differ():
    grey = 128, 128, 128
    sets = [
        [badges.badge(seat, grey) for seat in range(6)],
        [building.castle(0, grey, tier, 0) for tier in range(4)],
        [building.signpost(0, grey, 0, worn, age) for worn in (False, True) for age in (0, 6, 11)],
    ]
    for pictures in sets:
        drawn = {pygame.image.tobytes(sized(each, 44).surface, "RGBA") for each in pictures}
        assert len(drawn) == len(pictures)


def test_a_whole_round_has_its_crown_banners_and_news_and_drawing_changes_nothing():
    boards = [Board(arena("huge", 6, 1), paced=True) for _ in range(2)]
    rounds = [(Round(b), [bot("fierce", b, seat) for seat in range(6)]) for b in boards]
    board, banners = boards[0], set()
    frame, surface = RoundFrame(board, ["{x}", "W" * 12]), pygame.Surface((960, 540), depth=32)
    frame.fit(surface.size, 0.87)
    while not board.over:
        play(*rounds[0], 60)
        for event in filter(words.is_news, frame.update(2)):
            assert "{name" not in words.news(event, frame.names)
        best = [seat for seat in range(6) if board.scores[seat] == max(board.scores)]
        assert list(frame.beach.crowned) == (best if len(best) == 1 else [])
        if (headline := frame.headline()) and headline[0] not in banners:
            banners.add(headline[0])
            frame.gui.invalidate()
            frame.draw(surface)
    play(*rounds[1])
    assert {"lure", "surge"} <= banners
    assert board.state_hash() == boards[1].state_hash()


@pytest.mark.parametrize("rows", [("0",), ("0" + "." * 254,), ("." * 120,) * 120])
def test_a_board_of_any_shape_is_drawn_at_any_size(rows):
    pixels = Viewer(False, (84, 60)).frame(Board(Level("odd", 0, rows)))
    assert (pixels.shape, pixels.dtype) == ((60, 84, 3), np.uint8)
    assert pixels.std() > 10
