"""The crabs' language: a thing, then a verb, then sometimes who, where or a feeling."""

from enum import Enum, auto
from typing import Final, NamedTuple

from crab_env.kit.i18n import NP_, _


class Tone(Enum):
    """How a sentence is said, which is how its bubble moves."""

    CALM = auto()
    GLAD = auto()
    URGENT = auto()
    GLUM = auto()


class Word(NamedTuple):
    emoji: str
    spelt: str  # when crabs talk in words
    meaning: str
    tone: Tone = Tone.CALM


THINGS: Final = {
    "charge": Word("🔋", NP_("crab talk", "charge"), NP_("meaning of an emoji", "a charge")),
    "leg": Word("🦵", NP_("crab talk", "leg"), NP_("meaning of an emoji", "a leg")),
    "bit": Word("⛏️", NP_("crab talk", "bit"), NP_("meaning of an emoji", "a drill bit")),
    "nodule": Word("🪨", NP_("crab talk", "nodule"), NP_("meaning of an emoji", "a nodule")),
    "bar": Word("🧱", NP_("crab talk", "bar"), NP_("meaning of an emoji", "a bar")),
    "ingot": Word("🪙", NP_("crab talk", "ingot"), NP_("meaning of an emoji", "an ingot")),
    "flag": Word("🚩", NP_("crab talk", "flag"), NP_("meaning of an emoji", "a flag")),
    "forge": Word("🔥", NP_("crab talk", "forge"), NP_("meaning of an emoji", "the forge")),
    "vent": Word("🌋", NP_("crab talk", "vent"), NP_("meaning of an emoji", "the vent")),
    "tide": Word("🌊", NP_("crab talk", "tide"), NP_("meaning of an emoji", "the tide")),
    "octopus": Word("🐙", NP_("crab talk", "octopus"), NP_("meaning of an emoji", "the octopus")),
    "pearl": Word("🦪", NP_("crab talk", "pearl"), NP_("meaning of an emoji", "a pearl")),
    "crab": Word("🦀", NP_("crab talk", "crab"), NP_("meaning of an emoji", "you or me")),
    "eel": Word("🐍", NP_("crab talk", "eel"), NP_("meaning of an emoji", "the eel")),
    "ship": Word("🚢", NP_("crab talk", "ship"), NP_("meaning of an emoji", "a ship's order")),
    "whale": Word("🐋", NP_("crab talk", "whale"), NP_("meaning of an emoji", "the whale")),
    "ride": Word("🐢", NP_("crab talk", "ride"), NP_("meaning of an emoji", "a lift")),
    "pet": Word("🐌", NP_("crab talk", "pet"), NP_("meaning of an emoji", "a pet")),
    "den": Word("🏠", NP_("crab talk", "den"), NP_("meaning of an emoji", "the den")),
    "chest": Word("💰", NP_("crab talk", "chest"), NP_("meaning of an emoji", "a sunken chest")),
    "star": Word("⭐", NP_("crab talk", "star"), NP_("meaning of an emoji", "a star")),
    "dance": Word("🎵", NP_("crab talk", "dance"), NP_("meaning of an emoji", "a dance")),
}
VERBS: Final = {
    "need": Word(
        "❓", NP_("crab talk", "needed"), NP_("meaning of an emoji", "I need"), Tone.URGENT
    ),
    "coming": Word("👍", NP_("crab talk", "on my way"), NP_("meaning of an emoji", "on my way")),
    "bring": Word("➡️", NP_("crab talk", "going to"), NP_("meaning of an emoji", "bringing it")),
    "done": Word(
        "✅", NP_("crab talk", "done"), NP_("meaning of an emoji", "got it, or done"), Tone.GLAD
    ),
    "broke": Word("💔", NP_("crab talk", "broke"), NP_("meaning of an emoji", "broke"), Tone.GLUM),
    "full": Word("⛔", NP_("crab talk", "full"), NP_("meaning of an emoji", "full"), Tone.GLUM),
    "found": Word(
        "❗", NP_("crab talk", "found"), NP_("meaning of an emoji", "found one"), Tone.GLAD
    ),
    "thanks": Word(
        "❤️", NP_("crab talk", "thanks"), NP_("meaning of an emoji", "thanks"), Tone.GLAD
    ),
}
FEELINGS: Final = {
    "glad": Word("😊", NP_("crab talk", "lovely"), NP_("meaning of an emoji", "glad"), Tone.GLAD),
    "hooray": Word(
        "🎉", NP_("crab talk", "hooray"), NP_("meaning of an emoji", "delighted"), Tone.GLAD
    ),
    "wow": Word("🤩", NP_("crab talk", "wow"), NP_("meaning of an emoji", "amazed"), Tone.GLAD),
    "proud": Word("😎", NP_("crab talk", "easy"), NP_("meaning of an emoji", "proud"), Tone.GLAD),
    "phew": Word("😅", NP_("crab talk", "phew"), NP_("meaning of an emoji", "relieved")),
    "sleepy": Word("😴", NP_("crab talk", "zzz"), NP_("meaning of an emoji", "sleepy")),
    "scared": Word(
        "😱", NP_("crab talk", "eek"), NP_("meaning of an emoji", "scared"), Tone.URGENT
    ),
    "cross": Word("😤", NP_("crab talk", "hmph"), NP_("meaning of an emoji", "cross"), Tone.URGENT),
    "weary": Word("😩", NP_("crab talk", "oof"), NP_("meaning of an emoji", "weary"), Tone.GLUM),
    "crying": Word(
        "😭", NP_("crab talk", "waah"), NP_("meaning of an emoji", "heartbroken"), Tone.GLUM
    ),
}
WORDS: Final = THINGS | VERBS | FEELINGS


def in_emoji(sentence: str) -> str:
    return "".join(WORDS[word].emoji for word in sentence.split())


def in_words(sentence: str) -> str:
    """The sentence glossed word for word."""
    words = sentence.split()
    spelt = [_(WORDS[word].spelt) for word in words]
    # Translators: pidgin such as "charge needed", in words with the context "crab talk".
    form = _("{thing} {verb}")
    if words[2:]:
        form = (
            _("{thing} {verb} {place}") if words[1] == "bring" else _("{thing} {verb}, {feeling}")
        )
    return form.format(thing=spelt[0], verb=spelt[1], place=spelt[-1], feeling=spelt[-1])


def tone_of(sentence: str) -> Tone:
    """The last word with any feeling in it sets the tone."""
    tones = (WORDS[word].tone for word in reversed(sentence.split()))
    return next((tone for tone in tones if tone is not Tone.CALM), Tone.CALM)


def legend() -> list[tuple[str, str, str]]:
    """Every word as (emoji, its key in `Talk.counts`, what it means): things, verbs, feelings."""
    return [(word.emoji, name, _(word.meaning)) for name, word in WORDS.items()]
