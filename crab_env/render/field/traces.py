"""What events leave behind for a while: holes, metal on its way, winnings, sand and sparks."""

import math
import random
from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final, Generic, TypeVar

from crab_env.kit.i18n import money
from crab_env.kit.ui.artwork import Artwork
from crab_env.kit.ui.colours import GOOD, INK, WHITE, darker, rgb
from crab_env.render.batch import IN_THE_WATER, ON_THE_GROUND
from crab_env.render.field.art import bits, ground, metal
from crab_env.render.field.motes import Burst, Motes
from crab_env.render.field.plots import PLOT_DEPTH
from crab_env.render.field.scene import Scene
from crab_env.render.palette import DUNES, INGOT, LAVA
from crab_env.sim import Game
from crab_env.sim.clock import TICK, TICKS_PER_SECOND
from crab_env.sim.events import Event, Happening
from crab_env.sim.sea.quake import BAND

What = TypeVar("What")

STALE_TICKS: Final = 3 * TICKS_PER_SECOND  # older news than this makes no splash
FLOATS_FOR: Final = 2.0  # game seconds
TAG_SPACING: Final = 0.3  # of a sale tag's rise, before the next may start

SAND: Final = Burst(bits.speck(darker(DUNES[2], 0.25)), 6, 16, 46, 0.6, gravity=130)
DUST: Final = Burst(bits.puff(DUNES[3]), 3, 12, 9, 0.9)
SLIDE: Final = Burst(bits.puff(DUNES[3]), 30, BAND * 0.7, 22, 1.6, size=2)
SPARKS: Final = Burst(bits.speck(LAVA[0]), 6, 22, 50, 0.55, gravity=110, size=0.9)
GLITTER: Final = Burst(bits.sparkle(INGOT), 10, 26, 44, 1.1, gravity=40)
BUBBLES: Final = Burst(bits.bubble(), 4, 8, 30, 1.1, size=0.8)
INK_CLOUD: Final = Burst(bits.puff(rgb("2a1c3a")), 12, 18, 20, 1.8, size=2.2)
BURSTS: Final = {
    Happening.STRIKE: SAND,
    Happening.DRY_HOLE: DUST,
    Happening.FLAG_PLANTED: SAND,
    Happening.FLAG_BURIED: DUST,
    Happening.NODULE_WASHED: BUBBLES,
    Happening.PEARL: GLITTER,
    Happening.CHEST_OPENED: GLITTER,
    Happening.SMELTED: SPARKS,
    Happening.FORGED: SPARKS,
    Happening.PLATE_STRIPPED: SPARKS,
    Happening.LANDED: DUST,
    Happening.RIDE_BEGUN: BUBBLES,
    Happening.OCTOPUS_FLED: INK_CLOUD,
    Happening.EEL: DUST,
    Happening.EEL_GONE: DUST,
    Happening.CHIMNEY: BUBBLES,
    Happening.SLIDE: SLIDE,
}
DUG: Final = (Happening.STRIKE, Happening.DRY_HOLE)
JACKPOTS: Final = (Happening.PEARL, Happening.CHEST_OPENED)
BONUSES: Final = (Happening.ORDER_FILLED, Happening.CONTRACT_FILLED)


@dataclass
class Passing(Generic[What]):
    """Things that each last `seconds`, of which only the newest `most` are kept."""

    seconds: float
    most: int

    def __post_init__(self) -> None:
        self._items: deque[tuple[float, What]] = deque(maxlen=self.most)

    def add(self, item: What, now: float) -> None:
        self._items.append((now, item))

    def at(self, now: float) -> list[tuple[What, float]]:
        """Those still here, each with the share of its time that has gone."""
        return [
            (item, (now - then) / self.seconds)
            for then, item in self._items
            if 0 <= now - then < self.seconds
        ]


