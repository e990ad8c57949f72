"""Learns one cave by tabular Q-learning, and plots the curve against the best score there is.

pip install ".[gym]" matplotlib
python examples/q_learning.py [CAVE] [PLOT]
"""

import heapq
import sys
from collections import defaultdict
from typing import Any

import gymnasium
import numpy as np
from matplotlib.figure import Figure
from numpy.typing import NDArray

from wumpus_world import Game

EPISODES = 1500
PAGE = "http://127.0.0.1:8080/"


def optimum(cave: str) -> int:
    """The best score of a player who knows the cave, by a search of the cheapest games first."""
    best, expanded, queue = -sys.maxsize, set(), [(0, "")]
    while queue:
        _, actions = heapq.heappop(queue)
        game = Game.open(cave)
        seen = [game.observe(), *map(game.step, actions)][-1]
        state = (seen.square.x, seen.square.y, seen.facing, seen.gold, seen.arrows, "scream" in seen.percepts)
        if seen.outcome != "playing":
            best = max(best, seen.score)
        elif state not in expanded:
            expanded.add(state)
            for action in "FLRGSC":
                heapq.heappush(queue, (-game.step(action).score, actions + action))
                game.undo()
    return best


def learn(cave: str) -> tuple[list[float], str]:
    """Each episode's score, and the link to the best game."""
    env: Any = gymnasium.make("wumpus_world:Wumpus-v0", cave=cave)
    # Hoping for the whole gold from every action makes the learner try each one. One that starts
    # from zeros settles on climbing straight out, as that costs least of all that it has tried.
    hope = Game.open(cave).briefing().prices["gold"]
    values: dict[bytes, NDArray[np.float64]] = defaultdict(lambda: np.full(6, float(hope)))
    scores: list[float] = []
    link = ""
    for _ in range(EPISODES):
        state, score, is_over = env.reset()[0].tobytes(), 0.0, False
        while not is_over:
            action = int(values[state].argmax())
            seen, reward, terminated, truncated, _ = env.step(action)
            # The cave is deterministic, so one visit tells an action's whole worth.
            values[state][action] = reward + (0 if terminated else values[seen.tobytes()].max())
            state, score, is_over = seen.tobytes(), score + reward, terminated or truncated
        if not scores or score > max(scores):
            link = env.unwrapped.game().link()
        scores.append(score)
    return scores, link


def main(cave: str = "book", plot: str = "q_learning.png") -> None:
    (scores, link), best = learn(cave), optimum(cave)
    figure = Figure(layout="tight")
    axes = figure.subplots()
    axes.plot(range(1, EPISODES + 1), scores, ".", markersize=3, label="Q-learning")
    axes.axhline(best, color="black", linestyle="--", linewidth=1, label=f"The optimum, {best}")
    axes.set(xlabel="Episode", ylabel="Score", xscale="log")
    axes.legend()
    figure.savefig(plot)
    print(f"The last episode scored {scores[-1]:.0f}, and the optimum is {best}. The curve is in {plot}.")
    print(f"Its best game: {PAGE}{link}")


if __name__ == "__main__":
    main(*sys.argv[1:])
