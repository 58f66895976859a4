"""The feat of moving something big or throwing something far (§ 7.1.3).

It is the ordinary order to lift, push or throw, given to a stronger hero.
"""

from functools import partial

from wartable.engine import Answer, Menu, Option, Preview, Refusal, Steps
from wartable.games.brikwars.combat.damage import DamageRoll
from wartable.games.brikwars.combat.targeting import SPOT, Attack, target_in
from wartable.games.brikwars.feats.again import attack_facts, narrowed
from wartable.games.brikwars.feats.feat import WEIGHED, Feat, Stakes, scaled
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.orders import Offer, Order, hindrance, pay
from wartable.games.brikwars.physics.hurling import throwable
from wartable.games.brikwars.physics.impacts import impact
from wartable.games.brikwars.physics.lifting import Lift
from wartable.games.brikwars.physics.loads import Reweigh, load_of
from wartable.games.brikwars.physics.pushing import Push
from wartable.games.brikwars.pieces import Mark
from wartable.games.brikwars.profiles import Profile
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Harm
from wartable.games.brikwars.tables import Rules

RULE = "brikwars.feat.strength"
_DEEDS: dict[str, Order] = {"lift": Lift(), "push": Push(), "throw": Attack()}


def _power(rules: Rules) -> int:
    return int(scaled(rules, rules.feat.strength))


def mighty(battle: Battle, unit: str) -> Battle:
    """A copy in which the unit has the strength."""
    trial = battle.copy()
    trial.unmark(unit, Mighty.name)
    trial.mark(unit, Mark(Mighty.name))
    trial.note(WEIGHED, unit)
    return trial


def _deed(battle: Battle, unit: str, name: str) -> Option | Refusal | None:
    if (order := _DEEDS.get(name)) is None:
        return None
    offer = hindrance(battle, unit, order) or order.offer(battle, unit)
    if name == "throw":
        salvos = battle.profile(unit).salvos
        throws = [key for key, it in salvos.items() if it.modes[0].delivery == "throw"]
        offer = narrowed(offer, [key for key in throws if not salvos[key].modes[0].post])
    if offer is None or isinstance(offer, Refusal):
        return offer
    return Option(name, name.capitalize(), offer)


def _burden(battle: Battle, unit: str, answer: Answer) -> str:
    """The piece that is to be moved. A weapon is none, and weighs nothing."""
    load = throwable(battle.profile(unit)) if answer.get("weapon") == "load" else None
    return load.piece if load else str(answer.get("load") or answer.get("thing") or "")


class Strength(Feat):
    name = "strength"
    label = "Great strength"
    rule = RULE
    hint = "For one lift, push or throw. With empty hands he can lift, then carry or throw."
    serious = False

    def offer(self, battle: Battle, unit: str) -> Offer:
        unfold = partial(_deed, mighty(battle, unit), unit)
        menu = Menu("deed", "To", RULE, values=tuple(_DEEDS), unfold=unfold)
        refusals = (it for it in map(menu.option, _DEEDS) if isinstance(it, Refusal))
        return (menu,) if menu.is_open() else next(refusals, None)

    def target(self, answer: Answer) -> str:
        piece = answer.get("load") or answer.get("thing") or answer["target"]
        return "" if piece == SPOT else str(piece)

    def stakes(self, battle: Battle, unit: str, answer: Answer) -> Stakes:
        deed, piece = answer["deed"], _burden(mighty(battle, unit), unit, answer)
        aim = f"{deed} {battle.label(piece) if piece else 'a weapon'}"
        aim += f" at {battle.label(target_in(answer))}" if deed == "throw" else ""
        mass = battle.profile(piece).mass if piece else 0
        failure = "it stays put" + f", and he takes {mass} damage" * bool(mass)
        return Stakes(
            aim, f"he has Power {_power(battle.rules)} for it, but not for damage", failure
        )

    def facts(self, battle: Battle, unit: str, answer: Answer) -> Preview:
        return attack_facts(_DEEDS[answer["deed"]].preview(mighty(battle, unit), unit, answer))

    def succeed(self, battle: Battle, unit: str, answer: Answer) -> Steps:
        order = _DEEDS[answer["deed"]]
        pay(battle, unit, order.takes)
        battle.mark(unit, Mark(Mighty.name))
        steps = order.carry_out(battle, unit, answer)
        battle.unmark(unit, Mighty.name, "")
        if load := load_of(battle.profile(unit)):
            battle.mark(unit, Mark(Mighty.name, load.piece))
        return steps

    def fail(self, battle: Battle, unit: str, answer: Answer, objector: int) -> Steps:
        """`brikwars.object.drop`, from one story."""
        piece = _burden(mighty(battle, unit), unit, answer)
        if not piece or not (mass := battle.profile(piece).mass):
            return ()
        parts = (impact(battle.rules, mass),)
        return (DamageRoll(Harm(unit, parts, battle.label(piece), RULE, objector)),)


class Mighty(Trait):
    """Its mark names the load that it lasts for. One that names none is for an order in hand."""

    name = "mighty"
    rule = RULE

    def caption(self, battle: Battle, mark: Mark) -> str:
        held = any(battle.profile(it).might for it in battle.bonds(mark.of, "carried") if mark.of)
        return f"Power {_power(battle.rules)} for this load, this turn" * held

    def adjust(self, profile: Profile) -> None:
        load = load_of(profile)
        wanted = ("", load.piece if load else "")
        if any(mark.trait == self.name and mark.of in wanted for mark in profile.marks):
            profile.might = _power(profile.rules)

    def closes_turn(self, battle: Battle, piece: str) -> Steps:
        load = load_of(battle.profile(piece))
        battle.unmark(piece, self.name)
        return (Reweigh(load.piece),) if load else ()
