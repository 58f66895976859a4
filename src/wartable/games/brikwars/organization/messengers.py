"""Runners, pigeons and wires, for armies without radios (`brikwars.squad.low-tek`)."""

from wartable.engine import Answer, Fact, Option, Preview, Refusal, Steps
from wartable.games.brikwars.belongings import mark_item, take, unmark_item
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.orders import Offer, Order, pick
from wartable.games.brikwars.organization import signals
from wartable.games.brikwars.organization.contact import Party, parties, parties_of, title_of
from wartable.games.brikwars.organization.signals import DISPATCH, LOW_TEK, WIRE, WIRED, Leader
from wartable.games.brikwars.organization.squads import RUNNER, SQUADS
from wartable.games.brikwars.pieces import BRIK, RADIUS, TOUCH, Item, Mark, Thing, mark_of
from wartable.games.brikwars.rating import Rating
from wartable.games.brikwars.state import Battle
from wartable.tabletop import Point, first_within, within

PIGEON, POST = "carrier-pigeon", "telegraph-post"


def _hears(battle: Battle, unit: str, other: str) -> bool:
    friends = battle.team(battle.units[unit].seat) == battle.team(battle.units[other].seat)
    near = friends and within(battle.gap(unit, other), signals.earshot(battle.rules))
    return near and battle.conscious(other)


def _is_by_a_leader(battle: Battle, unit: str) -> bool:
    leaders = (name for name, it in battle.units.items() if mark_of(it, Leader.name))
    return any(_hears(battle, unit, name) for name in leaders)


def _tell(battle: Battle, party: Party, messenger: str) -> None:
    for name in party.members:
        battle.note(DISPATCH, name)
    text = f"{messenger} reaches {title_of(battle, party)}, which is in contact for this turn."
    battle.log(LOW_TEK, text, battle.units[party.head].seat)


def deliver(battle: Battle, party: Party) -> None:
    """To a party that is out of touch, if a runner is at hand."""
    for name, unit in battle.units.items():
        if mark_of(unit, RUNNER) and any(_hears(battle, it, name) for it in party.awake):
            battle.unmark(name, RUNNER)
            _tell(battle, party, unit.name)
            battle.note(DISPATCH, name)
            return


class Runner(Trait):
    name = RUNNER
    rule = LOW_TEK

    def caption(self, battle: Battle, mark: Mark) -> str:
        return "Runner, with a message"


class Run(Order):
    name = "run-message"
    label = "Run with a message"
    rule = LOW_TEK
    takes = "nothing"
    hint = "It leaves its squad until it reaches one that is out of contact."
    rank = 72

    def offer(self, battle: Battle, unit: str) -> Offer:
        it = battle.units[unit]
        if signals.has_radios(battle.rules, it) or not battle.profile(unit).human:
            return None
        if mark_of(it, RUNNER) or mark_of(it, Leader.name):
            return None
        if not _is_by_a_leader(battle, unit):
            return Refusal(LOW_TEK, "No leader is within earshot to give it one.")
        return ()

    def carry_out(self, battle: Battle, unit: str, answer: Answer) -> Steps:
        battle.mark(unit, Mark(RUNNER))
        battle.log(LOW_TEK, f"{battle.label(unit)} takes a message.", battle.units[unit].seat)
        return ()

    def preview(self, battle: Battle, unit: str, answer: Answer) -> Preview:
        return (Fact("Message", "gives contact for the turn in which it arrives", LOW_TEK),)


class Awaiting(Trait):
    name = "pigeon-post"
    rule = LOW_TEK

    def caption(self, battle: Battle, mark: Mark) -> str:
        return "A pigeon is on its way"

    def opens_turn(self, battle: Battle, piece: str) -> Steps:
        battle.unmark(piece, self.name)
        if party := parties(battle).get(piece):
            _tell(battle, party, "A pigeon")
        return ()


