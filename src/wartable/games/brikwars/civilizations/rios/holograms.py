"""The Holographic Disguise and the Holographic Decoy (§ 9.7.1).

The topic `disguise` asks, before the battle, for the `side` and the `type` that a bearer is to
`wear`, or for `none`.
"""

from collections import Counter

from wartable.engine import (
    Action,
    Answer,
    Ask,
    Choice,
    Cue,
    Decision,
    Effect,
    Fact,
    Option,
    Param,
    Preview,
    Refusal,
    Step,
    Steps,
)
from wartable.games.brikwars.army.entries import Entry
from wartable.games.brikwars.belongings import mark_item, unmark_item
from wartable.games.brikwars.civilizations.rios.gadgets import (
    DECOY,
    DISGUISE,
    Used,
    gadget,
    onlooker_facts,
)
from wartable.games.brikwars.command import Pending
from wartable.games.brikwars.field.spots import spot_within
from wartable.games.brikwars.folk.people import NORMAL_PERSON
from wartable.games.brikwars.hiding.camouflage import confidants, confide
from wartable.games.brikwars.hiding.detection import detects, witnesses
from wartable.games.brikwars.hiding.figments import conjure
from wartable.games.brikwars.hiding.guises import GUISES, is_privy
from wartable.games.brikwars.hiding.posing import Posing, fresh_id, pose, rename
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.orders import Offer, Order
from wartable.games.brikwars.physics.sliding import SLACK, fits
from wartable.games.brikwars.pieces import NOBODY, RADIUS, TOUCH, Item, Mark, mark_of
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Strike
from wartable.games.brikwars.troop_types import troop_types
from wartable.games.brikwars.unseen import FIGMENT
from wartable.tabletop import Point, ahead, gap, within

RULE, IMAGE = "brikwars.civ-rios.disguise", "brikwars.civ-rios.decoy"
_NOBODY = "nobody"
_HANDS_OFF = (
    "move",
    "move-squad",
    "face",
    "get-down",
    "stand",
    "dive",
    "extra-effort",
    "antigrav",
    "withdraw",
    "lie-in-wait",
)
"""The orders that handle nothing, besides putting on another disguise."""


def _looks(battle: Battle, unit: str) -> tuple[Param, ...]:
    """The usual one is the commonest of the first enemy's minifigs."""
    seat, lines = battle.units[unit].seat, troop_types(battle.rules).values()
    types = [Option(it.key, it.name) for it in lines if it.group and it.nature != "animal"]
    others = [n for n in range(len(battle.names)) if not is_privy(battle, seat, n)]
    sides = [Option(f"side-{n + 1}", battle.names[n]) for n in (*others, seat)]
    theirs = Counter(it.type for it in battle.units.values() if [it.army] == others[:1])
    common = (key for key, _ in theirs.most_common() if any(it.value == key for it in types))
    sides.append(Option(_NOBODY, "No side"))
    return (
        Choice("side", "Side", RULE, tuple(sides), sides[0].value),
        Choice("type", "Type", RULE, tuple(types), next(common, NORMAL_PERSON)),
    )


class _Wear(Effect[Battle], frozen=True):
    unit: str
    side: str
    type: str

    def apply(self, battle: Battle) -> Steps:
        unit, side = self.unit, NOBODY if self.side == _NOBODY else int(self.side[5:]) - 1
        seat = battle.units[unit].seat
        if battle.round and witnesses(battle, unit):
            battle.log(RULE, f"{battle.label(unit)} is being watched, and cannot change.", seat)
            return ()
        pose(battle, unit, side, self.type)
        text = f"{battle.label(unit)} puts on a disguise."
        battle.log(RULE, text, seat, audience=confidants(battle, seat))
        if not (battle.round or battle.contracts or side == seat):
            rename(battle, unit, fresh_id(battle, side))
        return ()


class ChooseDisguise(Ask[Battle], frozen=True):
    unit: str

    def question(self, battle: Battle) -> Decision | None:
        if self.unit not in battle.units:
            return None
        wear = Action("wear", "Wear it", RULE, _looks(battle, self.unit))
        actions = wear, Action("none", "Go without", RULE)
        prompt = f"What is {battle.label(self.unit)} to pass for?"
        return Decision(battle.units[self.unit].seat, "disguise", prompt, RULE, actions)

    def answered(self, battle: Battle, answer: Answer) -> Steps:
        worn = answer["action"] == "wear"
        return (_Wear(self.unit, answer["side"], answer["type"]),) if worn else ()


class Disguise(Order):
    name = "disguise"
    label = "Put on a disguise"
    button = "Disguise", "if unseen"
    rule = RULE
    takes = "its turn"
    rank = 45

    def offer(self, battle: Battle, unit: str) -> Offer:
        if seen := witnesses(battle, unit):
            return Refusal(RULE, f"{battle.label(seen[0])} is looking at it.")
        return _looks(battle, unit)

    def carry_out(self, battle: Battle, unit: str, answer: Answer) -> Steps:
        return (_Wear(unit, answer["side"], answer["type"]),)


class _Unmask(Effect[Battle], frozen=True):
    unit: str
    then: tuple[Step, ...] = ()

    def apply(self, battle: Battle) -> Steps:
        if self.unit in battle.units and mark_of(battle.units[self.unit], Posing.name):
            battle.unmark(self.unit, Posing.name)
            text = f"A hologram winks out: it is {battle.label(self.unit)}!"
            battle.log(RULE, text, cue=Cue("pulse", self.unit, text="Bzzt!"))
            if battle.profile(self.unit).having(DISGUISE):
                return (Used(self.unit, gadget(battle, self.unit, DISGUISE).id), *self.then)
        return self.then


