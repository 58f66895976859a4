"""The ten special abilities. The rules call each hook on every ability that is at work."""

from functools import lru_cache
from typing import ClassVar

from wartable.engine import Answer, Choice, Option, Param, Steps
from wartable.engine.dice_notation import signed
from wartable.games.brikspace.boarding.parties import move_parties
from wartable.games.brikspace.craft import Attack, Craft, Modifier, Running
from wartable.games.brikspace.state import Battle
from wartable.games.brikspace.tables import GridRow, Rules
from wartable.games.brikspace.words import inches
from wartable.tabletop import within


class Ability:
    rule: ClassVar[str]
    passive: ClassVar[bool] = False
    serves_boarders: ClassVar[bool] = False
    """Boarders who seize it can use it (`brikspace.boarding.seized-ability`)."""

    def blurb(self, rules: Rules) -> str:
        raise NotImplementedError

    def parties(self, rules: Rules) -> int:
        """The boarding parties that come with it."""
        return 0

    def capacity(self, rules: Rules, class_number: int) -> int:
        """The craft that it holds."""
        return 0

    def choices(self, battle: Battle, ship: Craft, seat: int) -> tuple[Param, ...] | None:
        """What `seat` must say to switch it on; None if there is nothing to use it on."""
        return ()

    def on_activation(self, battle: Battle, run: Running, answer: Answer) -> Steps:
        return ()

    def on_expiry(self, battle: Battle, run: Running) -> None:
        """It has run its full time."""

    def on_destruction(self, battle: Battle, ship: str) -> None:
        pass

    def acceleration(self, rules: Rules) -> int:
        """Added to its own ship's."""
        return 0

    def missile_shots(self, rules: Rules) -> int:
        """How often each of its own ship's launchers may fire."""
        return 1

    def accuracy(self, battle: Battle, run: Running, attack: Attack) -> Modifier | None:
        return None

    def damage_dice(self, battle: Battle, run: Running, target: str) -> int:
        """Added to the number of dice in a damage roll."""
        return 0

    def hides(self, battle: Battle, run: Running, attack: Attack) -> bool:
        return False

    def point_defense(self, rules: Rules) -> GridRow | None:
        return None


class Boost(Ability):
    rule = "brikspace.ability.boost"

    def blurb(self, rules: Rules) -> str:
        return f"Acceleration {signed(self.acceleration(rules))} in its next move"

    def acceleration(self, rules: Rules) -> int:
        return rules.ability.boost.acceleration


class LandingBay(Ability):
    rule = "brikspace.ability.landing-bay"
    passive = True

    def blurb(self, rules: Rules) -> str:
        return f"Holds {self.capacity(rules, 1)} fighters or pods for each class number"

    def capacity(self, rules: Rules, class_number: int) -> int:
        return rules.ability.landing_bay.capacity * class_number

    def on_destruction(self, battle: Battle, ship: str) -> None:
        battle.empty_bay(ship, "brikspace.component.ability-lost")


class BoardingTeleporter(Ability):
    """Its keys are `target` and `way`, which is "send" or "fetch"."""

    rule = "brikspace.ability.boarding-teleporter"
    serves_boarders = True

    def blurb(self, rules: Rules) -> str:
        row = rules.ability.boarding_teleporter
        return (
            f"Moves a boarding party to or from an enemy within {inches(row.range)}, "
            f"and comes with {row.parties}"
        )

    def parties(self, rules: Rules) -> int:
        return rules.ability.boarding_teleporter.parties

    def choices(self, battle: Battle, ship: Craft, seat: int) -> tuple[Param, ...] | None:
        options = []
        for each in battle.near(ship.id, battle.rules.ability.boarding_teleporter.range):
            other = battle.craft[each]
            seized = seat != ship.controller
            if other.kind not in ("ship", "wreck") or not (seized or ship.opposes(other)):
                continue
            ways = tuple(
                Option(way, label)
                for way, label, source in (
                    ("send", "Send a party there", ship),
                    ("fetch", "Fetch a party from there", other),
                )
                if battle.parties_on(source, seat)
            )
            if ways:
                options.append(Option(each, other.name, (Choice("way", "Way", self.rule, ways),)))
        return (Choice("target", "Other ship", self.rule, tuple(options)),) if options else None

    def on_activation(self, battle: Battle, run: Running, answer: Answer) -> Steps:
        ends = (run.ship, run.target) if answer["way"] == "send" else (run.target, run.ship)
        return move_parties(battle, run.seat, *ends, 1, self.rule)


class ShieldGenerator(Ability):
    rule = "brikspace.ability.shield-generator"
    serves_boarders = True

    def blurb(self, rules: Rules) -> str:
        row = rules.ability.shield_generator
        return f"Damage dice {signed(row.dice)} against every craft within {inches(row.range)}"

    def damage_dice(self, battle: Battle, run: Running, target: str) -> int:
        row = battle.rules.ability.shield_generator
        covered = battle.craft[target].kind != "wreck"
        return row.dice if covered and battle.is_within(run.ship, row.range, target) else 0


