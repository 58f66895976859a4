"""A ship's roster, and the rules that it needs."""

from collections.abc import Iterator

from wartable.cards import Card, Deck, Note, Track
from wartable.engine.names import counted
from wartable.forces import Force
from wartable.games.cosmoforce.catalogue import built, figures
from wartable.games.cosmoforce.dice import DIE
from wartable.games.cosmoforce.ship import Ship
from wartable.games.cosmoforce.systems import parts
from wartable.games.cosmoforce.tables import CLASS_NAMES, Rules, System
from wartable.games.cosmoforce.weapons import WEAPONS

_SCALE = 14
"""The Speed and the heat that a roster has boxes for, at the least."""


def deck(force: Force, rules: Rules) -> Deck:
    ships = [
        built(rules, unit, unit.name or force.name)
        for unit in force.units
        for _ in range(unit.count)
    ]
    cards = tuple(_roster(rules, ship) for ship in ships)
    return Deck(cards, tuple(_reference(rules, ships)), colour="#5a3d96")


def _roster(rules: Rules, ship: Ship) -> Card:
    systems = [parts(rules)[each] for each in dict.fromkeys(ship.systems)]
    tracks = (
        Track.scale("Speed", rules.speed.floor, max(_SCALE, rules.collision.trigger, ship.speed)),
        Track.scale("Heat", 0, max(_SCALE, ship.heat)),
        *(Track(f"Crew {number + 1}", ("H", "†")) for number in range(ship.crew)),
        *(Track.blank(ship.label(slot), boxes) for slot, boxes in enumerate(ship.boxes)),
    )
    return Card(
        ship.name or CLASS_NAMES[ship.ship_class],
        f"{CLASS_NAMES[ship.ship_class]}, Size Mod {ship.size}",
        counted(len(ship.systems), "slot"),
        figures(ship),
        tracks=tracks,
        notes=(
            *(Note(part.label, part.blurb) for part in systems),
            Note("Crew", "H is hurt, and † is dead."),
        ),
    )


def _reference(rules: Rules, ships: list[Ship]) -> Iterator[Card]:
    systems = {each for ship in ships for each in ship.systems}
    collision, actions = rules.collision, counted(rules.turn.actions, "action")
    turn = (
        Note("Order", "Highest Speed first, then lowest Mass."),
        Note("1. Repairs", f"Each assigned crew removes {counted(rules.repair.resolve, 'mark')}."),
        Note("2. Cooling", f"Each working Dissipator removes {rules.heat.manage} heat."),
        Note("3. Heat", "Roll a die for each heat. Each effective die harms one crew."),
        Note(
            "4. Collisions",
            f"At Thrust 0, or Speed {collision.trigger} or more, roll Speed + {collision.roll} "
            "dice. Each effective die is 1 damage.",
        ),
        Note("5. Actions", f"Up to {actions}. Once time is up, only Burn Engines and Ram."),
    )
    yield Card("A turn", notes=turn)
    yield Card("Actions", notes=tuple(_actions(rules, systems)))
    damage = (
        Note(
            "Dice",
            f"A d{DIE} up to {rules.dice.effective} is effective, and each 1 adds a die.",
        ),
        Note("Damage", "Mark your own boxes. One mark stops a system, and a full row destroys it."),
        Note("Harm", "Ready crew are hurt, and hurt crew die. A mark harms those repairing there."),
        Note("Elimination", "When every system has a mark, or the whole crew is dead."),
    )
    yield Card("Dice and damage", notes=damage)


def _actions(rules: Rules, systems: set[System]) -> Iterator[Note]:
    if systems & WEAPONS.keys():
        yield Note(
            "Attack",
            "With one type of weapon, once a turn for each type. The lowest effective dice hit, "
            "as far as their sum fits in the target's Mass. All hit at Speed 0 or Thrust 0.",
        )
    yield Note(
        "Burn Engines",
        f"Change Speed by up to Thrust + {rules.burn.speed}, and gain {rules.burn.heat} heat for "
        "each point of Size Mod.",
    )
    yield Note(
        "Ram",
        "The target may evade with a free burn, and is then struck only if it is slower. Roll "
        f"Speed + {rules.ram.roll} dice. Each effective die damages it, and each but a 1 you too.",
    )
    yield Note("Repair Systems", "Assign ready crew to systems that are damaged, not destroyed.")
    if "dissipator" in systems:
        yield Note("Conserve Energy", f"Remove {rules.heat.conserve} heat per working Dissipator.")
    if "habitat" in systems:
        yield Note("Heal Crew", f"Heal {rules.crew.heal} crew per working Habitat.")
