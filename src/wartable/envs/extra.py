"""The libraries of the extra `learning`, which may not be installed."""

from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def from_the_extra() -> Iterator[None]:
    """Turns a missing library into one line that says how to get it."""
    try:
        yield
    except ModuleNotFoundError as error:
        advice = f"The environments need {error.name}: pip install 'wartable[learning]'"
        raise ModuleNotFoundError(advice, name=error.name) from None
