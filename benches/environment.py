"""Steps a second under random actions, beside FrozenLake, and the memory over 10 million steps.

It needs a release build, as `pip install ".[gym]"` makes, and Unix for the memory.
"""

import resource
import time
from typing import Any

import gymnasium
import numpy as np

WUMPUS = "wumpus_world:Wumpus-v0"
SLIPPERY = "wumpus_world:WumpusSlippery-v0"
RANDOM = np.random.default_rng(0)


def single(name: str, steps: int) -> float:
    env: Any = gymnasium.make(name)
    env.reset(seed=0)
    actions = RANDOM.integers(env.action_space.n, size=100_000).tolist()
    start = time.perf_counter()
    for _ in range(steps // len(actions)):
        for action in actions:
            _, _, terminated, truncated, _ = env.step(action)
            if terminated or truncated:
                env.reset()
    return steps / (time.perf_counter() - start)


def vector(name: str, steps: int, games: int = 1000) -> float:
    env = gymnasium.make_vec(name, games)
    env.reset(seed=0)
    actions = RANDOM.integers(4 if name == SLIPPERY else 6, size=(100, games))
    start = time.perf_counter()
    for call in range(steps // games):
        env.step(actions[call % len(actions)])
    return steps / (time.perf_counter() - start)


def megabytes() -> float:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024


def main() -> None:
    lake = single("FrozenLake-v1", 300_000)
    print(f"FrozenLake-v1: {lake:,.0f} steps a second")
    single(WUMPUS, 100_000)
    vector(WUMPUS, 1_000_000)
    before = megabytes()
    for name, rate in [
        ("One environment", single(WUMPUS, 10_000_000)),
        ("1,000 at once", vector(WUMPUS, 10_000_000)),
        ("One slippery one", single(SLIPPERY, 10_000_000)),
        ("1,000 slippery ones", vector(SLIPPERY, 10_000_000)),
    ]:
        print(f"{name}: {rate:,.0f} steps a second, {rate / lake:.1f} times as many")
    print(f"Peak memory: {before:.1f} MB before 10 million steps of each, and {megabytes():.1f} MB after")


if __name__ == "__main__":
    main()
