"""Force files, and the catalogues that say what is legal in them."""

from wartable.forces.catalogue import Catalogue, GearReport, Problem, UnitReport, Verdict
from wartable.forces.force import Force, Gear, Unit
from wartable.forces.offer import Offer, Part, UnitType
from wartable.forces.reading import force_from_data, parse_force, read_force
from wartable.forces.settings import SpecField
from wartable.forces.spelling import respelled
from wartable.forces.writing import force_toml

__all__ = [
    "Catalogue",
    "Force",
    "Gear",
    "GearReport",
    "Offer",
    "Part",
    "Problem",
    "SpecField",
    "Unit",
    "UnitReport",
    "UnitType",
    "Verdict",
    "force_from_data",
    "force_toml",
    "parse_force",
    "read_force",
    "respelled",
]
