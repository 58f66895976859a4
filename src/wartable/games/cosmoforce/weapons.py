"""What sets each weapon type apart. Attacks, damage, previews and odds all call these hooks."""

from collections.abc import Iterator
from typing import ClassVar

from msgspec import Struct

from wartable.engine import Cue, Fact, Rolled
from wartable.engine.names import counted
from wartable.games.cosmoforce.chances import Chances, at_least, mean, showing
from wartable.games.cosmoforce.dice import DIE, effective
from wartable.games.cosmoforce.ship import Ship
from wartable.games.cosmoforce.state import Battle, ship_id
from wartable.games.cosmoforce.tables import Rules, System


class Attack(Struct, frozen=True):
    """`count` systems of one type shoot (`cosmoforce.attack.declare`)."""

    seat: int
    weapon: System
    count: int
    target: int


class Weapon:
    dice_rule: ClassVar[str]
    damage_rule: ClassVar[str] = "cosmoforce.attack.damage"

    def dice(self, rules: Rules, attacker: Ship, target: Ship) -> int:
        """How many each system rolls."""
        raise NotImplementedError

    def damage(self, rules: Rules, mass: float) -> int:
        """What each hit does to a target of this real Mass."""
        return 1

    def after_hits(self, battle: Battle, attack: Attack, faces: Rolled, hits: int) -> None:
        """Side effects of the roll, which come before the target applies its damage."""

    def figures(self, rules: Rules, dice: int, mean_hits: float) -> dict[str, float]:
        """The odds of those side effects, by name."""
        return {}

    def facts(self, rules: Rules, dice: int, hits: Chances) -> Iterator[Fact]:
        """The same, for a preview."""
        yield from ()

    def detonation(self, rules: Rules) -> int:
        """The further damage that marking a working one does to its own ship."""
        return 0


class Laser(Weapon):
    dice_rule = "cosmoforce.laser.dice"

    def dice(self, rules: Rules, attacker: Ship, target: Ship) -> int:
        return rules.laser.dice

    def after_hits(self, battle: Battle, attack: Attack, faces: Rolled, hits: int) -> None:
        laser, discarded = battle.rules.laser, len(faces) - len(effective(battle.rules, faces))
        own, theirs = discarded * laser.own_heat, hits * laser.target_heat
        _heat(battle, attack.seat, own, "cosmoforce.laser.own-heat", "its discarded Laser dice")
        _heat(battle, attack.target, theirs, "cosmoforce.laser.target-heat", "the Laser hits")

    def figures(self, rules: Rules, dice: int, mean_hits: float) -> dict[str, float]:
        discarded = showing(dice, DIE - rules.dice.effective)
        return {
            "own_heat": at_least(discarded, 1) if rules.laser.own_heat else 0.0,
            "mean_own_heat": mean(discarded) * rules.laser.own_heat,
            "mean_target_heat": mean_hits * rules.laser.target_heat,
        }

    def facts(self, rules: Rules, dice: int, hits: Chances) -> Iterator[Fact]:
        odds, rule = self.figures(rules, dice, mean(hits)), "cosmoforce.laser.own-heat"
        theirs, own = odds["mean_target_heat"], odds["mean_own_heat"]
        yield Fact("They gain heat", f"{theirs:.2f} on average", "cosmoforce.laser.target-heat")
        yield Fact("You gain heat", f"{own:.2f} on average", rule, odds["own_heat"], rule)


class Missile(Weapon):
    dice_rule = "cosmoforce.missile.dice"

    def dice(self, rules: Rules, attacker: Ship, target: Ship) -> int:
        return rules.missile.dice

    def after_hits(self, battle: Battle, attack: Attack, faces: Rolled, hits: int) -> None:
        if faces.count(DIE) < battle.rules.missile.depletion:
            return
        seat = attack.seat
        ship = battle.ships[seat]
        loaded = [
            n for n, each in enumerate(ship.systems) if each == "missile" and not ship.marks[n]
        ]
        for slot in loaded[: attack.count]:  # `cosmoforce.missile.depleted`
            ship = ship.with_marks(battle.rules, slot, ship.boxes[slot])
        battle.ships[seat] = ship
        spent = counted(attack.count, "Missile")
        text = f"{faces.count(DIE)} dice show {DIE}: {ship.name} depletes {spent}."
        cue = Cue("pulse", ship_id(seat), style="harm", text="Depleted")
        battle.log("cosmoforce.missile.depletion", text, seat, cue=cue)
        battle.check_elimination(seat)

    def figures(self, rules: Rules, dice: int, mean_hits: float) -> dict[str, float]:
        return {"depletion": at_least(showing(dice, 1), rules.missile.depletion)}

    def facts(self, rules: Rules, dice: int, hits: Chances) -> Iterator[Fact]:
        rule = "cosmoforce.missile.depletion"
        chance = self.figures(rules, dice, mean(hits))["depletion"]
        yield Fact("Depletion", "every Missile used is destroyed", rule, chance, rule, warning=True)

    def detonation(self, rules: Rules) -> int:
        return rules.missile.detonation


class Railgun(Weapon):
    dice_rule = "cosmoforce.railgun.dice"

    def dice(self, rules: Rules, attacker: Ship, target: Ship) -> int:
        dice = rules.railgun.dice
        return dice.slower_target if target.speed < attacker.speed else dice.usual


class Hangar(Weapon):
    dice_rule = "cosmoforce.hangar.dice"
    damage_rule = "cosmoforce.hangar.triple"

    def dice(self, rules: Rules, attacker: Ship, target: Ship) -> int:
        return rules.hangar.dice

    def damage(self, rules: Rules, mass: float) -> int:
        """`cosmoforce.hangar.real-mass`."""
        triple = rules.hangar.triple
        return triple.damage if mass <= triple.mass else 1


WEAPONS: dict[System, Weapon] = {
    "laser": Laser(),
    "missile": Missile(),
    "railgun": Railgun(),
    "hangar": Hangar(),
}


def _heat(battle: Battle, seat: int, heat: int, rule: str, source: str) -> None:
    if heat:
        ship = battle.ships[seat] = battle.ships[seat].heated(heat)
        if battle.listener:
            text = f"{ship.name} gains {heat} heat from {source}: {ship.heat - heat} → {ship.heat}."
            battle.log(rule, text, seat)
