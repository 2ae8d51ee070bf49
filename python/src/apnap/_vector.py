"""The Gymnasium vector environment: many games, stepped by one message to each engine."""

from collections.abc import Sequence
from typing import Any, Unpack

import gymnasium
import numpy as np
from gymnasium import spaces
from gymnasium.vector import AutoresetMode
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from ._settings import File, Settings, check_render_mode, encode_settings
from ._shards import Shards
from ._steps import Observation, Steps, observation_spaces

Array = NDArray[Any]


class VectorEnv(gymnasium.vector.VectorEnv[Observation, Array, Array]):
    """A game that has ended starts anew on the next step, and its action is then ignored.

    With `opponent=None` the caller plays every seat. `info["player"]` then tells whose
    observation it is, and the reward is that of the seat that acted.

    `workers` is the number of engines: by default one for each 32 games, up to one a core. With
    `copy=False` each call returns the same arrays, which must only be read.
    """

    metadata = {"autoreset_mode": AutoresetMode.NEXT_STEP, "render_modes": ["ansi"]}  # noqa: RUF012

    def __init__(
        self,
        num_envs: int,
        opponent: File | None = "heuristic",
        workers: int | None = None,
        copy: bool = True,
        render_mode: str | None = None,
        **settings: Unpack[Settings],
    ) -> None:
        settings.setdefault("illegal", "ignore")
        mode = check_render_mode(render_mode, self.metadata["render_modes"])
        games = Shards(num_envs, workers, copy, encode_settings(settings, opponent))
        self.__setstate__({"games": games, "render_mode": mode})

    def __getstate__(self) -> dict[str, Any]:
        own = {"render_mode": self.render_mode, "_player": self._player, "_mask": self._mask}
        return {"games": self._games, **own}

    def __setstate__(self, state: dict[str, Any]) -> None:
        games = self._games = state["games"]
        self.layout = games.layout
        self.vocabulary = games.vocabulary
        self.num_envs = games.size
        self.single_observation_space = spaces.Dict(observation_spaces(games.layout, games.shape))
        self.single_action_space = spaces.Discrete(games.shape.options)
        self.observation_space = batch_space(self.single_observation_space, games.size)
        self.action_space = batch_space(self.single_action_space, games.size)
        self._player = np.zeros(games.size, np.int16)
        self._mask = np.zeros((games.size, games.shape.options), np.bool_)
        vars(self).update({name: value for name, value in state.items() if name != "games"})

    def reset(
        self,
        *,
        seed: int | Sequence[int | None] | None = None,
        options: dict[str, Any] | None = None,
    ) -> tuple[Observation, dict[str, Any]]:
        """Game `i` gets the seed plus `i`, or its own from a list.

        `options["reset_mask"]` picks the games to reset.
        """
        seeds: Sequence[int | None]
        if seed is None:
            seeds = [None] * self.num_envs
        elif isinstance(seed, int | np.integer):
            super().reset(seed=int(seed))
            seeds = [int(seed) + game for game in range(self.num_envs)]
        else:
            seeds = list(seed)
        steps = self._games.reset(seeds, (options or {}).get("reset_mask"))
        return steps.observation, self._take(steps)

    def step(
        self, actions: Array | Sequence[int | str]
    ) -> tuple[Observation, Array, Array, Array, dict[str, Any]]:
        steps = self._games.step(actions)
        rewards = steps.rewards[np.arange(self.num_envs), self._player]
        return steps.observation, rewards, steps.terminated, steps.truncated, self._take(steps)

    def render(self) -> tuple[Any, ...] | None:
        """With `render_mode="ansi"`: a text for each game."""
        return None if self.render_mode is None else tuple(self._games.render())

    def action_masks(self) -> NDArray[np.bool_]:
        return self._mask.copy()

    def close_extras(self, **kwargs: Any) -> None:
        self._games.close()

    def _take(self, steps: Steps) -> dict[str, Any]:
        self._player = steps.player.copy()
        self._mask = steps.observation["action_mask"] != 0
        info: dict[str, Any] = {
            "action_mask": steps.observation["action_mask"].copy(),
            "illegal_action": steps.ignored,
            "player": steps.player,
            "rewards": steps.rewards,
        }
        # Gymnasium pairs each key with one that says which environments have it.
        return info | {f"_{key}": np.ones(self.num_envs, np.bool_) for key in info}
