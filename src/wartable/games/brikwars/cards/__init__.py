"""An army on paper: its troops and machines, the rules that it uses, and its templates."""

from wartable.cards import Card, Deck, Note
from wartable.forces import Force
from wartable.games.brikwars.cards.machines import machine_cards
from wartable.games.brikwars.cards.parade import Parade
from wartable.games.brikwars.cards.reference import reference
from wartable.games.brikwars.cards.templates import templates
from wartable.games.brikwars.cards.troops import troop_card
from wartable.games.brikwars.tables import Rules


def deck(force: Force, rules: Rules) -> Deck:
    parade = Parade.of(rules, force)
    cards = [
        card
        for rank in parade.ranks
        for card in (machine_cards(parade, rank) if rank.entry.kind else [troop_card(parade, rank)])
    ]
    topics = list(reference(parade))
    if discounts := parade.roster.discounts():
        notes = [
            Note(each.label, f"{each.cp} CP off the prices on the cards.") for each in discounts
        ]
        topics.append(Card("Discounts", notes=tuple(notes)))
    return Deck(tuple(cards), tuple(topics), tuple(templates(parade)), "#a3211c")
