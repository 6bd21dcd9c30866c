"""`crab lan host`."""

from contextlib import closing
from pathlib import Path
from typing import Annotated, Any

import typer

from crab_env.cli.lan import games
from crab_env.cli.lan.games import BindOption, NameOption, PassphraseOption, ReplaysOption
from crab_env.cli.options import TRACK_HELP, LanguageOption, ScenarioOption, SeasOption
from crab_env.kit import checks
from crab_env.kit.errors import BadInputError
from crab_env.kit.interrupts import stops_as_interrupts
from crab_env.kit.net import limits
from crab_env.kit.net.messages import Setup, Start
from crab_env.kit.storage.outputs import guard

PLAYERS_HELP = "Seats for those who join, and for you unless --headless. With bots, at most 6."
HEADLESS_HELP = "Open no window: start when the seats are full, and exit at the end."
SPEED_HELP = "Times real time. By default 1, or with --headless as fast as the agents."
THINK_HELP = "Seconds a step that agents may take, if that is slower than real time."
MAP_HELP = "Routing: a map's name, or a level's file or code."


def host(
    game: Annotated[str, typer.Option(help=" or ".join(games.GAMES) + ".")] = "crabminer",
    players: Annotated[
        int | None, typer.Option(help=PLAYERS_HELP, show_default="6, or 2 with --headless")
    ] = None,
    bot: Annotated[list[str] | None, typer.Option(help="Seat this agent here. Repeatable.")] = None,
    name: NameOption = None,
    title: Annotated[str | None, typer.Option(help="The game's name in the list.")] = None,
    passphrase: PassphraseOption = "",
    bind: BindOption = "0.0.0.0",
    port: Annotated[int | None, typer.Option(help="0 is any.", show_default="47710")] = None,
    announce: Annotated[bool, typer.Option(help="Show in other players' lists.")] = True,
    headless: Annotated[bool, typer.Option("--headless", help=HEADLESS_HELP)] = False,
    replays: ReplaysOption = None,
    seed: Annotated[int | None, typer.Option(help="Of the first round.")] = None,
    minutes: Annotated[float | None, typer.Option(help="A round's time limit.")] = None,
    rounds: Annotated[int | None, typer.Option(help="With --headless, how many to play.")] = None,
    speed: Annotated[int | None, typer.Option(help=SPEED_HELP)] = None,
    think_seconds: Annotated[float, typer.Option(help=THINK_HELP)] = limits.THINK_SECONDS,
    track: Annotated[str | None, typer.Option(help=TRACK_HELP, show_default="sprint")] = None,
    seas: SeasOption = None,
    scenario: ScenarioOption = None,
    map: Annotated[str | None, typer.Option(help=MAP_HELP)] = None,
    teams: Annotated[str | None, typer.Option(help="Routing: solo, pairs or trios.")] = None,
    best_of: Annotated[int | None, typer.Option(help="Routing: 1, 3 or 5 rounds.")] = None,
    gull_period: Annotated[int | None, typer.Option(help="Routing: ticks between gulls.")] = None,
    language: LanguageOption = None,
) -> None:
    """Host a game on your network, for people, agents and spectators to join.

    Example: crab lan host --game routing --players 4 --headless --replays rounds
    """
    from crab_env.kit.net.client import Joining
    from crab_env.kit.net.headless import Commentary, Steward
    from crab_env.kit.net.hosting import Hosting
    from crab_env.kit.net.identity import Identity
    from crab_env.kit.net.room import Invitation, Room

    game, bots = checks.name(game, games.GAMES, "--game"), bot or []
    own: dict[str, dict[str, Any]] = {
        "crabminer": {"track": track, "seas": seas, "scenario": scenario},
        "routing": {"map": map, "teams": teams, "best_of": best_of, "gull_period": gull_period},
    }
    for other, options in own.items():
        for option in (o for o, value in options.items() if other != game and value is not None):
            raise BadInputError(f"--{option.replace('_', '-')} goes with --game {other}")
    if rounds is not None and not headless:
        raise BadInputError("--rounds goes with --headless")
    if minutes is not None:
        checks.number(minutes, 0.01, 60 if game == "routing" else 180, "--minutes")
    setup = (_dials if game == "routing" else _course)(minutes, **own[game])
    played = games.lan_game(game)

    most = limits.MOST_SEATS - checks.whole(
        len(bots), 0, limits.MOST_SEATS - 1, "the count of --bot"
    )
    players = (min(2, most) if headless else most) if players is None else players
    seats = len(bots) + checks.whole(
        players, max(1, played.fewest_seats - len(bots)), most, "--players"
    )
    # What would stop the first round is found now, and not when everyone has come.
    trial = played.begin(Start(1, setup, 0, [""] * (seats if headless else played.fewest_seats)))
    for agent in bots:
        trial.player(agent, 0)
    name = name if name is not None else "host" if headless else Identity.own().name or "host"
    name = games.checked_text(name, limits.LONGEST_NAME, "--name")
    invitation = Invitation(
        games.checked_text(title or f"{name}'s game", limits.LONGEST_TITLE, "--title"),
        setup,
        seats,
        tuple(bots),
        passphrase and games.checked_text(passphrase, limits.LONGEST_PASSPHRASE, "--passphrase"),
        None if seed is None else checks.whole(seed, 0, 2**63 - 1, "--seed"),
        int(not headless) if speed is None else checks.whole(speed, 1, 16, "--speed"),
        checks.number(think_seconds, 0, 600, "--think-seconds"),
    )
    port = None if port is None else checks.whole(port, 0, 65535, "--port")
    steward = Steward(None if rounds is None else checks.whole(rounds, 1, 10**6, "--rounds"))
    room, joining = Room(played, invitation), Joining(name, watch=headless, replays=replays)

    def say_where(hosting: Hosting) -> None:
        where = " and ".join(str(address) for address in hosting.addresses)
        typer.echo(f"Hosting {game} for {seats} at {where}")

    with guard([], folders=[replays]):
        if not headless:
            with games.window(game, language) as side:
                from crab_env.kit.lobby.party import Party
                from crab_env.kit.lobby.room_screen import RoomScreen

                say_where(hosting := Hosting(room, bind, port, announce))
                Party(side, hosting.join(joining), hosting, RoomScreen)
            return
        with (
            stops_as_interrupts(),
            closing(Hosting(room, bind, port, announce, steward)) as hosting,
        ):
            client = hosting.join(joining)
            say_where(hosting)
            sound = Commentary(client, typer.echo).run()
    raise typer.Exit(0 if sound else 1)


