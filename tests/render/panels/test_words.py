"""Everything that the diagnosis and the rules can name has words for the window."""

import re

import pytest

from crab_env.diagnosis import BOTTLENECKS, CAUSES, LOSSES, Ledger, Preview, Reason
from crab_env.play.debrief import losses
from crab_env.play.hints import PURPOSES
from crab_env.render.panels import coach_words, ledger_tab, news, words
from crab_env.render.panels.verb_words import verb_title
from crab_env.sim import den, workday
from crab_env.sim.versions import RULES_1


def test_every_table_is_complete():
    assert set(coach_words.REASONS) == set(Reason)
    assert set(coach_words.CAUSES) == {*CAUSES, "waiting"}
    assert set(coach_words.RELIEFS) == set(ledger_tab.STAGE_TITLES) == set(BOTTLENECKS)
    assert set(losses.WORDS) == set(LOSSES)
    assert set(PURPOSES) == {name.partition(":")[0] for name in RULES_1.verb_names}
    assert set(news.KEEPSAKES) == {*den.DECORATIONS, *den.PETS}
    plan, periods = workday.Workday(), set()
    for plan.shift in workday.SHIFTS:
        periods |= {period.name for period in plan.periods()}
    assert set(words.PERIODS) == periods - {""}


def test_every_verb_has_its_own_title_with_no_code_in_it():
    titles = [verb_title(verb.name) for verb in RULES_1.inputs]
    assert len(set(titles)) == len(titles)
    assert [title for title in titles if re.search(r"[_{]|\d{3}", title)] == []


@pytest.mark.parametrize(
    ("causes", "line"),
    [
        ((), "29 possible, 6 sold"),
        (("flat",), "29 possible, 6 sold: flat batteries"),
        (("darkness", "wear", "limp"), "29 possible, 6 sold: darkness, then wear"),
    ],
)
def test_the_ledgers_line(causes, line):
    assert coach_words.ledger_line(Ledger((), (), 29.4, 6.0, causes, "rest", 0.3)) == line


@pytest.mark.parametrize(
    ("preview", "line"),
    [
        (Preview(30.0, 0.3, 45), "+$30 a min, repaid in 1:30"),
        (Preview(2.0, 0.06, 400), "+$2 a min, slow to repay"),
        (Preview(8.0, 0.08, 0), "+$8 a min"),
        (Preview(-5.0, -0.05, 45), "−$5 a min"),
        (Preview(0.3, 0.003, 45), "Little change for now"),
    ],
)
def test_a_previews_line(preview, line):
    assert coach_words.preview_words(preview) == line
