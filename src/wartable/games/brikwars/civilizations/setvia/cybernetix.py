"""The Cybernetik, who is both Mechanik and Medik (§ 9.2.2)."""

from collections.abc import Iterable, Iterator

from wartable.engine import Answer, Fact, Item, Param, Preview, Refusal, Steps
from wartable.forces import Problem
from wartable.games.brikwars.armory import Gear, component
from wartable.games.brikwars.army.roster import Roster
from wartable.games.brikwars.civilizations.setvia import robots, surgery
from wartable.games.brikwars.civilizations.setvia.androids import FitComputer
from wartable.games.brikwars.civilizations.setvia.cyborgs import BuildCyborg, donor
from wartable.games.brikwars.civilizations.setvia.droids import WORKDROID
from wartable.games.brikwars.civilizations.setvia.minds import COMPUTERS
from wartable.games.brikwars.civilizations.setvia.surgery import COMPUTER, Prosthesis
from wartable.games.brikwars.civilizations.way import Way, has_way
from wartable.games.brikwars.kerpow.stumps import SCRAP
from wartable.games.brikwars.orders import count_order, pay
from wartable.games.brikwars.physics.crews import HELPERS, Crew, may_help
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.tables import Rules
from wartable.games.brikwars.trades.medikal import ACTION, MedikalTraining, Treat
from wartable.games.brikwars.trades.repairs import TOOLS, Repair
from wartable.games.brikwars.trades.salvage import Salvage
from wartable.games.brikwars.troop_types import TroopType, from_row
from wartable.games.brikwars.wording import percent

RULE = "brikwars.civ-setvia.cybernetik"
REPAIR = "brikwars.civ-setvia.cybernetik-repair"
CYBERNETIK = "cybernetik"


class AssistedRepair(Repair):
    def more(self, battle: Battle, unit: str, machine: str) -> tuple[Param, ...]:
        droids = [
            name
            for name, other in battle.units.items()
            if other.type == WORKDROID and battle.touching(name, machine)
            if may_help(battle, unit, name, self)
        ]
        most = min(len(droids), battle.rules.civ_setvia.cybernetik_repair.assistants)
        items = tuple([Item(name, battle.label(name)) for name in droids])
        crew = Crew(HELPERS, "Assistants", REPAIR, items, 0, most, default=(*droids[:most],))
        return (crew,) if most else ()

    def help(self, battle: Battle, unit: str, answer: Answer) -> tuple[int, ...]:
        return (*[6] * len(answer.get(HELPERS, ())), *super().help(battle, unit, answer))

    def carry_out(self, battle: Battle, unit: str, answer: Answer) -> Steps:
        for droid in answer.get(HELPERS, ()):
            count_order(battle, droid)
            pay(battle, droid, self.takes)
        return super().carry_out(battle, unit, answer)


class Refit(Treat):
    def preview(self, battle: Battle, unit: str, answer: Answer) -> Preview:
        """A head case is lost without a computer."""
        heads = sum([surgery.limb_for(battle, face) == "head" for face in range(1, 7)]) / 6
        lost, facts = 0 if surgery.computer_of(battle, unit) else heads, []
        for fact in super().preview(battle, unit, answer):
            if fact.label == "Saved" and fact.chance and lost:
                chance, roll = fact.chance * (1 - lost), fact.value.partition(": ")[2]
                text = f"{percent(chance)}: {roll}, unless it needs a head"
                fact = Fact(fact.label, text, fact.rule, chance)
            facts.append(fact)
        source = surgery.robotic_part(battle, unit, answer["patient"])
        limb = battle.label(source) if source else "none: it will lose a hand or its Move"
        return (*facts, Fact("A spare limb", limb, surgery.RULE, warning=not source))


class BioMechanicalAbility(MedikalTraining):
    name = "biomechanical-ability"
    rule = RULE
    label = "BioMechanical Ability"
    blurb = "Mends machines with minifigs, and minifigs with machines"
    aliases = ("biomechanikal ability",)
    contains = ("mechanikal-ability", "medikal-training")
    orders = (Refit(), AssistedRepair(), Salvage(), FitComputer(), BuildCyborg())  # type: ignore[assignment]
    needs_kit = False

    def price(self, rules: Rules) -> int:
        return rules.civ_setvia.cybernetik.ability

    def starts_with(self, rules: Rules, tl: int, line: TroopType) -> Iterable[str]:
        return (TOOLS,)

    def bars_patient(self, battle: Battle, unit: str, corpse: str) -> Refusal | None:
        """It is also asked of a patient that has it."""
        profile = battle.profile(unit)
        if self.name not in profile.traits.names:
            return None
        if not profile.having(TOOLS):
            return Refusal(RULE, "Its Tools are its MediKit, and it has none.")
        if profile.free_hands + sum([gear.key == TOOLS for _, gear in profile.held]) < 2:
            return Refusal(ACTION, "Surgery needs both hands: stow or drop all but its Tools.")
        return None

    def saves(self, battle: Battle, unit: str, corpse: str) -> Steps:
        return (Prosthesis(unit, corpse),)

    def most_tools(self, rules: Rules, usual: int) -> int:
        return rules.civ_setvia.cybernetik_repair.tools

    def makeshift(self, battle: Battle, unit: str, machine: str) -> str:
        return donor(battle, unit, machine)

    def salvage_bonus(self, rules: Rules) -> int:
        return rules.civ_setvia.cybernetik_repair.salvage


class Cybernetix(Way):
    name = "setvia-cybernetix"
    rule = RULE
    civilization = "setvia"
    label = "Cybernetix"
    blurb = "Mechanik and Medik in one, with computers for spare heads"
    sells = (CYBERNETIK, COMPUTER, BioMechanicalAbility.name)
    theme = SCRAP
    ratio_base = "Robots or Droids"

    def troops(self, rules: Rules) -> Iterator[TroopType]:
        yield from_row(
            CYBERNETIK,
            "Cybernetik",
            RULE,
            rules.civ_setvia.cybernetik,
            group="Setvia",
            blurb="Both Mechanik and Medik",
            aliases=("cybernetic", "setvian cybernetik"),
            traits=(BioMechanicalAbility.name,),
        )

    def wares(self, rules: Rules) -> Iterator[Gear]:
        yield component(COMPUTER, "Computer", "items", COMPUTERS, rules.civ_setvia.computer)

    def headcount(self, roster: Roster) -> int:
        return sum(
            number
            for _, entry, number, _ in roster.members()
            if (entry.line and entry.line.nature == "droid")
            or (entry.kind and entry.kind.noun in ("robot", robots.NOUN))
        )

    def judge_army(self, roster: Roster) -> Iterator[Problem]:
        """A design may buy the ability, but only in an army that has this Way."""
        for place, entry, _, _ in () if has_way(roster, Cybernetix) else roster.members():
            line = entry.line
            if line and line.key != CYBERNETIK and BioMechanicalAbility.name in line.traits:
                message = f"{entry.title}: only Setvia has BioMechanical Ability. Take it out."
                yield Problem(RULE, message, place)
