"""The keyword arguments that every environment takes, and their form on the pipe."""

import os
import threading
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, Literal, TypedDict

from ._errors import InputError

File = str | os.PathLike[str]

# Past the engine's limits on a list, a scenario and a save, which it then reports.
_MOST_BYTES = 60_000_000
_DECK_HINT = "Give a deck's path, or its list with a line break in it."
_START_HINT = "Give the path of a scenario or a save, or its text."


class Settings(TypedDict, total=False):
    decks: Sequence[File | Sequence[File]]
    start: File | Sequence[File]
    redeal: bool
    cards: Sequence[File]
    ruleset: File
    modules: Sequence[File]
    scripts: Sequence[File]
    first: int
    full_control: Sequence[int]
    max_options: int
    max_objects: int
    max_events: int
    vocabulary: Sequence[str]
    max_turns: int
    max_steps: int
    shaping: Mapping[str, float]
    illegal: Literal["raise", "ignore"]
    timeout: float | None


def encode_settings(settings: Settings, opponent: File | None) -> dict[str, Any]:
    """Decks are read now, so that a pickled environment starts where their files are not."""
    encoded: dict[str, Any] = {}
    given: dict[str, Any] = dict(settings)
    for name, value in given.items():
        if name not in Settings.__annotations__:
            known = ", ".join(Settings.__annotations__)
            raise TypeError(f'There is no setting "{name}". The settings are: {known}.')
        if value is not None or name == "timeout":
            encoded[_engine_name(name)] = value
    timeout = encoded.get("timeout")
    if timeout is not None and not 0 < timeout <= threading.TIMEOUT_MAX:
        raise InputError(f"timeout must be a number of seconds above 0, or None, not {timeout}.")
    if "decks" in encoded:
        encoded["decks"] = [
            [_read(deck, f"The deck of seat {seat}", _DECK_HINT) for deck in _listed(choice)]
            for seat, choice in enumerate(_listed(encoded["decks"]))
        ]
    if "start" in encoded:
        encoded["start"] = [
            _read(start, "The start", _START_HINT) for start in _listed(encoded["start"])
        ]
    for name in encoded.keys() & {"cards", "modules", "scripts"}:
        encoded[name] = [os.path.abspath(path) for path in _listed(encoded[name])]
    if "ruleset" in encoded:
        encoded["ruleset"] = encode_name(encoded["ruleset"])
    if "vocabulary" in encoded:
        encoded["vocabulary"] = _listed(encoded["vocabulary"])
    if "illegal" in encoded:
        if encoded["illegal"] not in ("raise", "ignore"):
            raise InputError(f'illegal must be "raise" or "ignore", not {encoded["illegal"]!r}.')
        encoded["illegal"] = "throw" if encoded["illegal"] == "raise" else "ignore"
    if opponent is not None:
        encoded["opponent"] = encode_name(opponent)
    return encoded


def encode_name(given: File) -> str:
    """A built-in bot or ruleset, or the path of the user's own."""
    is_name = isinstance(given, str) and given.isalpha()
    return os.fspath(given) if is_name else os.path.abspath(given)


def check_render_mode(mode: str | None, modes: Sequence[str]) -> str | None:
    if mode is not None and mode not in modes:
        raise InputError(f"render_mode must be None or one of {modes}, not {mode!r}.")
    return mode


def in_python_terms(message: str) -> str:
    for name in Settings.__annotations__:
        message = message.replace(_engine_name(name), name)
    return message


def _engine_name(name: str) -> str:
    first, *others = name.split("_")
    return first + "".join(word.title() for word in others)


def _listed(value: Any) -> list[Any]:
    return [value] if isinstance(value, str | os.PathLike) else list(value)


def _read(given: File, name: str, hint: str) -> dict[str, str]:
    if isinstance(given, str) and ("\n" in given or "\r" in given or given.startswith("{")):
        return {"name": name, "text": given}
    try:
        with Path(given).open("rb") as file:
            text = file.read(_MOST_BYTES).decode(errors="replace")
    except OSError as error:
        raise InputError(f"{given}: {error.strerror}. {hint}") from None
    return {"name": os.fspath(given), "text": text}
