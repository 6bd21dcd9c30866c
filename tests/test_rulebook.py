from tools import rulebook

PAGE = "".join(page.read_text(encoding="utf-8") for page in rulebook.PAGES)


def test_the_pages_have_every_table_and_all_are_up_to_date():
    assert sorted(name for _, name in rulebook.TABLE.findall(PAGE)) == sorted(rulebook.tables())
    assert rulebook.refreshed(PAGE) == PAGE, "run `python -m tools.rulebook`"


def test_a_stale_figure_is_put_right():
    stale = PAGE.replace("| 6,000 |", "| 5,000 |")
    assert stale != PAGE == rulebook.refreshed(stale)
