"""The crabs' language: a thing, then a verb, then sometimes who, where or a feeling."""

from enum import Enum, auto
from typing import Final, NamedTuple

from crab_env.kit.i18n import N_, _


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
    "charge": Word("🔋", N_("charge"), N_("a charge")),
    "leg": Word("🦵", N_("leg"), N_("a leg")),
    "bit": Word("⛏️", N_("bit"), N_("a drill bit")),
    "nodule": Word("🪨", N_("nodule"), N_("a nodule")),
    "bar": Word("🧱", N_("bar"), N_("a bar")),
    "ingot": Word("🪙", N_("ingot"), N_("an ingot")),
    "flag": Word("🚩", N_("flag"), N_("a flag")),
    "forge": Word("🔥", N_("forge"), N_("the forge")),
    "vent": Word("🌋", N_("vent"), N_("the vent")),
    "tide": Word("🌊", N_("tide"), N_("the tide")),
    "octopus": Word("🐙", N_("octopus"), N_("the octopus")),
    "pearl": Word("🦪", N_("pearl"), N_("a pearl")),
    "crab": Word("🦀", N_("crab"), N_("you or me")),
    "eel": Word("🐍", N_("eel"), N_("the eel")),
    "ship": Word("🚢", N_("ship"), N_("a ship's order")),
    "whale": Word("🐋", N_("whale"), N_("the whale")),
    "ride": Word("🐢", N_("ride"), N_("a lift")),
    "pet": Word("🐌", N_("pet"), N_("a pet")),
    "den": Word("🏠", N_("den"), N_("the den")),
    "chest": Word("💰", N_("chest"), N_("a sunken chest")),
    "star": Word("⭐", N_("star"), N_("a star")),
    "dance": Word("🎵", N_("dance"), N_("a dance")),
}
VERBS: Final = {
    "need": Word("❓", N_("needed"), N_("I need"), Tone.URGENT),
    "coming": Word("👍", N_("on my way"), N_("on my way")),
    "bring": Word("➡️", N_("going to"), N_("bringing it")),
    "done": Word("✅", N_("done"), N_("got it, or done"), Tone.GLAD),
    "broke": Word("💔", N_("broke"), N_("broke"), Tone.GLUM),
    "full": Word("⛔", N_("full"), N_("full"), Tone.GLUM),
    "found": Word("❗", N_("found"), N_("found one"), Tone.GLAD),
    "thanks": Word("❤️", N_("thanks"), N_("thanks"), Tone.GLAD),
}
FEELINGS: Final = {
    "glad": Word("😊", N_("lovely"), N_("glad"), Tone.GLAD),
    "hooray": Word("🎉", N_("hooray"), N_("delighted"), Tone.GLAD),
    "wow": Word("🤩", N_("wow"), N_("amazed"), Tone.GLAD),
    "proud": Word("😎", N_("easy"), N_("proud"), Tone.GLAD),
    "phew": Word("😅", N_("phew"), N_("relieved")),
    "sleepy": Word("😴", N_("zzz"), N_("sleepy")),
    "scared": Word("😱", N_("eek"), N_("scared"), Tone.URGENT),
    "cross": Word("😤", N_("hmph"), N_("cross"), Tone.URGENT),
    "weary": Word("😩", N_("oof"), N_("weary"), Tone.GLUM),
    "crying": Word("😭", N_("waah"), N_("heartbroken"), Tone.GLUM),
}
WORDS: Final = THINGS | VERBS | FEELINGS


def in_emoji(sentence: str) -> str:
    return "".join(WORDS[word].emoji for word in sentence.split())


def in_words(sentence: str) -> str:
    """The sentence spelt out, with a comma before an afterthought."""
    words = sentence.split()
    spelt = [_(WORDS[word].spelt) for word in words]
    if len(words) > 2 and words[1] != "bring":
        spelt[1] += ","
    return " ".join(spelt)


def tone_of(sentence: str) -> Tone:
    """The last word with any feeling in it sets the tone."""
    tones = (WORDS[word].tone for word in reversed(sentence.split()))
    return next((tone for tone in tones if tone is not Tone.CALM), Tone.CALM)


def legend() -> list[tuple[str, str, str]]:
    """Every word as (emoji, its key in `Talk.counts`, what it means): things, verbs, feelings."""
    return [(word.emoji, name, _(word.meaning)) for name, word in WORDS.items()]
