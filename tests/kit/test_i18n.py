import datetime
import pickle
import subprocess
import sys

import pytest
from babel.messages import Catalog

from crab_env.kit import i18n
from crab_env.kit.errors import BadInputError
from tests.kit.catalogues import installed


@pytest.fixture
def russian(tmp_path):
    catalogue = Catalog("ru", fuzzy=False)
    catalogue.add("Race", "Гонка")
    catalogue.add("Race", "Обогнать", context="verb")
    catalogue.add(("crab", "crabs"), ("краб", "краба", "крабов"))
    catalogue.add("over {most:,} bytes", "больше {most:,} байт")
    catalogue.add("Permission denied", "Нет доступа")
    with installed(catalogue, tmp_path):
        i18n.set_language("ru")
        yield


def test_a_language_brings_its_words_contexts_and_plurals(russian):
    assert (i18n._("Race"), i18n.pgettext("verb", "Race")) == ("Гонка", "Обогнать")
    assert [i18n.ngettext("crab", "crabs", n) for n in (21, 3, 11)] == ["краб", "краба", "крабов"]


def test_what_a_catalogue_lacks_stays_as_it_is(russian):
    assert (i18n._("Kelp"), i18n._("")) == ("Kelp", "")


def test_english_comes_back(russian):
    i18n.set_language("en")
    assert (i18n._("Race"), i18n.ngettext("crab", "crabs", 21)) == ("Race", "crabs")


def test_an_unknown_language_is_refused_with_the_choices_and_changes_nothing(russian):
    with pytest.raises(BadInputError, match="'xx'; choose from en, fr, de"):
        i18n.set_language("xx")
    assert (i18n.language(), i18n._("Race")) == ("ru", "Гонка")


@pytest.mark.parametrize(
    ("code", "written"),
    [
        ("en", "1,234,567 | -1,234.5 | +25% | 1,234 and 0.5 | a, b and c | Mon 21"),
        ("de", "1.234.567 | -1.234,5 | +25\xa0% | 1.234 and 0,5 | a, b und c | Mo., 21."),
        ("ja", "1,234,567 | -1,234.5 | +25% | 1,234 and 0.5 | a、b、c | 21日(月)"),
    ],
)
def test_figures_lists_and_days_are_written_in_the_local_way(code, written):
    with i18n.speaking(code):
        parts = [
            i18n.number(1234567),
            i18n.decimal(-1234.5),
            i18n.percent(0.25, signed=True),
            i18n._("{n:,} and {half:g}").format(n=1234, half=0.5),
            i18n.listed("abc"),
            i18n.weekday(datetime.date(2026, 12, 21)),
        ]
    assert " | ".join(parts) == written


def test_an_error_is_english_until_it_is_shown_even_from_another_process(russian):
    error = BadInputError(i18n.at("{a}.json", i18n.phrase("over {most:,} bytes", most=4096)))
    error = pickle.loads(pickle.dumps(error))
    assert str(error) == "{a}.json: over 4,096 bytes"
    assert i18n.translated(error) == "{a}.json: больше 4\xa0096 байт"
    assert i18n.translated(error, without="{a}.json") == "больше 4\xa0096 байт"
    assert i18n.translated(PermissionError(13, "Permission denied")) == "Нет доступа"
    assert i18n.translated(BadInputError("{unmarked")) == "{unmarked"


def test_english_loads_neither_pygame_nor_babel():
    code = """
import sys
from crab_env.kit import i18n
i18n.set_language("en"), i18n.money(1234), i18n.translated(i18n.at("a", "b"))
sys.exit(bool({"pygame", "babel"} & set(sys.modules)))"""
    subprocess.run([sys.executable, "-c", code], check=True)
