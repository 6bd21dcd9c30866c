"""The picture and the words for each page of the editor, and for each thing that a field names."""

from functools import partial
from typing import Final, NamedTuple

from crab_env.kit.i18n import N_, _
from crab_env.kit.ui.artwork import Artwork
from crab_env.kit.ui.widgets import Icon, Picture, Widget
from crab_env.render.crabs import CrabStyle, role_portrait
from crab_env.render.field.art import icons, landmarks, ships
from crab_env.render.field.seascape import SIGNS
from crab_env.render.palette import INGOT
from crab_env.render.panels import pictures, words
from crab_env.render.panels.verb_words import SETTINGS
from crab_env.render.panels.workday_page import PATTERNS
from crab_env.sim.conditions import CONDITIONS
from crab_env.sim.research import TECHNOLOGIES, WORKER_UPGRADES
from crab_env.sim.roles import ROLES
from crab_env.sim.upgrades import UPGRADES
from crab_env.sim.workday import SHIFTS

PICTURE: Final = 32  # units

PAGES: Final[dict[str, tuple[Artwork, str]]] = {
    "goal": (icons.medal(INGOT), N_("Goal")),
    "crew": (icons.face(1), N_("Crew")),
    "workday": (ships.sun(), N_("Workday")),
    "upgrades": (pictures.PURCHASES["den"], N_("Upgrades")),
    "tech": (icons.gears(), N_("Tech")),
    "layout": (icons.bar_stack(), N_("Layout")),
    "sea": (landmarks.eel_nest(), N_("Sea")),
}
#: The figures on offer as goals, each with a threshold to start from and the step of its buttons.
GOALS: Final = {
    "earned": (1000, 100),
    "ingots_sold": (40, 5),
    "fine_sold": (10, 1),
    "orders_filled": (1, 1),
    "contracts_filled": (1, 1),
    "chests": (1, 1),
    "annex_nodules": (20, 5),
    "achievements": (5, 1),
    "happy_seconds": (1500, 100),
}
SEAS: Final = {
    None: (N_("None"), N_("Only the conditions that you choose.")),
    "known": (N_("A strange sea"), N_("Three to five conditions.")),
    "unseen": (N_("A rare sea"), N_("With two conditions that never meet elsewhere.")),
    "extreme": (N_("An extreme sea"), N_("Its conditions are up to twice as strong.")),
}


class Look(NamedTuple):
    title: str
    about: str = ""
    picture: Widget | None = None


def looks(key: str, style: CrabStyle) -> dict[str | None, Look]:
    """Of what that field names, by name."""

    def crab(role: str) -> Widget:
        return Picture(partial(role_portrait, role, style=style), PICTURE, PICTURE)

    icon = partial(Icon, size=PICTURE)
    match key:
        case "crew":
            return {
                r.name: Look(_(r.title), _(words.ROLE_JOBS[r.name]), crab(r.name)) for r in ROLES
            }
        case "shift":
            return {each.name: Look(_(each.title), _(PATTERNS[each.name])) for each in SHIFTS}
        case "workday":
            return {name: Look(_(title)) for name, title in SETTINGS.items()}
        case "upgrades":
            return {
                each.name: Look(_(each.title), _(each.effect), icon(pictures.PURCHASES[each.name]))
                for each in UPGRADES
            }
        case "technologies":
            return {
                each.name: Look(_(each.title), "", icon(pictures.PURCHASES[each.name]))
                for each in TECHNOLOGIES
            }
        case "worker_upgrades":
            return {
                gear.name: Look(_(gear.title), _(gear.effect), crab(gear.role.name))
                for gear in WORKER_UPGRADES
            }
        case "layout":
            return {
                name: Look(_(title), _(use), icon(pictures.BUILDINGS[name]))
                for name, (title, use) in words.BUILDINGS.items()
            }
        case "conditions":
            return {
                each.name: Look(_(each.title), _(each.sentence), icon(SIGNS[each.name].landmark))
                for each in CONDITIONS
            }
        case "seas":
            return {name: Look(_(title), _(about)) for name, (title, about) in SEAS.items()}
    raise KeyError(key)
