"""Flaming arrows (§ 2.2.5). The bow bears a mark from when its arrow is lit until it is loosed."""

from msgspec.structs import replace

from wartable.engine import Answer, Cue, Fact, Option, Preview, Step, Steps
from wartable.games.brikwars.belongings import item_of, mark_item, unmark_item
from wartable.games.brikwars.hazards.fire import ignite
from wartable.games.brikwars.hazards.flames import fires_on
from wartable.games.brikwars.hazards.incendiaries import NAKED_FLAMES, holds
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.orders import Offer, Order, pick
from wartable.games.brikwars.physics.items import friends_at_hand
from wartable.games.brikwars.pieces import Item, Mark, mark_of, without
from wartable.games.brikwars.profiles import Profile
from wartable.games.brikwars.rating import rating
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Mode, Part, Strike

RULE = "brikwars.weapon.flaming-arrows"
BOWS = ("bow", "crossbow")
_FLAMES = (*NAKED_FLAMES, "flamethrower", "plasmagun")


def _unlit(battle: Battle, unit: str) -> dict[str, tuple[Item, str]]:
    """Its bows that could shoot now, by key, with their names."""
    ready = {mode.item for mode in battle.profile(unit).modes if mode.delivery == "shot"}
    return {
        gear.key: (item, gear.name)
        for item, gear in holds(battle, unit, BOWS)
        if item.id in ready and not mark_of(item, FlamingArrow.name)
    }


def _lighter(battle: Battle, unit: str) -> str | None:
    """A friend beside it who has a flame, or is one."""
    for other in filter(battle.conscious, friends_at_hand(battle, unit)):
        if holds(battle, other, _FLAMES) or fires_on(battle, other):
            return other
    return None


class LightArrow(Order):
    name = "light-arrow"
    label = "Have an arrow lit"
    rule = RULE
    takes = "nothing"
    hint = "Shoot it this turn, or the bow catches fire."
    rank = 19

    def offer(self, battle: Battle, unit: str) -> Offer:
        if battle.activation(unit).attacks >= battle.profile(unit).attacks or not _lighter(
            battle, unit
        ):
            return None
        options = [Option(key, name) for key, (_, name) in _unlit(battle, unit).items()]
        return pick("weapon", "Weapon", RULE, options)

    def carry_out(self, battle: Battle, unit: str, answer: Answer) -> Steps:
        mark_item(battle, unit, _unlit(battle, unit)[answer["weapon"]][0], Mark(FlamingArrow.name))
        text = (
            f"{battle.label(_lighter(battle, unit) or unit)} lights {battle.label(unit)}'s arrow."
        )
        battle.log(RULE, text, battle.roller(unit), cue=Cue("pulse", unit, style="fire"))
        return ()

    def preview(self, battle: Battle, unit: str, answer: Answer) -> Preview:
        return (Fact("Damage", f"{battle.rules.weapon.flaming_arrows} fire", RULE),)


class Fletcher(Trait):
    name = "lightable-arrows"
    rule = RULE
    gear = BOWS
    orders = (LightArrow(),)


class FlamingArrow(Trait):
    name = "flaming-arrow"
    rule = RULE
    rank = 20

    def caption(self, battle: Battle, mark: Mark) -> str:
        return "Arrow alight"

    def amend(self, profile: Profile, mode: Mode) -> Mode:
        if mode.delivery != "shot":
            return mode
        return replace(mode, parts=(Part(rating(profile.rules.weapon.flaming_arrows), "fire"),))

    def launch(self, battle: Battle, strike: Strike, usual: Steps) -> Steps:
        bow = item_of(battle, strike.attacker, strike.mode.item)
        if bow and strike.mode.delivery == "shot":
            unmark_item(battle, strike.attacker, bow, self.name)
        return usual

    def closes_turn(self, battle: Battle, piece: str) -> Steps:
        steps: list[Step] = []
        for bow, _ in battle.profile(piece).items:
            if not mark_of(bow, self.name):
                continue
            if piece in battle.units:
                unmark_item(battle, piece, bow, self.name)
                steps += ignite(battle, piece, 1, RULE, item=bow.id)
            else:
                battle.change(piece, item=replace(bow, marks=without(bow.marks, self.name)))
                steps += ignite(battle, piece, 1, RULE)
        return steps
