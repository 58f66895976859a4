"""Permanent Damage, which wears down hard targets (§ 3.3.1)."""

from collections.abc import Iterator

from wartable.engine import Effect, Steps
from wartable.games.brikwars.belongings import item_of, mark_item
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.pieces import Item, Mark, Piece, mark_of
from wartable.games.brikwars.profiles import gear_of
from wartable.games.brikwars.rating import FAILURE
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Harm, Modifier, Wound

RULE = "brikwars.damage.permanent"
_BATTERED = "battered"


def _area(harm: Harm) -> int:
    return harm.spot.item if harm.spot else 0


def _bearer(battle: Battle, piece: str, item: int) -> Piece | Item | None:
    return item_of(battle, piece, item) if item else battle.piece(piece)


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
            battle.note(_BATTERED, target, str(_area(wound.harm)), wound.fresh)
        return ()


class Cracked(Trait):
    """The mark's `amount` is the Permanent Damage. Each component of a machine has its own."""

    name = "permanent-damage"
    rule = RULE

    def caption(self, battle: Battle, mark: Mark) -> str:
        return f"Permanent Damage {mark.amount:g}"

    def damage_modifiers(self, battle: Battle, harm: Harm) -> Iterator[Modifier]:
        area = _bearer(battle, harm.target, _area(harm))
        if harm.attack and area and (mark := mark_of(area, self.name)):
            yield Modifier(int(mark.amount), "Permanent Damage", RULE)


class SettleDamage(Effect[Battle], frozen=True):
    """At the end of anyone's turn, half of what each hard target took in it stays."""

    def apply(self, battle: Battle) -> Steps:
        taken: dict[tuple[str, int], float] = {}
        for note in battle.notes:
            if (
                note.kind == _BATTERED
                and battle.has(note.piece)
                and battle.profile(note.piece).armor
            ):
                key = note.piece, int(note.other)
                taken[key] = taken.get(key, 0) + note.amount
        for (piece, item), damage in taken.items():
            area = _bearer(battle, piece, item)
            old = mark_of(area, Cracked.name) if area else None
            if area and (total := min(9999, (old.amount if old else 0) + damage // 2)):
                mark, name = Mark(Cracked.name, amount=total), battle.label(piece)
                if isinstance(area, Item):
                    mark_item(battle, piece, area, mark)
                    name += f"'s {gear_of(battle.rules, area).name}"
                else:
                    battle.mark(piece, mark)
                text = f"Half of {damage:g} damage stays with {name}"
                battle.log(RULE, f"{text}: its Permanent Damage is {total:g}.")
        return ()
