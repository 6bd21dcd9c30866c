"""The food web: a closed ecosystem round the line, on its own random numbers."""

from crab_env.render.sealife.report import LabReport
from crab_env.render.sealife.species import SPECIES
from crab_env.render.sealife.web import Bite, FoodWeb, Sightings

__all__ = ["SPECIES", "Bite", "FoodWeb", "LabReport", "Sightings"]
