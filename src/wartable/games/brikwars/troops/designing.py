"""A designed or modified type of troop, read from its entry in a force file (§ 7.1.2)."""

from collections.abc import Iterator, Sequence
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from wartable.engine import BadInput, Refusal
from wartable.engine.dice_notation import signed
from wartable.engine.names import counted, find, quote
from wartable.forces.force import Spec
from wartable.games.brikwars.hooks import every_trait
from wartable.games.brikwars.pieces import Training
from wartable.games.brikwars.rating import Rating, rating
from wartable.games.brikwars.ratio import Ratio, ratio
from wartable.games.brikwars.specialty import Specialty, specialties_in
from wartable.games.brikwars.tables import Rules
from wartable.games.brikwars.troop_types import FEATS, TROOPER, TroopType, troop_type
from wartable.games.brikwars.troops import settings
from wartable.games.brikwars.troops.pricing import least_for_feats, worth_of
from wartable.games.brikwars.troops.ratios import base_of

MINIMUM = "brikwars.troop.minimum-cost"
MOST_DICE, MOST_POINTS = 12, 200
"""In an Armor or a Skill."""


class Recruit(Struct, frozen=True):
    """A minifig without its gear."""

    line: TroopType
    training: Training | None
    prices: tuple[tuple[str, int], ...]
    faults: tuple[Refusal, ...] = ()


def recruit_of(rules: Rules, printed: TroopType, traits: Sequence[str], spec: Spec) -> Recruit:
    """`spec` has been read, and its numbers are within their bounds.

    BadInput for a specialty that means nothing. A mistyped rating or Ratio is only a fault, and
    the printed one stands, so that a builder can go on showing the rest.
    """
    fields = settings.design_settings(rules, printed)
    given = {
        it.name: spec[it.name] for it in fields if spec.get(it.name, "") not in ("", it.default)
    }
    if not given and not traits:
        return Recruit(printed, None, ((printed.name, printed.cp),))
    faults: list[Refusal] = []
    line = replace(printed, **_figures(rules, given, faults))
    line = replace(line, traits=_traits(rules, printed, traits, given, faults))
    try:
        agreed = _ratio(rules, printed, line, str(given.get("ratio", "")), faults)
        line = replace(line, ratio=agreed)
    except BadInput as error:
        faults.append(Refusal(settings.AGREED_RATIO, str(error)))
    if (price := int(given.get("ability-cp", 0))) and not line.ability:
        advice = "name the `ability`, or set its price to 0"
        faults.append(Refusal(settings.ABILITY, f"It has a price for no ability: {advice}."))
    if line == printed:
        return Recruit(printed, None, ((printed.name, printed.cp),), tuple(faults))
    prices = [(printed.name, printed.cp), *_differences(rules, printed, line)]
    prices += [(line.ability, price)] if line.ability else []
    cp, least = sum([each for _, each in prices]), rules.troop.minimum_cost
    faults += _too_cheap(rules, printed, line, cp)
    prices += [(f"No design costs less than {least} CP", least - cp)] if cp < least else []
    trained = troop_type(rules, printed.key, line.training)
    return Recruit(trained, line.training, tuple(prices), tuple(faults))


def specialties() -> list[Specialty]:
    return specialties_in(every_trait())


