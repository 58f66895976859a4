"""Bolos and Nets (§ 2.2.6)."""

from collections.abc import Iterator

from msgspec.structs import replace

from wartable.engine import Answer, Cue, Fact, Option, Refusal, Roll, Rolled, Steps, Throw
from wartable.games.brikwars import wording
from wartable.games.brikwars.combat.damage import beats
from wartable.games.brikwars.combat.skill import critical, skill_rolled
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.orders import Offer, Order, pick
from wartable.games.brikwars.physics.flight import end_flight, missile_of
from wartable.games.brikwars.physics.items import friends_at_hand
from wartable.games.brikwars.pieces import Mark, Target, mark_of
from wartable.games.brikwars.profiles import Profile
from wartable.games.brikwars.rating import Rating, spread
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Mode, Strike
from wartable.games.brikwars.tables import Rules

RULE = "brikwars.weapon.entangle"
HEAVIEST = 2
"""In Blox, of a creature that can be caught."""


def tangle_chance(rules: Rules, snare: Rating, skill: Rating) -> float:
    lucky = rules.dice.criticals
    return sum(
        chance * share
        for total, luck, chance in spread(snare)
        for against, own_luck, share in spread(skill)
        if beats(total, luck if lucky else 0, against, own_luck if lucky else 0)
    )


def _catchable(battle: Battle, target: Target) -> bool:
    if not isinstance(target, str) or target not in battle.units:
        return False
    return battle.profile(target).living and battle.profile(target).mass <= HEAVIEST


def _strength(battle: Battle, snare: str) -> Rating:
    return battle.profile(snare).items[0][1].parts[0].rating


def _free(battle: Battle, unit: str, snare: str) -> None:
    battle.unmark(unit, Entangled.name, snare)
    battle.unmark(snare, Wrapped.name)
    battle.change(snare, tangible=True)


class Snare(Trait):
    name = "snare"
    rule = RULE
    gear = ("bolo", "net")

    def amend(self, profile: Profile, mode: Mode) -> Mode:
        return replace(mode, parts=())

    def on_impact(self, battle: Battle, strike: Strike, usual: Steps) -> Steps:
        snare, target = missile_of(battle, strike), strike.target
        if snare and isinstance(target, str) and _catchable(battle, target):
            return (_SnareRoll(snare, target, strike.seat),)
        return usual

    def facts(self, battle: Battle, strike: Strike) -> Iterator[Fact]:
        target, snare = strike.target, strike.mode.gear.parts[0].rating
        if isinstance(target, str) and _catchable(battle, target):
            skill = battle.profile(target).skill
            chance = tangle_chance(battle.rules, snare, skill)
            text = f"{wording.percent(chance)} of hits: {snare} against Skill {skill}"
            yield Fact("Entangle", text, RULE, chance)
        else:
            yield Fact("Entangle", "only a creature can be caught", RULE, warning=True)


class _SnareRoll(Roll[Battle], frozen=True):
    snare: str
    unit: str
    seat: int

    def throw(self, battle: Battle) -> Throw | None:
        if self.unit not in battle.units or self.snare not in battle.things:
            return None
        return Throw(self.seat, "entangling", RULE, _strength(battle, self.snare).dice)

    def rolled(self, battle: Battle, faces: Rolled) -> Steps:
        return (_StruggleRoll(self.snare, self.unit, faces),)


