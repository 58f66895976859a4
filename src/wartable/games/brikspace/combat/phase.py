"""The Attack phase (`brikspace.turn.attack-phase`).

Topic "attack", asked until "end":
- `{"action": "volley", "target": id, "ship": id or "all"}`: every gun and launcher that bears.
- `{"action": "fire", ...}` with the keys of `shots`: one gun, special weapon or missile.
- `{"action": "torpedo", "ship": id, "weapon": n, "side": degrees}`: `side` is the heading from the
  ship's centre to where the torpedo is put. Its first move is asked next.
- `{"action": "steer", "craft": id, ...}` with the keys of `movement.course`.
- `{"action": "detonate", "craft": id}`.
- `{"action": "activate", "ship": id, "ability": name, ...}` with that ability's own keys.
- `{"action": "end"}`.
"""

from collections.abc import Iterator

from wartable.engine import (
    Action,
    Answer,
    Ask,
    Barred,
    Choice,
    Decision,
    Effect,
    Option,
    Preview,
    Step,
    Steps,
)
from wartable.engine.names import counted
from wartable.games.brikspace.combat import activation, aiming, torpedoes
from wartable.games.brikspace.combat.barred import barred_attacks
from wartable.games.brikspace.combat.firing import Fire, describe
from wartable.games.brikspace.combat.responses import LastCall, provoke, responders
from wartable.games.brikspace.combat.shots import attack_in, grouped, shot_choice
from wartable.games.brikspace.craft import Attack
from wartable.games.brikspace.forecast import facts
from wartable.games.brikspace.interiors.hijack import hijacks
from wartable.games.brikspace.movement.course import helm_option, plot
from wartable.games.brikspace.state import Battle

_PHASE = "brikspace.turn.attack-phase"
_ONCE = "brikspace.gunnery.once"
_STEER = "brikspace.torpedo-use.move"
_DETONATE = "brikspace.torpedo-use.detonate"
_END = Action("end", "End the Attack phase", _PHASE, hint="Guns that have not fired can respond")


def volley(battle: Battle, seat: int, target: str, ship: str = "all") -> list[Attack]:
    """Every useful shot that bears on a target. Missiles are snap shots where they can be."""
    return [
        aiming.as_snap_shot(battle, attack) or attack
        for attack in aiming.open_attacks(battle, seat, (battle.craft[target],))
        if ship in ("all", attack.ship) and not aiming.futile(battle, attack)
        for _ in range(aiming.shots_left(battle, battle.craft[attack.ship], attack.part))
    ]


class AttackPhase(Effect[Battle], frozen=True):
    def apply(self, battle: Battle) -> Steps:
        battle.phase = "attack"
        if battle.running:
            activation.expire_abilities(battle, battle.active)
        return (*hijacks(battle), *_ORDERS) if battle.decks else _ORDERS


class AttackOrders(Ask[Battle], frozen=True):
    between_actions = True

    def question(self, battle: Battle) -> Decision:
        seat = battle.active
        actions = _shot_actions(battle, seat)
        actions += _ship_actions(battle, seat)
        actions += _torpedo_actions(battle, seat)
        return Decision(seat, "attack", "Attack, or end the phase.", _PHASE, (*actions, _END))

    def answered(self, battle: Battle, answer: Answer) -> Steps:
        if answer["action"] == "end":
            return _close(battle)
        return (*_carry_out(battle, battle.active, answer), self)

    def preview(self, battle: Battle, seat: int, answer: Answer) -> Preview:
        match answer["action"]:
            case "fire":
                attacks = [attack_in(answer, seat)]
            case "volley":
                attacks = volley(battle, seat, answer["target"], answer["ship"])
            case "torpedo":
                launcher = facts.launch_facts(battle, answer["ship"], answer["weapon"])
                return (*launcher, *_risk(battle, [answer["ship"]]))
            case "steer":
                return facts.move_facts(battle, plot(battle, answer))
            case "detonate":
                blast = facts.detonation_facts(battle, answer["craft"])
                return (*blast, *_risk(battle, [answer["craft"]]))
            case "activate":
                return facts.ability_facts(battle, answer["ability"])
            case _:
                return facts.ending_facts(battle, seat)
        risk = _risk(battle, [attack.ship for attack in attacks])
        return (*facts.attack_facts(battle, attacks, unopposed=not risk), *risk)

    def barred(self, battle: Battle, seat: int) -> Iterator[Barred]:
        return barred_attacks(battle, seat)


_ORDERS = (AttackOrders(),)


def _risk(battle: Battle, craft: list[str]) -> Preview:
    seats = {seat for each in set(craft) for seat in responders(battle, each)}
    return facts.response_facts(battle, sorted(seats))


