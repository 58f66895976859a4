"""The Bazooka, whose figures are those of the round in its `contents` (§ 2.2.3, 2.2.4)."""

from collections.abc import Iterator

from msgspec.structs import replace

from wartable.engine import Answer, Fact, Option, Preview, Refusal, Steps
from wartable.games.brikwars.armory import FORMS, Gear
from wartable.games.brikwars.belongings import change_item, item_of, take
from wartable.games.brikwars.combat.previews import described
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.orders import Offer, Order, pick
from wartable.games.brikwars.pieces import Item
from wartable.games.brikwars.profiles import Profile, gear_of
from wartable.games.brikwars.rows import FireRow, WeaponRow
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Mode, Strike
from wartable.games.brikwars.wording import inches

RULE = "brikwars.weapon.bazooka"
LAUNCHED = "launched"
"""The style of a mode whose `gear` is a round and whose `item` is what fires it."""


def fits(shell: Gear) -> bool:
    """Whether a Bazooka can fire it."""
    row = shell.row
    return shell.group in FORMS or (isinstance(row, FireRow) and row.launched_ur > 0)


def _launched(profile: Profile, item: Item, bazooka: Gear, shell: Gear) -> Mode:
    assert isinstance(shell.row, WeaponRow)
    keener = shell.row.ur - shell.ur  # `brikwars.weapon.custom`, as is any range of a grenade's.
    reach, ur = bazooka.range + shell.range, bazooka.ur - keener
    if shell.group == "missile":
        reach, ur = shell.range, shell.ur
    elif isinstance(shell.row, FireRow):  # `brikwars.weapon.incendiaries`
        reach, ur = shell.range, shell.row.launched_ur - keener
    loaded = replace(shell, name=f"{bazooka.name}'s {shell.name}", tl=max(bazooka.tl, shell.tl))
    return profile.mode(
        item,
        loaded,
        style=LAUNCHED,
        delivery="shot",
        rule=RULE,
        ur=ur,
        reach=reach,
        hands=bazooka.hands,
        uses=(Bazooka.name,),
    )


def _rounds(profile: Profile) -> list[tuple[Item, Gear]]:
    return [(item, gear) for item, gear in profile.items if fits(gear)]


def _empty(profile: Profile) -> list[tuple[Item, Gear]]:
    """Those in hand come first."""
    found = [each for each in profile.having("bazooka") if not each[0].contents]
    return sorted(found, key=lambda each: not each[0].held)


def _load(battle: Battle, unit: str, bazooka: Item, shell: Item) -> None:
    take(battle, unit, shell.id)
    change_item(battle, unit, bazooka.id, contents=(replace(shell, held=False),))


class Load(Order):
    name = "load"
    label = "Load the Bazooka"
    rule = RULE
    takes = "its turn"
    rank = 22

    def offer(self, battle: Battle, unit: str) -> Offer:
        profile = battle.profile(unit)
        if not (empty := _empty(profile)):
            return None
        if not empty[0][0].held:
            return Refusal(RULE, "The Bazooka must be in hand.")
        kinds = {gear.key: Option(gear.key, gear.name) for _, gear in _rounds(profile)}
        offer = pick("round", "Round", RULE, list(kinds.values()))
        return offer or Refusal(RULE, "It carries nothing that a Bazooka can fire.")

    def carry_out(self, battle: Battle, unit: str, answer: Answer) -> Steps:
        profile = battle.profile(unit)
        shell, gear = profile.having(answer["round"])[0]
        _load(battle, unit, _empty(profile)[0][0], shell)
        text = f"{battle.label(unit)} stuffs its Bazooka with a fresh {gear.name}."
        battle.log(RULE, text, battle.units[unit].seat)
        return ()

    def preview(self, battle: Battle, unit: str, answer: Answer) -> Preview:
        profile = battle.profile(unit)
        mode = _launched(profile, *_empty(profile)[0], profile.having(answer["round"])[0][1])
        damage = " and ".join(map(described, mode.parts))
        return (Fact("Shot", f"{damage} at UR {mode.ur}, up to {inches(mode.reach)}", RULE),)


class Bazooka(Trait):
    name = "bazooka"
    rule = RULE
    gear = ("bazooka",)
    orders = (Load(),)

    def deployed(self, battle: Battle, unit: str) -> None:
        profile = battle.profile(unit)
        for (bazooka, _), (shell, _) in zip(_empty(profile), _rounds(profile), strict=False):
            _load(battle, unit, bazooka, shell)

    def modes(self, profile: Profile) -> Iterator[Mode]:
        for item, gear in profile.held:
            if gear.key == "bazooka" and item.contents:
                yield _launched(profile, item, gear, gear_of(profile.rules, item.contents[0]))

    def launch(self, battle: Battle, strike: Strike, usual: Steps) -> Steps:
        if strike.mode.style == LAUNCHED and item_of(battle, strike.attacker, strike.mode.item):
            change_item(battle, strike.attacker, strike.mode.item, contents=())
        return usual
