"""Whose orders a civilian or a beast takes just now.

Anything that can take control of one gives a `Claim` through `Trait.claims`, and the strongest
claim wins. With none it goes back to its army, or to nobody.
"""

from collections.abc import Iterator
from typing import NamedTuple

from wartable.engine import Cue, Step, Steps
from wartable.games.brikwars.combat.casualties import Destroy
from wartable.games.brikwars.crew.aboard import claim
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.pieces import NOBODY, Mark, mark_of
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.trades.medikal import training_of

THEME = "folk"
CONTROL = "brikwars.civilian.control"

CIVILIAN, ANIMAL = "civilian", "animal"
"""The traits of those types."""
NEUTRAL, DEALT = "neutral", "dealt"

MEDIK, FEAT, DEVICE, RIDER = range(4)
"""The strengths of claims."""


class Claim(NamedTuple):
    strength: int
    master: str
    rule: str
    fatal_twice: bool = False
    """Two such claims at once kill."""


def is_neutral(battle: Battle, unit: str) -> bool:
    return mark_of(battle.units[unit], NEUTRAL) is not None


def is_civilian(battle: Battle, unit: str) -> bool:
    """Bought or not. Wild creatures are controlled as they are (`brikwars.animal.wildlife`)."""
    return not battle.profile(unit).traits.names.isdisjoint((CIVILIAN, NEUTRAL))


def master_of(battle: Battle, unit: str) -> str:
    """The unit that controls it; empty if none does."""
    return "".join(battle.bonds(unit, Obeying.name))


def settle(battle: Battle, unit: str) -> Steps:
    """Give a unit to whoever has the best claim to it now."""
    traits = battle.profile(unit).traits[Trait.claims]
    claims = [it for trait in traits for it in trait.claims(battle, unit) if it.master != unit]
    claims = [it for it in claims if it.strength == RIDER or battle.is_public(it.master)]
    label = battle.label(unit)
    if len(fatal := [it for it in claims if it.fatal_twice]) > 1:
        battle.log(fatal[0].rule, f"{label} hears {len(fatal)} masters at once. Oh dear.")
        return (Destroy(unit),)
    best = min(claims, key=lambda it: (-it.strength, battle.gap(unit, it.master)), default=None)
    if (best.master if best else "") != master_of(battle, unit):
        battle.unmark(unit, Obeying.name)
        if best:
            battle.mark(unit, Mark(Obeying.name, best.master))
            battle.unmark(unit, DEALT)
        if not best or best.strength != RIDER:
            news = f"now obeys {battle.label(best.master)}" if best else "is left to itself"
            cue = Cue("pulse", unit, style="stun", text="Obey!" if best else "Huh?")
            battle.log(best.rule if best else CONTROL, f"{label} {news}.", cue=cue)
    _hand_to(battle, unit, _seat_of(battle, best.master) if best else _own_seat(battle, unit))
    return ()


def _seat_of(battle: Battle, master: str) -> int:
    """Two that control each other must not swap sides for ever."""
    unit, boss = battle.units[master], master_of(battle, master)
    return unit.army if boss and master_of(battle, boss) == master else unit.seat


def _own_seat(battle: Battle, unit: str) -> int:
    dealt = mark_of(battle.units[unit], DEALT)
    running = dealt and battle.interlude and dealt.amount == battle.mover
    return battle.mover if running else battle.units[unit].army


def _hand_to(battle: Battle, unit: str, seat: int) -> None:
    if seat != battle.units[unit].seat:
        battle.change(unit, seat=seat)
        if (machine := battle.carrier(unit)) in battle.things:
            claim(battle, machine)


def biddable(battle: Battle) -> list[str]:
    """Beasts come last, since they go with their riders."""
    names = {unit: battle.profile(unit).traits.names for unit in battle.units}
    found = [unit for unit in names if not names[unit].isdisjoint((CIVILIAN, NEUTRAL, ANIMAL))]
    return sorted(found, key=lambda unit: ANIMAL in names[unit])


class Allegiance(Trait):
    name = "allegiance"
    rule = CONTROL
    rank = -5
    universal = True
    theme = THEME

    def between_actions(self, battle: Battle) -> Steps:
        steps: list[Step] = []
        for unit in biddable(battle):
            steps += settle(battle, unit)
        return steps


class Obeying(Trait):
    name = "obeying"
    rule = CONTROL

    def caption(self, battle: Battle, mark: Mark) -> str:
        return f"Obeys {battle.label(mark.of)}"


class MedikalAuthority(Trait):
    name = "medikal-authority"
    rule = "brikwars.specialty.medik-civilians"
    universal = True
    theme = THEME

    def claims(self, battle: Battle, unit: str) -> Iterator[Claim]:
        if not is_neutral(battle, unit):
            return
        for name in battle.near(unit, battle.rules.equipment.items["psiamp"].range):
            soldier = battle.conscious(name) and battle.units[name].army != NOBODY
            if soldier and training_of(battle.profile(name)):
                yield Claim(MEDIK, name, self.rule)
