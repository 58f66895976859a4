"""Bombs, which fall from anywhere along a flyer's move (§ 6.3.2).

The attack is made once the move is over, so that is when they burst.
"""

from collections.abc import Iterable
from functools import partial
from itertools import pairwise

from wartable.engine import Answer, Menu, Option, Preview, Refusal, Steps
from wartable.games.brikwars.combat.targeting import Attack, salvo_obstacle, target_menu
from wartable.games.brikwars.flying.heights import airborne, altitude
from wartable.games.brikwars.hazards.extents import nearest_on
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.orders import Offer, Order, hindrance
from wartable.games.brikwars.siege import stock
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Salvo, Strike
from wartable.games.brikwars.tables import Rules
from wartable.games.brikwars.wording import inches
from wartable.tabletop import Point, within
from wartable.tabletop.measuring import distance_to_segment
from wartable.tabletop.solids import Body

RULE = "brikwars.siege.bomb"
PHASES = "brikwars.turn.phases"
_ATTACK = Attack()
_FLOWN = ("flown x", "flown y", "flown stories")


def bomb_run(battle: Battle, machine: str) -> list[tuple[Point, int]]:
    """The points that it has flown over this turn, each with its height in stories."""
    xs, ys, heights = ([it.amount for it in battle.noted(kind, machine)] for kind in _FLOWN)
    flown = [((x, y), int(height)) for x, y, height in zip(xs, ys, heights, strict=False)]
    return [*flown, (battle.place(machine), altitude(battle, machine))]


def _off_course(body: Body, start: Point, end: Point) -> float:
    if not body.solid:
        return distance_to_segment(body.at, start, end) - body.radius
    if start != end and any(body.solid.spans(start, end)):
        return 0
    corners = [nearest_on(start, end, corner) for corner in body.solid.outline.corners]
    return min(map(body.solid.distance, (start, end, *corners)))


class Bomber(Trait):
    name = "bomber"
    rule = RULE
    gear = (stock.BOMB,)

    def covers(self, battle: Battle, machine: str, points: Iterable[Point]) -> None:
        for at in points:
            for kind, amount in zip(_FLOWN, (*at, altitude(battle, machine)), strict=True):
                battle.note(kind, machine, amount=amount)

    def forbids(self, battle: Battle, strike: Strike) -> Refusal | None:
        machine = strike.mode.post.machine if strike.mode.post else ""
        if machine not in battle.things or not airborne(battle, machine):
            return Refusal(RULE, "Only a flyer in the air can drop bombs.")
        body, run, spread = (
            battle.body(strike.target),
            bomb_run(battle, machine),
            battle.rules.siege.bomb,
        )
        if within(battle.things[machine].z, body.z):
            return Refusal(RULE, "Bombs fall only on what is below.")
        for (start, _), (end, stories) in pairwise((run[0], *run)):
            if stories and within(_off_course(body, start, end), stories * spread):
                return None
        most = inches(run[-1][1] * spread)
        return Refusal(RULE, f"That is more than {most} from the ground that it has flown over.")


class DropBombs(Order):
    """The one attack of the Movement phase. It is barred by all else that would bar an attack."""

    name = "drop-bombs"
    label = "Drop bombs"
    rule = PHASES
    takes = "nothing"
    hint = "It is its attack, made before the Combat phase."
    rank = 20

    def offer(self, battle: Battle, unit: str) -> Offer:
        if battle.phase != "movement" or battle.taped or not battle.units[unit].posts:
            return None
        salvos = battle.profile(unit).salvos.items()
        bombs = {key: it for key, it in salvos if it.modes[0].gear.group == stock.BOMB}
        if not bombs:
            return None
        later = battle.copy()
        later.phase = "combat"
        if refusal := hindrance(later, unit, _ATTACK):
            return refusal
        unfold = partial(_bombs, battle, unit, bombs)
        menu = Menu("weapon", "Bombs", RULE, values=tuple(bombs), unfold=unfold)
        first = None if menu.is_open() else menu.option(next(iter(bombs)))
        return first if isinstance(first, Refusal) else (menu,)

    def carry_out(self, battle: Battle, unit: str, answer: Answer) -> Steps:
        return _ATTACK.carry_out(battle, unit, answer)

    def preview(self, battle: Battle, unit: str, answer: Answer) -> Preview:
        return _ATTACK.preview(battle, unit, answer)


def _bombs(battle: Battle, unit: str, bombs: dict[str, Salvo], key: str) -> Option | Refusal | None:
    if (salvo := bombs.get(key)) is None:
        return None
    targets = target_menu(battle, unit, salvo)
    if targets.is_open():
        return Option(key, salvo.label, (targets,))
    refusal = salvo_obstacle(battle, unit, salvo, battle.place(unit))
    return refusal or Refusal(RULE, "There is nothing below it to bomb.")


class BombRun(Trait):
    name = "bomb-run"
    rule = PHASES
    universal = True
    theme = "machines"
    orders = (DropBombs(),)

    def in_force(self, rules: Rules) -> bool:
        return rules.turn.phases