class Undecided(Trait):
    """Its player has still to choose its first disguise."""

    name = "undisguised"
    rule = RULE


class Disguiser(Trait):
    """Nobody sees it deploy, so nobody knows which piece it has become."""

    name = "disguiser"
    rule = RULE
    gear = (DISGUISE,)
    orders = (Disguise(),)

    def enlisted(self, battle: Battle, piece: str, entry: Entry) -> None:
        if piece in battle.units and battle.profile(piece).having(DISGUISE):
            battle.mark(piece, Mark(Undecided.name))

    def hides(self, battle: Battle, piece: str) -> bool:
        return not battle.round and piece in battle.units

    def contests_order(self, battle: Battle, unit: str, order: Pending) -> Step | None:
        deed = order.answer.get("do", "move" if order.answer["action"] == "advance" else "attack")
        handles = deed not in (*_HANDS_OFF, Disguise.name)
        return (
            _Unmask(unit, (order,))
            if handles and mark_of(battle.units[unit], Posing.name)
            else None
        )

    def declared(self, battle: Battle, strike: Strike) -> Steps:
        return (_Unmask(strike.attacker),)


class Wardrobe(Trait):
    name = "wardrobe"
    rule = RULE
    rank = 10
    universal = True
    theme = GUISES

    def before_battle(self, battle: Battle) -> Steps:
        for name, unit in battle.units.items():
            if mark_of(unit, Undecided.name):
                battle.unmark(name, Undecided.name)
                battle.mover = unit.seat
                return (ChooseDisguise(name),)
        return ()


class Projecting(Trait):
    """The mark of a decoy gadget whose image is out, or was when its turn began."""

    name = "projecting"
    rule = IMAGE

    def caption(self, battle: Battle, mark: Mark) -> str:
        return "in use"


def idle_decoys(battle: Battle, unit: str) -> list[Item]:
    return [it for it, _ in battle.profile(unit).having(DECOY) if not mark_of(it, Projecting.name)]


class Project(Effect[Battle], frozen=True):
    unit: str
    like: str
    at: Point
    z: float

    def apply(self, battle: Battle) -> Steps:
        unit, there = self.unit, {self.unit, self.like} <= battle.units.keys()
        if there and fits(battle, "", self.at, self.z, RADIUS):
            image, seat = conjure(battle, self.like, self.at, self.z, unit), battle.roller(unit)
            confide(battle, unit, IMAGE, f"{battle.label(unit)} projects an image.")
            text = f"{battle.label(image)} is the decoy."
            battle.log(IMAGE, text, seat, audience=confidants(battle, seat))
        return ()


def room_beside(battle: Battle, at: Point, z: float, facing: float) -> list[Point]:
    places = [ahead(at, facing + way, 2 * RADIUS + 4 * SLACK) for way in range(0, 360, 30)]
    return [each for each in places if fits(battle, "", each, z, RADIUS)]


class MakeDecoy(Order):
    name = "decoy"
    label = "Project a decoy"
    button = "Decoy", "make an image"
    rule = IMAGE
    takes = "an inch"
    rank = 45

    def offer(self, battle: Battle, unit: str) -> Offer:
        if not idle_decoys(battle, unit):
            return Refusal(IMAGE, "A gadget has one image, and makes another only in a later turn.")
        maker = battle.units[unit]
        models = [
            Option(name, other.name)
            for name, other in battle.units.items()
            if battle.handy(name) and not mark_of(other, FIGMENT)
            if name == unit or (battle.in_sight(unit, name) and detects(battle, unit, name))
        ]

        def fault(at: Point) -> Refusal | None:
            if not within(gap(at, RADIUS, maker.at, RADIUS), TOUCH):
                return Refusal(IMAGE, "The image appears touching its maker.")
            return None if fits(battle, "", at, maker.z, RADIUS) else Refusal(IMAGE, "No room.")

        likely, reach = tuple(room_beside(battle, maker.at, maker.z, maker.facing)), TOUCH + RADIUS
        at = spot_within(
            battle, unit, reach, "at", "Place", IMAGE, fault, radius=RADIUS, likely=likely
        )
        if not at or not models or battle.carrier(unit):
            return Refusal(IMAGE, "There is no room for an image beside it.")
        usual = unit if battle.handy(unit) else models[0].value
        return Choice("like", "An image of", IMAGE, tuple(models), usual), at

    def carry_out(self, battle: Battle, unit: str, answer: Answer) -> Steps:
        item = idle_decoys(battle, unit)[0]
        mark_item(battle, unit, item, Mark(Projecting.name))
        image = Project(unit, answer["like"], tuple(answer["at"]), battle.units[unit].z)
        return Used(unit, item.id), image

    def preview(self, battle: Battle, unit: str, answer: Answer) -> Preview:
        lasts = Fact("It lasts", "until an enemy hits it or touches it", IMAGE)
        return lasts, *onlooker_facts(battle, unit)


class Projector(Trait):
    name = "projector"
    rule = IMAGE
    gear = (DECOY,)
    orders = (MakeDecoy(),)

    def opens_turn(self, battle: Battle, piece: str) -> Steps:
        images = [it for it in battle.units if piece in battle.bonds(it, FIGMENT)]
        gear = battle.units[piece].gear if piece in battle.units else ()
        for item in [it for it in gear if mark_of(it, Projecting.name)][len(images) :]:
            unmark_item(battle, piece, item, Projecting.name)
        return ()
