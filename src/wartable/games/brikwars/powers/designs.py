"""What a buyer chooses about a pool, what that makes it, and what it costs (§ SP.1, SP.1.1)."""

from collections.abc import Iterator
from functools import lru_cache, partial

from wartable.engine import BadInput, Refusal
from wartable.engine.names import fold, series
from wartable.forces import SpecField
from wartable.games.brikwars.pieces import Item
from wartable.games.brikwars.powers.classes import EXAMPLES, TARGETS, read_targets
from wartable.games.brikwars.powers.funding import FLEXIBILITY
from wartable.games.brikwars.powers.kinds import KINDS, LENDING, kinds
from wartable.games.brikwars.powers.limits import CONTRADICTIONS, LIMITATIONS, LISTED, SCOPE
from wartable.games.brikwars.powers.pools import GRADES, RATING, SCHOOLS, Pool, Whom
from wartable.games.brikwars.rating import rating
from wartable.games.brikwars.tables import Rules
from wartable.games.brikwars.tables.powers import Grade

DISCOUNT = "brikwars.sp.limitation-discount"
PHILOSOPHY = "brikwars.sp.limit-philosophical"
COLORS = "brikwars.sp.cape-colors"

POOL_KEYS: dict[str, Grade] = {
    f"{name.lower()} sp".replace(" ", "-"): it for it, name in GRADES.items()
}
"""The gear that is nothing but SP."""

PACIFIST, KNIGHT, AGREED = "never attack a minifig", "knight", "agreed"

# A saved item keeps a place in each of these lists.
CODES = ("none", PACIFIST, KNIGHT, AGREED)
_WHOM = ("no", "self", "others", "both")
_FRINGES = ("none", *SCHOOLS)

_HARMLESS = {"protection", "know", LENDING}
_USUAL_ABILITY: tuple[str, Whom] = ("bolt", "others")


def grade_of(rules: Rules, key: str) -> Grade | None:
    row = rules.sp.equipment_table.get(key)
    return row.grade if row else POOL_KEYS.get(key)


def has_color(rules: Rules, key: str) -> bool:
    return key.endswith("cape") and grade_of(rules, key) == "minor"


def color_of(rules: Rules, item: Item) -> str:
    colors = [*rules.sp.cape_colors]
    return colors[dict(item.changes).get("color", 0) % len(colors)]


def settings_of(rules: Rules, key: str) -> Iterator[SpecField]:
    """None for gear that holds no SP. An item of Table SP-1 has its price, so no Limitations."""
    grade, table = grade_of(rules, key), rules.sp
    if grade is None:
        return
    if key in POOL_KEYS:
        hint = f"{table.price[grade]} CP each"
        yield SpecField(
            "sp", "Rating", RATING, "number", 1, 1, table.rating, measure=" SP", hint=hint
        )
        hint = "Whoever picks it up has its SP"
        yield SpecField(
            "talisman", "In a talisman", "brikwars.sp.enabled", "switch", False, hint=hint
        )
    if has_color(rules, key):
        colors, hint = tuple(table.cape_colors), "It limits the name of the Aspect"
        yield SpecField("color", "Color", COLORS, "choice", colors[0], choices=colors, hint=hint)
    if grade in ("major", "minor"):
        yield from _scope_settings(rules, grade, key)
    elif grade != "unlimited":
        group = f"Abilities: up to {_room(rules, grade)}"
        ability = partial(SpecField, rule=LISTED, kind="choice", default="no", choices=_WHOM)
        listable = (kind for kind in kinds() if kind.ability == kind.name)
        yield from (ability(it.name, it.label, group=group, hint=it.hint) for it in listable)
    if key in POOL_KEYS:
        yield from _limitation_settings(rules, grade)


def _scope_settings(rules: Rules, grade: Grade, key: str) -> Iterator[SpecField]:
    names = (name for row in rules.sp.cape_colors.values() for name in row)
    usual = tuple(dict.fromkeys(names)) if has_color(rules, key) else ()
    yield SpecField("aspect", "Name of the Aspect", SCOPE, "text", "", choices=usual)
    group = f"Kinds of effect: up to {_room(rules, grade)}"
    for school, label in SCHOOLS.items():
        yield SpecField(school, label, SCOPE, "switch", False, group=group)
    hint = f"One more kind, at +{rules.sp.flexibility} SP an effect"
    yield SpecField(
        "fringe", "Fringe", FLEXIBILITY, "choice", "none", choices=_FRINGES, group=group, hint=hint
    )


def _limitation_settings(rules: Rules, grade: Grade) -> Iterator[SpecField]:
    table = rules.sp.limitation_discount
    most = table.get(grade, 0)
    group = f"Limitations: {table['cp']} CP off each SP for up to {most}" if most else "Limitations"
    yield SpecField("code", "Code", PHILOSOPHY, "choice", "none", choices=CODES, group=group)
    yield SpecField(
        "targets", "Limited Targets", TARGETS, "text", "", choices=EXAMPLES, group=group
    )
    for key, it in LIMITATIONS.items():
        yield SpecField(key, it.label, it.rule, "switch", False, group=group, hint=it.hint)


def _room(rules: Rules, grade: Grade) -> int:
    """How many kinds or abilities it may list."""
    table = rules.sp
    return {"indexed": table.listed_abilities, "single": 1, **table.aspect_scope}.get(grade, 0)


