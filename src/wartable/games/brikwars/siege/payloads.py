"""What a Mass Driver throws, when that is not a plain boulder (§ 6.3.3)."""

from collections.abc import Iterator

from wartable.engine import Answer, Choice, Cue, Option, Refusal, Step, Steps
from wartable.games.brikwars import wording
from wartable.games.brikwars.armory import Gear
from wartable.games.brikwars.belongings import item_of, lay, take
from wartable.games.brikwars.combat.origins import mount_of, roof_over
from wartable.games.brikwars.crew.aboard import driver_of, release
from wartable.games.brikwars.driving.speed import set_speed
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.orders import SMALL_ACTION, Offer, Order, pay, pick
from wartable.games.brikwars.performance import ONE_PIECE
from wartable.games.brikwars.physics.falling import Settle
from wartable.games.brikwars.physics.loads import let_go, load_of
from wartable.games.brikwars.physics.parachute import ANTIGRAV
from wartable.games.brikwars.pieces import STORY, Item, Mark, mark_of
from wartable.games.brikwars.profiles import gear_of
from wartable.games.brikwars.rating import Rating
from wartable.games.brikwars.siege import loading, stock
from wartable.games.brikwars.siege.loading import RESET
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.vehicles.sizes import size_class
from wartable.tabletop import within

LAUNCH = "brikwars.siege.driver-launch"
_FLYERS = ("flyer", "hover")
_THROWN = ("ground", "treaded")


def payload_of(battle: Battle, machine: str, item: int) -> str:
    """The piece that is in a Mass Driver; empty if it holds a boulder."""
    marks = battle.things[machine].marks if machine in battle.things else ()
    return next((it.of for it in marks if it.trait == Loaded.name and it.turns == item), "")


def blox_of(battle: Battle, machine: str, item: Item) -> int:
    """The weight that its shot hits with, which is none for what floats down."""
    if piece := payload_of(battle, machine, item.id):
        return 0 if parachutist(battle, piece) else max(1, battle.profile(piece).mass)
    boulder = mark_of(item, loading.Boulder.name)
    return int(boulder.amount) if boulder else stock.row_of(gear_of(battle.rules, item)).load


def parachutist(battle: Battle, piece: str) -> str:
    """The unit whose Parachute will bring the piece down safely, if there is one."""
    drive = battle.profile(piece).drive
    unit = driver_of(battle, piece) if drive and _size(battle, piece) == ONE_PIECE else piece
    if unit not in battle.units or (drive and battle.units[unit].tl < ANTIGRAV):
        return ""
    profile = battle.profile(unit)
    return unit if any(profile.understands(it) for _, it in profile.having("parachute")) else ""


def unknown_armor(battle: Battle, piece: str) -> Rating | None:
    """The Armor that must be rolled to weigh it."""
    thing = battle.things.get(piece)
    if thing and not thing.design and thing.stated_mass is None and thing.armor:
        return thing.armor if thing.armor.dice else None
    return None


def _drivers(battle: Battle, unit: str) -> Iterator[tuple[str, Item, Gear]]:
    """Those at hand that are wound back."""
    for machine, item, gear in loading.at_hand(battle, unit):
        if gear.group == stock.DRIVER and not loading.unloaded(battle, machine, item):
            yield machine, item, gear


def _size(battle: Battle, vehicle: str) -> int:
    """A robot is launched as a vehicle of its propulsion whose area is its Size."""
    profile = battle.profile(vehicle)
    assert profile.drive
    if profile.design and (torso := profile.design.torso):
        return size_class(battle.rules, profile.drive.medium, torso.size).size
    return profile.drive.size


def _vehicles(battle: Battle, machine: str, gear: Gear, chassis: tuple[str, ...]) -> list[str]:
    """Those beside it that it is big enough for, whatever they weigh."""
    largest, reach = battle.rules.siege.driver_launch[gear.key], battle.rules.siege.operator
    return [
        name
        for name in battle.machines()
        if name != machine and (drive := battle.profile(name).drive)
        if drive.medium in chassis and not battle.things[name].aloft
        if _size(battle, name) <= largest
        if within(battle.gap(machine, name), reach)
        and not mark_of(battle.things[name], Payload.name)
    ]


def _is_own(battle: Battle, unit: str, vehicle: str) -> bool:
    driver = driver_of(battle, vehicle)
    return not driver or not battle.hostile(unit, driver)


