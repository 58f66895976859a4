"""The answers that nobody sends: those of bots, standing orders and "do the rest for me"."""

import logging
from collections.abc import Mapping
from random import Random

from wartable.bots import choose, player_named
from wartable.bots.orders import ASK, AUTO, ordered_answer
from wartable.bots.thinking import paced
from wartable.engine import Answer, Game
from wartable.engine.names import find
from wartable.library import title_for
from wartable.server.deadlines import within
from wartable.server.limits import DEFAULTS
from wartable.titles import Title

logger = logging.getLogger(__name__)

Orders = Mapping[str, str]
"""One seat's standing orders, by topic."""


def checked_orders(title: Title, given: Orders) -> dict[str, str]:
    """An order for every topic of the game: ASK, unless `given` has another."""
    offered = {each.topic: [ASK, AUTO, *dict(each.always)] for each in title.standing_orders}
    orders = dict.fromkeys(offered, ASK)
    for typed, order in given.items():
        topic = find("standing order topic", typed, offered)
        orders[topic] = find(f"{topic} order", order, offered[topic])
    return orders


def seats_due(game: Game, orders: Mapping[int, Orders]) -> list[int]:
    """The seats that the host should now answer for. Playing on would end an open proposal."""
    if game.proposal:
        return []
    return [
        decision.seat
        for decision in game.pending
        if game.setup.seats[decision.seat].is_bot
        or (
            orders.get(decision.seat, {}).get(decision.topic, ASK) != ASK
            and not _has_just_undone(game, decision.seat)
        )
    ]


def answer_for(
    game: Game, seat: int, orders: Orders, seconds: float = DEFAULTS.bot_seconds
) -> Answer | None:
    """The answer of the seat's bot or its orders. None if the orders leave it to the player."""
    try:
        return _thought_out(game, seat, orders, seconds)
    except Exception:
        return _fallback(game, seat)


def do_the_rest(game: Game, seat: int, seconds: float = DEFAULTS.bot_seconds) -> None:
    """Answer for the seat while it is asked about the same topic in the same turn.

    It stops once the bot has failed, rather than play a person's whole turn at random.
    """
    first = game.decision_for(seat)
    if first is None:
        game.preview({}, seat)  # raises the engine's own refusal, which says who is being asked
        return
    while (decision := game.decision_for(seat)) and decision.topic == first.topic:
        try:
            answer = _thought_out(game, seat, {first.topic: AUTO}, seconds)
        except Exception:
            game.submit(seat, _fallback(game, seat))
            return
        assert answer is not None
        game.submit(seat, answer)
        if game.record.moves[-1].checkpoint:
            return


def _thought_out(game: Game, seat: int, orders: Orders, seconds: float) -> Answer | None:
    sitter, decision, rng = game.setup.seats[seat], game.decision_for(seat), Random()
    assert decision
    if sitter.is_bot:
        bot = player_named(sitter.player, title_for(game.setup), human=False)
        return decision.check(
            within(seconds, lambda: choose(bot, game, seat, rng, paced(game, seat, seconds / 2)))
        )
    answer = within(seconds, lambda: ordered_answer(orders, game, seat, rng))
    return None if answer is None else decision.check(answer)


def _fallback(game: Game, seat: int) -> Answer:
    """Call it while handling the bot's failure, which it logs."""
    decision = game.decision_for(seat)
    assert decision
    facts = {"seat": seat, "topic": decision.topic, "move": len(game.record.moves)}
    message = "A bot failed in %s, so it plays a random legal answer."
    logger.exception(message, game.setup.game, extra={"facts": facts})
    return decision.sample(Random())


def _has_just_undone(game: Game, seat: int) -> bool:
    """A seat's orders rest from its undo until its next answer, or they would redo it at once."""
    for move in reversed(game.record.moves):
        if move.seat == seat and move.kind in ("answer", "undo"):
            return move.kind == "undo"
    return False