class _StruggleRoll(Roll[Battle], frozen=True):
    snare: str
    unit: str
    against: Rolled

    def throw(self, battle: Battle) -> Throw | None:
        if self.unit not in battle.units or self.snare not in battle.things:
            return None
        skill = battle.profile(self.unit).skill
        return Throw(battle.roller(self.unit), "untangling", RULE, skill.dice)

    def rolled(self, battle: Battle, faces: Rolled) -> Steps:
        snare, unit, rules = self.snare, self.unit, battle.rules
        strength, skill = _strength(battle, snare), battle.profile(unit).skill
        luck, own = critical(rules, strength.dice, self.against), critical(rules, skill.dice, faces)
        caught = beats(strength.total(self.against), luck, skill.total(faces), own)
        skill_rolled(battle, unit)
        text = (
            f"The {battle.label(snare)}: {wording.rolled(strength, self.against, luck)}. "
            f"{battle.label(unit)}: {wording.rolled(skill, faces, own)}. "
            f"{'All trussed up!' if caught else 'It slips free.'}"
        )
        dice = strength.shown(self.against, "plain") + skill.shown(
            faces, "miss" if caught else "hit"
        )
        cue = Cue("pulse", unit, style="tangle", text="Tangled!" if caught else "Free!")
        battle.log(RULE, text, battle.roller(unit), dice=dice, cue=cue)
        if caught:
            end_flight(battle, snare)
            battle.change(unit, posture="prone")
            battle.mark(unit, Mark(Entangled.name, snare))
            battle.mark(snare, Mark(Wrapped.name, unit))
            battle.change(snare, at=battle.place(unit), z=battle.body(unit).z)
        elif mark_of(battle.things[snare], Wrapped.name):
            _free(battle, unit, snare)
        return ()


class Entangled(Trait):
    """Its mark names the Bolo or Net, which is intangible until it comes off."""

    name = "entangled"
    rule = RULE
    rank = 97

    def caption(self, battle: Battle, mark: Mark) -> str:
        return f"Entangled in a {battle.label(mark.of)}"

    def adjust(self, profile: Profile) -> None:
        profile.hands = min(profile.hands, len(profile.held))

    def amend(self, profile: Profile, mode: Mode) -> None:
        return None

    def forbids_order(self, battle: Battle, unit: str, order: Order) -> Refusal | None:
        if order.travels or order.takes == "its attack":
            return Refusal(RULE, "It is entangled.")
        return None

    def opens_turn(self, battle: Battle, piece: str) -> Steps:
        snares = self.snares(battle, piece) if battle.conscious(piece) else ()
        return [_SnareRoll(snare, piece, battle.roller(piece)) for snare in snares]

    def moved(self, battle: Battle, piece: str) -> Steps:
        for snare in self.snares(battle, piece):
            battle.change(snare, at=battle.place(piece), z=battle.body(piece).z)
        return ()

    @classmethod
    def snares(cls, battle: Battle, unit: str) -> list[str]:
        return battle.bonds(unit, cls.name)


class Wrapped(Trait):
    """Its mark names the unit that it has caught."""

    name = "wrapped"
    rule = RULE

    def bereft(self, battle: Battle, piece: str, mark: Mark) -> Steps:
        battle.change(piece, tangible=True)
        return super().bereft(battle, piece, mark)


class CutFree(Order):
    name = "cut-free"
    label = "Cut a friend free"
    rule = RULE
    takes = "an inch"
    rank = 35

    def offer(self, battle: Battle, unit: str) -> Offer:
        caught = [each for each in friends_at_hand(battle, unit) if Entangled.snares(battle, each)]
        if caught and not any(gear.group in Cutter.gear for _, gear in battle.profile(unit).held):
            return Refusal(RULE, "It needs a blade in hand.")
        return pick("friend", "Friend", RULE, [Option(each, battle.label(each)) for each in caught])

    def carry_out(self, battle: Battle, unit: str, answer: Answer) -> Steps:
        friend = answer["friend"]
        for snare in Entangled.snares(battle, friend):
            _free(battle, friend, snare)
        text = f"{battle.label(unit)} cuts {battle.label(friend)} free."
        battle.log(RULE, text, battle.roller(unit), cue=Cue("pulse", friend, text="Snip!"))
        return ()


class Cutter(Trait):
    name = "cutter"
    rule = RULE
    gear = ("blades", "axes")
    orders = (CutFree(),)
