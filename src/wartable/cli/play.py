"""`wartable play`."""

from typing import Annotated

from typer import Option

from wartable.cli import arguments as given
from wartable.cli.terminal import SaveSlot, host
from wartable.cli.waiting import ready_bots
from wartable.engine import BadInput
from wartable.engine.setup import HUMAN
from wartable.library import new, title_of
from wartable.titles.scenario import RANDOM, TABLE


def play(
    game: given.GameName,
    scenario: given.ScenarioName = None,
    seats: Annotated[
        str | None,
        Option(metavar="A,B", help="human or a bot, for each seat.", show_default="human,greedy"),
    ] = None,
    seed: given.Seed = None,
    save: given.SaveFile = None,
    force: given.Forces = None,
    option: given.Options = None,
    rules: given.RulesFile = None,
    real_dice: Annotated[
        bool, Option("--real-dice", help="Roll your own dice and type what they show.")
    ] = False,
    think: given.Think = None,
    nodes: given.Nodes = None,
    as_json: given.AsJson = False,
) -> None:
    """Play a game in the terminal."""
    title = title_of(game)
    chosen, forces = given.chosen_scenario(title, scenario), given.chosen_forces(force)
    if seats is None:
        other = HUMAN if chosen and chosen.mode == TABLE else "greedy"
        seats = HUMAN + f",{other}" * (given.seat_count(title, chosen, len(forces)) - 1)
    players = given.players(title, seats, human=True)
    budget = given.budget(think, nodes)
    if real_dice and HUMAN not in players:
        raise BadInput("--real-dice needs a human in --seats to roll them.")
    if real_dice and seed is not None:
        raise BadInput("--seed cannot fix real dice. Leave out --seed or --real-dice.")
    started = new(
        title.id,
        chosen or RANDOM,
        seed,
        seats=players,
        forces=forces,
        options=given.pairs(option),
        house_rules=given.house_rules(title, rules),
        real_dice=real_dice,
    )
    ready_bots(started.setup)
    host(started, SaveSlot.claim(save) if save else SaveSlot(), as_json=as_json, budget=budget)
