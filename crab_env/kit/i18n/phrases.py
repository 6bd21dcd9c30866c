"""Text that is English to programs and the command line, and translated in a window.

raise BadInputError(at(path, phrase("it is over the limit of {most:,} bytes", most=most)))
explain(app, _("That cannot be opened"), translated(error))
"""

from numbers import Real
from typing import Any

from crab_env.kit.i18n.messages import N_, _

_AT = N_("{where}: {cause}")
# The system's commonest complaints, which reach us in English.
_SYSTEM = (
    N_("No such file or directory"),
    N_("Permission denied"),
    N_("No space left on device"),
    N_("Read-only file system"),
    N_("Address already in use"),
    N_("Connection refused"),
    N_("Network is unreachable"),
    N_("No route to host"),
)


class _Phrase(str):
    template: str
    values: dict[str, Any]


def phrase(template: str, /, **values: object) -> str:
    """The template filled in, in English, which `translated` can fill in again.

    A value that is itself a phrase or an error is translated with it.
    """
    kept = {name: _kept(value) for name, value in values.items()}
    filled = _Phrase(template.format(**kept) if kept else template)
    filled.template, filled.values = template, kept
    return filled


def at(where: object, cause: str | BaseException) -> str:
    """A cause, after the name of the file or field that has it."""
    return phrase(_AT, where=where, cause=_as_phrase(cause))


def cause_of(error: str | BaseException, where: object = None) -> str:
    """An error's words as a phrase, less `where` if they start with it."""
    said = _as_phrase(error)
    if where is None:
        return said
    if said.template == _AT and said.values["where"] == str(where):
        return _as_phrase(said.values["cause"])
    return _as_phrase(said.removeprefix(f"{where}: ")) if said.startswith(f"{where}: ") else said


def translated(words: str | BaseException, without: object = None) -> str:
    """An error, a phrase or a marked message, for showing. `without` is a `where` to leave off."""
    said = _as_phrase(cause_of(words, without))
    if not said.values:
        return _(said.template)
    values = {k: translated(v) if isinstance(v, _Phrase) else v for k, v in said.values.items()}
    return _(said.template).format(**values)


def _kept(value: object) -> object:
    """Only what can be pickled, since errors cross between processes."""
    if isinstance(value, BaseException):
        return _as_phrase(value)
    return value if isinstance(value, str | Real) else str(value)


def _as_phrase(words: str | BaseException) -> _Phrase:
    if isinstance(words, OSError) and words.strerror:
        words = words.strerror
    elif isinstance(words, BaseException):
        words = next((each for each in words.args if isinstance(each, _Phrase)), str(words))
    if isinstance(words, _Phrase):
        return words
    plain = _Phrase(words)
    plain.template, plain.values = words, {}
    return plain
