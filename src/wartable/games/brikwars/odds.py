"""The exact odds of one attack, staged on a table of its own and forecast as in play.

With only `weapon`, `skill` and `armor` it is the reference case, `brikwars.attack.plain`.
"""

import re
from typing import Annotated, Literal

from msgspec import Meta
from msgspec.structs import fields, replace

from wartable.engine import BadInput
from wartable.engine.names import find, fold, quote, series
from wartable.games.brikwars import machine_odds
from wartable.games.brikwars.armory import Gear
from wartable.games.brikwars.civilizations.aennri.folk import Troops
from wartable.games.brikwars.civilizations.kirsiti.guard import Winded
from wartable.games.brikwars.civilizations.rios.gadgets import SILENCED
from wartable.games.brikwars.combat.attack import prepared, strike_at
from wartable.games.brikwars.combat.chances import Prospect, hit_chance, in_turn, prospect
from wartable.games.brikwars.combat.permanent import Cracked
from wartable.games.brikwars.hazards.bursts import fate, landing, strike_plan
from wartable.games.brikwars.hazards.falloff import explosive
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.melee.arms import IMPROVISED, TURNED
from wartable.games.brikwars.melee.ganging import join_gang
from wartable.games.brikwars.physics.missiles import THROWN
from wartable.games.brikwars.pieces import (
    RADIUS,
    STORY,
    STUNNED,
    TOUCH,
    UNCONSCIOUS,
    Feature,
    Item,
    Mark,
    Post,
    Thing,
    Unit,
)
from wartable.games.brikwars.powers.odds import charge, effect_prospect, gift
from wartable.games.brikwars.profiles import Profile, gear_of, key_of, unit_profile
from wartable.games.brikwars.ranged import variants
from wartable.games.brikwars.ranged.aiming import Aiming
from wartable.games.brikwars.ranged.bazooka import LAUNCHED, fits
from wartable.games.brikwars.ranged.cannon import Gunner
from wartable.games.brikwars.rating import Rating, rating
from wartable.games.brikwars.siege import stock
from wartable.games.brikwars.specialty import Specialty
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Mode, Modifier, Strike
from wartable.games.brikwars.tables import Rules
from wartable.games.brikwars.troop_types import TROOPER, TroopType, troop_type, type_named
from wartable.games.brikwars.wording import inches
from wartable.tabletop import Polygon, within
from wartable.titles import Odds, OddsQuery

RULE = "brikwars.attack.plain"
MOST_DICE = 12
"""In a Skill or an Armor, so that every answer comes at once."""

_TARGET, _BYSTANDER = "target", "bystander"
_ROW = 10
"""Everyone stands on one line, so far from the edge of the table."""
_STYLES = {
    "thrown": THROWN,
    "turned": TURNED,
    "bludgeon": IMPROVISED,
    "launched": LAUNCHED,
    "by-hand": "by hand",
}
_MACHINES = ("vehicle", "flyer")
_EFFECT_KEYS = (
    *("weapon", "skill", "armor", "sp", "area", "range", "modifier", "target", "permanent"),
    *("still", "target_moved", "attacker_moved", "hidden", "cover"),
)
_STUN_STEPS = {"stunned": STUNNED, "unconscious": UNCONSCIOUS}

Inches = Annotated[float, Meta(ge=0, le=200)]


class Prowess(Trait):
    """An attacker's stated figures: `turns` is its Power and `amount` its Close Combat Bonus."""

    name = "prowess"
    rule = RULE

    def adjust(self, profile: Profile) -> None:
        for mark in profile.marks:
            if mark.trait == self.name:
                profile.power, profile.close_bonus = mark.turns, int(mark.amount)


