"""Taking damage away: Armor, healing and putting out fires (§ SP.2.3)."""

from collections.abc import Iterator

from wartable.engine import Cue, Effect, Fact, Roll, Rolled, Steps, Throw
from wartable.engine.names import counted
from wartable.games.brikwars import wording
from wartable.games.brikwars.combat.casualties import improve
from wartable.games.brikwars.combat.permanent import Cracked
from wartable.games.brikwars.hazards.dousing import smother
from wartable.games.brikwars.hazards.flames import burn_level, fires_on
from wartable.games.brikwars.pieces import Mark
from wartable.games.brikwars.powers.bearers import Bearer, bearers_on
from wartable.games.brikwars.powers.enduring import Charm, endures, is_enduring, lay, seat_of
from wartable.games.brikwars.powers.forecast import Odds
from wartable.games.brikwars.powers.kinds import Kind
from wartable.games.brikwars.powers.spells import Casting, Spell
from wartable.games.brikwars.profiles import Profile
from wartable.games.brikwars.rating import Rating, spread
from wartable.games.brikwars.state import Battle

RULE = "brikwars.sp.protect-heal"


def _d6(count: float) -> Rating:
    return Rating((6,) * int(count))


class Warded(Charm):
    """Its `amount` is dice, or points if it endures."""

    name = "sp-armor"
    rule = RULE
    rank = 60
    label = "Armor"
    school = "protection"
    stat = "armor"

    def caption(self, battle: Battle, mark: Mark) -> str:
        return f"Armor +{mark.amount:g}{'' if is_enduring(battle, mark) else 'd6'}"

    def adjust(self, profile: Profile) -> None:
        for mark in profile.marks:
            if mark.trait == self.name and profile.armor is not None:
                lasting = endures(profile.marks, mark.turns)
                profile.armor += int(mark.amount) if lasting else _d6(mark.amount)


class Protection(Kind):
    rule = RULE
    school = "protection"

    def price(self, battle: Battle, spell: Spell) -> int:
        return battle.rules.sp.protect_heal[self.name]


class Ward(Protection):
    name = "armor"
    label = "Ward"
    hint = "More Armor: dice until its next turn, or points while it endures."
    rank = 20
    stat = Warded.stat

    def suits(self, battle: Battle, piece: str) -> bool:
        return battle.profile(piece).armor is not None

    def affect(self, battle: Battle, casting: Casting, piece: str) -> Steps:
        lay(battle, casting, Bearer(piece), Warded.name, casting.units(self.name))
        text = f"{battle.label(piece)} now has Armor {battle.profile(piece).armor}."
        battle.log(RULE, text, casting.seat, cue=Cue("pulse", piece, style="spell spell-armor"))
        return ()

    def amount(self, spell: Spell, units: int) -> str:
        return f"Armor +{units}{'' if spell.enduring else 'd6'}"

    def worth(self, battle: Battle, casting: Casting, piece: str) -> float:
        armor, units = battle.profile(piece).armor or Rating(), casting.units(self.name)
        points, turns = (units, 2) if casting.spell.enduring else (_d6(units).points, 1)
        return 0.12 * turns * points / (points + max(1, armor.points))


class Mending(Charm):
    name = "sp-mending"
    rule = RULE
    label = "Healing"
    school = "protection"
    stat = "health"

    def caption(self, battle: Battle, mark: Mark) -> str:
        return f"Heals {mark.amount:g} a turn"

    def recurs(self, battle: Battle, bearer: Bearer, mark: Mark) -> Steps:
        points, seat = Rating(bonus=int(mark.amount)), seat_of(battle, bearer, mark)
        return (Healing(bearer.piece, points, seat),) if _is_hurt(battle, bearer.piece) else ()


class Heal(Protection):
    name = "heal"
    label = "Heal"
    hint = "A step of Stun if it beats the Armor roll, or else Permanent Damage."
    rank = 21
    recurs = True
    stat = Mending.stat

    def suits(self, battle: Battle, piece: str) -> bool:
        return _is_hurt(battle, piece)

    def affect(self, battle: Battle, casting: Casting, piece: str) -> Steps:
        if casting.spell.enduring:
            lay(battle, casting, Bearer(piece), Mending.name, casting.units(self.name))
        return (Healing(piece, self._healed(casting), casting.seat),)

    def amount(self, spell: Spell, units: int) -> str:
        return f"{units} of healing a turn" if spell.enduring else f"{units}d6 of healing"

    def facts(self, battle: Battle, odds: Odds) -> Iterator[Fact]:
        target = odds[0][1].spell.target
        if isinstance(target, str) and _is_stunned(battle, target):
            chance = sum([share * self._rouses(battle, way, target) for share, way in odds])
            yield Fact("Recovers", wording.percent(chance), RULE, min(1, chance))

    def worth(self, battle: Battle, casting: Casting, piece: str) -> float:
        if _is_stunned(battle, piece):
            return 0.3 * self._rouses(battle, casting, piece)
        cracks = sum([mark.amount for _, mark in _cracks(battle, piece)])
        return 0.01 * min(cracks, self._healed(casting).points)

    def _healed(self, casting: Casting) -> Rating:
        units = casting.units(self.name)
        return Rating(bonus=units) if casting.spell.enduring else _d6(units)

    def _rouses(self, battle: Battle, casting: Casting, unit: str) -> float:
        return sum(
            chance * share
            for healed, _, chance in spread(self._healed(casting))
            for armor, _, share in spread(battle.profile(unit).armor or Rating())
            if healed > armor
        )


