"""Crabminer's share codes, to and from the clipboard."""

from collections.abc import Callable
from typing import Any

from crab_env.kit.ui.widgets import Button
from crab_env.kit.window.dialogs import Dialog
from crab_env.kit.window.sharing import code_button, pasted_text
from crab_env.replays import codes


def share_button(
    dialog: Dialog, shared: Callable[[], codes.Shared], key: str = "share", **look: Any
) -> Button:
    return code_button(dialog, lambda: codes.encode(shared()), key, **look)


def pasted_code() -> codes.Shared:
    """Raises `BadInputError`, with the reason, unless the clipboard holds a sound code."""
    return codes.decode(pasted_text())
