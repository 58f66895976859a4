"""What a pile of wreckage holds, and carting it away (§ 7.2.6)."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from wartable.engine import (
    Answer,
    Choice,
    Effect,
    Fact,
    Option,
    Preview,
    Refusal,
    Roll,
    Rolled,
    Steps,
    Throw,
)
from wartable.engine.names import counted, series
from wartable.games.brikwars.armory import Gear, component
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.kerpow.faults import AT_HAND
from wartable.games.brikwars.kerpow.stumps import name_of
from wartable.games.brikwars.kerpow.wrecks import WRECK
from wartable.games.brikwars.orders import Offer, Order
from wartable.games.brikwars.pieces import Item, Mark, Thing, mark_of
from wartable.games.brikwars.profiles import gear_of
from wartable.games.brikwars.siege import stock
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.tables import Rules
from wartable.games.brikwars.trades import bins, errands
from wartable.games.brikwars.vehicles.parts import CONTROLS, ENGINE, PROPULSION
from wartable.games.brikwars.vehicles.sizes import size_class
from wartable.games.brikwars.wording import inches

RULE = "brikwars.specialty.salvage-result"
TOW = "brikwars.specialty.recovery-tow"

CHASSIS = "salvaged-chassis"
"""A part whose `changes` are the `size` that it builds, whether that is a `boat`, and its `tl`."""
SETS = 2
"""The parts in a full propulsion system (`brikwars.specialty.salvage-missing`)."""
_SIFTED = "sifted"


def piles(battle: Battle) -> list[str]:
    """Those that may still hold something."""
    wrecks = [(n, it) for n, it in battle.things.items() if it.kind == WRECK and it.wreck_of]
    return [name for name, it in wrecks if not mark_of(it, _SIFTED) or parts_in(battle, name)]


def parts_in(battle: Battle, holder: str) -> tuple[Item, ...]:
    """Of a bin, or of a pile that has been sifted."""
    thing, parts_bin = battle.things[holder], bins.bin_of(battle, holder)
    if parts_bin:
        return parts_bin.contents
    return thing.wreck_of.gear if thing.wreck_of and mark_of(thing, _SIFTED) else ()


def chassis_in(battle: Battle, holder: str) -> Item | None:
    thing = battle.things[holder]
    if thing.wreck_of and not mark_of(thing, _SIFTED):
        return _chassis(battle.rules, thing.wreck_of)
    return next((part for part in parts_in(battle, holder) if part.kind == CHASSIS), None)


def leave(battle: Battle, holder: str, parts: tuple[Item, ...]) -> None:
    """A bin or a pile now holds just these."""
    if was := battle.things[holder].wreck_of:
        battle.change(holder, wreck_of=replace(was, gear=parts))
    else:
        bins.stock(battle, holder, parts)


def described(battle: Battle, pile: str) -> str:
    if not mark_of(battle.things[pile], _SIFTED) and not bins.bin_of(battle, pile):
        return "the chassis, and a random half of its components"
    return series([name_of(battle, it) for it in parts_in(battle, pile)]) or "nothing"


def _components(rules: Rules, was: Thing) -> list[Item]:
    """Modifications, Limbs and Brains do not outlast the hull that they were made for."""
    parts = []
    for item in was.gear:
        group = gear_of(rules, item).group
        if group in (ENGINE, CONTROLS, PROPULSION, *stock.GROUPS):
            parts += [replace(item, id=0, held=False, marks=())] * (
                SETS if group == PROPULSION else 1
            )
    return parts


def _chassis(rules: Rules, was: Thing) -> Item:
    design = was.design
    assert design
    kind = "ground" if design.chassis == "robot" else design.chassis
    size = size_class(rules, kind, design.torso.size if design.torso else design.area).size
    boat = int(kind in ("boat", "submarine"))
    return Item(0, CHASSIS, changes=(("size", max(0, size - 1)), ("boat", boat), ("tl", was.tl)))


class Sift(Effect[Battle], frozen=True):
    """Which half of a wreck survived is settled when somebody first looks."""

    pile: str
    seat: int

    def apply(self, battle: Battle) -> Steps:
        pile = battle.things.get(self.pile)
        if pile is None or pile.wreck_of is None or mark_of(pile, _SIFTED):
            return ()
        if len(_components(battle.rules, pile.wreck_of)) > 1:
            return (_Draw(self.pile, self.seat),)
        _settle(battle, self.pile, ())
        return ()


class _Draw(Roll[Battle], frozen=True):
    """Each die picks one of the components that are left, in the order of the machine's gear."""

    pile: str
    seat: int

    def throw(self, battle: Battle) -> Throw:
        was = battle.things[self.pile].wreck_of
        assert was
        count = len(_components(battle.rules, was))
        dice = tuple(range(count, count - count // 2, -1))
        return Throw(self.seat, "what is left in the wreckage", RULE, dice)

    def rolled(self, battle: Battle, faces: Rolled) -> Steps:
        _settle(battle, self.pile, faces)
        return ()


def _settle(battle: Battle, pile: str, faces: Rolled) -> None:
    was = battle.things[pile].wreck_of
    assert was
    left = _components(battle.rules, was)
    leave(battle, pile, (_chassis(battle.rules, was), *[left.pop(face - 1) for face in faces]))
    battle.mark(pile, Mark(_SIFTED))
    battle.log(RULE, f"{battle.label(pile)} turns out to hold: {described(battle, pile)}.")


class Sifted(Trait):
    name = _SIFTED
    rule = RULE

    def components(self, rules: Rules) -> Iterator[Gear]:
        yield component(CHASSIS, "Chassis", CHASSIS, RULE)

    def caption(self, battle: Battle, mark: Mark) -> str:
        return "Picked over"


class LoadBin(Order):
    name = "load-bin"
    label = "Throw wreckage into a bin"
    rule = TOW
    takes = "its turn"
    hint = "A Mechanik can then build from the bin, wherever it is taken."
    rank = 46

    def offer(self, battle: Battle, unit: str) -> Offer:
        unfold = partial(self._pile, battle, unit)
        return errands.job_at_hand(battle, unit, "pile", TOW, piles(battle), unfold)

    def carry_out(self, battle: Battle, unit: str, answer: Answer) -> Steps:
        pile = answer["pile"]
        return Sift(pile, battle.roller(unit)), _Shovel(unit, pile, answer["bin"])

    def preview(self, battle: Battle, unit: str, answer: Answer) -> Preview:
        return (
            Fact("In the pile", described(battle, answer["pile"]), RULE),
            Fact("Room in the bin", counted(_room(battle, answer["bin"]), "part"), TOW),
        )

    def _pile(self, battle: Battle, unit: str, pile: str) -> Option | Refusal:
        near = [name for name in bins.bins_serving(battle, unit, pile) if _room(battle, name)]
        if not near:
            return Refusal(TOW, f"No bin with room in it is within {inches(AT_HAND)} of the pile.")
        options = tuple([Option(name, battle.label(name)) for name in near])
        return Option(pile, battle.label(pile), (Choice("bin", "Into", TOW, options, near[0]),))


def _room(battle: Battle, holder: str) -> int:
    parts_bin = bins.bin_of(battle, holder)
    return bins.room_in(battle.rules, parts_bin) if parts_bin else 0


class _Shovel(Effect[Battle], frozen=True):
    unit: str
    pile: str
    holder: str

    def apply(self, battle: Battle) -> Steps:
        parts, room = parts_in(battle, self.pile), _room(battle, self.holder)
        leave(battle, self.pile, parts[room:])
        leave(battle, self.holder, (*parts_in(battle, self.holder), *parts[:room]))
        text = f"{battle.label(self.unit)} flings {counted(len(parts[:room]), 'part')} into the bin"
        battle.log(TOW, f"{text} of {battle.label(self.holder)}.", battle.roller(self.unit))
        return ()


class Scavenger(Trait):
    name = "scavenger"
    rule = TOW
    universal = True
    theme = bins.GROUP
    orders = (LoadBin(),)
