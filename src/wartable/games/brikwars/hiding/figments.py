"""Images that others take for real, until they hit or touch one."""

from msgspec.structs import replace

from wartable.engine import Cue, Effect, Refusal, Steps
from wartable.games.brikwars.hazards.falloff import explosive
from wartable.games.brikwars.hiding.detection import VIEW
from wartable.games.brikwars.hiding.guises import GUISES, beguile, is_privy, semblance
from wartable.games.brikwars.hiding.posing import called, fresh_id, pose, title_of, uniform_of
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.orders import Order
from wartable.games.brikwars.pieces import NOBODY, Feature, Mark, Piece, Unit, mark_of, without
from wartable.games.brikwars.profiles import Profile
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Mode, Strike, Wound
from wartable.games.brikwars.unseen import FIGMENT
from wartable.tabletop import Point

_HARMLESS = ("move", "face", "get-down", "stand")
"""The orders that touch nothing."""


def conjure(battle: Battle, like: str, at: Point, z: float, maker: str) -> str:
    """An image of a unit as everyone sees it, run by the maker's player. Call it from a step.

    It lasts no longer than its maker. For an image of a thing or of terrain, add that with a
    `figment` mark, and `beguile` the battle.
    """
    model, seat = semblance(battle, like, None), battle.units[maker].seat
    assert isinstance(model, Unit)
    beguile(battle)
    name, army = fresh_id(battle, model.army), battle.units[maker].army
    gear = [replace(it, id=battle.next_number(), marks=(), contents=()) for it in model.gear]
    battle.units[name] = replace(
        model,
        name=called(name, title_of(like, model)),
        army=army,
        seat=seat,
        at=at,
        z=z,
        posture="standing",
        cp=0,
        gear=tuple(gear),
        marks=(figment(maker, seat, model.cp), *uniform_of(battle, army)),
        stun=0,
        still=False,
        posts=(),
    )
    if model.army != army:
        pose(battle, name, model.army)
    return name


def figment(maker: str, seat: int, cp: int = 0) -> Mark:
    """The mark of an image that this seat's team knows for one. `cp` is what it seems to cost."""
    return Mark(FIGMENT, maker, cp, seat)


def is_figment(battle: Battle, piece: object) -> bool:
    there = isinstance(piece, str) and battle.has(piece)
    return there and bool(mark_of(battle.piece(str(piece)), FIGMENT))


class Vanish(Effect[Battle], frozen=True):
    piece: str

    def apply(self, battle: Battle) -> Steps:
        if not is_figment(battle, self.piece):
            return ()
        text = f"{battle.label(self.piece)} flickers and is gone. It was only an image!"
        battle.log(VIEW, text, cue=Cue("pulse", self.piece, text="Bzzt!"))
        return battle.remove(self.piece)


class _Sweep(Effect[Battle], frozen=True):
    """Of what a destroyed image has left."""

    piece: str

    def apply(self, battle: Battle) -> Steps:
        return battle.remove(self.piece) if self.piece in battle.things else ()


class Figment(Trait):
    name = FIGMENT
    rule = VIEW
    rank = 40

    def caption(self, battle: Battle, mark: Mark) -> str:
        return "Only an image"

    def seems(self, battle: Battle, piece: str, it: Piece, seat: int | None) -> Piece:
        mark = mark_of(it, self.name)
        if not mark or is_privy(battle, mark.turns, seat):
            return it
        it = replace(it, marks=without(it.marks, self.name))
        return it if isinstance(it, Feature) else replace(it, cp=int(mark.amount))

    def amend(self, profile: Profile, mode: Mode) -> Mode | None:
        return None

    def forbids_order(self, battle: Battle, unit: str, order: Order) -> Refusal | None:
        return None if order.name in _HARMLESS else Refusal(VIEW, "An image can touch nothing.")

    def overcome(self, battle: Battle, wound: Wound, usual: Steps) -> Steps:
        return ()

    def wounded(self, battle: Battle, wound: Wound) -> Steps:
        return (Vanish(wound.harm.target),)

    def destroyed(self, battle: Battle, piece: str, wound: Wound | None) -> Steps:
        if piece in battle.units:
            battle.change(piece, gear=())
        return (_Sweep(piece),)

    def bereft(self, battle: Battle, piece: str, mark: Mark) -> Steps:
        return (Vanish(piece),)


class _Touch(Effect[Battle], frozen=True):
    """A step, since an answer is carried out among guises."""

    def apply(self, battle: Battle) -> Steps:
        images = [name for name in (*battle.units, *battle.things) if is_figment(battle, name)]
        images += [name for name, it in battle.terrain.items() if mark_of(it, FIGMENT)]
        return [Vanish(name) for name in images if _is_touched(battle, name)]


def _is_touched(battle: Battle, image: str) -> bool:
    mark = mark_of(battle.piece(image), FIGMENT)
    assert mark
    return any(
        not mark_of(unit, FIGMENT)
        and not (unit.seat != NOBODY and is_privy(battle, mark.turns, unit.seat))
        and battle.touching(name, image)
        for name, unit in battle.units.items()
    )


class Insubstantial(Trait):
    name = "insubstantial"
    rule = VIEW
    rank = 95
    universal = True
    theme = GUISES

    def moved(self, battle: Battle, piece: str) -> Steps:
        return (_Touch(),) if battle.round and piece in battle.units else ()

    def on_impact(self, battle: Battle, strike: Strike, usual: Steps) -> Steps:
        if is_figment(battle, strike.target) and not explosive(strike.mode.parts):
            return (Vanish(str(strike.target)),)
        return usual
