"""Trading blows: two weapons, and the counterattack that each blow earns (§ 3.2)."""

from collections.abc import Iterator
from itertools import combinations

from wartable.engine import Fact, Steps
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.melee.arms import IMPROVISED, RUSH, TURNED, blows_of
from wartable.games.brikwars.melee.ripostes import Riposte
from wartable.games.brikwars.profiles import Profile, key_of
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Mode, Salvo, Strike

RULE = "brikwars.close.counterattack"

# Notes on the defender that name the attacker.
_OWED = "owed a counterattack"
_USED = "countered with"
"""With the item's id after it."""


class Counter(Riposte, frozen=True):
    topic = "counterattack"
    rule = RULE
    occasion = "counter"
    label = "Counterattack"
    prompt = "{unit} is still in one piece, and may strike back at {foe}."

    def may_use(self, battle: Battle, mode: Mode) -> bool:
        """Each weapon answers an attack once (`brikwars.close.two-weapons`)."""
        used = battle.noted(f"{_USED} {mode.item}", self.unit)
        return all(note.other != self.foe for note in used)

    def struck(self, battle: Battle, strike: Strike) -> None:
        battle.note(f"{_USED} {strike.mode.item}", self.unit, self.foe)
        battle.log(RULE, f"{battle.label(self.unit)} strikes back!", strike.seat)


def _provoked(battle: Battle, strike: Strike) -> str:
    """The enemy that may answer this strike, if any."""
    if strike.mode.delivery != "blow" or strike.occasion in ("counter", "parting"):
        return ""
    target = strike.target
    if isinstance(target, str) and target in battle.units:
        return target if battle.hostile(strike.attacker, target) else ""
    return ""


class Counterattacks(Trait):
    name = "counterattacks"
    rule = RULE
    universal = True

    def foreseen(self, battle: Battle, strike: Strike) -> None:
        """A new attack may be answered with any weapon again."""
        if strike.mode.delivery == "blow":
            pair = strike.target, strike.attacker
            battle.notes = tuple(
                [n for n in battle.notes if (n.piece, n.other) != pair or _USED not in n.kind]
            )

    def declared(self, battle: Battle, strike: Strike) -> Steps:
        if defender := _provoked(battle, strike):
            self.foreseen(battle, strike)
            battle.note(_OWED, defender, strike.attacker)
        return ()

    def after_strike(self, battle: Battle, strike: Strike) -> Steps:
        if strike.mode.delivery != "blow" or not isinstance(strike.target, str):
            return ()
        owed = [n for n in battle.noted(_OWED, strike.target) if n.other == strike.attacker]
        if not owed or strike.occasion in ("counter", "parting"):
            return ()
        battle.notes = tuple([note for note in battle.notes if note is not owed[0]])
        return (Counter(strike.target, strike.attacker),)

    def facts(self, battle: Battle, strike: Strike) -> tuple[Fact, ...]:
        defender = _provoked(battle, strike)
        return Counter(defender, strike.attacker).threat(battle) if defender else ()


class TwoWeapons(Trait):
    name = "two-weapons"
    rule = "brikwars.close.two-weapons"
    universal = True

    def salvos(self, profile: Profile) -> Iterator[Salvo]:
        """Both weapons as they are usually swung, and both turned so as to stun."""
        usual: dict[int, Mode] = {}
        turned: dict[int, Mode] = {}
        for mode in blows_of(profile) if len(profile.held) > 1 else ():
            if mode.hands == 1 and mode.style != RUSH:
                usual.setdefault(mode.item, mode)
                if mode.style == TURNED:
                    turned[mode.item] = mode
        for modes in (usual, usual | turned):
            for pair in combinations(modes.values(), 2):
                label = " + ".join(mode.label for mode in pair)
                if all(mode.style == IMPROVISED for mode in pair):
                    label = f"{' + '.join(mode.gear.name for mode in pair)}, as bludgeons"
                yield Salvo("-and-".join(map(key_of, pair)), label, pair)
