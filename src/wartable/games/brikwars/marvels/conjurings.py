"""What created walls and illusions share, so that a rival cannot tell one from another.

Each has an anchor: a hidden patch that bears the effect and covers its Area. Every step that names
it is covert, and rivals are told only of a "Conjuring". What it has made is `Bound` to it.
"""

from collections.abc import Iterator, Sequence
from typing import ClassVar, Literal, get_args

from wartable.engine import Cue, Effect, Steps
from wartable.games.brikwars.hiding.detection import everyone
from wartable.games.brikwars.hiding.guises import beguile, is_privy
from wartable.games.brikwars.hiding.snares import set_snares
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.marvels.vanishing import Vanish
from wartable.games.brikwars.pieces import Mark, Piece, Target, Thing, mark_of
from wartable.games.brikwars.powers.bearers import Bearer
from wartable.games.brikwars.powers.enduring import Charm, lay
from wartable.games.brikwars.powers.kinds import Kind
from wartable.games.brikwars.powers.spells import Casting
from wartable.games.brikwars.powers.witnesses import Witness
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.tables import Rules
from wartable.scene import place_id
from wartable.tabletop import within

CREATE, ILLUSION = "brikwars.sp.create", "brikwars.sp.illusion"
DISBELIEVE = "brikwars.sp.disbelieve"
THEME, CREATIONS, ANCHOR = "conjurings", "creations", "conjuring"

Form = Literal["matter", "walls", "unit", "concealment"]
FORMS: tuple[Form, ...] = get_args(Form)
"""A mark keeps a place in this order."""


def form_of(battle: Battle, anchor: str) -> Form:
    """One that is still being cast is no illusion yet."""
    mark = mark_of(battle.things[anchor], Conjured.name)
    return FORMS[int(mark.amount)] if mark else "matter"


def illusions(battle: Battle, *forms: Form) -> list[str]:
    """The anchors of those of these forms, or of any."""
    anchors = [name for name, thing in battle.things.items() if thing.kind == ANCHOR]
    return [name for name in anchors if form_of(battle, name) in (forms or FORMS[1:])]


def anchor_of(battle: Battle, piece: object) -> str:
    """Empty if the piece was not conjured, or in the belief of one who does not know how."""
    mark = (
        mark_of(battle.piece(piece), Bound.name)
        if isinstance(piece, str) and battle.has(piece)
        else None
    )
    return mark.of if mark and mark.of in battle.things else ""


def members(battle: Battle, anchor: str) -> list[str]:
    return [it for it in (*battle.units, *battle.terrain) if anchor_of(battle, it) == anchor]


def maker_of(battle: Battle, anchor: str) -> str:
    return "".join(battle.bonds(anchor, Maker.name))


def is_within(battle: Battle, piece: Target, anchor: str) -> bool:
    return within(battle.gap(anchor, piece), 0)


def disbelief(battle: Battle, anchor: str) -> Mark:
    """The mark of a unit that is immune to this illusion, and to its maker's others like it."""
    return Mark(
        Disbelief.name, maker_of(battle, anchor), turns=FORMS.index(form_of(battle, anchor))
    )


def believes(battle: Battle, unit: str, anchor: str) -> bool:
    """The maker's own side is in on it."""
    it = battle.units.get(unit)
    if it is None or is_privy(
        battle, battle.things[anchor].seat, it.seat if it.seat >= 0 else None
    ):
        return False
    return battle.profile(unit).living and disbelief(battle, anchor) not in it.marks


def knows_of(battle: Battle, piece: Piece, seat: int | None) -> bool:
    """Whether a player knows what a conjured piece really is."""
    mark = mark_of(piece, Bound.name)
    return bool(mark and mark.of in battle.things and seat in battle.hidden.get(mark.of, (seat,)))


