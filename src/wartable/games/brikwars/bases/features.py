"""Outstanding Architectural Features, and what each does when it is worked (§ 5.1.3)."""

from collections.abc import Iterator
from functools import partial

from wartable.engine import Answer, Choice, Cue, Menu, Option, Refusal, Steps
from wartable.games.brikwars.armory import Gear, component
from wartable.games.brikwars.bases import decks
from wartable.games.brikwars.bases.control import BANK, BANKS, serves
from wartable.games.brikwars.bases.decks import FEATURES
from wartable.games.brikwars.bases.power import GENERATOR, POWER, base_power
from wartable.games.brikwars.buildings.doors import in_doorway, is_open, set_door
from wartable.games.brikwars.buildings.structure import building_of
from wartable.games.brikwars.field.spots import spot_within
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.orders import Offer
from wartable.games.brikwars.physics.falling import Settle, aloft, riders
from wartable.games.brikwars.physics.loads import LIFT
from wartable.games.brikwars.physics.shoving import is_loose
from wartable.games.brikwars.physics.sliding import fits
from wartable.games.brikwars.physics.strength import blox, lifting_cost
from wartable.games.brikwars.pieces import mark_of
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.tables import Rules
from wartable.games.brikwars.wording import inches
from wartable.tabletop import Point, gap, within

OTHER = "brikwars.base.other-features"
GROUP = "feature"


class Mechanism:
    """How one kind of feature works. The kind of its Thing and of its Item is its key."""

    def offer(self, battle: Battle, unit: str, feature: str) -> Offer:
        return ()

    def verb(self, battle: Battle, feature: str) -> str:
        return "Work"

    def is_open(self, battle: Battle, feature: str) -> bool | None:
        """None if it is not something that opens and shuts."""
        return None

    def work(self, battle: Battle, feature: str, answer: Answer) -> Steps:
        text = f"What {battle.label(feature)} does is for the players to agree, by a ruling."
        battle.log(OTHER, text)
        return ()


class Doorway(Mechanism):
    """A powered door, which is its own machinery."""

    def door(self, battle: Battle, feature: str) -> str:
        return feature

    def offer(self, battle: Battle, unit: str, feature: str) -> Offer:
        door = self.door(battle, feature)
        if not door:
            return Refusal(FEATURES, f"{battle.label(feature)} has nothing left to move.")
        if is_open(battle, door) and (name := in_doorway(battle, door)):
            return Refusal(FEATURES, f"{battle.label(name)} is in the way.")
        return ()

    def verb(self, battle: Battle, feature: str) -> str:
        return "Shut" if self.is_open(battle, feature) else "Open"

    def is_open(self, battle: Battle, feature: str) -> bool | None:
        door = self.door(battle, feature)
        return is_open(battle, door) if door else None

    def work(self, battle: Battle, feature: str, answer: Answer) -> Steps:
        door = self.door(battle, feature)
        set_door(battle, door, opened=not is_open(battle, door))
        return ()


class Portcullis(Doorway):
    def door(self, battle: Battle, feature: str) -> str:
        return decks.gate_of(battle, feature)


class Drawbridge(Portcullis):
    """Its door is the raised deck."""

    def work(self, battle: Battle, feature: str, answer: Answer) -> Steps:
        super().work(battle, feature, answer)
        lowered = bool(decks.deck_of(battle, feature))
        if lowered == self.is_open(battle, feature):
            return ()
        return (decks.retract if lowered else decks.extend)(battle, feature)


class Walkway(Mechanism):
    def verb(self, battle: Battle, feature: str) -> str:
        return "Draw in" if decks.deck_of(battle, feature) else "Run out"

    def is_open(self, battle: Battle, feature: str) -> bool | None:
        return bool(decks.deck_of(battle, feature))

    def work(self, battle: Battle, feature: str, answer: Answer) -> Steps:
        return (decks.retract if decks.deck_of(battle, feature) else decks.extend)(battle, feature)


class Trapdoor(Walkway):
    def verb(self, battle: Battle, feature: str) -> str:
        return "Shut" if self.is_open(battle, feature) else "Spring"

    def is_open(self, battle: Battle, feature: str) -> bool | None:
        return not decks.deck_of(battle, feature)


class Elevator(Mechanism):
    def offer(self, battle: Battle, unit: str, feature: str) -> Offer:
        ways = self._ways(battle, feature)
        blocked = "down" in ways and decks.in_shaft(battle, feature, ways["down"])
        options = [Option(way, way.title()) for way in ways if way == "up" or not blocked]
        if blocked and not options:
            return Refusal(FEATURES, f"{battle.label(blocked)} is under the platform.")
        return (Choice("way", "Way", FEATURES, tuple(options)),) if options else None

    def work(self, battle: Battle, feature: str, answer: Answer) -> Steps:
        return decks.ride(battle, feature, self._ways(battle, feature)[answer["way"]])

    def _ways(self, battle: Battle, feature: str) -> dict[str, float]:
        stops, z = (
            decks.stops(battle, feature),
            battle.terrain[decks.deck_of(battle, feature)].height,
        )
        here = min(range(len(stops)), key=lambda stop: abs(stops[stop] - z))
        ways = {"up": here + 1, "down": here - 1}
        return {way: stops[stop] for way, stop in ways.items() if 0 <= stop < len(stops)}


