"""What a phone at a real table is shown. Nothing here changes the game."""

from msgspec.structs import replace

from wartable.companion import Refereed
from wartable.companion.referee import CORRECT
from wartable.engine import BadInput, Game
from wartable.engine.watching import last_lines, log_for
from wartable.server.schema import Clock, Glance, TableSheet
from wartable.server.screens import overview, tried, undo_state

RECENT_LINES = 30


def referee_of(game: Game) -> Refereed:
    field = game.battlefield
    if not isinstance(field, Refereed):
        raise BadInput("That game is played on screen, and has no table companion.")
    return field


def sheet(game: Game, asked: Glance, clock: Clock | None) -> TableSheet:
    cards, public, decision = referee_of(game).cards(), overview(game), game.decision
    seat = decision.seat if decision else 0
    _, preview, refusal = tried(game, seat, asked.draft)
    record = game.record
    log = log_for(record, seat) if asked.whole_log else last_lines(record, seat, RECENT_LINES)
    rulings = game.rulings_for(seat)
    others = tuple(action for action in rulings.actions if action.name != CORRECT)
    return TableSheet(
        game=public.game,
        revision=game.revision(seat),
        status=public.status,
        seats=public.seats,
        over=public.over,
        winners=public.winners,
        cards=list(cards),
        decision=decision and decision.spelled(asked.draft),
        barred=list(game.barred(seat)),
        preview=list(preview),
        refusal=refusal,
        rulings=replace(rulings, actions=others).spelled(asked.ruling),
        corrections_due=0 if game.over else len(game.agreed),
        can_undo=undo_state(game, seat) != "no",
        clock=clock,
        log=log,
    )
