"""The language changes under a running game. In this one, every message is in capitals."""

import re
from unittest import mock

import pygame
import pytest
from babel.messages import Catalog

from crab_env.kit import i18n
from crab_env.kit.ui import text
from crab_env.render.panels.hud import SheetPage
from tests.kit.catalogues import installed
from tests.play.driver import rich_game
from tools.extract_messages import template


def shout(message):
    return re.sub(r"\{.*?\}|[^{]+", lambda m: m[0] if m[0][0] == "{" else m[0].upper(), message)


@pytest.fixture(scope="module")
def capitals():
    catalogue = Catalog("nl")
    for message in template():
        loud = tuple(map(shout, message.id)) if message.pluralizable else shout(message.id)
        catalogue.add(message.id, loud, context=message.context)
    return catalogue


@pytest.fixture(autouse=True)
def _installed(capitals, tmp_path):
    with installed(capitals, tmp_path):
        yield


def switch_language(player):
    player.app.settings.language = "nl"
    player.app.settings_changed()


def lines_of_next_frame(player):
    with mock.patch.object(text, "render", wraps=text.render) as render:
        player.frame(0)
    return {call.args[0] for call in render.call_args_list}


def picture(player):
    """The window, less the companion, which picks a new line at random."""
    player.frame(0)
    surface = player.app.surface.copy()
    surface.fill(0, player.screen.gui.spot("companion").rect)
    return pygame.image.tobytes(surface, "RGB")


@pytest.mark.parametrize("page", ["play", "settings", "controls", "challenges"])
def test_the_next_frame_is_that_of_a_window_opened_in_the_new_language(play, page):
    def open_menu():
        player = play(rich_game(), drawing=True)
        player.consult()  # or the previews would arrive when the machine had time for them
        player.menu(page)
        return player

    player = open_menu()
    english = picture(player)
    switch_language(player)
    switched = picture(player)
    player.quit()
    assert switched != english
    assert switched == picture(open_menu())


def test_what_was_said_before_the_change_is_not_left_in_the_old_language(play):
    player = play(rich_game(), drawing=True)
    web = player.hud.view.web
    web.report().observe("A shark chased the octopus away.")
    player.open_page(SheetPage.SEA)
    player.screen.notify("💡", i18n._("Sound"))
    player.frame(0)
    caption = player.screen.frame.companion.caption
    switch_language(player)
    lines = lines_of_next_frame(player)
    assert "A SHARK CHASED THE OCTOPUS AWAY." in lines
    assert caption != caption.upper()
    assert player.screen.frame.companion.caption.isupper()
    assert "Sound" not in player.toasts
