"""The advisor's advice in plain words, and its box at the top of the Crew tab."""

from crab_env.kit.i18n import N_, _
from crab_env.kit.ui.colours import ACCENT
from crab_env.kit.ui.widgets import Box, Column, Grow, Paragraph, Row, Tall, Text, Widget
from crab_env.kit.ui.widgets.theme import AMBER, BODY, CREAM, LABEL, WASH
from crab_env.render.panels import words
from crab_env.sim import Game
from crab_env.sim.advice import Advice, Hint, Topic
from crab_env.sim.ledger import LINE, Stage
from crab_env.sim.upgrades import ENGINE, RISER, Upgrade

# Kept to three lines, so that the buttons under the box never move.
ADVICE = {
    Topic.OCTOPUS: N_(
        "An octopus is after your ore! Click it, or press its red button, to shoo it off."
    ),
    Topic.RIVAL_LEADS: N_(
        "The lobsters are ahead on this order. Overclock, and drop the reserve, or the ship "
        "sails with their metal."
    ),
    Topic.ORDER: N_(
        "A ship wants {order} more ingots, and pays extra for each. To fill it, overclock "
        "and drop the reserve."
    ),
    Topic.NO_FLAGS_BY_DAY: N_(
        "The drills have run out of flags while the scouts sleep. Put the scouts on days, or "
        "research the flag bundle."
    ),
    Topic.TRADER: N_(
        "The trader has set up shop by the den. It swaps goods for bars and ingots: see "
        "Deals, in the Build tab."
    ),
    Topic.CONTRACT_WORTH_TAKING: N_(
        "A contract for {contract} ingots is on offer. At this pace it is an easy win: take it."
    ),
    Topic.CONTRACT_A_STRETCH: N_(
        "A contract for {contract} ingots is on offer. It is a stretch unless the line keeps "
        "growing."
    ),
    Topic.CONTRACT_BEHIND: N_(
        "The contract is falling behind. Feed the slowest stage and spend your overclock."
    ),
    Topic.QUAKE: N_("Earthquake! Part of a dune will slide, and bare some rich new ground."),
    Topic.BOOM: N_("Metal is booming. While it lasts, overclock and drop the reserve."),
    Topic.GLUT: N_(
        "There is a glut. Raise the reserve and wait it out, unless an order matters more."
    ),
    Topic.STORM: N_(
        "A storm slows the crabs and the riser, but stirs up free nodules for the haulers."
    ),
    Topic.SURGE: N_(
        "The lava is surging, so smelting takes half the time. A good moment to overclock."
    ),
    Topic.REPAIR_NEEDS_METAL: N_(
        "A repair bot is waiting for an ingot to forge. Keep one or two in reserve."
    ),
    Topic.GAP: N_("No {role} is on duty ({period}), so the line stops there. Hire another."),
}
BOTTLENECKS = {
    "power": N_(
        "Too few bots carry charge, and a crab with a flat battery crawls. Hire an energy bot."
    ),
    "repair": N_("Bits and cells break faster than they are mended. Hire a repair bot."),
    "maintenance": N_(
        "Crabs lose legs, and limp until someone fits new ones. Hire a maintenance bot."
    ),
}
# What to say while there is a level left to buy, and once there is none.
MACHINES = {
    RISER.name: (
        N_(
            "The riser cannot sell ingots as fast as you make them. Buy the riser pump, in the "
            "Build tab."
        ),
        N_("The riser is going flat out. Only finer ingots and better prices earn more now."),
    ),
    ENGINE.name: (
        N_(
            "The engine makes too little charge, so more energy bots would only queue. Buy a "
            "bigger engine, in the Build tab."
        ),
        N_(
            "The engine is going flat out, and more energy bots would only queue. Shifts make "
            "its charge go further."
        ),
    ),
}
SLOWEST_STAGE = N_(
    "{stage} is the slowest stage, at about {rate:.0f} ingots a minute. Another {role} "
    "would speed up the whole line."
)
HINTS = {
    Hint.DEN_FULL: N_("🏠 The den is full: build a bigger one."),
    Hint.HEAVY_WEAR: N_("😩 The crew is worn out: try shifts."),
    Hint.OVERCLOCK_BANKED: N_("⚡ Overclock is banked and ready."),
}
LINES = 3


def limiting_upgrade(advice: Advice) -> Upgrade | None:
    """The machine that holds the line back, if it is one that no hire can help."""
    stage = advice.estimate.bottleneck.name
    if stage == "power" and advice.estimate.engine_limited:
        return ENGINE
    return RISER if stage == RISER.name else None


def bottleneck_advice(game: Game, advice: Advice) -> str:
    stage = advice.estimate.bottleneck
    if upgrade := limiting_upgrade(advice):
        buy, flat_out = MACHINES[upgrade.name]
        return _(flat_out if game.level(upgrade) == len(upgrade.costs) else buy)
    if stage.name in BOTTLENECKS:
        return _(BOTTLENECKS[stage.name])
    rate = advice.estimate.capacities[LINE.index(stage)]
    return _(SLOWEST_STAGE).format(stage=_(stage.title), rate=rate, role=_role(stage))


def advice_words(game: Game, advice: Advice) -> str:
    if advice.topic is Topic.BOTTLENECK:
        return bottleneck_advice(game, advice)
    gap = advice.gap
    return _(ADVICE[advice.topic]).format(
        order=game.order.size - game.order.sent,
        contract=game.contract.size,
        role=_(gap.role.title).lower() if gap else "",
        period=words.period_name(gap.period) if gap else "",
    )


def _role(stage: Stage) -> str:
    return _(stage.role.title).lower()


def advisor_box(game: Game, advice: Advice) -> Widget:
    slowest = _("Bottleneck: {stage}").format(stage=_(advice.estimate.bottleneck.title))
    lines = Column(
        Row(Grow(Text(_("Advisor").upper(), LABEL.inked(ACCENT))), Text(slowest, LABEL)),
        Tall(Paragraph(advice_words(game, advice), BODY), LINES * 18),
        Text(_(HINTS[advice.hint]) if advice.hint else "", LABEL.inked(AMBER)),
        gap=1,
    )
    return Box(lines, WASH if advice.topic is Topic.BOTTLENECK else CREAM, pad=(10, 7))
