"""Burning engines, ramming and colliding."""

from collections.abc import Iterator
from functools import lru_cache

from wartable.engine import (
    Action,
    Answer,
    Ask,
    Choice,
    Cue,
    Decision,
    Fact,
    Option,
    Preview,
    Roll,
    Rolled,
    Steps,
    Throw,
)
from wartable.engine.names import counted
from wartable.games.cosmoforce.attack import target_choice
from wartable.games.cosmoforce.chances import at_least, effective_dice, mean, showing
from wartable.games.cosmoforce.damage import endurance, inflict
from wartable.games.cosmoforce.dice import CASCADE, effective, shown, throw, told
from wartable.games.cosmoforce.risks import WORTH_A_WARNING, collision_dice, next_turn
from wartable.games.cosmoforce.ship import Ship
from wartable.games.cosmoforce.state import Battle, Enemies, ship_id
from wartable.games.cosmoforce.tables import Rules
from wartable.games.cosmoforce.victory import CHECK_VICTORY

BURN_RULE = "cosmoforce.burn.speed"
EVADE_RULE = "cosmoforce.ram.evade"
_STAND = Action("stand", "Take the hit", "cosmoforce.ram.no-evade")


class Collide(Roll[Battle], frozen=True):
    seat: int

    def throw(self, battle: Battle) -> Throw | None:
        ship = battle.ships[self.seat]
        dice = 0 if ship.eliminated else collision_dice(battle.rules, ship)
        return throw(self.seat, "collision", "cosmoforce.collision.roll", dice) if dice else None

    def rolled(self, battle: Battle, faces: Rolled) -> Steps:
        seat, hits = self.seat, effective(battle.rules, faces)
        if battle.listener:
            ship = battle.ships[seat]
            battle.report_hit(seat, len(hits), "Collision")
            cause = "is too fast" if ship.thrust else "has no Thrust"
            text = f"{ship.name} {cause}, and risks a collision at Speed {ship.speed}."
            battle.log("cosmoforce.collision.trigger", text, seat)
            cue = Cue("blast", ship_id(seat), style="ram", text=f"−{len(hits)}") if hits else None
            text = f"{told(faces)}: {len(hits) or 'no'} damage."
            battle.log("cosmoforce.collision.roll", text, seat, dice=shown(faces, hits), cue=cue)
        return (*inflict(battle, seat, len(hits)), CHECK_VICTORY)


class Evade(Ask[Battle], frozen=True):
    """It takes none of the target's actions (`cosmoforce.ram.evade-free`)."""

    rammer: int

    def question(self, battle: Battle) -> Decision | None:
        if battle.rammed is None:
            return None
        rammer, target = battle.ships[self.rammer], battle.ships[battle.rammed]
        actions = _evading(target.speeds(battle.rules), target.speed, rammer.speed)
        prompt = f"{rammer.name} is ramming you at Speed {rammer.speed}. Evade?"
        return Decision(battle.rammed, "evade", prompt, EVADE_RULE, actions)

    def answered(self, battle: Battle, answer: Answer) -> Steps:
        seat = battle.rammed
        assert seat is not None
        if answer["action"] == "stand":
            battle.log(_STAND.rule, f"{battle.ships[seat].name} does not evade.", seat)
            return (Impact(self.rammer, seat),)
        burn(battle, seat, answer["speed"], EVADE_RULE, "evades")
        rammer, target = battle.ships[self.rammer], battle.ships[seat]
        struck = catches(rammer.speed, target.speed)
        if battle.listener:
            outcome = "is struck" if struck else "escapes"
            text = f"{target.name} {outcome}: Speed {target.speed} against {rammer.speed}."
            cue = (
                None
                if struck
                else Cue("shot", ship_id(seat), ship_id(self.rammer), "ram", "Evaded")
            )
            battle.log("cosmoforce.ram.contact", text, seat, cue=cue)
        if struck:
            return (Impact(self.rammer, seat),)
        battle.rammed = None
        return ()

    def preview(self, battle: Battle, seat: int, answer: Answer) -> Preview:
        rules, rammer, target = battle.rules, battle.ships[self.rammer], battle.ships[seat]
        if answer["action"] == "stand":
            return tuple(impact_facts(rules, rammer, target, certain=True))
        after, rule = target.burned(rules, answer["speed"]), "cosmoforce.ram.contact"
        outcome = [Fact("You escape", f"the rammer's Speed is only {rammer.speed}", rule)]
        if catches(rammer.speed, after.speed):
            outcome = [
                Fact(
                    "You are still struck",
                    f"it takes Speed {rammer.speed} to escape",
                    rule,
                    warning=True,
                ),
                *impact_facts(rules, rammer, target, certain=True),
            ]
        return (*outcome, *burn_facts(target, after), *next_turn(rules, after))


