from contextlib import contextmanager
from unittest import mock

from babel.messages.mofile import write_mo

from crab_env.kit import i18n


@contextmanager
def installed(catalogue, folder):
    """Make a catalogue the only language besides English, and go back to English afterwards."""
    path = folder / str(catalogue.locale) / "LC_MESSAGES" / f"{i18n.DOMAIN}.mo"
    path.parent.mkdir(parents=True)
    with path.open("wb") as file:
        write_mo(file, catalogue)
    with mock.patch.object(i18n, "CATALOGUES", folder):
        try:
            yield
        finally:
            i18n.set_language("en")
