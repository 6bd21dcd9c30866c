"""The two kinds of object a game is made of: parts, which change, and entries, which never do."""

from __future__ import annotations

from typing import Final


class Part:
    """A piece of a game's state.

    Cloning and pickling find a part's attributes by themselves. In return, a subclass sets them
    all in an `__init__` that can be called with no arguments.
    """


class Entry:
    """A named entry in one of the game's tables, shared by every game and compared with `is`."""

    def __init__(self, table: str, name: str, title: str) -> None:
        self.table = table
        self.name = name  # stored games hold it, so it never changes
        self.title = title
        entries = _TABLES.setdefault(table, {})
        self.index = len(entries)
        entries[name] = self

    def __repr__(self) -> str:
        return f"<{self.table} {self.name}>"

    def __reduce__(self) -> tuple[object, tuple[str, str]]:
        return _entry, (self.table, self.name)


_TABLES: Final[dict[str, dict[str, Entry]]] = {}
_ATTRIBUTES: Final[dict[type, list[str]]] = {}


def _entry(table: str, name: str) -> Entry:
    return _TABLES[table][name]


def attributes(part: Part) -> list[str]:
    """The names of a part's attributes, the same compiled or not."""
    kind = type(part)
    names = _ATTRIBUTES.get(kind)
    if names is None:
        names = sorted(getattr(kind, "__mypyc_attrs__", None) or vars(part))
        _ATTRIBUTES[kind] = names
    return names
