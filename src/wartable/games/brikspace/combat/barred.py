"""Why the Attack phase does not offer what a player might expect."""

from collections.abc import Iterator

from wartable.engine import Answer, Barred
from wartable.games.brikspace.combat import activation, aiming
from wartable.games.brikspace.combat.aiming import Hindrance
from wartable.games.brikspace.craft import Attack, Craft
from wartable.games.brikspace.state import Battle
from wartable.games.brikspace.traits.abilities import ABILITIES

_NO_ENEMY = Hindrance("brikspace.gunnery.enemies-only", "There is no enemy on the table.")


def barred_attacks(battle: Battle, seat: int) -> Iterator[Barred]:
    for ship in battle.ships_of(seat):
        for number, part in enumerate(ship.parts):
            match: Answer = {"action": "fire", "ship": ship.id, "weapon": number}
            fault = None
            if part.kind in aiming.AIMED:
                fault = aiming.unready(battle, ship, number) or _no_target(battle, ship, number)
            elif part.kind == "torpedo":
                match["action"] = "torpedo"
                fault = aiming.unready(battle, ship, number)
            elif part.kind == "ability":
                match = {"action": "activate", "ship": ship.id, "ability": part.name}
                fault = activation.cannot_activate(ship, number)
                if not fault and ABILITIES[part.name].choices(battle, ship, seat) is None:
                    fault = activation.NO_USE
            if fault:
                yield Barred(match, f"{ship.name}: {part.label}", *fault)
    for torpedo in battle.torpedoes_of(seat):
        match = {"action": "detonate", "craft": torpedo.id}
        if torpedo.disabled:
            yield Barred(match, f"Detonate {torpedo.name}", *aiming.DISABLED)
        elif not torpedo.armed:
            reason = "It is not armed until the end of this turn."
            yield Barred(match, f"Detonate {torpedo.name}", "brikspace.torpedo-use.arming", reason)
    reason = "Ships move in the Movement phase, which is over."
    yield Barred({"action": "move"}, "Move a ship", "brikspace.turn.phases", reason)


def _no_target(battle: Battle, ship: Craft, number: int) -> Hindrance | None:
    """What keeps a weapon from the nearest enemy, if it can fire at none."""
    seat = ship.controller
    targets = [each.id for each in battle.targets_for(seat)]
    if aiming.attacks_with(battle, seat, ship, number, targets):
        return None
    if not targets:
        return _NO_ENEMY
    nearest = min(targets, key=lambda target: battle.gap(ship.id, target))
    fault = aiming.hindrance(battle, Attack(seat, ship.id, number, nearest))
    assert fault
    return Hindrance(fault.rule, f"The nearest is {battle.craft[nearest].name}. {fault.reason}")
