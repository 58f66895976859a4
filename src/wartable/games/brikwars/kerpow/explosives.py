"""A machine's bombs and missiles going off where they are (§ 4.3, 4.3.1)."""

from msgspec.structs import replace

from wartable.engine import Die, Effect, Roll, Rolled, Step, Steps, Throw
from wartable.games.brikwars.belongings import item_of
from wartable.games.brikwars.combat.damage import DamageRoll
from wartable.games.brikwars.hazards.blast import Bang, Detonate, sweep
from wartable.games.brikwars.hazards.falloff import Blast, blast_at, plan
from wartable.games.brikwars.kerpow.stumps import place_of, sever
from wartable.games.brikwars.pieces import Item
from wartable.games.brikwars.profiles import gear_of
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Harm, Part
from wartable.tabletop import Point

RULE = "brikwars.ker-pow.subsystem-explosive"


def blast_on(
    battle: Battle, machine: str, item: Item, parts: tuple[Part, ...], seat: int, source: str
) -> Blast:
    """At a component's mount. The machine takes it in full, as a new hit."""
    blast = blast_at(battle, machine, parts, seat, source)
    return replace(blast, centre=replace(blast.centre, at=place_of(battle.things[machine], item)))


def _set_off(battle: Battle, machine: str, item: Item, seat: int) -> Blast:
    gear = gear_of(battle.rules, item)
    blast = blast_on(battle, machine, item, gear.parts, seat, f"The {gear.name}")
    sever(battle, machine, item, "destroyed-component", 0)
    return blast


class Fuse(Roll[Battle], frozen=True):
    """Whether an explosive goes off: in place, or `at` the spot where it lands."""

    machine: str
    item: int
    seat: int
    otherwise: Steps
    rule: str = RULE
    at: Point | None = None

    def throw(self, battle: Battle) -> Throw | None:
        there = item_of(battle, self.machine, self.item)
        return Throw(self.seat, "whether it goes off", self.rule, (6,)) if there else None

    def rolled(self, battle: Battle, faces: Rolled) -> Steps:
        item, needed = item_of(battle, self.machine, self.item), battle.rules.ker_pow
        assert item
        gear, live = gear_of(battle.rules, item), faces[0] >= needed.subsystem_explosive
        text = (
            f"Everybody looks at the {gear.name}: 1d6 rolled {faces[0]}, and it goes off on "
            f"{needed.subsystem_explosive}. {'Oh dear.' if live else 'It only ticks.'}"
        )
        battle.log(self.rule, text, self.seat, dice=(Die(6, faces[0], "hit" if live else "miss"),))
        if not live:
            return self.otherwise
        blast = _set_off(battle, self.machine, item, self.seat)
        if self.at:
            spot = battle.beside_target(self.at, self.machine)
            blast = blast_at(battle, spot, blast.parts, self.seat, blast.source)
        return (Detonate(blast),)


class Magazine(Effect[Battle], frozen=True):
    """These explosives go off together, and the machine takes them as Cumulative Damage."""

    machine: str
    items: tuple[int, ...]
    seat: int
    rule: str

    def apply(self, battle: Battle) -> Steps:
        machine, steps = self.machine, list[Step]()
        live = filter(None, [item_of(battle, machine, item) for item in self.items])
        plans = [plan(battle, _set_off(battle, machine, item, self.seat)) for item in live]
        if parts := tuple([part for each in plans for part in each.blast.parts]):
            steps += map(Bang, plans)
            steps.append(DamageRoll(Harm(machine, parts, "Its own bombs", self.rule, self.seat)))
        return (*steps, *[step for each in plans for step in sweep(each, but=machine)])
