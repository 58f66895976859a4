"""Taking hold of something with the Farce, to float it or to throw it (§ 9.5.1).

An answer names a `thing`. If that is a unit, its `part` is an item in its hands, or 0 for itself.
"""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from wartable.engine import Answer, Fact, Menu, Option, Refusal, Step, Steps
from wartable.games.brikwars.belongings import item_of
from wartable.games.brikwars.civilizations.kirsiti.code import scruple
from wartable.games.brikwars.civilizations.kirsiti.strain import RULE, can_bear, d6s, strain
from wartable.games.brikwars.combat.aggression import note_aggression, side_of
from wartable.games.brikwars.melee.arms import loose_in_hand
from wartable.games.brikwars.melee.contests import Remark, grappling
from wartable.games.brikwars.melee.grips import is_willing
from wartable.games.brikwars.orders import Offer
from wartable.games.brikwars.physics.loads import bearers
from wartable.games.brikwars.physics.shoving import is_loose
from wartable.games.brikwars.physics.strength import blox
from wartable.games.brikwars.pieces import Item
from wartable.games.brikwars.profiles import gear_of
from wartable.games.brikwars.rating import Rating
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.wording import percent


class Prize(NamedTuple):
    """A piece, or the `held` item of that unit."""

    piece: str
    held: int = 0

    def item(self, battle: Battle) -> Item | None:
        """None for a unit or a load."""
        if self.held:
            return item_of(battle, self.piece, self.held)
        thing = battle.things.get(self.piece)
        return thing.item if thing and not battle.profile(self.piece).mass else None

    def mass(self, battle: Battle) -> int:
        return 0 if self.held else battle.profile(self.piece).mass

    def drag(self, battle: Battle) -> int:
        """An item's Move Penalty."""
        item = self.item(battle)
        return int(gear_of(battle.rules, item).mp) if item else 0

    def penalty(self, battle: Battle) -> Rating:
        if mass := self.mass(battle):
            return d6s(mass)
        return Rating((), battle.rules.civ_kirsiti.telekinesis.weightless + self.drag(battle))

    def label(self, battle: Battle) -> str:
        name, item = battle.label(self.piece), self.item(battle)
        return f"{name}'s {gear_of(battle.rules, item).name}" if item and self.held else name

    def is_there(self, battle: Battle) -> bool:
        return battle.has(self.piece) and not (self.held and self.item(battle) is None)


Use = Callable[[Prize], Offer]
"""The further parameters of what is to be done with it."""


def prize_in(answer: Answer) -> Prize:
    return Prize(answer["thing"], answer.get("part", 0))


def prizes(battle: Battle, unit: str, use: Use) -> Offer:
    """Enemies come first, then objects and then friends."""
    near = battle.near(unit, battle.rules.civ_kirsiti.telekinesis.range)
    near = [it for it in near if is_loose(battle, it) and not battle.profile(it).machine]
    near = [it for it in near if not battle.carrier(it) and it != battle.carrier(unit)]
    ranks = {None: 1, side_of(battle, unit): 2}
    near.sort(key=lambda it: (ranks.get(side_of(battle, it), 0), battle.gap(unit, it)))
    menu = Menu("thing", "What", RULE, values=near, unfold=partial(_thing, battle, unit, use, near))
    if not near or menu.is_open():
        return (menu,) if near else None
    refusal = menu.option(near[0])
    return refusal if isinstance(refusal, Refusal) else None


def _thing(
    battle: Battle, unit: str, use: Use, near: list[str], piece: str
) -> Option | Refusal | None:
    if piece not in near:
        return None
    label = battle.label(piece)
    if not battle.in_sight(unit, piece):
        return Refusal(RULE, f"{label} is out of sight.")
    if piece not in battle.units:
        return _option(battle, unit, use, Prize(piece), Option(piece, label))
    if side_of(battle, piece) != side_of(battle, unit) and (no := scruple(battle, unit, piece)):
        return no
    parts = {it.value: it for it in (*loose_in_hand(battle, piece)[::-1], Option(0, "All of it"))}

    def part(number: int) -> Option | Refusal | None:
        known = parts.get(number)
        return known and _option(battle, unit, use, Prize(piece, number), known)

    menu = Menu("part", "Which part", RULE, values=tuple(parts), unfold=part)
    return Option(piece, label, (menu,)) if menu.is_open() else part(0)


def _option(
    battle: Battle, unit: str, use: Use, prize: Prize, option: Option
) -> Option | Refusal | None:
    mass, most = prize.mass(battle), battle.rules.civ_kirsiti.telekinesis.most
    if mass > most:
        return Refusal(RULE, f"That weighs {blox(mass)}, and the Farce lifts {blox(most)}.")
    if not prize.held and (carrying := bearers(battle, prize.piece)):
        return Refusal(RULE, f"{battle.label(carrying[0])} is carrying that.")
    penalty, skill = prize.penalty(battle), battle.profile(unit).skill
    if not can_bear(skill, penalty):
        return Refusal(RULE, f"That takes {penalty} of its Skill, and it has {skill} left.")
    offer = use(prize)
    if offer is None or isinstance(offer, Refusal):
        return offer
    return replace(option, params=offer, hint=f"Skill less {penalty}")


def _resists(battle: Battle, unit: str, prize: Prize) -> bool:
    return prize.piece in battle.units and not is_willing(battle, unit, prize.piece)


def seize(battle: Battle, unit: str, prize: Prize, then: Step) -> Steps:
    """A struggle is rolled before the penalty, which is paid whoever wins."""
    steps: Steps = (then,)
    if _resists(battle, unit, prize):
        note_aggression(battle, side_of(battle, unit), prize.piece)
        firm = (Remark(RULE, f"{battle.label(prize.piece)} holds firm."),)
        steps = (replace(grappling(battle, unit, prize.piece), won=steps, lost=firm, tied=firm),)
    penalty = prize.penalty(battle)
    text = f"{battle.label(unit)} reaches out to {prize.label(battle)}, for {penalty} of its Skill."
    battle.log(RULE, text, battle.roller(unit))
    strain(battle, unit, penalty)
    return steps


def seizing_facts(battle: Battle, unit: str, prize: Prize) -> Iterator[Fact]:
    if _resists(battle, unit, prize):
        won = grappling(battle, unit, prize.piece).chances(battle)[0]
        yield Fact("Takes hold", f"{percent(won)}, as for a grab", RULE, won)
    after = battle.copy()
    strain(after, unit, prize.penalty(battle))
    text = f"{after.profile(unit).skill} until its next turn, for dodges too"
    yield Fact("Its Skill", text, RULE, warning=True)
