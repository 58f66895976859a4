"""The draft (§ 1.3): all that the players brought goes into one pile, and they pick in turn.

The topic `draft` has these actions:

- `minifig`: take a bare Trooper;
- `item`: take the `item` of this id from the pile, for one's `unit`;
- `pass`.

The pile's gear lies in the middle of the table. Its minifigs, and each army's TekLevel, are Notes.
"""

from collections import Counter

from msgspec.structs import replace

from wartable.engine import (
    Action,
    Answer,
    Ask,
    Choice,
    Decision,
    Effect,
    Fact,
    Option,
    Preview,
    Steps,
)
from wartable.engine.names import counted
from wartable.games.brikwars.army import wares
from wartable.games.brikwars.army.descriptions import described
from wartable.games.brikwars.army.enlisting import enlist, has_room, issue, reform, takers_of
from wartable.games.brikwars.army.lodging import army_teklevel, hardware, on_foot, turn_out
from wartable.games.brikwars.army.outfit import bare_price, outfit_of, starter
from wartable.games.brikwars.army.zones import middle
from wartable.games.brikwars.belongings import lay
from wartable.games.brikwars.civilizations.way import denied
from wartable.games.brikwars.crew.aboard import embark, free_places
from wartable.games.brikwars.pieces import Item, Note, Unit
from wartable.games.brikwars.profiles import gear_of
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.troop_types import TROOPER, is_human, line_of, troop_type
from wartable.tabletop import ahead

RULE = "brikwars.setup.draft"

_MINIFIGS, _TEKLEVEL, _PILED = "draft-minifigs", "draft-teklevel", "draft-item"
_ANIMAL, _BEGUN = "draft-animal", "draft-begun"
_CALLINGS = ("mechanik", "medik")
"""The types that a minifig becomes when it is given their equipment."""
_GOLDEN_ANGLE = 137.5
_PASS = Action("pass", "Pass", RULE, hint="The draft ends when everyone passes in a row.")


def heap_up(battle: Battle) -> None:
    """Take the armies apart. Gear that is alike lies together.

    Machines stay with their buyers, as do troops that no pick could make.
    """
    armies = [battle.led_by(seat) for seat in range(len(battle.names))]
    battle.note(_MINIFIGS, "", amount=sum(map(len, armies)))
    heaps: dict[Item, int] = {}
    for seat, army in enumerate(armies):
        battle.note(_TEKLEVEL, str(seat), amount=army_teklevel(battle, seat))
        pooled = {name: unit for name in army if _is_pooled(battle, unit := battle.units[name])}
        for name in pooled:
            turn_out(battle, name)
        for name, unit in pooled.items():
            battle.remove(name)
            if not is_human(battle.rules, unit):
                battle.note(_ANIMAL, "", unit.type)
        for item in (item for unit in pooled.values() for item in unit.gear):
            for each in (replace(item, contents=(), marks=()), *item.contents):
                if each.kind not in ("no-helmet", "helmet"):
                    heap = heaps.setdefault(_kind_of(each), len(heaps))
                    at = ahead(middle(battle.table), heap * _GOLDEN_ANGLE, 0.9 * heap**0.5)
                    piled = replace(each, id=each.id or battle.next_number())
                    battle.note(_PILED, "", lay(battle, piled, at))


def _is_pooled(battle: Battle, unit: Unit) -> bool:
    line = line_of(battle.rules, unit)
    animal = line.nature == "animal" and line.ratio.generic
    return not unit.training and (animal or unit.type in (TROOPER, *_CALLINGS))


def next_pick(battle: Battle) -> Steps:
    """None once the draft is over. `battle.passed` holds those who passed since the last pick."""
    if not battle.noted(_MINIFIGS, ""):
        return ()
    drafting = [seat for seat in battle.order if seat not in battle.conceded]
    if set(drafting) <= set(battle.passed):
        return (_Finish(),)
    latest = battle.order.index(battle.mover) + 1 if battle.noted(_BEGUN, "") else 0
    if not latest:
        battle.note(_BEGUN, "")
    in_turn = battle.order[latest:] + battle.order[:latest]
    battle.mover = next(seat for seat in in_turn if seat in drafting)
    return (Pick(battle.mover),)


