"""Potions (§ 2.4.2). One that lasts leaves a Mark of its own name, with the `turns` left."""

from msgspec.structs import replace

from wartable.engine import Answer, Cue, Fact, Option, Preview, Roll, Rolled, Steps, Throw
from wartable.engine.names import counted
from wartable.games.brikwars import wording
from wartable.games.brikwars.armory import armory
from wartable.games.brikwars.belongings import take
from wartable.games.brikwars.combat.casualties import Worsen, improve
from wartable.games.brikwars.hooks import Trait, trait_named
from wartable.games.brikwars.orders import Offer, Order, pick
from wartable.games.brikwars.physics.falling import Settle
from wartable.games.brikwars.pieces import TOUCH, UNCONSCIOUS, Mark, mark_of
from wartable.games.brikwars.profiles import Profile
from wartable.games.brikwars.rating import Rating, rating
from wartable.games.brikwars.state import Battle

RULE = "brikwars.equipment.potions"
ENERGY = "brikwars.equipment.potion-energy"


class Potion(Trait):
    rule = RULE
    promise = ""
    """What it does, for a preview."""

    def drunk(self, battle: Battle, unit: str) -> Steps:
        raise NotImplementedError


class Lasting(Potion):
    def drunk(self, battle: Battle, unit: str) -> Steps:
        return (Duration(unit, self.name),)

    def caption(self, battle: Battle, mark: Mark) -> str:
        return f"{armory(battle.rules)[self.name].name}, {counted(mark.turns, 'turn')} left"

    def closes_turn(self, battle: Battle, piece: str) -> Steps:
        mark = mark_of(battle.piece(piece), self.name)
        assert mark
        if mark.turns > 1:
            battle.mark(piece, replace(mark, turns=mark.turns - 1))
            return ()
        battle.unmark(piece, self.name)
        potion = armory(battle.rules)[self.name].name
        battle.log(RULE, f"{battle.label(piece)}'s {potion} wears off.", battle.roller(piece))
        return (Settle(piece),)


class Strength(Lasting):
    name = "strength-potion"
    promise = "more Power for some turns"

    def adjust(self, profile: Profile) -> None:
        profile.power += profile.rules.equipment.potions.strength


class Protection(Lasting):
    name = "protection-potion"
    promise = "more Armor for some turns"

    def adjust(self, profile: Profile) -> None:
        if profile.armor:
            profile.armor += rating(profile.rules.equipment.potions.protection)


class Speed(Lasting):
    """The mark's `amount` is the extra inches."""

    name = "speed-potion"
    rule = "brikwars.equipment.potion-speed"
    promise = "more Move and a second attack for some turns"

    def drunk(self, battle: Battle, unit: str) -> Steps:
        again = mark_of(battle.units[unit], self.name)
        return (Duration(unit, self.name),) if again else (Duration(unit, self.name), Haste(unit))

    def adjust(self, profile: Profile) -> None:
        profile.move_bonus += sum(
            [each.amount for each in profile.marks if each.trait == self.name]
        )
        profile.attacks += 1


class Flight(Lasting):
    name = "flight-potion"
    rule = "brikwars.equipment.potion-flight"
    promise = "flight for some turns, and then a fall if it is still aloft"

    def adjust(self, profile: Profile) -> None:
        profile.flies = profile.conscious

    def worsened(self, battle: Battle, unit: str) -> Steps:
        return (Settle(unit),)


class Energy(Potion):
    name = "energy-potion"
    rule = ENERGY
    promise = "one step of recovery from Stun"

    def drunk(self, battle: Battle, unit: str) -> Steps:
        stunned = battle.units[unit].stun
        news = f"is now {improve(battle, unit)}" if stunned else "feels much the same"
        battle.log(ENERGY, f"{battle.label(unit)} {news}.", battle.roller(unit))
        return ()


class YaksBlood(Potion):
    name = "yaks-blood"
    rule = "brikwars.equipment.potion-yaks-blood"
    promise = "one step of Stun"

    def drunk(self, battle: Battle, unit: str) -> Steps:
        return (Worsen(unit),)


