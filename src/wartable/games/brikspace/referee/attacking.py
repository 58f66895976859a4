"""The questions that offer shots. Each stands in for a `real` step, which acts on the answer."""

from collections.abc import Iterator

from msgspec.structs import replace

from wartable.companion import tape, ticks
from wartable.engine import (
    Action,
    Answer,
    Ask,
    Barred,
    Choice,
    Decision,
    Fact,
    Option,
    Preview,
    Steps,
)
from wartable.games.brikspace.boarding.seizure import UseSeized
from wartable.games.brikspace.combat import aiming
from wartable.games.brikspace.combat.firing import describe
from wartable.games.brikspace.combat.phase import AttackOrders, VolleyShot, volley
from wartable.games.brikspace.combat.responses import (
    LastCall,
    Respond,
    last_call_attacks,
    responses_to,
)
from wartable.games.brikspace.combat.shots import attack_in, grouped, weapon_label
from wartable.games.brikspace.craft import Attack, Craft
from wartable.games.brikspace.forecast.facts import attack_facts
from wartable.games.brikspace.movement.ramming import COLLISIONS
from wartable.games.brikspace.presenter.wording import warhead
from wartable.games.brikspace.referee import shots
from wartable.games.brikspace.referee.looking import ANY_SIDE, unplaced
from wartable.games.brikspace.referee.moving import Move
from wartable.games.brikspace.referee.state import TapedBattle, pair
from wartable.games.brikspace.state import Battle

_ONCE = "brikspace.gunnery.once"
_BESIDE = "Put it against the ship, on any side that is clear."
_VOUCH = "Name only a target in the weapon's arc and in sight. Measure from base to base."


class Orders(Ask[TapedBattle], frozen=True):
    between_actions = True

    real: AttackOrders

    def question(self, battle: TapedBattle) -> Decision:
        decision, attacks = self.real.question(battle), _open_attacks(battle)
        afar = self.real.question(battle.trial(assumed=True))
        actions = [
            *_fire(battle, attacks, _ONCE),
            *_volley(battle, attacks),
            *(replace(each, hint=_BESIDE) for each in _taken(decision, "torpedo")),
            *_taken(afar, "activate"),
            *(_torpedo_only(each) for each in _taken(decision, "steer")),
            *_taken(decision, "detonate", "end"),
        ]
        return replace(decision, actions=tuple(actions))

    def answered(self, battle: TapedBattle, answer: Answer) -> Steps:
        if answer["action"] == "steer":
            return Move(answer["craft"]), COLLISIONS, self.real
        if answer["action"] != "volley":
            return _carry_out(self.real, battle, battle.active, answer)
        attacks, target = _volleyed(battle, answer), battle.craft[answer["target"]]
        if not attacks:
            battle.log(shots.RANGE, "No weapon can fire.", battle.active)
        return *(VolleyShot(each, target.kind) for each in attacks), self.real

    def preview(self, battle: TapedBattle, seat: int, answer: Answer) -> Preview:
        match answer["action"]:
            case "fire":
                return shots.shot_facts(battle, seat, answer)
            case "volley":
                trial = battle.trial()
                if attacks := _volleyed(trial, answer):
                    return *attack_facts(trial, attacks), *shots.spread_facts(battle, attacks)
                return (Fact("Nothing fires", "No weapon reaches.", shots.RANGE, warning=True),)
            case "detonate":
                blast = warhead(battle, battle.craft[answer["craft"]].type)
                return (Fact("Blast", blast, "brikspace.torpedo-use.blast"),)
            case "torpedo" | "activate":
                return self.real.preview(battle, seat, answer)
        return ()

    def barred(self, battle: TapedBattle, seat: int) -> Iterator[Barred]:
        offered = {(each.ship, each.part) for each in _open_attacks(battle)}
        for bar in self.real.barred(battle.trial(assumed=True), seat):
            if (bar.match.get("ship"), bar.match.get("weapon")) not in offered:
                yield bar


class Response(Ask[TapedBattle], frozen=True):
    """One weapon at a time, since each ship has its own distance."""

    real: Respond | LastCall

    def question(self, battle: TapedBattle) -> Decision | None:
        real, decision = self.real, self.real.question(battle)
        if decision is None:
            return None
        if isinstance(real, Respond):
            attacks = responses_to(battle, real.seat, real.craft)
        else:
            attacks = last_call_attacks(battle, real.seat)
        actions = (*_fire(battle, attacks, decision.rule), *_taken(decision, "hold"))
        return replace(decision, actions=actions)

    def answered(self, battle: TapedBattle, answer: Answer) -> Steps:
        return _carry_out(self.real, battle, self.real.seat, answer)

    def preview(self, battle: TapedBattle, seat: int, answer: Answer) -> Preview:
        return shots.shot_facts(battle, seat, answer) if answer["action"] == "fire" else ()


