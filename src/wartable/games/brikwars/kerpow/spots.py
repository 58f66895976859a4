"""Where a machine is hit, and on which table that is rolled (§ 4.3, RV.3.3).

A spot makes no difference to the Attack Roll, so it is asked for only once a strike has arrived.
The question's topic is `ker-pow-spot`. Its actions are the tables, each with a `part`: the id of
a component, or 0 for the hull. After a near miss the defender names the part.
"""

from collections.abc import Iterator

from msgspec.structs import replace

from wartable.engine import (
    Action,
    Answer,
    Ask,
    Choice,
    Decision,
    Effect,
    Option,
    Preview,
    Step,
    Steps,
)
from wartable.games.brikwars.belongings import item_of
from wartable.games.brikwars.combat.attack import Impact, damage_of, harm_of
from wartable.games.brikwars.combat.damage import effect, felt
from wartable.games.brikwars.hazards.falloff import explosive
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.kerpow.flimsy import burns, is_flimsy
from wartable.games.brikwars.kerpow.odds import facts_of
from wartable.games.brikwars.kerpow.results import pick
from wartable.games.brikwars.kerpow.rolls import CHARTS
from wartable.games.brikwars.kerpow.states import is_breached
from wartable.games.brikwars.kerpow.stumps import fitted, name_of, place_of
from wartable.games.brikwars.kerpow.systems import BRAIN, WHEELED, part_wheels
from wartable.games.brikwars.pieces import Item
from wartable.games.brikwars.profiles import gear_of
from wartable.games.brikwars.robots.limbs import limb_of
from wartable.games.brikwars.robots.propulsion import LEGS
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Location, Strike, TableName
from wartable.games.brikwars.vehicles import modifications
from wartable.games.brikwars.vehicles.parts import CONTROLS, ENGINE, FRAME, LEVEL
from wartable.tabletop import sight
from wartable.tabletop.solids import Body

RULE = "brikwars.ker-pow.location"
CHOICE = "brikwars.ker-pow.choice"
HULL = 0

_HINTS: dict[TableName, str] = {
    "vehicle": "Anything may happen, up to blowing it sky-high.",
    "limb": "Numb the Limb, lock it, or blow it off.",
    "subsystem": "Break the one part that you hit.",
}


def spots(battle: Battle, strike: Strike, machine: str) -> list[int]:
    """The hull, if it has one, and each component that the attacker can see."""
    hull, fire = battle.things[machine], burns(damage_of(battle, strike))
    parts = [item for item in fitted(hull) if fire or not is_flimsy(battle, machine, item)]
    if not hull.design:
        return [item.id for item in parts]
    if strike.layers or not battle.has(strike.attacker):
        return [HULL]
    looker = battle.body(strike.attacker)
    own = (machine, battle.carrier(strike.attacker))
    solids = [each for each in battle.land.raised if each.name not in own]
    bodies = [(it, Body(place_of(hull, it), 0, hull.z, hull.z + hull.height)) for it in parts]
    seen = [item for item, body in bodies if not sight.cover(looker, body, solids)]
    return [HULL, *[item.id for item in seen if _shows(battle, machine, item)]]


def _shows(battle: Battle, machine: str, item: Item) -> bool:
    hull, group = battle.things[machine], gear_of(battle.rules, item).group
    if group in (ENGINE, BRAIN):
        return is_breached(hull)
    if group == CONTROLS:
        assert hull.design
        cabins = zip(hull.design.berths, battle.profile(machine).berths, strict=True)
        return not any(a.controls == item.id and b.shelter == "enclosed" for a, b in cabins)
    if group == modifications.GROUP:
        return item.kind == modifications.CUSTOM
    # Wheels in use are aimed at by the pair, and legs one by one.
    whole = group in ("shape", FRAME) or item.kind == LEGS
    return not whole and not (item.kind in WHEELED and item.held)


