"""Share codes, to and from the clipboard."""

from collections.abc import Callable
from typing import Any

from crab_env.kit.errors import BadInputError
from crab_env.kit.i18n import N_, _, translated
from crab_env.kit.ui import clipboard
from crab_env.kit.ui.widgets import Button, theme
from crab_env.kit.window.dialogs import Dialog, explain


def copy_code(code: Callable[[], str]) -> str:
    """Returns what went wrong, if anything."""
    try:
        return "" if clipboard.copy(code()) else _("There is no clipboard to copy to")
    except BadInputError as error:
        return translated(error)


def code_button(
    dialog: Dialog,
    code: Callable[[], str],
    key: str = "share",
    copied: Callable[[], object] = lambda: None,
    **look: Any,
) -> Button:
    """Copies a share code, and then says how that went."""

    def copy() -> None:
        trouble = copy_code(code)
        dialog.said = {} if trouble else {key: _("✓ Copied")}
        if trouble:
            explain(dialog.app, _("There is no code"), trouble)
        else:
            copied()

    label = dialog.said.get(key, _("Copy code"))
    return Button(key, label, copy, theme.QUIET, **{"wide": 92, **look})


def pasted_text() -> str:
    """Raises `BadInputError` if the clipboard has none."""
    text = clipboard.paste()
    if not text.strip():
        raise BadInputError(N_("there is no text on the clipboard; copy a code first"))
    return text
