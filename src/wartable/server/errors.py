"""The ways in which a request fails, and the Refusal that each becomes."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from litestar import Request, Response
from litestar.exceptions import HTTPException, ValidationException

from wartable.engine import BadInput, IllegalAnswer
from wartable.server.schema import Refusal
from wartable.store import StorageFailed

logger = logging.getLogger(__name__)

_MOST_MESSAGE_LENGTH = 300


class Refused(Exception):
    """A request that is turned away before the rules are asked."""

    status: int


class NoToken(Refused):
    status = 401


class Forbidden(Refused):
    status = 403


class Missing(Refused):
    status = 404


class NoSuchGame(Missing):
    def __init__(self) -> None:
        super().__init__("There is no such game on this server. It may have been deleted.")


class Conflict(Refused):
    status = 409


class TooLarge(Refused):
    status = 413

    def __init__(self, most: int) -> None:
        size = f"{most / 1e6:g} MB" if most >= 1e6 else f"{most} bytes"
        super().__init__(f"The request is too large: it may be at most {size}.")


class TooFast(Refused):
    status = 429

    def __init__(self, message: str, retry_after: int = 1) -> None:
        super().__init__(message)
        self.retry_after = retry_after


class RuleFault(Refused):
    status = 500

    def __init__(self) -> None:
        super().__init__(
            "A fault in wartable stopped a move, and the game stays at its last decision. "
            "Please download the record, with Export the record in the menu, for a bug report."
        )


class Busy(Refused):
    status = 503


class NotBegun(Conflict):
    def __init__(self) -> None:
        super().__init__("The game has not begun: its players are still in the waiting room.")


class Stale(Conflict):
    def __init__(self) -> None:
        super().__init__("The game has moved on since that revision, so nothing was done.")


@contextmanager
def blaming_the_record() -> Iterator[None]:
    """A record can be well formed and yet hold a position on which the game's code trips."""
    try:
        yield
    except (BadInput, Refused, StorageFailed):
        raise
    except Exception as error:
        logger.debug("A record could not be read.", exc_info=True)
        raise BadInput("The record is damaged: it holds something that cannot be read.") from error


def refuse(request: Request[Any, Any, Any], error: Exception) -> Response[Refusal]:
    status, refusal = explained(error)
    if status >= 500 and not isinstance(error, Refused):
        route = request.scope.get("path_template")
        facts = {"route": route, "game": request.scope.get("path_params", {}).get("id")}
        logger.error("%s %s failed.", request.method, route, exc_info=error, extra={"facts": facts})
    headers = {"WWW-Authenticate": "Bearer"} if status == NoToken.status else {}
    if isinstance(error, HTTPException):
        headers |= error.headers or {}
    return Response(refusal, status_code=status, headers=headers, media_type="application/json")


def explained(error: Exception) -> tuple[int, Refusal]:
    match error:
        case Refused():
            return error.status, Refusal(str(error))
        case IllegalAnswer():
            return 422, Refusal(error.message, error.rule)
        case BadInput():
            return 422, Refusal(str(error))
        case StorageFailed():
            return 503, Refusal(f"The server cannot use its database ({error}). Nothing changed.")
        case ValidationException(
            extra=[{"key": "data", "message": "'data'"}]
        ):  # how Litestar says so
            return 422, Refusal("The request has no body: send a JSON object.")
        case ValidationException():
            return 422, Refusal(f"The request is malformed: {_faults(error)}.")
        case HTTPException(detail="client disconnected prematurely"):
            return 400, Refusal("The request stopped before its end.")
        case HTTPException() if error.status_code < 500:
            return error.status_code, Refusal(f"{error.detail}.")
    return 500, Refusal("The server met a fault of its own, and has logged it. Nothing changed.")


def _faults(error: ValidationException) -> str:
    listed = error.extra if isinstance(error.extra, list) else []
    faults = "; ".join(f"{each.get('key', 'body')}: {each['message']}" for each in listed)
    return (faults or error.detail)[:_MOST_MESSAGE_LENGTH]
