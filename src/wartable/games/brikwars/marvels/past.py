"""Effects that reach into earlier turns (§ SP.2.2)."""

from collections.abc import Iterator

from msgspec.structs import replace

from wartable.engine import (
    Action,
    Answer,
    Choice,
    Cue,
    Effect,
    Fact,
    Number,
    Option,
    Roll,
    Rolled,
    Steps,
    Throw,
)
from wartable.engine.names import counted
from wartable.games.brikwars import wording
from wartable.games.brikwars.hooks import Trait, trait_named
from wartable.games.brikwars.pieces import Mark, Unit, mark_of
from wartable.games.brikwars.powers.forecast import Odds
from wartable.games.brikwars.powers.kinds import Kind
from wartable.games.brikwars.powers.pools import pools_of, sp_left, spend
from wartable.games.brikwars.powers.spells import Casting, Spell
from wartable.games.brikwars.rating import Rating, spread
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Wound
from wartable.games.brikwars.tables import Rules
from wartable.games.brikwars.trades.patients import SAVED, pronounce
from wartable.games.brikwars.troop_types import line_of

RULE, REWRITE = "brikwars.sp.resurrect", "brikwars.sp.rewrite-past"
_REWRITE = "rewrite-past"


def _latest(battle: Battle) -> int:
    """The last place in the order of play whose turn has begun in this round."""
    return max(map(battle.order.index, battle.suspended or battle.acting), default=-1)


def turns_since(battle: Battle, corpse: str, seat: int) -> int:
    """The turns of a seat that have begun since the death, but at least one."""
    death, place = mark_of(battle.things[corpse], Dead.name), battle.order.index(seat)
    if death is None:
        return 1
    now, then = battle.round + (place <= _latest(battle)), death.turns + (place <= death.amount)
    return max(1, now - then)


def _armor_of(battle: Battle, corpse: str) -> Rating:
    was = battle.things[corpse].was
    assert was
    return line_of(battle.rules, was).armor


class Dead(Trait):
    """`turns` is the round of its death, and `amount` the last place in the order to have begun."""

    name = "sp-dead"
    rule = RULE


class Mortal(Trait):
    name = "sp-mortal"
    rule = RULE
    universal = True

    def in_force(self, rules: Rules) -> bool:
        return rules.sp.enabled

    def destroyed(self, battle: Battle, piece: str, wound: Wound | None) -> Steps:
        unit, profile = battle.units.get(piece), battle.profile(piece)
        if unit is None or not profile.living:
            return ()
        gear = tuple([item for item, its in profile.items if its.personal])
        marks = tuple([mark for mark in unit.marks if trait_named(mark.trait).outlasts_death])
        return (_Remember(piece, replace(unit, gear=gear, marks=marks, posts=())),)


class _Remember(Effect[Battle], frozen=True):
    corpse: str
    was: Unit

    def apply(self, battle: Battle) -> Steps:
        if (body := battle.things.get(self.corpse)) and body.was:
            battle.change(self.corpse, was=self.was)
            battle.mark(self.corpse, Mark(Dead.name, amount=_latest(battle), turns=battle.round))
        return ()


class Resurrect(Kind):
    """What it buys first are the turns into the past, and then dice of healing."""

    name = "resurrect"
    label = "Resurrect"
    rule = RULE
    hint = "1 SP for each turn since the death, then dice that must beat its Armor."
    rank = 23
    school = "protection"
    area = duration = "never"
    combines = False

    def suits(self, battle: Battle, piece: str) -> bool:
        body = battle.things.get(piece)
        if body is None or body.was is None or mark_of(body, SAVED):
            return False
        return line_of(battle.rules, body.was).living and body.was.army not in battle.conceded

    def least(self, battle: Battle, spell: Spell) -> int:
        corpse = spell.target
        there = isinstance(corpse, str) and corpse in battle.things
        return 1 + turns_since(battle, str(corpse), battle.roller(spell.caster)) if there else 2

    def affect(self, battle: Battle, casting: Casting, piece: str) -> Steps:
        turns = turns_since(battle, piece, casting.seat)
        dice = casting.units(self.name) - turns
        return (_Recall(piece, casting.seat, turns, dice),) if dice > 0 else ()

    def amount(self, spell: Spell, units: int) -> str:
        return f"{units} SP of healing in the past"

    def facts(self, battle: Battle, odds: Odds) -> Iterator[Fact]:
        casting = odds[0][1]
        corpse = str(casting.spell.target)
        saved = min(1, sum([chance * self.worth(battle, way, corpse) for chance, way in odds]))
        against = f"{wording.percent(saved)}, against Armor {_armor_of(battle, corpse)}"
        turns = turns_since(battle, corpse, casting.seat)
        yield Fact("Saved", against, RULE, saved)
        yield Fact("Into the past", f"{counted(turns, 'turn')}, for {turns} SP", RULE)

    def worth(self, battle: Battle, casting: Casting, piece: str) -> float:
        dice = casting.units(self.name) - turns_since(battle, piece, casting.seat)
        return sum(
            chance * share
            for healed, _, chance in spread(Rating((6,) * dice))
            for armor, _, share in spread(_armor_of(battle, piece))
            if healed > armor
        )


