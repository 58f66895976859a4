"""Philosophical Limitations: a code whose breach empties a pool (§ SP.1.1)."""

from collections.abc import Iterable, Iterator, Sequence

from wartable.engine import Action, Answer, Choice, Cue, Fact, Option, Steps
from wartable.games.brikwars.combat import aggression
from wartable.games.brikwars.pieces import Mark, Target
from wartable.games.brikwars.powers.designs import AGREED, KNIGHT, PACIFIST, PHILOSOPHY
from wartable.games.brikwars.powers.kinds import is_attack, kinds_of
from wartable.games.brikwars.powers.pools import Forfeit, Pool, pools_of
from wartable.games.brikwars.powers.spells import Casting, Spell
from wartable.games.brikwars.powers.witnesses import Witness
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Strike
from wartable.games.brikwars.tables import Rules

_BREACH = "breach"


def sworn(battle: Battle, unit: str, *codes: str) -> list[Pool]:
    """Its pools that are under one of these codes, and have not been forfeited."""
    pools = [pool for pool in pools_of(battle, unit) if pool.code in codes]
    return [pool for pool in pools if not pool.home.find(battle, Forfeit.name, pool.number)]


def forfeit(battle: Battle, unit: str, pools: Iterable[Pool]) -> None:
    for pool in pools:
        pool.home.put(battle, Mark(Forfeit.name, turns=pool.number))
        text = f"{battle.label(unit)} has broken its code, and loses its {pool.name} SP."
        battle.log(PHILOSOPHY, text, battle.roller(unit), cue=Cue("pulse", unit, text="Shame!"))


def broken_by_attack(battle: Battle, unit: str, target: Target) -> list[Pool]:
    line = battle.profile(target).line if isinstance(target, str) and battle.has(target) else None
    minifig = line is not None and line.nature != "animal" and target != unit
    return sworn(battle, unit, PACIFIST) if minifig else []


def broken_by_effect(battle: Battle, spell: Spell, piece: Target) -> list[Pool]:
    unit, sides = spell.caster, [aggression.side_of(battle, it) for it in (spell.caster, piece)]
    broken = broken_by_attack(battle, unit, piece) if is_attack(spell) else []
    if _is_harmful(spell) and sides[0] != sides[1]:
        broken += () if aggression.is_provoked(battle, unit, piece) else sworn(battle, unit, KNIGHT)
    return broken


def _is_harmful(spell: Spell) -> bool:
    return any(kind.unwelcome for kind in kinds_of(spell))


def _warnings(pools: Iterable[Pool]) -> Iterator[Fact]:
    for pool in pools:
        yield Fact("Breaks its code", f"it loses its {pool.name} SP", PHILOSOPHY, warning=True)


class Conscience(Witness):
    """What breaks a code still happens."""

    name = "sp-conscience"
    rule = PHILOSOPHY
    universal = True

    def in_force(self, rules: Rules) -> bool:
        return rules.sp.enabled

    def begins_round(self, battle: Battle) -> None:
        battle.bring_in(aggression.THEME)

    def declared(self, battle: Battle, strike: Strike) -> Steps:
        forfeit(battle, strike.attacker, broken_by_attack(battle, strike.attacker, strike.target))
        return ()

    def between_actions(self, battle: Battle) -> Steps:
        """A grab is an attack with no Strike."""
        for unit, done in list(battle.activations.items()):
            if done.attacks:
                forfeit(battle, unit, broken_by_attack(battle, unit, done.target))
        return ()

    def rulings(self, battle: Battle) -> Iterator[Action]:
        units = [Option(it, battle.label(it)) for it in battle.units if sworn(battle, it, AGREED)]
        if units:
            piece = Choice("piece", "Piece", PHILOSOPHY, tuple(units))
            yield Action(_BREACH, "It has broken its code", PHILOSOPHY, (piece,))

    def ruled(self, battle: Battle, ruling: Answer) -> Steps | None:
        if ruling["action"] != _BREACH:
            return None
        forfeit(battle, ruling["piece"], sworn(battle, ruling["piece"], AGREED))
        return ()

    def facts(self, battle: Battle, strike: Strike) -> Iterator[Fact]:
        return _warnings(broken_by_attack(battle, strike.attacker, strike.target))

    def declared_effect(self, battle: Battle, casting: Casting) -> Steps:
        self.took_effect(battle, casting, [casting.spell.target])
        return ()

    def took_effect(self, battle: Battle, casting: Casting, pieces: Sequence[Target]) -> None:
        spell = casting.spell
        for piece in pieces:
            forfeit(battle, spell.caster, broken_by_effect(battle, spell, piece))
            if _is_harmful(spell):
                aggression.note_aggression(battle, battle.team(casting.seat), piece)

    def effect_facts(self, battle: Battle, casting: Casting) -> Iterator[Fact]:
        return _warnings(broken_by_effect(battle, casting.spell, casting.spell.target))
