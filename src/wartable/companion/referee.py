"""What a battlefield adds in order to referee a real table."""

from collections.abc import Sequence
from typing import ClassVar

from wartable.companion.roster import Card, Track
from wartable.engine import Action, Answer, Choice, Number, Option, Steps
from wartable.engine.rulings import RULE

CORRECT = "correct"


class Refereed:
    """It goes before the game's own battlefield among the bases."""

    on_trust: ClassVar[bool] = True

    def cards(self) -> Sequence[Card]:
        """The rosters. A unit that is lost keeps its card, so that a mistake can be mended."""
        raise NotImplementedError

    def status(self) -> str:
        """Where the game stands, in a few words: "Round 3, shooting"."""
        raise NotImplementedError

    def correct(self, card: str, track: str, value: int) -> Steps:
        """Set a Track to a value within its bounds, and return whatever must follow."""
        raise NotImplementedError

    def more_rulings(self) -> tuple[Action, ...]:
        """Changes by hand that are not the value of a Track, such as adding a unit."""
        return ()

    def apply_other_ruling(self, ruling: Answer) -> Steps:
        """Carry out one of `more_rulings`."""
        raise NotImplementedError

    def rulings(self) -> tuple[Action, ...]:
        """`common.table.correct`."""
        cards = tuple(
            Option(card.id, card.name, (Choice("track", "Entry", RULE, _entries(card)),))
            for card in self.cards()
            if card.tracks
        )
        correct = Action(CORRECT, "Correct", RULE, (Choice("card", "Card", RULE, cards),))
        return (correct, *self.more_rulings()) if cards else self.more_rulings()

    def ruling_text(self, ruling: Answer) -> str | None:
        if ruling["action"] != CORRECT:
            return None
        card = next(each for each in self.cards() if each.id == ruling["card"])
        track = next(each for each in card.tracks if each.key == ruling["track"])
        change = f"{track.named(track.value)} → {track.named(ruling['value'])}"
        return f"{card.name} is corrected: {track.label} {change}."

    def apply_ruling(self, ruling: Answer) -> Steps:
        if ruling["action"] == CORRECT:
            return self.correct(ruling["card"], ruling["track"], ruling["value"])
        return self.apply_other_ruling(ruling)


def _entries(card: Card) -> tuple[Option, ...]:
    return tuple(Option(track.key, track.label, (_new_value(track),)) for track in card.tracks)


def _new_value(track: Track) -> Choice | Number:
    if track.look != "flag" and not track.names:
        return Number("value", "New value", RULE, track.least, track.most, track.value)
    options = (Option(value, track.named(value)) for value in range(track.least, track.most + 1))
    return Choice("value", "New value", RULE, tuple(options))
