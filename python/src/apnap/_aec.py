"""The PettingZoo environment, in which the caller plays every seat."""

from typing import Any, ClassVar, Unpack

from gymnasium import spaces
from pettingzoo import AECEnv

from ._batch import Batch
from ._errors import InputError
from ._one_game import OneGame
from ._settings import Settings, check_render_mode, encode_settings
from ._steps import Steps, observation_spaces


class AecEnv(OneGame, AECEnv[str, dict[str, Any], Any]):
    """The agents are `player_0`, `player_1` and so on. One may act many times in a row."""

    metadata: ClassVar[dict[str, Any]] = {  # type: ignore[misc]
        "name": "apnap_v1",
        "render_modes": ["ansi", "human"],
        "is_parallelizable": False,
    }

    def __init__(self, render_mode: str | None = None, **settings: Unpack[Settings]) -> None:
        mode = check_render_mode(render_mode, self.metadata["render_modes"])
        self.__setstate__({"batch": Batch(1, encode_settings(settings, None)), "render_mode": mode})

    def __getstate__(self) -> dict[str, Any]:
        # The engine can give the last observation again.
        return super().__getstate__() | {"_last": None}

    def _set_up(self) -> None:
        batch = self._batch
        self.possible_agents = [f"player_{seat}" for seat in range(batch.shape.players)]
        self.agents = []
        self.observation_spaces = {}
        self.action_spaces = {}
        for agent in self.possible_agents:
            tables = observation_spaces(batch.layout, batch.shape)
            mask = tables.pop("action_mask")
            whole = spaces.Dict({"observation": spaces.Dict(tables), "action_mask": mask})
            self.observation_spaces[agent] = whole
            self.action_spaces[agent] = spaces.Discrete(batch.shape.options)
        self._last: Steps | None = None

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        self._begin(self._batch.reset(seed))

    def load(self, save: str) -> None:
        """Takes up an episode that `save` returned, in place of a reset."""
        self._batch.load([save])
        self._begin(self._batch.observe())

    def _begin(self, steps: Steps) -> None:
        self.agents = self.possible_agents[:]
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self._skip_agent_selection = None  # type: ignore[assignment]
        self._take(steps)

    def step(self, action: int | str | None) -> None:
        if not self.agents:
            raise InputError("No game is under way. Call reset first.")
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        steps = self._batch.step([action])
        self._cumulative_rewards[agent] = 0.0
        self._take(steps)

    def observe(self, agent: str) -> dict[str, Any]:
        seat = self._seat(agent)
        steps = self._last
        if steps is None or steps.player[0] != seat:
            steps = self._batch.observe(seat)
        tables = steps.first_observation()
        mask = tables.pop("action_mask")
        return {"observation": tables, "action_mask": mask}

    def view(self, agent: str) -> dict[str, Any]:
        """What the agent knows, as the engine's JSON."""
        view: dict[str, Any] = self._batch.describe(self._seat(agent))["view"]
        return view

    def _seat(self, agent: str) -> int:
        if agent not in self.possible_agents:
            raise InputError(f"There is no agent {agent!r}. They are {self.possible_agents}.")
        return self.possible_agents.index(agent)

    def _take(self, steps: Steps) -> None:
        self._last = steps
        player = int(steps.player[0])
        lost = steps.observation["players"][0, :, self.layout.players.index("lost")]
        self.rewards, self.terminations, self.truncations, self.infos = {}, {}, {}, {}
        for agent in self.agents:
            seat = self._seat(agent)
            # The rows of the players start with the observer's.
            is_out = bool(steps.terminated[0] or lost[(seat - player) % len(lost)])
            self.rewards[agent] = float(steps.rewards[0, seat])
            self.terminations[agent] = is_out
            self.truncations[agent] = bool(steps.truncated[0]) and not is_out
            self.infos[agent] = {}
        self.agent_selection = self.possible_agents[player]
        self._accumulate_rewards()
        self._deads_step_first()
        self._show()
