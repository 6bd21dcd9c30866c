"""The hint key: what the learned agent would do in the player's place, and what that is for."""

from crab_env.diagnosis import preview
from crab_env.kit.i18n import N_, _
from crab_env.kit.ui.colours import ACCENT
from crab_env.kit.ui.widgets import (
    Button,
    Card,
    Column,
    Fixed,
    Grow,
    Paragraph,
    Row,
    Widget,
    theme,
)
from crab_env.kit.ui.widgets.theme import LABEL, SMALL, STRONG
from crab_env.play.rivals import HINTER, Seating
from crab_env.render.panels import coach_words, words
from crab_env.render.panels.coach_box import verb_picture
from crab_env.render.panels.hud import Hud
from crab_env.render.panels.verb_words import verb_title
from crab_env.sim.clock import TICKS_PER_SECOND
from crab_env.sim.verbs import WAIT

LOOK_AHEAD = 20  # seconds; told only to wait, a player would not know what for
GOOD_FOR = 30 * TICKS_PER_SECOND  # of the game, so that it stays for as long as that is paused
WIDTH = 300  # units
# A network gives no reasons, so these say what each kind of verb is for.
_REST = N_("Well-timed sleep keeps the crew quick, above all in the dark.")
_RESERVE = N_("Ingots kept back serve ships, repairs and the trader. The rest are sold.")
_WALKS = N_("Shorter walks make a faster line.")
PURPOSES = {
    "wait": N_("Nothing is worth its price just now."),
    "hire": N_("More claws on this job let the whole line grow."),
    "apprentice": N_("An apprentice is cheap, and is at full pace in a day."),
    "retire": N_("It frees a bed in the den for another job."),
    "build": N_("Upgrades bought early have longest to pay."),
    "research": N_("It unlocks gear for the crew."),
    "equip": N_("Gear makes every crab of one job better."),
    "overclock": N_("Banked time is best spent while the crew is awake and fit."),
    "trade": N_("The trader's goods cost metal, and no credits."),
    "shoo": N_("It is costing the crew its nodules."),
    "contract": N_("A filled contract pays a bonus, and a failed one costs a star."),
    "insure": N_("Insurance pays for stolen and buried ore, at a daily price."),
    **dict.fromkeys(("shift", "custom", "night_scouts"), _REST),
    **dict.fromkeys(("reserve", "fine_reserve"), _RESERVE),
    **dict.fromkeys(("move", "post"), _WALKS),
    **dict.fromkeys(("perk", "sail"), N_("This site is done, and the clock is running.")),
}


class Hint:
    """The agent is asked about a copy, whose future luck is not the game's."""

    def __init__(self, seating: Seating, hud: Hud) -> None:
        self.hud, game = hud, hud.game
        self._asked_at, self._verbs_taken = game.clock.ticks, len(game.inputs())
        self._closed = False
        session = seating(HINTER, game.fork(game.clock.ticks))
        self.verb, self.after = session.choose() or WAIT.name, 0  # seconds
        while self.verb == WAIT.name and self.after < LOOK_AHEAD:
            session.advance(TICKS_PER_SECOND)
            self.after += 1
            for _tick, coming in session.game.inputs()[self._verbs_taken :][:1]:
                self.verb = coming
        self._preview = preview(game, self.verb)

    def close(self) -> None:
        self._closed = True

    def card(self) -> Widget | None:
        """Until it is closed, followed or out of date."""
        hud = self.hud
        followed = any(verb == self.verb for _tick, verb in hud.game.inputs()[self._verbs_taken :])
        if self._closed or followed or hud.game.clock.ticks > self._asked_at + GOOD_FOR:
            return None
        when = _("A champion's next move")
        if self.after and self.verb != WAIT.name:
            time = words.duration(self.after * TICKS_PER_SECOND)
            when = _("A champion's move in {time}").format(time=time)
        title = Column(
            Paragraph(when, LABEL.inked(ACCENT)), Paragraph(verb_title(self.verb), STRONG), gap=0
        )
        close = Button("close hint", "×", self.close, theme.QUIET, wide=26, tall=26)
        slight = coach_words.is_slight(self._preview)
        gain = "" if slight else coach_words.preview_words(self._preview)
        take = Button(
            "take hint", _("Do it"), lambda: hud.act(self.verb), refusal=hud.refusal(self.verb)
        )
        lines = Column(
            Row(verb_picture(hud, self.verb), Grow(title), close),
            Paragraph(_(PURPOSES[self.verb.partition(":")[0]])),
            Row(Grow(Paragraph(gain, SMALL)), take) if self.verb != WAIT.name else None,
            gap=4,
        )
        return Fixed(Card(lines, pad=(12, 9)), WIDTH)
