"""A DropShip's crane (§ 9.1.1). Other DropShips and minifigs may be its `helpers`."""

from collections.abc import Sequence
from functools import partial
from itertools import accumulate

from wartable.engine import Answer, Fact, Item, Option, Preview, Refusal, Steps
from wartable.games.brikwars.civilizations.johar.dropships import DROPSHIP, is_dropship
from wartable.games.brikwars.crew.aboard import driver_of, embark
from wartable.games.brikwars.crew.boarding import load_facts, one_of
from wartable.games.brikwars.crew.load import strains
from wartable.games.brikwars.crew.towing import too_big
from wartable.games.brikwars.driving.handling import driven_by
from wartable.games.brikwars.driving.speed import speed_of
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.orders import Offer, Order
from wartable.games.brikwars.physics.crews import HELPERS, Crew, may_help
from wartable.games.brikwars.physics.falling import Settle, riders
from wartable.games.brikwars.physics.loads import bearers, let_go
from wartable.games.brikwars.physics.motion import COASTING
from wartable.games.brikwars.physics.shoving import is_loose
from wartable.games.brikwars.physics.strength import blox, power_of
from wartable.games.brikwars.pieces import TOUCH, TOWED, TOWING
from wartable.games.brikwars.state import Battle
from wartable.tabletop import within

RULE = "brikwars.civ-johar.dropship-crane"
_CRANED = "craned"
"""In the `used` of a ship."""


def _reaches(battle: Battle, ship: str, load: str) -> bool:
    near = within(battle.gap(ship, load), battle.rules.civ_johar.dropship_crane.reach)
    return near and battle.in_sight(ship, load)


def _is_idle(battle: Battle, ship: str) -> bool:
    return _CRANED not in battle.activation(ship).used


def loads_for(battle: Battle, ship: str) -> list[str]:
    """The objects that it might take, the nearest first. A friend may hand one up."""
    seat, near = (
        battle.things[ship].seat,
        battle.near(ship, battle.rules.civ_johar.dropship_crane.reach),
    )
    loads = [
        name
        for name in near
        if name in battle.things and is_loose(battle, name) and _reaches(battle, ship, name)
        if all(battle.roller(each) == seat for each in bearers(battle, name))
    ]
    return sorted(loads, key=partial(battle.gap, ship))


def _lifts(battle: Battle, helper: str) -> int:
    if helper in battle.units:
        return 2 * power_of(battle, (helper,))
    return battle.rules.civ_johar.dropship_crane.lifts


def _strength(battle: Battle, ship: str, helpers: Sequence[str]) -> int:
    return sum([_lifts(battle, each) for each in (ship, *helpers)])


class Hoist(Order):
    name = "crane"
    label = "Load with the crane"
    button = "Crane", "a load aboard"
    on_a_piece = True
    rule = RULE
    takes = "nothing"
    hint = "One object a turn. Other cranes, and minifigs who touch it, may help."
    rank = 14

    def offer(self, battle: Battle, unit: str) -> Offer:
        ship = driven_by(battle, unit)
        if not is_dropship(battle, ship) or not (loads := loads_for(battle, ship)):
            return None
        if not _is_idle(battle, ship):
            return Refusal(RULE, "Its crane loads one object a turn.")
        return one_of("load", "Load", RULE, loads, partial(self._load, battle, unit))

    def carry_out(self, battle: Battle, unit: str, answer: Answer) -> Steps:
        ship, load = battle.carrier(unit), answer["load"]
        for each in (ship, *answer.get(HELPERS, ())):
            if each in battle.things:
                battle.use(each, _CRANED)
        text = f"{battle.label(ship)} winches {battle.label(load)} aboard."
        battle.log(RULE, text, battle.roller(unit))
        strain, stranded = strains(battle, ship), riders(battle, load)
        return (*_winch(battle, load, ship), *map(Settle, stranded), *strain)

    def preview(self, battle: Battle, unit: str, answer: Answer) -> Preview:
        ship, load = battle.carrier(unit), answer["load"]
        strength = _strength(battle, ship, answer.get(HELPERS, ()))
        return (
            Fact("Load", f"{blox(battle.profile(load).mass)}, of {strength} at most", RULE),
            *load_facts(battle, ship, lambda trial: _winch(trial, load, ship)),
        )

    def _load(self, battle: Battle, unit: str, load: str) -> Option | Refusal:
        ship, mass, label = battle.carrier(unit), battle.profile(load).mass, battle.label(load)
        if battle.things[load].design:
            hitched = battle.bonds(load, TOWING) or battle.bonds(load, TOWED)
            if hitched or speed_of(battle, load) or battle.things[load].aloft:
                return Refusal(RULE, f"{label} must be standing still on the ground, unhitched.")
            if refusal := too_big(battle, load, ship):
                return refusal

        def fault(helpers: Sequence[str]) -> Refusal | None:
            if mass <= (strength := _strength(battle, ship, helpers)):
                return None
            return Refusal(RULE, f"{label} weighs {blox(mass)}, and they lift {strength}.")

        willing = self._willing(battle, unit, load) if fault(()) else []
        teams = accumulate(willing, lambda team, each: (*team, each), initial=tuple[str, ...]())
        if (enough := next((it for it in teams if not fault(it)), None)) is None:
            return fault(willing) or Option(load, label)
        items = tuple([Item(each, battle.label(each)) for each in willing])
        crew = Crew(
            HELPERS, "Helpers", RULE, items, len(enough), len(items), fault=fault, default=enough
        )
        return Option(load, label, (crew,) if items else (), blox(mass))

    def _willing(self, battle: Battle, unit: str, load: str) -> list[str]:
        """The strongest first."""
        hands = [
            it for it in battle.near(load, TOUCH) if battle.handy(it) and not battle.carrier(it)
        ]
        willing = [it for it in hands if may_help(battle, unit, it, self)]
        willing += [
            ship
            for ship in battle.things
            if ship != load and is_dropship(battle, ship) and _is_idle(battle, ship)
            if (driver := driver_of(battle, ship)) and may_help(battle, unit, driver, self)
            if _reaches(battle, ship, load)
        ]
        return sorted(willing, key=lambda each: -_lifts(battle, each))


def _winch(battle: Battle, load: str, ship: str) -> Steps:
    let_go(battle, load)
    battle.unmark(load, COASTING)
    return embark(battle, load, ship)


class Cranes(Trait):
    name = "dropship-cranes"
    rule = RULE
    universal = True
    theme = DROPSHIP
    orders = (Hoist(),)
