"""Squads and the chain of command, as a force file gives them (§ 7.3.1)."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from wartable.engine.names import fold, quote, series
from wartable.forces import Problem, SpecField
from wartable.games.brikwars.civilizations.way import ways_in
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.organization import chain, signals, squads
from wartable.games.brikwars.pieces import Mark
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.tables import Rules
from wartable.games.brikwars.troop_types import TroopType, rank_of

if TYPE_CHECKING:
    from wartable.games.brikwars.army.entries import Entry
    from wartable.games.brikwars.army.roster import Member, Roster

COMMUNICATIONS = "brikwars.equipment.communications"
MOST_SQUADS = 70
_GROUP = "Command"
_TITLE, _REPORTS = "enlisted as", "reports to"
_MARKS = {
    "commander": chain.Chief.name,
    "leader": signals.Leader.name,
    "telepath": signals.Telepath.name,
}

Soldiers = list[tuple["Member", TroopType]]


class ArmyList(Trait):
    name = "army-list"
    rule = squads.RULE

    def entry_settings(self, rules: Rules, line: TroopType | None) -> Iterator[SpecField]:
        mode = rules.command.mode
        if line:
            hint, off = "Those left at 0 are put in squads for you", not squads.wants_squads(rules)
            rule = COMMUNICATIONS if mode == "marauders" else squads.RULE
            yield SpecField(
                "squad",
                "Squad",
                rule,
                "number",
                0,
                0,
                MOST_SQUADS,
                group=_GROUP,
                hint=hint,
                dormant=off,
            )
            if not squads.is_soldier(line):
                return
            switches = (
                ("commander", "Commander-in-chief", chain.RULE, "By default, the highest rank"),
                ("leader", "Leads a division", signals.LOW_TEK, "Serves as a radio, below TL 4"),
                ("telepath", "Telepath or wizard", signals.RULE, "Serves as a radio, if all agree"),
            )
            for key, label, rule, hint in switches:
                off = mode != "battalions" if key == "commander" else mode == "marauders"
                yield SpecField(
                    key, label, rule, "switch", False, group=_GROUP, hint=hint, dormant=off
                )
        hint, off = (
            "An officer's name. Otherwise the nearest of the next rank",
            mode != "battalions",
        )
        yield SpecField(
            "reports-to",
            "Reports to",
            chain.RULE,
            "text",
            "",
            0,
            60,
            group=_GROUP,
            hint=hint,
            dormant=off,
        )

    def judge_army(self, roster: "Roster") -> Iterator[Problem]:
        rules = roster.rules
        minifigs = [(it, it.entry.line) for it in roster.members() if it.entry.line]
        soldiers = [(member, line) for member, line in minifigs if squads.is_soldier(line)]
        if rules.command.mode != "marauders":
            yield from _squad_problems(roster, soldiers)
        elif rules.equipment.communications.enabled:
            yield from _optional_squad_problems(rules, minifigs)
        if rules.command.mode == "battalions":
            yield from _chain_problems(roster, soldiers)

    def enlisted(self, battle: Battle, piece: str, entry: "Entry") -> None:
        line, tl = entry.line, battle.units[piece].tl if entry.line else 0
        wanted = line and (squads.is_soldier(line) or battle.rules.command.mode == "marauders")
        if wanted and (number := int(entry.setting("squad"))):
            battle.mark(piece, Mark(squads.Squad.name, amount=number))
        for key, trait in _MARKS.items():
            if entry.setting(key) and (key != "leader" or tl < battle.rules.squad.low_tek.radios):
                battle.mark(piece, Mark(trait))
        if line and squads.is_soldier(line):
            battle.note(_TITLE, piece, fold(entry.title))
        if superior := _superior(entry):
            battle.note(_REPORTS, piece, superior)

    def mustered(self, battle: Battle, seat: int, roster: "Roster") -> None:
        """A superior may be listed after those who report to him, so names are looked up now."""
        titles = {note.piece: note.other for note in battle.notes if note.kind == _TITLE}
        wishes = {note.piece: note.other for note in battle.notes if note.kind == _REPORTS}
        battle.notes = tuple([it for it in battle.notes if it.kind not in (_TITLE, _REPORTS)])
        named = {title: unit for unit, title in reversed(titles.items())}
        for unit in titles if wishes else ():
            homes = (unit, *(mark.of for mark in battle.units[unit].marks))
            wish = next(
                (wishes[it] for it in homes if it in wishes and it not in titles.keys() - {unit}),
                "",
            )
            if wish in named:
                chain.assign(battle, unit, named[wish])


def _superior(entry: "Entry") -> str:
    return fold(str(entry.setting("reports-to") or ""))


def by_squad(minifigs: Soldiers) -> dict[int, Soldiers]:
    """Under 0 are those who name none."""
    found: dict[int, Soldiers] = {}
    for member, line in minifigs:
        found.setdefault(int(member.entry.setting("squad")), []).append((member, line))
    return found


def strength(members: Soldiers) -> int:
    return sum([member.number for member, _ in members])


def _resize(sizes: squads.Drill, size: int) -> str:
    least, most = sizes.least, sizes.most
    return f"add {least - size}" if size < least else f"move {size - most} to another squad"


def _wrong_size(sizes: squads.Drill, number: int, size: int) -> str:
    if sizes.least <= size <= sizes.most:
        return ""
    fault = f"A squad has {sizes.least} to {sizes.most} minifigs, and squad {number} has {size}"
    return f"{fault}: {_resize(sizes, size)}."


def _optional_squad_problems(rules: Rules, minifigs: Soldiers) -> Iterator[Problem]:
    named, sizes = by_squad(minifigs), squads.drill_under(rules, ())
    for number, members in named.items():
        place = members[0][0].place
        if number and (fault := _wrong_size(sizes, number, strength(members))):
            yield Problem(COMMUNICATIONS, fault, place)
        elif not number and len(named) > 1:
            yield Problem(COMMUNICATIONS, "Put every minifig in a squad, or none of them.", place)


def _leftover_problems(rules: Rules, drill: squads.Drill, rest: Soldiers) -> Iterator[Problem]:
    """Those who name no squad are put in squads of their own company."""
    companies: dict[str, Soldiers] = {}
    for member, line in rest:
        companies.setdefault(squads.company_of(rules, line), []).append((member, line))
    for few in companies.values():
        if strength(few) < drill.least:
            who = series([member.entry.title for member, _ in few])
            message = f"Too few are left over to make a squad: give {who} the number of one."
            yield Problem(drill.rule, message, few[0][0].place)


def _squad_problems(roster: "Roster", soldiers: Soldiers) -> Iterator[Problem]:
    rules, named = roster.rules, by_squad(soldiers)
    drill = squads.drill_under(rules, ways_in(roster.settings))
    rest = [it for it in named.pop(0, []) if not it[0].carrier and not squads.may_be_alone(it[1])]
    for number, members in named.items():
        size, place, lines = strength(members), members[0][0].place, [it for _, it in members]
        if size > 1 and any(map(squads.must_be_alone, lines)):
            advice = f"take it out of squad {number}"
            yield Problem(squads.RULE, f"A Kamikaze is always a squad of one: {advice}.", place)
        elif (fault := _wrong_size(drill, number, size)) and not (
            size == 1 and squads.may_be_alone(lines[0])
        ):
            yield Problem(drill.rule, fault, place)
        if len(companies := {squads.company_of(rules, line) for line in lines}) > 1:
            apart = f"{max(companies)} never share a squad with other troops"
            yield Problem(squads.RULE, f"{apart}: split up squad {number}.", place)
    if named:
        yield from _leftover_problems(rules, drill, rest)
    for member, _ in soldiers:
        if member.entry.setting("leader") and roster.tl >= rules.squad.low_tek.radios:
            message = f"An army of TL {roster.tl} has radios, and no divisions: unset `leader`."
            yield Problem(signals.LOW_TEK, f"{member.entry.title}: {message}", member.place)


def _chain_problems(roster: "Roster", soldiers: Soldiers) -> Iterator[Problem]:
    chiefs = [it for it in soldiers if it[0].entry.setting("commander")]
    if strength(chiefs) > 1:
        message = f"An army has one commander-in-chief, and this has {strength(chiefs)}: name one."
        yield Problem(chain.RULE, message, chiefs[-1][0].place)
    chief = max(chiefs or soldiers, key=lambda it: rank_of(it[1]), default=(None,))[0]
    named = by_squad(soldiers)
    for member in roster.members():
        if _superior(member.entry):
            squad = named.get(int(member.entry.setting("squad")) or -1, [])
            if fault := _superior_fault(member, squad, soldiers, chief):
                yield Problem(chain.RULE, f"{member.entry.title}: {fault}", member.place)


def _superior_fault(
    member: "Member", squad: Soldiers, soldiers: Soldiers, chief: "Member | None"
) -> str:
    entry, wish = member.entry, _superior(member.entry)
    found = [it for it in soldiers if fold(it[0].entry.title) == wish]
    if strength(found) != 1:
        shown = quote(str(entry.setting("reports-to")))
        if found:
            return f"{strength(found)} units are called {shown}: give its superior his own name."
        return f"It reports to {shown}, who is not in the army: name one of its soldiers."
    if member == chief:
        return "The commander-in-chief reports to nobody: clear `reports-to`."
    (superior, line), mates = found[0], {fold(it.entry.title) for it, _ in squad}
    if len({_superior(it.entry) for it, _ in squad} - mates - {""}) > 1:
        return "A squad has one superior: give all its members the same."
    below = [it.line for it, _ in entry.members() if it.line]
    below += [each for _, each in squad if wish not in mates]
    if superior != chief and any(rank_of(each) >= rank_of(line) for each in below):
        return f"{superior.entry.title} does not outrank it: name a higher officer."
    return ""
