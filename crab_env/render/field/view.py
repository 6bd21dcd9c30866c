"""The whole field as one view: it follows a game and draws it, and never changes it."""

import random
from collections.abc import Sequence
from typing import Final

import pygame

from crab_env.kit.ui.colours import rgb
from crab_env.kit.ui.paint import Point
from crab_env.render.batch import SpriteBatch
from crab_env.render.camera import Camera, Framing
from crab_env.render.crabs import CrewView
from crab_env.render.field import dunes, lava, sky, targets
from crab_env.render.field.arranging import draw_tiles, draw_walks
from crab_env.render.field.art import metal
from crab_env.render.field.backdrop import Backdrop
from crab_env.render.field.light import Lighting
from crab_env.render.field.machinery import draw_cableway, draw_machinery
from crab_env.render.field.plots import draw_plots
from crab_env.render.field.scene import OnTwos, Scene
from crab_env.render.field.seascape import seascape_of
from crab_env.render.field.seascape.life import draw_sea_signs
from crab_env.render.field.shipping import draw_shipping, perches
from crab_env.render.field.targets import Target
from crab_env.render.field.traces import Traces
from crab_env.render.field.visitors import draw_visitors, octopus_height
from crab_env.render.field.weather import Weather
from crab_env.render.field.whale import Whale
from crab_env.render.sealife import FoodWeb, Sightings
from crab_env.render.sealife.view import SeaLifeView, on_sand
from crab_env.sim import Game, upgrades
from crab_env.sim.conditions import HOME_SEA
from crab_env.sim.events import Event
from crab_env.sim.sea.bites import gull_prey
from crab_env.sim.sea.octopus import Raid

LONGEST_STEP: Final = 0.5  # seconds: after a longer gap the decoration just carries on
SETTLE_DRAWS: Final = 12  # a window being dragged to a new size must hold still this long
WIDE_SCREEN: Final = 1600  # pixels
SHAKE: Final = 1.6  # units
CRAB_LIGHT: Final = rgb("8c7430")
NIGHT_LIGHT: Final = rgb("40361c")  # just enough to find a sleeper by


