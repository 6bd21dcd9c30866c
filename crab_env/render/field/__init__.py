"""The field: the sea, the dunes, the line and everything that visits them."""

from crab_env.render.field.targets import Target
from crab_env.render.field.view import FieldView

__all__ = ["FieldView", "Target"]
