"""Switching active abilities on, and their running out."""

from wartable.engine import Answer, Choice, Cue, Option, Steps
from wartable.games.brikspace.combat.aiming import DISABLED, Hindrance, denial
from wartable.games.brikspace.craft import Craft, Running
from wartable.games.brikspace.state import Battle
from wartable.games.brikspace.traits.abilities import ABILITIES, blurbs

ACTIVATE = "brikspace.ability-use.activate"
NO_USE = Hindrance(ACTIVATE, "There is nothing in range to use it on.")
_PASSIVE = Hindrance("brikspace.ability-use.passive", "It works without being switched on.")
_LOST = Hindrance("brikspace.component.ability-lost", "It has been destroyed.")
_RUNNING = Hindrance("brikspace.ability-use.duration", "It was switched on this turn.")
_COOLING = Hindrance("brikspace.ability-use.cooldown", "It was used last turn.")
_FIRED = Hindrance(ACTIVATE, "The ship has fired a gun this turn.")


def cannot_activate(ship: Craft, number: int) -> Hindrance | None:
    part = ship.parts[number]
    if number in ship.passives:
        return _PASSIVE
    if ship.disabled:
        return DISABLED
    if not part.usable:
        return denial(part) if part.hit_points else _LOST
    if number in ship.activated:
        return _RUNNING
    if number in ship.cooling:
        return _COOLING
    for fired in ship.fired:
        if ship.parts[fired].kind in ("gun", "special"):
            return _FIRED
    return None


def ability_option(battle: Battle, seat: int, ship: Craft, numbers: list[int]) -> Option | None:
    """A ship with its key `ability` and that ability's own keys, if any of these has a use."""
    options = []
    for number in numbers:
        part = ship.parts[number]
        params = ABILITIES[part.name].choices(battle, ship, seat)
        if params is not None:
            options.append(Option(part.name, part.label, params, blurbs(battle.rules)[part.name]))
    if not options:
        return None
    return Option(ship.id, ship.name, (Choice("ability", "Ability", ACTIVATE, tuple(options)),))


def ability_number(ship: Craft, name: str) -> int:
    """Its place among the ship's parts."""
    return [part.name for part in ship.parts].index(name)


def switch_on(battle: Battle, seat: int, answer: Answer) -> Steps:
    """Start the ability that an answer names."""
    ship, name = battle.craft[answer["ship"]], answer["ability"]
    number = ability_number(ship, name)
    run = Running(name, ship.id, number, seat, answer.get("target", ""))
    battle.running += (run,)
    if battle.listener:
        label = ship.parts[number].label
        target = f" on {battle.craft[run.target].name}" if run.target else ""
        text = f"{ship.name} uses its {label}{target}. {blurbs(battle.rules)[name]}."
        cue = Cue("pulse", ship.id, style=name, text=label)
        battle.log(ABILITIES[name].rule, text, seat, cue=cue)
    return ABILITIES[name].on_activation(battle, run, answer)


def expire_abilities(battle: Battle, seat: int) -> None:
    """At the start of a seat's Attack phase (`brikspace.ability-use.duration`)."""
    ending = [run for run in battle.running if run.seat == seat]
    battle.running = tuple([run for run in battle.running if run.seat != seat])
    for run in ending:
        ABILITIES[run.name].on_expiry(battle, run)
