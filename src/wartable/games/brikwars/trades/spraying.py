"""What a SprayCan makes and welds (§ 7.2.8)."""

from functools import partial

from wartable.engine import Answer, Choice, Cue, Fact, Option, Preview, Refusal, Steps
from wartable.engine.names import counted
from wartable.games.brikwars.field.spots import spot_within
from wartable.games.brikwars.orders import Offer, Order
from wartable.games.brikwars.physics.falling import Settle
from wartable.games.brikwars.physics.sliding import SLACK, fits
from wartable.games.brikwars.pieces import RADIUS, TOUCH
from wartable.games.brikwars.rating import rating
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.trades import brix, errands
from wartable.games.brikwars.trades.repairs import TOOLS
from wartable.games.brikwars.troop_types import TroopType
from wartable.tabletop import Point, ahead, gap, within

RULE = "brikwars.specialty.technikal"
SPRAYCAN = "spraycan"

_SIZES = {"2x4": (4, 2), "2x2": (2, 2), "1x4": (4, 1), "1x2": (2, 1)}


def cans(line: TroopType) -> tuple[str, ...]:
    """Its Tools are its SprayCan, unless they might be a Mechanik's."""
    return (SPRAYCAN,) if "mechanikal-ability" in line.traits else (SPRAYCAN, TOOLS)


def canless(battle: Battle, unit: str) -> Refusal | None:
    profile = battle.profile(unit)
    equipped = profile.line and profile.having(*cans(profile.line))
    return None if equipped else Refusal(RULE, "It has no SprayCan.")


class Spray(Order):
    name = "make-blok"
    label = "Make a Blok"
    rule = RULE
    takes = "its turn"
    hint = "Anyone can then carry it off and pile it."
    rank = 47

    def offer(self, battle: Battle, unit: str) -> Offer:
        if refusal := canless(battle, unit):
            return refusal
        if battle.carrier(unit):
            return Refusal(RULE, "It must get out first.")
        maker = battle.units[unit]

        def fault(at: Point) -> Refusal | None:
            if not within(gap(at, RADIUS, maker.at, RADIUS), TOUCH):
                return Refusal(RULE, "That is beyond arm's reach.")
            if not fits(battle, "", at, maker.z, RADIUS):
                return Refusal(RULE, "There is no room for it there.")
            return None

        turns = range(0, 360, 30)
        likely = tuple([ahead(maker.at, maker.facing + it, 2 * RADIUS + SLACK) for it in turns])
        reach = TOUCH + RADIUS
        at = spot_within(
            battle, unit, reach, "at", "Place", RULE, fault, radius=RADIUS, likely=likely
        )
        sizes = tuple([Option(key, brix.name_for(*dots)) for key, dots in _SIZES.items()])
        size = Choice("size", "Size", RULE, sizes, sizes[0].value)
        return (at, size) if at else Refusal(RULE, "There is no room for a Blok beside it.")

    def carry_out(self, battle: Battle, unit: str, answer: Answer) -> Steps:
        blok = brix.loose_blok(tuple(answer["at"]), battle.units[unit].z, *_SIZES[answer["size"]])
        name = battle.add(blok)
        text = f"{battle.label(unit)} shakes the can and sprays a {blok.name}."
        battle.log(RULE, text, battle.roller(unit), cue=Cue("pulse", name, text="Pssht!"))
        return (Settle(name),)

    def preview(self, battle: Battle, unit: str, answer: Answer) -> Preview:
        length, width = _SIZES[answer["size"]]
        return (Fact("Makes", f"{length} by {width} dots, one Brik high", RULE),)


class Weld(Order):
    name = "weld"
    label = "Weld a pile"
    rule = brix.RULE
    takes = "its turn"
    rank = 47

    def offer(self, battle: Battle, unit: str) -> Offer:
        loose = [name for name in brix.piled(battle) if not brix.is_welded(battle, name)]
        near = [name for name in brix.piled(battle) if battle.touching(unit, name)]
        near = [name for name in near if not brix.pile_of(battle, name).isdisjoint(loose)]
        unfold = partial(self._pile, battle, unit)
        return errands.job_at_hand(battle, unit, "pile", self.rule, near or loose, unfold)

    def carry_out(self, battle: Battle, unit: str, answer: Answer) -> Steps:
        pile = answer["pile"]
        text = f"{battle.label(unit)} welds {self._outcome(battle, pile)}."
        battle.log(self.rule, text, battle.roller(unit), cue=Cue("pulse", pile, text="Pssht!"))
        for name in sorted(brix.pile_of(battle, pile)):
            brix.weld(battle, name)
        return ()

    def preview(self, battle: Battle, unit: str, answer: Answer) -> Preview:
        return (Fact("Welds", self._outcome(battle, answer["pile"]), self.rule),)

    def _pile(self, battle: Battle, unit: str, pile: str) -> Option | Refusal:
        return canless(battle, unit) or Option(pile, battle.label(pile))

    def _outcome(self, battle: Battle, pile: str) -> str:
        armor = rating(battle.rules.specialty.piled_brix.welded)
        return f"{counted(len(brix.pile_of(battle, pile)), 'Brik', 'Brix')}, for AV {armor}"
