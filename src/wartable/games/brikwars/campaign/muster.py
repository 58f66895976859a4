"""Before each battle, every side chooses its army in secret, and how to settle it (§ 10.2).

The topic `muster` has one action of that name. Besides `army` it has only the parameters that
apply: `characters`, `booty`, `crates`, `prototype`, `wave` and, for a person, `how`.
"""

from collections.abc import Iterator, Mapping
from typing import get_args

from msgspec.structs import replace

from wartable import forces
from wartable.engine import (
    Action,
    Answer,
    AskAll,
    BadInput,
    Choice,
    Decision,
    Fact,
    Item,
    Number,
    Option,
    Param,
    Preview,
    Steps,
    Subset,
)
from wartable.engine.names import series
from wartable.forces import Force
from wartable.games.brikwars.army.entries import entry_of
from wartable.games.brikwars.army.outfit import teklevel_of
from wartable.games.brikwars.campaign import armies, booty, events, quick, terms
from wartable.games.brikwars.campaign.characters import as_bought, rest, teklevel
from wartable.games.brikwars.campaign.orders import title_of
from wartable.games.brikwars.campaign.records import Clash, Host
from wartable.games.brikwars.campaign.staging import battle_rules, stage
from wartable.games.brikwars.campaign.state import NEUTRALS, Galaxy
from wartable.games.brikwars.missions.waves import AT_THE_START, WAVES
from wartable.games.brikwars.pieces import NOBODY
from wartable.games.brikwars.tables.campaign import Resolution

MODE, FIELD = "brikwars.campaign.resolve-mode", "brikwars.campaign.field-character"
REINFORCEMENTS = "brikwars.mission.waves"
OWN, GENERATED = "own", "generated"
DRAWS = 99

_RESOLUTIONS: tuple[Resolution, ...] = get_args(Resolution)
"""The first that any person asks for is used."""
_WAYS = (
    Option("hand", "Fight it by hand"),
    Option("computer", "Watch computer commanders"),
    Option("quick", "Quick result"),
)
_SETTLED = {
    "hand": "It is fought by hand.",
    "computer": "Computer commanders fight it out.",
    "quick": "It is settled by a quick result.",
}
_NONE = "none"


def rested(galaxy: Galaxy, seat: int) -> list[str]:
    """A Character fights one battle a round."""
    return [key for key, each in galaxy.roster(seat).items() if each.fought < galaxy.round]


def _params(galaxy: Galaxy, clash: Clash, seat: int) -> Iterator[Param]:
    rules, empire, tl = galaxy.rules, galaxy.empires[seat], teklevel(galaxy, seat)

    def item(value: str | int, name: str, entry: forces.Unit) -> Item:
        return Item(
            value, f"{name or entry_of(rules, tl, entry).title}, {_cp(galaxy, seat, entry)}"
        )

    if empire.human:
        yield Choice("how", "Settle it", MODE, _WAYS, rules.campaign.resolve_mode)
    if keys := rested(galaxy, seat):
        heroes = [item(k, galaxy.characters[k].name, galaxy.characters[k].entry) for k in keys]
        yield Subset("characters", "Characters", FIELD, tuple(heroes), 0, len(heroes))
    ready = [Option(key, it.name) for key, it in armies.patterns_for(rules, empire.army).items()]
    draw = Number("draw", "Draw number", armies.RULE, 1, DRAWS)
    options = Option(OWN, empire.army.name or "Your own"), *ready
    yield Choice(
        "army", "Army", armies.RULE, (*options, Option(GENERATED, "Generated", (draw,))), OWN
    )
    if loot := [item(place, "", entry) for place, entry in enumerate(empire.booty)]:
        yield Subset("booty", "Captured", booty.RULE, tuple(loot), 0, len(loot))
    if empire.crates and (stock := booty.contraband(rules, tl)):
        goods = [replace(item(n, "", it), copies=empire.crates) for n, it in enumerate(stock)]
        yield Subset("crates", "From the crates", booty.RULE, tuple(goods), 0, empire.crates)
    if empire.prototype:
        models = [Option(k, item(k, "", it).label) for k, it in booty.prototypes(rules).items()]
        yield Choice("prototype", "TL 6 item", events.RULE, (Option(_NONE, "None"), *models), _NONE)
    if terms.upkeep(rules, clash, seat):
        waves = Option(AT_THE_START, "None"), *(Option(it, f"A {it} wave") for it in WAVES)
        yield Choice("wave", "Reinforcements", REINFORCEMENTS, waves, AT_THE_START)


