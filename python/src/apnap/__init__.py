"""Magic: The Gathering for PettingZoo and Gymnasium. The rules run in a Node process."""

from typing import Unpack

import gymnasium

from ._aec import AecEnv
from ._engine import LAYOUT_VERSION
from ._errors import ApnapError, EngineError, IllegalActionError, InputError, VersionError
from ._settings import Settings
from ._single import GymEnv
from ._steps import Layout
from ._trajectories import Trajectory, trajectories
from ._vector import VectorEnv

__all__ = [
    "LAYOUT_VERSION",
    "AecEnv",
    "ApnapError",
    "EngineError",
    "GymEnv",
    "IllegalActionError",
    "InputError",
    "Layout",
    "Settings",
    "Trajectory",
    "VectorEnv",
    "VersionError",
    "env",
    "trajectories",
]


def env(render_mode: str | None = None, **settings: Unpack[Settings]) -> AecEnv:
    """A PettingZoo AEC environment. Without `decks` it plays two bundled ones."""
    return AecEnv(render_mode, **settings)


gymnasium.register(
    f"Apnap-v{LAYOUT_VERSION}", entry_point="apnap:GymEnv", vector_entry_point="apnap:VectorEnv"
)
