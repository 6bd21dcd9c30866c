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
    with pytest.raises(BadInputError, match="'fr'; choose from en, ru"):
        i18n.set_language("fr")
    assert (i18n.language(), i18n._("Race")) == ("ru", "Гонка")


def test_translating_does_not_load_pygame():
    code = "import sys, crab_env.kit.i18n; sys.exit('pygame' in sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True)