class SendPigeon(Order):
    name = "send-pigeon"
    label = "Send a pigeon"
    rule = LOW_TEK
    takes = "an inch"
    hint = "It arrives next turn, and does not come back."
    rank = 73

    def offer(self, battle: Battle, unit: str) -> Offer:
        if SQUADS not in battle.themes:
            return None
        if not _is_by_a_leader(battle, unit):
            return Refusal(LOW_TEK, "No leader is within earshot to write the message.")
        options = [
            Option(party.head, title_of(battle, party))
            for party in parties_of(battle, (battle.units[unit].seat,))
            if party.awake and unit not in party.members
        ]
        return pick("addressee", "To", LOW_TEK, options)

    def carry_out(self, battle: Battle, unit: str, answer: Answer) -> Steps:
        take(battle, unit, battle.profile(unit).having(PIGEON)[0][0].id)
        battle.mark(answer["addressee"], Mark(Awaiting.name))
        battle.log(LOW_TEK, f"{battle.label(unit)} lets a pigeon fly.", battle.units[unit].seat)
        return ()

    def preview(self, battle: Battle, unit: str, answer: Answer) -> Preview:
        whom = title_of(battle, parties(battle)[answer["addressee"]])
        return (Fact(whom, "in contact for its next turn", LOW_TEK),)


class Fancier(Trait):
    name = "pigeon-fancier"
    rule = LOW_TEK
    gear = (PIGEON,)
    orders = (SendPigeon(),)


class Wired(Trait):
    name = WIRED
    rule = LOW_TEK


def spare_coil(battle: Battle, unit: str) -> Item | None:
    for item, _ in battle.profile(unit).having(WIRE):
        if not (mark := mark_of(item, WIRED)) or mark.of not in battle.things:
            return item
    return None


def lay_wire(battle: Battle, unit: str, coil: Item, by: str) -> None:
    """Its post goes at the feet of `by`."""
    feet, armor = battle.units[by], Rating((), battle.rules.squad.low_tek.post)
    post = Thing(POST, "Telegraph post", feet.at, feet.z, height=2 * BRIK, mass=1, armor=armor)
    mark_item(battle, unit, coil, Mark(WIRED, battle.add(post)))


class LayWire(Order):
    name = "lay-wire"
    label = "Lay a wire from here"
    rule = LOW_TEK
    takes = "an inch"
    hint = "It sets up a post, and unrolls the wire wherever it goes."
    rank = 74

    def offer(self, battle: Battle, unit: str) -> Offer:
        return () if SQUADS in battle.themes and spare_coil(battle, unit) else None

    def carry_out(self, battle: Battle, unit: str, answer: Answer) -> Steps:
        if coil := spare_coil(battle, unit):
            lay_wire(battle, unit, coil, unit)
        battle.log(LOW_TEK, f"{battle.label(unit)} sets up a post.", battle.units[unit].seat)
        return ()

    def preview(self, battle: Battle, unit: str, answer: Answer) -> Preview:
        return (Fact("Wire", "links it to friends within earshot of this spot", LOW_TEK),)


class Linesman(Trait):
    name = "linesman"
    rule = LOW_TEK
    gear = (WIRE,)
    orders = (LayWire(),)


def _crosses(battle: Battle, at: Point, linesman: str, post: str) -> bool:
    """A wire lies straight between its ends."""
    ends = battle.place(linesman), battle.place(post)
    return first_within(*ends, at, RADIUS + TOUCH) is not None


class CutWire(Order):
    name = "cut-wire"
    label = "Cut a wire"
    rule = LOW_TEK
    takes = "an inch"
    rank = 74

    def offer(self, battle: Battle, unit: str) -> Offer:
        options = [
            Option(post, f"{battle.label(name)}'s")
            for name in battle.units
            for post in signals.far_ends(battle, name)
            if battle.hostile(unit, name) and _crosses(battle, battle.place(unit), name, post)
        ]
        return pick("wire", "Wire", LOW_TEK, options)

    def carry_out(self, battle: Battle, unit: str, answer: Answer) -> Steps:
        for name, owner in list(battle.units.items()):
            for item in owner.gear:
                if Mark(WIRED, answer["wire"]) in item.marks:
                    unmark_item(battle, name, item, WIRED)
        battle.log(LOW_TEK, f"{battle.label(unit)} cuts a wire. Snip!", battle.units[unit].seat)
        return battle.remove(answer["wire"])

    def preview(self, battle: Battle, unit: str, answer: Answer) -> Preview:
        return (Fact("Wire", "no longer links its ends", LOW_TEK),)


class Messengers(Trait):
    name = "messengers"
    rule = LOW_TEK
    universal = True
    theme = SQUADS
    orders = (Run(), CutWire())
