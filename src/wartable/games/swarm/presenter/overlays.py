"""What is drawn round an answer before it is confirmed, and what can be pointed at."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from msgspec.structs import replace

from wartable.engine import Answer
from wartable.games.swarm.attack import attack_forecast, collision_forecast, targets
from wartable.games.swarm.movement import Course
from wartable.games.swarm.placing import next_to_deploy
from wartable.games.swarm.plans import Plan, plan_for
from wartable.games.swarm.presenter.drafts import HEADING, TABLE, picked
from wartable.games.swarm.presenter.pieces import condition, ghost, scenery_node
from wartable.games.swarm.special import claimable
from wartable.games.swarm.state import Battle, Scenery, deployment_area, scenery_area
from wartable.games.swarm.tables import turns
from wartable.games.swarm.wording import inches, percent, turn_name
from wartable.scene import Group, Hotspot, Node, Path, table
from wartable.tabletop import Circle, ahead, within

_GRIP_OFFSET = 26
"""Pixels between a grip and what it must not hide."""
_NEXT = "n"
"""The key that picks the next ship to move, or the next target."""
_LABEL_SHARE = 0.13, 0.025
"""The size of a label of odds as a share of the table, when a desktop shows all of it."""


@dataclass
class Overlay:
    below: list[Node] = field(default_factory=list)
    """Under the pieces."""
    above: list[Node] = field(default_factory=list)
    hotspots: dict[str, Hotspot] = field(default_factory=dict)
    styles: dict[str, str] = field(default_factory=dict)
    """For ships and scenery, by id, as are `hotspots`."""
    draggable: tuple[str, ...] = ()
    in_hand: str = ""
    """The ship that the answer is about."""
    tap: str = ""


def overlay_for(battle: Battle, topic: str, answer: Answer | None) -> Overlay:
    overlay = Overlay()
    if topic == "move":
        _offer_ships(overlay, battle, answer)
    if answer is None:
        return overlay
    if topic == "deploy":
        _deployment(overlay, battle, answer)
    elif topic == "scenery":
        _placement(overlay, battle, answer)
    elif topic in ("move", "turn", "action"):
        plan = plan_for(battle, answer)
        _plan(overlay, battle, plan, answer.get("target", ""))
        if topic == "action":
            _offer_actions(overlay, battle, answer)
        else:
            _offer_turns(overlay, plan, answer if topic == "move" else {"action": "turn"})
    return overlay


def range_rings(battle: Battle, piece: str, style: str) -> Group:
    """A base that touches a ring is in that range. A ship whose centre is in shadow is hidden."""
    ship, reach, short = battle.ships[piece], battle.profile(piece).reach, battle.rules.range.short
    shapes = (each.shape for each in battle.scenery.values())
    blockers = [shape for shape in shapes if not shape.overlaps(ship.at, ship.radius)]
    rings = [
        table.ring(ship.at, ship.radius + reach, "reach"),
        table.shadows(ship.at, blockers, ship.radius + reach, "shadow"),
    ]
    if not within(reach, short):
        rings.append(table.ring(ship.at, ship.radius + short, "short"))
    return Group(tuple(rings), style=f"ranges seat-{ship.seat} {style}".strip())


def _deployment(overlay: Overlay, battle: Battle, answer: Answer) -> None:
    piece, seat = next_to_deploy(battle), battle.mover
    ship = replace(battle.ships[piece], at=tuple(answer["at"]), heading=answer["heading"])
    overlay.in_hand, overlay.tap = piece, TABLE
    overlay.below.append(table.outline(deployment_area(battle.rules, seat), f"open seat-{seat}"))
    bow = ahead(ship.at, ship.heading, ship.radius)
    overlay.above += (
        ghost(ship, "ghost", TABLE),
        table.grip(
            bow,
            table.knob(ship.heading),
            f"seat-{seat}",
            offset=ahead((0, 0), ship.heading, _GRIP_OFFSET),
            handle=HEADING,
            tooltip="Drag to set the heading",
        ),
    )


def _placement(overlay: Overlay, battle: Battle, answer: Answer) -> None:
    shape = Circle(tuple(answer["at"]), battle.rules.scenery.radius(answer["kind"]))
    overlay.tap = TABLE
    overlay.below.append(table.outline(scenery_area(battle.rules), f"open seat-{battle.mover}"))
    overlay.above.append(scenery_node("", Scenery(answer["kind"], shape), "placing", handle=TABLE))


def _offer_ships(overlay: Overlay, battle: Battle, answer: Answer | None) -> None:
    overlay.draggable = tuple(battle.fleet(battle.mover, "ready"))
    overlay.tap = TABLE if answer else ""
    following = _after(overlay.draggable, answer["ship"] if answer else "")
    for piece in overlay.draggable:
        label = f"Move {battle.label(piece)}, {condition(battle, piece)}"
        chosen = answer if answer and answer["ship"] == piece else picked(battle, piece)
        overlay.hotspots[piece] = Hotspot(label, chosen, focus="", key=_NEXT * (piece == following))
        overlay.styles[piece] = "" if answer else "waiting"


def _plan(overlay: Overlay, battle: Battle, plan: Plan, aimed: str) -> None:
    piece, trial = plan.piece, plan.battle
    ship = trial.ships[piece]
    overlay.in_hand = piece
    overlay.below.append(range_rings(trial, piece, ""))
    overlay.above.append(ghost(replace(ship, at=plan.secondary.end), "destination"))
    struck: list[str] = []
    for course, style in ((plan.primary, "primary"), (plan.secondary, "secondary")):
        if course:
            overlay.below.append(_course(course, ship.radius, f"course {style} seat-{ship.seat}"))
            struck += course.collisions
    if ship.at != battle.ships[piece].at or plan.turn:
        overlay.styles[piece] = "leaving"
        overlay.above.append(ghost(ship, "ghost", piece if plan.primary else ""))
    for name in dict.fromkeys(struck):
        risk = collision_forecast(trial, piece, struck.count(name)).hit
        shape, overlay.styles[name] = trial.scenery[name].shape, "struck"
        overlay.above.append(table.label(shape.centre, f"⚠ {percent(risk)}", "risk", size=11))
    enemies = targets(trial, trial, piece)
    for target in enemies:
        overlay.styles[target] = "target"
        overlay.below.append(table.line((ship.at, trial.ships[target].at), "sight"))
    overlay.above += _odds(trial, piece, enemies, aimed)
    for base in claimable(trial, trial, piece):
        overlay.styles.setdefault(base, "claimable")


def _odds(battle: Battle, piece: str, enemies: list[str], aimed: str) -> list[Group]:
    """Where labels would cover each other, the chosen target keeps its own, or else the best."""
    odds = {each: attack_forecast(battle, piece, each) for each in enemies}
    width, height = (share * battle.rules.table.size for share in _LABEL_SHARE)
    labels: list[Group] = []
    for target in sorted(
        odds, key=lambda each: (each != aimed, -odds[each].kill, -odds[each].mean)
    ):
        enemy = battle.ships[target]
        x, y = ahead(enemy.at, 270, enemy.radius)
        if all(abs(x - other.x) > width or abs(y - other.y) > height for other in labels):
            text = f"{percent(odds[target].hit)} · {odds[target].mean:.1f} dmg"
            labels.append(table.label((x, y), text, "odds", below=-10, size=11))
    return labels[::-1]


def _course(course: Course, radius: float, style: str) -> Group:
    nodes: list[Node] = []
    if not within(course.length, 0):
        nodes += (
            table.lane(course.start, course.end, radius, "lane"),
            table.arrow(course.start, course.end, ""),
        )
    if course.stopped_by:
        cross = Path("M-5 -5L5 5M-5 5L5 -5", style="cut")
        nodes += (
            table.line((course.end, course.aim), "cut"),
            Group((cross,), *course.aim, pixels=True),
        )
    return Group(tuple(nodes), style=style + " colliding" * bool(course.collisions))


def _offer_turns(overlay: Overlay, plan: Plan, answer: Answer) -> None:
    """A fan of arrows, each just beyond where the secondary move would end."""
    ship = plan.battle.ships[plan.piece]
    beyond = ship.radius + max(1, plan.battle.profile(plan.piece).secondary)
    for turn in turns(plan.battle.rules):
        heading = ship.heading - plan.turn + turn
        overlay.above.append(
            table.grip(
                ahead(ship.at, heading, beyond),
                table.knob(heading),
                f"seat-{ship.seat}" + " chosen" * (turn == plan.turn),
                offset=ahead((0, 0), heading, _GRIP_OFFSET),
                hotspot=Hotspot(turn_name(turn), {**answer, "turn": turn}),
            )
        )


def _offer_actions(overlay: Overlay, battle: Battle, answer: Answer) -> None:
    piece = battle.active
    ship = battle.ships[piece]
    enemies = targets(battle, battle, piece)
    following = _after(enemies, answer.get("target", ""))
    for target in enemies:
        odds, apart = attack_forecast(battle, piece, target), battle.gap(piece, target)
        label = (
            f"Attack {battle.label(target)} at {inches(apart)}: "
            f"{percent(odds.hit)} to damage it, {odds.mean:.1f} on average"
        )
        draft = {"action": "attack", "target": target}
        overlay.hotspots[target] = Hotspot(
            label, draft, focus="", key=_NEXT * (target == following)
        )
    bases = list(claimable(battle, battle, piece))
    for base in bases:
        draft = {"action": "claim", "base": base}
        overlay.hotspots[base] = Hotspot(f"Claim {battle.label(base)}", draft, focus="")
    if battle.profile(piece).may_brace:
        routine = not enemies and not bases
        overlay.hotspots[piece] = Hotspot(
            f"Brace {ship.label}", {"action": "brace"}, send=routine, focus=""
        )
    if answer["action"] == "attack":
        overlay.styles[answer["target"]] = "target aimed"
        overlay.below.append(
            table.line((ship.at, battle.ships[answer["target"]].at), "sight aimed")
        )
    elif answer["action"] == "claim":
        centre = battle.scenery[answer["base"]].shape.centre
        overlay.below.append(table.line((ship.at, centre), "sight claiming"))
    elif answer["action"] == "brace":
        overlay.above.append(table.ring(ship.at, ship.radius + 0.14, "brace"))


def _after(pieces: Sequence[str], piece: str) -> str:
    """The next in a ring, or the first if `piece` is not in it."""
    place = pieces.index(piece) + 1 if piece in pieces else 0
    return pieces[place % len(pieces)] if pieces else ""
