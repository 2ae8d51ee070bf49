"""Starts the engine and exchanges messages with it. src/env/pipe is the other end."""

import json
import os
import shlex
import shutil
import struct
import threading
import weakref
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ._errors import EngineError, IllegalActionError, InputError, VersionError
from ._process import Process

Reply = tuple[dict[str, Any], NDArray[np.uint8]]

PIPE_VERSION = 2
LAYOUT_VERSION = 1

_SECONDS_TO_START = 30.0
_LENGTHS = struct.Struct("<II")
_ERRORS = {"input": InputError, "illegal": IllegalActionError, "fault": EngineError}
_INSTALL = (
    "Install Node.js 20.19 or later and the apnap package for it. Then put `apnap` on PATH, or set "
    'APNAP_COMMAND to a command line that runs it, such as "node path/to/apnap/dist/cli.js".'
)


def _find_command() -> list[str]:
    line = os.environ.get("APNAP_COMMAND", "").strip() or "apnap"
    try:
        # A backslash in a Windows path is no escape.
        program, *arguments = shlex.split(line.replace("\\", "\\\\") if os.name == "nt" else line)
    except ValueError as error:
        raise EngineError(f"APNAP_COMMAND is not a command line: {error}.") from None
    path = shutil.which(program)
    if path is None:
        raise EngineError(f'The program "{program}" was not found. {_INSTALL}')
    return [path, *arguments, "env"]


def _plain(value: object) -> object:
    if isinstance(value, np.generic | np.ndarray):
        return value.tolist()
    raise TypeError(f"{value!r} is not a number, a string or a list")


class Engine:
    """One Node process. It ends when this is closed or collected, and when Python ends."""

    def __init__(self, timeout: float | None) -> None:
        command = _find_command()
        self._name = shlex.join(command)
        try:
            self._process = Process(command)
        except OSError as error:
            raise EngineError(f"`{self._name}` could not be run: {error}. {_INSTALL}") from None
        self.close = weakref.finalize(self, self._process.stop)
        self._timeout = timeout
        self._lock = threading.Lock()
        self._failure: str | None = None
        self._is_waiting = False
        self._released: list[int] = []
        self._greet()

    @property
    def is_inherited(self) -> bool:
        return self._process.is_inherited

    def release(self, batch: int) -> None:
        """A finalizer may call this in mid-request, so the engine is told with the next one."""
        self._released.append(batch)

    def ask(self, call: dict[str, Any]) -> Reply:
        with self._lock:
            self.send(call)
            return self.receive()

    def send(self, call: dict[str, Any]) -> None:
        if self._is_waiting:
            self._give_up()
        if self._failure is not None:
            raise EngineError(self._failure)
        released = self._released[:]
        try:
            line = json.dumps({"call": call, "release": released}, default=_plain, allow_nan=False)
        except (TypeError, ValueError) as error:
            raise InputError(f"{error}.") from None
        del self._released[: len(released)]
        self._is_waiting = True
        self._process.begin(lambda: self._exchange(f"{line}\n".encode()))

    def receive(self) -> Reply:
        reply, arrays = self._wait(self._timeout)
        self._is_waiting = False
        if "error" in reply:
            raise _ERRORS[reply["error"]](reply["message"])
        return reply, arrays

    def _exchange(self, request: bytes) -> Reply:
        self._process.write(request)
        lengths = bytearray(_LENGTHS.size)
        self._process.read_into(memoryview(lengths))
        array_bytes, json_bytes = _LENGTHS.unpack(lengths)
        body = np.empty(array_bytes + json_bytes, np.uint8)
        self._process.read_into(body.data)
        return json.loads(body[array_bytes:].tobytes()), body[:array_bytes]

    def _greet(self) -> None:
        seconds = min(self._timeout or _SECONDS_TO_START, _SECONDS_TO_START)
        self._process.begin(lambda: self._process.read_line(200))
        greeting = self._wait(seconds)
        match greeting.decode(errors="replace").split():
            case ["apnap-env", pipe, layout, release]:
                if (pipe, layout) == (str(PIPE_VERSION), str(LAYOUT_VERSION)):
                    return
                self._process.stop()
                raise VersionError(
                    f"`{self._name}` is apnap {release}, with pipe version {pipe} and layout "
                    f"version {layout}. This package needs {PIPE_VERSION} and {LAYOUT_VERSION}. "
                    "Install the engine and the Python package from the same release."
                )
        printed = f" It printed {greeting!r}." if greeting else ""
        farewell = self._process.stop()
        raise EngineError(
            f"`{self._name}` did not start the engine.{printed} {farewell}\n{_INSTALL}"
        )

    def _wait(self, seconds: float | None) -> Any:
        try:
            return self._process.finish(seconds)
        except TimeoutError:
            self._process.stop(gently=False)
            self._failure = (
                f"`{self._name}` gave no answer in {seconds} seconds, and was stopped. "
                "For a slow opponent, raise `timeout`."
            )
        except (EOFError, OSError, ValueError, MemoryError):
            self._failure = f"The engine has died. {self._process.stop()}"
        except BaseException:
            self._give_up()
            raise
        raise EngineError(self._failure)

    def _give_up(self) -> None:
        """After an exchange that was cut short, Python no longer knows where the games stand."""
        self._process.stop(gently=False)
        if self._failure is None:
            self._failure = "A call was interrupted, which stopped the engine. Make a new one."
