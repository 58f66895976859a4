"""`wartable rules`."""

from typing import Annotated

from typer import Argument, Exit, Option, echo

from wartable.cli.arguments import AsJson, GameName
from wartable.cli.output import complain, console, print_json
from wartable.cli.reference import lookup, show_rules
from wartable.engine import BadInput
from wartable.engine.names import quote
from wartable.library import title_of
from wartable.titles.house_rules import template


def rules(
    game: GameName,
    words: Annotated[
        list[str] | None, Argument(help="A rule id, or words that a rule must contain.")
    ] = None,
    options: Annotated[bool, Option("--options", help="Only the rules you may set.")] = False,
    as_template: Annotated[
        bool, Option("--template", help="Print their values as a house-rules file to edit.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Show or search a game's rules."""
    title, query = title_of(game), " ".join(words or ())
    found = lookup(title, query) if query else list(title.reference)
    found = [rule for rule in found if rule.option or not options]
    if as_template and as_json:
        raise BadInput("--template prints TOML, so it takes no --json.")
    if as_template:
        # As bytes, since a file that Windows redirects would not be in UTF-8.
        echo(template(title, found if query or options else None).encode(), nl=False)
    elif as_json:
        print_json([{"id": each.id, "text": each.text, "section": each.section} for each in found])
    else:
        show_rules(console(), found, title.tables.defaults)
    if query and not found:
        complain(f"No rule of {title.name} mentions {quote(query)}.")
        raise Exit(1)
