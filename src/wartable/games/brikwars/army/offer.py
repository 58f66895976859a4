"""The catalogue as the builder lays it out, and a minifig's figures in words."""

from collections.abc import Iterator
from functools import lru_cache

from msgspec.structs import replace

from wartable.forces import Offer, Part, UnitType
from wartable.games.brikwars.armory import Gear, armory
from wartable.games.brikwars.army import wares
from wartable.games.brikwars.army.descriptions import described
from wartable.games.brikwars.army.enlisting import enlist, make_ready
from wartable.games.brikwars.army.kinds import kinds
from wartable.games.brikwars.army.outfit import Outfit, outfit_of, starter
from wartable.games.brikwars.civilizations.way import buyers
from wartable.games.brikwars.hooks import Trait, every_trait
from wartable.games.brikwars.looks import portrait
from wartable.games.brikwars.powers.pools import Pool, pools_of
from wartable.games.brikwars.rows import MOST_TEKLEVEL
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.tables import Rules
from wartable.games.brikwars.troop_types import TroopType, troop_types
from wartable.games.brikwars.troops.describing import abilities
from wartable.games.brikwars.troops.designing import specialties
from wartable.games.brikwars.troops.ratios import ratio_in_words
from wartable.games.brikwars.wording import points

_GROUPS = {
    **dict.fromkeys(("grenade", "bomb", "charge", "missile"), "Explosives"),
    "death-guns": "Heavy guns",
    "items": "Equipment",
    **dict.fromkeys(("cloak", "medikal", "technikal"), "Equipment"),
    "communications": "Signals",
}


@lru_cache(maxsize=16)
def offer(rules: Rules) -> Offer:
    # The types share this very tuple, so that `Offer.abridged` sends it once.
    gear = tuple([_part(rules, each) for each in wares.wares(rules).values()])
    troops = [_troop(rules, line, gear) for line in troop_types(rules).values() if line.group]
    shared = wares.entry_settings(rules, None)
    kinds_of = [(kind.noun, each) for kind in kinds() for each in kind.types(rules)]
    lists = {id(each.gear): each.gear for _, each in kinds_of}
    parts = {key: tuple(map(_reserved, each)) for key, each in lists.items()}
    others = [
        replace(it, gear=parts[id(it.gear)], settings=(*it.settings, *shared), only=buyers(noun))
        for noun, it in kinds_of
    ]
    note = "Construction Points limit an army only if you cap them under Options."
    return Offer((*filter(None, troops), *others), note=note, settings=wares.army_settings(rules))


def _troop(rules: Rules, line: TroopType, gear: tuple[Part, ...]) -> UnitType | None:
    """None for one that no army may have under these rules."""
    for tl in range(MOST_TEKLEVEL + 1):
        if not outfit_of(rules, tl, starter(rules, tl, line)).faults:
            break
    else:
        return None
    figures = [f"Move {line.move:g}″", f"AV {line.armor}", f"Skill {line.skill}", *abilities(line)]
    figures += [f"Ratio {ratio_in_words(rules, line.ratio)}"] * rules.ratio.enabled
    bargains = [trait.bargain(rules, line) for trait in every_trait()[Trait.bargain]]
    prices = filter(None, (f"{line.cp} CP with no gear", *bargains))
    blurb = f"{', '.join(figures)}; {', or '.join(prices)}"
    tack = [_part(rules, armory(rules)[key]) for key in line.tack]
    innate = {key.replace("-", " ") for key, each in armory(rules).items() if each.bound}
    wearable = gear if line.hands else tuple([it for it in gear if it.name in innate])
    return UnitType(
        line.key.replace("-", " "),
        line.name,
        f"{line.blurb}. {blurb}" if line.blurb else blurb,
        line.rule,
        portrait(line),
        starter(rules, max(tl, rules.setup.teklevel), line),
        (*wearable, *tack) if tack else wearable,
        tuple(_specialties(rules, line)),
        carried=True,
        aliases=(*line.aliases, line.plural),
        settings=wares.unit_settings(rules, line),
        group=line.group,
        least={"teklevel": tl} if tl else {},
        only=buyers(line.key),
        holds=bool(line.riders),
    )


def _specialties(rules: Rules, line: TroopType) -> Iterator[Part]:
    for each in specialties():
        if (price := each.price(rules)) is not None and each.name not in line.traits:
            words = each.label, "Drawbacks" if price < 0 else "Specialties", each.blurb
            name = each.name.replace("-", " ")
            yield Part(name, *words, each.rule, price=points(price), aliases=each.aliases)


def _part(rules: Rules, gear: Gear) -> Part:
    report = described(gear)
    return Part(
        gear.key.replace("-", " "),
        report.label,
        _GROUPS.get(gear.group) or gear.group.replace("-", " ").capitalize(),
        report.blurb,
        gear.rule,
        price=report.price,
        aliases=wares.ALIASES.get(gear.key, ()),
        settings=wares.gear_settings(rules, gear.key),
        least={"teklevel": gear.tl - 1},
        only=buyers(gear.key),
    )


def _reserved(part: Part) -> Part:
    only = buyers(part.name.replace(" ", "-"))
    return replace(part, only=only) if only else part


@lru_cache(maxsize=2048)
def stats(rules: Rules, tl: int, outfit: Outfit) -> tuple[tuple[str, str], ...]:
    """Its figures as it starts the battle."""
    parade = Battle(names=("",), teams=(0,))
    parade.rules = rules
    name = enlist(parade, 0, "", tl, outfit.cp, outfit.gear, outfit.line.key, outfit.training)
    make_ready(parade)
    profile = parade.profile(name)
    found = {
        "Each": f"{outfit.cp} CP",
        "Move": f"{profile.allowance:g}″",
        "AV": str(profile.armor),
        "Skill": str(profile.skill),
        "In hand": ", ".join(each.name for _, each in profile.held) or "Nothing",
    }
    if pools := pools_of(parade, name):
        found["SP"] = _sp_a_turn(pools)
    if special := abilities(outfit.line):
        found["Special"] = ", ".join(special)
    if rules.ratio.enabled:
        found["Ratio"] = ratio_in_words(rules, outfit.line.ratio)
    if awkward := dict.fromkeys(
        each.name for _, each in profile.items if each.tl == tl + 1 and each.ur
    ):
        found[f"At {rules.skill.teklevel} Skill".replace("-", "−")] = ", ".join(awkward)
    return tuple(found.items())


def _sp_a_turn(pools: list[Pool]) -> str:
    """A pool whose SP are rolled for has none until the battle."""
    fixed, rolled = sum([pool.sp for pool in pools]), not all(pool.sp for pool in pools)
    return f"{fixed} + a roll" if fixed and rolled else "Rolled" if rolled else str(fixed)
