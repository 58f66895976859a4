"""A rule that raises: the game stays where it was, and its record is kept for a bug report."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from wartable.engine import BadInput, Game, IllegalAnswer
from wartable.server.errors import RuleFault
from wartable.store import StorageFailed

logger = logging.getLogger(__name__)

FOLDER = "faults"
MOST_KEPT = 20


@contextmanager
def reporting(id: str, game: Game, data: Path) -> Iterator[None]:
    """Around a move on a copy of `game`.

    A player's download lacks the seed and the secrets, so the whole record is saved for the host.
    """
    try:
        yield
    except (BadInput, IllegalAnswer, StorageFailed):
        raise
    except Exception as error:
        saved = _saved(game, data / FOLDER / f"{game.ruleset.id}-{id}.json")
        facts = {"game": id, "move": len(game.record.moves), "record": saved and str(saved)}
        logger.exception("A rule failed in game %s.", id, extra={"facts": facts})
        raise RuleFault from error


def _saved(game: Game, path: Path) -> Path | None:
    try:
        path.parent.mkdir(mode=0o700, exist_ok=True)
        path.write_text(game.dumps(), encoding="utf-8")
        newest_first = sorted(path.parent.glob("*.json"), key=lambda each: -each.stat().st_mtime)
        for old in newest_first[MOST_KEPT:]:
            old.unlink()
    except (OSError, BadInput, StorageFailed):
        return None
    return path
