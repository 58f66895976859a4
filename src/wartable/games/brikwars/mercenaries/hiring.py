"""Mercenaries in an army's list, and from there to groups (§ 8.2)."""

from collections.abc import Iterator
from functools import partial
from random import Random
from typing import TYPE_CHECKING

from msgspec.structs import replace

from wartable import forces
from wartable.engine import BadInput
from wartable.engine.names import fold, quote
from wartable.forces import Problem, SpecField
from wartable.games.brikwars.army.kinds import Build
from wartable.games.brikwars.army.random_army import random_entry
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.mercenaries.contract import Contract
from wartable.games.brikwars.mercenaries.groups import HIRED, THEME, amend
from wartable.games.brikwars.mercenaries.troops import MERCENARY, SPECIALIST, is_mercenary
from wartable.games.brikwars.organization.squads import is_soldier
from wartable.games.brikwars.pieces import Mark, Thing, Unit
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.tables import Rules
from wartable.games.brikwars.troop_types import TroopType, troop_type

if TYPE_CHECKING:
    from wartable.games.brikwars.army.entries import Entry
    from wartable.games.brikwars.army.roster import Member, Roster

CAP = "brikwars.merc.cap"
OWN_TEAM = "brikwars.merc.own-team"
SAME_GROUP = "brikwars.merc.same-group"
TACOPS = "brikwars.merc.tacops"

_field = partial(SpecField, group="Mercenaries")
_GROUP = _field("group", "Group", SAME_GROUP, "text", "", 0, 40, hint="Each has one contract")
_TACOPS = _field(
    "tacops", "TacOps Commander", TACOPS, "switch", False, hint="Otherwise the first listed is"
)
_OWN_PLAYER = _field(
    "hired-out",
    "Hired out",
    OWN_TEAM,
    "switch",
    False,
    hint="Mercenaries with a player of their own, who work for an ally",
)
_LISTED, _FOR_HIRE = "listed mercenary", "hired out"
"""Notes of the muster. The first names a piece's group, and its amount is 1 for the commander."""


def group_of(entry: "Entry") -> str | None:
    """The name of the group that it is in, or whose vehicle or mount it is. It may be empty."""
    if is_mercenary(entry.line):
        return str(entry.setting(_GROUP.name)).strip()
    if isinstance(entry.bought, Build) and not entry.bought.design:
        return None
    return next((name for it in entry.carried if (name := group_of(it)) is not None), None)


def _price(entry: "Entry") -> int:
    """The part of it that is spent on Mercenaries."""
    own = entry.cp if group_of(entry) is not None else sum(map(_price, entry.carried))
    return own * entry.count


class Hiring(Trait):
    name = "mercenary-hiring"
    rule = CAP

    def army_settings(self, rules: Rules) -> Iterator[SpecField]:
        yield _OWN_PLAYER

    def entry_settings(self, rules: Rules, line: TroopType | None) -> Iterator[SpecField]:
        if line and is_mercenary(line):
            yield _GROUP
            yield from [_TACOPS] * (line.key == MERCENARY)

    def judge_army(self, roster: "Roster") -> Iterator[Problem]:
        groups: dict[str, list[Member]] = {}
        for member in roster.members():
            if is_mercenary(member.entry.line):
                groups.setdefault(fold(group_of(member.entry) or ""), []).append(member)
        yield from _spending(roster)
        for members in groups.values():
            yield from _command(members)
        yield from _crews(roster) if groups else ()
        if len(groups) > 1 and roster.rules.command.mode != "marauders":
            yield from _shared_squads(groups)

    def completes(self, rng: Random, rules: Rules, force: forces.Force) -> forces.Force:
        types = {each.type.replace(" ", "-") for each in force.units}
        if SPECIALIST not in types or MERCENARY in types:
            return force
        tl = int(force.spec.get("teklevel", rules.setup.teklevel))
        commander = random_entry(rng, rules, tl, troop_type(rules, MERCENARY))
        return replace(force, units=(*force.units, commander))

    def enlisted(self, battle: Battle, piece: str, entry: "Entry") -> None:
        if (name := group_of(entry)) is not None:
            battle.note(_LISTED, piece, name, bool(entry.setting(_TACOPS.name)))

    def mustered(self, battle: Battle, seat: int, roster: "Roster") -> None:
        _form_groups(battle, seat)
        if roster.settings[_OWN_PLAYER.name]:
            battle.note(_FOR_HIRE, "", amount=seat)
        if seat == len(battle.names) - 1 and battle.contracts:
            _find_employers(battle)
            _check_rivals(battle)


def _most(rules: Rules, total: int) -> tuple[int, str]:
    """What may be spent on Mercenaries, and why."""
    budget, share = rules.setup.budget, rules.merc.cap
    whole, what = (budget.limit, "the limit") if budget.mode == "capped" else (total, "its total")
    return whole * share // 100, f"{share}% of {what} of {whole} CP"


