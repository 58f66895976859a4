"""Switching a Robot Brain off, or using it as controls (§ RV.4.1)."""

from wartable.engine import Answer, Choice, Cue, Option, Refusal, Steps
from wartable.games.brikwars.belongings import mark_item, unmark_item
from wartable.games.brikwars.crew.aboard import claim
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.kerpow.states import works
from wartable.games.brikwars.orders import Offer, Order, give_up_attack, pick, whole_attack
from wartable.games.brikwars.pieces import Mark, Post, mark_of
from wartable.games.brikwars.robots.brain import (
    BRAIN,
    OFF,
    OVERRIDE,
    OVERRIDING,
    THEME,
    Brain,
    brain_of,
    brains,
    in_charge,
    overrider,
    within_reach,
)
from wartable.games.brikwars.siege.power import has_engine
from wartable.games.brikwars.state import Battle

_DEEDS = {
    "off": ("Switch it off", "pulls the plug on"),
    "controls": ("Use it as controls", "overrides"),
    "on": ("Switch it on", "plugs in"),
}


class Override(Order):
    name = "override"
    label = "Override a Robot Brain"
    rule = OVERRIDE
    takes = "its attack"
    rank = 18

    def offer(self, battle: Battle, unit: str) -> Offer:
        options = [
            Option(brain.unit, battle.label(brain.unit), (self._ways(battle, unit, brain),))
            for brain in within_reach(battle, unit)
            if works(brain.item)
        ]
        offer = pick("brain", "Brain", OVERRIDE, options)
        return offer and (whole_attack(battle, unit, OVERRIDE) or offer)

    def carry_out(self, battle: Battle, unit: str, answer: Answer) -> Steps:
        brain, how = brain_of(battle, answer["brain"]), answer["how"]
        assert brain
        give_up_attack(battle, unit)
        for name, other in battle.units.items():
            mark = mark_of(other, OVERRIDING)
            if mark and (mark.turns == brain.item.id or (name == unit and how == "controls")):
                battle.unmark(name, OVERRIDING)
        if how == "on":
            unmark_item(battle, brain.machine, brain.item, OFF)
        else:
            mark_item(battle, brain.machine, brain.item, Mark(OFF))
        if how == "controls":
            battle.mark(unit, Mark(OVERRIDING, brain.machine, turns=brain.item.id))
        text = f"{battle.label(unit)} {_DEEDS[how][1]} {battle.label(brain.unit)}."
        cue = Cue("pulse", brain.machine, style="brain", text="Bip!" if how == "on" else "Bwoooo")
        battle.log(OVERRIDE, text, battle.roller(unit), cue=cue)
        claim(battle, brain.machine)
        return ()

    def _ways(self, battle: Battle, unit: str, brain: Brain) -> Choice:
        user = overrider(battle, brain)
        ways = {"off": brain.running or user, "controls": user != unit, "on": not brain.running}
        options = [Option(way, _DEEDS[way][0]) for way, open_ in ways.items() if open_]
        return Choice("how", "How", OVERRIDE, tuple(options))


class Meddler(Trait):
    name = "meddler"
    rule = OVERRIDE
    universal = True
    theme = THEME
    orders = (Override(),)


class Overriding(Trait):
    name = OVERRIDING
    rule = OVERRIDE

    def caption(self, battle: Battle, mark: Mark) -> str:
        return f"Has overridden the Brain of {battle.label(mark.of)}"


class RemoteFire(Trait):
    """Of a vehicle or a robot. A base's Brains go through its consoles."""

    name = "brain-gunnery"
    rule = OVERRIDE
    gear = (BRAIN,)

    def fired_from(self, battle: Battle, machine: str) -> list[str]:
        users = [in_charge(battle, brain) for brain in brains(battle, machine)]
        return list(filter(None, users)) if has_engine(battle, machine) else []

    def bars_fire(self, battle: Battle, unit: str, post: Post) -> Refusal | None:
        for brain in brains(battle, post.machine) if post.remote else ():
            if brain.running and battle.hostile(brain.unit, unit):
                return Refusal(OVERRIDE, f"{battle.label(brain.unit)} must be switched off first.")
        return None
