"""Flasks of oil, FireBombs, and things to light fires with (§ 2.3.6)."""

from collections.abc import Iterator

from msgspec.structs import replace

from wartable.engine import Answer, Cue, Effect, Fact, Option, Preview, Step, Steps
from wartable.games.brikwars.armory import Gear
from wartable.games.brikwars.belongings import take
from wartable.games.brikwars.combat.attack import after_group, damage_of, dealt
from wartable.games.brikwars.combat.chances import Outcome, harm_outcome
from wartable.games.brikwars.combat.damage import felt
from wartable.games.brikwars.hazards.blast import Detonate
from wartable.games.brikwars.hazards.burning import PUDDLES
from wartable.games.brikwars.hazards.bursts import blast_facts, caught, landing
from wartable.games.brikwars.hazards.extents import around, point_struck
from wartable.games.brikwars.hazards.falloff import Blast, Parts, blast_at, plan
from wartable.games.brikwars.hazards.fire import Fuel, can_burn, exposure, fiery, ignite
from wartable.games.brikwars.hazards.flames import PUDDLE, Fire, burn_level, set_level
from wartable.games.brikwars.hazards.volatile import VOLATILE, volatile
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.melee.grips import is_willing
from wartable.games.brikwars.orders import Offer, Order, pick
from wartable.games.brikwars.pieces import TOUCH, Item, Target, Thing, mark_of
from wartable.games.brikwars.profiles import Profile
from wartable.games.brikwars.rows import FireRow
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Harm, Mode, Strike
from wartable.games.brikwars.wording import inches
from wartable.scene import place_id
from wartable.tabletop.solids import Body

INCENDIARIES = "brikwars.weapon.incendiaries"
FIRE_WEAPONS = "brikwars.weapon.fire-weapons"
FLASKS = ("oilflask", "greekfire")
BOMBS = (*FLASKS, "firebomb")
NAKED_FLAMES = ("lighter", "torch")


def holds(battle: Battle, unit: str, kinds: tuple[str, ...]) -> list[tuple[Item, Gear]]:
    return [each for each in battle.profile(unit).held if each[1].key in kinds]


def _live_bombs(battle: Battle, unit: str, kinds: tuple[str, ...]) -> list[tuple[Item, Gear]]:
    """One that has been altered may have no fire left in it."""
    return [each for each in holds(battle, unit, kinds) if fiery(each[1].parts)]


class Spill(Effect[Battle], frozen=True):
    """A puddle of burning oil. It hits all that touch it, `but` one that has had its hit."""

    puddle: Body
    parts: Parts
    seat: int
    but: Target = ""

    def harms(self, battle: Battle) -> list[Harm]:
        return [
            Harm(piece, self.parts, "The burning oil", PUDDLES, self.seat, at=self.puddle.at)
            for _, piece in around(battle, self.puddle, TOUCH)
            if piece != self.but
        ]

    def facts(self, battle: Battle) -> Iterator[Fact]:
        harms = self.harms(battle)
        yield Fact("Puddle", f"{inches(2 * self.puddle.radius)} across", PUDDLES)
        fates = [(it.target, harm_outcome(battle, it)) for it in harms if it.target in battle.units]
        yield from caught(battle, self.seat, "puddle", PUDDLES, fates)

    def apply(self, battle: Battle) -> Steps:
        at, radius, z = self.puddle.at, self.puddle.radius, self.puddle.z
        dice = sum([len(it.rating.dice) for it in self.parts if it.kind == "fire"])
        level = min(battle.rules.fire.burning, dice)
        oil = Thing(PUDDLE, "Burning oil", at, z, radius, tangible=False, seat=self.seat)
        set_level(battle, Fire(battle.add(oil)), max(1, level))
        text = f"Burning oil spreads {inches(2 * radius)} across, at Burn Level {level}."
        cue = Cue("blast", place_id(at, radius), style="fire", text="Fwoosh!")
        battle.log(PUDDLES, text, self.seat, cue=cue)
        return [step for harm in self.harms(battle) for step in exposure(battle, harm)]


def _spill(battle: Battle, gear: Gear, at: Target, parts: Parts, seat: int, by: str) -> Spill:
    assert isinstance(gear.row, FireRow)
    centre = point_struck(battle, at, battle.body(by) if battle.has(by) else None)
    return Spill(Body(centre.at, gear.row.puddle / 2, centre.z, centre.z), parts, seat)


