"""Contact is tested as a party activates, and the result holds for the rest of its turn.

So those that have not yet begun are tested again before every order.
"""

from collections.abc import Iterator
from dataclasses import replace

from wartable.engine import Cue, Steps
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.organization import messengers
from wartable.games.brikwars.organization.chain import Informed, name_of
from wartable.games.brikwars.organization.cohesion import Split, parts_of
from wartable.games.brikwars.organization.contact import Party, parties_of, title_of
from wartable.games.brikwars.organization.disorientation import Disoriented
from wartable.games.brikwars.organization.squads import BATTALIONS, RUNNER, SQUADS
from wartable.games.brikwars.organization.standing_orders import CutOff, at_place
from wartable.games.brikwars.organization.succession import fill_vacancies
from wartable.games.brikwars.pieces import Mark, mark_of
from wartable.games.brikwars.state import Battle


class Independent(Trait):
    name = "independent"
    rule = "brikwars.command.independent"

    def caption(self, battle: Battle, mark: Mark) -> str:
        return "Independent: coordinates with no other group"


STATES = (Disoriented.name, Split.name, CutOff.name, Independent.name, RUNNER, Informed.name)
"""The marks that a change of mode clears."""


class RollCall(Trait):
    name = "roll-call"
    rule = "brikwars.squad.signals"
    rank = 5
    universal = True
    theme = SQUADS

    def between_actions(self, battle: Battle) -> Steps:
        for seat in battle.acting if BATTALIONS in battle.themes else ():
            fill_vacancies(battle, seat)
        for party in _waiting(battle):
            if party.standing == "cut off" or (party.squad and not party.in_contact):
                messengers.deliver(battle, party)
        for party in _waiting(battle):
            _test(battle, party)
        return ()


def _waiting(battle: Battle) -> list[Party]:
    return [
        party
        for party in (*parties_of(battle.in_view_of(None), battle.acting), *_covert(battle))
        if party.awake and not any(battle.activation(name).orders for name in party.members)
    ]


def _covert(battle: Battle) -> Iterator[Party]:
    """The hidden members of each party. They hear everyone, but the others do not hear them."""
    for party in parties_of(battle, battle.acting) if battle.hidden else ():
        if members := [name for name in party.members if not battle.is_public(name)]:
            awake = [name for name in party.awake if name in members]
            yield replace(party, members=members, awake=awake)


def _test(battle: Battle, party: Party) -> None:
    adrift = bool(party.squad) and not party.in_contact
    if _set(battle, party, Disoriented.name, adrift):
        news = "can reach no radio, and is disoriented" if adrift else "is back in contact"
        _report(battle, party, Disoriented.rule, news, "Hello?" if adrift else "")
    split = bool(party.squad) and len(parts_of(battle, party.awake)) > 1
    _set(battle, party, Split.name, split)
    alone = party.standing == "independent"
    if _set(battle, party, Independent.name, alone) and alone and party.root:
        dead = name_of(battle, party.root.superior)
        _report(battle, party, Independent.rule, f"fights on without {dead}")
    _bind(battle, party)


def _bind(battle: Battle, party: Party) -> None:
    """Each keeps the place at which it was when it was first cut off."""
    source = party.root.head if party.root and party.standing == "cut off" else ""
    before = mark_of(battle.units[party.head], CutOff.name)
    for name in party.members:
        mark = mark_of(battle.units[name], CutOff.name)
        if (mark.of if mark else "") != source:
            battle.unmark(name, CutOff.name)
            if source:
                battle.mark(name, at_place(CutOff.name, battle.place(name), source))
    if source and not before:
        _report(battle, party, CutOff.rule, "is cut off, and follows its last order", "Sir?")
    elif before and party.standing == "linked":
        _report(battle, party, CutOff.rule, "hears from its superior again")


def _set(battle: Battle, party: Party, trait: str, wanted: bool) -> bool:
    """True if that changes anything."""
    wrong = [it for it in party.members if bool(mark_of(battle.units[it], trait)) != wanted]
    for name in wrong:
        if wanted:
            battle.mark(name, Mark(trait))
        else:
            battle.unmark(name, trait)
    return bool(wrong)


def _report(battle: Battle, party: Party, rule: str, news: str, cry: str = "") -> None:
    cue = Cue("pulse", party.head, text=cry) if cry else None
    battle.log(rule, f"{title_of(battle, party)} {news}.", battle.units[party.head].seat, cue=cue)
