"""Timed charges (§ 2.2.4).

One that is set is a patch of its setter's, so that it ticks in that player's turns. Its `timer`
names what it is stuck to, and that piece's `glom` names it.
"""

from msgspec.structs import replace

from wartable.engine import (
    Answer,
    Choice,
    Cue,
    Effect,
    Fact,
    Number,
    Option,
    Preview,
    Roll,
    Rolled,
    Steps,
    Throw,
)
from wartable.engine.names import counted
from wartable.games.brikwars.belongings import item_of, take
from wartable.games.brikwars.combat.skill import (
    arithmetic,
    skill_chance,
    skill_result,
    skill_rolled,
)
from wartable.games.brikwars.hazards.blast import Detonate
from wartable.games.brikwars.hazards.bursts import blast_facts
from wartable.games.brikwars.hazards.extents import nearest_in, on_face
from wartable.games.brikwars.hazards.falloff import Blast, plan
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.melee.contests import grappling
from wartable.games.brikwars.melee.grips import GrabContest, is_willing
from wartable.games.brikwars.orders import Offer, Order, pick
from wartable.games.brikwars.pieces import TOUCH, Item, Mark, Thing, mark_of
from wartable.games.brikwars.profiles import gear_of
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.tables.infantry import MOST_ROUNDS
from wartable.games.brikwars.wording import percent
from wartable.tabletop import ahead, bearing
from wartable.tabletop.solids import Body

RULE = "brikwars.weapon.timed-charge"
CHARGE = "charge"
"""The group of the gear, and the kind of the patch."""
GROUND = "ground"
_USUAL_TIMER = 2
"""It leaves the setter one turn in which to run."""


def _stuck(battle: Battle, unit: str, item: Item, host: str, turns: int) -> Thing:
    """The charge as it would be on `host`, or at the setter's feet if that is empty."""
    setter, body = battle.body(unit), battle.body(host or unit)
    if body.solid:
        face = nearest_in(body.solid, setter.at)
        body = setter if face == setter.at else on_face(battle, face, setter)
    return Thing(
        CHARGE,
        gear_of(battle.rules, item).name,
        body.at,
        body.z,
        flammable=True,
        tangible=False,
        seat=battle.units[unit].seat,
        item=replace(item, held=False),
        marks=(Mark(Timer.name, host, turns=turns),),
    )


def _blast_of(battle: Battle, charge: Thing) -> Blast:
    timer = mark_of(charge, Timer.name)
    assert timer
    assert charge.item
    centre = Body(charge.at, 0, charge.z, charge.z + TOUCH)
    heading = bearing(charge.at, battle.place(timer.of)) if timer.of else 0
    parts, seat = gear_of(battle.rules, charge.item).parts, max(charge.seat, 0)
    return Blast(centre, parts, seat, f"The {charge.name}", timer.of, heading)


def _go_off(battle: Battle, charge: str) -> Steps:
    bang = Detonate(_blast_of(battle, battle.things[charge]))
    return (*battle.remove(charge), bang)


class SetCharge(Order):
    name = "set-charge"
    label = "Set a timed charge"
    rule = RULE
    takes = "its move"
    hint = "The timer drops by one at the end of each of your turns, this one included."

    def offer(self, battle: Battle, unit: str) -> Offer:
        held = {it.key: it.name for _, it in battle.profile(unit).held if it.group == CHARGE}
        if not held:
            return None
        # Loose gear is no bigger than the charge, and leaves the table when it is picked up.
        hosts = [
            Option(piece, battle.label(piece))
            for piece in battle.near(unit, TOUCH)
            if piece not in battle.things or not battle.things[piece].item
        ]
        return (
            Choice("charge", "Charge", RULE, tuple([Option(*each) for each in held.items()])),
            Choice("target", "Stick it on", RULE, (*hosts, Option(GROUND, "The ground here"))),
            Number("timer", "Timer", RULE, 0, MOST_ROUNDS, _USUAL_TIMER),
        )

    def carry_out(self, battle: Battle, unit: str, answer: Answer) -> Steps:
        item, host = self._read(battle, unit, answer)
        glom = Stick(unit, item.id, host, answer["timer"])
        return (GrabContest(unit, host, (glom,)),) if host in battle.units else (glom,)

    def preview(self, battle: Battle, unit: str, answer: Answer) -> Preview:
        (item, host), turns = self._read(battle, unit, answer), answer["timer"]
        facts = []
        if host in battle.units and not is_willing(battle, unit, host):
            chance = grappling(battle, unit, host).chances(battle)[0]
            facts.append(Fact("Sticks", percent(chance), "brikwars.close.grab", chance))
        when = ("at once", "at the end of this turn", "at the end of your next turn")
        text = when[turns] if turns < len(when) else f"after {turns} of your turns"
        facts.append(Fact("Goes off", text, RULE, warning=turns < _USUAL_TIMER))
        blast = _blast_of(battle, _stuck(battle, unit, item, host, turns))
        return (*facts, *blast_facts(battle, plan(battle, blast)))

    def _read(self, battle: Battle, unit: str, answer: Answer) -> tuple[Item, str]:
        item = next(item for item, _ in battle.profile(unit).held if item.kind == answer["charge"])
        return item, "" if answer["target"] == GROUND else answer["target"]


