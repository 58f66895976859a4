"""Spending a battle's d10s on Characters (§ 10.2.1)."""

from typing import Any, Literal, NamedTuple, get_args

from msgspec.structs import replace

from wartable.engine import Die, Roll, Rolled, Steps, Throw
from wartable.engine.names import counted
from wartable.games.brikwars.campaign.characters import is_machine
from wartable.games.brikwars.campaign.records import Character
from wartable.games.brikwars.campaign.state import Galaxy
from wartable.games.brikwars.hooks import traits_named
from wartable.games.brikwars.pieces import Training
from wartable.games.brikwars.rating import Rating, spread
from wartable.games.brikwars.specialty import specialties_in
from wartable.games.brikwars.tables import Rules
from wartable.games.brikwars.troops.designing import MOST_DICE, specialties

IMPROVE, CONVERT = "brikwars.campaign.improve", "brikwars.campaign.convert"
FEAT, ABILITY = "brikwars.campaign.gain-feat", "brikwars.campaign.gain-ability"
SIDES = 10

Stat = Literal["move", "armor", "skill"]
STATS: tuple[Stat, ...] = get_args(Stat)
_POWER, _CLOSE = "power", "close-combat"


class Ability(NamedTuple):
    label: str
    number: int
    """What a d10 must beat."""


def stat_of(figures: Training, stat: Stat) -> Rating:
    """A fixed value is its own roll."""
    if stat == "move":
        return Rating((), int(figures.move))
    return figures.armor if stat == "armor" else figures.skill


def chance_to_beat(dice: int, against: Rating) -> float:
    ours = spread(Rating((SIDES,) * dice))
    return sum(
        [p * q for total, _, p in ours for theirs, _, q in spread(against) if total > theirs]
    )


def conversions(rules: Rules, figures: Training) -> dict[str, tuple[Stat, Rating]]:
    """What each would make of a stat, by a key such as `armor-d6`."""
    table, found = rules.campaign.convert, {}
    for stat in STATS[1:]:
        now = stat_of(figures, stat)
        for sides, price in ((6, table.d6), (10, table.d10)):
            if now.bonus >= price and len(now.dice) < MOST_DICE:
                found[f"{stat}-d{sides}"] = stat, now + Rating((sides,), -price)
    return found


def convert(galaxy: Galaxy, key: str, conversion: str) -> None:
    character = galaxy.characters[key]
    stat, after = conversions(galaxy.rules, character.figures)[conversion]
    text = (
        f"{character.name}'s {stat.title()} of {stat_of(character.figures, stat)} is now {after}."
    )
    galaxy.log(CONVERT, text, character.seat)
    _train(galaxy, key, **{stat: after})


def all_abilities(galaxy: Galaxy) -> dict[str, Ability]:
    """Those that have a price, or a number that the players have agreed on."""
    rules, table = galaxy.rules, galaxy.rules.campaign.gain_ability
    prices = {_POWER: ("+1 Power", rules.troop.improve.power)}
    prices[_CLOSE] = f"+{rules.troop.improve.points} Close Combat", 1
    prices |= {it.name: (it.label, it.price(rules) or 0) for it in specialties()}
    return {
        key: Ability(label, galaxy.numbers.get(key, table.base + price))
        for key, (label, price) in prices.items()
        if 0 < price <= table.most_cp or key in galaxy.numbers
    }


def open_to_agreement(galaxy: Galaxy) -> dict[str, str]:
    """The label of each ability for which the players may set a number."""
    priced = {it.name: it.label for it in specialties() if (it.price(galaxy.rules) or 0) > 0}
    return {key: ability.label for key, ability in all_abilities(galaxy).items()} | priced


def abilities_for(galaxy: Galaxy, character: Character) -> dict[str, Ability]:
    if is_machine(galaxy, character.seat, character.entry):
        return {}
    has = specialties_in(traits_named(frozenset(character.figures.traits)))
    had = {name for each in has for name in (each.name, *each.contains)}
    abilities = all_abilities(galaxy).items()
    return {key: it for key, it in abilities if key not in had and it.number < SIDES}


