"""The fleets and their missiles as cards. `correcting` reads the keys of the tracks."""

from collections import Counter
from collections.abc import Iterator
from typing import Literal

from wartable.companion import Card, Track
from wartable.engine.dice_notation import signed
from wartable.games.brikspace.craft import Craft, Missile
from wartable.games.brikspace.movement.course import acceleration
from wartable.games.brikspace.presenter.pieces import symbol
from wartable.games.brikspace.presenter.wording import kind_name, warhead
from wartable.games.brikspace.referee.state import TapedBattle
from wartable.games.brikspace.traits.abilities import ABILITIES, TargetPainter
from wartable.games.brikspace.traits.weapons import armory
from wartable.games.brikspace.words import inches, label

MOST_COUNTED = 99


def cards(battle: TapedBattle) -> list[Card]:
    everything = sorted(battle.everything().values(), key=lambda craft: craft.serial)
    shown = [*(_craft(battle, each) for each in everything), *_missiles(battle)]
    first = min(1, battle.round)
    rounds = Track("round", "Round", battle.round, max(battle.round, 999), first, "count")
    clock = Card("clock", None, "Battle", (rounds,))
    return [*sorted(shown, key=lambda card: card.seat or 0), clock]


def salvo(missile: Missile) -> str:
    """The id of the card that counts it."""
    attack = missile.attack
    return f"missile {attack.seat} {attack.ship} {attack.part} {attack.target}"


def commanders(battle: TapedBattle) -> list[int]:
    return [seat for seat in range(len(battle.names)) if seat not in battle.out]


def carriers(battle: TapedBattle, craft: Craft) -> list[Craft]:
    """Those that could hold it, or do."""
    if craft.kind != "pod" and craft.type != "fighter":
        return []
    own = battle.ships_of(craft.controller)
    return [each for each in own if each.capacity and each.id != craft.id]


def paintable(battle: TapedBattle, ship: Craft) -> list[Craft]:
    return [each for each in battle.targets_for(ship.controller) if each.kind == "ship"]


def _missiles(battle: TapedBattle) -> Iterator[Card]:
    counts, known = Counter(map(salvo, battle.missiles)), battle.everything()
    for key, missile in {salvo(each): each for each in battle.missiles}.items():
        attack = missile.attack
        target = known[attack.target].name if attack.target in known else "a lost torpedo"
        flying = Track("flying", "In flight", counts[key], MOST_COUNTED, look="count")
        figures = (("From", known[attack.ship].name),)
        yield Card(key, attack.seat, f"{label(missile.name)} at {target}", (flying,), figures)


def _craft(battle: TapedBattle, craft: Craft) -> Card:
    seat, sprite = craft.controller, symbol(craft)
    there = craft.id in battle.craft or craft.id in battle.docked
    figures = (("Silhouette", str(craft.silhouette)), ("Armor", str(craft.armor)))
    if not there or craft.kind == "wreck":
        hull = () if seat in battle.out else (Track("hull", "Hull", 0, craft.full_hit_points),)
        if not there:
            return Card(craft.id, seat, craft.name, hull, state="out", sprite=sprite)
        tracks = (*hull, *_parties(battle, craft))
        return Card(craft.id, seat, craft.name, tracks, figures, ("Wreck",), sprite=sprite)
    thrust = ("Acceleration", inches(acceleration(battle, craft, craft.facing)))
    return Card(
        craft.id,
        seat,
        craft.name,
        (*_condition(battle, craft), *_parts(battle, craft), *_parties(battle, craft)),
        (thrust, *figures),
        tuple(_notes(battle, craft)),
        _state(battle, craft),
        sprite,
    )


def _state(battle: TapedBattle, craft: Craft) -> Literal["ready", "active"]:
    return "active" if battle.declared and battle.declared.ship == craft.id else "ready"


