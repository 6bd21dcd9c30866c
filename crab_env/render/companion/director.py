"""Decides which mood the companion shows, for how long, and what it does and says in it."""

import random
from collections import deque
from typing import Final

from crab_env.kit.i18n import _, language
from crab_env.render.companion.lines import LINES, SMALL_TALK
from crab_env.render.companion.moods import MOODS, Beat, Timing

SCENE: Final = 14.0  # seconds
BEAT_STARTS: Final = (2.4, 8.5)  # seconds into a scene; a result's hold has room for the first
BEAT: Final = 2.4  # seconds
DWELL: Final = 8.0  # seconds a look lasts at least, unless something cuts in
FORGOTTEN_AFTER: Final = 900.0  # seconds before a line may be said again
HOLD: Final = 5.0  # seconds a result is shown


class Director:
    def __init__(self, rng: random.Random, mood: str) -> None:
        self.mood = mood
        self.caption = ("", "")  # the line before, and the newest
        self.take = MOODS[mood].takes[-1]
        self.scene_seconds = 0.0
        self._rng = rng
        self._shown = 0.0  # seconds in this mood
        self._wanted = mood
        self._results: deque[str] = deque(maxlen=2)  # any more would be old news when shown
        self._now = 0.0
        self._said_at: dict[str, float] = {}
        self._language = language()
        self._start_scene()

    def announce(self, result: str) -> None:
        if result != self.mood and result not in self._results:
            self._results.append(result)

    def say(self, line: str) -> None:
        self.caption = self.caption[1], line

    def follow_language(self) -> None:
        """If the language has changed, start the caption again in the new one."""
        if self._language != language():
            self._language, self._said_at, self.caption = language(), {}, ("", "")
            self._say_next()

    def update(self, wanted: str, dt: float) -> None:
        """Let `dt` seconds pass, while `wanted` is the mood that fits the game."""
        self._now += dt
        self._shown += dt
        self.scene_seconds += dt
        mood = self._next_mood(wanted)
        self._wanted = wanted
        if mood != self.mood:
            self.mood, self._shown = mood, 0.0
            self._start_scene()
        elif self.scene_seconds >= SCENE:
            self._start_scene()

    def beat(self) -> tuple[Beat, float] | None:
        """The beat being played and the seconds since it began, or None during the work loop."""
        for beat, start in zip(self.take.beats, BEAT_STARTS, strict=True):
            if 0 <= self.scene_seconds - start < BEAT:
                return beat, self.scene_seconds - start
        return None

    def _next_mood(self, wanted: str) -> str:
        timing = MOODS[self.mood].timing
        if wanted != self._wanted and MOODS[wanted].timing is Timing.URGENT:
            return wanted
        if timing is Timing.RESULT and self._shown < HOLD:
            return self.mood
        if self._results and not (timing is Timing.URGENT and wanted == self.mood):
            return self._results.popleft()
        # An alarm ends with its cause: nobody should be told to shoo an octopus that has gone.
        return wanted if timing is not Timing.STEADY or self._shown >= DWELL else self.mood

    def _start_scene(self) -> None:
        self.take = self._rng.choice([t for t in MOODS[self.mood].takes if t is not self.take])
        self.scene_seconds = 0.0
        self._say_next()

    def _say_next(self) -> None:
        """A fresh line about the mood, or else small talk. With neither, the last line stands."""
        about, small_talk = (_(lines).split("\n") for lines in (LINES[self.mood], SMALL_TALK))
        long_ago = self._now - FORGOTTEN_AFTER
        for lines in (about, small_talk):
            if fresh := [line for line in lines if self._said_at.get(line, long_ago) <= long_ago]:
                self._remember(self._rng.choice(fresh))
                return
        if self.caption[1] not in about + small_talk:  # it is about something that is over
            self._remember(min(about + small_talk, key=self._said_at.__getitem__))

    def _remember(self, line: str) -> None:
        self._said_at[line] = self._now
        self.say(line)
