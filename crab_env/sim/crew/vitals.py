"""Battery, wear and mood, and the pace they add up to. Rates are per second.

These change slowly, so a crab only books its time as it goes, and `run` settles it a few times
a second.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

from crab_env.sim import ground
from crab_env.sim.clock import TICK, TICKS_PER_SECOND
from crab_env.sim.crew.crab import Activity, Crab, Task
from crab_env.sim.events import Happening
from crab_env.sim.line.layout import PAD_DEPTH
from crab_env.sim.maths import clamp
from crab_env.sim.purposes import LOST_LEGS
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

FLAT_PACE: Final = 0.35
DARK_PACE: Final = 0.5
WEAR_GRACE: Final = 240.0  # seconds of wear that cost nothing
LEG_CHANCE: Final = 0.0003
RESTED_FOR: Final = 30.0  # seconds after sleep or a dance before the dark tires a crab
LAMP_REACH: Final = [0.0, 120.0, 220.0]  # by level
NOTICEABLE: Final = 0.02  # a change of vigour that is worth cutting a turn short for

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
    pace = crab.vigour
    if not crab.backup:
        pace *= 1.0 + 0.05 * float(crab.stars)
    if game.overclock.on:
        pace *= 1.5
    if crab.helped:
        pace *= crab.role.aid
    return pace


def worn_pace(game: Game, crab: Crab) -> float:
    return clamp(1.0 - (crab.wear - WEAR_GRACE) * (1 / 1000), 0.8 * game.sea.worn_pace, 1.0)


def vigour(game: Game, crab: Crab) -> float:
    vigour = worn_pace(game, crab)
    if crab.flat:
        vigour *= FLAT_PACE
    if crab.apprentice:
        vigour *= 0.5
    if crab.grumpy:
        vigour *= 0.95
    if game.clock.seconds < crab.fresh_until:
        vigour *= 1.25 + 0.01 * game.den.decorated
    if game.clock.night and _on_night_crew(game, crab):
        vigour *= 1.3
    elif crab.tired and not crab.lit:
        vigour *= DARK_PACE * game.sea.dark_pace
    return vigour


def _on_night_crew(game: Game, crab: Crab) -> bool:
    return game.workday.shift is A_AND_B and is_fixer(crab.role)


def book_time(game: Game, crab: Crab) -> None:
    """Book the time since the last entry to what the crab has been doing."""
    ticks = game.clock.ticks - crab.timed_until
    if ticks == 0:
        return
    seconds = float(ticks) * TICK
    crab.timed_until = game.clock.ticks
    activity = crab.activity
    if activity is Activity.WORKING:
        crab.toiled += seconds
        crab.work_left -= crab.pace * seconds
    elif activity is Activity.WALKING:
        crab.toiled += seconds
    elif activity is Activity.IDLE:
        crab.idled += seconds
        if crab.settled:
            game.den.settled_seconds += seconds
        if crab.dance_partner is not None:
            crab.danced += seconds
        crab.idle_ticks += ticks
    elif activity is Activity.ASLEEP:
        crab.slept += seconds


def run(game: Game) -> None:
    seconds = float(game.rules.vitals_ticks) / TICKS_PER_SECOND
    pad_charge = PAD_CHARGE[game.level(PAD)] * seconds * game.sea.pad_charge
    lamp_reach = LAMP_REACH[game.level(LAMP)] * game.sea.lamp_reach
    for crab in game.crew.crabs:
        book_time(game, crab)
        was_low = crab.battery < LOW
        if crab.toiled > 0.0:
            _toil(game, crab)
        if crab.toiled < seconds:
            _rest(game, crab)
        crab.wear = max(0.0, crab.wear - 0.5 * crab.dancers_near * seconds)
        if pad_charge > 0.0 and not crab.asleep:
            _charge_on_pad(game, crab, pad_charge)
        if was_low != (crab.battery < LOW):
            _cross_low_battery(game, crab)
        if game.clock.night:
            _face_the_dark(game, crab, lamp_reach)
        else:
            crab.tired = crab.lit = False
        _drift_mood(game, crab, seconds)
        was = crab.vigour
        crab.vigour = vigour(game, crab)
        if abs(crab.vigour - was) > NOTICEABLE:
            crab.interrupt()
        crab.toiled = crab.idled = crab.danced = crab.slept = 0.0


def _cross_low_battery(game: Game, crab: Crab) -> None:
    if crab.battery < LOW:
        game.crew.low.append(crab)
        game.tell(Happening.BATTERY_LOW, crab)
    else:
        game.crew.low.remove(crab)


def recharge(game: Game, crab: Crab) -> None:
    if crab.battery < LOW:
        game.crew.low.remove(crab)
    crab.battery = 1.0
    crab.vigour = vigour(game, crab)


def _toil(game: Game, crab: Crab) -> None:
    role = crab.role
    seconds = crab.toiled
    overclocked = game.overclock.on
    if role is not ENERGY and not (role is SCOUT and game.clock.night and game.has(NIGHT_BATTERY)):
        drain = DRAIN * 1.6 if overclocked else DRAIN
        if crab.broken and crab.task is Task.DRILLING:
            drain *= 3.0
        crab.battery = max(0.0, crab.battery - drain * seconds * game.sea.drain)
    wear = (2.0 * seconds if overclocked else seconds) * game.sea.wear
    crab.wear += 0.5 * wear if role is CRUSHER and game.has(SHOCK_PADS) else wear
    risk = LEG_CHANCE * strain(crab.wear) * (0.5 if game.has(TOUGH_JOINTS) else 1.0)
    if not crab.limping and game.luck[LOST_LEGS].chance(risk * seconds * game.sea.legs_lost):
        _lose_leg(game, crab)


def _rest(game: Game, crab: Crab) -> None:
    crab.wear -= crab.idled + 2.0 * crab.danced + 4.0 * crab.slept
    if crab.danced + crab.slept > 0.0:
        dance_charge = DANCE_CHARGE * (1.0 + 0.05 * game.den.decorated)
        charge = dance_charge * crab.danced + SLEEP_CHARGE * crab.slept
        crab.battery = min(1.0, crab.battery + charge)
        crab.rest_today += crab.danced + crab.slept
        crab.rested_at = game.clock.seconds
        game.tally.dance_seconds += crab.danced


def _charge_on_pad(game: Game, crab: Crab, most: float) -> None:
    if crab.distance_to(game.layout.pad, PAD_DEPTH) <= PAD_REACH * game.sea.pad_reach:
        charge = min(1.0 - crab.battery, most)
        crab.battery += charge
        game.tally.pad_charge += charge


def _face_the_dark(game: Game, crab: Crab, lamp_reach: float) -> None:
    in_lamplight = crab.distance_to(ground.LAMP_X, ground.LAMP_DEPTH) < lamp_reach
    game.crew.night_work += crab.toiled
    if in_lamplight:
        game.tally.lamp_seconds += crab.toiled
    crab.tired = (
        game.clock.seconds - crab.rested_at > RESTED_FOR
        and crab.role is not SCOUT
        and not _on_night_crew(game, crab)
    )
    lit = crab.tired and (in_lamplight or game.plankton.lights(crab.x, crab.depth))
    if lit and not crab.lit:
        crab.feel(LIGHT_MOOD)
    crab.lit = lit


def _drift_mood(game: Game, crab: Crab, seconds: float) -> None:
    drift = 0.012 * (0.5 - crab.mood) + 0.0003 * game.den.decorated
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
    crab.interrupt()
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
