"""The hooks of `Trait` that only machines and buildings call."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Sequence

    from wartable.engine import Fact, Param, Refusal, Rolled, Step, Steps
    from wartable.games.brikwars.armory import Gear
    from wartable.games.brikwars.combat.chances import Hit, Outcome
    from wartable.games.brikwars.driving.handling import Handling
    from wartable.games.brikwars.kerpow.results import Penetration, Result
    from wartable.games.brikwars.movement.routes import Route, Stop
    from wartable.games.brikwars.orders import Takes
    from wartable.games.brikwars.pieces import Item, Post
    from wartable.games.brikwars.state import Battle
    from wartable.games.brikwars.strikes import Harm, Modifier, Strike, Wound
    from wartable.games.brikwars.tables import Rules
    from wartable.tabletop import Point


class MachineHooks:
    def screens(self, battle: "Battle", strike: "Strike") -> tuple[str, ...]:
        """On the traits of its mode: what a strike must get through, though it hides nothing."""
        return ()

    def bars_door(self, battle: "Battle", unit: str, door: str) -> "Refusal | None":
        """On the traits of a door: why a unit cannot work it by hand."""
        return None

    def components(self, rules: "Rules") -> Iterable["Gear"]:
        """Kinds of item that machines are made of. It is asked of every trait, once."""
        return ()

    # Damage. These are called on the traits of the piece that suffers it.

    def locate(self, battle: "Battle", strike: "Strike") -> "Step | None":
        """A strike with no `spot` has reached it. The step leads to an Impact that has one."""
        return None

    def overcome(self, battle: "Battle", wound: "Wound", usual: "Steps") -> "Steps":
        """Its Armor Roll is beaten. `usual` destroys or stuns it."""
        return usual

    def confine(self, battle: "Battle", hit: "Penetration", usual: "Result") -> "Result":
        """A row of a Ker-Pow table, as it befalls this machine."""
        return usual

    def outcome(
        self, battle: "Battle", harm: "Harm", hits: "tuple[Hit, ...]", usual: "Outcome"
    ) -> "Outcome":
        """For previews: the odds of what `overcome` does."""
        return usual

    def target_facts(self, battle: "Battle", strikes: "Sequence[Strike]") -> "Iterable[Fact]":
        """More lines for the preview of these prepared strikes at it."""
        return ()

    def driven_by(self, battle: "Battle", machine: str, usual: str) -> str:
        """Who drives it. `usual` is the unit at its controls, or empty."""
        return usual

    # Driving. These are called on the traits of the machine.

    def drive_params(self, battle: "Battle", machine: str) -> Iterable["Param"]:
        """More for its driver to choose, before the speed. Each must have a default."""
        return ()

    def handle(self, battle: "Battle", helm: "Handling") -> None:
        """Restrict, widen or force its move. It changes only `helm`, since previews ask it too."""

    def sets_off(self, battle: "Battle", helm: "Handling", speed: float) -> "Steps":
        """What happens before it moves, once its speed is declared and set."""
        return ()

    def covers(self, battle: "Battle", machine: str, points: "Iterable[Point]") -> None:
        """It is about to travel through these points, from the one where it is."""

    def drive_stops(self, battle: "Battle", machine: str, route: "Route") -> Iterable["Stop"]:
        """What happens on the way."""
        return ()

    def course_facts(self, battle: "Battle", machine: str, route: "Route") -> Iterable["Fact"]:
        """Lines about that, for the preview of its move."""
        return ()

    def arrives(self, battle: "Battle", helm: "Handling") -> "Steps":
        """Its move is over, and it is still on the table."""
        return ()

    def drive_facts(self, battle: "Battle", helm: "Handling", speed: float) -> Iterable["Fact"]:
        """More lines for the preview of its move."""
        return ()

    def piloting_modifiers(self, battle: "Battle", machine: str) -> Iterable["Modifier"]:
        return ()

    def fumbles(self, battle: "Battle", machine: str, faces: "Rolled") -> bool:
        """Whether a Piloting Roll with these faces fails, whatever its total."""
        return False

    def loses_control(self, battle: "Battle", machine: str, usual: "Steps") -> "Steps":
        """A Piloting Roll has failed. `usual` is the skid or the rollover."""
        return usual

    # Mounted weapons. These are called on the traits of the machine that bears them.

    def fired_from(self, battle: "Battle", machine: str) -> Iterable[str]:
        """The units that have remote control of its weapons."""
        return ()

    def supplies(self, battle: "Battle", machine: str, item: "Item", usual: int) -> int:
        """The Power that one of its components gets, before any Power Packs."""
        return usual

    def other_posts(
        self, battle: "Battle", machine: str, remote: "Sequence[str]"
    ) -> "Iterable[tuple[str, Post]]":
        """What units work on it besides weapons. `remote` are those of `fired_from`."""
        return ()

    def bars_fire(self, battle: "Battle", unit: str, post: "Post") -> "Refusal | None":
        return None

    def fire_modifiers(self, battle: "Battle", strike: "Strike") -> Iterable["Modifier"]:
        return ()

    def tagged(self, battle: "Battle", seat: int) -> Iterable[str]:
        """For a universal trait: the targets that Scouts have tagged for this player."""
        return ()

    def sees_into(self, battle: "Battle", team: int, piece: str) -> bool:
        """For a universal trait: whether a team knows what a piece has in its Containers."""
        return False

    def rams(self, battle: "Battle", machine: str, harms: "tuple[Harm, Harm]") -> "Steps | None":
        """It has hit something. Steps replace both Damage Rolls: the other's, and its own."""
        return None

    def drags(self, battle: "Battle", vehicle: str, ferry: str, usual: float) -> float:
        """On the traits of a vehicle, then of the one that carries it: the inches that it costs."""
        return usual

    def bars_cargo(self, battle: "Battle", machine: str, vehicle: str) -> "Refusal | None":
        """Why it cannot carry a vehicle, though that is smaller."""
        return None

    def overloaded(self, battle: "Battle", machine: str, usual: "Steps") -> "Steps":
        """It has been given more than it can carry. `usual` breaks, sinks or crashes it."""
        return usual

    def pays(self, battle: "Battle", unit: str, takes: "Takes") -> bool:
        """On a unit's traits: true if the trait has just paid for an order in some other way."""
        return False
