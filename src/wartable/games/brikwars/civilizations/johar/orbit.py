"""Calling a DropShip down, and sending it back (§ 9.1.1).

In the turn after it is summoned the topic `dropship` has the action `descend`, `at` a place.
"""

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from msgspec.structs import replace

from wartable.engine import (
    Action,
    Answer,
    Ask,
    Cue,
    Decision,
    Effect,
    Fact,
    Option,
    Preview,
    Refusal,
    Steps,
)
from wartable.forces import Problem
from wartable.games.brikwars.army import parking
from wartable.games.brikwars.army.crowds import Crowd
from wartable.games.brikwars.army.kinds import Build
from wartable.games.brikwars.army.zones import middle
from wartable.games.brikwars.civilizations.johar.dropships import (
    DROPSHIP,
    IN_ORBIT,
    ORBIT,
    is_dropship,
)
from wartable.games.brikwars.crew.aboard import driver_of
from wartable.games.brikwars.driving.handling import Handling, driven_by
from wartable.games.brikwars.driving.speed import has_moved, set_speed
from wartable.games.brikwars.field.spots import Fault, Judged
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.mission_hooks import Objective
from wartable.games.brikwars.missions.edges import INWARD, own_edge
from wartable.games.brikwars.missions.edges import THEME as MISSIONS
from wartable.games.brikwars.missions.parties import (
    parties,
    put_back,
    report_in,
    send_off,
    spots_by,
    strike_off,
    with_company,
)
from wartable.games.brikwars.missions.records import Party
from wartable.games.brikwars.missions.waves import wave_of
from wartable.games.brikwars.missions.withdrawal import Depart
from wartable.games.brikwars.orders import Offer, Order, pick
from wartable.games.brikwars.pieces import Mark, mark_of
from wartable.games.brikwars.state import Battle
from wartable.tabletop import Point, Region

if TYPE_CHECKING:
    from wartable.games.brikwars.army.entries import Entry
    from wartable.games.brikwars.army.roster import Roster

WAITING, SUMMONED, ARRIVING = range(3)
"""The `due` of a party in orbit, whose first thing is the ship."""


def ships(battle: Battle, seat: int, due: int) -> dict[str, Party]:
    found = [it for it in parties(battle, "orbit", seat) if it.due == due and it.things]
    return {party.things[0][0]: party for party in found}


def _advance(battle: Battle, party: Party, due: int) -> None:
    battle.away = tuple([replace(it, due=due) if it == party else it for it in battle.away])


class Summon(Order):
    name = "summon"
    label = "Summon a DropShip"
    button = "Summon", "a DropShip"
    rule = ORBIT
    takes = "nothing"
    hint = "It comes down at the start of your next turn, on any clear spot."
    rank = 60

    def offer(self, battle: Battle, unit: str) -> Offer:
        waiting = ships(battle, battle.units[unit].seat, WAITING) if battle.handy(unit) else {}
        options = [Option(name, party.things[0][1].name) for name, party in waiting.items()]
        return pick("ship", "DropShip", ORBIT, options)

    def carry_out(self, battle: Battle, unit: str, answer: Answer) -> Steps:
        party = ships(battle, battle.units[unit].seat, WAITING)[answer["ship"]]
        _advance(battle, party, SUMMONED)
        battle.log(ORBIT, f"{battle.label(unit)} calls down a DropShip.", party.seat)
        return ()

    def preview(self, battle: Battle, unit: str, answer: Answer) -> Preview:
        return (Fact("It comes down", "at the start of your next turn", ORBIT),)


def _landing_fault(battle: Battle, ship: str, party: Party) -> Fault:
    trial = battle.copy()
    crowd = Crowd(
        trial, party.seat, [it for it in trial.units if not trial.carrier(it)], ranges=False
    )
    put_back(trial, party)
    parking.park(trial, ship, parking.OFF_TABLE, 0)
    judge = partial(parking.parking_fault, trial, ship)

    def fault(at: Point) -> Refusal | None:
        refusal = judge(at, INWARD[own_edge(battle, party.seat)], crowd)
        return refusal and Refusal(ORBIT, refusal.reason)

    return fault


class _Approach(Ask[Battle], frozen=True):
    """With no clear spot on the whole table, it tries again next turn."""

    seat: int
    ship: str

    def question(self, battle: Battle) -> Decision | None:
        if not (party := ships(battle, self.seat, ARRIVING).get(self.ship)):
            return None
        fault, own = _landing_fault(battle, self.ship, party), battle.led_by(self.seat)
        near = battle.place(own[0]) if own else middle(battle.table)
        if not (usual := next((at for at in spots_by(battle.table, near) if not fault(at)), None)):
            return None
        place = Judged("at", "Place", ORBIT, Region((battle.table,)), 0, usual, fault)
        prompt = "Your DropShip is coming down. Pick a clear spot, near what its crane is to load."
        return Decision(
            self.seat, DROPSHIP, prompt, ORBIT, (Action("descend", "Come down", ORBIT, (place,)),)
        )

    def answered(self, battle: Battle, answer: Answer) -> Steps:
        return (_Descend(self.seat, self.ship, (answer["at"][0], answer["at"][1])),)