class _Recall(Roll[Battle], frozen=True):
    """The healing is rolled, and then the Armor."""

    corpse: str
    seat: int
    turns: int
    dice: int
    healed: int | None = None

    def throw(self, battle: Battle) -> Throw | None:
        if self.corpse not in battle.things:
            return None
        if self.healed is None:
            return Throw(self.seat, "healing", RULE, (6,) * self.dice)
        return Throw(self.seat, "Armor Roll", RULE, _armor_of(battle, self.corpse).dice)

    def rolled(self, battle: Battle, faces: Rolled) -> Steps:
        corpse, armor = self.corpse, _armor_of(battle, self.corpse)
        if self.healed is None:
            dice = Rating((6,) * self.dice)
            text = (
                f"Healing sent {counted(self.turns, 'turn')} back: {wording.rolled(dice, faces)}."
            )
            battle.log(RULE, text, self.seat, dice=dice.shown(faces, "plain"))
            return (replace(self, healed=sum(faces)),)
        if saved := self.healed > armor.total(faces):
            pronounce(battle, corpse, SAVED)
        news = "has a pulse, and will be merely Unconscious" if saved else "does not stir"
        text = f"Healing {self.healed} against Armor {wording.rolled(armor, faces)}"
        cue = Cue("pulse", corpse, style="spell spell-heal", text="Ba-dum!") if saved else None
        shown = armor.shown(faces, "plain")
        battle.log(RULE, f"{text}: {battle.label(corpse)} {news}.", dice=shown, cue=cue)
        return ()


class Revisionist(Trait):
    """This ruling takes the SP. The other rulings then put the table as the players agree."""

    name = "sp-revisionist"
    rule = REWRITE
    universal = True

    def in_force(self, rules: Rules) -> bool:
        return rules.sp.enabled

    def rulings(self, battle: Battle) -> Iterator[Action]:
        casters = [
            Option(unit, battle.label(unit), (_turns_back(battle, left),))
            for unit in battle.units
            if (left := sp_left(battle, unit)) > 1
        ]
        if casters:
            piece = Choice("piece", "Caster", REWRITE, tuple(casters))
            yield Action(_REWRITE, "Pay for an effect on a past turn", REWRITE, (piece,))

    def ruled(self, battle: Battle, ruling: Answer) -> Steps | None:
        if ruling["action"] != _REWRITE:
            return None
        unit, turns, sp = ruling["piece"], ruling["turns"], ruling["sp"]
        spend(battle, unit, pools_of(battle, unit), turns + sp)
        text = (
            f"{battle.label(unit)} spends {turns} SP to reach {counted(turns, 'turn')} into the "
            f"past, and {sp} on the effect. The players settle what that changes."
        )
        battle.log(REWRITE, text, battle.roller(unit), cue=Cue("pulse", unit, style="spell"))
        return ()


def _turns_back(battle: Battle, left: int) -> Choice:
    options = [
        Option(turns, f"{turns}", (Number("sp", "SP for the effect", REWRITE, 1, left - turns),))
        for turns in range(1, min(battle.round, left - 1) + 1)
    ]
    return Choice("turns", "Turns back, at 1 SP each", REWRITE, tuple(options))
