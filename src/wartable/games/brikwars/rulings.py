"""What the players may settle by agreement (`brikwars.general.agreed-ruling`)."""

from wartable.engine import Action, Answer, Steps
from wartable.games.brikwars import victory
from wartable.games.brikwars.state import Battle


def rulings(battle: Battle) -> tuple[Action, ...]:
    return (Action("stop", "Stop here, and count the survivors", "brikwars.victory.time-limit"),)


def apply_ruling(battle: Battle, ruling: Answer) -> Steps:
    victory.call_time(battle, "The players agree to stop.")
    return ()
