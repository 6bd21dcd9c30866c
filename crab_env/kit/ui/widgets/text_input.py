"""Takes the keyboard, the clipboard and the input method to the text field with the focus."""

from collections.abc import Callable
from dataclasses import dataclass

import pygame

from crab_env.kit.ui import clipboard, keys
from crab_env.kit.ui.text_buffer import TextBuffer

REPEAT = 350, 35  # milliseconds before a held key repeats, and between repeats
ARROWS = {pygame.K_LEFT: -1, pygame.K_RIGHT: 1}
ERASERS = {pygame.K_BACKSPACE: -1, pygame.K_DELETE: 1}
# These keep their usual meaning. Every other key is the field's, so a letter is never a command.
PASSED_ON = {
    *(pygame.K_TAB, pygame.K_UP, pygame.K_DOWN, pygame.K_PAGEUP, pygame.K_PAGEDOWN),
    *range(pygame.K_F1, pygame.K_F12 + 1),
}


@dataclass
class Editor:
    """A text field as it was last drawn."""

    buffer: TextBuffer
    caret: pygame.Rect
    place_at: Callable[[float], int]  # the place in the text under a pixel's x
    submit: Callable[[], object] | None

    def click(self, x: int, *, double: bool) -> None:
        extending = bool(pygame.key.get_mods() & pygame.KMOD_SHIFT)
        self.buffer.move_to(self.place_at(x), select=extending)
        if double:
            self.buffer.select_word()

    def handle(self, event: pygame.Event) -> bool:
        """False if the event is not the field's."""
        buffer = self.buffer
        if event.type == pygame.TEXTINPUT:
            buffer.insert(event.text)
        elif event.type == pygame.TEXTEDITING:
            if event.text:
                buffer.insert("")
            buffer.composing, buffer.composing_caret = event.text, event.start
        elif event.type != pygame.KEYDOWN:
            return False
        elif not buffer.composing:  # or else the keys are the input method's
            if event.key in PASSED_ON:
                return False
            self._key(event)
        return True

    def _key(self, event: pygame.Event) -> None:
        key, mod = event.key, event.mod
        buffer, shift = self.buffer, bool(mod & pygame.KMOD_SHIFT)
        word = bool(mod & (pygame.KMOD_CTRL | pygame.KMOD_ALT))
        if key in ARROWS:
            if buffer.selected and not shift and not word:
                buffer.move_to(buffer.span[ARROWS[key] > 0])
            else:
                buffer.move_to(buffer.beside(ARROWS[key], word=word), select=shift)
        elif key in (pygame.K_HOME, pygame.K_END):
            buffer.move_to(0 if key == pygame.K_HOME else len(buffer.text), select=shift)
        elif key in ERASERS:
            buffer.erase(ERASERS[key], word=word)
        elif key in (pygame.K_RETURN, pygame.K_KP_ENTER) and self.submit:
            self.submit()
        else:
            self._shortcut(keys.shortcut(event))

    def _shortcut(self, key: str) -> None:
        buffer = self.buffer
        if key == "a":
            buffer.select_all()
        elif key == "v" and (pasted := clipboard.paste()):
            buffer.insert(pasted)
        elif key in ("c", "x") and buffer.selected:
            copied = clipboard.copy(buffer.selected)
            if copied and key == "x":
                buffer.insert("")


class TextInput:
    """Leads the system's text input to the field with the focus, and only then repeats keys."""

    def __init__(self) -> None:
        self._editor: Editor | None = None

    def follow(self, editor: Editor | None, density: float = 1.0) -> bool:
        """Send typing to this field, or to none. Say if that is another field than before."""
        before, self._editor = self._editor, editor
        changed = (before and before.buffer) is not (editor and editor.buffer)
        if changed and before:
            before.buffer.active, before.buffer.composing = False, ""
            pygame.key.stop_text_input()  # which drops an input method's draft
            pygame.key.start_text_input()  # or keys would not tell what Shift and AltGr type
            pygame.key.set_repeat()
        if editor and editor is not before:
            in_points = pygame.Rect([round(side / density) for side in editor.caret])
            pygame.key.set_text_input_rect(in_points)  # where candidates are offered
        if changed and editor:
            editor.buffer.active = True
            pygame.key.start_text_input()
            pygame.key.set_repeat(*REPEAT)
        return changed
