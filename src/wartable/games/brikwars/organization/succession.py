"""An officer's death: who learns of it, and who takes his place (§ 7.3.1)."""

from collections.abc import Collection, Iterable

from wartable.engine import Answer, Choice, Fact, Option, Preview, Steps
from wartable.engine.names import counted
from wartable.games.brikwars.belongings import mark_item, unmark_item
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.orders import Offer, Order, pick
from wartable.games.brikwars.organization import chain
from wartable.games.brikwars.organization.chain import Chief, Informed, Lasting, Subordinate
from wartable.games.brikwars.organization.contact import parties, parties_of, shares_with, title_of
from wartable.games.brikwars.organization.signals import RADIO, earshot
from wartable.games.brikwars.organization.squads import BATTALIONS
from wartable.games.brikwars.pieces import Mark, mark_of
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Wound
from wartable.games.brikwars.troop_types import OFFICER
from wartable.tabletop import within

NEWS = "brikwars.command.news"
REASSIGN = "brikwars.command.reassign"
TAKE_OVER = "brikwars.command.take-over"


class Bereaved(Lasting):
    """The mark names a dead subordinate, for whom it may appoint a successor."""

    name = "bereaved"
    rule = REASSIGN


class Successor(Lasting):
    """The mark names the dead officer whose units it gains as they are retuned."""

    name = "successor"
    rule = REASSIGN

    def caption(self, battle: Battle, mark: Mark) -> str:
        return f"Succeeds {chain.name_of(battle, mark.of)}"


class Tuned(Trait):
    """The mark of a fallen officer's radio. Its `amount` is 1 if he was the commander-in-chief."""

    name = "officers-radio"
    rule = TAKE_OVER

    def caption(self, battle: Battle, mark: Mark) -> str:
        return "" if mark.of in battle.units else f"Was {chain.name_of(battle, mark.of)}'s"


def tune_radio(battle: Battle, officer: str) -> None:
    """As he falls, dead or Unconscious. Whoever collects it may then succeed him."""
    if chain.subordinates_of(battle, officer):
        chief = mark_of(battle.units[officer], Chief.name) is not None
        for item, _ in battle.profile(officer).having(RADIO)[:1]:
            mark_item(battle, officer, item, Mark(Tuned.name, officer, int(chief)))


def vacancies(battle: Battle, seats: Collection[int]) -> dict[str, float]:
    """The dead officers that some unit still reports to, with their ranks."""
    marks = (mark_of(it, Subordinate.name) for it in battle.units.values() if it.seat in seats)
    return {mark.of: mark.amount for mark in marks if mark and mark.of not in battle.units}


def _is_officer(battle: Battle, unit: str) -> bool:
    return chain.rank(battle, unit) >= OFFICER or bool(chain.subordinates_of(battle, unit))


def _inform(battle: Battle, units: Iterable[str], officer: str, seat: int) -> None:
    told = [name for name in units if not chain.knows_of(battle, name, officer)]
    for name in told:
        battle.mark(name, Mark(Informed.name, officer))
    if told:
        dead = chain.name_of(battle, officer)
        battle.log(NEWS, f"Word that {dead} is dead reaches {counted(len(told), 'unit')}.", seat)
    for name in told:
        if officer in battle.bonds(name, Bereaved.name) and not _successor(battle, officer):
            _appoint(battle, name, officer, REASSIGN)


def _witnesses(battle: Battle, seat: int, body: str) -> list[str]:
    return [
        name
        for name in battle.led_by(seat)
        if name != body and battle.conscious(name) and battle.in_sight(name, body)
    ]


def spread_news(battle: Battle, seat: int) -> None:
    """From those who know or can see the body, over every link that works."""
    vacant = vacancies(battle, (seat,))
    _forget(battle, seat, vacant)
    for officer in vacant:
        if battle.has(officer):
            _inform(battle, _witnesses(battle, seat, officer), officer, seat)
        hearers = [
            name
            for party in parties_of(battle, (seat,))
            if any(chain.knows_of(battle, it, officer) for each in party.net for it in each.awake)
            for name in party.awake
        ]
        _inform(battle, hearers, officer, seat)


def _forget(battle: Battle, seat: int, vacant: Collection[str]) -> None:
    """Once he is replaced, or on his feet again."""
    for name in battle.led_by(seat):
        for mark in battle.units[name].marks:
            if (
                mark.trait in (Informed.name, Bereaved.name, Successor.name)
                and mark.of not in vacant
            ):
                battle.unmark(name, mark.trait, mark.of)


def _successor(battle: Battle, officer: str) -> str:
    return next((it for it in battle.units if officer in battle.bonds(it, Successor.name)), "")


