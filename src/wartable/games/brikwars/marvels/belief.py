"""Disbelieving an illusion (§ SP.2.10).

The maker's player throws both sides' dice, since even being asked to would tell the other.
"""

from collections.abc import Iterator

from wartable.engine import Cue, Refusal, Roll, Rolled, Steps, Throw
from wartable.games.brikwars import wording
from wartable.games.brikwars.combat.damage import beats
from wartable.games.brikwars.combat.skill import critical, lucky_spread, skill_rolled
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.marvels.conjurings import (
    DISBELIEVE,
    ILLUSION,
    THEME,
    Conjured,
    anchor_of,
    believes,
    disbelief,
    form_of,
    illusions,
    is_within,
    maker_of,
)
from wartable.games.brikwars.physics.falling import Settle
from wartable.games.brikwars.pieces import NOBODY, Mark, mark_of
from wartable.games.brikwars.powers.bearers import Bearer
from wartable.games.brikwars.rating import Rating
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Strike
from wartable.games.brikwars.troop_types import line_of

_USUAL_SKILL = Rating((6,))


def illusion_of(battle: Battle, piece: object) -> str:
    """The anchor of the illusion that a piece is part of."""
    anchor = anchor_of(battle, piece)
    return anchor if anchor and form_of(battle, anchor) != "matter" else ""


def _number_of(battle: Battle, anchor: str) -> int:
    mark = mark_of(battle.things[anchor], Conjured.name)
    return mark.turns if mark else 0


def sow_doubt(battle: Battle, anchor: str, piece: str) -> None:
    """A piece is passing through an illusion, in front of whoever is looking."""
    for unit in list(battle.units):
        if (
            battle.conscious(unit)
            and believes(battle, unit, anchor)
            and battle.in_sight(unit, piece)
        ):
            Bearer(unit).put(battle, Mark(Suspicious.name, turns=_number_of(battle, anchor)))


def _has_cause(battle: Battle, unit: str, anchor: str) -> bool:
    team, immune = battle.team(battle.units[unit].seat), disbelief(battle, anchor)
    ours = [it for it in battle.units.values() if team != NOBODY and battle.team(it.seat) == team]
    saw = Bearer(unit).find(battle, Suspicious.name, _number_of(battle, anchor))
    return bool(saw) or any(immune in it.marks for it in ours)


def _makers_skill(battle: Battle, anchor: str) -> Rating:
    maker = maker_of(battle, anchor)
    if maker in battle.units:
        return battle.profile(maker).skill
    was = battle.things[maker].was if maker in battle.things else None
    return line_of(battle.rules, was).skill if was else _USUAL_SKILL


def fooling(battle: Battle, unit: str, anchor: str) -> float:
    """The chance that a believer loses the contest."""
    if not battle.profile(unit).skilled:
        return 1
    own = battle.profile(unit).skill + battle.rules.sp.disbelieve * _has_cause(battle, unit, anchor)
    return sum(
        chance * share
        for theirs, their_luck, chance in lucky_spread(battle.rules, _makers_skill(battle, anchor))
        for ours, luck, share in lucky_spread(battle.rules, own)
        if beats(theirs, their_luck, ours, luck)
    )


