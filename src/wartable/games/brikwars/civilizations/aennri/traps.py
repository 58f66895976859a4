"""A trap going off (§ 9.4.1, § 9.4.2)."""

from collections.abc import Iterator

from wartable.engine import (
    Answer,
    Cue,
    Die,
    Effect,
    Fact,
    Param,
    Refusal,
    Roll,
    Rolled,
    Step,
    Steps,
    Throw,
)
from wartable.engine.names import counted
from wartable.games.brikwars.civilizations.aennri import triggers
from wartable.games.brikwars.civilizations.aennri.designs import (
    COMPUTER,
    PIT,
    RIG,
    TRAP,
    WIRED,
    Design,
    damage_in_words,
    design_of,
)
from wartable.games.brikwars.civilizations.aennri.triggers import RULE, strike_disc
from wartable.games.brikwars.combat.casualties import Destroy
from wartable.games.brikwars.hazards.blast import Explosion
from wartable.games.brikwars.hazards.falloff import explosive
from wartable.games.brikwars.hazards.fire import exposure
from wartable.games.brikwars.hiding.camouflage import uncover
from wartable.games.brikwars.hiding.figments import is_figment
from wartable.games.brikwars.hiding.guises import is_privy
from wartable.games.brikwars.hiding.installations import Installed
from wartable.games.brikwars.hiding.sentries import Armament, Snipe, quarry
from wartable.games.brikwars.hiding.snares import SNARES, Patch
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.movement.routes import Route
from wartable.games.brikwars.orders import Order
from wartable.games.brikwars.pieces import NOBODY, Mark, mark_of
from wartable.games.brikwars.rating import rating
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Harm, Wound

SPRUNG, WRECKED, RIGGED = "sprung", "wrecked-trap", "rigged"
_TRIED = "tried a trigger"
"""The Note on a trap that has had its roll against the `other` in this turn."""


def traps(battle: Battle) -> dict[str, Design]:
    found = ((name, design_of(it)) for name, it in battle.things.items() if it.marks)
    return {name: design for name, design in found if design}


def is_set(battle: Battle, trap: str) -> bool:
    thing = battle.things.get(trap)
    return thing is not None and not (mark_of(thing, SPRUNG) or mark_of(thing, WRECKED))


def victims(battle: Battle, trap: str) -> list[str]:
    """Whoever is shut in a vehicle leaves it to the hull."""
    disc = strike_disc(battle.rules, battle.things[trap])
    pieces = [it for it in battle.units if battle.carrier(it) not in battle.things]
    pieces += [name for name, thing in battle.things.items() if thing.design]
    return [piece for piece in pieces if disc.bears(battle, piece)]


def is_enemy(battle: Battle, trap: str, piece: str) -> bool:
    seat = (battle.units.get(piece) or battle.things[piece]).seat
    return seat != NOBODY and not is_privy(battle, battle.things[trap].seat, seat)


def _sensor(battle: Battle, trap: str, design: Design) -> Patch | None:
    """What an enemy must touch. A Stealth Computer watches the strike disc itself."""
    thing = battle.things[trap]
    if design.is_aimed or not is_set(battle, trap):
        return None
    whole = mark_of(thing, WIRED) or design.weapon == PIT
    return (strike_disc if whole else triggers.trigger_of)(battle.rules, thing)


class Spring(Effect[Battle], frozen=True):
    trap: str

    def apply(self, battle: Battle) -> Steps:
        if not is_set(battle, self.trap):
            return ()
        uncover(battle, self.trap)
        battle.mark(self.trap, Mark(SPRUNG))
        return (_Strike(self.trap),)


class _Strike(Effect[Battle], frozen=True):
    """A step of its own, so that everyone has been shown the trap."""

    trap: str

    def apply(self, battle: Battle) -> Steps:
        name, rules = self.trap, battle.rules
        trap, design, seat = battle.things[name], traps(battle)[name], battle.roller(name)
        battle.log(RULE, f"{trap.name} goes off!", seat, cue=Cue("pulse", name, text="Snap!"))
        steps: list[Step] = []
        if explosive(parts := design.parts(rules)):
            steps.append(Explosion(battle.pointed_at(name, trap.at), parts, seat, trap.name))
        for victim in () if steps else victims(battle, name):
            parts = design.parts(rules, battle.profile(victim).mass)
            steps += exposure(battle, Harm(victim, parts, trap.name, RULE, seat, at=trap.at))
            if design.weapon == PIT and victim in battle.units:
                battle.change(victim, posture="prone")
                battle.mark(victim, Mark(InPit.name, name, turns=design.size))
        steps += map(Destroy, battle.bonds(name, RIGGED))
        return (*battle.remove(name), *steps) if design.is_consumed(rules) else steps


class _Trip(Roll[Battle], frozen=True):
    trap: str

    def throw(self, battle: Battle) -> Throw | None:
        set_still = is_set(battle, self.trap)
        return Throw(battle.roller(self.trap), "a trigger", RULE, (6,)) if set_still else None

    def rolled(self, battle: Battle, faces: Rolled) -> Steps:
        needed = battle.rules.civ_aennri.trap_trigger.roll
        works = faces[0] >= needed
        text = f"The trigger of {battle.label(self.trap)} is touched: 1d6 rolled {faces[0]}"
        text += f", needing {needed}: {'click!' if works else 'it sticks.'}"
        dice = (Die(6, faces[0], "hit" if works else "miss"),)
        battle.log(RULE, text, battle.roller(self.trap), dice=dice)
        return (Spring(self.trap),) if works else ()


