"""Bows and Crossbows (§ 2.2.5)."""

from wartable.engine import Answer, Refusal, Steps
from wartable.games.brikwars.belongings import item_of, mark_item, unmark_item
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.orders import Offer, Order
from wartable.games.brikwars.pieces import Item, Mark, mark_of
from wartable.games.brikwars.profiles import Profile
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Mode, Strike

ARCHERY = "brikwars.weapon.archery"
CROSSBOW = "brikwars.weapon.crossbow"


class Archer(Trait):
    name = "archer"
    rule = ARCHERY
    gear = ("bow", "crossbow")

    def amend(self, profile: Profile, mode: Mode) -> Mode | None:
        return mode if mode.delivery != "shot" or profile.having("quiver") else None


class Crossbow(Trait):
    name = "crossbow"
    rule = CROSSBOW
    gear = ("crossbow",)

    def launch(self, battle: Battle, strike: Strike, usual: Steps) -> Steps:
        item = item_of(battle, strike.attacker, strike.mode.item)
        if item and strike.mode.delivery == "shot":
            mark_item(battle, strike.attacker, item, Mark(Unloaded.name))
        return usual


class Reload(Order):
    name = "reload"
    label = "Reload the Crossbow"
    rule = CROSSBOW
    takes = "its move"
    hint = "It cannot move this turn, but may still shoot."
    rank = 22

    def offer(self, battle: Battle, unit: str) -> Offer:
        profile = battle.profile(unit)
        if not profile.having("quiver"):
            return Refusal(ARCHERY, "It has no Quiver.")
        if not _unloaded(profile) or profile.free_hands < 1:
            return Refusal(CROSSBOW, "That needs the Crossbow in one hand and the other free.")
        return ()

    def carry_out(self, battle: Battle, unit: str, answer: Answer) -> Steps:
        unmark_item(battle, unit, _unloaded(battle.profile(unit))[0], Unloaded.name)
        text = f"{battle.label(unit)} cranks its Crossbow and lays in a bolt."
        battle.log(CROSSBOW, text, battle.units[unit].seat)
        return ()


def _unloaded(profile: Profile) -> list[Item]:
    return [item for item, _ in profile.held if mark_of(item, Unloaded.name)]


class Unloaded(Trait):
    """The mark is on the Crossbow."""

    name = "unloaded"
    rule = CROSSBOW
    orders = (Reload(),)

    def caption(self, battle: Battle, mark: Mark) -> str:
        return "Unloaded"

    def amend(self, profile: Profile, mode: Mode) -> Mode | None:
        return None if mode.delivery == "shot" else mode
