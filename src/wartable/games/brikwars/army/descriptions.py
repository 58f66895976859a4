"""A piece of gear in words."""

from wartable.forces import GearReport
from wartable.games.brikwars.armory import Gear
from wartable.games.brikwars.army import wares
from wartable.games.brikwars.army.custom import extra_throw
from wartable.games.brikwars.rows import ArmorRow, ThrownRow

_KINDS = {"normal": "", "blast": " blast", "concussion": " blast", "fire": " fire", "stun": " stun"}
_NOTES = {
    "bazooka": "Fires grenades and missiles, which are bought separately",
    "sniper-cannon": "Must aim for a turn first",
    "cannon": "Stands beside its buyer, and fires Cannonballs",
    "cannonball": "For a Cannon",
    "bomb": "To be dropped",
    "charge": "Sticks to something and goes off on a timer",
    "missile": "For a Bazooka",
    "bow": "Needs a Quiver",
    "crossbow": "Needs a Quiver, and a move to reload",
    "quiver": "Never empties",
    "rocks": "Stuns, and never runs out",
    "bolo": "Entangles",
    "net": "Entangles",
    "boomerang": "Stuns, and comes back if it misses",
    "shuriken": "Two can be thrown in a turn",
    "chakram": "Bounces from target to target",
    "energy-disk": "Bounces, and curves round cover",
    "bludgeons": "Stuns the living",
    "iron-lance": "For a rush, at Power 2",
    "wood-lance": "For a rush",
    "trident": "Can disarm",
    "whips": "Can grab",
    "lighter": "Sets things alight",
    "oilflask": "Leaves a burning puddle",
    "greekfire": "Leaves a burning puddle",
    "helmet": "A Trooper has one already",
    "jetpack": "Doubles Move",
    "parachute": "Prevents falling damage",
    "psiamp": "Controls Civilians nearby",
    "robohack-tool": "Reprograms a Robot Brain",
    "cloaking-device": "Hides its wearer. Needs a Power Pack",
    "tools": "A Mechanik rolls a die for each, up to two",
    "medikit": "For Medikal Training. A Medik has one already",
    "spraycan": "For Technikal Training",
    "skis": "Double Move on snow",
    "flippers": "Full speed in liquid",
    "computer": "A Cybernetik fits it as a head, or into a vehicle",
    "container": "Hides what is packed in it",
    "epaulets": "+1 Skill",
    "banner": "Flies from a lance. Needs the option for squads",
    "signal-flares": "Reach whoever sees them. Need the option for squads",
    "carrier-pigeon": "Takes one message from a leader. Needs the option for squads",
    "telegraph-wire": "Links its bearer to a leader's post. Needs the option for squads",
    "communications": "Needs the option for squads",
    "strength-potion": "+1 Power for 1d6 turns",
    "speed-potion": "+1d6″ of Move and a second attack for 1d6 turns",
    "protection-potion": "+1d6 AV for 1d6 turns",
    "flight-potion": "Flight for 1d6 turns",
    "energy-potion": "Ends Stun",
    "yaks-blood": "Do not drink this",
}


def note_on(gear: Gear) -> str:
    """What it does that its figures do not say."""
    return gear.note or _NOTES.get(gear.key) or _NOTES.get(gear.group, "")


def described(gear: Gear) -> GearReport:
    pack, note = wares.pack_of(gear), note_on(gear)
    price = f"{gear.cp} CP".replace("-", "−") + (f" for {pack}" if pack > 1 else "")
    return GearReport(gear.name, price, ", ".join(_figures(gear)) + (f". {note}" if note else ""))


def _figures(gear: Gear) -> list[str]:
    """The columns of `brikwars.weapon.columns` that it has anything in."""
    row, thrown = gear.row, gear.use == "throw"
    times = row.throws if isinstance(row, ThrownRow) else 1
    armor = row.armor if isinstance(row, ArmorRow) and row.armor != "0" else ""
    damage = " + ".join(f"{part.rating}{_KINDS[part.kind]}" for part in gear.parts)
    columns = (
        (True, f"TL {gear.tl}"),
        (gear.hands == 2, "two hands"),
        (thrown, "thrown" + (f" {times} times as far" if times > 1 else "")),
        (extra_throw(gear), f"{extra_throw(gear):g}″ farther"),
        (
            gear.range and not thrown,
            f"{'reach' if gear.use == 'blow' else 'range'} {gear.range:g}″",
        ),
        (gear.ur, f"UR {gear.ur}" + (f" (auto {gear.auto})" if gear.auto else "")),
        (damage, damage),
        (armor, f"AV +{armor}".replace("+-", "−")),
        (gear.mp, f"Move −{gear.mp:g}″"),
    )
    return [words for has, words in columns if has]
