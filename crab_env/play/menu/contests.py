"""The menu's pages for the daily dig, races and challenges."""

from collections.abc import Callable
from datetime import date, timedelta
from functools import partial

from crab_env.kit import i18n
from crab_env.kit.errors import one_line
from crab_env.kit.i18n import N_, _, pgettext, translated
from crab_env.kit.incremental import Incremental, in_thread
from crab_env.kit.ui.colours import GOOD
from crab_env.kit.ui.widgets import (
    Box,
    Button,
    Column,
    Fixed,
    Grow,
    Icon,
    Paragraph,
    Row,
    Text,
    Widget,
    entry,
    heading,
    theme,
)
from crab_env.kit.ui.widgets.theme import (
    ALARM,
    FAINT,
    MINT,
    SMALL,
    STRONG,
    TITLE,
    WASH,
    Style,
)
from crab_env.kit.window.progress import wait_for
from crab_env.play.menu.page import MenuPage, TabbedDialog, mascot
from crab_env.play.modes.challenge import MEDALS, challenge_kind, medal_times
from crab_env.play.modes.daily_dig import DailyDig, daily_kind, time_to_beat, unfinished_dig
from crab_env.play.profile.best_times import BestTimes
from crab_env.play.profile.recorded_session import OWN_DAILY
from crab_env.play.profile.statistics import Lifetime
from crab_env.play.rivals import LEVELS, VerifiedGame, rival_name
from crab_env.play.sharing import share_button
from crab_env.render.field.art import icons, ships
from crab_env.render.panels import words
from crab_env.render.panels.sea_card import Postcard, condition_rows
from crab_env.replays import Replay
from crab_env.replays.library import library, replay_files
from crab_env.scenarios import challenges, daily
from crab_env.scenarios.challenges import Challenge
from crab_env.scenarios.rules import PLAYERS_RULES, rules_of
from crab_env.sim import Scenario

DAYS_SHOWN = 7


class DailyPage(MenuPage):
    title = N_("Daily dig")

    def __init__(self, menu: TabbedDialog) -> None:
        super().__init__(menu)
        self.day = daily.today()
        self._runs = self.navigator.daily_runs(self.day, PLAYERS_RULES)
        self._sea = daily.daily_game(self.day).sea.conditions
        self._best = BestTimes.load()[0]
        self._carry_on: Widget | None = None
        self.read(self._finding_attempt())

    def content(self) -> Widget:
        about = _("One sea for everyone, new at midnight UTC. Try as often as you like.")
        title = _("The sea of the day: {date}").format(date=i18n.date(self.day))
        dig = Button(
            "dig", _("Dig!"), partial(self.navigator.daily, self.day), theme.GOLD, wide=100
        )
        head = entry(ships.sun(), title, about, self._carry_on, dig)
        week = [self._day(self.day - timedelta(ago)) for ago in reversed(range(DAYS_SHOWN))]
        return Column(
            head,
            Row(
                Fixed(Postcard(Scenario(conditions=self._sea)), 350),
                Grow(condition_rows(self._sea, 28)),
                gap=12,
            ),
            heading(_("Times to beat")),
            *map(self._rival, LEVELS),
            heading(_("Your best, this week")),
            Row(*map(Grow, week), gap=6),
            gap=6,
        )

    def _finding_attempt(self) -> Incremental[None]:
        if not isinstance(self.app.screens[0], DailyDig):
            self._carry_on = yield from in_thread(self._unfinished)

    def _unfinished(self) -> Widget | None:
        """A button for the latest attempt, if it was left unfinished."""
        attempts = (path for path in replay_files(library()) if path.name.startswith(OWN_DAILY))
        path = next(attempts, None)
        if path is None or (replay := unfinished_dig(path, self.day)) is None:
            return None
        time = words.duration(replay.recording.ticks)
        resume = partial(self.navigator.resume_daily, self.day, replay, path.stem)
        return Button("carry on", _("Carry on from {time}").format(time=time), resume)

    def _rival(self, agent: str) -> Widget:
        computation, level = self._runs[agent], LEVELS[agent]
        run = computation.result
        best = self._best.ticks.get(PLAYERS_RULES.key(daily_kind(self.day)))
        beaten = run is not None and best is not None and best < (run.game.won_at or best + 1)

        def way(key: str, label: str, go: Callable[[VerifiedGame], None]) -> Widget:
            press = partial(wait_for, self.app, _("It is still digging"), computation, go)
            return Button(f"{key}:{agent}", label, press, theme.QUIET)

        return entry(
            mascot(self.settings, level.role),
            rival_name(agent),
            _(level.about),
            Text(_("✓ Beaten"), STRONG.inked(GOOD)) if beaten else None,
            Fixed(Text(time_to_beat(computation), TITLE, "center"), 76),
            way("watch", _("Watch"), self.navigator.watch),
            way("race", pgettext("verb", "Race"), self.navigator.race),
        )

    def _day(self, day: date) -> Widget:
        best, _old = self._best.latest(daily_kind(day), PLAYERS_RULES)
        time = Text(
            words.duration(best) if best else "–", STRONG if best else STRONG.inked(FAINT), "center"
        )
        name = Text(_("Today") if day == self.day else i18n.weekday(day), SMALL, "center")
        return Box(Column(name, time, gap=0), MINT if best else WASH, pad=(0, 8))


