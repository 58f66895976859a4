"""How a vehicle behaves after a Ker-Pow result: smoking, dithering or bolting (§ 4.3.1)."""

from collections.abc import Iterator

from msgspec.structs import replace

from wartable.engine import Refusal, Steps
from wartable.games.brikwars.belongings import mark_item
from wartable.games.brikwars.crew.aboard import driver_of
from wartable.games.brikwars.driving.handling import Handling
from wartable.games.brikwars.driving.speed import has_moved, set_speed
from wartable.games.brikwars.flying.crashes import Crash
from wartable.games.brikwars.flying.heights import airborne
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.kerpow import states
from wartable.games.brikwars.kerpow.spells import Spell
from wartable.games.brikwars.kerpow.systems import working
from wartable.games.brikwars.pieces import Mark, mark_of
from wartable.games.brikwars.profiles import Profile
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Modifier, Strike
from wartable.games.brikwars.vehicles.parts import ENGINE

OVERLOAD_RESULT = 17


class Smoke(Spell):
    name = "smoking"
    rule = "brikwars.ker-pow.smoke"
    label = "Wrapped in smoke"

    def piloting_modifiers(self, battle: Battle, machine: str) -> Iterator[Modifier]:
        yield Modifier(battle.rules.ker_pow.smoke.driver, "smoke", self.rule)


class SmokeScreen(Trait):
    name = "smoke-screen"
    rule = Smoke.rule
    universal = True
    theme = "machines"

    def modifiers(self, battle: Battle, strike: Strike) -> Iterator[Modifier]:
        table, own = battle.rules.ker_pow.smoke, battle.carrier(strike.attacker)
        target = battle.things.get(strike.target) if isinstance(strike.target, str) else None
        if target and mark_of(target, Smoke.name):
            yield Modifier(table.attacks, "target in smoke", self.rule)
        smoky = own in battle.things and mark_of(battle.things[own], Smoke.name)
        if smoky and driver_of(battle, own) == strike.attacker:
            yield Modifier(table.driver, "driving in smoke", self.rule)


class Confused(Spell):
    name = states.CONFUSED
    rule = "brikwars.ker-pow.confused"
    label = "Asking for directions"
    rank = 70

    def handle(self, battle: Battle, helm: Handling) -> None:
        if helm.driver:
            helm.barred = Refusal(self.rule, "Its driver is asking for directions.")


class Tantrum(Spell):
    name = states.TANTRUM
    rule = "brikwars.ker-pow.tantrum"
    label = "In a rage"
    rank = 60

    def handle(self, battle: Battle, helm: Handling) -> None:
        if self.due(battle, helm.machine) and helm.driver and helm.drive.driven:
            _bolt(helm, _flat_out(battle, helm), self.rule)
            helm.steers = False


class ReverseOnly(Trait):
    name = "reverse-only"
    rule = "brikwars.ker-pow.reverse-only"
    rank = 30

    def caption(self, battle: Battle, mark: Mark) -> str:
        return "No forward gears"

    def adjust(self, profile: Profile) -> None:
        if profile.drive:
            profile.drive.reverse_only = True


class Runaway(Trait):
    """The mark's `amount` is the other side's seat, and `turns` counts the moves since."""

    name = states.RUNAWAY
    rule = "brikwars.ker-pow.runaway"
    rank = 60

    def caption(self, battle: Battle, mark: Mark) -> str:
        return "Running away: the two sides take turns to steer"

    def handle(self, battle: Battle, helm: Handling) -> None:
        mark = mark_of(battle.things[helm.machine], self.name)
        if mark and not helm.driver and helm.drive.driven and helm.top_speed:
            _bolt(helm, _flat_out(battle, helm), self.rule)
            helm.steers, helm.harsh, helm.skids = True, False, False
            helm.seat = int(mark.amount) if mark.turns % 2 else battle.roller(helm.machine)

    def closes_turn(self, battle: Battle, piece: str) -> Steps:
        if (mark := mark_of(battle.things[piece], self.name)) and has_moved(battle, piece):
            battle.mark(piece, replace(mark, turns=mark.turns + 1))
        return ()


class Regained(Trait):
    name = "control-regained"
    rule = Runaway.rule
    universal = True
    theme = "ker-pow"

    def between_actions(self, battle: Battle) -> Steps:
        for name, thing in list(battle.things.items()):
            if mark_of(thing, Runaway.name) and (driver := driver_of(battle, name)):
                battle.unmark(name, Runaway.name)
                battle.log(self.rule, f"{battle.label(driver)} gets {thing.name} under control.")
        return ()


class Spluttering(Spell):
    """The last move of a vehicle whose engine has left."""

    name = "spluttering"
    rule = "brikwars.ker-pow.engine-ejected"
    label = "Rolling to a halt"
    rank = 62

    def handle(self, battle: Battle, helm: Handling) -> None:
        if self.due(battle, helm.machine):
            helm.force(helm.speed / 2)
            helm.rule = self.rule

    def ends(self, battle: Battle, machine: str) -> Steps:
        set_speed(battle, machine, 0)
        battle.log(self.rule, f"{battle.label(machine)} rolls to a halt.")
        return ()


class Overloaded(Spell):
    name = states.OVERLOAD
    rule = "brikwars.ker-pow.overload"
    label = "Overloading"
    rank = 72

    def handle(self, battle: Battle, helm: Handling) -> None:
        if self.due(battle, helm.machine):
            _bolt(helm, 2 * helm.speed, self.rule)
            helm.steers = False

    def ends(self, battle: Battle, machine: str) -> Steps:
        for engine in working(battle.profile(machine), ENGINE):
            mark_item(battle, machine, engine, Mark(states.DISABLED, turns=OVERLOAD_RESULT))
        battle.log(self.rule, f"The engine of {battle.label(machine)} seizes solid.")
        if airborne(battle, machine):
            return (Crash(machine),)
        set_speed(battle, machine, 0)
        return ()


def _flat_out(battle: Battle, helm: Handling) -> float:
    return helm.top_speed * (-battle.rules.drive.reverse if helm.drive.reverse_only else 1)


def _bolt(helm: Handling, speed: float, rule: str) -> None:
    helm.force(speed)
    helm.rule, helm.rams, helm.goal = rule, True, None
