import random
from itertools import combinations

import pygame
import pytest

from crab_env.render.camera import Camera
from crab_env.render.crabs import CrabStyle, CrewView, Marks, portrait, role_dot, role_portrait
from crab_env.render.crabs.look import Look
from crab_env.render.crabs.pose import Pose
from crab_env.render.crabs.rig import Rig
from crab_env.render.crabs.triggers import TRIGGERS
from crab_env.render.crabs.view import POSES
from crab_env.render.palette import ROLE_COLOURS
from crab_env.sim import VERBS
from crab_env.sim.events import Happening
from crab_env.sim.sea import trader
from tests.render.crabs.crews import busy_game, crew_of

FRAME = 1 / 60
STYLE = CrabStyle()


def whole_field():
    return Camera(pygame.Rect(0, 0, 1280, 720), fit=True)


def frame(view, game, dt=FRAME, ticks=1):
    game.advance(ticks)
    view.update(game, game.listen(), dt)
    camera, screen = whole_field(), pygame.Surface((1280, 720))
    for _, picture, corner in sorted(view.sprites(camera), key=lambda layer: layer[0]):
        screen.blit(picture, corner, special_flags=pygame.BLEND_PREMULTIPLIED)
    view.draw_overlay(screen, camera)
    return screen


def pixels(picture):
    return pygame.image.tobytes(getattr(picture, "surface", picture), "RGBA")


def test_watching_the_crew_does_not_change_the_game():
    watched, alone, view = busy_game(), busy_game(), CrewView()
    for _ in range(30):
        frame(view, watched, 0.2, ticks=12)
    alone.advance(30 * 12)
    assert watched.state_hash() == alone.state_hash()


def test_it_follows_a_crew_that_is_hired_retired_and_moved_at_random():
    game, view, rng = busy_game(), CrewView(), random.Random(0)
    game.bank.credits = 10**6
    verbs = [verb.name for verb in VERBS if verb.name.startswith(("hire", "retire", "move", "sh"))]
    for _ in range(300):
        game.do(rng.choice(verbs))
        game.advance(rng.choice((0, 1, 120)))
        view.update(game, game.listen(), rng.choice((0, FRAME, 0.5)))
        assert list(view.troupe.actors) == [crab.id for crab in game.crew.crabs]


def test_the_same_seed_gives_the_same_performance():
    def last_frame(seed):
        game, view = busy_game(), CrewView(seed)
        return pixels([frame(view, game, 0.3, ticks=18) for _ in range(8)][-1])

    assert last_frame(1) == last_frame(1) != last_frame(2)


def test_a_frame_poses_only_some_of_the_crew_and_leaves_none_behind(monkeypatch):
    game, view = busy_game(), CrewView()
    frame(view, game)
    posed, pose_of = [], view.troupe.pose_of
    monkeypatch.setattr(view.troupe, "pose_of", lambda actor: posed.append(actor) or pose_of(actor))
    frame(view, game)
    assert 0 < len(posed) <= POSES
    for _ in range(round(0.25 / FRAME)):
        frame(view, game)
    assert len(set(posed)) == 36


def test_a_clicked_crab_is_found_and_says_hello():
    game, view = crew_of(crusher=1, repair=1), CrewView()
    frame(view, game)
    crab = game.crew.crabs[1]
    view.selected = view.crab_at(view.rect_of(crab).center, whole_field())
    assert view.selected is crab
    assert view.crab_at((5, 5), whole_field()) is None
    frame(view, game)
    assert view.troupe.actors[crab.id].reaction.move in TRIGGERS["selected"].moves


def test_a_crab_that_has_retired_is_gone_even_if_it_was_selected():
    game, view = crew_of(crusher=1, repair=2), CrewView()
    frame(view, game)
    view.selected = crab = game.crew.crabs[-1]
    spot = view.rect_of(crab).center
    assert game.do("retire:repair") is None
    view.update(game, game.listen(), FRAME)
    assert view.crab_at(spot, whole_field()) is not crab
    frame(view, game)
    assert view.rect_of(crab) is None


def test_a_change_of_style_shows_while_paused():
    game, view = busy_game(), CrewView()
    before = frame(view, game)
    assert pixels(frame(view, game, 0, ticks=0)) == pixels(before)
    view.style = CrabStyle(safe_colours=True)
    assert pixels(frame(view, game, 0, ticks=0)) != pixels(before)


