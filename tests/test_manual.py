"""What holds for every page. The tests of a page's own facts are beside those of its subject."""

import re
import shlex
from pathlib import Path

import pytest

from tools.public_names import commands

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md")), *ROOT.glob("agents/*/**/*.md")]
COMMANDS = dict(commands())
RUN_ELSEWHERE = {"env.md", "replays.md"}  # where what their code gives is checked too

every_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", page.read_text(encoding="utf-8"), re.DOTALL)


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize(
    "page",
    [page for page in PAGES if blocks(page, "python") and page.name not in RUN_ELSEWHERE],
    ids=lambda page: page.name,
)
def test_a_pages_python_runs(page):
    scope = {}
    for code in blocks(page, "python"):
        exec(code, scope)
    assert len(scope) > 1


@every_page
def test_a_pages_commands_and_options_exist(page):
    for line in "".join(blocks(page, "sh")).replace("\\\n", "").splitlines():
        words = shlex.split(line, comments=True)
        if words[:1] == ["make"]:
            assert f"\n{words[1]}:" in (ROOT / "Makefile").read_text()
        elif words[:1] == ["crab"]:
            length = 3 if words[1] in ("lan", "replay", "routing") else 2
            command = COMMANDS[" ".join(words[:length])]
            command.make_context("crab", words[length:])  # raises at a wrong option or value


@every_page
def test_a_pages_links_lead_somewhere(page):
    for link in re.findall(r"\]\((?!https:)(.*?)\)", page.read_text(encoding="utf-8")):
        path, _, anchor = link.partition("#")
        target = page.parent / path if path else page
        assert target.exists(), link
        assert not anchor or anchor in anchors(target), link


def test_the_readme_leads_to_every_page():
    readme = PAGES[0].read_text(encoding="utf-8")
    assert [page.name for page in ROOT.glob("docs/*.md") if f"/{page.name})" not in readme] == []


@pytest.mark.parametrize("name", COMMANDS)
def test_every_commands_help_has_an_example_of_it(name):
    command = COMMANDS[name]
    assert f"Example: {name}" in f"{command.help} {command.epilog}"
