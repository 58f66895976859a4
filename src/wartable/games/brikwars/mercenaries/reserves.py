"""A group that waits off an edge of the table (`brikwars.merc.entry`).

At the start of each of its turns the topic `reserves` has these actions:

- `enter`: the whole group comes on round the place `at`, on its edge;
- `wait`, unless its side has nobody else on the table;
- `renegotiate`, once a turn: a new `task`.
"""

from msgspec.structs import replace

from wartable.engine import Action, Answer, Ask, Cue, Decision, Effect, Fact, Place, Preview, Steps
from wartable.games.brikwars.army import parking, placing
from wartable.games.brikwars.army.crowds import Crowd
from wartable.games.brikwars.army.zones import lattice
from wartable.games.brikwars.crew.aboard import company, follow, release
from wartable.games.brikwars.gear.containers import hide_contents
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.mercenaries import objective
from wartable.games.brikwars.mercenaries.contract import Contract, Edge, deserters
from wartable.games.brikwars.mercenaries.groups import THEME, amend
from wartable.games.brikwars.pieces import RADIUS
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.vehicles.flaws import hide_flaws
from wartable.games.brikwars.wording import inches
from wartable.tabletop import Point, Polygon, Rectangle, Region
from wartable.tabletop.measuring import rounded

RULE = "brikwars.merc.entry"
INWARD: dict[Edge, int] = {"north": 90, "east": 180, "south": 270, "west": 0}
"""The way that those who come on from each edge face."""

_STRIP = 2
"""Inches. The place at which a group enters is no farther than this from its edge."""
_PITCH = 1.5
_DEPTH_COST = 8
"""It would rather spread this many inches along the edge than start one inch further in."""
_WAIT = Action("wait", "Keep waiting", RULE)


def strip(table: Rectangle, edge: Edge) -> Rectangle:
    right, bottom = table.right, table.bottom
    if edge in ("north", "south"):
        top = 0 if edge == "north" else bottom - _STRIP
        return Rectangle(0, top, right, top + _STRIP)
    left = 0 if edge == "west" else right - _STRIP
    return Rectangle(left, 0, left + _STRIP, bottom)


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
        others = [name for name in battle.units if not battle.carrier(name)]
        crowd, names = Crowd(battle, group.seat, others, ranges=False), list(dict(group.reserves))
        battle.units |= dict(group.units)
        battle.things |= dict(group.things)
        battle.reshaped()
        loose = [name for name in names if not battle.carrier(name)]
        machines = [name for name in loose if name in battle.things]
        spots, facing = _spots(battle.table, group.edge, self.at), INWARD[group.edge]
        for name in machines:
            parking.park(battle, name, parking.OFF_TABLE, 0)
        for name in machines:
            free = (
                it for it in spots if not parking.parking_fault(battle, name, it, facing, crowd)
            )
            parking.park_as_usual(battle, name, next(free, spots[0]), facing)
        for name in loose:
            if name in battle.units:
                _stand(battle, name, spots, facing, crowd)
        for name in names:
            battle.activations.pop(name, None)
        foes = objective.foes_in_area(battle, group)
        amend(battle, self.key, status="hired", turns=1, foes=foes, units=(), things=(), covert=())
        text = f"{group.name}: on from the {group.edge} edge, to {objective.worded(group)}."
        battle.log(RULE, text, group.seat, cue=Cue("pulse", group.tacops, text="Who rang?"))
        return ()


def _outline(table: Rectangle) -> Polygon:
    return Polygon(((0, 0), (table.right, 0), (table.right, table.bottom), (0, table.bottom)))


def _spots(table: Rectangle, edge: Edge, at: Point) -> list[Point]:
    """All over the table, the best first. The first rank touches the edge."""
    spots = lattice(_outline(table), _PITCH, RADIUS + 0.01)
    depth = 1 if edge in ("north", "south") else 0
    spots.sort(key=lambda it: _DEPTH_COST * it[depth] + abs(it[1 - depth] - at[1 - depth]))
    if edge == "south":
        return [rounded((x, table.bottom - y)) for x, y in spots]
    return [rounded((table.right - x, y)) for x, y in spots] if edge == "east" else spots


def _stand(battle: Battle, unit: str, spots: list[Point], facing: float, crowd: Crowd) -> None:
    land, table, outline = battle.land, battle.table, _outline(battle.table)
    free = (it for it in spots if not crowd.fault(unit, 0, it))
    at = next((it for it in free if not placing.footing(land, outline, table, it)), spots[0])
    battle.change(unit, at=at, z=land.on_level(at), facing=facing, still=False)
    crowd.join(unit, at)
    follow(battle, unit)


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
    covert = tuple([name for name in going if not battle.is_public(name)])
    units = tuple([(name, battle.units.pop(name)) for name in going if name in battle.units])
    things = tuple([(name, battle.things.pop(name)) for name in going if name in battle.things])
    battle.hidden = {name: it for name, it in battle.hidden.items() if name not in going}
    battle.reshaped()
    amend(battle, group.key, status="waiting", units=units, things=things, covert=covert)


def conceal(battle: Battle, seat: int | None) -> None:
    """Make the contracts in a copy of a battle what a seat knows of them. None is a spectator."""
    team = None if seat is None else battle.teams[seat]
    for key, group in battle.contracts.items():
        if battle.team(group.seat) == team or battle.winners is not None:
            continue
        secret = {*group.covert, *(it for it, who in battle.hidden.items() if seat not in who)}
        wings = battle.copy()
        wings.units = {name: it for name, it in group.units if name not in secret}
        wings.things = {name: it for name, it in group.things if name not in secret}
        hide_contents(wings, team)
        hide_flaws(wings, team)
        battle.contracts[key] = replace(
            group,
            members=tuple([name for name in group.members if name not in secret]),
            kit=tuple([name for name in group.kit if name not in secret]),
            tacops="" if group.tacops in secret else group.tacops,
            units=tuple(wings.units.items()),
            things=tuple(wings.things.items()),
            covert=(),
        )
