"""Resolving a shot from a gun or special weapon, and firing and resolving missiles."""

from msgspec.structs import replace

from wartable.engine import Cue, Effect, Roll, Rolled, Step, Steps, Throw
from wartable.engine.dice_notation import Dice
from wartable.games.brikspace import words
from wartable.games.brikspace.combat import aiming
from wartable.games.brikspace.combat.aiming import Hindrance, weapon_of
from wartable.games.brikspace.combat.damage import EXPLOSIONS, Blow, blow, one_by_one
from wartable.games.brikspace.craft import Attack, Missile, Modifier
from wartable.games.brikspace.rolling import DiceRoll
from wartable.games.brikspace.state import Battle
from wartable.games.brikspace.traits.abilities import grids

EVADED = Hindrance("brikspace.missile-use.evade", "its target is outside the launcher's arc")
_NO_LAUNCHER = Hindrance("brikspace.missile-use.launcher-gone", "its launcher is gone")
_NO_TARGET = Hindrance("brikspace.missile-use.target-gone", "its target is gone")


def describe(battle: Battle, attack: Attack) -> str:
    """The weapon and its target, as the subject of a line of the log."""
    ship, target = battle.craft[attack.ship], battle.craft[attack.target]
    text = f"{ship.name}'s {ship.parts[attack.part].label} at {target.name}"
    if attack.component is None:
        return text
    return f"{text} ({target.component_label(attack.component)})"


def rolls_to_hit(battle: Battle, attack: Attack) -> list[Attack]:
    """The attack itself and, for a weapon that sweeps, one on each other thing in its cone."""
    weapon = weapon_of(battle, attack)
    swept = weapon.also_catches(battle, attack.ship, attack.target) if weapon.sweeps else []
    return [attack, *(replace(attack, target=each) for each in swept)]


def blows_of(battle: Battle, attack: Attack) -> list[Blow]:
    """The damage rolls that a hit makes, the target's first (`brikspace.blast.radius`)."""
    weapon = weapon_of(battle, attack)
    if not weapon.harms:
        return []
    cause, dice = words.label(weapon.name), weapon.damage_from(battle.craft[attack.ship])
    caught = [] if weapon.sweeps else weapon.also_catches(battle, attack.ship, attack.target)
    return [
        blow(battle, attack.seat, cause, attack.target, dice, attack.component, attack.ship),
        *(
            blow(battle, attack.seat, f"{cause} blast", each, dice, by=attack.ship)
            for each in caught
        ),
    ]


def can_still_fire(battle: Battle, seat: int, ship: str, part: int) -> bool:
    firer = battle.live_ship(ship)
    return bool(
        firer and not firer.disabled and firer.parts[part].hit_points and seat not in battle.out
    )


def spend_ammunition(battle: Battle, ship: str, part: int) -> None:
    """`brikspace.missile-use.ammo`. Most guns have none (`brikspace.gunnery.no-energy`)."""
    firer = battle.craft[ship]
    if ammo := firer.parts[part].ammo:
        battle.put(firer.with_part(part, ammo=ammo - 1))


def pre_empted(battle: Battle, seat: int) -> Steps:
    text = f"{battle.names[seat]}'s attack is cancelled before it can be made."
    battle.log("brikspace.response.pre-empted", text, seat)
    return ()


class Fire(Effect[Battle], frozen=True):
    """Makes an attack that was legal when it was declared."""

    attack: Attack

    def apply(self, battle: Battle) -> Steps:
        attack, target = self.attack, battle.present(self.attack.target)
        if not (
            target
            and can_still_fire(battle, attack.seat, attack.ship, attack.part)
            and (attack.component is None or attack.component in target.components())
        ):
            return pre_empted(battle, attack.seat)
        spend_ammunition(battle, attack.ship, attack.part)
        if weapon_of(battle, attack).kind == "missile":
            return _fire_missile(battle, attack)
        return (*(_to_hit(battle, each) for each in rolls_to_hit(battle, attack)), EXPLOSIONS)


class RollAccuracy(DiceRoll, frozen=True):
    """`brikspace.gunnery.hit`. A miss makes no blast (`brikspace.blast.miss`)."""

    attack: Attack
    modifiers: tuple[Modifier, ...]
    on_hit: tuple[Step, ...]

    def purpose(self, battle: Battle) -> tuple[int, str, str] | None:
        if self.attack.ship not in battle.craft or not battle.present(self.attack.target):
            return None
        label = f"Accuracy of {describe(battle, self.attack)}"
        return self.attack.seat, label, "brikspace.gunnery.hit"

    def rolled(self, battle: Battle, faces: Rolled) -> Steps:
        attack, needed = self.attack, aiming.silhouette(battle, self.attack)
        hit = self.dice.total(faces) + sum(each.amount for each in self.modifiers) >= needed
        if battle.listener:
            roll = words.modified(words.rolled(self.dice, faces), self.modifiers)
            style = weapon_of(battle, attack).name
            battle.log(
                "brikspace.gunnery.hit",
                f"{describe(battle, attack)}: {roll}, against Silhouette {needed}: "
                f"{'hit' if hit else 'miss'}.",
                attack.seat,
                dice=words.shown(faces, self.dice.sides, hit),
                cue=Cue("shot", attack.target, attack.ship, style, "" if hit else "Miss"),
            )
        return self.on_hit if hit else ()


