"""One vehicle in tow behind another (§ 4.1.3)."""

from functools import partial

from wartable.engine import Answer, Option, Preview, Refusal, Step, Steps
from wartable.games.brikwars.crew.aboard import drag, hauler_of, reweigh
from wartable.games.brikwars.crew.boarding import load_facts, one_of, vehicles_near
from wartable.games.brikwars.crew.jumping import pace_of
from wartable.games.brikwars.crew.load import strains
from wartable.games.brikwars.crew.sides import beside
from wartable.games.brikwars.driving.handling import Handling
from wartable.games.brikwars.driving.speed import speed_of
from wartable.games.brikwars.driving.trailers import in_tow, trailing
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.orders import Offer, Order
from wartable.games.brikwars.physics.falling import Settle
from wartable.games.brikwars.physics.sliding import KERB, support
from wartable.games.brikwars.pieces import RADIUS, TOUCH, TOWED, TOWING, Mark
from wartable.games.brikwars.profiles import Profile
from wartable.games.brikwars.state import Battle
from wartable.tabletop.hulls import Hull
from wartable.tabletop.solids import Solid

RULE = "brikwars.vehicle.towing"


def too_big(battle: Battle, vehicle: str, hauler: str) -> Refusal | None:
    """To be carried by it."""
    for trait in battle.profile(hauler).traits[Trait.bars_cargo]:
        if refusal := trait.bars_cargo(battle, hauler, vehicle):
            return refusal
    return _no_smaller(battle, vehicle, hauler)


def _no_smaller(battle: Battle, vehicle: str, hauler: str) -> Refusal | None:
    """Vehicles never carry or tow in a circle, which a tow harness could otherwise close."""
    areas = [design.area if (design := battle.things[it].design) else 0 for it in (vehicle, hauler)]
    if areas[0] < areas[1]:
        return _circular(battle, vehicle, hauler)
    labels = battle.label(hauler), battle.label(vehicle)
    return Refusal(RULE, "{} can move only a smaller vehicle, which {} is not.".format(*labels))


def untowable(battle: Battle, trailer: str, tractor: str) -> Refusal | None:
    traits = battle.profile(tractor).traits[Trait.harnesses]
    if any(trait.harnesses(battle, tractor, trailer) for trait in traits):
        return _circular(battle, trailer, tractor)
    return _no_smaller(battle, trailer, tractor)


def _circular(battle: Battle, vehicle: str, hauler: str) -> Refusal | None:
    above = hauler
    while above := hauler_of(battle, above):
        if above == vehicle:
            return Refusal(RULE, f"{battle.label(vehicle)} already has {battle.label(hauler)}.")
    return None


def entangled(battle: Battle, vehicle: str) -> Refusal | None:
    """Why another vehicle cannot take it aboard or in tow."""
    if hauler := hauler_of(battle, vehicle):
        return Refusal(RULE, f"{battle.label(hauler)} already has {battle.label(vehicle)}.")
    return None


def hitch(battle: Battle, trailer: str, tractor: str) -> None:
    battle.mark(tractor, Mark(TOWING, trailer, drag(battle, trailer)))
    battle.mark(trailer, Mark(TOWED, tractor))
    reweigh(battle, tractor)


def _stopped(battle: Battle, *machines: str) -> Refusal | None:
    moving = any(pace_of(battle, each) for each in machines)
    return Refusal(RULE, "Both vehicles must be stopped.") if moving else None


def _at_hand(battle: Battle, unit: str) -> list[str]:
    own = battle.carrier(unit)
    return [own] if own in battle.things else vehicles_near(battle, unit, TOUCH)


class Hitch(Order):
    name = "hitch"
    label = "Hitch"
    rule = RULE
    takes = "an inch"
    hint = "A vehicle takes a smaller one that it is touching in tow."
    rank = 47

    def offer(self, battle: Battle, unit: str) -> Offer:
        pairs: dict[str, list[str]] = {}
        for one in _at_hand(battle, unit):
            for other in vehicles_near(battle, one, TOUCH):
                ways = [it for it in ((one, other), (other, one)) if not untowable(battle, *it)]
                for trailer, tractor in ways or [(other, one)]:
                    if not entangled(battle, trailer) and not battle.carrier(tractor):
                        pairs.setdefault(trailer, []).append(tractor)
        unfold = partial(self._trailer, battle, pairs)
        return one_of("trailer", "Towed vehicle", RULE, list(pairs), unfold)

    def carry_out(self, battle: Battle, unit: str, answer: Answer) -> Steps:
        trailer, tractor = answer["trailer"], answer["tractor"]
        text = f"{battle.label(unit)} hitches {battle.label(trailer)} to {battle.label(tractor)}."
        battle.log(RULE, text, battle.roller(unit))
        strain = strains(battle, tractor)
        hitch(battle, trailer, tractor)
        return strain

    def preview(self, battle: Battle, unit: str, answer: Answer) -> Preview:
        add = partial(hitch, trailer=answer["trailer"], tractor=answer["tractor"])
        return tuple(load_facts(battle, answer["tractor"], add))

    def _trailer(
        self, battle: Battle, pairs: dict[str, list[str]], trailer: str
    ) -> Option | Refusal:
        def tractor(name: str) -> Option | Refusal:
            refusal = untowable(battle, trailer, name) or _stopped(battle, trailer, name)
            return refusal or Option(name, battle.label(name))

        offer = one_of("tractor", "Towing vehicle", RULE, pairs[trailer], tractor)
        assert offer
        return (
            offer if isinstance(offer, Refusal) else Option(trailer, battle.label(trailer), offer)
        )


