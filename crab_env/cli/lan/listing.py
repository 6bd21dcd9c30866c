"""`crab lan list`."""

import time
from contextlib import closing
from typing import Annotated

import typer

from crab_env.cli.lan.games import BindOption
from crab_env.kit import checks


def list_games(
    seconds: Annotated[float, typer.Option(help="How long to listen.")] = 3,
    bind: BindOption = "0.0.0.0",
) -> None:
    """List the games that are being hosted on your network.

    Example: crab lan list
    """
    from crab_env.kit.net.discovery import Browser

    seconds = checks.number(seconds, 0, 600, "--seconds")
    with closing(Browser(bind)) as browser:
        time.sleep(seconds)
        listings = browser.listings()
    for listing in listings:
        about = "another version of crab-env"
        if game := listing.greeting:
            state = "playing" if game.playing else "in the lobby"
            lock = ", with a passphrase" if game.locked else ""
            about = f"{game.game:9}  {game.taken} of {game.seats}  {game.title} ({state}{lock})"
        typer.echo(f"{listing.address!s:21}  {about}")
    if not listings:
        typer.echo("No games were found. One that is hidden can still be joined by its address.")
