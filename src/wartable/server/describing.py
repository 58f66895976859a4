"""An installed game as the home page and the set-up screen need it."""

from functools import cache
from typing import Any

from msgspec import inspect
from msgspec.structs import replace

from wartable.bots import bots_of
from wartable.bots.levels import levels_of
from wartable.engine.reference import Rule
from wartable.server.judging import checked, ready_made, stated
from wartable.server.schema import OptionInfo, ScenarioInfo, ScenarioSeatInfo, TitleInfo
from wartable.titles import Scenario, Title
from wartable.titles.preparing import chosen_force, real_table
from wartable.titles.scenario import RANDOM, TABLE


@cache
def title_info(title: Title) -> TitleInfo:
    return TitleInfo(
        id=title.id,
        name=title.name,
        blurb=title.blurb,
        credit=title.credit,
        basics=list(title.basics),
        least_seats=title.seats[0],
        most_seats=title.seats[-1],
        scenarios=_scenarios(title),
        options=_options(title),
        takes_forces=title.catalogue is not None,
        has_cards=title.printer is not None,
        has_editor=title.mapmaker is not None,
        forces=ready_made(title, {}) if title.catalogue else [],
        bots=list(bots_of(title)),
        levels=levels_of(title),
        standing_orders=list(title.standing_orders),
        presets=list(title.presets),
        guests=list(title.guests),
        real_table=scenario_info(title, real_table(title), {}) if TABLE in title.modes else None,
    )


def scenario_info(
    title: Title, scenario: Scenario, house_rules: dict[str, Any], *, shipped: bool = False
) -> ScenarioInfo:
    values = title.tables.merge(house_rules, scenario.options)
    rules = title.tables.resolve(values)
    seats = []
    for number, seat in enumerate(scenario.seats, 1):
        name, summary, design = seat.name, "", None
        if seat.force is not None:
            force = chosen_force(title, seat.force, rules)
            judged = checked(title, force, values, shipped=shipped)
            name, summary, design = name or judged.name, judged.verdict.summary, judged.force
        seats.append(ScenarioSeatInfo(name or f"Player {number}", summary, design))
    options = stated(title, scenario.options)
    words = scenario.id, scenario.name, scenario.blurb
    return ScenarioInfo(*words, bool(scenario.guide), seats, options, scenario.mode)


def _scenarios(title: Title) -> list[ScenarioInfo]:
    headings = {id: heading for heading, ids in title.scenario_groups.items() for id in ids}
    first = next(iter(title.scenario_groups), "")
    shipped = [scenario_info(title, each, {}, shipped=True) for each in title.scenarios.values()]
    return [replace(it, group=headings.get(it.id, first)) for it in (*shipped, _random(title))]


def _random(title: Title) -> ScenarioInfo:
    seats = [ScenarioSeatInfo(f"Player {number + 1}", "") for number in range(title.seats[0])]
    return ScenarioInfo(RANDOM, "Random", "A different battle every time.", False, seats, {})


def _options(title: Title) -> list[OptionInfo]:
    rules = {rule.id: rule for rule in title.reference}
    options = []
    for id, kind in title.tables.types.items():
        stating = id
        while stating and stating not in rules:
            stating = stating.rpartition(".")[0]
        if stating and rules[stating].option:
            options.append(_option(id, rules[stating], kind, title.tables.defaults[id]))
    # A value with no title is a row of the option's table, which house rules may change.
    options, chapters = [each for each in options if each.label != each.id], _chapters(title)
    for option in options:
        option.chapter = chapters[option.section]
    if title.chapters:
        options.sort(key=lambda option: list(chapters).index(option.section))
    return options


def _chapters(title: Title) -> dict[str, str]:
    """By section."""
    opens, found, chapter = {first: name for name, first in title.chapters}, {}, ""
    for rule in title.reference:
        found[rule.section] = chapter = opens.get(rule.section, chapter)
    return found


def _option(id: str, rule: Rule, kind: Any, default: Any) -> OptionInfo:
    value, label, extra = _unwrapped(inspect.type_info(kind))
    option = OptionInfo(id, rule.id, rule.section, label or id, "number", default)
    if isinstance(value, inspect.CollectionType):
        option.kind = "teams" if "teams" in extra else "list"
        value, _, _ = _unwrapped(value.item_type)
    elif isinstance(value, inspect.BoolType):
        option.kind = "flag"
    elif isinstance(value, inspect.StrType):
        option.kind = "text"
    elif isinstance(value, inspect.LiteralType):
        option.kind = "choice"
    if isinstance(value, inspect.LiteralType):
        option.choices = [str(each) for each in value.values]
    elif isinstance(value, inspect.IntType | inspect.FloatType):
        option.low, option.high = value.ge, value.le
    return option


def _unwrapped(described: inspect.Type) -> tuple[inspect.Type, str, dict[str, Any]]:
    """A type, with the `title` and `extra` of its Meta."""
    if not isinstance(described, inspect.Metadata):
        return described, "", {}
    label = (described.extra_json_schema or {}).get("title", "")
    return described.type, label, described.extra or {}
