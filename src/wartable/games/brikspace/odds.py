"""The exact odds of one attack, staged on a table of its own and forecast as in play."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Annotated, ClassVar, Literal

from msgspec import Meta
from msgspec.structs import replace

from wartable.engine import BadInput
from wartable.forces import Force, Gear, Unit
from wartable.games.brikspace.combat.damage import blow
from wartable.games.brikspace.combat.torpedoes import new_torpedo
from wartable.games.brikspace.craft import ENGINES, Attack, Craft, Running
from wartable.games.brikspace.fleet.design import POD, Design, named
from wartable.games.brikspace.fleet.muster import commission
from wartable.games.brikspace.forecast.attacks import forecast_shot, harm
from wartable.games.brikspace.state import Battle
from wartable.games.brikspace.tables import Rules
from wartable.games.brikspace.traits.abilities import passives_at_work
from wartable.games.brikspace.traits.weapons import Weapon, armory
from wartable.games.brikspace.words import label
from wartable.tabletop import Rectangle
from wartable.titles import Odds, OddsQuery
from wartable.titles.odds import Matchups, Spread


class AttackOdds(OddsQuery, frozen=True):
    weapon: Annotated[str, Meta(description="any weapon, such as heavy-laser")]
    attacker: Annotated[str, Meta(description="the class of the ship that fires")]
    target: Annotated[str, Meta(description="a class, a torpedo's name, or boarding-pod")]
    traits: Annotated[tuple[str, ...], Meta(description="the target's perks and flaws")] = ()
    component: Annotated[
        Literal["hull", "engines", "turret", "subsystem"], Meta(description="what a gun aims at")
    ] = "hull"
    ecm: Annotated[bool, Meta(title="ECM", description="the attacker is inside enemy ECM")] = False
    painter: Annotated[bool, Meta(description="the target is painted")] = False
    dimmed: Annotated[bool, Meta(description="a Derpcannon has dimmed the attacker")] = False
    snap: Annotated[bool, Meta(description="the missile is a snap shot")] = False
    shield: Annotated[bool, Meta(description="the target is inside a shield")] = False
    point_defense: Annotated[bool, Meta(description="the target has a grid")] = False

    example: ClassVar[Mapping[str, str]] = {
        "weapon": "heavy-laser",
        "attacker": "cruiser",
        "target": "frigate",
    }

    def odds(self, rules: Rules) -> Odds:
        weapon = armory(rules)[named("weapon", self.weapon, armory(rules))]
        battle = _empty_space(rules)
        return _forecast(battle, self._staged(battle, weapon), weapon)

    @classmethod
    def names(cls, rules: Rules) -> dict[str, dict[str, list[str]]]:
        weapons: dict[str, list[str]] = {}
        for name, weapon in armory(rules).items():
            weapons.setdefault(weapon.kind.capitalize(), []).append(name)
        return {
            "weapon": weapons,
            "attacker": {"": list(rules.classes)},
            "target": {"Ships": list(rules.classes), "Other craft": [POD, *rules.torpedo]},
            "traits": {"Perks": list(rules.perk), "Flaws": list(rules.flaw)},
        }

    @classmethod
    def matchups(cls, rules: Rules, forces: Sequence[Force]) -> Matchups:
        ours, theirs = (list(dict.fromkeys(_designs(force.units))) for force in forces)
        weapons, attacks = armory(rules), dict[tuple[Unit, str], int]()
        for unit in ours:
            for number, part in enumerate(Design.of(rules, unit).parts(rules)):
                if part.name in weapons:
                    attacks.setdefault((unit, part.name), number)
        rows = list(attacks.items())

        def figures(row: int, column: int) -> dict[str, float]:
            (unit, weapon), part = rows[row]
            battle = _empty_space(rules)
            firer, target = commission(battle, 0, unit), commission(battle, 1, theirs[column])
            battle.put(firer)
            battle.put(target)
            battle.running = (*passives_at_work(firer), *passives_at_work(target))
            attack = Attack(0, firer.id, part, target.id)
            return _forecast(battle, attack, weapons[weapon]).figures

        return Matchups(
            [(_called(unit), label(name)) for unit, name in attacks],
            [_called(unit) for unit in theirs],
            figures,
            "One shot at an undamaged hull, in range and in arc. Only passive abilities count.",
        )

    def _staged(self, battle: Battle, weapon: Weapon) -> Attack:
        rules = battle.rules
        unit = Unit(named("class of ship", self.attacker, rules.classes), gear=(Gear(weapon.name),))
        for rule, message in Design.of(rules, unit).faults(rules):
            raise BadInput(f"{message} [{rule}]")
        firer, target = commission(battle, 0, unit), self._target(battle)
        battle.put(replace(firer, dimmed="end" if self.dimmed else ""))
        battle.put(target)
        fields = {
            "ecm": self.ecm,
            "target-painter": self.painter,
            "shield-generator": self.shield,
            "point-defense-grid": self.point_defense,
        }
        battle.running = tuple(
            Running(name, target.id, 0, 1, target.id) for name, on in fields.items() if on
        )
        if self.snap and weapon.kind != "missile":
            raise BadInput("Only a missile makes snap shots. [brikspace.missile-use.snap-shot]")
        component = {"hull": None, "engines": ENGINES}.get(self.component, 0)
        if component is not None and not (weapon.picks_components and target.components()):
            names = f"{label(weapon.name)} cannot aim at a component of a {label(target.type)}"
            raise BadInput(f"{names}. [brikspace.component.who]")
        return Attack(0, firer.id, 0, target.id, component, self.snap)

    def _target(self, battle: Battle) -> Craft:
        rules = battle.rules
        name = named("target", self.target, (*rules.classes, POD, *rules.torpedo))
        if self.traits and name not in rules.classes:
            raise BadInput("Only a ship has perks and flaws.")
        if name in rules.torpedo:
            return new_torpedo(battle, 1, name, battle.number())
        gear = () if name == POD else (Gear("light laser"),)
        target = commission(battle, 1, Unit(name, traits=self.traits, gear=gear))
        if target.hit_points < 1:
            raise BadInput("It would have no hit points. [brikspace.design.minimum-hit-points]")
        return target


def _empty_space(rules: Rules) -> Battle:
    battle = Battle(table=Rectangle(0, 0, 1, 1), names=("", ""), sides=(0, 1))
    battle.rules = rules
    return battle


def _forecast(battle: Battle, attack: Attack, weapon: Weapon) -> Odds:
    if weapon.kind in ("torpedo", "contact"):
        hit, effect = 1.0, 0.0
        harms = [harm(battle, blow(battle, 0, "", attack.target, weapon.damage))]
    else:
        shot = forecast_shot(battle, attack)
        hit, effect, harms = shot.hit, shot.effect, list(shot.harms)
    if not harms:
        fates = {"Misses": 1 - hit, "Is resisted": hit - effect, "Takes effect": effect}
        figures = {"hit": hit, "mean_damage": 0.0, "effect": effect}
        return Odds(figures, (1.0,), (Spread("Outcome", fates),))
    damage = list(harms[0].chances)
    while not damage[-1]:
        damage.pop()
    figures = {"hit": hit, "mean_damage": harms[0].mean, "destroy": harms[0].destroyed}
    return Odds(figures, tuple(damage))


def _designs(units: Sequence[Unit]) -> Iterator[Unit]:
    """One of each entry, and of each that it carries."""
    for unit in units:
        yield replace(unit, count=1, carries=())
        yield from _designs(unit.carries)


def _called(unit: Unit) -> str:
    return f"{unit.name} ({unit.type})" if unit.name else unit.type.capitalize()
