"""Games between bots, written down as an environment would have shown them."""

from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass
from typing import Unpack

import numpy as np
from numpy.typing import NDArray

from ._batch import Batch
from ._settings import File, Settings, encode_name, encode_settings
from ._steps import Observation


@dataclass(frozen=True)
class Trajectory:
    """One game. The first axis of each array runs over its steps."""

    seed: int
    observation: Observation
    player: NDArray[np.int16]
    actions: NDArray[np.int16]
    rewards: NDArray[np.float32]
    truncated: bool
    winner: int | None
    vocabulary: list[str]

    def save(self, path: File) -> None:
        """Writes an .npz file with an array for each field and table. No winner is -1."""
        np.savez_compressed(
            path,
            allow_pickle=False,
            seed=self.seed,
            player=self.player,
            actions=self.actions,
            rewards=self.rewards,
            truncated=self.truncated,
            winner=-1 if self.winner is None else self.winner,
            vocabulary=self.vocabulary,
            **self.observation,
        )


def trajectories(
    games: int,
    bots: Sequence[File] = ("heuristic", "heuristic"),
    seed: int = 0,
    **settings: Unpack[Settings],
) -> Iterator[Trajectory]:
    """Plays each game when it is asked for. Game `i` has the seed plus `i`."""
    names = [encode_name(bot) for bot in bots]
    with closing(Batch(1, encode_settings(settings, None))) as batch:
        for game_seed in range(seed, seed + games):
            reply, steps = batch.record(names, game_seed)
            yield Trajectory(
                seed=game_seed,
                observation={name: table[:-1] for name, table in steps.observation.items()},
                player=steps.player[:-1],
                actions=np.array(reply["actions"], np.int16),
                rewards=steps.rewards[1:],
                truncated=bool(steps.truncated[-1]),
                winner=(reply["result"] or {}).get("winner"),
                vocabulary=batch.vocabulary,
            )
