"""The diagnosis in plain words: the coach's tips, the Ledger's causes and the previews."""

from crab_env.diagnosis import Ledger, Preview, Reason, Tip
from crab_env.kit.i18n import N_, NP_, _
from crab_env.render.panels import words
from crab_env.render.panels.counsel import aim_of
from crab_env.render.panels.verb_words import verb_title
from crab_env.sim.clock import TICKS_PER_SECOND

SLOW = 15  # minutes of payback: longer than a good game lasts
# Each fits two lines, so that the buttons under the coach never move.
REASONS = {
    Reason.PERK: N_("It is the most useful thing to take along."),
    Reason.SAIL: N_("That sea and its goal look the quicker."),
    Reason.SET_UP_NAPS: N_("Sets the custom workday to two short naps, ready for the nights."),
    Reason.NAPS_TONIGHT: N_("After a nap the dark does not slow a crab, and it is fresh at dawn."),
    Reason.ALL_HANDS_BY_DAY: N_("Naps are for the night. By day, everyone should work."),
    Reason.SHORT_DAY: N_("The crew is worn out, and only sleep mends that."),
    Reason.LAST_PUSH: N_("The goal is too near for sleep to pay. Last push!"),
    Reason.HAPPY_HOURS: N_("The goal is a happy crew, and short hours make one."),
    Reason.ARRANGE: N_("It shortens the walks, and costs nothing."),
    Reason.PIN_POST: N_("In the middle of the crew, it keeps the energy bots' walks short."),
    Reason.HIRE: N_("The line is waiting for this job."),
    Reason.RETIRE: N_("The den is full, and another job needs the bed far more."),
    Reason.BIGGER_DEN: N_("The den is full, and more crabs would pay back soonest."),
    Reason.BUILD: N_("Of all that you could buy, this pays back soonest."),
    Reason.RESEARCH: N_("It unlocks the gear that pays back soonest."),
    Reason.EQUIP: N_("Of all that you could buy, this pays back soonest."),
    Reason.FOR_THE_GOAL: N_("The goal cannot be reached without it."),
    Reason.OVERCLOCK: N_("The crew is fit, and banked time earns nothing."),
    Reason.SAVE_OVERCLOCK: N_("The crew is asleep, so it is going to waste."),
    Reason.SELL_RESERVE: N_("Ingots that are kept back earn nothing."),
    Reason.KEEP_FOR_REPAIR: N_("A repair bot is waiting for an ingot to forge."),
    Reason.HOLD_FOR_SHIP: N_("A ship is due, and pays extra. Keep some ingots for it."),
    Reason.HOLD_FOR_PRICE: N_("The price is low. Keep the ingots until it rises."),
    Reason.SHOO: N_("It is costing the crew its nodules."),
    Reason.TRADE: N_("That is worth more than the metal it costs."),
    Reason.CONTRACT: N_("At this pace you will fill it in time."),
    Reason.SAVE: N_("Saving up: about {time} to go. Nothing cheaper pays as well."),
    Reason.FINISH: N_("About {time} to the goal. Nothing more would pay back in time."),
    Reason.ALL_IS_WELL: N_("There is nothing to improve just now. Enjoy the view."),
}
TITLES = {
    Reason.SET_UP_NAPS: N_("Plan night naps"),
    Reason.NAPS_TONIGHT: N_("Naps tonight"),
    Reason.FINISH: N_("The home straight"),
    Reason.ALL_IS_WELL: N_("All is well"),
}
CAUSES = {
    # Translators: why less was made, as in "29 possible, 6 sold: darkness, then wear".
    "darkness": NP_("a cause", "darkness"),
    "wear": NP_("a cause", "wear"),
    "flat": NP_("a cause", "flat batteries"),
    "limp": NP_("a cause", "lost legs"),
    "broken": NP_("a cause", "broken parts"),
    "asleep": NP_("a cause", "sleep"),
    "held": NP_("a cause", "pit stops"),
    "blocked": NP_("a cause", "full piles"),
    "starved": NP_("a cause", "no supply"),
    "spare": NP_("a cause", "odd jobs"),
    "waiting": NP_("a cause", "waiting"),
}
RELIEFS = {
    "scout": N_("Another scout would help most."),
    "drill": N_("Another drill would help most."),
    "hauler": N_("Another hauler would help most."),
    "crusher": N_("Another crusher would help most."),
    "smelter": N_("Another smelter would help most."),
    "riser": N_("A faster riser would help most."),
    "power": N_("Another energy bot would help most."),
    "repair": N_("Another repair bot would help most."),
    "maintenance": N_("Another maintenance bot would help most."),
    "engine": N_("A bigger engine would help most."),
    "rest": N_("Naps at night would help most."),
}


def tip_title(tip: Tip) -> str:
    if tip.reason in TITLES:
        return _(TITLES[tip.reason])
    return verb_title(aim_of(tip))


def tip_reason(tip: Tip) -> str:
    if (tip.reason, tip.verb) == (Reason.RETIRE, "retire:hauler"):
        return _("Idle crabs carry nodules too, and another job needs the bed far more.")
    return _(REASONS[tip.reason]).format(time=words.duration(round(tip.seconds) * TICKS_PER_SECOND))


def cause_name(cause: str) -> str:
    return _(CAUSES[cause])


def ledger_line(ledger: Ledger) -> str:
    if not ledger.possible:
        return _("Nothing measured yet")
    causes = dict(zip(("first", "second"), map(cause_name, ledger.causes), strict=False))
    sentence = (
        _("{possible} possible, {sold} sold"),
        _("{possible} possible, {sold} sold: {first}"),
        _("{possible} possible, {sold} sold: {first}, then {second}"),
    )[len(causes)]
    return sentence.format(possible=round(ledger.possible), sold=round(ledger.sold), **causes)


def is_slight(preview: Preview) -> bool:
    """With the crew asleep, even a large share of the income is less than a credit."""
    return preview.slight or not round(preview.gain)


def is_slow(preview: Preview) -> bool:
    return (preview.payback or 0) >= SLOW


def preview_words(preview: Preview) -> str:
    if is_slight(preview):
        return _("Little change for now")
    gain = words.signed_money(preview.gain)
    if not preview.payback:
        return _("{gain} a min").format(gain=gain)
    if is_slow(preview):
        return _("{gain} a min, slow to repay").format(gain=gain)
    time = words.duration(10 * TICKS_PER_SECOND * max(1, round(preview.payback * 6)))
    return _("{gain} a min, repaid in {time}").format(gain=gain, time=time)
