"""The computers that drive machines and fire their weapons (§ 9.2.1, 9.2.2).

Each is a component. In battle it is also a unit of the same key, which is built into the machine
and takes orders like a driver or a gunner. The `seat` of that unit is whoever holds the computer.
"""

from collections.abc import Iterator

from msgspec.structs import replace

from wartable.engine import Cue, Effect, Refusal, Step, Steps
from wartable.games.brikwars.armory import Gear, component
from wartable.games.brikwars.belongings import item_of
from wartable.games.brikwars.crew.aboard import BUILT_IN, WIRED, aboard, claim, embark
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.kerpow.states import works
from wartable.games.brikwars.kerpow.stumps import Sever
from wartable.games.brikwars.kerpow.systems import BRAIN, Cope
from wartable.games.brikwars.kerpow.vehicle_table import Shrapnel
from wartable.games.brikwars.orders import Order
from wartable.games.brikwars.pieces import NOBODY, Item, Mark, Post, Unit, mark_of
from wartable.games.brikwars.profiles import Profile, gear_of
from wartable.games.brikwars.rating import Rating, rating
from wartable.games.brikwars.specialties.droids import RobotBrain
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Harm, Mode, Strike, Wound
from wartable.games.brikwars.tables import Rules
from wartable.games.brikwars.troop_types import TroopType
from wartable.games.brikwars.vehicles.parts import FRAME
from wartable.games.brikwars.wording import inches
from wartable.tabletop import within

BANKS = "brikwars.civ-setvia.robot-computer"
CONSOLES = "brikwars.civ-setvia.robot-console"
COMPUTERS = "brikwars.civ-setvia.computer"
THEME = "setvian-computers"

BANK, CONSOLE, FITTED = "robot-computerbank", "robot-console", "fitted-computer"
"""A console's Mount is `on` its weapon."""

_DUTIES = ("drive", "attack", "aim", "load-weapon", "load-crossbow")


def component_of(battle: Battle, unit: str) -> Item | None:
    mark = mark_of(battle.units[unit], WIRED)
    return item_of(battle, mark.of, mark.turns) if mark else None


def minds_of(battle: Battle, machine: str, *kinds: str) -> list[str]:
    """The units of its computers of these kinds that are in working order."""
    return [
        unit
        for unit in aboard(battle, machine)
        if unit in battle.units and battle.units[unit].type in kinds
        if (item := component_of(battle, unit)) and works(item)
    ]


def _ours(battle: Battle, unit: str, machine: str) -> bool:
    seat = battle.units[unit].seat
    return seat != NOBODY and battle.team(seat) == battle.team(battle.things[machine].seat)


def ruling_banks(battle: Battle, machine: str) -> list[str]:
    """Those that are held by the team that has the Robot."""
    return [it for it in minds_of(battle, machine, BANK) if _ours(battle, it, machine)]


def _is_minded(battle: Battle, unit: str) -> bool:
    """Whether a friendly human is near the machine that a computer is built into."""
    team, machine = battle.team(battle.units[unit].seat), battle.carrier(unit)
    return any(
        battle.team(other.seat) == team != NOBODY
        and battle.conscious(name)
        and (profile := battle.profile(name)).human
        and RobotBrain.name not in profile.traits.names
        and within(battle.gap(machine, name), battle.rules.squad.together)
        for name, other in battle.units.items()
    )


def idle(battle: Battle, unit: str) -> Refusal | None:
    """Why the unit of a computer can do nothing now."""
    kind, machine, item = battle.units[unit].type, battle.carrier(unit), component_of(battle, unit)
    if item is None or not works(item):
        return Refusal(BANKS, "It is out of order.")
    if kind == FITTED:
        near = inches(battle.rules.squad.together)
        lost = Refusal(COMPUTERS, f"It needs a friendly human within {near}.")
        return None if _is_minded(battle, unit) else lost
    if _ours(battle, unit, machine) and ruling_banks(battle, machine):
        return None
    if kind == BANK:
        return Refusal(BANKS, "Its side must take every ComputerBank to have the Robot.")
    return Refusal(CONSOLES, "It is shut down until one team has both it and the ComputerBanx.")


