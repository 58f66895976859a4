"""What a civilization looks like on the table."""

from wartable.games.brikwars.civilizations.heritage import COLORS, Assembly, Color
from wartable.games.brikwars.civilizations.peoples import PEOPLES
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.pieces import Mark, Unit, mark_of

_PAINTS: dict[Color, str] = {
    "red": "#ff7566",
    "blue": "#5db7ff",
    "green": "#b4f05a",
    "yellow": "#ffe95e",
    "purple": "#d3a0ff",
    "orange": "#ffab5e",
    "white": "#f7f9fc",
    "pink": "#ff9ed8",
    "grey": "#b3b5b0",
    "black": "#9496b8",
}
"""In the order in which generic armies take them. Black is light enough to write with."""


class Uniform(Trait):
    """The mark's `turns` is a place in `PEOPLES`, or -1, and its `amount` one in `COLORS`."""

    name = "uniform"
    rule = "brikwars.campaign.civ-choice"
    outlasts_death = True


def uniform(key: str, color: Color) -> Mark:
    people = [*PEOPLES].index(key) if key in PEOPLES else -1
    return Mark(Uniform.name, amount=COLORS.index(color), turns=people)


def hat_of(unit: Unit) -> str:
    """The symbol of its army's hat."""
    mark = mark_of(unit, Uniform.name)
    known = mark and 0 <= mark.turns < len(PEOPLES)
    return f"hat-{[*PEOPLES][mark.turns] if mark and known else unit.army}"


def wears_black(unit: Unit) -> bool:
    mark = mark_of(unit, Uniform.name)
    return mark is not None and mark.amount == COLORS.index("black") and unit.seat == unit.army


def paints(battle: Assembly) -> tuple[str, ...]:
    """Of each seat; none if every army is generic. A generic army gives way to a civilization."""
    return tuple([_PAINTS[color] for color in colors_of(battle)]) if battle.heritages else ()


def colors_of(battle: Assembly) -> list[Color]:
    """Of each seat."""
    colors = {seat: heritage.color for seat, heritage in battle.heritages.items()}
    generic = [seat for seat in range(len(battle.names)) if seat not in colors]
    for seat in generic:
        wanted = [*_PAINTS][seat:], _PAINTS
        colors[seat] = next(it for each in wanted for it in each if it not in colors.values())
    return [colors[seat] for seat in sorted(colors)]
