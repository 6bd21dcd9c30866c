"""How a sea's conditions show on the field."""

from crab_env.render.field.seascape.signs import (
    GARDEN,
    LANDMARK_DEPTH,
    SIGNS,
    Ground,
    Seascape,
    seascape_of,
)

__all__ = ["GARDEN", "LANDMARK_DEPTH", "SIGNS", "Ground", "Seascape", "seascape_of"]
