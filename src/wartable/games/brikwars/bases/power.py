"""A base's Power, and its generators (§ 5.1.2)."""

import math
from collections.abc import Iterable

from msgspec.structs import replace

from wartable.engine import Cue, Effect, Step, Steps
from wartable.games.brikwars.bases.control import fixtures
from wartable.games.brikwars.buildings.plans import class_row
from wartable.games.brikwars.buildings.structure import grade_of, pieces_of
from wartable.games.brikwars.combat.chances import Hit, Outcome, contest, roll_outcome
from wartable.games.brikwars.hazards.blast import Bang, Knockback, Strikes
from wartable.games.brikwars.hazards.falloff import Blast, blast_at, plan
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.kerpow.states import works
from wartable.games.brikwars.pieces import Item, Mark, mark_of
from wartable.games.brikwars.rating import rating
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Harm, Part, Wound
from wartable.games.brikwars.tables import Rules
from wartable.tabletop import within

POWER = "brikwars.base.power"
RULE = "brikwars.base.generator"
EXPLODES = "brikwars.base.generator-explodes"

GENERATOR = "generator"
"""The kind of its Thing and of its Item, whose change `power` is what it was built to give."""
DRAINED = "drained"
"""Its mark, whose `amount` is the Power that it has lost."""

_BLOK = 2, 4
"""In dots."""


def power_of(rules: Rules, grade: int, tl: int, generators: Iterable[int]) -> int:
    """Of a building of this Class, given what each of its generators makes."""
    table = rules.base.power
    unaided = tl >= table.mains_tl or class_row(rules, grade).power <= table.mains
    return max([table.mains if unaided else 0, *generators])


def base_power(battle: Battle, base: str) -> int:
    """`brikwars.building.wall-cost`: what has no room in it has no Power either."""
    if not pieces_of(battle, base, "room"):
        return 0
    generators = [output(battle, name) for name in fixtures(battle, base, GENERATOR)]
    return power_of(battle.rules, grade_of(battle, base), battle.things[base].tl, generators)


def output(battle: Battle, generator: str) -> int:
    thing = battle.things[generator]
    built = sum([dict(item.changes).get("power", 0) for item in thing.gear if works(item)])
    lost = mark_of(thing, DRAINED)
    return max(0, built - int(lost.amount if lost else 0))


def generator_item(power: int) -> Item:
    return Item(0, GENERATOR, changes=(("power", power),))


def bulk(rules: Rules, power: int) -> tuple[int, int, int]:
    """Its length and width in dots and its height in Brix, with its stacks side by side."""
    height = min(power, rules.base.generator.stack)
    return math.ceil(power / height) * _BLOK[0], _BLOK[1], height


class Generator(Trait):
    name = GENERATOR
    rule = RULE
    gear = (GENERATOR,)
    rank = 50

    def overcome(self, battle: Battle, wound: Wound, usual: Steps) -> Steps:
        return (_Drain(wound.harm.target, wound.harm.seat),) if wound.margin else ()

    def outcome(self, battle: Battle, harm: Harm, hits: tuple[Hit, ...], usual: Outcome) -> Outcome:
        """Only its last point of Power is the end of it."""
        pierced = roll_outcome(*contest(battle, harm, hits)).destroyed
        return Outcome(pierced if output(battle, harm.target) <= 1 else 0)


class Drained(Trait):
    name = DRAINED
    rule = RULE

    def caption(self, battle: Battle, mark: Mark) -> str:
        return f"{mark.amount:g} Power lost"


class _Drain(Effect[Battle], frozen=True):
    generator: str
    seat: int

    def apply(self, battle: Battle) -> Steps:
        name = self.generator
        if name not in battle.things:
            return ()
        lost, label = mark_of(battle.things[name], DRAINED), battle.label(name)
        battle.mark(name, Mark(DRAINED, amount=(lost.amount if lost else 0) + 1))
        left = output(battle, name)
        cue = Cue("pulse", name, style="sparks", text="Bzzt!")
        battle.log(RULE, f"{label} coughs: its Power drops to {left}.", self.seat, cue=cue)
        if left:
            return ()
        table = battle.rules.base.generator_explodes
        blast = blast_at(battle, name, (Part(rating(table.blast), "blast"),), self.seat, label)
        battle.log(EXPLODES, f"{label} has nothing left to give but a fireball.", self.seat)
        return (*battle.remove(name), Fireball(replace(blast, struck="")))


class Fireball(Effect[Battle], frozen=True):
    """Its Fire Damage is added in the innermost band, and knocks nothing back."""

    blast: Blast

    def apply(self, battle: Battle) -> Steps:
        planned = plan(battle, self.blast)
        fire = Part(rating(battle.rules.base.generator_explodes.fire), "fire")
        steps: list[Step] = [Bang(planned)]
        for victim in planned.victims:
            scorched = within(victim.gap, planned.bands[0].reach)
            parts = (*victim.parts, fire) if scorched else victim.parts
            steps.append(Strikes(planned, victim._replace(parts=parts)))
        return (*steps, Knockback(planned))
