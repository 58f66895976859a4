"""Harming, losing and healing crew."""

from functools import lru_cache

from msgspec.structs import replace

from wartable.engine import Action, Answer, Ask, Choice, Cue, Decision, Fact, Option, Preview, Steps
from wartable.games.cosmoforce.ship import Ship, Victim, slot_labels
from wartable.games.cosmoforce.state import Battle, ship_id
from wartable.games.cosmoforce.tables import System

HARM_RULE = "cosmoforce.crew.owner-picks"
HABITAT_RULE = "cosmoforce.crew.habitat-lost"


class HarmCrew(Ask[Battle], frozen=True):
    seat: int

    def question(self, battle: Battle) -> Decision | None:
        ship = battle.ships[self.seat]
        if not ship.harm_owed:
            return None
        prompt = f"Choose who suffers: {ship.harm_owed} harm from heat."
        actions = _picking("harm", HARM_RULE, ship.systems, *_victims(ship))
        return Decision(self.seat, "harm", prompt, HARM_RULE, actions)

    def answered(self, battle: Battle, answer: Answer) -> Steps:
        seat, victim = self.seat, answer["crew"]
        ship = battle.ships[seat].harmed(victim)
        ship = battle.ships[seat] = replace(ship, harm_owed=ship.harm_owed - 1)
        if battle.listener:
            fate = "killed" if victim == "hurt" else "hurt"
            _tell(battle, seat, "cosmoforce.crew.harm", victim, fate)
        battle.check_elimination(seat)
        return (self,) if ship.harm_owed else ()

    def preview(self, battle: Battle, seat: int, answer: Answer) -> Preview:
        ship, fatal = battle.ships[seat].harmed(answer["crew"]), answer["crew"] == "hurt"
        label = "Killed for good, leaving" if fatal else "Hurt, leaving"
        return (Fact(label, muster(ship), "cosmoforce.crew.harm", warning=fatal),)


class LoseCrew(Ask[Battle], frozen=True):
    """Asked until the crew is within its complement."""

    seat: int

    def question(self, battle: Battle) -> Decision | None:
        ship = battle.ships[self.seat]
        excess = ship.crew - ship.complement(battle.rules)
        if excess <= 0 or ship.eliminated:
            return None
        prompt = f"A Habitat is destroyed. Choose who dies: {excess} too many."
        actions = _picking("lose", HABITAT_RULE, ship.systems, *_victims(ship))
        return Decision(self.seat, "habitat", prompt, HABITAT_RULE, actions)

    def answered(self, battle: Battle, answer: Answer) -> Steps:
        battle.ships[self.seat] = battle.ships[self.seat].killed(answer["crew"])
        if battle.listener:
            _tell(battle, self.seat, HABITAT_RULE, answer["crew"], "killed")
        return (self,)

    def preview(self, battle: Battle, seat: int, answer: Answer) -> Preview:
        return (Fact("Crew left", muster(battle.ships[seat].killed(answer["crew"])), HABITAT_RULE),)


def heal(battle: Battle, seat: int) -> None:
    before = battle.ships[seat]
    ship = battle.ships[seat] = before.healed(battle.rules)
    if battle.listener:
        healed = before.hurt - ship.hurt
        cue = Cue("pulse", ship_id(seat), style="repair", text=f"{healed} healed")
        text = f"{ship.name} heals {healed} crew: {muster(ship)}."
        battle.log("cosmoforce.crew.heal", text, seat, cue=cue)


def muster(ship: Ship) -> str:
    """`2 ready, 1 repairing, 1 hurt`."""
    groups = (("ready", ship.standby), ("repairing", len(ship.repairing)), ("hurt", ship.hurt))
    return ", ".join(f"{number} {state}" for state, number in groups if number) or "no crew"


def victim_label(systems: tuple[System, ...], victim: Victim) -> str:
    if isinstance(victim, int):
        return f"A crew repairing {slot_labels(systems)[victim]}"
    return "A hurt crew" if victim == "hurt" else "A ready crew"


def _victims(ship: Ship) -> list[Victim]:
    victims: list[Victim] = ["standby"] if ship.standby else []
    victims += dict.fromkeys(ship.repairing)
    return [*victims, "hurt"] if ship.hurt else victims


@lru_cache(maxsize=4096)
def _picking(name: str, rule: str, systems: tuple[System, ...], *victims: Victim) -> tuple[Action]:
    options = tuple(Option(victim, victim_label(systems, victim)) for victim in victims)
    return (Action(name, f"{name.title()} a crew", rule, (Choice("crew", "Who", rule, options),)),)


def _tell(battle: Battle, seat: int, rule: str, victim: Victim, fate: str) -> None:
    ship = battle.ships[seat]
    text = f"{victim_label(ship.systems, victim)} on {ship.name} is {fate}, leaving {muster(ship)}."
    battle.log(rule, text, seat, cue=Cue("pulse", ship_id(seat), style="harm", text=f"Crew {fate}"))
