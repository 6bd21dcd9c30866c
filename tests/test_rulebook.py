from tools import rulebook

PAGE = rulebook.PAGE.read_text(encoding="utf-8")


def test_the_rules_page_has_every_table_and_all_are_up_to_date():
    assert [name for _, name in rulebook.TABLE.findall(PAGE)] == list(rulebook.tables())
    assert rulebook.refreshed(PAGE) == PAGE, "run `python -m tools.rulebook`"


def test_a_stale_figure_is_put_right():
    stale = PAGE.replace("| 6,000 |", "| 5,000 |")
    assert stale != PAGE == rulebook.refreshed(stale)
