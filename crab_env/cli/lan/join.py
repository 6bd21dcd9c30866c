"""`crab lan join`."""

from typing import Annotated

import typer

from crab_env.cli.lan import games
from crab_env.cli.lan.games import NameOption, PassphraseOption, ReplaysOption
from crab_env.cli.options import AGENT_HELP, LanguageOption
from crab_env.kit import checks
from crab_env.kit.errors import BadInputError
from crab_env.kit.interrupts import stops_as_interrupts
from crab_env.kit.net import limits
from crab_env.kit.storage.outputs import guard

HEADLESS_HELP = "Open no window, and print what happens. An agent never has one."
KNOCK_SECONDS = 5  # so that a script may start the host and its agents together


def join(
    address: Annotated[str, typer.Argument(help="As the host shows it.", metavar="HOST:PORT")],
    name: NameOption = None,
    agent: Annotated[str | None, typer.Option(help=f"Seat an agent. {AGENT_HELP}")] = None,
    watch: Annotated[bool, typer.Option("--watch", help="Only watch.")] = False,
    passphrase: PassphraseOption = "",
    headless: Annotated[bool, typer.Option("--headless", help=HEADLESS_HELP)] = False,
    replays: ReplaysOption = None,
    language: LanguageOption = None,
) -> None:
    """Join a game: to play, to seat an agent or to watch. Join again to get your seat back.

    Without a window, the exit status is 1 if a round was cut short or out of step.

    Example: crab lan join 192.168.1.20:47710 --agent my_agent.py:Agent --name Mo
    """
    from crab_env.kit.net.addresses import Address
    from crab_env.kit.net.client import Client, Joining
    from crab_env.kit.net.dialling import knock
    from crab_env.kit.net.headless import Commentary
    from crab_env.kit.net.identity import Identity
    from crab_env.kit.net.roster import name_for

    if agent is not None and watch:
        raise BadInputError("--agent takes a seat, so it cannot go with --watch")
    if headless and agent is None and not watch:
        raise BadInputError("--headless needs --agent or --watch, since a person needs a window")
    if name is None:
        own = name_for(agent) if agent else Identity.own().name
        name = own[: limits.LONGEST_NAME] or ("spectator" if watch else "player")
    name = games.checked_text(name, limits.LONGEST_NAME, "--name")
    joining, place = Joining(name, passphrase, watch, agent, replays), Address.parse(address)

    with guard([], folders=[replays]):
        greeting = knock(place, KNOCK_SECONDS)
        game = checks.name(greeting.game, games.GAMES, "the host's game")
        if agent is None and not headless:
            with games.window(game, language) as side:
                from crab_env.kit.lobby.party import Party
                from crab_env.kit.lobby.room_screen import RoomScreen

                Party(side, Client(side.game, place, joining), None, RoomScreen)
            return
        if agent is not None:
            games.check_agent(agent, game)
        client = Client(games.lan_game(game), place, joining)
        typer.echo(f"Joined {greeting.title} as {client.lobby.you}")
        with stops_as_interrupts():
            sound = Commentary(client, typer.echo).run()
    raise typer.Exit(0 if sound else 1)
