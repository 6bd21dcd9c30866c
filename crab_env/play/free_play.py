"""`crab play`: the saved game, with its tutorial, its win and the dig sites after it."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from crab_env.kit.errors import BadInputError
from crab_env.kit.i18n import _, translated
from crab_env.kit.incremental import Computation
from crab_env.kit.window.dialogs import Option, Question, big_button
from crab_env.kit.window.progress import wait_for
from crab_env.play.commands import GameCommand
from crab_env.play.game_screen import GameScreen
from crab_env.play.hints import Hint
from crab_env.play.introduction import Introduction
from crab_env.play.navigator import Navigator
from crab_env.play.profile.best_times import BestTimes
from crab_env.play.profile.recorded_session import RecordedSession
from crab_env.play.profile.saves import Loaded, Progress, Save, Saves
from crab_env.play.tutorial import Tutorial
from crab_env.play.voyage import Voyage
from crab_env.play.win_card import WinCard
from crab_env.play.worlds import kind_of, random_game
from crab_env.render.panels import words
from crab_env.sim import Game, Scenario, new_site, perks
from crab_env.sim.sites import next_seas

SAVE_EVERY = 10.0  # real seconds
WIN_CARD_DELAY = 3.0  # real seconds, to watch the crew celebrate
SHELF_SHOWN = 20


def carry_on(
    navigator: Navigator, saves: Saves, then: Callable[["FreePlay"], object] = lambda screen: None
) -> None:
    """Open the game in progress. Whatever is on screen stays until it has loaded."""

    def start(loaded: Loaded) -> None:
        then(_open(navigator, saves, loaded))

    wait_for(navigator.app, _("Loading your game"), Computation(saves.loading()), start)


def start_afresh(
    navigator: Navigator, saves: Saves, game: Game, progress: Progress | None = None
) -> "FreePlay":
    """Any game in progress goes on the shelf."""
    navigator.app.quit()
    shelved = saves.shelve()
    screen = _open(navigator, saves, Loaded(game, progress))
    if progress is not None:
        screen.save()
    if shelved:
        screen.say_shelved()
    if progress is None and game.scenario.needs_seas and navigator.app.screens[-1] is screen:
        screen.show_sea()
    return screen


def _open(navigator: Navigator, saves: Saves, loaded: Loaded) -> "FreePlay":
    app = navigator.app
    screen = FreePlay(navigator, saves, loaded.game or random_game(), loaded.progress)
    app.replace(screen)
    if saves.in_use:
        message = _(
            "The game in progress is open in another window, and is safe there. "
            "You can play a new game here, but it will not be saved."
        )
        answers = [Option("close", _("Play without saving")), Option("quit", _("Quit"), app.quit)]
        app.push(Question(app, _("Already running"), message, answers))
    elif loaded.trouble:
        screen.explain_trouble(loaded.trouble, recovered=loaded.game is not None)
    return screen


class FreePlay(GameScreen):
    def __init__(
        self, navigator: Navigator, saves: Saves, game: Game, progress: Progress | None
    ) -> None:
        self._kind = kind_of(game.scenario, game.career.site)
        usual = game.site == 1 and game.scenario == Scenario()
        beginner = usual and BestTimes.load()[0].under_any_rules(self._kind) is None
        self.progress = progress or Progress(0 if beginner else None)
        self.recorded = RecordedSession(game, self.progress.draft)
        self.recorded.bites = True
        super().__init__(navigator, self.recorded)
        self.saves = saves
        self.tutorial = Tutorial(self.hud, self.progress)
        self.frame.guide = self.tutorial.card
        self.show_best(self._kind)
        self.commands[GameCommand.HELP] = self._introduce
        self.commands[GameCommand.HINT] = self._offer_hint
        self.hud.hints = True
        self._unsaved_for = 0.0
        self._won_for = 0.0
        if progress is None:
            self.save()

    def update(self, dt: float) -> None:
        super().update(dt)
        step = self.tutorial.step
        if self.tutorial.update(dt):
            self.app.sound.play("chime")
        if self.tutorial.step is not step:
            self.gui.invalidate()
        self.gui.beacons = self.tutorial.beacons()
        self._unsaved_for += dt
        if self._unsaved_for >= SAVE_EVERY:
            self.save()
        if self.ended and not self.progress.win_seen:
            self._won_for += dt
            if self._won_for >= WIN_CARD_DELAY:
                self._show_result(self.game.won_at)

    def warning(self) -> str:
        return self.saves.warning or super().warning()

    def save(self) -> None:
        self._unsaved_for = 0.0
        self.saves.write(self.game, self.progress)
        self.recorded.flush()

    def cover(self) -> None:
        super().cover()
        self.save()
        self.recorded.finish()

    def leave(self) -> None:
        super().leave()
        self.save()
        self.saves.finish()
        self.recorded.finish()

    def say_shelved(self) -> None:
        self.notify("📦", _("Your last game is on the shelf"), _("Go back to it from the menu."))

    def explain_trouble(self, trouble: str, recovered: bool) -> None:
        answers = [Option("close", _("Start a new game"))]
        if recovered:
            time = words.duration(self.game.clock.ticks)
            trouble += "\n\n" + _("The save before it, at {time}, is sound.").format(time=time)
            answers = [
                Option("close", _("Carry on from there")),
                Option("new game", _("Start a new game"), self._start_new_game),
            ]
        self.app.push(Question(self.app, _("A save was set aside"), trouble, answers))

    def _switch_to(self, game: Game, progress: Progress | None = None) -> "FreePlay":
        """Shelve this game, and play another."""
        self.app.quit()
        self.saves.shelve()
        screen = FreePlay(self.navigator, self.saves, game, progress)
        self.app.push(screen)
        return screen

    def _introduce(self) -> None:
        ways_out = [
            big_button("new game", _("New game"), self.confirm_new_game),
            big_button("shelf", _("Earlier games"), self.show_shelf),
            big_button("quit", _("Save and quit"), self.app.quit),
        ]
        self.app.push(Introduction(self.navigator, ways_out))

    def confirm_new_game(self, scenario: Scenario | None = None) -> None:
        answers = [
            Option("close", _("Keep playing")),
            Option("start", _("New game"), partial(self._start_new_game, scenario)),
        ]
        self.app.push(Question(self.app, _("Start again at site 1?"), self._fate(), answers))

    def _fate(self) -> str:
        if self.saves.warning:
            return _("The game you are playing is not being saved, so it will be lost.")
        return _("The game you are playing goes on the shelf, under Earlier games.")

    def _start_new_game(self, scenario: Scenario | None = None) -> None:
        screen = self._switch_to(random_game(scenario))
        screen.wait_for_player()
        if screen.game.scenario.needs_seas:
            screen.show_sea()

    def show_shelf(self) -> None:
        shelved = Computation(self.saves.shelved(SHELF_SHOWN))
        wait_for(self.app, _("Looking along the shelf"), shelved, self._offer_shelf)

    def _offer_shelf(self, shelved: list[tuple[Path, Save]]) -> None:
        options = [
            _shelf_option(number, save, partial(self._take_down, path, save))
            for number, (path, save) in enumerate(shelved)
        ]
        message = self._fate()
        if not options:
            message = _("When you start a new game or dig site, the old one waits here.")
        back = [Option("close", _("Back"))]
        self.app.push(Question(self.app, _("Earlier games"), message, back, options))

    def _take_down(self, path: Path, save: Save) -> None:
        def switch(game: Game) -> None:
            self._switch_to(game, save.progress).save()
            self.saves.unshelve(path)

        failure = _("That game cannot be loaded")
        wait_for(self.app, _("Loading that game"), Computation(save.playing()), switch, failure)

    def _show_result(self, ticks: int | None) -> None:
        self.progress.win_seen = True
        best = None
        if ticks and self._kind and not self.progress.draft.assisted:
            self.enter_best(self._kind, ticks)
            best = self.hud.best_ticks
        onward = big_button("new_site", _("New dig site"), self.offer_new_site)
        ways_on = [onward] if perks(self.game) and self.game.expedition.sites == 1 else []
        card = WinCard(
            self.navigator,
            self.debriefer(),
            self.game,
            best,
            self.copy_summary,
            ways_on,
            self.recorded.replay,
        )
        self.app.push(card)

    def _offer_hint(self) -> None:
        """A slip of the finger must not cost a best time, so the first hint asks."""
        if self.progress.draft.assisted or self.game.won_at is not None:
            self._give_hint()
            return
        message = _(
            "A hint shows what a champion, a trained neural network, would do in your place. "
            "A game that has had one sets no best time."
        )
        answers = [Option("close", _("Not now")), Option("hint", _("Show me"), self._give_hint)]
        self.app.push(Question(self.app, _("Take a hint?"), message, answers))

    def _give_hint(self) -> None:
        try:
            self.frame.aside, self.hud.selected = Hint(self.navigator.seating, self.hud).card, None
        except BadInputError as error:
            self.notify("⚠", _("There is no hint"), translated(error))
        else:
            self.progress.draft.assisted |= self.game.won_at is None

    def offer_new_site(self) -> None:
        game = self.game
        if game.expedition.offers:
            super().offer_new_site()
        else:
            self.app.push(Voyage(self.navigator, game, perks(game), next_seas(game), self._move))

    def _move(self, perk: str, sea: int) -> None:
        self._switch_to(new_site(self.game, perk, sea)).wait_for_player()


def _shelf_option(number: int, save: Save, choose: Callable[[], None]) -> Option:
    played, earned = save.recording, words.money(save.earned)
    label = _("Site {site}, {earned} earned").format(site=played.career.site, earned=earned)
    if played.scenario.get("sites", 1) != 1:
        label = _("Expedition, {earned} earned").format(earned=earned)
    elif "seas" in played.scenario:
        label = _("Strange sea, {earned} earned").format(earned=earned)
    time = words.duration(played.ticks)
    detail = _("{time} played, seed {seed}").format(time=time, seed=played.seed)
    return Option(f"shelf:{number}", label, choose, detail)