def _appoint(battle: Battle, heir: str, officer: str, rule: str) -> None:
    if earlier := _successor(battle, officer):
        battle.unmark(earlier, Successor.name, officer)
    battle.mark(heir, Mark(Successor.name, officer))
    text = f"{battle.label(heir)} is to command the units of {chain.name_of(battle, officer)}."
    battle.log(rule, text, battle.units[heir].seat)


def fill_vacancies(battle: Battle, seat: int) -> None:
    for officer, rank in vacancies(battle, (seat,)).items():
        _collect_radio(battle, seat, officer, rank)
        if battle.conscious(heir := _successor(battle, officer)):
            _retune(battle, seat, officer, heir)


def _collect_radio(battle: Battle, seat: int, officer: str, rank: float) -> None:
    for name in filter(battle.conscious, battle.led_by(seat)):
        for item in battle.units[name].gear:
            mark = mark_of(item, Tuned.name)
            if mark and mark.of == officer and chain.rank(battle, name) >= rank:
                unmark_item(battle, name, item, Tuned.name)
                if mark.amount:
                    battle.unmark(name, Subordinate.name)
                    battle.mark(name, Mark(Chief.name))
                for orphan in chain.subordinates_of(battle, officer):
                    chain.assign(battle, orphan, name)
                dead = chain.name_of(battle, officer)
                battle.log(
                    TAKE_OVER, f"{battle.label(name)} has {dead}'s radio, and his units.", seat
                )


def _retune(battle: Battle, seat: int, officer: str, heir: str) -> None:
    envoys, above = shares_with(battle, heir) or (), chain.above(battle, heir)
    for party in parties_of(battle, (seat,)):
        orphans = [
            it
            for it in party.members
            if chain.superior_of(battle, it) == officer and it not in above
        ]
        if orphans and any(
            within(battle.gap(envoy, name), earshot(battle.rules))
            for envoy in envoys
            for name in party.awake
        ):
            for name in orphans:
                chain.assign(battle, name, heir)
            text = f"{title_of(battle, party)} is retuned, and reports to {battle.label(heir)}."
            battle.log(REASSIGN, text, seat)


class Appoint(Order):
    """A superior may name any linked officer. An equal of the dead man may name only himself."""

    name = "appoint"
    label = "Replace a dead officer"
    rule = REASSIGN
    takes = "nothing"
    hint = 'It is free. Each of his units rejoins when a linked unit comes within 8" of it.'
    rank = 76

    def offer(self, battle: Battle, unit: str) -> Offer:
        known = battle.bonds(unit, Informed.name)
        vacant = vacancies(battle, (battle.units[unit].seat,)) if known else {}
        options = [
            Option(it, chain.name_of(battle, it), (Choice("heir", "Appoint", REASSIGN, heirs),))
            for it, rank in vacant.items()
            if it in known and (heirs := self._heirs(battle, unit, it, rank))
        ]
        return pick("fallen", "In place of", REASSIGN, options)

    def carry_out(self, battle: Battle, unit: str, answer: Answer) -> Steps:
        superior = answer["fallen"] in battle.bonds(unit, Bereaved.name)
        _appoint(battle, answer["heir"], answer["fallen"], REASSIGN if superior else TAKE_OVER)
        return ()

    def preview(self, battle: Battle, unit: str, answer: Answer) -> Preview:
        orphans = counted(len(chain.subordinates_of(battle, answer["fallen"])), "unit")
        return (Fact(battle.label(answer["heir"]), f"gains {orphans}, once retuned", REASSIGN),)

    def _heirs(self, battle: Battle, unit: str, officer: str, rank: float) -> tuple[Option, ...]:
        names = [unit] if chain.rank(battle, unit) >= rank else []
        if officer in battle.bonds(unit, Bereaved.name):
            seat, linked = battle.units[unit].seat, shares_with(battle, unit) or ()
            others = [it for it in linked if it != unit and battle.units[it].seat == seat]
            names = [unit, *(it for it in others if _is_officer(battle, it))]
        present = _successor(battle, officer)
        return tuple([Option(name, battle.label(name)) for name in names if name != present])


class Succession(Trait):
    name = "succession"
    rule = NEWS
    universal = True
    theme = BATTALIONS
    orders = (Appoint(),)

    def destroyed(self, battle: Battle, piece: str, wound: Wound | None) -> Steps:
        if piece not in parties(battle) or not chain.subordinates_of(battle, piece):
            return ()
        unit, superior = battle.units[piece], chain.superior_of(battle, piece)
        if superior in battle.units:
            battle.mark(superior, Mark(Bereaved.name, piece))
        tune_radio(battle, piece)
        _inform(battle, _witnesses(battle, unit.seat, piece), piece, unit.seat)
        return ()

    def begins_turn(self, battle: Battle) -> None:
        for seat in battle.acting:
            spread_news(battle, seat)
