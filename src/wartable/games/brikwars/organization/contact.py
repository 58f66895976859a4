"""Who is in contact with whom, and so who shares what it sees (§ 7.3.1).

Units are grouped into parties: a squad, the crew of a machine, or one on its own. Parties that
can pass word to one another, however indirectly, are on one net.
"""

import math
from collections.abc import Collection, Hashable, Iterator
from dataclasses import dataclass, field
from itertools import combinations
from typing import Literal

from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.organization import signals
from wartable.games.brikwars.organization.chain import Chief, knows_of, superior_of
from wartable.games.brikwars.organization.squads import (
    BATTALIONS,
    RUNNER,
    SQUADS,
    number_of,
    outranking,
)
from wartable.games.brikwars.pieces import NOBODY, RADIUS, mark_of
from wartable.games.brikwars.state import Battle
from wartable.tabletop import within

Standing = Literal["linked", "cut off", "independent"]
_REMEMBERED = 64


@dataclass(eq=False)
class Party:
    members: list[str]
    """The highest rank first."""
    awake: list[str]
    team: int
    squad: int
    """Its number, or 0 if it is no squad."""
    radio: bool = False
    net: "list[Party]" = field(default_factory=list, repr=False)
    superior: str = ""
    root: "Party | None" = field(default=None, repr=False)
    """Under Battalions, the highest party that its orders come from."""
    standing: Standing = "linked"

    @property
    def head(self) -> str:
        return (self.awake or self.members)[0]

    @property
    def in_contact(self) -> bool:
        """`brikwars.squad.signals`."""
        return any(party.radio for party in self.net)


_parties: dict[Hashable, dict[str, Party]] = {}


def parties(battle: Battle) -> dict[str, Party]:
    """That of each unit that a player commands, as things stand. They must not be changed."""
    told = tuple([note for note in battle.notes if note.kind == signals.DISPATCH])
    pieces = tuple(battle.units), tuple(battle.units.values()), tuple(battle.things.items())
    key = battle.rules, battle.land, battle.themes, battle.teams, told, pieces
    if (found := _parties.get(key)) is None:
        if len(_parties) >= _REMEMBERED:
            _parties.clear()
        found = _parties[key] = _surveyed(battle)
    return found


def parties_of(battle: Battle, seats: Collection[int]) -> list[Party]:
    found = (party for name, party in parties(battle).items() if battle.units[name].seat in seats)
    return list(dict.fromkeys(found))


def shares_with(battle: Battle, unit: str) -> Collection[str] | None:
    """The units whose sightings and tags it may use, itself included.

    None under Marauders (`brikwars.command.marauders`), where that is its whole team.
    """
    found = _linked_to(battle, unit)
    for trait in battle.traits[Trait.confidants]:
        found = trait.confidants(battle, unit, found)
    return found


def _linked_to(battle: Battle, unit: str) -> Collection[str] | None:
    if SQUADS not in battle.themes:
        return None
    party = parties(battle).get(unit)
    if party is None:
        return (unit,)
    if party.squad and not party.in_contact:
        return party.awake
    return [name for other in party.net if other.root is party.root for name in other.awake]


def title_of(battle: Battle, party: Party) -> str:
    if party.squad and len(party.members) > 1 and battle.is_public(party.head):
        return f"Squad {party.squad}"
    return battle.label(battle.carrier(party.head) or party.head)


def _surveyed(battle: Battle) -> dict[str, Party]:
    found = list(_grouped(battle))
    index = {name: party for party in found for name in party.members}
    stations = [name for name, it in battle.things.items() if signals.is_station(battle.rules, it)]
    for party in found:
        party.net = [party]
        party.radio = any(_on_the_air(battle, name, stations) for name in party.awake)
    if BATTALIONS in battle.themes:
        _link_chain(battle, found, index)
    else:
        first: dict[int, Party] = {}
        for party in found:
            if party.radio:
                _join(first.setdefault(party.team, party), party)
    _link_signals(battle, found)
    for party in found if BATTALIONS in battle.themes else ():
        _trace(battle, party, index)
    return index


