"""The raid on a factory (§ 9.1.3), which any civilization may make or suffer.

The options of `raid_on` set one up. The factory is one of the defender's buildings, to deploy in
its zone, and is stocked when the battle starts.
"""

import math
from collections.abc import Iterator
from itertools import product
from typing import Any

from msgspec.structs import replace

from wartable import forces
from wartable.engine import BadInput, Effect, Steps
from wartable.engine.names import counted
from wartable.games.brikwars.army.kinds import KINDS, Build
from wartable.games.brikwars.army.roster import Roster
from wartable.games.brikwars.buildings.plans import Site
from wartable.games.brikwars.buildings.reading import read_plan
from wartable.games.brikwars.buildings.structure import pieces_of, whereabouts
from wartable.games.brikwars.field.layout import object_kinds
from wartable.games.brikwars.field.start import thing_of
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.mission_hooks import Ending, Objective, Verdict
from wartable.games.brikwars.missions.alarms import keep_watch
from wartable.games.brikwars.missions.edges import brief, briefing
from wartable.games.brikwars.missions.parties import withdrawn
from wartable.games.brikwars.missions.records import Exits, Party
from wartable.games.brikwars.missions.roles import defends
from wartable.games.brikwars.missions.withdrawal import allow_withdrawal
from wartable.games.brikwars.pieces import RADIUS, Mark, mark_of
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.tables import Rules
from wartable.tabletop import Point

RULE = "brikwars.civ-johar.raid"
THEME = "raid"
_DEFENDER = "brikwars.setup.scenario-edges.defender"

