"""Learns a slippery cave by tabular Q-learning, and plots its policy's exact score beside the best there is.

pip install ".[gym]" matplotlib
python examples/q_learning.py [CAVE] [PLOT]
"""

import sys
from typing import Any

import gymnasium
import numpy as np
from matplotlib.figure import Figure
from numpy.typing import NDArray

from wumpus_world import Game

EPISODES = 10_000
EXPLORATION = 0.3


def exact_score(env: Any, policy: NDArray[np.intp], start: int) -> float:
    """What a policy earns on average, by the table of transitions. The learner never sees that table."""
    table, limit = env.unwrapped.P, env.unwrapped.game().briefing().action_limit
    onward, rewards = np.zeros((len(table), len(table))), np.zeros(len(table))
    for state, action in enumerate(policy):
        for chance, after, reward, terminated in table[state][action]:
            rewards[state] += chance * reward
            onward[state, after] += 0 if terminated else chance
    values = np.zeros(len(table))
    for _ in range(limit):
        values = rewards + onward @ values
    return float(values[start])


def learn(cave: str) -> dict[int, float]:
    """The exact score of the learner's favourite moves, after more and more episodes."""
    env: Any = gymnasium.make("wumpus_world:WumpusSlippery-v0", cave=cave)
    q = np.zeros((env.observation_space.n, env.action_space.n))
    visits, random = np.zeros_like(q), np.random.default_rng(0)
    start, _ = env.reset(seed=0)
    scores = dict.fromkeys(np.geomspace(1, EPISODES, 40).round().astype(int).tolist(), 0.0)
    for episode in range(1, EPISODES + 1):
        state, is_over = env.reset()[0], False
        while not is_over:
            action = random.integers(4) if random.random() < EXPLORATION else q[state].argmax()
            after, reward, terminated, truncated, _ = env.step(action)
            visits[state, action] += 1
            # The rate falls, so that the estimates settle.
            rate = 60 / (59 + visits[state, action])
            q[state, action] += rate * (reward + (0 if terminated else q[after].max()) - q[state, action])
            state, is_over = after, terminated or truncated
        if episode in scores:
            scores[episode] = exact_score(env, q.argmax(axis=1), start)
    return scores


def main(cave: str = "slippery-book", plot: str = "q_learning.png") -> None:
    scores, best = learn(cave), Game.open(cave).solve().value
    figure = Figure(layout="tight")
    axes = figure.subplots()
    axes.plot(list(scores), list(scores.values()), label="Q-learning")
    axes.axhline(best, color="black", linestyle="--", linewidth=1, label=f"The optimum, {best:.1f}")
    axes.set(xlabel="Episode", ylabel="Expected score", xscale="log", ylim=(best - 2000, best + 100))
    axes.legend()
    figure.savefig(plot)
    print(f"The learnt policy is worth {scores[EPISODES]:.1f}, and the optimum {best:.1f}. See {plot}.")


if __name__ == "__main__":
    main(*sys.argv[1:])
