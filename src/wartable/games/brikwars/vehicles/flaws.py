"""Disimprovements need not show on the model, so opponents learn of them in play (§ 4.1.3)."""

from collections.abc import Iterable

from wartable.engine import Steps
from wartable.games.brikwars.belongings import unmark_item
from wartable.games.brikwars.driving.handling import Handling
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.pieces import Item, mark_of
from wartable.games.brikwars.profiles import gear_of
from wartable.games.brikwars.rating import FAILURE
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import SkillResult, Strike, Wound
from wartable.games.brikwars.vehicles.modifications import LIGHT_ARMOR, PREVIOUSLY_OWNED, UNSEEN

RULE = "brikwars.vehicle.modifications-shown"

_THEME = "flaws"
_ROUGH = frozenset(("slope", "steep", "liquid", "swamp"))


def keep_quiet(battle: Battle, gear: Iterable[Item]) -> None:
    """A machine with this gear has joined the battle."""
    if any(mark_of(item, UNSEEN) for item in gear):
        battle.secretive = True
        battle.bring_in(_THEME)


def hide_flaws(battle: Battle, team: int | None) -> None:
    """Make a copy of a battle what a team knows of it. Whoever holds a machine knows it."""
    for name in battle.machines():
        thing = battle.things[name]
        seen = tuple([item for item in thing.gear if not mark_of(item, UNSEEN)])
        if seen != thing.gear and team not in (battle.team(thing.army), battle.team(thing.seat)):
            battle.change(name, gear=seen)


def give_away(battle: Battle, machine: str, *kinds: str) -> None:
    for item in battle.things[machine].gear if machine in battle.things else ():
        if item.kind in kinds and mark_of(item, UNSEEN):
            unmark_item(battle, machine, item, UNSEEN)
            name = gear_of(battle.rules, item).name
            battle.log(RULE, f"The secret of {battle.label(machine)} is out: {name}!")


class Unseen(Trait):
    name = UNSEEN
    rule = RULE


class Telltales(Trait):
    """The moves and the rolls that a Disimprovement changes."""

    name = "telltales"
    rule = RULE
    universal = True
    theme = _THEME

    def sets_off(self, battle: Battle, helm: Handling, speed: float) -> Steps:
        machine = helm.machine
        battle.note(self.name, machine, amount=battle.things[machine].facing)
        if speed:
            give_away(battle, machine, "decreased-top-speed")
        if speed != helm.speed:
            give_away(battle, machine, "decreased-acceleration")
        if speed and (helm.drive.penalty > helm.drive.capacity or _on_the_rough(battle, machine)):
            give_away(battle, machine, "low-torque")
        return ()

    def arrives(self, battle: Battle, helm: Handling) -> Steps:
        machine = helm.machine
        if any(
            it.amount != battle.things[machine].facing for it in battle.noted(self.name, machine)
        ):
            give_away(battle, machine, "decreased-handling")
        if battle.activation(machine).travelled and _on_the_rough(battle, machine):
            give_away(battle, machine, "low-torque")
        return ()

    def loses_control(self, battle: Battle, machine: str, usual: Steps) -> Steps:
        give_away(battle, machine, "decreased-handling", PREVIOUSLY_OWNED)
        return usual

    def on_miss(self, battle: Battle, strike: Strike, roll: SkillResult, usual: Steps) -> Steps:
        if strike.mode.post and roll.luck == FAILURE:
            give_away(battle, strike.mode.post.machine, PREVIOUSLY_OWNED)
        return usual

    def wounded(self, battle: Battle, wound: Wound) -> Steps:
        give_away(battle, wound.harm.target, LIGHT_ARMOR, PREVIOUSLY_OWNED)
        for part in wound.harm.parts if wound.luck == FAILURE else ():
            if part.fails and part.by in battle.units:
                give_away(battle, battle.carrier(part.by), PREVIOUSLY_OWNED)
        return ()


def _on_the_rough(battle: Battle, machine: str) -> bool:
    thing = battle.things[machine]
    under = battle.land.features_at(thing.at)
    return not thing.aloft and any(_ROUGH.intersection(each.flags) for each in under)
