"""Battery, wear and mood, and the pace they add up to. Rates are per second."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

from crab_env.sim import ground
from crab_env.sim.crew.crab import Activity, Crab, Task
from crab_env.sim.events import Happening
from crab_env.sim.line.layout import PAD_DEPTH
from crab_env.sim.maths import clamp
from crab_env.sim.research import BIG_CELLS, NIGHT_BATTERY, SHOCK_PADS, TOUGH_JOINTS
from crab_env.sim.roles import CRUSHER, ENERGY, SCOUT, is_fixer
from crab_env.sim.upgrades import LAMP, PAD
from crab_env.sim.workday import A_AND_B

if TYPE_CHECKING:
    from crab_env.sim.game import Game

DRAIN: Final = 0.022  # of a battery
SLEEP_CHARGE: Final = 0.03
DANCE_CHARGE: Final = 0.012
PAD_CHARGE: Final = [0.0, 0.008, 0.016]  # by level
PAD_REACH: Final = 40.0
LOW: Final = 0.6  # the battery under which an energy bot comes

WEAR_GRACE: Final = 240.0  # seconds of wear that cost nothing
LEG_CHANCE: Final = 0.0003
RESTED_FOR: Final = 30.0  # seconds after sleep or a dance before the dark tires a crab
LAMP_REACH: Final = [0.0, 120.0, 220.0]  # by level

BROKEN_MOOD: Final = -0.15
LEG_MOOD: Final = -0.2
LIGHT_MOOD: Final = 0.05


def strain(wear: float) -> float:
    """How much more often things break."""
    return clamp(1.0 + (wear - WEAR_GRACE) * (1 / 300), 1.0, 2.0)


def cell_room(game: Game) -> i64:
    """The charges an energy bot can carry."""
    return 6 if game.has(BIG_CELLS) else 4


def pace(game: Game, crab: Crab) -> float:
    """What scales a crab's work and walking."""
    pace = clamp(1.0 - (crab.wear - WEAR_GRACE) * (1 / 1000), 0.8, 1.0)
    if not crab.backup:
        pace *= 1.0 + 0.05 * float(crab.stars)
    if crab.flat:
        pace *= 0.35
    if game.overclock.on:
        pace *= 1.5
    if crab.apprentice:
        pace *= 0.5
    if crab.grumpy:
        pace *= 0.95
    if game.clock.seconds < crab.fresh_until:
        pace *= 1.25 + 0.01 * len(game.den.decorations)
    if game.clock.night:
        if _on_night_crew(game, crab):
            pace *= 1.3
        elif crab.tired and not crab.lit:
            pace *= 0.5
    if crab.helped:
        pace *= crab.role.aid
    return pace


def _on_night_crew(game: Game, crab: Crab) -> bool:
    return game.workday.shift is A_AND_B and is_fixer(crab.role)


def live(game: Game, crab: Crab, seconds: float) -> None:
    """Account for `seconds` spent as the crab has been since its last turn."""
    was_low = crab.battery < LOW
    if crab.active:
        _toil(game, crab, seconds)
    elif crab.activity is Activity.ASLEEP:
        _rest(game, crab, seconds, SLEEP_CHARGE, 4.0)
    elif crab.dance_partner is not None:
        _rest(game, crab, seconds, DANCE_CHARGE * (1.0 + 0.05 * len(game.den.decorations)), 3.0)
        game.tally.dance_seconds += seconds
    elif crab.activity is Activity.IDLE:
        crab.wear -= seconds
    crab.wear = max(0.0, crab.wear - 0.5 * crab.dancers_near * seconds)
    if game.level(PAD) and not crab.asleep:
        _charge_on_pad(game, crab, seconds)
    if crab.battery < LOW and not was_low:
        game.crew.low.append(crab)
        game.tell(Happening.BATTERY_LOW, crab)
    elif was_low and crab.battery >= LOW:
        game.crew.low.remove(crab)
    _face_the_dark(game, crab)
    _drift_mood(game, crab, seconds)


def recharge(game: Game, crab: Crab) -> None:
    if crab.battery < LOW:
        game.crew.low.remove(crab)
    crab.battery = 1.0


