"""The orders to lift a load and to set it down (§ 3.6.2)."""

from collections.abc import Sequence
from functools import partial

from wartable.engine import Answer, Fact, Menu, Option, Preview, Refusal, Steps
from wartable.engine.names import series
from wartable.games.brikwars.field.spots import spot_within
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.melee.grips import holders
from wartable.games.brikwars.orders import Offer, Order
from wartable.games.brikwars.physics.crews import crew_in, helpers_param, may_help
from wartable.games.brikwars.physics.falling import FALL, Settle, full_stories, stories_phrase
from wartable.games.brikwars.physics.items import things_at_hand, units_at_hand
from wartable.games.brikwars.physics.loads import LIFT, bearers, let_go, load_of, take_up
from wartable.games.brikwars.physics.pinning import TRAPPED
from wartable.games.brikwars.physics.shoving import is_loose
from wartable.games.brikwars.physics.sliding import KERB, SLACK, fits, support
from wartable.games.brikwars.physics.strength import blox, lifting_cost, power_of
from wartable.games.brikwars.pieces import RADIUS, TOUCH, mark_of
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.wording import inches
from wartable.tabletop import Point, ahead, gap, within


class Unwieldy(Trait):
    """It can be pushed but never lifted, as a Cannon can."""

    name = "unwieldy"
    rule = LIFT


def _short_of(battle: Battle, crew: Sequence[str], cost: int) -> Refusal | None:
    for unit in crew:
        if not within(cost, battle.move_left(unit)):
            reason = f"That costs {inches(cost)} of Move, which {battle.label(unit)} does not have."
            return Refusal(LIFT, reason)
    return None


def _charge(battle: Battle, crew: Sequence[str], cost: int) -> None:
    for unit in crew:
        battle.tally(unit, spent=battle.activation(unit).spent + cost)


def _has_hands(battle: Battle, unit: str, load: str) -> bool:
    profile, needed = battle.profile(unit), 2 if battle.profile(load).mass else 1
    busy = load_of(profile) or bearers(battle, unit) or mark_of(battle.units[unit], TRAPPED)
    return profile.free_hands >= needed and not busy


class Lift(Order):
    name = "lift"
    label = "Lift"
    rule = LIFT
    takes = "inches"
    rank = 45

    def offer(self, battle: Battle, unit: str) -> Offer:
        loads = [each for each in things_at_hand(battle, unit) if not battle.things[each].item]
        loads += [each for each in units_at_hand(battle, unit) if not battle.conscious(each)]
        loads = [each for each in loads if is_loose(battle, each) and not bearers(battle, each)]
        if not loads:
            return None
        unfold = partial(self._load, battle, unit, loads)
        menu = Menu("load", "Load", LIFT, values=loads, unfold=unfold)
        refusal = None if menu.is_open() else menu.option(loads[0])
        return refusal if isinstance(refusal, Refusal) else (menu,)

    def carry_out(self, battle: Battle, unit: str, answer: Answer) -> Steps:
        load, crew = answer["load"], crew_in(unit, answer)
        power, mass = power_of(battle, crew), battle.profile(load).mass
        cost = lifting_cost(power, mass) or 0
        _charge(battle, crew, cost)
        text = (
            f"{series(map(battle.label, crew))} {'hoists' if len(crew) == 1 else 'hoist'} "
            f"{battle.label(load)}: {blox(mass)} at Power {power} costs {inches(cost)}."
        )
        battle.log(LIFT, text, battle.roller(unit))
        return take_up(battle, crew, load)

    def preview(self, battle: Battle, unit: str, answer: Answer) -> Preview:
        power, mass = power_of(battle, crew_in(unit, answer)), battle.profile(answer["load"]).mass
        cost = inches(lifting_cost(power, mass) or 0)
        return (
            Fact("Load", f"{blox(mass)} at Power {power}", "brikwars.object.mass"),
            Fact("Move", f"{cost} now, and {cost} of MP while it is carried", LIFT),
        )

    def _load(
        self, battle: Battle, unit: str, loads: list[str], load: str
    ) -> Option | Refusal | None:
        if load not in loads:
            return None
        mass, label = battle.profile(load).mass, battle.label(load)
        if load in battle.units and (held := holders(battle, load)):
            return Refusal(LIFT, f"{battle.label(held[0])} has hold of {label}.")
        if mark_of(battle.piece(load), Unwieldy.name):
            return Refusal(LIFT, f"{label} cannot be carried, only pushed.")
        if not _has_hands(battle, unit, load):
            return Refusal(LIFT, f"It needs {'both hands' if mass else 'a hand'} free for that.")

        def fault(helpers: Sequence[str]) -> Refusal | None:
            power = power_of(battle, (unit, *helpers))
            cost = lifting_cost(power, mass)
            if cost is None:
                return Refusal(LIFT, f"{label} weighs {blox(mass)}, too much for Power {power}.")
            return _short_of(battle, (unit, *helpers), cost)

        willing = [
            each
            for each in battle.near(load, TOUCH)
            if each in battle.units and may_help(battle, unit, each, self)
            if _has_hands(battle, each, load) and each != load
        ]
        helpers = helpers_param(battle, willing, fault)
        return helpers if isinstance(helpers, Refusal) else Option(load, label, helpers, blox(mass))


class SetDown(Order):
    name = "set-down"
    label = "Set the load down"
    rule = LIFT
    takes = "inches"
    rank = 45

    def offer(self, battle: Battle, unit: str) -> Offer:
        load, bearer = load_of(battle.profile(unit)), battle.units[unit]
        if load is None:
            return None
        if refusal := _short_of(battle, bearers(battle, load.piece), load.cost or 0):
            return refusal
        radius = battle.body(load.piece).radius

        def fault(at: Point) -> Refusal | None:
            if not within(gap(at, radius, bearer.at, RADIUS), TOUCH):
                return Refusal(LIFT, "That is beyond arm's reach.")
            if not fits(battle, load.piece, at, bearer.z, radius):
                return Refusal(LIFT, "There is no room for it there.")
            return None

        beside = RADIUS + radius + SLACK
        likely = [ahead(bearer.at, bearer.facing + turn, beside) for turn in range(0, 360, 30)]
        at = spot_within(
            battle,
            unit,
            TOUCH + radius,
            "at",
            "Place",
            LIFT,
            fault,
            radius=radius,
            likely=(*likely,),
        )
        return (at,) if at else Refusal(LIFT, "There is no room to set it down.")

    def carry_out(self, battle: Battle, unit: str, answer: Answer) -> Steps:
        load = load_of(battle.profile(unit))
        assert load
        piece, cost = load.piece, load.cost or 0
        _charge(battle, bearers(battle, piece), cost)
        let_go(battle, piece)
        text = f"{battle.label(unit)} sets {battle.label(piece)} down, for {inches(cost)}."
        battle.log(LIFT, text, battle.roller(unit))
        return (*battle.relocate(piece, tuple(answer["at"]), battle.units[unit].z), Settle(piece))

    def preview(self, battle: Battle, unit: str, answer: Answer) -> Preview:
        load, z = load_of(battle.profile(unit)), battle.units[unit].z
        assert load
        facts = [Fact("Move", inches(load.cost or 0), LIFT)]
        floor = support(battle, load.piece, tuple(answer["at"]), z + KERB)[0]
        if stories := full_stories(z - floor):
            facts.append(Fact("It falls", stories_phrase(stories), FALL, warning=True))
        return tuple(facts)


class Lifter(Trait):
    name = "lifter"
    rule = LIFT
    universal = True
    orders = (Lift(), SetDown())
