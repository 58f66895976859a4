"""Making and destroying illusions (§ SP.2.10)."""

from collections.abc import Iterator, Sequence

from wartable.engine import Choice, Fact, Option, Refusal, Steps
from wartable.games.brikwars.marvels import masonry, mirages
from wartable.games.brikwars.marvels.belief import illusion_of
from wartable.games.brikwars.marvels.conjurings import (
    ILLUSION,
    THEME,
    Conjuring,
    Undo,
    illusions,
    is_within,
)
from wartable.games.brikwars.marvels.phantoms import raise_phantom
from wartable.games.brikwars.orders import Offer
from wartable.games.brikwars.pieces import Feature, Target
from wartable.games.brikwars.powers.forecast import Odds
from wartable.games.brikwars.powers.kinds import Kind
from wartable.games.brikwars.powers.spells import Casting, Spell
from wartable.games.brikwars.state import Battle

RING = "ring"
_LENGTHS = (1, 2, 3, 4, 6, 8, 12)


class Illusion(Conjuring):
    """One ability covers all three forms."""

    rule = ILLUSION
    school = "illusion"
    area = "must"

    def most(self, battle: Battle, spell: Spell) -> int | None:
        return 1

    def amount(self, spell: Spell, units: int) -> str:
        return "an illusion"

    def facts(self, battle: Battle, odds: Odds) -> Iterator[Fact]:
        yield Fact("Rivals see", "a Conjuring, as they would of created Blox", ILLUSION)


class PhantomUnit(Illusion):
    name = "illusion"
    label = "Phantom unit"
    hint = "The double of one of yours. It keeps to its Area, and Stuns those who believe in it."
    rank = 47
    form = "unit"

    def params(self, battle: Battle, spell: Spell) -> Offer:
        ours = battle.led_by(battle.roller(spell.caster))
        models = [it for it in ours if battle.profile(it).living or it == spell.caster]
        options = tuple([Option(it, battle.label(it)) for it in models])
        return (Choice("like", "Looks like", ILLUSION, options, spell.caster),)

    def take_shape(self, battle: Battle, casting: Casting, anchor: str) -> Steps:
        like, maker = casting.spell.given["like"], casting.spell.caster
        if like in battle.units and maker in battle.units:
            raise_phantom(battle, like, maker, anchor)
        return ()


def planned(battle: Battle, spell: Spell, at: Target, radius: float) -> list[Feature]:
    """As much of it as lies in the Area."""
    body, length = battle.body(at), spell.given["length"]
    if length == RING:
        sites = masonry.ring_sites(body.at, radius)
    else:
        sites = masonry.wall_sites(body.at, spell.given["heading"], min(length, int(2 * radius)))
    return list(masonry.columns(battle, sites, body.z, spell.given["courses"]))


class PhantomWalls(Illusion):
    name = "phantom-walls"
    ability = PhantomUnit.name
    label = "Phantom walls"
    hint = "They look like created Blox, and are solid to those who believe in them."
    rank = 48
    form = "walls"

    def params(self, battle: Battle, spell: Spell) -> Offer:
        lengths = [*[Option(n, f"{n}″") for n in _LENGTHS], Option(RING, "Round the Area")]
        heights = range(1, masonry.TALLEST + 1)
        return (
            Choice("length", "Length", ILLUSION, tuple(lengths), 4),
            *masonry.plan_params(battle, spell, ILLUSION, heights, masonry.MAN_HIGH),
        )

    def take_shape(self, battle: Battle, casting: Casting, anchor: str) -> Steps:
        spell, at = casting.spell, battle.beside_target(battle.place(anchor), anchor)
        marks = masonry.marks_of(anchor, casting.number, spell.given["courses"])
        for column in planned(battle, spell, at, casting.radius):
            battle.add(mirages.flattened(column, marks))
        return ()


class Concealment(Illusion):
    name = "concealment"
    ability = PhantomUnit.name
    label = "Concealment"
    hint = "Believers notice nothing of your side's in the Area."
    rank = 49
    form = "concealment"


class Dispel(Kind):
    """It is offered for anything that might be an illusion, so that the menu tells nothing."""

    name = "dispel"
    ability = PhantomUnit.name
    label = "Destroy an illusion"
    rule = ILLUSION
    hint = "On a unit or a wall that you doubt, or on a spot in an illusion's Area."
    rank = 49
    school = "illusion"
    unwelcome = on_spots = True
    area = duration = "never"
    combines = False

    def suits(self, battle: Battle, piece: str) -> bool:
        return piece in battle.units or bool(masonry.stonework(battle, piece))

    def params(self, battle: Battle, spell: Spell) -> Offer:
        return () if THEME in battle.themes else Refusal(ILLUSION, "Nobody has conjured anything.")

    def most(self, battle: Battle, spell: Spell) -> int | None:
        return 1

    def occurs(self, battle: Battle, casting: Casting, at: Target, pieces: Sequence[str]) -> Steps:
        """Of several in one place, another side's goes first."""
        about = [it for it in illusions(battle) if is_within(battle, at, it)]
        about.sort(key=lambda it: battle.team(battle.things[it].seat) == battle.team(casting.seat))
        anchor = illusion_of(battle, at) or next(iter(about), "")
        news = "An illusion is destroyed!" if anchor else "There was no illusion there."
        battle.log(ILLUSION, news, casting.seat)
        return (Undo(anchor),) if anchor else ()

    def amount(self, spell: Spell, units: int) -> str:
        return "the end of an illusion"
