"""Weapons and shields that are bolted to a hull (§ 6.4.1, 6.4.2)."""

from collections.abc import Iterator

from msgspec.structs import replace

from wartable.engine import Roll, Rolled, Steps, Throw
from wartable.games.brikwars.combat.attack import damage_of, prepared, strike_at
from wartable.games.brikwars.combat.damage import DamageRoll
from wartable.games.brikwars.combat.origins import Sector
from wartable.games.brikwars.combat.skill import arithmetic, fails_on, skill_result, skill_rolled
from wartable.games.brikwars.crew.aboard import driver_of
from wartable.games.brikwars.designs import Mount
from wartable.games.brikwars.gear.armor import HELMETS, SHIELDS, armor_bonus
from wartable.games.brikwars.hazards.extents import nearest_in
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.kerpow.states import halved
from wartable.games.brikwars.melee.blows import breaking_point
from wartable.games.brikwars.pieces import Item, Post
from wartable.games.brikwars.rating import Rating
from wartable.games.brikwars.robots.limbs import dangles
from wartable.games.brikwars.siege import modes, posts, stock
from wartable.games.brikwars.siege.devices import decloak
from wartable.games.brikwars.siege.power import unsupplied
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Harm, Modifier, Strike
from wartable.tabletop import Point

RULE = "brikwars.siege.melee-mount"
ARMOR = "brikwars.siege.armor"


def _faces(battle: Battle, machine: str, item: Item, point: Point) -> bool:
    hull, mount = battle.things[machine], item.mount or Mount()
    sector = Sector(hull.at, hull.facing + mount.bearing, battle.rules.siege.arc)
    return point != hull.at and sector.holds(point)


class Prow(Trait):
    name = "prow"
    rule = RULE
    gear = (stock.BLADE,)

    def rams(self, battle: Battle, machine: str, harms: tuple[Harm, Harm]) -> Steps | None:
        driver, other = driver_of(battle, machine), harms[0].target
        if not battle.conscious(driver):
            return None
        body, strikes = battle.body(other), []
        contact = nearest_in(body.solid, battle.place(machine)) if body.solid else body.at
        for item, gear in battle.profile(machine).having(stock.BLADE):
            post, fixed = Post(machine, item), modes.is_fixed(item.mount or Mount())
            if (
                fixed
                and _faces(battle, machine, item, contact)
                and not posts.fault(battle, driver, post)
            ):
                battle.note(posts.FIRED, machine, driver, item.id)
                for mode in modes.usual_modes(battle.profile(driver), post, gear):
                    strikes.append(prepared(battle, strike_at(battle, driver, mode, other)))
        if not strikes:
            return None
        decloak(battle, strikes[0].seat, driver, machine)
        return (Gore(tuple(strikes), battle.profile(driver).skill, harms),)


class Gore(Roll[Battle], frozen=True):
    """The Attack Roll of the first of `strikes`. `harms` are the collision's, as they stand."""

    strikes: tuple[Strike, ...]
    skill: Rating
    harms: tuple[Harm, Harm]

    def throw(self, battle: Battle) -> Throw:
        return Throw(self.strikes[0].seat, "Attack Roll", RULE, self.skill.dice)

    def rolled(self, battle: Battle, faces: Rolled) -> Steps:
        strike, mode = self.strikes[0], self.strikes[0].mode
        fails = fails_on(battle, strike)
        roll = skill_result(battle.rules, self.skill, faces, strike.modifiers, mode.ur, fails)
        skill_rolled(battle, strike.attacker)
        text = (
            f"The {mode.gear.name} meets {battle.label(strike.target)}: "
            f"{arithmetic(self.skill, faces, strike.modifiers, roll)}, against UR {mode.ur}: "
            f"{'it bites!' if roll.success else 'it glances off.'}"
        )
        dice = self.skill.shown(faces, "hit" if roll.success else "miss")
        battle.log(RULE, text, strike.seat, dice=dice)
        harms = self._gored(battle, strike) if roll.success else self.harms
        if self.strikes[1:]:
            return (Gore(self.strikes[1:], self.skill, harms),)
        return tuple(map(DamageRoll, harms))

    def _gored(self, battle: Battle, strike: Strike) -> tuple[Harm, Harm]:
        (theirs, own), post = self.harms, strike.mode.post
        assert post
        base = stock.troop_gear(battle.rules, strike.mode.gear)
        if base.group != "spears":
            return replace(theirs, parts=theirs.parts + damage_of(battle, strike), attack=True), own
        # `brikwars.weapon.rush`. Only a spear of a Trooper's size can break.
        cap = 0 if strike.mode.gear.needs else breaking_point(battle.rules, base)
        parts = [replace(it, cap=cap, by=post.machine, item=post.item.id) for it in theirs.parts]
        return replace(theirs, parts=tuple(parts), attack=True), replace(own, parts=())


class Bulwark(Trait):
    """Of what faces a blow, the best shield, body armor and helmet count. Dice count as points."""

    name = "bulwark"
    rule = ARMOR
    gear = (stock.SHIELD,)

    def armor_modifiers(self, battle: Battle, harm: Harm) -> Iterator[Modifier]:
        machine, source = harm.target, _source(battle, harm)
        if source is None or not battle.profile(machine).machine:
            return
        best: dict[str, Modifier] = {}
        for item, gear in battle.profile(machine).having(stock.SHIELD):
            idle = dangles(battle.things[machine].gear, item) or unsupplied(battle, machine, item)
            if _faces(battle, machine, item, source) and not idle:
                base, scale = stock.troop_gear(battle.rules, gear), stock.figure(item, "scale", 1)
                sort = "shield" if base.key in SHIELDS else "helmet" * (base.key in HELMETS)
                points = int(armor_bonus(base).points * scale) // (1 + halved(item))
                if sort not in best or points > best[sort].value:
                    best[sort] = Modifier(points, gear.name, ARMOR)
        yield from best.values()


def _source(battle: Battle, harm: Harm) -> Point | None:
    if harm.at or not harm.parts:
        return harm.at
    part = harm.parts[0]
    if not part.by or not battle.has(part.by):
        return None
    mounts = battle.units[part.by].posts if part.by in battle.units else ()
    machine = next((it.machine for it in mounts if it.item.id == part.item), part.by)
    return battle.place(machine if battle.has(machine) else part.by)