class Conjuring(Kind):
    """It is cast on a spot."""

    cover = "Conjuring"
    combines = False
    on_spots = True
    form: ClassVar[Form]

    def suits(self, battle: Battle, piece: str) -> bool:
        return False

    def occurs(self, battle: Battle, casting: Casting, at: Target, pieces: Sequence[str]) -> Steps:
        anchor, body = casting.spell.secret, battle.body(at)
        if anchor not in battle.things:
            return ()
        battle.change(anchor, at=body.at, z=body.z, radius=casting.radius)
        battle.mark(anchor, Mark(Maker.name, casting.spell.caster))
        lay(battle, casting, Bearer(anchor), Conjured.name, FORMS.index(self.form))
        cue = Cue("pulse", place_id(body.at, 1), style="spell")
        battle.log(CREATE, f"The air shimmers at {battle.label(body.at)}.", casting.seat, cue=cue)
        return self.take_shape(battle, casting, anchor)

    def take_shape(self, battle: Battle, casting: Casting, anchor: str) -> Steps:
        return ()


class Conjurer(Witness):
    name = "sp-conjurer"
    rule = ILLUSION
    universal = True

    def in_force(self, rules: Rules) -> bool:
        return rules.sp.enabled

    def declared_effect(self, battle: Battle, casting: Casting) -> Steps:
        if not casting.spell.secret:
            return ()
        # Every player can see the themes, so each form brings in the same.
        beguile(battle)
        set_snares(battle)
        battle.bring_in(THEME)
        battle.bring_in(CREATIONS)
        return (_Anchor(casting.spell.secret, casting.spell.caster),)


class _Anchor(Effect[Battle], frozen=True):
    name: str
    caster: str

    def apply(self, battle: Battle) -> Steps:
        if unit := battle.units.get(self.caster):
            label, seat = f"Conjuring ({self.name})", battle.roller(self.caster)
            marks = (Mark(Anchor.name),)
            patch = Thing(ANCHOR, label, unit.at, unit.z, 0, tangible=False, seat=seat, marks=marks)
            battle.add(patch, self.name)
            ours = [it for it in everyone(battle) if is_privy(battle, seat, it)]
            battle.hidden = battle.hidden | {self.name: tuple(ours)}
        return ()


class Anchor(Trait):
    """A player knows of an illusion once one of their units is not taken in by it."""

    name = "sp-anchor"
    rule = ILLUSION

    def hides(self, battle: Battle, piece: str) -> bool:
        return True

    def eludes(self, battle: Battle, piece: str, observer: str) -> bool:
        return form_of(battle, piece) == "matter" or believes(battle, observer, piece)

    def shows(self, battle: Battle, piece: str) -> Iterator[str]:
        yield piece


class Conjured(Charm):
    """Its `amount` is the form."""

    name = "sp-conjuring"
    rule = ILLUSION
    label = "Conjuring"
    school = "illusion"
    stat = "conjuring"

    def ended(self, battle: Battle, bearer: Bearer, mark: Mark) -> Steps:
        return (Undo(bearer.piece),)


class Undo(Effect[Battle], frozen=True):
    """A conjuring is over."""

    anchor: str

    def apply(self, battle: Battle) -> Steps:
        made = members(battle, self.anchor)
        told = [Vanish(it, CREATE * (not place)) for place, it in enumerate(made)]
        return (*told, Vanish(self.anchor))


class Maker(Trait):
    name = "sp-maker"
    rule = ILLUSION

    def bereft(self, battle: Battle, piece: str, mark: Mark) -> Steps:
        return ()


class Bound(Trait):
    name = "sp-bound"
    rule = ILLUSION

    def bereft(self, battle: Battle, piece: str, mark: Mark) -> Steps:
        return (Vanish(piece),)


class Disbelief(Trait):
    """Its mark names a maker, and its `turns` is the form."""

    name = "sp-disbelief"
    rule = DISBELIEVE
    outlasts_death = True

    def caption(self, battle: Battle, mark: Mark) -> str:
        return f"Disbelieves in {mark.of}'s illusory {FORMS[mark.turns]}"

    def bereft(self, battle: Battle, piece: str, mark: Mark) -> Steps:
        return ()


class Tidying(Trait):
    """An anchor goes if its effect never took place, or if nothing is left of what it made."""

    name = THEME
    rule = ILLUSION
    universal = True
    theme = THEME

    def between_actions(self, battle: Battle) -> Steps:
        made = illusions(battle, "matter", "walls", "unit")
        return [Vanish(anchor) for anchor in made if not members(battle, anchor)]
