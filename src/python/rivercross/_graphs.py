"""Graphs that are no rivers: from a function of moves, or from NetworkX."""

from __future__ import annotations

import itertools
import json
from collections.abc import Callable, Hashable, Iterable
from typing import TYPE_CHECKING, Any

from . import _native
from ._native import Error
from ._options import pack, plain, takes
from ._space import Space

if TYPE_CHECKING:
    import networkx

# Python's own states take far more memory than the graph does.
MAX_STATES = 5_000_000


def _goals(goal: Any) -> tuple[Callable[[Any], object] | None, list[Hashable]]:
    """The test for a goal, or else the goals that are named."""
    if callable(goal):
        return goal, []
    named = list(goal) if isinstance(goal, list | set) else [goal]
    try:
        return None, list(dict.fromkeys(named))
    except TypeError:
        raise Error(f"the goal {goal!r} is not hashable; use a tuple for a list") from None


@takes("Limit")
def from_moves(
    start: Hashable,
    moves: Callable[[Any], Iterable[tuple[Any, ...]]],
    goal: Any,
    illegal: Callable[[Any], object] | None = None,
    states: Iterable[Hashable] | None = None,
    label: Callable[[Any], object] = str,
    title: str | None = None,
    **options: Any,
) -> Space:
    """The graph of all that `moves` leads to from `start`. A state is any hashable value.

    `moves(state)` yields `(name, next_state)` or `(name, next_state, cost)`. `goal` is a state, a list
    of states, or a function that is true of a goal. A state for which `illegal` is true is marked and
    not expanded; if it returns a text, that is the reason. `states` lists further states, so that
    unreachable ones are marked. Here `max_states` is 5,000,000 unless it is given.
    """
    for name, function in {"moves": moves, "label": label, "illegal": illegal or bool}.items():
        if not callable(function):
            raise Error(f"{name}= must be a function of a state, not {function!r}")
    is_goal, named = _goals(goal)
    numbers: dict[Hashable, int] = {}
    seeds = itertools.chain([start], () if states is None else states, named)
    functions = {"seeds": seeds, "moves": moves, "goals": named, "is_goal": is_goal, "illegal": illegal}
    functions |= {"label": None if label is str else label, "numbers": numbers}
    keywords = pack({"max_states": MAX_STATES, **options})
    return Space(_native.Space.from_moves(functions, title, keywords), keywords, numbers)


@takes("Limit")
def from_networkx(graph: networkx.Graph[Any], start: Hashable, goal: Any, **options: Any) -> Space:
    """The marked graph of a NetworkX graph. An undirected one is two-way. `goal` is as in `from_moves`.

    A node may have a `label` and the `status` "illegal"; an edge, a `label` and a `cost` or `weight`.
    Other attributes are kept.
    """
    test, named = _goals(goal)
    is_goal = test or set(named).__contains__
    for state in [start, *named]:
        if state not in graph:
            raise Error(
                f"{state!r} is not a node of the graph; choose one, such as {next(iter(graph), None)!r}"
            )
    if is_goal(start):
        raise Error(f"the start, {start!r}, is a goal already; choose another goal")
    numbers = {node: number for number, node in enumerate(graph)}

    def role(node: Hashable) -> str:
        return "start" if node == start else "goal" if is_goal(node) else "other"

    nodes = [
        {"label": str(node), **_known(data), "id": f"s{numbers[node]}", "role": role(node)}
        for node, data in graph.nodes(data=True)
    ]
    # Each node's own order of neighbours is kept, which `edges` loses in an undirected graph.
    edges = [
        {**_known(data), "source": f"s{numbers[source]}", "target": f"s{numbers[target]}"}
        for source in graph
        for _, target, data in graph.edges([source], data=True)
    ]
    document = {"graph": _known(graph.graph), "nodes": nodes, "edges": edges}
    keywords = pack(options)
    try:
        text = json.dumps(document, default=str, allow_nan=False)
    except ValueError:
        raise Error("an attribute of the graph is infinite; give it a number, or remove it") from None
    return Space(_native.Space.from_json(text, keywords), keywords, numbers)


def _known(data: dict[Any, Any]) -> dict[str, Any]:
    """Without NaN, which differs from itself."""
    values = {str(name): plain(value) for name, value in data.items()}
    return {name: value for name, value in values.items() if value == value}
