"""A round at this machine, among people and bots. It saves itself as it goes."""

import math
from functools import partial
from typing import Final

import msgspec
import pygame

from crab_env.kit.i18n import _, translated
from crab_env.kit.match import Contestant, Match, Source
from crab_env.kit.ui.toasts import Notice
from crab_env.kit.window.devices import Device, Plug
from crab_env.kit.window.dialogs import Option
from crab_env.routing.match import Input, Round
from crab_env.routing.play.beach_screen import KEYS
from crab_env.routing.play.cursor import Person, SeatCursor
from crab_env.routing.play.navigator import Navigator
from crab_env.routing.play.playback import real_time
from crab_env.routing.play.profile.setup import BOTS, USUAL_BOT, sitter_of
from crab_env.routing.play.profile.sitting import Sitting
from crab_env.routing.play.round_screen import RoundScreen
from crab_env.routing.play.versus.cards import Pause, Result
from crab_env.routing.play.versus.tally import settle
from crab_env.routing.players import PlayerSource, bot
from crab_env.routing.render import words
from crab_env.routing.replays import Replay
from crab_env.routing.sim.state import TICKS_PER_SECOND

COUNT_FROM: Final = 3
BEAT: Final = 0.7  # seconds to each number of the countdown
SAVE_TICKS: Final = 10 * TICKS_PER_SECOND