def _to_hit(battle: Battle, attack: Attack) -> Step:
    weapon = weapon_of(battle, attack)
    effects = () if aiming.futile(battle, attack) else weapon.on_hit(attack.seat, attack.target)
    on_hit = (*one_by_one(blows_of(battle, attack)), *effects)
    return RollAccuracy(weapon.accuracy, attack, aiming.modifiers(battle, attack), on_hit).step()


def _fire_missile(battle: Battle, attack: Attack) -> Steps:
    if attack.snap:
        text = f"Snap shot from {describe(battle, attack)}."
        cue = Cue("shot", attack.target, attack.ship, "missile")
        battle.log("brikspace.missile-use.snap-shot", text, attack.seat, cue=cue)
        return _strike(battle, attack)
    crew = battle.craft[attack.ship].controller
    battle.missiles += (Missile(attack, weapon_of(battle, attack).name, crew),)
    if battle.listener:
        text = f"{describe(battle, attack)}: locked on. It strikes next turn if the arc holds."
        cue = Cue("pulse", attack.target, style="lock", text="Incoming")
        battle.log("brikspace.missile-use.declare", text, attack.seat, cue=cue)
    return ()


def missile_fails(battle: Battle, missile: Missile) -> Hindrance | None:
    """Why a missile would not strike if it arrived now; None if it would."""
    attack, ship = missile.attack, battle.live_ship(missile.attack.ship)
    if not ship or ship.controller != missile.crew or not ship.parts[attack.part].hit_points:
        return _NO_LAUNCHER
    if attack.target not in battle.craft:
        return _NO_TARGET
    mount = ship.parts[attack.part].mount
    return None if aiming.bears(battle, attack.ship, mount, attack.target) else EVADED


def interceptor(battle: Battle, attack: Attack) -> int | None:
    """The seat whose grid guards a missile's target. Boarders let their own side's through."""
    grid = grids(battle).get(attack.target)
    if grid is None:
        return None
    seat = grid[0]
    seized = seat != battle.craft[attack.target].controller
    return None if seized and battle.sides[seat] == battle.sides[attack.seat] else seat


def intercept_chance(battle: Battle, attack: Attack) -> float:
    guarded = interceptor(battle, attack) is not None
    return Dice(1).at_least(battle.rules.point_defense.intercept) if guarded else 0.0


def _strike(battle: Battle, attack: Attack) -> Steps:
    steps = (*one_by_one(blows_of(battle, attack)), EXPLOSIONS)
    seat = interceptor(battle, attack)
    return steps if seat is None else (Intercept(seat, attack.target, steps),)


class Intercept(Roll[Battle], frozen=True):
    seat: int
    ship: str
    otherwise: tuple[Step, ...]

    def throw(self, battle: Battle) -> Throw | None:
        if self.ship not in battle.craft:
            return None
        label = f"{battle.craft[self.ship].name}'s point defense against a missile"
        return Throw(battle.roller(self.seat), label, "brikspace.point-defense.intercept", (6,))

    def rolled(self, battle: Battle, faces: Rolled) -> Steps:
        needed = battle.rules.point_defense.intercept
        stopped = faces[0] >= needed
        battle.log(
            "brikspace.point-defense.intercept",
            f"{battle.craft[self.ship].name}'s point defense: 1d6 rolled {faces[0]}, needing "
            f"{needed}: the missile {'is destroyed' if stopped else 'gets through'}.",
            self.seat,
            dice=words.shown(faces, success=stopped),
            cue=Cue("pulse", self.ship, style="grid", text="Intercepted" if stopped else ""),
        )
        return () if stopped else self.otherwise


class MissilePhase(Effect[Battle], frozen=True):
    """Resolves the active player's missiles, oldest first (`brikspace.turn.missile-phase`)."""

    def apply(self, battle: Battle) -> Steps:
        for place, missile in enumerate(battle.missiles):
            if missile.attack.seat == battle.active:
                battle.missiles = battle.missiles[:place] + battle.missiles[place + 1 :]
                return (*_arrive(battle, missile), self)
        return ()


def _arrive(battle: Battle, missile: Missile) -> Steps:
    attack, name = missile.attack, words.label(missile.name)
    target = battle.craft.get(attack.target)
    if fault := missile_fails(battle, missile):
        text = f"{name}{f' aimed at {target.name}' if target else ''} is lost: {fault.reason}."
        cue = Cue("pulse", target.id, style="evade", text="Evaded") if target else None
        battle.log(fault.rule, text, attack.seat, cue=cue)
        return ()
    text = f"{describe(battle, attack)}: the target is still in the arc, and the missile strikes."
    cue = Cue("shot", attack.target, attack.ship, "missile")
    battle.log("brikspace.missile-use.resolve", text, attack.seat, cue=cue)
    return _strike(battle, attack)
