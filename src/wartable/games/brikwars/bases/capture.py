"""Taking ComputerBanx and consoles, and what follows when banks change hands or fail (§ 5.1.1)."""

from wartable.engine import Answer, Cue, Effect, Fact, Option, Preview, Steps
from wartable.engine.names import counted
from wartable.games.brikwars.bases.control import (
    BANK,
    CAPTURE,
    COMPUTERISED,
    CONSOLE,
    CONSOLES,
    LOST,
    POWERED,
    banks,
    controller,
    fixtures,
    has_console,
    in_order,
    is_at,
    master,
    serves,
)
from wartable.games.brikwars.buildings.doors import set_door
from wartable.games.brikwars.buildings.structure import building_of, pieces_of
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.orders import Offer, Order, give_up_attack, pick, whole_attack
from wartable.games.brikwars.pieces import NOBODY, Mark, mark_of
from wartable.games.brikwars.robots.brain import BRAIN
from wartable.games.brikwars.state import Battle

THEME = "bases"
"""It is brought in by a ComputerBank or a feature."""


def prizes(battle: Battle, unit: str) -> list[str]:
    """The banks and consoles within its reach that are not its side's."""
    held = {
        name: thing.seat
        for name, thing in battle.things.items()
        if thing.kind == BANK and in_order(battle, name)
    }
    held |= {
        name: console.turns
        for pool in (battle.things, battle.terrain)
        for name, piece in pool.items()
        if (console := mark_of(piece, CONSOLE))
    }
    return [
        name
        for name, seat in held.items()
        if not serves(battle, unit, seat)
        and building_of(battle, name)
        and is_at(battle, unit, name)
    ]


class Capture(Order):
    name = "capture"
    label = "Take over a computer"
    rule = CAPTURE
    takes = "its attack"
    rank = 18

    def offer(self, battle: Battle, unit: str) -> Offer:
        options = [Option(name, _called(battle, name)) for name in prizes(battle, unit)]
        offer = pick("computer", "Computer", CAPTURE, options)
        return offer and (whole_attack(battle, unit, CAPTURE) or offer)

    def carry_out(self, battle: Battle, unit: str, answer: Answer) -> Steps:
        prize, seat = answer["computer"], battle.units[unit].seat
        give_up_attack(battle, unit)
        wired = has_console(battle, prize)
        if wired:
            battle.mark(prize, Mark(CONSOLE, turns=seat))
        if prize in battle.things:
            battle.change(prize, seat=seat)
        text = f"{battle.label(unit)} guesses the password of {_called(battle, prize)}, first try."
        cue = Cue("pulse", prize, style="capture", text="Beep!")
        battle.log(CONSOLES if wired else CAPTURE, text, seat, cue=cue)
        return _reckoning(battle, building_of(battle, prize))

    def preview(self, battle: Battle, unit: str, answer: Answer) -> Preview:
        prize = answer["computer"]
        if has_console(battle, prize):
            return (Fact("Takes", battle.label(prize), CONSOLES),)
        others = [each for each in banks(battle, building_of(battle, prize)) if each != prize]
        left = sum([not serves(battle, unit, battle.things[each].seat) for each in others])
        news = f"{counted(left, 'ComputerBank', 'ComputerBanx')} still to take" if left else "yours"
        return (Fact("The base", news, CAPTURE),)


def _called(battle: Battle, prize: str) -> str:
    label = battle.label(prize)
    return f"the console of {label}" if has_console(battle, prize) else label


def _reckoning(battle: Battle, base: str) -> Steps:
    mark = mark_of(battle.things[base], COMPUTERISED)
    if mark is None:
        return ()
    seats = [battle.things[bank].seat for bank in banks(battle, base)]
    if bool(mark.turns) != (not seats):
        return (_Reboot(base) if seats else _Blackout(base),)
    teams = {battle.team(seat) for seat in seats}
    if len(teams) == 1 and teams.isdisjoint((NOBODY, battle.team(controller(battle, base)))):
        return (_Takeover(base, seats[0]),)
    return ()


class _Takeover(Effect[Battle], frozen=True):
    """Whatever has a console or a mind of its own stays loyal."""

    base: str
    seat: int

    def apply(self, battle: Battle) -> Steps:
        base = self.base
        if not battle.has(base):
            return ()
        battle.change(base, seat=self.seat)
        for name in fixtures(battle, base):
            if battle.things[name].kind not in (BANK, BRAIN):
                battle.change(name, seat=master(battle, name))
        text = f"{battle.names[self.seat]} holds every ComputerBank, and so {battle.label(base)}!"
        cue = Cue("pulse", base, style="capture", text="Captured!")
        battle.log(CAPTURE, text, self.seat, cue=cue)
        return ()


class _Blackout(Effect[Battle], frozen=True):
    base: str

    def apply(self, battle: Battle) -> Steps:
        base = self.base
        if not battle.has(base):
            return ()
        battle.mark(base, Mark(COMPUTERISED, turns=1))
        for door in pieces_of(battle, base, "door"):
            if mark_of(battle.terrain[door], POWERED) and not has_console(battle, door):
                set_door(battle, door, opened=True)
        text = (
            f"{battle.label(base)} has no ComputerBank left! Its powered doors slide open, its "
            "features grind to a halt, and its powered weapons must be cranked round by hand."
        )
        battle.log(LOST, text, cue=Cue("pulse", base, style="blackout", text="Fzzt!"))
        return ()


class _Reboot(Effect[Battle], frozen=True):
    """A bank has been mended."""

    base: str

    def apply(self, battle: Battle) -> Steps:
        if battle.has(self.base):
            battle.mark(self.base, Mark(COMPUTERISED))
            battle.log(LOST, f"The computers of {battle.label(self.base)} hum back to life.")
        return ()


class Bases(Trait):
    name = "bases"
    rule = CAPTURE
    universal = True
    theme = THEME
    orders = (Capture(),)

    def between_actions(self, battle: Battle) -> Steps:
        run = [name for name, thing in battle.things.items() if mark_of(thing, COMPUTERISED)]
        return [step for base in run for step in _reckoning(battle, base)]