_SIDE, _SIGN = 8, 1
"""Inches: of the factory, and from it to its name."""
_FACTORY = forces.Unit(
    "building",
    "Factory",
    gear=(
        forces.Gear("door", spec={"x": _SIDE // 2, "width": 4, "open": True}),
        forces.Gear("door", spec={"x": -_SIDE // 2}),
        forces.Gear("window", spec={"y": _SIDE // 2}),
        forces.Gear("window", spec={"y": -_SIDE // 2}),
    ),
    spec={"class": 3, "length": _SIDE, "width": _SIDE},
)
_ROOMY, _PACKED = (-2.1, 0, 2.1), tuple([n * 1.05 for n in range(-3, 4)])
"""Where crates stand, in inches from the middle: with aisles between them, or without."""


def raid_on(defender: int) -> dict[str, Any]:
    """The options for a raid on this seat, by everyone who is not on its team."""
    return {"brikwars.civ-johar.raid.enabled": True, _DEFENDER: defender + 1}


def factory_price(rules: Rules, budget: int) -> int:
    """What the defender must leave unspent, if budgets are capped."""
    return math.ceil(budget * rules.civ_johar.raid.price / 100)


def victim(battle: Battle) -> int:
    return battle.rules.setup.scenario_edges.defender - 1


def raiders(battle: Battle) -> list[int]:
    home = battle.teams[victim(battle)]
    return [seat for seat, team in enumerate(battle.teams) if team != home]


def loot(battle: Battle) -> tuple[str, ...]:
    """The ids of all the crates, wherever they are now."""
    return briefing(battle, victim(battle)).loot


def crates_taken(battle: Battle, seat: int) -> int:
    return sum([name in loot(battle) for name, _ in withdrawn(battle, seat)])


def is_razed(battle: Battle) -> bool:
    walls = briefing(battle, victim(battle)).walls
    return bool(walls) and 2 * sum([it not in battle.terrain for it in walls]) >= len(walls)


def score(battle: Battle, seat: int) -> int:
    """That of a raider's team."""
    allies = [each for each in raiders(battle) if battle.teams[each] == battle.teams[seat]]
    crates = sum([crates_taken(battle, each) for each in allies])
    return crates + battle.rules.civ_johar.raid.razing * is_razed(battle)


def points_needed(battle: Battle) -> int:
    return math.ceil(len(loot(battle)) / 2)


def factory_of(battle: Battle) -> str:
    """Empty once nothing is left of it."""
    return next((name for name, it in battle.things.items() if mark_of(it, Factory.name)), "")


class Factory(Trait):
    """Its mark's `amount` is the number of crates that are still to be put in it."""

    name = "factory"
    rule = RULE


class Loot(Trait):
    name = "loot"
    rule = RULE

    def caption(self, battle: Battle, mark: Mark) -> str:
        return "Worth 1 point to a raider who takes it off the table"


def _build(battle: Battle, seat: int, roster: Roster) -> None:
    rules, table = battle.rules, battle.rules.civ_johar.raid
    price = factory_price(rules, roster.budget)
    if rules.setup.budget.mode == "capped" and (over := roster.cp + price - roster.budget) > 0:
        cause = f"{battle.names[seat]} must keep {price} CP of its budget for the factory"
        raise BadInput(f"{cause}. Give up {over} CP of its army. [{RULE}]")
    build = Build(label="", prices=(("", price),), plan=read_plan(rules, roster.tl, _FACTORY)[0])
    name = KINDS["building"].bring(battle, seat, roster.tl, _FACTORY.name, build)
    crates = min(table.most_crates, max(1, roster.budget // table.cp_a_crate))
    battle.mark(name, Mark(Factory.name, amount=crates))


def _shelves(battle: Battle, factory: str, crates: int) -> list[Point]:
    """From the loading door back. Those where somebody stands are the last to be used."""
    whole = battle.things[factory]
    site, rows = Site(whole.at, whole.facing), _ROOMY if crates <= len(_ROOMY) ** 2 else _PACKED
    spots = [site.spot(at) for at in product(reversed(rows), sorted(rows, key=abs))]
    garrison = [unit.at for unit in battle.units.values()]
    spots.sort(key=lambda at: any(math.dist(at, each) < 2 * RADIUS for each in garrison))
    return spots[:crates]


def _stock(battle: Battle, factory: str, crates: int) -> None:
    names = []
    for number, at in enumerate(_shelves(battle, factory, crates), 1):
        loose = replace(object_kinds()["crate"], at=at, name=f"Crate {number}", traits=(Loot.name,))
        names.append(battle.add(thing_of(battle, loose, battle.things[factory].z)))
    walls = tuple(pieces_of(battle, factory, "wall"))
    brief(battle, victim(battle), loot=tuple(names), walls=walls)
    battle.mark(factory, Mark(Factory.name))


class Raid(Trait):
    name = "raid"
    rule = RULE
    rank = 110
    universal = True
    theme = THEME

    def sends_waves(self, roster: Roster) -> Exits:
        """`brikwars.civ-johar.raid-reinforcements`."""
        return "own" if roster.rules.civ_johar.raid.enabled else "none"

    def mustered(self, battle: Battle, seat: int, roster: Roster) -> None:
        if not battle.rules.civ_johar.raid.enabled:
            return
        if victim(battle) < 0:
            raise BadInput(f"A raid needs a victim. Set the option {_DEFENDER}. [{RULE}]")
        battle.bring_in(THEME)
        if seat in raiders(battle):
            allow_withdrawal(battle, seat)
        else:
            keep_watch(battle, seat, "attacked")
        if defends(battle.rules, seat):
            _build(battle, seat, roster)

    def before_battle(self, battle: Battle) -> Steps:
        factory = factory_of(battle)
        mark = mark_of(battle.things[factory], Factory.name) if factory else None
        if mark and mark.amount:
            _stock(battle, factory, int(mark.amount))
        return ()

    def departed(self, battle: Battle, party: Party) -> Steps:
        if party.seat in raiders(battle) and (crates := {*party.names} & {*loot(battle)}):
            return (_News(party.seat, len(crates)),)
        return ()

    def verdict(self, battle: Battle, ending: Ending) -> Verdict | None:
        scores = {battle.teams[seat]: score(battle, seat) for seat in raiders(battle)}
        best, needed = max(scores.values(), default=0), points_needed(battle)
        news = f"The raid has scored {best}, and needed {needed}."
        if needed and best >= needed:
            leaders = [team for team, points in scores.items() if points == best]
            return Verdict(leaders[0] if len(leaders) == 1 else None, RULE, news)
        if ending == "time":
            return Verdict(battle.teams[victim(battle)], RULE, f"Time is up. {news}")
        return None

    def objectives(self, battle: Battle) -> Iterator[Objective]:
        if factory := factory_of(battle):
            places = [whereabouts(battle, name) for name in loot(battle) if battle.has(name)]
            crates = sum([it is not None and it.building == factory for it in places])
            x, y = battle.place(factory)
            text = f"Factory: {counted(crates, 'crate')}" if loot(battle) else "Factory"
            yield Objective(victim(battle), text, (x, y - _SIDE / 2 - _SIGN))
        heads = {battle.teams[seat]: seat for seat in reversed(raiders(battle))}
        for seat in sorted(heads.values()) if loot(battle) else ():
            whose = f"{battle.names[seat]}: loot" if len(heads) > 1 else "Loot"
            yield Objective(seat, f"{whose} {score(battle, seat)} of {points_needed(battle)}")


class _News(Effect[Battle], frozen=True):
    """A step of its own, so that the score is no secret even if the thief was."""

    seat: int
    crates: int

    def apply(self, battle: Battle) -> Steps:
        text = f"{battle.names[self.seat]}: away with {counted(self.crates, 'crate')} of loot!"
        battle.log(RULE, text, self.seat)
        return ()