class RacePage(MenuPage):
    title = N_("Race")

    def __init__(self, menu: TabbedDialog) -> None:
        super().__init__(menu)
        self._totals = Lifetime.load()[0].totals

    def content(self) -> Widget:
        about = _(
            "You and your rival start on the same new world, with the same prices and the same "
            "storms. The first to Crab Tycoon wins. Pausing stops you both."
        )
        replays = Button(
            "replays", _("Choose"), partial(self.menu.turn_to, "replays"), theme.QUIET, wide=100
        )
        return Column(
            Box(Paragraph(about), pad=(4, 4)),
            *map(self._level, LEVELS),
            entry(
                Fixed(Icon(icons.scroll(), 34), 48),
                _("A replay"),
                _("Your own best game, or a friend's from a code."),
                replays,
            ),
            gap=6,
        )

    def _level(self, agent: str) -> Widget:
        level = LEVELS[agent]
        wins = sum(self._totals.get(f"beat {name}", 0) for name in (agent, level.formerly))
        return entry(
            mascot(self.settings, level.role, 48),
            f"{rival_name(agent)}  {words.stars(list(LEVELS).index(agent) + 1, len(LEVELS))}",
            _(level.about),
            Text(f"🏆 × {wins}", STRONG) if wins else None,
            Button(
                f"race:{agent}",
                pgettext("verb", "Race"),
                partial(self.navigator.race_agent, agent),
                wide=100,
            ),
        )


class ChallengesPage(MenuPage):
    title = N_("Challenges")

    def __init__(self, menu: TabbedDialog) -> None:
        super().__init__(menu)
        self._built_in = challenges.built_in()
        self._best = BestTimes.load()[0]
        self.read(self._reading_own())

    def _reading_own(self) -> Incremental[None]:
        self._own, self._troubles = yield from in_thread(challenges.own)

    def content(self) -> Widget:
        where = _("Put scenario files in {folder} and they are listed here.")
        about = _("Choose a crew, a sea and a goal, prove it can be won, and share it.")
        edit = Button("editor", _("Open the editor"), self.navigator.open_editor, theme.GOLD)
        return Column(
            entry(icons.chart(), _("Make a challenge"), about, edit),
            *(self._row(name, each, proof=True) for name, each in self._built_in.items()),
            heading(_("Your own")),
            *(self._row(f"own {n}", each, proof=False) for n, each in enumerate(self._own)),
            *(
                Paragraph(f"⚠ {one_line(translated(trouble))}", SMALL.inked(ALARM))
                for trouble in self._troubles
            ),
            Paragraph(where.format(folder=one_line(str(challenges.own_folder()))), SMALL),
            gap=4,
        )

    def _row(self, name: str, challenge: Challenge, proof: bool) -> Widget:
        best, old = self._best.latest(challenge_kind(challenge), rules_of(challenge.rules))
        medal = challenge.medal(self._best.under_any_rules(challenge_kind(challenge)))
        start = partial(self.navigator.challenge, challenge)
        show = partial(self._show_solution, name)
        return entry(
            MEDALS[medal][0] if medal else Fixed(Text("○", Style(22, FAINT), "center"), 44),
            _(challenge.title),
            words.goal_words(challenge.scenario.goal),
            Text(_("old rules:"), SMALL) if old else None,
            Text(words.duration(best), STRONG.inked(GOOD)) if best else None,
            medal_times(challenge),
            Button(f"solution:{name}", _("Solution"), show, theme.QUIET)
            if proof
            else share_button(self.menu, lambda: challenge, f"share:{name}"),
            Button(
                f"challenge:{name}",
                pgettext("verb", "Play"),
                start,
                tip=_(challenge.lesson),
                wide=76,
            ),
        )

    def _show_solution(self, name: str) -> None:
        self.navigator.watch_replay(Replay.read(challenges.proof_file(name)))
