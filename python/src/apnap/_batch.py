"""Environments that live in an engine. Every public class is a face of one of these."""

import operator
import secrets
import warnings
import weakref
from collections.abc import Callable, Sequence
from typing import Any, Self

from ._engine import Engine, Reply
from ._errors import EngineError, InputError
from ._settings import in_python_terms
from ._steps import Layout, Shape, Steps, allocate, unpack

_DEFAULT_TIMEOUT = 300.0
# JavaScript's numbers hold 53 bits.
_SEEDS = 2**52


def fit_seed(seed: int) -> int:
    return operator.index(seed) % _SEEDS


class Batch:
    """It pickles as its settings and the saves of its games."""

    _engine: Engine | None
    _release: Callable[[], object]

    def __init__(self, size: int, settings: dict[str, Any]) -> None:
        self.size = size
        self._settings = settings
        self._is_seeded = [False] * size
        self._open()

    def __reduce__(self) -> tuple[Any, ...]:
        has_games = any(self._is_seeded) and self._engine is not None
        return Batch, (self.size, self._settings), self.save() if has_games else None

    def __setstate__(self, saves: list[str | None]) -> None:
        self.load(saves)

    def save(self) -> list[str | None]:
        """A game that has not been reset yet has no save."""
        return list(self._ask({"do": "save"})[0]["saves"])

    def load(self, saves: list[str | None]) -> None:
        self._ask({"do": "load", "saves": saves})
        self._is_seeded = [save is not None for save in saves]

    def reset(self, seed: int | None) -> Steps:
        return self._steps(self.reset_call([seed]))

    def reset_call(self, seeds: Sequence[int | None]) -> dict[str, Any]:
        """Without a seed a game goes on from its last one, and the first is random."""
        fitted: list[int | None] = []
        for seed, is_seeded in zip(seeds, self._is_seeded, strict=True):
            if seed is None:
                fitted.append(None if is_seeded else secrets.randbelow(_SEEDS))
            else:
                fitted.append(fit_seed(seed))
        self._is_seeded = [True] * self.size
        return {"do": "reset", "seeds": fitted}

    def check(self, actions: Any) -> None:
        self._ask({"do": "check", "actions": actions})

    def render(self) -> list[str]:
        return list(self._ask({"do": "render"})[0]["texts"])

    def send(self, call: dict[str, Any]) -> Engine:
        """For a caller who has other work to do before it receives the reply."""
        engine = self._own_engine()
        engine.send({**call, "batch": self._number})
        return engine

    def step(self, actions: Any) -> Steps:
        return self._steps({"do": "step", "actions": actions})

    def observe(self, player: int | None = None) -> Steps:
        whose = {} if player is None else {"player": player}
        return self._steps({"do": "observe", **whose})

    def describe(self, player: int) -> dict[str, Any]:
        return self._ask({"do": "describe", "player": player})[0]

    def record(self, bots: list[str], seed: int) -> tuple[dict[str, Any], Steps]:
        reply, data = self._ask({"do": "record", "bots": bots, "seed": fit_seed(seed)})
        return reply, unpack(data, allocate(len(reply["actions"]) + 1, self.layout, self.shape))

    def fork(self) -> Self:
        return self._twin({"do": "fork"})

    def sample(self, seed: int) -> Self:
        return self._twin({"do": "sample", "seed": fit_seed(seed)})

    def close(self) -> None:
        """Forks share an engine, which ends with the last of them."""
        engine, self._engine = self._engine, None
        self._release()
        self._sharers.discard(self)
        if engine is not None and not self._sharers:
            engine.close()

    def _open(self) -> None:
        settings = dict(self._settings)
        engine = Engine(settings.pop("timeout", _DEFAULT_TIMEOUT))
        try:
            reply, _ = engine.ask({"do": "open", "size": self.size, "settings": settings})
        except InputError as error:
            engine.close()
            raise InputError(in_python_terms(str(error))) from None
        except EngineError:
            engine.close()
            raise
        self.layout = Layout(**reply["layout"])
        self.vocabulary: list[str] = reply["vocabulary"]
        self.shape = Shape(**reply["shape"])
        self._sharers: weakref.WeakSet[Batch] = weakref.WeakSet()
        self._hold(engine, reply["batch"])
        for note in reply["notes"]:
            warnings.warn(note, stacklevel=5)

    def _hold(self, engine: Engine, number: int) -> None:
        self._engine = engine
        self._number = number
        self._release = weakref.finalize(self, engine.release, number)
        self._sharers.add(self)

    def _twin(self, call: dict[str, Any]) -> Self:
        reply, _ = self._ask(call)
        twin = object.__new__(type(self))
        twin.__dict__.update(self.__dict__)
        twin._hold(self._own_engine(), reply["batch"])
        return twin

    def _own_engine(self) -> Engine:
        if self._engine is not None and self._engine.is_inherited:
            self._open()
        if self._engine is None:
            raise InputError("The environment has been closed.")
        return self._engine

    def _ask(self, call: dict[str, Any]) -> Reply:
        engine = self._own_engine()
        return engine.ask({**call, "batch": self._number})

    def _steps(self, call: dict[str, Any]) -> Steps:
        return unpack(self._ask(call)[1], allocate(self.size, self.layout, self.shape))
