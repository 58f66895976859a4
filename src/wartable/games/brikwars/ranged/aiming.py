"""Taking a turn to aim, which the Sniper Cannon insists on (§ 2.2.3, 3.1.2)."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from wartable.engine import Answer, Cue, Fact, Menu, Option, Preview, Refusal, Steps
from wartable.engine.dice_notation import signed
from wartable.games.brikwars.combat.origins import cover_from
from wartable.games.brikwars.combat.targeting import is_target
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.orders import Offer, Order
from wartable.games.brikwars.pieces import Mark, Target, mark_of
from wartable.games.brikwars.ranged.watching import is_ready_weapon
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Mode, Modifier, Strike
from wartable.games.brikwars.wording import inches
from wartable.tabletop import within

RULE = "brikwars.skill.aim"
SNIPER = "brikwars.weapon.sniper-cannon"


def aim_of(battle: Battle, unit: str) -> Mark | None:
    return mark_of(battle.units[unit], Aiming.name)


def _turns_on(battle: Battle, unit: str, target: object) -> int:
    """For how many turns running the unit has aimed at this target."""
    aim = aim_of(battle, unit)
    return int(aim.amount) if aim and aim.of == target else 0


def _bonus(battle: Battle, mode: Mode, turns: int) -> Iterator[Modifier]:
    yield Modifier(battle.rules.skill.aim, "aim", RULE)
    if turns > 1 and _snipes(mode):
        yield Modifier((turns - 1) * battle.rules.weapon.sniper_cannon, "patient aim", SNIPER)


def _snipes(mode: Mode) -> bool:
    return mode.gear.key == "sniper-cannon" and mode.delivery == "shot"


def _aimable(battle: Battle, unit: str) -> list[Mode]:
    modes = battle.profile(unit).modes
    return [mode for mode in modes if mode.delivery != "blow" and is_ready_weapon(mode)]


def _sees(battle: Battle, unit: str, target: Target) -> bool:
    """With its own eyes, or down the sights of a mounted weapon."""
    mounted = (mode for mode in battle.profile(unit).modes if mode.post)
    return battle.in_sight(unit, target) or any(
        not cover_from(battle, unit, mode, target) for mode in mounted
    )


def _end_aim(battle: Battle, unit: str, because: str = "") -> Steps:
    if aim := aim_of(battle, unit):
        battle.unmark(unit, Aiming.name)
        if battle.has(aim.of):
            battle.unmark(aim.of, InSights.name, unit)
        if because:
            battle.log(RULE, f"{battle.label(unit)} loses its aim: {because}.")
    return ()


def _check_sight(battle: Battle, unit: str) -> Steps:
    aim = aim_of(battle, unit)
    if aim and not _sees(battle, unit, aim.of):
        _end_aim(battle, unit, f"{battle.label(aim.of)} is out of sight")
    return ()


class Aim(Order):
    name = "aim"
    label = "Aim"
    rule = RULE
    takes = "its turn"
    hint = "It does nothing else this turn, and shoots better at that target in the next."
    rank = 25

    def offer(self, battle: Battle, unit: str) -> Offer:
        if not _aimable(battle, unit):
            return None
        values = [*battle.units, *battle.things, *battle.terrain]
        menu = Menu("target", "Target", RULE, values=values, unfold=partial(_target, battle, unit))
        return (menu,) if menu.is_open() else Refusal(RULE, "It can see nothing to aim at.")

    def carry_out(self, battle: Battle, unit: str, answer: Answer) -> Steps:
        target = answer["target"]
        turns = _turns_on(battle, unit, target) + 1
        _end_aim(battle, unit)
        battle.mark(unit, Mark(Aiming.name, target, turns, turns=1))
        if target not in battle.terrain:
            battle.mark(target, Mark(InSights.name, unit))
        battle.change(unit, facing=battle.bearing(unit, target))
        verb = "keeps its sights on" if turns > 1 else "shuts one eye and takes aim at"
        text = f"{battle.label(unit)} {verb} {battle.label(target)}."
        battle.log(RULE, text, battle.units[unit].seat, cue=Cue("pulse", target, style="aim"))
        return ()

    def preview(self, battle: Battle, unit: str, answer: Answer) -> Preview:
        modes, target = _aimable(battle, unit), answer["target"]
        turns, gap = _turns_on(battle, unit, target) + 1, battle.gap(unit, target)
        bonus = max(sum(each.value for each in _bonus(battle, mode, turns)) for mode in modes)
        reach = max(mode.reach for mode in modes)
        return (
            Fact("Next turn", f"{signed(bonus)} to hit", RULE),
            Fact(
                "Range", f"{inches(gap)} of {inches(reach)}", RULE, warning=not within(gap, reach)
            ),
        )


def _target(battle: Battle, unit: str, value: str) -> Option | Refusal | None:
    if value == unit or not is_target(battle, value):
        return None
    if not _sees(battle, unit, value):
        return Refusal(RULE, f"It cannot see {battle.label(value)}.")
    return Option(value, battle.label(value))


class Marksman(Trait):
    name = "marksman"
    rule = RULE
    universal = True
    orders = (Aim(),)


class Aiming(Trait):
    """The mark is `of` the target. `amount` counts the turns aimed, and `turns` those left."""

    name = "aiming"
    rule = RULE

    def caption(self, battle: Battle, mark: Mark) -> str:
        running = f", {mark.amount:g} turns" if mark.amount > 1 else ""
        return f"Aiming at {battle.label(mark.of)}{running}"

    def modifiers(self, battle: Battle, strike: Strike) -> Iterator[Modifier]:
        turns = _turns_on(battle, strike.attacker, strike.target)
        aimed = turns and strike.occasion == "turn" and strike.mode.delivery != "blow"
        if aimed and _sees(battle, strike.attacker, strike.target):
            yield from _bonus(battle, strike.mode, turns)

    def declared(self, battle: Battle, strike: Strike) -> Steps:
        return _end_aim(battle, strike.attacker)

    def moved(self, battle: Battle, piece: str) -> Steps:
        return _end_aim(battle, piece, "it has moved")

    def worsened(self, battle: Battle, unit: str) -> Steps:
        return _end_aim(battle, unit, "it is seeing stars")

    def opens_turn(self, battle: Battle, piece: str) -> Steps:
        return _check_sight(battle, piece)

    def closes_turn(self, battle: Battle, piece: str) -> Steps:
        aim = aim_of(battle, piece)
        if aim is None or not aim.turns:
            return _end_aim(battle, piece)
        battle.mark(piece, replace(aim, turns=aim.turns - 1))
        return ()


class InSights(Trait):
    """The mark is `of` a unit that aims at its bearer."""

    name = "in-sights"
    rule = RULE

    def caption(self, battle: Battle, mark: Mark) -> str:
        return f"In the sights of {battle.label(mark.of)}"

    def moved(self, battle: Battle, piece: str) -> Steps:
        for mark in battle.piece(piece).marks:
            if mark.trait == self.name:
                _check_sight(battle, mark.of)
        return ()


class SniperCannon(Trait):
    """The slow one of `brikwars.weapon.death-guns`."""

    name = "sniper-cannon"
    rule = SNIPER
    gear = ("sniper-cannon",)

    def forbids(self, battle: Battle, strike: Strike) -> Refusal | None:
        if not _snipes(strike.mode):
            return None
        attacker, target = strike.attacker, strike.target
        aimed = strike.occasion == "turn" and _turns_on(battle, attacker, target)
        if aimed and _sees(battle, attacker, target):
            return None
        return Refusal(SNIPER, "A Sniper Cannon fires only at what it has spent a turn aiming at.")
