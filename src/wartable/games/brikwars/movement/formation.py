"""Several units moving with one order."""

from collections.abc import Sequence

from wartable.engine import Action, Answer, Preview, Steps
from wartable.games.brikwars.state import Battle


def advance_action(battle: Battle, units: Sequence[str]) -> Action | None:
    return None


def advance(battle: Battle, answer: Answer) -> Steps:
    return ()


def advance_preview(battle: Battle, answer: Answer) -> Preview:
    return ()
