"""Pirates with no Cap'n go home to elect another (§ 8.3)."""

from wartable.engine import Step, Steps
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.pieces import NOBODY, turn_of, without
from wartable.games.brikwars.pirates.crew import CAPTAIN, PIRATE, is_pirate
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.trades.patients import FALLEN, SAVED
from wartable.games.brikwars.troop_types import line_of

RULE = "brikwars.pirate.withdraw"


def captains(battle: Battle, army: int) -> list[str]:
    return [name for name, it in battle.units.items() if it.type == CAPTAIN and it.army == army]


class Withdrawal(Trait):
    name = "pirate-withdrawal"
    rule = RULE
    universal = True
    theme = PIRATE

    def ends_turn(self, battle: Battle) -> Steps:
        crews = {it.army for it in battle.units.values() if is_pirate(line_of(battle.rules, it))}
        headless = [army for army in sorted(crews - {NOBODY}) if not captains(battle, army)]
        return [step for army in headless for step in _withdraw(battle, army)]


def _withdraw(battle: Battle, army: int) -> Steps:
    """They take their vehicles, but for those that an enemy has captured."""
    text = f"{battle.names[army]}: with no Cap'n left, the Pirates withdraw to elect a new one."
    battle.log(RULE, text, army)
    ours = [name for name, unit in battle.units.items() if unit.army == army]
    for name, thing in list(battle.things.items()):
        if thing.design and thing.army == army and turn_of(thing) == army:
            ours.append(name)
        elif thing.was and thing.was.army == army:
            battle.change(name, marks=without(without(thing.marks, FALLEN), SAVED))
        elif thing.army == army:
            battle.change(name, army=NOBODY)
    steps: list[Step] = []
    for name in ours:
        if battle.has(name):
            steps += battle.remove(name)
    return steps
