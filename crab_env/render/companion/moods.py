"""The companion's moods: what each means, where it is acted out, with what, and how."""

from enum import Enum, auto
from typing import Final, NamedTuple

from crab_env.kit.i18n import N_
from crab_env.render.crabs.repertoire import MOVES, Move


class Timing(Enum):
    STEADY = auto()  # waits until the look before it has had its dwell
    URGENT = auto()  # cuts in at once
    RESULT = auto()  # shows at once, holds briefly and is gone


class Beat(NamedTuple):
    move: Move
    emote: str


class Take(NamedTuple):
    """One way to play a mood: a work loop, and the two beats that break it."""

    work: Move
    beats: tuple[Beat, ...]


class Mood(NamedTuple):
    meaning: str
    station: str
    prop: str
    takes: tuple[Take, ...]
    timing: Timing
    glum: bool


def _mood(
    meaning: str, staging: str, *takes: str, timing: Timing = Timing.STEADY, glum: bool = False
) -> Mood:
    """`staging` is "station prop", and a take is "work loop: beat emote, beat emote"."""
    station, prop = staging.split()
    return Mood(meaning, station, prop, tuple(map(_take, takes)), timing, glum)


def _take(notation: str) -> Take:
    work, beats = notation.split(": ")
    pairs = (beat.rsplit(" ", 1) for beat in beats.split(", "))
    return Take(MOVES[work], tuple(Beat(MOVES[move], emote) for move, emote in pairs))


