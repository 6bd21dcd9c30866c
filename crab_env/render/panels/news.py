"""Which events are worth a toast, and what it says."""

from crab_env.kit.i18n import N_, _
from crab_env.kit.ui.artwork import Artwork
from crab_env.kit.ui.colours import WHITE, Colour
from crab_env.kit.ui.toasts import Notice
from crab_env.kit.ui.widgets.theme import AQUA, CORAL, LIME
from crab_env.render.crabs.names import name_of
from crab_env.render.field.art import ground, guests, icons, landmarks, ships, strewn, works
from crab_env.render.palette import INGOT
from crab_env.render.panels import pictures, words
from crab_env.render.sealife import art as sealife
from crab_env.sim.achievements import ACHIEVEMENTS
from crab_env.sim.events import Event, Happening
from crab_env.sim.goods import GOODS
from crab_env.sim.money.bank import RANKS

# An icon, a title, a detail and a colour. The words may use the facts in `notice_of`.
Template = tuple[Artwork, str, str, Colour]

NEWS: dict[Happening, Template] = {
    Happening.NEW_SITE: (ships.barge(), N_("Welcome to site {count}"), "", AQUA),
    Happening.NEW_WORKDAY: (ships.sun(), N_("The new workday has begun"), "", WHITE),
    Happening.RANK: (pictures.TROPHY, N_("New rank: {name}!"), N_("A bonus of {money}."), INGOT),
    Happening.ACHIEVEMENT: (icons.medal(INGOT), N_("Achievement: {name}"), "{feat}", INGOT),
    Happening.PEARL: (ground.pearl(), N_("{crab} found a pearl!"), "+{money}", INGOT),
    Happening.CHEST_OPENED: (
        ground.chest(),
        N_("{crab} opened a chest!"),
        "+{money} · {name}",
        INGOT,
    ),
    Happening.STAR: (icons.gold_star(), N_("{crab} earned a star"), "", WHITE),
    Happening.GRADUATED: (icons.mortarboard(), N_("{crab} has graduated"), "", WHITE),
    Happening.DECORATION: (pictures.DECORATIONS, N_("New at the den: {name}"), "", WHITE),
    Happening.PET: (pictures.BUILDINGS["den"], N_("A new pet: {name}"), "", WHITE),
    Happening.FESTIVAL: (
        pictures.GOODS["cake"],
        N_("Festival day!"),
        N_("The flow bonus is doubled all day."),
        INGOT,
    ),
    Happening.ORDER_POSTED: (
        ships.barge(),
        N_("A ship wants ingots: {count}"),
        N_("Each pays extra while it waits."),
        AQUA,
    ),
    Happening.ORDER_FILLED: (
        ships.barge(),
        N_("Order filled!"),
        N_("{money} and a star of reputation."),
        LIME,
    ),
    Happening.ORDER_MISSED: (
        ships.barge(),
        N_("The ship could not wait"),
        N_("There will be another."),
        CORAL,
    ),
    Happening.ORDER_LOST: (
        sealife.lobster(sealife.MARKINGS, 0),
        N_("The lobsters took the order"),
        N_("There will be another."),
        CORAL,
    ),
    Happening.CONTRACT_OFFERED: (
        icons.scroll(),
        N_("A contract for ingots: {count}"),
        N_("The offer stands for 90 seconds."),
        AQUA,
    ),
    Happening.CONTRACT_FILLED: (icons.scroll(), N_("Contract filled!"), "+{money}", LIME),
    Happening.CONTRACT_FAILED: (
        icons.scroll(),
        N_("The contract ran out"),
        N_("That costs a star."),
        CORAL,
    ),
    Happening.PAYOUT: (icons.umbrella(), N_("The insurer paid {money}"), "", LIME),
    Happening.POLICY_LAPSED: (
        icons.umbrella(),
        N_("The insurance has lapsed"),
        N_("The premium could not be paid."),
        CORAL,
    ),
    Happening.STORM_WARNING: (
        landmarks.storm_season(),
        N_("A storm is coming"),
        N_("Slow going, but free nodules."),
        AQUA,
    ),
    Happening.SURGE: (
        icons.crucible(),
        N_("Lava surge!"),
        N_("Smelting takes half the time."),
        INGOT,
    ),
    Happening.QUAKE: (
        landmarks.quake_belt(),
        N_("Earthquake!"),
        N_("Part of a dune is about to slide."),
        CORAL,
    ),
    Happening.CHIMNEY: (
        works.chimney(),
        N_("A chimney has opened"),
        N_("Quick rides, and more charge."),
        AQUA,
    ),
    Happening.OCTOPUS_ESCAPED: (
        guests.octopus(0, False, 0),
        N_("The octopus got away"),
        N_("Nodules lost: {count}."),
        CORAL,
    ),
    Happening.NIGHT_MARKET: (
        landmarks.trade_route(),
        N_("Night market"),
        N_("The trader keeps shop until dawn."),
        INGOT,
    ),
    Happening.WRECK: (
        ground.wreck(10, False),
        N_("A wreck has settled"),
        N_("The scouts will strip it for bars."),
        AQUA,
    ),
    Happening.GULL_THEFT: (sealife.perched_gull(), N_("A gull robbed {crab}"), "", CORAL),
}
HEADLINES: dict[str, Template] = {
    "boom": (
        strewn.arrow(True),
        N_("Copper boom!"),
        N_("Metal fetches 40% more for a minute."),
        LIME,
    ),
    "glut": (
        strewn.arrow(False),
        N_("A glut of metal"),
        N_("It fetches 35% less for a minute."),
        CORAL,
    ),
    "rumour": (icons.bottle(), N_("A rumour from the surface"), N_("Nothing comes of it."), WHITE),
}
SMALL_TALK = (Happening.STAR, Happening.GRADUATED, Happening.DECORATION, Happening.PAYOUT)
# The den's decorations and pets.
KEEPSAKES = {
    "shell_garland": N_("Shell garland"),
    "sea_glass_mosaic": N_("Sea glass mosaic"),
    "pebble_cairn": N_("Pebble cairn"),
    "kelp_wreath": N_("Kelp wreath"),
    "coral_sculpture": N_("Coral sculpture"),
    "sand_castle": N_("Sand castle"),
    "nodule_totem": N_("Nodule totem"),
    "kelp_garland": N_("Kelp garland"),
    "kelp_hammock": N_("Kelp hammock"),
    "kelp_lantern": N_("Kelp lantern"),
    "brass_bell": N_("Brass bell"),
    "golden_anchor": N_("Golden anchor"),
    "contract_plaque": N_("Contract plaque"),
    "ships_wheel": N_("Ship's wheel"),
    "trophy": N_("Trophy"),
    "pearl_lamp": N_("Pearl lamp"),
    "ink_painting": N_("Ink painting"),
    "driftwood_sculpture": N_("Driftwood sculpture"),
    "ship_in_a_bottle": N_("Ship in a bottle"),
    "lava_lamp": N_("Lava lamp"),
    "festival_lanterns": N_("Festival lanterns"),
    "cake_stand": N_("Cake stand"),
    "sea_slug": N_("Sea slug"),
    "baby_octopus": N_("Baby octopus"),
    "starfish": N_("Starfish"),
    "sea_snail": N_("Sea snail"),
}
FEATS = {each.name: each.description for each in ACHIEVEMENTS}
TITLES = {
    Happening.RANK: {rank.name: rank.title for rank in RANKS},
    Happening.ACHIEVEMENT: {each.name: each.title for each in ACHIEVEMENTS},
    Happening.CHEST_OPENED: {good.name: good.title for good in GOODS},
    Happening.DECORATION: KEEPSAKES,
    Happening.PET: KEEPSAKES,
}


def notice_of(event: Event) -> Notice | None:
    template = HEADLINES[event.name] if event.kind is Happening.NEWS else NEWS.get(event.kind)
    if template is None or (event.kind is Happening.OCTOPUS_ESCAPED and not event.amount):
        return None
    icon, title, detail, colour = template
    titles = TITLES.get(event.kind)
    facts = {
        "crab": name_of(event.crab) if event.crab else "",
        "name": _(titles[event.name]) if titles else "",
        "feat": _(FEATS[event.name]) if event.kind is Happening.ACHIEVEMENT else "",
        "count": round(event.amount),
        "money": words.money(event.amount),
    }
    return Notice(
        icon,
        _(title).format(**facts),
        detail and _(detail).format(**facts),
        colour,
        event.kind in SMALL_TALK,
    )