@pytest.mark.parametrize("reduced", [False, True])
def test_reduced_motion_keeps_a_rave_on_the_spot_and_free_of_confetti(reduced):
    game, view, spots = crew_of(crusher=1), CrewView(), set()
    view.style = CrabStyle(reduced_motion=reduced)
    game.tell(Happening.RANK)
    for _ in range(8):
        screen = frame(view, game, 0.15)
        spots.add(view.rect_of(game.crew.crabs[0]).center)
    open_water = pixels(screen.subsurface(0, 0, 1280, 200).copy())
    assert (len(spots) == 1) is reduced
    assert (open_water == pixels(pygame.Surface((1280, 200)))) is reduced


def test_everything_a_crab_wears_shows_at_its_size_on_the_field():
    drill = Look.of_role("drill", STYLE)
    looks = [
        *(Look.of_role(role, STYLE)._replace(shell=drill.shell) for role in ROLE_COLOURS),
        *(drill._replace(marks=marks) for marks in (Marks.LETTERS, Marks.OFF)),
        *(drill._replace(stars=stars) for stars in (1, 2, 3)),
        *(drill._replace(gauge=gauge) for gauge in (1, 2, 3, 4)),
        *(drill._replace(nodules=nodules) for nodules in (1, 2, 3, 4, 5)),
        *(drill._replace(**{state: True}) for state in ("apprentice", "limping", "broken")),
        drill._replace(nodules=1, fine_nodules=1),
        *(Look.of_role("energy", STYLE)._replace(cells=cells) for cells in range(7)),
    ]
    assert len({pixels(Rig(0.44).crab(look, Pose())) for look in looks}) == len(looks)


def test_a_portrait_wears_the_mood_of_the_moment():
    (crab,) = crew_of(hauler=1).crew.crabs
    faces = []
    for crab.mood, crab.battery, crab.wear in (
        (0.5, 1.0, 0.0),
        (0.9, 1.0, 0.0),
        (0.1, 1.0, 0.0),
        (0.5, 0.1, 0.0),
        (0.5, 1.0, 400.0),
    ):
        faces.append(pixels(portrait(crab, 32, STYLE)))
    assert len(set(faces)) == len(faces)


@pytest.mark.parametrize("size", [16, 32, 96])
@pytest.mark.parametrize("picture", [role_portrait, role_dot])
def test_pictures_for_the_panels_fit_their_size(picture, size):
    room = pygame.Rect(0, 0, size + 4, size + 4).move(-size // 2 - 2, -size // 2 - 2)
    for role in ROLE_COLOURS:
        sprite = picture(role, size, STYLE)
        inked = sprite.surface.get_bounding_rect(64).move(sprite.rect((0, 0)).topleft)
        assert room.contains(inked), role
        assert inked.width > 0.7 * size


def test_a_crowd_on_one_spot_is_drawn_so_that_each_crab_can_be_seen():
    game, view = crew_of(hauler=10), CrewView()
    for crab in game.crew.crabs:
        crab.x, crab.depth = 650.0, 0.8
    for _ in range(10):
        frame(view, game, dt=0.1, ticks=0)
    for one, other in combinations(map(view.rect_of, game.crew.crabs), 2):
        shared = one.clip(other)
        assert shared.width * shared.height < 0.3 * one.width * one.height


def test_a_crab_behind_the_traders_stall_steps_out_from_it():
    game, view = crew_of(hauler=1), CrewView()
    game.trader.on, game.trader.visit, game.trader.x = True, trader.Visit.OPEN, 650.0
    (crab,) = game.crew.crabs
    crab.x, crab.depth = 655.0, trader.DEPTH - 0.02
    for _ in range(10):
        frame(view, game, dt=0.1, ticks=0)
    stall_x = whole_field().screen_x(game.trader.x)
    assert view.rect_of(crab).left > stall_x + 10


@pytest.mark.parametrize(
    "trouble",
    [{"battery": 0.1}, {"broken": True}, {"limping": True}, {"tired": True}, {"wear": 500.0}],
)
def test_a_crab_in_trouble_wears_a_badge_for_as_long_as_it_lasts(trouble):
    def overlay(**state):
        game, view, surface = crew_of(drill=1), CrewView(), pygame.Surface((1280, 720), depth=32)
        for name, value in state.items():
            setattr(game.crew.crabs[0], name, value)
        view.update(game, [], 10.0)
        view.sprites(whole_field())
        view.draw_overlay(surface, whole_field())
        return pygame.surfarray.array3d(surface).any()

    assert (overlay(), overlay(**trouble)) == (False, True)