def _toil(game: Game, crab: Crab, seconds: float) -> None:
    role = crab.role
    night = game.clock.night
    overclocked = game.overclock.on
    if role is not ENERGY and not (night and role is SCOUT and game.has(NIGHT_BATTERY)):
        drain = DRAIN * 1.6 if overclocked else DRAIN
        if crab.broken and crab.task is Task.DRILLING:
            drain *= 3.0
        crab.battery = max(0.0, crab.battery - drain * seconds)
    wear = 2.0 * seconds if overclocked else seconds
    crab.wear += 0.5 * wear if role is CRUSHER and game.has(SHOCK_PADS) else wear
    risk = LEG_CHANCE * strain(crab.wear) * (0.5 if game.has(TOUGH_JOINTS) else 1.0)
    if not crab.limping and game.crew.luck.chance(risk * seconds):
        _lose_leg(game, crab)
    if night:
        game.crew.night_work += seconds
        if _in_lamplight(game, crab):
            game.tally.lamp_seconds += seconds


def _rest(game: Game, crab: Crab, seconds: float, charge: float, relief: float) -> None:
    crab.battery = min(1.0, crab.battery + charge * seconds)
    crab.wear -= relief * seconds
    crab.rest_today += seconds
    crab.rested_at = game.clock.seconds


def _charge_on_pad(game: Game, crab: Crab, seconds: float) -> None:
    if crab.distance_to(game.layout.pad, PAD_DEPTH) <= PAD_REACH:
        charge = min(1.0 - crab.battery, PAD_CHARGE[game.level(PAD)] * seconds)
        crab.battery += charge
        game.tally.pad_charge += charge


def _in_lamplight(game: Game, crab: Crab) -> bool:
    level = game.level(LAMP)
    return level > 0 and crab.distance_to(ground.LAMP[0], ground.LAMP[1]) < LAMP_REACH[level]


def _face_the_dark(game: Game, crab: Crab) -> None:
    crab.tired = (
        game.clock.night
        and game.clock.seconds - crab.rested_at > RESTED_FOR
        and crab.role is not SCOUT
        and not _on_night_crew(game, crab)
    )
    lit = crab.tired and (_in_lamplight(game, crab) or game.plankton.lights(crab.x, crab.depth))
    if lit and not crab.lit:
        crab.feel(LIGHT_MOOD)
    crab.lit = lit


def _drift_mood(game: Game, crab: Crab, seconds: float) -> None:
    drift = 0.012 * (0.5 - crab.mood) + 0.0003 * len(game.den.decorations)
    if crab.dance_partner is not None:
        drift += 0.006
    elif crab.dancers_near > 0.0:
        drift += 0.002
    if crab.asleep:
        drift += 0.003
    if game.clock.seconds < crab.fresh_until:
        drift += 0.002
    if game.clock.festival:
        drift += 0.003
    if crab.wear > WEAR_GRACE:
        drift -= 0.004
    if crab.tired and not crab.lit and crab.active:
        drift -= 0.005
    if crab.flat:
        drift -= 0.004
    if crab.limping:
        drift -= 0.003
    if crab.broken:
        drift -= 0.003
    crab.feel(drift * seconds)
    if crab.happy:
        game.tally.happy_seconds += seconds
    elif crab.grumpy:
        game.tally.grumpy_seconds += seconds


def break_part(game: Game, crab: Crab, how: Happening) -> None:
    """Snap a drill's bit, or wear out an energy bot's cell."""
    crab.broken = True
    game.crew.broken.append(crab)
    _break_down(game, crab, how, BROKEN_MOOD)


def _lose_leg(game: Game, crab: Crab) -> None:
    crab.limping = True
    crab.leg_x = crab.x
    crab.leg_depth = crab.depth
    crab.legs_lost += 1
    game.crew.limping.append(crab)
    game.tally.legs_lost += 1
    _break_down(game, crab, Happening.LEG_LOST, LEG_MOOD)


def _break_down(game: Game, crab: Crab, how: Happening, mood: float) -> None:
    crab.feel(mood)
    if game.clock.night:
        game.crew.night_breakdowns += 1
    game.tell(how, crab)
