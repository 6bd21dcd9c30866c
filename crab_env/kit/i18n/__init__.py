"""Translation, into a language that can change while the program runs.

Call `_` at the moment of showing, never at import or in a constructor. A table marks its messages
with `N_`, and whatever keeps translated text keeps it under `language()`.
"""

import gettext
from pathlib import Path

from crab_env.kit.errors import BadInputError

DOMAIN = "crab_env"
CATALOGUES = Path(__file__).parent / "locale"  # holds LANGUAGE/LC_MESSAGES/crab_env.mo
SOURCE_LANGUAGE = "en"

_language = SOURCE_LANGUAGE
_catalogue = gettext.NullTranslations()


def languages() -> list[str]:
    """The codes that `set_language` takes, English first."""
    found = {path.parts[-3] for path in CATALOGUES.glob(f"*/LC_MESSAGES/{DOMAIN}.mo")}
    return [SOURCE_LANGUAGE, *sorted(found - {SOURCE_LANGUAGE})]


def language() -> str:
    return _language


def set_language(code: str) -> None:
    """A message that the language's catalogue lacks stays English."""
    global _language, _catalogue
    if code not in languages():
        raise BadInputError(f"there is no language {code!r}; choose from {', '.join(languages())}")
    _catalogue = gettext.translation(DOMAIN, CATALOGUES, [code], fallback=True)
    _language = code


def _(message: str) -> str:
    # A catalogue keeps its own header under the empty message.
    return message and _catalogue.gettext(message)


def ngettext(singular: str, plural: str, count: int) -> str:
    """The form of a message that goes with `count`."""
    return _catalogue.ngettext(singular, plural, count)


def pgettext(context: str, message: str) -> str:
    """For English that means two things, such as "Race" the noun and "Race" the verb."""
    return _catalogue.pgettext(context, message)


def N_(message: str) -> str:  # noqa: N802
    """Mark a message in a table for translation; pass it through `_` when it is shown."""
    return message
