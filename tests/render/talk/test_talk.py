import random
from itertools import combinations

import pygame
import pytest

from crab_env.kit.ui import text
from crab_env.render.camera import Camera
from crab_env.render.crabs.triggers import BIG, NOTABLE, SMALL, TRIGGERS
from crab_env.render.talk import Talk, legend
from crab_env.render.talk.bubbles import MOST_BUBBLES, SHOWING
from crab_env.render.talk.grammar import THINGS, VERBS, WORDS, Tone, in_emoji, in_words, tone_of
from crab_env.render.talk.phrases import PHRASES

SENTENCES = {sentence for phrasings in PHRASES.values() for sentence in phrasings}


def shown(talk, heads):
    screen = pygame.Surface((1280, 720))
    talk.draw(screen, heads, Camera(screen.get_rect()))
    return talk.shown


def test_every_sentence_is_a_thing_a_verb_and_at_most_one_more_word():
    for sentence in SENTENCES:
        thing, verb, *rest = sentence.split()
        assert thing in THINGS, sentence
        assert verb in VERBS, sentence
        assert len(rest) <= 1, sentence


def test_the_legend_is_exactly_the_words_that_get_said():
    said = {word for sentence in SENTENCES for word in sentence.split()}
    assert {name for _, name, _ in legend()} == said


def test_every_situation_has_several_phrasings_and_a_trigger():
    assert all(len(set(phrasings)) >= 2 for phrasings in PHRASES.values())
    assert PHRASES.keys() <= TRIGGERS.keys()
    assert all(trigger.moves or name in PHRASES for name, trigger in TRIGGERS.items())


def test_every_word_has_its_own_emoji_in_the_shipped_font():
    pictures = [text.emoji(word.emoji, 16) for word in WORDS.values()]
    assert all(pygame.mask.from_surface(picture).count() > 10 for picture in pictures)
    assert len({pygame.image.tobytes(picture, "RGBA") for picture in pictures}) == len(WORDS)


def test_a_charge_is_asked_for_brought_and_thanked_for():
    steps = "flat battery", "bringing a charge", "charged"
    assert [in_emoji(PHRASES[step][0]) for step in steps] == ["🔋❓", "🔋➡️🦀", "🔋✅❤️"]
    spelt = [in_words(PHRASES[step][0]) for step in steps]
    assert spelt == ["charge needed", "charge going to crab", "charge done, thanks"]


def test_the_last_word_with_feeling_sets_the_tone():
    sentences = "charge need", "charge need crying", "bar done phew", "bar bring forge"
    assert [tone_of(s) for s in sentences] == [Tone.URGENT, Tone.GLUM, Tone.GLAD, Tone.CALM]


def test_bubbles_do_not_pile_up_when_the_whole_crew_speaks():
    rng = random.Random(1)
    talk, heads = Talk(rng), {n: (rng.uniform(400, 800), rng.uniform(500, 600)) for n in range(36)}
    for speaker in heads:
        talk.say(speaker, "rank-up", BIG)
    talk.update(0.5)
    bubbles = shown(talk, heads)
    assert len(bubbles) == MOST_BUBBLES
    assert not any(a.colliderect(b) for a, b in combinations(bubbles, 2))


def test_a_lost_leg_is_heard_over_a_neighbours_small_talk():
    talk = Talk(random.Random(1))
    talk.say(1, "stacked", SMALL)
    talk.say(2, "leg lost", BIG)
    talk.update(0.5)
    (bubble,) = shown(talk, {1: (500, 500), 2: (510, 500)})
    assert abs(bubble.centerx - 510) <= 1


def test_a_reply_waits_its_turn_and_then_goes_away():
    talk = Talk(random.Random(1))
    talk.say(1, "leg promised", NOTABLE, delay=1.0)
    seen = []
    for seconds in (0.5, 1.0, SHOWING):
        talk.update(seconds)
        seen.append(len(shown(talk, {1: (500, 500)})))
    assert seen == [0, 1, 0]


def test_what_is_said_is_counted_and_what_is_swallowed_is_not():
    talk = Talk(random.Random(1))
    for speaker in (1, 1, 2):
        talk.say(speaker, "no bars", SMALL)
    assert (talk.said, talk.counts["bar"], talk.counts["need"]) == (2, 2, 2)
    assert sum(times for _, _, times in talk.commonest(5)) == 2


def test_a_bubble_never_covers_a_tag():
    talk, camera = Talk(random.Random(1)), Camera(pygame.Rect(0, 0, 1280, 720))
    for speaker in (1, 2):
        talk.say(speaker, "rank-up", BIG)
    talk.update(0.5)
    tag = pygame.Rect(390, 480, 20, 10)
    talk.draw(pygame.Surface((1280, 720)), {1: (400, 500), 2: (800, 500)}, camera, [tag])
    assert [bubble.centerx for bubble in talk.shown] == [pytest.approx(800, abs=1)]
