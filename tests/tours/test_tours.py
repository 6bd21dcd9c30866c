"""Every screen, in every language, in the smallest window."""

import re
import string

import pytest
from babel.messages import Catalog

from crab_env.kit.i18n import NAMES
from crab_env.kit.ui import text
from crab_env.play.rivals import LEVELS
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
        r"\d+(\.\d+){2,}",
        "advisor",
        *LEVELS,
        *NAMES.values(),
    ]
)


def in_greek_capitals(message):
    """With its placeholders as they are, and its own figures without their commas."""
    pieces = re.split(r"(\{.*?\})", message)
    pieces[::2] = [re.sub(r"[,.](?=\d)", "", each).translate(GREEK) for each in pieces[::2]]
    return "".join(pieces)


@pytest.fixture(scope="module")
def pseudo_language(tmp_path_factory):
    """In Russian's place, so that its dates and lists have no Latin letters either."""
    catalogue = Catalog("ru")
    for message in template():
        if message.pluralizable:
            forms = tuple(in_greek_capitals(message.id[form]) for form in (0, 1, 1))
        else:
            forms = in_greek_capitals(message.id)
        catalogue.add(message.id, forms, context=message.context)
    with installed(catalogue, tmp_path_factory.mktemp("locale")):
        yield "ru"


@pytest.mark.parametrize("name", TOURS)
def test_no_text_escapes_translation(pseudo_language, name, tmp_path):
    """English is left in Latin letters or as 1,234.5, and a lower-cased translation is in αβγ."""
    shown = set()
    with unpainted(), watching(text, "render", lambda words, *_: shown.add(words)):
        for stop in tour(name, pseudo_language, tmp_path):
            shown.update(stop.read().texts)
            if not stop.repeats:
                stop.photograph()  # for what is written on the field, and the toasts
    assert len(shown) > 50
    left = (re.sub(AS_WRITTEN, "", words) for words in shown)
    assert sorted(words for words in left if re.search(r"[a-zA-Zα-ω]|\d\.\d|\d,\d{3}", words)) == []
