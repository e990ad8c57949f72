"""The Gymnasium environments. `docs/reference/api.md` describes their observations."""

import numbers
from collections.abc import Sequence
from typing import Any

import gymnasium
import numpy as np
from gymnasium import spaces
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from ._native import Episodes, Game, invalid

Observation = NDArray[np.uint8]
Info = dict[str, Any]

BYTE = np.dtype(np.uint8)
SEEDS = 2**64
PICKLE_VERSION = 1
METADATA = {"render_modes": ["ansi", "rgb_array"], "render_fps": 4}


class _Games:
    """What the two environments share: the native games, and how they are copied and pickled."""

    _episodes: Episodes
    _is_slippery = False
    _dtype: np.dtype[Any] = BYTE

    def _prepare(
        self, cave: str | None, observation: str, mode: str | None, deal: Info, most_steps: int | None = None
    ) -> spaces.Space[Any]:
        """Gives the space of one game's observations."""
        if observation not in ("percepts", "map"):
            raise invalid(f'observation is "percepts" or "map", not {observation!r}')
        if mode not in (None, "ansi", "rgb_array"):
            raise invalid(f'render_mode is "ansi" or "rgb_array", not {mode!r}')
        self._arguments = (cave, deal, observation == "map", most_steps)
        self._episodes = episodes = Episodes(*self._arguments, self._is_slippery)
        if observation == "percepts":
            return spaces.MultiDiscrete(episodes.ranges, np.uint8)
        # Learners take a space that runs to 255 everywhere for an image, and would rescale it.
        highest = np.array(episodes.highest, BYTE).reshape(-1, 1, 1)
        return spaces.Box(0, np.broadcast_to(highest, episodes.shape), dtype=np.uint8)

    def __getstate__(self) -> Info:
        return {**vars(self), "_episodes": (PICKLE_VERSION, self._episodes.save())}

    def __setstate__(self, state: Info) -> None:
        vars(self).update(state)
        version, saved = state["_episodes"]
        if version != PICKLE_VERSION:
            raise invalid("a later release pickled this environment")
        self._episodes = Episodes(*self._arguments, self._is_slippery)
        self._episodes.restore(saved)


def _render(game: Game, mode: str | None) -> Any:
    if mode != "rgb_array":
        return str(game)
    height, width, pixels = game._pixels()
    return np.frombuffer(bytearray(pixels), BYTE).reshape(height, width, 3)


class WumpusEnv(_Games, gymnasium.Env[Observation, int]):
    """One explorer in a cave: the one that is given, or one that is dealt at each reset."""

    metadata = METADATA

    def __init__(
        self,
        cave: str | None = None,
        observation: str = "percepts",
        render_mode: str | None = None,
        **deal: Any,
    ) -> None:
        self.observation_space = self._prepare(cave, observation, render_mode, deal)
        self._shape = tuple(self._episodes.shape)
        self._dealer: np.random.Generator | None = None
        self.action_space = spaces.Discrete(self._episodes.actions)  # type: ignore[assignment]
        self.render_mode = render_mode

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Observation, Info]:
        # The caves follow from the first, until there is another seed or another generator.
        if seed is None and self._dealer is self._np_random is not None:
            return self._read(self._episodes.deal_next()), {"outcome": "playing"}
        super().reset(seed=seed)
        self._episodes.begin(0, int(self.np_random.integers(2**63)) if seed is None else seed % SEEDS)
        self._dealer = self.np_random
        return self._read(self._episodes.observe()), {"outcome": "playing"}

    def _read(self, seen: bytearray) -> Any:
        return np.ndarray(self._shape, BYTE, seen)

    def step(self, action: int) -> tuple[Observation, float, bool, bool, Info]:
        seen, reward, terminated, truncated, outcome = self._episodes.step(action)
        return np.ndarray(self._shape, BYTE, seen), reward, terminated, truncated, {"outcome": outcome}

    def render(self) -> Any:
        return self.render_mode and _render(self.game(), self.render_mode)

    def game(self) -> Game:
        """A copy of the episode so far, with its link, its knowledge base and its values."""
        return self._episodes.game(0)


