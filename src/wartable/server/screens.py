"""What a seat or a spectator is shown of a game. Nothing here changes it."""

from collections.abc import Mapping
from itertools import islice
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from wartable.engine import Answer, Decision, Game, IllegalAnswer
from wartable.engine.decisions import Preview
from wartable.engine.watching import events_for, log_from, sightings
from wartable.library import title_for
from wartable.scene import Shape, Viewpoint
from wartable.server.schema import (
    Clock,
    Frame,
    Frames,
    GameState,
    OpenDecision,
    Refusal,
    Screen,
    ScreenRequest,
    SeatInfo,
)

MOST_FRAMES = 100


class Overview(Struct):
    """The public facts of a game. They are stored with each move, so that lists load no game."""

    game: str
    scenario: str
    status: str
    seats: list[SeatInfo]
    waiting: list[int]
    over: bool
    winners: list[int]
    mode: str = ""


def overview(game: Game) -> Overview:
    title, field = title_for(game.setup), game.battlefield.known_to(None)
    return Overview(
        game=title.id,
        scenario=game.setup.briefing.name,
        status=title.presenter.status(field),
        seats=[
            SeatInfo(seat.name, seat.player, field.playing(number))
            for number, seat in enumerate(game.setup.seats)
        ],
        waiting=[decision.seat for decision in game.pending],
        over=_finished(game),
        winners=game.winners,
        mode=game.setup.mode,
    )


def state(game: Game, seat: int | None) -> GameState:
    asked = None if seat is None else game.decision_for(seat)
    decision = None
    if asked:
        actions = list(asked.spelled().actions)
        decision = OpenDecision(
            asked.seat, asked.topic, asked.prompt, asked.rule, actions, asked.candidates
        )
    return GameState(game.revision(seat), _finished(game), game.winners, decision)


def screen(
    game: Game,
    seat: int | None,
    asked: ScreenRequest,
    *,
    orders: Mapping[str, str],
    clock: Clock | None,
) -> Screen:
    """A request with a pointer is one of many in a drag, so it gets only what a draft changes.

    The panels, decision, barred list, tip, undo, rulings and log are then left empty.
    """
    title, public = title_for(game.setup), overview(game)
    # `Game.known_to` may play on, unless it is this seat that is being asked.
    is_asked = seat is not None and game.decision_for(seat)
    known = game.known_to(seat) if is_asked else game
    field = known.battlefield if is_asked else game.battlefield.known_to(seat)
    player = None if game.over or seat in field.conceded else seat
    decision = None if seat is None else known.decision_for(seat)
    draft = asked.draft
    if decision and asked.pointer:
        before = Viewpoint(seat, asked.shape, decision, draft, _legal(decision, draft), asked.focus)
        draft = title.presenter.pointed(field, before, asked.pointer)
    answer, preview, refusal = tried(known, seat, draft)
    draft = draft if decision else None
    viewpoint = Viewpoint(seat, asked.shape, decision, draft, answer, asked.focus)
    lean = Screen(
        game=public.game,
        scenario=public.scenario,
        revision=game.revision(seat),
        seat=seat,
        seats=public.seats,
        waiting=public.waiting,
        over=public.over,
        winners=public.winners,
        watch_only=game.record.watch_only,
        secrets=game.battlefield.has_secrets and not public.over,
        status=title.presenter.status(field),
        scene=title.presenter.scene(field, viewpoint),
        panels=[],
        decision=None,
        barred=[],
        tip="",
        draft=draft,
        answer=answer,
        preview=list(preview),
        refusal=refusal,
        undo="no",
        proposal=game.proposal,
        rulings=None,
        orders=dict(orders),
        clock=clock,
        log=None,
    )
    if asked.pointer:
        return lean
    start, log = log_from(game.record, seat, asked.log_from) if asked.log else (0, None)
    return replace(
        lean,
        panels=list(title.presenter.panels(field, seat)),
        decision=decision and decision.spelled(draft),
        barred=list(known.barred(decision.seat)) if decision else [],
        tip=game.setup.briefing.guide.get(decision.topic, "") if decision else "",
        undo="no" if player is None else undo_state(game, player),
        rulings=None if player is None else known.rulings_for(player),
        log=log,
        log_from=start,
    )


def frames(game: Game, seat: int | None, start: int, count: int, shape: Shape) -> Frames:
    title, record = title_for(game.setup), game.record
    known = record.sight(seat).moves
    seen = islice(sightings(title, record, seat, start), min(count, MOST_FRAMES))
    shown = [
        Frame(
            move=number,
            seat=move.seat,
            status=title.presenter.status(field),
            scene=title.presenter.scene(field, Viewpoint(seat, shape)),
            events=events_for(move, seat),
        )
        for number, (move, field) in enumerate(seen, start)
    ]
    return Frames(known, shown)


def _finished(game: Game) -> bool:
    """`Game.over` also holds for a watch-only record that stops in the middle of play."""
    return game.battlefield.winners is not None


def tried(
    known: Game, seat: int | None, draft: Answer | None
) -> tuple[Answer | None, Preview, Refusal | None]:
    if draft is None:
        return None, (), None
    if seat is None:
        return None, (), Refusal("A spectator cannot move.")
    try:
        preview = known.preview(draft, seat)
    except IllegalAnswer as refusal:
        return None, (), Refusal(refusal.message, refusal.rule)
    decision = known.decision_for(seat)
    assert decision
    return decision.check(draft), preview, None


def _legal(decision: Decision, draft: Answer | None) -> Answer | None:
    try:
        return decision.check(draft)
    except IllegalAnswer:
        return None


def undo_state(game: Game, seat: int) -> Literal["free", "consent", "no"]:
    try:
        plan = game.undo_plan(seat)
    except IllegalAnswer:
        return "no"
    return "free" if plan.free else "consent"
