"""How a sea's conditions show on the field."""

from crab_env.render.field.seascape.signs import SIGNS, Ground, Seascape, seascape_of

__all__ = ["SIGNS", "Ground", "Seascape", "seascape_of"]