def wake(battle: Battle, machine: str, seat: int) -> None:
    """Give a unit to each of its computers that has none."""
    hull = battle.things[machine]
    for kind in (BANK, CONSOLE, FITTED):
        items = [item for item in hull.gear if item.kind == kind]
        for number, item in enumerate(items, 1):
            if (name := f"{machine}C{item.id}") not in battle.units:
                battle.bring_in(THEME)
                title = f"{machine}'s {gear_of(battle.rules, item).name}"
                title += f" {number}" if len(items) > 1 else ""
                marks = (Mark(WIRED, machine, turns=item.id),)
                battle.units[name] = Unit(
                    title, NOBODY, seat, hull.at, type=kind, tl=hull.tl, marks=marks
                )
                embark(battle, name, machine, BUILT_IN)
                battle.change(name, army=_fights_for(battle, name))


def _fights_for(battle: Battle, unit: str) -> int:
    """Only a bank that runs a Robot keeps a team alive (`brikwars.victory.last-team`)."""
    mind = battle.units[unit]
    return mind.seat if mind.type == BANK and not idle(battle, unit) else NOBODY


def _usurper(battle: Battle, machine: str) -> int:
    """A seat of the other team that holds every working bank, if one does."""
    seats = [battle.units[it].seat for it in minds_of(battle, machine, BANK)]
    teams = {battle.team(seat) for seat in seats}
    whole = len(teams) == 1 and teams.isdisjoint((NOBODY, battle.team(battle.things[machine].seat)))
    return seats[0] if whole else NOBODY


class _Recount(Effect[Battle], frozen=True):
    machine: str

    def apply(self, battle: Battle) -> Steps:
        machine, steps = self.machine, list[Step]()
        if machine not in battle.things:
            return ()
        if (seat := _usurper(battle, machine)) != NOBODY:
            battle.change(machine, seat=seat)
            text = f"{battle.names[seat]} holds every ComputerBank, and so {battle.label(machine)}!"
            battle.log(
                BANKS, text, seat, cue=Cue("pulse", machine, style="capture", text="Captured!")
            )
        for unit in [it for it in _wired(battle) if battle.carrier(it) == machine]:
            if component_of(battle, unit):
                battle.change(unit, army=_fights_for(battle, unit))
            else:
                steps += battle.remove(unit)
        claim(battle, machine)
        return steps


def _wired(battle: Battle) -> list[str]:
    return [name for name, unit in battle.units.items() if unit.type in (BANK, CONSOLE, FITTED)]


class Network(Trait):
    name = "computer-network"
    rule = BANKS
    universal = True
    theme = THEME

    def between_actions(self, battle: Battle) -> Steps:
        stale = [
            battle.carrier(unit)
            for unit in _wired(battle)
            if not component_of(battle, unit)
            or battle.units[unit].army != _fights_for(battle, unit)
            or _usurper(battle, battle.carrier(unit)) != NOBODY
        ]
        return list(map(_Recount, dict.fromkeys(stale)))

    def ends_turn(self, battle: Battle) -> Steps:
        return self.between_actions(battle)

    def forbids(self, battle: Battle, strike: Strike) -> Refusal | None:
        target = battle.units.get(strike.target) if isinstance(strike.target, str) else None
        if target and mark_of(target, WIRED):
            return Refusal(BANKS, "That is a component: attack the machine that it is built into.")
        return None