class Crane(Mechanism):
    """Its hook comes from above, so it reaches whatever has no roof over it."""

    def offer(self, battle: Battle, unit: str, feature: str) -> Offer:
        pieces = [
            each
            for each in (*battle.things, *battle.units)
            if self._hooks(battle, unit, feature, each)
        ]
        unfold = partial(self._load, battle, feature, pieces)
        menu = Menu("load", "Load", FEATURES, values=pieces, unfold=unfold)
        if menu.is_open():
            return (menu,)
        refusal = menu.option(pieces[0]) if pieces else None
        return (
            refusal
            if isinstance(refusal, Refusal)
            else Refusal(FEATURES, "Nothing is under its hook.")
        )

    def work(self, battle: Battle, feature: str, answer: Answer) -> Steps:
        load, at = answer["load"], (answer["at"][0], answer["at"][1])
        stranded, mass = riders(battle, load), battle.profile(load).mass
        power = base_power(battle, building_of(battle, feature))
        text = f"{battle.label(load)} swings through the air: {blox(mass)} at Power {power}."
        battle.log(FEATURES, text, cue=Cue("pulse", load, style="lift", text="Wheee!"))
        moved = battle.relocate(load, at, battle.land.surface(at, load))
        return (*moved, *map(Settle, (load, *stranded)))

    def _hooks(self, battle: Battle, unit: str, crane: str, load: str) -> bool:
        """An enemy who is awake does not stand still to be hooked."""
        it = battle.units.get(load) or battle.things[load]
        if building_of(battle, load) or not self._spans(battle, crane, it.at):
            return False
        unwilling = battle.conscious(load) and not serves(battle, unit, it.seat)
        covered = not within(battle.land.surface(it.at, load), battle.body(load).top)
        return is_loose(battle, load) and not (unwilling or covered or aloft(battle, load))

    def _spans(self, battle: Battle, crane: str, at: Point) -> bool:
        return within(gap(at, 0, battle.place(crane), 0), decks.figure(battle, crane, "length"))

    def _load(
        self, battle: Battle, crane: str, loads: list[str], load: str
    ) -> Option | Refusal | None:
        if load not in loads:
            return None
        label, mass = battle.label(load), battle.profile(load).mass
        power, radius = base_power(battle, building_of(battle, crane)), battle.body(load).radius
        if lifting_cost(power, mass) is None:
            return Refusal(LIFT, f"{label} weighs {blox(mass)}, too much for Power {power}.")
        jib = decks.figure(battle, crane, "length")

        def fault(at: Point) -> Refusal | None:
            if not self._spans(battle, crane, at):
                return Refusal(FEATURES, f"The crane reaches {inches(jib)}.")
            if not fits(battle, load, at, battle.land.surface(at, load), radius):
                return Refusal(FEATURES, "There is no room for it there.")
            return None

        at = spot_within(battle, crane, jib, "at", "Place", FEATURES, fault, radius=radius)
        return Option(load, label, (at,), blox(mass)) if at else None


OTHER_FEATURE = "other-feature"
MECHANISMS: dict[str, Mechanism] = {
    "drawbridge": Drawbridge(),
    "portcullis": Portcullis(),
    "elevator": Elevator(),
    "crane": Crane(),
    "walkway": Walkway(),
    "trapdoor": Trapdoor(),
    OTHER_FEATURE: Mechanism(),
}
_DOOR = Doorway()


def mechanism_of(battle: Battle, device: str) -> Mechanism:
    return _DOOR if device in battle.terrain else MECHANISMS[battle.things[device].kind]


def offer_of(battle: Battle, unit: str, device: str) -> Offer:
    """Of a powered door or a feature, whoever may work it."""
    if mark_of(battle.piece(device), decks.DECKLESS):
        return Refusal(FEATURES, f"The deck of {battle.label(device)} is in pieces.")
    return mechanism_of(battle, device).offer(battle, unit, device)


class Machinery(Trait):
    name = "machinery"
    rule = FEATURES
    gear = (GROUP,)

    def components(self, rules: Rules) -> Iterator[Gear]:
        yield component(BANK, "ComputerBank", BANK, BANKS)
        yield component(GENERATOR, "Generator", GENERATOR, POWER)
        for key in MECHANISMS:
            other = key == OTHER_FEATURE
            yield component(
                key, "Feature" if other else key.title(), GROUP, OTHER if other else FEATURES
            )

    def holds_up(self, battle: Battle, piece: str) -> bool:
        """What opens a floor does not fall through it."""
        thing = battle.things.get(piece)
        return thing is not None and thing.kind in ("trapdoor", "elevator")
