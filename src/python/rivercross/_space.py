"""The state space of one puzzle."""

from __future__ import annotations

import json
from collections.abc import Iterator
from decimal import Decimal
from functools import cached_property
from typing import TYPE_CHECKING, Any

from . import _native, _tables
from ._native import Error
from ._options import (
    File,
    Heuristic,
    Language,
    Plan,
    Repeats,
    State,
    States,
    Strategy,
    Theme,
    View,
    as_text,
    pack,
    warn,
)
from ._results import Comparison, Explorer, Figure, LabReport, Report, Solution, Trace, Verdict

if TYPE_CHECKING:
    import igraph
    import networkx
    import pandas


def _exact(count: str) -> int:
    if not count.isdigit():
        raise Error(f"the count is {count}, which is too large to work out exactly")
    # int() refuses a text of over 4,300 digits.
    return int(Decimal(count))


class Space:
    """Every legal state and move of a puzzle. `rivercross.solve` makes one."""

    def __init__(self, native: _native.Space) -> None:
        self._native = native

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
        text = as_text("state", state)
        return {
            key: None if value == -1 else value for key, value in json.loads(self._native.state(text)).items()
        }

    def solutions(self, *, loop_free: bool = False) -> Iterator[Solution]:
        """Every shortest solution, lazily. With `loop_free`, every route that repeats no state."""
        routes = self._native.routes(loop_free)
        return (Solution(*labels) for labels in iter(routes.next, None))

    def solution(self, number: int = 1) -> Solution:
        """The shortest solution with this number, from 1, found without listing those before it."""
        return Solution(*self._native.solution(pack(locals())))

    def _columns(self, options: str) -> list[list[_tables.Column]]:
        return [[_tables.Column(*column) for column in table] for table in self._native.columns(options)]

    def to_pandas(
        self, *, states: States = "all", extras: bool = False
    ) -> tuple[pandas.DataFrame, pandas.DataFrame]:
        """The nodes and the edges, with the export's columns. Repeated text is categorical."""
        return _tables.to_pandas(*self._columns(pack(locals())))

    def to_networkx(self, *, states: States = "all", extras: bool = False) -> networkx.DiGraph[str]:
        """The graph, with the export's ids and attributes."""
        return _tables.to_networkx(self.attributes, *self._columns(pack(locals())))

    def to_igraph(self, *, states: States = "all", extras: bool = False) -> igraph.Graph:
        """The graph, with the export's attributes. A vertex has its id as `id` and as `name`."""
        return _tables.to_igraph(self.attributes, *self._columns(pack(locals())))

    def export(
        self,
        path: File,
        *,
        format: str | None = None,
        states: States = "all",
        extras: bool = False,
        bom: bool = False,
        size: str = "page",
        theme: Theme = "light",
        lang: Language = "en",
    ) -> None:
        """Writes .dot, .json, .graphml, .nodes.csv or .edges.csv. The last three options style DOT."""
        self._native.export(pack(locals()))

    def draw(
        self,
        view: View | None = None,
        *,
        states: States = "all",
        solution: int | None = None,
        size: str = "page",
        text_size: float | None = None,
        theme: Theme = "light",
        lang: Language = "en",
        bare: bool = False,
        font: str | None = None,
        max_depth: int | None = None,
        worksheet: bool = False,
        frames: bool = False,
    ) -> Figure:
        """A figure. `size` is "page", "column", "slide" or such as "12x9cm"."""
        figure = Figure(self._native.draw(pack(locals())))
        warn([figure._overflow])
        return figure

    def explore(
        self,
        view: View | None = None,
        *,
        states: States = "all",
        solution: int | None = None,
        theme: Theme | None = None,
        lang: Language = "en",
    ) -> Explorer:
        """A page for walking the graph. Without a `theme`, it is light or dark as its reader's system is."""
        return Explorer(self._native.explore(pack(locals())))

    def summary(
        self,
        *,
        table: bool = False,
        solution: int | range | None = None,
        limit: int | None = None,
        all: bool = False,
        loop_free: bool = False,
        lang: Language = "en",
    ) -> Report:
        """What the command `solve` prints: the census, the solutions and their steps."""
        return Report(self._native.summary(pack(locals())))

    def search(
        self,
        strategy: Strategy = "bfs",
        *,
        heuristic: Heuristic | None = None,
        check_repeats: Repeats = "all",
        depth_limit: int | None = None,
        limit: int = 200,
        compact: bool = False,
        lang: Language = "en",
    ) -> Trace:
        """Runs the textbook search, and records its first `limit` steps."""
        options = pack(locals())
        trace = self._native.search(options)
        report, warning = trace.report(options)
        warn([warning])
        return Trace(trace, report)

    def compare(
        self,
        *,
        heuristic: Heuristic | None = None,
        check_repeats: Repeats = "all",
        depth_limit: int | None = None,
        lang: Language = "en",
    ) -> Comparison:
        """Runs every strategy, and tabulates what each does."""
        return Comparison(self._native.compare(pack(locals())))

    def check(
        self, plan: Plan, *, columns: str | None = None, extract: bool = False, lang: Language = "en"
    ) -> Verdict:
        """Judges a plan: a text, or a list of moves, of loads or of states."""
        checker = self._native.checker(pack({"columns": columns, "extract": extract, "lang": lang}))
        return Verdict(checker.check(as_text("plan", plan)))

    def report(
        self,
        strategy: Strategy = "bfs",
        *,
        heuristic: Heuristic | None = None,
        check_repeats: Repeats = "all",
        depth_limit: int | None = None,
        lang: Language = "en",
    ) -> LabReport:
        """A whole lab report."""
        return LabReport(self._native.lab_report(pack(locals())))

    def _repr_svg_(self) -> str:
        return self.draw()._repr_svg_()

    def __repr__(self) -> str:
        return "<Space of {states} states: {title}>".format(**self.attributes)
