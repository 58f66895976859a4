"""A unit knows only what it sees or is told (`brikwars.command.knowledge`)."""

from collections.abc import Collection

from wartable.engine import Refusal
from wartable.games.brikwars.hiding.detection import detects
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.organization.contact import parties, shares_with
from wartable.games.brikwars.organization.squads import BATTALIONS, SQUADS
from wartable.games.brikwars.pieces import NOBODY, Target
from wartable.games.brikwars.siege.devices import scanned_by
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Strike
from wartable.tabletop import within

RULE = "brikwars.command.knowledge"


def sees(battle: Battle, unit: str, piece: str) -> bool:
    return battle.in_sight(unit, piece) and detects(battle, unit, piece)


def is_enemy(battle: Battle, seat: int, piece: str) -> bool:
    """A unit or a vehicle. Buildings stay where everyone knows they are."""
    thing = battle.things.get(piece)
    it = battle.units.get(piece) or (thing if thing and thing.design else None)
    return it is not None and battle.team(it.seat) not in (NOBODY, battle.team(seat))


def known_to(battle: Battle, unit: str, piece: str) -> bool:
    """Whether it, or anyone whose sightings it shares, sees the piece or has it on a scanner."""
    informants = shares_with(battle, unit)
    if informants is None or sees(battle, unit, piece):
        return True
    if any(sees(battle, name, piece) for name in informants):
        return True
    scanners = scanned_by(battle, piece) if "machines" in battle.themes else ()
    return any(_is_watched(battle, machine, informants) for machine in scanners)


def _is_watched(battle: Battle, machine: str, units: Collection[str]) -> bool:
    earshot, team = battle.rules.equipment.communications.yelling, battle.things[machine].seat
    return any(
        battle.team(battle.units[name].seat) == battle.team(team)
        and within(battle.gap(name, machine), earshot)
        for name in units
    )


def enemies_in_reach(battle: Battle, unit: str) -> tuple[str, ...]:
    """Those that it knows of, nearest first. The Unconscious are no obvious target."""
    seat, reach = battle.units[unit].seat, battle.profile(unit).longest_reach
    gaps = [
        (gap, name)
        for name in (*filter(battle.conscious, battle.units), *battle.things)
        if is_enemy(battle, seat, name) and within(gap := battle.gap(unit, name), reach)
    ]
    return tuple([name for _, name in sorted(gaps) if known_to(battle, unit, name)])


class FogOfWar(Trait):
    name = "fog-of-war"
    rule = RULE
    universal = True
    theme = SQUADS

    def forbids(self, battle: Battle, strike: Strike) -> Refusal | None:
        return self.restrains(battle, strike.attacker, strike.target)

    def restrains(self, battle: Battle, unit: str, target: Target) -> Refusal | None:
        if not isinstance(target, str) or not is_enemy(battle, battle.units[unit].seat, target):
            return None
        if known_to(battle, unit, target):
            return None
        return Refusal(RULE, f"Neither it nor anyone in contact sees {battle.label(target)}.")

    def coordinates_under(self, battle: Battle, unit: str) -> str:
        """`brikwars.command.independent`."""
        party = parties(battle).get(unit) if BATTALIONS in battle.themes else None
        return party.root.head if party and party.root else ""
