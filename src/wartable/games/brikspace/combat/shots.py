"""How one shot is named in an answer, wherever shots are offered.

`{"ship": id, "weapon": n, "target": id, "aim": a}`: `weapon` is a place in the ship's `parts`.
A gun's `aim` is "hull", "engines" or a place in the target's `parts`; a missile's is "lock" or
"snap". Any key with only one legal value may be left out.
"""

from collections.abc import Callable, Hashable, Iterable
from typing import TypeVar

from msgspec.structs import replace

from wartable.engine import Answer, Choice, Option
from wartable.games.brikspace.combat.aiming import as_snap_shot, hit_chance, weapon_of
from wartable.games.brikspace.craft import ENGINES, Attack, Part
from wartable.games.brikspace.state import Battle
from wartable.games.brikspace.words import percent

K = TypeVar("K", bound=Hashable)

_LOCK = Option("lock", "Lock on", hint="Strikes next turn if the target is still in the arc")
_SNAP = Option("snap", "Snap shot", hint="Strikes at once")


def attack_in(answer: Answer, seat: int) -> Attack:
    aim = answer["aim"]
    component = ENGINES if aim == "engines" else aim if isinstance(aim, int) else None
    return Attack(
        seat, answer["ship"], answer["weapon"], answer["target"], component, aim == "snap"
    )


def keys_of(battle: Battle, attack: Attack) -> Answer:
    """The reverse of `attack_in`, for presenters and bots."""
    aim = _aim_at(attack.component)
    if weapon_of(battle, attack).kind == "missile":
        aim = "snap" if attack.snap else "lock"
    return {"ship": attack.ship, "weapon": attack.part, "target": attack.target, "aim": aim}


def grouped(attacks: Iterable[Attack], key: Callable[[Attack], K]) -> dict[K, list[Attack]]:
    groups: dict[K, list[Attack]] = {}
    for attack in attacks:
        groups.setdefault(key(attack), []).append(attack)
    return groups


def weapon_label(part: Part) -> str:
    mount = f" ({part.mount})" if part.mount else ""
    return part.label + mount + ("" if part.ammo is None else f", {part.ammo} left")


def shot_choice(battle: Battle, attacks: list[Attack], rule: str) -> Choice:
    """The keys of any one of these plain attacks, or of a variant of it."""
    ships = []
    for ship, its_attacks in grouped(attacks, lambda attack: attack.ship).items():
        firer = battle.craft[ship]
        weapons = [
            Option(number, weapon_label(firer.parts[number]), (_target_choice(battle, shots),))
            for number, shots in grouped(its_attacks, lambda attack: attack.part).items()
        ]
        ships.append(Option(ship, firer.name, (Choice("weapon", "Weapon", rule, tuple(weapons)),)))
    return Choice("ship", "Ship", rule, tuple(ships))


def _target_choice(battle: Battle, attacks: list[Attack]) -> Choice:
    targets = []
    for attack in attacks:
        aim = _aim_choice(battle, attack)
        name = battle.craft[attack.target].name
        targets.append(Option(attack.target, name, (aim,), aim.options[0].hint))
    return Choice("target", "Target", "brikspace.gunnery.target", tuple(targets))


def _aim_choice(battle: Battle, attack: Attack) -> Choice:
    weapon, target = weapon_of(battle, attack), battle.craft[attack.target]
    if weapon.kind == "missile":
        ways = (_SNAP, _LOCK) if as_snap_shot(battle, attack) else (_LOCK,)
        return Choice("aim", "Shot", "brikspace.missile-use.snap-shot", ways)
    aims = [Option("hull", "Hull", hint=_hint(battle, attack))]
    if weapon.picks_components and (components := target.components()):
        hint = _hint(battle, replace(attack, component=components[0]))
        aims += [Option(_aim_at(n), target.component_label(n), hint=hint) for n in components]
    return Choice("aim", "Aim at", "brikspace.component.who", tuple(aims))


def _aim_at(component: int | None) -> str | int:
    return "hull" if component is None else "engines" if component == ENGINES else component


def _hint(battle: Battle, attack: Attack) -> str:
    return f"{percent(hit_chance(battle, attack))} to hit"