def may_gain_feat(galaxy: Galaxy, character: Character) -> bool:
    room = character.figures.feats < galaxy.rules.campaign.gain_feat.most
    machine = is_machine(galaxy, character.seat, character.entry)
    return room and galaxy.rules.feat.enabled and not machine


def _train(galaxy: Galaxy, key: str, **changes: Any) -> None:
    character = galaxy.characters[key]
    galaxy.characters[key] = replace(character, figures=replace(character.figures, **changes))


def _tell(galaxy: Galaxy, key: str, rule: str, text: str, gain: str, dice: tuple[Die, ...]) -> None:
    character = galaxy.characters[key]
    galaxy.log(rule, f"{character.name} {text}: {gain or 'no gain'}.", character.seat, dice=dice)


class Improve(Roll[Galaxy], frozen=True):
    """Its `dice` have been spent."""

    character: str
    stat: Stat
    dice: int

    def throw(self, galaxy: Galaxy) -> Throw | None:
        if not (character := galaxy.characters.get(self.character)):
            return None
        dice = (SIDES,) * self.dice + stat_of(character.figures, self.stat).dice
        label = f"{counted(self.dice, 'd10')} and then {character.name}'s {self.stat.title()}"
        return Throw(character.seat, label, IMPROVE, dice)

    def rolled(self, galaxy: Galaxy, faces: Rolled) -> Steps:
        figures, ours = galaxy.characters[self.character].figures, faces[: self.dice]
        now, gain = stat_of(figures, self.stat), ""
        against = now.total(faces[self.dice :])
        if sum(ours) > against:
            raised = figures.move + 1 if self.stat == "move" else now + 1
            _train(galaxy, self.character, **{self.stat: raised})
            gain = f"it rises to {now + 1}"
        dice = Rating((SIDES,) * self.dice).shown(ours, "hit" if gain else "miss")
        stat = f"{self.stat.title()} {now}" + f", which rolled {against}" * bool(now.dice)
        text = f"trains: {self.dice}d{SIDES} rolled {sum(ours)} against {stat}"
        dice += now.shown(faces[self.dice :], "plain")
        _tell(galaxy, self.character, IMPROVE, text, gain, dice)
        return ()


class Strive(Roll[Galaxy], frozen=True):
    """One die that has been spent on an ability, or with none on a Stupendous Feat."""

    character: str
    ability: str = ""

    def throw(self, galaxy: Galaxy) -> Throw | None:
        if not (character := galaxy.characters.get(self.character)):
            return None
        rule = ABILITY if self.ability else FEAT
        return Throw(character.seat, f"{character.name}'s training", rule, (SIDES,))

    def rolled(self, galaxy: Galaxy, faces: Rolled) -> Steps:
        label, number = goal_of(galaxy, self.ability)
        gained = faces[0] > number
        if gained:
            _train(galaxy, self.character, **self._gain(galaxy))
        text = f"tries for {label}: 1d{SIDES} rolled {faces[0]}, needing {number + 1}"
        dice = (Die(SIDES, faces[0], "hit" if gained else "miss"),)
        rule = ABILITY if self.ability else FEAT
        _tell(galaxy, self.character, rule, text, "success" * gained, dice)
        return ()

    def _gain(self, galaxy: Galaxy) -> dict[str, Any]:
        now = galaxy.characters[self.character].figures
        if self.ability == _POWER:
            return {"power": now.power + 1}
        if self.ability == _CLOSE:
            return {"close_bonus": now.close_bonus + galaxy.rules.troop.improve.points}
        return {"traits": (*now.traits, self.ability)} if self.ability else {"feats": now.feats + 1}


def goal_of(galaxy: Galaxy, ability: str) -> Ability:
    """With no `ability`, a Feat."""
    if ability:
        return all_abilities(galaxy)[ability]
    return Ability("a Stupendous Feat", galaxy.rules.campaign.gain_feat.roll - 1)
