"""Results 1 to 9 of the Vehicle Ker-Pow table, which mostly upset the driver (§ 4.3.1)."""

from wartable.engine import Option, Steps
from wartable.games.brikwars.crew.aboard import driver_of, occupants
from wartable.games.brikwars.driving.speed import set_speed
from wartable.games.brikwars.flying.heights import airborne
from wartable.games.brikwars.kerpow import nerves, states
from wartable.games.brikwars.kerpow.antics import Smoke
from wartable.games.brikwars.kerpow.panic import Panic
from wartable.games.brikwars.kerpow.results import Penetration, Result, pick
from wartable.games.brikwars.kerpow.spells import Lasts, cast
from wartable.games.brikwars.kerpow.stumps import Detach, Sever
from wartable.games.brikwars.kerpow.systems import working
from wartable.games.brikwars.kerpow.vendetta import Vendetta
from wartable.games.brikwars.pieces import Item, Mark, mark_of
from wartable.games.brikwars.profiles import gear_of
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.vehicles.modifications import CUSTOM, IMPROVEMENTS, LUXURY
from wartable.games.brikwars.vehicles.parts import ENGINE

_SMOKE, _SPOILT = 3, 9


class Inspired(Result):
    title = "Finest Hour"
    rule = nerves.INSPIRED
    words = "{driver} sees a whole plastic life flash by, and resolves to be much better at it."

    def told(self, battle: Battle, hit: Penetration) -> str:
        empty = "It would have been an inspiration, if anyone had been driving."
        return self.words if driver_of(battle, hit.machine) else empty

    def befall(self, battle: Battle, hit: Penetration) -> Steps:
        if not (driver := driver_of(battle, hit.machine)):
            return ()
        gain = battle.rules.ker_pow.inspired
        options = [
            (Option(kind, text.format(gain)), (nerves.Inspire(driver, kind),))
            for kind, text in nerves.BOONS.items()
        ]
        prompt = f"{battle.label(driver)} is inspired! What improves?"
        return pick(battle.roller(driver), prompt, self.rule, options)


class Smoking(Result):
    title = "Smoke Signals"
    rule = Smoke.rule
    words = "{machine} coughs, and wraps itself in a big black cloud. Nobody can see a thing."

    def applies(self, battle: Battle, hit: Penetration) -> bool:
        clear = not mark_of(battle.things[hit.machine], Smoke.name)
        return clear and bool(working(battle.profile(hit.machine), ENGINE))

    def befall(self, battle: Battle, hit: Penetration) -> Steps:
        return (Lasts(hit.machine, Smoke.name, note=_SMOKE),)


class _Upset(Result):
    """It needs a driver, and neither he nor his machine may be in this `state` already."""

    state = ""

    def applies(self, battle: Battle, hit: Penetration) -> bool:
        driver = driver_of(battle, hit.machine)
        pieces = (driver, hit.machine)
        return bool(driver) and not any(mark_of(battle.piece(it), self.state) for it in pieces)


class Bruise(_Upset):
    title = "Right on the Elbow"
    rule = nerves.Bruised.rule
    words = "{driver} takes a knock that will be mentioned, often, for the rest of the battle."

    def befall(self, battle: Battle, hit: Penetration) -> Steps:
        nerves.add_to(battle, driver_of(battle, hit.machine), nerves.Bruised.name, 1)
        return ()


class Confusion(_Upset):
    title = "Which Way Was the War?"
    rule = "brikwars.ker-pow.confused"
    words = "{driver} unfolds the map, upside down. {machine} neither moves nor fires for a turn."
    state = states.CONFUSED

    def befall(self, battle: Battle, hit: Penetration) -> Steps:
        cast(battle, hit.machine, self.state)
        if not airborne(battle, hit.machine):
            set_speed(battle, hit.machine, 0)
        return ()


class Fit(_Upset):
    title = "Road Rage"
    rule = "brikwars.ker-pow.tantrum"
    words = "{driver} shakes both fists and stamps on the pedal. A turn flat out, dead ahead!"
    state = states.TANTRUM

    def befall(self, battle: Battle, hit: Penetration) -> Steps:
        cast(battle, hit.machine, self.state)
        return ()


class CallOfNature(_Upset):
    title = "Call of Nature"
    rule = Panic.rule
    words = "{driver} should have gone before the battle. The war must wait until a tree is found."
    state = Panic.name

    def applies(self, battle: Battle, hit: Penetration) -> bool:
        """A Robot Brain is spared."""
        seated = driver_of(battle, hit.machine) in occupants(battle, hit.machine)
        return seated and super().applies(battle, hit)

    def befall(self, battle: Battle, hit: Penetration) -> Steps:
        battle.mark(driver_of(battle, hit.machine), Mark(self.state))
        return ()


class Grudge(_Upset):
    title = "Now It's Personal"
    rule = Vendetta.rule
    words = "{driver} had just had that repainted. Nothing else matters until the culprit is dead."
    state = Vendetta.name

    def applies(self, battle: Battle, hit: Penetration) -> bool:
        culprit = hit.by in battle.units and hit.by != driver_of(battle, hit.machine)
        return culprit and super().applies(battle, hit)

    def befall(self, battle: Battle, hit: Penetration) -> Steps:
        battle.mark(driver_of(battle, hit.machine), Mark(self.state, hit.by))
        return ()


def _extras(battle: Battle, machine: str) -> list[Item]:
    """The least useful first."""
    found = [item for item, _ in battle.profile(machine).having(*IMPROVEMENTS, CUSTOM)]
    return sorted(found, key=lambda item: item.kind != LUXURY)


class Spoilt(_Upset):
    title = "There Goes the Warranty"
    rule = nerves.Demoralized.rule
    words = "{driver} gives up on the whole business, and opens something from the glovebox."
    state = states.DEMORALIZED

    def applies(self, battle: Battle, hit: Penetration) -> bool:
        return bool(_extras(battle, hit.machine)) or super().applies(battle, hit)

    def told(self, battle: Battle, hit: Penetration) -> str:
        extra = "One of the optional extras of {machine} turns out to be very optional indeed."
        return extra if _extras(battle, hit.machine) else self.words

    def befall(self, battle: Battle, hit: Penetration) -> Steps:
        machine = hit.machine
        options = [
            (
                Option(item.id, gear_of(battle.rules, item).name),
                (
                    Detach(machine, item.id, _SPOILT)
                    if item.kind == CUSTOM
                    else Sever(machine, item.id, "ruined", _SPOILT),
                ),
            )
            for item in _extras(battle, machine)
        ]
        if not options:
            battle.mark(driver_of(battle, machine), Mark(self.state))
        prompt = f"Which modification does {battle.label(machine)} lose?"
        return pick(battle.roller(machine), prompt, self.rule, options)
