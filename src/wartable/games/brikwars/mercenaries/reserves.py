"""A group that waits off an edge of the table (`brikwars.merc.entry`).

At the start of each of its turns the topic `reserves` has these actions:

- `enter`: the whole group comes on round the place `at`, on its edge;
- `wait`, unless its side has nobody else on the table;
- `renegotiate`, once a turn: a new `task`.
"""

from msgspec.structs import replace

from wartable.engine import Action, Answer, Ask, Cue, Decision, Effect, Fact, Place, Preview, Steps
from wartable.games.brikwars.crew.aboard import company, release
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.mercenaries import objective
from wartable.games.brikwars.mercenaries.contract import Contract, deserters
from wartable.games.brikwars.mercenaries.groups import THEME, amend
from wartable.games.brikwars.missions.edges import strip
from wartable.games.brikwars.missions.parties import as_known, bring_on, hold_back, party_of
from wartable.games.brikwars.missions.records import Party
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.wording import inches
from wartable.tabletop import Point, Region
from wartable.tabletop.measuring import rounded

RULE = "brikwars.merc.entry"
_WAIT = Action("wait", "Keep waiting", RULE)


class Call(Ask[Battle], frozen=True):
    key: str
    renegotiated: bool = False

    def question(self, battle: Battle) -> Decision | None:
        group = battle.contracts[self.key]
        if group.status != "waiting" or group.seat in battle.conceded:
            return None
        edge = strip(battle.table, group.edge)
        place = Place("at", "Place", RULE, Region((edge,)), 0, rounded(edge.clamp(group.at)))
        task = objective.objective_choice(battle, group, RULE)
        actions = (
            Action("enter", "Bring them on", RULE, (place,)),
            _WAIT if _has_company(battle, group) else None,
            None if self.renegotiated else Action("renegotiate", "New objective", RULE, (task,)),
        )
        prompt = f"{group.name}: waiting off the {group.edge} edge, to {objective.worded(group)}."
        return Decision(group.seat, "reserves", prompt, RULE, tuple(filter(None, actions)))

    def answered(self, battle: Battle, answer: Answer) -> Steps:
        if answer["action"] == "enter":
            return (Enter(self.key, (answer["at"][0], answer["at"][1])),)
        if answer["action"] == "wait":
            return ()
        group = objective.set_objective(battle, self.key, answer)
        battle.log(RULE, f"{group.name}: now hired to {objective.worded(group)}.", group.seat)
        return (Call(self.key, renegotiated=True),)

    def preview(self, battle: Battle, seat: int, answer: Answer) -> Preview:
        group = battle.contracts[self.key]
        if answer["action"] != "enter":
            return (objective.terms(battle),)
        facts = [Fact("Its objective", "is fixed from now on", RULE)]
        if objective.has_area(group):
            gap = battle.gap(tuple(answer["at"]), objective.centre(battle, group))
            facts += [Fact("Distance to it", inches(gap), objective.RULE), objective.terms(battle)]
        return tuple(facts)


def _has_company(battle: Battle, group: Contract) -> bool:
    gone, team = deserters(battle.contracts), battle.team(group.seat)
    return any(
        battle.team(it.army) == team and name not in gone for name, it in battle.units.items()
    )


class Enter(Effect[Battle], frozen=True):
    key: str
    at: Point

    def apply(self, battle: Battle) -> Steps:
        group = battle.contracts[self.key]
        bring_on(battle, _party(group), group.edge, self.at)
        foes = objective.foes_in_area(battle, group)
        amend(battle, self.key, status="hired", turns=1, foes=foes, units=(), things=(), covert=())
        text = f"{group.name}: on from the {group.edge} edge, to {objective.worded(group)}."
        battle.log(RULE, text, group.seat, cue=Cue("pulse", group.tacops, text="Who rang?"))
        return ()


def _party(group: Contract) -> Party:
    return Party(group.seat, "wave", group.units, group.things)


class Reserves(Trait):
    """Its rank puts it after the forming of squads, which those who wait need too."""

    name = "mercenary-reserves"
    rule = RULE
    rank = 10
    universal = True
    theme = THEME

    def begins_round(self, battle: Battle) -> None:
        for group in list(battle.contracts.values()) if battle.round == 1 else ():
            if group.edge and group.seat not in battle.conceded:
                _withdraw(battle, group)


def _withdraw(battle: Battle, group: Contract) -> None:
    """A vehicle that others have boarded stays, and its Mercenaries go on foot."""
    own = [name for name in group.pieces if battle.has(name)]
    strangers = {it for it in battle.units if it not in own and battle.units[it].army >= 0}
    going = [name for name in own if strangers.isdisjoint(company(battle, name))]
    going = [it for it in going if it in group.members or battle.carrier(it) in ("", *going)]
    for name in going:
        if battle.carrier(name) not in ("", *going):
            release(battle, name)
    going = list(dict.fromkeys(it for name in going for it in (name, *company(battle, name))))
    party = party_of(battle, group.seat, "wave", going)
    hold_back(battle, going)
    waiting = {"units": party.units, "things": party.things, "covert": party.covert}
    amend(battle, group.key, status="waiting", **waiting)


def conceal(battle: Battle, seat: int | None) -> None:
    """Make the contracts in a copy of a battle what a seat knows of them. None is a spectator."""
    team = None if seat is None else battle.teams[seat]
    for key, group in battle.contracts.items():
        if battle.team(group.seat) == team or battle.winners is not None:
            continue
        secret = {*group.covert, *(it for it, who in battle.hidden.items() if seat not in who)}
        known = as_known(battle, _party(group), secret, team)
        battle.contracts[key] = replace(
            group,
            members=tuple([name for name in group.members if name not in secret]),
            kit=tuple([name for name in group.kit if name not in secret]),
            tacops="" if group.tacops in secret else group.tacops,
            units=known.units,
            things=known.things,
            covert=(),
        )
