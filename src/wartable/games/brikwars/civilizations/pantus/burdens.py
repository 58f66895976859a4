"""Setting things on Pants, and taking them off again (§ 9.8.1)."""

from wartable.engine import Answer, Choice, Option, Steps
from wartable.games.brikwars.belongings import lay_beside, take
from wartable.games.brikwars.civilizations.pantus.lords import PANTS, THEME, has
from wartable.games.brikwars.civilizations.pantus.pants import RULE
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.orders import Offer, Order, pick
from wartable.games.brikwars.physics.falling import Settle
from wartable.games.brikwars.physics.items import friends_at_hand, units_at_hand
from wartable.games.brikwars.physics.loads import let_go, load_of, take_up
from wartable.games.brikwars.physics.sliding import room_near
from wartable.games.brikwars.state import Battle


class Burden(Order):
    name = "burden"
    label = "Set something on Pants"
    button = "Load", "the Pants"
    rule = RULE
    takes = "an inch"
    hint = "They carry one thing of any weight, and are no slower."
    rank = 46

    def offer(self, battle: Battle, unit: str) -> Offer:
        profile = battle.profile(unit)
        loads = [Option(it.id, gear.name) for it, gear in profile.held if not gear.personal]
        if load := load_of(profile):
            loads.insert(0, Option(load.piece, battle.label(load.piece)))
        if not loads or not battle.handy(unit):
            return None
        what = Choice("load", "What", RULE, tuple(loads), loads[0].value)
        options = [
            Option(name, battle.label(name), (what,))
            for name in friends_at_hand(battle, unit)
            if has(battle, name, PANTS) and battle.conscious(name)
            if not load_of(battle.profile(name))
        ]
        return pick("pants", "Onto", RULE, options)

    def carry_out(self, battle: Battle, unit: str, answer: Answer) -> Steps:
        load, pants = answer["load"], answer["pants"]
        if isinstance(load, str):
            let_go(battle, load)
        else:
            item = take(battle, unit, load)
            assert item
            load = lay_beside(battle, item, unit)
        text = f"{battle.label(unit)} sets {battle.label(load)} on {battle.label(pants)}."
        battle.log(RULE, text, battle.roller(unit))
        return take_up(battle, (pants,), load)


class Unburden(Order):
    name = "unburden"
    label = "Tip the load off Pants"
    button = "Unload", "the Pants"
    rule = RULE
    takes = "an inch"
    rank = 46

    def offer(self, battle: Battle, unit: str) -> Offer:
        options = [
            Option(name, battle.label(name), hint=battle.label(load.piece))
            for name in (units_at_hand(battle, unit) if battle.handy(unit) else ())
            if has(battle, name, PANTS) and (load := load_of(battle.profile(name)))
        ]
        return pick("pants", "From", RULE, options)

    def carry_out(self, battle: Battle, unit: str, answer: Answer) -> Steps:
        pants, load = battle.units[answer["pants"]], load_of(battle.profile(answer["pants"]))
        assert load
        let_go(battle, load.piece)
        text = f"{battle.label(unit)} tips {battle.label(load.piece)} off {pants.name}."
        battle.log(RULE, text, battle.roller(unit))
        at = room_near(battle, load.piece, pants.at, pants.z, battle.bearing(answer["pants"], unit))
        return (*battle.relocate(load.piece, at, pants.z), Settle(load.piece))


class Porterage(Trait):
    name = "porterage"
    rule = RULE
    universal = True
    theme = THEME
    orders = (Burden(), Unburden())
