"""Transforming (§ RV.5).

A shape is an item with a `number`, and the present one is `held`. A Limb or a propulsion system
that some shapes do without has the change `unused`, with a bit set for each of those.
"""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from wartable.engine import Answer, Cue, Fact, Option, Preview, Refusal, Steps
from wartable.games.brikwars.armory import Gear, component
from wartable.games.brikwars.belongings import item_of
from wartable.games.brikwars.driving.speed import has_moved
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.orders import Offer, pick
from wartable.games.brikwars.pieces import Item, Mark, without
from wartable.games.brikwars.profiles import gear_of
from wartable.games.brikwars.robots.controls import change_gear, out_of_place, performance, using
from wartable.games.brikwars.robots.limbs import Folded, dangles, figure
from wartable.games.brikwars.robots.operating import LimbOrder, inches_left, spend
from wartable.games.brikwars.robots.propulsion import in_use, systems
from wartable.games.brikwars.robots.torso import THEME
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.tables import Rules
from wartable.games.brikwars.wording import inches
from wartable.tabletop import within

RULE = "brikwars.robot.transform"
SHAPE = "shape"
MOST_SHAPES = 8


def in_shape(gear: Sequence[Item], shape: Item) -> tuple[Item, ...]:
    """It goes on with the propulsion that it is using, if this shape has that."""
    bit, changed = 1 << figure(shape, "number") % MOST_SHAPES, []
    for item in gear:
        marks = without(item.marks, Folded.name)
        marks += (Mark(Folded.name),) if figure(item, "unused") & bit else ()
        held = item.id == shape.id if item.kind == SHAPE else item.held
        changed.append(replace(item, marks=marks, held=held))
    usable = [item for item in systems(changed) if not dangles(changed, item)]
    return using(changed, in_use(usable) or next(iter(usable), None))


class Transform(LimbOrder):
    name = "transform"
    label = "Transform"
    rule = RULE
    takes = "inches"
    rank = 15

    def offer_for(self, battle: Battle, unit: str, machine: str) -> Offer:
        gear, cost = battle.things[machine].gear, battle.rules.robot.transform
        shapes = [item for item in gear if item.kind == SHAPE and not item.held]
        if not shapes:
            return None
        if has_moved(battle, machine) and not within(cost, inches_left(battle, machine)):
            return Refusal(RULE, f"That costs {inches(cost)} of Move, which it does not have.")
        faults = [out_of_place(battle, machine, in_use(in_shape(gear, it))) for it in shapes]
        options = [
            Option(shape.id, gear_of(battle.rules, shape).name)
            for shape, fault in zip(shapes, faults, strict=True)
            if not fault
        ]
        return pick("shape", "Shape", RULE, options) or faults[0]

    def carry_out_for(self, battle: Battle, unit: str, machine: str, answer: Answer) -> Steps:
        shape, cost = item_of(battle, machine, answer["shape"]), battle.rules.robot.transform
        assert shape
        change_gear(battle, machine, in_shape(battle.things[machine].gear, shape))
        spend(battle, machine, cost)
        name = gear_of(battle.rules, shape).name
        text = f"{battle.label(machine)} whirs, clanks and is now a {name}, for {inches(cost)}."
        battle.log(RULE, text, battle.roller(unit), cue=Cue("pulse", machine, text=f"{name}!"))
        return ()

    def preview_for(self, battle: Battle, unit: str, machine: str, answer: Answer) -> Preview:
        shape = item_of(battle, machine, answer["shape"])
        assert shape
        gear = in_shape(battle.things[machine].gear, shape)
        cost = Fact("Move", inches(battle.rules.robot.transform), RULE)
        return (cost, *performance(battle, machine, gear, RULE))


class Transforming(Trait):
    name = "transforming"
    rule = RULE
    universal = True
    theme = THEME
    orders = (Transform(),)

    def components(self, rules: Rules) -> Iterator[Gear]:
        yield component(SHAPE, "Shape", SHAPE, RULE)
