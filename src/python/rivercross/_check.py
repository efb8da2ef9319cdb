"""Judging plans without building a space first."""

import json
import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from . import _native
from ._options import File, Language, Plan, Puzzle, State, as_text, pack, plain
from ._results import Verdict


class Checker:
    """Judges plans for a puzzle, which is chosen as in `solve`. There may be up to 1,000 couples.

    `columns` says what each place of a tuple holds, as in "c,m,b". With `extract`, the plan is the last
    list or fenced block of a longer text.
    """

    def __init__(
        self,
        puzzle: Puzzle = "missionaries",
        *,
        n: int | None = None,
        m: int | None = None,
        c: int | None = None,
        k: int | None = None,
        margin: int | None = None,
        banks_only: bool = False,
        times: Sequence[int] | None = None,
        start: State | None = None,
        goal: State | None = None,
        columns: str | None = None,
        extract: bool = False,
        lang: Language = "en",
        max_states: int | None = None,
        max_moves: int | None = None,
    ) -> None:
        self._native = _native.Checker(pack(locals()))

    def check(self, plan: Plan) -> Verdict:
        """Judges a text, or a list of moves, of loads or of states."""
        return Verdict(self._native.check(as_text("plan", plan)))

    def batch(self, rows: File | Iterable[Mapping[str, Any]]) -> Iterator[dict[str, Any]]:
        """Judges a UTF-8 file of JSON Lines, or dicts, each with `plan` and perhaps `id`, `n` and `k`.

        It yields the command's answer to each, lazily. A plan that cannot be read is a result, not an error.
        """
        for line in _lines(rows):
            yield json.loads(self._native.check_line(line.encode(errors="replace")))


def _lines(rows: File | Iterable[Mapping[str, Any]]) -> Iterator[str]:
    if isinstance(rows, str | os.PathLike):
        with open(rows, encoding="utf-8-sig", errors="replace") as file:
            yield from filter(str.strip, file)
        return
    for row in rows:
        # pandas has NaN where a value is missing, and NaN differs from itself.
        given = {key: row.get(key) for key in ("id", "plan", "n", "k")}
        yield json.dumps(
            {k: v for k, v in given.items() if not isinstance(v, float) or v == v}, default=plain
        )
