"""Punching, kicking, squeezing and throwing with Limbs (§ RV.3.2).

A Limb is worked like a mounted weapon, so each strikes once a turn at its operator's one target.
"""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from wartable.engine import Fact, Refusal, Step, Steps
from wartable.games.brikwars.belongings import item_of
from wartable.games.brikwars.combat.damage import ArmorRoll
from wartable.games.brikwars.crew.aboard import at_controls, occupants
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.kerpow.states import worn
from wartable.games.brikwars.physics.flight import let_fly
from wartable.games.brikwars.physics.hurling import LOAD, Hurled, LoadInFlight
from wartable.games.brikwars.physics.strength import lifting_cost
from wartable.games.brikwars.physics.throwing import throw_figures
from wartable.games.brikwars.pieces import Item, Post
from wartable.games.brikwars.profiles import Profile, gear_of
from wartable.games.brikwars.rating import rating
from wartable.games.brikwars.robots import carrying
from wartable.games.brikwars.robots.limbs import (
    ENDS,
    FOOT,
    HAND,
    LIMB,
    bearer_of,
    end_of,
    length_of,
)
from wartable.games.brikwars.robots.stance import grip, supple
from wartable.games.brikwars.robots.torso import THEME
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Harm, Location, Mode, Part, Strike, Wound

RULE = "brikwars.robot.strike"
_STYLES = {HAND: "punch", FOOT: "kick"}


def _post(battle: Battle, unit: str, machine: str, item: Item, power: int) -> Post:
    """A Limb reaches all round, however it is jointed."""
    assert item.mount
    free = replace(item, mount=replace(item.mount, turret=True, hinge=True, bearing=0))
    controls = item_of(battle, machine, at_controls(battle, unit))
    return Post(machine, free, True, controls, power=min(power, battle.profile(machine).power))


def _limb_post(battle: Battle, unit: str, machine: str, limb: Item) -> Post:
    """Its item has the Hand or Foot as its `contents`."""
    end = end_of(battle.things[machine].gear, limb)
    ended = replace(limb, contents=(end,) if end else ())
    return _post(battle, unit, machine, ended, grip(limb, end))


def _blow(profile: Profile, post: Post) -> Mode:
    limb, table = post.item, profile.rules.robot.strike
    mode = profile.mode(
        limb,
        gear_of(profile.rules, limb),
        style=_STYLES[limb.contents[0].kind] if limb.contents else "swipe",
        delivery="blow",
        rule=RULE,
        ur=table.ur,
        reach=length_of(limb),
        parts=(Part(rating(table.damage), times=post.power),),
        uses=(Blow.name,),
        post=post,
    )
    return worn(mode, replace(limb, marks=()), post.controls)  # Its Power is halved already.


def limb_mode(battle: Battle, unit: str, machine: str, limb: Item) -> Mode:
    """The blow of a Limb, whatever state it is in, as this unit would strike it."""
    return _blow(battle.profile(unit), _limb_post(battle, unit, machine, limb))


def _throw(profile: Profile, post: Post) -> Iterator[Mode]:
    """`brikwars.object.throw-other`."""
    table, cost = profile.rules.object.throw_other, lifting_cost(post.power, post.blox)
    if cost is not None:
        damage = Part(rating(table.damage) + table.per_blok * post.blox, times=max(1, post.power))
        figures = throw_figures(profile, Pitch.name, Hurled.name, power=post.power, mass=post.blox)
        figures |= {"ur": table.ur + cost, "parts": (damage,), "style": "throw", "post": post}
        yield profile.mode(None, LOAD, expends=True, **figures)


def _load_of(battle: Battle, post: Post | None) -> str:
    """What is in the Hand of this post now."""
    hand = post and (post.item.contents[0] if post.item.contents else post.item)
    now = item_of(battle, post.machine, hand.id) if post and hand else None
    return carrying.load_in(now) if now else ""


