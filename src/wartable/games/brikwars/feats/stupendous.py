"""The specialty of Stupendous Feats, and its one order (§ 7.1.3)."""

from functools import partial

from wartable.engine import Answer, Fact, Menu, Option, Preview, Refusal, Steps
from wartable.engine.names import counted
from wartable.games.brikwars.feats.again import AttackAgain, MoveAgain
from wartable.games.brikwars.feats.climb import Climb
from wartable.games.brikwars.feats.contest import declare, odds
from wartable.games.brikwars.feats.feat import FEAT, PER_TURN, Feat, beyond_belief, feats_left
from wartable.games.brikwars.feats.grab import GrabVehicle
from wartable.games.brikwars.feats.inspire import Inspire
from wartable.games.brikwars.feats.leap import Leap
from wartable.games.brikwars.feats.mending import FirstAid, FixVehicle
from wartable.games.brikwars.feats.strength import Strength
from wartable.games.brikwars.feats.terrain import MoveTerrain, PunchWall
from wartable.games.brikwars.orders import Offer, Order
from wartable.games.brikwars.specialty import Specialty
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.trades.patients import THEME

MENU: dict[str, Feat] = {
    feat.name: feat
    for feat in (
        AttackAgain(),
        MoveAgain(),
        Leap(),
        Climb(),
        PunchWall(),
        Strength(),
        MoveTerrain(),
        GrabVehicle(),
        FixVehicle(),
        FirstAid(),
        Inspire(),
    )
}


def feat_option(battle: Battle, unit: str, name: str) -> Option | Refusal | None:
    if (feat := MENU.get(name)) is None:
        return None
    offer = beyond_belief(battle.rules, feat) or feat.offer(battle, unit)
    if offer is None or isinstance(offer, Refusal):
        return offer
    return Option(name, feat.label, offer, feat.hint)


class AttemptFeat(Order):
    name = FEAT
    label = "Stupendous Feat"
    rule = PER_TURN
    takes = "nothing"
    hint = "An opponent may roll against it. For any other feat, propose a ruling."
    rank = 22

    def offer(self, battle: Battle, unit: str) -> Offer:
        if not (feats := battle.profile(unit).feats):
            return None
        if not feats_left(battle, unit):
            return Refusal(PER_TURN, f"He has had his {counted(feats, 'feat')} this turn.")
        unfold = partial(feat_option, battle, unit)
        menu = Menu(FEAT, "Feat", PER_TURN, values=tuple(MENU), unfold=unfold)
        return (menu,) if menu.is_open() else Refusal(PER_TURN, "No feat is possible from here.")

    def carry_out(self, battle: Battle, unit: str, answer: Answer) -> Steps:
        return declare(battle, unit, MENU[answer[FEAT]], answer)

    def preview(self, battle: Battle, unit: str, answer: Answer) -> Preview:
        feat, left = MENU[answer[FEAT]], feats_left(battle, unit) - 1
        return (
            *odds(feat, feat.stakes(battle, unit, answer)),
            *feat.facts(battle, unit, answer),
            Fact("Feats left this turn", str(left), PER_TURN),
        )


class StupendousFeats(Specialty):
    name = "feats"
    rule = PER_TURN
    label = "Stupendous Feats"
    blurb = "Attempts what only a hero could"
    orders = (AttemptFeat(),)

    def deployed(self, battle: Battle, unit: str) -> None:
        battle.bring_in(THEME)
