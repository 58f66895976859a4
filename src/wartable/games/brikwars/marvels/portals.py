"""A Portal that stays open (§ SP.2.12). Its first mouth bears the effect."""

import math
from collections.abc import Iterator, Sequence

from wartable.engine import Answer, Cue, Fact, Option, Preview, Refusal, Steps
from wartable.games.brikwars.crew.aboard import company, prime_mover
from wartable.games.brikwars.driving.handling import driven_by
from wartable.games.brikwars.field.spots import spot_within
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.marvels.arrivals import Jump, arrival
from wartable.games.brikwars.marvels.cargo import fixed, is_borne, is_movable, mass_moved
from wartable.games.brikwars.marvels.teleporting import destination, far_end
from wartable.games.brikwars.marvels.vanishing import Vanish
from wartable.games.brikwars.movement.moving import move_fact
from wartable.games.brikwars.orders import SMALL_ACTION, Offer, Order, pick
from wartable.games.brikwars.physics.strength import blox
from wartable.games.brikwars.pieces import RADIUS, TOUCH, Mark, Target, Thing, mark_of
from wartable.games.brikwars.powers.bearers import Bearer
from wartable.games.brikwars.powers.enduring import Charm, lay
from wartable.games.brikwars.powers.funding import DIE
from wartable.games.brikwars.powers.kinds import Kind
from wartable.games.brikwars.powers.pools import sp_left
from wartable.games.brikwars.powers.spells import Casting, Spell
from wartable.games.brikwars.profiles import Profile
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.wording import inches
from wartable.tabletop import Point, ahead, shifted, vector, within
from wartable.tabletop.measuring import rounded

RULE = "brikwars.sp.portal-lasting"
THEME, PORTAL = "portals", "portal"
_PASSED = "passed through"
_FIXED_COSTS = 3
"""A die each of Area and Duration, and one Blok."""


def mouths(battle: Battle) -> Iterator[tuple[str, Mark]]:
    """Each with the mark that names its other end and gives its radius."""
    for name, thing in battle.things.items():
        if thing.kind == PORTAL and (mark := mark_of(thing, Mouth.name)):
            yield name, mark


def room_in(battle: Battle, mouth: str, other: str) -> int:
    """The Blox that may still pass in this turn, either way."""
    ends = mouth, other
    paid = sum([it.amount for end in ends if (it := mark_of(battle.things[end], Gateway.name))])
    return int(paid - sum([note.amount for end in ends for note in battle.noted(_PASSED, end)]))


def way_out(battle: Battle, piece: str, mouth: str, mark: Mark) -> Target | Refusal:
    """The same place in the other mouth, or failing that the nearest to its middle."""
    there, mass = battle.place(mark.of), mass_moved(battle, piece)
    if mass > (room := room_in(battle, mouth, mark.of)):
        return Refusal(RULE, f"It weighs {blox(mass)}, and only {room} more may pass this turn.")
    rings = [ring for ring in (1.1, 2.2, 3.3) if within(ring, mark.amount + RADIUS)]
    spots: list[Point] = [shifted(there, vector(battle.place(mouth), battle.place(piece))), there]
    spots += [ahead(there, way, ring) for ring in rings for way in range(0, 360, 60)]
    for spot in (battle.beside_target(rounded(it), mark.of) for it in spots):
        found = arrival(battle, piece, spot)
        if not isinstance(found, Refusal) and not found.host:
            return spot
    return Refusal(RULE, "There is no room at the other end.")


def _is_in(battle: Battle, piece: str, mouth: str, radius: float) -> bool:
    return within(battle.gap(piece, mouth) + battle.things[mouth].radius, radius)


class OpenPortal(Kind):
    name = "portal"
    label = "Open a Portal"
    rule = RULE
    hint = "Two mouths as wide as the Area. Each further SP lets 1 Blok through in a turn."
    rank = 51
    school = "portal"
    area = duration = "must"
    combines = False
    on_spots = True

    def suits(self, battle: Battle, piece: str) -> bool:
        return False

    def params(self, battle: Battle, spell: Spell) -> Offer:
        caster = battle.units[spell.caster]
        reach = max(RADIUS, (sp_left(battle, spell.caster) - _FIXED_COSTS) * DIE)
        behind = (ahead(caster.at, caster.facing + 180, 0.9),)
        label = "Other mouth"
        to = spot_within(
            battle, spell.caster, reach, "to", label, RULE, lambda _: None, likely=behind
        )
        return (to,) if to else None

    def ends(self, battle: Battle, spell: Spell) -> Sequence[Target]:
        return (destination(battle, spell),)

    def occurs(self, battle: Battle, casting: Casting, at: Target, pieces: Sequence[str]) -> Steps:
        to, seat = far_end(battle, casting), casting.seat
        first, second = (
            battle.add(Thing(PORTAL, "Portal", it.at, it.z, mass=0, seat=seat))
            for it in map(battle.body, (at, to))
        )
        battle.mark(first, Mark(Mouth.name, second, casting.radius))
        battle.mark(second, Mark(Mouth.name, first, casting.radius))
        battle.bring_in(THEME)
        lay(battle, casting, Bearer(first), Gateway.name, casting.units(self.name))
        text = f"A Portal opens from {battle.label(at)} to {battle.label(to)}."
        battle.log(RULE, text, seat, cue=Cue("pulse", second, style="spell spell-portal"))
        return ()

    def amount(self, spell: Spell, units: int) -> str:
        return f"a Portal for {blox(units)} a turn"


