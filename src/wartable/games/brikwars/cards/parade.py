"""An army mustered on a table of its own, so that its cards can be read off its profiles."""

from collections.abc import Iterator
from typing import NamedTuple, Self

from msgspec.structs import replace

from wartable.forces import Force
from wartable.games.brikwars.army.enlisting import enlist, make_ready
from wartable.games.brikwars.army.entries import Entry
from wartable.games.brikwars.army.raising import raise_one
from wartable.games.brikwars.army.roster import Roster, roster_of
from wartable.games.brikwars.crew.aboard import driver_of, embark, free_places
from wartable.games.brikwars.hooks import Trait, every_trait
from wartable.games.brikwars.melee.blows import CloseCombatBonus, Might
from wartable.games.brikwars.missions.parties import put_back
from wartable.games.brikwars.profiles import Profile, gear_of
from wartable.games.brikwars.siege import stock
from wartable.games.brikwars.siege.modes import usual_modes
from wartable.games.brikwars.siege.posts import post_at, take_posts
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Mode, Strike
from wartable.games.brikwars.tables import SEATS, Rules


class Rank(NamedTuple):
    """All the pieces that one entry of the force became, by the first of them."""

    entry: Entry
    piece: str
    number: int
    carrier: Entry | None
    profile: Profile
    attacks: tuple[Mode, ...]


class Parade(NamedTuple):
    battle: Battle
    roster: Roster
    ranks: tuple[Rank, ...]

    @classmethod
    def of(cls, rules: Rules, force: Force) -> Self:
        # Every seat exists, since a mission's options may name any of them.
        seats, roster = range(SEATS[-1]), roster_of(rules, force)
        battle = Battle(names=("The army",) * len(seats), teams=tuple(seats))
        battle.rules = rules
        firsts: list[tuple[Entry, str]] = []
        for entry in roster.entries:
            for copy in range(entry.count):
                raised: dict[int, str] = {}
                raise_one(battle, 0, roster.tl, entry, raised)
                firsts += [] if copy else [(it, raised[id(it)]) for it, _ in entry.members()]
        for trait in every_trait()[Trait.mustered]:
            trait.mustered(battle, 0, roster)
        for party in battle.away:
            put_back(battle, party)
        make_ready(battle)
        profiles = [battle.profile(name) for _, name in firsts]
        ranks = [
            Rank(entry, name, it.number, it.carrier, profile, _attacks(battle, roster, entry, name))
            for (entry, name), it, profile in zip(firsts, roster.members(), profiles, strict=True)
        ]
        return cls(battle, roster, tuple(ranks))


def _attacks(battle: Battle, roster: Roster, entry: Entry, name: str) -> tuple[Mode, ...]:
    if name in battle.units or not entry.kind:
        return tuple(_in_hand(battle, name))
    machines = [it for it in entry.kind.pieces(battle, name) if it in battle.things]
    return tuple([mode for each in machines for mode in _mounted(battle, roster.tl, each)])


def _in_hand(battle: Battle, name: str) -> Iterator[Mode]:
    """As it stands, then with each thing that it has stowed taken in hand."""
    gear = battle.units[name].gear
    yield from _own(battle, name)
    for item in {replace(it, id=0): it for it in gear}.values():
        battle.change(name, gear=tuple([replace(it, held=it is item) for it in gear]))
        yield from _own(battle, name)
    battle.change(name, gear=gear)


def _own(battle: Battle, name: str) -> Iterator[Mode]:
    """Its damage counts what every strike gets, but nothing that depends on a target."""
    for mode in battle.profile(name).modes:
        if not mode.post:
            strike, parts = Strike(name, 0, mode, battle.units[name].at), mode.parts
            for trait in mode.traits[Trait.damage]:
                if isinstance(trait, Might | CloseCombatBonus):
                    parts = trait.damage(battle, strike, parts)
            yield replace(mode, parts=parts)


def _mounted(battle: Battle, tl: int, machine: str) -> Iterator[Mode]:
    """As a plain Trooper would work them. A Mass Driver is given a payload of one Blok."""
    if not battle.things[machine].gear:
        return
    gunner, design = enlist(battle, 0, "", tl, 0, ()), battle.things[machine].design
    for item, gear in battle.profile(machine).having(*stock.WEAPONS):
        post = replace(post_at(battle, machine, item, gear), blox=1)
        yield from usual_modes(battle.profile(gunner), post, gear)
    if design and design.torso:
        if not driver_of(battle, machine) and free_places(battle, machine):
            embark(battle, gunner, machine)
        take_posts(battle)
        if driver := driver_of(battle, machine):
            for mode in battle.profile(driver).modes:
                own = mode.post if mode.post and mode.post.machine == machine else None
                if own and not stock.is_weapon(gear_of(battle.rules, own.item)):
                    yield mode
