"""A craft's state in words, for its card, its tooltip and the terminal."""

import math
from collections import Counter

from wartable.engine.names import counted
from wartable.games.brikspace.combat.aiming import shots_left
from wartable.games.brikspace.craft import DIRECTIONS, Craft
from wartable.games.brikspace.state import Battle
from wartable.games.brikspace.traits.abilities import blurbs
from wartable.games.brikspace.traits.weapons import armory
from wartable.games.brikspace.words import inches, label


def kind_name(craft: Craft) -> str:
    return f"Wrecked {craft.type}" if craft.kind == "wreck" else label(craft.type)


def described(battle: Battle, craft: Craft) -> str:
    if craft.kind == "wreck":
        return craft.name
    what = f", {craft.type}," if craft.kind == "ship" else ""
    whose = f"{craft.name}{what} of {battle.names[craft.controller]}"
    return f"{whose}, {craft.hit_points} of {craft.full_hit_points} hit points"


def figures(craft: Craft) -> str:
    speed = f"Speed {inches(math.hypot(*craft.velocity))}"
    thrust = "" if craft.kind == "wreck" else f" · Acceleration {craft.acceleration}″"
    return f"{speed}{thrust} · Silhouette {craft.silhouette} · Armor {craft.armor}"


def troubles(battle: Battle, craft: Craft) -> list[str]:
    """What an onlooker should see without asking."""
    if craft.kind == "wreck":
        return []
    boarders = [party for party in craft.parties if battle.sides[party.owner] != craft.side]
    stormed = any(battle.sides[seat] != craft.side for seat in _minifigs(battle, craft))
    marks = {
        "disabled": craft.disabled,
        "dimmed": craft.dimmed,
        "no engines": not craft.engines,
        "engines unmanned": craft.unpiloted,
        "being captured" if any(party.capturing for party in boarders) else "boarded": boarders,
        "under assault": stormed,
    }
    return [words for words, holds in marks.items() if holds]


def condition(battle: Battle, craft: Craft) -> list[str]:
    """All that the figures and the parts leave unsaid."""
    said = troubles(battle, craft)
    if craft.kind == "torpedo":
        weapon = armory(battle.rules)[craft.type]
        said += ("armed" if craft.armed else "not armed yet", warhead(battle, weapon.name))
    if craft.kind == "ship" and craft.owner != craft.controller:
        said.append(f"captured from {battle.names[craft.owner]}")
    if craft.gun_shots > 1:
        said.append("overcharged")
    if incoming := sum(each.attack.target == craft.id for each in battle.missiles):
        said.append(f"{counted(incoming, 'missile')} incoming")
    for seat in sorted({party.owner for party in craft.parties}):
        parties = counted(len(craft.parties_of(seat)), "party", "parties")
        said.append(parties + f" of {battle.names[seat]}" * (seat != craft.controller))
    for seat, count in sorted(Counter(_minifigs(battle, craft)).items()):
        said.append(
            counted(count, "minifig") + f" of {battle.names[seat]}" * (seat != craft.controller)
        )
    if craft.capacity:
        said.append(f"{len(battle.aboard(craft.id))} of {craft.capacity} docked")
    return said + [label(trait).lower() for trait in craft.traits]


def _minifigs(battle: Battle, craft: Craft) -> list[int]:
    deck = battle.deck(craft.id)
    return deck.seats() if deck else []


def warhead(battle: Battle, name: str) -> str:
    weapon = armory(battle.rules)[name]
    return f"{weapon.damage} within {inches(weapon.blast)}"


def part_state(battle: Battle, ship: Craft, number: int) -> str:
    """Why a part is not ready, or that it is at work; empty if it is simply ready."""
    part = ship.parts[number]
    if part.unmanned and part.hit_points:
        return "unmanned"
    if not part.usable:
        return "destroyed" if not part.hit_points else "seized" if part.seized else "empty"
    if any((run.ship, run.part) == (ship.id, number) for run in battle.running):
        return "on"
    if number in ship.cooling:
        return "cooling"
    if number in ship.fired and shots_left(battle, ship, number) < 1:
        return "fired"
    return "responded" if number in ship.responded else ""


def part_figures(battle: Battle, ship: Craft, number: int) -> str:
    """`12″ · 360° · 4 left`."""
    part = ship.parts[number]
    if part.kind == "ability":
        return "always on" if number in ship.passives else "ability"
    weapon = armory(battle.rules)[part.name]
    turret = part.mount if part.mount in DIRECTIONS else part.mount.replace("0", "0°")
    said = [inches(weapon.range), turret] if weapon.range else [str(weapon.damage)]
    return " · ".join(said + [f"{part.ammo} left"] * (part.ammo is not None))


def part_blurb(battle: Battle, ship: Craft, number: int) -> str:
    part = ship.parts[number]
    if part.kind == "ability":
        return blurbs(battle.rules)[part.name]
    weapon = armory(battle.rules)[part.name]
    if part.kind == "torpedo":
        said = [warhead(battle, part.name)]
    else:
        said = [f"Accuracy {weapon.accuracy}"] * (part.kind != "contact")
        said += [f"Damage {weapon.damage_from(ship)}"] * weapon.harms
    return ", ".join(filter(None, (*said, weapon.note)))
