"""Each verb in the window's words, whole, so that no language has to bend a name into a phrase."""

from crab_env.kit.i18n import N_, _
from crab_env.render.panels import words
from crab_env.sim import verbs
from crab_env.sim.line.power import PINS
from crab_env.sim.rules import verb_named

SENTENCES = {
    "wait": N_("Wait"),
    "hire:scout": N_("Hire a scout"),
    "hire:drill": N_("Hire a drill"),
    "hire:hauler": N_("Hire a hauler"),
    "hire:crusher": N_("Hire a crusher"),
    "hire:smelter": N_("Hire a smelter"),
    "hire:energy": N_("Hire an energy bot"),
    "hire:repair": N_("Hire a repair bot"),
    "hire:maintenance": N_("Hire a maintenance bot"),
    "night_scouts": N_("Put scouts on nights"),
    "night_scouts:off": N_("Put scouts on the set hours"),
    "overclock": N_("Overclock now"),
    "overclock:off": N_("Stop overclocking"),
    "post:free": N_("Free the post"),
    "shoo:octopus": N_("Shoo the octopus"),
    "shoo:eel": N_("Shoo the eel"),
    "contract:accept": N_("Accept the contract"),
    "contract:decline": N_("Decline the contract"),
    "insure": N_("Take out insurance"),
    "insure:off": N_("Cancel the insurance"),
    "sail:0": N_("Sail to the first sea"),
    "sail:1": N_("Sail to the second sea"),
    verbs.BITES[0].name: N_("A shark scares the octopus off"),
    verbs.BITES[1].name: N_("A gull steals a nodule"),
}
SETTINGS = {
    "start": N_("Start at"),
    "length": N_("Hours a shift"),
    "shifts": N_("Shifts a day"),
    "rest": N_("Hours of rest between"),
    "groups": N_("Groups, starting in turn"),
}


def verb_title(name: str) -> str:
    """Its plots count from 1, where the verbs' count from 0."""
    if name in SENTENCES:
        return _(SENTENCES[name])
    match verb := verb_named(name):
        case verbs.Hire():
            return _("Apprentice: {role}").format(role=_(verb.role.title))
        case verbs.Retire():
            return _("Retire: {role}").format(role=_(verb.role.title))
        case verbs.SetShift():
            return _("Workday: {workday}").format(workday=_(verb.shift.title))
        case verbs.SetCustom():
            step = _("{setting}: +1") if verb.step > 0 else _("{setting}: −1")
            return step.format(setting=_(SETTINGS[verb.setting]))
        case verbs.Build():
            return _("Build: {upgrade}").format(upgrade=_(verb.upgrade.title))
        case verbs.Research():
            return _("Research: {technology}").format(technology=_(verb.technology.title))
        case verbs.Equip():
            return _("Equip: {gear}").format(gear=_(verb.gear.title))
        case verbs.Move():
            building = _(words.BUILDINGS[verb.building][0])
            return _("{building} to plot {plot}").format(building=building, plot=verb.plot + 1)
        case verbs.PinPost():
            pin = _("Pin the post at place {place} of {places}")
            return pin.format(place=verb.pin + 1, places=PINS)
        case verbs.SetReserve():
            keep = _("Fine reserve to {ingots}") if verb.fine else _("Reserve to {ingots}")
            return keep.format(ingots=verb.ingots)
        case verbs.Trade():
            return _("Trade for: {good}").format(good=_(verb.good.title))
        case verbs.ChoosePerk():
            return _("Take along: {perk}").format(perk=_(words.PERKS[verb.perk]))
    return verb.title


def bought(name: str) -> str:
    """What a verb adds to a build order, in a word or two; nothing if it is no purchase."""
    match verb := verb_named(name):
        case verbs.Hire(apprentice=False):
            return _(verb.role.title)
        case verbs.Hire() | verbs.Retire():
            return verb_title(name)
        case verbs.Build():
            return _(verb.upgrade.title)
        case verbs.Research():
            return _(verb.technology.title)
        case verbs.Equip():
            return _(verb.gear.title)
        case verbs.SetShift():
            return _(verb.shift.title)
    return ""
