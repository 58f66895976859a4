"""An earlier position of a finished game: to look at, or to play on from."""

from msgspec.structs import replace

from wartable.bots import player_named, studies_for
from wartable.engine import Answer, BadInput, Game, IllegalAnswer
from wartable.engine.branching import branch, check_standing
from wartable.engine.record import Move, Record
from wartable.engine.replay import Diverged, machine_after
from wartable.engine.rulings import describe
from wartable.engine.watching import events_for
from wartable.library import title_for
from wartable.scene import Viewpoint
from wartable.server.opening import reopened
from wartable.server.review_schema import PastPosition, PlayOn, PositionRequest


def position(record: Record, asked: PositionRequest) -> PastPosition:
    """The next answer is drawn as a draft, unless today's rules cannot reach the position."""
    title, following = title_for(record.setup), _following(record, asked.move)
    seat = following[0].seat if following else None
    answer = following[0].answer if following and following[0].kind == "answer" else None
    field = title.restore(record.setup, record.pieces(asked.move)).known_to(seat)
    viewpoint, played = Viewpoint(seat, asked.shape), ""
    if answer and seat is not None and (known := _known_after(record, asked.move, seat, answer)):
        field, decision = known.battlefield, known.decision_for(seat)
        assert decision
        played = describe(decision, decision.check(answer))
        try:
            draft = decision.check(asked.draft or answer)
        except IllegalAnswer as error:
            raise BadInput(f"That draft was not legal then: {error}") from None
        viewpoint = Viewpoint(seat, asked.shape, decision, draft, draft)
    scene = title.presenter.scene(field, viewpoint)
    if scene.measured:  # Its dock is for giving orders, and would only cover the table.
        scene = replace(scene, measured=replace(scene.measured, dock=(), dock_room=0))
    return PastPosition(
        move=asked.move,
        status=title.presenter.status(field),
        scene=scene,
        seat=seat,
        played=played,
        events=[event for move in following for event in events_for(move, seat)],
    )


def played_on(record: Record, wanted: PlayOn) -> Game:
    title = title_for(record.setup)
    past = branch(record, wanted.move, [player_named(name, title) for name in wanted.seats])
    studies_for(past.setup)  # It refuses rules that a seated bot cannot play.
    game = reopened(past)
    if game.over:
        raise BadInput("The game was over by then. Choose an earlier move.")
    return game


def _known_after(record: Record, move: int, seat: int, answer: Answer) -> Game | None:
    """The game as the seat knew it, if today's rules reach it and allow the answer."""
    title = title_for(record.setup)
    try:
        machine = machine_after(title, record, move)
        machine.check(seat, answer)
    except (Diverged, IllegalAnswer):
        return None
    return Game(title, machine, None).known_to(seat, seed=0)


def _following(record: Record, after: int) -> list[Move]:
    """The next move that was more than talk, with the entries of its real dice."""
    found: list[Move] = []
    for number in check_standing(record, after):
        if number > after and (move := record.moves[number]).kind not in ("talk", "undo"):
            if found and not move.enters_dice:
                break
            found.append(move)
    return found
