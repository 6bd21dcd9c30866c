"""Share codes, to and from the clipboard."""

from collections.abc import Callable
from typing import Any

from crab_env.kit.errors import BadInputError
from crab_env.kit.i18n import _
from crab_env.kit.ui import clipboard
from crab_env.kit.ui.widgets import Button, theme
from crab_env.kit.window.dialogs import Dialog, explain
from crab_env.replays import codes


def copy_code(shared: codes.Shared) -> str:
    """Returns what went wrong, if anything."""
    try:
        code = codes.encode(shared)
    except BadInputError as error:
        return str(error)
    return "" if clipboard.copy(code) else _("There is no clipboard to copy to")


def share_button(
    dialog: Dialog, shared: Callable[[], codes.Shared], key: str = "share", **look: Any
) -> Button:
    """Copies a share code, and then says how that went."""

    def copy() -> None:
        trouble = copy_code(shared())
        dialog.said = {} if trouble else {key: _("✓ Copied")}
        if trouble:
            explain(dialog.app, _("There is no code"), trouble)

    label = dialog.said.get(key, _("Copy code"))
    return Button(key, label, copy, theme.QUIET, **{"wide": 92, **look})


def pasted_code() -> codes.Shared:
    """Raises `BadInputError`, with the reason, unless the clipboard holds a sound code."""
    text = clipboard.paste()
    if not text.strip():
        raise BadInputError(_("there is no text on the clipboard; copy a code first"))
    return codes.decode(text)
