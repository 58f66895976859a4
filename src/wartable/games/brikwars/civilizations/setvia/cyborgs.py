"""Cyborgs, which a Cybernetik builds from a wreck and a corpse (§ 9.2.2).

After a good roll the topic `cyborg` has the actions `armed`, with a `weapon`, and `bare`.
"""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from wartable.engine import (
    Action,
    Answer,
    Ask,
    Choice,
    Cue,
    Decision,
    Fact,
    Option,
    Preview,
    Refusal,
    Step,
    Steps,
)
from wartable.games.brikwars.army.enlisting import enlist
from wartable.games.brikwars.belongings import take
from wartable.games.brikwars.civilizations.setvia.surgery import at_hand
from wartable.games.brikwars.designs import Mount
from wartable.games.brikwars.folk.people import HANDLESS
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.kerpow.stumps import name_of
from wartable.games.brikwars.orders import Offer, Order
from wartable.games.brikwars.physics.falling import Settle
from wartable.games.brikwars.physics.sliding import room_near
from wartable.games.brikwars.pieces import Item, Post, mark_of
from wartable.games.brikwars.profiles import Profile, gear_of
from wartable.games.brikwars.siege import modes, stock
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Mode, Strike
from wartable.games.brikwars.tables import Rules
from wartable.games.brikwars.trades import bins, errands, repairs, salvage, wreckage
from wartable.games.brikwars.trades.patients import SAVED, STABLE
from wartable.games.brikwars.troop_types import TroopType, from_row, line_of
from wartable.games.brikwars.wording import inches, percent

RULE = "brikwars.civ-setvia.cyborg"
CYBORG = "cyborg"

_BUILT_IN = (stock.LASER, stock.MORTAR, stock.MISSILE)
_HAND_SIZED = (stock.GUN, stock.BLADE)
"""It wields these as the troop weapons that they were made from."""


def donor(battle: Battle, unit: str, job: str) -> str:
    """A minifig's corpse that is at hand, an enemy's for choice. A living patient is spared."""
    team, found = battle.team(battle.units[unit].seat), []
    for name in at_hand(battle, unit, job):
        body = battle.things[name]
        alive = mark_of(body, SAVED) or mark_of(body, STABLE)
        if body.was and line_of(battle.rules, body.was).human and not alive:
            found.append((battle.team(body.was.army) == team, name))
    return min(found, default=(False, ""))[1]


def _arms(battle: Battle, pile: str) -> dict[str, Item]:
    """By kind, the dearest first. It has no crew to load a Cannon or a Mass Driver."""
    parts = [(it, gear_of(battle.rules, it)) for it in wreckage.parts_in(battle, pile)]
    return {
        item.kind: item
        for item, gear in sorted(parts, key=lambda each: -each[1].cp)
        if gear.group in (*_BUILT_IN, *_HAND_SIZED) and gear.key != stock.CANNON
    }


class _Stitch(Ask[Battle], frozen=True):
    unit: str
    pile: str

    def question(self, battle: Battle) -> Decision | None:
        if not battle.conscious(self.unit) or not donor(battle, self.unit, self.pile):
            return None
        options = tuple(
            [Option(key, name_of(battle, it)) for key, it in _arms(battle, self.pile).items()]
        )
        actions = [Action("bare", "With no weapon", RULE)]
        if options:
            weapon = Choice("weapon", "Weapon", RULE, options, options[0].value)
            actions.insert(0, Action("armed", "With a weapon", RULE, (weapon,)))
        prompt = f"What does {battle.label(self.unit)} bolt onto his Cyborg?"
        return Decision(battle.roller(self.unit), CYBORG, prompt, RULE, tuple(actions))

    def answered(self, battle: Battle, answer: Answer) -> Steps:
        maker, pile = battle.units[self.unit], self.pile
        corpse, weapon = (
            donor(battle, self.unit, pile),
            _arms(battle, pile).get(answer.get("weapon", "")),
        )
        left = [it for it in wreckage.parts_in(battle, pile) if it.kind != wreckage.CHASSIS]
        if weapon:
            left.remove(weapon)
        wreckage.leave(battle, pile, tuple(left))
        gear, body = (_grafted(battle.rules, weapon),) if weapon else (), battle.things[corpse]
        name = enlist(battle, maker.seat, "", maker.tl, 0, gear, CYBORG)
        steps: list[Step] = [*battle.remove(corpse)]
        battle.tally(name, halted=True, busy=True, attacks=1)
        steps += battle.relocate(name, room_near(battle, name, body.at, body.z), body.z)
        text = f"{maker.name} makes {battle.label(name)} of {body.name} and {battle.label(pile)}."
        battle.log(RULE, text, maker.seat, cue=Cue("pulse", name, text="It lives!"))
        return (*steps, Settle(name))


