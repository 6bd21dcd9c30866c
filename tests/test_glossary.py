import pytest

from tools import glossary

TERMS = [term for terms in glossary.sections().values() for term in terms]


def test_the_glossary_is_up_to_date():
    written = glossary.PAGE.read_text(encoding="utf-8")
    assert written == glossary.page(), "run `python -m tools.glossary`"


def test_every_word_has_a_meaning():
    assert [term.word for term in TERMS if not term.meaning] == []


def test_a_word_means_one_thing():
    words = [term.word for term in TERMS]
    assert len(words) == len(set(words))


@pytest.mark.parametrize("folder", ["sim/sea", "sim/money", "sim/line"])
def test_every_system_of_the_game_has_a_word(folder):
    package = glossary.ROOT / "crab_env"
    systems = {f"{folder}/{path.name}" for path in (package / folder).glob("[!_]*.py")}
    assert systems
    assert systems <= {term.path for term in TERMS}


def test_a_word_for_something_that_has_gone_is_an_error():
    with pytest.raises(LookupError, match="has no Kraken"):
        glossary.look_up("kraken", "sim.sea.octopus:Kraken | Too big.")
