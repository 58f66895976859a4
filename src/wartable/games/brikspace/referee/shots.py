"""A shot on a real table: the keys of `combat.shots`, a `distance` and some `ticks`."""

from bisect import bisect_left

from msgspec.structs import replace

from wartable.companion import Tape, ticks
from wartable.engine import Answer, Choice, Fact, Option, Param, Preview
from wartable.games.brikspace.combat import aiming
from wartable.games.brikspace.combat.shots import attack_in, shot_choice
from wartable.games.brikspace.craft import Attack
from wartable.games.brikspace.forecast.facts import attack_facts
from wartable.games.brikspace.referee.state import TapedBattle, cone, pair
from wartable.games.brikspace.traits.abilities import ABILITIES
from wartable.games.brikspace.traits.weapons import armory
from wartable.games.brikspace.words import inches, label
from wartable.tabletop.measuring import PLACES

RANGE = "brikspace.gunnery.target"
_MARKS = 10**PLACES
"""To the inch, on the finest tape."""


def possible(battle: TapedBattle, attacks: list[Attack]) -> list[Attack]:
    """Those that would be legal at some distance, or at the one that is known."""
    trial = battle.trial(assumed=False)

    def may_be_made(attack: Attack) -> bool:
        both, least = pair(attack.ship, attack.target), aiming.weapon_of(battle, attack).least_range
        trial.gaps[both] = battle.gaps.get(both, least)
        return not aiming.hindrance(trial, attack)

    return list(filter(may_be_made, attacks))


def shot_form(battle: TapedBattle, attacks: list[Attack], rule: str) -> Choice:
    """For any one of these `possible` attacks."""
    seat = attacks[0].seat

    def target_option(ship: str, part: int, target: Option) -> Option:
        attack = Attack(seat, ship, part, str(target.value))
        aim = _only_choice(target)
        if aiming.weapon_of(battle, attack).kind == "missile":
            ways = (
                replace(way, params=_tape(battle, replace(attack, snap=way.value == "snap")))
                for way in aim.options
            )
            params: tuple[Param, ...] = (replace(aim, options=tuple(ways), default="lock"),)
        else:
            parts = tuple(replace(each, hint="") for each in aim.options)
            params = (replace(aim, options=parts, default="hull"), *_tape(battle, attack))
        return Option(target.value, target.label, (*params, *tick_boxes(battle, attack)))

    def weapon_option(ship: str, weapon: Option) -> Option:
        targets = _only_choice(weapon)
        options = tuple(target_option(ship, int(weapon.value), each) for each in targets.options)
        reach = armory(battle.rules)[battle.craft[ship].parts[int(weapon.value)].name].range
        return replace(weapon, params=(replace(targets, options=options),), hint=inches(reach))

    def ship_option(ship: Option) -> Option:
        weapons = _only_choice(ship)
        options = tuple(weapon_option(str(ship.value), each) for each in weapons.options)
        return replace(ship, params=(replace(weapons, options=options),))

    ships = shot_choice(battle.trial(assumed=False), attacks, rule)
    return replace(ships, options=tuple(map(ship_option, ships.options)))


def _only_choice(option: Option) -> Choice:
    (choice,) = option.params
    assert isinstance(choice, Choice)
    return choice


def _tape(battle: TapedBattle, attack: Attack) -> tuple[Tape, ...]:
    """It ends where the rules first refuse the shot, which may be short of the weapon's range."""
    both, weapon = pair(attack.ship, attack.target), aiming.weapon_of(battle, attack)
    if both in battle.gaps:
        return ()
    trial = battle.trial(assumed=False)

    def hindered(marks: int) -> bool:
        trial.gaps[both] = marks / _MARKS
        return bool(aiming.hindrance(trial, attack))

    least, most = round(weapon.least_range * _MARKS), round(weapon.range * _MARKS)
    rule = weapon.rule
    if hindered(most):
        most = bisect_left(range(most), True, least, key=hindered) - 1
        trial.gaps[both] = (most + 1) / _MARKS
        fault = aiming.hindrance(trial, attack)
        rule = fault.rule if fault else rule
    return (Tape("distance", "Distance", rule, least / _MARKS, most / _MARKS, most / _MARKS),)


def tick_boxes(battle: TapedBattle, attack: Attack) -> tuple[Param, ...]:
    boxes = _fields(battle, attack)
    return (ticks("brikspace.ability-use.area", boxes),) if boxes else ()


def _fields(battle: TapedBattle, attack: Attack) -> dict[str, str]:
    """What must be seen, besides the distance, to know which running abilities affect a shot."""
    boxes: dict[str, str] = {}
    for run in battle.running:
        trial = battle.trial()
        trial.gaps[pair(attack.ship, attack.target)] = 0
        ABILITIES[run.name].accuracy(trial, run, attack)
        ABILITIES[run.name].damage_dice(trial, run, attack.target)
        for key, craft, place, _ in trial.doubts or ():
            boxes[key] = f"{label(run.name)}: {battle.craft[craft].name} is {place}"
    return boxes


def take_down(battle: TapedBattle, attack: Attack, answer: Answer) -> None:
    """Note what an answer reports."""
    battle.sightings |= {key: key in answer["ticks"] for key in _fields(battle, attack)}
    battle.sightings[cone(attack.ship, attack.target)] = True
    if "distance" in answer:
        battle.gaps[pair(attack.ship, attack.target)] = answer["distance"]
        ends = f"{battle.craft[attack.ship].name} to {battle.craft[attack.target].name}"
        battle.log("brikspace.table.distance", f"From {ends} is {answer['distance']:g}″.")


def shot_facts(battle: TapedBattle, seat: int, answer: Answer) -> Preview:
    attack, trial = attack_in(answer, seat), battle.trial()
    take_down(trial, attack, answer)
    if fault := aiming.hindrance(trial, attack):
        return (Fact("It cannot fire", fault.reason, fault.rule, warning=True),)
    return (*attack_facts(trial, [attack]), *spread_facts(battle, [attack]))


def spread_facts(battle: TapedBattle, attacks: list[Attack]) -> Preview:
    trial = battle.trial()
    for attack in attacks:
        aiming.weapon_of(battle, attack).also_catches(trial, attack.ship, attack.target)
    places = dict.fromkeys(each.place for each in trial.doubts or ())
    rule = "brikspace.blast.separate-rolls"
    return tuple(Fact("It also catches", f"Whatever is {place}.", rule) for place in places)