class Impact(Roll[Battle], frozen=True):
    rammer: int
    target: int

    def throw(self, battle: Battle) -> Throw | None:
        if battle.rammed is None:
            return None
        dice = ram_dice(battle.rules, battle.ships[self.rammer])
        return throw(self.rammer, "ram", "cosmoforce.ram.roll", dice)

    def rolled(self, battle: Battle, faces: Rolled) -> Steps:
        hits = effective(battle.rules, faces)
        recoil = len(hits) - hits.count(CASCADE)
        battle.rammed = None
        if battle.listener:
            seat, rammer, target = self.rammer, battle.ships[self.rammer], battle.ships[self.target]
            damage = f"{target.name} takes {len(hits) or 'no'} damage"
            text = f"At Speed {rammer.speed}, {told(faces)}: {damage}."
            result = f"−{len(hits)}" if hits else "Miss"
            cue = Cue("shot", ship_id(self.target), ship_id(seat), "ram", result)
            battle.log("cosmoforce.ram.roll", text, seat, dice=shown(faces, hits), cue=cue)
            battle.report_hit(self.target, len(hits), "Ram", seat)
            if recoil:
                battle.report_hit(seat, recoil, "Recoil of a ram")
                text = f"{rammer.name} takes {recoil} damage, for the effective dice other than 1s."
                cue = Cue("blast", ship_id(seat), style="ram", text=f"−{recoil}")
                battle.log("cosmoforce.ram.recoil", text, seat, cue=cue)
        # `cosmoforce.ram.sequence`
        return (*inflict(battle, self.target, len(hits)), *inflict(battle, self.rammer, recoil))


def burn(battle: Battle, seat: int, speed: int, rule: str, verb: str) -> None:
    before = battle.ships[seat]
    ship = battle.ships[seat] = before.burned(battle.rules, speed)
    if battle.listener:
        text = (
            f"{ship.name} {verb}: Speed {before.speed} → {speed}, heat {before.heat} → {ship.heat}."
        )
        cue = Cue("pulse", ship_id(seat), style="heat", text=f"Speed {speed}")
        battle.log(rule, text, seat, cue=cue)


def ram(battle: Battle, seat: int, target: int) -> Steps:
    battle.rammed = target
    if battle.listener:
        text = f"{battle.ships[seat].name} moves to ram {battle.ships[target].name}."
        battle.log("cosmoforce.ram.declare", text, seat)
    return (Evade(seat),)


def catches(rammer_speed: int, evader_speed: int) -> bool:
    """`cosmoforce.ram.contact`."""
    return rammer_speed > evader_speed


def can_escape(rules: Rules, rammer: Ship, target: Ship) -> bool:
    return not catches(rammer.speed, target.speeds(rules)[-1])


def ram_dice(rules: Rules, rammer: Ship) -> int:
    return rammer.speed + rules.ram.roll


def burn_facts(before: Ship, after: Ship) -> Iterator[Fact]:
    yield Fact("Speed", f"{before.speed} → {after.speed}", BURN_RULE)
    yield Fact("Heat", f"{before.heat} → {after.heat}", "cosmoforce.burn.heat")


def impact_facts(rules: Rules, rammer: Ship, target: Ship, *, certain: bool) -> Iterator[Fact]:
    """The odds of a ram that strikes. It is not `certain` to while the target may yet evade."""
    dice = ram_dice(rules, rammer)
    damage, recoil = effective_dice(rules, dice), showing(dice, rules.dice.effective - CASCADE)
    yield Fact("Ram", counted(dice, "die", "dice"), "cosmoforce.ram.roll")
    for ship, chances, rule in (
        (target, damage, "cosmoforce.ram.roll"),
        (rammer, recoil, "cosmoforce.ram.recoil"),
    ):
        event = rule if certain and chances is recoil else ""
        average = f"{mean(chances):.2f} on average"
        yield Fact(f"Damage to {ship.name}", average, rule, at_least(chances, 1), event)
        if (fatal := at_least(chances, endurance(rules, ship) + 1)) >= WORTH_A_WARNING:
            label = f"{ship.name} is eliminated"
            yield Fact(
                label, "wherever the damage goes", "cosmoforce.end.systems", fatal, warning=True
            )


@lru_cache(maxsize=4096)
def burn_action(speeds: range, now: int) -> Action:
    options = tuple(
        Option(each, str(each), hint=f"{each - now:+}") for each in speeds if each != now
    )
    return Action(
        "burn", "Burn Engines", BURN_RULE, (Choice("speed", "New Speed", BURN_RULE, options),)
    )


@lru_cache(maxsize=4096)
def ram_action(enemies: Enemies) -> Action:
    rule = "cosmoforce.ram.declare"
    return Action("ram", "Ram", rule, (target_choice(rule, enemies),))


@lru_cache(maxsize=4096)
def _evading(speeds: range, now: int, rammer_speed: int) -> tuple[Action, ...]:
    options = tuple(
        Option(each, str(each), hint="Struck" if catches(rammer_speed, each) else "Escapes")
        for each in speeds
        if each != now
    )
    speed = Choice("speed", "New Speed", BURN_RULE, options)
    return (Action("evade", "Evade", EVADE_RULE, (speed,)), _STAND)
