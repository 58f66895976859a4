"""A type of troop in words, which every player may read (`brikwars.troop.disclosure`)."""

from wartable.engine.dice_notation import signed
from wartable.engine.names import counted
from wartable.games.brikwars.hooks import traits_named
from wartable.games.brikwars.profiles import Profile
from wartable.games.brikwars.specialty import specialties_in
from wartable.games.brikwars.troop_types import FEATS, TROOPER, TroopType


def abilities(line: TroopType) -> list[str]:
    """Whatever sets it apart from a Trooper, but for its Move, Armor and Skill."""
    specialties = specialties_in(traits_named(frozenset(line.traits) - {FEATS}))
    said = (
        f"Power {line.power}" * (line.power != 1),
        f"Close Combat {signed(line.close_bonus)}" * bool(line.close_bonus),
        f"{counted(line.feats, 'feat')} a turn" * bool(line.feats),
        *(each.label for each in specialties),
        line.ability,
    )
    return [each for each in said if each]


def particulars(profile: Profile, title: str) -> list[str]:
    """For the card of a unit that is called `title`: its type, unless that says it, and more."""
    if not (line := profile.line):
        return []
    name = line.name
    if profile.training:
        name = "Designed troop" if line.key == TROOPER else f"Modified {name}"
    elif line.key == TROOPER or title.endswith(name):
        return abilities(line)
    return [name, *abilities(line)]
