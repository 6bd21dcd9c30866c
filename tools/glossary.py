"""Write docs/glossary.md: `python -m tools.glossary`.

The words are listed in `glossary.toml`. Each is looked up in the code, so a module or a name that
has moved is an error here rather than a dead link there.
"""

import ast
import importlib
import tomllib
from pathlib import Path
from typing import NamedTuple

from crab_env.render.companion.moods import MOODS

ROOT = Path(__file__).resolve().parent.parent
PAGE = ROOT / "docs" / "glossary.md"
HEAD = """\
# Glossary

One word for each part of the game, so that a change can be asked for in a sentence: "give the
*raid* *mood* another *take*". Paths are under `crab_env/`.

`python -m tools.glossary` writes this page from the code and `tools/glossary.toml`.
"""


class Term(NamedTuple):
    word: str
    meaning: str
    path: str  # under the package
    name: str  # within that file, if it is one thing there

    def row(self) -> str:
        link = f"[{self.path}](../crab_env/{self.path})" + (f" `{self.name}`" if self.name else "")
        return f"| **{self.word}** | {self.meaning} | {link} |"


def look_up(word: str, entry: str) -> Term:
    place, _, meaning = entry.partition(" | ")
    module_name, _, name = place.partition(":")
    module = importlib.import_module(f"crab_env.{module_name}")
    if name and not hasattr(module, name):
        raise LookupError(f"{word}: {module.__name__} has no {name}")
    path = module_name.replace(".", "/") + ".py"
    # Read from the source, as a compiled module has no docstring.
    source = ast.parse((ROOT / "crab_env" / path).read_text(encoding="utf-8"))
    summary = (ast.get_docstring(source) or "").split("\n\n")[0].replace("\n", " ")
    return Term(word, meaning.format_map(vars(module)) or summary, path, name)


def sections() -> dict[str, list[Term]]:
    listed = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
    return {
        title: [look_up(word, entry) for word, entry in words.items()]
        for title, words in listed.items()
    }


def page() -> str:
    lines = [HEAD]
    for title, terms in sections().items():
        lines += [f"## {title}\n", "| Word | What it is | Where it lives |", "|---|---|---|"]
        lines += [*(term.row() for term in terms), ""]
    lines += ["### Its moods\n", "| Mood | Meaning | Station | Prop | Timing |", "|---" * 5 + "|"]
    for name, mood in MOODS.items():
        timing = mood.timing.name.lower()
        lines.append(f"| {name} | {mood.meaning} | {mood.station} | {mood.prop} | {timing} |")
    return "\n".join(lines) + "\n"


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8", newline="\n")
    print(f"Wrote {PAGE.relative_to(ROOT)}")