class Stick(Effect[Battle], frozen=True):
    unit: str
    item: int
    host: str
    turns: int

    def apply(self, battle: Battle) -> Steps:
        unit, host, item = self.unit, self.host, item_of(battle, self.unit, self.item)
        if item is None or (host and not battle.has(host)):
            return ()
        take(battle, unit, item.id)
        charge = battle.add(_stuck(battle, unit, item, host, self.turns))
        if host:
            battle.mark(host, Mark(Glom.name, charge))
        text = (
            f"{battle.label(unit)} gloms a {battle.label(charge)} onto "
            f"{battle.label(host) if host else 'the ground'}, with {self.turns} on the timer."
        )
        battle.log(RULE, text, battle.roller(unit), cue=Cue("pulse", host or unit, text="Glom!"))
        return () if self.turns else _go_off(battle, charge)


class Disarm(Order):
    name = "disarm"
    label = "Disarm a charge"
    rule = RULE
    takes = "its move"

    def offer(self, battle: Battle, unit: str) -> Offer:
        options = [
            Option(name, thing.name)
            for name, thing in battle.things.items()
            if thing.kind == CHARGE and battle.touching(unit, name)
        ]
        return pick("target", "Charge", RULE, options)

    def carry_out(self, battle: Battle, unit: str, answer: Answer) -> Steps:
        return (DisarmRoll(unit, answer["target"]),)

    def preview(self, battle: Battle, unit: str, answer: Answer) -> Preview:
        rules, skill = battle.rules, battle.profile(unit).skill
        chance = skill_chance(rules, skill, 0, rules.weapon.timed_charge)
        text = f"{percent(chance)}: {skill} against {rules.weapon.timed_charge}"
        return (Fact("Disarm", text, RULE, chance),)


class DisarmRoll(Roll[Battle], frozen=True):
    unit: str
    charge: str

    def throw(self, battle: Battle) -> Throw | None:
        if not battle.conscious(self.unit) or not battle.has(self.charge):
            return None
        return Throw(
            battle.roller(self.unit), "disarming", RULE, battle.profile(self.unit).skill.dice
        )

    def rolled(self, battle: Battle, faces: Rolled) -> Steps:
        skill, needed = battle.profile(self.unit).skill, battle.rules.weapon.timed_charge
        roll = skill_result(battle.rules, skill, faces, (), needed)
        skill_rolled(battle, self.unit)
        text = (
            f"{battle.label(self.unit)} snips a wire of the {battle.label(self.charge)}: "
            f"{arithmetic(skill, faces, (), roll)}, against {needed}: "
            f"{'the ticking stops.' if roll.success else 'it ticks on.'}"
        )
        dice = skill.shown(faces, "hit" if roll.success else "miss")
        battle.log(RULE, text, battle.roller(self.unit), dice=dice)
        return battle.remove(self.charge) if roll.success else ()


class Demolition(Trait):
    name = "demolition"
    rule = RULE
    gear = (CHARGE,)
    orders = (SetCharge(),)


class BombSquad(Trait):
    name = "bomb-squad"
    rule = RULE
    universal = True
    orders = (Disarm(),)


class Timer(Trait):
    name = "timer"
    rule = RULE

    def caption(self, battle: Battle, mark: Mark) -> str:
        return f"Goes off in {counted(mark.turns, 'turn')}"

    def closes_turn(self, battle: Battle, piece: str) -> Steps:
        timer = mark_of(battle.things[piece], self.name)
        assert timer
        if timer.turns <= 1:
            return _go_off(battle, piece)
        battle.mark(piece, replace(timer, turns=timer.turns - 1))
        battle.log(RULE, f"Tick. The {battle.label(piece)} has {timer.turns - 1} on its timer.")
        return ()

    def bereft(self, battle: Battle, piece: str, mark: Mark) -> Steps:
        """It stays on a corpse. If nothing is left of its host, it lies where it was."""
        if mark.of in battle.things:
            battle.mark(mark.of, Mark(Glom.name, piece))
        else:
            battle.unmark(piece, self.name)
            battle.mark(piece, replace(mark, of=""))
        return ()


class Glom(Trait):
    name = "glom"
    rule = RULE

    def caption(self, battle: Battle, mark: Mark) -> str:
        timer = mark_of(battle.piece(mark.of), Timer.name)
        return f"{battle.label(mark.of)} stuck on, timer {timer.turns}" if timer else ""

    def moved(self, battle: Battle, piece: str) -> Steps:
        body = battle.body(piece)
        for charge in battle.bonds(piece, self.name):
            at = body.at
            if body.solid:  # From inside, the blast would be shielded on every side.
                was = battle.body(charge)
                outside = replace(was, at=ahead(at, bearing(at, was.at), body.radius + TOUCH))
                at = on_face(battle, nearest_in(body.solid, outside.at), outside).at
            battle.change(charge, at=at, z=body.z)
        return ()
