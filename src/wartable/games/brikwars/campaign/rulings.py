"""What the players may change on the map by agreement."""

from wartable.engine import Action, Answer, Choice, Number, Option
from wartable.engine.rulings import RULE
from wartable.games.brikwars.campaign import improving
from wartable.games.brikwars.campaign.state import Galaxy
from wartable.games.brikwars.pieces import NOBODY

_MOST_POINTS = 10


def rulings(galaxy: Galaxy) -> tuple[Action, ...]:
    rule, labels = improving.ABILITY, improving.open_to_agreement(galaxy)
    ability = Choice("ability", "Ability", rule, tuple([Option(*it) for it in labels.items()]))
    number = Number("number", "A d10 must beat", rule, 0, improving.SIDES)
    actions = [Action("ability", "Set the number for an ability", rule, (ability, number))]
    if galaxy.is_chain:
        return tuple(actions)
    players = [Option(seat, galaxy.name(seat)) for seat in sorted(galaxy.players)]
    player = Choice("player", "Player", RULE, tuple(players))
    points = Number("points", "Points", RULE, -_MOST_POINTS, _MOST_POINTS, 1)
    actions.append(Action("points", "Add or take away points", RULE, (player, points)))
    if not galaxy.agenda:
        worlds = tuple([Option(key, world.name) for key, world in galaxy.worlds.items()])
        owner = Choice("player", "To", RULE, (*players, Option(NOBODY, galaxy.name(NOBODY))))
        actions.append(
            Action("cede", "Cede a world", RULE, (Choice("world", "World", RULE, worlds), owner))
        )
    return tuple(actions)


def apply_ruling(galaxy: Galaxy, ruling: Answer) -> None:
    match ruling["action"]:
        case "ability":
            galaxy.numbers[ruling["ability"]] = ruling["number"]
        case "points":
            galaxy.score(ruling["player"], ruling["points"])
        case _:
            galaxy.cede(ruling["world"], ruling["player"])
            world, owner = galaxy.worlds[ruling["world"]].name, galaxy.name(ruling["player"])
            galaxy.chronicle(RULE, f"By agreement, {world} goes to {owner}.")
