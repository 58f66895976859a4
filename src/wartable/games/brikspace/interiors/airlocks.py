"""Boarders coming onto a deck, and leaving it.

Topic "airlock", asked while minifigs wait outside one that has room:
- `{"action": "fill"}`: as many as fit;
- `{"action": "place", "at": [x, y]}`: one, and the question is asked again;
- `{"action": "hold"}`: the rest wait outside.
"""

from wartable.engine import (
    Action,
    Answer,
    Ask,
    Decision,
    Die,
    Effect,
    Enter,
    Place,
    Roll,
    Rolled,
    Steps,
    Throw,
)
from wartable.engine.names import counted
from wartable.games.brikspace.craft import Party
from wartable.games.brikspace.interiors.deck import Deck, Outside
from wartable.games.brikspace.interiors.fitting import squad
from wartable.games.brikspace.state import Battle
from wartable.games.brikwars.guest import RADIUS

_ARRIVAL = "brikspace.interior.arrival"
_PLACEMENT = "brikspace.interior.placement"
_FILL = Action("fill", "Go in", _PLACEMENT, hint="As many as the airlock holds")
_HOLD = Action("hold", "Wait outside", _PLACEMENT, hint="They are safe there, and may go in later")


def muster_parties(battle: Battle, seat: int, ship: str, count: int) -> Steps:
    """`brikspace.interior.leave`: turn minifigs at the airlocks into so many parties at most."""
    deck, size = battle.deck(ship), battle.rules.interior.squads
    if deck is None:
        return ()
    going, steps = deck.send_off(seat, count * size)
    groups = [tuple(going[first : first + size]) for first in range(0, len(going), size)]
    parties = [Party(battle.number(), seat, minifigs=group) for group in groups]
    battle.change(ship, parties=(*battle.craft[ship].parties, *parties))
    text = f"{counted(len(going), 'minifig')} of {battle.names[seat]} will leave by the airlocks."
    battle.log("brikspace.interior.leave", text, seat)
    return (Enter(ship, tuple(steps)),) if steps else ()


class Arrive(Effect[Battle], frozen=True):
    """A seat's parties have just been delivered to a ship, which may have a deck."""

    seat: int
    ship: str

    def apply(self, battle: Battle) -> Steps:
        deck = _awaiting(battle, self.seat, self.ship)
        if deck is None:
            return ()
        if len(deck.plan.airlocks) > 1:
            return (_PickAirlock(self.seat, self.ship),)
        return _dock(battle, self.seat, self.ship, 1, "", ())


class _PickAirlock(Roll[Battle], frozen=True):
    """A face that would favour some airlocks over others is rolled again."""

    seat: int
    ship: str

    def throw(self, battle: Battle) -> Throw | None:
        if _awaiting(battle, self.seat, self.ship) is None:
            return None
        return Throw(self.seat, f"which airlock of {battle.craft[self.ship].name}", _ARRIVAL, (6,))

    def rolled(self, battle: Battle, faces: Rolled) -> Steps:
        count, dice = len(battle.decks[self.ship].plan.airlocks), (Die(6, faces[0]),)
        airlock = (faces[0] - 1) // (6 // count) + 1
        if airlock <= count:
            return _dock(battle, self.seat, self.ship, airlock, f"1d6 rolled {faces[0]}: ", dice)
        text = f"1d6 rolled {faces[0]}, and there are {count} airlocks: it is rolled again."
        battle.log(_ARRIVAL, text, self.seat, dice=dice)
        return (self,)


def _awaiting(battle: Battle, seat: int, ship: str) -> Deck | None:
    deck = battle.deck(ship)
    return deck if deck and battle.craft[ship].parties_of(seat) else None


def _dock(
    battle: Battle, seat: int, ship: str, airlock: int, roll: str, dice: tuple[Die, ...]
) -> Steps:
    craft, deck = battle.craft[ship], battle.decks[ship]
    minifigs = [each for party in craft.parties_of(seat) for each in squad(battle.rules, party)]
    battle.change(ship, parties=tuple([each for each in craft.parties if each.owner != seat]))
    deck.outside += tuple([Outside(airlock, each) for each in minifigs])
    who = f"{counted(len(minifigs), 'minifig')} of {battle.names[seat]}"
    battle.log(_ARRIVAL, f"{roll}{who} at airlock {airlock} of {craft.name}.", seat, dice=dice)
    return Look(ship), Embark(seat, ship, airlock), Look("")


class Look(Effect[Battle], frozen=True):
    """Play moves onto a ship's deck, or with no ship back into space."""

    ship: str

    def apply(self, battle: Battle) -> Steps:
        battle.inside = self.ship
        return ()


class Embark(Ask[Battle], frozen=True):
    seat: int
    ship: str
    airlock: int

    def question(self, battle: Battle) -> Decision | None:
        deck = battle.deck(self.ship)
        waiting = deck.waiting(self.seat, self.airlock) if deck else []
        if not (deck and waiting and (spot := next(deck.room_in(self.airlock), None))):
            return None
        at = Place("at", "Place", _PLACEMENT, deck.floor_of(self.airlock), RADIUS, spot)
        actions = _FILL, Action("place", "Place one", _PLACEMENT, (at,)), _HOLD
        where = f"airlock {self.airlock} of {battle.craft[self.ship].name}"
        prompt = f"You have {counted(len(waiting), 'minifig')} outside {where}."
        return Decision(self.seat, "airlock", prompt, _PLACEMENT, actions)

    def answered(self, battle: Battle, answer: Answer) -> Steps:
        if answer["action"] == "hold":
            return ()
        deck, one = battle.decks[self.ship], answer["action"] == "place"
        places = [(answer["at"][0], answer["at"][1])] if one else deck.room_in(self.airlock)
        pairs = zip(deck.waiting(self.seat, self.airlock), places, strict=False)
        entered = [deck.stand(deck.call_in(each), at) for each, at in pairs]
        for name in entered:  # They first act once a turn of their owner's has begun.
            deck.bench(name)
        text = f"{counted(len(entered), 'minifig')} in airlock {self.airlock}."
        battle.log(_PLACEMENT, f"{battle.names[self.seat]} places {text}", self.seat)
        return (self,) if one else ()
