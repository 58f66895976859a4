"""Targeting: tagging an enemy for others to shoot at (§ 7.2.2)."""

from collections.abc import Iterable, Iterator
from typing import ClassVar

from wartable.engine import Answer, Cue, Effect, Fact, Option, Preview, Refusal, Steps
from wartable.games.brikwars.armory import Gear, armory, component
from wartable.games.brikwars.crew.submarines import hidden_by_water
from wartable.games.brikwars.hiding.detection import detects
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.orders import Offer, Order, pick
from wartable.games.brikwars.pieces import NOBODY, Mark
from wartable.games.brikwars.profiles import Profile
from wartable.games.brikwars.specialty import Specialty
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.tables import Rules
from wartable.games.brikwars.troop_types import TroopType
from wartable.games.brikwars.wording import inches
from wartable.tabletop import within

RULE = "brikwars.specialty.targeting"
RADIO_RULE = "brikwars.troop.scout-radio"
RADIO, FLAGS = "cb-radio", "signal-flags"
TAGS = "tags"
"""The theme of a battle in which something has been tagged."""

_SIGNALS = (RADIO, FLAGS, "banner", "bugle")


def taggers(battle: Battle, target: object) -> list[str]:
    """The units whose tags on it hold now."""
    if TAGS not in battle.themes or not isinstance(target, str):
        return []
    return [
        name
        for name, unit in battle.units.items()
        if any(mark.of == target and mark.trait == Tagging.name for mark in unit.marks)
        if not _fault(battle, name, target)
    ]


def is_tagged(battle: Battle, piece: object, seat: int | None = None) -> bool:
    """By anyone, or by the team of `seat`."""
    teams = [battle.team(battle.units[name].seat) for name in taggers(battle, piece)]
    return bool(teams) if seat is None else battle.team(seat) in teams


def _is_mute(profile: Profile) -> bool:
    spotters = [each for each in profile.traits.members if isinstance(each, Targeting)]
    return all(each.needs_signal for each in spotters) and not profile.having(*_SIGNALS)


def _fault(battle: Battle, unit: str, target: str) -> Refusal | None:
    """Why a tag cannot be kept. Facing does not matter once it is placed."""
    it = battle.units.get(target) or battle.things.get(target)
    if it is None or not (target in battle.units or battle.things[target].design):
        return Refusal(RULE, "Only a unit or a vehicle can be tagged.")
    if battle.team(it.seat) in (NOBODY, battle.team(battle.units[unit].seat)):
        return Refusal(RULE, "Only an enemy can be tagged.")
    if not battle.conscious(unit) or _is_mute(battle.profile(unit)):
        return Refusal(RADIO_RULE, "It has nothing to signal with.")
    if not within(battle.gap(unit, target), battle.rules.specialty.targeting):
        return Refusal(RULE, "That is too far away.")
    if not battle.in_sight(unit, target) or hidden_by_water(battle, unit, target):
        return Refusal(RULE, "That is out of sight.")
    return None


class Tag(Order):
    name = "tag"
    label = "Tag a target"
    rule = RULE
    takes = "nothing"
    hint = "It is free. Allies get an extra die to shoot at the target."
    rank = 21

    def offer(self, battle: Battle, unit: str) -> Offer:
        if self.name in battle.activation(unit).used:
            return Refusal(RULE, "It has already tagged a target this turn.")
        if _is_mute(battle.profile(unit)):
            return Refusal(RADIO_RULE, "It has nothing to signal with.")
        reach, kept = battle.rules.specialty.targeting, battle.bonds(unit, Tagging.name)
        options = [
            Option(name, battle.label(name))
            for name in battle.near(unit, reach)
            if name not in kept and not _fault(battle, unit, name) and detects(battle, unit, name)
        ]
        nobody = Refusal(RULE, f"It sees no new enemy within {inches(reach)}.")
        return pick("target", "Target", RULE, options) or nobody

    def carry_out(self, battle: Battle, unit: str, answer: Answer) -> Steps:
        battle.bring_in(TAGS)
        battle.unmark(unit, Tagging.name)
        battle.mark(unit, Mark(Tagging.name, answer["target"]))
        battle.use(unit, self.name)
        return (_Report(unit, answer["target"]),)

    def preview(self, battle: Battle, unit: str, answer: Answer) -> Preview:
        table = battle.rules.specialty
        lasts = f"while it sees the target within {inches(table.targeting)}"
        facts = [
            Fact("Allies' shots", f"+{table.tag_bonus} Skill", "brikwars.specialty.tag-bonus"),
            Fact("Lasts", lasts, RULE),
        ]
        if _is_conspicuous(battle.profile(unit)):
            facts.append(Fact("No radio", "every player sees it signal", RADIO_RULE, warning=True))
        return tuple(facts)


class _Report(Effect[Battle], frozen=True):
    """A step of its own, so that whoever the tag has shown to everyone is named to everyone."""

    unit: str
    target: str

    def apply(self, battle: Battle) -> Steps:
        unit, target = self.unit, self.target
        if battle.has(unit) and battle.has(target):
            text = f"{battle.label(unit)} tags {battle.label(target)}. Smile!"
            battle.log(RULE, text, battle.roller(unit), cue=Cue("pulse", target, text="Tagged!"))
        return ()


class Targeting(Specialty):
    name = "targeting"
    rule = RULE
    label = "Targeting"
    blurb = "Tags an enemy within 10″, for its allies to shoot at"
    orders = (Tag(),)
    needs_signal: ClassVar[bool] = True

    def components(self, rules: Rules) -> Iterable[Gear]:
        return (component(FLAGS, "Signal Flags", "communications", RADIO_RULE),)

    def issues(self, rules: Rules, tl: int, line: TroopType) -> Iterable[str]:
        if not self.needs_signal:
            return ()
        return (RADIO if tl >= armory(rules)[RADIO].tl else FLAGS,)


def _is_conspicuous(profile: Profile) -> bool:
    return bool(profile.having(*_SIGNALS)) and not profile.having(RADIO)


class Tagging(Trait):
    """The mark is on the tagger, and names the target."""

    name = "tagging"
    rule = RULE

    def caption(self, battle: Battle, mark: Mark) -> str:
        return f"Tagging {battle.label(mark.of)}"

    def lays_bare(self, battle: Battle, piece: str) -> bool:
        return _is_conspicuous(battle.profile(piece))


class Tagged(Trait):
    name = "tagged"
    rule = "brikwars.specialty.stealth-tagged"
    universal = True
    theme = TAGS

    def lays_bare(self, battle: Battle, piece: str) -> bool:
        return is_tagged(battle, piece)

    def tagged(self, battle: Battle, seat: int) -> Iterator[str]:
        for name, target in _tags(battle):
            ours = battle.team(battle.units[name].seat) == battle.team(seat)
            if ours and not _fault(battle, name, target):
                yield target

    def between_actions(self, battle: Battle) -> Steps:
        return [_Lapse(name) for name, target in _tags(battle) if _fault(battle, name, target)]


def _tags(battle: Battle) -> list[tuple[str, str]]:
    return [(name, target) for name in battle.units for target in battle.bonds(name, Tagging.name)]


class _Lapse(Effect[Battle], frozen=True):
    unit: str

    def apply(self, battle: Battle) -> Steps:
        if self.unit in battle.units:
            battle.unmark(self.unit, Tagging.name)
            battle.log(RULE, f"{battle.label(self.unit)} loses its tag.", battle.roller(self.unit))
        return ()
