"""Special objects, and where they turn up (§ 10.2.2)."""

from itertools import chain, count

from msgspec.structs import replace

from wartable import forces
from wartable.engine import Cue, Die, Roll, Rolled, Steps, Throw
from wartable.games.brikwars.armory import armory
from wartable.games.brikwars.army.outfit import outfit_of
from wartable.games.brikwars.campaign.records import Relic
from wartable.games.brikwars.campaign.state import Galaxy
from wartable.games.brikwars.pieces import Item
from wartable.games.brikwars.rows import MOST_TEKLEVEL
from wartable.games.brikwars.tables import Rules
from wartable.games.brikwars.troop_types import TROOPER

RULE = "brikwars.campaign.objects"
_MUNDANE = ("golden-sword",)


def kinds_of_relic(rules: Rules) -> tuple[str, ...]:
    """`brikwars.campaign.sites`."""
    return tuple(rules.sp.equipment_table) if rules.sp.enabled else _MUNDANE


def _forged(galaxy: Galaxy, kind: str, world: str) -> Item:
    rules, taken = galaxy.rules, {relic.item.name for relic in galaxy.relics.values()}
    name = f"{armory(rules)[kind].name} of {world}"
    names = chain((name,), (f"{name} {number}" for number in count(2)))
    bearer = forces.Unit(TROOPER, gear=(forces.Gear(kind),))
    item = outfit_of(rules, MOST_TEKLEVEL, bearer).bought[0].item
    return replace(item, name=next(each for each in names if each not in taken))


class Unearth(Roll[Galaxy], frozen=True):
    """An object turns up on a world. With only one kind to be had, no die is rolled."""

    world: str
    rule: str

    def throw(self, galaxy: Galaxy) -> Throw:
        kinds, label = (
            kinds_of_relic(galaxy.rules),
            f"the object on {galaxy.worlds[self.world].name}",
        )
        return Throw(galaxy.roller(), label, self.rule, (len(kinds),) * (len(kinds) > 1))

    def rolled(self, galaxy: Galaxy, faces: Rolled) -> Steps:
        kinds, name = kinds_of_relic(galaxy.rules), galaxy.worlds[self.world].name
        item = _forged(galaxy, kinds[faces[0] - 1 if faces else 0], name)
        galaxy.relics[galaxy.next_key("r")] = Relic(item, world=self.world)
        dice = tuple([Die(len(kinds), face) for face in faces])
        text = f"The {item.name} lies on that world, for the taking."
        galaxy.chronicle(self.rule, text, dice=dice, cue=Cue("pulse", self.world, text="A find!"))
        return ()


def hand_to(galaxy: Galaxy, key: str, character: str) -> None:
    relic, bearer = galaxy.relics[key], galaxy.characters[character]
    if relic.bearer != character:
        galaxy.relics[key] = Relic(relic.item, character)
        galaxy.chronicle(RULE, f"{bearer.name} now has the {relic.item.name}.", bearer.seat)
