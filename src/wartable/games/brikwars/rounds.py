"""Whose turn it is, in each of the three turn orders (§ 1.2)."""

from wartable.engine import Die, Roll, Rolled, Steps, Throw
from wartable.engine.names import series
from wartable.games.brikwars import victory
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.pieces import NOBODY, turn_of
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.upkeep import closing, opening

RULE = "brikwars.turn.round"

Ranking = tuple[tuple[int, ...], ...]
"""Seats from first to last. Those in one tuple are tied so far."""


def settle_order(battle: Battle, ranking: Ranking) -> Steps:
    if any(len(tied) > 1 for tied in ranking):
        return (RollForOrder(ranking),)
    battle.order = tuple([seat for tied in ranking for seat in tied])
    names = series(battle.names[seat] for seat in battle.order)
    battle.log(RULE, f"The order of play is {names}.")
    return ()


def first_ranking(battle: Battle) -> Ranking:
    """A side with surprise goes first (`brikwars.setup.scenario-edges`)."""
    seats, player = range(len(battle.names)), battle.rules.setup.scenario_edges.surprise
    team = battle.teams[player - 1] if player else None
    first = tuple([seat for seat in seats if battle.teams[seat] == team])
    return first, tuple([seat for seat in seats if seat not in first])


class RollForOrder(Roll[Battle], frozen=True):
    """One die of the first tie in the ranking. `faces` are those of the seats before it."""

    ranking: Ranking
    faces: Rolled = ()

    def throw(self, battle: Battle) -> Throw:
        return Throw(self._tied()[len(self.faces)], "the order of play", RULE, (6,))

    def rolled(self, battle: Battle, faces: Rolled) -> Steps:
        tied, so_far = self._tied(), self.faces + faces
        seat = tied[len(self.faces)]
        text = f"{battle.names[seat]} rolls {faces[0]} for the order of play."
        battle.log(RULE, text, seat, dice=(Die(6, faces[0]),))
        if len(so_far) < len(tied):
            return (RollForOrder(self.ranking, so_far),)
        rolls = list(zip(tied, so_far, strict=True))
        split = [tuple([s for s, face in rolls if face == best]) for best in range(6, 0, -1)]
        place = self.ranking.index(tied)
        return settle_order(battle, (*self.ranking[:place], *split, *self.ranking[place + 1 :]))

    def _tied(self) -> tuple[int, ...]:
        return next(tied for tied in self.ranking if len(tied) > 1)


def begin_round(battle: Battle) -> Steps:
    """What nobody owns has its upkeep now (`brikwars.turn.upkeep`)."""
    if battle.round and battle.round == battle.rules.victory.time_limit:
        victory.call_time(battle, f"Round {battle.round} was the last.")
        return ()
    battle.round += 1
    _disown_things(battle)
    _note_stillness(battle, (NOBODY,))
    _refresh(battle, (NOBODY,))
    battle.phase, battle.acting = "handover", ()
    battle.log(RULE, f"Round {battle.round}", heading=True)
    for trait in battle.traits[Trait.begins_round]:
        trait.begins_round(battle)
    again = battle.rules.turn.simultaneous and battle.round > 1
    order = settle_order(battle, (victory.playing(battle),)) if again else ()
    return (*order, *opening(battle, (NOBODY,)), *closing(battle, (NOBODY,)))


def hand_over(battle: Battle) -> None:
    """Open the next turn of the round, skipping the defeated, or end the round."""
    playing, order = victory.playing(battle), battle.order
    if battle.acting:
        order = () if battle.rules.turn.simultaneous else order[order.index(battle.mover) + 1 :]
    waiting = tuple([seat for seat in order if seat in playing])
    battle.phase = "opening" if waiting else "neutrals" if "folk" in battle.themes else "round"
    if waiting:
        battle.acting = waiting if battle.rules.turn.simultaneous else waiting[:1]


def open_turn(battle: Battle) -> Steps:
    battle.notes = ()
    _refresh(battle, battle.acting)
    _start_orders(battle, battle.acting)
    if battle.listener and len(battle.acting) == 1:
        battle.log(RULE, f"Turn of {battle.names[battle.mover]}", battle.mover, heading=True)
    for trait in battle.traits[Trait.begins_turn]:
        trait.begins_turn(battle)
    return opening(battle, battle.acting)


def lend_turn(battle: Battle, lender: int, seat: int) -> None:
    """Before any order of a turn, `seat` runs the pieces that `lender` has `LENT`."""
    battle.suspended, battle.lender = battle.acting, lender
    _start_orders(battle, (seat,))


def close_turn(battle: Battle) -> Steps:
    battle.phase = "handover"
    _note_stillness(battle, battle.acting)
    return closing(battle, battle.acting)


def end_go(battle: Battle) -> None:
    """`brikwars.turn.simultaneous`: on to the next player who has not passed."""
    battle.gone += (battle.active,) if battle.active else ()
    battle.active = ""
    if battle.mover not in battle.passed and next_to_go(battle):
        return
    place = battle.acting.index(battle.mover) + 1
    in_turn = battle.acting[place:] + battle.acting[:place]
    battle.mover = next((seat for seat in in_turn if seat not in battle.passed), battle.mover)


def next_to_go(battle: Battle) -> list[str]:
    """The mover's units that must follow those who have just gone, such as the rest of a squad."""
    return [
        follower
        for trait in battle.traits[Trait.goes_with]
        for unit in battle.gone
        if unit in battle.units and battle.units[unit].seat == battle.mover
        for follower in trait.goes_with(battle, unit)
        if follower not in battle.gone
    ]


def end_phase(battle: Battle) -> None:
    """The mover has finished. The phase is over once everyone whose turn it is has."""
    battle.passed += (battle.mover,)
    if len(battle.passed) < len(battle.acting):
        end_go(battle)
    elif battle.interlude:
        battle.phase = "neutrals"
    elif battle.phase == "movement":
        battle.phase = "combat"
        _begin_phase(battle)
        battle.log("brikwars.turn.phases", "The Combat phase begins.")
    elif battle.suspended:
        seats, battle.suspended, battle.lender = battle.suspended, (), NOBODY
        _start_orders(battle, seats)
    else:
        battle.phase = "closing"


def _disown_things(battle: Battle) -> None:
    """A defeated player has no more turns, and their timers and fires must still run out."""
    owners = (NOBODY, *victory.playing(battle))
    for name, thing in battle.things.items():
        if thing.seat not in owners:
            battle.change(name, seat=NOBODY)


def _refresh(battle: Battle, seats: tuple[int, ...]) -> None:
    for name in list(battle.activations):
        if turn_of(battle.units.get(name) or battle.things[name]) in seats:
            done = battle.activations.pop(name)
            if battle.rules.turn.simultaneous and done.distance and _has_goes(battle, name):
                battle.tally(name, earlier=done.distance, heading=done.heading)


def _note_stillness(battle: Battle, seats: tuple[int, ...]) -> None:
    for name, unit in battle.units.items():
        if not unit.still and turn_of(unit) in seats and not battle.activation(name).displaced:
            battle.change(name, still=True)


def _start_orders(battle: Battle, seats: tuple[int, ...]) -> None:
    battle.acting, battle.phase = seats, "movement" if battle.rules.turn.phases else "orders"
    _begin_phase(battle)


def _begin_phase(battle: Battle) -> None:
    battle.mover, battle.passed, battle.gone, battle.active = battle.acting[0], (), (), ""


def _has_goes(battle: Battle, piece: str) -> bool:
    return piece in battle.units or bool(battle.things[piece].design)