def _grouped(battle: Battle) -> Iterator[Party]:
    groups: dict[tuple[int, int, int, str], list[str]] = {}
    for name, unit in battle.units.items():
        if unit.seat != NOBODY:
            squad = 0 if mark_of(unit, RUNNER) else number_of(battle, name)
            place = "" if squad else battle.carrier(name) or name
            groups.setdefault((unit.seat, unit.army if squad else 0, squad, place), []).append(name)
    for (seat, _, squad, _), names in groups.items():
        members = outranking(battle, names)
        yield Party(members, list(filter(battle.conscious, members)), battle.team(seat), squad)


def _on_the_air(battle: Battle, unit: str, stations: list[str]) -> bool:
    if signals.has_radio(battle, unit) or battle.noted(signals.DISPATCH, unit):
        return True
    team = battle.team(battle.units[unit].seat)
    return any(
        battle.team(battle.things[name].seat) == team
        and within(battle.gap(unit, name), signals.voice(battle.profile(unit)))
        for name in stations
    )


def _join(one: Party, other: Party) -> None:
    if one.net is not other.net:
        one.net += other.net
        for party in other.net:
            party.net = one.net


def _link_chain(battle: Battle, found: list[Party], index: dict[str, Party]) -> None:
    """A radio reaches only a direct superior or subordinate."""
    for party in found:
        if not any(mark_of(battle.units[name], Chief.name) for name in party.members):
            named = (superior_of(battle, name) for name in party.members)
            party.superior = next((it for it in named if it and it not in party.members), "")
        upper = index.get(party.superior)
        if upper and upper.team == party.team and party.radio and upper.radio:
            _join(upper, party)


def _link_signals(battle: Battle, found: list[Party]) -> None:
    callers = {party: names for party in found if (names := _talkers(battle, party))}
    spans = {party: _span(battle, names) for party, names in callers.items()}
    for one, other in combinations(callers, 2):
        if one.team != other.team or one.net is other.net:
            continue
        apart = math.dist(*(battle.units[callers[it][0]].at for it in (one, other)))
        if apart <= spans[one] + spans[other] and any(
            _reaches(battle, a, b) or _reaches(battle, b, a)
            for a in callers[one]
            for b in callers[other]
        ):
            _join(one, other)


def _talkers(battle: Battle, party: Party) -> list[str]:
    lines = {name: battle.profile(name).line for name in party.awake}
    return [name for name, line in lines.items() if line and line.nature != "animal"]


def _span(battle: Battle, names: list[str]) -> float:
    """No signal of theirs carries farther than this from the first of them."""
    profiles = [battle.profile(name) for name in names]
    if any(signals.shows_signals(it) or it.having(signals.WIRE) for it in profiles):
        return math.inf
    spread = max([math.dist(battle.units[names[0]].at, battle.units[it].at) for it in names])
    return spread + max(map(signals.voice, profiles)) + 2 * RADIUS


def _reaches(battle: Battle, sender: str, listener: str) -> bool:
    return signals.signals_to(battle, sender, listener) or any(
        within(battle.gap(listener, post), signals.earshot(battle.rules))
        for post in signals.far_ends(battle, sender)
    )


def _trace(battle: Battle, party: Party, index: dict[str, Party]) -> None:
    """Up the chain to the top, or to the first broken link."""
    path = [party]
    while superior := path[-1].superior:
        lower, upper = path[-1], index.get(superior)
        sent = mark_of(battle.units[lower.head], RUNNER)
        if upper in path:
            break
        if not upper or not battle.conscious(superior) or not (upper.net is lower.net or sent):
            told = any(knows_of(battle, name, superior) for name in lower.members)
            party.standing = "independent" if told and not upper else "cut off"
            break
        path.append(upper)
    party.root = path[-1]
