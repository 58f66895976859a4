"""The components that a chassis comes with (`brikwars.vehicle.parts`)."""

from collections.abc import Iterator

from wartable.games.brikwars.armory import Gear, component
from wartable.games.brikwars.designs import Chassis

RULE = "brikwars.vehicle.parts"
ENGINE, CONTROLS, PROPULSION = "engine", "controls", "propulsion"
"""Groups. The first two are keys as well."""
FRAME, LEVEL = "frame", "level"
FRAMEWORK = (FRAME, LEVEL, "shape")
"""The groups of those that stand for the hull or a part of it, and cannot be taken off."""

USUAL_PROPULSION: dict[Chassis, str] = {
    "ground": "wheels",
    "treaded": "treads",
    "boat": "propeller",
    "submarine": "propeller",
    "train": "wheels",
    "flyer": "jets",
    "hover": "rotors",
}
SAILS, OARS, SHAFTS = "sails", "oars", "shafts"
PROPULSIONS: dict[Chassis, tuple[str, ...]] = {
    "ground": ("wheels", SAILS, SHAFTS),
    "treaded": ("treads", "stilts"),
    "boat": ("propeller", SAILS, OARS),
    "submarine": ("propeller",),
    "train": ("wheels", SAILS, SHAFTS),
    "flyer": ("jets", "propeller", "wings"),
    "hover": ("rotors", "jets"),
}
"""What each chassis may have. `stilts` are a walker's legs, when they are not Limbs, and
`shafts` are for horses."""


def standard_parts() -> Iterator[Gear]:
    yield component(ENGINE, "Engine", ENGINE, RULE)
    yield component(CONTROLS, "Controls", CONTROLS, RULE)
    for key in dict.fromkeys(key for keys in PROPULSIONS.values() for key in keys):
        yield component(key, key.title(), PROPULSION, RULE)