def _condition(battle: TapedBattle, craft: Craft) -> Iterator[Track]:
    yield Track("hull", "Hull", craft.hit_points, craft.full_hit_points)
    if full := getattr(battle.rules.component.hit_points, craft.type, 0):
        yield Track("engines", "Engines", craft.engines, full)
    if holders := carriers(battle, craft):
        places = ["", *(each.id for each in holders)]
        names = ("no", *(each.name for each in holders))
        yield Track.state("bay", "Docked", places.index(craft.carrier), names)
    yield Track.flag("disabled", "Disabled", bool(craft.disabled))
    if craft.kind == "torpedo":
        yield Track.flag("armed", "Armed", craft.armed)
    elif craft.kind == "ship":
        yield Track.flag("dimmed", "Dimmed", bool(craft.dimmed))
        if any(part.name == "overcharge" for part in craft.parts):
            yield Track.flag("overcharged", "Overcharged", craft.gun_shots > 1)


def _parts(battle: TapedBattle, ship: Craft) -> Iterator[Track]:
    full = battle.rules.component.hit_points.subsystem
    for number, part in enumerate(ship.parts):
        name = part.label
        yield Track(f"part:{number}", name, part.hit_points, full)
        if not part.hit_points:
            continue
        if part.ammo is not None:
            yield Track(f"ammo:{number}", f"{name} ammo", part.ammo, part.magazine or 0, 0, "count")
        if part.kind != "ability":
            yield Track.flag(f"fired:{number}", f"{name} fired", number in ship.fired)
            if armory(battle.rules)[part.name].responds:
                used = number in ship.responded
                yield Track.flag(f"responded:{number}", f"{name} responded", used)
        elif number not in ship.passives and ship.id in battle.craft:
            yield _running(battle, ship, number)
            yield Track.flag(f"cooling:{number}", f"{name} cooling", number in ship.cooling)
        yield Track.flag(f"seized:{number}", f"{name} seized", part.seized)


def _running(battle: TapedBattle, ship: Craft, number: int) -> Track:
    part = ship.parts[number]
    runs = [run for run in battle.running if (run.ship, run.part) == (ship.id, number)]
    if not isinstance(ABILITIES[part.name], TargetPainter):
        return Track.flag(f"on:{number}", f"{part.label} on", bool(runs))
    targets = paintable(battle, ship)
    painted = (n for n, each in enumerate(targets, 1) for run in runs if run.target == each.id)
    names = ("nothing", *(each.name for each in targets))
    return Track.state(f"paint:{number}", "Painting", next(painted, 0), names)


def _parties(battle: TapedBattle, craft: Craft) -> Iterator[Track]:
    for seat in sorted({party.owner for party in craft.parties}):
        parties, name = craft.parties_of(seat), battle.names[seat]
        most = max(len(parties), MOST_COUNTED)
        yield Track(f"parties:{seat}", f"Parties of {name}", len(parties), most, look="count")
        if craft.kind == "ship" and battle.sides[seat] != craft.side:
            claim = any(party.capturing for party in parties)
            yield Track.flag(f"capturing:{seat}", f"Falls to {name} next turn", claim)


def _notes(battle: TapedBattle, craft: Craft) -> Iterator[str]:
    if craft.kind == "torpedo":
        yield warhead(battle, craft.type)
    elif kind_name(craft) not in craft.name:
        yield kind_name(craft)
    if craft.owner != craft.controller:
        yield f"Taken from {battle.names[craft.owner]}"
    if craft.capacity:
        yield f"{len(battle.aboard(craft.id))} of {craft.capacity} docked"
    if craft.pivot > 0:
        yield f"May pivot {craft.pivot}° after moving"
    if craft.hard_turn:
        yield f"Acceleration {signed(craft.hard_turn)} if it turns over {craft.easy_turn}°"
    if incoming := sum(each.attack.target == craft.id for each in battle.missiles):
        yield f"Missiles incoming: {incoming}"
    for run in battle.running:
        if run.ship == craft.id and run.seat != craft.controller:
            yield f"{label(run.name)} works for {battle.names[run.seat]}"
