"""The Boarding phase, and taking over a captured ship.

Topic "sabotage", on a 3 or a 4: `{"action": "destroy", "part": n}`.
"""

from msgspec.structs import replace

from wartable.engine import Action, Answer, Ask, Cue, Decision, Effect, Roll, Rolled, Steps, Throw
from wartable.games.brikspace import words
from wartable.games.brikspace.boarding.seizure import Seize, part_choice
from wartable.games.brikspace.combat.damage import destroy_part
from wartable.games.brikspace.craft import Craft, Modifier, Party
from wartable.games.brikspace.state import Battle

_ROLL = "brikspace.boarding.roll"
_RESULTS = {
    1: ("brikspace.boarding.eliminated", "the party is eliminated"),
    2: ("brikspace.boarding.eliminated", "the party is eliminated"),
    3: ("brikspace.boarding.defender-destroys", "the crew must give up a weapon or ability"),
    4: ("brikspace.boarding.boarder-destroys", "the party destroys a weapon or ability"),
    5: ("brikspace.boarding.seize", "the party seizes a weapon or ability"),
    6: ("brikspace.boarding.capture", "the party will take the ship next turn"),
}


def boarding_modifiers(battle: Battle, ship: Craft) -> list[Modifier]:
    """`brikspace.boarding.defenders`, `brikspace.status.dimmed-boarders`."""
    defenders = sum(battle.sides[party.owner] == ship.side for party in ship.parties)
    modifiers = (
        Modifier("defenders", defenders * battle.rules.boarding.defenders),
        Modifier("dimmed", battle.rules.status.dimmed_boarders if ship.dimmed else 0),
    )
    return [each for each in modifiers if each.amount]


def _boarders(battle: Battle) -> list[tuple[Craft, Party]]:
    """The active player's parties on live enemy ships (`brikspace.turn.boarding-phase`)."""
    seat = battle.active
    return [
        (ship, party)
        for ship in battle.craft.values()
        for party in ship.parties
        if party.owner == seat and ship.kind == "ship" and ship.side != battle.sides[seat]
    ]


class BoardingPhase(Effect[Battle], frozen=True):
    def apply(self, battle: Battle) -> Steps:
        battle.phase = "boarding"
        return [RollParty(party.id) for _, party in _boarders(battle)]


class RollParty(Roll[Battle], frozen=True):
    party: int

    def throw(self, battle: Battle) -> Throw | None:
        for ship, party in _boarders(battle):
            if party.id == self.party:
                return Throw(party.owner, f"boarding party on {ship.name}", _ROLL, (6,))
        return None

    def rolled(self, battle: Battle, faces: Rolled) -> Steps:
        ship, party = next(each for each in _boarders(battle) if each[1].id == self.party)
        modifiers = boarding_modifiers(battle, ship)
        total = min(6, max(1, faces[0] + sum(each.amount for each in modifiers)))
        rule, result = _RESULTS[total]
        roll = words.modified(f"1d6 rolled {faces[0]}", modifiers)
        cue = Cue("pulse", ship.id, style="boarders")
        text = f"Boarders on {ship.name}: {roll}: {result}."
        battle.log(rule, text, party.owner, dice=words.shown(faces), cue=cue)
        others = tuple(each for each in ship.parties if each is not party)
        match total:
            case 3:
                return (Sabotage(ship.controller, ship.id, rule),)
            case 4:
                return (Sabotage(party.owner, ship.id, rule),)
            case 5:
                return (Seize(party, ship.id),)
            case 6:
                battle.change(ship.id, parties=(*others, replace(party, capturing=True)))
            case _:
                battle.change(ship.id, parties=others)
        return ()


class Sabotage(Ask[Battle], frozen=True):
    seat: int
    ship: str
    rule: str

    def question(self, battle: Battle) -> Decision | None:
        ship = battle.live_ship(self.ship)
        part = ship and part_choice(ship)
        if not (ship and part) or self.seat in battle.out:
            return None
        params = words.naming("ship", ship, self.rule), part
        action = Action("destroy", "Destroy it", self.rule, params)
        prompt = f"Choose what the boarders destroy on {ship.name}."
        return Decision(self.seat, "sabotage", prompt, self.rule, (action,))

    def answered(self, battle: Battle, answer: Answer) -> Steps:
        destroy_part(battle, battle.craft[self.ship], answer["part"])
        return ()


def take_prizes(battle: Battle, seat: int) -> None:
    """At the start of a seat's turn. A claim goes with its party or its ship."""
    for ship in [each for each in battle.craft.values() if each.parties]:
        crews = [party for party in ship.parties_of(seat) if party.capturing]
        if not crews:
            continue
        parties = [replace(it, capturing=False) if it in crews else it for it in ship.parties]
        if ship.kind == "ship" and ship.side != battle.sides[seat]:
            parties.remove(replace(crews[0], capturing=False))
            capture(battle, seat, ship)
        else:
            text = f"{battle.names[seat]}'s capture of {ship.name} lapses."
            battle.log("brikspace.boarding.capture-fails", text, seat)
        battle.change(ship.id, parties=tuple(parties))


def capture(battle: Battle, seat: int, ship: Craft) -> None:
    side = battle.sides[seat]
    battle.switch_off(ship.id)
    battle.change(ship.id, controller=seat, side=side, activated=(), cooling=())
    for each in battle.aboard(ship.id):
        battle.docked[each.id] = replace(each, controller=seat, side=side)
    cue = Cue("pulse", ship.id, style="capture", text="Captured")
    text = f"{battle.names[seat]} captures {ship.name}."
    battle.log("brikspace.boarding.captured-state", text, seat, cue=cue)