class Traces:
    """Holes and moving metal keep the game's time; what is there to be read keeps the viewer's."""

    def __init__(self, luck: random.Random) -> None:
        self._luck = luck
        self._motes = Motes(luck)
        self._holes: Passing[tuple[float, float]] = Passing(30, 36)
        self._winnings: Passing[Event] = Passing(1.7, 5)
        self._sales: Passing[list[Event]] = Passing(1.7, 5)
        self.cargo: Passing[Artwork] = Passing(2.6, 8)  # in the riser
        # Metal floating to a building, by its name, from a crab's x or else from the stockpile.
        self._floating: Passing[tuple[Artwork, str, float | None]] = Passing(FLOATS_FOR, 12)
        self.bars: Passing[bool] = Passing(5, 8)  # on the cableway: whether each is fine

    def update(self, game: Game, events: Sequence[Event], time: float, dt: float) -> None:
        self._motes.update(dt)
        for event in events:
            self._keep(event, event.tick * TICK)
            if game.clock.ticks - event.tick < STALE_TICKS:
                self._show(event, time)
        quake = game.quake
        if quake.on and self._motes.now_and_then(30, dt):
            x, depth = (
                quake.x + self._luck.uniform(-BAND, BAND),
                self._luck.uniform(quake.dune.back, quake.dune.front),
            )
            self._motes.throw(self._luck.choice((SAND, DUST)), x, depth)

    def _keep(self, event: Event, when: float) -> None:
        if event.kind in DUG:
            self._holes.add((event.x, event.depth), when)
        elif event.kind is Happening.SALE:
            ingot = metal.ingot(event.name == "fine")
            self._floating.add((ingot, "collector", None), when)
            self.cargo.add(ingot, when + FLOATS_FOR)
        elif event.kind is Happening.PEARL:
            self.cargo.add(ground.pearl(), when)
        elif event.kind is Happening.BAR_PRESSED and event.name == "annex":
            self.bars.add(bool(event.amount), when)
        elif event.kind is Happening.BAR_PRESSED:
            self._floating.add((metal.bar(bool(event.amount)), "bar_stack", event.x), when)

    def draw_floating(self, scene: Scene) -> None:
        """No crab carries bars to the stack, or ingots to the collector: bubbles do."""
        layout = scene.game.layout
        for (piece, building, start), gone in self._floating.at(scene.game.clock.seconds):
            start = layout.stockpile if start is None else start
            x = start + (getattr(layout, building) - start) * gone * gone * (3 - 2 * gone)
            height = 10 + 28 * math.sin(math.pi * gone) ** 0.6
            scene.batch.stand(bits.bubble(), x, PLOT_DEPTH, height, size=3.2, order=IN_THE_WATER)
            scene.batch.stand(piece, x, PLOT_DEPTH, height - 2, size=1.4, order=IN_THE_WATER)

    def _show(self, event: Event, time: float) -> None:
        if event.kind in BURSTS:
            self._motes.throw(BURSTS[event.kind], event.x, event.depth, 3)
        if event.kind is Happening.SALE:
            self._add_sale(event, time)
        elif event.kind in JACKPOTS or event.kind in BONUSES:
            self._winnings.add(event, time)

    def _add_sale(self, sale: Event, time: float) -> None:
        """Sales that come too fast for a tag each share one."""
        shown = self._sales.at(time)
        if not shown or shown[-1][1] >= TAG_SPACING:
            self._sales.add([sale], time)
        else:
            shown[-1][0].append(sale)

    def draw(self, scene: Scene) -> None:
        batch, camera = scene.batch, scene.camera
        for (x, depth), gone in self._holes.at(scene.game.clock.seconds):
            batch.stand(ground.hole(), x, depth, order=ON_THE_GROUND, opacity=4 * (1 - gone))
        self._motes.draw(batch)
        collector = scene.game.layout.collector
        for sales, gone in self._sales.at(batch.time):
            fine = any(sale.name == "fine" for sale in sales)
            takings = "+" + money(sum(sale.amount for sale in sales))
            label = scene.label(takings, *((INGOT, INK) if fine else (GOOD, WHITE)))
            at = camera.point(collector + 17, PLOT_DEPTH, 48 + 36 * gone)
            scene.tags.append((label, at, 3 * (1 - gone)))
        for event, gone in self._winnings.at(batch.time):
            if event.kind in JACKPOTS:  # beside the finder's bubble
                at = camera.point(event.x + 30, event.depth, 24 + 26 * gone)
                prize = ground.pearl() if event.kind is Happening.PEARL else ground.chest()
                batch.put(prize, (at[0], at[1] + 13 * camera.unit), camera.unit)
            else:
                at = camera.point(collector - 24, PLOT_DEPTH, 60 + 36 * gone)
            label = scene.label("+" + money(event.amount), INGOT, INK, 1.5)
            scene.tags.append((label, at, 3 * (1 - gone)))
