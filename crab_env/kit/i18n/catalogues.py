"""The languages there are. Each is a .po file, read as it stands: there is nothing to compile."""

import gettext
import io
from functools import cache
from pathlib import Path

FOLDER = Path(__file__).parent / "locale"
SOURCE_LANGUAGE = "en"
#: Each language in its own words, in the order that they are offered.
NAMES = {
    "en": "English",
    "fr": "Français",
    "de": "Deutsch",
    "es": "Español",
    "it": "Italiano",
    "nl": "Nederlands",
    "ru": "Русский",
    "ja": "日本語",
}


def languages() -> list[str]:
    """The codes that `set_language` takes, English first."""
    return list(NAMES)


def path_of(code: str) -> Path:
    return FOLDER / f"{code}.po"


@cache
def read(path: Path) -> gettext.NullTranslations:
    from babel.messages.mofile import write_mo
    from babel.messages.pofile import read_po

    compiled = io.BytesIO()
    with path.open("rb") as file:
        write_mo(compiled, read_po(file))
    compiled.seek(0)
    return gettext.GNUTranslations(compiled)


def system_language() -> str:
    """The first of the player's preferred languages that the game has, or else English."""
    import pygame.system

    preferred = (each["language"] for each in pygame.system.get_pref_locales())
    return next((code for code in preferred if code in NAMES), SOURCE_LANGUAGE)
