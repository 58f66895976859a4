"""Assigning crew to repairs, and resolving them a turn later."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from wartable.engine import (
    Action,
    Answer,
    Ask,
    Cue,
    Decision,
    Effect,
    Fact,
    Item,
    Preview,
    Steps,
    Subset,
)
from wartable.engine.names import series
from wartable.games.cosmoforce.damage import condition
from wartable.games.cosmoforce.risks import repaired
from wartable.games.cosmoforce.ship import Ship, slot_labels
from wartable.games.cosmoforce.state import Battle, slot_id
from wartable.games.cosmoforce.tables import Rules, System

ASSIGN_RULE = "cosmoforce.repair.assign"
STAY_RULE = "cosmoforce.repair.stay"


class ResolveRepairs(Effect[Battle], frozen=True):
    seat: int

    def apply(self, battle: Battle) -> Steps:
        seat, before = self.seat, battle.ships[self.seat]
        ship = repaired(battle.rules, before)
        ship = battle.ships[seat] = ship.assigned([n for n in ship.repairing if ship.marks[n]])
        if battle.listener:
            for slot in dict.fromkeys(before.repairing):
                text = f"{ship.name} repairs {ship.label(slot)}: {condition(ship, slot)}."
                cue = Cue("pulse", slot_id(seat, slot), style="repair")
                battle.log("cosmoforce.repair.resolve", text, seat, cue=cue)
        return (Stay(seat),) if ship.repairing else ()


class Stay(Ask[Battle], frozen=True):
    seat: int

    def question(self, battle: Battle) -> Decision | None:
        ship = battle.ships[self.seat]
        if ship.eliminated:
            return None
        posts = ship.repairing
        crew = tuple(Item(n, ship.label(n), posts.count(n)) for n in dict.fromkeys(posts))
        staying = Subset("systems", "Keep a crew on", STAY_RULE, crew, 1, len(posts))
        actions = (
            Action("stay", "Keep repairing", STAY_RULE, (staying,)),
            Action("return", "Return to Standby", STAY_RULE),
        )
        prompt = "A repair is unfinished. Its crew may stay on it without an action."
        return Decision(self.seat, "stay", prompt, STAY_RULE, actions)

    def answered(self, battle: Battle, answer: Answer) -> Steps:
        assign(battle, self.seat, answer.get("systems", ()), STAY_RULE)
        return ()

    def preview(self, battle: Battle, seat: int, answer: Answer) -> Preview:
        return tuple(repair_facts(battle.rules, battle.ships[seat], answer.get("systems", ())))


def repair_action(ship: Ship) -> Action | None:
    """Its answer lists where every assigned crew is to be, so it also moves and recalls them."""
    ready = ship.ready
    slots = ship.repairable() if ready else ()
    return _assigning(ship.systems, slots, ready, not ship.repairing) if slots else None


def assign(battle: Battle, seat: int, slots: Sequence[int], rule: str) -> None:
    ship = battle.ships[seat] = battle.ships[seat].assigned(slots)
    if battle.listener:
        posts = [f"{slots.count(n)} crew on {ship.label(n)}" for n in dict.fromkeys(slots)]
        done = f"puts {series(posts)}" if posts else "returns its crew to Standby"
        battle.log(rule, f"{ship.name} {done}.", seat)


def repair_facts(rules: Rules, ship: Ship, slots: Sequence[int]) -> Iterator[Fact]:
    after = repaired(rules, ship.assigned(slots))
    for slot in dict.fromkeys(slots):
        outcome = f"next turn it is {condition(after, slot)}"
        yield Fact(ship.label(slot), outcome, "cosmoforce.repair.resolve")
    for slot in dict.fromkeys(ship.repairing):
        if slot not in slots:
            yield Fact(ship.label(slot), "its crew leaves the repair", ASSIGN_RULE, warning=True)


@lru_cache(maxsize=16384)
def _assigning(
    systems: tuple[System, ...], slots: tuple[int, ...], crew: int, idle: bool
) -> Action:
    """Armor is among `slots` like any other system (`cosmoforce.repair.armor`)."""
    labels = slot_labels(systems)
    items = tuple([Item(slot, labels[slot], crew) for slot in slots])
    posts = Subset("systems", "Put a crew on", ASSIGN_RULE, items, 1 if idle else 0, crew)
    return Action("repair", "Repair Systems", ASSIGN_RULE, (posts,))
