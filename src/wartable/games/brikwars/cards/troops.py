"""One card for all the minifigs of an entry, with boxes for each of them."""

from collections import Counter
from collections.abc import Iterator

from wartable.cards import Card, Note, Track
from wartable.engine.dice_notation import signed
from wartable.games.brikwars.army.descriptions import described, note_on
from wartable.games.brikwars.cards.attacks import attack_table, is_listed, length
from wartable.games.brikwars.cards.parade import Parade, Rank
from wartable.games.brikwars.powers.pools import pools_of
from wartable.games.brikwars.presenter.wording import captions
from wartable.games.brikwars.profiles import gear_of
from wartable.games.brikwars.specialty import specialties_in
from wartable.games.brikwars.troop_types import FEATS

STEPS = ("S", "U", "†")
"""Stunned, Unconscious and destroyed (`brikwars.damage.stun-steps`)."""


def troop_card(parade: Parade, rank: Rank) -> Card:
    profile, entry = rank.profile, rank.entry
    assert profile.line
    sp = sum([pool.sp for pool in pools_of(parade.battle, rank.piece)])
    figures = {
        "Move": length(profile.allowance),
        "Skill": str(profile.skill),
        "AV": str(profile.armor),
        "Power": str(profile.power),
        "Close Combat": signed(profile.close_bonus) if profile.close_bonus else "",
        "Feats": str(profile.feats or ""),
        "SP": str(sp or ""),
    }
    several = rank.number > 1
    return Card(
        entry.title + f" ×{rank.number}" * several,
        whereabouts(rank, f"{'Modified ' * bool(profile.training)}{profile.line.name}", profile.tl),
        f"{entry.bought.cp} CP" + " each" * several,
        tuple([each for each in figures.items() if each[1]]),
        attack_table(rank.attacks),
        tracks=tuple(
            [Track(f"No. {n + 1}" if several else "State", STEPS) for n in range(rank.number)]
        ),
        notes=tuple(dict.fromkeys(_notes(parade, rank))),
    )


def whereabouts(rank: Rank, kind: str, tl: int) -> str:
    return f"{kind}, TL {tl}" + (f", with {rank.carrier.title}" if rank.carrier else "")


def tally(names: Counter[str]) -> str:
    return ", ".join(name + f" ×{count}" * (count > 1) for name, count in names.items())


def _notes(parade: Parade, rank: Rank) -> Iterator[Note]:
    profile, battle = rank.profile, parade.battle
    rules, armed = battle.rules, {mode.gear.key for mode in filter(is_listed, rank.attacks)}
    if profile.items:
        yield Note("Carries", tally(Counter([gear.name for _, gear in profile.items])))
    for item, gear in profile.items:
        facts = [note_on(gear) if gear.key in armed or gear.note else described(gear).blurb]
        if gear.ur and gear.tl == profile.tl + 1:
            facts.append(f"Used at {signed(rules.skill.teklevel)} Skill")
        if item.contents:
            facts.append(
                f"Holds {tally(Counter([gear_of(rules, it).name for it in item.contents]))}"
            )
        if text := ". ".join([each.rstrip(".") for each in facts if each]):
            yield Note(gear.name, f"{text}.")
    if profile.close_bonus:
        bonus = signed(profile.close_bonus)
        yield Note("Close Combat", f"Add {bonus} to hit. The damage above counts it.")
    for specialty in specialties_in(profile.traits):
        if specialty.name != FEATS:
            yield Note(specialty.label, specialty.blurb)
    if profile.line and profile.line.ability:
        yield Note("Agreed ability", profile.line.ability)
    if marks := captions(battle, profile.marks):
        said = ", ".join(marks)
        if rank.carrier and (carrier := battle.carrier(rank.piece)):
            said = said.replace(battle.label(carrier), rank.carrier.title)
        yield Note("Starts", said)
