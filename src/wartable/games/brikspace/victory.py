"""Who is out, and who has won."""

from collections import Counter

from msgspec.structs import replace

from wartable.engine import Enter, Steps
from wartable.engine.names import series
from wartable.games.brikspace.state import Battle


def check_victory(battle: Battle) -> None:
    """`brikspace.victory.elimination`, `brikspace.victory.last-side`."""
    sides, fighting = battle.sides, set()
    for pool in (battle.craft, battle.reserve, battle.docked):
        for craft in pool.values():
            if craft.kind == "ship" or craft.kind == "pod":
                fighting.add(craft.controller)
            if craft.parties and craft.kind == "ship":
                fighting.update(p.owner for p in craft.parties if sides[p.owner] != craft.side)
    for name, deck in battle.decks.items():
        if ship := battle.live_ship(name):
            fighting.update(seat for seat in deck.seats() if sides[seat] != ship.side)
    if len(fighting) == len(sides):
        return
    for seat, name in enumerate(battle.names):
        if seat not in fighting and seat not in battle.out:
            battle.log("brikspace.victory.elimination", f"{name} is out.", seat)
            withdraw(battle, seat)
    left = {sides[seat] for seat in fighting}
    if len(left) < 2:
        _finish(battle, left, "brikspace.victory.last-side", "The fighting is over")


def withdraw(battle: Battle, seat: int) -> Steps:
    """Take away all that a seat has, without wrecks or blasts. The steps tidy up the decks."""
    battle.out += (seat,)
    loose = {ship: deck.evacuate(seat) for ship, deck in battle.afloat().items()}
    for craft in list(battle.craft.values()):
        if craft.controller == seat and craft.kind != "wreck":
            battle.remove(craft.id)
    for pool in (battle.craft, battle.reserve, battle.docked):
        for craft in list(pool.values()):
            if craft.controller == seat and craft.kind != "wreck":
                del pool[craft.id]
                if deck := battle.deck(craft.id):
                    deck.abandon()
            elif craft.parties_of(seat):
                parties = tuple(party for party in craft.parties if party.owner != seat)
                pool[craft.id] = replace(craft, parties=parties)
    battle.missiles = tuple([each for each in battle.missiles if each.attack.seat != seat])
    battle.running = tuple([run for run in battle.running if run.seat != seat])
    return [Enter(ship, tuple(steps)) for ship, steps in loose.items() if steps]


def strengths(battle: Battle) -> Counter[int]:
    """The hit points of each side's ships, docked ones included."""
    totals = Counter({side: 0 for seat, side in enumerate(battle.sides) if seat not in battle.out})
    for craft in (*battle.craft.values(), *battle.docked.values()):
        if craft.kind == "ship":
            totals[craft.side] += craft.hit_points
    return totals


def call_time(battle: Battle) -> None:
    totals = strengths(battle)
    most = max(totals.values())
    leaders = {side for side, total in totals.items() if total == most}
    cause = f"After the last round, hit points stand at {series(sorted(totals.values())[::-1])}"
    _finish(battle, leaders, "brikspace.victory.round-limit", cause)


def _finish(battle: Battle, sides: set[int], rule: str, cause: str) -> None:
    seats = [seat for seat, side in enumerate(battle.sides) if {side} == sides]
    battle.winners = tuple(seats)
    names = series(battle.names[seat] for seat in seats)
    battle.log(rule, f"{cause}: {f'victory to {names}' if seats else 'a draw'}.")
