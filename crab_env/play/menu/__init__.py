"""The menu: a card over the game, with a page for each way to play and for the settings."""

from crab_env.play.menu.card import Menu

__all__ = ["Menu"]
