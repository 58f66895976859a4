"""A card for each vehicle, robot, building and whatever else is not a minifig."""

import math
from collections import Counter
from collections.abc import Iterator
from itertools import takewhile

from wartable.cards import Card, Note, Track
from wartable.games.brikwars.armory import Gear
from wartable.games.brikwars.army.kinds import Build
from wartable.games.brikwars.army.trials import drive_figures
from wartable.games.brikwars.cards.attacks import attack_table
from wartable.games.brikwars.cards.parade import Parade, Rank
from wartable.games.brikwars.cards.troops import STEPS, tally, whereabouts
from wartable.games.brikwars.presenter.dashboard import UNLISTED
from wartable.games.brikwars.siege import stock

_WEAR = ("½", "×")
"""Halved, and out of action."""
_LONGEST_FIGURE = 12
"""In letters. A longer one is printed as a note."""


def machine_cards(parade: Parade, rank: Rank) -> Iterator[Card]:
    entry, build = rank.entry, rank.entry.bought
    assert isinstance(build, Build)
    stats = [(label, value.replace('"', "″")) for label, value in _stats(build, rank)]
    wordy = [Note(*each) for each in stats if len(each[1]) > _LONGEST_FIGURE]
    crew = Counter[str]()
    for each in entry.carried:
        crew[each.title] += each.count
    notes = [
        *wordy,
        *[Note("Starts with", tally(crew))] * bool(crew),
        *_parts(build, _components(parade, rank)),
    ]
    namesakes = [it for it in parade.ranks if it.entry.kind and it.entry.title == entry.title]
    earlier = sum([it.number for it in takewhile(lambda it: it is not rank, namesakes)])
    for number in range(earlier + 1, earlier + rank.number + 1):
        yield Card(
            entry.title + f" {number}" * (rank.number > 1 or len(namesakes) > 1),
            whereabouts(rank, build.label, parade.roster.tl),
            f"{build.cp} CP",
            tuple([each for each in stats if each not in wordy]),
            attack_table(rank.attacks),
            tracks=tuple(_tracks(parade, rank)),
            notes=tuple(notes),
        )


def _stats(build: Build, rank: Rank) -> Iterator[tuple[str, str]]:
    yield from build.stats
    for label, value in drive_figures(rank.profile):
        figure, _, remark = value.partition(", or ")
        yield label, figure
        if remark:
            yield "Turning", f"It may also turn {remark}."


def _components(parade: Parade, rank: Rank) -> list[Gear]:
    """A building's are on fixtures of its own."""
    assert rank.entry.kind
    battle = parade.battle
    return [
        gear
        for piece in rank.entry.kind.pieces(battle, rank.piece)
        if piece in battle.things
        for item, gear in battle.profile(piece).items
        if item.mount and item.kind not in UNLISTED
    ]


def _tracks(parade: Parade, rank: Rank) -> Iterator[Track]:
    seen, names = Counter[str](), [gear.name for gear in _components(parade, rank)]
    yield Track("State", STEPS) if rank.entry.design else Track.blank("Destroyed")
    armor = rank.profile.armor
    if armor and armor.points > parade.battle.rules.damage.permanent:
        yield Track.scale("Permanent Damage", 1, math.ceil(armor.points))
    for name in names:
        seen[name] += 1
        yield Track(name + f" {seen[name]}" * (names.count(name) > 1), _WEAR)


def _parts(build: Build, components: list[Gear]) -> Iterator[Note]:
    """The builder's words for each kind of part, less what the table of attacks has said."""
    weapons = {gear.name: gear for gear in components if stock.is_weapon(gear)}
    for label, blurb in dict.fromkeys((each.label, each.blurb) for each in build.reports):
        if label not in weapons:
            yield Note(label, blurb)
        elif needs := weapons[label].needs:
            yield Note(label, f"Needs Power {needs}")