class Versus(RoundScreen):
    """`played` is the sitting's round, as far as it has got."""

    def __init__(self, navigator: Navigator, sitting: Sitting, played: Round) -> None:
        self.sitting, self.setup, self.series = sitting, sitting.setup, sitting.series()
        self._persons = [Person(seat, played.board) for seat in range(len(self.setup.seats))]
        contestants = [
            Contestant[Input](seat.name, person)
            for seat, person in zip(self.setup.seats, self._persons, strict=True)
        ]
        match = Match(played, contestants, real_time())
        super().__init__(navigator, played, match, (), self.series.teams)
        self.frame.wins, self.frame.subtitle = (
            self.series.wins,
            partial(words.series_round, len(sitting.scores) + 1, self.series.best_of),
        )
        self._countdown = 0.0 if played.over else COUNT_FROM * BEAT
        self._saved_at, self._kept = played.ticks, True  # whether it is to be picked up again
        for device in self.app.devices.connected:
            if device.kind == "gamepad":
                self.setup.seat_pad(device, self.app.devices.connected, bots_too=False)
        self._take_seats()

    def _seat_of(self, device: Device) -> int | None:
        """What has no seat of its own helps out: spare keys, the mouse, a lone player's gamepad."""
        sitters, people = self.setup.sitters, self.setup.people
        alike = [device, *KEYS.values()] if device.kind == "keyboard" else [device]
        for sitter in map(sitter_of, alike):
            if sitter in sitters:
                return sitters.index(sitter)
        return people[0] if people and (device.kind != "gamepad" or len(people) == 1) else None

    def cursor_of(self, device: Device) -> SeatCursor | None:
        seat = self._seat_of(device)
        return None if seat is None else self._persons[seat].cursor

    def _take_seats(self) -> None:
        """A bot stands in wherever nothing is left to move a person's cursor."""
        board, reached = self.played.board, set(map(self._seat_of, self.devices()))
        self.people = [person for person in self._persons if person.seat in reached]
        self.cursors = [person.cursor for person in self.people]
        for seat, sitter in enumerate(self.setup.sitters):
            source: Source[Input] = self._persons[seat]
            if seat not in reached:
                player = bot(
                    sitter if sitter in BOTS else USUAL_BOT, board, seat, self.series.teams
                )
                source = PlayerSource(player, board)
            self.match.contestants[seat].source = source
        self.gui.invalidate()

    def plug(self, change: Plug) -> None:
        pad, connected = change.device, self.app.devices.connected
        if change.connected and not self.played.over:
            self.setup.seat_pad(pad, connected, bots_too=self.sitting.day is None)
        self._take_seats()
        if sitter_of(pad) in self.setup.sitters:
            name = words.seat_name(self.frame.names, self.setup.sitters.index(sitter_of(pad)))
            joined = _("Gamepad {number} now plays {name}.")
            gone = _("The gamepad of {name} has been pulled out.")
            told = (joined if change.connected else gone).format(number=pad.number, name=name)
            self.navigator.toasts.show(Notice("🎮", told))
            if not change.connected and self.app.screens[-1] is self:
                self.open_menu()

    def intercept(self, event: pygame.Event) -> bool:
        if event.type == pygame.WINDOWFOCUSLOST and self.people:
            self.open_menu()
        return False

    def run(self, dt: float) -> float:
        before = self._countdown
        self._countdown = max(0.0, before - dt)
        self.count_down(math.ceil(self._countdown / BEAT))
        if before:
            return 0
        speed = super().run(dt)
        if self.played.ticks >= self._saved_at + SAVE_TICKS:
            self.save()
        return speed

    def replay(self) -> Replay:
        return Replay.of(self.played, self.frame.names, self.setup.teams)

    def save(self) -> None:
        self.sitting.replay, self._saved_at = self.replay(), self.played.ticks
        self._store(self.sitting)

    def _store(self, sitting: Sitting | None) -> None:
        """Put this in the sitting's file, or with None, remove the file."""
        try:
            sitting.save() if sitting else self.sitting.discard()
        except OSError as error:
            self.navigator.toasts.show(Notice("⚠", _("The round was not saved"), translated(error)))

    def open_menu(self) -> None:
        if not self.played.over:
            self.save()
            self._countdown, self.frame.call = COUNT_FROM * BEAT, ""
            self.app.push(Pause(self.navigator, self.replay, self._give_up))

    def _give_up(self) -> None:
        self._kept = False
        self._store(None)
        self.navigator.home()

    def leave(self) -> None:
        super().leave()
        if self._kept and (self.played.ticks or self.sitting.scores):
            self.save()

    def finish(self) -> None:
        """It is saved first, so that after a crash at any step it is counted exactly once."""
        self.save()
        self._kept, self.frame.call = False, ""
        sitting, series, replay = self.sitting, self.series, self.replay()
        first = series.record(replay.scores)
        self.frame.wins = series.wins if series.best_of > 1 else ()
        people = self.setup.people
        winners = () if first is None else series.teams[first]
        won = bool(set(winners) & set(people))
        rivals = [sitter for seat, sitter in enumerate(self.setup.sitters) if seat not in winners]
        champions = () if series.winner is None else series.teams[series.winner]
        also = {
            "fierce_wins": int(won and "fierce" in rivals),
            "series_wins": int(series.best_of > 1 and bool(set(champions) & set(people))),
        }
        settle(self.navigator, replay, people, f"{sitting.name}-{len(sitting.scores)}", also)
        note = self._note_daily(replay.scores[0]) if sitting.day else ""
        if series.over:
            onward = Option("again", _("Play again"), partial(self.navigator.again, sitting))
            self._store(None)
        else:
            scores = [*sitting.scores, replay.scores]
            following = msgspec.structs.replace(sitting, scores=scores, replay=None)
            onward = Option("next", _("Next round"), partial(self.navigator.play, following))
            self._store(following)
        self.app.sound.play("won" if won or not people else "lost")
        self.gui.invalidate()
        self.app.push(Result(self.navigator, replay, series, onward, note))

    def _note_daily(self, score: int) -> str:
        with self.navigator.lifetime() as life:
            day = str(self.sitting.day)
            before = life.daily.get(day)
            life.daily[day] = max(score, before or 0)
            life.reach({"days": len(life.daily)})
        if before is None or score > before:
            return _("Your best for the day: {score}!").format(score=score)
        return _("Your best for the day is still {score}.").format(score=before)
