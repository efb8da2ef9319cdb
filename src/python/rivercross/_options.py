"""The types of the arguments, and how they travel to the native half."""

import json
import operator
import os
import warnings
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Literal, SupportsIndex

from ._native import Error

File = str | os.PathLike[str]
Puzzle = File | Mapping[str, Any]
State = str | Sequence[int]
Plan = str | Sequence[Any]
Language = Literal["en", "zh"]
States = Literal["all", "legal", "reachable", "shortest"]
View = Literal["layers", "lattice", "map", "story", "profile"]
Theme = Literal["light", "dark", "mono"]
Strategy = Literal["bfs", "dfs", "ids", "ucs", "greedy", "astar"]
Repeats = Literal["all", "path", "none"]
Heuristic = Literal["trips", "textbook"]


def plain(value: object) -> object:
    if isinstance(value, range):
        return {"start": value.start, "stop": value.stop, "step": value.step}
    if isinstance(value, os.PathLike):
        return os.fspath(value)
    if isinstance(value, Mapping):
        return dict(value)
    if isinstance(value, SupportsIndex):
        return operator.index(value)
    raise TypeError(f"a value of type {type(value).__name__} has no meaning there")


def as_json(name: str, value: object) -> str:
    try:
        return json.dumps(value, default=plain, allow_nan=False)
    except (TypeError, ValueError) as cause:
        raise Error(f"{name}=: {cause}") from None


def as_text(name: str, value: object) -> str:
    return value if isinstance(value, str) else as_json(name, value)


def pack(arguments: Mapping[str, object]) -> str:
    """Takes a function's `locals()`, before it has set any variable of its own."""
    members = []
    for name, value in arguments.items():
        if name == "puzzle" and not isinstance(value, str):
            name = (
                "keys" if isinstance(value, Mapping) else "path" if isinstance(value, os.PathLike) else name
            )
        if name != "self":
            members.append(f'"{name}": {as_json(name, value)}')
    return "{" + ", ".join(members) + "}"


def warn(messages: Iterable[str | None]) -> None:
    """The warning points at the line that called the public function."""
    for message in filter(None, messages):
        warnings.warn(message, stacklevel=3)
