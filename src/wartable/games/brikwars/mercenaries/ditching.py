"""A group that has Ditched looks after itself (`brikwars.merc.ditch`).

The topic `parley` asks a player to `accept` or `refuse` its plea for a truce or for shelter.
"""

from collections.abc import Iterator

from wartable.engine import (
    Action,
    Answer,
    Ask,
    Decision,
    Effect,
    Fact,
    Option,
    Preview,
    Refusal,
    Step,
    Steps,
)
from wartable.games.brikwars.buildings.structure import PART
from wartable.games.brikwars.crew.aboard import company, driver_of
from wartable.games.brikwars.field.spots import Fault
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.mercenaries.contract import Contract
from wartable.games.brikwars.mercenaries.groups import (
    THEME,
    amend,
    contract_of,
    living,
    outcry,
    radioman,
)
from wartable.games.brikwars.missions.edges import edge_gap
from wartable.games.brikwars.orders import Offer, Order, pick
from wartable.games.brikwars.organization.compulsion import Compulsion, Urge
from wartable.games.brikwars.pieces import NOBODY, TOUCH, Mark, Target, mark_of
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Strike, Wound
from wartable.games.brikwars.victory import standing
from wartable.games.brikwars.wording import inches
from wartable.tabletop import Point, within

RULE = "brikwars.merc.ditch"
_UNWELCOME = Refusal(RULE, "It has Ditched, and its employer has not offered it shelter.")


def ditch(battle: Battle, group: Contract, rule: str, why: str) -> None:
    amend(battle, group.key, status="ditched", grudges=(), truces=(), sheltered=False)
    for name in living(battle, group):
        battle.mark(name, Mark(Ditched.name))
    cue = outcry(battle, group, "We quit!")
    battle.log(rule, f"{group.name}: {why}. They Ditch, with no refund.", group.seat, cue=cue)


def ditched(battle: Battle, piece: object) -> Contract | None:
    group = contract_of(battle, piece) if battle.contracts else None
    return group if group and group.status == "ditched" else None


class Leave(Order):
    name = "leave-table"
    label = "Leave the battle"
    rule = RULE
    takes = "nothing"
    hint = "From any edge, with whatever it drives or rides."
    rank = 12

    def offer(self, battle: Battle, unit: str) -> Offer:
        piece = battle.carrier(unit) or unit
        if piece in battle.things and driver_of(battle, piece) != unit:
            return Refusal(RULE, "It goes where its driver goes.")
        aboard = [name for name in (piece, *company(battle, piece)) if name in battle.units]
        if any(not ditched(battle, name) for name in aboard):
            return Refusal(RULE, "It cannot take along those who have not Ditched.")
        if not within(edge_gap(battle, piece), TOUCH):
            return Refusal(RULE, "It must be at an edge of the table.")
        return ()

    def carry_out(self, battle: Battle, unit: str, answer: Answer) -> Steps:
        piece = battle.carrier(unit) or unit
        battle.log(RULE, f"{battle.label(piece)} leaves, to find a better offer.", battle.mover)
        return (_Exit(piece),)

    def preview(self, battle: Battle, unit: str, answer: Answer) -> Preview:
        return (Fact("It is safe", "and never comes back", RULE),)


class _Exit(Effect[Battle], frozen=True):
    piece: str

    def apply(self, battle: Battle) -> Steps:
        steps: list[Step] = []
        for name in reversed((self.piece, *company(battle, self.piece))):
            steps += battle.remove(name) if battle.has(name) else ()
        return steps


class Parley(Order):
    name = "parley"
    label = "Ask for a truce or shelter"
    rule = RULE
    takes = "nothing"
    hint = "It is free, once a turn, and the other player must agree."
    rank = 13

    def offer(self, battle: Battle, unit: str) -> Offer:
        if not (group := ditched(battle, unit)):
            return None
        if radioman(battle, group) != unit:
            return Refusal("brikwars.merc.tacops", "Only the TacOps radio reaches a commander.")
        if self.name in battle.activation(unit).used:
            return Refusal(RULE, "It has already made a call this turn.")
        return pick("army", "Ask", RULE, list(_hosts(battle, group)))

    def carry_out(self, battle: Battle, unit: str, answer: Answer) -> Steps:
        group = ditched(battle, unit)
        assert group
        battle.use(unit, self.name)
        return (_Plea(group.key, answer["army"]),)

    def preview(self, battle: Battle, unit: str, answer: Answer) -> Preview:
        group = ditched(battle, unit)
        return (_terms(group, answer["army"]),) if group else ()


def _hosts(battle: Battle, group: Contract) -> Iterator[Option]:
    for seat in standing(battle):
        if battle.team(seat) != battle.team(group.seat) and seat not in group.truces:
            yield Option(seat, f"{battle.names[seat]}, for a truce")
    if not group.sheltered and group.employer in standing(battle):
        yield Option(group.employer, f"{battle.names[group.employer]}, for shelter")


def _terms(group: Contract, seat: int) -> Fact:
    if seat == group.employer:
        return Fact("Shelter", "they may enter the employer's buildings and vehicles", RULE)
    return Fact("Truce", "neither may attack the other again", RULE)


