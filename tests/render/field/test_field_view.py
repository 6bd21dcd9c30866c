import pygame
import pytest

from crab_env.render.camera import Camera
from crab_env.render.field import FieldView, Target
from crab_env.render.field.view import SETTLE_DRAWS
from crab_env.sim import Scenario, den, new_game
from crab_env.sim.line.field import Flag, Nodule
from crab_env.sim.line.layout import BUILDINGS
from crab_env.sim.line.power import pin_x
from crab_env.sim.sea import eel, trader
from crab_env.sim.upgrades import UPGRADES

CAMERA = Camera(pygame.Rect(0, 0, 800, 400), fit=True)
EVERYTHING = Scenario(upgrades={upgrade.name: len(upgrade.costs) for upgrade in UPGRADES})


@pytest.fixture(scope="module")
def view():
    """A view that leaves the crew out, so that any difference between pictures is the field's."""
    view = FieldView()
    view.crew.sprites = lambda camera, hurried: []
    view.crew.draw_overlay = lambda surface, camera, tags: None
    return view


def picture(view, game, camera=CAMERA):
    surface = pygame.Surface(camera.viewport.bottomright, depth=32)
    view.update(game, [], 0)
    view.draw(surface, camera)
    return surface


def pixels(view, game):
    return pygame.image.tobytes(picture(view, game), "RGB")


def noon(scenario=None):
    game = new_game(0, scenario or Scenario())
    game.clock.hour, game.clock.seconds = 12, 50.0
    return game


def sets(path, **values):
    def change(game):
        for name, value in values.items():
            setattr(getattr(game, path), name, value)

    return change


def begins(path, **values):
    def change(game):
        getattr(game, path).begin(game.clock.seconds - 10)
        sets(path, **values)(game)

    return change


def loses_a_leg(game):
    crab = game.crew.crabs[0]
    crab.limping, crab.leg_x, crab.leg_depth = True, 250.0, 0.9


def finds_a_chest(game):
    game.field.flags.append(Flag(300.0, 0.2, 0.6, 1))
    game.field.flags[-1].chest = True


# Each thing, with what it has to look different from.
AS_IT_WAS = sets("clock")
SIGHTS = {
    "ore": (AS_IT_WAS, sets("ore_pile", count=5)),
    "fine ore": (sets("ore_pile", count=5), sets("ore_pile", count=5, fine=1)),
    "annex ore": (AS_IT_WAS, sets("annex_pile", count=5)),
    "fine bars": (sets("bar_stack", count=5), sets("bar_stack", count=5, fine=1)),
    "fine ingots": (sets("stockpile", count=5), sets("stockpile", count=5, fine=1)),
    "the engine's charge": (AS_IT_WAS, sets("engine", charges=1.0)),
    "a pinned post": (AS_IT_WAS, sets("post", pinned=True)),
    "spare bits": (AS_IT_WAS, sets("stores", spare_bits=2)),
    "spare legs": (AS_IT_WAS, sets("stores", spare_legs=2)),
    "a lucky shell": (AS_IT_WAS, sets("stores", lucky_shells=1)),
    "a load on the belt": (AS_IT_WAS, sets("conveyor", nodules=[Nodule(600.0, 0.78)])),
    "a fine flag": tuple(sets("field", flags=[Flag(300.0, 0.8, r, 2)]) for r in (0.84, 0.85)),
    "a flag's strikes": tuple(sets("field", flags=[Flag(300.0, 0.8, 0.6, n)]) for n in (2, 3)),
    "a chest": (sets("field", flags=[Flag(300.0, 0.2, 0.6, 1)]), finds_a_chest),
    "a lost leg": (AS_IT_WAS, loses_a_leg),
    "a moved building": (AS_IT_WAS, lambda game: game.layout.move("den", 3)),
    "night": (AS_IT_WAS, sets("clock", hour=23)),
    "a festival": (AS_IT_WAS, sets("clock", festival=True)),
    "the tide": (AS_IT_WAS, sets("tide", level=1.0)),
    "a bloom": (AS_IT_WAS, sets("plankton", bloom=1.0)),
    "a storm's warning": (AS_IT_WAS, sets("storm", warned=True, due=52.0)),
    "a storm": (sets("storm", warned=True, due=52.0), begins("storm")),
    "a surge": (AS_IT_WAS, begins("surge")),
    "a chimney": (AS_IT_WAS, begins("chimney", x=690.0)),
    "the eel": (AS_IT_WAS, begins("eel")),
    "the octopus": (AS_IT_WAS, begins("octopus", x=300.0, depth=0.8)),
    "the turtle": (AS_IT_WAS, begins("turtle", x=300.0, depth=0.6)),
    "the manta": (AS_IT_WAS, begins("manta", x=300.0, depth=0.6)),
    "the trader": (AS_IT_WAS, begins("trader", x=500.0)),
    "the night market": (begins("trader", x=500.0), begins("trader", x=500.0, night_market=True)),
    "a wreck's plates": tuple(begins("wreck", x=300.0, depth=0.2, plates=n) for n in (6, 7)),
    "a ship": (AS_IT_WAS, begins("order", size=9)),
    "the rival": (begins("order", size=9), begins("order", size=9, racing=True)),
    **{piece: (AS_IT_WAS, sets("den", decorations=[piece])) for piece in den.DECORATIONS},
}


