"""What the environments of a single game have in common."""

import copy
from typing import Any, Self

import gymnasium

from ._batch import Batch
from ._errors import InputError


class OneGame:
    _batch: Batch
    render_mode: str | None

    def __getstate__(self) -> dict[str, Any]:
        """The spaces and the layout follow from the batch."""
        derived = ("layout", "vocabulary", "_batch")
        own = {
            name: value
            for name, value in vars(self).items()
            if name not in derived and "_space" not in name
        }
        return {"batch": self._batch, **own}

    def __setstate__(self, state: dict[str, Any]) -> None:
        own = dict(state)
        self._batch = own.pop("batch")
        self.layout = self._batch.layout
        self.vocabulary = self._batch.vocabulary
        self.render_mode = None
        self._set_up()
        vars(self).update(own)

    def _set_up(self) -> None:
        raise NotImplementedError

    def render(self) -> str | None:
        """What the seat to act knows, and its actions. "ansi" returns it, and "human" prints it."""
        if self.render_mode is None:
            gymnasium.logger.warn('Nothing is rendered without render_mode="ansi".')
            return None
        [text] = self._batch.render()
        if self.render_mode == "ansi":
            return text
        print(text)
        return None

    def _show(self) -> None:
        if self.render_mode == "human":
            self.render()

    def save(self) -> str:
        """The episode under way, hidden cards included, for `load`."""
        [save] = self._batch.save()
        if save is None:
            raise InputError("The environment has no game yet. Call reset first.")
        return save

    def actions(self) -> list[dict[str, Any]]:
        """What the legal actions mean, in their order, but for the one that turns the page."""
        return list(self._batch.describe(0)["actions"])

    def fork(self) -> Self:
        """An independent copy, with the same hidden cards, shuffles and opponent's play to come."""
        return self._with(self._batch.fork())

    def sample(self, seed: int) -> Self:
        """A copy that looks the same to the seat to act, with what it cannot know dealt afresh."""
        return self._with(self._batch.sample(seed))

    def close(self) -> None:
        self._batch.close()

    def _with(self, batch: Batch) -> Self:
        twin = object.__new__(type(self))
        for name, value in vars(self).items():
            setattr(twin, name, copy.copy(value) if isinstance(value, dict | list) else value)
        twin._batch = batch
        return twin
