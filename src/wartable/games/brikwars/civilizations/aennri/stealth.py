"""Who can see an Aennri, and what gives one away (§ 9.4.1, § 9.4.2)."""

from wartable.engine import Fact, Steps
from wartable.games.brikwars.army.entries import Entry
from wartable.games.brikwars.army.roster import Roster
from wartable.games.brikwars.buildings.structure import building_of
from wartable.games.brikwars.civilizations.aennri.folk import AENNRI, is_troop
from wartable.games.brikwars.civilizations.aennri.woods import in_forest
from wartable.games.brikwars.civilizations.peoples import is_energy_weapon
from wartable.games.brikwars.civilizations.way import Way, has_way
from wartable.games.brikwars.hiding.camouflage import is_camouflaged, uncover
from wartable.games.brikwars.hiding.detection import is_hiding
from wartable.games.brikwars.hiding.guises import is_privy
from wartable.games.brikwars.hiding.snares import SNARES
from wartable.games.brikwars.hiding.stealth import eye_of
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.missions.alarms import GivenAway, is_silent, reveal
from wartable.games.brikwars.movement.routes import Route
from wartable.games.brikwars.pieces import mark_of
from wartable.games.brikwars.profiles import Profile
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Strike
from wartable.games.brikwars.unseen import HIDING
from wartable.tabletop import in_arc, within

RULE, REVEALED = "brikwars.civ-aennri.stealth", "brikwars.civ-aennri.revealed"
LAIRS = "sheltered", "holed-up"
"""The marks that name the base or the hiding place that a unit is in."""
_USED = "used a secret way"
"""The Note on a unit that has gone into or out of the `other` in this turn."""


def telltale(profile: Profile) -> str:
    """The name of a weapon that it cannot move with and stay hidden, if it has one."""
    for _, gear in profile.items:
        if gear.group == "rifles" or any(10 in part.rating.dice for part in gear.parts):
            return gear.name
    return ""


def has_used(battle: Battle, unit: str, lair: str) -> None:
    battle.note(_USED, unit, lair)
    if mark_of(battle.units[unit], GivenAway.name):
        uncover(battle, lair)


def stirs(battle: Battle, unit: str) -> None:
    """It is about to move."""
    profile = battle.profile(unit)
    if Stealth.name in profile.traits.names and (weapon := telltale(profile)):
        _betray(battle, unit, f"moving with its {weapon}")


def _betray(battle: Battle, unit: str, how: str) -> None:
    if not mark_of(battle.units[unit], GivenAway.name):
        text = f"{battle.label(unit)} gives itself away by {how}."
        battle.log(REVEALED, text, battle.roller(unit))
    reveal(battle, unit)
    lairs = [lair for mark in LAIRS for lair in battle.bonds(unit, mark)]
    for lair in (*lairs, *(note.other for note in battle.noted(_USED, unit))):
        uncover(battle, lair)


class Stealth(Way):
    name = "aennri-stealth"
    rule = RULE
    civilization = AENNRI
    label = "Forest stealth"
    blurb = (
        "Unseen from the side, in any cover, and in a forest from beyond 5″; heavy arms betray it"
    )
    theme = SNARES
    inborn = True

    def adopted(self, battle: Battle, seat: int, roster: Roster) -> None:
        battle.bring_in(HIDING)

    def musters_unseen(self, roster: Roster, entry: Entry) -> bool:
        return is_troop(entry.line) and has_way(roster, Stealth)

    def may_hide(self, battle: Battle, piece: str) -> bool:
        marked = piece in battle.units and mark_of(battle.units[piece], self.name)
        return bool(marked) and self.hides(battle, piece)

    def hides(self, battle: Battle, piece: str) -> bool:
        return is_troop(battle.profile(piece).line)

    def eludes(self, battle: Battle, piece: str, observer: str) -> bool:
        unit, table = battle.units[piece], battle.rules.civ_aennri.stealth
        if is_privy(battle, unit.seat, battle.units[observer].seat):
            return False
        eye = eye_of(battle, observer)
        looker = battle.units.get(eye) or battle.things[eye]
        if not in_arc(looker.at, looker.facing, 2 * table.arc, unit.at):
            return True
        if not within(battle.gap(eye, piece), table.distance) and in_forest(battle, unit.at):
            return True
        return battle.sight(eye, piece).blocked > 0

    def gives_away(self, battle: Battle, unit: str) -> Fact | None:
        weapon = telltale(battle.profile(unit))
        text = f"its {weapon} reveals it until its next turn"
        return Fact("Stealth", text, REVEALED, warning=True) if weapon else None

    def before_move(self, battle: Battle, unit: str, route: Route) -> Steps:
        stirs(battle, unit)
        return ()

    def declared(self, battle: Battle, strike: Strike) -> Steps:
        if _flashes(battle, strike):
            _betray(battle, strike.attacker, "firing an energy weapon")
        return ()

    def facts(self, battle: Battle, strike: Strike) -> tuple[Fact, ...]:
        fact = Fact(
            "Stealth", "an energy weapon reveals it until its next turn", REVEALED, warning=True
        )
        return (fact,) if _flashes(battle, strike) else ()


def _flashes(battle: Battle, strike: Strike) -> bool:
    fired = strike.mode.delivery == "shot" and is_energy_weapon(strike.mode.gear)
    return fired and not is_silent(battle, strike)


class Unscannable(Trait):
    name = "unscannable"
    rule = RULE
    universal = True
    theme = SNARES

    def jams(self, battle: Battle, piece: str) -> bool:
        if piece not in battle.units:
            return is_camouflaged(battle, building_of(battle, piece) or piece)
        marks = (mark_of(battle.units[piece], each) for each in (Stealth.name, *LAIRS))
        return any(marks) and is_hiding(battle, piece)
