"""A phantom unit (§ SP.2.10)."""

import math
from collections.abc import Iterator

from msgspec.structs import replace

from wartable.engine import Answer, Cue, Effect, Fact, Option, Preview, Refusal, Steps
from wartable.games.brikwars.combat.casualties import Worsen
from wartable.games.brikwars.field.spots import Fault
from wartable.games.brikwars.hiding.figments import Figment, conjure
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.marvels.belief import Doubt, fooling
from wartable.games.brikwars.marvels.conjurings import (
    DISBELIEVE,
    ILLUSION,
    THEME,
    Bound,
    anchor_of,
    believes,
    is_within,
    knows_of,
)
from wartable.games.brikwars.marvels.vanishing import Vanish
from wartable.games.brikwars.orders import Offer, Order, give_up_attack, pick
from wartable.games.brikwars.physics.sliding import room_near
from wartable.games.brikwars.pieces import TOUCH, Mark, Piece, Unit, mark_of, without
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Wound
from wartable.games.brikwars.unseen import FIGMENT, PHANTOM
from wartable.games.brikwars.wording import percent
from wartable.tabletop import Point, within


def raise_phantom(battle: Battle, like: str, maker: str, anchor: str) -> None:
    patch = battle.things[anchor]
    name = conjure(battle, like, patch.at, patch.z, maker)
    image = mark_of(battle.units[name], FIGMENT)
    assert image
    battle.unmark(name, FIGMENT)
    battle.mark(name, Mark(PHANTOM, amount=image.amount))
    battle.mark(name, Mark(Bound.name, anchor))
    battle.change(name, at=room_near(battle, name, patch.at, patch.z))


def victims(battle: Battle, phantom: str) -> list[str]:
    """The believers in its Area that it sees, within reach of the weapons that it seems to have."""
    anchor = anchor_of(battle, phantom)
    reach = max([TOUCH, *[gear.range for _, gear in battle.profile(phantom).held if gear.use]])
    return [
        unit
        for unit in (battle.near(phantom, reach) if anchor else ())
        if battle.conscious(unit) and believes(battle, unit, anchor)
        if is_within(battle, unit, anchor) and battle.in_sight(phantom, unit)
    ]


class Haunt(Order):
    name = "haunt"
    label = "Attack a believer"
    rule = DISBELIEVE
    takes = "its attack"
    on_a_piece = True
    hint = "A contest of Skill with its maker. The loser is Stunned."
    rank = 20

    def offer(self, battle: Battle, unit: str) -> Offer:
        if battle.activation(unit).attacks:
            return Refusal(DISBELIEVE, "A phantom attacks once a turn.")
        options = [Option(it, battle.label(it)) for it in victims(battle, unit)]
        nobody = Refusal(ILLUSION, "No believer in its Area is within its reach.")
        return pick("target", "Target", DISBELIEVE, options) or nobody

    def carry_out(self, battle: Battle, unit: str, answer: Answer) -> Steps:
        give_up_attack(battle, unit)
        battle.change(unit, facing=battle.bearing(unit, answer["target"]))
        return (_Haunting(unit, answer["target"]),)

    def preview(self, battle: Battle, unit: str, answer: Answer) -> Preview:
        stuns = min(1, fooling(battle, answer["target"], anchor_of(battle, unit)))
        return (
            Fact("Stun", percent(stuns), DISBELIEVE, stuns),
            Fact("Otherwise", "it disbelieves, and its player is told", DISBELIEVE),
        )


class _Haunting(Effect[Battle], frozen=True):
    phantom: str
    target: str

    def apply(self, battle: Battle) -> Steps:
        phantom, target = self.phantom, self.target
        if not (anchor := anchor_of(battle, phantom)) or target not in battle.units:
            return ()
        text = f"{battle.label(phantom)} attacks {battle.label(target)}."
        cue = Cue("shot", target, phantom, "blow" if battle.touching(phantom, target) else "shot")
        battle.log("brikwars.attack.sequence", text, battle.roller(phantom), cue=cue)
        return (Doubt(target, anchor, fooled=(Worsen(target),)),)


class Phantom(Figment):
    """Its mark's `amount` is what it seems to cost. It is hurt as the real thing would be."""

    name = PHANTOM
    rule = ILLUSION
    orders = (Haunt(),)

    def caption(self, battle: Battle, mark: Mark) -> str:
        return "Only an illusion"

    def seems(self, battle: Battle, piece: str, it: Piece, seat: int | None) -> Piece:
        mark = mark_of(it, self.name)
        if not mark or not isinstance(it, Unit) or knows_of(battle, it, seat):
            return it
        return replace(
            it, marks=without(without(it.marks, self.name), Bound.name), cp=int(mark.amount)
        )

    def forbids_order(self, battle: Battle, unit: str, order: Order) -> Refusal | None:
        return None if order.name == Haunt.name else super().forbids_order(battle, unit, order)

    def overcome(self, battle: Battle, wound: Wound, usual: Steps) -> Steps:
        return usual

    def confines(self, battle: Battle, unit: str) -> Fault | None:
        if not (anchor := anchor_of(battle, unit)):
            return None
        patch = battle.things[anchor]

        def fault(to: Point) -> Refusal | None:
            inside = within(math.dist(to, patch.at), patch.radius)
            return None if inside else Refusal(ILLUSION, "An illusion cannot leave its Area.")

        return fault

    def moved(self, battle: Battle, piece: str) -> Steps:
        anchor = anchor_of(battle, piece)
        return (Vanish(piece, ILLUSION),) if anchor and not is_within(battle, piece, anchor) else ()


class Bodiless(Trait):
    """A phantom is in the way only of those who believe in it, and never of a machine."""

    name = "sp-bodiless"
    rule = ILLUSION
    universal = True
    theme = THEME

    def passes_through(self, battle: Battle, mover: str) -> Iterator[str]:
        anchors = ((name, anchor_of(battle, name)) for name in battle.units)
        return (name for name, anchor in anchors if anchor and not believes(battle, mover, anchor))


class Forsaken(Trait):
    """Phantoms alone do not keep an army in the battle."""

    name = "sp-forsaken"
    rule = ILLUSION
    universal = True
    theme = THEME

    def between_actions(self, battle: Battle) -> Steps:
        return list(self._last_of_their_armies(battle))

    def _last_of_their_armies(self, battle: Battle) -> Iterator[Vanish]:
        real = {it.army for it in battle.units.values() if not mark_of(it, PHANTOM)}
        for name, unit in battle.units.items():
            if unit.army not in real and unit.army not in battle.lurking:
                yield Vanish(name, ILLUSION)
