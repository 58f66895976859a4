"""The attacker and the defender, where a scenario names them."""

from wartable.games.brikwars.tables import Rules


def attacks(rules: Rules, seat: int) -> bool:
    """If only the defender is named, everyone else attacks."""
    roles = rules.setup.scenario_edges
    return seat + 1 == roles.attacker if roles.attacker else roles.defender not in (0, seat + 1)


def defends(rules: Rules, seat: int) -> bool:
    return seat + 1 == rules.setup.scenario_edges.defender
