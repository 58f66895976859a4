"""`wartable rules`."""

from typing import Annotated

from typer import Argument, Exit, Option

from wartable.cli.arguments import AsJson, GameName
from wartable.cli.output import complain, console, print_json
from wartable.cli.reference import lookup, show_rules
from wartable.engine.names import quote
from wartable.library import title_of


def rules(
    game: GameName,
    words: Annotated[
        list[str] | None, Argument(help="A rule id, or words that a rule must contain.")
    ] = None,
    options: Annotated[bool, Option("--options", help="Only the rules you may set.")] = False,
    as_json: AsJson = False,
) -> None:
    """Show or search a game's rules."""
    title, query = title_of(game), " ".join(words or ())
    found = lookup(title, query) if query else list(title.reference)
    found = [rule for rule in found if rule.option or not options]
    if as_json:
        print_json([{"id": each.id, "text": each.text, "section": each.section} for each in found])
    else:
        show_rules(console(), found, title.tables.defaults)
    if query and not found:
        complain(f"No rule of {title.name} mentions {quote(query)}.")
        raise Exit(1)
