"""The Gymnasium environments. `docs/python.md` describes their observations."""

from typing import Any

import gymnasium
import numpy as np
from gymnasium import spaces
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from ._native import Episodes, Game

Observation = NDArray[np.uint8]
Info = dict[str, Any]

ACTIONS = 6
BYTE = np.dtype(np.uint8)
SEEDS = 2**64
METADATA = {"render_modes": ["ansi", "rgb_array"], "render_fps": 4}


def _prepare(
    cave: str | None, observation: str, render_mode: str | None, deal: dict[str, Any]
) -> tuple[Episodes, spaces.Space[Any]]:
    if observation not in ("percepts", "map"):
        raise ValueError(f'observation is "percepts" or "map", not {observation!r}')
    if render_mode not in (None, "ansi", "rgb_array"):
        raise ValueError(f'render_mode is "ansi" or "rgb_array", not {render_mode!r}')
    episodes = Episodes(cave, deal, observation == "map")
    if observation == "map":
        return episodes, spaces.Box(0, 255, tuple(episodes.shape), np.uint8)
    return episodes, spaces.MultiDiscrete(episodes.ranges, np.uint8)


def _render(game: Game, mode: str | None) -> Any:
    if mode != "rgb_array":
        return str(game)
    height, width, pixels = game._pixels()
    return np.frombuffer(bytearray(pixels), BYTE).reshape(height, width, 3)


class WumpusEnv(gymnasium.Env[Observation, int]):
    """One explorer in a cave: the one that is given, or one that is dealt at each reset."""

    metadata = METADATA

    def __init__(
        self,
        cave: str | None = None,
        observation: str = "percepts",
        render_mode: str | None = None,
        **deal: Any,
    ) -> None:
        self._episodes, self.observation_space = _prepare(cave, observation, render_mode, deal)
        self._shape = tuple(self._episodes.shape)
        self._has_begun = False
        self.action_space = spaces.Discrete(ACTIONS)  # type: ignore[assignment]
        self.render_mode = render_mode

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Observation, Info]:
        if seed is None and self._has_begun:
            return np.ndarray(self._shape, BYTE, self._episodes.deal_next()), {}
        super().reset(seed=seed)
        first = int(self.np_random.integers(2**63)) if seed is None else seed % SEEDS
        seen = self._episodes.begin([first])
        self._has_begun = True
        return np.ndarray(self._shape, BYTE, seen), {}

    def step(self, action: int) -> tuple[Observation, float, bool, bool, Info]:
        seen, reward, terminated, truncated = self._episodes.step(action)
        return np.ndarray(self._shape, BYTE, seen), reward, terminated, truncated, {}

    def render(self) -> Any:
        return self.render_mode and _render(self.game(), self.render_mode)

    def game(self) -> Game:
        """A copy of the episode so far, with its link, its knowledge base and its values."""
        return self._episodes.game(0)


class WumpusVectorEnv(VectorEnv[Observation, NDArray[np.int64], NDArray[Any]]):
    """Many of them, stepped in one call. One that has ended is dealt afresh at its next step."""

    metadata = {**METADATA, "autoreset_mode": AutoresetMode.NEXT_STEP}

    def __init__(
        self,
        num_envs: int = 1,
        cave: str | None = None,
        observation: str = "percepts",
        render_mode: str | None = None,
        **deal: Any,
    ) -> None:
        if num_envs < 1:
            raise ValueError(f"num_envs is at least 1, not {num_envs}")
        self._episodes, self.single_observation_space = _prepare(cave, observation, render_mode, deal)
        self._shape = (num_envs, *self._episodes.shape)
        self._has_begun = False
        self.num_envs = num_envs
        self.single_action_space = spaces.Discrete(ACTIONS)
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)
        self.render_mode = render_mode

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Observation, Info]:
        """The environments take the seed, the seed plus one, and so on."""
        if seed is None and self._has_begun:
            return np.ndarray(self._shape, BYTE, self._episodes.deal_next()), {}
        super().reset(seed=seed)
        first = int(self.np_random.integers(2**63)) if seed is None else seed
        seen = self._episodes.begin([(first + index) % SEEDS for index in range(self.num_envs)])
        self._has_begun = True
        return np.ndarray(self._shape, BYTE, seen), {}

    def step(
        self, actions: NDArray[np.int64]
    ) -> tuple[Observation, NDArray[Any], NDArray[Any], NDArray[Any], Info]:
        seen, rewards, terminated, truncated = self._episodes.step_all(
            np.asarray(actions, np.int64).tobytes()
        )
        return (
            np.ndarray(self._shape, BYTE, seen),
            np.frombuffer(rewards, np.float64),
            np.frombuffer(terminated, np.bool_),
            np.frombuffer(truncated, np.bool_),
            {},
        )

    def render(self) -> Any:
        games = map(self._episodes.game, range(self.num_envs))
        return self.render_mode and tuple(_render(game, self.render_mode) for game in games)
