"""Parting with a Limb, which a robot may do freely in its turn (§ RV.2.2.2)."""

from wartable.engine import Answer, Cue, Fact, Option, Preview, Steps
from wartable.engine.names import series
from wartable.games.brikwars.belongings import item_of, lay, take
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.orders import Offer, pick
from wartable.games.brikwars.pieces import DOT, Item
from wartable.games.brikwars.profiles import gear_of
from wartable.games.brikwars.robots.carrying import drop_load
from wartable.games.brikwars.robots.limbs import LIMB, borne_by, dangles, locked
from wartable.games.brikwars.robots.operating import LimbOrder
from wartable.games.brikwars.robots.stance import LIMPING
from wartable.games.brikwars.robots.torso import THEME
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.wording import inches
from wartable.tabletop import ahead


def shed(battle: Battle, machine: str, limb: Item) -> Steps:
    """It drops what it holds, and falls beside the machine with all that is on it."""
    steps, hull = drop_load(battle, machine, limb), battle.things[machine]
    side = -90 if limb.mount and limb.mount.right < 0 else 90
    for number, item in enumerate((limb, *borne_by(hull.gear, limb)), 1):
        if taken := take(battle, machine, item.id):
            lay(battle, taken, ahead(hull.at, hull.facing + side, hull.radius + number * DOT))
    return steps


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
        return shed(battle, machine, limb)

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
