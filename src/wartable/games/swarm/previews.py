"""What an answer in a ship's turn would lead to, and why other answers are not on offer."""

from collections.abc import Iterator

from msgspec.structs import replace

from wartable.engine import Answer, Barred, Fact, Preview
from wartable.engine.names import counted, series
from wartable.games.swarm.attack import attack_forecast, collision_forecast, targets
from wartable.games.swarm.movement import Course, stoppage
from wartable.games.swarm.plans import Plan, plan_for
from wartable.games.swarm.special import claimable
from wartable.games.swarm.state import Battle
from wartable.games.swarm.wording import inches, turn_name
from wartable.scene.text_map import coordinates, heading_name
from wartable.tabletop import within

_MOST_TARGETS = 3


def movement_preview(battle: Battle, answer: Answer) -> Preview:
    plan, facts = plan_for(battle, answer), list[Fact]()
    if plan.primary and answer["action"] != "hold":
        rule = "swarm.turn.shunt" if answer["action"] == "shunt" else "swarm.turn.primary"
        facts += _course(plan, plan.primary, answer["action"].capitalize(), rule)
    if plan.turn:
        heading = heading_name(plan.battle.ships[plan.piece].heading)
        again = "; you may change it after the collision" * bool(
            plan.primary and plan.primary.collisions
        )
        value = f"{turn_name(plan.turn)}, to head {heading}{again}"
        facts.append(Fact("Turn", value, "swarm.turn.rotate"))
    return (*facts, *_openings(plan.battle, plan.piece), *_secondary(plan))


def action_preview(battle: Battle, answer: Answer) -> Preview:
    plan, facts = plan_for(battle, answer), list[Fact]()
    piece, seat = plan.piece, battle.mover
    if answer["action"] == "attack":
        target = answer["target"]
        facts += attack_facts(battle, piece, target)
        if attack_forecast(battle, piece, target).kill and plan.secondary.stopped_by == target:
            return (*facts, *_secondary(plan), *_if_destroyed(battle, target, answer))
    elif answer["action"] == "brace":
        value = f"{plan.battle.defense(piece)} dice until its next turn"
        facts.append(Fact("Defense", value, "swarm.special.brace"))
    elif answer["action"] == "claim":
        points, holder = counted(battle.rules.end.objectives, "point"), battle.names[seat]
        value = f"{points} to {holder}, if still held at the end"
        facts.append(Fact("Claim", value, "swarm.end.objectives"))
    return (*facts, *_secondary(plan))


def attack_facts(battle: Battle, piece: str, target: str) -> Preview:
    odds, hull = attack_forecast(battle, piece, target), battle.ships[target].hull
    dice = f"Attack {battle.profile(piece).attack} against Defense {battle.defense(target)}"
    hit, fatal = "swarm.damage.hull", "swarm.damage.destroyed"
    return (
        Fact("Dice", dice + " (braced)" * battle.ships[target].braced, "swarm.attack.dice"),
        Fact("Damage", f"at least 1, average {odds.mean:.1f}", hit, odds.hit, hit),
        Fact("Destroy", f"it has Hull {hull}", fatal, odds.kill, fatal),
    )


def _secondary(plan: Plan, label: str = "Then it must move") -> Iterator[Fact]:
    return _course(plan, plan.secondary, label, "swarm.turn.secondary")


def _if_destroyed(battle: Battle, target: str, answer: Answer) -> Iterator[Fact]:
    """A target that is in the way stops the attacker only if it survives."""
    without = battle.copy()
    without.ships[target] = replace(battle.ships[target], status="destroyed")
    return _secondary(plan_for(without, answer), f"If {target} is destroyed")


def _course(plan: Plan, course: Course, label: str, rule: str) -> Iterator[Fact]:
    battle, value = plan.battle, f"{inches(course.length)} to {coordinates(course.end)}"
    if course.stopped_by:
        rule, cause = stoppage(battle, course)
        value += f", {cause}"
    yield Fact(label, value, rule)
    if not course.collisions:
        return
    # A question follows a primary collision, so only there is the chance that of one answer.
    first = course is plan.primary
    odds = collision_forecast(battle, plan.piece, len(course.collisions))
    value = f"{series(course.collisions)} may damage it{'' if first else ' as it moves on'}"
    event = "swarm.collision.defend" * first
    yield Fact("Collision", value, "swarm.collision.scenery", odds.hit, event, warning=True)
    if odds.kill:
        fatal = "swarm.turn.destroyed"
        value = "the collision may destroy it"
        yield Fact("Danger", value, fatal, odds.kill, fatal * first, warning=True)


def _openings(battle: Battle, piece: str) -> Iterator[Fact]:
    """The best targets from where the ship will act, and the bases that it could claim."""
    odds = {each: attack_forecast(battle, piece, each) for each in targets(battle, battle, piece)}
    best = sorted(odds, key=lambda each: (odds[each].kill, odds[each].mean), reverse=True)
    for target in best[:_MOST_TARGETS]:
        value = f"in range, {odds[target].mean:.1f} damage expected"
        yield Fact(battle.label(target), value, "swarm.attack.target", odds[target].hit)
    if others := best[_MOST_TARGETS:]:
        yield Fact("Also in range", series(others), "swarm.attack.target")
    if not best:
        yield Fact("Targets", "none in range and sight", "swarm.attack.target")
    if bases := claimable(battle, battle, piece):
        yield Fact("Could claim", series(map(battle.label, bases)), "swarm.special.claim")


def barred_ships(battle: Battle) -> Iterator[Barred]:
    for piece in battle.fleet(battle.mover, "activated"):
        label = battle.label(piece)
        reason = f"{label} has had its turn this round."
        yield Barred({"ship": piece}, label, "swarm.round.marker", reason)


def barred_actions(battle: Battle) -> Iterator[Barred]:
    piece, rules = battle.active, battle.rules
    ship, figures = battle.ships[piece], battle.profile(piece)
    for other, enemy in battle.on_table().items():
        if enemy.seat != ship.seat:
            match, label = {"action": "attack", "target": other}, f"Attack {enemy.label}"
            if not within(apart := battle.gap(piece, other), figures.reach):
                reason = (
                    f"{other} is {inches(apart)} away, and the range is {inches(figures.reach)}."
                )
                yield Barred(match, label, "swarm.ship.ranges", reason)
            elif blocker := battle.blocker(piece, other):
                reason = f"{other} is hidden behind {battle.label(blocker)}."
                yield Barred(match, label, "swarm.sight.line", reason)
    if not figures.may_brace:
        reason = f"A {ship.type} cannot Brace in this game."
        yield Barred({"action": "brace"}, "Brace", "swarm.special.brace", reason)
    open_bases = claimable(battle, battle, piece)
    for base, each in battle.scenery.items():
        if each.kind == "objective-base" and base not in open_bases:
            if not figures.may_claim:
                reason = f"A {ship.type} cannot Claim in this game."
            elif each.holder == ship.seat:
                reason = f"You already hold {base}."
            else:
                apart, short = battle.gap(piece, base), rules.range.short
                reason = f"{base} is {inches(apart)} away, and Short range is {inches(short)}."
            match = {"action": "claim", "base": base}
            yield Barred(match, f"Claim {base}", "swarm.special.claim", reason)