class Doubt(Roll[Battle], frozen=True):
    """The contest. Only the maker's side hears of one that the unit loses."""

    unit: str
    anchor: str
    cause: bool = False
    fooled: Steps = ()

    def throw(self, battle: Battle) -> Throw | None:
        unit, anchor = self.unit, self.anchor
        if (
            anchor not in battle.things
            or not battle.conscious(unit)
            or not believes(battle, unit, anchor)
        ):
            return None
        dice = battle.profile(unit).skill.dice + _makers_skill(battle, anchor).dice
        return Throw(battle.roller(anchor), "disbelief, then the maker's Skill", DISBELIEVE, dice)

    def rolled(self, battle: Battle, faces: Rolled) -> Steps:
        unit, anchor, rules = self.unit, self.anchor, battle.rules
        own, makers = battle.profile(unit).skill, _makers_skill(battle, anchor)
        ours, theirs = faces[: len(own.dice)], faces[len(own.dice) :]
        bonus = rules.sp.disbelieve * (self.cause or _has_cause(battle, unit, anchor))
        luck, their_luck = critical(rules, own.dice, ours), critical(rules, makers.dice, theirs)
        lost = beats(makers.total(theirs), their_luck, own.total(ours) + bonus, luck)
        sums = wording.rolled(own, ours, luck) + f", cause for doubt +{bonus}" * bool(bonus)
        sums += f", against the maker's {wording.rolled(makers, theirs, their_luck)}"
        dice = own.shown(ours, "plain") + makers.shown(theirs, "plain")
        if lost or not battle.profile(unit).skilled:
            text = f"{battle.label(unit)} is taken in by {battle.label(anchor)}: {sums}."
            battle.log(DISBELIEVE, text, battle.roller(anchor), dice=dice)
            return self.fooled
        skill_rolled(battle, unit)  # Only now: after a lost contest it would tell of that.
        battle.change(unit, marks=(*battle.units[unit].marks, disbelief(battle, anchor)))
        cue = Cue("pulse", unit, text="It's not real!")
        text = f"{battle.label(unit)} sees through an illusion: {sums}."
        battle.log(DISBELIEVE, text, battle.roller(unit), dice=dice, cue=cue)
        return (Settle(unit),)


class Suspicious(Trait):
    """It has seen something pass through the illusion whose number is in `turns`."""

    name = "sp-suspicious"
    rule = DISBELIEVE


def veils_over(battle: Battle, piece: str) -> Iterator[str]:
    """The illusions that conceal a piece: those of its own side, in whose Area it is."""
    owner = battle.units.get(piece) or battle.things.get(piece)
    if owner and owner.seat != NOBODY and getattr(owner, "tangible", True):
        for anchor in illusions(battle, "concealment"):
            ours = battle.team(battle.things[anchor].seat) == battle.team(owner.seat)
            if ours and is_within(battle, piece, anchor):
                yield anchor


class Credulous(Trait):
    name = "sp-credulous"
    rule = DISBELIEVE
    universal = True
    theme = THEME

    def hides(self, battle: Battle, piece: str) -> bool:
        return any(veils_over(battle, piece))

    def eludes(self, battle: Battle, piece: str, observer: str) -> bool:
        return any(believes(battle, observer, anchor) for anchor in veils_over(battle, piece))

    def opens_turn(self, battle: Battle, piece: str) -> Steps:
        """Walls and concealment try to fool whoever starts a turn in their Area."""
        about = illusions(battle, "walls", "concealment") if piece in battle.units else ()
        return [Doubt(piece, anchor) for anchor in about if is_within(battle, piece, anchor)]

    def forbids(self, battle: Battle, strike: Strike) -> Refusal | None:
        anchor = illusion_of(battle, strike.target)
        if anchor and not believes(battle, strike.attacker, anchor):
            return Refusal(ILLUSION, f"It knows that {battle.label(strike.target)} is not there.")
        return None

    def declared(self, battle: Battle, strike: Strike) -> Steps:
        met = dict.fromkeys([illusion_of(battle, it) for it in (strike.target, *strike.layers)])
        doubts = [Doubt(strike.attacker, anchor) for anchor in met if anchor]
        if isinstance(target := strike.target, str):
            doubts += [Doubt(target, anchor) for anchor in veils_over(battle, strike.attacker)]
        return () if strike.later else doubts

    def on_impact(self, battle: Battle, strike: Strike, usual: Steps) -> Steps:
        """For a believer, the illusion plays along with what the attack does."""
        anchor = illusion_of(battle, strike.target)
        if not anchor or believes(battle, strike.attacker, anchor) or strike.mode.spreads:
            return usual
        if not strike.mode.parts or any(part.kind == "blast" for part in strike.mode.parts):
            return usual
        battle.log(ILLUSION, f"It goes straight through {battle.label(strike.target)}.")
        sow_doubt(battle, anchor, str(strike.target))
        return ()
