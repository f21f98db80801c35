"""Self-play on a Dask cluster. Each task steps a batch of games, and sends back those that end.

    python self_play_dask.py frisian --games 2000 --output games.pdn
    python self_play_dask.py shuqi --scheduler tcp://HOST:8786

Without `--scheduler` it starts a cluster on this machine. Each worker needs `qilu` installed.
"""

import argparse
from collections import Counter
from pathlib import Path

import numpy as np
from dask.distributed import Client
from numpy.typing import NDArray

import qilu

GAMES_IN_A_TASK = 64

Weights = NDArray[np.float32]


def choose(weights: Weights, step: qilu.Step, rng: np.random.Generator) -> NDArray[np.intp]:
    """Samples a legal action for each game from a tiny linear policy. Put your network here."""
    logits = step.observations.mean(axis=(2, 3)) @ weights
    noise = -np.log(rng.standard_exponential(np.count_nonzero(step.masks)))
    scores = np.full_like(logits, -np.inf)
    scores[step.masks] = logits[step.masks] + noise
    return np.asarray(scores.argmax(axis=1))


def play(start: qilu.Game, weights: Weights, count: int, seed: int) -> list[qilu.Game]:
    """The first game at each place of a batch. The first to end would favour the short ones."""
    batch, rng = qilu.Batch(start, count, threads=1), np.random.default_rng(seed)
    step = batch.observe()
    finished: dict[int, qilu.Game] = {}
    while len(finished) < count:
        step = batch.step(choose(weights, step, rng), out=step)
        for index in np.flatnonzero(step.terminated | step.truncated).tolist():
            if game := batch.finished_game(index):
                finished.setdefault(index, game)
    return list(finished.values())


def main() -> None:
    parser = argparse.ArgumentParser(description="Self-play on a Dask cluster.")
    parser.add_argument("game", choices=qilu.games())
    parser.add_argument("--games", type=int, default=256)
    parser.add_argument("--plies", type=int, default=400, help="when time is called")
    parser.add_argument("--scheduler", help="the address of a running cluster")
    parser.add_argument("--output", type=Path, help="a file for the games' records")
    arguments = parser.parse_args()

    start = qilu.Game(arguments.game, draws="automatic", time_call=arguments.plies)
    shape = (start.observation_shape[0], start.action_count)
    weights = np.random.default_rng(0).standard_normal(shape, dtype=np.float32)
    firsts = range(0, arguments.games, GAMES_IN_A_TASK)
    counts = [min(GAMES_IN_A_TASK, arguments.games - first) for first in firsts]

    local = {} if arguments.scheduler else {"host": "127.0.0.1", "dashboard_address": None}
    with Client(arguments.scheduler, **local) as client:
        shared = client.scatter(weights, broadcast=True)
        tasks = [client.submit(play, start, shared, n, seed) for seed, n in enumerate(counts)]
        games: list[qilu.Game] = [game for task in tasks for game in task.result()]

    for outcome, count in Counter(str(game.describe_outcome()) for game in games).most_common():
        print(f"{count:6}  {outcome}")
    if arguments.output:
        arguments.output.write_text("\n".join(str(qilu.Tree(game)) for game in games), "utf-8")


if __name__ == "__main__":
    main()
