"""Which units notice a piece that is hiding, and so which players know of it (§ 7.2.10).

A way to hide is a trait with `may_hide`, `hides` and `eludes`. A way to find is one with `unmasks`,
`shows` or `lays_bare`. Nothing here names any of them.
"""

from collections.abc import Collection
from functools import partial

from wartable.engine import Refusal
from wartable.engine.events import Audience
from wartable.games.brikwars.buildings.structure import BUILDING, PART, pieces_of
from wartable.games.brikwars.hooks import Trait, every_trait
from wartable.games.brikwars.pieces import NOBODY, Thing, Unit, mark_of
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.unseen import FIGMENT, HIDING, PHANTOM

VIEW = "brikwars.specialty.stealth-view"
EXPOSED = "exposed"
"""A Note that shows a piece to the team of the seat `amount`, until the order is over."""


def awaken(battle: Battle) -> None:
    """Bring in the theme if anything on the table could hide."""
    traits, pieces = every_trait()[Trait.may_hide], (*battle.units, *battle.things)
    if any(trait.may_hide(battle, piece) for trait in traits for piece in pieces):
        battle.bring_in(HIDING)


def is_hiding(battle: Battle, piece: str) -> bool:
    """It would be unseen if nobody were looking. Litter and walls hide only with their hosts."""
    if HIDING not in battle.themes:
        return False
    return any(map(partial(_ways, battle), _with_hosts(battle, piece)))


def detects(battle: Battle, observer: str, piece: str) -> bool:
    """Whether a unit can tell that a piece is there. It always can, unless that is hiding."""
    if HIDING not in battle.themes:
        return True
    around = _with_hosts(battle, observer)
    return all(
        _notices(battle, observer, each, _ways(battle, each))
        for each in _with_hosts(battle, piece)
        if each not in around
    )


def witnesses(battle: Battle, unit: str) -> list[str]:
    """The enemies who are looking at a unit: it is in their sight, and they can make it out."""
    traits = battle.traits[Trait.onlookers]
    cameras = [each for trait in traits for each in trait.onlookers(battle, unit)]
    return [*eyewitnesses(battle, unit), *cameras]


def eyewitnesses(battle: Battle, unit: str) -> list[str]:
    """The units among its `witnesses`."""
    width = 2 * battle.rules.specialty.stealth.arc
    return [
        name
        for name, other in battle.units.items()
        if battle.conscious(name) and battle.hostile(unit, name) and not _is_image(other)
        if battle.in_arc(name, 0, width, unit) and battle.in_sight(name, unit)
        if detects(battle, name, unit)
    ]


def immunity(battle: Battle, unit: str, target: object) -> Refusal | None:
    """Why a unit may not set upon another, however it would go about it."""
    if not battle.themes or target not in battle.units or unit not in battle.units:
        return None
    seat, traits = battle.units[unit].seat, battle.traits[Trait.spares]
    return next(filter(None, (trait.spares(battle, seat, str(target)) for trait in traits)), None)


def expose(battle: Battle, piece: str, seat: int) -> None:
    """Show a piece to a player's team for the rest of this order."""
    if seat != NOBODY and piece in battle.hidden:
        battle.note(EXPOSED, piece, amount=seat)


def everyone(battle: Battle) -> Audience:
    return (*range(len(battle.names)), None)


def sightings(battle: Battle) -> dict[str, Audience]:
    """Each piece that is hiding, with those who know of it."""
    things = [name for name, thing in battle.things.items() if not _is_litter(thing)]
    hiders = [name for name in (*battle.units, *things) if is_hiding(battle, name)]
    found = {name: viewers(battle, name, hiders) for name in hiders}
    for name in hiders:
        if name in battle.things and battle.things[name].kind == BUILDING:
            found |= dict.fromkeys(pieces_of(battle, name), found[name])
    return found


def viewers(battle: Battle, piece: str, hiders: Collection[str]) -> Audience:
    """Spectators see what every player does, unless that would tell of a hidden observer."""
    it = battle.units.get(piece) or battle.things[piece]
    told = {battle.team(int(note.amount)) for note in battle.noted(EXPOSED, piece)}
    openly, secretly = told, set[int]()
    for trait in battle.profile(piece).traits[Trait.shows] if battle.round else ():
        for witness in trait.shows(battle, piece):
            team = battle.team((battle.units.get(witness) or battle.things[witness]).seat)
            (secretly if witness in hiders else openly).add(team)
    owners = it.seat, it.army
    wanted = {team for seat, team in enumerate(battle.teams) if seat not in owners} - openly
    layers = [(each, _ways(battle, each)) for each in _with_hosts(battle, piece)]
    for name, unit in battle.units.items() if battle.round else ():
        team = battle.team(unit.seat)
        if team not in wanted or name == piece:
            continue
        if all(_notices(battle, name, each, ways) for each, ways in layers):
            (secretly if name in hiders else openly).add(team)
            wanted -= openly
    seats = [n for n, team in enumerate(battle.teams) if n in owners or team in openly | secretly]
    return tuple(seats) if wanted else (*seats, None)


def _is_image(unit: Unit) -> bool:
    return any(mark.trait in (FIGMENT, PHANTOM) for mark in unit.marks)


def _is_litter(thing: Thing) -> bool:
    return not (thing.design or thing.gear or thing.marks)


def _ways(battle: Battle, piece: str) -> list[Trait]:
    thing = battle.things.get(piece)
    if piece not in battle.units and (thing is None or _is_litter(thing)):
        return []
    traits = battle.profile(piece).traits
    ways = [trait for trait in traits[Trait.hides] if trait.hides(battle, piece)]
    if ways and any(trait.lays_bare(battle, piece) for trait in traits[Trait.lays_bare]):
        return []
    return ways


def _notices(battle: Battle, observer: str, piece: str, ways: list[Trait]) -> bool:
    if not ways:
        return True
    if not battle.conscious(observer) or _is_image(battle.units[observer]):
        return False
    if not any(way.eludes(battle, piece, observer) for way in ways):
        return True
    traits = battle.profile(observer).traits[Trait.unmasks]
    return any(trait.unmasks(battle, observer, piece) for trait in traits)


def _with_hosts(battle: Battle, piece: str) -> list[str]:
    """A piece, then whatever it is aboard, carried by or built into, and so on."""
    chain: list[str] = []
    while piece not in chain and battle.has(piece):
        chain.append(piece)
        if not (it := battle.piece(piece)).marks:
            break
        host = mark_of(it, "carried") or mark_of(it, PART)
        piece = battle.carrier(piece) or (host.of if host else "")
    return chain