def _is_hurt(battle: Battle, piece: str) -> bool:
    return _is_stunned(battle, piece) or bool(_cracks(battle, piece))


def _is_stunned(battle: Battle, piece: str) -> bool:
    return piece in battle.units and battle.units[piece].stun > 0


def _cracks(battle: Battle, piece: str) -> list[tuple[Bearer, Mark]]:
    """The Permanent Damage of the piece, and then of each of its components."""
    found = [(bearer, bearer.find(battle, Cracked.name, 0)) for bearer in bearers_on(battle, piece)]
    return [(bearer, mark) for bearer, mark in found if mark]


class Healing(Roll[Battle], frozen=True):
    piece: str
    dice: Rating
    seat: int

    def throw(self, battle: Battle) -> Throw | None:
        return Throw(self.seat, "healing", RULE, self.dice.dice) if battle.has(self.piece) else None

    def rolled(self, battle: Battle, faces: Rolled) -> Steps:
        piece, healed = self.piece, self.dice.total(faces)
        text = f"Healing {battle.label(piece)}: {wording.rolled(self.dice, faces)}."
        battle.log(RULE, text, self.seat, dice=self.dice.shown(faces, "plain"))
        if _is_stunned(battle, piece):
            return (Rouse(piece, healed),)
        for bearer, mark in _cracks(battle, piece):
            mended = min(healed, int(mark.amount))
            healed, left = healed - mended, mark.amount - mended
            bearer.strip(battle, mark.__eq__)
            if left:
                bearer.put(battle, Mark(Cracked.name, amount=left))
            battle.log(RULE, f"The Permanent Damage of {bearer.label(battle)} is {left:g}.")
        return ()


class Rouse(Roll[Battle], frozen=True):
    unit: str
    healed: int

    def throw(self, battle: Battle) -> Throw:
        return Throw(battle.roller(self.unit), "Armor Roll", RULE, self._armor(battle).dice)

    def rolled(self, battle: Battle, faces: Rolled) -> Steps:
        armor, unit = self._armor(battle), self.unit
        better = self.healed > armor.total(faces)
        news = f"is now {improve(battle, unit)}" if better else "is none the better"
        text = f"Healing {self.healed} against Armor {wording.rolled(armor, faces)}"
        cue = Cue("pulse", unit, style="spell spell-heal") if better else None
        shown = armor.shown(faces, "plain")
        battle.log(RULE, f"{text}: {battle.label(unit)} {news}.", dice=shown, cue=cue)
        return ()

    def _armor(self, battle: Battle) -> Rating:
        return battle.profile(self.unit).armor or Rating()


class Quench(Protection):
    name = "douse"
    label = "Quench"
    hint = "Takes away Burn Levels."
    rank = 22
    duration = "never"

    def suits(self, battle: Battle, piece: str) -> bool:
        return bool(fires_on(battle, piece))

    def most(self, battle: Battle, spell: Spell) -> int | None:
        single = isinstance(spell.target, str) and not spell.area
        return _hottest(battle, str(spell.target)) if single else None

    def affect(self, battle: Battle, casting: Casting, piece: str) -> Steps:
        return (_Smother(piece),) * casting.units(self.name)

    def amount(self, spell: Spell, units: int) -> str:
        return f"{counted(units, 'Burn Level')} less"

    def worth(self, battle: Battle, casting: Casting, piece: str) -> float:
        return 0.25 * min(casting.units(self.name), _hottest(battle, piece))


def _hottest(battle: Battle, piece: str) -> int:
    return max([burn_level(battle, *fire) for fire in fires_on(battle, piece)], default=0)


class _Smother(Effect[Battle], frozen=True):
    piece: str

    def apply(self, battle: Battle) -> Steps:
        return smother(battle, self.piece, "The effect quenches it")
