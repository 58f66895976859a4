"""The players set out the table, and say what they put on it (`swarm.setup.order`)."""

from wartable.engine import Action, Answer, Ask, Decision, Steps
from wartable.games.swarm.placing import EndPlacement
from wartable.games.swarm.state import Battle
from wartable.games.swarm.tables import SCENERY_KINDS
from wartable.games.swarm.wording import inches, kind_name


class Deploy(Ask[Battle], frozen=True):
    between_actions = True

    def question(self, battle: Battle) -> Decision:
        rule, depth = "swarm.setup.deploy", inches(battle.rules.range.short)
        prompt = (
            f"Take turns to deploy one ship, the largest first, within {depth} of your own edge. "
            f"{battle.names[0]} begins."
        )
        actions = (
            Action("scenery", "Deployed: roll for scenery", "swarm.setup.scenery-count"),
            Action("bare", "Deployed: play without scenery", rule),
        )
        return Decision(0, "deploy", prompt, rule, actions)

    def answered(self, battle: Battle, answer: Answer) -> Steps:
        battle.phase = "roll-off"
        if answer["action"] == "bare":
            battle.to_place = 0
        return ()


class NameScenery(Ask[Battle], frozen=True):
    between_actions = True

    def question(self, battle: Battle) -> Decision:
        rule = "swarm.setup.scenery-turns"
        prompt = (
            f"{battle.names[battle.mover]} places an object outside both deployment areas "
            f"({battle.to_place} to go). What is it?"
        )
        kinds = (Action(kind, kind_name(kind).capitalize(), rule) for kind in SCENERY_KINDS)
        no_room = Action("none", "There is no room", "swarm.setup.room")
        return Decision(battle.mover, "scenery", prompt, rule, (*kinds, no_room))

    def answered(self, battle: Battle, answer: Answer) -> Steps:
        placed = len(battle.scenery)
        if answer["action"] != "none":
            piece = battle.add_scenery(answer["action"], (0, 0))
            text = f"{battle.names[battle.mover]} places {battle.label(piece)}."
            battle.log("swarm.setup.scenery-turns", text, battle.mover)
        return (EndPlacement(placed),)
