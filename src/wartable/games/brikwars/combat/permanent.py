"""Permanent Damage, which wears down hard targets (§ 3.3.1)."""

from collections.abc import Iterator

from wartable.engine import Effect, Steps
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.pieces import Mark, mark_of
from wartable.games.brikwars.rating import FAILURE
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Harm, Modifier, Wound

RULE = "brikwars.damage.permanent"
_BATTERED = "battered"


class Battering(Trait):
    name = "battering"
    rule = RULE
    universal = True

    def wounded(self, battle: Battle, wound: Wound) -> Steps:
        target = wound.harm.target
        armor = battle.profile(target).armor
        # `brikwars.damage.erratum-permanent-threshold`
        hard = armor is not None and armor.points > battle.rules.damage.permanent
        if hard and wound.harm.attack and wound.result != "destroyed" and wound.luck != FAILURE:
            battle.note(_BATTERED, target, amount=wound.fresh)
        return ()


class Cracked(Trait):
    """The mark's `amount` is the Permanent Damage."""

    name = "permanent-damage"
    rule = RULE

    def caption(self, battle: Battle, mark: Mark) -> str:
        return f"Permanent Damage {mark.amount:g}"

    def damage_modifiers(self, battle: Battle, harm: Harm) -> Iterator[Modifier]:
        if harm.attack and (mark := mark_of(battle.piece(harm.target), self.name)):
            yield Modifier(int(mark.amount), "Permanent Damage", RULE)


class SettleDamage(Effect[Battle], frozen=True):
    """At the end of anyone's turn, half of what each hard target took in it stays."""

    def apply(self, battle: Battle) -> Steps:
        taken: dict[str, float] = {}
        for note in battle.notes:
            if (
                note.kind == _BATTERED
                and battle.has(note.piece)
                and battle.profile(note.piece).armor
            ):
                taken[note.piece] = taken.get(note.piece, 0) + note.amount
        for piece, damage in taken.items():
            old = mark_of(battle.piece(piece), Cracked.name)
            if total := min(9999, (old.amount if old else 0) + damage // 2):
                battle.mark(piece, Mark(Cracked.name, amount=total))
                text = f"Half of {damage:g} damage stays with {battle.label(piece)}"
                battle.log(RULE, f"{text}: its Permanent Damage is {total:g}.")
        return ()
