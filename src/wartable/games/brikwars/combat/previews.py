"""What an attack would come to, with each modifier."""

from collections.abc import Iterator, Sequence

from wartable.engine import Fact, Preview
from wartable.engine.dice_notation import signed
from wartable.games.brikwars.combat.attack import SEQUENCE, damage_of, defenses_of, prepared
from wartable.games.brikwars.combat.chances import foresee, prospect
from wartable.games.brikwars.combat.origins import range_to
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Part, Strike
from wartable.games.brikwars.wording import inches, percent


def attack_preview(battle: Battle, strikes: Sequence[Strike]) -> Preview:
    """For any number of strikes at one target, by one unit or several."""
    ready = [prepared(battle, strike) for strike in strikes]
    odds, target = prospect(battle, ready), ready[0].target
    # A plain shot at a unit is logged before anyone can be asked anything.
    plain = len(ready) == 1 and ready[0].mode.delivery == "shot" and ready[0].occasion == "turn"
    plain = plain and not defenses_of(battle, target)[Trait.defends]
    facts = [Fact("Hit", percent(odds.hit), SEQUENCE, odds.hit, SEQUENCE if plain else "")]
    if isinstance(target, str) and (odds.kill or not odds.stun):
        label = "Kill" if target in battle.units else "Destroy"
        facts.append(Fact(label, percent(odds.kill), "brikwars.damage.armor-roll", odds.kill))
    if odds.stun:
        facts.append(Fact("Stun", percent(odds.stun), "brikwars.damage.stun", odds.stun))
    if isinstance(target, str) and target in battle.units:
        facts += _friendly_fire(battle, ready[0], target)
    battle = foresee(battle, ready)
    if isinstance(target, str):
        for trait in battle.profile(target).traits[Trait.target_facts]:
            facts += trait.target_facts(battle, ready)
    alone = len({strike.attacker for strike in ready}) == 1
    for strike in ready:
        if alone:
            facts += _arithmetic(battle, strike)
        for trait in strike.mode.traits[Trait.facts]:
            facts += trait.facts(battle, strike)
    return tuple(dict.fromkeys(facts))


def _friendly_fire(battle: Battle, strike: Strike, target: str) -> Iterator[Fact]:
    if battle.team(battle.units[target].seat) == battle.team(strike.seat):
        yield Fact("Target", "on your own side", "brikwars.attack.allowance", warning=True)


def _arithmetic(battle: Battle, strike: Strike) -> Iterator[Fact]:
    skill, target = strike.rolls(battle.profile(strike.attacker).skill), strike.target
    gap = inches(range_to(battle, strike.attacker, strike.mode, target))
    yield Fact(
        "Attack Roll", f"{skill} against UR {strike.mode.ur}, at {gap}", "brikwars.skill.roll"
    )
    for each in strike.modifiers:
        yield Fact(each.source[0].upper() + each.source[1:], signed(each.value), each.rule)
    if parts := damage_of(battle, strike):
        text = " and ".join(map(described, parts))
        if isinstance(target, str):
            armor = battle.profile(target).armor
            text += f" against Armor {armor}" if armor else ", but it cannot be damaged"
        yield Fact("Damage", text, strike.mode.rule)


def described(part: Part) -> str:
    """`1d6+1 stun`."""
    text = str(part.rating) + (f" × {part.times:g}" if part.times != 1 else "")
    text += f" {signed(part.extra)}" if part.extra else ""
    return text if part.kind == "normal" else f"{text} {part.kind}"
