"""State spaces of Missionaries and Cannibals and other river-crossing puzzles.

>>> import rivercross
>>> rivercross.solve(n=5, k=3).crossings
11

Keyword arguments are the flags of the `rivercross` command.
"""

import json
from collections.abc import Sequence
from typing import Any

from . import _native
from ._check import Checker
from ._native import Error
from ._options import Puzzle, State, pack, warn
from ._results import Comparison, Explorer, Figure, LabReport, Report, Solution, Trace, Verdict
from ._space import Space

__all__ = [
    "Checker",
    "Comparison",
    "Error",
    "Explorer",
    "Figure",
    "LabReport",
    "Report",
    "Solution",
    "Space",
    "Trace",
    "Verdict",
    "solve",
    "sweep",
]


def solve(
    puzzle: Puzzle = "missionaries",
    *,
    n: int | None = None,
    m: int | None = None,
    c: int | None = None,
    k: int | None = None,
    margin: int | None = None,
    banks_only: bool = False,
    fold: bool = False,
    times: Sequence[int] | None = None,
    start: State | None = None,
    goal: State | None = None,
    order: str | None = None,
    max_states: int | None = None,
    max_moves: int | None = None,
) -> Space:
    """Builds the state space of a built-in puzzle, of a puzzle file, or of a dict shaped like one.

    `n` is the size, `m` and `c` are the missionaries and cannibals, and `k` is the boat's seats.
    `times` are those of the bridge's walkers. A `start` or `goal` is like "(3,1,1)" or (3, 1, 1).
    `fold` merges the states of "couples" that differ only in which couple is which.
    """
    native = _native.Space(pack(locals()))
    warn(native.warnings())
    return Space(native)


def sweep(
    puzzle: Puzzle = "missionaries",
    *,
    n: int | range | None = None,
    m: int | range | None = None,
    c: int | range | None = None,
    k: int | range | None = None,
    margin: int | None = None,
    banks_only: bool = False,
    fold: bool = False,
    times: Sequence[int] | None = None,
    start: State | None = None,
    goal: State | None = None,
    max_states: int | None = None,
    max_moves: int | None = None,
) -> list[dict[str, Any]]:
    """Solves a puzzle at every size in the ranges. The rows are those of the command's JSON."""
    rows: list[dict[str, Any]] = json.loads(Report(_native.sweep(pack(locals()))).text("json"))
    return rows
