"""The flames behind a missile, whether it leaves a Bazooka or a hand (§ 2.2.3, 2.2.4)."""

from collections.abc import Iterator

from wartable.engine import Fact, Steps
from wartable.games.brikwars.armory import Gear
from wartable.games.brikwars.belongings import take
from wartable.games.brikwars.combat.chances import harm_outcome
from wartable.games.brikwars.combat.damage import DamageRoll, felt
from wartable.games.brikwars.combat.origins import origin
from wartable.games.brikwars.hazards.bursts import caught
from wartable.games.brikwars.hazards.extents import around, in_cone
from wartable.games.brikwars.hazards.fire import exposure, fire_dice
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.profiles import Profile
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Harm, Mode, Modifier, Strike
from wartable.games.brikwars.wording import percent

BACKBLAST = "brikwars.weapon.backblast"
BY_HAND = "brikwars.weapon.missile-by-hand"
_STYLE = "by hand"


def mk_of(missile: Gear) -> int:
    return int(missile.key.partition("-")[0].removeprefix("mk"))


class ByHand(Trait):
    name = "missile-by-hand"
    rule = BY_HAND
    gear = ("missile",)

    def modes(self, profile: Profile) -> Iterator[Mode]:
        for item, gear in profile.held:
            if gear.group == "missile":
                spent = {"expends": True, "consumed": True}
                yield profile.mode(item, gear, style=_STYLE, delivery="shot", rule=BY_HAND, **spent)

    def modifiers(self, battle: Battle, strike: Strike) -> Iterator[Modifier]:
        if strike.mode.style == _STYLE:
            yield Modifier(battle.rules.weapon.missile_by_hand, "no launcher", BY_HAND)

    def launch(self, battle: Battle, strike: Strike, usual: Steps) -> Steps:
        if strike.mode.style != _STYLE:
            return usual
        take(battle, strike.attacker, strike.mode.item)
        return (DamageRoll(self._thrust(strike)), *usual)

    def facts(self, battle: Battle, strike: Strike) -> Iterator[Fact]:
        if strike.mode.style == _STYLE and (harm := felt(battle, self._thrust(strike))):
            deadly = harm_outcome(battle, harm).destroyed
            text = (
                f"{harm.parts[0].rating} on {battle.label(harm.target)}, {percent(deadly)} to die"
            )
            yield Fact("Thrust flames", text, BY_HAND, deadly, warning=True)

    def _thrust(self, strike: Strike) -> Harm:
        parts = fire_dice(mk_of(strike.mode.gear))
        return Harm(strike.attacker, parts, "The missile's thrust", BY_HAND, strike.seat)


class Backblast(Trait):
    name = "backblast"
    rule = BACKBLAST
    gear = ("missile",)

    def launch(self, battle: Battle, strike: Strike, usual: Steps) -> Steps:
        burns = [step for harm in self._harms(battle, strike) for step in exposure(battle, harm)]
        return (*burns, *usual)

    def facts(self, battle: Battle, strike: Strike) -> Iterator[Fact]:
        harms = [harm for harm in self._harms(battle, strike) if harm.target in battle.units]
        fates = [(harm.target, harm_outcome(battle, harm)) for harm in harms]
        yield from caught(battle, strike.seat, "backblast", BACKBLAST, fates)

    def _harms(self, battle: Battle, strike: Strike) -> list[Harm]:
        """The cone's tip is the firer's centre, and its length is taken from the firer's edge."""
        if strike.mode.style == _STYLE:
            return []
        firer = battle.body(origin(battle, strike.attacker, strike.mode))
        mk = mk_of(strike.mode.gear)
        back, spread = battle.bearing(strike.target, firer.at), battle.rules.weapon.backblast
        return [
            Harm(piece, fire_dice(mk), "The backblast", BACKBLAST, strike.seat, at=firer.at)
            for _, piece in around(battle, firer, mk)
            if piece != strike.attacker
            and in_cone(firer.at, back, spread, firer.radius + mk, battle.body(piece))
        ]