def _figures(rules: Rules, given: Spec, faults: list[Refusal]) -> dict[str, Any]:
    numbers = ("move", "close-bonus", "power", *["feats"] * rules.feat.enabled)
    figures: dict[str, Any] = {key.replace("-", "_"): given[key] for key in numbers if key in given}
    for key in ("armor", "skill"):
        if key in given:
            try:
                figures[key] = found = _rating(key, str(given[key]))
            except BadInput as error:
                faults.append(Refusal(settings.IMPROVE, str(error)))
                continue
            if found.points < 0:
                raised = found + -int(found.points // 1)
                reason = f"Its {key} of {found} averages below 0: raise it to {raised}."
                faults.append(Refusal(settings.DISIMPROVE, reason))
    return figures | {"ability": str(given.get("ability", "")).strip()}


def _rating(key: str, typed: str) -> Rating:
    try:
        found = rating(typed)
    except BadInput as error:
        raise BadInput(f"{key}: {error}") from None
    if len(found.dice) > MOST_DICE or abs(found.points) > MOST_POINTS:
        most = f"at most {MOST_DICE} dice, and averages at most {MOST_POINTS}"
        raise BadInput(f"{key} cannot be {quote(typed)}: a design's rating has {most}.")
    return found


def _traits(
    rules: Rules, printed: TroopType, typed: Sequence[str], given: Spec, faults: list[Refusal]
) -> tuple[str, ...]:
    """`brikwars.troop.add-specialty`."""
    dropped = {each.name for each in settings.removable(rules, printed) if each.name in given}
    kept = [name for name in printed.traits if name not in dropped]
    known = {name: it for it in specialties() for name in (*it.aliases, it.name, it.label)}
    for name in typed:
        if find("specialty", name, [*known, "Strength"]) == "Strength":
            raise BadInput(
                f"Strength is Power 2: write spec = {{ power = 2 }}. [{settings.STRENGTH}]"
            )
        added = known[find("specialty", name, known)]
        if added.name in kept:
            reason = f"It has {added.label} already: take that out of its traits."
        elif added.name == FEATS:
            reason = "Feats are counted: take them out of its traits, and set `feats`."
        elif added.price(rules) is None:
            reason = f"{added.label} has no price, so no design can buy it: take it out."
        else:
            kept.append(added.name)
            continue
        faults.append(Refusal(settings.ADD_SPECIALTY, reason))
    return printed.traits if set(kept) == set(printed.traits) else tuple(kept)


def _ratio(
    rules: Rules, printed: TroopType, line: TroopType, agreed: str, faults: list[Refusal]
) -> Ratio:
    """`brikwars.ratio.designed`. A printed type keeps its own (`brikwars.troop.modify-printed`)."""
    table = rules.ratio.designed
    new = line.feats > printed.feats or (printed.key == TROOPER and line != printed)
    usual = (table.plain, table.one_feat, table.more_feats)[min(line.feats, 2)]
    found = ratio(agreed or usual) if agreed or new else printed.ratio
    if base_of(rules, found) == base_of(rules, printed.ratio):
        found = replace(found, base=printed.ratio.base)
    if new or line.ability or found == printed.ratio:
        return found
    reason = f"The Ratio of the {printed.name} is printed: leave out `ratio`."
    faults.append(Refusal("brikwars.troop.modify-printed", reason))
    return printed.ratio


def _differences(rules: Rules, printed: TroopType, line: TroopType) -> Iterator[tuple[str, int]]:
    """`brikwars.troop.modify-printed`: nothing refunds more than it would have cost."""
    before, after = worth_of(rules, printed), worth_of(rules, line)
    kept = {each.label for each in specialties() if each.name in line.traits}
    was, now = _shown(printed), _shown(line)
    for label in after | before:
        price = after.get(label, 0) - before.get(label, 0)
        if label in now and (price or now[label] != was[label]):
            yield f"{label} {now[label]}", price
        elif price:
            absent = f"{label}, now included" if label in kept else f"Without {label}"
            yield label if label in after else absent, price


def _shown(line: TroopType) -> dict[str, str]:
    return {
        "Move": f"{line.move:g}″",
        "AV": str(line.armor),
        "Skill": str(line.skill),
        "Close Combat": signed(line.close_bonus),
        "Power": str(line.power),
        "Feats": str(line.feats),
    }


def _too_cheap(rules: Rules, printed: TroopType, line: TroopType, cp: int) -> Iterator[Refusal]:
    least = least_for_feats(rules, printed, line.feats)
    if line.feats and cp < least:
        needs = f"With {counted(line.feats, 'feat')} it must cost {least} CP before its gear"
        advice = f"buy {least - cp} CP of improvements, or give up a feat"
        yield Refusal(settings.FEAT_PRICE, f"{needs}, and it costs {cp}: {advice}.")
    elif cp < 0:
        reason = (
            f"It refunds {-cp} CP more than it costs: give it back {-cp} CP of what it gave up."
        )
        yield Refusal(MINIMUM, reason)
