"""A unit that passes for another type, or for one of another side."""

from itertools import count

from msgspec.structs import replace

from wartable.engine import Refusal
from wartable.games.brikwars.civilizations.uniforms import Uniform
from wartable.games.brikwars.hiding.detection import VIEW
from wartable.games.brikwars.hiding.guises import GUISES, beguile, is_privy, semblance
from wartable.games.brikwars.hooks import Trait, trait_named
from wartable.games.brikwars.pieces import NOBODY, Mark, Piece, Unit, mark_of
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.troop_types import troop_type
from wartable.games.brikwars.unseen import STRANGER
from wartable.games.brikwars.vehicles.assembly import LETTERS

_TELLING = ("squad", "command", "merc", "pirate", "civ", "campaign", "sp")
"""The topics of the marks that would show whose a unit is."""


def pose(battle: Battle, unit: str, side: int, kind: str = "") -> None:
    """`side` is a seat or NOBODY. With the key of a type, it seems an empty-handed one of those."""
    beguile(battle)
    battle.unmark(unit, Posing.name)
    battle.mark(unit, Mark(Posing.name, kind, side))


def fresh_id(battle: Battle, side: int) -> str:
    """The next that a unit of that side would have. Only a step sees every id that is taken."""
    letter = "n" if side == NOBODY else LETTERS[side]
    away = {name for group in battle.contracts.values() for name, _ in group.units}
    taken = [int(it[1:]) for it in battle.units if it[0] == letter and it[1:].isdecimal()]
    names = (f"{letter}{number}" for number in count(max(taken, default=0) + 1))
    return next(name for name in names if not battle.is_taken(name) and name not in away)


def called(name: str, title: str) -> str:
    """The label of a unit with this id."""
    return f"{title} {name[1:]}" if name.startswith("n") else f"{name} {title}"


def uniform_of(battle: Battle, side: int) -> tuple[Mark, ...]:
    worn = battle.heritages[side].marks if side in battle.heritages else ()
    return tuple([mark for mark in worn if mark.trait == Uniform.name])


def title_of(name: str, unit: Unit) -> str:
    return unit.name.removeprefix(f"{name} ").removesuffix(f" {name[1:]}")


def rename(battle: Battle, unit: str, name: str) -> None:
    """Give it another id, while no step is waiting that names it and nobody has yet seen it."""
    it = battle.units.pop(unit)
    battle.units[name] = replace(it, name=called(name, title_of(unit, it)))
    battle.activations.pop(unit, None)
    if unit in battle.hidden:
        battle.hidden[name] = battle.hidden.pop(unit)
    for other in (*battle.units, *battle.things):
        marks = battle.piece(other).marks
        if any(mark.of == unit for mark in marks):
            marks = tuple([replace(it, of=name) if it.of == unit else it for it in marks])
            battle.change(other, marks=marks)


class Posing(Trait):
    """Its mark's `amount` is the side, and its `of` the key of the type, if that is false too."""

    name = "posing"
    rule = VIEW
    rank = 50

    def caption(self, battle: Battle, mark: Mark) -> str:
        side = int(mark.amount)
        what = troop_type(battle.rules, mark.of).name if mark.of else "minifig"
        return f"Passes for a {what} of {'no side' if side == NOBODY else battle.names[side]}"

    def seems(self, battle: Battle, piece: str, it: Piece, seat: int | None) -> Piece:
        mark = mark_of(it, self.name)
        if not mark or not isinstance(it, Unit) or is_privy(battle, it.seat, seat):
            return it
        side = int(mark.amount)
        marks = tuple([each for each in it.marks if each != mark and not _tells(each)])
        marks += uniform_of(battle, side)
        it = replace(it, army=side, seat=side, marks=marks)
        if side == seat:
            it = replace(it, seat=NOBODY)
        if is_privy(battle, side, seat):
            it = replace(it, marks=(*marks, Mark(STRANGER)))
        if not mark.of:
            return it
        line = troop_type(battle.rules, mark.of)
        name = called(piece, line.name)
        return replace(it, name=name, type=line.key, cp=line.cp, gear=(), training=None, posts=())


def _tells(mark: Mark) -> bool:
    return trait_named(mark.trait).rule.split(".")[1].startswith(_TELLING)


class Stranger(Trait):
    """Only in a belief: it seems to be of the believer's team, but takes no orders from it."""

    name = STRANGER
    rule = VIEW

    def caption(self, battle: Battle, mark: Mark) -> str:
        return "Seems to be one of ours"


class TakenIn(Trait):
    name = "taken-in"
    rule = VIEW
    universal = True
    theme = GUISES

    def overlooks(self, battle: Battle, observer: str, piece: str) -> bool:
        if piece not in battle.units or not mark_of(battle.units[piece], Posing.name):
            return False
        seat = battle.units[observer].seat
        guise = semblance(battle, piece, seat)
        assert isinstance(guise, Unit)
        return guise.seat == NOBODY or is_privy(battle, guise.seat, seat)

    def spares(self, battle: Battle, seat: int, target: str) -> Refusal | None:
        guise = battle.units[target] if seat == NOBODY else semblance(battle, target, seat)
        friendly = seat != NOBODY and mark_of(guise, STRANGER)
        return Refusal(VIEW, f"{guise.name} seems to be on your side.") if friendly else None
