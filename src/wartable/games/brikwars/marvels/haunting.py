"""An animated vehicle (§ SP.2.5). It bears the effect, and a built-in unit takes its orders."""

from collections.abc import Iterator

from msgspec.structs import replace

from wartable.engine import Cue, Refusal, Steps
from wartable.games.brikwars.crew.aboard import BUILT_IN, company, embark
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.orders import Order
from wartable.games.brikwars.pieces import NOBODY, TOWED, Mark, Post, Training, Unit, mark_of
from wartable.games.brikwars.powers.bearers import Bearer
from wartable.games.brikwars.powers.boosts import Empowered
from wartable.games.brikwars.powers.enduring import Charm
from wartable.games.brikwars.profiles import Profile
from wartable.games.brikwars.rating import Rating
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Mode, Strike
from wartable.games.brikwars.tables import Rules
from wartable.games.brikwars.troop_types import TroopType
from wartable.games.brikwars.wording import inches

RULE = "brikwars.sp.animate"
SPIRIT, THEME = "animating-spirit", "animated-vehicles"
WAKING = "waking"
"""The Note of a unit in the turn in which it was animated."""

_DUTIES = ("drive", "attack")


def asleep(battle: Battle, unit: str) -> Refusal | None:
    return Refusal(RULE, "It acts from its next turn.") if battle.noted(WAKING, unit) else None


def stands_empty(battle: Battle, machine: str) -> bool:
    hull = battle.things[machine]
    if hull.design is None or hull.design.chassis == "robot" or hull.aloft or mark_of(hull, TOWED):
        return False
    return not any(piece in battle.units for piece in company(battle, machine))


def haunt(battle: Battle, vehicle: str, seat: int) -> Steps:
    hull, name = battle.things[vehicle], f"{vehicle}S"
    battle.bring_in(THEME)
    battle.change(vehicle, seat=seat)
    marks, title = (Mark(Spirit.name, vehicle, hull.seat),), f"{hull.name}'s Spirit"
    battle.units[name] = Unit(title, NOBODY, seat, hull.at, type=SPIRIT, tl=hull.tl, marks=marks)
    battle.note(WAKING, name)
    text = f"{hull.name} stirs, and drives itself from its next turn."
    battle.log(RULE, text, seat, cue=Cue("pulse", vehicle, style="spell", text="It lives!"))
    return embark(battle, name, vehicle, BUILT_IN)


def spirits_in(battle: Battle, vehicle: str) -> list[str]:
    units = [it for it in company(battle, vehicle) if it in battle.units]
    return [it for it in units if vehicle in battle.bonds(it, Spirit.name)]


def _harmless(battle: Battle, spirit: str) -> Refusal | None:
    vehicle = battle.carrier(spirit)
    if mark_of(battle.things[vehicle], Empowered.name) and battle.profile(vehicle).skill.dice:
        return asleep(battle, spirit)
    return Refusal(RULE, "It cannot attack without both Skill and Power.")


class Haunted(Charm):
    name = "sp-haunted"
    rule = RULE
    rank = 24  # Before Haste and Slow, which change its new Speed.
    label = "Animation"
    school = stat = "movement"

    def caption(self, battle: Battle, mark: Mark) -> str:
        return f"Animated: Speed {inches(mark.amount)}"

    def adjust(self, profile: Profile) -> None:
        if drive := profile.drive:
            drive.speed, drive.speed_times, drive.by_hand = self.total(profile.marks), 1, True
            drive.penalty = 0

    def driven_by(self, battle: Battle, machine: str, usual: str) -> str:
        return next(iter(spirits_in(battle, machine)), usual)

    def fired_from(self, battle: Battle, machine: str) -> list[str]:
        return spirits_in(battle, machine)

    def bars_fire(self, battle: Battle, unit: str, post: Post) -> Refusal | None:
        return _harmless(battle, unit) if unit in spirits_in(battle, post.machine) else None

    def ended(self, battle: Battle, bearer: Bearer, mark: Mark) -> Steps:
        vehicle = bearer.piece
        battle.log(RULE, f"{battle.label(vehicle)} is inert again.")
        for spirit in spirits_in(battle, vehicle):
            owner = mark_of(battle.units[spirit], Spirit.name)
            assert owner
            battle.change(vehicle, seat=int(owner.amount))
            return battle.remove(spirit)
        return ()


class Spirit(Trait):
    """Its mark names the vehicle, and its `amount` is the seat that had that before."""

    name = SPIRIT
    rule = RULE
    rank = 5

    def troops(self, rules: Rules) -> Iterator[TroopType]:
        line = TroopType(SPIRIT, "Animating Spirit", RULE, 0, Rating(), Rating(), 0)
        yield replace(line, power=0, hands=0, mass=0, living=False, nature="alien")

    def adjust(self, profile: Profile) -> None:
        profile.armor = None

    def amend(self, profile: Profile, mode: Mode) -> Mode | None:
        return mode if mode.post else None

    def forbids_order(self, battle: Battle, unit: str, order: Order) -> Refusal | None:
        if order.name not in _DUTIES:
            return Refusal(RULE, "An animated vehicle only drives and fires.")
        return (_harmless if order.name == "attack" else asleep)(battle, unit)

    def bereft(self, battle: Battle, piece: str, mark: Mark) -> Steps:
        return battle.remove(piece)


class Spirits(Trait):
    name = THEME
    rule = RULE
    universal = True
    theme = THEME

    def between_actions(self, battle: Battle) -> Steps:
        """The Skill is the vehicle's, where it can be counteracted."""
        for name in list(battle.units):
            for vehicle in battle.bonds(name, Spirit.name):
                training = Training(0, Rating(), battle.profile(vehicle).skill, power=0)
                if training != battle.units[name].training:
                    battle.change(name, training=training)
        return ()

    def forbids(self, battle: Battle, strike: Strike) -> Refusal | None:
        target = strike.target
        if isinstance(target, str) and target in battle.units and battle.bonds(target, SPIRIT):
            return Refusal(RULE, "It has no body but the vehicle: attack that.")
        return None
