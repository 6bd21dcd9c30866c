"""Saving a challenge among the player's own, and opening one."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from crab_env.kit.editing import filing
from crab_env.kit.i18n import N_, _
from crab_env.kit.ui.toasts import Notice, Toasts
from crab_env.kit.ui.widgets import Button, Fixed, Icon, Widget, heading, theme
from crab_env.kit.window.app import App
from crab_env.play.editor.draft import FRESH, Draft
from crab_env.render.field.art import icons, landmarks
from crab_env.render.panels import words
from crab_env.render.panels.sea_card import emblems
from crab_env.replays import Replay, codes
from crab_env.scenarios.challenges import OWN, Challenge, built_in, load_challenge
from crab_env.scenarios.fields import FIELDS
from crab_env.scenarios.loading import scenario_table


class SaveCard(filing.SaveCard[Challenge]):
    title = N_("Save your challenge")
    usual_name = N_("My challenge")
    taken = N_("You already have a challenge called “{name}”.")

    def __init__(self, app: App, draft: Draft, toasts: Toasts) -> None:
        super().__init__(app, OWN, draft)
        self._toasts = toasts

    def named(self, name: str) -> Challenge:
        return replace(self.draft.work, title=FIELDS["title"].kind.read(name, "title"))

    def saved(self, work: Challenge) -> None:
        title = _("Saved “{name}”").format(name=work.title)
        self._toasts.show(Notice("✅", title, _("It is in the menu, under Challenges.")))


class OpenCard(filing.OpenCard[Challenge]):
    title = N_("Your challenges")
    nothing = N_("Challenges that you save will be here.")
    new = N_("New challenge")
    fresh = FRESH

    def __init__(self, app: App, draft: Draft, take: Callable[[Draft], object]) -> None:
        super().__init__(app, OWN, draft, lambda *pair: take(Draft(*pair)))
        self._built_in = built_in()

    def describe(self, work: Challenge) -> tuple[Widget, str]:
        conditions = work.scenario.conditions
        plain = icons.chart() if work.scenario.seas is None else landmarks.eel_nest()
        picture = emblems(conditions, 34, most=1) if conditions else Icon(plain, 34)
        return Fixed(picture, 40), words.goal_words(work.scenario.goal)

    def examples(self) -> list[Widget]:
        rows = [heading(_("Or start from one of the game's"))]
        for name, each in self._built_in.items():
            press = partial(self.open, replace(each, title="", lesson=_(each.lesson)))
            button = Button(f"copy:{name}", _("Edit a copy"), press, theme.QUIET)
            rows.append(self.entry(each, _(each.title), button))
        return rows

    def decode(self, code: str) -> Challenge:
        """A scenario or a game gives its start."""
        shared = codes.decode(code)
        if isinstance(shared, Challenge):
            return shared
        notes = {"title": "", "rules": FRESH.rules}
        if isinstance(shared, Replay):
            played = shared.recording
            notes |= {"rules": played.rules, "seed": played.seed}
            return load_challenge({**played.scenario, "challenge": notes})
        return load_challenge({**scenario_table(shared), "challenge": notes})
