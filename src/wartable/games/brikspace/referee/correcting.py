"""Changes by hand: to the tracks of `roster`, and to which craft there are and whose."""

from msgspec.structs import replace

from wartable.engine import Action, Answer, Choice, Option, Steps
from wartable.engine.rulings import RULE
from wartable.games.brikspace import rulings
from wartable.games.brikspace.boarding.phase import capture
from wartable.games.brikspace.combat.damage import EXPLOSIONS, destroy_part, harm_hull
from wartable.games.brikspace.craft import Craft, Party, Running
from wartable.games.brikspace.referee import roster
from wartable.games.brikspace.referee.looking import unplaced
from wartable.games.brikspace.referee.state import TapedBattle
from wartable.games.brikspace.traits.status import recovery


def correct(battle: TapedBattle, card: str, track: str, value: int) -> Steps:
    if track == "round":
        battle.round = value
    elif track == "flying":
        missile = next(each for each in battle.missiles if roster.salvo(each) == card)
        others = (each for each in battle.missiles if roster.salvo(each) != card)
        battle.missiles = (*others, *[missile] * value)
    elif track == "hull":
        _set_hull(battle, battle.everything()[card], value)
    elif track == "bay":
        _berth(battle, battle.everything()[card], value)
    else:
        kind, _, number = track.partition(":")
        _amend(battle, battle.everything()[card], kind, int(number or 0), value)
    return (EXPLOSIONS,)


def _store(battle: TapedBattle, craft: Craft) -> None:
    (battle.docked if craft.id in battle.docked else battle.craft)[craft.id] = craft


def _set_hull(battle: TapedBattle, craft: Craft, value: int) -> None:
    """What is brought back from 0 returns to the table, but not with what it carried."""
    afloat = craft.id in battle.craft and craft.kind != "wreck"
    if value and (afloat or craft.id in battle.docked):
        _store(battle, replace(craft, hit_points=value))
    elif value:
        if craft.kind == "wreck":
            craft = replace(craft, kind="ship", name=craft.name.removeprefix("Wreck of "))
        side = battle.sides[craft.controller]
        parties = tuple(each for each in craft.parties if each.owner not in battle.out)
        battle.wrecks = tuple(each for each in battle.wrecks if each != craft.id)
        battle.put(replace(craft, hit_points=value, side=side, carrier="", parties=parties))
    elif afloat:
        harm_hull(battle, craft, craft.hit_points)
    elif craft.id in battle.docked:
        battle.lost[craft.id] = battle.docked.pop(craft.id)


def _berth(battle: TapedBattle, craft: Craft, place: int) -> None:
    if place:
        if craft.id in battle.craft:
            battle.remove(craft.id)
        carrier = roster.carriers(battle, craft)[place - 1]
        battle.docked[craft.id] = replace(craft, carrier=carrier.id)
    elif battle.docked.pop(craft.id, None):
        battle.put(replace(craft, carrier=""))


def _amend(battle: TapedBattle, craft: Craft, kind: str, number: int, value: int) -> None:
    """`number` is that of a part, or for parties that of their seat."""
    match kind:
        case "engines":
            craft = replace(craft, engines=value)
        case "armed":
            craft = replace(craft, armed=bool(value))
        case "overcharged":
            craft = replace(craft, gun_shots=battle.rules.ability.overcharge.shots if value else 1)
        case "disabled" | "dimmed":
            craft = replace(craft, **{kind: recovery(battle, craft) if value else ""})
            if craft.disabled:
                battle.switch_off(craft.id)
        case "part" if not value and craft.id in battle.craft:
            destroy_part(battle, craft, number)
            return
        case "part":
            craft = craft.with_part(number, hit_points=value)
        case "ammo":
            craft = craft.with_part(number, ammo=value)
        case "seized":
            craft = craft.with_part(number, seized=bool(value))
        case "fired" | "responded" | "cooling":
            craft = _marked(craft, kind, number, value)
        case "on" | "paint":
            craft = _marked(craft, "activated", number, value)
            battle.switch_off(craft.id, number)
            if value:
                target = roster.paintable(battle, craft)[value - 1].id if kind == "paint" else ""
                name = craft.parts[number].name
                battle.running += (Running(name, craft.id, number, craft.controller, target),)
        case _:
            craft = _with_parties(battle, craft, kind, number, value)
    _store(battle, craft)


def _marked(craft: Craft, marks: str, part: int, value: int) -> Craft:
    others = tuple(each for each in getattr(craft, marks) if each != part)
    return replace(craft, **{marks: (*others, part) if value else others})


def _with_parties(battle: TapedBattle, craft: Craft, kind: str, seat: int, value: int) -> Craft:
    own = sorted(craft.parties_of(seat), key=lambda party: not party.capturing)
    if kind == "capturing":
        own = [replace(party, capturing=place < value) for place, party in enumerate(own)]
    else:
        own = [*own[:value], *(Party(battle.number(), seat) for _ in range(value - len(own)))]
    return replace(craft, parties=(*(it for it in craft.parties if it.owner != seat), *own))


def more_rulings(battle: TapedBattle) -> tuple[Action, ...]:
    usual = (each for each in rulings.rulings(battle) if each.name in ("remove", "add"))
    actions = [replace(each, params=unplaced(each.params)) for each in usual]
    if ships := tuple(Option(c.id, c.name) for c in battle.craft.values() if c.kind == "ship"):
        seats = tuple(Option(seat, battle.names[seat]) for seat in roster.commanders(battle))
        params = Choice("craft", "Ship", RULE, ships), Choice("seat", "For", RULE, seats)
        actions += (
            Action("party", "Add a boarding party", RULE, params),
            Action("hand-over", "Hand over a ship", RULE, params),
        )
    return tuple(actions)


def apply_other_ruling(battle: TapedBattle, ruling: Answer) -> Steps:
    if ruling["action"] in ("remove", "add"):
        return rulings.apply_ruling(battle, ruling | {"at": battle.middle, "facing": 0.0})
    ship, seat = battle.craft[ruling["craft"]], ruling["seat"]
    if ruling["action"] == "party":
        battle.change(ship.id, parties=(*ship.parties, Party(battle.number(), seat)))
    elif seat != ship.controller:
        capture(battle, seat, ship)
    return ()
