"""Every screen, in every language, in the smallest window."""

import re
import string
from contextlib import closing

import pytest
from babel.messages import Catalog

from crab_env.kit.i18n import NAMES, languages
from crab_env.kit.ui import text
from crab_env.kit.window.screen import Screen
from tests.kit.catalogues import installed
from tests.tours.proofreading import unpainted, watching
from tests.tours.touring import TOURS, tour
from tools.extract_messages import template

GREEK = str.maketrans(string.ascii_letters, 2 * "ΑΒΨΔΕΦΓΗΙΞΚΛΜΝΟΠΘΡΣΤΥΩΩΧΥΖ")
# What is the same in any language: keys, the pause sign, paths, addresses, versions and agents.
AS_WRITTEN = "|".join(
    [
        r"\b[A-Z]\d*\b",
        "^II$",
        r"\S*[/\\]\S*",
        "^levels$",  # the end of a long path, on a line of its own
        r"\d+(\.\d+){2,}",
        "advisor",
        *NAMES.values(),
    ]
)


def every_stop(language, folder):
    for name in TOURS:
        yield from tour(name, language, folder / name)


def in_greek_capitals(message):
    """With its placeholders as they are, and its own figures without their commas."""
    pieces = re.split(r"(\{.*?\})", message)
    pieces[::2] = [re.sub(r"[,.](?=\d)", "", each).translate(GREEK) for each in pieces[::2]]
    return "".join(pieces)


@pytest.fixture
def pseudo_language(tmp_path):
    """In Russian's place, so that its dates and lists have no Latin letters either."""
    catalogue = Catalog("ru")
    for message in template():
        if message.pluralizable:
            forms = tuple(in_greek_capitals(message.id[form]) for form in (0, 1, 1))
        else:
            forms = in_greek_capitals(message.id)
        catalogue.add(message.id, forms, context=message.context)
    with installed(catalogue, tmp_path):
        yield "ru"


def test_no_text_escapes_translation(pseudo_language, tmp_path):
    """English is left in Latin letters or as 1,234.5, and a lower-cased translation is in αβγ."""
    shown, drawn = set(), set()
    with unpainted(), watching(text, "render", lambda words, *_: shown.add(words)):
        for stop in every_stop(pseudo_language, tmp_path):
            shown.update(stop.read().texts)
            if (top := stop.player.top).opaque and type(top) not in drawn:
                drawn.add(type(top))
                stop.photograph()  # for what is written on the field, and the toasts
    assert len(shown) > 1500
    left = (re.sub(AS_WRITTEN, "", words) for words in shown)
    assert sorted(words for words in left if re.search(r"[a-zA-Zα-ω]|\d\.\d|\d,\d{3}", words)) == []


def kinds_of(screen):
    for kind in screen.__subclasses__():
        yield from (kind, *kinds_of(kind))


def test_the_tours_stop_at_every_screen_and_english_fits_without_being_condensed(tmp_path):
    seen, misfits = set(), set()
    with unpainted():
        for stop in every_stop("en", tmp_path):
            seen.update(type(stop.player.top).__mro__)
            reading = stop.read()
            misfits.update(reading.faults, reading.condensed)
    screens = {kind for kind in kinds_of(Screen) if kind.__module__.startswith("crab_env.")}
    assert (screens - seen, misfits) == (set(), set())


@pytest.mark.parametrize("language", languages()[1:])
def test_no_text_is_clipped_or_lacks_a_glyph(language, tmp_path):
    with unpainted():
        stops = every_stop(language, tmp_path)
        assert {fault: stop.name for stop in stops for fault in stop.read().faults} == {}


def test_the_proofreader_finds_what_a_careless_translation_does(tmp_path):
    catalogue = Catalog("de")
    catalogue.add("Quit", "螃")
    catalogue.add("Crabminer", "Krabbenbergwerksgesellschaft " * 2)
    for message in template():
        if str(message.id).startswith("Point crabs home"):
            catalogue.add(message.id, "Krabben" * 20)
    with (
        installed(catalogue, tmp_path),
        unpainted(),
        closing(tour("routing", "de", tmp_path)) as stops,
    ):
        faults = next(stops).read().faults
    assert {fault.partition(":")[0] for fault in faults} >= {
        "cut short",
        "no glyph",
        "broken over two lines",
    }
