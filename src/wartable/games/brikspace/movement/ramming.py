"""Resolving collisions (`brikspace.ram.sequence`).

Topic "ram", for a ship that is rammed from the front: `{"action": "all"}`, `{"action": "hold"}`
or, with several rams, `{"action": "respond", "weapons": [...]}` as in `combat.responses`.
"""

from msgspec import Struct

from wartable.engine import Action, Answer, Ask, Cue, Decision, Effect, Preview, Step, Steps
from wartable.games.brikspace.boarding.parties import SendParties, move_parties
from wartable.games.brikspace.combat import responses
from wartable.games.brikspace.combat.aiming import weapon_of
from wartable.games.brikspace.combat.damage import EXPLOSIONS, all_at_once, one_by_one
from wartable.games.brikspace.combat.firing import blows_of, describe
from wartable.games.brikspace.craft import Attack, Craft
from wartable.games.brikspace.forecast.facts import blow_facts
from wartable.games.brikspace.movement import impact
from wartable.games.brikspace.state import Battle

_STRIKE = "brikspace.contact-use.strike"
_RESPONSE = "brikspace.contact-use.response"


class Collisions(Effect[Battle], frozen=True):
    """Resolves those that are waiting, in the order they happened (`brikspace.ram.timing`)."""

    def apply(self, battle: Battle) -> Steps:
        if not battle.collisions:
            return ()
        collision = battle.collisions[0]
        mover, struck = battle.craft.get(collision.mover), battle.craft.get(collision.struck)
        steps: Steps = ()
        if mover and struck:
            steps = _between(battle, mover, struck)
        elif mover and not collision.struck:
            text = f"{mover.name} crashes, and comes to rest."
            battle.log("brikspace.ram.obstacle", text, mover.controller)
            steps = one_by_one([impact.crash(battle, mover)])
        return (*steps, EXPLOSIONS, _Resolved(), self)


COLLISIONS = Collisions()


class _Resolved(Effect[Battle], frozen=True):
    def apply(self, battle: Battle) -> Steps:
        battle.collisions = battle.collisions[1:]
        return ()


def _between(battle: Battle, mover: Craft, struck: Craft) -> Steps:
    if docking := impact.delivery(mover, struck):
        pod, ship = docking
        arrivals = [
            move_parties(battle, seat, pod.id, ship.id, len(pod.parties), "brikspace.pod.deliver")
            for seat in sorted({party.owner for party in pod.parties})
        ]
        battle.remove(pod.id)
        return [step for each in arrivals for step in each]
    if torpedo := impact.fused(battle, mover, struck):
        text = f"{torpedo.name} detonates on impact."
        battle.log("brikspace.torpedo-use.impact-fuse", text, torpedo.controller)
        battle.exploding += (torpedo.id,)
        return ()
    pair = _Pair(mover.id, struck.id, (mover.kind, struck.kind))
    steps: list[Step] = [StrikeBack(pair)]
    if impact.strikes(mover, struck):
        steps.append(responses.RollOff(struck.controller))  # `brikspace.contact-use.order`
    return (*steps, _ContactWeapons(pair))


class _Pair(Struct, frozen=True):
    mover: str
    struck: str
    kinds: tuple[str, str]

    def intact(self, battle: Battle) -> tuple[Craft, Craft] | None:
        """The two, unless one has been destroyed since they met."""
        mover, struck = battle.present(self.mover), battle.present(self.struck)
        if mover and struck and (mover.kind, struck.kind) == self.kinds:
            return mover, struck
        return None


class StrikeBack(Ask[Battle], frozen=True):
    pair: _Pair

    def question(self, battle: Battle) -> Decision | None:
        rams = self._rams(battle)
        if not rams:
            return None
        mover, struck = battle.craft[self.pair.mover], battle.craft[self.pair.struck]
        actions = (
            *responses.group_actions(battle, rams, _RESPONSE),
            Action("hold", "Do not strike", _RESPONSE),
        )
        prompt = f"{mover.name} rams {struck.name} from the front. Strike back?"
        return Decision(struck.controller, "ram", prompt, _RESPONSE, actions)

    def answered(self, battle: Battle, answer: Answer) -> Steps:
        for attack in responses.chosen(self._rams(battle), answer):
            responses.use_as_response(battle, attack, _RESPONSE)
            battle.responses += (attack,)
        return ()

    def preview(self, battle: Battle, seat: int, answer: Answer) -> Preview:
        rams = responses.chosen(self._rams(battle), answer)
        return blow_facts(battle, [blows_of(battle, ram)[0] for ram in rams])

    def _rams(self, battle: Battle) -> list[Attack]:
        both = self.pair.intact(battle)
        return impact.counterstrikes(battle, *both) if both else []


class _ContactWeapons(Effect[Battle], frozen=True):
    pair: _Pair

    def apply(self, battle: Battle) -> Steps:
        # Slower responses to a launch may still be waiting while the new torpedo collides.
        answers = [each for each in battle.responses if each.target == self.pair.mover]
        battle.responses = tuple([each for each in battle.responses if each not in answers])
        first, battle.quicker = bool(battle.quicker), ()
        both = self.pair.intact(battle)
        if both is None:
            return ()
        blows = tuple(impact.strikes(*both))
        order = (*answers, *blows) if first else (*blows, *answers)
        boarders = sum(weapon_of(battle, ram).boarders for ram in answers)
        strikes = (_Strike(self.pair, ram) for ram in order)
        return (*strikes, _Board(self.pair, boarders), _Exchange(self.pair))


class _Strike(Effect[Battle], frozen=True):
    pair: _Pair
    attack: Attack

    def apply(self, battle: Battle) -> Steps:
        attack = self.attack
        if not self.pair.intact(battle):
            return ()
        if attack.ship == self.pair.mover:
            battle.change(attack.ship, fired=(*battle.craft[attack.ship].fired, attack.part))
        cue = Cue("shot", attack.target, attack.ship, "ram")
        battle.log(_STRIKE, f"{describe(battle, attack)}: it strikes.", attack.seat, cue=cue)
        return one_by_one(blows_of(battle, attack))


class _Board(Effect[Battle], frozen=True):
    """`boarders` is how many parties the rammed ship's responding rams let it send."""

    pair: _Pair
    boarders: int

    def apply(self, battle: Battle) -> Steps:
        both = self.pair.intact(battle)
        if both is None:
            return ()
        mover, struck = both
        if mover.kind == struck.kind == "ship":
            assault = "brikspace.contact.assault-ram"
            return (
                SendParties(mover.controller, mover.id, struck.id, "brikspace.boarding.by-ramming"),
                SendParties(struck.controller, struck.id, mover.id, assault, self.boarders),
            )
        return [
            SendParties(seat, wreck.id, ship.id, "brikspace.boarding.on-wreck")
            for wreck, ship in ((mover, struck), (struck, mover))
            if wreck.kind == "wreck"
            for seat in battle.order
        ]


class _Exchange(Effect[Battle], frozen=True):
    pair: _Pair

    def apply(self, battle: Battle) -> Steps:
        both = self.pair.intact(battle)
        if both is None:
            return ()
        blows = tuple(
            impact.ramming_blow(battle, by, target, by.hit_points)
            for by, target in (both, both[::-1])
            if by.hit_points
        )
        if blows:
            text = f"{both[0].name} and {both[1].name} each roll a die for every hit point."
            battle.log("brikspace.ram.damage", text, both[0].controller)
        return all_at_once(blows)
