"""`wartable serve`."""

from pathlib import Path
from typing import Annotated, Literal

from typer import Option


def serve(
    host: Annotated[
        str | None, Option(help="The address to listen on.", show_default="127.0.0.1")
    ] = None,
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
    lan: Annotated[
        bool, Option("--lan", help="Let phones on this network join, and print a QR code for them.")
    ] = False,
    public_url: Annotated[
        list[str] | None,
        Option(
            metavar="URL",
            envvar="WARTABLE_PUBLIC_URL",
            help="An address at which players reach this server, such as that of its proxy.",
        ),
    ] = None,
    limit: Annotated[
        list[str] | None,
        Option(metavar="NAME=VALUE", envvar="WARTABLE_LIMITS", help="Change a limit."),
    ] = None,
    rate_limits: Annotated[
        bool | None,
        Option(help="Limit what one address may ask.", show_default="unless on loopback alone"),
    ] = None,
    log_level: Annotated[
        Literal["error", "warning", "info"], Option(help="With info, every request is logged.")
    ] = "warning",
) -> None:
    """Serve the tabletop to a browser."""
    # Imported here because the server takes longer to load than any other command takes to run.
    from wartable.server import logs, serving, tuning
    from wartable.server.limits import limits_from

    if host is None:
        host = "0.0.0.0" if lan else "127.0.0.1"
    logs.configure(log_level)
    tuning.tune()
    serving.serve(
        host=host,
        port=port,
        data=data,
        open_browser=browser,
        turn_webhook=turn_webhook,
        lan=lan,
        public_urls=public_url or (),
        limits=limits_from(limit or ()),
        rate_limits=rate_limits,
    )