@pytest.mark.parametrize("sight", SIGHTS)
def test_what_is_in_the_game_can_be_seen(view, sight):
    frames = []
    for change in (SIGHTS[sight][0], *SIGHTS[sight]):
        game = noon(EVERYTHING)
        change(game)
        frames.append(pixels(view, game))
    unchanged, changed = frames[0] == frames[1], frames[1] != frames[2]
    assert (unchanged, changed) == (True, True)


@pytest.mark.parametrize("name", [u.name for u in UPGRADES if u.name not in ("bits", "scanner")])
def test_every_level_of_a_building_upgrade_looks_different(view, name):
    costs = next(upgrade.costs for upgrade in UPGRADES if upgrade.name == name)
    looks = set()
    for level in range(len(costs) + 1):
        game = noon()
        game.levels[[upgrade.name for upgrade in UPGRADES].index(name)] = level
        looks.add(pixels(view, game))
    assert len(looks) == len(costs) + 1


def test_following_and_drawing_a_whole_game_leaves_it_as_it_would_have_been():
    watched, unwatched, view = new_game(4, EVERYTHING), new_game(4, EVERYTHING), FieldView()
    view.bites_allowed = True
    surface = pygame.Surface(CAMERA.viewport.size, depth=32)
    for _ in range(150):
        watched.advance(240)
        unwatched.advance(240)
        view.update(watched, watched.listen(), 0.3)
        view.draw(surface, CAMERA)
    assert watched.state_hash() == unwatched.state_hash()


def test_nothing_is_drawn_outside_the_viewport_even_in_a_quake():
    game, view, camera = noon(), FieldView(), Camera(pygame.Rect(60, 40, 500, 260))
    begins("quake")(game)
    view.update(game, [], 0.02)
    surface = picture(view, game, camera)
    assert surface.get_at(camera.viewport.center)[:3] != (0, 0, 0)
    surface.fill((0, 0, 0), camera.viewport)
    assert not pygame.surfarray.array3d(surface).any()


def sea_with_and_without_reduced_motion(game):
    """Pictures of the sky and the water, just as lightning would strike."""
    view = FieldView()
    view.update(game, [], 0.02)
    for reduced in (False, True):
        view.reduced_motion = reduced
        yield pygame.surfarray.array3d(picture(view, game))[:, : int(CAMERA.crest_y) - 40]


def test_a_quake_shakes_the_sea_unless_motion_is_reduced():
    game = noon()
    still, _ = sea_with_and_without_reduced_motion(game)
    begins("quake")(game)
    shaken, reduced = sea_with_and_without_reduced_motion(game)
    assert (reduced == still).all()
    assert (shaken != still).any()


