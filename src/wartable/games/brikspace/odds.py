"""The exact odds of one attack, staged on a table of its own and forecast as in play."""

from typing import Annotated, Literal

from msgspec import Meta
from msgspec.structs import replace

from wartable.engine import BadInput
from wartable.forces import Gear, Unit
from wartable.games.brikspace.combat.damage import blow
from wartable.games.brikspace.combat.torpedoes import new_torpedo
from wartable.games.brikspace.craft import ENGINES, Attack, Craft, Running
from wartable.games.brikspace.fleet.design import POD, Design, named
from wartable.games.brikspace.fleet.muster import commission
from wartable.games.brikspace.forecast.attacks import forecast_shot, harm
from wartable.games.brikspace.state import Battle
from wartable.games.brikspace.tables import Rules
from wartable.games.brikspace.traits.weapons import Weapon, armory
from wartable.games.brikspace.words import label
from wartable.tabletop import Rectangle
from wartable.titles import Odds, OddsQuery


class AttackOdds(OddsQuery, frozen=True):
    weapon: Annotated[str, Meta(description="any weapon, such as heavy-laser")]
    attacker: Annotated[str, Meta(description="the class of the ship that fires")]
    target: Annotated[str, Meta(description="a class, a torpedo's name, or boarding-pod")]
    traits: Annotated[tuple[str, ...], Meta(description="the target's perks and flaws")] = ()
    component: Annotated[
        Literal["hull", "engines", "turret", "subsystem"], Meta(description="what a gun aims at")
    ] = "hull"
    ecm: Annotated[bool, Meta(description="the attacker is inside enemy ECM")] = False
    painter: Annotated[bool, Meta(description="the target is painted")] = False
    dimmed: Annotated[bool, Meta(description="a Derpcannon has dimmed the attacker")] = False
    snap: Annotated[bool, Meta(description="the missile is a snap shot")] = False
    shield: Annotated[bool, Meta(description="the target is inside a shield")] = False
    point_defense: Annotated[bool, Meta(description="the target has a grid")] = False

    def odds(self, rules: Rules) -> Odds:
        weapon = armory(rules)[named("weapon", self.weapon, armory(rules))]
        battle = Battle(table=Rectangle(0, 0, 1, 1), names=("", ""), sides=(0, 1))
        battle.rules = rules
        attack = self._staged(battle, weapon)
        if weapon.kind in ("torpedo", "contact"):
            hit, effect = 1.0, 0.0
            harms = [harm(battle, blow(battle, 0, "", attack.target, weapon.damage))]
        else:
            shot = forecast_shot(battle, attack)
            hit, effect, harms = shot.hit, shot.effect, list(shot.harms)
        if not harms:
            return Odds({"hit": hit, "mean_damage": 0.0, "effect": effect}, (1.0,))
        damage = list(harms[0].chances)
        while not damage[-1]:
            damage.pop()
        figures = {"hit": hit, "mean_damage": harms[0].mean, "destroy": harms[0].destroyed}
        return Odds(figures, tuple(damage))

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
