"""Things that no enemy can see until some rule says that they are found."""

from wartable.engine import Cue, Die
from wartable.engine.events import Audience
from wartable.games.brikwars.hiding.detection import VIEW, witnesses
from wartable.games.brikwars.hiding.guises import is_privy
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.pieces import Mark, Thing, mark_of
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.unseen import HIDING


class Camouflaged(Trait):
    """A building's pieces are hidden with it."""

    name = "camouflaged"
    rule = VIEW

    def hides(self, battle: Battle, piece: str) -> bool:
        return True

    def eludes(self, battle: Battle, piece: str, observer: str) -> bool:
        return not is_privy(battle, battle.things[piece].seat, battle.units[observer].seat)


def is_camouflaged(battle: Battle, piece: str) -> bool:
    return piece in battle.things and bool(mark_of(battle.things[piece], Camouflaged.name))


def camouflage(battle: Battle, piece: str) -> None:
    battle.bring_in(HIDING)
    battle.mark(piece, Mark(Camouflaged.name))


def uncover(battle: Battle, piece: str) -> None:
    """For every player, and for good."""
    if is_camouflaged(battle, piece):
        battle.unmark(piece, Camouflaged.name)


def plant(battle: Battle, thing: Thing, name: str, *, seen: bool) -> None:
    """Add a thing in a step. Unless it is `seen`, no enemy is told that it has come or gone."""
    battle.add(thing, name)
    if not seen:
        camouflage(battle, name)
        battle.hidden[name] = confidants(battle, thing.seat)


def confidants(battle: Battle, seat: int) -> Audience:
    return tuple([each for each in range(len(battle.names)) if is_privy(battle, seat, each)])


def confide(
    battle: Battle, unit: str, rule: str, text: str, dice: tuple[Die, ...] = (), cry: str = ""
) -> bool:
    """Log a deed that only its own team hears of, unless an enemy is looking. True if one is."""
    seat, seen = battle.roller(unit), bool(witnesses(battle, unit))
    cue = Cue("pulse", unit, text=cry) if cry else None
    audience = None if seen else confidants(battle, seat)
    battle.log(rule, text, seat, dice=dice, cue=cue, audience=audience)
    return seen
