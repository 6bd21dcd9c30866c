"""The language in use, and a message in it."""

import gettext
import re
import string
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from numbers import Real
from typing import Any

from crab_env.kit.errors import BadInputError, quoted
from crab_env.kit.i18n import catalogues
from crab_env.kit.i18n.catalogues import SOURCE_LANGUAGE, languages

CONTEXT_ENDS = "\x04"  # gettext's own mark between a context and its message


@dataclass(frozen=True)
class _Language(string.Formatter):
    code: str = SOURCE_LANGUAGE
    catalogue: gettext.NullTranslations = field(default_factory=gettext.NullTranslations)
    signs: dict[int, str] = field(default_factory=dict)  # what stands for , . and % in a number

    def format_field(self, value: Any, format_spec: str) -> str:
        written = format(value, format_spec)
        return written.translate(self.signs) if isinstance(value, Real) else written


_current = _Language()


class _Template(str):
    """A message whose `format` writes numbers in the local way: `{n:,}` may give 1.234."""

    def format(self, /, *args: object, **kwargs: object) -> str:
        return _current.vformat(self, args, kwargs)


def language() -> str:
    return _current.code


def set_language(code: str) -> None:
    """A message that the language's catalogue lacks stays English."""
    global _current
    if code not in languages():
        choices = ", ".join(languages())
        raise BadInputError(f"there is no language {quoted(code)}; choose from {choices}")
    if code == SOURCE_LANGUAGE:
        _current = _Language()
    else:
        _current = _Language(code, catalogues.read(catalogues.path_of(code)), _signs(code))


@contextmanager
def speaking(code: str | None) -> Iterator[None]:
    """In another language for a while, or with None in the same."""
    before = language()
    set_language(code or before)
    try:
        yield
    finally:
        set_language(before)


def _signs(code: str) -> dict[int, str]:
    from babel import numbers

    return {
        ord(","): numbers.get_group_symbol(code),
        ord("."): numbers.get_decimal_symbol(code),
        ord("%"): re.sub(r"\d", "", numbers.format_percent(0, locale=code)),
    }


def local(value: float, spec: str) -> str:
    """As `format` writes a number, with the language's own separators."""
    return _current.format_field(value, spec)


def _fillable(text: str) -> str:
    return _Template(text) if _current.signs and "{" in text else text


def _(message: str) -> str:
    if CONTEXT_ENDS in message:
        return pgettext(*message.split(CONTEXT_ENDS, 1))
    # A catalogue keeps its own header under the empty message.
    return message and _fillable(_current.catalogue.gettext(message))


def ngettext(singular: str, plural: str, count: int) -> str:
    """The form of a message that goes with `count`."""
    return _fillable(_current.catalogue.ngettext(singular, plural, count))


def pgettext(context: str, message: str) -> str:
    """For English that means two things, such as "Race" the noun and "Race" the verb."""
    return _fillable(_current.catalogue.pgettext(context, message))


def N_(message: str) -> str:  # noqa: N802
    """Mark a message in a table for translation; pass it through `_` when it is shown."""
    return message


def NP_(context: str, message: str) -> str:  # noqa: N802
    """`N_` with a context. What it returns is good only for passing to `_`."""
    return context + CONTEXT_ENDS + message