class Pick(Ask[Battle], frozen=True):
    """A player's first pick is a minifig, so that nobody is left without an army."""

    seat: int

    def question(self, battle: Battle) -> Decision | None:
        if self.seat in battle.conceded:
            return None
        left, army, actions = _minifigs_left(battle), battle.led_by(self.seat), []
        if left and has_room(battle, self.seat):
            actions.append(Action("minifig", f"Take a minifig ({left} left)", RULE))
        if army and (herd := _animals(battle)) and has_room(battle, self.seat):
            kinds = (Choice("type", "Animal", RULE, herd),)
            actions.append(Action("animal", "Take an animal", RULE, kinds))
        if options := tuple(filter(None, self._items(battle, army))):
            actions.append(
                Action("item", "Take gear", RULE, (Choice("item", "Gear", RULE, options),))
            )
        actions += [_PASS] if army or not actions else []
        return Decision(self.seat, "draft", "Pick one thing from the pile.", RULE, tuple(actions))

    def answered(self, battle: Battle, answer: Answer) -> Steps:
        who = battle.names[self.seat]
        if answer["action"] == "pass":
            battle.passed += (self.seat,)
            battle.log(RULE, f"{who}: pass.", self.seat)
            return ()
        battle.passed = ()
        if answer["action"] == "minifig":
            tl = self._teklevel(battle)
            name = enlist(battle, self.seat, "", tl, bare_price(battle.rules, tl), ())
            battle.log(RULE, f"{who}: a minifig, {battle.label(name)}.", self.seat)
            reform(battle, final=False)
            return ()
        if answer["action"] == "animal":
            line, notes = troop_type(battle.rules, answer["type"]), list(battle.notes)
            notes.remove(Note(_ANIMAL, "", line.key))
            battle.notes = tuple(notes)
            name = enlist(battle, self.seat, "", self._teklevel(battle), line.cp, (), line.key)
            battle.log(RULE, f"{who}: an animal, {battle.label(name)}.", self.seat)
            reform(battle, final=False)
            return ()
        item, unit = _pile(battle)[answer["item"]], answer["unit"]
        gear = gear_of(battle.rules, item)
        issue(battle, unit, item, gear.cp // wares.pack_of(gear))
        _retrain(battle, unit, item.kind)
        battle.log(RULE, f"{who}: {gear.name}, for {battle.label(unit)}.", self.seat)
        return battle.remove(answer["item"])

    def preview(self, battle: Battle, seat: int, answer: Answer) -> Preview:
        if answer["action"] != "item":
            return ()
        gear = gear_of(battle.rules, _pile(battle)[answer["item"]])
        return (Fact(gear.name, described(gear).blurb, gear.rule),)

    def _teklevel(self, battle: Battle) -> int:
        return int(battle.noted(_TEKLEVEL, str(self.seat))[0].amount)

    def _items(self, battle: Battle, army: list[str]) -> list[Option | None]:
        """The topmost of each heap."""
        pile, tl = _pile(battle), self._teklevel(battle)
        sizes, barred = Counter(map(_kind_of, pile.values())), denied(battle, self.seat)
        options: list[Option | None] = []
        for kind, thing in {_kind_of(item): thing for thing, item in pile.items()}.items():
            gear = gear_of(battle.rules, kind)
            takers = takers_of(battle, army, kind.kind)
            sold = gear.key not in barred and not wares.unsold(battle.rules, tl, gear)
            if takers.options and sold:
                options.append(Option(thing, f"{gear.name} ({sizes[kind]} left)", (takers,)))
        return options


class _Finish(Effect[Battle], frozen=True):
    def apply(self, battle: Battle) -> Steps:
        pile = _pile(battle)
        left = f"{counted(_minifigs_left(battle), 'minifig')} and {counted(len(pile), 'item')}"
        battle.log(RULE, f"Everyone has passed. Back in the box go {left}.")
        for thing in pile:
            battle.remove(thing)
        battle.notes, battle.passed = (), ()
        _find_drivers(battle)
        reform(battle, final=True)
        return ()


def _retrain(battle: Battle, name: str, kind: str) -> None:
    rules, unit = battle.rules, battle.units[name]
    for line in (troop_type(rules, key) for key in _CALLINGS):
        kit = outfit_of(rules, unit.tl, starter(rules, unit.tl, line)).gear
        if unit.type == TROOPER and not unit.training and any(it.kind == kind for it in kit):
            cp = unit.cp - bare_price(rules, unit.tl) + line.cp
            battle.change(name, type=line.key, name=f"{name} {line.name}", cp=cp)
            return


def _animals(battle: Battle) -> tuple[Option, ...]:
    herd = Counter([troop_type(battle.rules, note.other) for note in battle.noted(_ANIMAL, "")])
    return tuple([Option(line.key, f"{line.name} ({left} left)") for line, left in herd.items()])


def _find_drivers(battle: Battle) -> None:
    """The latest picks take the controls. Their player may change that when deploying."""
    for seat in battle.order:
        for name in hardware(battle, seat):
            walkers = on_foot(battle, seat)
            if battle.things[name].design and walkers and free_places(battle, name):
                embark(battle, walkers[-1], name)


def _pile(battle: Battle) -> dict[str, Item]:
    things = ((note.other, battle.things.get(note.other)) for note in battle.noted(_PILED, ""))
    return {name: thing.item for name, thing in things if thing and thing.item}


def _minifigs_left(battle: Battle) -> int:
    taken = sum(len(battle.led_by(seat)) for seat in range(len(battle.names)))
    return int(battle.noted(_MINIFIGS, "")[0].amount) - taken - len(battle.noted(_ANIMAL, ""))


def _kind_of(item: Item) -> Item:
    return replace(item, id=0, held=False)
