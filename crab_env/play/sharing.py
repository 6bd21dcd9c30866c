"""Share codes, to and from the clipboard."""

import pygame

from crab_env.kit.errors import BadInputError
from crab_env.kit.i18n import _
from crab_env.replays import codes


def copy_code(shared: codes.Shared) -> str:
    """Returns what went wrong, if anything."""
    try:
        code = codes.encode(shared)
        pygame.scrap.put_text(code)
    except BadInputError as error:
        return str(error)
    except pygame.error:
        return _("There is no clipboard to copy to")
    return ""


def pasted_code() -> codes.Shared:
    """Raises `BadInputError`, with the reason, unless the clipboard holds a sound code."""
    try:
        text = pygame.scrap.get_text()
    except (pygame.error, UnicodeError):
        text = ""
    if not text.strip():
        raise BadInputError(_("there is no text on the clipboard; copy a code first"))
    return codes.decode(text)
