"""Solves a slippery 64×64 cave beside pymdptoolbox, to the same tolerance.

It needs a release build, as `pip install ".[gym]"` makes, and `pip install pymdptoolbox scipy`.
"""

import statistics
import time
from typing import Any

import gymnasium
import mdptoolbox.mdp
import numpy as np
from scipy.sparse import csr_matrix

from wumpus_world import Game

# Our solver stops once a sweep changes no value by more than this.
TOLERANCE = 1e-9


def peer(cave: str) -> tuple[float, float, int]:
    """Its seconds, the start's value and its sweeps. Building and checking its matrices is not timed."""
    env: Any = gymnasium.make("wumpus_world:WumpusSlippery-v0", cave=cave).unwrapped
    states, matrices, rewards = len(env.P), [], np.zeros((len(env.P), 4))
    for action in range(4):
        entries = [(state, *row) for state in range(states) for row in env.P[state][action]]
        rows, chances, columns, earned, _ = map(np.array, zip(*entries))
        np.add.at(rewards[:, action], rows, chances * earned)
        matrices.append(csr_matrix((chances, (rows, columns)), (states, states)))
    solver = mdptoolbox.mdp.ValueIteration(matrices, rewards, 1, TOLERANCE, 100_000)
    start = time.process_time()
    solver.run()
    return time.process_time() - start, solver.V[0], solver.iter


def main() -> None:
    # There are no walls, since a square that is walled in would keep the peer from ever settling.
    for seed in range(1, 4):
        every: list[dict[str, Any]] = [{"walls": 0}, {"walls": 0, "pits": 0.02, "prices": "move -5"}]
        for settings in every:
            cave = Game.deal(game="slippery", size=64, seed=seed, **settings).cave_file()
            times = []
            for turn in range(15):
                # Another seed makes it another cave, whose values are not remembered.
                game = Game.open(cave.replace(f"seed: {seed}\n", f"seed: {turn + 100}\n"))
                start = time.process_time()
                value = game.solve().value
                times.append(time.process_time() - start)
            ours, (theirs, their_value, sweeps) = statistics.median(times), peer(cave)
            assert abs(value - their_value) < 1e-6
            print(f"{settings}: {1000 * ours:.1f} ms, against {1000 * theirs:.0f} ms for {sweeps} sweeps")
            print(f"  That is {theirs / ours:.1f} times as fast.")


if __name__ == "__main__":
    main()
