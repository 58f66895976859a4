"""Each system in a line, with the figures in force: for the builder and for tooltips."""

from functools import lru_cache

from wartable.engine.names import counted
from wartable.forces.offer import Part
from wartable.games.cosmoforce.dice import DIE
from wartable.games.cosmoforce.tables import Rules, System
from wartable.games.cosmoforce.weapons import WEAPONS

ALIASES: dict[System, tuple[str, ...]] = {"armor": ("armour",)}


@lru_cache(maxsize=64)
def parts(rules: Rules) -> dict[System, Part]:
    thrust, triple, railgun = rules.build.thrust, rules.hangar.triple, rules.railgun.dice
    described: dict[System, tuple[str, str]] = {
        "armor": (
            "cosmoforce.damage.armor",
            f"Has Size Mod + {rules.damage.boxes.armor} boxes, and no other job.",
        ),
        "dissipator": ("cosmoforce.heat.manage", f"Removes {rules.heat.manage} heat a turn."),
        "engine": ("cosmoforce.build.thrust", f"Gives {thrust['engine']} Thrust."),
        "afterburner": ("cosmoforce.build.thrust", f"Gives {thrust['afterburner']} Thrust."),
        "habitat": ("cosmoforce.build.crew", "Adds Size Mod to the crew, and heals them."),
        "laser": (
            "cosmoforce.laser.dice",
            f"{_dice(rules.laser.dice)}. Hits heat the target, and discards heat you.",
        ),
        "missile": (
            "cosmoforce.missile.dice",
            f"{_dice(rules.missile.dice)}. Depleted by {counted(rules.missile.depletion, str(DIE))}"
            f", and detonates for {rules.missile.detonation} damage when marked.",
        ),
        "railgun": (
            "cosmoforce.railgun.dice",
            f"{_dice(railgun.usual)}, or {railgun.slower_target} at a slower ship.",
        ),
        "hangar": (
            "cosmoforce.hangar.triple",
            f"{_dice(rules.hangar.dice)}. {triple.damage} damage a hit up to Mass {triple.mass}.",
        ),
    }
    return {
        system: Part(
            system,
            system.title(),
            _group(rules, system),
            blurb,
            rule,
            aliases=ALIASES.get(system, ()),
        )
        for system, (rule, blurb) in described.items()
    }


def _group(rules: Rules, system: System) -> str:
    return "Weapons" if system in WEAPONS else "Drives" if system in rules.build.thrust else "Hull"


def _dice(number: int) -> str:
    return counted(number, "die", "dice")
