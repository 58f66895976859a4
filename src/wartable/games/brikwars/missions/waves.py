"""Reinforcements, bought cheap, that come some turns after the alarm (§ 9.1.3, 9.3.3).

An entry joins a wave by its setting `wave`, which `Trait.sends_waves` must allow. When one is due
the topic `wave` has the action `enter`: by an `edge`, round the place `at`.
"""

from collections.abc import Iterator, Sequence

from wartable.engine import (
    Action,
    Answer,
    Ask,
    BadInput,
    Choice,
    Decision,
    Effect,
    Option,
    Place,
    Steps,
)
from wartable.engine.names import counted
from wartable.forces import Problem, SpecField
from wartable.games.brikwars.army.entries import Entry
from wartable.games.brikwars.army.kinds import Build
from wartable.games.brikwars.army.roster import Discount, Roster
from wartable.games.brikwars.army.zones import middle
from wartable.games.brikwars.hooks import Trait, every_trait
from wartable.games.brikwars.mission_hooks import Objective
from wartable.games.brikwars.missions.alarms import THEME
from wartable.games.brikwars.missions.edges import briefing, edges_for, strip
from wartable.games.brikwars.missions.parties import (
    bring_on,
    parties,
    report_in,
    send_off,
    strike_off,
    with_company,
)
from wartable.games.brikwars.missions.records import Edge, Exits, Party
from wartable.games.brikwars.missions.roles import defends
from wartable.games.brikwars.pieces import Mark, Thing, Unit, mark_of
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.tables import Rules
from wartable.games.brikwars.tables.missions import WaveRow
from wartable.games.brikwars.troop_types import TroopType
from wartable.tabletop import Point, Region

RULE = "brikwars.mission.waves"
WAVE, AT_THE_START = "wave", "none"
WAVES = "first", "second"
_DEFENDER = "brikwars.setup.scenario-edges.defender"
_IRREGULARS = "brikwars.merc.", "brikwars.pirate."


def wave_of(entry: Entry) -> int:
    """1 or 2; 0 for one that starts on the table."""
    return WAVES.index(str(it)) + 1 if (it := entry.setting(WAVE)) in WAVES else 0


def terms_of(rules: Rules, wave: int) -> WaveRow:
    return (rules.mission.waves.first, rules.mission.waves.second)[wave - 1]


def entries_of(roster: Roster) -> Exits:
    """The widest that any rule gives it."""
    given = {trait.sends_waves(roster) for trait in every_trait()[Trait.sends_waves]}
    return "any" if "any" in given else "own" if "own" in given else "none"