class Limbs(Trait):
    name = "limb-posts"
    rule = RULE
    gear = (LIMB,)

    def other_posts(
        self, battle: Battle, machine: str, remote: Sequence[str]
    ) -> Iterator[tuple[str, Post]]:
        profile, gear = battle.profile(machine), battle.things[machine].gear
        if not profile.power or not profile.drive or not profile.drive.powered:
            return
        seated = [unit for unit in occupants(battle, machine) if at_controls(battle, unit)]
        for unit in dict.fromkeys((*remote, *seated)):
            for limb in supple(gear):
                yield unit, _limb_post(battle, unit, machine, limb)
            for load in carrying.loads_of(battle, machine):
                if arms := [it for it in carrying.arms_round(gear, load) if it[0] in supple(gear)]:
                    post = _post(battle, unit, machine, arms[0][1], carrying.pooled(arms))
                    yield unit, replace(post, blox=carrying.weight_of(battle, load))

    def bars_fire(self, battle: Battle, unit: str, post: Post) -> Refusal | None:
        gear, figures = battle.things[post.machine].gear, gear_of(battle.rules, post.item)
        bearer = bearer_of(gear, post.item)
        if bearer is None or bearer.kind != HAND or figures.hands < 2:
            return None
        empty = carrying.empty_arms(gear)
        return None if empty else Refusal(ENDS, f"The {figures.name} needs a second Hand.")


class Striker(Trait):
    name = "limb-striker"
    rule = RULE
    universal = True
    theme = THEME

    def modes(self, profile: Profile) -> Iterator[Mode]:
        for post in profile.posts:
            if post.item.kind == LIMB and post.power:
                yield _blow(profile, post)
            elif post.item.kind == HAND:
                yield from _throw(profile, post)

    def wounded(self, battle: Battle, wound: Wound) -> Steps:
        """Each Limb that had a share in this takes that much itself."""
        harm, steps = wound.harm, list[Step]()
        for part, faces in zip(harm.parts, wound.faces, strict=True) if harm.attack else ():
            for machine, limb in _limb_numbered(battle, part.item):
                end = end_of(battle.things[machine].gear, limb)
                if end and carrying.load_in(end) == harm.target:
                    continue
                total, name = part.total(part.rating.total(faces)), gear_of(battle.rules, limb).name
                battle.log(RULE, f"{battle.label(machine)}'s {name} takes the same {total} damage.")
                jolt, spot = (replace(part, by="", item=0),), Location(limb.id, "limb")
                own = Harm(machine, jolt, "The blow", RULE, harm.seat, spot=spot)
                jarred = Wound(own, (faces,), total, wound.luck, 0, "unharmed")
                steps.append(ArmorRoll(jarred, total, 0, ()))
        return steps


def _limb_numbered(battle: Battle, item: int) -> Iterator[tuple[str, Item]]:
    for machine in battle.machines() if item else ():
        if (found := item_of(battle, machine, item)) and found.kind == LIMB:
            yield machine, found


class Blow(Trait):
    name = "limb-blow"
    rule = RULE

    def forbids(self, battle: Battle, strike: Strike) -> Refusal | None:
        post, load = strike.mode.post, _load_of(battle, strike.mode.post)
        if load and strike.target != load:
            return Refusal(RULE, f"That Hand is full, and can only squeeze {battle.label(load)}.")
        carrier, shelter = battle.shelter(strike.target)
        if post and carrier == post.machine and shelter != "open":
            return Refusal(RULE, "It cannot reach inside itself.")
        return None

    def facts(self, battle: Battle, strike: Strike) -> Iterator[Fact]:
        if not _load_of(battle, strike.mode.post):
            text = "takes as much damage as it deals"
            yield Fact(strike.mode.gear.name, text, RULE, warning=True)


class Pitch(LoadInFlight):
    """It acts on a throw that lets go of what is in a Hand."""

    name = "hand-throw"
    rule = ENDS

    def forbids(self, battle: Battle, strike: Strike) -> Refusal | None:
        if _load_of(battle, strike.mode.post) in ("", strike.target):
            return Refusal(ENDS, "A load cannot be thrown at itself.")
        return None

    def launch(self, battle: Battle, strike: Strike, usual: Steps) -> Steps:
        post, load = strike.mode.post, _load_of(battle, strike.mode.post)
        if post is None or not load or not usual:
            return ()
        carrying.let_go(battle, post.machine, load)
        battle.change(load, z=battle.things[post.machine].z)
        battle.reshaped()
        let_fly(battle, strike, load)
        return usual