@lru_cache(maxsize=1024)
def design_of(rules: Rules, item: Item) -> Pool:
    """With no kind chosen it has the first few. SP that are rolled for are left at 0."""
    grade, row = grade_of(rules, item.kind), rules.sp.equipment_table.get(item.kind)
    assert grade
    chosen = dict(item.changes)
    texts = {name: text for key in chosen for name, _, text in [key.partition("=")]}
    printed = rating(row.sp) if row else None
    sp = chosen.get("sp", 1) if printed is None else 0 if printed.dice else printed.bonus
    aspect, schools, abilities = texts.get("aspect", ""), list[str](), list[tuple[str, Whom]]()
    if grade in ("major", "minor"):
        schools = [it for it in SCHOOLS if it in chosen] or [*SCHOOLS][: _room(rules, grade)]
    elif grade != "unlimited":
        sides: tuple[Whom, Whom] = "self", "others"
        listed = [(it.name, chosen[it.name]) for it in kinds() if it.name in chosen]
        abilities = [
            (name, it) for name, n in listed for it in sides if _WHOM[n % 4] in (it, "both")
        ]
        abilities = abilities or [_USUAL_ABILITY]
    if has_color(rules, item.kind):
        aspect = aspect or rules.sp.cape_colors[color_of(rules, item)][0]
    fringe, code = _FRINGES[chosen.get("fringe", 0) % len(_FRINGES)], chosen.get("code", 0)
    return Pool(
        grade,
        sp,
        aspect,
        tuple(schools),
        fringe if fringe in SCHOOLS else "",
        tuple(abilities),
        tuple([key for key in LIMITATIONS if key in chosen]),
        CODES[code % len(CODES)] if code else "",
        texts.get("targets", ""),
    )


def _repertoire(pool: Pool) -> set[str]:
    """The schools that it has before its Limitations."""
    listed = {KINDS[name].school for name, _ in pool.abilities}
    schools = SCHOOLS if pool.grade == "unlimited" else (*pool.schools, pool.fringe, *listed)
    return {LENDING, *schools} - {""}


def binding(pool: Pool) -> list[str]:
    """The labels of the Limitations that take something from it."""
    schools, found = _repertoire(pool), []
    for key in pool.limitations:
        limitation = LIMITATIONS[key]
        if not limitation.bans or schools.intersection(limitation.bans):
            found.append(limitation.label)
        schools.difference_update(limitation.bans)
    idle = pool.code == KNIGHT and schools <= _HARMLESS
    return found + ["Code"] * bool(pool.code and not idle) + ["Targets"] * bool(pool.targets)


def price_per_sp(rules: Rules, pool: Pool) -> int:
    table = rules.sp.limitation_discount
    earning = min(len(binding(pool)), table.get(pool.grade, 0))
    return max(1, rules.sp.price[pool.grade] - earning * table["cp"])


def faults_of(rules: Rules, item: Item) -> Iterator[Refusal]:
    """Each reason ends by saying what would make it legal."""
    pool = design_of(rules, item)
    if (over := len(pool.schools or pool.abilities) - _room(rules, pool.grade)) > 0:
        what = "abilities, counting each of self and others" if pool.listed else "kinds of effect"
        most = f"{GRADES[pool.grade]} SP list at most {_room(rules, pool.grade)} of their {what}"
        yield Refusal(LISTED if pool.listed else SCOPE, f"{most}. Give up {over}.")
    if pool.fringe in pool.schools:
        yield Refusal(FLEXIBILITY, "Its fringe is one of its own kinds. Choose another, or none.")
    for pair in CONTRADICTIONS:
        if set(pair) <= set(pool.limitations):
            both = series(LIMITATIONS[key].label for key in pair)
            yield Refusal(DISCOUNT, f"{both} contradict each other. Give up one.")
    banned = {school for key in pool.limitations for school in LIMITATIONS[key].bans}
    if (schools := _repertoire(pool) - {LENDING}) and schools <= banned:
        yield Refusal(DISCOUNT, "Its Limitations leave its SP no effect to make. Give up one.")
    if has_color(rules, item.kind):
        color = color_of(rules, item)
        if fold(pool.aspect) not in map(fold, names := rules.sp.cape_colors[color]):
            yield Refusal(COLORS, f"A {color} cape is for {series(names, 'or')}. Name that Aspect.")
    try:
        if pool.targets:
            read_targets(rules, pool.targets)
    except BadInput as error:
        yield Refusal(TARGETS, str(error))


def described(pool: Pool) -> str:
    """What it is for."""
    if pool.listed:
        scope = series(f"{KINDS[name].label} ({whom})" for name, whom in pool.abilities)
    else:
        scope = series(SCHOOLS[school] for school in pool.schools) if pool.schools else "any effect"
    limits = [LIMITATIONS[key].label for key in pool.limitations]
    limits += filter(None, (pool.code and f"code: {pool.code}", pool.targets))
    fringe = f"; {SCHOOLS[pool.fringe]} on its fringe" if pool.fringe else ""
    return scope + fringe + f"; {', '.join(limits)}" * bool(limits)


def summary(rules: Rules, item: Item) -> str:
    pool, row = design_of(rules, item), rules.sp.equipment_table.get(item.kind)
    return f"Gives {row.sp if row else pool.sp} {GRADES[pool.grade]} SP for {described(pool)}"