class _Descend(Effect[Battle], frozen=True):
    seat: int
    ship: str
    at: Point | None = None
    """Without one, a ship that is still on its way is put off."""

    def apply(self, battle: Battle) -> Steps:
        party = ships(battle, self.seat, ARRIVING).get(self.ship)
        if party and self.at:
            strike_off(battle, party)
            put_back(battle, party)
            facing = INWARD[own_edge(battle, self.seat)]
            parking.park_as_usual(battle, self.ship, self.at, facing)
            report_in(battle, party)
            cue = Cue("pulse", self.ship, style="fall", text="Whoosh!")
            battle.log(ORBIT, f"{battle.label(self.ship)} drops out of orbit.", self.seat, cue=cue)
        elif party:
            _advance(battle, party, SUMMONED)
        return ()


def _can_fly(battle: Battle, ship: str) -> bool:
    drive = battle.profile(ship).drive
    return bool(drive and drive.driven and driver_of(battle, ship) and not battle.carrier(ship))


class ReturnToOrbit(Order):
    name = "return-to-orbit"
    label = "Return to orbit"
    button = "To orbit", "with all aboard"
    rule = ORBIT
    takes = "inches"
    hint = "It stays still until your next turn, and then leaves with all aboard."
    rank = 12

    def offer(self, battle: Battle, unit: str) -> Offer:
        ship = driven_by(battle, unit)
        if not is_dropship(battle, ship) or mark_of(battle.things[ship], Ascending.name):
            return None
        if has_moved(battle, ship):
            return Refusal(ORBIT, "That takes a full turn, and it has moved.")
        return () if _can_fly(battle, ship) else Refusal(ORBIT, "It cannot fly.")

    def carry_out(self, battle: Battle, unit: str, answer: Answer) -> Steps:
        ship = battle.carrier(unit)
        set_speed(battle, ship, 0)
        battle.mark(ship, Mark(Ascending.name))
        battle.log(ORBIT, f"{battle.label(ship)} winds up for orbit.", battle.roller(unit))
        return ()

    def preview(self, battle: Battle, unit: str, answer: Answer) -> Preview:
        text = "motionless, and can be shot, until your next turn"
        return (
            Fact("It stays", text, ORBIT, warning=True),
            Fact("Then", "it leaves for good", ORBIT),
        )


class Ascending(Trait):
    name = "ascending"
    rule = ORBIT
    rank = -20

    def caption(self, battle: Battle, mark: Mark) -> str:
        return "Leaves for orbit as its next turn starts"

    def handle(self, battle: Battle, helm: Handling) -> None:
        helm.barred = Refusal(ORBIT, "It is leaving for orbit, and stays motionless.")

    def opens_turn(self, battle: Battle, piece: str) -> Steps:
        battle.unmark(piece, self.name)
        hull = battle.things[piece]
        if not _can_fly(battle, piece):
            battle.log(ORBIT, f"{hull.name} is in no state to reach orbit.", hull.seat)
            return ()
        battle.log(ORBIT, f"{hull.name} roars off into orbit, with all aboard.", hull.seat)
        return (Depart(piece, hull.seat),)


def _starts_in_orbit(entry: "Entry") -> bool:
    return isinstance(entry.bought, Build) and Mark(IN_ORBIT) in entry.bought.marks


class Orbit(Trait):
    name = "orbit"
    rule = ORBIT
    rank = 90
    universal = True
    theme = DROPSHIP
    orders = (Summon(), ReturnToOrbit())

    def judge_army(self, roster: "Roster") -> Iterator[Problem]:
        members = list(roster.members())
        high = [it for it in members if _starts_in_orbit(it.entry)]
        absent = {it.place for it in high} | {it.place for it in members if wave_of(it.entry)}
        for place, entry, _, carrier in high:
            if carrier or wave_of(entry) or not any(each.line for each in entry.carried):
                cause = "it comes from orbit by itself, in no wave, and with somebody to fly it"
            elif not any(it.entry.line for it in members if it.place not in absent):
                cause = "somebody must start on the table to summon it"
            else:
                continue
            yield Problem(ORBIT, f"{entry.title}: {cause}. Or set `{IN_ORBIT}` to false.", place)

    def mustered(self, battle: Battle, seat: int, roster: "Roster") -> None:
        for name in [name for name, it in battle.things.items() if mark_of(it, IN_ORBIT)]:
            battle.unmark(name, IN_ORBIT)
            battle.bring_in(MISSIONS)
            battle.bring_in(DROPSHIP)
            send_off(battle, Party(seat, "orbit"), with_company(battle, [name]))

    def begins_turn(self, battle: Battle) -> None:
        for seat in battle.acting:
            for party in ships(battle, seat, SUMMONED).values():
                _advance(battle, party, ARRIVING)

    def between_actions(self, battle: Battle) -> Steps:
        due = () if battle.interlude or battle.suspended else ships(battle, battle.mover, ARRIVING)
        return [step(battle.mover, ship) for ship in due for step in (_Approach, _Descend)]

    def objectives(self, battle: Battle) -> Iterator[Objective]:
        for seat in {it.seat for it in parties(battle, "orbit") if it.due and it.things}:
            yield Objective(seat, "DropShip on its way")
