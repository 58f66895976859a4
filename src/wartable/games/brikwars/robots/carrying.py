"""What Hands hold and carry (§ RV.3.2), by the rules for any load (§ 3.6.2)."""

from collections.abc import Sequence

from wartable.engine import Effect, Refusal, Step, Steps
from wartable.games.brikwars.belongings import mark_item, unmark_item
from wartable.games.brikwars.crew.aboard import FERRYING, company
from wartable.games.brikwars.crew.sides import beside
from wartable.games.brikwars.driving.handling import Handling
from wartable.games.brikwars.field.land import HEADROOM
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.melee.grips import GRIP, HOLD
from wartable.games.brikwars.physics.falling import Settle, riders
from wartable.games.brikwars.physics.loads import CARRYING
from wartable.games.brikwars.physics.motion import COASTING
from wartable.games.brikwars.physics.strength import lifting_cost
from wartable.games.brikwars.pieces import TOWED, TOWING, Item, Mark, mark_of
from wartable.games.brikwars.profiles import Profile
from wartable.games.brikwars.robots.limbs import ENDS, borne_by, length_of
from wartable.games.brikwars.robots.stance import grip, hands
from wartable.games.brikwars.state import Battle
from wartable.tabletop import Point, within

Arm = tuple[Item, Item]
"""A Limb and its Hand."""
_TIES = frozenset(("clutching", "toiling", CARRYING, FERRYING, GRIP, HOLD, TOWED, TOWING))


def loads_of(battle: Battle, machine: str) -> list[str]:
    return battle.bonds(machine, Clutching.name)


def holder_of(battle: Battle, piece: str) -> str:
    """The machine that has it in a Hand, if any has."""
    return "".join(battle.bonds(piece, Clutched.name))


def load_in(hand: Item) -> str:
    mark = mark_of(hand, Holding.name)
    return mark.of if mark else ""


def arms_round(gear: Sequence[Item], load: str) -> list[Arm]:
    return [arm for arm in hands(gear) if load_in(arm[1]) == load]


def pooled(arms: Sequence[Arm]) -> int:
    return sum([grip(*arm) for arm in arms])


def empty_arms(gear: Sequence[Item]) -> list[Arm]:
    """Those with neither a load nor a weapon in the Hand."""
    return [arm for arm in arms_round(gear, "") if not borne_by(gear, arm[1])]


def weight_of(battle: Battle, load: str) -> int:
    """In Blox, with whatever is aboard."""
    return sum([battle.profile(each).mass for each in (load, *company(battle, load))])


def arms_for(battle: Battle, machine: str, load: str) -> list[Arm]:
    """The fewest empty Hands in reach that lift it as easily as all of them would."""
    gear, gap = battle.things[machine].gear, battle.gap(machine, load)
    free = [arm for arm in empty_arms(gear) if within(gap, length_of(arm[0]))]
    free.sort(key=lambda arm: -grip(*arm))
    mass = weight_of(battle, load)
    best = lifting_cost(pooled(free), mass)
    teams = (free[:count] for count in range(1, len(free) + 1))
    return next((each for each in teams if lifting_cost(pooled(each), mass) == best), [])


def is_untangled(battle: Battle, piece: str) -> bool:
    """Neither it nor anyone aboard has hold of anything, so nothing is ever carried in a circle."""
    crew = (piece, *company(battle, piece))
    return not any(mark.trait in _TIES for each in crew for mark in battle.piece(each).marks)


def _overhead(battle: Battle, machine: str, load: str) -> tuple[Point, float]:
    """Indoors, as high as the ceiling allows."""
    hull, body = battle.things[machine], battle.body(load)
    z, ceiling = hull.z + hull.height, battle.land.ceiling(hull.at, hull.z)
    room = ceiling.base - max(body.top - body.z, HEADROOM) if ceiling else z
    return hull.at, max(hull.z, min(z, room))


def take_up(battle: Battle, machine: str, load: str, arms: Sequence[Arm]) -> Steps:
    cost = lifting_cost(pooled(arms), weight_of(battle, load)) or 0
    thing, stranded = battle.things.get(load), riders(battle, load)
    for _, hand in arms:
        mark_item(battle, machine, hand, Mark(Holding.name, load))
    battle.mark(machine, Mark(Clutching.name, load, cost))
    battle.mark(load, Mark(Clutched.name, machine, int(bool(thing and thing.blocks))))
    if thing:
        battle.unmark(load, COASTING)
        battle.change(load, blocks=False)
        battle.reshaped()
    return (*battle.relocate(load, *_overhead(battle, machine, load)), *map(Settle, stranded))


