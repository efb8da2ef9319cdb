"""How keyword arguments travel to the native half, which declares them with the command's flags."""

import inspect
import json
import numbers
import os
import textwrap
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from typing import Any, TypeVar

from . import _native
from ._native import Error

File = str | os.PathLike[str]
Puzzle = File | Mapping[str, Any]
State = Hashable | Iterable[int]
Plan = str | Iterable[Any]
Keywords = list[tuple[str, bool | list[str]]]
Function = TypeVar("Function", bound=Callable[..., Any])

MAX_ITEMS = 10_000
GROUPS = _native.keywords()


def takes(*groups: str) -> Callable[[Function], Function]:
    """Spells out `**options` for `help` and for completion, as the keywords of these groups."""

    def document(function: Function) -> Function:
        signature = inspect.signature(function)
        parameters = {name: p for name, p in signature.parameters.items() if p.kind != p.VAR_KEYWORD}
        lines = {}
        for name, is_switch, words in (option for group in groups for option in GROUPS[group]):
            default = False if is_switch else None
            parameters.setdefault(
                name, inspect.Parameter(name, inspect.Parameter.KEYWORD_ONLY, default=default)
            )
            lines[name] = textwrap.fill(f"{name}: {words}", 100, subsequent_indent="    ")
        function.__signature__ = signature.replace(parameters=list(parameters.values()))  # type: ignore[attr-defined]
        function.__doc__ = "\n".join([inspect.getdoc(function) or "", "", *lines.values()])
        return function

    return document


def plain(value: Any) -> Any:
    """Python's own list or number, in place of NumPy's or pandas'."""
    return value.tolist() if hasattr(value, "tolist") else value


def pack(options: Mapping[str, object], **more: object) -> Keywords:
    return [(name, _as_flags(name, plain(value))) for name, value in {**options, **more}.items()]


def _as_flags(name: str, value: object) -> bool | list[str]:
    match value:
        case None:
            return []
        case bool():
            return value
        case str() | numbers.Number():
            return [str(value)]
        case os.PathLike():
            return [os.fsdecode(value)]
        case range(step=1) if value:
            return [f"{value[0]}..{value[-1]}"]
        case Sequence() if value[MAX_ITEMS:]:
            raise Error(f"{name}= has more than {MAX_ITEMS} items; give fewer")
        case Sequence() if all(isinstance(item, numbers.Number) for item in value):
            return [",".join(map(str, value))]
        case Sequence():
            return [as_text(name, item) for item in value]
    raise Error(f"{name}=: a value of type {type(value).__name__} has no meaning there")


def choose(puzzle: Puzzle, options: Mapping[str, object]) -> tuple[Keywords, str | None]:
    """The keywords with the puzzle's name among them, or else with its text beside them."""
    if isinstance(puzzle, Mapping):
        return pack(options), _native.as_toml(as_text("puzzle", puzzle))
    # A path always means a file, even one that is named like a built-in puzzle.
    name = os.path.join(os.curdir, puzzle) if isinstance(puzzle, os.PathLike) else puzzle
    return pack(options, puzzle=name), None


def for_json(value: object) -> object:
    if isinstance(value, os.PathLike):
        return os.fspath(value)
    if isinstance(value, Mapping):
        return dict(value)
    if hasattr(value, "tolist"):
        return plain(value)
    raise TypeError(f"a value of type {type(value).__name__} has no meaning there")


def as_text(name: str, value: object) -> str:
    if isinstance(value, str | os.PathLike):
        return os.fsdecode(value)
    try:
        return json.dumps(value, default=for_json, allow_nan=False, ensure_ascii=False)
    except (TypeError, ValueError) as cause:
        raise Error(f"{name}=: {cause}") from None