MOODS: Final = {
    "scout": _mood(
        N_("Scouting is the slowest stage: the drills need more flags."),
        "field 📡",
        "scanning: curious 🔍, shrug ❓",
        "looking around: head scratch 🤔, pointing up 🚩",
        "scanning: looking up 👀, sigh 💨",
    ),
    "drill": _mood(
        N_("Drilling is the slowest stage: flags are waiting to be dug."),
        "field ⛏️",
        "drilling: relief 💦, flexing 💪",
        "picking: dizzy 💫, determined 💢",
        "drilling: sneeze 💨, fist pump 🪨",
    ),
    "hauler": _mood(
        N_("Hauling is the slowest stage: nodules are lying on the sand."),
        "pile 🪨",
        "heavy load: struggling 💦, side stretch 😌",
        "stacking: juggling 🎵, relief 😅",
        "picking: balancing 😬, flexing 💪",
    ),
    "crusher": _mood(
        N_("Crushing is the slowest stage: ore is waiting for a press."),
        "press 🧱",
        "pressing: ouch 💥, shaking off 💨",
        "pressing: flexing 💪, push-ups 💦",
        "drumming: claw clicks 🎵, thinking 💡",
    ),
    "smelter": _mood(
        N_("Smelting is the slowest stage: bars are waiting for the lava."),
        "lava 🔥",
        "smelting: ouch 🥵, relief 💦",
        "forging: sparkle eyes 🪙, whistling 🎵",
        "smelting: foot tap ⏳, blowing bubbles 💨",
    ),
    "riser": _mood(
        N_("The riser is the slowest stage: ingots are waiting to go up."),
        "riser 🪙",
        "looking up: foot tap ⏳, eye-roll 🙄",
        "foot tap: pointing up 🚢, yawn 🥱",
        "folded arms: drumming 🎵, sigh 💨",
    ),
    "power": _mood(
        N_("Power is short: crabs are crawling on flat batteries."),
        "post 🔋",
        "exhausted: being charged ⚡, slumping 😩",
        "refuelling: shivering ⚡, sleepy nod 💤",
        "dragging: struggling 💦, sigh 💨",
        glum=True,
    ),
    "repair": _mood(
        N_("Repairs are behind: bits and cells break faster than they are mended."),
        "press 🔧",
        "fitting: ouch 💥, head scratch 🤔",
        "forging: facepalm 🔩, determined 💪",
        "fitting: curious 🔍, grumbling 💢",
        glum=True,
    ),
    "maintenance": _mood(
        N_("Maintenance is behind: lost legs are not being replaced."),
        "den 🦵",
        "limping: balancing 😬, ouch 🤕",
        "forging: curious 🔍, sigh 💨",
        "limping: sitting down 😩, shrug ❓",
        glum=True,
    ),
    "gap": _mood(
        N_("A job has nobody on duty for part of the day, and the line stops there."),
        "den ⏰",
        "looking around: shrug ❓, facepalm 💢",
        "foot tap: big wave 👀, sigh 💨",
        "thinking: head scratch 🤔, stomping ❗",
        glum=True,
    ),
    "den full": _mood(
        N_("The den is full: a bigger one makes room to hire."),
        "den 🏠",
        "struggling: relief 💦, thinking 💡",
        "thinking: side stretch 😬, pointing up 🔨",
        "folded arms: bump 💥, daydreaming ✨",
    ),
    "night": _mood(
        N_("It is night: tired crabs work at half pace, unless they have light."),
        "den 🏮",
        "humming: yawn 🥱, looking up 🌙",
        "sitting down: daydreaming ⭐, sleepy nod 💤",
        "looking up: blowing bubbles ✨, stretching up 🥱",
    ),
    "dozing": _mood(
        N_("The game is paused."),
        "den ☕",
        "sleeping: sleepy nod 💤, yawn 🥱",
        "sleeping: daydreaming 🪙, sleepy nod 💤",
        "sleeping: sneeze 💨, stretching up 😌",
        timing=Timing.URGENT,
    ),
    "raid": _mood(
        N_("An octopus is after the ore. Shoo it before it gets there."),
        "pile 🐙",
        "stomping: shock ❗, windmill 💢",
        "nervous: shock 😱, double wave ❗",
        "determined: scuttle 💨, stomping 😤",
        timing=Timing.URGENT,
        glum=True,
    ),
    "eel": _mood(
        N_("The eel is out, and makes passing carriers drop their loads. Shoo it."),
        "field 🐍",
        "nervous: peekaboo 👀, shock 😱",
        "shivering: curious 🔍, ouch 💥",
        "looking around: stomping 😤, scuttle 💨",
        glum=True,
    ),
    "quake": _mood(
        N_("An earthquake: part of a dune is about to slide."),
        "field 💥",
        "shivering: dizzy 💫, balancing 😱",
        "dizzy: shock ❗, shaking off 💨",
        "balancing: ouch 💥, nervous 😰",
        timing=Timing.URGENT,
        glum=True,
    ),
    "storm": _mood(
        N_("A storm slows the crew and the riser, and stirs up free nodules."),
        "riser ⛈️",
        "shivering: shock ⚡, shaking off 💦",
        "dragging: sneeze 💨, picking 🪨",
        "swim arms: dizzy 🌊, looking up 😰",
        glum=True,
    ),
    "surge": _mood(
        N_("The lava is surging: smelting takes half the time. Overclock now."),
        "lava 🌋",
        "smelting: head-bang 🔥, ouch 🥵",
        "forging: air guitar 🎵, fist pump 🔥",
        "boogie: sparkle eyes 🤩, relief 💦",
    ),
    "overclock": _mood(
        N_("Overclock is running: half again as fast, for more power and wear."),
        "post ⚡",
        "dashing: spin 💨, the robot ⚙️",
        "running man: windmill ⚡, dizzy 💫",
        "being charged: breakdance 🔥, scuttle 💨",
        timing=Timing.RESULT,
    ),
    "boom": _mood(
        N_("Metal is dear for a minute: drop the reserves and overclock."),
        "riser 📈",
        "stacking: sparkle eyes 🤩, disco 💰",
        "bounce: moonwalk 😎, fist pump 🪙",
        "boogie: jazz hands ✨, smug 💰",
    ),
    "glut": _mood(
        N_("Metal is cheap for a minute: raise the reserves and wait."),
        "riser 📉",
        "sitting down: sigh 💨, eye-roll 🙄",
        "folded arms: facepalm 😞, whistling ⏳",
        "sulking: shrug ❓, grumbling 💢",
        glum=True,
    ),
    "trader": _mood(
        N_("The trader's stall is open, and takes bars and ingots."),
        "den 🐚",
        "thinking: curious 🔍, sparkle eyes 🎁",
        "looking around: big wave 👋, smug 🤝",
        "daydreaming: head scratch 🤔, happy hop ❤️",
    ),
    "contract": _mood(
        N_("A contract is on offer. It pays well, and failing it costs a star."),
        "riser 📜",
        "thinking: curious 🔍, salute 🤝",
        "head scratch: daydreaming 💰, determined 💪",
        "foot tap: nervous 😬, thinking 💡",
    ),
    "order": _mood(
        N_("A ship's order is open: every ingot sent up earns a premium."),
        "riser 🚢",
        "stacking: looking up ⏳, determined 💪",
        "cheering on: salute ⚓, nervous 😬",
        "carrying: big wave 👋, relief 💦",
    ),
    "festival": _mood(
        N_("It is festival day: everyone is fresh, and the flow bonus is doubled."),
        "den 🎊",
        "crab rave: can-can 🎶, cartwheel 🥳",
        "cha-cha: limbo 🎵, twirl ❤️",
        "hula: charleston 🎶, backflip 🎉",
    ),
    "order won": _mood(
        N_("An order or a contract was filled, and paid its bonus."),
        "riser ⭐",
        "cheer: dab 😎, salute ⚓",
        "clap: backflip 🎉, thanks ❤️",
        "fist pump: moonwalk 😎, jazz hands ✨",
        timing=Timing.RESULT,
    ),
    "order lost": _mood(
        N_("An order or a contract was lost, and with it a star of reputation."),
        "riser ⚓",
        "slumping: facepalm 😞, cheering up 💪",
        "sulking: stomping 💢, sigh 💨",
        "grumbling: shrug 😢, determined 😤",
        timing=Timing.RESULT,
        glum=True,
    ),
    "treasure": _mood(
        N_("A drill found a pearl or a chest, which pays at once."),
        "field 💎",
        "sparkle eyes: happy hop ❤️, twirl ✨",
        "happy hop: front flip 🎉, smug 😎",
        "jazz hands: hop and twirl 🤩, clap 👏",
        timing=Timing.RESULT,
    ),
    "rank-up": _mood(
        N_("A new rank, and a bonus to go with it."),
        "den 🏆",
        "crab rave: backflip 🎉, flexing 💪",
        "disco: breakdance 🥳, thanks ❤️",
        "floss: cartwheel 🎊, dab 😎",
        timing=Timing.RESULT,
    ),
}

# How it acts out an agent's verb, by the verb's first word.
GESTURES: Final = {
    verb: Beat(MOVES[move], emote)
    for verb, (move, emote) in {
        "hire": ("big wave", "🦀"),
        "apprentice": ("clap", "🎓"),
        "retire": ("salute", "👋"),
        "shift": ("pointing up", "⏰"),
        "custom": ("thinking", "⏰"),
        "night_scouts": ("looking up", "🌙"),
        "build": ("forging", "🔨"),
        "overclock": ("dashing", "⚡"),
        "research": ("curious", "💡"),
        "equip": ("fitting", "🔧"),
        "shoo": ("stomping", "💢"),
        "trade": ("smug", "🤝"),
        "contract": ("determined", "📜"),
        "insure": ("relief", "📜"),
        "reserve": ("stacking", "🪙"),
        "fine_reserve": ("stacking", "💎"),
        "move": ("heavy load", "🏠"),
        "post": ("dragging", "🔋"),
    }.items()
}
