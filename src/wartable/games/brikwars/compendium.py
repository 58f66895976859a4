"""Loads every topic's modules, which registers their traits. A new rule needs no line here."""

from importlib import import_module
from pkgutil import iter_modules

TOPICS = (
    "combat",
    "movement",
    "ranged",
    "melee",
    "hazards",
    "physics",
    "gear",
    "vehicles",
    "crew",
    "driving",
    "flying",
    "kerpow",
    "siege",
    "buildings",
    "bases",
    "robots",
    "organization",
    "troops",
    "folk",
    "mercenaries",
    "hiding",
    "trades",
    "feats",
    "specialties",
    "pirates",
)


def load_traits() -> None:
    for topic in TOPICS:
        package = import_module(f"{__package__}.{topic}")
        for module in iter_modules(package.__path__, f"{package.__name__}."):
            import_module(module.name)