class AttackOdds(OddsQuery, frozen=True):
    weapon: Annotated[str, Meta(description="any weapon, such as gyro-rifle or mk2-laser")]
    skill: Annotated[
        str | int, Meta(description="the attacker's, such as 1d6+1, or its type: hero")
    ]
    armor: Annotated[str | int, Meta(description="the target's, such as 1d6+5, or its type: ninja")]
    use: Annotated[
        Literal["usual", "thrown", "turned", "bludgeon", "launched", "by-hand"],
        Meta(description="thrown, turned to stun, as a bludgeon, launched, or a missile by-hand"),
    ] = "usual"
    auto: Annotated[bool, Meta(description="Automatic Fire")] = False
    stun: Annotated[bool, Meta(description="the gun is set to stun")] = False
    conversions: Annotated[tuple[str, ...], Meta(description="such as hi-pro-ammo")] = ()
    attackers: Annotated[int, Meta(ge=1, le=30, description="how many attack alike")] = 1
    cumulative: Annotated[bool, Meta(description="all the hits make one Damage Roll")] = False
    aim: Annotated[int, Meta(ge=0, le=20, description="the turns spent aiming")] = 0
    still: Annotated[bool, Meta(description="the target has not moved for a turn")] = False
    target_moved: Annotated[float, Meta(ge=0, le=200, description="inches, in its last turn")] = 0
    attacker_moved: Annotated[float, Meta(ge=0, le=200, description="inches, in this turn")] = 0
    opportunity: Annotated[bool, Meta(description="it is Opportunity Fire")] = False
    hidden: Annotated[bool, Meta(description="the target cannot be seen")] = False
    cover: Annotated[str | int, Meta(description="the Armor of what hides the target")] = ""
    pinned: Annotated[
        str | int, Meta(description="for a shove: the Armor of what is behind the target")
    ] = ""
    teklevel: Annotated[
        Annotated[int, Meta(ge=0, le=7)] | None, Meta(description="the attacker's")
    ] = None
    modifier: Annotated[int, Meta(ge=-50, le=50, description="any other Skill Modifier")] = 0
    power: Annotated[
        Annotated[int, Meta(ge=0, le=20)] | None, Meta(description="the attacker's Power")
    ] = None
    close_bonus: Annotated[
        Annotated[int, Meta(ge=-3, le=20)] | None, Meta(description="its Close Combat Bonus")
    ] = None
    behind: Annotated[bool, Meta(description="the target has its back to the attacker")] = False
    gang: Annotated[
        int, Meta(ge=0, le=30, description="how many have already set upon the target this turn")
    ] = 0
    aennri: Annotated[
        Literal["neither", "attacker", "target", "both"], Meta(description="who is an Aennri troop")
    ] = "neither"
    silenced: Annotated[bool, Meta(description="it has a Silenced Stun Modification")] = False
    defenses: Annotated[
        int, Meta(ge=0, le=30, description="a Knight's or Dark Lord's earlier dodges and parries")
    ] = 0
    range: Annotated[
        float, Meta(ge=0, le=200, description="inches to the target; a throw may fall short")
    ] = TOUCH
    distance: Annotated[
        Inches | None, Meta(description="the odds for a bystander so many inches from the blast")
    ] = None
    permanent: Annotated[int, Meta(ge=0, le=999, description="the target's Permanent Damage")] = 0
    target: Annotated[
        Literal["minifig", "stunned", "unconscious", "object", "vehicle", "flyer"],
        Meta(description="a minifig, a stunned or unconscious one, an object, vehicle or flyer"),
    ] = "minifig"
    mounted: Annotated[bool, Meta(description="the troop weapon or missile is on a mount")] = False
    scale: Annotated[int, Meta(ge=1, le=8, description="a siege close combat weapon's Sx")] = 1
    blox: Annotated[
        Annotated[int, Meta(ge=1, le=100)] | None, Meta(description="a Mass Driver's payload")
    ] = None
    table: Annotated[
        Literal["vehicle", "subsystem", "limb"], Meta(description="the Ker-Pow table")
    ] = "vehicle"
    sp: Annotated[
        int,
        Meta(ge=0, le=40, description="the weapon is an effect of so many SP, such as fireball"),
    ] = 0
    area: Annotated[int, Meta(ge=0, le=8, description="how many of those SP buy Area")] = 0
    effect: Annotated[
        str, Meta(description="the SP are added to an ordinary weapon instead, such as add-fire")
    ] = ""

    def odds(self, rules: Rules) -> Odds:
        if self.sp and not self.effect:
            return self._of_an_effect(rules)
        if self.area:
            raise _refused("Only an effect has Area: give its sp.", "brikwars.sp.area")
        innate, mounted = self._innate(rules), self.mounted or self.scale > 1
        gear = (
            innate.gear
            if innate
            else machine_odds.weapon_named(rules, self.weapon, mounted=mounted)
        )
        battle = Battle(names=("", ""), teams=(0, 1))
        battle.rules = self._rules(rules)
        self._place(battle, _TARGET, 1 + 2 * RADIUS + self.range)
        names = [f"A{number}" for number in range(self.attackers)]
        for name in names:
            battle.units[name] = self._attacker(battle, gear)
            battle.change(name, type=_line(rules, "skill", self.skill).key)
            battle.tally(name, travelled=self.attacker_moved)
            if self.effect:
                battle.mark(name, charge(rules, self.effect, self.sp))
        mode = innate or self._mode(battle.profile(names[0]), gear)
        self._check(rules, mode)
        for number in range(self.gang):
            join_gang(battle, f"earlier {number}", _TARGET)
        if self.distance is None:
            self._screen(battle, _TARGET)
        if self.pinned != "":
            self._back(battle, mode)
        strikes = [self._strike(battle, name, mode) for name in names for _ in range(mode.shots)]
        self._check_specialties(battle, strikes[0])
        found = prospect(battle, strikes)
        if self.distance is not None:
            found = Prospect(found.hit, *self._beside(battle, strikes, self.distance))
        figures = {name: float(chance) for name, chance in found._asdict().items()}
        if self.target in _MACHINES:
            if explosive(mode.parts) and landing(battle, strikes[0]) != _TARGET:
                raise _refused("That bursts on the cover.", "brikwars.cover.hidden")
            figures |= machine_odds.ker_pow(battle, strikes)
        return Odds(figures, ())

    def _of_an_effect(self, rules: Rules) -> Odds:
        given = (it.name for it in fields(self) if getattr(self, it.name) != it.default)
        if idle := [key.replace("_", "-") for key in given if key not in _EFFECT_KEYS]:
            raise BadInput(f"The odds of an effect do not take {series(idle, 'or')}.")
        if self.target in _MACHINES:
            raise BadInput("The odds of an effect are for a minifig or an object.")
        battle, kind = Battle(names=("", ""), teams=(0, 1)), _line(rules, "skill", self.skill).key
        battle.rules = self._rules(rules)
        self._place(battle, _TARGET, 1 + 2 * RADIUS + self.range)
        self._screen(battle, _TARGET)
        battle.units["A"] = Unit("caster", 0, 0, (1, _ROW), type=kind, gear=(gift(self.sp),))
        battle.tally("A", travelled=self.attacker_moved)
        found = effect_prospect(
            battle, "A", self.weapon, _TARGET, self.sp, self.area, self.modifier
        )
        return Odds({name: float(chance) for name, chance in found._asdict().items()}, ())

    def _innate(self, rules: Rules) -> Mode | None:
        """An attack of the attacker's type that needs no gear, such as `lightning-2d6`."""
        kind = _line(rules, "skill", self.skill).key
        modes = [
            it for it in unit_profile(rules, kind, 5, (), (), 0).modes if it.gear.key != "fists"
        ]
        return next((it for it in modes if fold(key_of(it)) == fold(self.weapon)), None)

    def _rules(self, rules: Rules) -> Rules:
        """Troopers have the stated figures, and a miss does nothing."""
        skill, armor = (
            _line(rules, "skill", self.skill).skill,
            _line(rules, "armor", self.armor).armor,
        )
        if self.target in ("object", *_MACHINES):
            _dice("armor", self.armor)
        trooper = replace(rules.setup.trooper, skill=str(skill), armor=str(armor))
        conversions = replace(rules.equipment.conversions, enabled=True)
        return replace(
            rules,
            setup=replace(rules.setup, trooper=trooper),
            ranged=replace(rules.ranged, near_miss=False),
            equipment=replace(rules.equipment, conversions=conversions),
            sp=replace(rules.sp, enabled=bool(self.sp), rating=max(self.sp, rules.sp.rating)),
        )

    def _place(self, battle: Battle, name: str, x: float) -> None:
        marks: tuple[Mark, ...] = ()
        marks += (Mark(Cracked.name, amount=self.permanent),) if self.permanent else ()
        marks += (Mark(Troops.name),) if self.aennri in ("target", "both") else ()
        marks += (Mark(Winded.name, turns=self.defenses),) if self.defenses else ()
        if self.target in _MACHINES:
            armor, flies = _dice("armor", self.armor), self.target == "flyer"
            machine_odds.place_vehicle(battle, name, (x - RADIUS, _ROW), armor, marks, flies=flies)
        elif self.target == "object":
            armor, at = _dice("armor", self.armor), (x, _ROW)
            battle.add(Thing("crate", name, at, 0, RADIUS, 1, armor=armor, marks=marks), name)
        else:
            stun = _STUN_STEPS.get(self.target, 0)
            kind, facing = _line(battle.rules, "armor", self.armor).key, 0 if self.behind else 180
            battle.units[name] = Unit(name, 1, 1, (x, _ROW), marks=marks, stun=stun)
            battle.change(name, still=self.still, type=kind, facing=facing)
        battle.tally(name, travelled=self.target_moved)

    def _screen(self, battle: Battle, piece: str) -> None:
        """A thin wall just in front of it."""
        if self.hidden or self.cover != "":
            x = battle.place(piece)[0] - (1 if self.target in _MACHINES else RADIUS) - TOUCH / 2
            corners = (x, 0), (x + 0.1, 0), (x + 0.1, 2 * _ROW), (x, 2 * _ROW)
            armor = _dice("cover", self.cover or 0)
            battle.add(Feature("cover", Polygon(corners), STORY, armor, ("wall", "nailed")))

    def _back(self, battle: Battle, mode: Mode) -> None:
        """A wall just behind the target."""
        if mode.gear.key != "shove" or self.target in _MACHINES:
            raise BadInput("Only a Stone's shove pins a minifig or an object.")
        x = battle.place(_TARGET)[0] + RADIUS + TOUCH / 2
        corners = (x, 0), (x + 1, 0), (x + 1, 2 * _ROW), (x, 2 * _ROW)
        armor = _dice("pinned", self.pinned)
        battle.add(Feature("backing", Polygon(corners), STORY, armor, ("wall", "nailed")))

    def _attacker(self, battle: Battle, gear: Gear) -> Unit:
        rules, posts = battle.rules, list[Post]()
        if stock.is_weapon(gear) or self.blox:
            posts.append(machine_odds.post_for(battle, gear, (1, _ROW), self.scale, self.blox))
            gear = gear_of(rules, posts[0].item)
        tl = max(gear.tl, 5) if self.teklevel is None else self.teklevel
        if gear.tl > tl + 1 and self.use != "bludgeon":
            raise _refused(f"TL {tl} cannot use a TL {gear.tl} weapon.", "brikwars.skill.teklevel")
        line = _line(rules, "skill", self.skill)
        bonus = line.close_bonus if self.close_bonus is None else self.close_bonus
        power = line.power if self.power is None else self.power
        rustic = self.aennri in ("attacker", "both")
        bonus += rules.civ_aennri.troops.close_bonus * rustic
        marks = [Mark(Prowess.name, amount=bonus, turns=power), *[Mark(Troops.name)] * rustic]
        if self.aim:
            marks.append(Mark(Aiming.name, _TARGET, self.aim))
        if posts:
            return Unit("attacker", 0, 0, (1, _ROW), tl=tl, marks=tuple(marks), posts=tuple(posts))
        item = Item(1, gear.key, held=True, changes=self._changes(rules, gear, tl))
        items: tuple[Item, ...] = (item, Item(2, "quiver"))
        shell = gear.group in ("missile", "bomb", "charge") and self.use == "usual"
        if gear.key == "bazooka":  # Its own row has the figures of a MkI.
            items = (replace(item, contents=(Item(2, "mk1-grenade"),)),)
        elif fits(gear) and (shell or self.use == "launched"):
            items = (Item(2, "bazooka", held=True, contents=(item,)),)
        elif gear.key in ("cannon", "cannonball"):
            items, marks = (), [*marks, Mark(Gunner.name)]
        elif gear.key == "fists" or self._innate(rules):
            items = ()
        return Unit("attacker", 0, 0, (1, _ROW), tl=tl, gear=items, marks=tuple(marks))

    def _changes(self, rules: Rules, gear: Gear, tl: int) -> tuple[variants.Change, ...]:
        kits = rules.equipment.conversions.kits
        changes = [(find("conversion", name, kits), 1) for name in self.conversions]
        if self.stun:  # One that switches at will is as good as one that is bought to stun.
            changes.append(variants.STUNS_LIVING)
        for change in changes:
            if fault := variants.variant_fault(rules, gear, min(tl, 5), change):
                raise _refused(fault.reason, fault.rule)
        return (*changes, (SILENCED, 1)) if self.silenced else tuple(changes)

    def _mode(self, profile: Profile, gear: Gear) -> Mode:
        if self.use == "usual" or (self.use == "thrown" and gear.use == "throw"):
            styles: tuple[str, ...] = ("", "stun", LAUNCHED, "grab")
        else:
            styles = (_STYLES[self.use],)
        modes = [
            mode for mode in profile.modes if (mode.gear.key == "fists") == (gear.key == "fists")
        ]
        if self.auto:
            if not gear.auto or self.use != "usual":
                raise _refused("That has no Automatic Fire.", "brikwars.ranged.automatic-fire")
            styles = ("auto", "auto stun")
        for style in styles:
            for mode in modes:
                if mode.style == style:
                    return mode
        if gear.key == "iron-lance" and self.use == "usual":
            power = profile.rules.weapon.lances.iron_power
            raise _refused(f"An Iron Lance needs power={power}.", "brikwars.weapon.lances")
        ways = [use for use, style in _STYLES.items() if any(it.style == style for it in modes)]
        hint = f" Try use={ways[0]}." if ways else ""
        if profile.line and profile.type != TROOPER and not ways:
            raise _refused(f"The {profile.line.name} cannot attack with that.", profile.line.rule)
        raise BadInput(f"The {gear.name} makes no attack with use={self.use}.{hint}")

    def _check(self, rules: Rules, mode: Mode) -> None:
        """Keys that contradict each other."""
        blow, unseen = mode.delivery == "blow", self.hidden or self.cover != ""
        if self.target in _MACHINES and self.distance is not None:
            raise BadInput("Only a minifig or an object has a distance from the blast.")
        if self.target not in _MACHINES and self.table != "vehicle":
            raise _refused("Only a vehicle has a Ker-Pow table.", "brikwars.ker-pow.choice")
        if mode.post and (self.stun or self.conversions):
            raise BadInput("A mounted weapon has no stun setting and no conversions.")
        most, gap = rules.close.ganging_up.most, self.distance or self.range
        if not within(self.range, mode.reach):
            raise _refused(f"It reaches {inches(mode.reach)}.", "brikwars.attack.sequence")
        if unseen and gap < TOUCH:
            raise BadInput(f"Cover needs a gap of at least {inches(TOUCH)} to stand in.")
        if blow and unseen:
            raise _refused("A blow needs its target in sight.", "brikwars.close.reach")
        kind = _line(rules, "armor", self.armor).key
        roomy = (
            self.target in ("object", *_MACHINES)
            or unit_profile(rules, kind, 5, (), (), 0).thronged
        )
        if blow and not roomy and self.gang + self.attackers > most:
            raise _refused(f"At most {most} may set upon one minifig.", "brikwars.close.ganging-up")
        if self.gang and not blow:
            raise _refused("Only blows gain from ganging up.", "brikwars.close.ganging-up")
        if self.still and self.target_moved:
            raise _refused("A target that has moved is not still.", "brikwars.skill.still-target")
        spoilt = blow or self.opportunity or self.attacker_moved
        if self.aim and (spoilt or (unseen and self.distance is None)):
            reason = "Aim counts only for a shot or throw in its own turn, standing and in sight."
            raise _refused(reason, "brikwars.skill.aim")

    def _check_specialties(self, battle: Battle, strike: Strike) -> None:
        for trait in strike.mode.traits[Trait.forbids]:
            if isinstance(trait, Specialty) and trait.forbids(battle, strike):
                name = _line(battle.rules, "skill", self.skill).name
                raise _refused(f"The {name} cannot attack with that.", trait.rule)

    def _strike(self, battle: Battle, attacker: str, mode: Mode) -> Strike:
        strike = strike_at(
            battle,
            attacker,
            mode,
            _TARGET,
            occasion="opportunity" if self.opportunity else "turn",
            pooled=self.cumulative,
            spot=machine_odds.spot_for(self.table) if self.target in _MACHINES else None,
            modifiers=(Modifier(self.modifier, "stated", RULE),),
        )
        return prepared(battle, strike)

    def _beside(self, battle: Battle, strikes: list[Strike], gap: float) -> tuple[float, float]:
        """A blast's effect on a bystander is never pooled (`brikwars.damage.cumulative`)."""
        planned = strike_plan(battle, strikes[0])
        if planned is None:
            raise _refused("Only an explosion has a distance.", "brikwars.blast.source")
        self._place(battle, _BYSTANDER, planned.blast.centre.at[0] + gap + RADIUS)
        self._screen(battle, _BYSTANDER)
        planned = strike_plan(battle, strikes[0]) or planned
        each = fate(battle, planned, _BYSTANDER).scaled(hit_chance(battle, strikes[0]))
        return in_turn([each] * len(strikes), _STUN_STEPS.get(self.target, 0))


def _line(rules: Rules, key: str, typed: str | int) -> TroopType:
    """The type that a key names, or else a Trooper with the rating that it gives."""
    if re.search("[a-ce-z]{2}", str(typed).lower()) and not re.search(r"\d", str(typed)):
        try:
            return type_named(rules, str(typed))
        except BadInput as error:
            neither = f"{quote(typed)} is not a rating, such as 2d6+1 or 5"
            raise BadInput(f"{key}: {neither}. {error}") from None
    return replace(troop_type(rules, TROOPER), **{key: _dice(key, typed)})


def _dice(key: str, typed: str | int) -> Rating:
    try:
        found = rating(str(typed))
    except BadInput as error:
        raise BadInput(f"{key}: {error}") from None
    if len(found.dice) > MOST_DICE:
        raise BadInput(f"{key} has {len(found.dice)} dice, and the most is {MOST_DICE}.")
    return found


def _refused(reason: str, rule: str) -> BadInput:
    return BadInput(f"{reason} [{rule}]")
