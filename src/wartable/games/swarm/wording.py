"""Figures and names as players read them."""

from wartable.games.swarm.tables import TABLES, Rules, SceneryKind, ShipType, profile

SIDES = ("south", "north")
"""The edge of each seat (`swarm.setup.players`)."""


def inches(length: float) -> str:
    return f"{round(length, 2):g}″"


def percent(chance: float) -> str:
    """Never rounded to a certainty that it is not."""
    return f"{min(0.99, max(0.01, chance)) if 0 < chance < 1 else chance:.0%}"


def turn_name(degrees: int) -> str:
    return f"{abs(degrees)}° {'left' if degrees < 0 else 'right'}" if degrees else "No turn"


def kind_name(kind: SceneryKind) -> str:
    return kind.replace("-", " ")


def figures(rules: Rules, kind: ShipType) -> tuple[tuple[str, str], ...]:
    """A ship's card."""
    ship = profile(rules, kind)
    return (
        ("Attack", str(ship.attack)),
        ("Defense", str(ship.defense)),
        ("Hull", str(ship.hull)),
        ("Move", f"{inches(ship.primary)} + {inches(ship.secondary)}"),
        ("Range", inches(ship.reach)),
    )


def figures_line(rules: Rules, kind: ShipType) -> str:
    return " · ".join(" ".join(figure) for figure in figures(rules, kind))


def whose_figures(rules: Rules) -> str:
    """The book gives no statistics, so wherever ours are shown we say whose they are."""
    shipped = TABLES.resolve()
    ours = (rules.ship, rules.range) == (shipped.ship, shipped.range)
    return (
        "wartable's own figures, which a house-rules file can replace"
        if ours
        else "figures set by house rules"
    )