def test_lightning_flashes_unless_motion_is_reduced():
    game = noon()
    begins("storm")(game)
    flash, reduced = sea_with_and_without_reduced_motion(game)
    assert reduced.mean() < 0.9 * flash.mean()


@pytest.mark.parametrize(("hurried", "behind"), [(False, 1), (True, 2)])
def test_at_full_speed_the_line_is_at_most_two_frames_behind_the_game(hurried, behind):
    game, view = noon(), FieldView()
    view.hurried = hurried
    plot = CAMERA.point(game.layout.stockpile, 0.74, 10)
    gold = []
    for frame in range(8):
        game.stockpile.count = 40 * (frame >= 4)
        surface = pygame.Surface(CAMERA.viewport.size, depth=32)
        view.update(game, [], 1 / 60)
        view.draw(surface, CAMERA)
        red, _, blue, _ = pygame.transform.average_color(
            surface, (plot[0] - 10, plot[1] - 6, 10, 10)
        )
        gold.append(red > blue)
    assert not any(gold[:4])
    assert all(gold[4 + behind :])


def test_a_drag_to_a_new_size_is_stretched_until_it_stops():
    game, view = noon(), FieldView()
    surface = pygame.Surface((700, 400), depth=32)
    view.update(game, [], 0)
    settled = []
    for width in (500, 560, 600, 640, *[640] * (SETTLE_DRAWS + 1)):
        view.draw(surface, Camera(pygame.Rect(0, 0, width, width // 2)))
        settled.append(view.settled)
    assert settled[:4] == [True, True, False, False]
    assert settled[-1]


@pytest.mark.parametrize(
    ("change", "place", "kind"),
    [
        (begins("octopus", x=300.0, depth=0.8), (300, 0.8), "octopus"),
        (begins("eel"), (eel.X, eel.DEPTH), "eel"),
        (begins("trader", x=trader.PITCH), (trader.PITCH, trader.DEPTH), "trader"),
    ],
)
def test_a_visitor_can_be_clicked_only_while_it_is_here(view, change, place, kind):
    game, pixel = noon(), CAMERA.point(*place, 15)
    picture(view, game)
    assert view.hit(pixel, CAMERA) != Target(kind)
    change(game)
    assert view.hit(pixel, CAMERA) == Target(kind)


def test_a_crab_is_clicked_where_it_is_drawn():
    game, view = noon(), FieldView()
    crab = game.crew.crabs[0]
    picture(view, game)
    target = Target("crab", number=crab.id)
    assert view.hit(view.target_rect(target, CAMERA).center, CAMERA) == target


def test_arranging_offers_the_buildings_and_then_the_places_for_the_one_held():
    game, view = noon(EVERYTHING), FieldView()
    view.arranging = True
    picture(view, game)
    for name in BUILDINGS:
        assert view.hit(CAMERA.point(getattr(game.layout, name), 0.72), CAMERA).name == name
    view.held = "annex_yard"
    assert [target for target, _ in view.targets(CAMERA)] == [
        Target("plot", "annex", n) for n in range(3)
    ]
    view.held = "post"
    assert view.hit(CAMERA.point(pin_x(5) + 15, 0.86), CAMERA) == Target("pin", number=5)


@pytest.mark.parametrize("allowed", [False, True])
def test_the_shark_goes_for_the_octopus_only_when_bites_are_allowed(allowed):
    game, view = noon(), FieldView()
    view.bites_allowed = allowed
    begins("octopus", x=view.web.kinds["shark"][0].x, depth=0.8)(game)
    bites = [bite for _ in range(100) for bite in view.update(game, [], 0.1)]
    assert bites == ["bite:shark"] * allowed
    assert [game.do(bite) for bite in bites] == [None] * allowed


def test_whales_pass_and_sing_every_few_minutes():
    game, view, songs = noon(), FieldView(), []
    for second in range(1200):
        game.clock.seconds += 1
        view.update(game, [], 0)
        songs += [second] * view.sounds.count("whale")
    first_songs = songs[::3]
    assert 4 <= len(first_songs) <= 7
