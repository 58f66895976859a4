"""Spending SP in an opponent's turn (§ SP).

The topics are `sp-move`, when an enemy declares a move, and `sp-attack`, when one declares an
attack or an effect. Their actions are `pass`; `cast`, with a `unit` and the parameters of
`composing.py`; and `wait`, which passes on that topic for the rest of the turn.
"""

from functools import partial

from msgspec.structs import replace

from wartable.engine import (
    Action,
    Answer,
    Ask,
    Decision,
    Menu,
    Option,
    Preview,
    Step,
    Steps,
)
from wartable.games.brikwars.driving.handling import Handling
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.movement.walking import Walk
from wartable.games.brikwars.pieces import NOBODY
from wartable.games.brikwars.powers.assigning import cast
from wartable.games.brikwars.powers.composing import CAST, Cast, effects, spell_in
from wartable.games.brikwars.powers.forecast import spell_preview
from wartable.games.brikwars.powers.interruptions import ANSWERED, RANK, Announce
from wartable.games.brikwars.powers.kinds import is_attack, title_of
from wartable.games.brikwars.powers.pools import sp_left
from wartable.games.brikwars.powers.spells import Casting, Spell, target_of
from wartable.games.brikwars.powers.striking import REACTION
from wartable.games.brikwars.powers.witnesses import Witness
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Strike
from wartable.games.brikwars.tables import Rules
from wartable.games.brikwars.wording import inches
from wartable.titles import StandingOrder

_CAST = Cast()
_PASS = Action("pass", "Let it happen", REACTION)
_WAIT = Action("wait", "Not this turn", REACTION, hint="You are not asked about another like it.")


def topic_of(blank: Spell) -> str:
    return f"sp-{blank.occasion}"


def _reactors(battle: Battle, blank: Spell) -> list[str]:
    """Those with SP who see the foe or its target."""
    foe = blank.foe
    if not battle.has(foe) or battle.interlude or not battle.is_public(foe):
        return []
    teams = battle.team(battle.mover), battle.team(battle.roller(foe)), NOBODY
    ends = [end for end in (foe, blank.target) if battle.has(end)]
    return [
        name
        for name, unit in battle.units.items()
        if battle.team(unit.seat) not in teams and sp_left(battle, name)
        if not battle.noted(topic_of(blank), name)
        if any(end == name or battle.in_sight(name, end) for end in ends)
        if not any(
            trait.forbids_order(battle, name, _CAST)
            for trait in battle.profile(name).traits[Trait.forbids_order]
        )
    ]


def chances_to_react(battle: Battle, blank: Spell, deed: str) -> Steps:
    """`blank` has the occasion, the foe and its target. `deed` says what the foe is doing."""
    if battle.roller(blank.foe) != battle.mover:
        return ()
    seats = {battle.units[name].seat for name in _reactors(battle, blank)}
    return [React(seat, blank, deed) for seat in battle.order if seat in seats]


class Reactors(Menu, frozen=True, kw_only=True):
    """It keeps the occasion, so that the board can draw the effect."""

    blank: Spell


class React(Ask[Battle], frozen=True):
    seat: int
    blank: Spell
    deed: str
    done: tuple[str, ...] = ()
    """The units that have reacted to this already."""

    def question(self, battle: Battle) -> Decision | None:
        battle = battle.copy()
        own = [it for it in _reactors(battle, self.blank) if it not in self.done]
        own = [name for name in own if battle.units[name].seat == self.seat]
        unfold = partial(self._unit, battle, own)
        units = Reactors("unit", "Unit", REACTION, values=own, unfold=unfold, blank=self.blank)
        if not units.is_open():
            return None
        hint = "The SP come out of its next turn."
        actions = _PASS, Action(CAST, "React", REACTION, (units,), hint), _WAIT
        prompt = f"{battle.label(self.blank.foe)} {self.deed}. You may react with SP."
        return Decision(self.seat, topic_of(self.blank), prompt, REACTION, actions)

    def answered(self, battle: Battle, answer: Answer) -> Steps:
        if answer["action"] == CAST:
            if self.blank.occasion == "attack":
                battle.note(ANSWERED, self.blank.foe)
            again = replace(self, done=(*self.done, answer["unit"]))
            return (*cast(battle, self.spell(battle, answer)), again)
        for unit in battle.led_by(self.seat) if answer["action"] == _WAIT.name else ():
            battle.note(topic_of(self.blank), unit)
        return ()

    def preview(self, battle: Battle, seat: int, answer: Answer) -> Preview:
        return spell_preview(battle, self.spell(battle, answer)) if answer["action"] == CAST else ()

    def spell(self, battle: Battle, answer: Answer) -> Spell:
        return spell_in(battle, replace(self.blank, caster=answer["unit"]), answer)

    def _unit(self, battle: Battle, own: list[str], unit: str) -> Option | None:
        menu = effects(battle, replace(self.blank, caster=unit)) if unit in own else None
        return Option(unit, battle.label(unit), (menu,)) if menu and menu.is_open() else None


class Watchful(Witness):
    name = "sp-watchful"
    rule = REACTION
    rank = RANK
    universal = True
    standing_orders = (
        StandingOrder("sp-attack", "Reacting with SP to attacks", (("pass", "Never"),)),
        StandingOrder("sp-move", "Reacting with SP to moves", (("pass", "Never"),)),
    )

    def in_force(self, rules: Rules) -> bool:
        return rules.sp.enabled

    def declared(self, battle: Battle, strike: Strike) -> Steps:
        if strike.later or strike.occasion != "turn":
            return ()
        deed = f"attacks {battle.label(strike.target)} ({strike.mode.label})"
        blank = Spell("", "attack", strike.attacker, target=strike.target)
        return chances_to_react(battle, blank, deed)

    def declared_effect(self, battle: Battle, casting: Casting) -> Steps:
        spell = casting.spell
        if is_attack(spell):  # It has been declared as one.
            return ()
        deed = f"casts {title_of(spell)} on {target_of(battle, spell)}"
        blank = Spell("", "attack", spell.caster, target=spell.target)
        return chances_to_react(battle, blank, deed)

    def intercept(self, battle: Battle, walk: Walk) -> Step:
        far = walk.route.end.inches
        blank = Spell("", "move", walk.unit, battle.activation(walk.unit).distance + far)
        steps = chances_to_react(battle, blank, f"is moving {inches(far)}")
        return Announce(walk, tuple(steps)) if steps else walk

    def sets_off(self, battle: Battle, helm: Handling, speed: float) -> Steps:
        blank, deed = Spell("", "move", helm.machine, abs(speed)), f"drives at {inches(abs(speed))}"
        return chances_to_react(battle, blank, deed) if speed else ()
