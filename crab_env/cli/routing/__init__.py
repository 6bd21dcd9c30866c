"""`crab routing`: the second game. Each subcommand has a module."""

import typer

from crab_env.cli.routing import (
    arena,
    bench,
    levels,
    play,
    puzzle,
    sharing,
    shot,
    solve,
    train,
    watch,
)

app = typer.Typer(
    no_args_is_help=True,
    help="Crab Routing: steer crabs into your castle, and gulls into the others.",
    epilog="Example: crab routing arena --seats 4",
)
app.command()(play.play)
app.command()(watch.watch)
app.command()(shot.shot)
app.command()(bench.bench)
app.command()(train.train)
app.command()(solve.solve)
app.command()(puzzle.puzzle)
app.command()(levels.levels)
app.command()(arena.arena)
app.command()(sharing.verify)
app.command()(sharing.share)
