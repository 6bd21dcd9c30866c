"""What makes a crab break into a move or speak. What it says is in `talk.phrases`."""

from typing import Final, NamedTuple

from crab_env.render.crabs.repertoire import FAMILIES, MOVES, Move

# A reaction cuts in on one of lower urgency.
SMALL: Final = 0
NOTABLE: Final = 1
BIG: Final = 2


class Trigger(NamedTuple):
    moves: tuple[Move, ...]  # one is picked
    urgency: int
    chance: float  # everyday things go mostly unremarked, or no work would be seen


def _on(names: str, urgency: int = NOTABLE, chance: float = 1.0) -> Trigger:
    """`names` lists moves, or whole families of them."""
    listed = names.split(", ") if names else []
    moves = (MOVES[move] for name in listed for move in FAMILIES.get(name, (name,)))
    return Trigger(tuple(moves), urgency, chance)


_JUST_TALK: Final = _on("")
_SMALL_TALK: Final = _on("", SMALL, 0.6)

TRIGGERS: Final = {
    # The day's work.
    "flag": _on("pointing up, salute, happy hop, smug, claw clicks", SMALL, 0.6),
    "empty scan": _on("shrug, head scratch, thinking, curious", SMALL, 0.4),
    "strike": _on("fist pump, happy hop, wiggle, flexing, shimmy", SMALL, 0.4),
    "dry hole": _on("facepalm, shrug, sigh, stomping, sneeze", SMALL, 0.4),
    "stacked": _on("relief, shaking off, bounce", SMALL, 0.12),
    "bar": _on("flexing, smug, clap", SMALL, 0.25),
    "ingot": _on("sparkle eyes, jazz hands, twist", SMALL, 0.25),
    "pearl": _on("sparkle eyes, backflip, hop and twirl", BIG),
    "chest": _on("sparkle eyes, front flip, breakdance", BIG),
    "star": _on("acrobatics, flexing, salute", BIG),
    "graduated": _on("hop and twirl, cheer, dab", BIG),
    "decoration": _on("jazz hands, smug, twirl"),
    # Breakdowns, requests and replies.
    "flat battery": _on("slumping, double wave"),
    "bringing a charge": _JUST_TALK,
    "topping up": _on("", SMALL, 0.15),
    "charged": _on("thanks, the robot, eye twirl, cheering up", SMALL, 0.4),
    "bit broke": _on("shock, facepalm, stomping", BIG),
    "cell wore out": _on("dizzy, slumping", BIG),
    "leg lost": _on("ouch, shock", BIG),
    **dict.fromkeys(("bit promised", "cell promised", "leg promised"), _on("salute, determined")),
    **dict.fromkeys(("ingot to the forge", "bar to the forge"), _JUST_TALK),
    **dict.fromkeys(("bringing a bit", "bringing a cell", "bringing a leg"), _JUST_TALK),
    "bit fitted": _on("thanks, air guitar, relief", BIG),
    "cell fitted": _on("thanks, cheering up, spin", BIG),
    "leg fitted": _on("can-can, charleston, shuffle kick, running man", BIG),
    "fixed a friend": _on("smug, salute, flexing"),
    # Stuck.
    "pile full": _on("struggling, eye-roll, sigh", SMALL),
    "stack full": _on("foot tap, eye-roll", SMALL),
    "stockpile full": _on("looking up, foot tap", SMALL),
    "no nodules": _on("looking around, shrug", SMALL),
    "no bars": _on("folded arms, foot tap", SMALL),
    "no ingots": _on("head scratch, shrug", SMALL),
    "flags standing": _on("smug, whistling", SMALL, 0.5),
    "engine empty": _on("foot tap, grumbling", SMALL),
    # The longer the wait, the sillier.
    "short wait": _on("foot tap, looking around, folded arms, sigh, head scratch, thinking", SMALL),
    "longer wait": _on(
        "yawn, eye-roll, whistling, side stretch, sitting down, stretching up, daydreaming", SMALL
    ),
    "long wait": _on(
        "juggling, peekaboo, blowing bubbles, sneeze, push-ups, balancing, drumming", SMALL
    ),
    "endless wait": _on("steps, dances, acrobatics", SMALL),
    # States.
    "happy": _on("steps, wiggle, hula, boogie", SMALL),
    "grumpy": _on("grumbling, sulking, stomping", SMALL),
    "cheered up": _on("cheering up"),
    "worn out": _on("sleepy nod, slumping, yawn", SMALL),
    "heavy load": _on("struggling, determined", SMALL, 0.3),
    "bedtime": _on("yawn, sleepy nod", SMALL, 0.5),
    "woke": _on("stretching up, yawn, side stretch", SMALL),
    "fresh morning": _on("cheer, bounce, push-ups, arm circles", SMALL, 0.5),
    # Friends.
    "lending a claw": _on("high-five", SMALL, 0.5),
    "helped": _on("helped dance, thanks"),
    "parting": _on("patty-cake, high ten, bow", SMALL, 0.5),
    "asked to dance": _SMALL_TALK,
    "agreed to dance": _SMALL_TALK,
    "dancing": _on("for_two"),
    "dance nearby": _on("bopping_along", SMALL),
    "petting": _on("petting"),
    "wallowing": _on("wallowing"),
    # The player, and the money.
    "hired": _on("big wave, salute, cartwheel", BIG),
    "new crewmate": _on("big wave, clap, curious"),
    "crab left": _on("big wave, sulking, salute"),
    "building moved": _on("head scratch, looking around, curious"),
    "upgrade": _on("clap, sparkle eyes, sprinkler, cheer"),
    "research": _on("thinking, sparkle eyes, the robot"),
    "new workday": _on("salute, thinking, shrug"),
    "overclock": _on("determined, head-bang, windmill"),
    "selected": _on("big wave, peekaboo, salute, jazz hands", BIG),
    "sale": _on("looking up, claw clicks, clap", SMALL, 0.15),
    "flow streak": _on("floss, disco, arm wave, body roll, moonwalk"),
    "price rise": _on("sparkle eyes, pointing up, dab"),
    "price fall": _on("facepalm, sulking, sigh"),
    "achievement": _on("celebrations"),
    "rank-up": _on("crab rave", BIG),
    "order": _on("salute, determined, looking up"),
    "order filled": _on("celebrations", BIG),
    "order lost": _on("slumping, facepalm, stomping"),
    # The sea.
    "high tide": _on("swim arms, curious", SMALL, 0.3),
    "storm": _on("shivering, nervous, looking up"),
    "surge": _on("head-bang, air guitar, shock"),
    "quake": _on("dizzy, balancing, shivering", BIG),
    "whale": _on("big wave, double wave, pointing up"),
    "octopus near": _on("shock, nervous, stomping"),
    "octopus shooed": _on("relief, flexing, fist pump"),
    "robbed": _on("stomping, facepalm, grumbling"),
    "gull": _on("shock, looking up, stomping", BIG),
    "eel bite": _on("ouch, shock", BIG),
    "trader": _on("big wave, curious, sparkle eyes"),
    "vent ride": _SMALL_TALK,
    "lift": _JUST_TALK,
    "landed": _on("dizzy, shaking off, salute", SMALL, 0.3),
}

# Game seconds of waiting, and the trigger from then on.
WAITS: Final = (
    (1.0, "short wait"),
    (5.0, "longer wait"),
    (10.0, "long wait"),
    (18.0, "endless wait"),
)