def _shot_actions(battle: Battle, seat: int) -> list[Action]:
    attacks = aiming.open_attacks(battle, seat, battle.targets_for(seat))
    if not attacks:
        return []
    one = Action("fire", "Fire one weapon", _ONCE, (shot_choice(battle, attacks, _ONCE),))
    useful = [attack for attack in attacks if not aiming.futile(battle, attack)]
    if not useful:
        return [one]
    targets = []
    for target, shots in grouped(useful, lambda attack: attack.target).items():
        ships = [
            Option(ship, battle.craft[ship].name, hint=counted(len(its_shots), "weapon"))
            for ship, its_shots in grouped(shots, lambda attack: attack.ship).items()
        ]
        hint = counted(len(shots), "weapon")
        firers = Choice("ship", "From", _ONCE, (Option("all", "The whole fleet", (), hint), *ships))
        targets.append(Option(target, battle.craft[target].name, (firers,), hint))
    target_choice = Choice("target", "Target", "brikspace.gunnery.target", tuple(targets))
    return [Action("volley", "Fire everything that bears", _ONCE, (target_choice,)), one]


def _ship_actions(battle: Battle, seat: int) -> list[Action]:
    launching, activating = [], []
    for ship in battle.ships_of(seat):
        launchers, abilities = [], []
        for number, part in enumerate(ship.parts):
            if part.kind == "torpedo" and not aiming.unready(battle, ship, number):
                launchers.append(number)
            elif part.kind == "ability" and not activation.cannot_activate(ship, number):
                abilities.append(number)
        if launchers and (option := torpedoes.launch_option(battle, seat, ship, launchers)):
            launching.append(option)
        if abilities and (option := activation.ability_option(battle, seat, ship, abilities)):
            activating.append(option)
    return [
        *_offer("torpedo", "Launch a torpedo", torpedoes.LAUNCH, "ship", launching),
        *_offer("activate", "Use an ability", activation.ACTIVATE, "ship", activating),
    ]


def _torpedo_actions(battle: Battle, seat: int) -> list[Action]:
    """`brikspace.torpedo-use.arming`."""
    steering, armed = [], []
    for torpedo in battle.torpedoes_of(seat):
        if torpedo.id not in battle.moved and torpedoes.steerable(torpedo):
            steering.append(helm_option(battle, torpedo))
        if torpedo.armed and not torpedo.disabled:
            armed.append(Option(torpedo.id, torpedo.name))
    return [
        *_offer("steer", "Move a torpedo", _STEER, "craft", steering),
        *_offer("detonate", "Detonate a torpedo", _DETONATE, "craft", armed),
    ]


def _offer(name: str, label: str, rule: str, key: str, options: list[Option]) -> list[Action]:
    if not options:
        return []
    choice = Choice(key, "Ship" if key == "ship" else "Torpedo", rule, tuple(options))
    return [Action(name, label, rule, (choice,))]


def _carry_out(battle: Battle, seat: int, answer: Answer) -> Steps:
    match answer["action"]:
        case "fire":
            return _declare(battle, attack_in(answer, seat))
        case "volley":
            target = battle.craft[answer["target"]]
            attacks = volley(battle, seat, target.id, answer["ship"])
            return [VolleyShot(attack, target.kind) for attack in attacks]
        case "torpedo":
            ship = battle.craft[answer["ship"]]
            battle.change(ship.id, fired=(*ship.fired, answer["weapon"]))
            launch = torpedoes.Launch(seat, ship.id, answer["weapon"], answer["side"])
            return provoke(battle, ship.id, f"a torpedo launch from {ship.name}", launch)
        case "steer":
            return torpedoes.steer(battle, plot(battle, answer))
        case "detonate":
            torpedo = battle.craft[answer["craft"]]
            detonate = torpedoes.Detonate(seat, torpedo.id)
            return provoke(battle, torpedo.id, f"the detonation of {torpedo.name}", detonate)
    ship = battle.craft[answer["ship"]]
    number = activation.ability_number(ship, answer["ability"])
    battle.change(ship.id, activated=(*ship.activated, number))
    return activation.switch_on(battle, seat, answer)


def _declare(battle: Battle, attack: Attack) -> Steps:
    battle.change(attack.ship, fired=(*battle.craft[attack.ship].fired, attack.part))
    return provoke(battle, attack.ship, describe(battle, attack), Fire(attack))


class VolleyShot(Effect[Battle], frozen=True):
    """Declared only if it is still legal and its target has not been destroyed or wrecked."""

    attack: Attack
    target_kind: str

    def apply(self, battle: Battle) -> Steps:
        attack = self.attack
        ship, target = battle.live_ship(attack.ship), battle.present(attack.target)
        if not (ship and target and target.kind == self.target_kind):
            return ()
        if aiming.unready(battle, ship, attack.part) or aiming.hindrance(battle, attack):
            return ()
        return _declare(battle, attack)


def _close(battle: Battle) -> Steps:
    """Unmoved torpedoes coast, and then comes the last call."""
    steps: list[Step] = []
    for torpedo in battle.torpedoes_of(battle.active):
        if torpedo.id not in battle.moved:
            steps += torpedoes.coast(torpedo)
    steps += [LastCall(seat) for seat in battle.enemies_of(battle.active)]
    return steps
