"""Times the Python module beside the other ways into pandas and igraph, all within one process."""

import statistics
import subprocess
import time
from collections.abc import Callable
from pathlib import Path

import baseline
import igraph  # noqa: F401  Importing it is no part of the work.
import pandas as pd
import rivercross


def seconds(job: Callable[[], object]) -> float:
    began = time.perf_counter()
    _kept_until_timed = job()
    return time.perf_counter() - began


def compare(folder: Path, m: int, c: int, runs: int) -> None:
    def by_csv() -> list[pd.DataFrame]:
        command = f"rivercross export -m {m} -c {c} -k 4 -o g.nodes.csv -o g.edges.csv"
        subprocess.run(command.split(), cwd=folder, check=True)
        return [pd.read_csv(folder / f"g.{table}.csv") for table in ("nodes", "edges")]

    def space() -> rivercross.Space:
        return rivercross.solve(m=m, c=c, k=4)

    print("\n| From nothing to | The module | The other way | Ratio |\n|---|--:|--:|--:|")
    for name, *jobs in (
        ("two DataFrames", lambda: space().to_pandas(), by_csv),
        ("igraph", lambda: space().to_igraph(), lambda: baseline.build_igraph(baseline.Puzzle(m, c, 4))),
    ):
        rounds = [[seconds(job) for job in jobs] for _ in range(runs)]
        ours, theirs = map(statistics.median, zip(*rounds, strict=True))
        print(f"| {name} | {ours:.3g} s | {theirs:.3g} s | {theirs / ours:.1f} |")
