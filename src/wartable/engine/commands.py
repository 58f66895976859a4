"""What a seat may submit at any time, besides an answer."""

from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from wartable.engine.errors import IllegalAnswer
from wartable.engine.params import Answer

MOST_NOTE_LENGTH = 200


class _Command(Struct, tag_field="command", tag=str.lower, forbid_unknown_fields=True):
    pass


class Concede(_Command):
    pass


class Undo(_Command):
    pass


class Propose(_Command):
    ruling: Answer
    note: Annotated[str, Meta(max_length=MOST_NOTE_LENGTH)]


class Consent(_Command):
    """Accepts or refuses the open proposal. Its author withdraws it by refusing."""

    agree: bool


class Expire(_Command):
    """The clock has run out."""


Command = Concede | Undo | Propose | Consent | Expire


def parse_command(data: Answer) -> Command:
    try:
        command: Command = msgspec.convert(data, Command)
        msgspec.json.encode(data.get("note"))  # A lone surrogate could never be saved.
    except (msgspec.ValidationError, UnicodeError) as error:
        raise IllegalAnswer(
            "common.answer.legal",
            f"That is no command ({error}). The commands are concede, undo, propose (with a "
            "'ruling' and a 'note'), consent (with 'agree') and expire.",
        ) from None
    return command
