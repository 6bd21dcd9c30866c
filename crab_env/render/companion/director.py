"""Decides which mood the companion shows, for how long, and what it does and says in it."""

import random
from collections import deque
from typing import Final

from crab_env.kit.i18n import _, language
from crab_env.render.companion.lines import LINES
from crab_env.render.companion.moods import MOODS, Beat, Timing

SCENE: Final = 14.0  # seconds
BEAT_STARTS: Final = (2.4, 8.5)  # seconds into a scene; a result's hold has room for the first
BEAT: Final = 2.4  # seconds
DWELL: Final = 8.0  # seconds a look lasts at least, unless something cuts in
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
        self._unsaid: dict[str, list[str]] = {}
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
            self._language, self._unsaid, self.caption = language(), {}, ("", "")
            self._say_next()

    def update(self, wanted: str, dt: float) -> None:
        """Let `dt` seconds pass, while `wanted` is the mood that fits the game."""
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
        if not self._unsaid.get(self.mood):
            lines = [line for line in _(LINES[self.mood]).split("\n") if line != self.caption[1]]
            self._unsaid[self.mood] = self._rng.sample(lines, len(lines))
        self.say(self._unsaid[self.mood].pop())
