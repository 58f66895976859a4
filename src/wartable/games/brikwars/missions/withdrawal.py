"""Leaving the table alive, with whatever one carries, drives or tows.

A mission calls `allow_withdrawal`, and asks `parties.withdrawn` what has gone.
"""

from collections.abc import Iterator

from wartable.engine import Answer, Effect, Fact, Preview, Refusal, Step, Steps
from wartable.engine.names import series
from wartable.games.brikwars.army.roster import Roster
from wartable.games.brikwars.crew.aboard import company, driver_of
from wartable.games.brikwars.driving.trailers import in_tow
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.missions.edges import brief, briefing, edge_gap, edges_for
from wartable.games.brikwars.missions.parties import party_of
from wartable.games.brikwars.missions.records import Edge, Exits
from wartable.games.brikwars.movement.walking import TRAVEL
from wartable.games.brikwars.orders import Offer, Order, hindrance
from wartable.games.brikwars.physics.loads import bearers, load_of
from wartable.games.brikwars.pieces import TOUCH
from wartable.games.brikwars.state import Battle
from wartable.tabletop import within

RULE = "brikwars.mission.withdrawal"
THEME = "withdrawal"


def allow_withdrawal(battle: Battle, seat: int, exits: Exits = "own") -> None:
    """It never takes away an edge that another rule has opened."""
    battle.bring_in(THEME)
    if briefing(battle, seat).exits != "any":
        brief(battle, seat, exits=exits)


def exits_of(battle: Battle, seat: int) -> tuple[Edge, ...]:
    return edges_for(battle, seat, briefing(battle, seat).exits)


def baggage(battle: Battle, piece: str) -> list[str]:
    """A piece and all that must go with it: riders, cargo, trailers, a load and its bearers."""
    going = [piece]
    for name in going:
        load = load_of(battle.profile(name))
        more = [*company(battle, name), *in_tow(battle, name)]
        more += [load.piece, *bearers(battle, load.piece)] if load else []
        going += [each for each in dict.fromkeys(more) if each not in going and battle.has(each)]
    return going


class Depart(Effect[Battle], frozen=True):
    """A piece leaves for good with its `baggage`, wherever it is. It is `seat` who has them."""

    piece: str
    seat: int

    def apply(self, battle: Battle) -> Steps:
        if not battle.has(self.piece):
            return ()
        going = baggage(battle, self.piece)
        party = party_of(battle, self.seat, "withdrawn", going)
        battle.away += (party,)
        steps: list[Step] = []
        for name in reversed(going):
            steps += battle.remove(name) if battle.has(name) else ()
        for trait in battle.traits[Trait.departed]:
            steps += trait.departed(battle, party)
        return steps


class Withdraw(Order):
    name = "withdraw"
    label = "Withdraw from the table"
    button = "Withdraw", "off the table"
    rule = RULE
    takes = "inches"
    hint = "It takes along whatever it carries, drives or rides, and never comes back."
    rank = 12

    def offer(self, battle: Battle, unit: str) -> Offer:
        if not (edges := exits_of(battle, battle.units[unit].seat)):
            return None
        piece = battle.carrier(unit) or unit
        if piece in battle.things and (driver_of(battle, piece) != unit or battle.carrier(piece)):
            return None
        if not within(edge_gap(battle, piece, edges), TOUCH):
            where = f"the {edges[0]} edge" if len(edges) == 1 else "an edge"
            return Refusal(RULE, f"It must be at {where} of the table.")
        if piece in battle.units and (held := hindrance(battle, piece, TRAVEL)):
            shared = held.rule == "brikwars.object.team-up"
            if not shared:
                return held
        for other in baggage(battle, piece):
            if battle.conscious(other) and battle.hostile(unit, other):
                return Refusal(RULE, f"{battle.label(other)} is aboard, and will not be taken.")
        return ()

    def carry_out(self, battle: Battle, unit: str, answer: Answer) -> Steps:
        piece, seat = battle.carrier(unit) or unit, battle.units[unit].seat
        others = series(_with(battle, piece))
        text = f"{battle.label(piece)} withdraws{f', with {others}' if others else ''}."
        battle.log(RULE, text, seat)
        return (Depart(piece, seat),)

    def preview(self, battle: Battle, unit: str, answer: Answer) -> Preview:
        others = series(_with(battle, battle.carrier(unit) or unit))
        safe = Fact("It is safe", "and never comes back", RULE)
        return (safe, Fact("It takes", others, RULE)) if others else (safe,)


def _with(battle: Battle, piece: str) -> Iterator[str]:
    return map(battle.label, baggage(battle, piece)[1:])


class Withdrawal(Trait):
    name = "withdrawal"
    rule = RULE
    universal = True
    theme = THEME
    orders = (Withdraw(),)

    def mustered(self, battle: Battle, seat: int, roster: Roster) -> None:
        if (exits := battle.rules.mission.withdrawal) != "none":
            allow_withdrawal(battle, seat, exits)
