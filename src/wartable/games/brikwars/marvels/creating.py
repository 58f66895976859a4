"""Creating gear, walls and bridges (§ SP.2.9)."""

from collections.abc import Iterator, Sequence

from wartable.engine import Choice, Cue, Effect, Fact, Option, Refusal, Step, Steps
from wartable.games.brikwars import belongings
from wartable.games.brikwars.armory import Gear, armory
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.marvels import masonry
from wartable.games.brikwars.marvels.conjurings import (
    CREATE,
    CREATIONS,
    Conjuring,
    Undo,
    anchor_of,
    form_of,
)
from wartable.games.brikwars.marvels.vanishing import Vanish
from wartable.games.brikwars.movement.routes import Route
from wartable.games.brikwars.orders import Offer
from wartable.games.brikwars.physics.items import declined, receive
from wartable.games.brikwars.physics.sliding import SLACK
from wartable.games.brikwars.physics.strength import blox
from wartable.games.brikwars.pieces import Feature, Item, Mark, Target
from wartable.games.brikwars.powers.bearers import Bearer, marked
from wartable.games.brikwars.powers.enduring import Charm, end, endures, lay
from wartable.games.brikwars.powers.forecast import Odds
from wartable.games.brikwars.powers.kinds import Kind
from wartable.games.brikwars.powers.spells import Casting, Spell
from wartable.games.brikwars.profiles import gear_of
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Strike
from wartable.games.brikwars.tables import Rules

_SIMPLE = ("blades", "axes", "spears", "bludgeons", "whips", "thrown", "armor")
_NO_OBJECTS = ("fists", "helmet", "no-helmet", "horse-blanket")
"""They are rows of those tables, but nothing that a minifig can be handed."""
_USED = "has had its one action"


def simple_gear(rules: Rules) -> list[Gear]:
    stock = [it for group in _SIMPLE for it in armory(rules).values() if it.group == group]
    return [it for it in stock if it.tl <= rules.sp.create.tl and it.key not in _NO_OBJECTS]


def _lifetime(spell: Spell) -> Iterator[Fact]:
    if not spell.enduring:
        yield Fact("Lasts", "for one action made with it or against it", CREATE)


class CreateGear(Kind):
    name = "create"
    label = "Create gear"
    rule = CREATE
    hint = "A simple weapon or armor, in a unit's hands or on the ground."
    rank = 44
    school = "create"
    area = "never"
    combines = False
    on_spots = True

    def suits(self, battle: Battle, piece: str) -> bool:
        return battle.handy(piece)

    def params(self, battle: Battle, spell: Spell) -> Offer:
        options = [Option(gear.key, gear.name) for gear in simple_gear(battle.rules)]
        return (
            (Choice("gear", "Item", CREATE, tuple(options), options[0].value),) if options else None
        )

    def forbids(self, battle: Battle, spell: Spell) -> Refusal | None:
        unit = spell.target
        return (
            declined(battle, unit, Item(0, spell.given["gear"])) if isinstance(unit, str) else None
        )

    def most(self, battle: Battle, spell: Spell) -> int | None:
        return 1

    def occurs(self, battle: Battle, casting: Casting, at: Target, pieces: Sequence[str]) -> Steps:
        item = Item(battle.next_number(), casting.spell.given["gear"])
        if pieces and not declined(battle, pieces[0], item):
            receive(battle, pieces[0], item)
            bearer, where = Bearer(pieces[0], item.id), f"for {battle.label(pieces[0])}"
        else:
            thing = belongings.lay(battle, item, battle.place(at), at)
            bearer, where = Bearer(thing), f"at {battle.label(battle.place(thing))}"
        battle.bring_in(CREATIONS)
        lay(battle, casting, bearer, Created.name, 1)
        bearer.put(battle, Mark(Given.name, bearer.piece))
        text = f"Out of thin air: {gear_of(battle.rules, item).name}, {where}."
        battle.log(CREATE, text, casting.seat, cue=Cue("pulse", bearer.piece, style="spell"))
        return ()

    def amount(self, spell: Spell, units: int) -> str:
        return f"one {spell.given['gear'].replace('-', ' ')}"

    def facts(self, battle: Battle, odds: Odds) -> Iterator[Fact]:
        return _lifetime(odds[0][1].spell)


