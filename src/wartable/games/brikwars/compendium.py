"""Loads every topic's modules, which registers their traits. A new rule needs no line here."""

from importlib import import_module
from pathlib import Path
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
    "missions",
    "civilizations",
    "civilizations.johar",
    "civilizations.setvia",
    "civilizations.meikon",
    "civilizations.aennri",
    "civilizations.kirsiti",
    "civilizations.kraan",
    "civilizations.rios",
    "civilizations.pantus",
    "powers",
    "marvels",
    "campaign",
    "heuristic.counsels",
)
SUPPLEMENTS = (
    "civilizations",
    *(topic.replace(".", "/") for topic in TOPICS if topic.startswith("civilizations.")),
    "missions",
    "powers",
    "marvels",
    "campaign",
)
"""The folders that may bring rule lines, artwork, `looks.toml` and a ready-made `army.toml`."""


def supplied(name: str) -> list[Path]:
    """The supplements' files of this name."""
    paths = [Path(__file__).parent / folder / name for folder in SUPPLEMENTS]
    return [path for path in paths if path.exists()]


def load_traits() -> None:
    for topic in TOPICS:
        package = import_module(f"{__package__}.{topic}")
        for module in iter_modules(package.__path__, f"{package.__name__}."):
            import_module(module.name)
