"""An Inspect AI task for each track: `inspect eval crab_env/sprint --model PROVIDER/MODEL`.

A sample is one world's text game. Inspect itself retries a model's passing failures.
"""

from __future__ import annotations

from inspect_ai import Task, task
from inspect_ai.dataset import Sample
from inspect_ai.model import ChatMessageUser, get_model
from inspect_ai.scorer import Score, Scorer, Target, mean, scorer, stderr
from inspect_ai.solver import Generate, Solver, TaskState, solver

from crab_env.kit import checks
from crab_env.replays import Replay, codes
from crab_env.replays.recording import Recording
from crab_env.sim.clock import TICKS_PER_MINUTE
from crab_env.text.game import TextGame

MOST_WORLDS = 10_000
MOST_MEMORY = 10_000  # turns


@task
def classic(seeds: int = 5, first_seed: int = 0, memory: int = 10) -> Task:
    """Crab Tycoon on the home sea, under rules 0."""
    return _task("classic", None, seeds, first_seed, memory)


@task
def sprint(seeds: int = 5, first_seed: int = 0, memory: int = 10) -> Task:
    """Crab Tycoon on the home sea."""
    return _task("sprint", None, seeds, first_seed, memory)


@task
def seas(seeds: int = 5, first_seed: int = 0, memory: int = 10, seas: str = "known") -> Task:
    """Crab Tycoon on the sea that each seed draws."""
    return _task("seas", seas, seeds, first_seed, memory)


@task
def expedition(seeds: int = 5, first_seed: int = 0, memory: int = 10, seas: str = "known") -> Task:
    """Five dig sites in a row."""
    return _task("expedition", seas, seeds, first_seed, memory)


@task
def achievements(seeds: int = 5, first_seed: int = 0, memory: int = 10) -> Task:
    """As many achievements as an hour allows."""
    return _task("achievements", None, seeds, first_seed, memory)


def _task(track: str, seas: str | None, seeds: int, first_seed: int, memory: int) -> Task:
    count = checks.whole(seeds, 1, MOST_WORLDS, "seeds")
    samples = []
    for seed in range(first_seed, first_seed + count):
        world = {"seed": seed, "track": track, "seas": seas}
        page = TextGame.new(seed, track, seas).page()
        samples.append(Sample(page, id=f"seed {seed}", metadata={"world": world}))
    memory = checks.whole(memory, 1, MOST_MEMORY, "memory")
    return Task(samples, solver=take_turns(memory), scorer=crabminer())


@solver
def take_turns(memory: int) -> Solver:
    """The model sees the first page and its last `memory` turns. The log has all of them."""

    async def solve(state: TaskState, generate: Generate) -> TaskState:
        game = TextGame.new(**state.metadata["world"])
        while not game.over:
            first, *later = state.messages
            state.output = await get_model().generate([first, *later[-2 * memory :]])
            page = ChatMessageUser(content=game.play(state.output.completion))
            state.store.set("answers", [answer for _, answer in game.transcript])
            state.messages.extend([state.output.message, page])
        return state

    return solve


@scorer(metrics={"*": [mean(), stderr()]})
def crabminer() -> Scorer:
    """Plays the answers again. A game that one of Inspect's limits cut short is a loss."""

    async def score(state: TaskState, target: Target) -> Score:
        game = TextGame.new(**state.metadata["world"])
        for answer in state.store.get("answers", list[str]()):
            game.play(answer)
        episode = game.episode
        replay = Replay.of(Recording.of(episode.game), str(state.model))
        figures = {
            "minutes": episode.minutes if episode.won else episode.config.limit / TICKS_PER_MINUTE,
            "won": float(episode.won),
            "way_made": episode.game.way_made(),
            "achievements": len(episode.game.achievements.won),
            "turns": len(game.transcript),
            "refused": game.refused,
        }
        return Score(value=figures, explanation=f"crab watch {codes.encode(replay)}")

    return score
