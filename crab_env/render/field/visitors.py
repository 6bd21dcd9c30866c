"""What the sea sends: the octopus, the eel, the trader, the turtle, the manta and the chimney."""

from typing import Final

from crab_env.kit.ui.artwork import Artwork
from crab_env.kit.ui.colours import rgb
from crab_env.kit.ui.paint import oval
from crab_env.render import inks
from crab_env.render.batch import IN_THE_WATER, ON_THE_GROUND
from crab_env.render.crabs import RIDER_HEIGHT
from crab_env.render.field.art import bits, ground, guests, works
from crab_env.render.field.art.guests import FRAMES
from crab_env.render.field.lava import FIRELIGHT, draw_plume
from crab_env.render.field.scene import Scene
from crab_env.render.field.weather import presence
from crab_env.sim.ground import TRACK
from crab_env.sim.sea import eel, trader
from crab_env.sim.sea.octopus import Octopus, Raid

OCTOPUS_DIVE: Final = 130.0  # units of its approach spent sinking to the sand
# Units above the sand, such that their backs are under their passengers.
TURTLE_HEIGHT: Final = RIDER_HEIGHT - 12
MANTA_HEIGHT: Final = RIDER_HEIGHT
SNAP_SECONDS: Final = 0.6
CHIMNEY_GROWS: Final = 4.0  # game seconds
CHIMNEY_FADES: Final = 20.0
CHIMNEY_SIZE: Final = 1.3
CHIMNEY_DEPTH: Final = 0.52  # drawn well behind the line, so that its foot shows over the roofs
SPOTLIGHT: Final = rgb("8c7c50")


def octopus_height(octopus: Octopus) -> float:
    """Units above the sand: it drops in from the open water, and leaves the same way."""
    return 110 * max(0.0, 1 - (octopus.x - octopus.lair_x) / OCTOPUS_DIVE) ** 2


def draw_visitors(scene: Scene) -> None:
    game, batch = scene.game, scene.batch
    _draw_eel(scene)
    if game.octopus.on:
        _draw_octopus(scene)
    if game.trader.on:
        _draw_trader(scene)
    if game.chimney.on:
        _draw_chimney(scene)
    if (turtle := game.turtle).on:
        picture = guests.turtle(batch.frame(FRAMES, 1.3))
        _draw_swimmer(scene, picture, (turtle.x, turtle.depth, TURTLE_HEIGHT), turtle.heading)
    if (manta := game.manta).on:
        picture = guests.manta(batch.frame(FRAMES, 1.6))
        _draw_swimmer(scene, picture, (manta.x, manta.depth, MANTA_HEIGHT), manta.heading)


def _onstage(x: float) -> float:
    """An opacity that hides comings and goings, since the view can reach past the track's ends."""
    return min(x + 40, TRACK + 60 - x) / 30


def _draw_swimmer(
    scene: Scene, picture: Artwork, place: tuple[float, float, float], heading: float
) -> None:
    x, depth, height = place
    scene.batch.stand(
        bits.whale_shadow(),
        x,
        depth,
        size=0.3,
        order=ON_THE_GROUND,
        flip=heading < 0,
        opacity=_onstage(x),
    )
    scene.batch.stand(
        picture, x, depth, height, order=IN_THE_WATER + 0.1, flip=heading < 0, opacity=_onstage(x)
    )


def _draw_octopus(scene: Scene) -> None:
    octopus, batch = scene.game.octopus, scene.batch
    leaving = octopus.raid in (Raid.LEAVING, Raid.FLEEING)
    frame = batch.frame(FRAMES, 1.0 if octopus.raid is Raid.COMING else 0.45)
    picture = guests.octopus(octopus.loot.count, octopus.raid is Raid.FLEEING, frame)
    height, opacity = octopus_height(octopus), (octopus.x - octopus.lair_x) / 25
    batch.stand(picture, octopus.x, octopus.depth, height, flip=leaving, opacity=opacity)
    batch.shine(scene.camera.point(octopus.x, octopus.depth, height + 16), 34, SPOTLIGHT)


def _draw_eel(scene: Scene) -> None:
    moray, batch, now = scene.game.eel, scene.batch, scene.game.clock.seconds
    batch.stand(ground.eel_stones(), eel.X, eel.DEPTH)
    out = presence(moray, now, 0.6)
    if not out:
        if batch.wave(4.3) > -0.97:  # it blinks
            batch.stand(guests.eel_eyes(), eel.X, eel.DEPTH)
        return
    middle, across, down = scene.patch(eel.X, eel.DEPTH, moray.reach)
    dash = bits.speck(inks.RED)
    ring = oval(middle, across * out, down * out, steps=round(moray.reach))
    batch.scatter(dash, ring, scene.camera.unit * 0.7, ON_THE_GROUND)
    bitten_at = moray.next_bite - eel.BITE_EVERY
    snapping = bitten_at > moray.began_at and now - bitten_at < SNAP_SECONDS
    nearest = min(
        scene.game.crew.crabs, key=lambda crab: crab.distance_to(eel.X, eel.DEPTH), default=None
    )
    picture = guests.eel(snapping, batch.frame(FRAMES, 1.8))
    at, scale = scene.camera.point(eel.X, eel.DEPTH, 1), scene.camera.scale(eel.DEPTH)
    batch.put(
        picture, at, scale, eel.DEPTH, flip=nearest is not None and nearest.x < eel.X, sunk=1 - out
    )
    batch.shine(scene.camera.point(eel.X, eel.DEPTH, 18), 30, SPOTLIGHT)


def _draw_trader(scene: Scene) -> None:
    hermit, batch = scene.game.trader, scene.batch
    frame = batch.frame(FRAMES, 2.2 if hermit.open else 0.6)
    picture = guests.trader(len(hermit.offers), hermit.night_market, frame)
    leaving = hermit.visit is trader.Visit.LEAVING
    batch.stand(picture, hermit.x, trader.DEPTH, flip=leaving, opacity=_onstage(hermit.x))
    stall = scene.camera.point(hermit.x, trader.DEPTH, 26)
    if hermit.night_market:
        batch.shine(stall, 60, inks.LAMPLIGHT, bloom=0.14)
    else:
        batch.shine(stall, 40, SPOTLIGHT)


def _draw_chimney(scene: Scene) -> None:
    chimney, camera, now = scene.game.chimney, scene.camera, scene.game.clock.seconds
    grown, heat = (
        presence(chimney, now, CHIMNEY_GROWS),
        min(1.0, chimney.seconds_left(now) / CHIMNEY_FADES),
    )
    depth = CHIMNEY_DEPTH
    scale = camera.zoom * CHIMNEY_SIZE
    x, y = camera.point(chimney.x, depth)
    scene.batch.put(works.chimney(), (x, y), scale, depth, opacity=heat * 2, sunk=1 - grown)
    mouth = x, y - works.CHIMNEY_HEIGHT * scale * grown
    scene.batch.shine(mouth, 14, FIRELIGHT, bloom=0.15 * heat)
    draw_plume(scene.batch, mouth, scene.waterline, round(18 * heat))
