"""The orders of a round, and the battles that they lead to (§ 10.2).

The topic `campaign-orders` has the actions `invade`, `raid` and `fortify`, each with a `world`,
and `wait`. In a chain of battles, `next-battle` has `invade` and `raid`, with a `rival` too.
"""

from collections.abc import Iterator, Mapping, Sequence

from msgspec.structs import replace

from wartable.engine import (
    Action,
    Answer,
    Ask,
    AskAll,
    Barred,
    Choice,
    Cue,
    Decision,
    Fact,
    Option,
    Preview,
    Steps,
)
from wartable.engine.names import counted, series
from wartable.games.brikwars.campaign import events, scoring, treaties
from wartable.games.brikwars.campaign.records import Clash, Foray, Mission
from wartable.games.brikwars.campaign.state import Galaxy
from wartable.games.brikwars.campaign.worlds import within_links
from wartable.games.brikwars.pieces import NOBODY
from wartable.games.brikwars.tables import SEATS

ROUND = "brikwars.campaign.round"
RULES = {
    "invade": "brikwars.campaign.invade",
    "raid": "brikwars.campaign.raid",
    "fortify": "brikwars.campaign.fortify",
}
EXILE = "brikwars.campaign.exile"

_HINTS = {
    "invade": "The winner takes the world.",
    "raid": "Steal from its factory, for points and booty.",
    "fortify": "Its defender moves first.",
}
_WAIT = Action("wait", "Give no order", ROUND, hint="Your Home is fortified, if it can be.")


def targets(galaxy: Galaxy, seat: int, order: str) -> list[str]:
    """The worlds for which a seat may give an order."""
    worlds, own = galaxy.worlds, galaxy.held_by(seat)
    if order == "fortify":
        return [key for key in own if not worlds[key].fortified]
    friendly = [key for key, world in worlds.items() if galaxy.allied(seat, world.owner)]
    links = galaxy.rules.campaign.raid.links if order == "raid" else 1
    near = within_links(worlds, friendly, links)
    return [
        key
        for key, world in worlds.items()
        if key in near or (not own and world.kind != "home")
        if key not in friendly and key != galaxy.shielded
        if order == "invade" or world.owner != NOBODY
    ]


def raid_points(galaxy: Galaxy, world: str) -> int:
    table = galaxy.rules.campaign.raid
    return table.factory if galaxy.worlds[world].site == "factory" else table.gain


def described(galaxy: Galaxy, key: str) -> str:
    """`Colony of Johar, forest, fortified`."""
    world = galaxy.worlds[key]
    kind = world.kind.capitalize()
    held = f"Neutral {kind}" if world.owner == NOBODY else f"{kind} of {galaxy.name(world.owner)}"
    words = [*[held] * (not galaxy.is_chain), world.site or "unsurveyed"]
    words += ["fortified"] * world.fortified + ["in an ion storm"] * (key == galaxy.shielded)
    return ", ".join(words + [galaxy.relics[each].item.name for each in galaxy.lying_on(key)])


def _among(galaxy: Galaxy, rule: str, keys: Sequence[str]) -> Choice:
    options = (Option(key, galaxy.worlds[key].name, hint=described(galaxy, key)) for key in keys)
    return Choice("world", "World", rule, tuple(options))


class SecretOrders(AskAll[Galaxy], frozen=True):
    def questions(self, galaxy: Galaxy) -> list[Decision]:
        prompt = "Give your order. It stays secret until everyone has."
        return [
            Decision(seat, "campaign-orders", prompt, ROUND, (*actions, _WAIT))
            for seat in galaxy.players
            if (actions := tuple(self._actions(galaxy, seat)))
        ]

    def _actions(self, galaxy: Galaxy, seat: int) -> Iterator[Action]:
        for order, rule in RULES.items():
            if keys := targets(galaxy, seat, order):
                world = _among(galaxy, rule if galaxy.held_by(seat) else EXILE, keys)
                yield Action(order, order.capitalize(), rule, (world,), _HINTS[order])

    def barred(self, galaxy: Galaxy, seat: int) -> Iterator[Barred]:
        world = galaxy.worlds.get(galaxy.shielded)
        for order in ("invade", "raid") if world else ():
            assert world
            label, why = f"{order.capitalize()} {world.name}", "It is in an ion storm."
            yield Barred({"action": order, "world": galaxy.shielded}, label, events.RULE, why)

    def preview(self, galaxy: Galaxy, seat: int, answer: Answer) -> Preview:
        order, key = answer["action"], answer.get("world")
        if order not in ("invade", "raid") or key is None:
            return ()
        owner, table = galaxy.worlds[key].owner, galaxy.rules.campaign
        gain = raid_points(galaxy, key) if order == "raid" else scoring.worth(galaxy, key)
        budget = table.equal_budget // (table.neutrals if owner == NOBODY else 1)
        facts = [
            Fact("If you win", counted(gain, "point"), RULES[order]),
            Fact("Defender", f"{galaxy.name(owner)}, with {budget} CP", RULES[order]),
        ]
        if treaties.truce_between(galaxy, seat, owner):
            loss = f"You lose {counted(table.treaties.penalty, 'point')}"
            facts.append(Fact("It breaks a truce", loss, treaties.RULE, warning=True))
        return tuple(facts)

    def answered(self, galaxy: Galaxy, answers: Mapping[int, Answer]) -> Steps:
        galaxy.log(ROUND, "The orders are revealed.", reveal=True)
        invaders: dict[str, tuple[int, ...]] = {}
        raids = []
        for seat in galaxy.players:
            answer = answers.get(seat, {"action": _WAIT.name})
            order, key = answer["action"], answer.get("world", "")
            if order == _WAIT.name:
                walled = targets(galaxy, seat, order := "fortify")
                key = next((each for each in walled if galaxy.worlds[each].native == seat), "")
            _announce(galaxy, seat, order, key)
            if order == "invade":
                invaders[key] = (*invaders.get(key, ()), seat)
            elif order == "raid":
                raids.append(Foray("raid", key, (seat,)))
            elif key:
                galaxy.worlds[key] = replace(galaxy.worlds[key], fortified=True)
        galaxy.agenda = (*(Foray("invade", key, seats) for key, seats in invaders.items()), *raids)
        galaxy.phase = "battles"
        return ()