class Puddles(Trait):
    """Its rank is low so that the `usual` steps that it replaces are only the damage."""

    name = "puddles"
    rule = PUDDLES
    gear = FLASKS
    rank = -10

    def on_impact(self, battle: Battle, strike: Strike, usual: Steps) -> Steps:
        if (spill := self._spill(battle, strike)) is None:
            return usual
        target = strike.target
        if (
            isinstance(target, str)
            and landing(battle, strike) == target
            and battle.profile(target).armor
        ):
            rest = after_group(strike, (replace(spill, but=target),))
            return (*dealt(replace(strike, layers=()), spill.parts), *rest)
        return after_group(strike, (spill,))

    def splash(self, battle: Battle, strike: Strike, piece: str) -> Outcome | None:
        if landing(battle, strike) == piece or (spill := self._spill(battle, strike)) is None:
            return None
        harms = [felt(battle, harm) for harm in spill.harms(battle) if harm.target == piece]
        return harm_outcome(battle, harms[0]) if harms and harms[0] else Outcome()

    def facts(self, battle: Battle, strike: Strike) -> Iterator[Fact]:
        if spill := self._spill(battle, strike):
            yield from replace(spill, but=strike.target).facts(battle)

    def _spill(self, battle: Battle, strike: Strike) -> Spill | None:
        """None for a flask that is only swung as a bludgeon."""
        parts, gear = damage_of(battle, strike), strike.mode.gear
        if strike.mode.delivery == "blow" or not any(part.kind == "fire" for part in parts):
            return None
        return _spill(battle, gear, landing(battle, strike), parts, strike.seat, strike.attacker)


class SetOff(Order):
    name = "set-off"
    label = "Set it off in the hand"
    rule = INCENDIARIES
    takes = "its attack"
    hint = "This is not usually a good idea."
    rank = 90

    def offer(self, battle: Battle, unit: str) -> Offer:
        names = {gear.key: gear.name for _, gear in _live_bombs(battle, unit, BOMBS)}
        return pick("weapon", "Weapon", self.rule, [Option(*each) for each in names.items()])

    def carry_out(self, battle: Battle, unit: str, answer: Answer) -> Steps:
        item, gear = _live_bombs(battle, unit, (answer["weapon"],))[0]
        take(battle, unit, item.id)
        battle.tally(unit, attacks=battle.activation(unit).attacks + 1)
        text = f"{battle.label(unit)} sets off a {gear.name} without letting go of it."
        battle.log(self.rule, text, battle.roller(unit))
        effect = self._effect(battle, unit, gear)
        step: Step = Detonate(effect) if isinstance(effect, Blast) else effect
        return (step,)

    def preview(self, battle: Battle, unit: str, answer: Answer) -> Preview:
        effect = self._effect(battle, unit, _live_bombs(battle, unit, (answer["weapon"],))[0][1])
        if isinstance(effect, Blast):
            return tuple(blast_facts(battle, plan(battle, effect)))
        return tuple(effect.facts(battle))

    def _effect(self, battle: Battle, unit: str, gear: Gear) -> Blast | Spill:
        seat = battle.roller(unit)
        if gear.key in FLASKS:
            return _spill(battle, gear, unit, gear.parts, seat, unit)
        return blast_at(battle, unit, gear.parts, seat, f"The {gear.name}")


class Incendiary(Trait):
    name = "incendiary"
    rule = INCENDIARIES
    gear = BOMBS
    orders = (SetOff(),)

    def amend(self, profile: Profile, mode: Mode) -> Mode:
        return replace(mode, consumed=True) if mode.delivery == "throw" else mode


class Light(Order):
    name = "light"
    label = "Set something alight"
    rule = FIRE_WEAPONS
    takes = "an inch"

    def offer(self, battle: Battle, unit: str) -> Offer:
        if not holds(battle, unit, NAKED_FLAMES):
            return None
        options = [
            Option(piece, battle.label(piece))
            for piece in battle.near(unit, TOUCH)
            if can_burn(battle, piece) and not burn_level(battle, piece)
            if piece not in battle.units or is_willing(battle, unit, piece)
        ]
        return pick("target", "Target", self.rule, options)

    def carry_out(self, battle: Battle, unit: str, answer: Answer) -> Steps:
        return ignite(battle, answer["target"], 1, self.rule, at=battle.place(unit), most=1)

    def preview(self, battle: Battle, unit: str, answer: Answer) -> Preview:
        if volatile(battle, answer["target"]):
            return (Fact("It explodes", "at once", VOLATILE, warning=True),)
        fuel = mark_of(battle.piece(answer["target"]), Fuel.name)
        level = f"{fuel.amount:g}, since it is soaked in fuel" if fuel else "1"
        return (Fact("Burn Level", level, self.rule, warning=bool(fuel)),)


class Firestarter(Trait):
    name = "firestarter"
    rule = FIRE_WEAPONS
    gear = NAKED_FLAMES
    orders = (Light(),)
