"""Applying damage, one point at a time."""

from collections.abc import Iterator
from functools import lru_cache
from operator import lt

from msgspec.structs import replace

from wartable.engine import (
    Action,
    Answer,
    Ask,
    Barred,
    Choice,
    Cue,
    Decision,
    Fact,
    Option,
    Preview,
    Steps,
)
from wartable.engine.names import counted
from wartable.games.cosmoforce.crew import LoseCrew
from wartable.games.cosmoforce.risks import next_turn
from wartable.games.cosmoforce.ship import Ship, slot_labels
from wartable.games.cosmoforce.state import Battle, ship_id, slot_id
from wartable.games.cosmoforce.tables import Rules, System
from wartable.games.cosmoforce.weapons import WEAPONS

RULE = "cosmoforce.damage.placing"


def inflict(battle: Battle, seat: int, damage: int) -> Steps:
    if not damage:
        return ()
    battle.ships[seat] = replace(battle.ships[seat], damage_owed=damage)
    return (PlaceDamage(seat),)


class PlaceDamage(Ask[Battle], frozen=True):
    """Each point is finished before the next (`cosmoforce.damage.sequence`)."""

    seat: int

    def question(self, battle: Battle) -> Decision | None:
        ship = battle.ships[self.seat]
        if not ship.damage_owed:
            return None
        actions = _marking(ship.systems, *map(lt, ship.marks, ship.boxes))
        prompt = f"Mark a box: {ship.damage_owed} damage to apply."
        return Decision(self.seat, "damage", prompt, RULE, actions)

    def answered(self, battle: Battle, answer: Answer) -> Steps:
        seat, slot, rules = self.seat, answer["system"], battle.rules
        before = battle.ships[seat]
        ship = battle.ships[seat] = damaged(rules, before, slot)
        if battle.listener:
            self._tell(battle, before, slot)
        if not ship.working:
            battle.check_elimination(seat)
            return ()
        again = (self,) if ship.damage_owed else ()
        if ship.systems[slot] == "habitat" and ship.destroyed(slot):
            return (LoseCrew(seat), *again)
        return again

    def preview(self, battle: Battle, seat: int, answer: Answer) -> Preview:
        rules, slot, before = battle.rules, answer["system"], battle.ships[seat]
        ship = damaged(rules, before, slot)
        facts = [Fact(ship.label(slot), condition(ship, slot), "cosmoforce.damage.boxes")]
        if crew := before.repairing.count(slot):
            rule = "cosmoforce.damage.repair-crew"
            facts.append(Fact("Repair crew", f"{crew} hurt", rule, warning=True))
        if (dead := ship.crew - ship.complement(rules)) > 0:
            rule = "cosmoforce.crew.habitat-lost"
            facts.append(Fact("Habitat lost", f"{dead} crew killed", rule, warning=True))
        if blast := detonation(rules, before, slot):
            rule = "cosmoforce.missile.detonation"
            facts.append(Fact("Detonation", f"{blast} more damage", rule, 1.0, rule, True))
        if not ship.working:
            rule = "cosmoforce.end.systems"
            return (
                *facts,
                Fact("Last working system", "you are eliminated", rule, 1.0, rule, True),
            )
        return (*facts, *next_turn(rules, ship))

    def barred(self, battle: Battle, seat: int) -> Iterator[Barred]:
        ship = battle.ships[seat]
        for slot, label in enumerate(slot_labels(ship.systems)):
            if ship.destroyed(slot):
                reason = f"{label} is destroyed, so it has no empty box."
                yield Barred({"action": "mark", "system": slot}, label, RULE, reason)

    def _tell(self, battle: Battle, before: Ship, slot: int) -> None:
        seat, ship = self.seat, battle.ships[self.seat]
        label = ship.label(slot)
        text = f"{ship.name} marks {label}: {condition(ship, slot)}."
        battle.log(RULE, text, seat, cue=Cue("pulse", slot_id(seat, slot), style="damage"))
        if crew := before.repairing.count(slot):
            text = f"{counted(crew, 'crew', 'crew')} repairing {label} returned to Standby, hurt."
            battle.log("cosmoforce.damage.repair-crew", text, seat)
        if blast := detonation(battle.rules, before, slot):
            battle.report_hit(seat, blast, "Own missile detonating")
            text = f"{label} detonates: {ship.name} takes {blast} more damage."
            cue = Cue("blast", ship_id(seat), style="missile", text=f"−{blast}")
            battle.log("cosmoforce.missile.detonation", text, seat, cue=cue)


def damaged(rules: Rules, ship: Ship, slot: int) -> Ship:
    """The ship with one point of what it owes applied (`cosmoforce.missile.chain`)."""
    owed = ship.damage_owed - 1 + detonation(rules, ship, slot)
    while slot in ship.repairing:  # `cosmoforce.damage.repair-crew`
        ship = ship.harmed(slot)
    return replace(ship.with_marks(rules, slot, ship.marks[slot] + 1), damage_owed=owed)


def detonation(rules: Rules, ship: Ship, slot: int) -> int:
    """What a mark here would add. Only a first mark does (`cosmoforce.missile.second-mark`)."""
    weapon = WEAPONS.get(ship.systems[slot])
    return weapon.detonation(rules) if weapon and not ship.marks[slot] else 0


def endurance(rules: Rules, ship: Ship) -> int:
    """The most damage that the ship could apply and still keep one system working."""
    room = [
        max(0, boxes - ship.marks[slot] - detonation(rules, ship, slot))
        for slot, boxes in enumerate(ship.boxes)
    ]
    spared = [each for slot, each in enumerate(room) if not ship.marks[slot]]
    return sum(room) - min(spared) if spared else 0


def condition(ship: Ship, slot: int) -> str:
    """`working`, `damaged, 1 of 2 boxes` or `destroyed`."""
    if ship.destroyed(slot):
        return "destroyed"
    marks = ship.marks[slot]
    return f"damaged, {marks} of {ship.boxes[slot]} boxes" if marks else "working"


@lru_cache(maxsize=16384)
def _marking(systems: tuple[System, ...], *has_room: bool) -> tuple[Action]:
    """Any empty box will do: Armor need not come first (`cosmoforce.damage.armor`)."""
    labels = enumerate(slot_labels(systems))
    slots = tuple([Option(slot, label) for slot, label in labels if has_room[slot]])
    return (Action("mark", "Mark a box", RULE, (Choice("system", "System", RULE, slots),)),)
