"""A piece's state on its card, from sound to lost, and the way back."""

from msgspec.structs import replace

from wartable.companion import Track
from wartable.engine import Steps
from wartable.games.brikwars.buildings.structure import PART
from wartable.games.brikwars.combat.casualties import Destroy
from wartable.games.brikwars.kerpow import states
from wartable.games.brikwars.pieces import Unit
from wartable.games.brikwars.referee.entries import Entry, set_amount
from wartable.games.brikwars.referee.plots import Leave
from wartable.games.brikwars.referee.state import TapedBattle

FATE = "state"


def fate(battle: TapedBattle, piece: str) -> Entry:
    """Of a piece that is on the table or was lost. Its last state is that of being lost."""
    names: tuple[str, ...] = ("Standing", "Destroyed")
    stun = 0
    if piece in battle.units or piece in battle.lost_units:
        names = "Fit", "Stunned", "Unconscious", "Dead"
        stun = battle.units[piece].stun if piece in battle.units else 0
    elif piece in battle.lost_things or piece in battle.machines():
        names = "Working", "Stunned", "Disabled", "Destroyed"
        stun = states.stun_of(battle.things[piece]) if piece in battle.things else 0
    last = len(names) - 1
    lost = any(piece in it for it in (battle.lost_units, battle.lost_things, battle.lost_terrain))
    lost = lost and piece not in battle.units

    def put(value: int) -> Steps:
        if value == last:
            if lost:
                return ()
            return (Destroy(piece),) if battle.profile(piece).armor else battle.remove(piece)
        if lost:
            _restore(battle, piece)
        if piece in battle.units:
            battle.change(piece, stun=value, posture="prone" if value else "standing")
        else:
            set_amount(battle, piece, states.STUNNED, value)
        return ()

    return Entry(Track.state(FATE, "State", last if lost else stun, names), put)


def _restore(battle: TapedBattle, name: str) -> None:
    """It comes back on its own, with whatever of its gear nobody has picked up."""
    if battle.has(name):
        battle.remove(name)
    if feature := battle.lost_terrain.pop(name, None):
        battle.add(feature, name)
        return
    piece = battle.lost_units.pop(name, None) or battle.lost_things.pop(name)
    own = {item.id for item in piece.gear}
    for litter, thing in list(battle.things.items()):
        wreck = thing.wreck_of is not None and thing.wreck_of.name == piece.name
        if wreck or (thing.item and thing.item.id in own):
            battle.remove(litter)
    taken = {item.id for unit in battle.units.values() for item in unit.gear}
    gear = tuple([item for item in piece.gear if item.id not in taken])
    marks = [it for it in piece.marks if not it.of or (it.trait == PART and battle.has(it.of))]
    piece = replace(piece, gear=gear, marks=tuple(marks))
    if isinstance(piece, Unit):
        battle.units[name] = replace(piece, z=0, posts=())
    else:
        battle.add(piece, name)
    battle.reshaped()
    Leave(name).apply(battle)
