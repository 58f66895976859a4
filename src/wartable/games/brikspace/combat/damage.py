"""Damage rolls, destruction, wrecks and the explosions that follow."""

from collections.abc import Iterable

from msgspec import Struct

from wartable.engine import Cue, Effect, Rolled, Steps
from wartable.engine.dice_notation import Dice, signed
from wartable.engine.names import counted, series
from wartable.games.brikspace import words
from wartable.games.brikspace.craft import ENGINES, NOBODY, Craft
from wartable.games.brikspace.rolling import DiceRoll
from wartable.games.brikspace.state import Battle
from wartable.games.brikspace.traits.abilities import ABILITIES
from wartable.games.brikspace.traits.weapons import armory


class Blow(Struct, frozen=True):
    """A damage roll that is due. `dice` are what is left after `shield` has been added."""

    seat: int
    cause: str
    target: str
    dice: Dice
    shield: int
    component: int | None = None
    by: str = ""
    """The ship whose doing it is, if any."""
    weapon: str = ""
    """What the lab counts it under, if not `cause`."""


def blow(
    battle: Battle,
    seat: int,
    cause: str,
    target: str,
    dice: Dice,
    component: int | None = None,
    by: str = "",
    weapon: str = "",
) -> Blow:
    """Shields are measured now (`brikspace.ability-use.area`), and only one counts."""
    shield = 0
    for run in battle.running:
        shield = min(shield, ABILITIES[run.name].damage_dice(battle, run, target))
    dice = dice.with_dice(shield) if shield else dice
    return Blow(seat, cause, target, dice, shield, component, by, weapon)


def armor_of(battle: Battle, target: Craft, component: int | None) -> int:
    """`brikspace.component.stats`, `brikspace.wreck.target`."""
    if component is None:
        return target.armor
    return max(1, target.armor + battle.rules.component.stats.armor)


def points(total: int, armor: int) -> int:
    """`brikspace.damage.roll`, `brikspace.damage.no-carry`."""
    return max(0, total) // armor


def one_by_one(blows: Iterable[Blow]) -> Steps:
    """`brikspace.blast.separate-rolls`."""
    return [RollDamage(each.dice, each).step() for each in blows]


def all_at_once(blows: tuple[Blow, ...], rolled: "tuple[Inflict, ...]" = ()) -> Steps:
    """Every roll is made before any is applied (`brikspace.ram.simultaneous`)."""
    return (RollDamage(blows[0].dice, blows[0], blows[1:], rolled).step(),) if blows else rolled


class Inflict(Effect[Battle], frozen=True):
    blow: Blow
    faces: Rolled

    def apply(self, battle: Battle) -> Steps:
        due, target = self.blow, battle.present(self.blow.target)
        if target is None:
            return ()
        armor = armor_of(battle, target, due.component)
        lost = points(due.dice.total(self.faces), armor)
        if battle.listener:
            self._report(battle, target, armor, lost)
        if lost and due.component is None:
            harm_hull(battle, target, lost)
        elif lost and due.component is not None:
            harm_component(battle, target, due.component, lost)
        return ()

    def _report(self, battle: Battle, target: Craft, armor: int, lost: int) -> None:
        due, struck = self.blow, target.name
        if target.kind != "wreck" and (self.faces or lost):
            felt = min(lost, target.hit_points_of(due.component))
            battle.report_hit(target.id, felt, due.weapon or due.cause, due.by)
        if due.component is not None:
            struck += f" ({target.component_label(due.component)})"
        shield = f"shield {signed(due.shield)}d6, " if due.shield else ""
        result = f"{lost} damage" if lost else "no damage"
        battle.log(
            "brikspace.damage.roll",
            f"{due.cause} on {struck}: {shield}{words.rolled(due.dice, self.faces)} "
            f"against Armor {armor}: {result}.",
            due.seat,
            dice=words.shown(self.faces, due.dice.sides),
            cue=Cue("pulse", target.id, style="damage" if lost else "armor", text=result),
        )


class RollDamage(DiceRoll, frozen=True):
    blow: Blow
    others: tuple[Blow, ...] = ()
    earlier: tuple[Inflict, ...] = ()

    def purpose(self, battle: Battle) -> tuple[int, str, str] | None:
        target = battle.present(self.blow.target)
        if target is None:
            return None
        return self.blow.seat, f"{self.blow.cause} damage to {target.name}", "brikspace.damage.roll"

    def rolled(self, battle: Battle, faces: Rolled) -> Steps:
        return all_at_once(self.others, (*self.earlier, Inflict(self.blow, faces)))


