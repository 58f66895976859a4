"""Matching the budgets afterwards (§ 1.3): cheaper armies may grow to the price of the dearest.

The topic `reinforce` has these actions:

- `recruit`: buy a Trooper `like` one of the army's own, or a `bare` one;
- `equip`: buy some `gear` for a `unit`;
- `done`.
"""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from wartable.engine import Action, Answer, Ask, Choice, Decision, Option, Steps
from wartable.engine.names import series
from wartable.games.brikwars.armory import Gear
from wartable.games.brikwars.army import wares
from wartable.games.brikwars.army.catalogue import BUDGET, budget_mode
from wartable.games.brikwars.army.descriptions import described
from wartable.games.brikwars.army.enlisting import enlist, has_room, issue, reform, takers_of
from wartable.games.brikwars.army.lodging import bars_start
from wartable.games.brikwars.army.outfit import bare_price
from wartable.games.brikwars.army.trials import MOST_MINIFIGS
from wartable.games.brikwars.army.zones import zones_of
from wartable.games.brikwars.civilizations.way import denied
from wartable.games.brikwars.hooks import Trait, every_trait
from wartable.games.brikwars.pieces import Item, Thing, Unit
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.troop_types import TROOPER, TroopType, line_of, troop_type

_MATCHED = "matched"
_DONE = Action("done", "Buy no more", BUDGET)


def next_recruits(battle: Battle) -> Steps:
    """For the next army. One that the scenario has placed stays as it is."""
    if budget_mode(battle.rules) != "matched" or battle.rules.setup.draft:
        return ()
    for seat in battle.order:
        if seat in zones_of(battle) and not battle.noted(_MATCHED, str(seat)):
            battle.note(_MATCHED, str(seat))
            battle.mover = seat
            return (Reinforce(seat),)
    return ()


def _spare(battle: Battle, seat: int) -> int:
    pieces: list[Unit | Thing] = [*battle.units.values(), *battle.things.values()]
    pieces += [piece for party in battle.away for _, piece in party.units]
    pieces += [piece for party in battle.away for _, piece in party.things]
    costs = [
        sum([piece.cp for piece in pieces if piece.army == each]) + battle.packed_cp.get(each, 0)
        for each in range(len(battle.names))
    ]
    return max(costs) - costs[seat]


class Reinforce(Ask[Battle], frozen=True):
    seat: int

    def question(self, battle: Battle) -> Decision | None:
        army, spare = battle.led_by(self.seat), _spare(battle, self.seat)
        if not army or not spare:
            return None
        actions = []
        room = len(army) < MOST_MINIFIGS and has_room(battle, self.seat)
        if room and (models := tuple(_models(battle, army, spare))):
            like = Choice("like", "Minifig", BUDGET, models)
            actions.append(Action("recruit", "Buy a minifig", BUDGET, (like,)))
        if stock := tuple(_stock(battle, army, spare)):
            gear = Choice("gear", "Gear", BUDGET, stock)
            actions.append(Action("equip", "Buy gear", BUDGET, (gear,)))
        prompt = f"The dearest army cost {spare} CP more than yours. You may spend the difference."
        return Decision(self.seat, "reinforce", prompt, BUDGET, (*actions, _DONE))

    def answered(self, battle: Battle, answer: Answer) -> Steps:
        if answer["action"] == "done":
            return ()
        if answer["action"] == "equip":
            gear = wares.wares(battle.rules)[answer["gear"]]
            for number in range(wares.pack_of(gear)):
                item = Item(0, gear.key)
                issue(battle, answer["unit"], item, 0 if number else gear.cp)
            bought, price = f"{gear.name} for {battle.label(answer['unit'])}", gear.cp
        else:
            before, name = len(battle.units), self._recruit(battle, answer["like"])
            for trait in every_trait()[Trait.recruited]:
                trait.recruited(battle, name)
            bought = series([unit.name for unit in [*battle.units.values()][before:]])
            price = battle.units[name].cp
        battle.log(BUDGET, f"{battle.names[self.seat]}: {bought}, at {price} CP.", self.seat)
        reform(battle, final=True)
        return (self,)

    def _recruit(self, battle: Battle, like: str) -> str:
        if model := battle.units.get(like):
            gear = tuple([replace(item, contents=()) for item in model.gear])
            figures = model.tl, model.cp, gear, model.type, model.training
            return enlist(battle, self.seat, model.name.partition(" ")[2], *figures)
        tl = battle.units[battle.led_by(self.seat)[0]].tl
        return enlist(battle, self.seat, "", tl, bare_price(battle.rules, tl), ())


def _models(battle: Battle, army: list[str], spare: int) -> Iterator[Option]:
    """One of each kind of minifig that the army has and can afford.

    They are generic troops, since another could break a limit on the army as a whole.
    """
    generic = [name for name in army if line_of(battle.rules, battle.units[name]).ratio.generic]
    generic = [name for name in generic if not bars_start(battle, name)]
    generic = [
        n for n in generic if not any(it.discounted for it in battle.profile(n).traits.members)
    ]
    kinds = {_pattern(battle.units[name]): name for name in reversed(generic)}
    for name in army:
        unit = battle.units[name]
        if name in kinds.values() and unit.gear and 0 < unit.cp <= spare:
            gear = [each for _, each in battle.profile(name).items]
            if not _barred(battle, army, line_of(battle.rules, unit), gear):
                hint = ", ".join([each.name for each in gear])
                yield Option(name, f"Like {unit.name} ({unit.cp} CP)", hint=hint)
    if any(trait.clannish for name in army for trait in battle.profile(name).traits.members):
        return
    if _barred(battle, army, troop_type(battle.rules, TROOPER), ()):
        return
    if 0 < (price := bare_price(battle.rules, battle.units[army[0]].tl)) <= spare:
        yield Option("bare", f"A Trooper with no gear ({price} CP)")


def _barred(battle: Battle, army: list[str], line: TroopType | None, gear: Sequence[Gear]) -> bool:
    seat, traits = battle.units[army[0]].army, every_trait()[Trait.bars_purchase]
    return any(trait.bars_purchase(battle, seat, line, gear) for trait in traits)


def _pattern(unit: Unit) -> object:
    return unit.type, unit.training, tuple([replace(item, id=0) for item in unit.gear])


def _stock(battle: Battle, army: list[str], spare: int) -> Iterator[Option]:
    """Only what has a price, so that the shopping ends."""
    barred = denied(battle, battle.units[army[0]].army)
    for key, gear in wares.wares(battle.rules).items():
        if key in barred or _barred(battle, army, None, (gear,)):
            continue
        if 0 < gear.cp <= spare and not wares.unsold(battle.rules, battle.units[army[0]].tl, gear):
            takers = takers_of(battle, army, key)
            if takers.options:
                yield Option(key, f"{gear.name} ({gear.cp} CP)", (takers,), described(gear).blurb)
