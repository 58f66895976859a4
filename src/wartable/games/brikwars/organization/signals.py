"""How word gets from one unit to another (§ 2.4.2, § 7.3.1)."""

from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.pieces import Mark, Thing, Unit, mark_of
from wartable.games.brikwars.profiles import Profile
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.tables import Rules
from wartable.tabletop import within

RULE = "brikwars.squad.signals"
LOW_TEK = "brikwars.squad.low-tek"
RADIO, WIRE = "cb-radio", "telegraph-wire"
LANCES = ("wood-lance", "iron-lance")
WIRED = "wired"
"""The mark of a coil of wire: `of` is the post at its other end."""
DISPATCH = "dispatch"
"""The Note of a unit that a runner or a pigeon has reached this turn."""

_VISIBLE = ("signal-flares", "signal-flags")
_STATIONS = ("gun", "computer-bank")


class Leader(Trait):
    name = "division-leader"
    rule = LOW_TEK

    def caption(self, battle: Battle, mark: Mark) -> str:
        return "Leads a division" if "squads" in battle.themes else ""


class Telepath(Trait):
    name = "telepath"
    rule = RULE

    def caption(self, battle: Battle, mark: Mark) -> str:
        return "Telepath" if "squads" in battle.themes else ""


def earshot(rules: Rules) -> float:
    return rules.equipment.communications.yelling


def has_radios(rules: Rules, owner: Unit | Thing) -> bool:
    return owner.tl >= rules.squad.low_tek.radios


def voice(profile: Profile) -> float:
    """How far it can make itself heard."""
    horns = [gear.range for _, gear in profile.held if gear.key == "bugle"]
    return max([earshot(profile.rules), *horns])


def shows_signals(profile: Profile) -> bool:
    """Whoever sees it gets its messages."""
    banner = any(gear.key == "banner" for _, gear in profile.held)
    raised = banner and profile.free_hands > 0 and profile.having(*LANCES)
    return bool(raised or profile.having(*_VISIBLE))


def signals_to(battle: Battle, sender: str, listener: str) -> bool:
    """Without a radio."""
    profile = battle.profile(sender)
    if within(battle.gap(sender, listener), voice(profile)):
        return True
    return shows_signals(profile) and battle.in_sight(listener, sender)


def carries_radio(profile: Profile) -> bool:
    """A droid's is built in, so it is never dropped."""
    return bool(profile.having(RADIO) or (profile.line and profile.line.nature == "droid"))


def has_radio(battle: Battle, unit: str) -> bool:
    """Or what serves as one (`brikwars.squad.radio`)."""
    it = battle.units[unit]
    gifted = mark_of(it, Leader.name) or mark_of(it, Telepath.name)
    return bool(gifted) or carries_radio(battle.profile(unit))


def is_station(rules: Rules, thing: Thing) -> bool:
    """A machine with a radio built in."""
    return bool(thing.design or thing.kind in _STATIONS) and has_radios(rules, thing)


def far_ends(battle: Battle, unit: str) -> list[str]:
    """The posts to which it is wired."""
    marks = (mark_of(item, WIRED) for item in battle.units[unit].gear if item.kind == WIRE)
    return [mark.of for mark in marks if mark and mark.of in battle.things]
