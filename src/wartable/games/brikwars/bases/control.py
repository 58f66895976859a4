"""Who is in charge of a base and of each of its devices (§ 5.1.1).

The `seat` of a building is its controller, and that of a ComputerBank is whoever holds it.
"""

from typing import Literal

from wartable.engine import Refusal
from wartable.games.brikwars.buildings.structure import building_of
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.kerpow.states import is_disabled, works
from wartable.games.brikwars.pieces import NOBODY, Mark, mark_of
from wartable.games.brikwars.robots.brain import OVERRIDE, brains, in_charge
from wartable.games.brikwars.state import Battle
from wartable.tabletop import within

BANKS = "brikwars.base.computer-banks"
CAPTURE = "brikwars.base.capture"
LOST = "brikwars.base.computers-lost"
CONSOLES = "brikwars.base.console"

BANK = "computer-bank"
COMPUTERISED = "computerised"
"""The mark of a building that was built with a ComputerBank."""
CONSOLE = "console"
"""The mark of a door or a fixture that has one. `turns` is the seat that holds it."""
POWERED = "powered-door"

Computers = Literal["none", "working", "lost"]


def fixtures(battle: Battle, base: str, *kinds: str) -> list[str]:
    """Its things of these kinds, or of any."""
    return [
        name
        for name, thing in battle.things.items()
        if thing.gear and (not kinds or thing.kind in kinds) and building_of(battle, name) == base
    ]


def in_order(battle: Battle, fixture: str) -> bool:
    thing = battle.things[fixture]
    sound = any(item.kind == thing.kind and works(item) for item in thing.gear)
    return sound and not is_disabled(thing)


def banks(battle: Battle, base: str) -> list[str]:
    """Those that still work."""
    return [name for name in fixtures(battle, base, BANK) if in_order(battle, name)]


def computers(battle: Battle, base: str) -> Computers:
    if mark_of(battle.things[base], COMPUTERISED) is None:
        return "none"
    return "working" if banks(battle, base) else "lost"


def controller(battle: Battle, base: str) -> int:
    return battle.things[base].seat


def has_console(battle: Battle, device: str) -> bool:
    return mark_of(battle.piece(device), CONSOLE) is not None


def master(battle: Battle, device: str) -> int:
    """The seat that a door, a weapon or a feature answers to."""
    console = mark_of(battle.piece(device), CONSOLE)
    return console.turns if console else controller(battle, building_of(battle, device))


def is_automatic(battle: Battle, device: str) -> bool:
    """Whether a computer is running it: its own, or the base's."""
    base = building_of(battle, device)
    return bool(base) and (has_console(battle, device) or computers(battle, base) == "working")


def serves(battle: Battle, unit: str, seat: int) -> bool:
    return seat != NOBODY and battle.team(seat) == battle.team(battle.units[unit].seat)


def is_at(battle: Battle, unit: str, piece: str) -> bool:
    """Whether a minifig can get its hands on a piece. A wall between them is in the way."""
    if not battle.handy(unit):
        return False
    near = within(battle.gap(unit, piece), battle.rules.base.capture.reach)
    return near and (piece in battle.terrain or battle.in_sight(unit, piece))


def operators(battle: Battle, base: str) -> list[str]:
    """Whoever is at one of its ComputerBanx, or acts through one of its Robot Brains."""
    found = [
        unit for bank in banks(battle, base) for unit in battle.units if is_at(battle, unit, bank)
    ]
    return list(dict.fromkeys((*found, *_through_brains(battle, base))))


def lockout(battle: Battle, unit: str, device: str) -> Refusal | None:
    """Why a computer will not let this unit work a device."""
    if not is_automatic(battle, device):
        return None
    label, wired = battle.label(device), has_console(battle, device)
    if not serves(battle, unit, master(battle, device)):
        if wired:
            return Refusal(CONSOLES, f"The console of {label} must be taken first.")
        return Refusal(CAPTURE, f"{label} answers only to the side that has the base's computers.")
    base = building_of(battle, device)
    for brain in brains(battle) if wired else ():
        rival = brain.running and battle.hostile(brain.unit, unit)
        if rival and building_of(battle, brain.machine) == base:
            return Refusal(OVERRIDE, f"{battle.label(brain.unit)} must be switched off first.")
    return None


def _through_brains(battle: Battle, base: str) -> list[str]:
    built_in = [each for each in brains(battle) if building_of(battle, each.machine) == base]
    return [unit for each in built_in if (unit := in_charge(battle, each))]


class Computerised(Trait):
    """Its mark's `turns` is 1 once the loss of its banks has had its effect."""

    name = COMPUTERISED
    rule = BANKS

    def caption(self, battle: Battle, mark: Mark) -> str:
        return "Its computers are down" if mark.turns else "Run by computer"


class Console(Trait):
    name = CONSOLE
    rule = CONSOLES

    def caption(self, battle: Battle, mark: Mark) -> str:
        held = 0 <= mark.turns < len(battle.names)
        return f"Console held by {battle.names[mark.turns] if held else 'nobody'}"


class PoweredDoor(Trait):
    name = POWERED
    rule = CAPTURE

    def caption(self, battle: Battle, mark: Mark) -> str:
        return "Powered"

    def bars_door(self, battle: Battle, unit: str, door: str) -> Refusal | None:
        if not is_automatic(battle, door):
            return Refusal(LOST, f"With the computers down, {battle.label(door)} is stuck open.")
        return lockout(battle, unit, door)
