"""How the game ends."""

from collections.abc import Iterable

from wartable.engine import Effect, Steps
from wartable.engine.names import series, victory
from wartable.games.cosmoforce.state import Battle


class CheckVictory(Effect[Battle], frozen=True):
    """Follows each whole step or action that could eliminate a ship."""

    def apply(self, battle: Battle) -> Steps:
        if not battle.fallen:
            return ()
        # If the last survivor concedes half way through an action, its victim wins.
        standing = battle.survivors() or [n for n in battle.fallen if n not in battle.conceded]
        teams = {battle.ships[seat].team for seat in standing}
        battle.fallen = ()
        if len(teams) == 1:
            _win(battle, teams.pop())
        elif not battle.survivors():
            draw(battle, standing, "cosmoforce.end.draw", "No ship survives")
        return ()


CHECK_VICTORY = CheckVictory()


def draw(battle: Battle, seats: Iterable[int], rule: str, cause: str) -> None:
    battle.winners = ()
    battle.log(rule, f"{cause}: a draw between {_names(battle, seats)}.")


def _win(battle: Battle, team: int) -> None:
    members = [seat for seat, ship in battle.ships.items() if ship.team == team]
    winners = battle.winners = tuple([seat for seat in members if seat not in battle.conceded])
    if battle.listener:
        text = f"{victory(battle.ships[seat].name for seat in winners)}."
        battle.log("cosmoforce.end.victory", text, winners[0])


def _names(battle: Battle, seats: Iterable[int]) -> str:
    return series(battle.ships[seat].name for seat in seats)