class Duration(Roll[Battle], frozen=True):
    unit: str
    potion: str

    def throw(self, battle: Battle) -> Throw | None:
        return _throw(battle, self.unit, "potion's duration", RULE, self._dice(battle))

    def rolled(self, battle: Battle, faces: Rolled) -> Steps:
        dice, unit = self._dice(battle), battle.units[self.unit]
        turns, mark = max(1, dice.total(faces)), mark_of(unit, self.potion) or Mark(self.potion)
        battle.mark(self.unit, replace(mark, turns=turns))
        text = f"{wording.rolled(dice, faces)}: it lasts {counted(turns, 'turn')}, with this one."
        battle.log(RULE, text, unit.seat, dice=dice.shown(faces, "plain"))
        return ()

    def _dice(self, battle: Battle) -> Rating:
        return rating(battle.rules.equipment.potions.turns)


class Haste(Roll[Battle], frozen=True):
    unit: str

    def throw(self, battle: Battle) -> Throw | None:
        dice = rating(battle.rules.equipment.potion_speed)
        return _throw(battle, self.unit, "extra Move", Speed.rule, dice)

    def rolled(self, battle: Battle, faces: Rolled) -> Steps:
        dice, unit = rating(battle.rules.equipment.potion_speed), battle.units[self.unit]
        mark = mark_of(unit, Speed.name)
        assert mark
        battle.mark(self.unit, replace(mark, amount=dice.total(faces)))
        text = f"{wording.rolled(dice, faces)}: {unit.name} moves that many inches further."
        battle.log(Speed.rule, text, unit.seat, dice=dice.shown(faces, "plain"))
        return ()


class Drink(Order):
    name = "drink"
    label = "Drink a potion"
    rule = RULE
    takes = "an inch"

    def offer(self, battle: Battle, unit: str) -> Offer:
        kinds = {gear.key: gear.name for _, gear in battle.profile(unit).having("potions")}
        return pick("potion", "Potion", RULE, [Option(*each) for each in kinds.items()])

    def carry_out(self, battle: Battle, unit: str, answer: Answer) -> Steps:
        return _dose(battle, unit, unit, answer["potion"])

    def preview(self, battle: Battle, unit: str, answer: Answer) -> Preview:
        potion = _potion(answer["potion"])
        return (Fact("Gives", potion.promise, potion.rule, warning=isinstance(potion, YaksBlood)),)


class Revive(Order):
    name = "revive"
    label = "Give a friend an Energy Potion"
    rule = ENERGY
    takes = "an inch"

    def offer(self, battle: Battle, unit: str) -> Offer:
        if not battle.profile(unit).having(Energy.name):
            return None
        team = battle.team(battle.units[unit].seat)
        patients = [
            Option(name, other.name)
            for name in battle.near(unit, TOUCH)
            if (other := battle.units.get(name))
            and other.stun == UNCONSCIOUS
            and battle.team(other.seat) == team
        ]
        return pick("target", "Friend", ENERGY, patients)

    def carry_out(self, battle: Battle, unit: str, answer: Answer) -> Steps:
        return _dose(battle, unit, answer["target"], Energy.name)


class Flasks(Trait):
    name = "flasks"
    rule = RULE
    gear = ("potions",)
    orders = (Drink(), Revive())


def _potion(kind: str) -> Potion:
    potion = trait_named(kind)
    assert isinstance(potion, Potion)
    return potion


def _dose(battle: Battle, owner: str, drinker: str, kind: str) -> Steps:
    item, gear = battle.profile(owner).having(kind)[0]
    take(battle, owner, item.id)
    potion, cue = _potion(kind), Cue("pulse", drinker, style="potion", text="Glug!")
    text = f"{battle.label(drinker)} gulps down the {gear.name}."
    battle.log(potion.rule, text, battle.units[owner].seat, cue=cue)
    return potion.drunk(battle, drinker)


def _throw(battle: Battle, unit: str, label: str, rule: str, dice: Rating) -> Throw | None:
    return Throw(battle.roller(unit), label, rule, dice.dice) if unit in battle.units else None
