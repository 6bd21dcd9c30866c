"""The coach's body: a crab that acts out what is going on."""

from crab_env.render.companion.view import Companion

__all__ = ["Companion"]
