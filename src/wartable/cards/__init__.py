"""Cards to print. A game describes a Deck, and `wartable.cards.pages` lays it out as a PDF.

Only the description is imported here, so that loading a game does not load the PDF library.
"""

from wartable.cards.deck import Card, Deck, Fan, Gauge, Note, Paper, Printer, Table, Track

__all__ = ["Card", "Deck", "Fan", "Gauge", "Note", "Paper", "Printer", "Table", "Track"]
