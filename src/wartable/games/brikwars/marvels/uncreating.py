"""Uncreating matter (§ SP.2.9)."""

from wartable.engine import Option, Refusal, Steps
from wartable.games.brikwars.marvels.belief import Doubt
from wartable.games.brikwars.marvels.cargo import mass_moved
from wartable.games.brikwars.marvels.conjurings import Undo, anchor_of, form_of
from wartable.games.brikwars.marvels.creating import Created, Unmake
from wartable.games.brikwars.marvels.masonry import stonework
from wartable.games.brikwars.marvels.vanishing import Vanish
from wartable.games.brikwars.orders import Offer, pick
from wartable.games.brikwars.physics.strength import blox
from wartable.games.brikwars.powers.bearers import Bearer, bearers_on
from wartable.games.brikwars.powers.kinds import Kind
from wartable.games.brikwars.powers.spells import Casting, Spell
from wartable.games.brikwars.state import Battle

RULE = "brikwars.sp.uncreate"
WHOLE = 0
"""In place of the id of an item: the piece itself."""


def _created(battle: Battle, piece: str) -> dict[int, int]:
    """The number of the effect that made each item of a piece, or the item that it is."""
    return {
        bearer.item: mark.turns
        for bearer in bearers_on(battle, piece)
        for mark in bearer.marks(battle)
        if mark.trait == Created.name
    }


def _is_in_gift(battle: Battle, piece: str) -> bool:
    """Divine authority does not run to the ground itself, or to what nothing can move."""
    profile = battle.profile(piece)
    ground = piece in battle.terrain and profile.armor is None
    return battle.rules.sp.uncreate and not ground and not profile.immovable


class Uncreate(Kind):
    name = "uncreate"
    label = "Uncreate"
    rule = RULE
    hint = "Created matter goes, at 1 SP for each Blok of it."
    rank = 46
    school = "create"
    area = duration = "never"
    combines = False

    def suits(self, battle: Battle, piece: str) -> bool:
        return bool(_created(battle, piece) or stonework(battle, piece)) or _is_in_gift(
            battle, piece
        )

    def params(self, battle: Battle, spell: Spell) -> Offer:
        piece = str(spell.target)
        items = [it for it in _created(battle, piece) if it != WHOLE]
        if not items:
            return ()
        items += [WHOLE] * _is_in_gift(battle, piece)
        return pick(
            "what", "What", RULE, [Option(it, Bearer(piece, it).label(battle)) for it in items]
        )

    def forbids(self, battle: Battle, spell: Spell) -> Refusal | None:
        itself = spell.target == spell.caster and not spell.given.get("what")
        return Refusal(RULE, "It cannot uncreate itself.") if itself else None

    def least(self, battle: Battle, spell: Spell) -> int:
        piece = str(spell.target)
        if spell.given.get("what") or not battle.has(piece):
            return 1
        built = sum([battle.profile(it).mass for it in stonework(battle, piece)])
        return built or mass_moved(battle, piece)

    def most(self, battle: Battle, spell: Spell) -> int | None:
        return self.least(battle, spell)

    def affect(self, battle: Battle, casting: Casting, piece: str) -> Steps:
        spell, created = casting.spell, _created(battle, piece)
        if piece != spell.target:
            return ()
        if (item := spell.given.get("what", WHOLE)) in created:
            return (Unmake(Bearer(piece, item), created[item]),)
        anchor = anchor_of(battle, piece)
        if anchor and form_of(battle, anchor) != "matter":
            battle.log(RULE, f"{battle.label(piece)} is still there.", casting.seat)
            return (Doubt(spell.caster, anchor, cause=True),)
        if anchor:
            return (Undo(anchor),)
        return [Vanish(it, RULE) for it in stonework(battle, piece) or [piece] * (item == WHOLE)]

    def amount(self, spell: Spell, units: int) -> str:
        return f"the undoing of {blox(units)}"
