"""The two kinds of object a game is made of: parts, which change, and rows, which never do."""

from __future__ import annotations

from typing import Final


class Part:
    """A piece of a game's state.

    Cloning, hashing and pickling find a part's attributes by themselves. In return, a subclass
    sets them all in an `__init__` that can be called with no arguments.
    """


class Row:
    """A named row of one of the rules' tables, shared by every game and compared with `is`."""

    def __init__(self, table: str, name: str, title: str) -> None:
        self.table = table
        self.name = name
        self.title = title
        rows = _TABLES.setdefault(table, {})
        self.index = len(rows)
        rows[name] = self

    def __repr__(self) -> str:
        return f"<{self.table} {self.name}>"

    def __reduce__(self) -> tuple[object, tuple[str, str]]:
        return _row, (self.table, self.name)


_TABLES: Final[dict[str, dict[str, Row]]] = {}


def _row(table: str, name: str) -> Row:
    return _TABLES[table][name]