def _spending(roster: "Roster") -> Iterator[Problem]:
    spent, (most, why) = sum(map(_price, roster.entries)), _most(roster.rules, roster.cp)
    if roster.settings[_OWN_PLAYER.name]:
        if not spent or spent < roster.cp:
            advice = "move the rest to the employer's army, or unset `hired-out`"
            yield Problem(OWN_TEAM, f"An army that is hired out is all Mercenaries: {advice}.")
    elif spent > most:
        fault = f"Mercenaries and their gear cost {spent} CP, and an army may spend {most}"
        advice = f"give up {spent - most} CP of them"
        if roster.rules.setup.budget.mode != "capped" and (share := roster.rules.merc.cap):
            more = -(-spent * 100 // share) - roster.cp
            less = -(-(spent * 100 - roster.cp * share) // (100 - share))
            advice = f"add {more} CP of other troops" + f", or give up {less} CP of them" * (
                less < spent
            )
        places = [place for place, entry in enumerate(roster.entries) if _price(entry)]
        place = places[-1] if spent < roster.cp else None
        yield Problem(CAP, f"{fault} on them ({why}): {advice}.", place)


def _command(members: "list[Member]") -> Iterator[Problem]:
    name = group_of(members[0].entry)
    group = f"The group {quote(name)}" if name else "A group of Mercenaries"
    if not any(it.entry.line and it.entry.line.key == MERCENARY for it in members):
        yield Problem(TACOPS, f"{group} needs an ordinary Mercenary as TacOps Commander: add one.")
    named = [it for it in members if it.entry.setting(_TACOPS.name)]
    if (count := sum([it.number for it in named])) > 1:
        message = f"{group} has one TacOps Commander, not {count}: name one."
        yield Problem(TACOPS, message, named[-1].place)


def _crews(roster: "Roster") -> Iterator[Problem]:
    for place, entry, _, _ in roster.members():
        if entry.carried and group_of(entry) is not None:
            crew = [it for it, _ in entry.members() if it.line and is_soldier(it.line)]
            groups = {name and fold(name) for name in map(group_of, crew)}
            if len(groups) > 1:
                fault = "Mercenaries start aboard only with their own group: list the rest apart."
                yield Problem(OWN_TEAM, f"{entry.title}: {fault}", place)


def _shared_squads(groups: "dict[str, list[Member]]") -> Iterator[Problem]:
    """Each group has an objective of its own to go to."""
    owners: dict[int, str] = {}
    for name, members in groups.items():
        places = {int(it.entry.setting("squad")): it.place for it in members}
        for number, place in places.items():
            if number and owners.setdefault(number, name) != name:
                fault = "Mercenaries share a squad only with their own group"
                yield Problem(OWN_TEAM, f"{fault}: split up squad {number}.", place)


def _form_groups(battle: Battle, seat: int) -> None:
    listed = [note for note in battle.notes if note.kind == _LISTED]
    battle.notes = tuple([note for note in battle.notes if note.kind != _LISTED])
    for folded in dict.fromkeys(fold(note.other) for note in listed):
        notes, key = [it for it in listed if fold(it.other) == folded], len(battle.contracts) + 1
        units = {it.piece: unit for it in notes if (unit := battle.units.get(it.piece))}
        members = tuple([name for name in units if is_mercenary(battle.profile(name).line)])
        ordinary = [it for it in notes if it.piece in members and units[it.piece].type == MERCENARY]
        battle.contracts[str(key)] = Contract(
            str(key),
            notes[0].other,
            seat,
            seat,
            members,
            kit=tuple([it.piece for it in notes if it.piece not in members]),
            tacops=max(ordinary or notes, key=lambda note: note.amount).piece,
        )
        battle.bring_in(THEME)
        for name in members:
            battle.mark(name, Mark(HIRED, amount=key))


def _find_employers(battle: Battle) -> None:
    """A group with its own player works for the first army of its team, at that army's expense."""
    hired_out = [int(note.amount) for note in battle.noted(_FOR_HIRE, "")]
    battle.notes = tuple([note for note in battle.notes if note.kind != _FOR_HIRE])
    for group in [it for it in battle.contracts.values() if it.seat in hired_out]:
        team = [seat for seat, each in enumerate(battle.teams) if each == battle.teams[group.seat]]
        employer = next((seat for seat in team if seat not in hired_out), None)
        if employer is None:
            fault = f"{battle.names[group.seat]} is hired out, and has no employer"
            raise BadInput(f"{fault}: put it in a team with another army. [{OWN_TEAM}]")
        amend(battle, group.key, employer=employer)
    for employer in {it.employer for it in battle.contracts.values() if it.seat in hired_out}:
        _check_bill(battle, employer)


def _check_bill(battle: Battle, employer: int) -> None:
    groups = [it for it in battle.contracts.values() if it.employer == employer]
    pieces: dict[str, Unit | Thing] = {**battle.units, **battle.things}
    seats = {employer, *(it.seat for it in groups)}
    spent = sum([pieces[name].cp for it in groups for name in it.pieces])
    most, why = _most(battle.rules, sum([it.cp for it in pieces.values() if it.army in seats]))
    if spent > most:
        fault = f"{battle.names[employer]} spends {spent} CP on Mercenaries, and may spend {most}"
        raise BadInput(f"{fault} ({why}): hire fewer. [{CAP}]")


def _check_rivals(battle: Battle) -> None:
    """Groups with no name are all different ones, and are named now."""
    hirers: dict[str, int] = {}
    for group in list(battle.contracts.values()):
        if not group.name:
            amend(battle, group.key, name=f"Mercenaries of {battle.names[group.seat]}")
            continue
        first = hirers.setdefault(fold(group.name), group.seat)
        if battle.teams[first] != battle.teams[group.seat]:
            both = f"{battle.names[first]} and {battle.names[group.seat]}"
            fault = f"{both} are enemies, and cannot both hire {quote(group.name)}"
            raise BadInput(f"{fault}: give one of them another group. [{SAME_GROUP}]")
