"""The arrays that the engine sends, as src/env/pipe/packer.ts packs them."""

import math
from dataclasses import dataclass
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

Observation = dict[str, NDArray[Any]]

_HEAD_WIDTH = 8
# The tables of which only the rows in use are sent.
_SPARSE = ("objects", "options", "cards", "library", "events")


@dataclass(frozen=True)
class Layout:
    """The name of each column of each table."""

    version: int
    globals: list[str]
    players: list[str]
    objects: list[str]
    options: list[str]
    library: list[str]
    events: list[str]


@dataclass(frozen=True)
class Shape:
    """How many rows each table has."""

    players: int
    objects: int
    options: int
    library: int
    events: int


@dataclass(frozen=True)
class Steps:
    """The first axis of each array runs over environments, or over the steps of one game."""

    observation: Observation
    player: NDArray[np.int16]
    rewards: NDArray[np.float32]
    terminated: NDArray[np.bool_]
    truncated: NDArray[np.bool_]
    ignored: NDArray[np.bool_]
    # Which rows of the sparse tables are in use.
    used: dict[str, NDArray[np.bool_]]

    def first_observation(self) -> Observation:
        return {name: table[0].copy() for name, table in self.observation.items()}


def _axes(layout: Layout, shape: Shape) -> dict[str, tuple[int, ...]]:
    axes: dict[str, tuple[int, ...]] = {
        "globals": (len(layout.globals),),
        "players": (shape.players, len(layout.players)),
        "objects": (shape.objects, len(layout.objects)),
        "options": (shape.options, len(layout.options)),
        "cards": (shape.objects,),
        "library": (shape.library, len(layout.library)),
        "events": (shape.events, len(layout.events)),
    }
    return {name: sizes for name, sizes in axes.items() if sizes[0] > 0}


def observation_spaces(layout: Layout, shape: Shape) -> dict[str, spaces.Space[Any]]:
    most = np.iinfo(np.int16).max
    tables: dict[str, spaces.Space[Any]] = {
        name: spaces.Box(-most, most, axes, np.int16) for name, axes in _axes(layout, shape).items()
    }
    return tables | {"action_mask": spaces.Box(0, 1, (shape.options,), np.int8)}


def allocate(count: int, layout: Layout, shape: Shape) -> Steps:
    observation: Observation = {
        name: np.zeros((count, *axes), np.int16) for name, axes in _axes(layout, shape).items()
    }
    observation["action_mask"] = np.zeros((count, shape.options), np.int8)
    rewards = np.zeros((count, shape.players), np.float32)
    terminated, truncated, ignored = (np.zeros(count, np.bool_) for _ in range(3))
    used = {
        name: np.zeros(table.shape[:2], np.bool_)
        for name, table in observation.items()
        if name in _SPARSE
    }
    return Steps(
        observation, np.zeros(count, np.int16), rewards, terminated, truncated, ignored, used
    )


def unpack(data: NDArray[np.uint8], steps: Steps, part: slice = slice(None)) -> Steps:
    """Writes over that part of the steps."""
    tables = {name: table[part] for name, table in steps.observation.items()}
    offset = 0

    def take(dtype: type[np.generic], *axes: int) -> NDArray[Any]:
        nonlocal offset
        array = np.frombuffer(data, dtype, math.prod(axes), offset).reshape(axes)
        offset += array.nbytes
        return array

    def spread(name: str, rows: NDArray[np.int16]) -> NDArray[np.bool_]:
        table = tables[name]
        used = np.arange(table.shape[1]) < rows[:, None]
        table[steps.used[name][part] & ~used] = 0
        steps.used[name][part] = used
        table[used] = take(np.int16, int(rows.sum()), *table.shape[2:])
        return used

    steps.rewards[part] = take(np.float32, *steps.rewards[part].shape)
    heads = take(np.int16, len(tables["globals"]), _HEAD_WIDTH)
    player, terminated, truncated, ignored, objects, options, library, events = heads.T
    steps.player[part] = player
    steps.terminated[part] = terminated
    steps.truncated[part] = truncated
    steps.ignored[part] = ignored
    for name in ("globals", "players"):
        tables[name][:] = take(np.int16, *tables[name].shape)
    spread("objects", objects)
    tables["action_mask"][:] = spread("options", options)
    spread("cards", objects)
    spread("library", library)
    if "events" in tables:
        spread("events", events)
    return steps