class Unhitch(Order):
    name = "unhitch"
    label = "Unhitch"
    rule = RULE
    takes = "an inch"
    rank = 47

    def offer(self, battle: Battle, unit: str) -> Offer:
        near = _at_hand(battle, unit)
        trailers = [each for each in near if battle.bonds(each, TOWED)]
        trailers += [each for machine in near for each in battle.bonds(machine, TOWING)]

        def trailer(name: str) -> Option | Refusal:
            return _stopped(battle, name) or Option(name, battle.label(name))

        return one_of("trailer", "Towed vehicle", RULE, trailers, trailer)

    def carry_out(self, battle: Battle, unit: str, answer: Answer) -> Steps:
        trailer = answer["trailer"]
        text = f"{battle.label(unit)} unhitches {battle.label(trailer)}."
        battle.log(RULE, text, battle.roller(unit))
        return _cast_off(battle, trailer)


def _cast_off(battle: Battle, trailer: str) -> Steps:
    for tractor in filter(battle.has, battle.bonds(trailer, TOWED)):
        battle.unmark(tractor, TOWING, trailer)
        reweigh(battle, tractor)
    battle.unmark(trailer, TOWED)
    battle.change(trailer, aloft=False)
    return (Settle(trailer),)


def _trail(battle: Battle, trailer: str, leader: str, hull: Hull) -> Steps:
    """Whoever stands where it swings into line steps aside."""
    front, at, facing = battle.things[leader], hull.at, hull.facing
    z = front.z if front.aloft or front.z < 0 else support(battle, trailer, at, front.z + KERB)[0]
    battle.change(trailer, facing=facing, aloft=front.aloft)
    steps = list(battle.relocate(trailer, at, z))
    shape = Solid(trailer, battle.things[trailer].outline, 0)
    for name, unit in list(battle.units.items()):
        if (
            not battle.carrier(name)
            and abs(unit.z - z) <= KERB
            and shape.distance(unit.at) < RADIUS
            and not battle.profile(name).immovable
        ):
            steps += battle.relocate(name, beside(battle, name, trailer), unit.z)
    return steps


class Towing(Trait):
    """A mark for each vehicle that is hitched to it, whose `amount` is that one's `drag`."""

    name = TOWING
    rule = RULE

    def caption(self, battle: Battle, mark: Mark) -> str:
        return f"Towing {battle.label(mark.of)}"

    def handle(self, battle: Battle, helm: Handling) -> None:
        helm.ignores.update(in_tow(battle, helm.machine))

    def moved(self, battle: Battle, piece: str) -> Steps:
        """The head of a train brings all of it along."""
        if battle.bonds(piece, TOWED):
            return ()
        steps, names, done = list[Step](), in_tow(battle, piece), battle.activation(piece)
        hulls, rigid = [battle.things[name].hull for name in names], speed_of(battle, piece) < 0
        hulls = trailing(battle, battle.things[piece].hull, hulls, rigid=rigid)
        for leader, trailer, hull in zip((piece, *names), names, hulls, strict=False):
            battle.tally(trailer, carried=done.distance, heading=done.heading)
            steps += _trail(battle, trailer, leader, hull)
        return steps

    def bereft(self, battle: Battle, piece: str, mark: Mark) -> Steps:
        battle.unmark(piece, mark.trait, mark.of)
        reweigh(battle, piece)
        return ()


class Towed(Trait):
    name = TOWED
    rule = RULE
    rank = 95

    def caption(self, battle: Battle, mark: Mark) -> str:
        return f"Towed by {battle.label(mark.of)}"

    def adjust(self, profile: Profile) -> None:
        profile.nailed = True

    def holds_up(self, battle: Battle, piece: str) -> bool:
        return True

    def handle(self, battle: Battle, helm: Handling) -> None:
        helm.barred = Refusal(RULE, f"{battle.label(helm.machine)} is in tow.")

    def bereft(self, battle: Battle, piece: str, mark: Mark) -> Steps:
        return _cast_off(battle, piece)


class Hitcher(Trait):
    name = "hitcher"
    rule = RULE
    universal = True
    theme = "machines"
    orders = (Hitch(), Unhitch())
