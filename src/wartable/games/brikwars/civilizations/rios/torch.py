"""The Miniature LaserTorch (§ 9.7.1)."""

from collections.abc import Iterator

from wartable.engine import Answer, Effect, Fact, Option, Preview, Roll, Rolled, Steps, Throw
from wartable.games.brikwars import wording
from wartable.games.brikwars.buildings.breaching import breach
from wartable.games.brikwars.civilizations.rios.gadgets import TORCH, Used, gadget, onlooker_facts
from wartable.games.brikwars.combat.chances import harm_outcome
from wartable.games.brikwars.combat.damage import DamageRoll
from wartable.games.brikwars.hiding.camouflage import confide
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.orders import Offer, Order, pick
from wartable.games.brikwars.pieces import Mark, mark_of
from wartable.games.brikwars.profiles import Profile
from wartable.games.brikwars.rating import Rating, rating, spread
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Harm, Mode, Part, Wound

RULE = "brikwars.civ-rios.torch"
_MOST = 9999


def _so_far(battle: Battle, piece: str) -> int:
    mark = mark_of(battle.piece(piece), Scored.name)
    return int(mark.amount) if mark else 0


def _harm(battle: Battle, unit: str, piece: str, total: int) -> Harm:
    parts, seat = (Part(Rating(bonus=total)),), battle.roller(unit)
    return Harm(piece, parts, "The cut so far", RULE, seat, at=battle.place(unit))


class _Burn(Roll[Battle], frozen=True):
    unit: str
    piece: str

    def throw(self, battle: Battle) -> Throw | None:
        dice = rating(battle.rules.civ_rios.torch.damage).dice
        able = battle.conscious(self.unit) and battle.has(self.piece)
        return Throw(battle.roller(self.unit), "Damage Roll", RULE, dice) if able else None

    def rolled(self, battle: Battle, faces: Rolled) -> Steps:
        unit, piece, damage = self.unit, self.piece, rating(battle.rules.civ_rios.torch.damage)
        total = min(_MOST, _so_far(battle, piece) + damage.total(faces))
        battle.mark(piece, Mark(Scored.name, amount=total))
        text = (
            f"{battle.label(unit)} cuts at {battle.label(piece)}: {wording.rolled(damage, faces)}"
        )
        confide(battle, unit, RULE, f"{text}, {total} in all.", damage.shown(faces, "plain"))
        return (DamageRoll(_harm(battle, unit, piece, total)),)


class _Open(Effect[Battle], frozen=True):
    harm: Harm

    def apply(self, battle: Battle) -> Steps:
        wall = self.harm.target
        if wall not in battle.terrain or self.harm.at is None:
            return ()
        battle.unmark(wall, Scored.name)
        return breach(battle, wall, self.harm.at, battle.rules.civ_rios.torch.cut)


class Scored(Trait):
    """The mark's `amount` is the running total."""

    name = "torch-cut"
    rule = RULE
    rank = 50

    def caption(self, battle: Battle, mark: Mark) -> str:
        return f"Cut for {mark.amount:g}"

    def overcome(self, battle: Battle, wound: Wound, usual: Steps) -> Steps:
        ours = wound.harm.rule == RULE and wound.harm.target in battle.terrain
        return (_Open(wound.harm),) if ours else usual


class Cut(Order):
    name = "cut"
    label = "Cut with the LaserTorch"
    button = "Cut", "with the torch"
    on_a_piece = True
    rule = RULE
    takes = "its turn"
    rank = 45

    def offer(self, battle: Battle, unit: str) -> Offer:
        if all(gear.key != TORCH for _, gear in battle.profile(unit).held):
            return None
        near = [
            piece
            for piece in battle.near(unit, battle.rules.civ_rios.torch.reach)
            if piece not in battle.units and battle.profile(piece).armor
            if battle.in_sight(unit, piece)
        ]
        near.sort(key=lambda piece: (-_so_far(battle, piece), battle.gap(unit, piece)))
        return pick("target", "Cut", RULE, [Option(it, battle.label(it)) for it in near])

    def carry_out(self, battle: Battle, unit: str, answer: Answer) -> Steps:
        return Used(unit, gadget(battle, unit, TORCH).id), _Burn(unit, answer["target"])

    def preview(self, battle: Battle, unit: str, answer: Answer) -> Preview:
        piece, damage = answer["target"], rating(battle.rules.civ_rios.torch.damage)
        done = _so_far(battle, piece)
        chance = sum(
            share * harm_outcome(battle, _harm(battle, unit, piece, done + total)).destroyed
            for total, _, share in spread(damage)
        )
        text = f"{wording.percent(chance)}: {damage} + {done} against {battle.profile(piece).armor}"
        return Fact("Cuts through", text, RULE, chance), *onlooker_facts(battle, unit)


class Torch(Trait):
    name = "laser-torch"
    rule = RULE
    gear = (TORCH,)
    orders = (Cut(),)

    def modes(self, profile: Profile) -> Iterator[Mode]:
        for item, gear in profile.held:
            if gear.key == TORCH:
                yield profile.mode(item, gear, delivery="blow")