def _cp(galaxy: Galaxy, seat: int, entry: forces.Unit) -> str:
    return f"{armies.price(galaxy.rules, teklevel(galaxy, seat), entry)} CP"


def retinue(galaxy: Galaxy, clash: Clash, seat: int, answer: Answer) -> Host:
    """The Characters, booty and prototype that were chosen, as far as the budget goes."""
    rules, empire, tl = galaxy.rules, galaxy.empires[seat], teklevel(galaxy, seat)
    left = budget = terms.allowance(rules, seat) - terms.upkeep(rules, clash, seat)
    bought: list[forces.Unit] = []

    def buy(entry: forces.Unit) -> bool:
        nonlocal left
        (entry,) = _ready(galaxy, clash, seat, replace(empire.army, units=(entry,))).units
        if affordable := (price := armies.price(rules, tl, entry)) <= left:
            bought.append(entry)
            left -= price
        return affordable

    taken = [key for key in answer.get("characters", ()) if buy(as_bought(galaxy, key))]
    loot = [empire.booty[place] for place in answer.get("booty", ())]
    loot += [booty.contraband(rules, tl)[place] for place in answer.get("crates", ())]
    plundered = [entry for entry in loot if buy(entry)]
    model = booty.prototypes(rules).get(answer.get("prototype", _NONE))
    trial = model is not None and buy(model)
    force = replace(empire.army, units=tuple(bought), options={})
    return Host(force, budget - left, tuple(taken), bool(plundered), trial)


def host_for(galaxy: Galaxy, clash: Clash, seat: int, answer: Answer) -> Host:
    """The retinue, and an army with the rest of the budget. Only booty need not fit in with it."""
    rules, core = battle_rules(galaxy, clash), retinue(galaxy, clash, seat, answer)
    budget = terms.allowance(rules, seat) - terms.upkeep(rules, clash, seat) - core.cp
    count = len(core.characters)
    leaders, loot = core.force.units[:count], core.force.units[count:]
    means = armies.Means(budget, leaders, terms.ground_of(rules, clash, seat))
    own, wave = galaxy.empires[seat].army, answer.get("wave", AT_THE_START)
    for pattern in (_pattern(galaxy, clash, seat, answer), own, armies.rabble(own)):
        ready = _ready(galaxy, clash, seat, pattern)
        if army := armies.fitted(rules, ready, means, wave * (wave in WAVES)):
            for filler in (own, armies.rabble(own)):
                ready = _ready(galaxy, clash, seat, filler)
                army = armies.padded(rules, army, ready, means)
            force = replace(army, units=(*leaders, *army.units, *loot))
            return replace(core, force=force, cp=core.cp + armies.cost(rules, army))
        if leaders and armies.fitted(rules, ready, means._replace(beside=())):
            break
    if leaders:  # The army cannot have them all, perhaps for its Troop Ratios.
        return host_for(galaxy, clash, seat, answer | {"characters": core.characters[:-1]})
    token = _ready(galaxy, clash, seat, armies.rabble(own))
    return core if loot else Host(token, armies.cost(rules, token))


def _ready(galaxy: Galaxy, clash: Clash, seat: int, army: Force) -> Force:
    rides = seat != clash.defender and armies.must_ride(army)
    return armies.mounted(battle_rules(galaxy, clash), army) if rides else army


