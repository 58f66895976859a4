"""What JetEye Knights and Dark Lords have in common (§ 9.5.1)."""

from collections.abc import Iterable

from msgspec.structs import replace

from wartable.games.brikwars.army.entries import Entry
from wartable.games.brikwars.belongings import change_item
from wartable.games.brikwars.civilizations.kirsiti.defense import Defense
from wartable.games.brikwars.civilizations.kirsiti.sabers import SABER
from wartable.games.brikwars.civilizations.kirsiti.sense import Sense
from wartable.games.brikwars.civilizations.kirsiti.telekinesis import Telekinesis
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.profiles import Profile
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Mode
from wartable.games.brikwars.tables import Rules
from wartable.games.brikwars.troop_types import TroopType

FIXED_RULES = Sense.name, Defense.name, Telekinesis.name
"""The traits that SP replace (`brikwars.civ-kirsiti.farce-mode`)."""


class Adept(Trait):
    name = "farce-adept"
    rule = "brikwars.civ-kirsiti.knight"

    def issues(self, rules: Rules, tl: int, line: TroopType) -> Iterable[str]:
        return (SABER,)

    def enlisted(self, battle: Battle, piece: str, entry: Entry) -> None:
        """It starts with its LightSaber lit, unless what it has bought fills its hands."""
        if not entry.line or self.name not in entry.line.traits:
            return
        profile = battle.profile(piece)
        if sum([gear.hands for _, gear in profile.held]) < profile.hands:
            for item, _ in profile.having(SABER)[:1]:
                change_item(battle, piece, item.id, held=True)

    def adjust(self, profile: Profile) -> None:
        """`brikwars.civ-kirsiti.feat`."""
        profile.vault = profile.rules.civ_kirsiti.feat.leap

    def amend(self, profile: Profile, mode: Mode) -> Mode:
        if mode.gear.key != SABER or mode.gear.tl <= profile.tl:
            return mode
        return replace(mode, gear=replace(mode.gear, tl=profile.tl))