def tables_for(battle: Battle, machine: str, spot: int) -> tuple[TableName, ...]:
    hull, item = battle.things[machine], item_of(battle, machine, spot) if spot else None
    if item and limb_of(hull.gear, item):
        return ("limb", "subsystem")
    if item and gear_of(battle.rules, item).group == LEVEL:
        return ("vehicle",)
    return ("vehicle", "subsystem") if hull.design else ("subsystem",)


def _options(battle: Battle, machine: str, numbers: list[int]) -> Iterator[Option]:
    """Parts of one name are numbered, in the order of the design."""
    names = {item.id: name_of(battle, item) for item in battle.things[machine].gear}
    for number in numbers:
        name = names.get(number, "Hull")
        alike = [each for each in names if names[each] == name]
        yield Option(number, f"{name} {alike.index(number) + 1}" if len(alike) > 1 else name)


class Locate(Effect[Battle], frozen=True):
    strike: Strike
    machine: str

    def apply(self, battle: Battle) -> Steps:
        strike, machine = self.strike, self.machine
        part_wheels(battle, machine)
        if not (found := spots(battle, strike, machine)):
            return (Impact(replace(strike, spot=Location())),)
        if not strike.missed_by:
            return (ChooseTable(strike, machine, tuple(found)),)
        options = [
            (option, (ChooseTable(strike, machine, (number,)),))
            for number, option in zip(found, _options(battle, machine, found), strict=True)
        ]
        prompt = f"A stray shot hits {battle.label(machine)}. You say where."
        return pick(battle.roller(machine), prompt, RULE, options)


class ChooseTable(Ask[Battle], frozen=True):
    strike: Strike
    machine: str
    spots: tuple[int, ...]

    def question(self, battle: Battle) -> Decision | None:
        machine, actions = self.machine, list[Action]()
        if machine not in battle.things:
            return None
        for table, hint in _HINTS.items():
            if self.strike.mode.surgical and table != "subsystem":
                continue
            if able := [it for it in self.spots if table in tables_for(battle, machine, it)]:
                # Only a component is worth the Subsystem table, so the hull comes last there.
                able.sort(key=lambda spot: (spot == HULL) == (table == "subsystem"))
                options = tuple(_options(battle, machine, able))
                part = Choice("part", "Where", RULE, options, able[0])
                actions.append(Action(table, f"{CHARTS[table].title} table", CHOICE, (part,), hint))
        prompt = f"A hit on {battle.label(machine)} ({self.strike.mode.label})! Where, and how?"
        return Decision(self.strike.seat, "ker-pow-spot", prompt, CHOICE, tuple(actions))

    def answered(self, battle: Battle, answer: Answer) -> Steps:
        strike = self._located(answer)
        if battle.listener and answer["part"]:
            name = next(_options(battle, self.machine, [answer["part"]])).label
            battle.log(RULE, f"It hits the {name} of {battle.label(self.machine)}.", strike.seat)
        return (Impact(strike),)

    def preview(self, battle: Battle, seat: int, answer: Answer) -> Preview:
        strike = self._located(answer)
        harm = felt(battle, harm_of(strike, damage_of(battle, strike)))
        return tuple(facts_of(battle, [(harm, ())])) if harm else ()

    def _located(self, answer: Answer) -> Strike:
        return replace(self.strike, spot=Location(answer["part"], answer["action"]))


class Spotting(Trait):
    name = "spotting"
    rule = RULE
    universal = True
    theme = "machines"

    def locate(self, battle: Battle, strike: Strike) -> Step | None:
        machine = strike.target
        assert isinstance(machine, str)
        if not (profile := battle.profile(machine)).machine:
            return None
        parts = damage_of(battle, strike)
        if not any(effect(part, profile) == "normal" for part in parts):
            return None
        if explosive(parts) and strike.layers:  # It bursts on the cover.
            return None
        # Cumulative Damage makes one roll, so a group's hits all go where its first did.
        group = battle.pool if strike.pooled else ()
        if spot := next((it.spot for it in group if it.target == machine and it.spot), None):
            return Impact(replace(strike, spot=spot))
        return Locate(strike, machine)