def explosive(battle: Battle, craft: Craft) -> bool:
    """Whether destroying it sets it off."""
    if craft.kind == "torpedo":
        return armory(battle.rules)[craft.type].explodes_when_destroyed
    return craft.kind == "wreck"


def harm_hull(battle: Battle, craft: Craft, lost: int) -> None:
    """`brikspace.damage.lasting`. Follow it with EXPLOSIONS."""
    if craft.kind == "wreck":
        battle.exploding += (craft.id,)
    elif lost < craft.hit_points:
        battle.change(craft.id, hit_points=craft.hit_points - lost)
    else:
        _destroy(battle, craft)


def _destroy(battle: Battle, craft: Craft) -> None:
    """`brikspace.torpedo-use.destroyed`, `brikspace.boarding.on-wreck`."""
    cue = Cue("blast", craft.id, style="explosion", text="Destroyed")
    battle.log("brikspace.damage.destroyed", f"{craft.name} is destroyed.", cue=cue)
    if explosive(battle, craft):
        battle.exploding += (craft.id,)
    elif craft.kind == "ship" and battle.rules.wreck.enabled:
        battle.switch_off(craft.id)
        battle.empty_bay(craft.id, "brikspace.bay.docked")
        name = f"Wreck of {craft.name}"
        battle.change(
            craft.id, kind="wreck", name=name, side=NOBODY, hit_points=0, disabled="", dimmed=""
        )
        battle.wrecks += (craft.id,)
        battle.log("brikspace.wreck.enabled", f"{craft.name} drifts on as a wreck.")
    else:
        battle.remove(craft.id)


def harm_component(battle: Battle, ship: Craft, component: int, lost: int) -> None:
    """Nothing spills over to the hull (`brikspace.component.no-spill`)."""
    left = max(0, ship.hit_points_of(component) - lost)
    if component == ENGINES:
        battle.change(ship.id, engines=left)
        if not left:
            battle.log("brikspace.component.engines-lost", f"{ship.name} loses its engines.")
    elif left:
        battle.put(ship.with_part(component, hit_points=left))
    else:
        destroy_part(battle, ship, component)


def destroy_part(battle: Battle, ship: Craft, number: int) -> None:
    part = ship.parts[number]
    battle.put(ship.with_part(number, hit_points=0, ammo=part.ammo and 0))
    text = f"{ship.name} loses its {part.label}."
    cue = Cue("blast", ship.id, style="component", text=f"{part.label} lost")
    if part.kind == "ability":
        battle.log("brikspace.component.ability-lost", text, cue=cue)
        battle.switch_off(ship.id, number)
        ABILITIES[part.name].on_destruction(battle, ship.id)
    else:
        battle.log("brikspace.component.weapon-lost", text, cue=cue)


def burst(battle: Battle, source: Craft) -> list[Blow]:
    """The damage rolls that a torpedo or a wreck would cause by exploding where it is."""
    if source.kind == "wreck":
        dice, cause = Dice(source.class_number), "Exploding wreck"
        caught = battle.near(source.id, source.class_number) if source.class_number else []
    else:
        weapon = armory(battle.rules)[source.type]
        dice, cause = weapon.damage, words.label(source.type)
        caught = weapon.detonation_catches(battle, source.id)
    return [
        blow(battle, source.controller, cause, each, dice, by=source.carrier)
        for each in caught
        if each not in battle.exploding
    ]


class Explosions(Effect[Battle], frozen=True):
    """Resolves all that has been set off, in order (`brikspace.blast.chain`)."""

    def apply(self, battle: Battle) -> Steps:
        if not battle.exploding:
            return ()
        source, battle.exploding = battle.craft.get(battle.exploding[0]), battle.exploding[1:]
        if source is None:
            return (self,)
        blows = burst(battle, source)
        if battle.listener:
            wreck = source.kind == "wreck"
            rule = "brikspace.wreck.explode" if wreck else "brikspace.torpedo-use.blast"
            caught = series(battle.craft[each.target].name for each in blows)
            if len(blows) > 6:
                caught = counted(len(blows), "craft", "craft")
            cue = Cue("blast", source.id, style="detonation")
            battle.log(rule, f"{source.name} explodes, catching {caught}.", cue=cue)
        battle.remove(source.id)
        return (*one_by_one(blows), self)


EXPLOSIONS = Explosions()
