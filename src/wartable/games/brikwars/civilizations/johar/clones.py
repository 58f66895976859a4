"""Two regular troops for the price of one (§ 9.1.2). A force lists both."""

from collections import Counter
from collections.abc import Iterator, Sequence

from wartable.forces import SpecField
from wartable.games.brikwars.army.enlisting import enlist, has_room
from wartable.games.brikwars.army.entries import Entry
from wartable.games.brikwars.army.outfit import Outfit, bare_price
from wartable.games.brikwars.army.roster import Discount, Roster
from wartable.games.brikwars.army.trials import MOST_MINIFIGS
from wartable.games.brikwars.civilizations.way import Way, follows, has_way
from wartable.games.brikwars.gear.armor import has_helmet
from wartable.games.brikwars.hooks import Trait, every_trait
from wartable.games.brikwars.missions.waves import Waves, wave_of
from wartable.games.brikwars.pieces import Item, Mark, Training, mark_of
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.tables import Rules
from wartable.games.brikwars.troop_types import TroopType, line_of, troop_type
from wartable.games.brikwars.troops.pricing import worth_of

REGULARS = ("trooper", "amazon", "scout", "laborer", "pilot")
UNIQUE = "unique"
"""The setting of an entry that is no clone and has none, such as a Character of a campaign."""


def body_price(rules: Rules, tl: int, kind: str, training: Training | None) -> int:
    """What a clone saves: its type and its Performance Modifications. 0 if it cannot be one."""
    printed, line = troop_type(rules, kind), troop_type(rules, kind, training)
    if kind not in REGULARS or line.ratio.per:
        return 0
    if training is None:
        return bare_price(rules, tl) if has_helmet(line, training) else printed.cp
    modified = sum(worth_of(rules, line).values()) - sum(worth_of(rules, printed).values())
    return max(rules.troop.minimum_cost, printed.cp + modified)


def _wave_in(battle: Battle, piece: str) -> int:
    while carrier := battle.carrier(piece):
        piece = carrier
    mark = mark_of(battle.piece(piece), Waves.name)
    return mark.turns if mark else 0


class Clones(Way):
    """A clone bears its mark."""

    name = "johar-clones"
    rule = "brikwars.civ-johar.clones"
    civilization = "johar"
    label = "Clones"
    blurb = "Every second Trooper, Amazon, Scout, Laborer or Pilot pays only for its gear"
    discounted = True

    def entry_settings(self, rules: Rules, line: TroopType | None) -> Iterator[SpecField]:
        if line and line.key in REGULARS:
            yield SpecField(UNIQUE, "Never cloned", self.rule, "switch", False, dormant=True)

    def enlisted(self, battle: Battle, piece: str, entry: Entry) -> None:
        if entry.setting(UNIQUE):
            battle.note(UNIQUE, piece)

    def discounts(self, roster: Roster, earlier: Sequence[Discount]) -> Iterator[Discount]:
        seen = Counter[object]()
        for place, entry, number, _ in roster.members() if has_way(roster, Clones) else ():
            if isinstance(it := entry.bought, Outfit) and not entry.setting(UNIQUE):
                alike = it.line.key, it.training, wave_of(roster.entries[place])
                clones = (seen[alike] + number) // 2 - seen[alike] // 2
                seen[alike] += number
                price = body_price(roster.rules, roster.tl, it.line.key, it.training)
                yield Discount(
                    place, f"Cloned {it.line.name}" + f" ×{clones}" * (clones > 1), price * clones
                )

    def adopted(self, battle: Battle, seat: int, roster: Roster) -> None:
        seen = Counter[object]()
        for name in [it for it in battle.led_by(seat) if not battle.noted(UNIQUE, it)]:
            unit = battle.units[name]
            seen[alike := (unit.type, unit.training, _wave_in(battle, name))] += 1
            price = body_price(battle.rules, unit.tl, unit.type, unit.training)
            if price and not seen[alike] % 2:
                battle.change(name, cp=max(0, unit.cp - price))
                battle.mark(name, Mark(self.name))

    def recruited(self, battle: Battle, unit: str) -> None:
        """Its clone has only what the type is issued, and may be bought more."""
        it, rules, traits = battle.units[unit], battle.rules, battle.profile(unit).traits
        regular = body_price(rules, it.tl, it.type, it.training)
        if not (regular and follows(battle, it.army, Clones)) or mark_of(it, self.name):
            return
        if len(battle.led_by(it.seat)) < MOST_MINIFIGS and has_room(battle, it.seat):
            kits = [each.issues(rules, it.tl, line_of(rules, it)) for each in traits[Trait.issues]]
            gear = tuple([Item(0, key) for kit in kits for key in kit])
            clone = enlist(battle, it.seat, "", it.tl, 0, gear, it.type, it.training)
            battle.mark(clone, Mark(self.name))
            for trait in every_trait()[Trait.recruited]:
                trait.recruited(battle, clone)
