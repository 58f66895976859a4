"""BrikWars infantry on another game's battlefield. No other game imports anything else of ours.

The host builds a `Foray`, puts walls and minifigs on it, and gives each player a turn when its own
rules say so: `begin_turn`, then an `Enter` step for each slice until `turn_is_over`. It adds rules
as BrikWars does, by a `Trait` with a theme. There is no deployment, turn order or victory here.
"""

from dataclasses import dataclass
from random import Random

from msgspec.structs import replace

from wartable.engine import Action, Answer, Choice, Game, Option, Step, Steps
from wartable.games.brikwars import TITLE, rounds
from wartable.games.brikwars.armory import armory
from wartable.games.brikwars.army.enlisting import enlist
from wartable.games.brikwars.command import Orders, order_option, unready
from wartable.games.brikwars.heuristic import greedy
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.melee.standing import STANDING_ORDERS as MELEE_ORDERS
from wartable.games.brikwars.movement.reach import toward
from wartable.games.brikwars.orders import Offer, Order, count_order, give_up_attack, pay
from wartable.games.brikwars.physics.standing import STANDING_ORDERS as PHYSICS_ORDERS
from wartable.games.brikwars.pieces import BRIK, RADIUS, Feature, Ground, Item, Mark, Unit
from wartable.games.brikwars.presenter.wording import summary
from wartable.games.brikwars.profiles import Profile
from wartable.games.brikwars.ranged.standing import STANDING_ORDERS as RANGED_ORDERS
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.tables import TABLES
from wartable.games.brikwars.troop_types import troop_type
from wartable.games.brikwars.turn import BrikWars
from wartable.scene import Group, Node, Scene, Viewpoint
from wartable.tabletop import Point, Polygon, Rectangle

__all__ = [
    "GAME",
    "PRESENTER",
    "RADIUS",
    "STANDING_ORDERS",
    "Battle",
    "Foray",
    "Mark",
    "Offer",
    "Order",
    "Orders",
    "Profile",
    "Trait",
    "Unit",
    "advice",
    "minifig",
    "scene",
]

GAME = TITLE.id
"""For `Title.guests` and `Scene.guest`, which bring the rule reference and the artwork."""
PRESENTER = TITLE.presenter
STANDING_ORDERS = tuple(
    each
    for each in (*RANGED_ORDERS, *MELEE_ORDERS, *PHYSICS_ORDERS)
    if each.topic in ("opportunity", "near-miss", "counterattack", "parting-blow", "catch")
)

_WALL = 6 * BRIK
"""Too high to climb or to see over (`brikwars.move.obstacles`)."""
_HOSTS_OWN = ("stop", "reorganize", "contract")
"""Rulings about how a whole battle is organized and ends."""


def minifig(seat: int, title: str, kind: str, weapon: str) -> Unit:
    """Not yet on any battlefield. `kind` and `weapon` are rows of the BrikWars tables."""
    rules = TABLES.resolve()
    cp = troop_type(rules, kind).cp + armory(rules)[weapon].cp
    return Unit(title, seat, seat, (0, 0), type=kind, cp=cp, gear=(Item(0, weapon, held=True),))


