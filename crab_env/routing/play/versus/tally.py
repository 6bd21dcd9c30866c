"""What a finished round adds to the library and the lifetime figures."""

from collections import Counter
from collections.abc import Collection, Mapping
from typing import Final

from crab_env.kit.i18n import _, translated
from crab_env.kit.ui.toasts import Notice
from crab_env.routing.play.navigator import Navigator
from crab_env.routing.play.playback import playback
from crab_env.routing.play.profile import library
from crab_env.routing.replays import Replay
from crab_env.routing.series import leader, team_scores, teams_of
from crab_env.routing.sim.pieces import GIANT, GOLDEN
from crab_env.routing.sim.state import SURGE, TICKS_PER_SECOND
from crab_env.routing.sim.terrain import SEATS

#: By kind of event, the figure that counts it.
COUNTED: Final = {"placed": "posts", "raid": "raids", "lure": "lures", "tide": "tides"}


def settle(
    navigator: Navigator,
    replay: Replay,
    people: Collection[int],
    name: str,
    also: Mapping[str, int] = {},
) -> None:
    """Keep it, and count it."""
    try:
        library.keep_own(replay, navigator.settings.replays_kept)
    except OSError as error:
        navigator.toasts.show(Notice("⚠", _("The replay was not kept"), translated(error)))
    count_round(navigator, replay, people, name, also)


def count_round(
    navigator: Navigator,
    replay: Replay,
    people: Collection[int],
    name: str,
    also: Mapping[str, int] = {},
) -> None:
    """`people` are the seats played here. A round of one `name` counts once, with `also`."""
    if people:
        with navigator.lifetime() as life:
            if life.is_new(name):
                counts, bests = figures(replay, people)
                life.add(Counter(counts) + Counter(also))
                life.reach(bests)


def figures(replay: Replay, people: Collection[int]) -> tuple[dict[str, int], dict[str, int]]:
    """Counts and bests. It is played again, so one that was put down counts in full."""
    played, match = playback(replay)
    board = played.board
    teams, heard = teams_of(board.seats, replay.teams), board.listen()
    match.advance(max(0, replay.ticks - SURGE))
    at_surge = team_scores(board.scores, teams)
    match.advance(SURGE)
    events = [event for event in heard if event.seat in people]
    crabs = [event for event in events if event.kind in ("banked", "monopolised")]
    counts = Counter(COUNTED[event.kind] for event in events if event.kind in COUNTED)
    counts.update(
        rounds=1,
        full_rounds=board.seats == SEATS,
        seconds=replay.ticks // TICKS_PER_SECOND,
        points=sum(board.scores[seat] for seat in people),
        crabs=len(crabs),
        giants=sum(crab.value == GIANT for crab in crabs),
        goldens=sum(crab.value == GOLDEN for crab in crabs),
    )
    first = leader(team_scores(board.scores, teams))
    if first is not None and set(teams[first]) & set(people):
        losses = [e for e in heard if e.kind == "raid" and e.value and e.seat in teams[first]]
        counts.update(
            wins=1,
            team_wins=len(teams[first]) > 1,
            comebacks=at_surge[first] < max(at_surge),
            unraided_wins=not losses,
        )
    bests = {
        "best_score": max(board.scores[seat] for seat in people),
        "most_kinds": max(len({c.value for c in crabs if c.seat == seat}) for seat in people),
    }
    return {name: int(count) for name, count in counts.items()}, bests
