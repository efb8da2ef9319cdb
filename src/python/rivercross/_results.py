"""What a space gives: solutions, figures, reports, traces and verdicts."""

from __future__ import annotations

import base64
import json
import re
from dataclasses import dataclass
from functools import cached_property
from html import escape
from typing import TYPE_CHECKING, Any

from . import _native
from ._options import File, Language, States, Theme, pack, warn
from ._tables import need

if TYPE_CHECKING:
    import pandas

BYTES_SHOWN = 8_000
STEPS_SHOWN = 30


@dataclass(frozen=True, repr=False)
class Solution:
    """A way from the start to the goal. It has one state more than it has moves."""

    moves: list[str]
    states: list[str]
    cost: int
    """Without times or costs, the number of moves."""

    def __repr__(self) -> str:
        rest = " …" if len(self.moves) > STEPS_SHOWN else ""
        return f"<Solution {' '.join(self.moves[:STEPS_SHOWN])}{rest}>"


class Figure:
    """A finished figure. It shows itself in a notebook."""

    def __init__(self, native: _native.Figure) -> None:
        self._native = native
        svg, (width, height), omissions, self._overflow = native.describe()
        self.svg: str = svg
        self.size: tuple[float, float] = (width, height)
        """The width and height, in points."""
        self.omissions: str | None = omissions
        """A sentence on what was left out, if anything was."""

    def save(self, path: File, *, format: str | None = None, dpi: int = 300) -> None:
        """Writes .svg, .pdf, .png, .tex or .dot. Frames become pages, or numbered files."""
        warn(self._native.save(pack(locals())))

    def _repr_svg_(self) -> str:
        return self.svg[self.svg.index("<svg") :]

    def __repr__(self) -> str:
        return "<Figure of {:.0f} by {:.0f} pt>".format(*self.size)


class Explorer:
    """A web page for walking the graph. It shows itself in a notebook."""

    def __init__(self, native: _native.Explorer) -> None:
        self._native = native

    @property
    def html(self) -> str:
        """The whole page."""
        return self._native.html()

    def save(self, path: File) -> None:
        """Writes an .html file that needs nothing else."""
        self._native.save(pack(locals()))

    def _repr_html_(self) -> str:
        # A frame of its own keeps the page apart from the notebook, and from other explorers.
        style = "width: 100%; height: 720px; border: 1px solid #8884"
        return f'<iframe title="rivercross" style="{style}" srcdoc="{escape(self.html)}"></iframe>'

    def __repr__(self) -> str:
        return f"<Explorer of {len(self.html) // 1000} kB>"


class Report:
    """Sentences and tables. A notebook shows the beginning, and `print` all of it."""

    def __init__(self, native: _native.Report) -> None:
        self._native = native

    def text(self, format: str = "text") -> str:
        """The report as "text", "markdown", "latex", "csv" or "json"."""
        return self._native.text(pack(locals()), None)[0]

    def to_dict(self) -> dict[str, Any]:
        """The keys of the command's JSON."""
        members: dict[str, Any] = json.loads(self.text("json"))
        return members

    def save(self, path: File, *, format: str | None = None, bom: bool = False) -> None:
        """Writes .txt, .md, .tex, .csv or .json."""
        self._native.save(pack(locals()))

    def _beginning(self, format: str) -> str:
        text, is_whole = self._native.text(pack({"format": format}), BYTES_SHOWN)
        return text if is_whole else text.rpartition("\n")[0] + "\n\n…\n"

    def _repr_markdown_(self) -> str:
        return self._beginning("markdown")

    def __repr__(self) -> str:
        return self._beginning("text").rstrip()

    def __str__(self) -> str:
        return self.text().rstrip()


class _Answer(Report):
    @cached_property
    def _members(self) -> dict[str, Any]:
        return self.to_dict()

    def _number(self, key: str) -> int | None:
        number: int = self._members.get(key, -1)
        return None if number < 0 else number


class Trace(_Answer):
    """What a search did, step by step."""

    def __init__(self, trace: _native.Trace, report: _native.Report) -> None:
        super().__init__(report)
        self._trace = trace

    @property
    def solution(self) -> Solution | None:
        """The solution that the search found, if it found one."""
        found = self._members["solution"]
        return (
            Solution(found["moves"], found["states"], found.get("cost", len(found["moves"])))
            if found
            else None
        )

    @property
    def expanded(self) -> int:
        """How many nodes were expanded."""
        return int(self._members["expanded"])

    @property
    def generated(self) -> int:
        """How many children were generated, repeated and illegal ones too."""
        return int(self._members["generated"])

    @property
    def stopped(self) -> bool:
        """Whether the search was stopped at a limit. There may then be a solution all the same."""
        return bool(self._members["stopped"])

    def to_pandas(self) -> pandas.DataFrame:
        """A row for each step, numbered from 1. `children`, `open` and `closed` hold lists."""
        library, steps = need("pandas"), self._members["steps"]
        frame: pandas.DataFrame = library.DataFrame(steps, library.RangeIndex(1, len(steps) + 1, name="step"))
        return frame

    def draw(
        self,
        *,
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
        """The search tree."""
        figure = Figure(self._trace.draw(pack(locals())))
        warn([figure._overflow])
        return figure

    def explore(
        self, *, states: States = "all", theme: Theme | None = None, lang: Language = "en"
    ) -> Explorer:
        """A page for stepping through OPEN, CLOSED and the growing tree."""
        return Explorer(self._trace.explore(pack(locals())))


class Comparison(_Answer):
    """Every strategy on one puzzle."""

    def to_pandas(self) -> pandas.DataFrame:
        """A row for each strategy."""
        frame: pandas.DataFrame = need("pandas").DataFrame(self._members["strategies"]).set_index("strategy")
        return frame


class Verdict(_Answer):
    """The judgement on a plan. It is true if the plan solves the puzzle."""

    @property
    def verdict(self) -> str:
        """One of "optimal", "solved", "unfinished" and "illegal"."""
        return str(self._members["verdict"])

    @property
    def crossings(self) -> int:
        """The length of the plan."""
        return int(self._members["crossings"])

    @property
    def step(self) -> int | None:
        """The first illegal step, from 1."""
        return self._number("step")

    @property
    def reason(self) -> str | None:
        """Why that step is illegal."""
        return self._members.get("reason")

    @property
    def code(self) -> str | None:
        """The kind of fault, such as "absent" or "unsafe_bank"."""
        return self._members.get("code")

    @property
    def compared(self) -> bool:
        """Whether the plan was compared with the best. Past the limits, it is not."""
        return bool(self._members.get("compared"))

    @property
    def remaining_crossings(self) -> int | None:
        """How far from the goal an unfinished plan ends, if a way leads there."""
        return self._number("remaining_crossings")

    def __bool__(self) -> bool:
        return self.verdict in ("optimal", "solved")


class LabReport:
    """A whole lab report. It shows itself in a notebook, with its figures."""

    def __init__(self, native: _native.LabReport) -> None:
        self._native = native

    def save(self, path: File) -> None:
        """Writes the Markdown file, and the figures beside it."""
        warn(self._native.save(pack(locals())))

    def _repr_markdown_(self) -> str:
        text, pictures = self._native.compose()
        for name, png in pictures:
            # A browser ignores a PNG's resolution, which is 300 dots to its 96.
            width, data = int.from_bytes(png[16:20], "big") * 96 // 300, base64.b64encode(png).decode()
            picture = f'<img width="{width}" src="data:image/png;base64,{data}">'
            text = re.sub(rf"!\[[^]]*\]\({re.escape(name)}\)", picture, text)
        return text
