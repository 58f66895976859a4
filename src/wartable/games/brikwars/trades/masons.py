"""A Technik and a Laborer put up one piece of a wall, from its rubble or new (§ 7.2.8).

The loose Thing that a gap is filled from has the id of the piece that it becomes.
"""

from functools import partial

from msgspec.structs import replace

from wartable.engine import Answer, Choice, Cue, Effect, Fact, Option, Preview, Refusal, Steps
from wartable.games.brikwars.buildings import breaching
from wartable.games.brikwars.buildings.doors import in_doorway
from wartable.games.brikwars.buildings.structure import (
    PART,
    building_of,
    pieces_of,
    story_of,
)
from wartable.games.brikwars.crew.boarding import one_of
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.kerpow.faults import AT_HAND
from wartable.games.brikwars.orders import Offer, Order, pay
from wartable.games.brikwars.physics.crews import may_help
from wartable.games.brikwars.physics.sliding import SLACK
from wartable.games.brikwars.pieces import STORY, TOUCH, Feature, Thing, mark_of
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Wound
from wartable.games.brikwars.trades.brix import PILED
from wartable.games.brikwars.trades.spraying import canless
from wartable.games.brikwars.wording import inches
from wartable.tabletop import within
from wartable.tabletop.solids import Body, Solid, between

RULE = "brikwars.specialty.rebuild-wall"
THEME = "masonry"
LABORER = "laborer"
PREFAB = "prefab-part"
"""The kind of a prefabricated part, and its mark, whose `of` is the building that it is for."""


def gaps(battle: Battle) -> dict[str, Feature | Thing]:
    """What could be put up, by the id of the rubble or the part that it needs."""
    found: dict[str, Feature | Thing] = {}
    for name, thing in battle.things.items():
        if thing.kind != PREFAB:
            found |= {piece: it for piece, it in thing.ruins if piece in battle.things}
        elif (
            (gun := thing.wreck_of)
            and gun.gear
            and any(map(battle.has, battle.bonds(name, PREFAB)))
        ):
            found[name] = gun
    return found


def _body(name: str, gap: Feature | Thing) -> Body:
    if isinstance(gap, Thing):
        return Body(gap.at, gap.radius, gap.z, gap.z + gap.height)
    solid = Solid(name, gap.outline, gap.height, base=gap.base)
    return Body(solid.centre, 0, gap.base, gap.height, solid)


def _reaches(battle: Battle, unit: str, place: Body) -> bool:
    """With its arms up, it touches the underside of the story above."""
    body = battle.body(unit)
    return within(between(replace(body, top=body.z + STORY), place), TOUCH)


def _put_up(battle: Battle, name: str, gap: Feature | Thing) -> Steps:
    mark, part = mark_of(gap, PART), battle.things[name]
    if mark is None:
        steps = battle.remove(name)
        battle.add(gap, name)
        return steps
    whole = battle.things[mark.of]
    battle.change(mark.of, cp=whole.cp + part.cp)
    if isinstance(gap, Thing):
        steps = battle.remove(name, replace(gap, seat=whole.seat, army=whole.army))
        for trait in battle.profile(name).traits[Trait.deployed]:
            trait.deployed(battle, name)
        return steps
    for room, it in whole.ruins:
        if it.armor is None and story_of(it) == mark.turns:
            breaching.rebuild(battle, mark.of, room)
    return breaching.rebuild(battle, mark.of, name)


def _unbuildable(battle: Battle, name: str, gap: Feature | Thing) -> Refusal | None:
    place = _body(name, gap)
    if not within(between(battle.body(name), place), AT_HAND):
        return Refusal(RULE, f"{battle.label(name)} must be within {inches(AT_HAND)} of its place.")
    if (mark := mark_of(gap, PART)) and not within(place.z, battle.things[mark.of].z):
        standing = [n for n in pieces_of(battle, mark.of) if n in battle.terrain]
        solid = [n for n in standing if battle.terrain[n].armor]
        if not any(within(between(battle.body(n), place), SLACK) for n in solid):
            return Refusal(RULE, f"Nothing would hold up {gap.name}: build from the ground up.")
    if isinstance(gap, Feature):
        trial = battle.copy()
        _put_up(trial, name, gap)
        if blocker := in_doorway(trial, name):
            return Refusal(RULE, f"{battle.label(blocker)} is in the gap.")
    return None


def _is_laborer(battle: Battle, unit: str) -> bool:
    line = battle.profile(unit).line
    return line is not None and LABORER in (line.key, *line.kin)


class Rebuild(Order):
    name = "rebuild"
    label = "Put up a wall"
    rule = RULE
    takes = "its turn"
    hint = "From its rubble or a prefabricated part. It takes a Laborer's whole turn too."
    rank = 17

    def offer(self, battle: Battle, unit: str) -> Offer:
        found, body = gaps(battle), battle.body(unit)
        apart = {name: between(body, _body(name, it)) for name, it in found.items()}
        near = [name for name in found if within(apart[name], battle.move_left(unit) + STORY)]
        near.sort(key=apart.__getitem__)
        return one_of("piece", "Piece", RULE, near, partial(self._piece, battle, unit, found))

    def carry_out(self, battle: Battle, unit: str, answer: Answer) -> Steps:
        name, laborer = answer["piece"], answer["laborer"]
        gap = gaps(battle)[name]
        pay(battle, laborer, self.takes)
        text = (
            f"{battle.label(laborer)} heaves {gap.name} into place, "
            f"and {battle.label(unit)} mortars it as good as new."
        )
        steps = _put_up(battle, name, gap)
        battle.log(RULE, text, battle.roller(unit), cue=Cue("pulse", name, text="Pssht!"))
        return steps

    def preview(self, battle: Battle, unit: str, answer: Answer) -> Preview:
        gap = gaps(battle)[answer["piece"]]
        return (
            Fact("Puts up", f"{gap.name}, at AV {gap.armor}", RULE),
            Fact(battle.label(answer["laborer"]), "spends its whole turn", RULE),
        )

    def _piece(
        self, battle: Battle, unit: str, found: dict[str, Feature | Thing], name: str
    ) -> Option | Refusal:
        gap, place = found[name], _body(name, found[name])
        if refusal := canless(battle, unit):
            return refusal
        if not _reaches(battle, unit, place):
            return Refusal(RULE, f"It must start its turn touching the place for {gap.name}.")
        hands = [
            Option(each, battle.label(each))
            for each in battle.units
            if _is_laborer(battle, each) and _reaches(battle, each, place)
            if may_help(battle, unit, each, self)
        ]
        if not hands:
            return Refusal(RULE, "A Laborer with its whole turn to spare must touch the gap too.")
        laborer = Choice("laborer", "Laborer", RULE, tuple(hands), hands[0].value)
        return _unbuildable(battle, name, gap) or Option(name, gap.name, (laborer,))


class _Remember(Effect[Battle], frozen=True):
    rubble: str
    wall: Feature

    def apply(self, battle: Battle) -> Steps:
        if self.rubble in battle.things:
            battle.change(self.rubble, ruins=((self.rubble, self.wall),))
        return ()


class Masonry(Trait):
    """A building remembers its own ruins. The rubble of any other wall must do so itself."""

    name = THEME
    rule = RULE
    universal = True
    theme = THEME

    def destroyed(self, battle: Battle, piece: str, wound: Wound | None) -> Steps:
        wall = battle.terrain.get(piece)
        if wall is None or "wall" not in wall.flags or building_of(battle, piece):
            return ()
        return () if mark_of(wall, PILED) else (_Remember(piece, replace(wall, marks=())),)
