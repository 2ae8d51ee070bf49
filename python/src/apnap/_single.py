"""The Gymnasium environment, in which the caller plays seat 0 against a bot."""

from typing import Any, Unpack, cast

import gymnasium
import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from ._batch import Batch
from ._errors import IllegalActionError
from ._one_game import OneGame
from ._settings import File, Settings, check_render_mode, encode_settings
from ._steps import Observation, Steps, observation_spaces


class GymEnv(OneGame, gymnasium.Env[Observation, np.int64]):
    """Gymnasium's tools take no notice of masks, so by default a masked action does nothing."""

    metadata = {"render_modes": ["ansi", "human"], "render_fps": 1}  # noqa: RUF012

    def __init__(
        self,
        opponent: File = "heuristic",
        render_mode: str | None = None,
        **settings: Unpack[Settings],
    ) -> None:
        settings.setdefault("illegal", "ignore")
        mode = check_render_mode(render_mode, self.metadata["render_modes"])
        batch = Batch(1, encode_settings(settings, opponent))
        self.__setstate__({"batch": batch, "render_mode": mode})

    def _set_up(self) -> None:
        batch = self._batch
        tables = spaces.Dict(observation_spaces(batch.layout, batch.shape))
        self.observation_space = cast(spaces.Space[Observation], tables)
        self.action_space = spaces.Discrete(batch.shape.options)
        self._mask = np.zeros(batch.shape.options, np.bool_)
        self._is_over = False

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        super().reset(seed=seed)
        return self._take(self._batch.reset(seed))

    def load(self, save: str) -> tuple[Observation, dict[str, Any]]:
        """Takes up an episode that `save` returned, in place of a reset."""
        self._batch.load([save])
        return self._take(self._batch.observe())

    def step(
        self, action: np.int64 | int | str
    ) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        if self._is_over:
            raise IllegalActionError("The episode is over. Call reset.")
        steps = self._batch.step([action])
        observation, info = self._take(steps)
        reward = float(steps.rewards[0, 0])
        return observation, reward, bool(steps.terminated[0]), bool(steps.truncated[0]), info

    def action_masks(self) -> NDArray[np.bool_]:
        """The mask, by the name under which sb3-contrib looks for it."""
        return self._mask.copy()

    def view(self) -> dict[str, Any]:
        """What seat 0 knows, as the engine's JSON."""
        view: dict[str, Any] = self._batch.describe(0)["view"]
        return view

    def _take(self, steps: Steps) -> tuple[Observation, dict[str, Any]]:
        self._show()
        observation = steps.first_observation()
        self._mask = observation["action_mask"] != 0
        self._is_over = bool(steps.terminated[0] or steps.truncated[0])
        mask = observation["action_mask"].copy()
        return observation, {"action_mask": mask, "illegal_action": bool(steps.ignored[0])}
