"""Traps, hiding places and security devices: what an army sets out once everyone has deployed.

The topic `install` has these actions:

- `done`: its player accepts them as they lie;
- `put`: one `piece` lies `at` a place, with a `facing` if that matters to it;
- `adjust`: one `piece` is given whatever parameters its Installed trait asks for.
"""

import math
from collections.abc import Iterator
from functools import partial
from itertools import count
from typing import ClassVar

from wartable.engine import (
    Action,
    Answer,
    Ask,
    Decision,
    Heading,
    Menu,
    Option,
    Param,
    Refusal,
    Steps,
)
from wartable.games.brikwars.army.deployment import CHANGES_A_UNIT, SEQUENCE
from wartable.games.brikwars.army.kinds import Kind
from wartable.games.brikwars.army.parking import OFF_TABLE
from wartable.games.brikwars.army.placing import footing, towards_enemy
from wartable.games.brikwars.army.zones import RULE, middle, zones_of
from wartable.games.brikwars.field.spots import Judged
from wartable.games.brikwars.hiding.snares import SNARES
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.pieces import NOBODY
from wartable.games.brikwars.profiles import Profile
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.vehicles.assembly import LETTERS
from wartable.tabletop import Point, Polygon, Region, ahead
from wartable.tabletop.measuring import rounded

TOPIC = "install"
_CLEARANCE = 3
"""Inches from an enemy that a scenario has placed."""
_SPACING = 2.2
_GOLDEN_ANGLE = 137.5
_TRIES = 200


class Installation(Kind):
    """Its Thing bears the mark of an Installed trait, and waits `OFF_TABLE` to be set out."""

    rank = 30
    rarity: ClassVar[float] = 0
    crewed = False


class Installed(Trait):
    pointed: ClassVar[bool] = False
    """Its facing matters."""
    ahead: ClassVar[float] = 0
    """The inches in front of its army at which it lies unless it is moved."""

    def adjust(self, profile: Profile) -> None:
        profile.nailed = True

    def settings(self, battle: Battle, piece: str) -> tuple[Param, ...]:
        """What else its player may choose."""
        return ()

    def configure(self, battle: Battle, piece: str, answer: Answer) -> None:
        """With an answer to `settings`."""

    def usual_places(self, battle: Battle, piece: str) -> Iterator[Point]:
        """Those to try first."""
        return iter(())


def next_id(battle: Battle, seat: int, letter: str) -> str:
    names = (f"{LETTERS[seat]}{letter}{number}" for number in count(1))
    return next(name for name in names if not battle.is_taken(name))


def installed(battle: Battle, piece: str) -> Installed | None:
    traits = battle.profile(piece).traits.members if battle.things[piece].marks else ()
    return next((trait for trait in traits if isinstance(trait, Installed)), None)


def _own(battle: Battle, seat: int) -> list[str]:
    return [
        it for it, thing in battle.things.items() if thing.army == seat if installed(battle, it)
    ]


def _fault(battle: Battle, seat: int, at: Point) -> Refusal | None:
    table, ours = battle.table, battle.team(seat)
    whole = Polygon(((0, 0), (table.right, 0), (table.right, table.bottom), (0, table.bottom)))
    if cause := footing(battle.land, whole, table, at):
        return Refusal(RULE, cause)
    for other, zone in zones_of(battle).items():
        if battle.team(other) != ours and zone.holds(at):
            return Refusal(RULE, "That is in an enemy's deployment zone.")
    for unit in battle.in_view_of(seat).units.values():
        if battle.team(unit.seat) not in (ours, NOBODY) and math.dist(at, unit.at) < _CLEARANCE:
            return Refusal(RULE, f"That is too near {unit.name}.")
    return None


def _put(battle: Battle, piece: str, at: Point, facing: float) -> None:
    battle.change(piece, at=at, z=battle.land.on_level(at), facing=facing)


def _set_out(battle: Battle, seat: int, piece: str, number: int) -> None:
    """Between one of its units and the enemy, clear of the rest."""
    trait, known = installed(battle, piece), battle.in_view_of(seat)
    assert trait
    posts = [battle.place(unit) for unit in battle.led_by(seat)] or [middle(battle.table)]
    post = posts[number % len(posts)]
    facing = towards_enemy(known, seat, post)
    wanted = ahead(post, facing, trait.ahead)
    spiral = (ahead(wanted, n * _GOLDEN_ANGLE, 0.6 * math.sqrt(n)) for n in range(_TRIES))
    taken = [(battle.place(it), _SPACING) for it in _own(battle, seat)]
    taken += [(at, _SPACING / 2) for at in posts]
    free = (it for it in spiral if all(math.dist(it, at) >= room for at, room in taken))
    places = map(rounded, (*trait.usual_places(known, piece), *free))
    _put(battle, piece, next((it for it in places if not _fault(known, seat, it)), post), facing)


class Install(Ask[Battle], frozen=True):
    seat: int
    changes: int

    def question(self, battle: Battle) -> Decision | None:
        if self.seat in battle.conceded:
            return None
        battle = battle.copy()
        own = _own(battle, self.seat)
        actions = [Action("done", "Ready", SEQUENCE, hint="They stay where they lie.")]
        for name, label, unfold in (("put", "Move one", _putting), ("adjust", "Set one", _setting)):
            menu = Menu("piece", "Which", RULE, values=own, unfold=partial(unfold, battle, own))
            actions += [Action(name, label, RULE, (menu,))] * bool(self.changes and menu.is_open())
        prompt = "Set out your traps, hiding places and devices, anywhere but among the enemy."
        return Decision(self.seat, TOPIC, prompt, RULE, tuple(actions))

    def answered(self, battle: Battle, answer: Answer) -> Steps:
        if answer["action"] == "done":
            return ()
        piece = answer["piece"]
        if answer["action"] == "put":
            _put(
                battle,
                piece,
                tuple(answer["at"]),
                answer.get("facing", battle.things[piece].facing),
            )
        elif trait := installed(battle, piece):
            trait.configure(battle, piece, answer)
        return (Install(self.seat, self.changes - 1),)


def _putting(battle: Battle, own: list[str], piece: str) -> Option | None:
    if piece not in own or not (trait := installed(battle, piece)):
        return None
    thing = battle.things[piece]

    def fault(at: Point) -> Refusal | None:
        return None if rounded(at) == rounded(thing.at) else _fault(battle, thing.army, at)

    where = Judged("at", "Place", RULE, Region((battle.table,)), 0, rounded(thing.at), fault)
    facing = Heading("facing", "Facing", RULE, thing.facing)
    return Option(piece, thing.name, (where, facing) if trait.pointed else (where,))


def _setting(battle: Battle, own: list[str], piece: str) -> Option | None:
    trait = installed(battle, piece) if piece in own else None
    params = trait.settings(battle, piece) if trait else ()
    return Option(piece, battle.label(piece), params) if params else None


class Installing(Trait):
    name = "installing"
    rule = RULE
    universal = True
    theme = SNARES

    def before_battle(self, battle: Battle) -> Steps:
        for seat in battle.order:
            if waiting := [it for it in _own(battle, seat) if battle.place(it) == OFF_TABLE]:
                for number, piece in enumerate(waiting):
                    _set_out(battle, seat, piece, number)
                battle.mover = seat
                return (Install(seat, CHANGES_A_UNIT * len(waiting)),)
        return ()