class Wired(Trait):
    """Of a computer's unit."""

    name = WIRED
    rule = BANKS
    rank = 5

    def components(self, rules: Rules) -> Iterator[Gear]:
        table = rules.civ_setvia
        yield component(BANK, "ComputerBank", BRAIN, BANKS, table.robot_computer)
        yield component(CONSOLE, "ComputerConsole", CONSOLE, CONSOLES, table.robot_console)
        yield component(FITTED, "Computer", BRAIN, COMPUTERS, table.computer)

    def troops(self, rules: Rules) -> Iterator[TroopType]:
        table = rules.civ_setvia
        for key, name, rule, row, traits in (
            (BANK, "ComputerBank", BANKS, table.robot_computer, ("piloting",)),
            (CONSOLE, "ComputerConsole", CONSOLES, table.robot_console, ()),
            (FITTED, "Computer", COMPUTERS, table.computer, ()),
        ):
            line = TroopType(key, name, rule, 0, Rating(), rating(row.skill), 0)
            yield replace(line, power=0, hands=0, mass=0, living=False, traits=traits)

    def adjust(self, profile: Profile) -> None:
        profile.armor = None

    def amend(self, profile: Profile, mode: Mode) -> Mode | None:
        """A console is not shown the weapons that it could never fire."""
        return mode if mode.post and (mode.post.ready or profile.type != CONSOLE) else None

    def forbids_order(self, battle: Battle, unit: str, order: Order) -> Refusal | None:
        if order.name not in _DUTIES:
            return Refusal(BANKS, "A computer only drives and fires.")
        return idle(battle, unit)

    def bereft(self, battle: Battle, piece: str, mark: Mark) -> Steps:
        return battle.remove(piece)


class _Hosting(Trait):
    """Of a machine with computers."""

    def deployed(self, battle: Battle, unit: str) -> None:
        if unit in battle.machines():
            wake(battle, unit, battle.things[unit].seat)

    def opens_turn(self, battle: Battle, piece: str) -> Steps:
        """One that fell off may have been put back."""
        self.deployed(battle, piece)
        return ()


class Fitted(_Hosting):
    name = FITTED
    rule = COMPUTERS
    gear = (FITTED,)

    def fired_from(self, battle: Battle, machine: str) -> list[str]:
        return [it for it in minds_of(battle, machine, FITTED) if not idle(battle, it)]

    def driven_by(self, battle: Battle, machine: str, usual: str) -> str:
        return usual or next(iter(self.fired_from(battle, machine)), "")


class Banked(_Hosting):
    """Of a simplified Robot."""

    name = "robot-computers"
    rule = BANKS
    rank = 10
    gear = (FRAME,)

    def fired_from(self, battle: Battle, machine: str) -> list[str]:
        return [it for it in minds_of(battle, machine, BANK, CONSOLE) if not idle(battle, it)]

    def driven_by(self, battle: Battle, machine: str, usual: str) -> str:
        return next(iter(ruling_banks(battle, machine)), "")

    def bars_fire(self, battle: Battle, unit: str, post: Post) -> Refusal | None:
        machine = post.machine
        if not ruling_banks(battle, machine) or not _ours(battle, unit, machine):
            return Refusal(BANKS, "Its weapons answer only to the side that has its ComputerBanx.")
        own = component_of(battle, unit) if battle.units[unit].type == CONSOLE else None
        if own and own.mount and own.mount.on != post.item.id:
            return Refusal(CONSOLES, "A console fires only its own weapon.")
        for console in minds_of(battle, machine, CONSOLE):
            item = component_of(battle, console)
            if item and item.mount and item.mount.on == post.item.id and idle(battle, console):
                return Refusal(CONSOLES, "It is shut down while another side has its console.")
        return None

    def armor_against(self, battle: Battle, harm: Harm, usual: Rating) -> Rating:
        """Shrapnel that would kill a Pilot fries the bank that takes his place."""
        return rating(battle.rules.troop.pilot.armor) if harm.rule == Shrapnel.rule else usual

    def overcome(self, battle: Battle, wound: Wound, usual: Steps) -> Steps:
        harm, repair = wound.harm, battle.rules.ker_pow.subsystem_table.controls
        if harm.rule != Shrapnel.rule or harm.spot is None:
            return usual
        text = f"A ComputerBank of {battle.label(harm.target)} is fried."
        battle.log(BANKS, text, cue=Cue("pulse", harm.target, style="blackout", text="Fzzt!"))
        return Sever(harm.target, harm.spot.item, "destroyed-component", repair), Cope(harm.target)
