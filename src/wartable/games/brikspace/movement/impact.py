"""What a collision consists of, for play and for forecasts. Nothing here changes the battle."""

from wartable.engine.dice_notation import Dice
from wartable.games.brikspace.combat.aiming import ready_to_respond
from wartable.games.brikspace.combat.damage import Blow, blow
from wartable.games.brikspace.craft import Attack, Craft
from wartable.games.brikspace.state import Battle


def crash(battle: Battle, mover: Craft) -> Blow:
    """`brikspace.ram.obstacle`."""
    dice = Dice.parse(battle.rules.ram.obstacle)
    return blow(battle, mover.controller, "Obstacle", mover.id, dice)


def delivery(a: Craft, b: Craft) -> tuple[Craft, Craft] | None:
    """The pod and the ship, if this is `brikspace.pod.deliver`."""
    pod, ship = (a, b) if a.kind == "pod" else (b, a)
    return (pod, ship) if pod.kind == "pod" and ship.kind == "ship" else None


def fused(battle: Battle, a: Craft, b: Craft) -> Craft | None:
    """The torpedo, if this is `brikspace.torpedo-use.impact-fuse`."""
    torpedo, ship = (a, b) if a.kind == "torpedo" else (b, a)
    live = battle.rules.torpedo_use.impact_fuse and torpedo.armed and not torpedo.disabled
    return torpedo if live and ship.kind == "ship" else None


def strikes(mover: Craft, struck: Craft) -> list[Attack]:
    """`brikspace.contact-use.strike`."""
    if mover.kind != "ship" or mover.disabled or struck.kind == "wreck":
        return []
    return [
        Attack(mover.controller, mover.id, number, struck.id)
        for number, part in enumerate(mover.parts)
        if part.kind == "contact" and part.usable
    ]


def counterstrikes(battle: Battle, mover: Craft, struck: Craft) -> list[Attack]:
    """`brikspace.contact-use.response`."""
    front = battle.rules.contact_use.response
    return [
        attack
        for attack in strikes(struck, mover)
        if ready_to_respond(battle, struck, attack.part)
        and battle.in_arc(struck.id, 0, front, mover.id)
    ]


def ramming_blow(battle: Battle, by: Craft, target: Craft, hit_points: int) -> Blow:
    """`brikspace.ram.damage`. A wreck has no dice (`brikspace.wreck.collision`)."""
    cause, dice = f"Impact of {by.name}", Dice(hit_points)
    return blow(battle, by.controller, cause, target.id, dice, by=by.id, weapon="Impact")
