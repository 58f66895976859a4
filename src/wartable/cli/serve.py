"""`wartable serve`."""

from pathlib import Path
from typing import Annotated

from typer import Option


def serve(
    host: Annotated[str, Option(help="The address to listen on.")] = "127.0.0.1",
    port: Annotated[int, Option(min=0, max=65535, help="The port to listen on.")] = 8000,
    data: Annotated[
        Path | None,
        Option(metavar="DIR", help="Where games are kept.", show_default="your data folder"),
    ] = None,
    browser: Annotated[bool, Option(help="Open the tabletop in a browser.")] = True,
    turn_webhook: Annotated[
        str | None,
        Option(
            metavar="URL",
            envvar="WARTABLE_TURN_WEBHOOK",
            help="An address to call when a game waits for a player who is away.",
        ),
    ] = None,
) -> None:
    """Serve the tabletop to a browser."""
    # Imported here because the server takes longer to load than any other command takes to run.
    from wartable.server import serving

    serving.serve(host=host, port=port, data=data, open_browser=browser, turn_webhook=turn_webhook)