class FieldView:
    """Call `update` with each frame's events, then `draw`.

    Its luck is its own, from `seed`. The window sets its attributes, and reads `sounds`.
    """

    def __init__(self, seed: int = 0) -> None:
        self.crew = CrewView(seed)
        self.web = FoodWeb(seed)
        self.reduced_motion = False  # no shaking and no flashes
        self.bites_allowed = False  # whether the food web may go for the octopus and the crabs
        self.hurried = False  # this frame has other work, so whatever can wait should
        self.captioned = True  # with labels and speech bubbles, which swamp a small picture
        self.arranging = False
        self.held: str | None = None  # the building, or "post", picked up while arranging
        self.pondered = ""  # the move whose walks are drawn, while arranging
        self.hover: Target | None = None
        self.sounds: list[str] = []  # effects that the latest update calls for
        self._luck = random.Random(seed)
        self._whale = Whale(self._luck)
        self._traces = Traces(self._luck)
        self._lighting = Lighting()
        self._site, self._sea_life = OnTwos(self._draw_site, 0), OnTwos(self._draw_sea_life, 1)
        self._game: Game | None = None
        self._site_number = 0
        self._game_seconds = 0.0
        self._time = 0.0
        self._current = 0.0  # the same, but running faster in a storm
        self._backdrop: Backdrop | None = None
        self._zoomed: dict[Framing, Backdrop] = {}  # the same view at other zooms
        self._batch: SpriteBatch | None = None
        self._framing: Framing | None = None
        self._draws_since_resize = SETTLE_DRAWS

    def update(self, game: Game, events: Sequence[Event], dt: float) -> list[str]:
        """Follow `game` for `dt` seconds of the viewer's time.

        Returns the food web's bites as names for `Game.do`. Applying them is up to the caller.
        """
        dt = min(dt, LONGEST_STEP)
        if game is not self._game or game.site != self._site_number:
            self._game, self._site_number, self._game_seconds = game, game.site, game.clock.seconds
            self._traces = Traces(self._luck)
        self._time += dt
        self._current += dt * (1 + 3 * Weather.of(game).storm)
        self.sounds = ["whale"] * self._whale.swim(game.clock.seconds - self._game_seconds)
        self._game_seconds = game.clock.seconds
        self._traces.update(game, events, self._time, dt)
        self.crew.update(
            game, events, dt, self._whale.x, (*dunes.TIDE_POOL, dunes.pool_water(game))
        )
        return self.web.update(dt, self._sightings(game)) if dt else []

    def _sightings(self, game: Game) -> Sightings:
        if not self.bites_allowed:
            return Sightings(perches=perches(game))
        raider, prey = game.octopus, gull_prey(game)
        return Sightings(
            octopus=on_sand(raider.x, raider.depth) if raider.can_be_shooed else None,
            carrier=on_sand(prey.x, prey.depth - 0.2) if prey else None,
            perches=perches(game),
        )

    @property
    def settled(self) -> bool:
        """False while only stretched scenery is shown, waiting for a resize to end."""
        return self._backdrop is None or self._backdrop.framing == self._framing

    def draw(self, surface: pygame.Surface, camera: Camera) -> None:
        """Fill the camera's viewport on a 32-bit surface."""
        clip = surface.get_clip()
        surface.set_clip(camera.viewport.clip(clip))
        self._scenery(camera).draw(surface, camera)
        if self._game is not None and self.settled:
            self._batch = batch = self._batch or SpriteBatch(camera)
            batch.begin(camera, self._time, hurried=self.hurried)
            self.web.wide = camera.viewport.width >= WIDE_SCREEN
            weather = Weather.of(self._game)
            waterline = sky.waterline(batch, weather)
            scene = Scene(surface, camera, batch, self._game, weather, waterline, self.captioned)
            self._draw_world(scene)
            self._draw_over(scene)
        surface.set_clip(clip)

    def _scenery(self, camera: Camera) -> Backdrop:
        """A first change of size is painted at once; a run of them, only when it stops."""
        seascape = seascape_of(self._game.sea if self._game else HOME_SEA)
        framing, last = camera.framing, self._framing or camera.framing
        calm = self._draws_since_resize >= SETTLE_DRAWS
        resized = (last.width, last.height) != (framing.width, framing.height)
        self._draws_since_resize = 0 if resized else self._draws_since_resize + 1
        self._framing = framing
        if self._backdrop is not None and self._backdrop.seascape.sea is not seascape.sea:
            self._backdrop = None
        if resized or self._backdrop is None:
            self._zoomed.clear()
        if self._backdrop is None or (calm and not self.settled):
            self._backdrop = None  # so that two sizes never take up memory at once
            self._backdrop = self._zoomed.get(framing) or Backdrop(camera, seascape)
            self._zoomed[framing] = self._backdrop
        return self._backdrop

    def _draw_world(self, scene: Scene) -> None:
        surface, batch, weather = scene.surface, scene.batch, scene.weather
        sky.draw_sky(scene, self._current)
        self._lighting.draw_sunshine(surface, batch, weather)
        self._site.draw(scene)
        self._sea_life.draw(scene)
        draw_shipping(scene, self._traces.cargo.at(scene.game.clock.seconds))
        self._traces.draw_floating(scene)
        draw_visitors(scene)
        self._whale.draw(scene)
        if self.arranging:
            draw_tiles(scene, self.held, self.hover)
        bob, _ = sky.heave(batch, weather, self.web.fisherman.x)
        SeaLifeView(batch, scene.waterline).draw_fisherman(surface, self.web.fisherman, bob)
        for order, sprite, corner in self.crew.sprites(scene.camera, batch.hurried):
            batch.add(order, sprite, corner)
        flash = sky.draw_storm(scene, flashes=not self.reduced_motion)
        scene.flush()
        sky.draw_near_wave(scene, self._current)
        if weather.night or weather.storm:
            self._light_crabs(scene)
        self._lighting.draw_dark(surface, batch, weather, flash)

    def _draw_site(self, scene: Scene) -> None:
        dunes.draw_dunes(scene)
        draw_plots(scene, self.held)
        draw_machinery(scene, self.held == "post")
        if scene.game.level(upgrades.ANNEX):
            draw_cableway(scene, self._traces.bars.at(scene.game.clock.seconds))

    def _draw_sea_life(self, scene: Scene) -> None:
        """The animals, and everything else that drifts."""
        SeaLifeView(scene.batch, scene.waterline).draw_animals(self.web, metal.nodule(False))
        draw_sea_signs(scene)
        lava.draw_lava(scene.batch, scene.weather.surge, scene.seascape.strength("cool_lava"))
        lava.draw_vent(scene.batch, scene.waterline, scene.weather.surge)
        self._traces.draw(scene)

    def _light_crabs(self, scene: Scene) -> None:
        for crab in scene.game.crew.crabs:
            if rect := self.crew.rect_of(crab):
                colour = NIGHT_LIGHT if crab.asleep else CRAB_LIGHT
                if crab.lit and scene.game.plankton.lights(crab.x, crab.depth):
                    colour = dunes.PLANKTON_LIGHT
                scene.batch.shine(rect.center, 24, colour, flat=0.85)

    def _draw_over(self, scene: Scene) -> None:
        """The quake's shake, then whatever has to be read."""
        if scene.game.quake.on and not self.reduced_motion:
            reach = SHAKE * scene.camera.unit
            scene.surface.scroll(
                round(reach * scene.batch.wave(0.11)), round(reach * scene.batch.wave(0.17) / 2)
            )
        if not self.captioned:
            return
        if self.arranging:
            draw_walks(scene, self.pondered, self.crew.style)
        for label, at, opacity in scene.tags:
            label.draw(scene.surface, at, opacity)
        if (raider := scene.game.octopus).on and raider.raid is Raid.COMING:
            head = scene.camera.point(raider.x, raider.depth, octopus_height(raider) + 36)
            self.crew.talk.draw_aside(scene.surface, head, scene.camera, "octopus nodule need")
        tags = [label.rect(at) for label, at, _opacity in scene.tags]
        self.crew.draw_overlay(scene.surface, scene.camera, tags)

    def targets(self, camera: Camera) -> targets.Found:
        """Everything that can be pointed at now, in view or not, the most clickable first."""
        game = self._game
        if game is None:
            return []
        if self.arranging and self.held:
            return targets.places_for(self.held, game, camera)
        alive = targets.visitors(game, camera) + targets.crabs(game, camera)
        movables = targets.movables(game, camera)
        return movables if self.arranging else alive + movables + targets.sights(game, camera)

    def target_rect(self, target: Target, camera: Camera) -> pygame.Rect | None:
        """None if the target is not there to be pointed at."""
        return dict(self.targets(camera)).get(target)

    def hit(self, pixel: Point, camera: Camera) -> Target | None:
        if not camera.viewport.collidepoint(pixel):
            return None
        crab = self.crew.crab_at(pixel, camera)
        # The crew's view knows best where a crab is: riding, hopping or behind another.
        pointed = Target("crab", number=crab.id) if crab else None
        for target, rect in self.targets(camera):
            if target == pointed or (target.kind != "crab" and rect.collidepoint(pixel)):
                return target
        return None