class Gateway(Charm):
    name = "sp-gateway"
    rule = RULE
    label = "Portal"
    school = stat = "portal"

    def caption(self, battle: Battle, mark: Mark) -> str:
        return f"Passes {blox(int(mark.amount))} a turn"

    def ended(self, battle: Battle, bearer: Bearer, mark: Mark) -> Steps:
        return (Vanish(bearer.piece, RULE),)


class Mouth(Trait):
    """Its mark names the other one, and its `amount` is their radius."""

    name = "portal-mouth"
    rule = RULE

    def caption(self, battle: Battle, mark: Mark) -> str:
        return f"{inches(mark.amount)} in radius"

    def adjust(self, profile: Profile) -> None:
        profile.nailed, profile.immovable = True, RULE

    def holds_up(self, battle: Battle, piece: str) -> bool:
        return True

    def bereft(self, battle: Battle, piece: str, mark: Mark) -> Steps:
        return (Vanish(piece),)


def traveller(battle: Battle, unit: str) -> str:
    """A driver takes its vehicle through, and a rider its beast."""
    carrier = battle.carrier(unit)
    return prime_mover(battle, unit) if carrier in battle.units or driven_by(battle, unit) else unit


def _ways(battle: Battle, piece: str, mover: str) -> Offer:
    near = [it for it in mouths(battle) if _is_in(battle, piece, it[0], it[1].amount)]
    if not near or battle.carrier(piece):
        return None
    if refusal := fixed(battle, piece, mover, RULE):
        return refusal
    ways = {mouth: way_out(battle, piece, mouth, mark) for mouth, mark in near}
    options = [
        Option(mouth, f"To {battle.label(way)}")
        for mouth, way in ways.items()
        if not isinstance(way, Refusal)
    ]
    refusals = (way for way in ways.values() if isinstance(way, Refusal))
    return pick("mouth", "Portal", RULE, options) or next(refusals)


def _pass_through(battle: Battle, piece: str, mouth: str) -> Steps:
    to = way_out(battle, piece, mouth, dict(mouths(battle))[mouth])
    assert not isinstance(to, Refusal)
    battle.note(_PASSED, mouth, amount=mass_moved(battle, piece))
    return (Jump(piece, to),)


def _passage_facts(battle: Battle, piece: str, mouth: str) -> Preview:
    other, mass = dict(mouths(battle))[mouth].of, mass_moved(battle, piece)
    apart, room = math.dist(battle.place(mouth), battle.place(other)), room_in(battle, mouth, other)
    return (
        Fact("Goes", f"{inches(apart)} in no time", RULE),
        Fact("Mass", f"{mass} of the {blox(room)} that may pass", RULE),
    )


class Cross(Order):
    name = "cross-portal"
    label = "Go through a Portal"
    rule = RULE
    takes = "inches"
    hint = "It costs no Move."
    rank = 12
    travels = True

    def offer(self, battle: Battle, unit: str) -> Offer:
        return _ways(battle, traveller(battle, unit), unit)

    def carry_out(self, battle: Battle, unit: str, answer: Answer) -> Steps:
        return _pass_through(battle, traveller(battle, unit), answer["mouth"])

    def preview(self, battle: Battle, unit: str, answer: Answer) -> Preview:
        return _passage_facts(battle, traveller(battle, unit), answer["mouth"])


class Send(Order):
    name = "send-through-portal"
    label = "Send through a Portal"
    rule = RULE
    takes = "an inch"
    hint = "A loose object, or somebody Unconscious, that lies in a mouth and within touch."
    rank = 13

    def offer(self, battle: Battle, unit: str) -> Offer:
        near = battle.near(unit, TOUCH) if battle.handy(unit) else ()
        offers = {it: _ways(battle, it, unit) for it in near if _lies_loose(battle, it)}
        options = [
            Option(piece, battle.label(piece), offer)
            for piece, offer in offers.items()
            if offer and not isinstance(offer, Refusal)
        ]
        refusals = (offer for offer in offers.values() if isinstance(offer, Refusal))
        return pick("object", "Object", RULE, options) or next(refusals, None)

    def carry_out(self, battle: Battle, unit: str, answer: Answer) -> Steps:
        return _pass_through(battle, answer["object"], answer["mouth"])

    def preview(self, battle: Battle, unit: str, answer: Answer) -> Preview:
        cost = move_fact(battle, unit, SMALL_ACTION)
        return cost, *_passage_facts(battle, answer["object"], answer["mouth"])


def _lies_loose(battle: Battle, piece: str) -> bool:
    if not is_movable(battle, piece) or is_borne(battle, piece) or battle.profile(piece).nailed:
        return False
    return not any(map(battle.conscious, (piece, *company(battle, piece))))


class Wayfarer(Trait):
    name = THEME
    rule = RULE
    universal = True
    theme = THEME
    orders = Cross(), Send()
