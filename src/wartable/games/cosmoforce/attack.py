"""The Attack action."""

from functools import lru_cache
from math import inf

from msgspec import Struct

from wartable.engine import Action, Choice, Cue, Number, Option, Roll, Rolled, Steps, Throw
from wartable.engine.names import counted
from wartable.games.cosmoforce.chances import Chances, at_least, hitting_dice, mean
from wartable.games.cosmoforce.damage import inflict
from wartable.games.cosmoforce.dice import effective, fitted, shown, throw, told
from wartable.games.cosmoforce.ship import Ship
from wartable.games.cosmoforce.state import Battle, Enemies, ship_id
from wartable.games.cosmoforce.tables import System
from wartable.games.cosmoforce.weapons import WEAPONS, Attack


class Shoot(Roll[Battle], frozen=True):
    """Resolves in the order of `cosmoforce.attack.sequence`."""

    attack: Attack

    def throw(self, battle: Battle) -> Throw | None:
        attack = self.attack
        if battle.ships[attack.seat].eliminated or battle.ships[attack.target].eliminated:
            return None
        rule = WEAPONS[attack.weapon].dice_rule
        return throw(attack.seat, f"{attack.weapon} attack", rule, pool(battle, attack))

    def rolled(self, battle: Battle, faces: Rolled) -> Steps:
        attack, rules = self.attack, battle.rules
        weapon, target = WEAPONS[attack.weapon], battle.ships[attack.target]
        hits = fitted(effective(rules, faces), _limit(target))
        each = weapon.damage(rules, target.mass)
        if battle.listener:
            self._tell(battle, faces, hits, each)
        weapon.after_hits(battle, attack, faces, len(hits))
        return inflict(battle, attack.target, len(hits) * each)

    def _tell(self, battle: Battle, faces: Rolled, hits: list[int], each: int) -> None:
        attack, seat = self.attack, self.attack.seat
        weapon, target = WEAPONS[attack.weapon], battle.ships[attack.target]
        battle.log(
            weapon.dice_rule,
            f"{battle.ships[seat].name} attacks {target.name} with "
            f"{counted(attack.count, attack.weapon.title())}, at "
            f"{counted(pool(battle, attack) // attack.count, 'die', 'dice')} each.",
            seat,
        )
        rule = "cosmoforce.attack.fit"
        fit = f"{' + '.join(map(str, hits)) or 'nothing'} fits Mass {target.mass}"
        if target.sitting:
            rule = "cosmoforce.attack.sitting-target"
            fit = f"with no {'Thrust' if target.speed else 'Speed'} the target has infinite mass"
        damage = len(hits) * each
        battle.report_hit(attack.target, damage, attack.weapon.title(), seat)
        result = f"−{damage}" if hits else "Miss"
        battle.log(
            rule,
            f"{told(faces)}; {fit}: {counted(len(hits), 'hit')}.",
            seat,
            dice=shown(faces, hits),
            cue=Cue("shot", ship_id(attack.target), ship_id(seat), attack.weapon, result),
        )
        if hits:
            tripled = f": {len(hits)} × {each} against Mass {target.mass}" if each > 1 else ""
            battle.log(weapon.damage_rule, f"{target.name} takes {damage} damage{tripled}.", seat)


class Prospect(Struct, frozen=True):
    """What an attack may achieve. `each` is the damage of one hit."""

    dice: int
    hits: Chances
    each: int

    @property
    def mean_damage(self) -> float:
        return mean(self.hits) * self.each

    def more_than(self, damage: int) -> float:
        return at_least(self.hits, damage // self.each + 1)


def prospect(battle: Battle, attack: Attack) -> Prospect:
    rules, target, dice = battle.rules, battle.ships[attack.target], pool(battle, attack)
    each = WEAPONS[attack.weapon].damage(rules, target.mass)
    return Prospect(dice, hitting_dice(rules, dice, _limit(target)), each)


def pool(battle: Battle, attack: Attack) -> int:
    """The dice of an attack, before any cascade."""
    attacker, target = battle.ships[attack.seat], battle.ships[attack.target]
    return attack.count * WEAPONS[attack.weapon].dice(battle.rules, attacker, target)


def armament(working: tuple[System, ...], fired: tuple[System, ...]) -> dict[System, int]:
    """How many of each weapon type can still shoot (`cosmoforce.attack.once-per-type`)."""
    return {each: working.count(each) for each in WEAPONS if each in working and each not in fired}


@lru_cache(maxsize=16384)
def attack_action(
    working: tuple[System, ...], fired: tuple[System, ...], enemies: Enemies
) -> Action | None:
    rule = "cosmoforce.attack.declare"
    weapons = tuple(
        Option(weapon, weapon.title(), (Number("count", "How many", rule, 1, most, most),))
        for weapon, most in armament(working, fired).items()
    )
    params = (Choice("weapon", "Weapon", rule, weapons), target_choice(rule, enemies))
    return Action("attack", "Attack", rule, params) if weapons else None


def target_choice(rule: str, enemies: Enemies) -> Choice:
    return Choice("target", "Target", rule, tuple(Option(seat, name) for seat, name in enemies))


def _limit(target: Ship) -> float:
    return inf if target.sitting else target.mass
