"""The order to attack: a weapon, then a target (`brikwars.attack.allowance`)."""

from functools import partial

from wartable.engine import Answer, Menu, Option, Preview, Refusal, Steps
from wartable.games.brikwars.combat.attack import assault, obstacle, strike_at, strikes_of
from wartable.games.brikwars.combat.origins import origin, sector_of
from wartable.games.brikwars.combat.previews import attack_preview
from wartable.games.brikwars.field.spots import spot_within
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.orders import Offer, Order
from wartable.games.brikwars.pieces import Target, unperched
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Blanket, Salvo, Strike
from wartable.tabletop import Point, ahead

RULE = "brikwars.attack.allowance"
SPOT = "spot"
"""The target that stands for a place, which is then given as `at`."""


def target_in(answer: Answer) -> Target:
    return (answer["at"][0], answer["at"][1]) if answer["target"] == SPOT else str(answer["target"])


def is_target(battle: Battle, value: object) -> bool:
    thing = battle.things.get(value) if isinstance(value, str) else None
    feature = battle.terrain.get(value) if isinstance(value, str) else None
    return thing.tangible if thing else feature.role != "room" if feature else value in battle.units


def salvo_obstacle(battle: Battle, unit: str, salvo: Salvo, target: Target) -> Refusal | None:
    """Why a unit that may attack cannot make this attack."""
    done = battle.activation(unit)
    if done.attacks >= battle.profile(unit).targets and done.target != unperched(target):
        return Refusal(RULE, "A unit attacks only one target in a turn.")
    if target == unit:
        return Refusal(RULE, "It cannot attack itself.")
    for trait in salvo.modes[0].traits[Trait.forbids_salvo]:
        if refusal := trait.forbids_salvo(battle, unit, salvo):
            return Blanket(*refusal)
    last = None
    for mode in salvo.modes:
        if mode is not last:
            strike, last = strike_at(battle, unit, mode, target, pooled=salvo.pooled), mode
            if refusal := obstacle(battle, strike):
                return refusal
    return None


class Attack(Order):
    name = "attack"
    label = "Attack"
    rule = RULE
    takes = "its attack"
    rank = 20

    def offer(self, battle: Battle, unit: str) -> Offer:
        salvos = battle.profile(unit).salvos
        if not salvos:
            return Refusal("brikwars.weapon.hands", "It has no weapon ready in its hands.")
        unfold = partial(_weapon, battle, unit)
        menu = Menu("weapon", "Weapon", RULE, values=tuple(salvos), unfold=unfold)
        if menu.is_open():
            return (menu,)
        ranks = {key: (not it.modes[0].post, len(it.modes)) for key, it in salvos.items()}
        best = menu.option(min(ranks, key=ranks.__getitem__))
        return best if isinstance(best, Refusal) else Refusal(RULE, "Nothing is within its reach.")

    def carry_out(self, battle: Battle, unit: str, answer: Answer) -> Steps:
        return assault([self.strikes(battle, unit, answer)])

    def preview(self, battle: Battle, unit: str, answer: Answer) -> Preview:
        return attack_preview(battle, self.strikes(battle, unit, answer))

    def strikes(self, battle: Battle, unit: str, answer: Answer) -> tuple[Strike, ...]:
        salvo = battle.profile(unit).salvos[answer["weapon"]]
        return strikes_of(battle, unit, salvo, target_in(answer))


class Attacker(Trait):
    name = "attacker"
    rule = RULE
    universal = True
    orders = (Attack(),)


def target_menu(battle: Battle, unit: str, salvo: Salvo) -> Menu:
    near = battle.near(origin(battle, unit, salvo.modes[0]), salvo.reach)
    values = [*[name for name in near if name != unit], SPOT]
    unfold = partial(_target, battle, unit, salvo)
    return Menu("target", "Target", RULE, values=values, unfold=unfold)


def _weapon(battle: Battle, unit: str, key: str) -> Option | Refusal | None:
    salvo = battle.profile(unit).salvos.get(key)
    if salvo is None:
        return None
    targets = target_menu(battle, unit, salvo)
    for found in map(targets.option, targets.values):
        if isinstance(found, Option):
            return Option(key, salvo.label, (targets,))
        if isinstance(found, Blanket):
            break
    refusals = (each for each in map(targets.option, targets.values) if isinstance(each, Refusal))
    return next(refusals, Refusal("brikwars.close.reach", "Nothing is within that weapon's reach."))


def _ahead_of(battle: Battle, unit: str, salvo: Salvo) -> tuple[Point, ...]:
    """Spots in the arc of a mounted weapon, down to the one below it, where a bomb falls."""
    if salvo.modes[0].post is None:
        return ()
    at, facing, _ = sector_of(battle, unit, salvo.modes[0])
    return tuple([ahead(at, facing, salvo.reach * share) for share in (0.5, 0.15, 0)])


def _target(battle: Battle, unit: str, salvo: Salvo, value: str) -> Option | Refusal | None:
    if value == SPOT:
        if salvo.modes[0].delivery == "blow":
            return None
        fault = partial(salvo_obstacle, battle, unit, salvo)
        source, likely = origin(battle, unit, salvo.modes[0]), _ahead_of(battle, unit, salvo)
        spot = spot_within(battle, source, salvo.reach, "at", "Spot", RULE, fault, likely=likely)
        return Option(SPOT, "A spot on the ground", (spot,)) if spot else None
    if not is_target(battle, value):
        return None
    return salvo_obstacle(battle, unit, salvo, value) or Option(value, battle.label(value))
