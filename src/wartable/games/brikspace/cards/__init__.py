"""A fleet on paper: a card for each craft, the rules that it uses, and its templates."""

from wartable.cards import Deck
from wartable.forces import Force
from wartable.games.brikspace.cards.reference import reference
from wartable.games.brikspace.cards.ships import card, paraded
from wartable.games.brikspace.cards.templates import templates
from wartable.games.brikspace.tables import Rules


def deck(force: Force, rules: Rules) -> Deck:
    fleet = paraded(rules, force)
    craft = [each.craft for each in fleet]
    return Deck(
        tuple(card(rules, each) for each in fleet),
        tuple(reference(rules, craft)),
        tuple(dict.fromkeys(templates(rules, craft))),
        "#1f4e8c",
    )
