"""Buying Limbs, for a robot or a standard vehicle (§ RV.3.1, RV.3.2)."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from random import Random

from msgspec.structs import replace

from wartable import forces
from wartable.engine.names import fold, quote, series
from wartable.forces import GearReport, Part, SpecField
from wartable.forces.force import Spec
from wartable.games.brikwars.army.bills import Bill, Line
from wartable.games.brikwars.designs import Mount
from wartable.games.brikwars.pieces import DOT, Item
from wartable.games.brikwars.profiles import gear_of
from wartable.games.brikwars.robots import limbs
from wartable.games.brikwars.robots.limbs import (
    COST,
    DEEPEST,
    ENDS,
    FOOT,
    HAND,
    LIMB,
    PLATING,
    power_of,
)
from wartable.games.brikwars.robots.propulsion import LEGS, in_use
from wartable.games.brikwars.robots.stance import hands, legs
from wartable.games.brikwars.tables import Rules
from wartable.games.brikwars.vehicles.fitters import Fitter, Hull

MOST_POWER = 1000
AXES = ("flexible", "turret", "hinge")
"""The last two are the ways in which a Limb of one axis may turn."""
ENDINGS = ("nothing", "foot", "hand", "hand and foot")
SIDES = {"left": (0, -1), "right": (0, 1), "front": (1, 0), "back": (-1, 0)}
_IN_TURN = "in turn"


@lru_cache(maxsize=64)
def _part(rules: Rules) -> Part:
    table, plating = rules.robot.limb_cost, rules.robot.reinforcement

    def number(
        name: str, label: str, rule: str, *span: int, measure: str = "", hint: str
    ) -> SpecField:
        return SpecField(
            name, label, rule, "number", span[0], span[1], span[2], measure=measure, hint=hint
        )

    settings = (
        SpecField("called", "Name", COST, "text", "", hint="Weapons and shapes go by it"),
        number("power", "Power", COST, 1, 1, MOST_POWER, hint=f"{table.power} CP each"),
        number("length", "Length", COST, 5, 1, 120, measure=" dots", hint=f"1 CP for {table.dots}"),
        number(
            "height",
            "Height",
            COST,
            0,
            0,
            48,
            measure=" Brix",
            hint=f"For an upright Limb, instead of its length: 1 CP for {table.brix}",
        ),
        SpecField("axis", "Joint", COST, "choice", AXES[0], choices=AXES),
        SpecField("end", "Ends in", ENDS, "choice", ENDINGS[0], choices=ENDINGS),
        number("hand-power", "Hand's Power", ENDS, 0, 0, MOST_POWER, hint="At 0 it is the Limb's"),
        number(
            "armor", "Reinforcement", PLATING, 0, 0, 50, hint=f"{plating.cp} CP for {plating.armor}"
        ),
        SpecField(
            "side", "Side", COST, "choice", _IN_TURN, choices=(_IN_TURN, *SIDES), group="Place"
        ),
        SpecField("on", "On the Limb named", COST, "text", "", group="Place"),
    )
    blurb, price = (
        "An arm, a leg, a tail or a tentacle",
        f"From {gear_of(rules, Item(0, LIMB)).cp} CP",
    )
    aliases = ("arm", "leg", "tail", "tentacle")
    return Part(LIMB, "Limb", "Limbs", blurb, COST, price=price, aliases=aliases, settings=settings)


def limbs_named(bill: Bill, name: str, whose: str, rule: str) -> list[Item]:
    """The one of that name, or all that one entry of that name bought. None is a fault."""
    every, wanted = [item for item in bill.items if item.kind == LIMB], fold(name)
    found = [it for it in every if fold(it.name) == wanted]
    for form in () if found else (wanted, wanted.removesuffix("s")):
        found = found or [it for it in every if fold(it.name.rstrip("0123456789")) == form]
    if not found:
        known = f"It has {series([it.name for it in every][:12])}" if every else "It has none"
        bill.fault(
            rule,
            f"{whose} names a Limb {quote(name)}. {known}. Name one that it has, or add that Limb.",
        )
    return found


def _mount(hull: Hull, line: Line, number: int) -> Mount:
    side, axis = line.settings.text("side"), line.settings.text("axis")
    forward, right = SIDES.get(side) or (0.5 - (number // 2 % 3) / 2, 1 if number % 2 else -1)
    at = forward * hull.design.length * DOT / 2, right * hull.design.width * DOT / 2
    return Mount(round(at[0], 3), round(at[1], 3), 0, axis != "hinge", axis != "turret")


def _buy(rules: Rules, hull: Hull, line: Line, bill: Bill) -> list[Item]:
    chosen, bought = line.settings, []
    power, ending = chosen.number("power"), chosen.text("end")
    size = "height" if chosen.number("height") else "length"
    figures = {size: chosen.number(size), "power": power, "armor": chosen.number("armor")}
    figures["flexible"] = int(chosen.text("axis") == AXES[0])
    name = chosen.text("called").strip() or {"foot": "Leg", "nothing": "Limb"}.get(ending, "Arm")
    limb = Item(0, LIMB, name=name, changes=tuple([it for it in figures.items() if it[1]]))
    end = Item(0, FOOT) if ending == "foot" else None
    if "hand" in ending:
        strength = chosen.number("hand-power") or power
        end = Item(0, HAND, changes=(("power", strength), ("foot", int("foot" in ending))))
        if strength > power:
            bill.fault(
                ENDS,
                f"The {name}'s Hand has {strength} Power, and the Limb only {power}."
                f" Lower the Hand's to {power}.",
            )
    if power > hull.power:
        bill.fault(
            COST,
            f"The {name} has {power} Power, and the machine only {hull.power}."
            f" Lower it to {hull.power}.",
        )
    prices = [(f"{name}: {each.label}", each.cp) for each in limbs.limb_prices(rules, limb)]
    prices += [(f"{name}: {ending.title()}", gear_of(rules, end).cp)] if end else []
    for label, price in prices:
        bill.charge(label, price, line.count)
    blurb = ", ".join([label.removeprefix(f"{name}: ") for label, _ in prices]).capitalize()
    bill.reports[line.place] = GearReport(name, f"{sum([cp for _, cp in prices])} CP", blurb)
    for _ in range(line.count):
        others = [it.name for it in bill.items if it.kind == LIMB]
        alike = len([it for it in others if name in (it, it.rstrip("0123456789").rstrip())])
        own = f"{name} {alike + 1}" if alike or line.count > 1 else name
        mount = _mount(hull, line, len(others))
        bought.append(bill.fit(replace(limb, name=own, mount=mount)))
        if end:
            title = f"{own} {end.kind.title()}"
            bill.fit(replace(end, name=title, mount=replace(mount, on=bought[-1].id)))
    return bought


def _join(limb: Item, bearer: Item, bill: Bill) -> None:
    """Put one Limb on the end of another, unless that makes a circle or too long a chain."""
    bearer = next(it for it in bill.items if it.id == bearer.id)
    above = [bearer, *limbs.bearers_of(bill.items, bearer)]
    if any(it.id == limb.id for it in above):
        bill.fault(
            COST,
            f"The {limb.name} is mounted on itself, by way of the {bearer.name}."
            " Mount one of them on the torso.",
        )
        return
    assert limb.mount
    joined = replace(limb, mount=replace(limb.mount, on=bearer.id))
    items = [joined if it.id == limb.id else it for it in bill.items]
    if any(len(limbs.bearers_of(items, it)) >= DEEPEST for it in items if it.kind == LIMB):
        bill.fault(
            COST,
            f"The {limb.name} makes a chain of more than {DEEPEST} Limbs."
            " Mount it nearer the torso.",
        )
        return
    bill.items = items
    if power_of(limb) > power_of(bearer):
        most = f"the {bearer.name} only {power_of(bearer)}"
        bill.fault(
            COST,
            f"The {limb.name} has {power_of(limb)} Power, and {most}."
            f" Lower it to {power_of(bearer)}.",
        )


class LimbFitter(Fitter):
    name = "limbs"
    rank = 10

    def parts(self, rules: Rules, chassis: str) -> Iterable[Part]:
        return (_part(rules),)

    def fit(self, rules: Rules, hull: Hull, lines: Sequence[Line], bill: Bill) -> None:
        bought = [(line, _buy(rules, hull, line, bill)) for line in lines]
        for line, items in bought:
            on = line.settings.text("on").strip()
            bearers = limbs_named(bill, on, f"The {items[0].name}", COST) if on and items else []
            for number, limb in enumerate(items if bearers else ()):
                _join(limb, bearers[number % len(bearers)], bill)
        if hull.design.torso:
            self._fit_legs(bill)

    def draw(self, rng: Random, rules: Rules, hull: Hull) -> Iterator[forces.Gear]:
        if hull.power and rng.random() < (0.7 if hull.design.torso else 0.1):
            spec: Spec = {"power": rng.randint(1, min(4, hull.power)), "axis": rng.choice(AXES)}
            spec |= {"called": "Arm", "end": rng.choice(("hand", "hand", *ENDINGS))}
            spec |= {"length": rng.randint(4, 10), "armor": rng.choice((0, 2, 6))}
            yield forces.Gear(LIMB, rng.randint(1, 2), spec=spec)

    def _fit_legs(self, bill: Bill) -> None:
        """`brikwars.robot.leg-speed`. With nothing else to move it, Hands will do to drag it."""
        idle = in_use(bill.items) is None
        movers = legs(bill.items) or [hand for _, hand in hands(bill.items) if idle]
        if movers:
            bill.fit(Item(0, LEGS, idle, changes=(("power", sum(map(power_of, movers))),)))
