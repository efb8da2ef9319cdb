"""A user's dicts, Series and functions, as the columns that formulas name."""

import json
import math
import numbers
import os
import warnings
from collections.abc import Callable, Iterable, Iterator, Mapping
from decimal import Decimal
from typing import Any, NamedTuple

from . import _native
from ._native import Error
from ._options import File, State, as_text, plain

FORMULAS = ("shade", "note", "width", "heuristic")
RESERVED = {"min", "max", "abs", "ceil", "floor", "and", "or", "not", "trips", "textbook"}

Source = File | tuple[str, list[Any], str]


class States(NamedTuple):
    """Translates between a user's own states and the native half's."""

    native: _native.Space
    numbers: dict[Any, int]

    def named(self, state: State) -> str | int:
        """The number of a user's own value, or else the text of a state."""
        try:
            return self.numbers[state]
        except (KeyError, TypeError):
            is_tuple_of_counts = type(state) is tuple and all(type(count) is int for count in state)
            return str(state) if is_tuple_of_counts else as_text("state", state)

    def reader(self) -> Callable[[str], Any]:
        """From an id to the user's own value, a river's tuple, or else the label."""
        if self.native.is_river():
            return lambda id: tuple(map(int, id[1:].split("_")))
        if self.numbers:
            values = list(self.numbers)
            return lambda id: values[int(id[1:])]
        return lambda id: json.loads(self.native.state([id]))["label"]

    def is_move(self, key: Any) -> bool:
        if not isinstance(key, tuple) or len(key) != 2 or key in self.numbers:
            return False
        return not any(isinstance(part, numbers.Number) and part not in self.numbers for part in key)

    def column(self, name: str, values: Any, of_moves: bool | None = None) -> Source:
        """A function gets a state or, for moves, the two states."""
        # NetworkX's `G.degree` can be called, but is a table.
        if callable(values) and isinstance(values, Iterable) and not isinstance(values, type):
            values = dict(values)
        if callable(values):
            own, ids = self.reader(), self.native.ids(bool(of_moves))
            if of_moves:
                pairs = list(zip(ids[::2], ids[1::2], strict=True))
                cells = [values(own(source), own(target)) for source, target in pairs]
                return name, [([source], [target]) for source, target in pairs], _as_json(cells)
            return name, [[id] for id in ids], _as_json(values(own(id)) for id in ids)
        if not hasattr(values, "items"):
            raise Error(
                f"{name} must be a formula, a dict, a Series or a function, not {type(values).__name__}"
            )
        items = list(values.items())
        keys = [key for key, _ in items]
        are_moves = bool(keys) and all(map(self.is_move, keys))
        if keys and of_moves is not None and are_moves != of_moves:
            wanted = "moves, as pairs of states" if of_moves else "states"
            raise Error(f"the keys of {name} must be {wanted}, and one is {keys[0]!r}")
        states = [state for key in keys for state in key] if are_moves else keys
        heading = getattr(getattr(values, "index", None), "name", None)
        state = (lambda id: [id]) if self.are_ids(name, states, heading) else self.named
        named = [(state(key[0]), state(key[1])) if are_moves else state(key) for key in keys]
        return name, named, _as_json(value for _, value in items)

    def are_ids(self, name: str, keys: list[Any], heading: Any) -> bool:
        """A user's label may look like the id of another state, so the keys are judged together."""
        if heading == "label" or not keys or not all(isinstance(key, str) for key in keys):
            return False
        may_be_ids, is_ambiguous = self.native.spelling_of(keys)
        if not may_be_ids or heading == "id":
            return may_be_ids
        if is_ambiguous:
            advice = "for ids, give a Series whose index is named id"
            warnings.warn(f"the keys of {name} are taken as labels, not as ids; {advice}", stacklevel=2)
        return not is_ambiguous and not all(key in self.numbers for key in keys)

    def sources(self, values: Any) -> Iterator[Source]:
        """Of a file, a DataFrame, a dict of columns, or a list of such."""
        if isinstance(values, str | os.PathLike):
            yield values
        elif isinstance(values, list | tuple):
            for item in values:
                yield from self.sources(item)
        elif hasattr(values, "set_index"):
            keys = (
                key for key in (["source", "target"], ["id"], ["label"]) if set(key) <= set(values.columns)
            )
            key = next(keys, None)
            yield from self.sources(dict((values.set_index(key) if key else values).items()))
        elif isinstance(values, Mapping):
            yield from (self.column(str(name), column) for name, column in values.items())
        elif values is not None:
            raise Error("values= must be a CSV file, a DataFrame, or a dict with a dict for each column")

    def brought(self, options: dict[str, Any]) -> tuple[list[Source], dict[str, Any]]:
        """The columns that the options hold, and the options with a formula in the place of each."""
        options = dict(options)
        sources, taken = list(self.sources(options.pop("values", None))), set[str]()

        def formula(keyword: str, given: Any) -> Any:
            if given is None or isinstance(given, str | numbers.Number):
                return given
            name = _name(keyword, given, taken)
            sources.append(self.column(name, given, keyword == "width"))
            return name if name.isidentifier() and name.lower() not in RESERVED else f"`{name}`"

        for keyword in options.keys() & FORMULAS:
            given = options[keyword]
            several = given if keyword == "heuristic" and isinstance(given, list | tuple) else [given]
            options[keyword] = [str(text) for item in several if (text := formula(keyword, item)) is not None]
        return sources, options


def _name(keyword: str, given: Any, taken: set[str]) -> str:
    """A Series or a function has a name of its own, which a figure's key then shows."""
    own = getattr(given, "__name__", None) if callable(given) else getattr(given, "name", None)
    is_usable = isinstance(own, str) and own not in ("", "<lambda>", "get", "__getitem__") and "`" not in own
    stem = str(own) if is_usable else "h" if keyword == "heuristic" else keyword
    name = stem if stem not in taken else f"{stem}{len(taken) + 1}"
    taken.add(name)
    return name


def _as_json(values: Iterable[Any]) -> str:
    def cell(value: Any) -> object:
        value = plain(value)
        if isinstance(value, int | str) or value is None:
            return value
        if isinstance(value, numbers.Real | Decimal):
            return float(value) if math.isfinite(value) else None
        return None if str(value) in ("<NA>", "NaT") else str(value)

    return json.dumps(list(map(cell, values)))
