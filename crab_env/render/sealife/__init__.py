"""The food web: a closed ecosystem round the line, on its own random numbers."""

from crab_env.render.sealife.report import LabReport
from crab_env.render.sealife.species import SPECIES
from crab_env.render.sealife.web import FoodWeb, Sightings

__all__ = ["SPECIES", "FoodWeb", "LabReport", "Sightings"]
