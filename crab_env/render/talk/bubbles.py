"""Who is saying what, the bubbles it appears in, and the count of all that has been said."""

import math
import random
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Final

import pygame

from crab_env.kit.ui import text
from crab_env.kit.ui.colours import GOOD, INK, PAPER, WATER, Colour, mix
from crab_env.kit.ui.paint import Canvas, Point, Sprite, SpriteCache
from crab_env.render.camera import Camera
from crab_env.render.talk.grammar import Tone, in_emoji, in_words, tone_of
from crab_env.render.talk.phrases import PHRASES

SHOWING: Final = 2.4  # seconds
POP: Final = 0.14  # seconds for a bubble to appear, and to go
BREATH: Final = 2.0  # seconds of quiet before the same crab makes small talk again
MOST_BUBBLES: Final = 3  # in view at once
TEXT_SIZE: Final = 5.6  # field units
SMALLEST_TEXT: Final = 11  # pixels

_RIMS: Final[dict[Tone, Colour]] = {
    Tone.CALM: mix(PAPER, INK, 0.4),
    Tone.GLAD: mix(PAPER, GOOD, 0.75),
    Tone.URGENT: mix(PAPER, INK, 0.7),  # red is kept for the badges of real trouble
    Tone.GLUM: WATER[1],
}
_sprites = SpriteCache(4_000_000)


@dataclass
class Bubble:
    sentence: str
    urgency: int
    age: float  # below 0 while it waits its turn
    crowded_out: bool = False


class Talk:
    """The conversation on the field. Speakers are known by number."""

    def __init__(self, rng: random.Random) -> None:
        self.words = False
        self.still = False  # bubbles do not bounce or shake
        self.bubbles: dict[int, Bubble] = {}
        self.shown: list[pygame.Rect] = []  # where the last drawing put its bubbles
        self._sentences: Counter[str] = Counter()
        self._rng = rng

    @property
    def said(self) -> int:
        return self._sentences.total()

    @property
    def counts(self) -> Counter[str]:
        """How often each word has been said."""
        counts: Counter[str] = Counter()
        for sentence, times in self._sentences.items():
            for word in sentence.split():
                counts[word] += times
        return counts

    def commonest(self, count: int) -> list[tuple[str, str, int]]:
        """The sentences said most, as (emoji, words, times)."""
        return [(in_emoji(s), in_words(s), n) for s, n in self._sentences.most_common(count)]

    def say(self, speaker: int, situation: str, urgency: int, delay: float = 0.0) -> None:
        """Speak, if the situation has words and the speaker is not saying something weightier."""
        last = self.bubbles.get(speaker)
        if situation not in PHRASES or (last and _holds_the_floor(last, urgency)):
            return
        sentence = self._rng.choice(PHRASES[situation])
        self.bubbles[speaker] = Bubble(sentence, urgency, -delay)
        self._sentences[sentence] += 1

    def update(self, dt: float) -> None:
        for bubble in self.bubbles.values():
            bubble.age += dt
        self.bubbles = {who: b for who, b in self.bubbles.items() if b.age < SHOWING + BREATH}

    def draw(
        self,
        surface: pygame.Surface,
        heads: Mapping[int, Point],
        camera: Camera,
        tags: Sequence[pygame.Rect] = (),
    ) -> None:
        """Draw the weightiest bubbles over the heads in view. None covers another, or a tag."""
        self.shown = []
        speaking = [(b, heads[who]) for who, b in self.bubbles.items() if who in heads]
        for bubble, head in sorted(speaking, key=lambda pair: (-pair[0].urgency, -pair[0].age)):
            if bubble.crowded_out or not 0 <= bubble.age < SHOWING:
                continue
            sprite = self._sprite(bubble.sentence, camera)
            place = sprite.rect(head)
            # One that loses its place stays away, since coming back would be a flicker.
            bubble.crowded_out = (
                len(self.shown) >= MOST_BUBBLES or place.collidelist([*self.shown, *tags]) >= 0
            )
            if not bubble.crowded_out:
                self.shown.append(place)
                self._draw_bubble(surface, sprite, head, bubble, camera.unit)

    def draw_aside(self, surface: pygame.Surface, at: Point, camera: Camera, sentence: str) -> None:
        """A bubble for a visitor, in the crabs' own language."""
        self._sprite(sentence, camera).draw(surface, at)

    def _draw_bubble(
        self, surface: pygame.Surface, sprite: Sprite, head: Point, bubble: Bubble, unit: float
    ) -> None:
        presence = min(1.0, bubble.age / POP, (SHOWING - bubble.age) / POP)
        if self.still:
            sprite.draw(surface, head, presence)
            return
        if bubble.age < POP:
            zoom, presence = round(0.6 + 0.5 * presence, 1), 1.0
            sprite = _sprites.get((sprite, zoom), partial(sprite.turned, 0, zoom))
        sideways, up = _sway(tone_of(bubble.sentence), bubble.age)
        sprite.draw(surface, (head[0] + sideways * unit, head[1] - up * unit), presence)

    def _sprite(self, sentence: str, camera: Camera) -> Sprite:
        size = max(SMALLEST_TEXT, round(TEXT_SIZE * camera.unit))
        line = in_words(sentence) if self.words else in_emoji(sentence)
        return _sprites.get((line, size), lambda: _bubble(line, size, _RIMS[tone_of(sentence)]))


def _holds_the_floor(last: Bubble, urgency: int) -> bool:
    """Small talk waits for a breath; anything else cuts in on what is no weightier."""
    return urgency == 0 or (last.age < SHOWING / 2 and last.urgency > urgency)


def _sway(tone: Tone, age: float) -> Point:
    """How far a bubble has moved to the right and up, in field units."""
    match tone:
        case Tone.GLAD:
            return 0.0, 1.8 * abs(math.sin(7 * age))
        case Tone.URGENT:
            return 0.9 * math.sin(38 * age) * (age % 0.9 < 0.45), 0.0
        case Tone.GLUM:
            return 0.0, 1.5 - 1.2 * age
        case Tone.CALM:
            return 0.0, 0.7 * age


def _bubble(line: str, size: int, rim: Colour) -> Sprite:
    """A bubble anchored at the tip of its tail."""
    said = text.render(line, size, INK, text.Weight.BOLD)
    half, height, tail = said.width / 2 + size * 0.4, said.height + size * 0.3, size * 0.4
    edge = max(1.0, size / 11)
    canvas = Canvas(-half - edge, -height - tail - edge, half + edge, edge, supersample=2)
    point = [(-tail, -tail - edge), (tail, -tail - edge), (0, -edge)]
    canvas.polygon(point, PAPER, rim, edge)
    canvas.box((-half, -height - tail, 2 * half, height), PAPER, rim, edge, radius=size * 0.6)
    canvas.polygon(point, PAPER)
    sprite = canvas.sprite()
    middle = sprite.anchor[0], sprite.anchor[1] - tail - height / 2
    sprite.surface.blit(said, said.get_rect(center=middle))
    return sprite
