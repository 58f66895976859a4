"""Handing a person's seat to a bot, so that one absent player does not stall the rest."""

from collections.abc import Collection

from wartable.engine import BadInput, Game
from wartable.server.errors import Forbidden
from wartable.server.room import Room, awaited

ABSENT_AFTER = 300
"""Seconds that a game with no turn limit must have waited for someone who is away."""


def check_bots_can_play(game: Game) -> None:
    if game.battlefield.on_trust:
        raise BadInput("No bot can stand in at a real table: any phone can enter any side's move.")


def people(game: Game, room: Room) -> list[int]:
    """The seats that are still in the game and are played by a person."""
    return [
        number
        for number, seat in enumerate(game.setup.seats)
        if not (seat.is_bot or room.chair(number).stand_in) and game.battlefield.playing(number)
    ]


def stand_ins_due(game: Game, room: Room) -> list[int]:
    return [seat for seat in awaited(game) if room.chair(seat).stand_in]


def on_the_clock(game: Game, room: Room) -> list[int]:
    """Those whom the turn limit would replace. It never leaves a game to bots alone."""
    if room.turn_limit is None:
        return []
    playing = people(game, room)
    slow = [seat for seat in awaited(game) if seat in playing]
    return slow if len(slow) < len(playing) else []


def absent_in(
    game: Game, room: Room, seat: int, present: Collection[int], waited: float
) -> float | None:
    """Seconds until the seat counts as absent. None if it is not on its way to that."""
    if seat in present or seat not in awaited(game) or seat not in people(game, room):
        return None
    return max(0.0, (room.turn_limit or ABSENT_AFTER) - waited)


def votes(game: Game, room: Room, seat: int) -> list[int]:
    chair = room.chair(seat)
    return list(chair.votes) if chair.voted_at == len(game.record.moves) else []


def handed_over(game: Game, room: Room, seat: int, why: str) -> Room:
    room = room.with_chair(seat, stand_in=True, votes=())
    return room.saying(f"A bot now plays for {_name(game, room, seat)}, {why}.", seat=seat)


def taken_back(game: Game, room: Room, seat: int) -> Room:
    room = room.with_chair(seat, stand_in=False, votes=())
    return room.saying(f"{_name(game, room, seat)} is back, and takes over.", seat=seat)


def voted(
    game: Game,
    room: Room,
    seat: int,
    voters: Collection[int],
    present: Collection[int],
    waited: float,
) -> Room:
    """The seat goes to a bot once every person who is at the table has asked for it."""
    name, playing = _name(game, room, seat), people(game, room)
    if not any(each in playing for each in voters):
        raise Forbidden("Only those who are still playing can hand a seat to a bot.")
    if absent_in(game, room, seat, present, waited) != 0:
        minutes = (room.turn_limit or ABSENT_AFTER) // 60
        raise Forbidden(
            f"{name} is not absent: the game must have waited for them for {minutes} min, "
            "and they must not have it open."
        )
    before = votes(game, room, seat)
    agreed = sorted({*before, *voters})
    if all(each in agreed for each in playing if each in present):
        return handed_over(game, room, seat, "who is absent")
    if agreed == before:
        return room
    room = room.with_chair(seat, votes=tuple(agreed), voted_at=len(game.record.moves))
    asker = min(voters)
    return room.saying(f"{_name(game, room, asker)} asks that a bot play for {name}.", seat=asker)


def _name(game: Game, room: Room, seat: int) -> str:
    return room.chair(seat).name or game.setup.seats[seat].name
