"""What the players may settle by agreement (`brikwars.general.agreed-ruling`)."""

from collections.abc import Iterable

from wartable.engine import Action, Answer, Choice, Number, Option, Param, Place, Steps
from wartable.games.brikwars import victory
from wartable.games.brikwars.armory import armory
from wartable.games.brikwars.belongings import give
from wartable.games.brikwars.combat.attempts import Attempt
from wartable.games.brikwars.combat.casualties import Destroy, Worsen
from wartable.games.brikwars.combat.damage import DamageRoll
from wartable.games.brikwars.crew.aboard import driver_of
from wartable.games.brikwars.driving.handling import handling, is_machine
from wartable.games.brikwars.driving.moving import stunt
from wartable.games.brikwars.feats import free_form
from wartable.games.brikwars.hazards.fire import ignite, soak
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.melee.bleeding import LoseLimb
from wartable.games.brikwars.mercenaries.bargains import contract_action, settle_contract
from wartable.games.brikwars.organization.forming import switch_action
from wartable.games.brikwars.physics.falling import Settle
from wartable.games.brikwars.physics.sliding import room_near
from wartable.games.brikwars.pieces import RADIUS, Item, Unit
from wartable.games.brikwars.rating import FACES, Rating
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Harm, Part
from wartable.tabletop import Point, Region

RULE = "brikwars.general.agreed-ruling"
_AILMENTS = ("burning", "bleeding", "maimed", "permanent-damage")
_DICE = (
    Number("dice", "Dice", RULE, 0, 20, 1),
    Choice("sides", "Kind", RULE, tuple(Option(each, f"d{each}") for each in FACES), 6),
    Number("plus", "Plus", RULE, 0, 50),
)
_DIFFICULTY = Number("difficulty", "Difficulty", "brikwars.action.difficult", 1, 30, 4)
_STUNT = (
    Number("ur", "UR of the Piloting Roll", "brikwars.drive.stunt", 1, 30, 4),
    Number("swing", "Degrees that failure swings it right", "brikwars.drive.stunt", -45, 45, 45),
)
_STOP = Action("stop", "Stop here, and count the survivors", "brikwars.victory.time-limit")


def rulings(battle: Battle) -> tuple[Action, ...]:
    """None until the battle has begun."""
    if not battle.round:
        return ()
    units, table = list(battle.units), battle.table
    loose = units + [name for name, thing in battle.things.items() if thing.tangible]
    profiles = {name: battle.profile(name) for name in (*loose, *battle.terrain)}
    breakable = [name for name, each in profiles.items() if each.armor]
    flammable = [name for name, each in profiles.items() if each.flammable]
    ailing = [name for name in profiles if _is_ailing(battle, name)]

    at = Place("at", "Place", RULE, Region((table,)), RADIUS, (table.right / 2, table.bottom / 2))
    seats = tuple(Option(seat, battle.names[seat]) for seat in victory.standing(battle))
    stock = tuple(Option(key, gear.name) for key, gear in armory(battle.rules).items())
    fuels = tuple(Option(key, key.replace("-", " ").capitalize()) for key in battle.rules.fire.fuel)

    def offer(name: str, label: str, pieces: Iterable[str], *more: Param) -> Action | None:
        options = tuple([Option(piece, battle.label(piece)) for piece in pieces])
        params = Choice("piece", "Piece", RULE, options), *more
        return Action(name, label, RULE, params) if options else None

    actions = (
        offer("attempt", "Try something unusual", filter(battle.conscious, units), _DIFFICULTY),
        offer("stunt", "Try a stunt", _driven(battle), *_STUNT),
        offer("move", "Move a piece", loose, at),
        offer("damage", "Roll damage against armor", breakable, *_DICE),
        offer("stun", "Stun a unit", units),
        offer("maim", "Take a limb off", [name for name in units if profiles[name].living]),
        offer("heal", "Heal, mend or put out", ailing),
        offer("ignite", "Set alight", flammable),
        offer("soak", "Soak in fuel", flammable, Choice("fuel", "Fuel", RULE, fuels)),
        offer("destroy", "Destroy", breakable),
        offer("remove", "Take off the table", profiles),
        offer("equip", "Give an item", units, Choice("gear", "Item", RULE, stock)),
        Action("add", "Add a Trooper", RULE, (Choice("seat", "For", RULE, seats), at))
        if seats
        else None,
        switch_action(battle),
        contract_action(battle),
        *(it for trait in battle.traits[Trait.rulings] for it in trait.rulings(battle)),
        _STOP,
    )
    offered = tuple(filter(None, actions))
    return (*offered, *filter(None, [free_form.feat_action(battle, offered)]))


def apply_ruling(battle: Battle, ruling: Answer) -> Steps:
    for trait in battle.traits[Trait.ruled]:
        if (steps := trait.ruled(battle, ruling)) is not None:
            return steps
    piece = ruling.get("piece", "")
    match ruling["action"]:
        case "attempt":
            return (Attempt(piece, ruling["difficulty"]),)
        case "feat":
            return free_form.attempt(battle, ruling)
        case "stunt":
            return stunt(battle, piece, ruling["ur"], ruling["swing"])
        case "move":
            return _put(battle, piece, tuple(ruling["at"]))
        case "damage":
            parts = (Part(Rating((ruling["sides"],) * ruling["dice"], ruling["plus"])),)
            return (DamageRoll(Harm(piece, parts, "The ruling", RULE, battle.mover)),)
        case "stun":
            return (Worsen(piece),)
        case "maim":
            return (LoseLimb(piece),)
        case "heal":
            _heal(battle, piece)
        case "ignite":
            return ignite(battle, piece)
        case "soak":
            soak(battle, piece, ruling["fuel"])
        case "destroy":
            return (Destroy(piece),)
        case "remove":
            return (*battle.remove(piece), *map(Settle, battle.units))
        case "equip":
            gear = armory(battle.rules)[ruling["gear"]]
            held = 0 < gear.hands <= battle.profile(piece).free_hands
            give(battle, piece, Item(battle.next_number(), gear.key), held=held)
        case "contract":
            settle_contract(battle, ruling)
        case "reorganize":
            battle.next_mode = ruling["mode"]
        case "add":
            return _put(battle, _recruit(battle, ruling["seat"]), tuple(ruling["at"]))
        case _:
            victory.call_time(battle, "The players agree to stop.")
    return ()


def _driven(battle: Battle) -> list[str]:
    machines = [name for name in battle.machines() if is_machine(battle, name)]
    return [it for it in machines if driver_of(battle, it) and not handling(battle, it).barred]


def _is_ailing(battle: Battle, name: str) -> bool:
    piece = battle.piece(name)
    stunned = isinstance(piece, Unit) and piece.stun > 0
    return stunned or any(mark.trait in _AILMENTS for mark in piece.marks)


def _heal(battle: Battle, piece: str) -> None:
    for ailment in _AILMENTS:
        battle.unmark(piece, ailment)
    if piece in battle.units:
        battle.change(piece, stun=0)


def _put(battle: Battle, piece: str, at: Point) -> Steps:
    """As near to the place as there is room."""
    at = room_near(battle, piece, at, battle.floor_by(at, piece, piece))
    return (*battle.relocate(piece, at, battle.floor_by(at, piece, piece)), Settle(piece))


def _recruit(battle: Battle, seat: int) -> str:
    """It was not bought, so it is worth no CP."""
    number, tl = battle.next_number(), max(u.tl for u in battle.units.values() if u.army == seat)
    battle.units[f"r{number}"] = Unit(f"Recruit {number}", seat, seat, (RADIUS, RADIUS), tl=tl)
    return f"r{number}"
