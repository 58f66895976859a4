"""Several units against one minifig (§ 3.2). Each attacker leaves a Note on it for the turn."""

from collections.abc import Iterator

from wartable.engine import Fact, Refusal, Steps
from wartable.engine.dice_notation import signed
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.pieces import Target
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Harm, Modifier, Strike

RULE = "brikwars.close.ganging-up"
_SET_UPON = "set upon"


def outnumbered(battle: Battle, defender: str, attacker: str) -> tuple[Modifier, ...]:
    """The penalty to a defender's Skill and Armor Rolls against one attacker."""
    penalty = _place(battle, defender, attacker) * battle.rules.close.ganging_up.penalty
    return (Modifier(penalty, "ganged up on", RULE),) if penalty else ()


def join_gang(battle: Battle, attacker: str, defender: Target) -> None:
    if not isinstance(defender, str) or defender not in battle.units:
        return
    if attacker not in _gang(battle, defender) and _has_room(battle, defender, attacker):
        battle.note(_SET_UPON, defender, attacker)


def _gang(battle: Battle, defender: str) -> list[str]:
    return [note.other for note in battle.noted(_SET_UPON, defender)]


def _place(battle: Battle, defender: str, attacker: str) -> int:
    """From 0. One that has yet to attack would come last."""
    gang = _gang(battle, defender)
    return gang.index(attacker) if attacker in gang else len(gang)


def _has_room(battle: Battle, defender: Target, attacker: str) -> bool:
    most = battle.rules.close.ganging_up.most
    if not isinstance(defender, str) or _place(battle, defender, attacker) < most:
        return True
    return defender in battle.units and battle.profile(defender).thronged


def _piles_on(strike: Strike) -> bool:
    return strike.mode.delivery == "blow" and strike.occasion != "counter"


class GangingUp(Trait):
    name = "ganging-up"
    rule = RULE
    universal = True

    def forbids(self, battle: Battle, strike: Strike) -> Refusal | None:
        if not _piles_on(strike) or _has_room(battle, strike.target, strike.attacker):
            return None
        most, target = battle.rules.close.ganging_up.most, battle.label(strike.target)
        return Refusal(RULE, f"{most} units have set upon {target}: there is no room for more.")

    def modifiers(self, battle: Battle, strike: Strike) -> tuple[Modifier, ...]:
        if strike.occasion == "counter" and isinstance(strike.target, str):
            return outnumbered(battle, strike.attacker, strike.target)
        return ()

    def foreseen(self, battle: Battle, strike: Strike) -> None:
        if _piles_on(strike):
            join_gang(battle, strike.attacker, strike.target)

    def declared(self, battle: Battle, strike: Strike) -> Steps:
        self.foreseen(battle, strike)
        return ()

    def arrival_chance(self, battle: Battle, strike: Strike) -> float:
        return 0 if self.forbids(battle, strike) else 1

    def facts(self, battle: Battle, strike: Strike) -> Iterator[Fact]:
        if refusal := self.forbids(battle, strike):
            yield Fact(battle.label(strike.attacker), refusal.reason, RULE, warning=True)
        elif _piles_on(strike) and isinstance(strike.target, str):
            for each in outnumbered(battle, strike.target, strike.attacker):
                label = f"Its Armor and Skill against {battle.label(strike.attacker)}"
                yield Fact(label, signed(each.value), RULE)

    def armor_modifiers(self, battle: Battle, harm: Harm) -> tuple[Modifier, ...]:
        gang = _gang(battle, harm.target) if harm.attack else ()
        attackers = [part.by for part in harm.parts if part.by in gang]
        return outnumbered(battle, harm.target, attackers[-1]) if attackers else ()
