"""The minifig step (`brikspace.interior.timing`): a BrikWars turn on each deck.

Topic "crew", for the decks with nothing to fight over:
- `{"action": "consoles"}`: on all of them, the minifigs that stand at consoles work them;
- `{"action": "visit", "ship": id}`: a full turn on that one, and the question is asked again.
"""

from collections.abc import Iterator

from wartable.engine import (
    Action,
    Answer,
    Ask,
    Choice,
    Decision,
    Effect,
    Enter,
    Fact,
    Option,
    Preview,
    Steps,
)
from wartable.games.brikspace.boarding.phase import capture
from wartable.games.brikspace.interiors.airlocks import Embark, Look
from wartable.games.brikspace.interiors.consoles import OPERATE, shortfall
from wartable.games.brikspace.interiors.deck import Deck
from wartable.games.brikspace.interiors.plan import HELM
from wartable.games.brikspace.interiors.unmanned import GiveUp, restore
from wartable.games.brikspace.state import Battle

_TIMING = "brikspace.interior.timing"
_CONSOLES = Action("consoles", "Work the consoles", OPERATE, hint="Everyone stays where they are")


def brief(battle: Battle, ship: str, deck: Deck) -> None:
    """Tell a deck how things stand with its ship.

    Being disabled is not among them (`brikspace.interior.disabled`).
    """
    craft = battle.craft.get(ship) or battle.reserve[ship]
    deck.holder = craft.controller if craft.kind == "ship" else None
    deck.dim(battle.rules.interior.dimmed if craft.dimmed else 0)


class MinifigStep(Effect[Battle], frozen=True):
    def apply(self, battle: Battle) -> Steps:
        seat, contested, quiet = battle.active, list[str](), list[str]()
        battle.phase = "minifigs"
        for ship, deck in battle.afloat().items():
            brief(battle, ship, deck)
            deck.stand_down(seat)
            if deck.holder == seat:
                restore(battle, ship)
            if seat in deck.seats():
                (quiet if _is_quiet(deck, seat) else contested).append(ship)
        accounts = [GiveUp(seat, ship) for ship in battle.afloat()]
        return (*[_Visit(ship) for ship in contested], Crews(tuple(quiet)), *accounts)


def _is_quiet(deck: Deck, seat: int) -> bool:
    friends = all(deck.teams[other] == deck.teams[seat] for other in deck.seats())
    return friends and (deck.holder is None or deck.is_crew(seat))


class Crews(Ask[Battle], frozen=True):
    between_actions = True

    ships: tuple[str, ...]

    def question(self, battle: Battle) -> Decision | None:
        ships = tuple(Option(it, battle.craft[it].name) for it in self._left(battle))
        if not ships:
            return None
        visit = Action(
            "visit", "Give orders aboard", _TIMING, (Choice("ship", "Ship", _TIMING, ships),)
        )
        prompt = "No enemy is aboard. What do your minifigs do?"
        return Decision(battle.active, "crew", prompt, _TIMING, (_CONSOLES, visit))

    def answered(self, battle: Battle, answer: Answer) -> Steps:
        left = self._left(battle)
        if answer["action"] == "consoles":
            return [_Visit(ship, routine=True) for ship in left]
        return _Visit(answer["ship"]), Crews(tuple([it for it in left if it != answer["ship"]]))

    def preview(self, battle: Battle, seat: int, answer: Answer) -> Preview:
        return tuple(self._shortfalls(battle, seat)) if answer["action"] == "consoles" else ()

    def _shortfalls(self, battle: Battle, seat: int) -> Iterator[Fact]:
        for ship in self._left(battle):
            if (deck := battle.decks[ship]).holder == seat:
                empty = {*deck.unmanned()}.difference(rehearsal(deck, seat).pairings().values())
                yield shortfall(len(empty), battle.craft[ship].name)

    def _left(self, battle: Battle) -> list[str]:
        decks = battle.afloat()
        return [it for it in self.ships if it in decks and battle.active in decks[it].seats()]


def rehearsal(deck: Deck, seat: int) -> Deck:
    """A copy in which a seat's minifigs are about to be given their orders."""
    deck = deck.copy()
    deck.mover, deck.acting, deck.phase, deck.activations = seat, (seat,), "orders", {}
    return deck


class _Visit(Effect[Battle], frozen=True):
    ship: str
    routine: bool = False

    def apply(self, battle: Battle) -> Steps:
        deck, seat = battle.deck(self.ship), battle.active
        if deck is None or seat in battle.out:
            return ()
        battle.inside, deck.routine = self.ship, self.routine
        if self.routine:
            return (_Begin(self.ship),)
        battle.log(_TIMING, f"{battle.names[seat]}, aboard {battle.craft[self.ship].name}:", seat)
        airlocks = sorted({each.airlock for each in deck.waiting(seat)})
        return (*[Embark(seat, self.ship, number) for number in airlocks], _Begin(self.ship))


class _Begin(Effect[Battle], frozen=True):
    ship: str

    def apply(self, battle: Battle) -> Steps:
        battle.decks[self.ship].begin_turn(battle.active, battle.round, battle.order)
        return (_Continue(self.ship),)


class _Continue(Effect[Battle], frozen=True):
    """It comes between any two orders, so the helm changes hands at once."""

    ship: str

    def apply(self, battle: Battle) -> Steps:
        deck, seat = battle.deck(self.ship), battle.active
        if deck is None or deck.turn_is_over:
            return (Look(""),)
        ship = battle.live_ship(self.ship)
        if ship and deck.worked.get(HELM) == seat and ship.side != battle.sides[seat]:
            battle.log("brikspace.interior.take-helm", f"{battle.names[seat]} has the helm!", seat)
            capture(battle, seat, ship)
            battle.change(ship.id, fired=(), responded=())
            restore(battle, ship.id)
        brief(battle, self.ship, deck)
        return Enter(self.ship), self
