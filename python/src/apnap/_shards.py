"""A vector environment's games, divided among engines that run side by side."""

import itertools
import os
from collections.abc import Sequence
from typing import Any

import numpy as np

from ._batch import Batch
from ._errors import IllegalActionError, InputError
from ._steps import Steps, allocate, unpack

# With fewer, a second engine saves less than its messages and its memory cost.
_GAMES_FOR_A_WORKER = 32


class Shards:
    """The games do not depend on how they are divided."""

    def __init__(
        self, size: int, workers: int | None, copy: bool, settings: dict[str, Any]
    ) -> None:
        if size < 1:
            raise InputError(f"num_envs must be at least 1, not {size}.")
        if workers is None:
            workers = max(1, min(os.cpu_count() or 1, size // _GAMES_FOR_A_WORKER))
        if not 1 <= workers <= size:
            raise InputError(f"workers must be from 1 to num_envs, not {workers}.")
        bounds = [size * worker // workers for worker in range(workers + 1)]
        self._parts = [slice(*pair) for pair in itertools.pairwise(bounds)]
        self._batches = [Batch(part.stop - part.start, settings) for part in self._parts]
        self._ignores_illegal = settings.get("illegal") == "ignore"
        self._legal: Any = None
        self.size = size
        self._describe(reuses=not copy)

    def __getstate__(self) -> dict[str, Any]:
        """The arrays and the names can be had again from the batches."""
        derived = ("layout", "vocabulary", "shape")
        own = {name: value for name, value in vars(self).items() if name not in derived}
        return own | {"_reused": self._reused is not None}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        self._describe(reuses=state["_reused"])

    def _describe(self, *, reuses: bool) -> None:
        first = self._batches[0]
        self.layout, self.vocabulary, self.shape = first.layout, first.vocabulary, first.shape
        self._reused = allocate(self.size, self.layout, self.shape) if reuses else None

    def reset(self, seeds: Sequence[int | None], marks: Any) -> Steps:
        if marks is not None and (self._legal is None or np.shape(marks) != (self.size,)):
            raise InputError(f"reset_mask needs {self.size} flags, and a whole reset before it.")
        if len(seeds) != self.size:
            raise InputError(f"{self.size} environments need {self.size} seeds, not {len(seeds)}.")
        calls = []
        for batch, part in zip(self._batches, self._parts, strict=True):
            call = batch.reset_call(seeds[part])
            if marks is not None:
                call["only"] = np.asarray(marks, np.bool_)[part]
            calls.append(call)
        return self._run(calls)

    def step(self, given: Any) -> Steps:
        is_numeric = isinstance(given, np.ndarray) and given.dtype.kind in "iu"
        if is_numeric or not np.iterable(given) or not any(isinstance(one, str) for one in given):
            actions = np.asarray(given)
            self._check(actions)
        else:
            actions = np.array(given, object)
            self._check_with_names(actions)
        return self._run([{"do": "step", "actions": actions[part]} for part in self._parts])

    def render(self) -> list[str]:
        return [text for batch in self._batches for text in batch.render()]

    def close(self) -> None:
        for batch in self._batches:
            batch.close()

    def _check(self, actions: Any) -> None:
        """One engine must not act on a step that another refuses."""
        if self._legal is None:
            raise InputError("The environment has no games yet. Call reset first.")
        if actions.shape != (self.size,) or actions.dtype.kind not in "iu":
            raise InputError(f"Give {self.size} whole numbers, one for each environment.")
        bounds = self.shape.options if self._ignores_illegal else self._legal
        # A game without a legal action has ended, and ignores the one that it gets.
        is_bad = (self._legal > 0) & ((actions < 0) | (actions >= bounds))
        if is_bad.any():
            index = is_bad.argmax()
            raise IllegalActionError(
                f"Environment {index} allows the actions 0 to {self._legal[index] - 1}, "
                f"not {actions[index]}."
            )

    def _check_with_names(self, actions: Any) -> None:
        """Only an engine can tell whether a decision takes a card's name."""
        if actions.shape != (self.size,):
            raise InputError(f"Give {self.size} actions, one for each environment.")
        for batch, part in zip(self._batches, self._parts, strict=True):
            batch.check(actions[part])

    def _run(self, calls: list[dict[str, Any]]) -> Steps:
        engines = [batch.send(call) for batch, call in zip(self._batches, calls, strict=True)]
        steps = self._reused or allocate(self.size, self.layout, self.shape)
        for engine, part in zip(engines, self._parts, strict=True):
            unpack(engine.receive()[1], steps, part)
        self._legal = steps.observation["action_mask"].sum(axis=1)
        return steps