class _Plea(Ask[Battle], frozen=True):
    key: str
    seat: int

    def question(self, battle: Battle) -> Decision | None:
        group = battle.contracts[self.key]
        if self.seat in battle.conceded:
            return None
        actions = [Action("accept", "Agree", RULE)]
        actions += [Action("refuse", "Refuse", RULE)] * (self.seat != group.seat)
        prompt = f"{group.name}: they have Ditched, and ask for {self._favor(group)}."
        return Decision(self.seat, "parley", prompt, RULE, tuple(actions))

    def answered(self, battle: Battle, answer: Answer) -> Steps:
        group, agreed = battle.contracts[self.key], answer["action"] == "accept"
        if agreed and self.seat == group.employer:
            amend(battle, self.key, sheltered=True)
        elif agreed:
            amend(battle, self.key, truces=(*group.truces, self.seat))
        reply = f"{'granted' if agreed else 'refused'} {self._favor(group)}"
        battle.log(RULE, f"{group.name}: {reply} by {battle.names[self.seat]}.", self.seat)
        return ()

    def preview(self, battle: Battle, seat: int, answer: Answer) -> Preview:
        agreed = answer["action"] == "accept"
        return (_terms(battle.contracts[self.key], self.seat),) if agreed else ()

    def _favor(self, group: Contract) -> str:
        return "shelter" if self.seat == group.employer else "a truce"


class Ditched(Compulsion):
    """Its urge asks nothing, and overrides what a squad or a superior would."""

    name = "ditched"
    rule = RULE
    rank = 30
    orders = (Leave(), Parley())
    outlasts_death = True

    def urge(self, battle: Battle, unit: str) -> Urge | None:
        return Urge(RULE, "It has Ditched.")

    def forbids(self, battle: Battle, strike: Strike) -> Refusal | None:
        return self.restrains(battle, strike.attacker, strike.target)

    def restrains(self, battle: Battle, unit: str, target: Target) -> Refusal | None:
        group, reach = ditched(battle, unit), battle.rules.merc.ditch
        if group is None or unit not in battle.units:
            return None
        seat = _side_of(battle, target)
        if seat in group.truces:
            return Refusal(RULE, f"It has a truce with {battle.names[seat]}.")
        if seat in group.grudges or within(battle.gap(unit, target), reach):
            return None
        whom = f"those within {inches(reach)}, and armies that have attacked it since"
        return Refusal(RULE, f"It has Ditched, and attacks only {whom}.")

    def bars_boarding(self, battle: Battle, unit: str, machine: str) -> Refusal | None:
        group = ditched(battle, unit)
        barred = group and not group.sheltered and _is_employers(battle, group, machine)
        return _UNWELCOME if barred else None

    def confines(self, battle: Battle, unit: str) -> Fault | None:
        """One that is already indoors may find its way out."""
        if not (group := ditched(battle, unit)) or group.sheltered:
            return None
        marks = {it: mark_of(battle.terrain[it.name], PART) for it in battle.land.rooms}
        rooms = [it for it, mark in marks.items() if mark and _is_employers(battle, group, mark.of)]

        def fault(at: Point) -> Refusal | None:
            return _UNWELCOME if any(room.contains(at) for room in rooms) else None

        return fault if rooms and not fault(battle.place(unit)) else None


def _is_employers(battle: Battle, group: Contract, thing: str) -> bool:
    it = battle.things.get(thing)
    return it is not None and it.seat == group.employer and thing not in group.kit


def _side_of(battle: Battle, target: object) -> int:
    it = battle.units.get(target) or battle.things.get(target) if isinstance(target, str) else None
    return it.seat if it else NOBODY


class Grudges(Trait):
    name = "mercenary-grudges"
    rule = RULE
    universal = True
    theme = THEME

    def forbids(self, battle: Battle, strike: Strike) -> Refusal | None:
        return self.restrains(battle, strike.attacker, strike.target)

    def restrains(self, battle: Battle, unit: str, target: Target) -> Refusal | None:
        group = ditched(battle, target)
        if group and battle.units[unit].seat in group.truces and _is_alive(battle, target):
            return Refusal(RULE, f"You have a truce with {group.name}.")
        return None

    def declared(self, battle: Battle, strike: Strike) -> Steps:
        _resent(battle, strike.target, strike.seat)
        return ()

    def sets_upon(self, battle: Battle, unit: str, target: Target) -> None:
        _resent(battle, target, battle.units[unit].seat)

    def wounded(self, battle: Battle, wound: Wound) -> Steps:
        """A blast or a stray shot is an attack too."""
        if any(part.by for part in wound.harm.parts):
            _resent(battle, wound.harm.target, wound.harm.seat, dying=True)
        return ()


def _is_alive(battle: Battle, piece: object) -> bool:
    return _side_of(battle, piece) != NOBODY


def _resent(battle: Battle, piece: object, seat: int, *, dying: bool = False) -> None:
    group = ditched(battle, piece)
    if not group or seat in (NOBODY, group.seat, *group.grudges):
        return
    if dying or _is_alive(battle, piece):
        truces = tuple([each for each in group.truces if each != seat])
        amend(battle, group.key, grudges=(*group.grudges, seat), truces=truces)
        battle.log(RULE, f"{group.name}: attacked by {battle.names[seat]}, and free to hit back.")
