"""The state space of one puzzle."""

from __future__ import annotations

import contextlib
import json
import os
from collections.abc import Hashable, Iterator
from decimal import Decimal
from functools import cached_property
from typing import TYPE_CHECKING, Any

from . import _native, _tables
from ._native import Error
from ._options import File, Keywords, Plan, State, as_text, pack, plain, takes
from ._results import Comparison, Explorer, Figure, LabReport, Report, Solution, Trace, Verdict

if TYPE_CHECKING:
    import igraph
    import networkx
    import pandas

Numbers = dict[Any, int]
DISTANCES = ("depth", "to_goal", "cost_from_start", "cost_to_goal")


def _exact(count: str) -> int:
    if not count.isdigit():
        raise Error(f"the count is {count}, which is too large to work out exactly")
    # int() refuses a text of over 4,300 digits.
    return int(Decimal(count))


def _unpickle(keywords: Keywords, toml: str | None, graph: str | None, numbers: Numbers) -> Space:
    if graph is None:
        return Space(_native.Space(keywords, toml), keywords)
    limits = [keyword for keyword in keywords if keyword[0] in ("max_states", "max_moves")]
    return Space(_native.Space.from_json(graph, limits), limits, numbers)


class Space:
    """Every legal state and move of a puzzle or graph. `solve`, `from_moves` and `from_networkx` make one."""

    def __init__(self, native: _native.Space, keywords: Keywords, numbers: Numbers | None = None) -> None:
        self._native, self._keywords, self._numbers = native, keywords, numbers or {}

    def __reduce__(self) -> tuple[Any, ...]:
        # Building a river's graph again is quicker than reading it.
        return _unpickle, (self._keywords, self._native.toml, self._native.to_json(), self._numbers)

    def _named(self, state: State) -> str | int:
        """The number of a user's own value, or else the text of a state."""
        with contextlib.suppress(KeyError, TypeError):
            return self._numbers[state]
        return as_text("state", state)

    @cached_property
    def _own_values(self) -> list[Hashable]:
        return list(self._numbers)

    def value(self, state: State) -> Hashable:
        """Your own value of a state that is given by its id or label. For a file or a river, its label."""
        attributes = self.state(state)
        return self._own_values[int(attributes["id"][1:])] if self._numbers else str(attributes["label"])

    @cached_property
    def attributes(self) -> dict[str, Any]:
        """The graph's attributes in an export, such as `title` and `reachable_states`."""
        attributes: dict[str, Any] = json.loads(self._native.attributes())
        return attributes

    @property
    def crossings(self) -> int | None:
        """The fewest crossings that solve the puzzle, or None if nothing does."""
        return self._native.crossings()

    @property
    def least_cost(self) -> int | None:
        """What a shortest solution costs, or None. Without times or costs, that is its crossings."""
        return self._native.least_cost()

    @property
    def shortest_path_count(self) -> int:
        """The number of shortest solutions. Raises Error if it has over 10,000 digits."""
        return _exact(self.attributes["shortest_paths"])

    @property
    def unfolded_path_count(self) -> int | None:
        """With `fold`, the number of shortest solutions when the couples are told apart."""
        count = self.attributes.get("unfolded_shortest_paths")
        return None if count is None else _exact(count)

    def state(self, state: State) -> dict[str, Any]:
        """The attributes of a state such as "(3,1,1)", (3, 1, 1) or "s3_1_1". A distance may be None."""
        attributes = json.loads(self._native.state(self._named(state)))
        return {key: None if key in DISTANCES and value == -1 else value for key, value in attributes.items()}

    def solutions(self, *, loop_free: bool = False) -> Iterator[Solution]:
        """Every shortest solution, lazily. With `loop_free`, every route that repeats no state."""
        routes = self._native.routes(loop_free)
        return (Solution(*labels) for labels in iter(routes.next, None))

    def solution(self, number: int = 1) -> Solution:
        """The shortest solution with this number, from 1, found without listing those before it."""
        return Solution(*self._native.solution(str(plain(number))))

    def _pack(self, options: dict[str, Any], **more: object) -> Keywords:
        if isinstance(options.get("solution"), Solution):
            more["solution"] = self._native.number_of(options["solution"].states)
        return pack(options, **more)

    def _columns(self, options: dict[str, Any]) -> list[list[_tables.Column]]:
        tables = self._native.columns(pack(options))
        return [[_tables.Column(*column) for column in table] for table in tables]

    @takes("Table")
    def to_pandas(self, **options: Any) -> tuple[pandas.DataFrame, pandas.DataFrame]:
        """The nodes and the edges, with the export's columns. Repeated text is categorical."""
        return _tables.to_pandas(*self._columns(options))

    @takes("Table")
    def to_networkx(self, **options: Any) -> networkx.DiGraph[str]:
        """The graph, with the export's ids and attributes.

        Illegal states are in it, as isolated nodes, and that lowers every centrality. To study only
        the states that can occur, give `states="reachable"`.
        """
        return _tables.to_networkx(self.attributes, *self._columns(options))

    @takes("Table")
    def to_igraph(self, **options: Any) -> igraph.Graph:
        """The graph, as in `to_networkx`. A vertex has its id as `id` and as `name`."""
        return _tables.to_igraph(self.attributes, *self._columns(options))

    @takes("Export")
    def export(self, path: File, *, format: str | None = None, **options: Any) -> None:
        """Writes .dot, .json, .graphml, .nodes.csv or .edges.csv, or the default figure or explorer."""
        self._native.export((path, format), self._pack(options))

    @takes("Draw")
    def draw(self, view: str | None = None, **options: Any) -> Figure:
        """A figure. `solution` is a number, or one of `solutions()`."""
        return Figure(self._native.draw(self._pack(options, view=view)))

    @takes("Draw")
    def explore(self, view: str | None = None, **options: Any) -> Explorer:
        """A page for walking the graph. Without a `theme`, it is light or dark as its reader's system is."""
        return Explorer(self._native.explore(self._pack(options, view=view)))

    @takes("Solve")
    def summary(self, **options: Any) -> Report:
        """What the command `solve` prints: the census, the solutions and their steps."""
        return Report(self._native.summary(self._pack(options)))

    @takes("Trace")
    def search(self, strategy: str = "bfs", **options: Any) -> Trace:
        """Runs the textbook search, and records its first `limit` steps."""
        return Trace(*self._native.search(pack(options, strategy=strategy)))

    @takes("SearchSettings")
    def compare(self, **options: Any) -> Comparison:
        """Runs every strategy, and tabulates what each does."""
        return Comparison(self._native.compare(pack(options)))

    @takes("Check")
    def check(self, plan: Plan | Solution, **options: Any) -> Verdict:
        """Judges a plan: a text, or a list of moves, of loads or of states."""
        return Verdict(self._native.check(self._written(plan), pack(options)))

    def _written(self, plan: Plan | Solution) -> str:
        """A user's own values stand as their labels."""
        if isinstance(plan, Solution):
            plan = plan.moves
        elif self._numbers and not isinstance(plan, str | os.PathLike):
            plan = [self.state(step)["label"] if isinstance(self._named(step), int) else step for step in plan]
        return as_text("plan", plan)

    @takes("Search")
    def report(self, strategy: str = "bfs", **options: Any) -> LabReport:
        """A whole lab report."""
        return LabReport(self._native.lab_report(pack(options, strategy=strategy)))

    @cached_property
    def _figure(self) -> Figure:
        return self.draw()

    def _repr_svg_(self) -> str:
        return self._figure._repr_svg_()

    def _repr_png_(self) -> bytes:
        return self._figure._repr_png_()

    def __repr__(self) -> str:
        return "<Space of {states} states: {title}>".format(**self.attributes)
