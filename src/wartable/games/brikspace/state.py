"""Where the battle stands. All of it is public (`brikspace.table.open-information`)."""

from dataclasses import dataclass, field
from typing import Literal

from msgspec.structs import replace

from wartable.engine.names import counted
from wartable.games.brikspace.craft import Attack, Collision, Craft, Missile, Running, Serial
from wartable.games.brikspace.interiors.deck import Deck
from wartable.games.brikspace.space import Space
from wartable.tabletop import Zone

Phase = Literal["deployment", "missile", "minifigs", "movement", "attack", "boarding"]


@dataclass(kw_only=True)
class Battle(Space):
    names: tuple[str, ...]
    sides: tuple[int, ...]
    """The side of each seat."""
    zones: tuple[Zone, ...] = ()
    reserve: dict[str, Craft] = field(default_factory=dict)
    """The ships still to deploy, standing in their default formation."""
    docked: dict[str, Craft] = field(default_factory=dict)
    missiles: tuple[Missile, ...] = ()
    running: tuple[Running, ...] = ()
    """The active abilities that are switched on, and seized ones."""
    serial: Serial = 0
    """The last number given to a craft or a party."""

    opening_rolls: dict[int, int] = field(default_factory=dict)
    order: tuple[int, ...] = ()
    """Every seat, from the first player on."""
    out: tuple[int, ...] = ()
    round: Serial = 0
    waiting: tuple[int, ...] = ()
    """The seats whose turn in this round is yet to come."""
    active: int = 0
    phase: Phase = "deployment"

    moved: tuple[str, ...] = ()
    """The craft that have moved this turn."""
    collisions: tuple[Collision, ...] = ()
    """Those not yet resolved, or being resolved."""
    swept: tuple[tuple[str, str], ...] = ()
    """Each point defense grid's ship, with what it has fired at this round."""
    seizures: tuple[tuple[str, int], ...] = ()
    """The ships and parts seized this turn."""
    declared: Attack | None = None
    """The shot or missile that enemies may be responding to."""
    responses: tuple[Attack, ...] = ()
    """Declared, and not yet fired."""
    quicker: tuple[int, ...] = ()
    """The responders who won their roll-off."""
    exploding: tuple[str, ...] = ()
    """Torpedoes and wrecks that have been set off. They stay on the table until they burst."""

    decks: dict[str, Deck] = field(default_factory=dict)
    """By ship. That of a lost ship stays, empty, until the turn is over."""
    inside: str = ""
    """The ship on whose deck play is."""

    def inner(self, name: str) -> Deck:
        return self.decks[name]

    def deck(self, ship: str) -> Deck | None:
        deck = self.decks.get(ship)
        return deck if deck and deck.winners is None else None

    def afloat(self) -> dict[str, Deck]:
        """The decks of the ships and wrecks that are still there."""
        return {ship: deck for ship, deck in self.decks.items() if deck.winners is None}

    def parties_on(self, craft: Craft, seat: int) -> int:
        """How many a seat could move off it. On a deck, each group at the airlocks is one."""
        if self.decks and (deck := self.deck(craft.id)):
            return -(-deck.able_to_leave(seat) // self.rules.interior.squads)
        return len(craft.parties_of(seat))

    def present(self, craft: str) -> Craft | None:
        """The craft, if it is on the table and not already exploding."""
        return None if craft in self.exploding else self.craft.get(craft)

    def live_ship(self, craft: str) -> Craft | None:
        ship = self.craft.get(craft)
        return ship if ship and ship.kind == "ship" else None

    def ships_of(self, seat: int) -> list[Craft]:
        return [c for c in self.craft.values() if c.controller == seat and c.kind == "ship"]

    def torpedoes_of(self, seat: int) -> list[Craft]:
        return [c for c in self.craft.values() if c.controller == seat and c.kind == "torpedo"]

    def targets_for(self, seat: int) -> list[Craft]:
        """Enemy craft and wrecks (`brikspace.gunnery.enemies-only`)."""
        side = self.sides[seat]
        return [each for each in self.craft.values() if each.side != side]

    def aboard(self, carrier: str) -> list[Craft]:
        return [each for each in self.docked.values() if each.carrier == carrier]

    def team(self, seat: int) -> int:
        return self.sides[seat]

    def enemies_of(self, seat: int) -> list[int]:
        """Those still in, in turn order after `seat`."""
        sides = self.sides
        later = (*range(seat + 1, len(sides)), *range(seat))
        return [each for each in later if sides[each] != sides[seat] and each not in self.out]

    def roller(self, seat: int) -> int:
        """Who throws the dice for a seat: itself, unless it is out."""
        return seat if seat not in self.out else self.enemies_of(seat)[0]

    def number(self) -> int:
        self.serial += 1
        return self.serial

    def put(self, craft: Craft) -> None:
        self.craft[craft.id] = craft

    def change(self, craft: str, **changes: object) -> None:
        self.craft[craft] = replace(self.craft[craft], **changes)

    def switch_off(self, ship: str, part: int | None = None) -> None:
        """End one of a ship's running abilities, or all of them."""
        if self.running:
            self.running = tuple(
                [run for run in self.running if run.ship != ship or part not in (None, run.part)]
            )

    def empty_bay(self, carrier: str, rule: str) -> None:
        for each in self.aboard(carrier):
            del self.docked[each.id]
            self.log(rule, f"{each.name} is lost in the landing bay.", each.controller)

    def remove(self, craft: str) -> None:
        """Take it off the table with all that it carries (`brikspace.boarding.ship-destroyed`)."""
        gone = self.craft.pop(craft)
        if gone.kind == "wreck":
            self.wrecks = tuple([each for each in self.wrecks if each != craft])
        self.switch_off(craft)
        if gone.capacity:
            self.empty_bay(craft, "brikspace.bay.docked")
        if self.decks and (deck := self.deck(craft)):
            if aboard := deck.seats():
                text = f"{gone.name} is lost with {counted(len(aboard), 'minifig')} aboard."
                self.log("brikspace.interior.ship-lost", text)
            deck.abandon()
