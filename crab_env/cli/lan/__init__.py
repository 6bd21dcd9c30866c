"""`crab lan`: playing together on a local network. Each subcommand has a module."""

import typer

from crab_env.cli.lan import host, join, listing

app = typer.Typer(
    no_args_is_help=True,
    help="Play either game with up to six people and agents on a local network.",
    epilog="Example: crab lan host --game routing",
)
app.command()(host.host)
app.command()(join.join)
app.command("list")(listing.list_games)