def _announce(galaxy: Galaxy, seat: int, order: str, key: str) -> None:
    if not key:
        galaxy.chronicle(ROUND, f"{galaxy.name(seat)} gives no order.", seat)
        return
    verb = "fortifies" if order == "fortify" else f"{order}s"
    text = f"{galaxy.name(seat)} {verb} {galaxy.worlds[key].name}."
    galaxy.chronicle(RULES[order], text, seat, cue=Cue("pulse", key, text=f"{order.title()}!"))


class NextBattle(Ask[Galaxy], frozen=True):
    """`brikwars.campaign.linked-battles`: the players take turns to choose."""

    between_actions = True

    def question(self, galaxy: Galaxy) -> Decision:
        seat, rule = galaxy.players[0], scoring.CHAIN
        foes = [Option(it, galaxy.name(it)) for it in galaxy.players if not galaxy.allied(seat, it)]
        params = _among(galaxy, rule, [*galaxy.worlds]), Choice("rival", "Defender", rule, (*foes,))
        actions = (
            Action("invade", "Invade", rule, params, "A pitched battle, for every player."),
            Action("raid", "Raid", rule, params, "On the factory of one defender."),
        )
        return Decision(seat, "next-battle", "Choose the next battle.", rule, actions)

    def answered(self, galaxy: Galaxy, answer: Answer) -> Steps:
        mission: Mission = answer["action"]
        seat, key, rival = galaxy.players[0], answer["world"], answer["rival"]
        others = [each for each in galaxy.players if each != rival]
        galaxy.agenda = (Foray(mission, key, (seat,) if mission == "raid" else (*others,), rival),)
        galaxy.phase, what = "battles", "a raid" if mission == "raid" else "a pitched battle"
        where = f"against {galaxy.name(rival)} on {galaxy.worlds[key].name}"
        galaxy.chronicle(scoring.CHAIN, f"{galaxy.name(seat)} chooses {what} {where}.", seat)
        return ()


def open_clash(galaxy: Galaxy) -> None:
    """Begin the first battle of the agenda, or strike it off if it has lapsed."""
    foray = galaxy.agenda[0]
    world, rule = galaxy.worlds[foray.world], RULES[foray.mission]
    defender = foray.rival if galaxy.is_chain else world.owner
    # Eight invaders and the neutrals would be a side too many, so the last stays at home.
    attackers = [seat for seat in foray.attackers if seat not in galaxy.conceded][: SEATS[-1] - 1]
    nobody = defender in galaxy.conceded or (foray.mission == "raid" and defender == NOBODY)
    if nobody or all(galaxy.allied(seat, defender) for seat in attackers):
        galaxy.agenda = galaxy.agenda[1:]
        what = "raid on" if foray.mission == "raid" else "invasion of"
        galaxy.chronicle(rule, f"The {what} {world.name} lapses.")
        return
    galaxy.clash = Clash(foray.mission, foray.world, (*attackers, defender), world.fortified)
    galaxy.log(rule, f"The {title_of(galaxy, galaxy.clash)}", heading=True)
    galaxy.log(rule, f"{series(map(galaxy.name, attackers))} against {galaxy.name(defender)}.")
    for seat in attackers:
        treaties.betray(galaxy, seat, defender)


def title_of(galaxy: Galaxy, clash: Clash) -> str:
    """`battle for Aster`."""
    what = "raid on" if clash.mission == "raid" else "battle for"
    return f"{what} {galaxy.worlds[clash.world].name}"
