"""Paying for an effect, and then assigning its SP one at a time (§ SP.2).

A player who assigns them by hand is asked the topic `sp-assign`. Its actions are `rest`, which
lets the obvious assignment run; `range`, `range-2`, `area`, `duration` and the name of each kind,
which buy one more of that; and `stop`, which gives up what is left.
"""

from msgspec.structs import replace

from wartable.engine import (
    Action,
    Answer,
    Ask,
    Cue,
    Decision,
    Die,
    Effect,
    Preview,
    Roll,
    Rolled,
    Step,
    Steps,
    Throw,
)
from wartable.engine.names import counted, series
from wartable.games.brikwars.combat.attack import prepared
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.pieces import unperched
from wartable.games.brikwars.powers.delivery import Release
from wartable.games.brikwars.powers.forecast import outlook_facts
from wartable.games.brikwars.powers.funding import DIE, OBSTACLE, Funds, casting_of, funds_for
from wartable.games.brikwars.powers.kinds import is_attack, kinds_of, title_of
from wartable.games.brikwars.powers.limits import ends_of, out_of_reach
from wartable.games.brikwars.powers.plans import Slot, advised, assigned, open_slots, owed, price_of
from wartable.games.brikwars.powers.pools import spend
from wartable.games.brikwars.powers.spells import (
    AREA,
    COMMIT,
    DURATION,
    RANGE,
    Casting,
    Spell,
    is_obstructed,
    range_needed,
    target_of,
)
from wartable.games.brikwars.powers.striking import strike_of
from wartable.games.brikwars.powers.witnesses import witnesses
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.wording import inches

TOPIC = "sp-assign"
REACH, RADIUS = "range so far", "area so far"
"""The Notes, on the caster and on the target, from which the board draws that question."""
_RULES = {"range": RANGE, "area": AREA, "duration": DURATION}
_REST = Action("rest", "Assign the rest", COMMIT, hint="Range until it reaches, then as planned.")
_STOP = Action("stop", "Release it now", COMMIT, hint="The SP that are left are lost.")


def cast(battle: Battle, spell: Spell) -> Steps:
    """All the steps of an effect. If it is no longer legal, it lapses unspent."""
    funds = funds_for(battle, spell)
    if not isinstance(funds, Funds):
        return ()
    if kinds_of(spell)[0].cover:
        spell = replace(spell, secret=f"s{battle.next_number()}")
    casting, unit = casting_of(battle, spell, funds), spell.caster
    spend(battle, unit, casting.pools, spell.sp)
    text = f"{battle.label(unit)} puts {spell.sp} SP into {title_of(spell)} on "
    charges = [f"{each.sp} for {each.label}" for each in funds.charges]
    text += target_of(battle, spell) + (f", with {series(charges)}." if charges else ".")
    battle.log(COMMIT, text, casting.seat, cue=Cue("pulse", unit, style="spell"))
    steps = list(_declare_attack(battle, casting)) if is_attack(spell) else []
    for witness in witnesses(battle, unit):
        steps += witness.declared_effect(battle, casting)
    if not steps:
        return (Assign(casting),)
    return (*steps, _Resume(casting, any(it.rule == OBSTACLE for it in funds.charges)))


def _declare_attack(battle: Battle, casting: Casting) -> Steps:
    """`brikwars.sp.rating`."""
    spell, unit = casting.spell, casting.spell.caster
    strike = prepared(battle, strike_of(battle, replace(casting, bought=(1,) * len(spell.kinds))))
    if spell.occasion == "turn":
        attacks = battle.activation(unit).attacks + 1
        battle.tally(unit, attacks=attacks, target=unperched(spell.target))
        if spell.target != unit:
            battle.change(unit, facing=battle.bearing(unit, spell.target))
    steps: list[Step] = []
    for trait in strike.mode.traits[Trait.declared]:
        steps += trait.declared(battle, strike)
    return steps


def _goes_on(battle: Battle, casting: Casting) -> bool:
    spell = casting.spell
    return battle.conscious(spell.caster) and battle.has(spell.target)


def _buy(battle: Battle, casting: Casting, slot: Slot) -> Steps:
    pips = slot.aspect == "duration" and battle.rules.sp.duration == "pips"
    if slot.aspect == "kind" or pips:
        return (Assign(assigned(battle, casting, slot)),)
    return (Stretch(casting, slot),)


class _Resume(Effect[Battle], frozen=True):
    """A reaction may have moved either end, or put something between them."""

    casting: Casting
    paid_obstacle: bool

    def apply(self, battle: Battle) -> Steps:
        casting, spell = self.casting, self.casting.spell
        if not _goes_on(battle, casting):
            return ()
        if refusal := out_of_reach(battle, casting.pools, spell):
            battle.log(refusal.rule, f"The effect fails. {refusal.reason}", casting.seat)
            return ()
        left, gap = casting.left, range_needed(battle, spell.caster, spell.target)
        if not self.paid_obstacle and is_obstructed(battle, spell.caster, spell.target):
            left = max(0, left - battle.rules.sp.obstacle)
            battle.log(OBSTACLE, f"An obstacle now takes {casting.left - left} SP.", casting.seat)
        return (Assign(replace(casting, left=left, gaps=(gap, *casting.gaps[1:]))),)


