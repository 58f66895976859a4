"""Containers (`brikwars.equipment.container`).

A closed one bears the Mark `closed`. Its `amount` is the MP of the contents, which anyone can see
being lugged about, and its `turns` is the team that knows what they are.
"""

from collections.abc import Sequence

from msgspec.structs import replace

from wartable.engine import Answer, Option, Steps, Subset
from wartable.engine import Item as Packable
from wartable.engine.names import series
from wartable.games.brikwars.belongings import change_item, give, item_of, take
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.orders import Offer, Order, pick
from wartable.games.brikwars.pieces import Item, Mark, mark_of, without
from wartable.games.brikwars.profiles import Profile, gear_of
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.tables import Rules

RULE = "brikwars.equipment.container"
CONTAINER = "container"


def packed(rules: Rules, container: Item, contents: Sequence[Item], team: int) -> Item:
    """Closed, even if it is empty, since that would be a secret too."""
    # Always a float: a record writes 0 and 0.0 differently, which would tell an empty one.
    weight = float(sum(gear_of(rules, each).mp for each in contents))
    mark = Mark(Closed.name, amount=weight, turns=team)
    stowed = tuple([replace(each, held=False) for each in contents])
    return replace(container, contents=stowed, marks=(*container.marks, mark))


def hide_contents(battle: Battle, team: int | None) -> None:
    """Make a copy of a battle what a team knows of it. None is a spectator."""
    for name, unit in battle.units.items():
        if any(item.contents for item in unit.gear) and not _shown(battle, team, name):
            battle.change(name, gear=tuple([_known(item, team) for item in unit.gear]))
    for name, thing in battle.things.items():
        if thing.item and thing.item.contents and not _shown(battle, team, name):
            battle.change(name, item=_known(thing.item, team))


def _shown(battle: Battle, team: int | None, piece: str) -> bool:
    traits = battle.traits[Trait.sees_into]
    return team is not None and any(trait.sees_into(battle, team, piece) for trait in traits)


def _known(item: Item, team: int | None) -> Item:
    mark = mark_of(item, Closed.name) if item.contents else None
    return replace(item, contents=()) if mark and mark.turns != team else item


class Open(Order):
    name = "open"
    label = "Open a Container"
    rule = RULE
    takes = "an inch"

    def offer(self, battle: Battle, unit: str) -> Offer:
        options = [Option(item.id, _label(battle, item)) for item in _boxes(battle, unit, True)]
        return pick("item", "Container", RULE, options)

    def carry_out(self, battle: Battle, unit: str, answer: Answer) -> Steps:
        box = item_of(battle, unit, answer["item"])
        assert box
        change_item(battle, unit, box.id, contents=(), marks=without(box.marks, Closed.name))
        for item in box.contents:
            give(battle, unit, replace(item, id=item.id or battle.next_number()), held=False)
        text = f"{battle.label(unit)} opens a Container and finds {_listed(battle, box)}."
        battle.log(RULE, text, battle.units[unit].seat, reveal=True)
        return ()


class Pack(Order):
    name = "pack"
    label = "Pack a Container"
    rule = RULE
    takes = "an inch"

    def offer(self, battle: Battle, unit: str) -> Offer:
        items = tuple(
            [
                Packable(item.id, gear.name)
                for item, gear in battle.profile(unit).items
                if gear.key != CONTAINER and not gear.personal and not item.marks
            ]
        )
        if not items or not _boxes(battle, unit, False):
            return None
        return (Subset("items", "Pack", RULE, items, 1, len(items)),)

    def carry_out(self, battle: Battle, unit: str, answer: Answer) -> Steps:
        contents = [item for each in answer["items"] if (item := take(battle, unit, each))]
        seat = battle.units[unit].seat
        box = packed(battle.rules, _boxes(battle, unit, False)[0], contents, battle.team(seat))
        change_item(battle, unit, box.id, contents=box.contents, marks=box.marks)
        battle.log(RULE, f"{battle.label(unit)} packs {_listed(battle, box)} away.", seat)
        return ()


class Container(Trait):
    name = CONTAINER
    rule = RULE
    gear = (CONTAINER,)
    orders = (Open(), Pack())


class Closed(Trait):
    name = "closed"
    rule = RULE

    def caption(self, battle: Battle, mark: Mark) -> str:
        return "Closed"

    def adjust(self, profile: Profile) -> None:
        marks = [mark_of(item, self.name) for item, _ in profile.items]
        profile.move_penalty += sum([mark.amount for mark in marks if mark])


def _boxes(battle: Battle, unit: str, closed: bool) -> list[Item]:
    boxes = battle.profile(unit).having(CONTAINER)
    return [item for item, _ in boxes if bool(mark_of(item, Closed.name)) == closed]


def _label(battle: Battle, box: Item) -> str:
    return f"Container with {_listed(battle, box)}" if box.contents else "Container"


def _listed(battle: Battle, box: Item) -> str:
    return series(gear_of(battle.rules, each).name for each in box.contents) or "nothing"