def let_go(battle: Battle, machine: str, load: str) -> None:
    """It is still overhead, for the caller to put somewhere."""
    if machine in battle.things:
        battle.unmark(machine, Clutching.name, load)
        for hand in battle.things[machine].gear:
            if load_in(hand) == load:
                unmark_item(battle, machine, hand, Holding.name)
    if battle.has(load) and (mark := mark_of(battle.piece(load), Clutched.name)):
        battle.unmark(load, Clutched.name)
        if mark.amount and load in battle.things:
            battle.change(load, blocks=True)
            battle.reshaped()


def put_down(battle: Battle, machine: str, load: str) -> Steps:
    let_go(battle, machine, load)
    at = beside(battle, load, machine)
    return (*battle.relocate(load, at, battle.things[machine].z), Settle(load))


def drop_load(battle: Battle, machine: str, limb: Item) -> Steps:
    """Call it while the Limb, or the Hand, is still on the machine."""
    ends = (limb, *borne_by(battle.things[machine].gear, limb))
    steps: list[Step] = []
    for load in dict.fromkeys(filter(None, map(load_in, ends))):
        if load in loads_of(battle, machine):
            battle.log(ENDS, f"{battle.label(load)} is dropped with a thud.")
            steps += put_down(battle, machine, load)
    return steps


class Regrip(Effect[Battle], frozen=True):
    """It drops what its Hands can no longer lift, and whatever has taken hold of something."""

    machine: str

    def apply(self, battle: Battle) -> Steps:
        machine, steps = self.machine, list[Step]()
        for load in loads_of(battle, machine) if machine in battle.things else ():
            arms = arms_round(battle.things[machine].gear, load)
            cost = lifting_cost(pooled(arms), weight_of(battle, load))
            if not arms or cost is None or not is_untangled(battle, load):
                battle.log(ENDS, f"{battle.label(load)} is dropped with a thud.")
                steps += put_down(battle, machine, load)
        return steps


class Holding(Trait):
    """The mark of a Hand, which names its load."""

    name = "holding"
    rule = ENDS


class Clutching(Trait):
    """A machine's mark for each load. Its `amount` is the Movement Penalty."""

    name = "clutching"
    rule = ENDS
    rank = 21

    def caption(self, battle: Battle, mark: Mark) -> str:
        return f"Holding {battle.label(mark.of)}"

    def adjust(self, profile: Profile) -> None:
        if profile.drive:
            profile.drive.penalty += sum(it.amount for it in profile.marks if it.trait == self.name)

    def moved(self, battle: Battle, piece: str) -> Steps:
        loads = [load for load in loads_of(battle, piece) if is_untangled(battle, load)]
        places = {load: _overhead(battle, piece, load) for load in loads}
        return [step for load in loads for step in battle.relocate(load, *places[load])]

    def bereft(self, battle: Battle, piece: str, mark: Mark) -> Steps:
        let_go(battle, piece, mark.of)
        return put_down(battle, piece, mark.of) if mark.of in battle.things else ()


class Clutched(Trait):
    """Its mark's `amount` is 1 if the load blocks the way once it is put down."""

    name = "clutched"
    rule = ENDS

    def caption(self, battle: Battle, mark: Mark) -> str:
        return f"In the Hand of {battle.label(mark.of)}"

    def adjust(self, profile: Profile) -> None:
        profile.nailed = True

    def holds_up(self, battle: Battle, piece: str) -> bool:
        return True

    def handle(self, battle: Battle, helm: Handling) -> None:
        helm.barred = Refusal(ENDS, "A robot's Hand has it off the ground.")

    def moved(self, battle: Battle, piece: str) -> Steps:
        """Whatever drags it away takes it out of the Hand."""
        machine = holder_of(battle, piece)
        if machine not in battle.things or battle.place(piece) == battle.place(machine):
            return ()
        let_go(battle, machine, piece)
        return (Settle(piece),)

    def bereft(self, battle: Battle, piece: str, mark: Mark) -> Steps:
        let_go(battle, mark.of, piece)
        return (Settle(piece),)
