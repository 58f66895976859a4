"""Buying weapons and devices that a Limb bears or a Hand holds (§ RV.3.2)."""

from collections.abc import Sequence

from msgspec.structs import replace

from wartable.engine import Refusal
from wartable.forces import SpecField
from wartable.games.brikwars.army.bills import Bill, Line
from wartable.games.brikwars.designs import Mount
from wartable.games.brikwars.pieces import DOT, Item
from wartable.games.brikwars.profiles import gear_of
from wartable.games.brikwars.robots import limbs
from wartable.games.brikwars.robots.fittings import limbs_named
from wartable.games.brikwars.robots.limbs import ENDS, HAND
from wartable.games.brikwars.robots.stance import hands
from wartable.games.brikwars.siege import fitting
from wartable.games.brikwars.tables import Rules

RULE = "brikwars.robot.limb-weapons"
SETTINGS = (
    SpecField("on", "On the Limb named", RULE, "text", "", group="Place"),
    SpecField("held", "In that Limb's Hand", ENDS, "switch", False, group="Place"),
)
_OF_THE_MOUNT = (fitting.POWER, "brikwars.vehicle.weapon-length")


def is_on_a_limb(line: Line) -> bool:
    return bool(line.settings.text("on").strip()) or line.settings.on("held")


def arm(
    rules: Rules, torso: fitting.Carrier, bought: Sequence[tuple[Line, Item]], bill: Bill
) -> None:
    """Several of one entry are shared out among the Limbs that it names."""
    borne: dict[Item, list[Item]] = {}
    for line, item in bought:
        bearers = _bearers(line, bill)
        for number in range(line.count if bearers else 0):
            bearer = bearers[number % len(bearers)]
            fitted = bill.fit(replace(item, mount=_mount(bill, bearer, item)))
            bill.weapons[fitted.id] = line.place
            borne.setdefault(bearer, []).append(fitted)
    for bearer, items in borne.items():
        limb = limbs.limb_of(bill.items, bearer)
        assert limb
        carrier = torso._replace(
            kind="hand" if bearer.kind == HAND else "limb",
            power=limbs.power_of(bearer),
            length=min(torso.length, round(limbs.length_of(limb) / DOT, 6)),
        )
        appraisal = fitting.appraise(rules, carrier, items)
        for label, price in appraisal.prices:
            bill.charge(f"{limb.name}: {label}", price)
        for fault in appraisal.faults:
            bill.fault(*_restated(fault, bearer, limb))
        if bearer.kind == HAND and len(items) > 1:
            bill.fault(ENDS, f"The {limb.name}'s Hand holds {len(items)} things. Leave it one.")
    held = [it for bearer, items in borne.items() if bearer.kind == HAND for it in items]
    needed = sum([max(1, gear_of(rules, item).hands) for item in held])
    if needed > (there := len(hands(bill.items))):
        bill.fault(
            ENDS,
            f"What it holds takes {needed} Hands, and it has {there}. Add Hands, or hold less.",
        )


def _bearers(line: Line, bill: Bill) -> list[Item]:
    name, whose = line.settings.text("on").strip(), f"The {line.part.label}"
    named = limbs_named(bill, name, whose, RULE) if name else []
    if not line.settings.on("held"):
        return named
    found = [hand for limb, hand in hands(bill.items) if limb in named or not name]
    if not found and (named or not name):
        bill.fault(
            ENDS, f"{whose} has no Hand to hold it. Give a Limb a Hand, or mount it instead."
        )
    return found


def _mount(bill: Bill, bearer: Item, item: Item) -> Mount:
    """It turns in every way that the Limbs between it and the torso do."""
    own = item.mount or Mount()
    chain = [it.mount or Mount() for it in (bearer, *limbs.bearers_of(bill.items, bearer))]
    turret, hinge = any(it.turret for it in chain), any(it.hinge for it in chain)
    return Mount(chain[-1].forward, chain[-1].right, own.bearing, turret, hinge, on=bearer.id)


def _restated(fault: Refusal, bearer: Item, limb: Item) -> tuple[str, str]:
    if fault.rule not in _OF_THE_MOUNT:
        return fault.rule, fault.reason
    if fault.rule == fitting.POWER:
        return ENDS if bearer.kind == HAND else RULE, f"{bearer.name}: {fault.reason}"
    return RULE, f"{limb.name}: {fault.reason} Both the Limb and the torso must be that long."
