"""Each way of losing minutes: its picture, its name and its cure."""

from functools import partial

from crab_env.diagnosis import Loss
from crab_env.diagnosis.ledger import STAFFED
from crab_env.kit.i18n import N_, _
from crab_env.kit.ui.widgets import Icon, Picture, Widget
from crab_env.render.crabs import CrabStyle, role_portrait
from crab_env.render.field.art import icons
from crab_env.render.panels import pictures

_STARVED = N_("The rest of the line waited for them. Hire them sooner.")
WORDS = {
    "layout": (N_("Long walks"), N_("Arrange the buildings at the start. Moving is free.")),
    "rest": (N_("A tired crew"), N_("Work by day, and take short naps at night.")),
    "hoarding": (N_("Idle credits"), N_("Credits earn nothing in the bank. Spend them sooner.")),
    "reserve": (N_("Ingots kept back"), N_("They count only once sold. Keep the reserves low.")),
    "overclock": (N_("Unused overclock"), N_("The bank was full. Spend it as it comes.")),
    "scout": (N_("Too few scouts"), _STARVED),
    "drill": (N_("Too few drills"), _STARVED),
    "hauler": (N_("Too few haulers"), _STARVED),
    "crusher": (N_("Too few crushers"), _STARVED),
    "smelter": (N_("Too few smelters"), _STARVED),
    "power": (N_("Too few energy bots"), N_("A crab with a flat battery crawls.")),
    "repair": (N_("Too few repair bots"), N_("Broken bits and cells went unmended.")),
    "maintenance": (N_("Too few maintenance bots"), N_("Crabs limped on without their legs.")),
}
PICTURES = {
    "layout": icons.compass(),
    "rest": icons.face(-1),
    "hoarding": pictures.TREASURE,
    "reserve": pictures.BUILDINGS["stockpile"],
    "overclock": icons.bolt(),
}


def loss_picture(loss: Loss, style: CrabStyle, size: float) -> Widget:
    if role := STAFFED.get(loss.cause):
        return Picture(partial(role_portrait, role.name, style=style), size, size)
    return Icon(PICTURES.get(loss.cause, icons.gears()), size)


def loss_title(loss: Loss) -> str:
    return _(WORDS[loss.cause][0])


def loss_cure(loss: Loss) -> str:
    return _(WORDS[loss.cause][1])


def loss_minutes(loss: Loss) -> str:
    return _("{minutes:.1f} min lost").format(minutes=loss.minutes)
