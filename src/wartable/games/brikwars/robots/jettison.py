"""Parting with a Limb, which a robot may do freely in its turn (§ RV.2.2.2)."""

from wartable.engine import Answer, Cue, Fact, Option, Preview, Steps
from wartable.engine.names import series
from wartable.games.brikwars.belongings import item_of
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.kerpow.stumps import Detach
from wartable.games.brikwars.orders import Offer, pick
from wartable.games.brikwars.profiles import gear_of
from wartable.games.brikwars.robots.carrying import drop_load
from wartable.games.brikwars.robots.limbs import LIMB, borne_by, dangles, locked
from wartable.games.brikwars.robots.operating import LimbOrder
from wartable.games.brikwars.robots.stance import LIMPING
from wartable.games.brikwars.robots.torso import THEME
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.wording import inches


class Jettison(LimbOrder):
    name = "jettison"
    label = "Jettison a Limb"
    rule = LIMPING
    takes = "nothing"
    hint = "It is free, and for good."
    rank = 92

    def offer_for(self, battle: Battle, unit: str, machine: str) -> Offer:
        gear, options = battle.things[machine].gear, []
        for limb, figures in battle.profile(machine).having(LIMB):
            state = "rigid" if locked(gear, limb) else "useless" if dangles(gear, limb) else ""
            options.append(Option(limb.id, figures.name, hint=state))
        return pick("limb", "Limb", LIMPING, sorted(options, key=lambda each: not each.hint))

    def carry_out_for(self, battle: Battle, unit: str, machine: str, answer: Answer) -> Steps:
        limb = item_of(battle, machine, answer["limb"])
        assert limb
        text = f"{battle.label(machine)} jettisons its {gear_of(battle.rules, limb).name}."
        cue = Cue("pulse", machine, style="wreck", text="Clang!")
        battle.log(LIMPING, text, battle.roller(unit), cue=cue)
        repair = battle.rules.ker_pow.subsystem_table.other
        return (*drop_load(battle, machine, limb), Detach(machine, limb.id, repair))

    def preview_for(self, battle: Battle, unit: str, machine: str, answer: Answer) -> Preview:
        limb, after = item_of(battle, machine, answer["limb"]), battle.copy()
        assert limb
        lost = (limb, *borne_by(battle.things[machine].gear, limb))
        names = series([gear_of(battle.rules, each).name for each in lost])
        after.change(
            machine, gear=tuple([it for it in after.things[machine].gear if it not in lost])
        )
        drive = after.profile(machine).drive
        speed = Fact("Top speed", inches(drive.top_speed if drive else 0), LIMPING)
        return Fact("It loses", names, LIMPING, warning=True), speed


class Jettisoning(Trait):
    name = "jettisoning"
    rule = LIMPING
    universal = True
    theme = THEME
    orders = (Jettison(),)
