"""To mend any of these: python -m tools.extract_messages, and see docs/languages.md."""

import re
from functools import cache
from pathlib import Path

import pytest
from babel.messages import Message

from crab_env.kit import i18n
from tools import extract_messages

GLOSSARIES = Path(__file__).parents[2] / "docs" / "glossaries"
every_language = pytest.mark.parametrize("code", i18n.languages()[1:])
updated = cache(extract_messages.updated)


@every_language
def test_a_catalogue_has_every_message_with_its_placeholders_and_plurals(code):
    assert extract_messages.faults(updated(code)) == []


@pytest.mark.parametrize(
    ("english", "translation", "fault"),
    [
        ("Day {day}", "День {day}", ""),
        ("Day {day}", "", "not translated"),
        ("Day {day}", "День", "should be {day}"),
        ("Day {day}", "День {день}", "should be {day}"),
        ("{n:,} in all", "Всего {n}", "should be {n:,}"),
        ("Day {day}", "День {day", "expected '}'"),
        (("A crab", "{n} crabs"), ("{n} краб", "{n} краба", "{n} крабов"), ""),
        (("A crab", "{n} crabs"), ("{n} краб", "{n} крабов"), "needs 3 plural forms"),
        (("{n} crab", "{n} crabs"), ("краб", "{n} краба", "{n} крабов"), "should be {n}"),
    ],
)
def test_a_translations_fault_is_named(english, translation, fault):
    found = extract_messages.fault(Message(english, translation), plurals=3)
    assert (fault in found, bool(found)) == (True, bool(fault))


@every_language
def test_a_glossarys_terms_are_those_of_its_catalogue(code):
    page = (GLOSSARIES / f"{code}.md").read_text("utf-8")
    terms = re.findall(r"^\|.*?\| *(.*?) *\|", page, re.MULTILINE)[2:]
    forms = (
        [each.string] if isinstance(each.string, str) else each.string for each in updated(code)
    )
    said = " ".join(" ".join(map(" ".join, forms)).casefold().split())
    assert len(terms) > 50
    assert [term for term in terms if " ".join(term.casefold().split()) not in said] == []
