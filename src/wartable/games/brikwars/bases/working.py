"""The orders that work a base's features and powered doors (§ 5.1.1, 5.1.3)."""

from functools import partial
from typing import ClassVar

from wartable.engine import Answer, Cue, Menu, Option, Refusal, Steps
from wartable.games.brikwars.bases.capture import THEME
from wartable.games.brikwars.bases.control import (
    LOST,
    POWERED,
    computers,
    has_console,
    in_order,
    is_at,
    is_automatic,
    lockout,
    operators,
)
from wartable.games.brikwars.bases.decks import FEATURES
from wartable.games.brikwars.bases.features import MECHANISMS, mechanism_of, offer_of
from wartable.games.brikwars.buildings.structure import building_of
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.orders import Offer, Order, Takes
from wartable.games.brikwars.pieces import mark_of
from wartable.games.brikwars.state import Battle

_WORKED = "worked"


def devices(battle: Battle) -> list[str]:
    """Every feature and powered door that is still part of a base."""
    found = [name for name, it in battle.things.items() if it.kind in MECHANISMS and it.gear]
    found += [name for name, it in battle.terrain.items() if mark_of(it, POWERED)]
    return [name for name in found if building_of(battle, name)]


def commands(battle: Battle, unit: str, device: str) -> bool:
    """Whether it is at the device, or at a computer that the device's console is wired to."""
    if is_at(battle, unit, device):
        return True
    return has_console(battle, device) and unit in operators(battle, building_of(battle, device))


def standstill(battle: Battle, unit: str, device: str) -> Refusal | None:
    """Why a unit that `commands` a device cannot work it now."""
    label, base = battle.label(device), building_of(battle, device)
    if device in battle.things and not in_order(battle, device):
        return Refusal("brikwars.ker-pow.subsystem-disabled", f"{label} is out of order.")
    if not is_automatic(battle, device) and computers(battle, base) == "lost":
        return Refusal(LOST, f"{label} stopped when the last ComputerBank did.")
    if battle.noted(_WORKED, device):
        return Refusal(FEATURES, f"{label} has been worked this turn.")
    return lockout(battle, unit, device)


def work(battle: Battle, unit: str, device: str, answer: Answer) -> Steps:
    mechanism = mechanism_of(battle, device)
    battle.note(_WORKED, device)
    deed = f"{mechanism.verb(battle, device).lower()} {battle.label(device)}"
    cue = Cue(
        "pulse",
        device,
        style="feature",
        text="Whirr!" if is_automatic(battle, device) else "Clank!",
    )
    battle.log(
        FEATURES, f"{battle.label(unit)} pulls the lever to {deed}.", battle.roller(unit), cue=cue
    )
    return mechanism.work(battle, device, answer)


def throw_switches(battle: Battle, unit: str, base: str, *, opened: bool) -> Steps:
    """A Robot Brain opens or shuts all that it can."""
    able = [
        name
        for name in devices(battle)
        if building_of(battle, name) == base and commands(battle, unit, name)
        if mechanism_of(battle, name).is_open(battle, name) is (not opened)
        if not standstill(battle, unit, name) and offer_of(battle, unit, name) == ()
    ]
    return [step for name in able for step in work(battle, unit, name, {})]


class Work(Order):
    name = "work"
    label = "Work a feature or a powered door"
    rule = FEATURES
    takes: ClassVar[Takes] = "nothing"
    rank = 16
    by_hand = False

    def offer(self, battle: Battle, unit: str) -> Offer:
        near = [
            name
            for name in devices(battle)
            if (computers(battle, building_of(battle, name)) == "none") == self.by_hand
            if commands(battle, unit, name)
        ]
        if not near:
            return None
        unfold = partial(self._device, battle, unit, near)
        menu = Menu("device", "Device", FEATURES, values=near, unfold=unfold)
        if menu.is_open():
            return (menu,)
        refusal = menu.option(near[0])
        return refusal if isinstance(refusal, Refusal) else None

    def carry_out(self, battle: Battle, unit: str, answer: Answer) -> Steps:
        return work(battle, unit, answer["device"], answer)

    def _device(
        self, battle: Battle, unit: str, near: list[str], device: str
    ) -> Option | Refusal | None:
        if device not in near:
            return None
        offer = standstill(battle, unit, device) or offer_of(battle, unit, device)
        if offer is None or isinstance(offer, Refusal):
            return offer
        verb = mechanism_of(battle, device).verb(battle, device)
        return Option(device, f"{verb} {battle.label(device)}", offer)


class Crank(Work):
    name = "crank"
    label = "Work a feature by hand"
    takes = "its turn"
    by_hand = True


class Operator(Trait):
    name = "operator"
    rule = FEATURES
    universal = True
    theme = THEME
    orders = (Work(), Crank())