class Assign(Effect[Battle], frozen=True):
    casting: Casting

    def apply(self, battle: Battle) -> Steps:
        casting = self.casting
        if not _goes_on(battle, casting):
            return ()
        slot = owed(casting) if casting.spell.by_hand else advised(battle, casting)
        if slot:
            return _buy(battle, casting, slot)
        if not (casting.spell.by_hand and open_slots(battle, casting)):
            return (Release(casting),)
        unit, target = casting.spell.caster, casting.spell.target
        battle.notes = tuple([note for note in battle.notes if note.kind not in (REACH, RADIUS)])
        battle.note(REACH, unit, amount=casting.reach[0])
        if isinstance(target, str):
            battle.note(RADIUS, target, amount=casting.radius)
        return (NextPoint(casting),)


class Stretch(Roll[Battle], frozen=True):
    """One die of Range, of Area, or of a Duration that is rolled."""

    casting: Casting
    slot: Slot

    def throw(self, battle: Battle) -> Throw:
        aspect = self.slot.aspect
        return Throw(self.casting.seat, aspect.title(), _RULES[aspect], (DIE,))

    def rolled(self, battle: Battle, faces: Rolled) -> Steps:
        aspect, casting = self.slot.aspect, assigned(battle, self.casting, self.slot, faces[0])
        text = (
            f"1 SP of {aspect.title()}: 1d6 rolled {faces[0]}, for {_so_far(casting, self.slot)}."
        )
        battle.log(_RULES[aspect], text, casting.seat, dice=(Die(DIE, faces[0]),))
        return (Assign(casting),)


def _so_far(casting: Casting, slot: Slot) -> str:
    spell = casting.spell
    match slot.aspect:
        case "range":
            return f"{inches(casting.reach[slot.place])} of {inches(casting.gaps[slot.place])}"
        case "area":
            return f"a radius of {inches(casting.radius)}"
        case "duration":
            rolled = casting.lasts > casting.duration_dice
            return counted(casting.lasts, "turn") if rolled else f"{casting.duration_dice}d6"
    units = casting.bought[slot.place]
    return kinds_of(spell)[slot.place].amount(spell, units) if units else "none"


class NextPoint(Ask[Battle], frozen=True):
    casting: Casting

    def question(self, battle: Battle) -> Decision | None:
        casting = self.casting
        if not _goes_on(battle, casting):
            return None
        spell, actions = casting.spell, [it for it, _ in self._purchases(battle)]
        prompt = (
            f"{battle.label(spell.caster)} has {casting.left} SP still to assign to "
            f"{title_of(spell)} on {target_of(battle, spell)}."
        )
        return Decision(casting.seat, TOPIC, prompt, COMMIT, (_REST, *actions, _STOP))

    def answered(self, battle: Battle, answer: Answer) -> Steps:
        if slot := self._slot(battle, answer):
            return _buy(battle, self.casting, slot)
        casting = self._let_go(answer)
        return (Assign(casting) if answer["action"] == _REST.name else Release(casting),)

    def preview(self, battle: Battle, seat: int, answer: Answer) -> Preview:
        """A purchase is judged as if the obvious assignment followed it."""
        return outlook_facts(battle, self._let_go(answer), self._slot(battle, answer))

    def _let_go(self, answer: Answer) -> Casting:
        casting = replace(self.casting, spell=replace(self.casting.spell, by_hand=False))
        return replace(casting, left=0) if answer["action"] == _STOP.name else casting

    def _slot(self, battle: Battle, answer: Answer) -> Slot | None:
        purchases = self._purchases(battle)
        return next((slot for it, slot in purchases if it.name == answer["action"]), None)

    def _purchases(self, battle: Battle) -> list[tuple[Action, Slot]]:
        casting, found = self.casting, []
        for slot in open_slots(battle, casting):
            if slot.aspect == "kind":
                kind = kinds_of(casting.spell)[slot.place]
                name, label, rule = kind.name, kind.label, kind.rule
            else:
                name, label, rule = slot.aspect, slot.aspect.title(), _RULES[slot.aspect]
            if slot.aspect == "range" and slot.place:
                end = ends_of(battle, casting.spell)[slot.place]
                name, label = f"range-{slot.place + 1}", f"Range to {battle.label(end)}"
            hint = f"{price_of(battle, casting, slot)} SP. So far: {_so_far(casting, slot)}."
            found.append((Action(name, label, rule, hint=hint), slot))
        return found
