"""The Gymnasium environments of the slippery cave. They have FrozenLake's shape."""

import sys
from typing import Any

import numpy as np
from gymnasium import spaces

from ._native import Game, slippery_cave, transitions
from .env import Info, WumpusEnv, WumpusVectorEnv, _Games


class _Slippery(_Games):
    """Every episode is in one cave, and an observation is the number of a square."""

    _is_slippery = True
    _dtype = np.dtype(np.int64)

    def _prepare(
        self, cave: str | None, observation: str, mode: str | None, deal: Info, most_steps: int | None = None
    ) -> spaces.Space[Any]:
        # This is how FrozenLake is told not to slip.
        slip = {} if deal.pop("is_slippery", True) else {"slip": 0}
        cave = slippery_cave(cave, {**slip, **deal})
        super()._prepare(cave, "percepts", mode, {}, most_steps)
        briefing = Game.open(cave).briefing()
        self.ncol, self.nrow = briefing.width, briefing.height
        self.P = {state: dict(enumerate(rows)) for state, rows in enumerate(transitions(cave))}
        return spaces.Discrete(len(self.P))


class SlipperyEnv(_Slippery, WumpusEnv):
    """`P[state][action]` lists each `(chance, next state, reward, terminated)`."""

    def _read(self, seen: bytearray) -> int:
        return int.from_bytes(seen, sys.byteorder)

    def step(self, action: int) -> tuple[Any, float, bool, bool, Info]:
        state, reward, terminated, truncated, outcome = self._episodes.step(action)
        return state, reward, terminated, truncated, {"outcome": outcome}


class SlipperyVectorEnv(_Slippery, WumpusVectorEnv):
    """Many of them, stepped in one call."""
