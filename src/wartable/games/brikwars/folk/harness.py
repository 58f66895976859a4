"""Horses in harness, which draw a cart or wind a catapult (§ 8.1.4)."""

from collections.abc import Iterator

from wartable.engine import Answer, Fact, Option, Preview, Refusal, Steps
from wartable.games.brikwars.crew.aboard import release
from wartable.games.brikwars.crew.hands import muscle_speed
from wartable.games.brikwars.driving.handling import Handling, bound_speed
from wartable.games.brikwars.folk.animals import STEED
from wartable.games.brikwars.folk.control import THEME
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.orders import Offer, Order, pick
from wartable.games.brikwars.physics.strength import power_of
from wartable.games.brikwars.pieces import NOBODY, TOUCH, Item, Mark, mark_of
from wartable.games.brikwars.profiles import Profile, gear_of
from wartable.games.brikwars.robots.muscle import lead
from wartable.games.brikwars.siege import stock
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.vehicles.parts import SHAFTS
from wartable.games.brikwars.wording import inches

RULE = "brikwars.animal.horse-power"

_MECHANICAL = (stock.DRIVER, stock.BLADE)


def team_of(battle: Battle, machine: str) -> list[str]:
    """The horses that are in its harness and able to pull."""
    horses = [name for name in battle.units if machine in battle.bonds(name, Harnessed.name)]
    return [name for name in horses if battle.conscious(name)]


def _has_shafts(profile: Profile) -> bool:
    return any(item.held for item, _ in profile.having(SHAFTS))


def _is_mechanical(battle: Battle, item: Item) -> bool:
    gear = gear_of(battle.rules, item)
    return gear.group in _MECHANICAL or gear.key == stock.CROSSBOW


def _needs_horses(battle: Battle, name: str) -> bool:
    thing = battle.things.get(name)
    if thing is None or not battle.profile(name).machine or thing.aloft or battle.carrier(name):
        return False
    return _has_shafts(battle.profile(name)) or any(_is_mechanical(battle, it) for it in thing.gear)


class Harness(Order):
    name = "harness"
    label = "Go into harness"
    rule = RULE
    takes = "an inch"
    hint = "It draws a vehicle that has shafts, and lends its Power to a catapult."
    rank = 46

    def offer(self, battle: Battle, unit: str) -> Offer:
        free = not battle.carrier(unit) and not mark_of(battle.units[unit], Harnessed.name)
        if not free or STEED not in battle.profile(unit).traits.names:
            return None
        sides = NOBODY, battle.team(battle.units[unit].seat)
        near = [name for name in battle.near(unit, TOUCH) if _needs_horses(battle, name)]
        ours = [name for name in near if battle.team(battle.things[name].seat) in sides]
        return pick("machine", "Machine", RULE, [Option(it, battle.label(it)) for it in ours])

    def carry_out(self, battle: Battle, unit: str, answer: Answer) -> Steps:
        battle.mark(unit, Mark(Harnessed.name, answer["machine"]))
        text = f"{battle.label(unit)} is harnessed to {battle.label(answer['machine'])}."
        battle.log(RULE, text, battle.roller(unit))
        return ()

    def preview(self, battle: Battle, unit: str, answer: Answer) -> Preview:
        power = power_of(battle, (unit, *team_of(battle, answer["machine"])))
        return (Fact("Power of the team", str(power), RULE),)


class Unharness(Order):
    name = "unharness"
    label = "Come out of harness"
    rule = RULE
    takes = "an inch"
    rank = 46

    def offer(self, battle: Battle, unit: str) -> Offer:
        return () if mark_of(battle.units[unit], Harnessed.name) else None

    def carry_out(self, battle: Battle, unit: str, answer: Answer) -> Steps:
        battle.unmark(unit, Harnessed.name)
        battle.log(RULE, f"{battle.label(unit)} shakes off its harness.", battle.roller(unit))
        return ()


class Harnessed(Trait):
    name = "harnessed"
    rule = RULE

    def caption(self, battle: Battle, mark: Mark) -> str:
        return f"Harnessed to {battle.label(mark.of)}"

    def forbids_order(self, battle: Battle, unit: str, order: Order) -> Refusal | None:
        if order.travels or order.takes == "its attack":
            return Refusal(RULE, "It is in harness, and must come out of that first.")
        return None


class Horsepower(Trait):
    name = "horsepower"
    rule = RULE
    universal = True
    theme = THEME
    orders = (Harness(), Unharness())

    def supplies(self, battle: Battle, machine: str, item: Item, usual: int) -> int:
        return usual + power_of(battle, team_of(battle, machine)) * _is_mechanical(battle, item)

    def between_actions(self, battle: Battle) -> Steps:
        """The traces of a horse that is parted from its machine have snapped."""
        for name, unit in list(battle.units.items()):
            mark = mark_of(unit, Harnessed.name)
            if mark and (battle.carrier(name) or not battle.touching(name, mark.of)):
                battle.unmark(name, Harnessed.name)
        return ()


class HorseDrawn(Trait):
    name = "horse-drawn"
    rule = RULE
    rank = 6
    gear = (SHAFTS,)

    def adjust(self, profile: Profile) -> None:
        if profile.drive and _has_shafts(profile):
            profile.drive.by_hand = True

    def deployed(self, battle: Battle, unit: str) -> None:
        """It starts with the horses that it lists in the shafts, or else the best that is spare."""
        seat = battle.things[unit].seat
        horses = [it for it in battle.led_by(seat) if STEED in battle.profile(it).traits.names]
        spare = [it for it in horses if not battle.units[it].marks]
        best = sorted(spare, key=lambda it: (-battle.profile(it).power, battle.gap(it, unit)))[:1]
        team = [it for it in horses if battle.carrier(it) == unit] or best
        for horse in team:
            release(battle, horse)
            battle.mark(horse, Mark(Harnessed.name, unit))
        lead(battle, unit, team)

    def handle(self, battle: Battle, helm: Handling) -> None:
        team = team_of(battle, helm.machine)
        helm.ignores.update(team)
        if helm.driver and helm.drive.driven and _has_shafts(battle.profile(helm.machine)):
            helm.top_speed, helm.rule = min(helm.top_speed, self._pace(battle, helm)), RULE
            bound_speed(battle, helm, helm.drive.acceleration)

    def moved(self, battle: Battle, piece: str) -> Steps:
        return lead(battle, piece, team_of(battle, piece)) if piece in battle.machines() else ()

    def drive_facts(self, battle: Battle, helm: Handling, speed: float) -> Iterator[Fact]:
        if _has_shafts(battle.profile(helm.machine)):
            yield Fact("Its horses manage", inches(self._pace(battle, helm)), RULE)

    def _pace(self, battle: Battle, helm: Handling) -> float:
        """A horse that has walked to the shafts has only the rest of its Move to give."""
        team = team_of(battle, helm.machine)
        spent = max([battle.activation(it).spent for it in team], default=0)
        return max(0, muscle_speed(battle, helm.machine, team) - spent)