@dataclass(kw_only=True)
class Foray(BrikWars):
    """A fight indoors, with every option at its default."""

    roofed = True

    size: Point

    def __post_init__(self) -> None:
        super().__post_init__()
        self.rules = TABLES.resolve()

    @property
    def table(self) -> Rectangle:
        return Rectangle(0, 0, *self.size)

    def build(self, name: str, label: str, outline: Polygon, *, wall: bool = False) -> None:
        """Terrain that blocks movement and sight, and has no AV."""
        flags: tuple[Ground, ...] = ("wall", "nailed") if wall else ("nailed",)
        self.add(Feature(label, outline, _WALL, flags=flags), name)

    def paint(self, name: str, label: str, outline: Polygon) -> None:
        """Terrain that is only a mark on the floor."""
        self.add(Feature(label, outline), name)

    def admit(self, unit: Unit, at: Point, facing: float) -> str:
        """Stand a `minifig`, or one that was discharged elsewhere, here. It gets a new id."""
        name = enlist(self, unit.seat, unit.name, unit.tl, unit.cp, unit.gear, unit.type)
        self.change(name, at=at, facing=facing, stun=unit.stun, marks=unit.marks)
        self.change(name, z=0.0, posture=unit.posture)
        return name

    def discharge(self, name: str) -> tuple[Unit, Steps]:
        """Take a minifig away with its gear and its wounds. The steps settle what it let go of."""
        unit = self.units[name]
        own = tuple([mark for mark in unit.marks if not mark.of])
        return replace(unit, name=unit.name.removeprefix(f"{name} "), marks=own), self.remove(name)

    def spend_turn(self, unit: str) -> None:
        """`brikwars.action.long`: it neither moves nor attacks until its next turn begins."""
        count_order(self, unit)
        pay(self, unit, "its turn")

    def bench(self, unit: str) -> None:
        """It does not even take Opportunity Fire until its next turn begins."""
        give_up_attack(self, unit)

    def choices(self, unit: str, order: str) -> list[str]:
        """The pieces on which one of the mover's units could now be given an order."""
        found = unready(self, unit) or order_option(self, unit, order)
        choice = found.params[0] if isinstance(found, Option) else None
        return [str(each.value) for each in choice.options] if isinstance(choice, Choice) else []

    def stride(self, unit: str, goal: Point) -> Point | None:
        """As far as a unit can get toward a place this turn; None if that is nowhere."""
        route = toward(self, unit, goal)
        return route.end.at if route else None

    def summary(self, piece: str) -> str:
        return summary(self, piece)

    def begin_turn(self, seat: int, round: int, order: tuple[int, ...]) -> None:
        """The first turn of one of the host's rounds includes the upkeep of what nobody owns.

        `order` is the host's order of play, in which the others are asked for their reactions.
        """
        fresh, self.order = round > self.round, order
        self.mover, self.acting, self.round = seat, (seat,), round - fresh
        self.phase = "round" if fresh else "opening"

    @property
    def turn_is_over(self) -> bool:
        return self.winners is not None or (self.phase == "handover" and bool(self.acting))

    def turn(self) -> Steps:
        if self.turn_is_over:
            return ()
        if self.phase == "round":
            return rounds.begin_round(self)
        if self.phase in ("handover", "opening"):
            self.acting = (self.mover,)
            return rounds.open_turn(self)
        if self.phase == "closing":
            return rounds.close_turn(self)
        return self._standing_effects() or (self.orders(),)

    def orders(self) -> Step:
        """The question that the mover is asked until the turn is ended."""
        return Orders(self.mover)

    def rulings(self) -> tuple[Action, ...]:
        """The host's terrain is not for the players to take away."""
        offered = [each for each in super().rulings() if each.name not in _HOSTS_OWN]
        return tuple(filter(None, map(self._without_terrain, offered)))

    def _without_terrain(self, ruling: Action) -> Action | None:
        if ruling.name != "remove" or not isinstance(pieces := ruling.params[0], Choice):
            return ruling
        loose = tuple([each for each in pieces.options if each.value not in self.terrain])
        return replace(ruling, params=(replace(pieces, options=loose),)) if loose else None

    def log(self, rule: str, text: str, seat: int | None = None, **details: object) -> None:
        """Rounds and turns are the host's to announce."""
        if not details.get("heading"):
            super().log(rule, text, seat, **details)  # type: ignore[arg-type]


def advice(game: Game, seat: int, rng: Random) -> Answer:
    """The `greedy` answer to a question that a Foray of the host's game puts."""
    inside = game.inside(seat)
    assert inside
    return greedy(*inside, rng)


def scene(foray: Foray, viewpoint: Viewpoint, floor: tuple[Node, ...]) -> Scene:
    """The usual board, with the host's picture in place of the baseplate and the terrain."""
    usual = PRESENTER.scene(foray, viewpoint)
    _baseplate, _terrain, *pieces = usual.nodes
    return replace(usual, nodes=(Group(floor), *pieces), guest=GAME)