class WumpusVectorEnv(_Games, VectorEnv[Observation, NDArray[np.int64], NDArray[Any]]):
    """Many of them, stepped in one call. It behaves as Gymnasium's SyncVectorEnv does."""

    metadata = {**METADATA, "autoreset_mode": AutoresetMode.NEXT_STEP}

    def __init__(
        self,
        num_envs: int = 1,
        cave: str | None = None,
        observation: str = "percepts",
        render_mode: str | None = None,
        max_episode_steps: int | None = None,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        **deal: Any,
    ) -> None:
        for name, count in [("num_envs", num_envs), ("max_episode_steps", max_episode_steps)]:
            if count is not None and count < 1:
                raise invalid(f"{name} is at least 1, not {count}")
        self.single_observation_space = self._prepare(cave, observation, render_mode, deal, max_episode_steps)
        self._shape = (num_envs, *(self.single_observation_space.shape or ()))
        self._outcomes = np.array(self._episodes.outcomes)
        self._all = np.ones(num_envs, np.bool_)
        self._dealer: np.random.Generator | None = None
        self.num_envs = num_envs
        self.autoreset_mode = AutoresetMode(autoreset_mode)
        self.metadata = {**METADATA, "autoreset_mode": self.autoreset_mode}
        self.single_action_space = spaces.Discrete(self._episodes.actions)
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)
        self.render_mode = render_mode

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: Info | None = None
    ) -> tuple[Observation, Info]:
        """One seed gives the environments that seed, that plus one, and so on."""
        mask = np.array((options or {}).get("reset_mask", self._all))
        if mask.shape != self._all.shape or mask.dtype != np.bool_:
            raise invalid(f"reset_mask is an array of {self.num_envs} booleans")
        if len(self._episodes) < self.num_envs and not mask.all():
            raise invalid("reset all the environments before any with a reset_mask")
        seeds = self._seeds(seed)
        for index in np.flatnonzero(mask).tolist():
            self._episodes.begin(index, seeds[index])
        self._dealer = self.np_random
        return self._observe(), self._playing(mask)

    def _seeds(self, seed: Any) -> list[int | None]:
        """A seed for each environment, or None where it goes on to its next cave."""
        if isinstance(seed, numbers.Integral):
            super().reset(seed=int(seed))
            seed = range(int(seed), int(seed) + self.num_envs)
        seeds = [None] * self.num_envs if seed is None else list(seed)
        if len(seeds) != self.num_envs:
            raise invalid(f"give one seed for each of the {self.num_envs} environments, not {len(seeds)}")
        if None in seeds and self._dealer is not self.np_random:
            first = int(self.np_random.integers(2**63))
            seeds = [first + index if own is None else own for index, own in enumerate(seeds)]
        return [None if own is None else int(own) % SEEDS for own in seeds]

    def step(
        self, actions: NDArray[np.int64]
    ) -> tuple[Observation, NDArray[Any], NDArray[Any], NDArray[Any], Info]:
        given = np.asarray(actions)
        if given.dtype.kind not in "iu" and (given != given.astype(np.int64)).any():
            raise invalid(f"an action is a whole number, unlike some of {given}")
        seen, rewards, ended, late, outcomes = self._episodes.step_all(
            np.asarray(given, np.int64).tobytes(), self.autoreset_mode is AutoresetMode.NEXT_STEP
        )
        observations: Observation = np.ndarray(self._shape, self._dtype, seen)
        terminated, truncated = np.frombuffer(ended, np.bool_), np.frombuffer(late, np.bool_)
        info = {"outcome": self._outcomes.take(np.frombuffer(outcomes, BYTE)), "_outcome": self._all.copy()}
        if self.autoreset_mode is AutoresetMode.SAME_STEP and (is_over := terminated | truncated).any():
            observations, info = self._reset_ended(is_over, observations, info["outcome"])
        return observations, np.frombuffer(rewards, np.float64), terminated, truncated, info

    def _reset_ended(
        self, is_over: NDArray[np.bool_], last_seen: Observation, outcomes: NDArray[Any]
    ) -> tuple[Observation, Info]:
        """Deals the ended games afresh at once, and keeps how they ended in the info."""
        final_obs = np.full(self.num_envs, None, object)
        for index in np.flatnonzero(is_over).tolist():
            final_obs[index] = last_seen[index]
            self._episodes.begin(index, None)
        last_outcomes = outcomes.astype(object)
        last_outcomes[~is_over] = None
        return self._observe(), {
            **self._playing(self._all.copy()),
            "final_obs": final_obs,
            "_final_obs": is_over,
            "final_info": {"outcome": last_outcomes, "_outcome": is_over},
            "_final_info": is_over,
        }

    def _observe(self) -> Observation:
        return np.ndarray(self._shape, self._dtype, self._episodes.observe())

    def _playing(self, mask: NDArray[np.bool_]) -> Info:
        outcomes = np.full(self.num_envs, None, object)
        outcomes[mask] = "playing"
        return {"outcome": outcomes, "_outcome": mask}

    def render(self) -> Any:
        return self.render_mode and tuple(_render(game, self.render_mode) for game in self.call("game"))

    def call(self, name: str, *arguments: Any, **options: Any) -> tuple[Any, ...]:
        """What each environment has under this name. "game" gives a copy of each episode so far."""
        if name == "game":
            return tuple(map(self._episodes.game, range(self.num_envs)))
        if name == "render":
            return self.render() or (None,) * self.num_envs
        found = getattr(self, f"single_{name}" if name.endswith("_space") else name)
        if callable(found) or arguments or options:
            raise invalid(
                f'the games are not Python objects, so only "game" and "render" can be called, not {name!r}'
            )
        return (found,) * self.num_envs

    get_attr = call