def shares(prices: Sequence[int], divisor: int) -> list[int]:
    """Each price divided, and rounded so that it is their total that rounds up."""
    totals = [-(-sum(prices[:count]) // divisor) for count in range(len(prices) + 1)]
    return [totals[n + 1] - totals[n] for n in range(len(prices))]


def _unfit(entry: Entry) -> str:
    """Why it cannot be part of a wave."""
    for member, _ in entry.members():
        if member.line and member.line.rule.startswith(_IRREGULARS):
            return "Mercenaries and Pirates answer no alarm"
    fixed = isinstance(entry.bought, Build) and not entry.bought.design
    return "only what can walk, drive or fly comes in a wave" if fixed else ""


class Waves(Trait):
    """Until its army is mustered, a piece bears its mark, whose `turns` is its wave."""

    name = "waves"
    rule = RULE
    rank = 100
    universal = True
    theme = THEME

    def entry_settings(self, rules: Rules, line: TroopType | None) -> Iterator[SpecField]:
        first, second = (terms_of(rules, wave) for wave in (1, 2))
        hint = (
            f"1/{first.divisor} price, {first.turns} turns after the alarm;"
            f" or 1/{second.divisor}, after {second.turns}"
        )
        yield SpecField(
            WAVE,
            "Reinforcement wave",
            RULE,
            "choice",
            AT_THE_START,
            choices=(AT_THE_START, *WAVES),
            hint=hint,
            dormant=not rules.setup.scenario_edges.defender,
        )

    def discounts(self, roster: Roster, earlier: Sequence[Discount]) -> Iterator[Discount]:
        for wave, name in enumerate(WAVES, 1):
            prices = {
                place: entry.cp * entry.count - sum([it.cp for it in earlier if it.place == place])
                for place, entry in enumerate(roster.entries)
                if wave_of(entry) == wave
            }
            divisor = terms_of(roster.rules, wave).divisor
            for place, paid in zip(prices, shares([*prices.values()], divisor), strict=True):
                yield Discount(place, f"In the {name} wave", prices[place] - paid)

    def judge_army(self, roster: Roster) -> Iterator[Problem]:
        late = [member for member in roster.members() if wave_of(member.entry)]
        for place, entry, _, carrier in late:
            if entries_of(roster) == "none":
                cause = "only Meikon, or the victim of a raid, has reinforcements"
            else:
                cause = "it comes with whatever it is aboard" if carrier else _unfit(entry)
            if cause:
                yield Problem(RULE, f"{entry.title}: {cause}. Leave out its `wave`.", place)
        if late and not any(it.entry.line for it in roster.members() if _starts(roster, it.place)):
            advice = "Keep a minifig out of the waves"
            yield Problem(RULE, f"A side with nobody on the table has lost. {advice}.")

    def enlisted(self, battle: Battle, piece: str, entry: Entry) -> None:
        if wave := wave_of(entry):
            battle.mark(piece, Mark(self.name, turns=wave))

    def mustered(self, battle: Battle, seat: int, roster: Roster) -> None:
        for wave in sorted({wave_of(entry) for entry in roster.entries} - {0}):
            if not defends(battle.rules, seat):
                advice = f"Set the option {_DEFENDER} to {seat + 1}, or leave out the waves"
                raise BadInput(f"Only a defender has reinforcements. {advice}. [{RULE}]")
            self._hold(battle, seat, wave, entries_of(roster))

    def _hold(self, battle: Battle, seat: int, wave: int, entries: Exits) -> None:
        pieces: dict[str, Unit | Thing] = {**battle.units, **battle.things}
        marks = {name: mark_of(piece, self.name) for name, piece in pieces.items()}
        heads = [name for name, mark in marks.items() if mark and mark.turns == wave]
        for name in heads:
            battle.unmark(name, self.name)
        terms, going = terms_of(battle.rules, wave), with_company(battle, heads)
        for name, cp in zip(
            going, shares([pieces[it].cp for it in going], terms.divisor), strict=True
        ):
            battle.change(name, cp=cp)
        battle.bring_in(THEME)
        send_off(battle, Party(seat, "wave", due=terms.turns, entries=entries), going)

    def between_actions(self, battle: Battle) -> Steps:
        if battle.interlude or battle.suspended:
            return ()
        turns = briefing(battle, battle.mover).turns
        due = [it for it in parties(battle, "wave", battle.mover) if it.due <= turns]
        return (_Call(battle.mover, due[0].due),) if due else ()

    def objectives(self, battle: Battle) -> Iterator[Objective]:
        for seat, orders in battle.briefings.items():
            dues = [party.due for party in parties(battle, "wave", seat)]
            if dues and orders.alarmed and min(dues) > orders.turns:
                yield Objective(seat, f"Help in {counted(min(dues) - orders.turns, 'turn')}")
            elif dues and not orders.alarmed:
                yield Objective(seat, "No alarm yet")


def _starts(roster: Roster, place: int) -> bool:
    return not wave_of(roster.entries[place])


def _waiting(battle: Battle, seat: int, due: int) -> Party | None:
    return next((it for it in parties(battle, "wave", seat) if it.due == due), None)


class _Call(Ask[Battle], frozen=True):
    seat: int
    due: int

    def question(self, battle: Battle) -> Decision | None:
        if not (party := _waiting(battle, self.seat, self.due)):
            return None
        options = [
            Option(
                edge,
                f"The {edge} edge",
                (Place("at", "Place", RULE, Region((it,)), 0, middle(it)),),
            )
            for edge in edges_for(battle, self.seat, party.entries)
            for it in (strip(battle.table, edge),)
        ]
        edge = Choice("edge", "By", RULE, tuple(options), options[0].value)
        enter = Action("enter", "Bring them on", RULE, (edge,))
        return Decision(self.seat, WAVE, "Your reinforcements are here.", RULE, (enter,))

    def answered(self, battle: Battle, answer: Answer) -> Steps:
        return (_Enter(self.seat, self.due, answer["edge"], (answer["at"][0], answer["at"][1])),)


class _Enter(Effect[Battle], frozen=True):
    seat: int
    due: int
    edge: Edge
    at: Point

    def apply(self, battle: Battle) -> Steps:
        if party := _waiting(battle, self.seat, self.due):
            strike_off(battle, party)
            bring_on(battle, party, self.edge, self.at)
            report_in(battle, party)
            text = f"{battle.names[self.seat]}: reinforcements pour in from the {self.edge}!"
            battle.log(RULE, text, self.seat)
        return ()