class Seized(Ask[TapedBattle], frozen=True):
    real: UseSeized

    def question(self, battle: TapedBattle) -> Decision | None:
        seat, number, ship = self.real.seat, self.real.part, battle.live_ship(self.real.ship)
        if ship is None:
            return None
        trial = battle.trial(assumed=ship.parts[number].kind == "ability")
        attacks = shots.possible(battle, _at_anything(battle, seat, ship, number))
        for attack in attacks:
            trial.gaps[pair(ship.id, attack.target)] = aiming.weapon_of(battle, attack).least_range
        decision = self.real.question(trial)
        if decision is None:
            return None
        fire = _fire(battle, attacks, decision.rule)
        return replace(decision, actions=(*fire, *_taken(decision, "torpedo", "activate", "deny")))

    def answered(self, battle: TapedBattle, answer: Answer) -> Steps:
        return _carry_out(self.real, battle, self.real.seat, answer)

    def preview(self, battle: TapedBattle, seat: int, answer: Answer) -> Preview:
        return shots.shot_facts(battle, seat, answer) if answer["action"] == "fire" else ()


def _carry_out(real: Ask[Battle], battle: TapedBattle, seat: int, answer: Answer) -> Steps:
    """A tick can spoil a missile's lock, which no form foresees. Nothing is spent then."""
    if answer["action"] == "fire":
        attack = attack_in(answer, seat)
        shots.take_down(battle, attack, answer)
        if fault := aiming.hindrance(battle, attack):
            battle.log(fault.rule, f"{describe(battle, attack)} cannot fire. {fault.reason}", seat)
            battle.forget()
            return (real,)
    return real.answered(battle, answer | ANY_SIDE)


def _taken(decision: Decision, *names: str) -> list[Action]:
    named = (action for action in decision.actions if action.name in names)
    return [replace(action, params=unplaced(action.params)) for action in named]


def _torpedo_only(steer: Action) -> Action:
    (craft,) = steer.params
    assert isinstance(craft, Choice)
    options = tuple(replace(each, params=()) for each in craft.options)
    return replace(steer, params=(replace(craft, options=options),))


def _at_anything(battle: TapedBattle, seat: int, ship: Craft, number: int) -> list[Attack]:
    targets = battle.targets_for(seat) if ship.parts[number].kind in aiming.AIMED else []
    return [Attack(seat, ship.id, number, each.id) for each in targets if each is not ship]


def _open_attacks(battle: TapedBattle) -> list[Attack]:
    attacks = [
        attack
        for ship in battle.ships_of(battle.active)
        for number in range(len(ship.parts))
        if not aiming.unready(battle, ship, number)
        for attack in _at_anything(battle, battle.active, ship, number)
    ]
    return shots.possible(battle, attacks)


def _fire(battle: TapedBattle, attacks: list[Attack], rule: str) -> list[Action]:
    if not attacks:
        return []
    return [Action("fire", "Fire", rule, (shots.shot_form(battle, attacks, rule),), _VOUCH)]


def _volley(battle: TapedBattle, attacks: list[Attack]) -> list[Action]:
    """One measurement serves all the weapons of a ship."""
    ships = []
    for name, its_attacks in grouped(attacks, lambda attack: attack.ship).items():
        ship, targets = battle.craft[name], []
        for target, several in grouped(its_attacks, lambda attack: attack.target).items():
            if len(several) > 1:
                weapons = {str(it.part): weapon_label(ship.parts[it.part]) for it in several}
                params = (
                    tape(shots.RANGE, ship.reach),
                    *shots.tick_boxes(battle, several[0]),
                    ticks(shots.RANGE, weapons, "held", "Leave out (off its arc, or held back)"),
                )
                targets.append(Option(target, battle.craft[target].name, params))
        if targets:
            target_choice = Choice("target", "Target", shots.RANGE, tuple(targets))
            ships.append(Option(name, ship.name, (target_choice,)))
    firer = Choice("ship", "Ship", _ONCE, tuple(ships))
    hint = "All that reach fire at the hull. Missiles are snap shots where they can be."
    return [Action("volley", "Volley", _ONCE, (firer,), hint)] if ships else []


def _volleyed(battle: TapedBattle, answer: Answer) -> list[Attack]:
    """Note what a volley reports, and return its shots."""
    seat, ship, target = battle.active, answer["ship"], answer["target"]
    shots.take_down(battle, Attack(seat, ship, 0, target), answer)
    return [it for it in volley(battle, seat, target, ship) if str(it.part) not in answer["held"]]