def _course(
    minutes: float | None, track: str | None, seas: str | None, scenario: Path | None
) -> Setup:
    from dataclasses import replace

    from crab_env.episode import EpisodeConfig
    from crab_env.play.lan.race import SEAS, Course

    track = checks.spelling(track or "sprint")
    config = EpisodeConfig.of(scenario, track=track, seas=seas)
    titles = {choice: title for title, choice in SEAS.items()}
    title = scenario.stem if scenario else titles.get((track, config.scenario.seas), track)
    timed = replace(config.scenario, minutes=minutes or config.scenario.minutes)
    return Course.of(title, config.rules.version, timed).setup()


def _dials(minutes: float | None, map: str | None, **dials: object) -> Setup:
    from crab_env.cli.routing.sources import level_from
    from crab_env.routing.lan import Dials
    from crab_env.routing.levels.arenas import MAPS
    from crab_env.routing.sim.state import TICKS_PER_SECOND

    setup = Dials().setup() | {dial: value for dial, value in dials.items() if value is not None}
    if minutes is not None:
        setup["round"] = round(minutes * 60 * TICKS_PER_SECOND)
    if map is not None and checks.spelling(map) in MAPS:
        setup["map"] = checks.spelling(map)
    elif map is not None:
        setup["level"] = level_from([map]).text()
    return setup