class Trap(Installed):
    name = TRAP
    rule = RULE
    ahead = 5

    def caption(self, battle: Battle, mark: Mark) -> str:
        return f"Damage {damage_in_words(battle.rules, Design(mark.of, int(mark.amount)))}"

    def settings(self, battle: Battle, piece: str) -> tuple[Param, ...]:
        design = traps(battle)[piece]
        needs_none = design.is_aimed or design.weapon == PIT or mark_of(battle.things[piece], WIRED)
        return () if needs_none else triggers.trigger_params(battle, piece)

    def configure(self, battle: Battle, piece: str, answer: Answer) -> None:
        triggers.set_trigger(battle, piece, answer)

    def overcome(self, battle: Battle, wound: Wound, usual: Steps) -> Steps:
        """What is left of it stays for a Tinker to pick over."""
        return (_Wreck(wound.harm.target),)

    def closes_turn(self, battle: Battle, piece: str) -> Steps:
        rules, design = battle.rules, traps(battle)[piece]
        gear, orders = design.gear(rules), mark_of(battle.things[piece], WIRED)
        if not (gear and design.is_aimed and is_set(battle, piece)) or (
            orders and not orders.turns
        ):
            return ()
        reach = gear.range or rules.civ_aennri.trap_trigger.disc / 2
        skill = rating(rules.civ_aennri.trap_price.skill)
        for target in quarry(battle, piece, reach)[:1]:
            if design.is_consumed(rules):
                return (Spring(piece),)
            uncover(battle, piece)
            return (
                Snipe(piece, target, Armament(RULE, skill, gear.ur, reach, design.parts(rules))),
            )
        return ()


class _Wreck(Effect[Battle], frozen=True):
    trap: str

    def apply(self, battle: Battle) -> Steps:
        if self.trap in battle.things:
            battle.change(self.trap, armor=None, cp=0)
            battle.mark(self.trap, Mark(WRECKED))
            battle.log(RULE, f"{battle.label(self.trap)} is wrecked.")
        return ()


class Sprung(Trait):
    name = SPRUNG
    rule = RULE

    def caption(self, battle: Battle, mark: Mark) -> str:
        return "Sprung"


class Wrecked(Trait):
    name = WRECKED
    rule = RULE

    def caption(self, battle: Battle, mark: Mark) -> str:
        return "Wrecked"


class Rigged(Trait):
    """Its mark names what is to fall."""

    name = RIGGED
    rule = RULE

    def bereft(self, battle: Battle, piece: str, mark: Mark) -> Steps:
        return battle.remove(piece) if traps(battle)[piece].weapon == RIG else ()


class Wired(Trait):
    """The mark's `turns` is the number of enemies that it waits for, or 0 to wait for the word."""

    name = WIRED
    rule = COMPUTER

    def caption(self, battle: Battle, mark: Mark) -> str:
        waits = counted(mark.turns, "enemy", "enemies") if mark.turns else "the word"
        return f"Stealth Computer, waiting for {waits}"


class ClimbOut(Order):
    name = "climb-out"
    label = "Climb up the pit"
    button = "Climb", "one story"
    rule = RULE
    takes = "its move"
    rank = 11

    def carry_out(self, battle: Battle, unit: str, answer: Answer) -> Steps:
        mark = mark_of(battle.units[unit], InPit.name)
        assert mark
        battle.unmark(unit, InPit.name)
        if mark.turns > 1:
            battle.mark(unit, Mark(InPit.name, mark.of, turns=mark.turns - 1))
        else:
            battle.change(unit, posture="standing")
        how = "a story up" if mark.turns > 1 else "out of"
        battle.log(RULE, f"{battle.label(unit)} scrambles {how} the pit.", battle.roller(unit))
        return ()


class InPit(Trait):
    """The mark's `turns` is the stories that it has still to climb."""

    name = "in-pit"
    rule = RULE
    orders = (ClimbOut(),)

    def caption(self, battle: Battle, mark: Mark) -> str:
        return f"In a pit, {counted(mark.turns, 'story', 'stories')} down"

    def forbids_order(self, battle: Battle, unit: str, order: Order) -> Refusal | None:
        stuck = order.travels or order.takes == "its attack"
        return Refusal(RULE, "It must climb out of the pit first.") if stuck else None


class Triggers(Trait):
    name = "triggers"
    rule = RULE
    universal = True
    theme = SNARES

    def pauses_at(self, battle: Battle, mover: str, route: Route) -> Iterator[float]:
        for trap, design in traps(battle).items():
            if is_enemy(battle, trap, mover) and (patch := _sensor(battle, trap, design)):
                yield from patch.entries(battle, mover, route)

    def trodden(self, battle: Battle, piece: str) -> Steps:
        steps: list[Step] = []
        for trap, design in traps(battle).items():
            patch = _sensor(battle, trap, design)
            if not (patch and is_enemy(battle, trap, piece) and patch.bears(battle, piece)):
                continue
            if orders := mark_of(battle.things[trap], WIRED):
                crowd = [it for it in victims(battle, trap) if is_enemy(battle, trap, it)]
                steps += [Spring(trap)] * (0 < orders.turns <= len(crowd))
            elif is_figment(battle, piece) or battle.carrier(piece):
                continue
            elif design.weapon == PIT:
                steps.append(Spring(trap))
            elif all(note.other != piece for note in battle.noted(_TRIED, trap)):
                battle.note(_TRIED, trap, piece)
                steps.append(_Trip(trap))
        return steps

    def route_facts(self, battle: Battle, unit: str, route: Route) -> Iterator[Fact]:
        """Of the enemy's traps that its player knows of."""
        if next(self.pauses_at(battle, unit, route), None) is not None:
            yield Fact("Trap", "it treads on a trigger", RULE, warning=True)
