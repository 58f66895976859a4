"""A craft's card, read from the craft that a battle would start with."""

from collections.abc import Iterator
from typing import NamedTuple

from wartable.cards import Card, Note, Table, Track
from wartable.forces import Force, Unit
from wartable.games.brikspace.craft import ENGINES, Craft, Part
from wartable.games.brikspace.fleet.muster import commission
from wartable.games.brikspace.fleet.offer import traits
from wartable.games.brikspace.interiors.choosing import plan_stats
from wartable.games.brikspace.state import Battle
from wartable.games.brikspace.tables import Rules
from wartable.games.brikspace.traits.abilities import ABILITIES
from wartable.games.brikspace.traits.weapons import Weapon, armory
from wartable.games.brikspace.words import inches, label
from wartable.tabletop import Rectangle

_HEADS = ("Weapon", "Mount", "Range", "Accuracy", "Damage")


class Paraded(NamedTuple):
    craft: Craft
    entry: Unit
    carrier: str = ""
    """The name of the ship that it starts in."""


def paraded(rules: Rules, force: Force) -> list[Paraded]:
    """Each ship, followed by what it carries."""
    battle, fleet = Battle(table=Rectangle(0, 0, 1, 1), names=("",), sides=(0,)), []
    battle.rules = rules
    for unit in force.units:
        load = [each for each in unit.carries for _ in range(each.count)]
        for _ in range(unit.count):
            ship = commission(battle, 0, unit)
            battle.reserve[ship.id] = ship
            docked = [each for each in battle.docked.values() if each.carrier == ship.id]
            fleet.append(Paraded(ship, unit))
            fleet += [Paraded(*each, ship.name) for each in zip(docked, load, strict=True)]
    return fleet


def weapons_of(rules: Rules, craft: Craft) -> list[tuple[Part, Weapon]]:
    return [(part, armory(rules)[part.name]) for part in craft.parts if part.kind != "ability"]


def card(rules: Rules, paraded: Paraded) -> Card:
    craft, entry, carrier = paraded
    figures = {
        "Acceleration": inches(craft.acceleration),
        "Silhouette": str(craft.silhouette),
        "Armor": str(craft.armor),
        "Base": inches(2 * craft.radius),
    }
    if craft.capacity:
        figures["Landing bay"] = str(craft.capacity)
    rows = tuple(_row(craft, *each) for each in weapons_of(rules, craft))
    return Card(
        craft.name,
        label(craft.type) + f", aboard {carrier}" * bool(carrier),
        f"Class {craft.class_number}",
        tuple((figures | plan_stats(rules, entry)).items()),
        Table(_HEADS, rows),
        tracks=tuple(_tracks(craft)),
        notes=tuple(dict.fromkeys(_notes(rules, craft))),
    )


def _row(craft: Craft, part: Part, weapon: Weapon) -> tuple[str, ...]:
    reach = f"{weapon.least_range:g}–" * bool(weapon.least_range) + inches(weapon.range)
    damage = str(weapon.damage_from(craft)) if weapon.harms else ""
    if weapon.blast:
        damage += f", {inches(weapon.blast)} {'cone' if weapon.conical else 'blast'}"
    if weapon.strength.count:
        damage += f"Strength {weapon.strength}"
    aimed = (reach, str(weapon.accuracy)) if weapon.range else ("", "")
    return part.label, part.mount, *aimed, damage


def _tracks(craft: Craft) -> Iterator[Track]:
    yield Track.countdown("Hit points", craft.full_hit_points)
    for each in craft.components():
        kind = Track.countdown if each == ENGINES else Track.blank
        yield kind(craft.component_label(each), craft.hit_points_of(each))
    if craft.parties:
        yield Track.blank("Boarding parties", len(craft.parties))
    for part in craft.parts:
        if part.magazine:
            yield Track.countdown(f"{part.label} ammo", part.magazine)


def _notes(rules: Rules, craft: Craft) -> Iterator[Note]:
    for part in traits(rules):
        if part.name.replace(" ", "-") in craft.traits:
            yield Note(part.label, part.blurb)
    for each in craft.parts:
        if ability := ABILITIES.get(each.name):
            yield Note(each.label + " (active)" * (not ability.passive), ability.blurb(rules))
    for _, weapon in weapons_of(rules, craft):
        in_table = weapon.damage_from(craft) != weapon.damage
        said = [
            weapon.note * (not in_table),
            "cannot respond" * (weapon.kind == "gun" and not weapon.responds),
        ]
        if weapon.kind == "torpedo":
            row = rules.torpedo[weapon.name]
            said[:0] = [
                f"Acceleration {inches(row.acceleration)}, Silhouette {row.silhouette}, "
                f"Armor {row.armor}, hit points {row.hit_points}"
            ]
        if text := "; ".join(filter(None, said)):
            yield Note(label(weapon.name), text)
