"""The Commando, its stealth, its silencer and its rope (§ 9.3.2)."""

from collections.abc import Iterable, Iterator

from wartable.engine import Answer, Fact, Preview, Refusal, Steps
from wartable.games.brikwars.civilizations.meikon.field_repairs import AddPart, FieldRepair
from wartable.games.brikwars.civilizations.meikon.first_aid import FirstAid
from wartable.games.brikwars.civilizations.meikon.scrambling import Scramble
from wartable.games.brikwars.civilizations.meikon.teamwork import SURVIVAL
from wartable.games.brikwars.civilizations.way import Way
from wartable.games.brikwars.field.spots import spot_within
from wartable.games.brikwars.hiding.stealth import Stealth, eye_of
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.missions.alarms import is_silent, reveal
from wartable.games.brikwars.movement.going import Going
from wartable.games.brikwars.movement.moving import move_fact, risks
from wartable.games.brikwars.movement.routes import Route
from wartable.games.brikwars.movement.walking import set_off
from wartable.games.brikwars.orders import Offer, Order
from wartable.games.brikwars.physics.falling import Settle
from wartable.games.brikwars.pieces import RADIUS
from wartable.games.brikwars.profiles import Profile
from wartable.games.brikwars.specialties.climbing import onto
from wartable.games.brikwars.specialties.clinging import GRASP, TALL, scenery
from wartable.games.brikwars.specialty import Specialty
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Strike
from wartable.games.brikwars.tables import Rules
from wartable.games.brikwars.trades import patients
from wartable.games.brikwars.troop_types import TroopType, from_row
from wartable.games.brikwars.wording import inches
from wartable.tabletop import Point, ahead, within

RULE = "brikwars.civ-meikon.commando"
KNIFE = "brikwars.civ-meikon.survival-knife"
STEALTH = "brikwars.civ-meikon.commando-stealth"


class Commandos(Way):
    name = "meikon-commandos"
    rule = RULE
    civilization = "meikon"
    label = "Commandos"
    blurb = "Infiltrators with a rope, a silencer, a door scrambler and kits for repair and aid"
    sells = ("commando",)

    def troops(self, rules: Rules) -> Iterator[TroopType]:
        yield from_row(
            "commando",
            "Commando",
            RULE,
            rules.civ_meikon.commando,
            group="Meikon",
            blurb="Unseen in any cover, and needs no support",
            aliases=("blue beret", "blue berets"),
            traits=(SURVIVAL, Stealth.name, Infiltration.name),
        )


class Infiltration(Trait):
    """Stealth does the rest: it is also unseen by those who do not face it."""

    name = "infiltration"
    rule = STEALTH

    def hides(self, battle: Battle, piece: str) -> bool:
        return True

    def eludes(self, battle: Battle, piece: str, observer: str) -> bool:
        return battle.sight(eye_of(battle, observer), piece).blocked > 0

    def declared(self, battle: Battle, strike: Strike) -> Steps:
        if not is_silent(battle, strike):
            reveal(battle, strike.attacker)
        return ()

    def facts(self, battle: Battle, strike: Strike) -> Iterator[Fact]:
        if is_silent(battle, strike):
            yield Fact("Silenced", "it neither reveals the firer nor raises an alarm", KNIFE)
        else:
            yield Fact("Noisy", "it is revealed until its next turn", STEALTH, warning=True)


def _roped(going: Going, to: Point) -> Route | Refusal:
    route, rope = onto(going, to), going.battle.rules.civ_meikon.survival_knife
    if isinstance(route, Refusal):
        return Refusal(KNIFE, route.reason)
    short = not within(route.end.z - going.unit.z, rope)
    return Refusal(KNIFE, f"Its rope is only {inches(rope)} long.") if short else route


class Rope(Order):
    name = "rope"
    label = "Climb by rope"
    button = "Rope", "onto a roof"
    rule = KNIFE
    takes = "inches"
    hint = "Up the wall beside it. Height costs Move inch for inch."
    rank = 13
    travels = True

    def offer(self, battle: Battle, unit: str) -> Offer:
        it = battle.units[unit]
        if all(each.height <= it.z + TALL for each in scenery(battle, it.at)):
            return None
        if it.posture != "standing" or it.stun:
            return Refusal(KNIFE, "It must be on its feet to climb.")
        going = Going(battle, unit)

        def fault(to: Point) -> Refusal | None:
            return route if isinstance(route := _roped(going, to), Refusal) else None

        likely = [
            ahead(it.at, way, far) for far in (GRASP + RADIUS, GRASP) for way in range(0, 360, 45)
        ]
        to = spot_within(
            battle, unit, going.left, "to", "To", KNIFE, fault, radius=RADIUS, likely=(*likely,)
        )
        return (to,) if to else Refusal(KNIFE, "Nothing here is within its rope and its Move.")

    def carry_out(self, battle: Battle, unit: str, answer: Answer) -> Steps:
        return (*set_off(battle, unit, self._route(battle, unit, answer)), Settle(unit))

    def preview(self, battle: Battle, unit: str, answer: Answer) -> Preview:
        route = self._route(battle, unit, answer)
        ends = Fact("Ends", f"{inches(route.end.z)} up", KNIFE)
        return move_fact(battle, unit, route.end.cost), ends, *risks(battle, unit, route)

    def _route(self, battle: Battle, unit: str, answer: Answer) -> Route:
        route = _roped(Going(battle, unit), tuple(answer["to"]))
        assert isinstance(route, Route)
        return route


class SurvivalTraining(Specialty):
    name = SURVIVAL
    rule = KNIFE
    label = "Survival Training"
    blurb = "Has a rope, a silencer, a door scrambler, and kits for first aid and repair"
    orders = (Rope(), Scramble(), FirstAid(), FieldRepair(), AddPart())

    def issues(self, rules: Rules, tl: int, line: TroopType) -> Iterable[str]:
        return ("knife",)

    def adjust(self, profile: Profile) -> None:
        profile.scales = max(profile.scales, profile.rules.civ_meikon.survival_knife)

    def deployed(self, battle: Battle, unit: str) -> None:
        battle.bring_in(patients.THEME)
        battle.bring_in(SURVIVAL)

    def silences(self, battle: Battle, strike: Strike) -> bool:
        held = battle.profile(strike.attacker).held if strike.attacker in battle.units else ()
        guns = [item.id for item, gear in held if gear.group in ("pistols", "rifles")]
        return strike.mode.delivery == "shot" and strike.mode.item in guns[:1]
