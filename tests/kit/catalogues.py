from contextlib import contextmanager
from unittest import mock

from babel.messages.pofile import write_po

from crab_env.kit import i18n
from crab_env.kit.i18n import catalogues


@contextmanager
def installed(catalogue, folder):
    """Put a catalogue in the place of its language's own, and go back to English afterwards."""
    with (folder / f"{catalogue.locale}.po").open("wb") as file:
        write_po(file, catalogue)
    with mock.patch.object(catalogues, "FOLDER", folder), i18n.speaking("en"):
        yield