class Ecm(Ability):
    rule = "brikspace.ability.ecm"
    serves_boarders = True

    def blurb(self, rules: Rules) -> str:
        row = rules.ability.ecm
        return f"Enemy ships within {inches(row.range)} have Accuracy {signed(row.accuracy)}"

    def accuracy(self, battle: Battle, run: Running, attack: Attack) -> Modifier | None:
        row = battle.rules.ability.ecm
        hostile = battle.sides[attack.seat] != battle.sides[run.seat]
        if hostile and battle.is_within(run.ship, row.range, attack.ship):
            return Modifier("ECM", row.accuracy)
        return None


class TargetPainter(Ability):
    """Its key is `target`."""

    rule = "brikspace.ability.target-painter"
    serves_boarders = True

    def blurb(self, rules: Rules) -> str:
        row = rules.ability.target_painter
        return f"Accuracy {signed(row.accuracy)} against one enemy ship within {inches(row.range)}"

    def choices(self, battle: Battle, ship: Craft, seat: int) -> tuple[Param, ...] | None:
        reach = battle.rules.ability.target_painter.range
        options = [
            Option(each.id, each.name)
            for each in battle.targets_for(seat)
            if each.kind == "ship" and within(battle.gap(ship.id, each.id), reach)
        ]
        return (Choice("target", "Target", self.rule, tuple(options)),) if options else None

    def accuracy(self, battle: Battle, run: Running, attack: Attack) -> Modifier | None:
        if attack.target != run.target:
            return None
        return Modifier("Target painter", battle.rules.ability.target_painter.accuracy)


class PointDefenseGrid(Ability):
    rule = "brikspace.ability.point-defense-grid"
    passive = True
    serves_boarders = True

    def blurb(self, rules: Rules) -> str:
        row = rules.ability.point_defense_grid
        return (
            f"{row.damage.lower()} damage to enemies that pass within {inches(row.range)}; "
            f"stops a missile on {rules.point_defense.intercept} or more"
        )

    def point_defense(self, rules: Rules) -> GridRow:
        return rules.ability.point_defense_grid


class StealthFieldGenerator(Ability):
    rule = "brikspace.ability.stealth-field-generator"
    serves_boarders = True

    def blurb(self, rules: Rules) -> str:
        reach = inches(rules.ability.stealth_field_generator.range)
        return f"Cannot be attacked from {reach} or more away"

    def hides(self, battle: Battle, run: Running, attack: Attack) -> bool:
        safe = battle.rules.ability.stealth_field_generator.range
        return attack.target == run.ship and within(safe, battle.gap(attack.ship, run.ship))


class Overcharge(Ability):
    rule = "brikspace.ability.overcharge"

    def blurb(self, rules: Rules) -> str:
        return f"Each gun may fire {rules.ability.overcharge.shots} times next turn"

    def on_expiry(self, battle: Battle, run: Running) -> None:
        battle.change(run.ship, gun_shots=battle.rules.ability.overcharge.shots)
        battle.log(self.rule, f"{battle.craft[run.ship].name}'s guns are overcharged.", run.seat)


class MultiLock(Ability):
    rule = "brikspace.ability.multi-lock"

    def blurb(self, rules: Rules) -> str:
        return f"Each missile launcher may fire {self.missile_shots(rules)} times this turn"

    def missile_shots(self, rules: Rules) -> int:
        return rules.ability.multi_lock.shots


ABILITIES: dict[str, Ability] = {
    "boost": Boost(),
    "landing-bay": LandingBay(),
    "boarding-teleporter": BoardingTeleporter(),
    "shield-generator": ShieldGenerator(),
    "ecm": Ecm(),
    "target-painter": TargetPainter(),
    "point-defense-grid": PointDefenseGrid(),
    "stealth-field-generator": StealthFieldGenerator(),
    "overcharge": Overcharge(),
    "multi-lock": MultiLock(),
}


def passives_at_work(ship: Craft) -> list[Running]:
    """`brikspace.ability-use.passive`. They pause while the ship is disabled."""
    if ship.disabled or ship.kind != "ship":
        return []
    return [
        Running(ship.parts[number].name, ship.id, number, ship.controller)
        for number in ship.passives
        if ship.parts[number].usable
    ]


def grids(battle: Battle) -> dict[str, tuple[int, GridRow]]:
    """By ship, the seat that each point defense grid works for, and its figures."""
    runs = [
        run for each in battle.craft.values() if each.passives for run in passives_at_work(each)
    ]
    return {
        run.ship: (run.seat, row)
        for run in (*runs, *battle.running)  # Boarders' use of a grid overrides the crew's.
        if (row := ABILITIES[run.name].point_defense(battle.rules))
    }


@lru_cache(maxsize=256)
def blurbs(rules: Rules) -> dict[str, str]:
    return {name: ability.blurb(rules) for name, ability in ABILITIES.items()}
