"""What holds of every battle that play can reach, and so of every undamaged record.

Missiles, responses, collisions and a painter's mark may outlive the craft that they name.
"""

from collections.abc import Container, Iterator

from wartable.engine.names import quote
from wartable.games.brikspace.combat.aiming import AIMED
from wartable.games.brikspace.craft import ENGINES, NOBODY, Attack, Craft, Part
from wartable.games.brikspace.fleet.design import POD
from wartable.games.brikspace.interiors.checking import flaws as flaws_of
from wartable.games.brikspace.setup import sides_of, table_for
from wartable.games.brikspace.state import Battle
from wartable.games.brikspace.tables import Hull, Rules
from wartable.games.brikspace.traits.abilities import ABILITIES
from wartable.games.brikspace.traits.weapons import armory


def flaws(battle: Battle) -> Iterator[str]:
    """Each check relies on those before it, so take only the first."""
    yield from _seat_flaws(battle)
    for pool in (battle.craft, battle.reserve, battle.docked):
        for key, craft in pool.items():
            if key != craft.id or craft.serial > battle.serial:
                yield f"{quote(key)} is misnumbered"
            yield from (f"{quote(key)} {flaw}" for flaw in _craft_flaws(battle, craft))
    yield from _placing_flaws(battle)
    yield from _attack_flaws(battle)
    yield from _deck_flaws(battle)


def _seat_flaws(battle: Battle) -> Iterator[str]:
    seats = range(len(battle.names))
    if battle.sides != sides_of(battle.rules, len(seats)):
        yield "its sides are not its teams"
    if battle.table != table_for(battle.rules, len(seats)):
        yield "its table is the wrong size"
    if battle.order and sorted(battle.order) != list(seats):
        yield "its turn order is not one of its seats"
    named = (battle.active, *battle.out, *battle.waiting, *battle.quicker, *battle.opening_rolls)
    if not all(seat in seats for seat in (*named, *(run.seat for run in battle.running))):
        yield "it names a seat that is not there"
    if battle.winners is None and len({battle.sides[n] for n in seats if n not in battle.out}) < 2:
        yield "it goes on with fewer than two sides"
    if battle.reserve and len(battle.zones) != len(seats):
        yield "a fleet has no zone"


def _craft_flaws(battle: Battle, craft: Craft) -> Iterator[str]:
    rules, wreck = battle.rules, craft.kind == "wreck"
    owners = (craft.owner, craft.controller, *(party.owner for party in craft.parties))
    if not all(0 <= seat < len(battle.names) for seat in owners):
        yield "names a seat that is not there"
    if craft.side != (NOBODY if wreck else battle.sides[craft.controller]):
        yield "is on the wrong side"
    hull, traits = _hull(rules, craft), rules.perk | rules.flaw
    if hull is None or not traits.keys() >= set(craft.traits):
        yield "is of no known design"
        return
    most = hull.hit_points + sum(traits[each].get("hit-points", 0) for each in set(craft.traits))
    if not craft.hit_points <= craft.full_hit_points <= most or wreck == bool(craft.hit_points):
        yield "has impossible hit points"
    if not all(_is_real(rules, part) for part in craft.parts):
        yield "has an unknown weapon, ability or mount"
    used = (*craft.fired, *craft.responded, *craft.activated, *craft.cooling)
    if not all(0 <= number < len(craft.parts) for number in used) or not all(
        _has(craft, number, ("ability",)) for number in craft.passives
    ):
        yield "names a weapon or ability that it lacks"


def _hull(rules: Rules, craft: Craft) -> Hull | None:
    if craft.kind == "pod":
        return rules.pod.boarding_pod if craft.type == POD else None
    return (rules.torpedo if craft.kind == "torpedo" else rules.classes).get(craft.type)


def _is_real(rules: Rules, part: Part) -> bool:
    if part.kind == "ability":
        return part.name in ABILITIES and not part.mount
    weapon = armory(rules).get(part.name)
    return bool(weapon and weapon.kind == part.kind and part.mount in (weapon.mounts or ("",)))


def _has(craft: Craft, number: int, kinds: Container[str]) -> bool:
    return 0 <= number < len(craft.parts) and craft.parts[number].kind in kinds


def _placing_flaws(battle: Battle) -> Iterator[str]:
    craft = battle.craft
    if sorted(battle.wrecks) != sorted(key for key in craft if craft[key].kind == "wreck"):
        yield "its list of wrecks does not match the table"
    if any(
        each.kind != "ship" or each.owner != each.controller for each in battle.reserve.values()
    ):
        yield "a fleet is to deploy something that is not its own ship"
    for key, each in battle.docked.items():
        carrier = craft.get(each.carrier) or battle.reserve.get(each.carrier)
        if carrier is None or each.kind not in ("ship", "pod"):
            yield f"{quote(key)} is not in a landing bay"
    if any(craft[key].kind in ("ship", "pod") for key in battle.exploding if key in craft):
        yield "something is exploding that cannot"


def _deck_flaws(battle: Battle) -> Iterator[str]:
    if battle.inside and battle.inside not in battle.decks:
        yield "play is on a deck that is not there"
    for key, deck in battle.afloat().items():
        seats = *deck.seats(), *deck.worked.values(), deck.holder or 0, deck.mover
        if key not in battle.craft and key not in battle.reserve:
            yield f"{quote(key)} has a deck and is not there"
        if (deck.names, deck.teams) != (battle.names, battle.sides):
            yield f"the deck of {quote(key)} has other players"
        if not all(0 <= seat < len(battle.names) for seat in seats):
            yield f"the deck of {quote(key)} names a seat that is not there"
        if not all(0 < each.airlock <= len(deck.plan.airlocks) for each in deck.outside):
            yield f"the deck of {quote(key)} names an airlock that is not there"
        if deck.size != deck.plan.size or flaws_of(battle.rules, deck.plan):
            yield f"the deck of {quote(key)} has an impossible plan"


def _attack_flaws(battle: Battle) -> Iterator[str]:
    for run in battle.running:
        ship = battle.live_ship(run.ship)
        if not (ship and _has(ship, run.part, ("ability",)) and run.name in ABILITIES):
            yield "an ability is running that no ship has"
    for missile in battle.missiles:
        if missile.name not in battle.rules.missile or not _could_be(
            battle, missile.attack, ("missile",)
        ):
            yield "a missile is flying that no launcher fired"
    declared = (battle.declared,) if battle.declared else ()
    for attack in (*declared, *battle.responses):
        if not _could_be(battle, attack, (*AIMED, "contact")):
            yield "an attack is waiting that no weapon can make"


def _could_be(battle: Battle, attack: Attack, kinds: Container[str]) -> bool:
    ship, target = (
        battle.craft.get(key) or battle.docked.get(key) for key in (attack.ship, attack.target)
    )
    component = ENGINES if attack.component is None else attack.component
    return (
        0 <= attack.seat < len(battle.names)
        and (ship is None or _has(ship, attack.part, kinds))
        and (target is None or ENGINES <= component < len(target.parts))
    )