def _pattern(galaxy: Galaxy, clash: Clash, seat: int, answer: Answer) -> Force:
    own = galaxy.empires[seat].army
    if answer["army"] == GENERATED:
        rng = galaxy.luck("army", galaxy.round, clash.world, seat, answer["draw"])
        return replace(armies.generated(rng, battle_rules(galaxy, clash), own), name="Generated")
    return own if answer["army"] == OWN else armies.patterns_for(galaxy.rules, own)[answer["army"]]


def _neutrals(galaxy: Galaxy, clash: Clash) -> Host:
    """`brikwars.campaign.neutrals`."""
    rules = battle_rules(galaxy, clash)
    pattern = replace(armies.militia(rules), name=NEUTRALS)
    force = armies.fitted(rules, pattern, armies.Means(terms.allowance(rules, NOBODY))) or pattern
    return Host(force, armies.cost(rules, force))


class Muster(AskAll[Galaxy], frozen=True):
    def questions(self, galaxy: Galaxy) -> list[Decision]:
        if not (clash := galaxy.clash):
            return []
        prompt = f"Muster for the {title_of(galaxy, clash)}."
        return [
            Decision(
                seat, "muster", prompt, armies.RULE, (Action("muster", "Muster", MODE, params),)
            )
            for seat in clash.seats
            for params in (tuple(_params(galaxy, clash, seat)),)
        ]

    def preview(self, galaxy: Galaxy, seat: int, answer: Answer) -> Preview:
        clash = galaxy.clash
        assert clash
        host = host_for(galaxy, clash, seat, answer)
        budget = terms.allowance(galaxy.rules, seat) - terms.upkeep(galaxy.rules, clash, seat)
        facts = [Fact(f"{host.cp} of {budget} CP", _listed(galaxy, host.force), armies.RULE)]
        if absent := [key for key in answer.get("characters", ()) if key not in host.characters]:
            who = series(galaxy.characters[key].name for key in absent)
            facts.append(Fact("No room in the army", who, FIELD, warning=True))
        if home := [key for key in rested(galaxy, seat) if key not in answer["characters"]]:
            facts.append(
                Fact("Staying home", series(galaxy.characters[k].name for k in home), FIELD)
            )
        if answer.get("how") == "quick":
            roll = quick.in_words(
                quick.bonuses(galaxy, clash, seat, retinue(galaxy, clash, seat, answer))
            )
            facts.insert(0, Fact("Your roll", roll, quick.RULE))
        return tuple(facts)

    def answered(self, galaxy: Galaxy, answers: Mapping[int, Answer]) -> Steps:
        if not (clash := galaxy.clash):
            return ()
        wishes = {answer.get("how") for answer in answers.values()}
        how = next((each for each in _RESOLUTIONS if each in wishes), _RESOLUTIONS[-1])
        clash = galaxy.clash = replace(clash, how=how)
        for seat, answer in answers.items():
            host = (retinue if how == "quick" else host_for)(galaxy, clash, seat, answer)
            galaxy.hosts[seat] = host
            _commit(galaxy, seat, host)
        galaxy.log(MODE, _SETTLED[how], reveal=True)
        if how != "quick":
            if clash.defender == NOBODY:
                galaxy.hosts[NOBODY] = _neutrals(galaxy, clash)
            try:
                stage(galaxy, clash)
                return ()
            except BadInput as error:
                galaxy.log(terms.RULE, f"A quick result must serve. {error}")
                galaxy.clash = replace(clash, how="quick")
        return (quick.RollForSide(),)


def _commit(galaxy: Galaxy, seat: int, host: Host) -> None:
    """Booty is for the next battle only, used or not (`brikwars.campaign.booty`)."""
    unused = galaxy.empires[seat].prototype and not host.prototype
    galaxy.change(seat, booty=(), crates=0, prototype=unused)
    for key in host.characters:
        rest(galaxy, key)


def _listed(galaxy: Galaxy, force: Force) -> str:
    tl, counts = teklevel_of(galaxy.rules, force), dict[str, int]()
    for entry in force.units:
        title = entry_of(galaxy.rules, tl, entry).title
        counts[title] = counts.get(title, 0) + entry.count
    return ", ".join(f"{title} ×{count}" if count > 1 else title for title, count in counts.items())