def planned(battle: Battle, spell: Spell, at: Target, units: int) -> list[Feature]:
    """What so many Blox would come to at a place. A bridge is level with its maker's feet."""
    courses, heading, body = spell.given["courses"], spell.given["heading"], battle.body(at)
    if courses == masonry.BRIDGE:
        z = battle.body(spell.caster).z if battle.has(spell.caster) else body.z
        return list(
            masonry.columns(battle, masonry.bridge_sites(body.at, heading, units), z, courses)
        )
    sites = masonry.wall_sites(body.at, heading, units // courses)
    return list(masonry.columns(battle, sites, body.z, courses))


class CreateBlox(Conjuring):
    name = "create-blox"
    label = "Create Blox"
    rule = CREATE
    hint = "A wall or a bridge. Each SP is one Blok, an inch long and a Brik high."
    rank = 45
    school = "create"
    area = "never"
    form = "matter"

    def params(self, battle: Battle, spell: Spell) -> Offer:
        return masonry.plan_params(battle, spell, CREATE, (*range(1, masonry.TALLEST + 1), 0), 1)

    def least(self, battle: Battle, spell: Spell) -> int:
        return max(1, int(spell.given.get("courses", 1)))

    def take_shape(self, battle: Battle, casting: Casting, anchor: str) -> Steps:
        spell, units = casting.spell, casting.units(self.name)
        at = battle.beside_target(battle.place(anchor), anchor)
        marks = masonry.marks_of(anchor, casting.number, spell.given["courses"])
        for column in planned(battle, spell, at, units):
            battle.change(battle.add(column), marks=marks)
        return ()

    def amount(self, spell: Spell, units: int) -> str:
        return f"{blox(units)} of matter"

    def facts(self, battle: Battle, odds: Odds) -> Iterator[Fact]:
        way = max(odds, key=lambda each: each[0])[1]
        length = len(planned(battle, way.spell, way.spell.target, way.bought[0]))
        text = f'{length}" with free space, each of Armor {battle.rules.sp.create.armor}'
        yield Fact("Length", text, CREATE, warning=not length)
        yield from _lifetime(way.spell)


class Created(Charm):
    name = "sp-created"
    rule = CREATE
    label = "Created"
    school = "create"
    stat = "creation"

    def caption(self, battle: Battle, mark: Mark) -> str:
        return "Created"

    def ended(self, battle: Battle, bearer: Bearer, mark: Mark) -> Steps:
        if not bearer.item:
            return (Vanish(bearer.piece, CREATE),)
        battle.log(CREATE, f"{bearer.label(battle)} is gone.")
        belongings.take(battle, *bearer)
        return ()


class Given(Trait):
    """Its mark names the piece that the item first appeared with, or as."""

    name = "sp-given"
    rule = CREATE


class OneAction(Trait):
    """What was created without Duration goes once the action that used it is over."""

    name = CREATIONS
    rule = CREATE
    rank = -60
    universal = True
    theme = CREATIONS

    def declared(self, battle: Battle, strike: Strike) -> Steps:
        target, used = strike.target, [Bearer(strike.attacker, strike.mode.item)]
        if isinstance(target, str):
            worn = battle.profile(target).having("armor") if target in battle.units else []
            used += [Bearer(target), *[Bearer(target, item.id) for item, _ in worn]]
        for mark in [it for bearer in used for it in bearer.marks(battle)]:
            if mark.trait == Created.name:
                battle.note(_USED, "", amount=mark.turns)
        return [
            _Use(piece)
            for piece in (target, *strike.layers)
            if piece in battle.terrain and isinstance(piece, str)
        ]

    def after_strike(self, battle: Battle, strike: Strike) -> Steps:
        """For what was created in reaction to it."""
        return self.declared(battle, strike) if battle.has(strike.target) else ()

    def before_move(self, battle: Battle, unit: str, route: Route) -> Steps:
        solids = battle.land.solids
        built = [
            it for it in battle.terrain if masonry.Masonry.name in battle.profile(it).traits.names
        ]
        points = [route.after(n / 2) for n in range(int(route.end.inches * 2) + 1)] if built else []
        return [
            _Use(name)
            for name in built
            if any(
                solids[name].contains(it.at) and abs(it.z - solids[name].height) < SLACK
                for it in points
            )
        ]

    def between_actions(self, battle: Battle) -> Steps:
        used, steps = {note.amount for note in battle.noted(_USED, "")}, list[Step]()
        for bearer, mark in marked(battle, Created.name):
            marks = bearer.marks(battle)
            passed_on = Mark(Given.name, bearer.piece) not in marks
            if (mark.turns in used or passed_on) and not endures(marks, mark.turns):
                steps.append(Unmake(bearer, mark.turns))
        spent = dict.fromkeys([it.piece for it in battle.notes if it.kind == _USED])
        return (*steps, *[Undo(anchor) for anchor in spent if anchor in battle.things])


class _Use(Effect[Battle], frozen=True):
    """A step, since an order is given without knowing what is real."""

    piece: str

    def apply(self, battle: Battle) -> Steps:
        anchor = anchor_of(battle, self.piece)
        if anchor and form_of(battle, anchor) == "matter":
            marks = battle.things[anchor].marks
            if not any(endures(marks, mark.turns) for mark in marks):
                battle.note(_USED, anchor)
        return ()


class Unmake(Effect[Battle], frozen=True):
    bearer: Bearer
    number: int

    def apply(self, battle: Battle) -> Steps:
        return end(battle, self.bearer, self.number)