class LoadPayload(Order):
    name = "load-payload"
    label = "Load the Mass Driver"
    rule = RESET
    takes = "inches"
    hint = "Something more interesting than a boulder."
    rank = 23

    def offer(self, battle: Battle, unit: str) -> Offer:
        if not load_of(battle.profile(unit)) and not within(SMALL_ACTION, battle.move_left(unit)):
            return None
        options = []
        for machine, item, gear in _drivers(battle, unit):
            if not payload_of(battle, machine, item.id) and (
                loads := tuple(self._loads(battle, unit, machine, gear))
            ):
                options.append(
                    Option(item.id, gear.name, (Choice("payload", "With", RESET, loads),))
                )
        return pick("weapon", "Mass Driver", RESET, options)

    def _loads(self, battle: Battle, unit: str, machine: str, gear: Gear) -> Iterator[Option]:
        profile = battle.profile(unit)
        if load := load_of(profile):
            yield Option(load.piece, battle.label(load.piece))
            return
        yield from [Option(it.id, each.name) for it, each in profile.held if not each.personal]
        for name in _vehicles(battle, machine, gear, _THROWN):
            if _is_own(battle, unit, name):
                yield Option(name, battle.label(name))
        if not mark_of(battle.units[unit], Payload.name):
            yield Option(unit, "Itself: it climbs in")

    def carry_out(self, battle: Battle, unit: str, answer: Answer) -> Steps:
        machine, item, gear = next(
            it for it in _drivers(battle, unit) if it[1].id == answer["weapon"]
        )
        piece = answer["payload"]
        if not load_of(battle.profile(unit)):  # A load has been paid for by lifting it.
            pay(battle, unit, "an inch")
        if isinstance(piece, int) and (thing := take(battle, unit, piece)):
            piece = lay(battle, thing, battle.place(unit), unit)
        let_go(battle, piece)
        battle.mark(machine, Mark(Loaded.name, piece, turns=item.id))
        battle.mark(piece, Mark(Payload.name, machine, turns=item.id))
        deed = "climbs" if piece == unit else f"heaves {battle.label(piece)}"
        text = f"{battle.label(unit)} {deed} into the {gear.name}. What could go wrong?"
        battle.log(RESET, text, battle.units[unit].seat)
        return _tuck_in(battle, piece, machine, item)


def _tuck_in(battle: Battle, piece: str, machine: str, item: Item) -> Steps:
    """A vehicle waits where it is, at the foot of the ramp."""
    if battle.profile(piece).design:
        return ()
    release(battle, piece)
    bucket = mount_of(battle, machine, item)
    return battle.relocate(piece, bucket.at, bucket.top)


def unload(battle: Battle, piece: str) -> None:
    if battle.has(piece) and (mark := mark_of(battle.piece(piece), Payload.name)):
        battle.unmark(piece, Payload.name)
        if mark.of in battle.things:
            battle.unmark(mark.of, Loaded.name, piece)


class Loaded(Trait):
    """A machine's mark is `of` the payload, and its `turns` is the Mass Driver's id."""

    name = "payload-loaded"
    rule = RESET

    def caption(self, battle: Battle, mark: Mark) -> str:
        return f"Mass Driver loaded with {battle.label(mark.of)}"

    def moved(self, battle: Battle, piece: str) -> Steps:
        steps: list[Step] = []
        for mark in battle.things[piece].marks:
            if mark.trait == self.name:
                item = item_of(battle, piece, mark.turns)
                if item and not battle.profile(mark.of).design:
                    steps += _tuck_in(battle, mark.of, piece, item)
                else:
                    unload(battle, mark.of)
                    steps.append(Settle(mark.of))
        return steps


class Payload(Trait):
    """The same mark, `of` the machine."""

    name = "payload"
    rule = RESET

    def caption(self, battle: Battle, mark: Mark) -> str:
        return f"In the Mass Driver of {battle.label(mark.of)}"

    def holds_up(self, battle: Battle, piece: str) -> bool:
        mark = mark_of(battle.piece(piece), self.name)
        return bool(mark and item_of(battle, mark.of, mark.turns))

    def moved(self, battle: Battle, piece: str) -> Steps:
        mark = mark_of(battle.piece(piece), self.name)
        item = item_of(battle, mark.of, mark.turns) if mark else None
        if not mark or not item or battle.place(piece) != mount_of(battle, mark.of, item).at:
            unload(battle, piece)
        return ()

    def bereft(self, battle: Battle, piece: str, mark: Mark) -> Steps:
        battle.unmark(piece, self.name)
        return (Settle(piece),)


class Launch(Order):
    name = "launch-flyer"
    label = "Launch a Flyer"
    rule = LAUNCH
    takes = "its attack"
    hint = "It needs no runway, and starts a story up at top speed."
    rank = 24

    def offer(self, battle: Battle, unit: str) -> Offer:
        options, refusal = [], None
        for machine, item, gear in _drivers(battle, unit):
            flyers = []
            for name in _vehicles(battle, machine, gear, _FLYERS):
                if roof := roof_over(battle, battle.body(name)):
                    refusal = Refusal(LAUNCH, f"Nothing is launched through {battle.label(roof)}.")
                elif _is_own(battle, unit, name):
                    flyers.append(Option(name, battle.label(name)))
            ready = any(it.ready and it.item.id == item.id for it in battle.units[unit].posts)
            if flyers and ready and not payload_of(battle, machine, item.id):
                params = (Choice("flyer", "Flyer", LAUNCH, tuple(flyers)),)
                options.append(Option(item.id, gear.name, params))
        return pick("weapon", "Mass Driver", LAUNCH, options) or refusal

    def carry_out(self, battle: Battle, unit: str, answer: Answer) -> Steps:
        machine, item, gear = next(
            it for it in _drivers(battle, unit) if it[1].id == answer["weapon"]
        )
        flyer, hull = answer["flyer"], battle.things[machine]
        drive, heading = battle.profile(flyer).drive, item.mount.bearing if item.mount else 0
        assert drive
        battle.tally(unit, busy=True)
        loading.spend(battle, machine, item)
        release(battle, flyer)
        battle.change(flyer, aloft=True, facing=(hull.facing + heading) % 360)
        set_speed(battle, flyer, drive.top_speed)
        text = f"The {gear.name} flings {battle.label(flyer)} into the air at "
        cue = Cue("pulse", flyer, text="Whoosh!")
        battle.log(LAUNCH, f"{text}{wording.inches(drive.top_speed)}!", hull.seat, cue=cue)
        return battle.relocate(flyer, battle.place(flyer), hull.z + STORY)