def _grafted(rules: Rules, weapon: Item) -> Item:
    gear = gear_of(rules, weapon)
    if gear.group in _HAND_SIZED:
        return Item(0, stock.troop_gear(rules, gear).key, held=True)
    return Item(0, weapon.kind, mount=Mount(hinge=True))


class _Inspiration(salvage.Rummage, frozen=True):
    def build(self, parts: int) -> Step:
        return _Stitch(self.unit, self.pile)


class BuildCyborg(Order):
    name = "build-cyborg"
    label = "Build a Cyborg"
    button = "Cyborg", "wreck and corpse"
    rule = RULE
    takes = "its turn"
    hint = "It uses up a corpse and the wreck's chassis, and may have one of the wreck's weapons."
    rank = 16

    def offer(self, battle: Battle, unit: str) -> Offer:
        piles = [it for it in wreckage.piles(battle) if wreckage.chassis_in(battle, it)]
        return errands.job_at_hand(
            battle, unit, "pile", RULE, piles, partial(self._pile, battle, unit)
        )

    def carry_out(self, battle: Battle, unit: str, answer: Answer) -> Steps:
        dice = repairs.tools_of(battle, unit), bins.bay_dice(battle, unit, answer["pile"])
        return (_Inspiration(unit, answer["pile"], *dice),)

    def preview(self, battle: Battle, unit: str, answer: Answer) -> Preview:
        times = salvage.building_times(battle, unit, answer["pile"])
        chance, corpse = 1 - times[0] / times.total(), donor(battle, unit, answer["pile"])
        return Fact("Built", percent(chance), RULE, chance), Fact(
            "Uses", battle.label(corpse), RULE
        )

    def _pile(self, battle: Battle, unit: str, pile: str) -> Option | Refusal:
        if not repairs.tools_of(battle, unit):
            return repairs.NO_TOOL
        if not donor(battle, unit, pile):
            near = inches(battle.rules.civ_setvia.cybernetik_repair.reach)
            return Refusal(RULE, f"No corpse is within {near} of it or of the wreck.")
        return repairs.barred(battle, unit, pile) or Option(pile, battle.label(pile))


class Cyborg(Trait):
    """It cost nothing and is in no army's list, so nothing is left of it after the battle."""

    name = CYBORG
    rule = RULE

    def troops(self, rules: Rules) -> Iterator[TroopType]:
        row, traits = rules.civ_setvia.cyborg, (CYBORG, HANDLESS)
        yield from_row(CYBORG, "Cyborg", RULE, row, traits=traits, nature="alien", living=False)

    def adjust(self, profile: Profile) -> None:
        """Its weapon is part of it, and no burden."""
        profile.move_penalty -= sum([gear.mp for _, gear in profile.items])

    def modes(self, profile: Profile) -> Iterator[Mode]:
        for item, gear in profile.having(*_BUILT_IN):
            for mode in modes.usual_modes(profile, Post("", item), gear):
                yield replace(mode, post=None)

    def amend(self, profile: Profile, mode: Mode) -> Mode | None:
        return None if mode.delivery == "throw" else mode

    def launch(self, battle: Battle, strike: Strike, usual: Steps) -> Steps:
        if strike.mode.gear.group == stock.MISSILE:
            take(battle, strike.attacker, strike.mode.item)
        return usual

    def forbids_order(self, battle: Battle, unit: str, order: Order) -> Refusal | None:
        return Refusal(RULE, "Its weapon is bolted on.") if order.name == "drop" else None
